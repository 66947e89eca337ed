//! The roles of the words in one command.

use std::collections::HashSet;

use skillway_shell_spans::programs::{Reading, Roles};
use skillway_shell_spans::{Command, WordValue};

use crate::variables::KnownVariables;

/// The builtins after which relative paths may start somewhere else.
const MOVING_BUILTINS: [&str; 4] = ["cd", "pushd", "popd", "eval"];

/// A command with its words evaluated and their roles known. Only simple commands have any.
pub(crate) struct Call<'a> {
    pub(crate) words: Vec<WordValue<'a>>,
    pub(crate) roles: Roles,
    /// What the command reads, if reading is all that it does.
    pub(crate) reading: Option<Reading>,
}

impl<'a> Call<'a> {
    pub(crate) fn new(
        command: &'a Command,
        variables: &KnownVariables<'a>,
        functions: &HashSet<&str>,
    ) -> Self {
        let words = command.values(|name| variables.value(name));
        if words.first().is_some_and(|name| functions.contains(name.start())) {
            return Self { words, roles: Roles::default(), reading: None };
        }
        let roles = Roles::of(&words);
        let reading = Reading::of(&words, roles.program());
        let reading = reading.filter(|reading| !reading.may_write && !roles.is_indirect);
        Self { words, roles, reading }
    }

    /// The name of the program that does the work, and the words that are its own to use.
    pub(crate) fn program(&self) -> Option<(&str, &[WordValue<'a>])> {
        let index = self.roles.program();
        let name = self.words.get(index)?.exact().unwrap_or_default();
        Some((name, &self.words[self.roles.script.unwrap_or(index) + 1..]))
    }

    pub(crate) fn moves(&self) -> bool {
        self.program().is_some_and(|(name, _)| MOVING_BUILTINS.contains(&name))
    }
}
