//! The variables that skills expect, and their values for one skill.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillway_skill_registry::{Kind, Skill};

use crate::parts::options::{Missing, PluginOptions, key_of};
use crate::{Environment, Workspace, pi};

pub(crate) const PLUGIN_ROOT: &str = "CLAUDE_PLUGIN_ROOT";
pub(crate) const PLUGIN_DATA: &str = "CLAUDE_PLUGIN_DATA";
pub(crate) const SKILL_DIR: &str = "CLAUDE_SKILL_DIR";
pub(crate) const PROJECT_DIR: &str = "CLAUDE_PROJECT_DIR";
const SESSION_ID: &str = "CLAUDE_SESSION_ID";
/// The name under which Claude Code gives the session's id to the programs that it starts.
const SESSION_ID_IN_SHELL: &str = "CLAUDE_CODE_SESSION_ID";
const EFFORT: &str = "CLAUDE_EFFORT";

/// The names of the variables that Skillway defines under the default profile.
pub const VARIABLES: &[&str] = &[
    PLUGIN_ROOT,
    PLUGIN_DATA,
    SKILL_DIR,
    pi::profile::SKILL_DIR,
    PROJECT_DIR,
    pi::profile::WORKSPACE,
    SESSION_ID,
    EFFORT,
];

/// What only the harness knows about the conversation.
#[derive(Clone, Debug, Default)]
pub(crate) struct Identity {
    pub(crate) id: Option<String>,
    pub(crate) effort: Option<String>,
}

/// Names with their values, and the options of the skill's plugin. Of two values with one name, the
/// later counts. Options are filled in where a skill names them, and never exported.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variables(pub(crate) Vec<(String, String)>, Option<Arc<PluginOptions>>);

impl Variables {
    /// Those that are the same for every skill.
    pub(crate) fn shared(environment: &Environment, conversation: &Identity) -> Self {
        let mut this = Self::default();
        let own_names = environment.profile().variables.workspace;
        this.set_path(&[&[PROJECT_DIR], own_names].concat(), Some(environment.workspace()));
        let Identity { id, effort } = conversation;
        for (name, value) in [(SESSION_ID, id), (SESSION_ID_IN_SHELL, id), (EFFORT, effort)] {
            this.0.extend(value.clone().map(|value| (name.to_owned(), value)));
        }
        this
    }

    pub(crate) fn with_skill(
        mut self,
        environment: &Environment,
        skill: &Skill,
        plugin_root: Option<&Path>,
    ) -> Self {
        self.set_path(&Vec::from_iter(skill_dir_names(environment)), folder_of(skill));
        self.set_path(&[PLUGIN_ROOT], plugin_root);
        self.set_path(&[PLUGIN_DATA], data_dir_of(skill));
        self
    }

    /// Adds the options of the skill's plugin.
    pub(crate) fn with_options(mut self, workspace: &Workspace, skill: &Skill) -> Self {
        self.1 = skill.origin.plugin.as_ref().map(|plugin| workspace.plugin_options(plugin));
        self
    }

    /// A variable's value in a command. A sensitive option has none.
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        let value =
            self.0.iter().rfind(|(known, _)| known == name).map(|(_, value)| value.as_str());
        value.or_else(|| self.1.as_ref()?.in_command(name))
    }

    /// Why the variable has no value, if it is a required option that the user has not set.
    pub(crate) fn unset_option(&self, name: &str) -> Option<Missing> {
        let missing = self.1.as_ref()?.get(key_of(name)?).err();
        missing.filter(|missing| matches!(missing, Missing::Unset { .. }))
    }

    pub(crate) fn path(&self, name: &str) -> Option<&Path> {
        self.get(name).map(Path::new)
    }

    /// The value for `${name}/path` in a body. A path that the plugin lacks is an example, and stays.
    pub(crate) fn in_text(&self, name: &str, path: &str) -> Option<String> {
        if key_of(name).is_some() {
            return self.1.as_ref()?.in_text(name);
        }
        let value = self.get(name)?;
        (name != PLUGIN_ROOT || Path::new(value).join(path).exists()).then(|| value.to_owned())
    }

    /// The plugin's data folder, if `text` may use it. It is made only then.
    pub(crate) fn data_dir_for(&self, text: &str) -> Option<PathBuf> {
        self.path(PLUGIN_DATA).filter(|_| text.contains(PLUGIN_DATA)).map(Path::to_owned)
    }

    /// These, and a `PATH` that ends in the plugin's `bin/`, where it cannot shadow a system program.
    pub(crate) fn for_child(&self, environment: &Environment) -> Vec<(String, String)> {
        let bin = self.path(PLUGIN_ROOT).map(|root| root.join("bin")).filter(|bin| bin.is_dir());
        let path = bin.map(|bin| {
            let usual = environment.search_path();
            ("PATH".to_owned(), format!("{}:{}", usual.display(), bin.display()))
        });
        self.0.iter().cloned().chain(path).collect()
    }

    fn set_path(&mut self, names: &[&str], path: Option<&Path>) {
        if let Some(value) = path.and_then(Path::to_str) {
            self.0.extend(names.iter().map(|name| ((*name).to_owned(), value.to_owned())));
        }
    }
}

/// The variables that hold a skill's folder.
pub(crate) fn skill_dir_names(
    environment: &Environment,
) -> impl Iterator<Item = &'static str> + use<> {
    [SKILL_DIR].into_iter().chain(environment.profile().variables.skill_dir.iter().copied())
}

/// A skill's folder. A command has none of its own.
pub(crate) fn folder_of(skill: &Skill) -> Option<&Path> {
    (skill.kind == Kind::Skill).then(|| skill.dir())
}

pub(crate) fn data_dir_of(skill: &Skill) -> Option<&Path> {
    skill.origin.plugin.as_ref().map(|plugin| plugin.data_dir.as_path())
}
