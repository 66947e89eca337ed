//! How a file's frontmatter was written, for a linter.

pub use skillway_documents::frontmatter::{Frontmatter, Key, Repair, RepairKind};
