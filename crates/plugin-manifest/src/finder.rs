//! Finding the plugins of one user and one project.

use std::path::{Path, PathBuf};

use crate::folder::NO_MARKETPLACE;
use crate::marketplace::MARKETPLACE_FILE;
use crate::records::Records;
use crate::switches::{PluginSwitches, Switch};
use crate::{
    ClaudeSettings, Diagnostic, DiagnosticKind, FoundPlugins, MANIFEST_FILE, Marketplace,
    PluginFolder, Scope, SettingsLevel, json, read_manifest,
};

/// What Claude Code calls the marketplace of a plugin that is kept among skills.
const SKILLS_DIR_MARKETPLACE: &str = "skills-dir";

/// Finds plugins for one user and, optionally, one project.
#[derive(Clone, Debug)]
pub struct Finder {
    config_dir: PathBuf,
    pub(crate) config_scope: Scope,
    pub(crate) plugins_scope: Scope,
    managed_dir: Option<PathBuf>,
    pub(crate) plugins_dir: PathBuf,
    pub(crate) project_dirs: Vec<PathBuf>,
    pub(crate) project_overrides: bool,
}

impl Finder {
    /// Makes a finder for Claude Code's own folder, usually `~/.claude`. The folder need not exist.
    pub fn new(config_dir: impl Into<PathBuf>) -> Self {
        let config_dir = config_dir.into();
        Self {
            plugins_dir: config_dir.join("plugins"),
            config_dir,
            config_scope: Scope::User,
            plugins_scope: Scope::User,
            managed_dir: None,
            project_dirs: Vec::new(),
            project_overrides: false,
        }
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

    /// Also reads an administrator's settings from `folder`, usually [`MANAGED_DIR`](crate::MANAGED_DIR).
    #[must_use]
    pub fn with_managed_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.managed_dir = Some(folder.into());
        self
    }

    /// Looks for install records and plugins' data in `folder`, as Claude Code does when
    /// `CLAUDE_CODE_PLUGIN_CACHE_DIR` is set. The default is `plugins` in Claude Code's folder.
    #[must_use]
    pub fn with_plugins_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.plugins_dir = folder.into();
        self
    }

    /// Says whose Claude Code's folder is. If it lies in the project, a clone can supply it, so its
    /// settings and all the plugins that they enable are the project's.
    #[must_use]
    pub fn with_config_scope(mut self, scope: Scope) -> Self {
        self.config_scope = scope;
        self
    }

    /// Says whose the [folder of install records](Self::with_plugins_dir) is. If it is the
    /// project's, so is every plugin that it records.
    #[must_use]
    pub fn with_plugins_scope(mut self, scope: Scope) -> Self {
        self.plugins_scope = scope;
        self
    }

    /// Reads Claude Code's settings files.
    pub fn settings(&self) -> ClaudeSettings {
        let managed_dir = self.managed_dir.as_deref();
        let mut settings = ClaudeSettings::read(&self.config_dir, &self.project_dirs, managed_dir);
        for layer in settings.layers.iter_mut().filter(|layer| layer.level == SettingsLevel::User) {
            layer.scope = self.config_scope;
        }
        settings
    }

    /// Returns the plugins that Claude Code has installed and that `settings` enable.
    pub fn installed(&self, settings: &ClaudeSettings) -> FoundPlugins {
        let mut found = FoundPlugins::default();
        let switches = PluginSwitches::of(settings, self.project_overrides);
        found.diagnostics.clone_from(&switches.diagnostics);
        if let Some(mut records) = Records::read(self, &mut found) {
            records.open_enabled(&switches, &mut found);
        }
        found
    }

    /// Returns the plugins that are installed for this user or project, and are not enabled.
    pub fn disabled(&self, settings: &ClaudeSettings) -> FoundPlugins {
        // `installed` reports what is wrong with the settings and the records.
        let mut reported = FoundPlugins::default();
        let switches = PluginSwitches::of(settings, self.project_overrides);
        let mut found = FoundPlugins::default();
        if let Some(mut records) = Records::read(self, &mut reported) {
            records.open_disabled(&switches, &mut found);
        }
        found
    }

    /// Returns the plugin in `folder` or, if that is a marketplace, every plugin that is stored in it.
    pub fn open(&self, folder: &Path) -> FoundPlugins {
        let mut found = FoundPlugins::default();
        let opener = self.opener();
        let marketplace = found.note(Marketplace::read(folder)).flatten();
        if let Some(marketplace) = &marketplace {
            opener.open_stored_in(marketplace, &mut found);
        }
        let listed = found.plugins.iter().any(|plugin| plugin.root == folder);
        if !listed && (marketplace.is_none() || folder.join(MANIFEST_FILE).exists()) {
            let name = folder.file_name().unwrap_or_default().to_string_lossy();
            found.append(opener.open(opener.describe(folder.to_owned(), &name, NO_MARKETPLACE)));
        }
        found
    }

    /// Opens the plugins that are kept directly in one of Claude Code's `skills` folders, and returns
    /// those that are on and those that are off. `scope` is that folder's.
    ///
    /// Such a plugin is `NAME@skills-dir`. It is on unless `settings` switch it off, or its manifest
    /// has `"defaultEnabled": false` and no settings switch it on.
    pub fn among_skills(
        &self,
        folders: &[PathBuf],
        scope: Scope,
        settings: &ClaudeSettings,
    ) -> (FoundPlugins, FoundPlugins) {
        let (mut on, mut off) = (FoundPlugins::default(), FoundPlugins::default());
        if folders.is_empty() {
            return (on, off);
        }
        let (switches, opener) =
            (PluginSwitches::of(settings, self.project_overrides), self.opener());
        for folder in folders {
            // Opening the plugin reports a damaged manifest.
            let manifest = read_manifest(folder).ok().flatten().unwrap_or_default();
            let folder_name = folder.file_name().unwrap_or_default().to_string_lossy();
            let name = json::text(&manifest, "name").unwrap_or(&folder_name);
            let on_by_default = !manifest.get("defaultEnabled").is_some_and(json::is_false);
            let (found, scope) = match switches.get(&format!("{name}@{SKILLS_DIR_MARKETPLACE}")) {
                Switch::On(Scope::User) => (&mut on, scope),
                Switch::On(Scope::Project) if self.project_overrides => (&mut on, Scope::Project),
                Switch::Off => (&mut off, scope),
                _ if on_by_default => (&mut on, scope),
                _ => (&mut off, scope),
            };
            let mut described = opener.describe(folder.clone(), name, SKILLS_DIR_MARKETPLACE);
            (described.scope, described.is_also_a_skill) = (scope, true);
            // Links in the user's own skills may lead anywhere, such as into a dotfiles repository.
            described.boundary = (scope == Scope::User).then(|| PathBuf::from("/"));
            found.append(opener.open(described));
        }
        (on, off)
    }

    pub(crate) fn opener(&self) -> Opener<'_> {
        Opener {
            plugins_dir: &self.plugins_dir,
            project_root: self.project_dirs.last().and_then(|root| root.canonicalize().ok()),
            config_dir: self
                .config_dir
                .canonicalize()
                .ok()
                .filter(|_| self.config_scope == Scope::User),
        }
    }
}

/// Opens plugins with the data folder and the scope that Claude Code gives them.
pub(crate) struct Opener<'a> {
    plugins_dir: &'a Path,
    /// The project's canonical root.
    project_root: Option<PathBuf>,
    /// Claude Code's canonical folder, if that is the user's.
    config_dir: Option<PathBuf>,
}

impl Opener<'_> {
    pub(crate) fn describe(&self, root: PathBuf, name: &str, marketplace: &str) -> PluginFolder {
        // Claude Code names the data folder this way, so both programs find the same data.
        let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let data_name = format!("{name}-{marketplace}").replace(|c| !is_plain(c), "-");
        PluginFolder {
            entry_name: name.to_owned(),
            marketplace: marketplace.to_owned(),
            ..PluginFolder::new(root, self.plugins_dir.join("data").join(data_name))
        }
    }

    /// A plugin that is stored in the project is the project's, unless it is in Claude Code's folder.
    pub(crate) fn open(&self, folder: PluginFolder) -> FoundPlugins {
        folder.open_with(|canonical, scope| {
            let within = |dir: &Option<PathBuf>| dir.iter().any(|dir| canonical.starts_with(dir));
            let in_project = within(&self.project_root) && !within(&self.config_dir);
            if in_project { Scope::Project } else { scope }
        })
    }

    fn open_stored_in(&self, marketplace: &Marketplace, found: &mut FoundPlugins) {
        let file = marketplace.folder.join(MARKETPLACE_FILE);
        found.diagnostics.extend_from_slice(&marketplace.diagnostics);
        let mut elsewhere = 0;
        for entry in &marketplace.entries {
            let Some(source) = &entry.relative_source else {
                elsewhere += 1;
                continue;
            };
            let Some(root) = found.note(marketplace.resolve(source)) else { continue };
            found.append(self.open(PluginFolder {
                entry: entry.as_recorded(),
                entry_file: file.clone(),
                boundary: Some(marketplace.folder.clone()),
                ..self.describe(root, &entry.name, &marketplace.name)
            }));
        }
        if elsewhere > 0 {
            let cause = format!("entries that are stored elsewhere are not fetched ({elsewhere})");
            let diagnostic = Diagnostic::new(DiagnosticKind::NotRun, file, cause);
            found.diagnostics.push(diagnostic.with_remedy("clone the ones that you want"));
        }
    }
}
