//! Frontmatter as people write it, and what a linter needs to know about it.
//!
//! The block is cut into its top-level keys first and each value is read alone, so one bad key
//! never loses the others.

mod block;
mod braces;
mod entries;
mod repair;
mod value;
mod yaml;

pub(crate) use block::{Block, Layout};
pub(crate) use entries::{Entry, entries};
pub use repair::{Repair, RepairKind};
pub(crate) use value::Values;

/// How a file's frontmatter was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frontmatter {
    /// Whether the file has a frontmatter block.
    pub present: bool,
    /// Every top-level key in file order, duplicates included.
    pub keys: Vec<Key>,
    /// Everything that had to be read leniently, in line order.
    pub repairs: Vec<Repair>,
}

impl Frontmatter {
    /// The key called `name`. Of duplicates it is the last, which is the one that counts.
    pub fn key(&self, name: &str) -> Option<&Key> {
        self.keys.iter().rfind(|key| key.name == name)
    }
}

/// A top-level key of the frontmatter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Key {
    /// The key, without quotes.
    pub name: String,
    /// Its line in the file, counted from 1.
    pub line: usize,
    /// Its value as written, further lines included, without the whitespace around it.
    pub raw: String,
}
