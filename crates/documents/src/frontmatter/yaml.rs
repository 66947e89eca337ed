//! Strict YAML, measured before it is built.
//!
//! gray_matter 0.3 recurses once per level and copies a value for each alias, so a few hundred
//! bytes can overflow the stack or exhaust memory. Its parser's event stream does neither.

use std::collections::{BTreeMap, HashMap};

use gray_matter::Pod;
use gray_matter::engine::{Engine, YAML};
use yaml_rust2::parser::{Event, Parser};

use crate::limits::{MAX_ALIAS_EXPANSION_BYTES, MAX_FRONTMATTER_LEVELS};

/// What a value costs besides its text, so that empty values are not free to copy.
const VALUE_BYTES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Invalid,
    TooDeep,
    TooManyAliases,
}

/// The size of a value with its aliases expanded.
#[derive(Clone, Copy)]
struct Size {
    bytes: usize,
    levels: usize,
}

pub(crate) fn parse(text: &str) -> Result<Pod, Refusal> {
    measure(text)?;
    YAML::parse(text).map_err(|_| Refusal::Invalid)
}

/// Converts a value to JSON. Keys are sorted, because gray_matter does not keep their order.
pub(super) fn to_json(pod: Pod) -> serde_json::Value {
    match pod {
        Pod::Null => serde_json::Value::Null,
        Pod::String(text) => text.into(),
        Pod::Integer(number) => number.into(),
        Pod::Float(number) => number.into(),
        Pod::Boolean(value) => value.into(),
        Pod::Array(items) => items.into_iter().map(to_json).collect(),
        Pod::Hash(map) => {
            let sorted = BTreeMap::from_iter(map);
            sorted.into_iter().map(|(key, value)| (key, to_json(value))).collect()
        }
    }
}

/// Whether `text` has enough punctuation to nest too deep: each level takes at least one mark.
pub(super) fn may_be_too_deep(text: &str) -> bool {
    let marks = text.bytes().filter(|byte| matches!(byte, b'[' | b'{' | b'-' | b':' | b'?'));
    marks.count() >= MAX_FRONTMATTER_LEVELS
}

fn measure(text: &str) -> Result<(), Refusal> {
    let mut parser = Parser::new_from_str(text);
    let mut open: Vec<(usize, Size)> = Vec::new();
    let mut anchors: HashMap<usize, Size> = HashMap::new();
    let mut copied = 0;
    loop {
        let (anchor, size) = match parser.next_token().map_err(|error| refusal(error.info()))?.0 {
            Event::StreamEnd => return Ok(()),
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                if open.len() == MAX_FRONTMATTER_LEVELS {
                    return Err(Refusal::TooDeep);
                }
                open.push((anchor, Size { bytes: VALUE_BYTES, levels: 1 }));
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => open.pop().ok_or(Refusal::Invalid)?,
            // Whoever writes `- !dist/**` means that text, which YAML would drop as a tag.
            Event::Scalar(.., Some(tag)) if tag.handle == "!" => return Err(Refusal::Invalid),
            Event::Scalar(text, _, anchor, _) => {
                (anchor, Size { bytes: VALUE_BYTES + text.len(), levels: 0 })
            }
            Event::Alias(anchor) => {
                let size = *anchors.get(&anchor).ok_or(Refusal::Invalid)?;
                copied += size.bytes;
                (0, size)
            }
            _ => continue,
        };
        // The loader keeps a copy of every anchored value. Anchors are numbered from 1.
        if anchor != 0 {
            anchors.insert(anchor, size);
            copied += size.bytes;
        }
        if copied > MAX_ALIAS_EXPANSION_BYTES {
            return Err(Refusal::TooManyAliases);
        }
        if open.len() + size.levels > MAX_FRONTMATTER_LEVELS {
            return Err(Refusal::TooDeep);
        }
        if let Some((_, parent)) = open.last_mut() {
            parent.bytes += size.bytes;
            parent.levels = parent.levels.max(size.levels + 1);
        }
    }
}

/// Classifies a parser's error. The parser looks ahead through brackets, and fails at 255 levels
/// before [`measure`] has counted any of them.
fn refusal(message: &str) -> Refusal {
    if message.contains("recursion limit") { Refusal::TooDeep } else { Refusal::Invalid }
}
