#![doc = include_str!("../README.md")]

mod invocation;
mod mention;

pub use invocation::{Invocation, InvocationKind, normalize};
pub use mention::{Mention, Request, mentions, resolve_mentions};
use skillway_documents::markdown::is_space;

const SKILL_PREFIX: &str = "/skill:";
