//! The plugins that a workspace uses: those listed in its settings, then those that are installed.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use skillway_plugin_manifest::{ClaudeSettings, Finder, FoundPlugins, MANAGED_DIR, Plugin};
use skillway_skill_registry::{Diagnostic, Root, Scope};

use super::{Workspace, foreign};
use crate::permission::may_use;
use crate::{Environment, Feature, Settings, Trust};

#[derive(Clone)]
pub(crate) struct Plugins {
    /// A project's plugins are among them whatever its trust, so that what is withheld can be named.
    all: Vec<Arc<Plugin>>,
    claude_settings: ClaudeSettings,
    /// Where their skills and commands are.
    pub(super) roots: Vec<Root>,
    pub(super) diagnostics: Vec<Diagnostic>,
    /// The `bin/` folders of the plugins that may be used.
    pub(crate) bins: Vec<PathBuf>,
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
}

impl Plugins {
    pub(super) fn find(environment: &Environment, settings: &Settings, trust: Trust) -> Self {
        let trusted = may_use(Scope::Project, trust);
        let finder = finder(environment, trusted);
        let claude_settings = finder.settings();
        let mut found = FoundPlugins::default();
        settings.plugins().iter().for_each(|folder| found.append(finder.open(folder)));
        if settings.is_on(Feature::InstalledPlugins) {
            found.append(finder.installed(&claude_settings));
            found.append(foreign::plugins(environment));
        }
        let mut found = skillway_skill_registry::plugins::Plugins::from(found);

        let (usable, withheld): (Vec<_>, Vec<_>) =
            found.plugins.iter().partition(|plugin| may_use(plugin.scope, trust));
        // What is wrong in a project that is not trusted is nobody's concern yet.
        let mut seen = HashSet::new();
        found.diagnostics.retain(|Diagnostic { file, cause, .. }| {
            let of_project =
                environment.project_dirs().iter().any(|dir| file.starts_with(dir.join(".claude")));
            let hidden =
                (of_project && !trusted) || withheld.iter().any(|p| file.starts_with(&p.root));
            !hidden && seen.insert((file.clone(), cause.clone()))
        });
        Self {
            bins: usable.iter().map(|p| p.root.join("bin")).filter(|bin| bin.is_dir()).collect(),
            claude_settings,
            all: found.plugins,
            roots: found.roots,
            diagnostics: found.diagnostics,
        }
    }
}

fn finder(environment: &Environment, trusted: bool) -> Finder {
    let finder = Finder::new(environment.claude_dir())
        .in_project(environment.project_dirs())
        .with_managed_dir(MANAGED_DIR);
    let moved = environment.var("CLAUDE_CODE_PLUGIN_CACHE_DIR").map(|dir| environment.resolve(dir));
    let finder = moved.into_iter().fold(finder, Finder::with_plugins_dir);
    if trusted { finder.with_project_overrides() } else { finder }
}
