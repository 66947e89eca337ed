#![doc = include_str!("../README.md")]

pub mod frontmatter;
pub mod json_file;
pub mod limits;
pub mod markdown;
pub mod spelling;
pub mod text_file;
pub mod toml_file;

mod diagnostic;
mod dialect;
mod markdown_files;
mod scope;

pub use diagnostic::{Diagnostic, DiagnosticKind, PartKind};
pub use dialect::Dialect;
pub use json_file::FileError;
pub use markdown_files::{MarkdownFile, MarkdownFiles};
pub use scope::Scope;
