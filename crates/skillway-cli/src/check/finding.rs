//! What `check` tells an author.

use std::path::PathBuf;

use serde::Serialize;
use skillway::skill_registry::{Diagnostic, DiagnosticKind};

/// Variants go from mild to grave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Severity {
    /// Advice, or something that only some harnesses support.
    Note,
    /// Probably a mistake.
    Warning,
    /// It breaks the specification, or it cannot work.
    Error,
}

/// A program that loads skills without Skillway.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Harness {
    ClaudeCode,
    Codex,
    Pi,
}

impl Harness {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::ClaudeCode => "Claude Code",
            Self::Codex => "Codex",
            Self::Pi => "plain pi",
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub(super) file: PathBuf,
    pub(super) line: usize,
    pub(super) severity: Severity,
    pub(super) rule: &'static str,
    pub(super) message: String,
    pub(super) fix: String,
    /// The harnesses in which this is known not to work.
    pub(super) breaks: &'static [Harness],
}

impl Finding {
    pub(super) fn fix(&mut self, fix: impl Into<String>) -> &mut Self {
        self.fix = fix.into();
        self
    }

    pub(super) fn breaks(&mut self, harnesses: &'static [Harness]) -> &mut Self {
        self.breaks = harnesses;
        self
    }
}

impl From<Diagnostic> for Finding {
    fn from(Diagnostic { kind, file, line, cause, remedy, .. }: Diagnostic) -> Self {
        let (severity, fix, breaks): (_, _, &[_]) = match kind {
            DiagnosticKind::NotRun => (
                Severity::Note,
                "let the skills work without it, as Skillway leaves it out too",
                &[Harness::Codex, Harness::Pi],
            ),
            DiagnosticKind::Missing => (Severity::Error, "add it, or correct the path", &[]),
            DiagnosticKind::Escapes => (Severity::Warning, "move it inside", &[]),
            DiagnosticKind::Limit => (Severity::Error, "make it smaller", &[]),
            DiagnosticKind::Manifest => (Severity::Error, "correct the manifest", &[]),
            _ => (Severity::Error, "replace it with a readable file", &[]),
        };
        let fix = remedy.unwrap_or_else(|| fix.to_owned());
        let (line, rule) = (line.unwrap_or(1), kind.as_str());
        Self { file, line, severity, rule, message: cause, fix, breaks }
    }
}
