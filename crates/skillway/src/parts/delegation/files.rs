//! Reading and writing `ask-claude.json`.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};
use skillway_claude_delegate::Mode;

use super::{DelegationSetting, DelegationSettings, Key};
use crate::{FileError, json_file};

/// How many faults of one file are reported. They are repeated with every answer.
const MAX_WARNINGS_PER_FILE: usize = 8;

type Object = Map<String, Value>;

/// The `ask-claude.json` files that count. Neither has to exist.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct SettingsFiles {
    user: PathBuf,
    project: Option<PathBuf>,
}

impl SettingsFiles {
    /// The user's file alone.
    pub fn new(user: impl Into<PathBuf>) -> Self {
        Self { user: user.into(), project: None }
    }

    /// Adds the file of a project that the user trusts. It may choose the model and the effort, but
    /// can only tighten `defaultMode` and `allowFullMode`.
    pub fn with_trusted_project(self, project: impl Into<PathBuf>) -> Self {
        Self { project: Some(project.into()), ..self }
    }

    /// The settings in effect. What cannot be read gives a warning, and never turns full mode on.
    pub fn load(&self) -> DelegationSettings {
        let mut settings = self.load_user();
        let Some(file) = &self.project else { return settings };
        for setting in read(file, &mut settings.warnings) {
            if settings.is_loosened_by(&setting) {
                let (file, key) = (file.display(), setting.key());
                let warning = format!("{file}: {key} is ignored: a project can only tighten it.");
                settings.warnings.push(warning);
            } else {
                settings.apply(setting, file);
            }
        }
        settings
    }

    /// Writes `setting` where it takes effect, and returns the files written: the project's if that
    /// has the key, and the user's if it has not or if the user's value would overrule it.
    ///
    /// # Errors
    ///
    /// Fails if one of those cannot be read or written. A broken file is left as it is.
    pub fn save(&self, setting: &DelegationSetting) -> Result<Vec<PathBuf>, FileError> {
        let mut files = Vec::new();
        if let Some(project) = &self.project {
            let object: Object = json_file::read(project)?.unwrap_or_default();
            if object.keys().any(|name| name.parse() == Ok(setting.key())) {
                files.push(project.clone());
            }
        }
        if files.is_empty() || self.load_user().is_loosened_by(setting) {
            files.insert(0, self.user.clone());
        }
        for file in &files {
            json_file::update(file, |object| set(object, setting))?;
        }
        Ok(files)
    }

    fn load_user(&self) -> DelegationSettings {
        let mut settings = DelegationSettings::default();
        for setting in read(&self.user, &mut settings.warnings) {
            settings.apply(setting, &self.user);
        }
        settings
    }
}

fn set(object: &mut Object, setting: &DelegationSetting) {
    let key = setting.key();
    object.retain(|name, _| name == key.as_str() || name.parse() != Ok(key));
    object.insert(key.to_string(), setting.to_json());
}

fn read(file: &Path, warnings: &mut Vec<String>) -> Vec<DelegationSetting> {
    let object: Object = match json_file::read(file) {
        Ok(object) => object.unwrap_or_default(),
        Err(error) => {
            warnings.push(format!("{error}. Full mode is off until this is fixed."));
            return vec![DelegationSetting::AllowFullMode(false)];
        }
    };
    let (mut settings, mut faults) = (Vec::new(), Vec::new());
    // `$schema`, `_comment` and `//` are how people annotate JSON.
    for (name, value) in object.iter().filter(|(name, _)| !name.starts_with(['$', '_', '/'])) {
        match name.parse().map(|key| entry(key, value)) {
            Ok((setting, fault)) => {
                settings.extend(setting);
                faults.extend(fault);
            }
            Err(unknown) => faults.push(unknown.to_string()),
        }
    }
    let faults = faults.iter().take(MAX_WARNINGS_PER_FILE);
    warnings.extend(faults.map(|fault| format!("{}: {fault}.", file.display())));
    settings
}

/// The setting, and what is wrong with it. A permission that cannot be read is taken strictly.
fn entry(key: Key, value: &Value) -> (Option<DelegationSetting>, Option<String>) {
    let parsed = match (key, value) {
        (Key::AllowFullMode, Value::Bool(allowed)) => {
            Ok(DelegationSetting::AllowFullMode(*allowed))
        }
        (Key::AllowFullMode, _) => Err(key.invalid()),
        (_, Value::Null) => return (None, None),
        (_, Value::String(text)) => key.with(text),
        _ => Err(key.invalid()),
    };
    let (fallback, outcome) = match key {
        Key::AllowFullMode => {
            (Some(DelegationSetting::AllowFullMode(false)), ", without quotes; taken as false")
        }
        Key::DefaultMode => (Some(DelegationSetting::DefaultMode(Mode::Read)), "; taken as read"),
        Key::DefaultModel | Key::DefaultEffort => (None, "; ignored"),
    };
    match parsed {
        Ok(setting) => (Some(setting), None),
        Err(invalid) => (fallback, Some(format!("{invalid}{outcome}"))),
    }
}

#[cfg(test)]
mod tests;
