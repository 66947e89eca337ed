//! The crate through its public API, with recordings of Claude Code 2.1.358 and a stand-in for it.

mod arguments;
mod faults;
mod parsing;
mod recordings;
mod stand_in;
