//! Reading one key's value: plain text directly, anything else as YAML, and as written if that fails.

use std::collections::HashMap;

use gray_matter::Pod;

use super::written::{
    Hash, fold, has_colon, is_boolean, is_number, is_plain, items_as_written, simple_block,
    simply_quoted, unquote, without_comment,
};
use super::yaml::{self, Refusal};
use super::{Entry, Repair, RepairKind, Section};
use crate::spelling::switch_word;

/// Reads the values of one block and records the repairs that they need.
#[derive(Debug)]
pub(crate) struct Values<'a> {
    block: Section<'a>,
    /// The whole block as YAML, parsed only when an alias may refer to another key.
    whole: Option<Result<HashMap<String, Pod>, Refusal>>,
    pub(crate) repairs: Vec<Repair>,
}

enum Value {
    Absent,
    /// Unquoted text, which YAML might read as a number or a boolean.
    Plain(String),
    Text(String),
    Structured(Pod),
    /// Not YAML.
    Invalid,
}

impl<'a> Values<'a> {
    pub(crate) fn new(block: Section<'a>, repairs: Vec<Repair>) -> Self {
        Self { block, whole: None, repairs }
    }

    /// Text for people, in which ` #` is not a comment and brackets are not a list.
    pub(crate) fn prose(&mut self, entry: &Entry<'_>) -> Option<String> {
        self.text(entry, Hash::IsText)
    }

    /// A name or a setting, which a comment may follow.
    pub(crate) fn word(&mut self, entry: &Entry<'_>) -> Option<String> {
        self.text(entry, Hash::StartsComment)
    }

    fn text(&mut self, entry: &Entry<'_>, hash: Hash) -> Option<String> {
        let (text, is_text) = match self.read(entry, hash) {
            Value::Absent => return None,
            Value::Plain(text) => {
                let is_text = !is_boolean(&text) && !is_number(&text);
                (text, is_text)
            }
            Value::Text(text) => (text, true),
            Value::Structured(_) => (fold(entry.value, hash), false),
            Value::Invalid => (unquote(&fold(entry.value, hash)).to_owned(), true),
        };
        if !is_text && matches!(entry.key, "name" | "description") {
            self.repair(RepairKind::NotText, entry);
        }
        let trimmed = text.trim();
        match trimmed.len() {
            0 => None,
            length if length == text.len() => Some(text),
            _ => Some(trimmed.to_owned()),
        }
    }

    pub(crate) fn switch(&mut self, entry: &Entry<'_>) -> Option<bool> {
        self.switch_or(entry, None)
    }

    /// Reads a switch. A value that is neither on nor off gives `unclear`.
    pub(crate) fn switch_or(&mut self, entry: &Entry<'_>, unclear: Option<bool>) -> Option<bool> {
        let (text, strict) = match self.read(entry, Hash::StartsComment) {
            Value::Absent => return None,
            Value::Structured(Pod::Boolean(value)) => return Some(value),
            Value::Plain(text) => (text.clone(), is_boolean(&text)),
            Value::Text(text) => (text, false),
            Value::Structured(_) => (String::new(), false),
            Value::Invalid => (fold(entry.value, Hash::StartsComment), false),
        };
        let value = switch_word(&text);
        match (value, unclear) {
            (Some(_), _) if strict => {}
            (Some(_), _) => self.repair(RepairKind::LooseBoolean, entry),
            (None, Some(_)) => self.repair(RepairKind::UnclearRestriction, entry),
            (None, None) => self.repair(RepairKind::InvalidValue, entry),
        }
        value.or(unclear)
    }

    /// The items of a list in either YAML form. Text is one item.
    pub(crate) fn list(&mut self, entry: &Entry<'_>) -> Vec<String> {
        match self.read(entry, Hash::StartsComment) {
            Value::Absent => Vec::new(),
            // No-break spaces, as pasted from a web page, keep YAML from seeing the list.
            Value::Text(_) if entry.value.trim_start().starts_with("-\u{a0}") => {
                items_as_written(entry.value)
            }
            Value::Plain(text) | Value::Text(text) => vec![text],
            Value::Structured(Pod::Array(items))
                if items.iter().all(|item| scalar(item).is_some()) =>
            {
                items.iter().filter_map(scalar).collect()
            }
            // `[src/*.{ts,js}]` and `- Use when: x` are meant as text, whatever YAML makes of them.
            Value::Structured(Pod::Array(_)) | Value::Invalid => items_as_written(entry.value),
            Value::Structured(_) => {
                self.repair(RepairKind::InvalidValue, entry);
                Vec::new()
            }
        }
    }

    /// The value with the types that YAML gives it. One line that is not YAML is text.
    pub(crate) fn json(&mut self, entry: &Entry<'_>) -> Option<serde_json::Value> {
        match self.read(entry, Hash::StartsComment) {
            Value::Absent => None,
            Value::Plain(text) if is_boolean(&text) => switch_word(&text).map(Into::into),
            Value::Plain(text) if is_number(&text) => {
                Some(serde_json::from_str(&text).unwrap_or_else(|_| text.into()))
            }
            Value::Plain(text) | Value::Text(text) => Some(text.into()),
            Value::Structured(pod) => Some(yaml::to_json(pod)),
            Value::Invalid if entry.value.trim().contains('\n') => {
                self.repair(RepairKind::InvalidValue, entry);
                None
            }
            Value::Invalid => Some(unquote(&fold(entry.value, Hash::StartsComment)).into()),
        }
    }

    /// Whether the key has any value.
    pub(crate) fn is_set(&mut self, entry: &Entry<'_>) -> bool {
        match self.read(entry, Hash::StartsComment) {
            Value::Absent => false,
            Value::Structured(Pod::Hash(map)) => !map.is_empty(),
            Value::Structured(Pod::Array(items)) => !items.is_empty(),
            _ => true,
        }
    }

    /// Records what is wrong with a value that nothing uses.
    pub(crate) fn check(&mut self, entry: &Entry<'_>) {
        self.read(entry, Hash::StartsComment);
    }

    /// As [`Self::check`], but only if the value could be past a limit.
    pub(crate) fn check_limits(&mut self, entry: &Entry<'_>) {
        if self.may_use_alias(entry) || yaml::may_be_too_deep(entry.value) {
            self.check(entry);
        }
    }

    pub(crate) fn repair(&mut self, kind: RepairKind, entry: &Entry<'_>) {
        let repair = Repair::new(kind, entry.line, Some(entry.key));
        // A caller may read one value twice in a row.
        if self.repairs.last() != Some(&repair) {
            self.repairs.push(repair);
        }
    }

    fn read(&mut self, entry: &Entry<'_>, hash: Hash) -> Value {
        let written = entry.value.trim();
        if written.is_empty() {
            return Value::Absent;
        }
        if is_plain(entry.value, hash) {
            return self.plain(entry, hash);
        }
        if let Some(text) = simply_quoted(written) {
            return Value::Text(text.to_owned());
        }
        if let Some(text) = simple_block(entry.value, entry.indent) {
            return Value::Text(text);
        }
        let (kind, value) = match self.parse(entry) {
            Ok(Pod::Null) => return Value::Absent,
            Ok(Pod::String(text)) => return Value::Text(text),
            Ok(other) => return Value::Structured(other),
            Err(Refusal::Invalid) => (RepairKind::InvalidYaml, Value::Invalid),
            Err(Refusal::TooDeep) => (RepairKind::TooDeep, Value::Absent),
            Err(Refusal::TooManyAliases) => (RepairKind::TooManyAliases, Value::Absent),
        };
        // Every key that uses an alias shares the one refusal of the whole block.
        if kind != RepairKind::TooManyAliases
            || self.repairs.last().is_none_or(|last| last.kind != kind)
        {
            self.repair(kind, entry);
        }
        value
    }

    fn plain(&mut self, entry: &Entry<'_>, hash: Hash) -> Value {
        let text = fold(entry.value, hash);
        let mut lines = entry.value.lines();
        let first = lines.next().unwrap_or("");
        let mut cut = without_comment(first).len() < first.len();
        let mut colon = has_colon(without_comment(first));
        let mut invalid = false;
        let mut ended = cut;
        for line in lines.filter(|line| !line.trim().is_empty()) {
            let kept = without_comment(line);
            if !kept.trim().is_empty() {
                invalid |=
                    ended || line.bytes().take_while(|byte| *byte == b' ').count() <= entry.indent;
                colon |= has_colon(kept);
                cut |= kept.len() < line.len();
            }
            ended |= kept.len() < line.len();
        }
        if colon {
            self.repair(RepairKind::UnquotedColon, entry);
        } else if invalid {
            self.repair(RepairKind::InvalidYaml, entry);
        }
        if cut && hash == Hash::IsText {
            self.repair(RepairKind::UnquotedHash, entry);
        }
        match text.as_str() {
            "~" | "null" | "Null" | "NULL" => Value::Absent,
            _ => Value::Plain(text),
        }
    }

    fn parse(&mut self, entry: &Entry<'_>) -> Result<Pod, Refusal> {
        let space = if entry.value.starts_with('\n') { "" } else { " " };
        let value = entry.value.trim_start_matches([' ', '\t']);
        let indent = " ".repeat(entry.indent);
        let alone = yaml::parse(&format!("{indent}k:{space}{value}")).and_then(mapping);
        match alone {
            Ok(mut map) if map.len() == 1 => map.remove("k").ok_or(Refusal::Invalid),
            Ok(_) => Err(Refusal::Invalid),
            Err(Refusal::Invalid) if self.may_use_alias(entry) => {
                let whole = self
                    .whole
                    .get_or_insert_with(|| yaml::parse(self.block.text).and_then(mapping));
                let whole = whole.as_ref().map_err(|refusal| *refusal)?;
                whole.get(entry.key).cloned().ok_or(Refusal::Invalid)
            }
            Err(refusal) => Err(refusal),
        }
    }

    fn may_use_alias(&self, entry: &Entry<'_>) -> bool {
        entry
            .value
            .split('*')
            .skip(1)
            .any(|after| after.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
            && memchr::memchr(b'&', self.block.text.as_bytes()).is_some()
    }
}

fn mapping(pod: Pod) -> Result<HashMap<String, Pod>, Refusal> {
    match pod {
        Pod::Hash(map) => Ok(map),
        _ => Err(Refusal::Invalid),
    }
}

fn scalar(pod: &Pod) -> Option<String> {
    match pod {
        Pod::String(text) => Some(text.clone()),
        Pod::Integer(number) => Some(number.to_string()),
        Pod::Float(number) => Some(number.to_string()),
        Pod::Boolean(value) => Some(value.to_string()),
        Pod::Null => Some(String::new()),
        Pod::Array(_) | Pod::Hash(_) => None,
    }
}
