//! The variables whose values are known while a command runs.

use std::borrow::Cow;
use std::collections::HashSet;

use skillway_shell_spans::programs::assigns_to_arguments;
use skillway_shell_spans::{CommandKind, ParsedShell, Word, WordValue};

use crate::Fallback;

/// The variables whose values hold throughout a command.
pub(crate) struct KnownVariables<'a> {
    fallback: &'a Fallback<'a>,
    reassigned: HashSet<Cow<'a, str>>,
}

impl<'a> KnownVariables<'a> {
    pub(crate) fn new(fallback: &'a Fallback<'a>, parsed: &'a ParsedShell) -> Self {
        let mut reassigned = HashSet::new();
        for command in parsed.commands() {
            // An assignment before a program's name does not reach the words after it.
            let name = command.name();
            let declares = matches!(
                name.as_deref(),
                Some("export" | "declare" | "local" | "readonly" | "typeset")
            );
            if command.words.is_empty() || declares {
                reassigned.extend(command.assignments.iter().map(|it| Cow::Borrowed(it.name)));
            }
            if command.kind == CommandKind::For
                || name.is_some_and(|name| assigns_to_arguments(&name))
            {
                reassigned.extend(command.words.iter().filter_map(Word::literal));
            }
        }
        Self { fallback, reassigned }
    }

    pub(crate) fn expand(&self, word: &'a Word) -> WordValue<'a> {
        WordValue::of(word, |name| self.value(name))
    }

    pub(crate) fn value(&self, name: &str) -> Option<&'a str> {
        if self.reassigned.contains(name) {
            return None;
        }
        match self.fallback.variables.iter().rfind(|(known, _)| known == name) {
            Some((_, value)) => Some(value),
            None => self.fallback.home.filter(|_| name == "HOME")?.to_str(),
        }
    }
}
