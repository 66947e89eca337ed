//! A plugin as a value.

use std::path::PathBuf;
use std::sync::Arc;

use crate::{Diagnostic, Object, Parts, Scope};

/// A plugin, with its manifest and all of its parts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plugin {
    /// The name that qualifies its skills and commands: the manifest's, or else [`Self::entry_name`].
    pub name: String,
    /// Its folder, the value of `CLAUDE_PLUGIN_ROOT`.
    pub root: PathBuf,
    /// The value of `CLAUDE_PLUGIN_DATA`. It may not exist yet.
    pub data_dir: PathBuf,
    /// Whether it belongs to the user or came with the project.
    pub scope: Scope,
    /// Its name in its marketplace, or its folder's name if it has no marketplace.
    pub entry_name: String,
    /// The name of its marketplace, or `inline` if it has none.
    pub marketplace: String,
    /// The version that its manifest, its marketplace entry or its install record gives.
    pub version: Option<String>,
    /// The description that its manifest or its marketplace entry gives.
    pub description: Option<String>,
    /// The program that installed it.
    pub installer: Installer,
    /// Where it comes from, such as a repository or a canonical folder. An update keeps this text,
    /// and a namesake from elsewhere has another. The plugins of one marketplace may share it.
    pub source: String,
    /// [`Self::root`] with every link resolved.
    pub canonical_root: PathBuf,
    /// The canonical folder that none of its links may lead out of. It is [`Self::canonical_root`],
    /// or the marketplace or repository that the plugin is stored in.
    pub boundary: PathBuf,
    /// Its `plugin.json`. It is empty if that file is missing or damaged.
    pub manifest: Object,
    /// Its skills, commands, hooks and other parts.
    pub parts: Parts,
}

impl Plugin {
    /// Returns `entry@marketplace`, by which Claude Code's settings name the plugin.
    pub fn id(&self) -> String {
        format!("{}@{}", self.entry_name, self.marketplace)
    }
}

/// The program that installed a plugin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Installer {
    /// No program did: the plugin is a folder that is used in place.
    Folder,
    /// Claude Code.
    ClaudeCode,
    /// Codex.
    Codex,
    /// Skillway.
    Skillway,
}

/// The plugins that a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoundPlugins {
    /// The plugins.
    pub plugins: Vec<Arc<Plugin>>,
    /// What could not be loaded.
    pub diagnostics: Vec<Diagnostic>,
}

impl FoundPlugins {
    /// Adds what another search found.
    pub fn append(&mut self, other: Self) {
        self.plugins.extend(other.plugins);
        self.diagnostics.extend(other.diagnostics);
    }

    /// Returns the value, or records the diagnostic.
    pub(crate) fn note<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|diagnostic| self.diagnostics.push(diagnostic)).ok()
    }
}
