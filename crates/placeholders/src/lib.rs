#![doc = include_str!("../README.md")]

mod arguments;
mod bind;
mod command;
mod outcome;
mod render;
mod shell;
mod syntax;
mod template;
mod token;

pub use arguments::Arguments;
pub use bind::{BindError, MAX_COMMAND_BYTES};
pub use command::Command;
pub use outcome::Outcome;
pub use render::MAX_FILLED_BYTES;
pub use shell::{
    COMMAND_TIME_LIMIT, Job, MAX_COMMAND_OUTPUT_BYTES, MAX_PARALLEL_COMMANDS,
    MAX_TOTAL_OUTPUT_BYTES, Shell,
};
pub use skillway_bounded_process::{CancellationToken, Ending};
pub use skillway_documents::Dialect;
pub use skillway_documents::markdown::{
    Placeholder, find_placeholders as find, find_placeholders_utf16 as find_utf16, prose_spans,
};
pub use syntax::Syntax;
pub use template::{MAX_COMMANDS, Template, VariableUse};

/// The former name of [`VariableUse`].
pub type Variable<'a> = VariableUse<'a>;

/// A range of offsets into a text.
pub type Span = std::ops::Range<usize>;
