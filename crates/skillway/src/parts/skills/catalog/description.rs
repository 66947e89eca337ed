//! A skill's description as one line, and how it is shortened.

use std::borrow::Cow;

use skillway_skill_registry::Skill;

use super::{MAX_DESCRIPTION_CHARACTERS, length};
use crate::terminal::is_hidden;

/// The words of openings such as "This skill should be used when the user asks to".
const OPENING_WORDS: [&str; 17] = [
    "asks", "be", "for", "is", "needs", "should", "skill", "the", "this", "to", "use", "used",
    "user", "users", "wants", "when", "whenever",
];

/// A description with its triggers, escaped for the catalog.
#[derive(Default)]
pub(super) struct Description<'a> {
    text: Cow<'a, str>,
    length: usize,
}

impl<'a> Description<'a> {
    pub(super) fn of(Skill { metadata, .. }: &'a Skill) -> Self {
        if metadata.triggers.is_empty() && needs_no_change(&metadata.description) {
            return Self {
                text: metadata.description.as_str().into(),
                length: metadata.description.len(),
            };
        }
        // One character past the limit is enough to tell that it must be shortened.
        let line = |text: &str| clipped_line(text, MAX_DESCRIPTION_CHARACTERS + 1);
        let mut text = line(&metadata.description);
        if !metadata.triggers.is_empty() {
            text.extend([" Triggers: ", &line(&metadata.triggers.join(", "))]);
        }
        if text.contains('<') || text.contains('>') {
            text = text.replace('<', "&lt;").replace('>', "&gt;");
        }
        Self { length: length(&text), text: text.into() }
    }

    /// Returns how many characters the whole description has.
    pub(super) fn length(&self) -> usize {
        self.length
    }

    /// Returns the description in at most `most` characters. A longer one loses its stock opening,
    /// and is cut after a sentence or a word.
    pub(super) fn within(&self, most: usize) -> Cow<'_, str> {
        if self.length <= most {
            return Cow::Borrowed(&self.text);
        }
        let text = without_opening(&self.text);
        let Some((end, _)) = text.char_indices().nth(most - 1).filter(|_| length(text) > most)
        else {
            return text.into();
        };
        let kept = &text[..end];
        // A boundary in the first half would waste the room, as in a script without spaces.
        let is_late = |at: &usize| *at >= end / 2;
        match kept.rfind(". ").filter(is_late) {
            Some(stop) => kept[..=stop].into(),
            None => {
                let words = &kept[..kept.rfind(' ').filter(is_late).unwrap_or(end)];
                format!("{}…", words.trim_end_matches([',', ';', ':'])).into()
            }
        }
    }
}

/// Removes an opening such as "Use this skill when the user wants to", which says nothing.
fn without_opening(text: &str) -> &str {
    if !["Use ", "This skill ", "When the user "].iter().any(|start| text.starts_with(start)) {
        return text;
    }
    let is_opening =
        |word: &&str| OPENING_WORDS.iter().any(|known| word.trim_end().eq_ignore_ascii_case(known));
    &text[text.split_inclusive(' ').take_while(is_opening).map(str::len).sum::<usize>()..]
}

/// Returns a field from a skill's file as one line, without characters that hide or reorder text.
pub(crate) fn one_line(text: &str) -> String {
    characters(text).collect()
}

/// Returns the same as [`one_line`], in at most `most` characters. A line that is cut ends in `…`.
pub(crate) fn clipped_line(text: &str, most: usize) -> String {
    let mut characters = characters(text);
    let mut line: String = characters.by_ref().take(most).collect();
    if characters.next().is_some() {
        line.pop();
        line.push('…');
    }
    line
}

/// Whether a description can be listed as it is, as most can: it is short enough, and is printable
/// ASCII with no tag and with single spaces between its words.
fn needs_no_change(text: &str) -> bool {
    let is_odd = |byte: &u8| !matches!(byte, b' '..=b'~') || matches!(byte, b'<' | b'>');
    text.len() <= MAX_DESCRIPTION_CHARACTERS
        // Without an early exit, the compiler tests many bytes at once.
        && !text.as_bytes().iter().fold(false, |found, byte| found | is_odd(byte))
        && text.trim() == text
        && !text.contains("  ")
}

fn characters(text: &str) -> impl Iterator<Item = char> {
    let spaced = text.split_whitespace().flat_map(|word| [" ", word]).skip(1);
    spaced.flat_map(str::chars).filter(|c| !is_hidden(*c))
}
