//! The result of scanning one script, placeholder, hook or server.

use std::path::Path;

use serde::Serialize;
use skillway::risk_scan::{Category, Cause, Scan, scan_path};
use skillway::skill_registry::Diagnostic;

use crate::console::{BAD, FAINT, PLAIN, STRONG, WARNING};
use crate::{Console, Context, inventory};

/// The rule for a hook or a server that is an address on another machine.
pub(super) const REMOTE_ADDRESS: &str = "remote-address";
const LOOPBACK_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Subject {
    Script,
    Placeholder,
    Hook,
    /// An MCP server.
    Server,
    /// A file or folder that could not be looked into.
    Path,
}

/// The result of scanning one thing.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Item {
    pub(super) file: String,
    pub(super) kind: Subject,
    /// Where a placeholder, hook or server starts.
    pub(super) line: Option<usize>,
    pub(super) status: &'static str,
    pub(super) findings: Vec<Finding>,
    pub(super) not_scanned: Option<NotScanned>,
}

#[derive(Serialize)]
pub(super) struct Finding {
    pub(super) category: &'static str,
    pub(super) rule: &'static str,
    pub(super) line: usize,
    pub(super) reason: String,
}

#[derive(Serialize)]
pub(super) struct NotScanned {
    pub(super) cause: &'static str,
    pub(super) line: Option<usize>,
    pub(super) reason: String,
}

impl Item {
    pub(crate) fn of_script(file: &Path, context: &Context) -> Self {
        match scan_path(file) {
            Ok(scan) => Self::new(context.shown(file), Subject::Script, &scan, |at| at),
            Err(error) => Self::unread(&inventory::unreadable(file, &error), context),
        }
    }

    /// Describes a hook or a server that sends its input to `url`.
    pub(super) fn of_address(file: String, kind: Subject, url: &str, line: usize) -> Self {
        // Only the host is shown, because the rest of an address can hold a key.
        let after_scheme = url.split_once("://").map_or(url, |(_, rest)| rest);
        let authority = after_scheme.split(['/', '?', '#', '\\']).next().unwrap_or_default();
        let host = authority.rsplit('@').next().unwrap_or_default();
        let is_local = LOOPBACK_HOSTS.iter().any(|local| {
            host.strip_prefix(local).is_some_and(|port| port.is_empty() || port.starts_with(':'))
        });
        let finding = (!is_local).then(|| Finding {
            category: Category::NetworkEgress.as_str(),
            rule: REMOTE_ADDRESS,
            line,
            reason: format!("sends its input to {host}"),
        });
        let status = if is_local { "clean" } else { "findings" };
        let findings = finding.into_iter().collect();
        Self { file, kind, line: Some(line), status, findings, not_scanned: None }
    }

    /// Describes a hook in PowerShell, which the scanner cannot read.
    pub(super) fn in_powershell(file: String, line: usize) -> Self {
        let (cause, reason) = (Cause::UnknownLanguage.as_str(), "it is PowerShell".to_owned());
        Self {
            file,
            kind: Subject::Hook,
            line: Some(line),
            status: "not-scanned",
            findings: Vec::new(),
            not_scanned: Some(NotScanned { cause, line: Some(line), reason }),
        }
    }

    pub(super) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Returns one line for each reason why it is not clean.
    pub(crate) fn risks(&self) -> Vec<String> {
        let found = self.findings.iter();
        let found = found.map(|f| format!("{}, line {}: {}", f.category, f.line, f.reason));
        found.chain(self.not_scanned.iter().map(|n| format!("not scanned: {}", n.reason))).collect()
    }

    /// Describes a finished scan. `place` turns a line of the scanned text into a line of the file.
    pub(super) fn new(
        file: String,
        kind: Subject,
        scan: &Scan,
        place: impl Fn(usize) -> usize,
    ) -> Self {
        let findings = scan.findings().iter().map(|finding| Finding {
            category: finding.category.as_str(),
            rule: finding.rule,
            line: place(finding.line),
            reason: finding.reason.clone(),
        });
        let not_scanned = scan.cause().map(|cause| {
            let cause = match cause {
                Cause::Unparsable { line } => Cause::Unparsable { line: place(line) },
                Cause::TooComplex { line } => Cause::TooComplex { line: place(line) },
                _ => cause,
            };
            NotScanned { cause: cause.as_str(), line: cause.line(), reason: cause.to_string() }
        });
        let status = match not_scanned {
            Some(_) => "not-scanned",
            None if scan.is_clean() => "clean",
            None => "findings",
        };
        Self { file, kind, line: None, status, findings: findings.collect(), not_scanned }
    }

    pub(super) fn unread(diagnostic: &Diagnostic, context: &Context) -> Self {
        let Diagnostic { kind, file, line, cause, .. } = diagnostic;
        let not_scanned = NotScanned { cause: kind.as_str(), line: *line, reason: cause.clone() };
        Self {
            file: context.shown(file),
            kind: Subject::Path,
            line: None,
            status: "not-scanned",
            findings: Vec::new(),
            not_scanned: Some(not_scanned),
        }
    }

    pub(super) fn print(&self, console: &mut Console) {
        for Finding { category, rule, line, reason } in &self.findings {
            console.styled(&[
                (STRONG, &format!("{}:{line}: ", self.file)),
                (BAD, category),
                (PLAIN, &format!(": {reason} ")),
                (FAINT, &format!("[{rule}]")),
            ]);
        }
        if let Some(NotScanned { line, reason, .. }) = &self.not_scanned {
            let line = line.or(self.line).map(|line| format!(":{line}")).unwrap_or_default();
            console.styled(&[
                (STRONG, &format!("{}{line}: ", self.file)),
                (WARNING, "not scanned"),
                (PLAIN, &format!(": {reason}")),
            ]);
        }
    }
}
