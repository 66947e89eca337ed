//! One configuration file of Codex or OpenCode.

use std::path::{Path, PathBuf};

use serde_json::Value;
use skillway_documents::json_file::{self, Object};
use skillway_documents::limits::MAX_JSON_BYTES;
use skillway_documents::spelling::{is_same_key, switch_word};
use skillway_documents::{Diagnostic, DiagnosticKind, Scope};

use super::Found;
use crate::permission::may_use;
use crate::workspace::off::Restriction;

pub(super) struct ConfigFile {
    pub(super) file: PathBuf,
    pub(super) scope: Scope,
    /// Whether its switches count. Those of a project that is not trusted do not.
    pub(super) counts: bool,
    content: Content,
}

enum Content {
    Sound(Value),
    /// The text of a file that could not be parsed, in lower case.
    Damaged(String),
    Unreadable,
}

impl ConfigFile {
    /// Reads a file and reports what is wrong with it. Returns `None` if it is missing or blank.
    pub(super) fn read(
        file: PathBuf,
        scope: Scope,
        parse: fn(&str, &Path) -> Result<Object, Diagnostic>,
        found: &mut Found,
    ) -> Option<Self> {
        let content = match json_file::read_text(&file, MAX_JSON_BYTES).transpose()? {
            Ok(text) => {
                parse(&text, &file).map_err(|it| (it, Content::Damaged(text.to_lowercase())))
            }
            Err(it) if it.kind == DiagnosticKind::DanglingLink => {
                Err((it, Content::Sound(Value::Null)))
            }
            Err(problem) => Err((problem, Content::Unreadable)),
        };
        let content = content.map_or_else(
            |(problem, content)| {
                found.report(scope, problem);
                content
            },
            |object| Content::Sound(object.into()),
        );
        Some(Self { file, scope, counts: may_use(scope, found.trust), content })
    }

    /// Returns the file's value, which is `null` if it is damaged.
    pub(super) fn json(&self) -> &Value {
        match &self.content {
            Content::Sound(json) => json,
            Content::Damaged(_) | Content::Unreadable => &Value::Null,
        }
    }

    /// Fails closed: returns a restriction if the file cannot be read at all, or is damaged and
    /// `may_switch_off` accepts its text, which is in lower case.
    pub(super) fn doubt(&self, may_switch_off: impl FnOnce(&str) -> bool) -> Option<Restriction> {
        let is_doubtful = match &self.content {
            Content::Sound(_) => false,
            Content::Damaged(text) => may_switch_off(text),
            Content::Unreadable => true,
        };
        (self.counts && is_doubtful)
            .then(|| Restriction::off(&self.file, "what cannot be read", "mend that file"))
    }
}

/// Returns the member of an object that has this key in any case and punctuation, or else `null`.
pub(super) fn member<'a>(object: &'a Value, key: &str) -> &'a Value {
    let found = members(object).find(|(written, _)| is_same_key(written, key));
    found.map_or(&Value::Null, |(_, value)| value)
}

/// Returns the members of an object. Any other value has none.
pub(super) fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// Returns the items of a list. A lone value counts as a list of one.
pub(super) fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        lone => std::slice::from_ref(lone),
    }
}

/// Reads `true` or `false`, also when quoted. Any other value gives `None`.
pub(super) fn switch(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| switch_word(value.as_str()?))
}

/// Whether a table lacks `enabled`, or has it clearly on.
pub(super) fn is_enabled(table: &Value) -> bool {
    let enabled = if table.is_object() { member(table, "enabled") } else { table };
    enabled.is_null() || switch(enabled) == Some(true)
}
