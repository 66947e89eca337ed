//! Hooks, rules and variables as `doctor` lists them, and as the user is asked about them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use skillway_hooks::{Entry, Problem, script_faults};
use skillway_skill_registry::{Diagnostic, DiagnosticKind};

use super::Hooks;
use super::groups::Group;
use crate::automation::Piece;
use crate::parts::skills::variables::Variables;
use crate::{Owner, PartKind, PartReport, PartState, Workspace};

pub(super) fn reports(hooks: &Hooks, workspace: &Workspace) -> Vec<PartReport> {
    let consents = workspace.consents();
    let mut reports = Vec::new();
    let mut add = |mut report: PartReport, needs_consent: bool| {
        let may_be_used = workspace.policy().may_use(report.owner.scope);
        if report.state == PartState::Working && (needs_consent || !may_be_used) {
            consents.explain(&mut report);
        }
        reports.push(report);
    };
    for group in all_groups(hooks, workspace) {
        for entry in &group.entries {
            add(hook_report(&group, entry, workspace), true);
        }
        for problem in &group.problems {
            add(problem_report(&group.owner, PartKind::Hook, &group.file, problem), false);
        }
    }
    for guard in &hooks.guards {
        let (owner, kind, file) = (&guard.owner, PartKind::PermissionRule, &guard.file);
        for (list, rules) in [("deny", &guard.permissions.deny), ("ask", &guard.permissions.ask)] {
            for rule in rules {
                let report =
                    PartReport::new(owner.clone(), kind, format!("{list} {rule}"), file.clone());
                add(unless_off(report, guard.is_on(workspace), "permissionRules"), list == "ask");
            }
        }
        for fault in &guard.faults {
            let report = PartReport::new(owner.clone(), kind, "permissions".into(), file.clone());
            add(with_state(report, PartState::Broken, fault.clone(), "mend the file"), false);
        }
    }
    for set in &hooks.variables {
        let report = |name: &String| {
            PartReport::new(set.owner.clone(), PartKind::Variable, name.clone(), set.file.clone())
        };
        for (name, _) in &set.values {
            add(unless_off(report(name), set.is_on(workspace), "settingsEnv"), true);
        }
        for name in &set.skipped {
            let reason = "its name is not one that bash can export, or its value is not text";
            add(with_state(report(name), PartState::Broken, reason.into(), "mend the file"), false);
        }
    }
    reports
}

pub(super) fn pieces(hooks: &Hooks, workspace: &Workspace) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let piece = |owner: &Owner, kind, summary, definition| {
        let (commands, variables) = Default::default();
        Piece { owner: owner.clone(), kind, summary, definition, commands, variables }
    };
    let may_start =
        |group: &Cow<'_, Group>| !group.is_ignored() && group.switched_off_by(workspace).is_none();
    for group in all_groups(hooks, workspace).filter(may_start) {
        // A command may reach its script through a variable that a settings file sets.
        let of_settings = hooks.variables.iter().flat_map(|set| set.values.iter().cloned());
        let folders: BTreeMap<_, _> = folder_variables(&group, workspace).collect();
        let variables: Vec<_> = of_settings.chain(folders.clone()).collect();
        for entry in &group.entries {
            let written = group.json.pointer(&entry.hook.pointer).map(ToString::to_string);
            let definition = format!("{}\n{}", name(entry), written.unwrap_or_default());
            pieces.push(Piece {
                commands: entry.hook.shell_text_with(&folders).into_iter().collect(),
                variables: variables.clone(),
                ..piece(
                    &group.owner,
                    PartKind::Hook,
                    format!("{}: {}", name(entry), summary(entry)),
                    definition,
                )
            });
        }
    }
    for guard in hooks.guards.iter().filter(|guard| guard.is_on(workspace)) {
        for rule in &guard.permissions.ask {
            let summary = format!("asks before {rule}");
            pieces.push(piece(&guard.owner, PartKind::PermissionRule, summary, rule.to_string()));
        }
    }
    for set in hooks.variables.iter().filter(|set| set.is_on(workspace)) {
        for (name, value) in &set.values {
            let (summary, definition) = (format!("sets {name}"), format!("{name}={value}"));
            pieces.push(piece(&set.owner, PartKind::Variable, summary, definition));
        }
    }
    pieces
}

/// Lists what was skipped in the files that may be used. Each cause starts with the owner's name.
pub(super) fn diagnostics(hooks: &Hooks, workspace: &Workspace) -> Vec<Diagnostic> {
    let may_use = |owner: &Owner| workspace.policy().may_use(owner.scope);
    let mut diagnostics = Vec::new();
    for group in hooks.groups.iter().filter(|group| may_use(&group.owner)) {
        let is_off = group.switched_off_by(workspace).is_some();
        diagnostics.extend(group.problems.iter().filter(|_| !is_off).map(|problem| {
            let is_fault = !problem.is_unsupported();
            let kind = if is_fault { DiagnosticKind::Manifest } else { DiagnosticKind::NotRun };
            Diagnostic::new(kind, &group.file, skipped(group, problem))
        }));
    }
    for guard in hooks.guards.iter().filter(|it| may_use(&it.owner) && it.is_on(workspace)) {
        let faults = guard.faults.iter();
        diagnostics
            .extend(faults.map(|it| Diagnostic::new(DiagnosticKind::Manifest, &guard.file, it)));
    }
    diagnostics
}

pub(super) fn skipped(group: &Group, problem: &Problem) -> String {
    format!("a hook of {} was skipped. {problem}", group.owner.name)
}

/// Lists the hooks of plugins and settings, and then those in the frontmatter of skills and agents.
fn all_groups<'a>(
    hooks: &'a Hooks,
    workspace: &'a Workspace,
) -> impl Iterator<Item = Cow<'a, Group>> {
    let skills = workspace.skills().iter().chain(workspace.commands());
    let of_skills = skills.filter_map(|skill| Group::of_skill(skill, workspace));
    let of_agents =
        workspace.agent_part().all().filter_map(|agent| Group::of_agent(agent, workspace));
    hooks.groups.iter().map(Cow::Borrowed).chain(of_skills.chain(of_agents).map(Cow::Owned))
}

fn hook_report(group: &Group, entry: &Entry, workspace: &Workspace) -> PartReport {
    let mut report =
        PartReport::new(group.owner.clone(), PartKind::Hook, name(entry), group.file.clone());
    report.summary = summary(entry);
    if group.is_ignored() {
        let reason = "as in Claude Code, a plugin's agent cannot have hooks of its own".to_owned();
        return with_state(report, PartState::Unsupported, reason, "move it to hooks/hooks.json");
    }
    if let Some(setting) = group.switched_off_by(workspace) {
        return with_state(report, PartState::SwitchedOff, setting.into(), "remove that setting");
    }
    let (variables, cwd) =
        (folder_variables(group, workspace).collect(), workspace.environment.workspace());
    match script_faults(&entry.hook, &variables, cwd).first() {
        Some(fault) if workspace.policy().may_use(group.owner.scope) => {
            with_state(report, PartState::Broken, format!("it {fault}"), "mend the script")
        }
        _ => report,
    }
}

fn problem_report(owner: &Owner, kind: PartKind, file: &Path, problem: &Problem) -> PartReport {
    let event = problem.pointer.split('/').find(|step| !matches!(*step, "" | "hooks"));
    let mut report =
        PartReport::new(owner.clone(), kind, event.unwrap_or("hooks").into(), file.into());
    if problem.is_unsupported() {
        (report.state, report.reason) = (PartState::Unsupported, Some(problem.kind.to_string()));
        return report;
    }
    with_state(report, PartState::Broken, problem.to_string(), "mend the file")
}

fn unless_off(report: PartReport, is_on: bool, key: &str) -> PartReport {
    let reason = format!("`{key}` is false in skillway.json");
    if is_on {
        report
    } else {
        with_state(report, PartState::SwitchedOff, reason, "remove that setting")
    }
}

fn with_state(report: PartReport, state: PartState, reason: String, remedy: &str) -> PartReport {
    PartReport { state, reason: Some(reason), remedy: Some(remedy.to_owned()), ..report }
}

/// Names a hook by its event, matcher and `if`, as in `PreToolUse(Bash) if Bash(git push:*)`.
fn name(Entry { hook, .. }: &Entry) -> String {
    let matcher = Some(hook.matcher.as_str()).filter(|text| !matches!(*text, "" | "*"));
    let matcher = matcher.map(|text| format!("({text})")).unwrap_or_default();
    let condition = hook.condition.as_ref().map(|rule| format!(" if {rule}")).unwrap_or_default();
    format!("{}{matcher}{condition}", hook.event)
}

/// Says what a hook does. A command is shown whole, since the user's consent is to all of it.
fn summary(Entry { hook, .. }: &Entry) -> String {
    hook.shell_text().unwrap_or_else(|| format!("asks a model: {}", hook.label()))
}

fn folder_variables(
    group: &Group,
    workspace: &Workspace,
) -> impl Iterator<Item = (String, String)> + use<> {
    let shared = Variables::shared(&workspace.environment, &Default::default());
    shared.0.into_iter().chain(group.source.variables.clone())
}
