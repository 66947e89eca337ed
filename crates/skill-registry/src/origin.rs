//! Where a skill came from.

use std::sync::Arc;

use crate::Scope;
use crate::plugins::Plugin;

/// What the caller knows about a [`Root`](crate::Root). Every skill found there carries it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// Whether the skill is the harness's own, rather than written for another.
    pub native: bool,
    /// Whose it is.
    pub scope: Scope,
    /// The plugin that it belongs to.
    pub plugin: Option<Arc<Plugin>>,
    /// What comes before the colon in its qualified name: a plugin's name, or a word such as `claude`.
    pub qualifier: String,
}

impl Origin {
    /// The harness's own skills.
    pub fn native(scope: Scope, qualifier: impl Into<String>) -> Self {
        Self { native: true, ..Self::foreign(scope, qualifier) }
    }

    /// Skills in another harness's folder.
    pub fn foreign(scope: Scope, qualifier: impl Into<String>) -> Self {
        Self { native: false, scope, plugin: None, qualifier: qualifier.into() }
    }

    /// A plugin's skills, with its scope and its name as the qualifier.
    pub fn plugin(plugin: Arc<Plugin>) -> Self {
        Self {
            native: false,
            scope: plugin.scope,
            qualifier: plugin.name.clone(),
            plugin: Some(plugin),
        }
    }

    /// `native`, `user`, `project` or `plugin`, which is also the order in which they win a name.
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
