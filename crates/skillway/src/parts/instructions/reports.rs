//! Says of each instruction file and output style whether it reaches the model.

use std::path::Path;

use skillway_documents::Scope;

use super::is_on;
use super::reader::{NOT_INCLUDED, OVER_BUDGET_REMEDY};
use super::standing::{Absence, Entry, Standing};
use super::style::Styles;
use crate::workspace::environment::canonical;
use crate::workspace::foreign::global_instructions;
use crate::{Feature, Owner, PartKind, PartReport, PartState, Workspace};

const NOT_TRUSTED: &str = "the project is not trusted";

pub(super) fn of_files(standing: &Standing, workspace: &Workspace) -> Vec<PartReport> {
    let environment = workspace.environment();
    let report = |file: &Path, scope: Scope, summary: String| {
        let base =
            if scope == Scope::User { environment.home() } else { environment.project_root() };
        let name = file.strip_prefix(base).unwrap_or(file).to_string_lossy().into_owned();
        let owner = Owner::of_scope(scope, environment);
        PartReport { summary, ..PartReport::new(owner, PartKind::Instructions, name, file.into()) }
    };
    let scope_of =
        |file: &Path| if environment.in_project(file) { Scope::Project } else { Scope::User };
    let mut reports = Vec::new();
    let sent = standing.entries.iter().flat_map(|entry| match entry {
        Entry::Own(own) => std::slice::from_ref(own),
        Entry::Harness { imports, .. } => imports,
    });
    for sent in sent {
        let mut report = report(&sent.file, scope_of(&sent.file), "is in every request".to_owned());
        let problems = standing.diagnostics.iter().filter(|it| it.file == sent.file);
        let causes: Vec<_> = problems.map(|problem| problem.cause.as_str()).collect();
        report.reason = (!causes.is_empty()).then(|| causes.join("; "));
        reports.push(if sent.text == NOT_INCLUDED {
            let reason = "it does not fit in the budget";
            stopped(report, PartState::SwitchedOff, reason, Some(OVER_BUDGET_REMEDY))
        } else {
            report
        });
    }
    let rules = standing.folders.iter().flat_map(|(_, folder)| &folder.rules.all);
    reports.extend(rules.filter(|rule| !rule.paths.is_empty()).map(|rule| {
        report(&rule.file, scope_of(&rule.file), format!("applies to {}", rule.paths.join(", ")))
    }));
    for (file, scope, absence) in &standing.absent {
        let (report, trust) = (report(file, *scope, String::new()), Some(workspace.trust_remedy()));
        reports.push(match absence {
            Absence::Untrusted => stopped(report, PartState::WaitingForTrust, NOT_TRUSTED, trust),
            Absence::ImportsUntrusted => {
                let reason = format!("its imports are not followed, because {NOT_TRUSTED}");
                stopped(report, PartState::WaitingForTrust, &reason, trust)
            }
            Absence::Replaced(by) => {
                let reason = format!("{} is sent in its place", by.display());
                stopped(report, PartState::SwitchedOff, &reason, Some("import it from that file"))
            }
            Absence::Excluded => {
                stopped(report, PartState::SwitchedOff, "`claudeMdExcludes` lists it", None)
            }
        });
    }
    let unsent =
        global_instructions(environment).filter(|it| !standing.seen.contains(&canonical(it)));
    reports.extend(unsent.map(|file| {
        let reason = "the global instructions of Codex and OpenCode are not sent";
        let own = environment.config_dir().join("AGENTS.md");
        let remedy = format!("import it with a line `@PATH` in {}", own.display());
        let report = report(&file, environment.scope_of(&file), String::new());
        stopped(report, PartState::Unsupported, reason, Some(&remedy))
    }));
    if is_on(workspace) {
        return reports;
    }
    let remedy = (!workspace.harness.no_instructions)
        .then_some("set `instructions` to true in skillway.json");
    let off =
        |report| stopped(report, PartState::SwitchedOff, "instructions are switched off", remedy);
    reports.into_iter().map(off).collect()
}

pub(super) fn of_styles(styles: &Styles, workspace: &Workspace) -> Vec<PartReport> {
    let mut reports = Vec::new();
    for style in &styles.all {
        let owner = Owner::of_part(style.plugin.as_deref(), style.scope, workspace.environment());
        let mut report =
            PartReport::new(owner, PartKind::OutputStyle, style.name.clone(), style.file.clone());
        reports.push(if !workspace.is_on(Feature::OutputStyles) {
            let remedy = "set `outputStyles` to true in skillway.json";
            stopped(report, PartState::SwitchedOff, "output styles are switched off", Some(remedy))
        } else if !workspace.policy().may_use(style.scope) {
            stopped(report, PartState::WaitingForTrust, NOT_TRUSTED, Some(workspace.trust_remedy()))
        } else {
            report.summary = match styles.in_use().is_some_and(|it| it.file == style.file) {
                true => "is in use".to_owned(),
                false => {
                    "is not in use; `outputStyle` in Claude Code's settings selects one".to_owned()
                }
            };
            report
        });
    }
    reports
}

fn stopped(report: PartReport, state: PartState, reason: &str, remedy: Option<&str>) -> PartReport {
    PartReport {
        state,
        reason: Some(reason.to_owned()),
        remedy: remedy.map(str::to_owned),
        ..report
    }
}
