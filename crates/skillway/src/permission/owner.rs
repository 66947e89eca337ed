//! Whose a part is.

use std::path::Path;

use serde::Serialize;
use skillway_skill_registry::plugins::Plugin;
use skillway_skill_registry::{Scope, Skill};

use crate::Environment;
use crate::workspace::environment::canonical;

/// Stands between a plugin's id and its origin in its source. Saved answers depend on this text.
const FROM: &str = " from ";

/// The plugin, loose file or set-up that a part belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Owner {
    /// What kind of owner it is.
    pub kind: OwnerKind,
    /// The name that the user sees and types: a plugin's, a skill's or an agent's name, `user` or
    /// `project`.
    pub name: String,
    /// Whether it is the user's own, or came with the project.
    pub scope: Scope,
    /// Where it comes from. Answers are kept by this, so that a namesake inherits none.
    pub source: String,
}

/// The kinds of [`Owner`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum OwnerKind {
    /// The user's own settings and folders.
    User,
    /// The project's settings and folders.
    Project,
    /// A plugin.
    Plugin,
    /// A skill or command that is in no plugin.
    Skill,
    /// An agent that is in no plugin.
    Agent,
}

impl Owner {
    /// The user's or the project's own set-up.
    pub(crate) fn of_scope(scope: Scope, environment: &Environment) -> Self {
        match scope {
            Scope::User => Self::at(OwnerKind::User, "user", scope, &environment.claude_dir()),
            Scope::Project => {
                Self::at(OwnerKind::Project, "project", scope, environment.project_root())
            }
        }
    }

    /// The owner that a plugin is.
    pub(crate) fn of_plugin(plugin: &Plugin) -> Self {
        let source = plugin_source(&plugin.id(), &plugin.source);
        Self { kind: OwnerKind::Plugin, name: plugin.name.clone(), scope: plugin.scope, source }
    }

    /// The plugin if there is one, or else the set-up of `scope`.
    pub(crate) fn of_part(
        plugin: Option<&Plugin>,
        scope: Scope,
        environment: &Environment,
    ) -> Self {
        plugin.map_or_else(|| Self::of_scope(scope, environment), Self::of_plugin)
    }

    /// The skill's plugin, or else the skill itself.
    pub(crate) fn of_skill(skill: &Skill) -> Self {
        match &skill.origin.plugin {
            Some(plugin) => Self::of_plugin(plugin),
            None => Self::at(OwnerKind::Skill, &skill.name, skill.origin.scope, &skill.file),
        }
    }

    /// Whether `typed` is this owner's name, its source or, for a plugin, its `name@marketplace`.
    pub fn answers_to(&self, typed: &str) -> bool {
        let is_id = self.source.strip_prefix(typed).is_some_and(|rest| rest.starts_with(FROM));
        self.name == typed || self.source == typed || (self.kind == OwnerKind::Plugin && is_id)
    }

    /// An owner that is known by its file or folder.
    pub(crate) fn at(kind: OwnerKind, name: &str, scope: Scope, path: &Path) -> Self {
        let source = canonical(path).to_string_lossy().into_owned();
        Self { kind, name: name.to_owned(), scope, source }
    }
}

/// The [source](Owner::source) of the plugin that has this id and comes from `origin`.
pub(super) fn plugin_source(id: &str, origin: &str) -> String {
    format!("{id}{FROM}{origin}")
}
