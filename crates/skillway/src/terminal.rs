//! Text for a terminal.

use std::fmt::Write;

/// Spells out control, bidirectional and invisible characters as `\u{…}`, so that `text` cannot
/// move the cursor or hide part of itself. Line feeds and tabs stay.
///
/// ```
/// assert_eq!(skillway::visible("a\x1b[2K\u{202e}b\n"), "a\\u{1b}[2K\\u{202e}b\n");
/// ```
pub fn visible(text: &str) -> String {
    escape(text, |c| is_hidden(c) && !matches!(c, '\n' | '\t'))
}

/// Like [`visible`] for a name or path, in which line feeds and tabs are spelled out too.
pub fn visible_line(text: &str) -> String {
    escape(text, is_hidden)
}

fn escape(text: &str, hidden: impl Fn(char) -> bool) -> String {
    let mut shown = String::with_capacity(text.len());
    let mut copied = 0;
    for (at, found) in text.match_indices(hidden) {
        let _ = write!(shown, "{}{}", &text[copied..at], found.escape_unicode());
        copied = at + found.len();
    }
    shown + &text[copied..]
}

/// Whether a character is a control, bidirectional or invisible one. The joiners U+200C and U+200D
/// do not count, because Persian, Indic scripts and emoji are written with them.
pub(crate) fn is_hidden(c: char) -> bool {
    !matches!(c, ' '..='~')
        && matches!(c,
            '\0'..='\u{9f}' | '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
            | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
            | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e007f}')
}

/// A number with its noun, such as "1 skill" or "2 skills".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
