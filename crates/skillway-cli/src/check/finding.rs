//! What `check` tells an author.

use std::path::{Path, PathBuf};

use serde::Serialize;
use skillway::skill_registry::{Diagnostic, DiagnosticKind};

/// Variants go from mild to grave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Severity {
    /// Advice, or something that only some harnesses support.
    Note,
    /// Probably a mistake, or a broken rule of the specification, in a file that loads all the same.
    Warning,
    /// The file, or a part of it, cannot work.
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
    /// Whether it is shown without `--notes` even if it is a note.
    pub(super) is_prominent: bool,
}

impl Finding {
    pub(super) fn new(
        file: &Path,
        line: usize,
        severity: Severity,
        rule: &'static str,
        message: String,
        fix: &str,
    ) -> Self {
        let (file, fix) = (file.to_owned(), fix.to_owned());
        Self { file, line, severity, rule, message, fix, breaks: &[], is_prominent: false }
    }

    /// Whether this is a note that is shown only with `--notes`.
    pub(super) fn is_on_request(&self) -> bool {
        self.severity == Severity::Note && !self.is_prominent
    }

    /// Marks a note about one of Claude Code's own features, used in a way that fails there.
    pub(super) fn fails_in_claude_code(&mut self) -> &mut Self {
        self.is_prominent = true;
        self.breaks(&[Harness::ClaudeCode])
    }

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
            DiagnosticKind::NotRun => {
                (Severity::Note, "let the skills work without it", &[Harness::Codex, Harness::Pi])
            }
            DiagnosticKind::Missing => (Severity::Error, "add it, or correct the path", &[]),
            DiagnosticKind::Escapes => (Severity::Warning, "move it inside", &[]),
            DiagnosticKind::DanglingLink => (Severity::Warning, "remove the link", &[]),
            DiagnosticKind::Limit => (Severity::Error, "make it smaller", &[]),
            DiagnosticKind::Manifest => (Severity::Error, "correct the manifest", &[]),
            _ => (Severity::Error, "replace it with a readable file", &[]),
        };
        let fix = remedy.unwrap_or_else(|| fix.to_owned());
        let (line, rule) = (line.unwrap_or(1), kind.as_str());
        Self { file, line, severity, rule, message: cause, fix, breaks, is_prominent: false }
    }
}
