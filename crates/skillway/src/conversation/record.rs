//! The record: which skills are in the model's context, by each skill's canonical file.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// Which texts of a conversation Skillway knows again. A harness may use it to give
/// [`Conversation::observe`](crate::Conversation::observe) less text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextFilter {
    /// Only a text that starts with one of these matters.
    pub prefixes: &'static [&'static str],
    /// Only this many characters at its start matter.
    pub characters: usize,
}

impl Default for TextFilter {
    fn default() -> Self {
        Self { prefixes: &["<skill", "<instructions"], characters: 16 * 1024 }
    }
}

/// How much of a skill the model has. Variants go from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Presence {
    Absent,
    /// Only the skill's name and location.
    Listed,
    /// The skill's body. Its placeholders have not run, so the first read still runs them.
    Passive,
    Loaded,
}

#[derive(Debug, Default)]
pub(crate) struct Record {
    context: HashMap<PathBuf, Presence>,
    /// The skills whose loads are planned but not delivered yet.
    reserved: HashSet<PathBuf>,
    /// The skills whose files a tool call may mean, the active one first. This list outlives
    /// compaction, because the model may still use a path afterwards.
    in_use: Vec<PathBuf>,
}

impl Record {
    /// How much of a skill the model has or is about to get.
    pub(crate) fn presence(&self, file: &Path) -> Presence {
        if self.reserved.contains(file) {
            return Presence::Loaded;
        }
        self.context.get(file).copied().unwrap_or(Presence::Absent)
    }

    pub(crate) fn in_use(&self) -> &[PathBuf] {
        &self.in_use
    }

    /// Notes that a load is planned, so that a parallel read does not plan it again.
    pub(crate) fn reserve(&mut self, file: &Path) {
        self.reserved.insert(file.to_owned());
    }

    /// Notes that a skill has entered the context.
    pub(crate) fn add(&mut self, file: &Path, presence: Presence) {
        self.raise(file, presence);
        // A reserved skill was made active when it was read, and a later read may have taken over.
        let was_reserved = presence == Presence::Loaded && self.reserved.remove(file);
        if presence == Presence::Loaded && !was_reserved {
            self.activate(file);
        } else if presence >= Presence::Passive && !self.in_use.iter().any(|used| used == file) {
            self.in_use.push(file.to_owned());
        }
    }

    /// Makes a skill the first whose files a tool call may mean.
    pub(crate) fn activate(&mut self, file: &Path) {
        self.in_use.retain(|used| used != file);
        self.in_use.insert(0, file.to_owned());
    }

    /// Replaces what is known of the context with what a request really holds.
    pub(crate) fn replace_context(&mut self, seen: impl IntoIterator<Item = (PathBuf, Presence)>) {
        self.context.clear();
        self.reserved.clear();
        for (file, presence) in seen {
            self.raise(&file, presence);
        }
    }

    fn raise(&mut self, file: &Path, presence: Presence) {
        let known = self.context.entry(file.to_owned()).or_insert(presence);
        *known = presence.max(*known);
    }
}
