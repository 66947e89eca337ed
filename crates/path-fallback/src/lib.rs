#![doc = include_str!("../README.md")]

mod call;
mod command;
mod earlier;
mod fallback;
mod flow;
mod interpreter;
mod mender;
mod outcome;
mod search;
mod shadow;
mod variables;

pub use command::MAX_COMMAND_BYTES;
pub use fallback::{Fallback, Skill};
pub use outcome::{Change, Hint, Outcome, Reason, SkillFile};
pub use search::MAX_LOOKUPS;
