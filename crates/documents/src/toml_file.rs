//! TOML files, read into the same values as JSON.

use std::path::Path;

use crate::json_file::Object;
use crate::{Diagnostic, DiagnosticKind};

/// Parses the text of a TOML file. `file` names it in an error, which quotes none of its values.
pub fn parse_table(text: &str, file: &Path) -> Result<Object, Diagnostic> {
    toml::from_str(text).map_err(|error| {
        let cause = format!("is not valid TOML: {}", error.message());
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        Diagnostic::new(DiagnosticKind::Manifest, file, cause)
            .at_line(1 + before.matches('\n').count())
    })
}
