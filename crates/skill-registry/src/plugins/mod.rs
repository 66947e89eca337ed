//! Claude Code's plugins.

use std::path::PathBuf;

use crate::Scope;

/// A plugin that is enabled.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plugin {
    /// The name that qualifies its skills and commands.
    pub name: String,
    /// Its folder, the value of `CLAUDE_PLUGIN_ROOT`.
    pub root: PathBuf,
    /// The value of `CLAUDE_PLUGIN_DATA`. It may not exist yet.
    pub data_dir: PathBuf,
    /// Whose it is.
    pub scope: Scope,
}
