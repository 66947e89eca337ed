//! The `export` that gives one command the variables of its skill.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillway_path_fallback::Outcome;
use skillway_shell_spans::{ParsedShell, quote};
use skillway_skill_registry::Skill;

use crate::Feature;
use crate::conversation::Conversation;
use crate::parts::skills::variables::{PLUGIN_ROOT, Variables, skill_dir_names};

impl Conversation {
    /// The shell text to put before a command that mentions a variable, runs a skill's script or
    /// runs a plugin's program. Any other command gets none. `values` were chosen for the
    /// variables that the command mentions.
    pub(super) fn exports(
        &self,
        parsed: &ParsedShell<'_>,
        values: Vec<(String, String)>,
        outcome: &Outcome,
    ) -> Option<String> {
        if !self.workspace.is_on(Feature::Variables) {
            return None;
        }
        let script_owner = outcome.runs.first().and_then(|file| self.skill_of(&file.skill));
        let bin = self.plugin_bin_for(parsed);
        if script_owner.is_none() && bin.is_none() && !self.mentions_variable(parsed.text()) {
            return None;
        }
        let skill = script_owner.or_else(|| match bin.as_deref().or(self.chosen_folder(&values)) {
            Some(folder) => self.skill_for_folder(folder),
            None => self.in_use().next(),
        });
        let mut variables = self.variables(skill.map(|skill| &**skill));
        variables.0.extend(values);
        Some(export_line(&variables, bin, parsed.text()))
    }

    /// The plugin's root or the skill's folder that was chosen for a variable.
    fn chosen_folder<'v>(&self, values: &'v [(String, String)]) -> Option<&'v Path> {
        let is_folder = |name: &str| {
            name == PLUGIN_ROOT || skill_dir_names(&self.workspace.environment).any(|it| it == name)
        };
        values.iter().find(|(name, _)| is_folder(name)).map(|(_, value)| Path::new(value))
    }

    /// A skill that has `folder` as its own, or as its plugin's root or `bin/`. One in use comes first.
    fn skill_for_folder(&self, folder: &Path) -> Option<&Arc<Skill>> {
        let library = &self.workspace.library;
        let has_folder = |skill: &&Arc<Skill>| {
            let is_plugins = |root: PathBuf| folder == root || folder == root.join("bin");
            folder == skill.dir() || library.plugin_root(skill).is_some_and(is_plugins)
        };
        self.in_use().find(has_folder).or_else(|| library.owner_of(folder))
    }
}

/// Exports `variables`, and adds `bin` or the plugin's own `bin/` to `PATH`. The text has no line
/// break of its own, so that line numbers in the command's errors stay right.
fn export_line(variables: &Variables, bin: Option<PathBuf>, command: &str) -> String {
    let mut line = "export".to_owned();
    let latest: BTreeMap<_, _> = variables.0.iter().map(|(name, value)| (name, value)).collect();
    for (name, value) in latest {
        line.extend([" ", name, "=", &quote(value)]);
    }
    let own_bin = || Some(variables.path(PLUGIN_ROOT)?.join("bin")).filter(|bin| bin.is_dir());
    if let Some(bin) = bin.or_else(own_bin) {
        line.extend([" PATH=\"$PATH\":", &quote(&bin.to_string_lossy())]);
    }
    if let Some(folder) = variables.data_dir_for(command) {
        line.extend(["; mkdir -p ", &quote(&folder.to_string_lossy())]);
    }
    line + "; "
}
