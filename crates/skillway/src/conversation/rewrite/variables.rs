//! The values that each variable in a call may stand for.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use skillway_plugin_root::{Variable, mentions};
use skillway_skill_registry::Skill;

use crate::conversation::Conversation;
use crate::parts::skills::variables::{
    PLUGIN_DATA, PLUGIN_ROOT, data_dir_of, folder_of, skill_dir_names,
};
use crate::{Feature, VARIABLES, Workspace};

/// For how many skills of one folder the plugin is looked for on disk. Skills that lie side by side
/// nearly always share their plugin, and each search takes several lookups.
const MAX_LOCATED_NEIGHBOURS: usize = 64;

impl Conversation {
    /// Whether `text` holds the name of a variable that is resolved in calls.
    pub(super) fn mentions_variable(&self, text: &str) -> bool {
        mentions(text, VARIABLES.iter().copied()) && self.workspace.is_on(Feature::Variables)
    }

    /// Calls `work` with every variable. One that depends on the skill may stand for the folder of
    /// a skill in use or, failing that, of any skill that is installed.
    pub(super) fn with_choices<T>(&self, work: impl FnOnce(&[Variable<'_>]) -> T) -> T {
        let workspace = &*self.workspace;
        let shared = self.variables(None);
        let mut choices: Vec<_> =
            shared.0.iter().map(|(name, value)| Variable::fixed(name, value)).collect();

        let loaded_roots = self.in_use().filter_map(|skill| workspace.library.plugin_root(skill));
        choices.push(Variable::root(PLUGIN_ROOT, loaded_roots, || plugin_roots(workspace)));
        choices.push(self.folder_variable(PLUGIN_DATA, data_dir_of));
        for name in skill_dir_names(&workspace.environment) {
            choices.push(self.folder_variable(name, folder_of));
        }
        work(&choices)
    }

    fn folder_variable(
        &self,
        name: &'static str,
        folder: fn(&Skill) -> Option<&Path>,
    ) -> Variable<'_> {
        let loaded = self.in_use().filter_map(|skill| folder(skill));
        Variable::root(name, loaded, move || installed(&self.workspace).filter_map(folder))
    }
}

fn installed(workspace: &Workspace) -> impl Iterator<Item = &Skill> {
    workspace.skills().iter().chain(workspace.commands()).map(|skill| &**skill)
}

/// The plugin root of each installed skill and command.
fn plugin_roots(workspace: &Workspace) -> Vec<PathBuf> {
    let mut neighbours = HashMap::new();
    let is_worth_locating = |skill: &&Skill| {
        let collection =
            skill.canonical_file.ancestors().nth(2).map(|it| it.as_os_str().to_owned());
        let count = neighbours.entry(collection).or_insert(0);
        *count += 1;
        skill.origin.plugin.is_some() || *count <= MAX_LOCATED_NEIGHBOURS
    };
    let skills = installed(workspace).filter(is_worth_locating);
    skills.filter_map(|skill| workspace.library.plugin_root(skill)).collect()
}
