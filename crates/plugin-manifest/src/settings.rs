//! Claude Code's settings files, read once as layers.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::Value;
use skillway_documents::json_file;
use skillway_documents::limits::MAX_JSON_BYTES;

use skillway_documents::spelling::{is_meant_as, letters, switch_word};

use crate::checkout::Checkout;
use crate::{Diagnostic, DiagnosticKind, Object, Scope, json};

/// The folder in which an administrator keeps Claude Code's managed settings on this platform.
pub const MANAGED_DIR: &str = if cfg!(target_os = "macos") {
    "/Library/Application Support/ClaudeCode"
} else {
    "/etc/claude-code"
};

const LOCAL_FILE: &str = ".claude/settings.local.json";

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
    /// Whether the file came with the project. Managed settings count as the user's.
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
    pub(crate) text: Option<String>,
    /// What it seems to say, if its only faults are comments, commas or quotes. Take restrictions
    /// from this, and never anything that grants or runs.
    salvaged: Option<Object>,
}

impl SettingsLayer {
    /// Reads a file. Returns `None` if it is missing or blank.
    fn read(file: PathBuf, level: SettingsLevel) -> Option<Self> {
        let content = match json_file::read_text(&file, MAX_JSON_BYTES).transpose()? {
            Ok(text) => {
                json_file::parse_object(&text, &file).map_err(|diagnostic| DamagedSettings {
                    diagnostic,
                    salvaged: json_file::salvage_object(&text),
                    text: Some(text),
                })
            }
            Err(diagnostic) => Err(DamagedSettings { diagnostic, text: None, salvaged: None }),
        };
        let of_project = matches!(level, SettingsLevel::Project | SettingsLevel::Local);
        let scope = if of_project { Scope::Project } else { Scope::User };
        Some(Self { file, level, scope, content })
    }

    /// Returns the value of a top-level key. A damaged file has no values.
    pub fn get(&self, key: &str) -> Option<&Value> {
        json::value(self.content.as_ref().ok()?, key)
    }

    /// Returns the values of a restriction, such as `["permissions", "deny"]`, however it was typed.
    ///
    /// Each key may be [misspelt](is_meant_as), so there can be several values. A file whose only
    /// faults are comments, commas or quotes still gives them.
    ///
    /// # Errors
    ///
    /// The file may hold the restriction and cannot be read, so the caller must fail closed.
    pub fn restrictions(&self, keys: &[&str]) -> Result<Vec<&Value>, &DamagedSettings> {
        let settings = match &self.content {
            Ok(settings) | Err(DamagedSettings { salvaged: Some(settings), .. }) => settings,
            Err(damaged) if keys.last().is_some_and(|key| damaged.may_name(key)) => {
                return Err(damaged);
            }
            Err(_) => return Ok(Vec::new()),
        };
        let (mut objects, mut values) = (vec![settings], Vec::new());
        for key in keys {
            let members = objects.into_iter().flatten();
            let named =
                members.filter(|(written, value)| is_meant_as(written, key) && !value.is_null());
            values = named.map(|(_, value)| value).collect();
            objects = values.iter().copied().filter_map(Value::as_object).collect();
        }
        Ok(values)
    }

    /// Whether the file turns on a restriction such as `disableAllHooks`. It fails closed: any value
    /// that is not clearly off counts, and so does a damaged file that may hold the key.
    pub fn restricts(&self, key: &str) -> bool {
        self.restrictions(&[key]).map_or(true, |values| !values.into_iter().all(is_off))
    }
}

impl DamagedSettings {
    /// Whether the file's text holds `word` in any case and punctuation, or cannot be seen at all.
    pub fn may_name(&self, word: &str) -> bool {
        match &self.text {
            Some(text) => {
                String::from_iter(letters(text)).contains(&String::from_iter(letters(word)))
            }
            None => self.diagnostic.kind != DiagnosticKind::DanglingLink,
        }
    }
}

fn is_off(value: &Value) -> bool {
    value == false || value == 0 || value.as_str().and_then(switch_word) == Some(false)
}

/// Claude Code's settings files. A project's are among them, whether it is trusted or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClaudeSettings {
    /// The files that exist, the weakest first. A folder nearer the workspace is stronger.
    pub layers: Vec<SettingsLayer>,
}

impl ClaudeSettings {
    /// Reads the files in Claude Code's folder, in the project's folders (from the workspace up to
    /// the project's root) and in the folder of managed settings.
    pub(crate) fn read(
        config_dir: &Path,
        project_dirs: &[PathBuf],
        managed_dir: Option<&Path>,
    ) -> Self {
        let mut files = vec![(config_dir.join("settings.json"), SettingsLevel::User)];
        let checkout = project_dirs.last().and_then(|root| Checkout::of_worktree(root));
        for dir in project_dirs.iter().rev() {
            files.push((dir.join(".claude/settings.json"), SettingsLevel::Project));
            // Git does not copy this file to a worktree. Claude Code 2.1.358 reads the main checkout's.
            let main = checkout.as_ref().and_then(|checkout| checkout.in_main(dir));
            files.extend(main.map(|dir| (dir.join(LOCAL_FILE), SettingsLevel::Local)));
            files.push((dir.join(LOCAL_FILE), SettingsLevel::Local));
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
}

/// Returns the main file and then the files that add to it, in the order of their names.
fn managed_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = folder.join("managed-settings.d").read_dir().into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let more = shown.map(|it| it.path()).filter(|it| it.extension().is_some_and(|e| e == "json"));
    [folder.join("managed-settings.json")].into_iter().chain(BTreeSet::from_iter(more))
}
