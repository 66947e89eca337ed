//! The settings in effect, and the rule for laying a project's over the user's.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use skillway_claude_delegate::{Effort, Mode};

use super::{DelegationSetting, Key};

/// What the `ask-claude.json` files add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DelegationSettings {
    /// The model of a call that names none.
    pub default_model: String,
    /// The mode as configured. [`DelegationSettings::mode`] gives the one to use.
    pub default_mode: Mode,
    /// The effort of a call that names none.
    pub default_effort: Effort,
    /// Whether a call may use full mode.
    pub allow_full_mode: bool,
    /// What is wrong with the files. Each names its file.
    pub warnings: Vec<String>,
    sources: HashMap<Key, PathBuf>,
}

impl Default for DelegationSettings {
    fn default() -> Self {
        Self {
            default_model: "sonnet".to_owned(),
            default_mode: Mode::Full,
            default_effort: Effort::Default,
            allow_full_mode: true,
            warnings: Vec::new(),
            sources: HashMap::new(),
        }
    }
}

impl DelegationSettings {
    /// The file that `key`'s value comes from, or `None` for the built-in default.
    pub fn source(&self, key: Key) -> Option<&Path> {
        self.sources.get(&key).map(PathBuf::as_path)
    }

    /// The mode for a call. One that names none gets read mode in place of a forbidden full mode.
    ///
    /// # Errors
    ///
    /// Fails if the call asks for full mode and that is off.
    pub fn mode(&self, requested: Option<Mode>) -> Result<Mode, FullModeOff> {
        match requested.unwrap_or(self.default_mode) {
            Mode::Full if !self.allow_full_mode && requested.is_none() => Ok(Mode::Read),
            Mode::Full if !self.allow_full_mode => {
                let file = self.source(Key::AllowFullMode).unwrap_or(Path::new("ask-claude.json"));
                Err(FullModeOff(file.to_owned()))
            }
            mode => Ok(mode),
        }
    }

    pub(super) fn is_loosened_by(&self, setting: &DelegationSetting) -> bool {
        match *setting {
            DelegationSetting::DefaultMode(mode) => mode < self.default_mode,
            DelegationSetting::AllowFullMode(allowed) => allowed && !self.allow_full_mode,
            DelegationSetting::DefaultModel(_) | DelegationSetting::DefaultEffort(_) => false,
        }
    }

    pub(super) fn apply(&mut self, setting: DelegationSetting, file: &Path) {
        self.sources.insert(setting.key(), file.to_owned());
        match setting {
            DelegationSetting::DefaultModel(model) => self.default_model = model,
            DelegationSetting::DefaultMode(mode) => self.default_mode = mode,
            DelegationSetting::DefaultEffort(effort) => self.default_effort = effort,
            DelegationSetting::AllowFullMode(allowed) => self.allow_full_mode = allowed,
        }
    }
}

/// A call asked for full mode, and `allowFullMode` is off.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Full mode is disabled by allowFullMode in {}. Use mode \"read\" or \"none\".", .0.display())]
pub struct FullModeOff(PathBuf);
