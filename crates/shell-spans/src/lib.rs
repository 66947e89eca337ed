#![doc = include_str!("../README.md")]

mod command;
mod context;
mod parsed;
mod parser;
pub mod programs;
mod quote;
mod value;
mod word;

pub use command::{Assignment, Command, CommandKind, Redirect, RedirectOperator};
pub use context::Context;
pub use parsed::ParsedShell;
/// The earlier name of [`ParsedShell`].
pub use parsed::ParsedShell as Script;
pub use parser::{MAX_NESTING_LEVELS, MAX_SYNTAX_NODES, parse, parse_within};
pub use quote::quote;
pub use value::WordValue;
/// The earlier name of [`Expansion`].
pub use word::Expansion as Variable;
pub use word::{Expansion, Part, PartKind, Substitution, SubstitutionKind, Word};

/// A range of byte offsets into the parsed text, always on character boundaries.
pub type Span = std::ops::Range<usize>;
