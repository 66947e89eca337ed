//! The roles of the words in one command.

use std::collections::HashSet;

use skillway_shell_spans::{Command, CommandKind};

use crate::argument::{Argument, Environment};
use crate::launcher::{Launch, launch};
use crate::reader::{Reading, reading};

/// The builtins after which relative paths may start somewhere else.
const MOVING_BUILTINS: [&str; 4] = ["cd", "pushd", "popd", "eval"];

/// A command with its words evaluated and their roles known. Only simple commands have any.
pub(crate) struct Call<'a> {
    pub(crate) words: Vec<Argument<'a>>,
    pub(crate) launch: Launch,
    pub(crate) reading: Option<Reading>,
}

impl<'a> Call<'a> {
    pub(crate) fn new(
        command: &'a Command,
        environment: &Environment<'a>,
        functions: &HashSet<&str>,
    ) -> Self {
        let simple = command.words.iter().filter(|_| command.kind == CommandKind::Simple);
        let words: Vec<_> = simple.map(|word| environment.argument(word)).collect();
        if words.first().is_some_and(|name| functions.contains(name.start())) {
            return Self { words, launch: Launch::default(), reading: None };
        }
        let launch = launch(&words);
        let reading = launch.programs.last().and_then(|&program| reading(&words, program));
        Self { words, launch, reading }
    }

    /// The name of the program that does the work, and the words that are its own to use.
    pub(crate) fn program(&self) -> Option<(&str, &[Argument<'a>])> {
        let index = self.launch.programs.last().copied().unwrap_or(0);
        let name = self.words.get(index)?.exact().unwrap_or_default();
        Some((name, &self.words[self.launch.script.unwrap_or(index) + 1..]))
    }

    pub(crate) fn moves(&self) -> bool {
        self.program().is_some_and(|(name, _)| MOVING_BUILTINS.contains(&name))
    }
}
