//! Cutting a block that is written in braces, as JSON is, into its top-level keys.

use super::entries::{KeyLine, KnownKeys, key_line};
use super::{Entry, Section};

/// Gives `None` unless the block is a pair of braces around nothing but keys.
pub(super) fn entries<'a>(block: Section<'a>, known: KnownKeys<'_>) -> Option<Vec<Entry<'a>>> {
    let (before, inner) = block.text.split_at(block.text.len() - block.text.trim_start().len());
    let (inner, after) = inner.strip_prefix('{')?.rsplit_once('}')?;
    if !(after.trim().is_empty() || after.trim_start().starts_with('#')) {
        return None;
    }
    let line_ends = |text: &str| text.matches('\n').count();
    let mut line = block.line + 1 + line_ends(before);
    let mut entries = Vec::new();
    for member in members(inner) {
        let content = member.trim_start();
        line += line_ends(&member[..member.len() - content.len()]);
        if content.is_empty() {
            continue;
        }
        let KeyLine { key, rest, .. } = key_line(content, known)?;
        entries.push(Entry { key, line, indent: 0, value: rest });
        line += line_ends(content);
    }
    Some(entries)
}

/// Splits at the commas that are outside quotes and brackets.
fn members(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut quote, mut escaped, mut previous) = (0_usize, None, false, ',');
    text.split(move |character: char| {
        match (quote, character) {
            _ if escaped => escaped = false,
            (Some('"'), '\\') => escaped = true,
            (Some(open), _) => quote = quote.filter(|_| character != open),
            // A quote opens only where a value starts, or as the second half of `''`.
            (None, '"' | '\'') if ":,[{'".contains(previous) => quote = Some(character),
            (None, '[' | '{') => depth += 1,
            (None, ']' | '}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        if !character.is_whitespace() {
            previous = character;
        }
        quote.is_none() && depth == 0 && character == ','
    })
}
