//! Rules out a shell command for all hooks at once, by the words in its text.

use std::collections::BTreeSet;

use skillway_hooks::Entry;

/// The characters with which a command can run a program that its text does not spell out.
const EXPANDING: [char; 9] = ['$', '`', '\\', '(', '{', '*', '?', '[', '~'];
/// The words that make a command complex. Such a command matches every `if` rule.
const KEYWORDS: [&str; 7] = ["for", "while", "until", "select", "case", "function", "coproc"];

/// The first words of the `if` rules of some `Bash` hooks, such as `git` for `Bash(git push:*)`.
/// It is `None` if one of the hooks has no such word, and so may take any command.
#[derive(Debug)]
pub(in crate::parts::hooks) struct Sieve(Option<BTreeSet<String>>);

impl Sieve {
    pub(super) fn new(entries: &[Entry]) -> Self {
        let word = |entry: &Entry| Some(entry.hook.condition.as_ref()?.first_word()?.to_owned());
        Self(entries.iter().map(word).collect())
    }

    /// Tells whether any of the hooks may take `command`, which must be valid shell syntax.
    pub(super) fn may_match(&self, command: &str) -> bool {
        let Some(words) = &self.0 else { return true };
        let is_complex = command.contains(EXPANDING)
            || command.split(|c: char| !c.is_alphabetic()).any(|word| KEYWORDS.contains(&word));
        let unquoted = command.replace(['"', '\''], "");
        is_complex || words.iter().any(|word| command.contains(word) || unquoted.contains(word))
    }
}
