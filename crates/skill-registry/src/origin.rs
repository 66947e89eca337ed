//! Where a skill came from.

use std::sync::Arc;

use crate::plugins::Plugin;
use crate::{Dialect, Scope};

/// What the caller knows about a [`Root`](crate::Root). Every skill found there carries it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// Whether the skill is the harness's own, rather than written for another.
    pub native: bool,
    /// Whether it belongs to the user or came with the project.
    pub scope: Scope,
    /// The plugin that it belongs to.
    pub plugin: Option<Arc<Plugin>>,
    /// What comes before the colon in its qualified name: a plugin's name, or a word such as `claude`.
    pub qualifier: String,
    /// The harness whose syntax its text follows.
    pub dialect: Dialect,
}

impl Origin {
    /// Describes the harness's own skills.
    pub fn native(scope: Scope, qualifier: impl Into<String>) -> Self {
        Self { native: true, ..Self::foreign(scope, qualifier) }
    }

    /// Describes skills in another harness's folder.
    pub fn foreign(scope: Scope, qualifier: impl Into<String>) -> Self {
        Self {
            native: false,
            scope,
            plugin: None,
            qualifier: qualifier.into(),
            dialect: Dialect::default(),
        }
    }

    /// Describes a plugin's skills. They have its scope, and its name is their qualifier.
    pub fn plugin(plugin: Arc<Plugin>) -> Self {
        Self {
            native: false,
            scope: plugin.scope,
            qualifier: plugin.name.clone(),
            plugin: Some(plugin),
            dialect: Dialect::default(),
        }
    }

    /// Says that the commands found there were written for another harness than Claude Code.
    #[must_use]
    pub fn in_dialect(mut self, dialect: Dialect) -> Self {
        self.dialect = dialect;
        self
    }

    /// Returns `native`, `user`, `project` or `plugin`. A name goes to them in that order.
    pub fn label(&self) -> &'static str {
        ["native", "user", "project", "plugin"][self.precedence()]
    }

    pub(crate) fn precedence(&self) -> usize {
        match (self.native, &self.plugin, self.scope) {
            (true, ..) => 0,
            (_, None, Scope::User) => 1,
            (_, None, Scope::Project) => 2,
            (_, Some(_), _) => 3,
        }
    }
}
