#![doc = include_str!("../README.md")]

mod arguments;
mod cli;
mod error;
mod event;
mod extra;
mod parser;
mod progress;
mod request;
mod run;
mod speech;
mod text;
mod transcript;

pub use arguments::{MAX_ARGUMENT_BYTES, MODEL_ALIASES};
pub use cli::Cli;
pub use error::{Error, ErrorKind};
pub use parser::{MAX_LINE_BYTES, StreamParser};
pub use progress::{Activity, Progress};
pub use request::{DEFAULT_TIMEOUT, Effort, Mode, Request};
pub use run::{Run, Usage};
pub use skillway_bounded_process::CancellationToken;
pub use text::MAX_SUBJECT_CHARS;
pub use transcript::MAX_PARTIAL_TEXT_BYTES;
