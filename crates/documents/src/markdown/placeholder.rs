//! Finding the placeholders in a text without parsing the rest of it.

use memchr::memchr_iter;

use super::fence::{RegionKind, Regions, command_source};
use super::inline::{Inline, Paragraphs};
use super::{Span, follows_space, is_space};

/// Where a placeholder is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placeholder {
    /// The whole placeholder, which its output replaces.
    pub span: Span,
    /// Its command, without the whitespace around it.
    pub source: Span,
}

/// Returns every placeholder that is not an example, in order, with byte offsets. `text` is a
/// string, or UTF-8 that need not be valid.
pub fn find_placeholders(text: impl AsRef<[u8]>) -> Vec<Placeholder> {
    let text = text.as_ref();
    scan(text, &|at| follows_space(text, at))
}

/// Finds placeholders as [`find_placeholders`] does, in UTF-16 text. Offsets count UTF-16 units.
pub fn find_placeholders_utf16(text: &[u16]) -> Vec<Placeholder> {
    // The syntax is ASCII, so one byte for each unit keeps both it and the offsets. This compiles
    // to a vector loop, which transcoding does not.
    let mut bytes: Vec<u8> = text.iter().map(|&unit| unit.min(0xff) as u8).collect();
    if text.first() == Some(&0xfeff) {
        bytes[0] = b'\n';
    }
    scan(&bytes, &|at| {
        text[..at].last().is_none_or(|&unit| char::from_u32(unit.into()).is_some_and(is_space))
    })
}

fn scan(text: &[u8], follows_space: &dyn Fn(usize) -> bool) -> Vec<Placeholder> {
    let mut found = Vec::new();
    let mut candidates = memchr_iter(b'!', text).filter(|&at| is_candidate(text, at)).peekable();
    if candidates.peek().is_none() {
        return found;
    }
    for region in Regions::new(text) {
        if region.kind == RegionKind::Command {
            found.extend(placeholder(
                text,
                region.span.clone(),
                command_source(text, &region.span),
            ));
        }
        let runs_inline = matches!(region.kind, RegionKind::Prose | RegionKind::Code);
        let mut paragraphs = Paragraphs::new(text, &region, follows_space);
        while let Some(at) = candidates.next_if(|&at| at < region.span.end) {
            if runs_inline && at >= paragraphs.scanned() && follows_space(at) {
                paragraphs.scan_around(at, |span, inline| {
                    if inline == Inline::Command {
                        found.extend(placeholder(text, span.clone(), span.start + 2..span.end - 1));
                    }
                });
            }
        }
        if candidates.peek().is_none() {
            break;
        }
    }
    found
}

fn is_candidate(text: &[u8], bang: usize) -> bool {
    text.get(bang + 1) == Some(&b'`') || text[..bang].ends_with(b"```")
}

fn placeholder(text: &[u8], span: Span, source: Span) -> Option<Placeholder> {
    let rest = text[source.clone()].trim_ascii_start();
    let start = source.end - rest.len();
    (!rest.is_empty())
        .then(|| Placeholder { span, source: start..start + rest.trim_ascii_end().len() })
}
