//! Rules out a shell command for all hooks at once, without parsing it.

use std::collections::BTreeSet;

use skillway_hooks::Entry;

/// The first words of the `if` rules of some `Bash` hooks, such as `git` for `Bash(git push:*)`.
/// It is `None` if one of the hooks has no such word, and so may take any command.
#[derive(Debug)]
pub(in crate::parts::hooks) struct Sieve(Option<BTreeSet<String>>);

impl Sieve {
    pub(super) fn new(entries: &[Entry]) -> Self {
        let word = |entry: &Entry| Some(entry.hook.condition.as_ref()?.first_word()?.to_owned());
        Self(entries.iter().map(word).collect())
    }

    /// Tells whether any of the hooks may take `command`.
    pub(super) fn may_match(&self, command: &str) -> bool {
        // Quotes and expansions can spell a word in other ways, and a loop matches every rule.
        let is_literal = |byte: u8| byte.is_ascii_alphanumeric() || b" -_./:,+=&|>".contains(&byte);
        let Some(words) = &self.0 else { return true };
        !command.bytes().all(is_literal) || words.iter().any(|word| command.contains(word))
    }
}
