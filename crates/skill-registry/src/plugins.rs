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

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use skillway_plugin_manifest::Plugin;
use skillway_plugin_manifest::{self as manifest, FoundPlugins, TextSource};

use crate::{DeclaredCommand, Diagnostic, DiagnosticKind, Kind, Origin, Root};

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
}

/// Adds the roots of each plugin, and one [`DiagnosticKind::NotRun`] for each of its other kinds of
/// part. A caller that runs such a part drops that diagnostic by its [`part`](Diagnostic::part).
impl From<FoundPlugins> for Plugins {
    fn from(FoundPlugins { plugins, mut diagnostics, .. }: FoundPlugins) -> Self {
        for plugin in &plugins {
            diagnostics.extend(plugin.parts.kinds.iter().map(|(part, place)| {
                let cause =
                    format!("the {} of the plugin {} are not run", part.noun(), plugin.name);
                Diagnostic::new(DiagnosticKind::NotRun, place, cause).about(*part)
            }));
        }
        Self { roots: plugins.iter().flat_map(roots).collect(), plugins, diagnostics }
    }
}

/// Returns the places of a plugin's skills and commands, ready to [scan](Root::scan).
pub fn roots(plugin: &Arc<Plugin>) -> Vec<Root> {
    let origin = Arc::new(Origin::plugin(plugin.clone()));
    let skills = plugin.parts.skills.iter().map(|source| (Kind::Skill, source));
    let commands = plugin.parts.commands.iter().map(|source| (Kind::Command, source));
    let roots = skills.chain(commands).map(|(kind, source)| root(kind, source, origin.clone()));
    roots.map(|root| root.confined_to(plugin.boundary.clone())).collect()
}

fn root(kind: Kind, source: &TextSource, origin: Arc<Origin>) -> Root {
    match (kind, source) {
        (Kind::Skill, TextSource::Folder(folder)) => Root::skills(folder, origin),
        (Kind::Skill, TextSource::File(file)) => Root::skill_files([file], origin),
        (Kind::Command, TextSource::Folder(folder)) => Root::commands(folder, origin),
        (Kind::Command, TextSource::File(file)) => Root::command_files([file], origin),
        (_, TextSource::Named(command)) => {
            let declared = DeclaredCommand {
                name: command.name.clone(),
                content: command.content.clone(),
                description: command.description.clone(),
                argument_hint: command.argument_hint.clone(),
                model: command.model.clone(),
                ..DeclaredCommand::default()
            };
            Root::declared_command(&command.file, declared, origin)
        }
    }
}

/// Finds the skills and commands in the plugins of one user and, optionally, one project.
#[derive(Clone, Debug)]
pub struct Finder(manifest::Finder);

impl Finder {
    /// Makes a finder for Claude Code's own folder, usually `~/.claude`. The folder need not exist.
    pub fn new(config_dir: impl Into<PathBuf>) -> Self {
        Self(manifest::Finder::new(config_dir))
    }

    /// Names the project's folders, from the workspace up to the project's root.
    ///
    /// A plugin has [`Scope::Project`](crate::Scope::Project) if it is stored there, was installed for
    /// this project, or is enabled by the project's settings alone. Whether to use those is the
    /// caller's decision.
    #[must_use]
    pub fn in_project(self, dirs: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self(self.0.in_project(dirs))
    }

    /// Lets the project switch the user's plugins off and replace them with its own versions.
    /// Without this it can only add plugins.
    #[must_use]
    pub fn with_project_overrides(self) -> Self {
        Self(self.0.with_project_overrides())
    }

    /// Returns the plugins that Claude Code has installed and enabled.
    pub fn installed(&self) -> Plugins {
        self.0.installed(&self.0.settings()).into()
    }

    /// Returns the plugin in `folder` or, if that is a marketplace, every plugin that is stored in it.
    pub fn open(&self, folder: &Path) -> Plugins {
        self.0.open(folder).into()
    }

    /// Whether any of Claude Code's settings files has `disableSkillShellExecution`.
    pub fn shell_disabled(&self) -> bool {
        self.0.settings().shell_disabled_by().is_some()
    }
}
