//! `ask-claude.json`.

use std::collections::HashMap;

use napi_derive::napi;
use skillway::claude_delegate::{Effort, MODEL_ALIASES, Mode};
use skillway::delegation::{Key, SettingsFiles};

use crate::error::{INVALID_ARGUMENT, Result, coded};

/// The `ask-claude.json` files that count. Neither has to exist.
#[napi(object, object_to_js = false)]
pub struct ClaudeSettingsFiles {
    /// The user's file.
    pub user: String,
    /// The file of a trusted project. It can only tighten `defaultMode` and `allowFullMode`.
    pub project: Option<String>,
}

impl From<ClaudeSettingsFiles> for SettingsFiles {
    fn from(ClaudeSettingsFiles { user, project }: ClaudeSettingsFiles) -> Self {
        match project {
            Some(project) => Self::new(user).with_trusted_project(project),
            None => Self::new(user),
        }
    }
}

/// What the `ask-claude.json` files add up to.
#[napi(object, object_from_js = false)]
pub struct ClaudeSettings {
    /// The model of a call that names none.
    pub default_model: String,
    /// The mode of a call that names none: `read` in place of a `full` that is not allowed.
    #[napi(ts_type = "'full' | 'read' | 'none'")]
    pub default_mode: String,
    /// The effort of a call that names none.
    #[napi(ts_type = "'default' | 'low' | 'medium' | 'high' | 'xhigh' | 'max'")]
    pub default_effort: String,
    /// Whether a call may use full mode.
    pub allow_full_mode: bool,
    /// The message for a call that asks for full mode, if that is not allowed.
    pub full_mode_refusal: Option<String>,
    /// For each key that a file sets, that file.
    pub sources: HashMap<String, String>,
    /// For each key, the values to offer. `defaultModel` takes full ids as well.
    pub choices: HashMap<String, Vec<String>>,
    /// What is wrong with the files.
    pub warnings: Vec<String>,
}

/// Reads the settings for delegating to Claude. A broken file gives a warning and turns full mode off.
#[napi(catch_unwind)]
pub fn read_claude_settings(files: ClaudeSettingsFiles) -> ClaudeSettings {
    let settings = SettingsFiles::from(files).load();
    let source = |key: &Key| Some((key.to_string(), settings.source(*key)?.display().to_string()));
    ClaudeSettings {
        default_mode: settings.mode(None).unwrap_or(Mode::None).to_string(),
        default_effort: settings.default_effort.to_string(),
        allow_full_mode: settings.allow_full_mode,
        full_mode_refusal: settings.mode(Some(Mode::Full)).err().map(|off| off.to_string()),
        sources: Key::ALL.iter().filter_map(source).collect(),
        choices: HashMap::from([
            choices(Key::DefaultModel, MODEL_ALIASES),
            choices(Key::DefaultMode, Mode::ALL),
            choices(Key::DefaultEffort, Effort::ALL),
            choices(Key::AllowFullMode, &[true, false]),
        ]),
        default_model: settings.default_model,
        warnings: settings.warnings,
    }
}

fn choices(key: Key, values: &[impl ToString]) -> (String, Vec<String>) {
    (key.to_string(), values.iter().map(ToString::to_string).collect())
}

/// Writes one setting where it takes effect, and returns the files written.
///
/// Throws `SKILLWAY_INVALID_ARGUMENT` for a value that the key does not take, and
/// `SKILLWAY_CLAUDE_SETTINGS_FILE` for a file that is broken or cannot be written.
#[napi(catch_unwind)]
pub fn save_claude_setting(
    files: ClaudeSettingsFiles,
    #[napi(ts_arg_type = "'defaultModel' | 'defaultMode' | 'defaultEffort' | 'allowFullMode'")]
    key: String,
    value: String,
) -> Result<Vec<String>> {
    let setting = key.parse().and_then(|key: Key| key.with(&value));
    let setting = setting.map_err(|error| coded(INVALID_ARGUMENT, error))?;
    let written = SettingsFiles::from(files).save(&setting);
    let written = written.map_err(|error| coded("SKILLWAY_CLAUDE_SETTINGS_FILE", error))?;
    Ok(written.iter().map(|file| file.display().to_string()).collect())
}
