//! What the user is shown of a plugin before being asked about its automation.

use std::path::Path;

use skillway::inventory::OwnerReport;
use skillway::{PartReport, PartState};

use crate::console::{FAINT, PLAIN, WARNING, counted, fitted};
use crate::{Console, Context, scan};

/// How many of the scan's findings are printed. `--json` and `skillway scan` have them all.
const MAX_SHOWN_FINDINGS: usize = 8;

pub(super) struct Review {
    /// One line for each finding of the risk scan, and for each file that it could not scan.
    pub(super) findings: Vec<String>,
}

impl Review {
    pub(super) fn of(root: &Path, context: &Context) -> Self {
        Self { findings: scan::summary(root, context) }
    }

    pub(super) fn print(&self, report: &OwnerReport, console: &mut Console) {
        let width = console.columns().saturating_sub(2);
        for parts in report.parts.chunk_by(|a, b| a.kind == b.kind) {
            let mut names: Vec<_> = parts.iter().map(|part| part.name.as_str()).collect();
            names.dedup();
            let line =
                format!("{}: {}", counted(parts.len(), parts[0].kind.noun()), names.join(", "));
            console.line(format!("  {}", fitted(&line, width)));
        }
        if let Some(unused) = &report.unused {
            console.wrapped(2, WARNING, &format!("It is not in use: {unused}"));
        }
        // The question about automation follows, so the parts that wait for it are left out here.
        let is_settled = |part: &&PartReport| {
            report.unused.is_none()
                && !matches!(part.state, PartState::Working | PartState::WaitingForConsent)
        };
        for part in report.parts.iter().filter(is_settled).take(MAX_SHOWN_FINDINGS) {
            let why = part.explanation().unwrap_or_default();
            let line = format!("The {} is {}: {why}", part.phrase(), part.state.words());
            console.wrapped(2, PLAIN, &line);
        }
        self.print_findings(report, console);
    }

    fn print_findings(&self, report: &OwnerReport, console: &mut Console) {
        if self.findings.is_empty() {
            return console.wrapped(2, FAINT, "The risk scan found nothing.");
        }
        let count = counted(self.findings.len(), "finding");
        console.wrapped(2, WARNING, &format!("The risk scan has {count}:"));
        for finding in self.findings.iter().take(MAX_SHOWN_FINDINGS) {
            console.wrapped(4, PLAIN, finding);
        }
        if let (more @ 1.., Some(plugin)) =
            (self.findings.len().saturating_sub(MAX_SHOWN_FINDINGS), &report.plugin)
        {
            let rest = format!("…and {more} more: skillway scan {}", plugin.root.display());
            console.wrapped(4, FAINT, &rest);
        }
    }
}
