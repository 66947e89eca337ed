//! The limits on what is read. Crossing one gives a
//! [`DiagnosticKind::Limit`](crate::DiagnosticKind::Limit) and affects nothing else.

/// The largest skill or command file, in bytes.
pub const MAX_FILE_BYTES: usize = 2 * 1024 * 1024;

/// The longest frontmatter, in bytes between its two `---` lines.
pub const MAX_FRONTMATTER_BYTES: usize = 64 * 1024;

/// The deepest nesting in frontmatter, in levels. The top-level keys are level 1.
pub const MAX_FRONTMATTER_LEVELS: usize = 32;

/// How much YAML anchors and aliases may copy, in bytes. Every value counts as its text plus 16.
pub const MAX_ALIAS_EXPANSION_BYTES: usize = 256 * 1024;

/// The most skills, and the most commands, in one scan or one registry.
pub const MAX_SKILLS: usize = 50_000;

/// The deepest folder that is searched, in levels below a root.
pub const MAX_FOLDER_LEVELS: usize = 8;

/// The most folders that one scan lists, so that a link to a huge tree cannot stall it.
pub const MAX_FOLDERS: usize = 100_000;

/// The largest plugin record, manifest or settings file, in bytes.
pub const MAX_JSON_BYTES: usize = 16 * 1024 * 1024;
