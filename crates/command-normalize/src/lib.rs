#![doc = include_str!("../README.md")]

mod code;
mod invocation;
mod mention;

pub use invocation::{Invocation, InvocationKind, normalize};
pub use mention::{Mention, Request, mentions, resolve_mentions};

const SKILL_PREFIX: &str = "/skill:";

/// Unicode whitespace, and U+FEFF, which JavaScript harnesses trim too.
fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}
