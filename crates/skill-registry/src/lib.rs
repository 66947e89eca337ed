#![doc = include_str!("../README.md")]

pub mod confined;
pub mod excerpt;
pub mod frontmatter;
pub mod globs;
pub mod limits;
pub mod plugins;
pub mod rank;
pub mod references;
pub mod scripts;

mod codex;
mod document;
mod metadata;
mod origin;
mod registry;
mod scan;
mod skill;

pub use document::Document;
pub use metadata::Metadata;
pub use origin::Origin;
pub use registry::Registry;
pub use scan::{Root, Scan};
pub use skill::{DeclaredCommand, Kind, Skill};
use skillway_documents::text_file;
pub use skillway_documents::{Diagnostic, DiagnosticKind, Dialect, PartKind, Scope};
