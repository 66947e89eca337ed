//! Reads values from records, manifests and settings, and tolerates the wrong type.

use std::path::Path;

use serde_json::Value;

use crate::{Diagnostic, DiagnosticKind, Object};

/// Returns the trimmed string at `key`, unless it is blank.
pub(crate) fn text<'a>(object: &'a Object, key: &str) -> Option<&'a str> {
    object.get(key)?.as_str().map(str::trim).filter(|text| !text.is_empty())
}

/// Whether a switch is on. People also write `"true"`.
pub(crate) fn is_true(value: &Value) -> bool {
    value == true || value == "true"
}

/// Returns the items of a list. A lone value counts as a list of one.
pub(crate) fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        lone => std::slice::from_ref(lone),
    }
}

pub(crate) fn fault(file: &Path, cause: impl Into<String>) -> Diagnostic {
    Diagnostic::new(DiagnosticKind::Manifest, file, cause)
}

/// Returns the value at `key`, unless it is `null`.
pub(crate) fn value<'a>(object: &'a Object, key: &str) -> Option<&'a Value> {
    object.get(key).filter(|value| !value.is_null())
}

/// Whether a switch is clearly off. People also write `"false"`.
pub(crate) fn is_false(value: &Value) -> bool {
    value == false || value == "false"
}
