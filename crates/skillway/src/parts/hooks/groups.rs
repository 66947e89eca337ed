//! Where hooks come from, and whether they may run.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};
use skillway_hooks::{Config, Entry, Event, Problem, Source, SourceKind};
use skillway_plugin_manifest::{Installer, Plugin, SettingsLayer, SettingsLevel};
use skillway_skill_registry::{Scope, Skill};

use crate::automation::{Consent, Consents};
use crate::parts::agents::Agent;
use crate::parts::skills::variables::{
    PLUGIN_DATA, PLUGIN_ROOT, PROJECT_DIR, SKILL_DIR, folder_of,
};
use crate::permission::{Action, Verdict};
use crate::{Feature, Owner, OwnerKind, PartKind, Workspace};

/// The hooks of one file.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) owner: Owner,
    pub(super) file: PathBuf,
    pub(super) source: Arc<Source>,
    pub(super) entries: Vec<Entry>,
    pub(super) problems: Vec<Problem>,
    /// The JSON that the pointers of its hooks refer to.
    pub(super) json: Arc<Value>,
    pub(super) plugin: Option<Arc<Plugin>>,
    /// Whether it is in an agent's frontmatter.
    pub(super) is_agents: bool,
    /// Whether it is in an administrator's settings.
    pub(super) is_managed: bool,
}

impl Group {
    pub(super) fn of_plugin(plugin: &Arc<Plugin>, workspace: &Workspace) -> Vec<Self> {
        let groups = plugin.parts.hooks.iter().map(|declared| {
            let read = if declared.inline { Config::from_events } else { Config::from_file };
            let (owner, json) = (Owner::of_plugin(plugin), declared.json.clone());
            let mut source = source(SourceKind::Plugin, &owner, workspace);
            set_plugin(&mut source, plugin);
            let group = Self::new(owner, &declared.file, source, read(&json), json.into());
            Self { plugin: Some(Arc::clone(plugin)), ..group }
        });
        groups.collect()
    }

    pub(super) fn of_settings(layer: &SettingsLayer, workspace: &Workspace) -> Option<Self> {
        let json = json!({ "hooks": layer.get("hooks")? });
        let owner = Owner::of_scope(layer.scope, &workspace.environment);
        let mut source = source(SourceKind::Settings, &owner, workspace);
        if layer.scope == Scope::Project {
            source.base = project_folder_of(layer, workspace).to_owned();
            set_path(&mut source, PROJECT_DIR, project_folder_of(layer, workspace));
        }
        let group =
            Self::new(owner, &layer.file, source, Config::from_settings(&json), json.into());
        Some(Self { is_managed: layer.level == SettingsLevel::Managed, ..group })
    }

    /// Reads a skill's or a command's `hooks`. Outside a plugin, its folder stands for the root.
    pub(super) fn of_skill(skill: &Skill, workspace: &Workspace) -> Option<Self> {
        let json = Arc::clone(skill.metadata.hooks_json.as_ref()?);
        let owner = Owner::of_skill(skill);
        let mut source = source(SourceKind::Frontmatter, &owner, workspace);
        for name in [PLUGIN_ROOT, SKILL_DIR] {
            folder_of(skill).into_iter().for_each(|folder| set_path(&mut source, name, folder));
        }
        skill.origin.plugin.iter().for_each(|plugin| set_plugin(&mut source, plugin));
        let group = Self::new(owner, &skill.file, source, Config::from_events(&json), json);
        Some(Self { plugin: skill.origin.plugin.clone(), ..group })
    }

    /// Reads an agent's `hooks`, in which `Stop` means the agent's own stop.
    pub(super) fn of_agent(agent: &Agent, workspace: &Workspace) -> Option<Self> {
        let (file, json) = (agent.file.as_ref()?, Arc::clone(agent.definition.hooks.as_ref()?));
        let owner = match &agent.plugin {
            Some(plugin) => Owner::of_plugin(plugin),
            None => Owner::at(OwnerKind::Agent, &agent.name, agent.scope, file),
        };
        let mut config = Config::from_events(&json);
        for hook in config.hooks.iter_mut().filter(|hook| hook.event == Event::Stop) {
            hook.event = Event::SubagentStop;
        }
        let source = source(SourceKind::Frontmatter, &owner, workspace);
        let group = Self::new(owner, file, source, config, json);
        Some(Self { plugin: agent.plugin.clone(), is_agents: true, ..group })
    }

    /// Reads a file that the user has named, to try its hooks out.
    pub(super) fn of_file(file: &Path, json: Value, workspace: &Workspace) -> Self {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let owner = Owner::at(OwnerKind::User, &name, Scope::User, file);
        let source = source(SourceKind::Settings, &owner, workspace);
        Self::new(owner, file, source, Config::from_file(&json), json.into())
    }

    fn new(owner: Owner, file: &Path, source: Source, config: Config, json: Arc<Value>) -> Self {
        let source = Arc::new(source);
        let entries = config.hooks.into_iter().map(|hook| Entry::new(hook, &source)).collect();
        let (file, problems) = (file.to_owned(), config.problems);
        let (plugin, is_agents, is_managed) = (None, false, false);
        Self { owner, file, source, entries, problems, json, plugin, is_agents, is_managed }
    }

    /// Lists the tool hooks of `groups` whose matchers take `name`.
    pub(super) fn for_tool<'a>(groups: &'a [Self], name: &str) -> impl Iterator<Item = &'a Entry> {
        let entries = groups.iter().flat_map(|group| &group.entries);
        entries.filter(move |entry| entry.hook.event.has_tool() && entry.hook.matcher.matches(name))
    }

    /// Tells whether these are the hooks of a plugin's agent, which Claude Code never runs.
    pub(super) fn is_ignored(&self) -> bool {
        self.is_agents && self.plugin.is_some()
    }

    /// Returns the setting that switches these hooks off, as a phrase. A project's settings reach
    /// only the project's own hooks, and only managed settings reach managed hooks.
    pub(super) fn switched_off_by(&self, workspace: &Workspace) -> Option<Cow<'static, str>> {
        if !workspace.settings.is_on_for(Feature::Hooks, self.owner.scope) {
            return Some("`hooks` is false in skillway.json".into());
        }
        workspace.claude_settings().layers.iter().find_map(|layer| {
            let keys: &[&str] = match layer.level {
                SettingsLevel::Managed if self.is_managed => &["disableAllHooks"],
                SettingsLevel::Managed => &["disableAllHooks", "allowManagedHooksOnly"],
                _ if self.is_managed => &[],
                _ if layer.scope == Scope::Project && self.owner.scope != Scope::Project => &[],
                _ => &["disableAllHooks"],
            };
            let key = keys.iter().find(|key| layer.restricts(key))?;
            Some(format!("`{key}` is set in {}", layer.file.display()).into())
        })
    }

    /// Returns the policy's verdict on these hooks, or `None` if they are off whatever it says.
    pub(super) fn consent(
        &self,
        workspace: &Workspace,
        consents: &Consents<'_>,
    ) -> Option<Consent> {
        let is_on = !self.is_ignored() && self.switched_off_by(workspace).is_none();
        is_on.then(|| consents.of(&self.owner, PartKind::Hook))
    }
}

/// Tells whether the policy lets this owner's automation of this kind act now.
pub(super) fn is_allowed(workspace: &Workspace, owner: &Owner, kind: PartKind) -> bool {
    workspace.policy().decide(&Action::Automation { owner, kind }) == Verdict::Run
}

/// Returns the folder of the project that a project's settings file is about. It may lie above the
/// workspace. A worktree uses the main checkout's local file, for its own folder at the same place.
pub(super) fn project_folder_of<'a>(layer: &SettingsLayer, workspace: &'a Workspace) -> &'a Path {
    let environment = &workspace.environment;
    let (root, holder) = (environment.project_root(), layer.file.ancestors().nth(2));
    let folders = || environment.project_dirs().iter().map(PathBuf::as_path);
    let is_at_same_place = |folder: &&Path| {
        holder.zip(folder.strip_prefix(root).ok()).is_some_and(|(it, place)| it.ends_with(place))
    };
    let own = folders().find(|folder| Some(*folder) == holder);
    own.or_else(|| folders().find(is_at_same_place)).unwrap_or(root)
}

fn source(kind: SourceKind, owner: &Owner, workspace: &Workspace) -> Source {
    Source::new(kind, &owner.name, workspace.environment.workspace())
}

fn set_plugin(source: &mut Source, plugin: &Plugin) {
    set_path(source, PLUGIN_ROOT, &plugin.root);
    set_path(source, PLUGIN_DATA, &plugin.data_dir);
    if plugin.installer == Installer::Codex {
        set_path(source, "PLUGIN_ROOT", &plugin.root);
        set_path(source, "PLUGIN_DATA", &plugin.data_dir);
    }
}

fn set_path(source: &mut Source, name: &str, path: &Path) {
    source.variables.insert(name.to_owned(), path.to_string_lossy().into_owned());
}
