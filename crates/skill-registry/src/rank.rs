//! Ranks skills for a task, from their names, triggers and descriptions alone.
//!
//! ```
//! use skillway_skill_registry::rank::{Candidate, rank};
//!
//! let skills = [
//!     Candidate::new("slides", "Builds a deck for a review"),
//!     Candidate::new("code-review", "Finds bugs in a change").with_triggers(["pull request"]),
//!     Candidate::new("fanyi", "把文档翻译成英文"),
//! ];
//! assert_eq!(rank("I am reviewing a TypeScript change", &skills), [1, 0]);
//! assert_eq!(rank("请帮我翻译这个文档", &skills), [2]);
//! assert!(rank("for a", &skills).is_empty());
//! ```
//!
//! A skill whose name is the query comes first. The others are ordered by a score that is based on
//! BM25, and ties go by name, in code point order.
//!
//! - A word counts for more the fewer skills have it. It counts most in a name, then in a trigger,
//!   then at the start of a description.
//! - A skill scores higher the more of the query's words it has, when it has them side by side, and
//!   when they make up its whole name.
//! - Case, accents, width and word endings are ignored. A word also matches, for less, when it has
//!   one typo or is cut short (`kube`). It may be written as one word or as two (`pre-commit`).
//! - Scripts that are written without spaces are matched by overlapping groups of characters.
//! - Only the first 128 distinct words of a query count.
//!
//! To search the same skills more than once, build a [`SearchIndex`].

mod index;
pub mod likeness;
mod query;
mod score;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;

pub use index::SearchIndex;

use crate::Skill;

/// The name, triggers and description by which a search finds one skill.
#[derive(Clone, Debug)]
pub struct Candidate<'a> {
    name: &'a str,
    triggers: Vec<&'a str>,
    description: &'a str,
}

impl<'a> Candidate<'a> {
    /// Describes a skill that has no triggers.
    pub fn new(name: &'a str, description: &'a str) -> Self {
        Self { name, triggers: Vec::new(), description }
    }

    /// Adds triggers: phrases that should find the skill. They count for more than its description.
    #[must_use]
    pub fn with_triggers(mut self, triggers: impl IntoIterator<Item = &'a str>) -> Self {
        self.triggers.extend(triggers);
        self
    }
}

impl<'a> From<&'a Skill> for Candidate<'a> {
    fn from(Skill { name, metadata, .. }: &'a Skill) -> Self {
        Self::new(name, &metadata.description)
            .with_triggers(metadata.triggers.iter().map(String::as_str))
    }
}

/// Returns the positions of the candidates that match `query`, best first. A blank query returns
/// them all, in order.
pub fn rank(query: &str, candidates: &[Candidate<'_>]) -> Vec<usize> {
    if query.trim().is_empty() {
        return (0..candidates.len()).collect();
    }
    SearchIndex::new(candidates.iter().cloned()).search(query)
}
