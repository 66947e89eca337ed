//! Claude Code's plugins: which are installed and enabled, and where their skills and commands are.
//!
//! Nothing here writes, so Claude Code's configuration never changes.
//!
//! ```
//! use skillway_skill_registry::plugins::Finder;
//!
//! let folder = tempfile::tempdir()?;
//! let plugin = folder.path().join("git-helpers");
//! std::fs::create_dir_all(plugin.join("commands"))?;
//! std::fs::write(plugin.join("commands/commit.md"), "Commit the staged changes.")?;
//!
//! let finder = Finder::new(folder.path().join(".claude"));
//! let mut found = finder.installed();
//! found.append(finder.open(&plugin));
//!
//! let commands: Vec<_> = found.roots.iter().flat_map(|root| root.scan().skills).collect();
//! assert_eq!((&*commands[0].origin.qualifier, &*commands[0].name), ("git-helpers", "commit"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod json;
mod layout;
mod marketplace;
mod parts;
mod records;
mod settings;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::{Diagnostic, Root, Scope};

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

/// What a [`Finder`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plugins {
    /// The plugins.
    pub plugins: Vec<Arc<Plugin>>,
    /// The places of their skills and commands, ready to [scan](Root::scan).
    pub roots: Vec<Root>,
    /// What could not be loaded, and the parts that are [not run](crate::DiagnosticKind::NotRun).
    pub diagnostics: Vec<Diagnostic>,
}

impl Plugins {
    /// Adds what another search found.
    pub fn append(&mut self, other: Self) {
        self.plugins.extend(other.plugins);
        self.roots.extend(other.roots);
        self.diagnostics.extend(other.diagnostics);
    }

    fn note<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|diagnostic| self.diagnostics.push(diagnostic)).ok()
    }
}

/// Finds plugins for one user and, optionally, one project.
#[derive(Clone, Debug)]
pub struct Finder {
    config_dir: PathBuf,
    project_dirs: Vec<PathBuf>,
    project_overrides: bool,
}

impl Finder {
    /// `config_dir` is Claude Code's own folder, usually `~/.claude`. It need not exist.
    pub fn new(config_dir: impl Into<PathBuf>) -> Self {
        Self { config_dir: config_dir.into(), project_dirs: Vec::new(), project_overrides: false }
    }

    /// Names the project's folders, from the workspace up to the project's root.
    ///
    /// A plugin has [`Scope::Project`] if it is stored there, was installed for this project, or is
    /// enabled by the project's settings alone. Whether to use those is the caller's decision.
    #[must_use]
    pub fn in_project(mut self, dirs: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.project_dirs = dirs.into_iter().map(Into::into).collect();
        self
    }

    /// Lets the project switch the user's plugins off and replace them with its own versions.
    /// Without this it can only add plugins.
    #[must_use]
    pub fn with_project_overrides(mut self) -> Self {
        self.project_overrides = true;
        self
    }

    /// The plugins that Claude Code has installed and enabled.
    pub fn installed(&self) -> Plugins {
        let mut found = Plugins::default();
        let enabled = settings::enabled(self, &mut found);
        records::load(self, &enabled, &mut found);
        found
    }

    /// The plugin in `folder` or, if that is a marketplace, every plugin that is stored in it.
    pub fn open(&self, folder: &Path) -> Plugins {
        let mut found = Plugins::default();
        marketplace::open(self, folder, &mut found);
        found
    }

    /// Whether any of Claude Code's settings files has `disableSkillShellExecution`.
    pub fn shell_disabled(&self) -> bool {
        settings::shell_disabled(self)
    }

    /// Claude Code's folder is the user's, even when the project's root is above it.
    fn is_in_project(&self, canonical_folder: &Path) -> bool {
        let within = |dir: &Path| dir.canonicalize().is_ok_and(|d| canonical_folder.starts_with(d));
        self.project_dirs.last().is_some_and(|root| within(root)) && !within(&self.config_dir)
    }
}
