#![doc = include_str!("../README.md")]

mod command;
mod context;
mod parser;
mod quote;
mod script;
mod word;

pub use command::{Assignment, Command, CommandKind, Redirect, RedirectOperator};
pub use context::Context;
pub use parser::{MAX_NESTING_LEVELS, MAX_SYNTAX_NODES, parse};
pub use quote::quote;
pub use script::Script;
pub use word::{Part, PartKind, Substitution, SubstitutionKind, Variable, Word};

/// A range of byte offsets into the parsed text, always on character boundaries.
pub type Span = std::ops::Range<usize>;
