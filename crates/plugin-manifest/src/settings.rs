//! Claude Code's settings files, read once as layers.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde_json::Value;
use skillway_documents::json_file;
use skillway_documents::limits::MAX_JSON_BYTES;

use crate::{Diagnostic, FoundPlugins, Object, Scope, json};

/// The folder in which an administrator keeps Claude Code's managed settings on this platform.
pub const MANAGED_DIR: &str = if cfg!(target_os = "macos") {
    "/Library/Application Support/ClaudeCode"
} else {
    "/etc/claude-code"
};

/// Which of Claude Code's settings files a layer is. Variants go from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum SettingsLevel {
    /// `settings.json` in Claude Code's own folder.
    User,
    /// A project's `.claude/settings.json`.
    Project,
    /// A project's `.claude/settings.local.json`.
    Local,
    /// An administrator's `managed-settings.json`, or a file in `managed-settings.d`.
    Managed,
}

/// One of Claude Code's settings files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SettingsLayer {
    /// The file.
    pub file: PathBuf,
    /// Which of the settings files it is.
    pub level: SettingsLevel,
    /// [`Scope::Project`] for a project's two files, and [`Scope::User`] for the others.
    pub scope: Scope,
    /// The file's JSON, or why it could not be read.
    pub content: Result<Object, DamagedSettings>,
}

/// A settings file that exists and could not be read as a JSON object.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DamagedSettings {
    /// What is wrong with it.
    pub diagnostic: Diagnostic,
    /// Its text, or `None` if even that could not be read. It may hold secrets, so never show it.
    pub text: Option<String>,
}

impl SettingsLayer {
    /// Reads a file. Returns `None` if it is missing or blank.
    fn read(file: PathBuf, level: SettingsLevel) -> Option<Self> {
        let content = match json_file::read_text(&file, MAX_JSON_BYTES).transpose()? {
            Ok(text) => json_file::parse_object(&text, &file)
                .map_err(|diagnostic| DamagedSettings { diagnostic, text: Some(text) }),
            Err(diagnostic) => Err(DamagedSettings { diagnostic, text: None }),
        };
        let of_project = matches!(level, SettingsLevel::Project | SettingsLevel::Local);
        let scope = if of_project { Scope::Project } else { Scope::User };
        Some(Self { file, level, scope, content })
    }

    /// Returns the value of a top-level key. A damaged file has no values.
    pub fn get(&self, key: &str) -> Option<&Value> {
        json::value(self.content.as_ref().ok()?, key)
    }

    /// Whether the file turns on a restriction, such as `disableAllHooks`. It fails closed: a
    /// damaged file that names the key counts as turning it on.
    pub fn restricts(&self, key: &str) -> bool {
        match &self.content {
            Ok(settings) => settings.get(key).is_some_and(json::is_true),
            Err(damaged) => damaged.text.as_ref().is_some_and(|text| text.contains(key)),
        }
    }
}

/// Claude Code's settings files. A project's are among them, whether it is trusted or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClaudeSettings {
    /// The files that exist, the weakest first. A folder nearer the workspace is stronger.
    pub layers: Vec<SettingsLayer>,
}

/// What the `enabledPlugins` of all the layers add up to.
#[derive(Default)]
pub(crate) struct PluginSwitches {
    /// The ids that are on, each with whose settings turn it on.
    pub(crate) enabled: BTreeMap<String, Scope>,
    /// The ids that are switched off by name.
    pub(crate) disabled: BTreeSet<String>,
}

impl ClaudeSettings {
    /// Reads the files in Claude Code's folder, in the project's folders (from the workspace up to
    /// the project's root) and in the folder of managed settings.
    pub fn read(config_dir: &Path, project_dirs: &[PathBuf], managed_dir: Option<&Path>) -> Self {
        let mut files = vec![(config_dir.join("settings.json"), SettingsLevel::User)];
        for dir in project_dirs.iter().rev() {
            files.push((dir.join(".claude/settings.json"), SettingsLevel::Project));
            files.push((dir.join(".claude/settings.local.json"), SettingsLevel::Local));
        }
        let managed = managed_dir.into_iter().flat_map(managed_files);
        files.extend(managed.map(|file| (file, SettingsLevel::Managed)));
        let layers = files.into_iter().filter_map(|(file, level)| SettingsLayer::read(file, level));
        Self { layers: layers.collect() }
    }

    /// Returns the first layer that sets `disableSkillShellExecution`. No other layer can lift it.
    pub fn shell_disabled_by(&self) -> Option<&SettingsLayer> {
        self.layers.iter().find(|layer| layer.restricts("disableSkillShellExecution"))
    }

    /// Adds up `enabledPlugins`, and reports the layers that are damaged.
    pub(crate) fn plugin_switches(
        &self,
        project_overrides: bool,
        found: &mut FoundPlugins,
    ) -> PluginSwitches {
        let [mut user, mut project, mut managed] = [const { BTreeMap::new() }; 3];
        for layer in &self.layers {
            let switches = match layer.level {
                SettingsLevel::User => &mut user,
                SettingsLevel::Project | SettingsLevel::Local => &mut project,
                SettingsLevel::Managed => &mut managed,
            };
            let listed = found.note(enabled_plugins(layer)).flatten().into_iter().flatten();
            // A list holds version constraints, and enables the plugin.
            switches.extend(listed.map(|(id, on)| (id, json::is_true(on) || on.is_array())));
        }
        project.retain(|id, on| !managed.contains_key(id) && (*on || project_overrides));
        user.extend(managed);
        let mut switches = PluginSwitches::default();
        for (layer, scope) in [(user, Scope::User), (project, Scope::Project)] {
            for (id, on) in layer {
                if on {
                    switches.enabled.entry(id.clone()).or_insert(scope);
                } else {
                    switches.enabled.remove(id);
                    switches.disabled.insert(id.clone());
                }
            }
        }
        switches.disabled.retain(|id| !switches.enabled.contains_key(id));
        switches
    }
}

fn enabled_plugins(layer: &SettingsLayer) -> Result<Option<&Object>, Diagnostic> {
    let settings = layer.content.as_ref().map_err(|damaged| damaged.diagnostic.clone())?;
    let wrong = || json::fault(&layer.file, "`enabledPlugins` is not an object");
    settings.get("enabledPlugins").map(|it| it.as_object().ok_or_else(wrong)).transpose()
}

/// Returns the main file and then the files that add to it, in the order of their names.
fn managed_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = folder.join("managed-settings.d").read_dir().into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let more = shown.map(|it| it.path()).filter(|it| it.extension().is_some_and(|e| e == "json"));
    [folder.join("managed-settings.json")].into_iter().chain(BTreeSet::from_iter(more))
}
