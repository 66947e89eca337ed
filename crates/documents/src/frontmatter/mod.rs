//! Frontmatter as people write it, and what a linter needs to know about it.
//!
//! The block is cut into its top-level keys first and each value is read alone, so one bad key
//! never loses the others. Start with [`Fields`].

mod block;
mod braces;
mod entries;
mod fields;
mod repair;
mod value;
mod written;
mod yaml;

use block::Section;
use entries::Entry;
pub use fields::{Field, Fields};
pub use repair::{Repair, RepairKind};
pub use written::split_list;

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
    /// Returns the key called `name`. If it appears more than once, this is the last, which counts.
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
