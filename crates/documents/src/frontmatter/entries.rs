//! Cutting a frontmatter block into its top-level keys, without parsing their values.

use super::{Repair, RepairKind, Section, braces};
use crate::spelling::is_same_key;

/// The keys that a kind of document defines. Such a key is recognised even where it is wrongly
/// indented or lacks the space after its colon.
#[derive(Clone, Copy, Debug)]
pub(crate) struct KnownKeys<'a>(pub(crate) &'a [&'a str]);

impl KnownKeys<'_> {
    pub(super) fn contains(self, key: &str) -> bool {
        self.0.contains(&key)
            || self.0.iter().any(|known| is_compound(known) && is_same_key(known, key))
    }
}

/// Whether `key` has several words. Such a key cannot be mistaken for prose, so it is recognised
/// in any spelling.
fn is_compound(key: &str) -> bool {
    key.contains(['-', '_'])
}

/// One top-level key and the text of its value.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry<'a> {
    pub(crate) key: &'a str,
    pub(crate) line: usize,
    pub(crate) indent: usize,
    /// Everything from the colon to the next key.
    pub(crate) value: &'a str,
}

pub(super) struct KeyLine<'a> {
    pub(super) key: &'a str,
    /// The rest of the line after the colon.
    pub(super) rest: &'a str,
    /// Whether YAML takes that colon as the end of a key.
    spaced: bool,
}

/// The value that is being collected.
struct Open<'a> {
    entry: Entry<'a>,
    start: usize,
    /// Whether YAML allows keys nested under it.
    nests: bool,
    /// Where its closing quote is, if it is quoted.
    quoted_until: usize,
}

pub(crate) fn entries<'a>(
    block: Section<'a>,
    known: KnownKeys<'_>,
    repairs: &mut Vec<Repair>,
) -> Vec<Entry<'a>> {
    if let Some(entries) = braces::entries(block, known) {
        return entries;
    }
    let mut entries = Vec::with_capacity(4);
    let mut open: Option<Open<'a>> = None;
    let mut top_indent = None;
    let mut offset = 0;
    for (text, line) in block.text.split_inclusive('\n').zip(block.line + 1..) {
        let line_start = offset;
        offset += text.len();
        let content = text.trim_start();
        let indent = text.len() - content.len();
        let found = key_line(content, known).filter(|found| {
            open.as_ref().is_none_or(|open| open.ends_at(found.key, indent, line_start, known))
        });
        let Some(KeyLine { key, rest, spaced }) = found else {
            if open.is_none() && !content.is_empty() && !content.starts_with('#') {
                repairs.push(Repair::new(RepairKind::StrayLine, line, None));
            }
            continue;
        };
        if *top_indent.get_or_insert(indent) != indent
            || text[..indent].bytes().any(|byte| byte != b' ')
        {
            repairs.push(Repair::new(RepairKind::Indentation, line, Some(key)));
        }
        if !spaced {
            repairs.push(Repair::new(RepairKind::MissingSpace, line, Some(key)));
        }
        entries.extend(open.take().map(|open| open.close(&block.text[..line_start])));
        let start = offset - rest.len();
        open = Some(Open {
            entry: Entry { key, line, indent, value: "" },
            start,
            nests: nests(rest.trim()),
            quoted_until: start + closing_quote(&block.text[start..]).unwrap_or(0),
        });
    }
    entries.extend(open.map(|open| open.close(block.text)));
    entries
}

impl<'a> Open<'a> {
    /// Whether a line that looks like `key:` starts a new key or is part of this value.
    fn ends_at(&self, key: &str, indent: usize, offset: usize, known: KnownKeys<'_>) -> bool {
        let quoted = offset < self.quoted_until;
        if indent <= self.entry.indent {
            !quoted || known.contains(key)
        } else {
            !quoted && !self.nests && known.contains(key)
        }
    }

    fn close(self, text: &'a str) -> Entry<'a> {
        Entry { value: &text[self.start..], ..self.entry }
    }
}

fn nests(inline: &str) -> bool {
    match inline.as_bytes().first() {
        None | Some(b'|' | b'>' | b'#' | b'&' | b'!') => true,
        Some(b'[' | b'{') => {
            inline.matches(['[', '{']).count() > inline.matches([']', '}']).count()
        }
        Some(_) => false,
    }
}

/// The offset of the quote that closes the quoted string at the start of `value`, if it ends its line.
fn closing_quote(value: &str) -> Option<usize> {
    let bytes = value.as_bytes();
    let opening = value.len() - value.trim_start_matches([' ', '\t']).len();
    let quote = *bytes.get(opening).filter(|byte| matches!(byte, b'"' | b'\''))?;
    let escape = if quote == b'"' { b'\\' } else { quote };
    let mut at = opening + 1;
    loop {
        at += memchr::memchr2(quote, escape, bytes.get(at..)?)?;
        if bytes[at] == quote && (quote == b'"' || bytes.get(at + 1) != Some(&quote)) {
            let after = value[at + 1..].trim_start_matches([' ', '\t']);
            return after.starts_with(['\n', '#']).then_some(at);
        }
        at += 2;
    }
}

/// Reads `key: rest` from a line that has lost its indentation.
pub(super) fn key_line<'a>(content: &'a str, known: KnownKeys<'_>) -> Option<KeyLine<'a>> {
    let first = content.chars().next()?;
    if let Some(closing) = closing_mark(first) {
        let (key, after) = content[first.len_utf8()..].split_once(closing)?;
        let rest = after.trim_start_matches(' ').strip_prefix(':')?;
        return Some(KeyLine { key, rest, spaced: is_spaced(rest) });
    }
    if !(first.is_alphanumeric()
        || matches!(first, '_' | '$' | '.' | '/')
        || content.starts_with("<<:"))
    {
        return None;
    }
    // Chinese and Japanese keyboards type a full-width colon.
    content.match_indices([':', '：']).enumerate().find_map(|(index, (at, colon))| {
        let (key, rest) = (content[..at].trim_end(), &content[at + colon.len()..]);
        let spaced = colon == ":" && is_spaced(rest);
        (spaced || (index == 0 && known.contains(key))).then_some(KeyLine { key, rest, spaced })
    })
}

/// Returns the quote that closes `opening`. Word processors make quotes curly.
fn closing_mark(opening: char) -> Option<char> {
    match opening {
        '"' | '\'' => Some(opening),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

fn is_spaced(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with([' ', '\t', '\n'])
}
