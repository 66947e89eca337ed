//! `/skill:name` commands and mentions in a prompt.

use std::borrow::Cow;

use napi_derive::napi;
use skillway::command_normalize;

/// One `/skill:name` in a prompt.
#[napi(object)]
pub struct SkillMention {
    /// The name, without `/skill:`.
    pub name: String,
    /// Where the mention starts, in UTF-16 units.
    pub start: u32,
    /// Where the mention ends, in UTF-16 units.
    pub end: u32,
}

/// Turns the whitespace after a leading `/skill:name` into one space. Null if nothing changes.
#[napi(catch_unwind)]
pub fn normalize_skill_command(prompt: String) -> Option<String> {
    match command_normalize::normalize(&prompt) {
        Cow::Borrowed(_) => None,
        Cow::Owned(normalized) => Some(normalized),
    }
}

/// Every `/skill:name` outside code spans, fences, URLs and paths, in order.
#[napi(catch_unwind)]
pub fn find_skill_mentions(prompt: String) -> Vec<SkillMention> {
    let (mut bytes, mut units) = (0, 0);
    let mut advance_to = |offset: usize| {
        units += prompt[bytes..offset].encode_utf16().count() as u32;
        bytes = offset;
        units
    };
    command_normalize::mentions(&prompt)
        .into_iter()
        .map(|mention| SkillMention {
            name: mention.name.to_owned(),
            start: advance_to(mention.range.start),
            end: advance_to(mention.range.end),
        })
        .collect()
}
