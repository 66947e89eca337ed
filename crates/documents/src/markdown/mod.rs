//! Finds the fences, code spans and shell placeholders (`` !`command` ``) in Markdown.
//!
//! All of the syntax is ASCII, so these modules read bytes and serve any encoding.

mod fence;
mod inline;
mod placeholder;

pub use fence::{Region, RegionKind, Regions};
use inline::Paragraphs;
pub use placeholder::{Placeholder, find_placeholders, find_placeholders_utf16};

/// A range of byte offsets in a text.
pub type Span = std::ops::Range<usize>;

/// Returns the byte spans of `text` that are prose, in order: everything outside fences, code spans and
/// placeholders.
///
/// ```
/// let text = "See @a.txt, not `@b.txt`.";
/// let prose: Vec<_> = skillway_documents::markdown::prose_spans(text).into_iter().map(|at| &text[at]).collect();
/// assert_eq!(prose, ["See @a.txt, not ", "."]);
/// ```
pub fn prose_spans(text: &str) -> Vec<Span> {
    prose_in(text.as_bytes(), Regions::new(text.as_bytes()))
}

/// Returns the prose of a message typed into a chat box, as [`prose_spans`] does for a file.
///
/// People open a fence at the end of a sentence there, which Markdown does not allow.
pub fn prose_spans_of_prompt(text: &str) -> Vec<Span> {
    prose_in(text.as_bytes(), Regions::of_prompt(text.as_bytes()))
}

fn prose_in(bytes: &[u8], regions: Regions<'_>) -> Vec<Span> {
    let mut spans = Vec::new();
    for region in regions.filter(|region| region.kind == RegionKind::Prose) {
        let mut start = region.span.start;
        let follows_space = |at| follows_space(bytes, at);
        let mut paragraphs = Paragraphs::new(bytes, &region, &follows_space);
        while let Some(tick) = paragraphs.next_backtick() {
            paragraphs.scan_around(tick, |code, _| {
                spans.push(start..code.start);
                start = code.end;
            });
        }
        spans.push(start..region.span.end);
    }
    spans.retain(|span| !span.is_empty());
    spans
}

/// Whether a character is whitespace. A byte order mark counts, as it does for JavaScript's `\s`.
pub fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

/// Whether the byte at offset `at` starts the text or comes after whitespace.
fn follows_space(utf8: &[u8], at: usize) -> bool {
    // No space is longer than three bytes.
    String::from_utf8_lossy(&utf8[at.saturating_sub(3)..at])
        .chars()
        .next_back()
        .is_none_or(is_space)
}

/// The offset just past the line that holds `at`.
fn line_end(text: &[u8], at: usize) -> usize {
    memchr::memchr(b'\n', &text[at..]).map_or(text.len(), |newline| at + newline + 1)
}

fn run_length(text: &[u8], byte: u8) -> usize {
    text.iter().take_while(|&&next| next == byte).count()
}

/// Whether `line` starts with a list marker and the space after it.
fn starts_list_item(line: &[u8]) -> bool {
    let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
    matches!(
        (digits, &line[digits..]),
        (0, [b'-' | b'*' | b'+', b' ' | b'\t', ..]) | (1.., [b'.' | b')', b' ' | b'\t', ..])
    )
}
