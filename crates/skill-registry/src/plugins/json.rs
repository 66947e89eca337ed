//! Records, manifests and settings, read loosely so that one bad key never loses the others.

use std::path::Path;

use serde_json::{Map, Value};

use crate::limits::MAX_JSON_BYTES;
use crate::{Diagnostic, DiagnosticKind, text_file};

pub(super) type Object = Map<String, Value>;

/// The object in `file`, or `None` when the file is missing or blank.
pub(super) fn read(file: &Path) -> Result<Option<Object>, Diagnostic> {
    let text = match text_file::read(file, MAX_JSON_BYTES) {
        Err(diagnostic) if diagnostic.kind == DiagnosticKind::Missing => return Ok(None),
        Err(_) if file.parent().is_some_and(Path::is_file) => return Ok(None),
        text => text?,
    };
    if text.trim().is_empty() {
        return Ok(None);
    }
    serde_json::from_str(&text).map(Some).map_err(|error| {
        fault(file, format!("is ignored, because it is not a JSON object: {error}"))
            .at_line(error.line())
    })
}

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
