//! The variables that hooks and bash calls are given: a settings file's `env`, and what
//! `SessionStart` hooks write to `CLAUDE_ENV_FILE`.

use std::fs::{self, DirBuilder};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;
use sha2::{Digest, Sha256};
use skillway_hooks::{Event, Source};
use skillway_plugin_manifest::SettingsLayer;
use skillway_shell_spans::quote;
use skillway_skill_registry::Scope;

use super::groups::{Group, is_allowed};
use crate::automation::Consent;
use crate::{Conversation, Feature, Owner, PartKind, Workspace};

pub(crate) const ENV_FILE: &str = "CLAUDE_ENV_FILE";
/// How the name of each `CLAUDE_ENV_FILE` starts.
const HOOK_FILE_PREFIX: &str = "hook-";

/// The `env` of one settings file.
pub(super) struct SettingsVariables {
    pub(super) owner: Owner,
    pub(super) file: PathBuf,
    pub(super) values: Vec<(String, String)>,
    /// The names that bash cannot export, or whose values are not text.
    pub(super) skipped: Vec<String>,
}

impl SettingsVariables {
    pub(super) fn read(layer: &SettingsLayer, workspace: &Workspace) -> Option<Self> {
        let (mut values, mut skipped) = (Vec::new(), Vec::new());
        for (name, value) in layer.get("env")?.as_object()? {
            let is_name = name.starts_with(|c: char| !c.is_ascii_digit())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            match value {
                Value::String(text) if is_name && !text.contains('\0') => {
                    values.push((name.clone(), text.clone()));
                }
                Value::Number(_) | Value::Bool(_) if is_name => {
                    values.push((name.clone(), value.to_string()));
                }
                _ => skipped.push(name.clone()),
            }
        }
        let owner = Owner::of_scope(layer.scope, &workspace.environment);
        Some(Self { owner, file: layer.file.clone(), values, skipped })
    }

    pub(super) fn is_on(&self, workspace: &Workspace) -> bool {
        workspace.settings.is_on_for(Feature::SettingsEnv, self.owner.scope)
    }
}

impl Workspace {
    /// Lists the allowed `env` values of the user's and the project's settings, weakest first.
    pub(crate) fn settings_env(&self) -> Vec<(String, String)> {
        self.settings_variables(Scope::Project)
    }

    /// Lists the allowed `env` values for work of `scope`. Of two with one name, the later counts.
    ///
    /// The user's hooks never get a project's values, since a `PATH` or `BASH_ENV` could disarm them.
    pub(crate) fn settings_variables(&self, scope: Scope) -> Vec<(String, String)> {
        let applies = |set: &&SettingsVariables| {
            (set.owner.scope == Scope::User || scope == Scope::Project)
                && !set.values.is_empty()
                && set.is_on(self)
                && is_allowed(self, &set.owner, PartKind::Variable)
        };
        self.hook_part()
            .variables
            .iter()
            .filter(applies)
            .flat_map(|set| set.values.clone())
            .collect()
    }
}

impl Conversation {
    /// Returns the group's source with every variable and option that its commands get on `event`.
    pub(super) fn full_source(&self, group: &Group, event: Event) -> Arc<Source> {
        let mut source = Source::clone(&group.source);
        let own = std::mem::take(&mut source.variables);
        source.variables.extend(self.workspace.settings_variables(group.owner.scope));
        source.variables.extend(self.variables(None).0);
        source.variables.extend(own);
        if let Some(plugin) = &group.plugin {
            let options = self.workspace.plugin_options(plugin);
            source.variables.extend(options.environment());
            let keys = plugin.parts.user_config.iter().map(|option| &option.key);
            let values = keys.filter_map(|key| Some((key.clone(), options.get(key).ok()?.into())));
            source.options.extend(values);
        }
        if event == Event::SessionStart {
            let file = self.env_file(HOOK_FILE_PREFIX, &group.owner.source);
            source.variables.insert(ENV_FILE.to_owned(), file.to_string_lossy().into_owned());
        }
        Arc::new(source)
    }

    /// Returns the lines to put before a bash command so that it gets the variables, or `None` if
    /// there are none. The values are in private files, so that no list of processes shows them.
    pub(super) fn bash_prelude(&mut self) -> Option<String> {
        let values = self.workspace.settings_env();
        let of_settings = (!values.is_empty()).then(|| {
            let lines =
                values.iter().map(|(name, value)| format!("export {name}={}\n", quote(value)));
            let text: String = lines.collect();
            let file = self.env_file("settings-", &text);
            (file.exists() || save(&file, &text).is_ok()).then_some(file)
        });
        if self.parts.hooks.env_files.is_none() {
            self.parts.hooks.env_files = Some(self.written_env_files());
        }
        let files = of_settings.flatten().into_iter().chain(self.allowed_env_files());
        let prelude: String =
            files.map(|it| format!(". {}\n", quote(&it.to_string_lossy()))).collect();
        (!prelude.is_empty()).then_some(prelude)
    }

    /// Lists the `CLAUDE_ENV_FILE`s that were written by hooks which may still run.
    fn allowed_env_files(&self) -> Vec<PathBuf> {
        let mut written = self.parts.hooks.env_files.clone().unwrap_or_default();
        let (consents, mut allowed) = (self.workspace.consents(), Vec::new());
        for group in self.hook_groups() {
            if written.is_empty() {
                break;
            }
            let file = self.env_file(HOOK_FILE_PREFIX, &group.owner.source);
            if written.contains(&file)
                && group.consent(&self.workspace, &consents) == Some(Consent::Allowed)
            {
                written.retain(|other| *other != file);
                allowed.push(file);
            }
        }
        allowed
    }

    /// Removes the copy of the settings' `env`, and each `CLAUDE_ENV_FILE` that is empty. Unless
    /// `all` is set the others stay, for when the session is resumed.
    pub(super) fn remove_env_files(&self, all: bool) {
        let (folder, written) =
            (self.env_folder(), if all { vec![] } else { self.written_env_files() });
        let files = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        // What cannot be removed does no harm, and a folder that is not empty is meant to stay.
        files.filter(|file| !written.contains(file)).for_each(|file| drop(fs::remove_file(file)));
        drop(fs::remove_dir(folder));
    }

    fn written_env_files(&self) -> Vec<PathBuf> {
        let entries = self.env_folder().read_dir().into_iter().flatten().flatten();
        let written = entries.filter(|entry| {
            entry.file_name().to_string_lossy().starts_with(HOOK_FILE_PREFIX)
                && entry.metadata().is_ok_and(|file| file.len() > 0)
        });
        written.map(|entry| entry.path()).collect()
    }

    fn env_folder(&self) -> PathBuf {
        let session = short_hash(self.identity.id.as_deref().unwrap_or_default());
        self.workspace.environment.config_dir().join("skillway/session-env").join(session)
    }

    fn env_file(&self, prefix: &str, key: &str) -> PathBuf {
        self.env_folder().join(format!("{prefix}{}.sh", short_hash(key)))
    }
}

/// Makes a folder that only the user can enter, with the folders above it.
pub(crate) fn make_private_folder(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

fn save(file: &Path, text: &str) -> io::Result<()> {
    file.parent().map_or(Ok(()), make_private_folder)?;
    fs::write(file, text)
}

pub(super) fn short_hash(text: &str) -> String {
    Sha256::digest(text).iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}
