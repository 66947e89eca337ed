//! Where the frontmatter ends and the body starts.

use super::entries::{KnownKeys, key_line};

/// A file cut into its frontmatter and its body.
#[derive(Debug)]
pub(crate) struct Layout<'a> {
    pub(crate) block: Option<Section<'a>>,
    /// The line of an opening `---` that nothing closes.
    pub(crate) unclosed: Option<usize>,
    /// The body, from its first line that is not blank.
    pub(crate) body: &'a str,
    pub(crate) body_line: usize,
}

/// The text between the two `---` lines.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Section<'a> {
    pub(crate) text: &'a str,
    /// The line of the opening `---`.
    pub(crate) line: usize,
    /// Whether the opening `---` is the very start of the file.
    pub(crate) at_start: bool,
}

impl<'a> Layout<'a> {
    pub(crate) fn of(text: &'a str, known: KnownKeys<'_>) -> Self {
        let (rest, line) = skip_blank_lines(text, 1);
        let plain = Self { block: None, unclosed: None, body: rest, body_line: line };
        let mut lines = rest.split_inclusive('\n');
        let Some(opening) = lines.next().filter(|first| first.trim() == "---") else {
            return plain;
        };
        let inner = &rest[opening.len()..];
        let mut length = 0;
        for (index, closing) in lines.enumerate() {
            // As in pi 1.10.0, whatever follows three dashes, they close the block.
            if !closing.starts_with("---") && closing.trim_end() != opening.trim_end() {
                length += closing.len();
                continue;
            }
            if is_prose(&inner[..length], known) {
                return plain;
            }
            let block = Section { text: &inner[..length], line, at_start: text.starts_with('-') };
            let after = inner[length..].trim_start().trim_start_matches('-');
            let (body, body_line) = skip_blank_lines(after, line + index + 1);
            return Self { block: Some(block), unclosed: None, body, body_line };
        }
        Self { unclosed: Some(line), ..plain }
    }
}

/// Text with no key at all, between two horizontal rules, belongs to the body.
fn is_prose(text: &str, known: KnownKeys<'_>) -> bool {
    let mut lines = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .peekable();
    lines.peek().is_some_and(|first| !first.starts_with('{'))
        && lines.all(|line| key_line(line, known).is_none())
}

fn skip_blank_lines(text: &str, line: usize) -> (&str, usize) {
    let blank = &text[..text.len() - text.trim_start().len()];
    let start = if blank.len() == text.len() {
        text.len()
    } else {
        blank.rfind('\n').map_or(0, |end| end + 1)
    };
    (&text[start..], line + blank.matches('\n').count())
}
