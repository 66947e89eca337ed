//! The account that the user is given of skills: what is there, what is loaded, and why.

use std::fmt::Write;
use std::sync::Arc;

use skillway_skill_registry::{Diagnostic, DiagnosticKind, Kind, Skill};

use super::Conversation;
use crate::conversation::record::Presence;
use crate::inventory::contents;
use crate::parts::skills::load::Route;
use crate::permission::{Action, Verdict};
use crate::terminal::counted;
use crate::{PartKind, PartReport, PartState, visible_line};

/// How many names one part of the overview lists.
const MAX_NAMES: usize = 20;
/// How many plugins or problems one part of the overview lists, each on a line of its own.
const MAX_LINES: usize = 5;

impl Conversation {
    /// A short account of the plugins, of what is available or loaded, and of what was withheld and
    /// why. It is safe for a terminal.
    pub fn overview(&self) -> String {
        let root = visible_line(&self.workspace.environment.project_root().to_string_lossy());
        let mut text = format!(
            "Project {root} is {}: {}.",
            self.workspace.trust().as_str(),
            self.workspace.trust_reason()
        );
        let mut part = |title: &str, separator: &str, items: Vec<String>| {
            let limit = if separator.contains('\n') { MAX_LINES } else { MAX_NAMES };
            let shown: Vec<_> = items.iter().take(limit).map(|item| visible_line(item)).collect();
            if !items.is_empty() {
                let _ = write!(text, "\n\n{title} ({}):\n  {}", items.len(), shown.join(separator));
            }
            if items.len() > shown.len() {
                let _ = write!(text, "{separator}…and {} more", items.len() - shown.len());
            }
        };
        let mut owners = self.workspace.owners();
        let whole = owners.iter().filter(|report| report.plugin.is_some() && report.is_whole());
        part("Plugins that work", ", ", whole.map(|report| report.owner.name.clone()).collect());
        // Skills and commands that are withheld or off are listed further down, with their files.
        for report in &mut owners {
            report.parts.retain(|part| !matches!(part.kind, PartKind::Skill | PartKind::Command));
        }
        owners.sort_by_key(|report| !report.needs_attention());
        let lacking =
            owners.iter().filter_map(|it| Some(format!("{}: {}", it.owner.name, it.shortfall()?)));
        part("Not all running", "\n  ", lacking.collect());
        for origin in ["native", "user", "project", "plugin"] {
            let skills =
                self.workspace.skills().iter().filter(|skill| skill.origin.label() == origin);
            part(
                &format!("Available {origin} skills"),
                ", ",
                skills.map(|s| s.name.clone()).collect(),
            );
        }
        let commands = self
            .workspace
            .commands()
            .iter()
            .filter_map(|command| self.workspace.free_name(command));
        part("Available commands", ", ", commands.map(|name| format!("/{name}")).collect());
        let loaded = self.in_use().filter(|skill| !self.lacks_body(skill));
        part("Loaded", ", ", loaded.map(|skill| skill.name.clone()).collect());
        let (withheld, problems): (Vec<_>, Vec<_>) = self
            .workspace
            .diagnostics()
            .into_iter()
            .partition(|d| d.kind == DiagnosticKind::Withheld);
        part("Withheld", "\n  ", withheld.iter().map(ToString::to_string).collect());
        part("Left out or shadowed", "\n  ", problems.iter().map(ToString::to_string).collect());
        text
    }

    /// Sentences on why the skill, command, agent or plugin `name` is there, missing, shadowed,
    /// shortened or only partly run. They are safe for a terminal.
    pub fn explain(&self, name: &str) -> Vec<String> {
        let name = name.trim_start_matches('/').trim_start_matches("skill:");
        let found: Vec<_> =
            self.workspace.skill(name).into_iter().chain(self.workspace.command(name)).collect();
        let mut facts: Vec<_> = found.iter().flat_map(|skill| self.facts_about(skill)).collect();
        if let Some(skill) = self.workspace.library.dormant.skill(name).filter(|_| found.is_empty())
        {
            facts.push(format!(
                "{} is switched off by a flag, a filter or an ignore file. Only a reference reaches it.",
                skill.file.display()
            ));
        }
        let withheld = [
            self.workspace.library.withheld.skill(name),
            self.workspace.library.withheld.command(name),
        ];
        facts.extend(self.workspace.switched_off(name));
        let related: Vec<_> = found.iter().copied().chain(withheld.into_iter().flatten()).collect();
        let concerns = |diagnostic: &Diagnostic| {
            let file = &diagnostic.file;
            // The sentence above has already said that it is switched off.
            let off =
                [self.workspace.library.off.skill(name), self.workspace.library.off.command(name)];
            if off.into_iter().flatten().any(|skill| skill.file == *file) {
                return false;
            }
            let of_plugin = |skill: &Skill| {
                diagnostic.kind == DiagnosticKind::NotRun
                    && skill
                        .origin
                        .plugin
                        .as_ref()
                        .is_some_and(|plugin| file.starts_with(&plugin.root))
            };
            let lost_name_to = |winner: &Skill| {
                let loser = (diagnostic.kind == DiagnosticKind::Shadowed)
                    .then(|| self.workspace.skill_at(file));
                loser.flatten().is_some_and(|loser| {
                    loser.metadata.name.as_ref().unwrap_or(&loser.folder_name) == &winner.name
                })
            };
            file.iter().any(|part| part == name)
                || file.file_stem().is_some_and(|stem| stem == name)
                || related
                    .iter()
                    .any(|skill| *file == skill.file || of_plugin(skill) || lost_name_to(skill))
        };
        facts.extend(
            self.workspace.diagnostics().into_iter().filter(concerns).map(|d| d.to_string()),
        );
        facts.extend(self.facts_about_parts(name, &found));
        if facts.is_empty() {
            facts.push(format!(
                "No skill or command is called {name} in any folder that was searched."
            ));
        }
        facts.iter().map(|fact| visible_line(fact)).collect()
    }

    /// Describes the plugin or agent `name`, and what does not run in the plugins of `skills`.
    fn facts_about_parts(&self, name: &str, skills: &[&Arc<Skill>]) -> Vec<String> {
        let describe = |part: &PartReport| {
            let why = part.explanation().map(|why| format!(": {why}")).unwrap_or_default();
            let (owner, state) = (&part.owner.name, part.state.words());
            format!("The {} of {owner} is {state}{why}.", part.phrase())
        };
        let mut facts = Vec::new();
        for report in self.workspace.owners() {
            let is_named = report.answers_to(name);
            if is_named {
                let (origin, contents) = (report.origin(), contents(&report.parts));
                facts.push(format!("{name} ({origin}) has {contents}."));
            }
            if let Some(unused) = report.unused.as_ref().filter(|_| is_named) {
                facts.push(format!("It is not in use: {unused}."));
                continue;
            }
            let holds_skill = report.plugin.is_some()
                && skills.iter().any(|it| it.origin.plugin == report.plugin);
            let concerned = report.parts.iter().filter(|part| {
                let is_text = matches!(part.kind, PartKind::Skill | PartKind::Command);
                let has_name = part.answers_to(name);
                let is_missing = part.state != PartState::Working;
                match (is_text, &report.unused) {
                    (_, Some(_)) => has_name && skills.is_empty(),
                    (true, None) => is_named && is_missing,
                    (false, None) => has_name || (is_missing && (is_named || holds_skill)),
                }
            });
            facts.extend(concerned.map(describe));
        }
        facts.dedup();
        facts
    }

    fn facts_about(&self, skill: &Arc<Skill>) -> Vec<String> {
        let Skill { name, file, kind, origin, metadata, .. } = &**skill;
        let mut facts = vec![format!(
            "{name} is a {} {} at {}.",
            origin.label(),
            kind.as_str(),
            file.display()
        )];
        let catalog = self
            .workspace
            .catalog(self.workspace.is_on(crate::Feature::Tools))
            .filter(|_| *kind == Kind::Skill)
            .unwrap_or_default();
        let conditions = [
            (
                self.record.presence(&skill.canonical_file) >= Presence::Passive,
                "It is in the model's context.",
            ),
            (
                metadata.disable_model_invocation,
                "It is not advertised, because it opts out of model invocation.",
            ),
            (!metadata.user_invocable, "Its command is hidden by `user-invocable: false`."),
            (
                catalog.shortened.contains(name),
                "Its description is shortened to fit the catalog's budget.",
            ),
            (catalog.names_only.contains(name), "Only its name fits in the catalog's budget."),
            (
                catalog.omitted.contains(name),
                "It does not fit in the catalog's budget. Search still finds it.",
            ),
        ];
        facts.extend(
            conditions.iter().filter(|(holds, _)| *holds).map(|(_, fact)| (*fact).to_owned()),
        );
        match skill.read().map(|document| crate::template(&document).commands().len()) {
            Ok(0) => {}
            Ok(count) => facts.push(format!(
                "It has {}. {}",
                counted(count, "placeholder"),
                self.placeholder_fate(skill)
            )),
            Err(problem) => facts.push(problem.to_string()),
        }
        facts
    }

    fn placeholder_fate(&self, skill: &Arc<Skill>) -> String {
        let policy = self.workspace.policy();
        let approved = || {
            self.placeholder_approvals(skill)
                .is_ok_and(|all| all.iter().all(|a| policy.is_saved(a)))
        };
        let (metadata, route) = (&skill.metadata, &Route::Typed(None));
        match policy.decide(&Action::Placeholders { skill, metadata, route }) {
            Verdict::Run => "They run without asking.".to_owned(),
            Verdict::Ask if approved() => "They are approved.".to_owned(),
            Verdict::Ask => {
                format!(
                    "They need approval: {}",
                    crate::permission::question::approval_command(&skill.name)
                )
            }
            Verdict::Skip(reason) => format!("They do not run: {reason}."),
        }
    }
}
