#![doc = include_str!("../README.md")]

mod argument;
mod call;
mod command;
mod earlier;
mod fallback;
mod flow;
mod interpreter;
mod launcher;
mod mender;
mod options;
mod outcome;
mod reader;

pub use command::MAX_COMMAND_BYTES;
pub use fallback::{Fallback, Skill};
pub use outcome::{Change, Outcome, Reason, SkillFile};
