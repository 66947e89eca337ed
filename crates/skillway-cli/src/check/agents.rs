//! Reports agents that do not load, or whose frontmatter has no effect.

use std::path::Path;

use skillway::parts::agents::Definition;
use skillway::skill_registry::{Diagnostic, DiagnosticKind};

use super::finding::Finding;
use super::finding::Severity::{Error, Note, Warning};

pub(super) fn check(file: &Path) -> Vec<Finding> {
    match Definition::read(file) {
        Ok(definition) => definition.diagnostics.into_iter().map(of_key).collect(),
        Err(fault) => vec![Finding { severity: Error, rule: "invalid-agent", ..fault.into() }],
    }
}

fn of_key(Diagnostic { kind, file, line, cause, remedy, .. }: Diagnostic) -> Finding {
    let (severity, rule, fix) = match kind {
        DiagnosticKind::NotRun => (Note, "unsupported-key", "let the agent work without it"),
        _ => (Warning, "agent-frontmatter", "correct the key"),
    };
    Finding::new(&file, line.unwrap_or(1), severity, rule, cause, remedy.as_deref().unwrap_or(fix))
}
