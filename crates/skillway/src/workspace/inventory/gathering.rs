//! Describing skills, commands, faults and unused plugins as parts.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use skillway_plugin_manifest::{self as manifest, MANAGED_DIR, Plugin};
use skillway_skill_registry::plugins::roots;
use skillway_skill_registry::{Diagnostic, DiagnosticKind, Kind, Registry, Scope, Skill};

use super::owners::installer_name;
use super::{PartKind, PartReport, PartState};
use crate::parts::mcp;
use crate::parts::skills::catalog::one_line;
use crate::workspace::plugins::SetAside;
use crate::{Environment, Owner, Workspace};

impl Workspace {
    /// The parts of both set-ups, and of the plugins that are enabled.
    pub(super) fn parts_in_use(&self) -> Vec<PartReport> {
        let mut parts = self.skill_reports();
        parts.extend(self.reports_beyond_skills());
        parts
    }

    /// The agents, hooks, servers and instructions, and what is unsupported or broken.
    pub(super) fn reports_beyond_skills(&self) -> Vec<PartReport> {
        let mut reports = self.part_reports();
        let files_of = |is_wanted: fn(&PartReport) -> bool| -> HashSet<_> {
            reports.iter().filter(|report| is_wanted(report)).map(|report| &report.file).collect()
        };
        let (reported, broken) = (files_of(|_| true), files_of(|it| it.state == PartState::Broken));
        // A part's own report already says that it is broken, or what of it is left out.
        let is_explained = |problem: &Diagnostic| match problem.kind {
            DiagnosticKind::NotRun => reported.contains(&problem.file),
            _ => broken.contains(&problem.file),
        };
        let mut problems: Vec<_> = self.library.problems().cloned().collect();
        problems.extend(self.part_diagnostics().filter(|problem| !is_explained(problem)));
        let plugins: HashMap<&Path, _> = self.plugins().iter().map(|it| (&*it.root, it)).collect();
        let faults = problems.iter().filter_map(|problem| {
            match problem.file.ancestors().find_map(|it| plugins.get(it)) {
                Some(plugin) => fault_report(problem, Owner::of_plugin(plugin), &plugin.root),
                None if reported.contains(&problem.file) => None,
                None => self.set_up_fault(problem),
            }
        });
        reports.extend(faults.collect::<Vec<_>>());
        reports.extend(managed_reports(MANAGED_DIR.as_ref(), &self.environment));
        reports
    }

    /// Describes a file of the user's or of the project that did not load, or not whole.
    fn set_up_fault(&self, problem: &Diagnostic) -> Option<PartReport> {
        let environment = &self.environment;
        let (scope, base) = match environment.in_project(&problem.file) {
            true => (Scope::Project, environment.project_root()),
            false => (Scope::User, environment.home()),
        };
        // Outside a plugin, what is merely not run is optional or has a report of its own.
        fault_report(problem, Owner::of_scope(scope, environment), base)
            .filter(|report| report.state == PartState::Broken)
    }

    /// The parts of a plugin that are not used, each marked as switched off.
    pub(super) fn parts_set_aside(&self, plugin: &Arc<Plugin>, why: &SetAside) -> Vec<PartReport> {
        let (owner, parts) = (Owner::of_plugin(plugin), &plugin.parts);
        let in_file = |kind, file: &Path| {
            let name = file.file_stem().filter(|_| kind != PartKind::Hook).or(file.file_name());
            let name = name.unwrap_or_default().to_string_lossy().into_owned();
            PartReport::new(owner.clone(), kind, name, file.to_owned())
        };
        let hooks = parts.hooks.iter().map(|it| in_file(PartKind::Hook, &it.file));
        let servers = parts.mcp_servers.iter().flat_map(|it| mcp::declarations(&it.file, &it.json));
        let servers = servers
            .flatten()
            .map(|it| PartReport::new(owner.clone(), PartKind::McpServer, it.name, it.file));
        let mut reports: Vec<_> = hooks.chain(servers).collect();
        if !matches!(why, SetAside::LeftToExtension) {
            let skills = roots(plugin).into_iter().flat_map(|root| root.scan().skills);
            reports.extend(skills.map(|skill| skill_report(owner.clone(), &skill)));
            reports.extend(parts.agents.iter().map(|it| in_file(PartKind::Agent, &it.file)));
            let styles = parts.output_styles.iter();
            reports.extend(styles.map(|it| in_file(PartKind::OutputStyle, &it.file)));
        }
        let (reason, remedy) = why.explain(plugin);
        let off = |report: PartReport| {
            report.with_state(PartState::SwitchedOff, reason.clone(), Some(remedy.clone()))
        };
        reports.into_iter().map(off).collect()
    }

    fn skill_reports(&self) -> Vec<PartReport> {
        let [user, project] =
            [Scope::User, Scope::Project].map(|scope| Owner::of_scope(scope, &self.environment));
        let report = |skill: &Arc<Skill>| match (&skill.origin.plugin, skill.origin.scope) {
            (Some(plugin), _) => skill_report(Owner::of_plugin(plugin), skill),
            (None, Scope::User) => skill_report(user.clone(), skill),
            (None, _) => skill_report(project.clone(), skill),
        };
        let library = &self.library;
        let mut reports: Vec<_> = self.listed_in(&library.registry).map(report).collect();
        reports.extend(self.listed_in(&library.withheld).map(|skill| {
            let (reason, remedy) = ("the project is not trusted", self.trust_remedy());
            report(skill).with_state(PartState::WaitingForTrust, reason.into(), Some(remedy.into()))
        }));
        reports.extend(self.listed_in(&library.off).filter_map(|skill| {
            let switch = library.restriction_of(skill)?;
            let reason = format!("switched off by {}", switch.cause);
            Some(report(skill).with_state(
                PartState::SwitchedOff,
                reason,
                Some(switch.remedy.clone()),
            ))
        }));
        reports.extend(self.listed_in(&library.dormant).map(|skill| {
            let reason = "a flag, a filter or an ignore file leaves it out".to_owned();
            report(skill).with_state(PartState::SwitchedOff, reason, None)
        }));
        reports
    }

    /// A registry's skills and commands. A plugin's copy of another skill is among them, although
    /// the registry has merged the two.
    fn listed_in<'a>(&'a self, registry: &'a Registry) -> impl Iterator<Item = &'a Arc<Skill>> {
        let listed = || registry.skills().iter().chain(registry.commands());
        let files: HashSet<_> = listed().map(|skill| &skill.file).collect();
        let copies = self.sources.foreign.iter().filter(move |skill| {
            skill.origin.plugin.is_some()
                && !files.contains(&skill.file)
                && registry.by_canonical_path(&skill.canonical_file).is_some()
        });
        listed().chain(copies)
    }
}

impl SetAside {
    /// Why `plugin` is set aside, and what the user can do about it.
    pub(super) fn explain(&self, plugin: &Plugin) -> (String, String) {
        let (name, installer) = (&plugin.name, installer_name(plugin.installer));
        match self {
            Self::Disabled => {
                ("you switched the plugin off".to_owned(), format!("run `skillway enable {name}`"))
            }
            Self::DisabledByInstaller => {
                let program = installer.unwrap_or("Claude Code");
                (format!("the plugin is not enabled in {program}"), "enable it there".to_owned())
            }
            Self::Duplicate(used) => {
                let used = installer_name(used.installer).map_or_else(
                    || format!("the copy in {}", used.root.display()),
                    |program| format!("the copy that {program} installed"),
                );
                let reason = format!("the plugin is installed twice, and {used} is used");
                (reason, "to use this copy, remove that one".to_owned())
            }
            Self::LeftToExtension => (
                "the plugin's own extension is loaded, and does this work".to_owned(),
                "to use this instead, remove that extension".to_owned(),
            ),
        }
    }
}

fn skill_report(owner: Owner, skill: &Skill) -> PartReport {
    let kind = if skill.kind == Kind::Skill { PartKind::Skill } else { PartKind::Command };
    let report = PartReport::new(owner, kind, skill.name.clone(), skill.file.clone());
    PartReport { summary: one_line(&skill.metadata.description), ..report }
}

/// Describes the servers and instructions that an administrator has put in Claude Code's managed
/// `folder`. Skillway reads only the settings there.
fn managed_reports(folder: &Path, environment: &Environment) -> Vec<PartReport> {
    let unread = [
        ("CLAUDE.md", PartKind::Instructions, "import it from your own CLAUDE.md"),
        ("managed-mcp.json", PartKind::McpServer, "declare its servers in ~/.claude.json"),
    ];
    let report = |(name, kind, remedy): (&str, PartKind, &str)| {
        let file = Some(folder.join(name)).filter(|file| file.exists())?;
        let owner = Owner::of_scope(Scope::User, environment);
        let reason = "of Claude Code's managed files, only the settings are read".to_owned();
        let report = PartReport::new(owner, kind, file.to_string_lossy().into_owned(), file);
        Some(report.with_state(PartState::Unsupported, reason, Some(remedy.to_owned())))
    };
    unread.into_iter().filter_map(report).collect()
}

/// Describes a problem as a part that is named by its path within the folder `base`. Returns `None`
/// if the file loads all the same.
fn fault_report(problem: &Diagnostic, owner: Owner, base: &Path) -> Option<PartReport> {
    use DiagnosticKind::{Frontmatter, NotRun, Shadowed, Withheld};
    let state = match problem.kind {
        Frontmatter | Shadowed | Withheld => return None,
        NotRun => PartState::Unsupported,
        _ => PartState::Broken,
    };
    let kind = match problem.part {
        Some(manifest::PartKind::Hooks) => PartKind::Hook,
        Some(manifest::PartKind::Agents) => PartKind::Agent,
        Some(manifest::PartKind::McpServers) => PartKind::McpServer,
        Some(manifest::PartKind::LspServers) => PartKind::LanguageServer,
        Some(manifest::PartKind::OutputStyles) => PartKind::OutputStyle,
        _ => PartKind::Other,
    };
    let within = problem.file.strip_prefix(base).unwrap_or(&problem.file).to_string_lossy();
    let name = if within.is_empty() { owner.name.clone() } else { within.into_owned() };
    let remedy = problem.remedy.clone().or_else(|| {
        (state == PartState::Unsupported).then(|| "use Claude Code for this part".to_owned())
    });
    let report = PartReport::new(owner, kind, name, problem.file.clone());
    let reason = match problem.part {
        Some(part @ (manifest::PartKind::LspServers | manifest::PartKind::Monitors))
            if state == PartState::Unsupported =>
        {
            format!("Skillway does not run {}", part.noun())
        }
        _ => problem.cause.clone(),
    };
    Some(report.with_state(state, reason, remedy))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_managed_file_that_is_not_read_is_reported() {
        let folder = tempfile::tempdir().unwrap();
        let environment = Environment::new(folder.path(), [("HOME", folder.path())]);
        let reported = || {
            let reports = managed_reports(folder.path(), &environment);
            reports.iter().map(|report| (report.kind, report.state)).collect::<Vec<_>>()
        };
        assert_eq!(reported(), []);
        std::fs::write(folder.path().join("managed-mcp.json"), "{}").unwrap();
        assert_eq!(reported(), [(PartKind::McpServer, PartState::Unsupported)]);
    }
}
