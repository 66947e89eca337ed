//! The parts of each plugin, of the user's set-up and of the project, as `doctor` shows them.

use clap::builder::styling::Style;
use serde_json::{Value, json};
use skillway::inventory::{OwnerReport, contents};
use skillway::plugin_manifest::Installer;
use skillway::{PartReport, PartState};

use crate::console::{BAD, FAINT, GOOD, PLAIN, STRONG, WARNING, counted, fitted};
use crate::{Console, Context};

/// How many plugins and set-ups the summary gives a row of their own.
const MAX_ROWS: usize = 10;
/// How many ways out the summary suggests.
const MAX_REMEDIES: usize = 3;
const MAX_NAME_COLUMNS: usize = 24;

/// Prints the totals, and a row for as many plugins as fit. Those that need attention come first.
pub(super) fn print_summary(reports: &[OwnerReport], console: &mut Console) {
    let Totals { plugins, whole, unused, .. } = Totals::of(reports);
    let parts = || reports.iter().flat_map(|report| &report.parts);
    let working: Vec<_> = parts().filter(|part| part.state == PartState::Working).collect();
    if working.is_empty() {
        console.line("Nothing is in use yet.");
    } else {
        console.wrapped(0, PLAIN, &format!("Working: {}", contents(working)));
    }
    if plugins + unused > 0 {
        let off =
            if unused > 0 { format!(", and {unused} more not in use") } else { String::new() };
        let line = format!("Every part works in {whole} of {}{off}", counted(plugins, "plugin"));
        console.wrapped(0, PLAIN, &line);
    }

    let mut sorted: Vec<_> = reports.iter().collect();
    sorted.sort_by_key(|it| {
        (it.plugin.is_some(), !it.needs_attention(), it.unused.is_some(), it.is_whole())
    });
    let (shown, rest) = sorted.split_at(sorted.len().min(MAX_ROWS));
    let widths = shown.iter().map(|report| report.owner.name.chars().count());
    let width = widths.max().unwrap_or_default().min(MAX_NAME_COLUMNS);
    for report in shown {
        let name = format!("  {:width$}  ", fitted(&report.owner.name, width));
        let text = report.shortfall().unwrap_or_else(|| contents(&report.parts));
        let text = fitted(&text, console.columns().saturating_sub(width + 4));
        console.styled(&[(STRONG, &name), (style_of(report), &text)]);
    }
    if !rest.is_empty() {
        let waiting = rest.iter().filter(|report| report.needs_attention()).count();
        let waiting = if waiting > 0 {
            format!(", of which {waiting} need attention")
        } else {
            String::new()
        };
        console.wrapped(2, FAINT, &format!("…and {}{waiting}", counted(rest.len(), "more plugin")));
    }
    for remedy in remedies(reports).iter().take(MAX_REMEDIES) {
        console.wrapped(0, PLAIN, remedy);
    }
}

/// One suggestion for each state in which parts are waiting for the user.
fn remedies(reports: &[OwnerReport]) -> Vec<String> {
    let states =
        [PartState::WaitingForTrust, PartState::WaitingForConsent, PartState::WaitingForSetup];
    let remedy = |state: PartState| {
        let mut waiting = reports.iter().flat_map(|it| &it.parts).filter(|it| it.state == state);
        let first = waiting.next()?;
        let has_several_owners = waiting.any(|part| part.owner != first.owner);
        Some(match state {
            PartState::WaitingForConsent if has_several_owners => {
                "For consent, run `skillway approve --automation NAME`, or with --all".to_owned()
            }
            _ => format!("For {}: {}", first.owner.name, first.explanation()?),
        })
    };
    states.into_iter().filter_map(remedy).collect()
}

/// Prints every part of one plugin or set-up, with its state and the way out.
pub(super) fn print_parts(report: &OwnerReport, context: &Context, console: &mut Console) {
    console.styled(&[(STRONG, &report.owner.name)]);
    console.wrapped(2, FAINT, &report.origin());
    if let Some(plugin) = &report.plugin {
        console.wrapped(2, FAINT, &context.shown(&plugin.root));
    }
    if let Some(unused) = &report.unused {
        console.wrapped(2, PLAIN, &format!("Not in use: {unused}"));
        return console.wrapped(2, PLAIN, &format!("It has {}", contents(&report.parts)));
    }
    // A reason that a run of parts shares is printed once, after the last of them.
    for run in report.parts.chunk_by(|a, b| (a.kind, a.explanation()) == (b.kind, b.explanation()))
    {
        run.iter().for_each(|part| print_part(part, console));
        if let Some(explanation) = run[0].explanation() {
            console.wrapped(4, PLAIN, &explanation);
        }
    }
}

fn print_part(part: &PartReport, console: &mut Console) {
    let (label, state) = (format!("  {} {}  ", part.kind.noun(), part.name), part.state.words());
    let room = console.columns().saturating_sub(label.chars().count() + state.len() + 2);
    let summary = match fitted(&part.summary, room) {
        summary if room < 10 || summary.is_empty() => String::new(),
        summary => format!("  {summary}"),
    };
    let style = match part.state {
        PartState::Working => GOOD,
        PartState::Broken => BAD,
        state if state.needs_attention() => WARNING,
        _ => PLAIN,
    };
    console.styled(&[(PLAIN, &label), (style, state), (FAINT, &summary)]);
}

pub(crate) fn style_of(report: &OwnerReport) -> Style {
    match report.unused {
        _ if report.needs_attention() => WARNING,
        Some(_) => FAINT,
        None => PLAIN,
    }
}

/// How many plugins are in each condition.
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Totals {
    /// Those that are in use.
    plugins: usize,
    /// Those in use whose every part works.
    whole: usize,
    /// Those in use that lack nothing but an answer or an option from the user. It includes `whole`.
    whole_once_answered: usize,
    /// Those that are switched off, or are a second copy.
    unused: usize,
}

impl Totals {
    pub(super) fn of(reports: &[OwnerReport]) -> Self {
        let (used, unused): (Vec<_>, Vec<_>) =
            reports.iter().filter(|it| it.plugin.is_some()).partition(|it| it.unused.is_none());
        let only_waits = |part: &PartReport| {
            !matches!(
                part.state,
                PartState::SwitchedOff | PartState::Unsupported | PartState::Broken
            )
        };
        Self {
            plugins: used.len(),
            whole: used.iter().filter(|report| report.is_whole()).count(),
            whole_once_answered: used.iter().filter(|it| it.parts.iter().all(only_waits)).count(),
            unused: unused.len(),
        }
    }
}

pub(crate) fn to_json(report: &OwnerReport) -> Value {
    let mut entry = json!({
        "name": report.owner.name,
        "scope": report.owner.scope,
        "enabled": report.unused.is_none(),
        "reason": report.unused,
        "whole": report.is_whole(),
        "lacks": report.lacks(),
    });
    if let Some(plugin) = &report.plugin {
        entry["id"] = json!(plugin.id());
        entry["version"] = json!(plugin.version);
        entry["source"] = json!(plugin.source);
        entry["root"] = json!(plugin.root.to_string_lossy());
        entry["installer"] = json!(match plugin.installer {
            Installer::Skillway => "skillway",
            Installer::ClaudeCode => "claude-code",
            Installer::Codex => "codex",
            _ => "folder",
        });
    }
    entry["parts"] = json!(report.parts);
    entry
}
