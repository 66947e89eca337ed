//! One command, with its words expanded and their roles known.

use std::collections::HashSet;

use skillway_shell_spans::programs::{Interpreter, Reading, Roles, is_inert};
use skillway_shell_spans::{Command, RedirectOperator, WordValue};

use crate::variables::KnownVariables;

/// The builtins after which relative paths may start somewhere else.
const MOVING_BUILTINS: [&str; 4] = ["cd", "pushd", "popd", "eval"];

/// A command's words and their roles. Only a simple command has words.
pub(crate) struct Call<'a> {
    pub(crate) words: Vec<WordValue<'a>>,
    /// The files that `<` redirects its input from.
    pub(crate) inputs: Vec<WordValue<'a>>,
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
        let inputs = command.redirects.iter().filter(|it| it.operator == RedirectOperator::Read);
        let inputs = inputs.map(|input| variables.expand(&input.target)).collect();
        if words.first().is_some_and(|name| functions.contains(name.start())) {
            return Self { words, inputs, roles: Roles::default(), reading: None };
        }
        let roles = Roles::of(&words);
        let reading = Reading::of(&words, roles.program());
        let reading = reading.filter(|reading| !reading.may_write && !roles.is_indirect);
        Self { words, inputs, roles, reading }
    }

    /// The name of the program that does the work, and the words that are its own to use.
    pub(crate) fn program(&self) -> Option<(&str, &[WordValue<'a>])> {
        let index = self.roles.program();
        let name = self.words.get(index)?.exact().unwrap_or_default();
        Some((name, &self.words[self.roles.script.unwrap_or(index) + 1..]))
    }

    /// The interpreter that does the work, if it is one.
    pub(crate) fn interpreter(&self) -> Option<Interpreter> {
        Interpreter::named(self.program()?.0)
    }

    /// Whether it is an interpreter that takes its script from its input, as in `bash < go.sh`.
    pub(crate) fn runs_its_input(&self) -> bool {
        let Roles { script, module, code, .. } = self.roles;
        let has_no_script = script.is_none_or(|at| self.words[at].exact() == Some("-"));
        has_no_script && module.or(code).is_none() && self.interpreter().is_some()
    }

    /// Whether relative paths may start in another folder afterwards.
    pub(crate) fn moves(&self) -> bool {
        self.program().is_some_and(|(name, _)| MOVING_BUILTINS.contains(&name))
    }

    /// Whether it creates no file and runs no script. That is true of a command with no words.
    pub(crate) fn is_harmless(&self) -> bool {
        self.words.is_empty()
            || self.reading.is_some()
            || is_inert(&self.words[self.roles.program()..])
    }

    /// Whether text that is piped into it can only be printed or dropped.
    pub(crate) fn only_filters(&self) -> bool {
        self.is_harmless() && self.program().is_some_and(|(name, _)| name != "read")
    }
}
