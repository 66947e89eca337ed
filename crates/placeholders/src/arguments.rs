//! What the user typed after a skill's name.

use std::collections::BTreeMap;

/// The arguments of one invocation: the text as typed, and its words.
///
/// Words are split at whitespace, with quotes and backslashes much as in a shell. It is text that
/// people type, though: nothing expands, an apostrophe inside a word or a quote left open is an
/// ordinary character, and so is a backslash before anything but whitespace, a quote or a backslash.
///
/// ```
/// let arguments = skillway_placeholders::Arguments::parse(r#""a b" don't e\ f $HOME;"#);
/// assert_eq!(arguments.words(), ["a b", "don't", "e f", "$HOME;"]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arguments {
    text: String,
    words: Vec<String>,
    /// The position of the last `NAME=value` word of each name.
    keywords: BTreeMap<String, usize>,
}

impl Arguments {
    /// Splits `text` into words. Any text will do.
    pub fn parse(text: &str) -> Self {
        let text = text.trim();
        let (mut words, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            words.push(take_word(&mut rest));
            rest = rest.trim_start();
        }
        let names = words.iter().enumerate();
        let keywords =
            names.filter_map(|(at, word)| Some((word.split_once('=')?.0.to_owned(), at)));
        Self { text: text.to_owned(), keywords: keywords.collect(), words }
    }

    /// Returns the text as typed, without the whitespace around it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Returns the words, with their quotes removed.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Returns the value of the last word that reads `NAME=value`.
    pub(crate) fn keyword(&self, name: &str) -> Option<&str> {
        let position = self.keywords.get(name)?;
        Some(&self.words[*position][name.len() + 1..])
    }
}

fn take_word(rest: &mut &str) -> String {
    let (mut word, mut previous) = (String::new(), None::<char>);
    while let Some(character) = take_if(rest, |next| !next.is_whitespace()) {
        match character {
            '\\' => {
                let escapable =
                    |next: char| next.is_whitespace() || matches!(next, '"' | '\'' | '\\');
                word.push(take_if(rest, escapable).unwrap_or('\\'));
            }
            '\'' if previous.is_some_and(char::is_alphanumeric) => word.push(character),
            '"' | '\'' => match take_quoted(rest, character) {
                Some(quoted) => word.push_str(&quoted),
                None => {
                    word.push(character);
                    // Claude Code 2.1.358 makes one word of all that follows an open quote.
                    if previous.is_none() {
                        word.push_str(std::mem::take(rest));
                    }
                }
            },
            _ => word.push(character),
        }
        previous = Some(character);
    }
    word
}

/// Takes the text up to the closing `quote`, or nothing if there is none.
fn take_quoted(rest: &mut &str, quote: char) -> Option<String> {
    let (mut quoted, mut ahead) = (String::new(), *rest);
    loop {
        match take_if(&mut ahead, |_| true)? {
            character if character == quote => break,
            '\\' if quote == '"' => {
                quoted.push(take_if(&mut ahead, |next| matches!(next, '"' | '\\')).unwrap_or('\\'));
            }
            character => quoted.push(character),
        }
    }
    *rest = ahead;
    Some(quoted)
}

fn take_if(rest: &mut &str, wanted: impl Fn(char) -> bool) -> Option<char> {
    let character = rest.chars().next().filter(|&next| wanted(next))?;
    *rest = &rest[character.len_utf8()..];
    Some(character)
}
