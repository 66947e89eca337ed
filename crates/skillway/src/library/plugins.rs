//! The plugins that a session uses: those listed in its settings, then Claude Code's own.

use std::collections::HashSet;
use std::path::PathBuf;

use skillway_skill_registry::plugins::Finder;
use skillway_skill_registry::{Diagnostic, Root, Scope};

use crate::{Environment, Feature, Settings, Trust};

pub(crate) struct Plugins {
    /// A project's are among them whatever its trust, so that what is withheld can be named.
    pub(super) roots: Vec<Root>,
    pub(super) diagnostics: Vec<Diagnostic>,
    /// Claude Code's `disableSkillShellExecution`.
    pub(crate) shell_disabled: bool,
    /// The `bin/` folders of those that may be used.
    pub(crate) bins: Vec<PathBuf>,
}

impl Plugins {
    pub(super) fn find(environment: &Environment, settings: &Settings, trust: Trust) -> Self {
        let trusted = trust == Trust::Trusted;
        let finder = Finder::new(environment.claude_dir()).in_project(environment.project_dirs());
        let finder = if trusted { finder.with_project_overrides() } else { finder };
        let listed = settings.plugins().iter().map(|folder| finder.open(folder));
        let installed = settings.is_on(Feature::InstalledPlugins).then(|| finder.installed());
        let mut found = skillway_skill_registry::plugins::Plugins::default();
        listed.chain(installed).for_each(|more| found.append(more));

        let (usable, withheld): (Vec<_>, Vec<_>) =
            found.plugins.iter().partition(|plugin| trusted || plugin.scope == Scope::User);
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
            shell_disabled: finder.shell_disabled(),
            roots: found.roots,
            diagnostics: found.diagnostics,
        }
    }
}
