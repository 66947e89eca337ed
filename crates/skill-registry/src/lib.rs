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
mod diagnostic;
mod document;
mod metadata;
mod origin;
mod registry;
mod scan;
mod skill;
mod text_file;

pub use diagnostic::{Diagnostic, DiagnosticKind};
pub use document::Document;
pub use metadata::Metadata;
pub use origin::{Origin, Scope};
pub use registry::Registry;
pub use scan::{Root, Scan};
pub use skill::{Kind, Skill};
