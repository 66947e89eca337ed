//! The plugins that a workspace uses: those listed in its settings, then those that are installed.

mod duplicates;
mod guards;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use skillway_plugin_manifest::{
    ClaudeSettings, Finder, FoundPlugins, MANAGED_DIR, PartKind, Plugin,
};
use skillway_skill_registry::{Diagnostic, Root, Scan, Scope};

use super::foreign::Foreign;
use super::switches::Switches;
use super::{Workspace, installed};
use crate::permission::may_use;
use crate::{Environment, Feature, Harness, Settings, Trust};

/// The kinds of part that Skillway does not run.
const UNSUPPORTED: [PartKind; 2] = [PartKind::LspServers, PartKind::Monitors];

#[derive(Clone)]
pub(crate) struct Plugins {
    /// A project's plugins are among them whatever its trust, so that what is withheld can be named.
    all: Vec<Arc<Plugin>>,
    /// The plugins that were found and are not used, or not used whole.
    set_aside: Vec<(Arc<Plugin>, SetAside)>,
    pub(super) claude_settings: ClaudeSettings,
    pub(super) switches: Switches,
    /// Where their skills and commands are.
    pub(super) roots: Vec<Root>,
    pub(super) diagnostics: Vec<Diagnostic>,
    /// The `bin/` folders of the plugins that may be used.
    pub(crate) bins: crate::conversation::rewrite::PluginPrograms,
}

/// Why a plugin, or some of it, is not used.
#[derive(Clone)]
pub(super) enum SetAside {
    /// The user ran `skillway disable`.
    Disabled,
    /// The program that installed it has it switched off.
    DisabledByInstaller,
    /// This other copy of it is used.
    Duplicate(Arc<Plugin>),
    /// The harness loads the plugin's own extension, which stands in for its hooks and servers.
    /// The rest of the plugin is used.
    LeftToExtension,
}

impl Workspace {
    /// The plugins that are enabled. Those of a project that is not trusted are among them, and
    /// none of their parts is used.
    pub fn plugins(&self) -> &[Arc<Plugin>] {
        &self.sources.plugins.all
    }

    /// Claude Code's settings files. A project's are among them, whether it is trusted or not.
    pub(crate) fn claude_settings(&self) -> &ClaudeSettings {
        &self.sources.plugins.claude_settings
    }

    /// The plugins that are not used, or not used whole. Those that Claude Code or Codex has
    /// switched off are opened only now, so that they cost nothing at start-up.
    pub(super) fn plugins_set_aside(&self) -> Vec<(Arc<Plugin>, SetAside)> {
        let mut set_aside = self.sources.plugins.set_aside.clone();
        if self.is_on(Feature::InstalledPlugins) {
            let finder = finder(&self.environment, self.policy().may_use(Scope::Project));
            let mut disabled = finder.disabled(self.claude_settings());
            disabled.append(self.sources.other_harnesses.disabled_plugins());
            let disabled = disabled.plugins.into_iter();
            set_aside.extend(disabled.map(|plugin| (plugin, SetAside::DisabledByInstaller)));
        }
        set_aside
    }
}

impl Plugins {
    pub(super) fn find(
        environment: &Environment,
        harness: &Harness,
        settings: &Settings,
        trust: Trust,
        other_harnesses: &Foreign,
        skill_scans: &[(Root, Scan)],
    ) -> Self {
        let finder = finder(environment, may_use(Scope::Project, trust));
        let claude_settings = finder.settings();
        let mut found = FoundPlugins::default();
        settings.plugins().iter().for_each(|folder| found.append(finder.open(folder)));
        found.append(installed::plugins(environment));
        if settings.is_on(Feature::InstalledPlugins) {
            found.append(finder.installed(&claude_settings));
            found.append(other_harnesses.plugins());
        }
        let mut set_aside = Vec::new();
        for (root, scan) in skill_scans {
            let (on, off) =
                finder.among_skills(&scan.plugin_folders, root.origin().scope, &claude_settings);
            found.append(on);
            set_aside.extend(off.plugins.into_iter().map(|it| (it, SetAside::DisabledByInstaller)));
        }
        found.append(guards::hidden_by_project(
            environment,
            settings,
            &finder,
            &claude_settings,
            other_harnesses,
        ));
        let mut diagnostics = Vec::new();
        let mut this = Self {
            all: Vec::new(),
            set_aside,
            claude_settings,
            switches: Switches::read(environment, &mut diagnostics),
            roots: Vec::new(),
            diagnostics,
            bins: Default::default(),
        };
        this.admit(found);
        this.settle(environment, &harness.extensions, trust);
        this
    }

    /// Takes the plugins that are neither switched off nor a second copy of one already taken.
    fn admit(&mut self, mut found: FoundPlugins) {
        // The user's come first, so that a project's plugin never displaces one of them.
        found.plugins.sort_by_key(|plugin| plugin.scope != Scope::User);
        let mut by_name = HashMap::<String, Vec<Arc<Plugin>>>::new();
        for plugin in &self.all {
            by_name.entry(plugin.name.clone()).or_default().push(Arc::clone(plugin));
        }
        for plugin in found.plugins {
            let namesakes = by_name.entry(plugin.name.clone()).or_default();
            let original = namesakes.iter().find(|it| duplicates::is_same_plugin(it, &plugin));
            if self.switches.disables_plugin(&plugin.name) {
                self.set_aside.push((plugin, SetAside::Disabled));
            } else if let Some(original) = original {
                self.set_aside.push((plugin, SetAside::Duplicate(Arc::clone(original))));
            } else {
                namesakes.push(Arc::clone(&plugin));
                self.all.push(plugin);
            }
        }
        self.diagnostics.append(&mut found.diagnostics);
    }

    /// Works out the roots, the programs and the diagnostics of the plugins that were admitted.
    /// `extensions` are the paths of the extensions that the harness loads.
    fn settle(&mut self, environment: &Environment, extensions: &[PathBuf], trust: Trust) {
        self.leave_automation_to(extensions);
        let mut found = FoundPlugins::default();
        found.plugins.clone_from(&self.all);
        let found = skillway_skill_registry::plugins::Plugins::from(found);
        self.roots = found.roots;
        let is_unsupported = |it: &Diagnostic| it.part.is_some_and(|p| UNSUPPORTED.contains(&p));
        self.diagnostics.extend(found.diagnostics.into_iter().filter(is_unsupported));
        let (usable, withheld): (Vec<_>, Vec<_>) =
            self.all.iter().partition(|plugin| may_use(plugin.scope, trust));
        self.bins = usable.iter().filter_map(|plugin| plugin.parts.bin.clone()).collect();

        // Nobody is told what is wrong in a plugin that is not used, or in an untrusted project.
        let is_used = |plugin: &Plugin| usable.iter().any(|used| used.root == plugin.root);
        let unused = self.set_aside.iter().map(|(plugin, _)| plugin).filter(|it| !is_used(it));
        let mut quiet: Vec<_> = unused.chain(withheld).map(|it| it.root.clone()).collect();
        if !may_use(Scope::Project, trust) {
            quiet.extend(environment.project_dirs().iter().map(|dir| dir.join(".claude")));
        }
        let mut seen = HashSet::new();
        self.diagnostics.retain(|Diagnostic { file, cause, .. }| {
            !quiet.iter().any(|folder| file.starts_with(folder))
                && seen.insert((file.clone(), cause.clone()))
        });
    }

    /// Removes the hooks and servers of each plugin that ships one of `extensions`.
    fn leave_automation_to(&mut self, extensions: &[PathBuf]) {
        let has_automation = |plugin: &&mut Arc<Plugin>| {
            !(plugin.parts.hooks.is_empty() && plugin.parts.mcp_servers.is_empty())
        };
        let mut shipping = None;
        for plugin in self.all.iter_mut().filter(has_automation) {
            let ships_one = shipping.get_or_insert_with(|| duplicates::shipping(extensions));
            if ships_one(plugin) {
                self.set_aside.push((Arc::clone(plugin), SetAside::LeftToExtension));
                let parts = &mut Arc::make_mut(plugin).parts;
                parts.hooks.clear();
                parts.mcp_servers.clear();
            }
        }
    }
}

fn finder(environment: &Environment, trusted: bool) -> Finder {
    let mut finder = Finder::new(environment.claude_dir())
        .in_project(environment.project_dirs())
        .with_config_scope(environment.claude_scope())
        .with_managed_dir(MANAGED_DIR);
    if let Some(moved) = environment.var("CLAUDE_CODE_PLUGIN_CACHE_DIR") {
        let folder = environment.resolve(moved);
        finder = finder.with_plugins_scope(environment.scope_of(&folder)).with_plugins_dir(folder);
    }
    if trusted { finder.with_project_overrides() } else { finder }
}
