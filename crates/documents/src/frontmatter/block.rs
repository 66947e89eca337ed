//! Where the frontmatter ends and the body starts.

use super::RepairKind;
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
    /// What comes before the opening `---`, if anything does.
    pub(crate) preceded_by: Option<RepairKind>,
}

impl<'a> Layout<'a> {
    pub(crate) fn of(text: &'a str, known: KnownKeys<'_>) -> Self {
        Self::below_comments(text, known).unwrap_or_else(|| Self::from_line(text, 1, known))
    }

    /// Finds frontmatter below a licence or a linter's directive. Its first key must be a known one,
    /// or it could be text between two horizontal rules.
    fn below_comments(text: &'a str, known: KnownKeys<'_>) -> Option<Self> {
        let mut rest = after_comment(text)?;
        while let Some(after) = after_comment(rest) {
            rest = after;
        }
        let line = 1 + text[..text.len() - rest.len()].matches('\n').count();
        let mut layout = Self::from_line(rest, line, known);
        let block = layout.block.as_mut()?;
        block.preceded_by = Some(RepairKind::LeadingComment);
        let first =
            block.text.lines().map(str::trim).find(|it| !it.is_empty() && !it.starts_with('#'));
        known.contains(key_line(first?, known)?.key).then_some(layout)
    }

    fn from_line(text: &'a str, line: usize, known: KnownKeys<'_>) -> Self {
        let (rest, line) = skip_blank_lines(text, line);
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
            let block = Section {
                text: &inner[..length],
                line,
                preceded_by: (!text.starts_with('-')).then_some(RepairKind::LeadingBlank),
            };
            let after = inner[length..].trim_start().trim_start_matches('-');
            let (body, body_line) = skip_blank_lines(after, line + index + 1);
            return Self { block: Some(block), unclosed: None, body, body_line };
        }
        Self { unclosed: Some(line), ..plain }
    }
}

/// Returns what follows the HTML comment, or the line of `#` or `//` comment, that `text` starts with.
fn after_comment(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let end = match text.as_bytes() {
        [b'<', b'!', b'-', b'-', ..] => "-->",
        [b'#', ..] | [b'/', b'/', ..] => "\n",
        _ => return None,
    };
    Some(text.split_once(end)?.1)
}

/// Whether the text between two `---` lines has no key, and so is prose between horizontal rules.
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
