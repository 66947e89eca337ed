//! Codex's `agents/openai.yaml`, which can hide a skill from the model.

use std::path::Path;

use skillway_documents::frontmatter::Fields;
use skillway_documents::spelling::{is_meant_as, is_same_key, letters};

use crate::{Diagnostic, DiagnosticKind, Metadata, text_file};

const SWITCH: &str = "allow_implicit_invocation";

/// Applies the file in the skill's folder, if it is there. A policy that cannot be read hides the
/// skill from the model, and is returned as the error.
pub(crate) fn apply_policy(metadata: &mut Metadata, folder: &Path) -> Result<(), Diagnostic> {
    for name in ["agents/openai.yaml", "agents/openai.yml"] {
        let file = folder.join(name);
        let hides = match text_file::read_markdown(&file) {
            Err(problem) if problem.kind == DiagnosticKind::Missing => continue,
            text => text.and_then(|text| hides_skill(&text, &file)),
        };
        metadata.disable_model_invocation |= hides != Ok(false);
        return hides.map(drop);
    }
    Ok(())
}

/// Reads the one switch alone, so that a fault elsewhere in the file cannot advertise a hidden skill.
fn hides_skill(text: &str, file: &Path) -> Result<bool, Diagnostic> {
    let mut top = Fields::of_yaml(text, &[]);
    let mut values = Vec::new();
    let mut in_interface = false;
    let mut read = |fields: &mut Fields<'_>| {
        fields.for_each(|field| {
            if field.key().is_some_and(|key| is_meant_as(key, SWITCH)) {
                values.push(field.switch());
            }
        });
    };
    // People lose the indentation, so the switch also counts at the top level.
    read(&mut top);
    top.for_each(|field| match field.key().unwrap_or_default() {
        key if is_same_key(key, "policy") => read(&mut field.nested()),
        "interface" => in_interface |= field.nested().get(SWITCH).key().is_some(),
        _ => {}
    });
    let unclear = || {
        let cause = format!("`policy.{SWITCH}` is neither true nor false, so the skill is hidden");
        Err(Diagnostic::new(DiagnosticKind::Frontmatter, file, cause)
            .with_remedy(format!("write `{SWITCH}: false` or `true`, indented below `policy:`")))
    };
    match values.last() {
        Some(Some(allows)) => Ok(!allows),
        Some(None) => unclear(),
        None if !in_interface && text.lines().any(names_switch) => unclear(),
        None => Ok(false),
    }
}

/// Whether a line holds the switch's name outside a comment.
fn names_switch(line: &str) -> bool {
    let code = line.split('#').next().unwrap_or_default();
    String::from_iter(letters(code)).contains(&String::from_iter(letters(SWITCH)))
}
