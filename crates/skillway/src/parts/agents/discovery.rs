//! Finding the agents of the project, the user and plugins, and looking one up by name.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillway_documents::{Diagnostic, DiagnosticKind, MarkdownFile, MarkdownFiles, Scope};
use skillway_plugin_manifest::Plugin;

use super::{Agent, Definition, Refusal, built_in};
use crate::parts::Part;
use crate::workspace::foreign::ForeignAgent;
use crate::workspace::sources::claude_dirs;
use crate::{Feature, Owner, PartKind, PartReport, PartState, Workspace, visible_line};

/// How many names the error about an unknown agent lists.
const MAX_LISTED_AGENTS: usize = 300;

/// Why an agent cannot be used.
struct Obstacle {
    state: PartState,
    reason: String,
    remedy: Option<String>,
}

/// Every agent that was found, in order of precedence.
#[derive(Default)]
pub(crate) struct Agents {
    found: Vec<(Arc<Agent>, Option<Obstacle>)>,
    diagnostics: Vec<Diagnostic>,
}

/// Collects agents. Of two with one name, the first that can be used wins.
struct Search<'a> {
    workspace: &'a Workspace,
    agents: Agents,
    files: HashSet<PathBuf>,
    /// The file of each agent that can be used, by the key of its name.
    winners: HashMap<String, PathBuf>,
}

impl Part for Agents {
    fn read(workspace: &Workspace) -> Self {
        let mut search = Search {
            workspace,
            agents: Self::default(),
            files: HashSet::new(),
            winners: HashMap::new(),
        };
        let mut folders: Vec<_> = claude_dirs(workspace.environment()).collect();
        folders.sort_by_key(|(_, scope)| *scope == Scope::User);
        for (folder, scope) in folders {
            search.add_folder(&folder.join("agents"), scope);
        }
        for plugin in workspace.plugins() {
            for file in &plugin.parts.agents {
                search.add_file(file, plugin.scope, Some(plugin));
            }
        }
        search.add_opencode_agents();
        for definition in built_in::definitions() {
            let name = definition.name.clone();
            search.add(Agent { name, file: None, scope: Scope::User, plugin: None, definition });
        }
        search.agents
    }

    fn reports(&self, workspace: &Workspace) -> Vec<PartReport> {
        let reports = self.found.iter().filter_map(|(agent, obstacle)| {
            let owner =
                Owner::of_part(agent.plugin.as_deref(), agent.scope, workspace.environment());
            let (name, file) = (agent.name.clone(), agent.file.clone()?);
            let mut report = PartReport::new(owner, PartKind::Agent, name, file);
            report.summary = super::catalog::summary(&agent.definition.description);
            let ignored: Vec<_> = agent.definition.diagnostics.iter().map(|d| &*d.cause).collect();
            report.reason = (!ignored.is_empty()).then(|| ignored.join("; "));
            if let Some(Obstacle { state, reason, remedy }) = obstacle {
                (report.state, report.reason) = (*state, Some(reason.clone()));
                report.remedy.clone_from(remedy);
            }
            Some(report)
        });
        reports.collect()
    }

    fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

impl Search<'_> {
    fn add_folder(&mut self, folder: &Path, scope: Scope) {
        let found = MarkdownFiles::find(folder, None);
        self.report(scope, found.diagnostics);
        for file in &found.files {
            self.add_file(file, scope, None);
        }
    }

    fn add_file(&mut self, found: &MarkdownFile, scope: Scope, plugin: Option<&Arc<Plugin>>) {
        let is_readme = found.file.file_stem().is_some_and(|s| s.eq_ignore_ascii_case("readme"));
        // A link in a project that is not trusted must not hide the user's file that it leads to.
        let counts_once = plugin.is_none() && self.workspace.policy().may_use(scope);
        if is_readme || (counts_once && !self.files.insert(found.canonical_file.clone())) {
            return;
        }
        let (definition, fault) = match Definition::read(&found.file) {
            Ok(definition) => (definition, None),
            Err(fault) => {
                let name = found.file.file_stem().unwrap_or_default().to_string_lossy().into();
                (Definition { name, ..Definition::default() }, Some(fault))
            }
        };
        let prefix = plugin.iter().flat_map(|it| [&it.name].into_iter().chain(&found.subfolders));
        let name = prefix.chain([&definition.name]).cloned().collect::<Vec<_>>().join(":");
        let (file, plugin) = (Some(found.file.clone()), plugin.cloned());
        let agent = Agent { name: visible_line(&name), file, scope, plugin, definition };
        let Some(fault) = fault else { return self.add(agent) };
        let (reason, remedy) = (format!("its file {}", fault.cause), fault.remedy.clone());
        let obstacle = Obstacle { state: PartState::Broken, reason, remedy };
        self.agents.found.push((Arc::new(agent), Some(obstacle)));
        self.report(scope, vec![fault]);
    }

    /// Adds OpenCode's agents. One whose name is taken becomes `opencode:NAME`.
    fn add_opencode_agents(&mut self) {
        let workspace = self.workspace;
        let (agents, problems) = workspace.sources.other_harnesses.agents(workspace.environment());
        // The problems of a project that is not trusted are already left out.
        self.report(Scope::User, problems);
        for ForeignAgent { definition, file, scope, off } in agents {
            let is_taken = self.winners.contains_key(&key(&definition.name));
            let prefix = if is_taken { "opencode:" } else { "" };
            let name = visible_line(&format!("{prefix}{}", definition.name));
            let agent = Agent { name, file: Some(file), scope, plugin: None, definition };
            let Some(off) = off else {
                self.add(agent);
                continue;
            };
            let reason = format!("it is switched off by {} in {}", off.cause, off.file.display());
            let obstacle =
                Obstacle { state: PartState::SwitchedOff, reason, remedy: Some(off.remedy) };
            self.agents.found.push((Arc::new(agent), Some(obstacle)));
        }
    }

    fn add(&mut self, agent: Agent) {
        let obstacle = self.ban(&agent).or_else(|| self.shadow(&agent));
        if obstacle.is_none() {
            self.winners.insert(key(&agent.name), agent.file.clone().unwrap_or_default());
            self.report(agent.scope, agent.definition.diagnostics.clone());
        }
        self.agents.found.push((Arc::new(agent), obstacle));
    }

    /// Returns the setting, or the lack of trust, that keeps `agent` from being used.
    fn ban(&self, agent: &Agent) -> Option<Obstacle> {
        let workspace = self.workspace;
        let (state, reason, remedy) = if !workspace.is_on(Feature::Agents) {
            let remedy = "set \"agents\" to true there".to_owned();
            (PartState::SwitchedOff, "agents are switched off in skillway.json", remedy)
        } else if !workspace.policy().may_use(agent.scope) {
            let remedy = workspace.trust_remedy().to_owned();
            (PartState::WaitingForTrust, "the project is not trusted", remedy)
        } else if workspace.switches().disables_agent(&agent.name) {
            let remedy = format!("run `skillway enable {}`", agent.name);
            (PartState::SwitchedOff, "it is switched off by `skillway disable`", remedy)
        } else {
            return None;
        };
        Some(Obstacle { state, reason: reason.to_owned(), remedy: Some(remedy) })
    }

    /// Reports an earlier agent of the same name, if there is one.
    fn shadow(&mut self, agent: &Agent) -> Option<Obstacle> {
        let reason =
            format!("{} has the same name", self.winners.get(&key(&agent.name))?.display());
        let remedy = "rename one of them";
        let problem = agent.file.iter().map(|file| {
            Diagnostic::new(
                DiagnosticKind::Shadowed,
                file,
                format!("is not used, because {reason}"),
            )
            .with_remedy(remedy)
        });
        self.report(agent.scope, problem.collect());
        Some(Obstacle { state: PartState::SwitchedOff, reason, remedy: Some(remedy.to_owned()) })
    }

    /// Records problems, unless agents are switched off or the files belong to an untrusted project.
    fn report(&mut self, scope: Scope, problems: Vec<Diagnostic>) {
        if self.workspace.is_on(Feature::Agents) && self.workspace.policy().may_use(scope) {
            self.agents.diagnostics.extend(problems);
        }
    }
}

impl Agents {
    /// Every agent that was found, whether it can be used or not.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Arc<Agent>> {
        self.found.iter().map(|(agent, _)| agent)
    }

    /// Whether some agent answers to `name`, even one that cannot be used.
    pub(super) fn knows(&self, name: &str) -> bool {
        !answering(self.all(), name).is_empty()
    }
}

impl Workspace {
    /// Every agent that can be used, in order of precedence. The built-in ones come last.
    pub fn agents(&self) -> impl Iterator<Item = &Arc<Agent>> {
        let found = self.agent_part().found.iter();
        found.filter(|(_, obstacle)| obstacle.is_none()).map(|(agent, _)| agent)
    }

    /// Returns the agent that answers to `name`. Case makes no difference, nor does a space or `_`
    /// for `-`. A plugin's agent also answers to the end of its name, if no other agent does.
    ///
    /// # Errors
    ///
    /// No agent that can be used answers to the name, or several do.
    pub fn agent(&self, name: &str) -> Result<&Arc<Agent>, Refusal> {
        let shown = visible_line(name);
        match answering(self.agents(), name).as_slice() {
            [agent] => return Ok(agent),
            [] => {}
            several => {
                let names = list(several.iter().copied());
                return Err(Refusal(format!("Several agents are called '{shown}': {names}.")));
            }
        }
        let part = self.agent_part();
        let unusable = answering(part.all(), name).first().copied();
        let found = part.found.iter().find(|(it, _)| unusable.is_some_and(|u| Arc::ptr_eq(u, it)));
        let problem = match found.and_then(|(_, obstacle)| obstacle.as_ref()) {
            Some(Obstacle { reason, .. }) => format!("cannot be used, because {reason}"),
            None => "not found".to_owned(),
        };
        Err(Refusal(format!("Agent '{shown}' {problem}. The agents are: {}.", list(self.agents()))))
    }
}

/// The agent whose full name is `name`, or else the plugins' agents that it is a short name for.
fn answering<'a>(agents: impl Iterator<Item = &'a Arc<Agent>>, name: &str) -> Vec<&'a Arc<Agent>> {
    let wanted = key(name);
    let mut by_short_name = Vec::new();
    for agent in agents {
        if key(&agent.name) == wanted {
            return vec![agent];
        }
        let Some(plugin) = &agent.plugin else { continue };
        let bare = key(&agent.definition.name);
        if wanted == bare || wanted == format!("{}:{bare}", key(&plugin.name)) {
            by_short_name.push(agent);
        }
    }
    by_short_name
}

fn key(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '_'], "-")
}

fn list<'a>(agents: impl Iterator<Item = &'a Arc<Agent>>) -> String {
    let names: Vec<_> = agents.map(|agent| agent.name.as_str()).collect();
    match names.split_at(names.len().min(MAX_LISTED_AGENTS)) {
        ([], _) => "none".to_owned(),
        (listed, []) => listed.join(", "),
        (listed, rest) => format!("{} and {} more", listed.join(", "), rest.len()),
    }
}
