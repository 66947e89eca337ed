#![doc = include_str!("../README.md")]

mod argument;
mod command;
mod earlier;
mod fallback;
mod interpreter;
mod launcher;
mod options;
mod outcome;
mod reader;

pub use command::MAX_COMMAND_BYTES;
pub use fallback::{Fallback, Skill};
pub use outcome::{Change, Outcome, Reason, SkillFile};
