//! What Claude Code's settings files say about plugins and placeholders.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::{Finder, Plugins, json};
use crate::limits::MAX_JSON_BYTES;
use crate::{Scope, text_file};

const SHELL_SWITCH: &str = "disableSkillShellExecution";

/// The enabled plugins by `entry@marketplace`, each with whose settings enable it.
pub(super) fn enabled(finder: &Finder, found: &mut Plugins) -> BTreeMap<String, Scope> {
    let mut layers = [BTreeMap::new(), BTreeMap::new()];
    for (file, scope) in files(finder) {
        let Some(settings) = found.note(json::read(&file)).flatten() else { continue };
        let Some(switches) = settings.get("enabledPlugins") else { continue };
        let switches = switches
            .as_object()
            .ok_or_else(|| json::fault(&file, "`enabledPlugins` is not an object"));
        // A list holds version constraints, and enables the plugin.
        let switches = found.note(switches).into_iter().flatten();
        let switches = switches.map(|(id, on)| (id.clone(), json::is_true(on) || on.is_array()));
        layers[usize::from(scope == Scope::Project)].extend(switches);
    }
    let [user, project] = layers;
    let mut enabled: BTreeMap<_, _> =
        user.into_iter().filter(|(_, on)| *on).map(|(id, _)| (id, Scope::User)).collect();
    for (id, on) in project {
        if on {
            enabled.entry(id).or_insert(Scope::Project);
        } else if finder.project_overrides {
            enabled.remove(&id);
        }
    }
    enabled
}

/// No file can lift another's ban, and a damaged file that names the switch counts as setting it.
pub(super) fn shell_disabled(finder: &Finder) -> bool {
    files(finder).any(|(file, _)| match json::read(&file) {
        Ok(settings) => {
            settings.is_some_and(|all| all.get(SHELL_SWITCH).is_some_and(json::is_true))
        }
        Err(_) => text_file::read(&file, MAX_JSON_BYTES).is_ok_and(|t| t.contains(SHELL_SWITCH)),
    })
}

/// The weakest first.
fn files(finder: &Finder) -> impl Iterator<Item = (PathBuf, Scope)> {
    let project = finder.project_dirs.iter().rev().flat_map(|dir| {
        [".claude/settings.json", ".claude/settings.local.json"]
            .map(|f| (dir.join(f), Scope::Project))
    });
    [(finder.config_dir.join("settings.json"), Scope::User)].into_iter().chain(project)
}
