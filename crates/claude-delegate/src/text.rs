//! Text from Claude or a user, made fit for one line of a terminal.

/// The most characters in the subject of a progress line. A longer subject is cut and ends in `…`.
pub const MAX_SUBJECT_CHARS: usize = 200;

/// Returns `text` as one line of at most [`MAX_SUBJECT_CHARS`] characters, with single spaces, and
/// with control and bidirectional characters shown as escapes.
pub(crate) fn one_line(text: &str) -> String {
    let mut characters = text.split_whitespace().flat_map(|word| " ".chars().chain(word.chars()));
    characters.next();
    let mut line = String::new();
    for character in characters.by_ref().take(MAX_SUBJECT_CHARS) {
        if steers_a_terminal(character) {
            line.extend(character.escape_unicode());
        } else {
            line.push(character);
        }
    }
    if characters.next().is_some() {
        line.push('…');
    }
    line
}

fn steers_a_terminal(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The end of `text`, at most `bytes` long.
pub(crate) fn tail(text: &str, bytes: usize) -> &str {
    (text.len().saturating_sub(bytes)..text.len()).find_map(|at| text.get(at..)).unwrap_or("")
}
