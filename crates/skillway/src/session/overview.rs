//! What the user is shown about skills: notices, and the account of what happened.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use skillway_skill_registry::{Diagnostic, DiagnosticKind, Kind, Skill};

use super::{Session, counted};
use crate::ledger::Presence;
use crate::load::Route;
use crate::policy::Verdict;
use crate::{Store, visible_line};

/// How many problems a notice spells out.
const MAX_NOTICED: usize = 8;
/// How many names, or problems, one part of the overview lists.
const MAX_LISTED: usize = 100;

/// One of the harness's own skills, which a strict reader of frontmatter may have misread.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// Its file.
    pub file: PathBuf,
    /// Its whole description.
    pub description: String,
    /// Whether the model should be told of it.
    pub advertised: bool,
}

impl Session {
    /// What to put right in the harness's own list of skills before the model sees it.
    pub fn corrections(&self) -> Vec<Correction> {
        let correction = |skill: &Arc<Skill>, advertised| Correction {
            file: skill.file.clone(),
            description: skill.metadata.description.clone(),
            advertised,
        };
        let own =
            self.skills().iter().filter(|s| self.library.is_harness_own(s) && self.renders(s));
        // Strict YAML cuts a description at the first mark, and `when_to_use` follows the second.
        let misread = own.filter(|s| {
            s.metadata.disable_model_invocation
                || [" #", " - "].iter().any(|mark| s.metadata.description.contains(mark))
        });
        let withheld = self.library.withheld.skills().iter().filter(|skill| skill.origin.native);
        let misread =
            misread.map(|skill| correction(skill, !skill.metadata.disable_model_invocation));
        misread.chain(withheld.map(|skill| correction(skill, false))).collect()
    }

    /// What the user should hear without asking, and has not heard yet: things that did not load,
    /// and extensions to which Skillway leaves some of its work.
    pub fn take_notices(&mut self) -> Vec<String> {
        use DiagnosticKind::{Frontmatter, NotRun, Shadowed};
        let mut extensions: Vec<_> = self.harness.taken.iter().map(|(_, name)| name).collect();
        extensions.dedup();
        let overlaps = extensions.into_iter().map(|name| {
            let features = self.harness.taken.iter().filter(|(_, owner)| owner == name);
            let keys: Vec<_> = features.map(|(feature, _)| feature.key()).collect();
            format!(
                "{name} is installed too, so Skillway leaves it {}. Remove it to get Skillway's.",
                keys.join(", ")
            )
        });
        let found =
            self.library.problems().filter(|d| !matches!(d.kind, Frontmatter | NotRun | Shadowed));
        let problems = self
            .settings
            .diagnostics()
            .iter()
            .chain(found)
            .cloned()
            .chain(self.store_diagnostics());
        let mut notices: Vec<_> =
            overlaps.chain(problems.map(|d| visible_line(&format!("Skillway: {d}")))).collect();
        notices.retain(|notice| self.told.insert(notice.clone()));
        if let Some(more @ 1..) = notices.len().checked_sub(MAX_NOTICED) {
            notices.truncate(MAX_NOTICED);
            notices.push(format!("…and {more} more, which `skillway doctor` lists."));
        }
        notices
    }

    /// What is available, what is loaded, and what was withheld and why, safe for a terminal.
    pub fn overview(&self) -> String {
        let root = visible_line(&self.environment.project_root().to_string_lossy());
        let mut text =
            format!("Project {root} is {}: {}.", self.trust().as_str(), self.trust_reason());
        let mut part = |title: &str, separator: &str, items: Vec<String>| {
            let shown: Vec<_> =
                items.iter().take(MAX_LISTED).map(|item| visible_line(item)).collect();
            if !items.is_empty() {
                let _ = write!(text, "\n\n{title} ({}):\n  {}", items.len(), shown.join(separator));
            }
            if items.len() > shown.len() {
                let _ = write!(text, "{separator}…and {} more", items.len() - shown.len());
            }
        };
        for origin in ["native", "user", "project", "plugin"] {
            let skills = self.skills().iter().filter(|skill| skill.origin.label() == origin);
            part(
                &format!("Available {origin} skills"),
                ", ",
                skills.map(|s| s.name.clone()).collect(),
            );
        }
        let commands = self.commands().iter().filter_map(|command| self.free_name(command));
        part("Available commands", ", ", commands.map(|name| format!("/{name}")).collect());
        let loaded = self.in_use().filter(|skill| !self.lacks_body(skill));
        part("Loaded", ", ", loaded.map(|skill| skill.name.clone()).collect());
        let (withheld, problems): (Vec<_>, Vec<_>) =
            self.diagnostics().into_iter().partition(|d| d.kind == DiagnosticKind::Withheld);
        part("Withheld", "\n  ", withheld.iter().map(ToString::to_string).collect());
        part("Left out or shadowed", "\n  ", problems.iter().map(ToString::to_string).collect());
        text
    }

    /// Sentences on why the skill or command `name` is there, missing, shadowed, shortened or only
    /// partly run. They are safe for a terminal.
    pub fn explain(&self, name: &str) -> Vec<String> {
        let name = name.trim_start_matches('/').trim_start_matches("skill:");
        let found: Vec<_> = self.skill(name).into_iter().chain(self.command(name)).collect();
        let mut facts: Vec<_> = found.iter().flat_map(|skill| self.facts_about(skill)).collect();
        if let Some(skill) = self.library.dormant.skill(name).filter(|_| found.is_empty()) {
            facts.push(format!(
                "{} is switched off by a flag, a filter or an ignore file. Only a reference reaches it.",
                skill.file.display()
            ));
        }
        let withheld = [self.library.withheld.skill(name), self.library.withheld.command(name)];
        let related: Vec<_> = found.iter().copied().chain(withheld.into_iter().flatten()).collect();
        let concerns = |diagnostic: &Diagnostic| {
            let file = &diagnostic.file;
            let of_plugin = |skill: &Skill| {
                diagnostic.kind == DiagnosticKind::NotRun
                    && skill
                        .origin
                        .plugin
                        .as_ref()
                        .is_some_and(|plugin| file.starts_with(&plugin.root))
            };
            file.iter().any(|part| part == name)
                || file.file_stem().is_some_and(|stem| stem == name)
                || related.iter().any(|skill| {
                    *file == skill.file
                        || of_plugin(skill)
                        || diagnostic.cause.contains(&*skill.file.to_string_lossy())
                })
        };
        facts.extend(self.diagnostics().into_iter().filter(concerns).map(|d| d.to_string()));
        if facts.is_empty() {
            facts.push(format!(
                "No skill or command is called {name} in any folder that was searched."
            ));
        }
        facts.iter().map(|fact| visible_line(fact)).collect()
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
            .catalog(self.is_on(crate::Feature::Tools))
            .filter(|_| *kind == Kind::Skill)
            .unwrap_or_default();
        let conditions = [
            (
                self.ledger.presence(&skill.canonical_file) >= Presence::Passive,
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
        let saved = crate::question::saved_approvals(&Store::new(&self.environment));
        let approved = || {
            self.placeholder_approvals(skill).is_ok_and(|all| all.iter().all(|a| saved.contains(a)))
        };
        match self.policy().placeholders(skill, &skill.metadata, &Route::Typed(None)) {
            Verdict::Run => "They run without asking.".to_owned(),
            Verdict::Ask if approved() => "They are approved.".to_owned(),
            Verdict::Ask => {
                format!("They need approval: {}", crate::question::approval_command(&skill.name))
            }
            Verdict::Skip(reason) => format!("They do not run: {reason}."),
        }
    }

    pub(super) fn store_diagnostics(&self) -> impl Iterator<Item = Diagnostic> + use<> {
        let store = Store::new(&self.environment);
        [store.projects().err(), store.approvals().err()].into_iter().flatten().map(|error| {
            Diagnostic::new(DiagnosticKind::Manifest, error.file, error.cause)
                .with_remedy("mend or delete it. Until then it grants nothing and is not changed")
        })
    }
}
