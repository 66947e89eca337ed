//! The hooks of the user's plugins, which a project's `skillway.json` cannot switch off.

use std::sync::Arc;

use skillway_plugin_manifest::{ClaudeSettings, Finder, FoundPlugins, PartKind};
use skillway_skill_registry::{Origin, Root, Scope};

use crate::workspace::foreign::Foreign;
use crate::workspace::sources::CLAUDE;
use crate::{Environment, Feature, Settings};

/// Finds the user's plugins that only a project's switches hide, each with nothing but its hooks.
pub(super) fn hidden_by_project(
    environment: &Environment,
    settings: &Settings,
    finder: &Finder,
    claude_settings: &ClaudeSettings,
    other_harnesses: &Foreign,
) -> FoundPlugins {
    let user_wants = |feature| settings.is_on_for(feature, Scope::User);
    let project_hides = |feature| settings.is_off_by_project(feature);
    let mut found = FoundPlugins::default();
    if project_hides(Feature::InstalledPlugins) {
        found.append(finder.installed(claude_settings));
        found.append(other_harnesses.plugins());
    }
    // A plugin that is kept among the skills is found only if both of these are on.
    let needed = [Feature::InstalledPlugins, Feature::Discovery];
    let has_other_roots = environment.var(environment.profile().variables.skill_roots).is_some();
    if needed.into_iter().all(user_wants)
        && needed.into_iter().any(project_hides)
        && !has_other_roots
    {
        let scope = environment.claude_scope();
        let root =
            Root::skills(environment.claude_dir().join("skills"), Origin::foreign(scope, CLAUDE));
        let folders = root.setting_plugins_aside().scan().plugin_folders;
        found.append(finder.among_skills(&folders, scope, claude_settings).0);
    }
    found.plugins.retain(|plugin| plugin.scope == Scope::User && !plugin.parts.hooks.is_empty());
    for plugin in &mut found.plugins {
        let parts = &mut Arc::make_mut(plugin).parts;
        let mut all = std::mem::take(parts);
        all.kinds.retain(|(kind, _)| *kind == PartKind::Hooks);
        (parts.hooks, parts.user_config, parts.kinds) = (all.hooks, all.user_config, all.kinds);
    }
    found
}
