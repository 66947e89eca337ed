#![doc = include_str!("../README.md")]

mod call;
mod command;
mod earlier;
mod fallback;
mod flow;
mod interpreter;
mod mender;
mod outcome;
mod variables;

pub use command::MAX_COMMAND_BYTES;
pub use fallback::{Fallback, Skill};
pub use outcome::{Change, Outcome, Reason, SkillFile};
