#![doc = include_str!("../README.md")]

mod access;
mod choice;
mod command;
mod error;
mod locate;
mod mention;
mod path;
mod reference;
mod variable;

pub use access::Access;
pub use choice::MAX_SEARCHED_PATHS;
pub use command::{MAX_COMMAND_BYTES, ResolvedCommand, resolve_command, resolve_parsed};
pub use error::ResolveError;
pub use locate::locate;
pub use mention::mentions;
pub use path::resolve_path;
pub use variable::Variable;
