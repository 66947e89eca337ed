//! The record of what is in the model's context, by each skill's canonical file.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// How much of a skill the model has. Variants go from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Presence {
    Absent,
    /// Only its name and location.
    Listed,
    /// Its body, but nothing has run, so a first read still does.
    Passive,
    Loaded,
}

#[derive(Debug, Default)]
pub(crate) struct Ledger {
    context: HashMap<PathBuf, Presence>,
    /// The active skill first. It outlives compaction, after which the model may still use a path.
    in_use: Vec<PathBuf>,
}

impl Ledger {
    pub(crate) fn presence(&self, file: &Path) -> Presence {
        self.context.get(file).copied().unwrap_or(Presence::Absent)
    }

    pub(crate) fn in_use(&self) -> &[PathBuf] {
        &self.in_use
    }

    pub(crate) fn record(&mut self, file: &Path, presence: Presence) {
        self.raise(file, presence);
        if presence == Presence::Loaded {
            self.activate(file);
        } else if presence == Presence::Passive && !self.in_use.iter().any(|used| used == file) {
            self.in_use.push(file.to_owned());
        }
    }

    pub(crate) fn activate(&mut self, file: &Path) {
        self.in_use.retain(|used| used != file);
        self.in_use.insert(0, file.to_owned());
    }

    pub(crate) fn replace_context(&mut self, seen: impl IntoIterator<Item = (PathBuf, Presence)>) {
        self.context.clear();
        for (file, presence) in seen {
            self.raise(&file, presence);
        }
    }

    fn raise(&mut self, file: &Path, presence: Presence) {
        self.context.insert(file.to_owned(), presence.max(self.presence(file)));
    }
}
