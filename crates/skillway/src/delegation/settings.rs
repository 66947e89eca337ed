//! The settings in effect, and the rule for laying a project's over the user's.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use skillway_claude_delegate::{Effort, Mode};

use super::{Key, Setting};

/// What the `ask-claude.json` files add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The model of a call that names none.
    pub default_model: String,
    /// The mode as configured. [`Settings::mode`] gives the one to use.
    pub default_mode: Mode,
    /// The effort of a call that names none.
    pub default_effort: Effort,
    /// Whether a call may use full mode.
    pub allow_full_mode: bool,
    /// What is wrong with the files. Each names its file.
    pub warnings: Vec<String>,
    sources: HashMap<Key, PathBuf>,
}

impl Default for Settings {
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

impl Settings {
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

    pub(super) fn is_loosened_by(&self, setting: &Setting) -> bool {
        match *setting {
            Setting::DefaultMode(mode) => mode < self.default_mode,
            Setting::AllowFullMode(allowed) => allowed && !self.allow_full_mode,
            Setting::DefaultModel(_) | Setting::DefaultEffort(_) => false,
        }
    }

    pub(super) fn apply(&mut self, setting: Setting, file: &Path) {
        self.sources.insert(setting.key(), file.to_owned());
        match setting {
            Setting::DefaultModel(model) => self.default_model = model,
            Setting::DefaultMode(mode) => self.default_mode = mode,
            Setting::DefaultEffort(effort) => self.default_effort = effort,
            Setting::AllowFullMode(allowed) => self.allow_full_mode = allowed,
        }
    }
}

/// A call asked for full mode, and `allowFullMode` is off.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Full mode is disabled by allowFullMode in {}. Use mode \"read\" or \"none\".", .0.display())]
pub struct FullModeOff(PathBuf);
