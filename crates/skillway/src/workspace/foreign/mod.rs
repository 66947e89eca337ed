//! The folders and formats of Codex and OpenCode.

use skillway_plugin_manifest::FoundPlugins;
use skillway_skill_registry::{Origin, Root, Scope};

use crate::Environment;

/// The folders that hold their skills.
pub(super) fn skill_roots(environment: &Environment) -> Vec<Root> {
    let root = |path, scope, qualifier| Root::skills(path, Origin::foreign(scope, qualifier));
    let user = [
        (environment.folder("CODEX_HOME", ".codex"), "codex"),
        (environment.home().join(".opencode"), "opencode"),
        (environment.folder("XDG_CONFIG_HOME", ".config").join("opencode"), "opencode"),
    ];
    let user = user.map(|(folder, qualifier)| root(folder.join("skills"), Scope::User, qualifier));
    let project = environment.project_dirs().iter().flat_map(|dir| {
        [".codex", ".opencode"]
            .map(|folder| root(dir.join(folder).join("skills"), Scope::Project, &folder[1..]))
    });
    user.into_iter().chain(project).collect()
}

/// The folders that hold their commands.
pub(super) fn command_roots(_environment: &Environment) -> Vec<Root> {
    Vec::new()
}

/// Their installed, enabled plugins.
pub(super) fn plugins(_environment: &Environment) -> FoundPlugins {
    FoundPlugins::default()
}
