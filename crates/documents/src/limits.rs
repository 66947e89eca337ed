//! The limits on what is read. Crossing one gives a
//! [`DiagnosticKind::Limit`](crate::DiagnosticKind::Limit) and affects nothing else.

/// The largest Markdown file, such as a skill or a command, in bytes.
pub const MAX_FILE_BYTES: usize = 2 * 1024 * 1024;

/// The longest frontmatter, in bytes between its two `---` lines.
pub const MAX_FRONTMATTER_BYTES: usize = 64 * 1024;

/// The deepest nesting in frontmatter, in levels. The top-level keys are level 1.
pub const MAX_FRONTMATTER_LEVELS: usize = 32;

/// How much YAML anchors and aliases may copy, in bytes. Every value counts as its text plus 16.
pub const MAX_ALIAS_EXPANSION_BYTES: usize = 256 * 1024;

/// The deepest folder that is searched, in levels below a root.
pub const MAX_FOLDER_LEVELS: usize = 8;

/// The most files and folders that one search for [`MarkdownFiles`](crate::MarkdownFiles) looks at.
pub const MAX_FOLDER_ENTRIES: usize = 100_000;

/// The largest JSON file, such as a manifest or a settings file, in bytes.
pub const MAX_JSON_BYTES: usize = 16 * 1024 * 1024;
