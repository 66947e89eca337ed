//! The keys of `ask-claude.json`.

use std::fmt;
use std::str::FromStr;

use skillway_claude_delegate::{Effort, Mode};

use crate::visible_line;

/// A key of `ask-claude.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// `defaultModel`
    DefaultModel,
    /// `defaultMode`
    DefaultMode,
    /// `defaultEffort`
    DefaultEffort,
    /// `allowFullMode`
    AllowFullMode,
}

impl Key {
    /// Every key.
    pub const ALL: &[Self] =
        &[Self::DefaultModel, Self::DefaultMode, Self::DefaultEffort, Self::AllowFullMode];

    /// Its spelling in the file.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::DefaultModel => "defaultModel",
            Self::DefaultMode => "defaultMode",
            Self::DefaultEffort => "defaultEffort",
            Self::AllowFullMode => "allowFullMode",
        }
    }

    /// Reads `value` as a value of this key.
    ///
    /// # Errors
    ///
    /// Fails if the key does not take it.
    pub fn with(self, value: &str) -> Result<DelegationSetting, InvalidSetting> {
        let value = value.trim();
        let is_model = !value.is_empty() && !value.starts_with('-') && visible_line(value) == value;
        let setting = match self {
            Self::DefaultModel => {
                is_model.then(|| DelegationSetting::DefaultModel(value.to_owned()))
            }
            Self::DefaultMode => value.parse().ok().map(DelegationSetting::DefaultMode),
            Self::DefaultEffort => value.parse().ok().map(DelegationSetting::DefaultEffort),
            Self::AllowFullMode => {
                value.to_lowercase().parse().ok().map(DelegationSetting::AllowFullMode)
            }
        };
        setting.ok_or_else(|| self.invalid())
    }

    pub(super) fn invalid(self) -> InvalidSetting {
        let expected = match self {
            Self::DefaultModel => "an alias such as sonnet, or a full model id".to_owned(),
            Self::DefaultMode => one_of(Mode::ALL),
            Self::DefaultEffort => one_of(Effort::ALL),
            Self::AllowFullMode => "true or false".to_owned(),
        };
        InvalidSetting(format!("{self} must be {expected}"))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl FromStr for Key {
    type Err = InvalidSetting;

    /// Case and separators do not matter: a mistyped `allow_full_mode` must not leave full mode on.
    fn from_str(name: &str) -> Result<Self, InvalidSetting> {
        let letters: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
        let key = Self::ALL.iter().find(|key| key.as_str().eq_ignore_ascii_case(&letters));
        key.copied().ok_or_else(|| {
            let name = visible_line(&name.chars().take(SHOWN_KEY_CHARS).collect::<String>());
            InvalidSetting(format!("\"{name}\" is not {}", one_of(Self::ALL)))
        })
    }
}

const SHOWN_KEY_CHARS: usize = 60;

fn one_of(choices: &[impl ToString]) -> String {
    format!("one of {}", choices.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
}

/// A key with its value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DelegationSetting {
    /// The model of a call that names none.
    DefaultModel(String),
    /// The mode of a call that names none.
    DefaultMode(Mode),
    /// The effort of a call that names none.
    DefaultEffort(Effort),
    /// Whether a call may use full mode.
    AllowFullMode(bool),
}

impl DelegationSetting {
    /// The key that this sets.
    pub fn key(&self) -> Key {
        match self {
            Self::DefaultModel(_) => Key::DefaultModel,
            Self::DefaultMode(_) => Key::DefaultMode,
            Self::DefaultEffort(_) => Key::DefaultEffort,
            Self::AllowFullMode(_) => Key::AllowFullMode,
        }
    }

    pub(super) fn to_json(&self) -> serde_json::Value {
        match self {
            Self::DefaultModel(model) => model.as_str().into(),
            Self::DefaultMode(mode) => mode.as_str().into(),
            Self::DefaultEffort(effort) => effort.as_str().into(),
            Self::AllowFullMode(allowed) => (*allowed).into(),
        }
    }
}

/// A key that does not exist, or a value that its key does not take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidSetting(String);
