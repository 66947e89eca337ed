//! The limits on what is read. Crossing one gives a
//! [`DiagnosticKind::Limit`](crate::DiagnosticKind::Limit) and affects nothing else.

pub use skillway_documents::limits::{
    MAX_ALIAS_EXPANSION_BYTES, MAX_FILE_BYTES, MAX_FOLDER_LEVELS, MAX_FRONTMATTER_BYTES,
    MAX_FRONTMATTER_LEVELS, MAX_JSON_BYTES,
};

/// The most skills, and the most commands, in one scan or one registry.
pub const MAX_SKILLS: usize = 50_000;

/// The most folders that one scan lists, so that a link to a huge tree cannot stall it.
pub const MAX_FOLDERS: usize = 100_000;
