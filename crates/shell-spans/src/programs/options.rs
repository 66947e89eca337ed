//! Telling a program's options from its operands.

use crate::WordValue;

/// A set of options, written as a space-separated list such as `"-e -f --file"`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Options(pub(super) &'static str);

impl Options {
    fn has_short(self, letter: char) -> bool {
        let list = self.0.as_bytes();
        self.0
            .match_indices(letter)
            .any(|(at, _)| matches!(list[..at], [b'-'] | [.., b' ', b'-']) && letter != '-')
    }

    fn has_long(self, name: &str) -> bool {
        self.0.split(' ').any(|option| option == name)
    }

    /// Whether `word` gives one of these options. In a cluster such as `-ni`, the letters after
    /// one of `valued` are its value. A long option may be cut short, as `getopt_long` allows.
    pub(super) fn given_by(self, word: &str, valued: Self) -> bool {
        if word.starts_with("--") {
            let name = word.split('=').next().unwrap_or(word);
            return !valued.has_long(name) && self.0.split(' ').any(|it| it.starts_with(name))
                || self.has_long(name);
        }
        for letter in word.chars().skip(1) {
            if self.has_short(letter) || valued.has_short(letter) {
                return self.has_short(letter);
            }
        }
        false
    }

    /// Whether `option` is one of these, and its value is the next word.
    pub(super) fn takes_next(self, option: &WordValue<'_>) -> bool {
        let Some(word) = option.text() else { return false };
        if word.starts_with("--") {
            return self.has_long(word);
        }
        let mut letters = word.chars().skip(1);
        letters.any(|letter| self.has_short(letter)) && letters.next().is_none()
    }
}

/// Whether `word` is an option. `-` stands for standard input, and `--` ends the options.
pub(super) fn is_option(word: &str) -> bool {
    word.starts_with('-') && !matches!(word, "-" | "--")
}
