//! Records, manifests and settings, read loosely so that one bad key never loses the others.

use std::path::Path;

use serde_json::Value;
pub(super) use skillway_documents::json_file::{Object, read_object as read};

use crate::{Diagnostic, DiagnosticKind};

/// A string that is not blank.
pub(super) fn text<'a>(object: &'a Object, key: &str) -> Option<&'a str> {
    object.get(key)?.as_str().map(str::trim).filter(|text| !text.is_empty())
}

/// People quote switches.
pub(super) fn is_true(value: &Value) -> bool {
    value == true || value == "true"
}

/// The items of a list. A lone value counts as a list of one.
pub(super) fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        lone => std::slice::from_ref(lone),
    }
}

pub(super) fn fault(file: &Path, cause: impl Into<String>) -> Diagnostic {
    Diagnostic::new(DiagnosticKind::Manifest, file, cause)
}
