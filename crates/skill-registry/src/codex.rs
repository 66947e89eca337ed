//! Codex's `agents/openai.yaml`, which can hide a skill from the model.

use std::path::Path;

use skillway_documents::frontmatter::Fields;

use crate::limits::MAX_FILE_BYTES;
use crate::{Diagnostic, DiagnosticKind, Metadata, text_file};

/// Applies the file in the skill's folder, if it is there.
pub(crate) fn apply_policy(metadata: &mut Metadata, folder: &Path) -> Result<(), Diagnostic> {
    match text_file::read(&folder.join("agents/openai.yaml"), MAX_FILE_BYTES) {
        Ok(text) => metadata.disable_model_invocation |= allows_implicit_use(&text) == Some(false),
        Err(diagnostic) if diagnostic.kind == DiagnosticKind::Missing => {}
        Err(diagnostic) => return Err(diagnostic),
    }
    Ok(())
}

/// Reads the one key alone, so that a fault elsewhere in the file cannot advertise a hidden skill.
fn allows_implicit_use(text: &str) -> Option<bool> {
    Fields::of_yaml(text, &[]).get("policy").nested().get("allow_implicit_invocation").switch()
}
