//! Codex's skills, custom prompts, installed plugins and switches, as observed in Codex 0.177.3.

mod unsupported;

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::Value;
use skillway_documents::{Dialect, toml_file};
use skillway_plugin_manifest::{FoundPlugins, Installer, Plugin, PluginFolder};
use skillway_skill_registry::{Diagnostic, DiagnosticKind, Kind, Scope, Skill};

use super::config_file::{ConfigFile, is_enabled, items, member, members};
use super::{Found, comes_from};
use crate::Environment;
use crate::workspace::environment::canonical;
use crate::workspace::off::Restriction;

const QUALIFIER: &str = "codex";
/// A custom prompt is also typed as `/prompts:NAME`.
const PROMPT_QUALIFIER: &str = "prompts";

pub(super) struct Codex {
    home: PathBuf,
    home_scope: Scope,
    /// The configuration files, the weakest first.
    configs: Vec<ConfigFile>,
    /// The last entry of `[[skills.config]]` for each canonical `SKILL.md` and for each name.
    by_path: HashMap<PathBuf, SkillEntry>,
    by_name: HashMap<String, SkillEntry>,
}

/// One entry of `[[skills.config]]`. Of two that match a skill, the later counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SkillEntry {
    position: usize,
    enabled: bool,
}

impl Codex {
    pub(super) fn read(environment: &Environment, found: &mut Found) -> Self {
        let home = home(environment);
        let home_scope = environment.scope_of(&home);
        found.add_skills(home.join("skills"), home_scope, QUALIFIER);
        unsupported::add_folder(environment, &home, home_scope, found);
        for dir in project_folders(environment) {
            found.add_skills(dir.join("skills"), Scope::Project, QUALIFIER);
            unsupported::add_folder(environment, &dir, Scope::Project, found);
        }
        found.add_commands(home.join("prompts"), home_scope, PROMPT_QUALIFIER, Dialect::Codex);

        let configs = config_files(environment).into_iter();
        let configs = configs.filter_map(|(file, scope)| {
            ConfigFile::read(file, scope, toml_file::parse_table, found)
        });
        let configs: Vec<_> = configs.collect();
        for config in &configs {
            unsupported::add_config(environment, config, found);
        }
        let mut this =
            Self { home, home_scope, configs, by_path: HashMap::new(), by_name: HashMap::new() };
        this.index_skill_entries(environment);
        this
    }

    /// Returns the `config.toml` in Codex's own folder. Codex reads `[[skills.config]]` only there.
    fn own_config(&self) -> Option<&ConfigFile> {
        self.configs
            .first()
            .filter(|config| config.counts && config.file.parent() == Some(&self.home))
    }

    fn index_skill_entries(&mut self, environment: &Environment) {
        let list =
            self.own_config().map(|it| member(member(it.json(), "skills"), "config").clone());
        for (position, table) in list.iter().flat_map(items).enumerate() {
            let entry = SkillEntry { position, enabled: is_enabled(table) };
            let text = |key| member(table, key).as_str().map(str::trim);
            if let Some(path) = text("path") {
                let path = environment.resolve_from(&self.home, path);
                let file = if path.is_dir() { path.join("SKILL.md") } else { path };
                self.by_path.insert(canonical(&file), entry);
            }
            self.by_name.extend(text("name").map(|name| (name.to_owned(), entry)));
        }
    }

    pub(super) fn off(&self, skill: &Skill) -> Option<Restriction> {
        let config = self.own_config().filter(|_| skill.kind == Kind::Skill)?;
        let name = skill.metadata.name.as_ref().unwrap_or(&skill.folder_name);
        let full_name = match &skill.origin.plugin {
            Some(plugin) if plugin.installer == Installer::Codex => {
                format!("{}:{name}", plugin.name)
            }
            _ if comes_from(skill, QUALIFIER) => name.clone(),
            _ => return None,
        };
        let entry = self.by_path.get(&skill.canonical_file).max(self.by_name.get(&full_name));
        if entry.is_some_and(|entry| !entry.enabled) {
            return Some(Restriction::off(
                &config.file,
                "`[[skills.config]]`",
                "set `enabled = true` there",
            ));
        }
        let names = [name, &skill.folder_name];
        config.doubt(|text| names.iter().any(|name| text.contains(&name.to_lowercase())))
    }

    /// Opens the plugins that are `enabled`, or those that are not.
    pub(super) fn plugins(&self, enabled: bool) -> FoundPlugins {
        let mut found = FoundPlugins::default();
        for (id, enabled_by) in self.plugin_switches() {
            if enabled_by.is_some() != enabled {
                continue;
            }
            match PluginFolder::in_codex(&self.home, id) {
                Ok(mut folder) => {
                    let by_project = enabled_by == Some(Scope::Project);
                    folder.scope = if by_project { Scope::Project } else { self.home_scope };
                    found.append(folder.open());
                }
                // Codex can name a plugin that it has not fetched, which is no fault of the user's.
                Err(mut missing) if enabled_by == Some(Scope::User) => {
                    missing.kind = DiagnosticKind::NotRun;
                    found.diagnostics.push(missing);
                }
                Err(_) => {}
            }
        }
        for plugin in &mut found.plugins {
            self.disable_servers(Arc::make_mut(plugin));
            found.diagnostics.extend(apps_not_run(plugin));
        }
        found
    }

    /// Returns each plugin's id, with whose configuration enables it, or `None` if it is off.
    fn plugin_switches(&self) -> BTreeMap<&str, Option<Scope>> {
        let mut switches = BTreeMap::new();
        for config in &self.configs {
            for (id, table) in members(member(config.json(), "plugins")) {
                let state: &mut Option<Scope> = switches.entry(id.as_str()).or_default();
                if is_enabled(table) {
                    state.get_or_insert(config.scope);
                } else if config.counts {
                    *state = None;
                }
            }
        }
        for (id, state) in &mut switches {
            let switches_off = |config: &ConfigFile| {
                let feature = member(member(config.json(), "features"), "plugins");
                (config.counts && !is_enabled(feature))
                    || config.doubt(|text| text.contains(&id.to_lowercase())).is_some()
            };
            state.take_if(|_| self.configs.iter().any(switches_off));
        }
        switches
    }

    /// Applies `[plugins."ID".mcp_servers.NAME]` tables that have `enabled = false`.
    fn disable_servers(&self, plugin: &mut Plugin) {
        let id = plugin.id();
        let configs = self.configs.iter().filter(|config| config.counts);
        let tables = configs.map(|it| member(&member(it.json(), "plugins")[&id], "mcp_servers"));
        for (name, _) in tables.flat_map(members).filter(|(_, table)| !is_enabled(table)) {
            for declaration in &mut plugin.parts.mcp_servers {
                let json = &mut declaration.json;
                let wrapper = if json.get("mcpServers").is_some() { "/mcpServers" } else { "" };
                let server = json.pointer_mut(wrapper).and_then(|servers| servers.get_mut(name));
                if let Some(Value::Object(server)) = server {
                    server.insert("enabled".to_owned(), false.into());
                }
            }
        }
    }
}

pub(super) fn home(environment: &Environment) -> PathBuf {
    environment.folder("CODEX_HOME", ".codex")
}

/// Returns the project's `.codex` folders, from the workspace upwards.
fn project_folders(environment: &Environment) -> impl DoubleEndedIterator<Item = PathBuf> {
    let home = home(environment);
    environment.project_dirs().iter().map(|dir| dir.join(".codex")).filter(move |dir| *dir != home)
}

/// Returns the user's `config.toml`, then the project's from its root down to the workspace.
pub(super) fn config_files(environment: &Environment) -> Vec<(PathBuf, Scope)> {
    let own = (home(environment), environment.scope_of(&home(environment)));
    let project = project_folders(environment).rev().map(|dir| (dir, Scope::Project));
    [own].into_iter().chain(project).map(|(dir, scope)| (dir.join("config.toml"), scope)).collect()
}

fn apps_not_run(plugin: &Plugin) -> Option<Diagnostic> {
    let has_apps = plugin.manifest.contains_key("apps") || plugin.root.join(".app.json").exists();
    has_apps.then(|| {
        let cause = format!("the apps of the plugin {} need ChatGPT, and are not run", plugin.name);
        Diagnostic::new(DiagnosticKind::NotRun, &plugin.root, cause)
    })
}
