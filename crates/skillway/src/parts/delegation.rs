//! The settings for [delegation to Claude Code](crate::claude_delegate): `ask-claude.json`,
//! `CLAUDE_BIN` and `CLAUDE_EXTRA_ARGS`.
//!
//! ```
//! use skillway::claude_delegate::Mode;
//! use skillway::delegation::{DelegationSetting, SettingsFiles};
//!
//! # let folder = tempfile::tempdir()?;
//! let files = SettingsFiles::new(folder.path().join("ask-claude.json"));
//! files.save(&DelegationSetting::AllowFullMode(false))?;
//!
//! let settings = files.load();
//! assert_eq!(settings.mode(None), Ok(Mode::Read));
//! assert!(settings.mode(Some(Mode::Full)).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod files;
mod key;
mod plan;
mod settings;

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use skillway_claude_delegate::{Cli, Error};

pub use files::SettingsFiles;
pub use key::{DelegationSetting, InvalidSetting, Key};
pub use plan::{Delegation, DelegationFiles};
pub use settings::{DelegationSettings, FullModeOff};

/// The name that [`DelegationSettings`] had in release 0.1.0.
pub type Settings = DelegationSettings;
/// The name that [`DelegationSetting`] had in release 0.1.0.
pub use key::DelegationSetting as Setting;

/// The CLI that `env` names in `CLAUDE_BIN`, or else `claude`, with its `CLAUDE_EXTRA_ARGS`.
///
/// # Errors
///
/// Fails if `CLAUDE_EXTRA_ARGS` leaves a quote open.
pub fn cli<K: Into<OsString>, V: Into<OsString>>(
    env: impl IntoIterator<Item = (K, V)>,
) -> Result<Cli, Error> {
    let env: HashMap<OsString, OsString> =
        env.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
    let variable = |name| env.get(OsStr::new(name)).map(|value| value.to_string_lossy());
    let named = variable("CLAUDE_BIN").unwrap_or_default();
    let program = match (named.trim(), named.trim().strip_prefix("~/"), variable("HOME")) {
        ("", ..) => PathBuf::from("claude"),
        // A shell leaves the tilde in a quoted value.
        (_, Some(below), Some(home)) => Path::new(&*home).join(below),
        (program, ..) => PathBuf::from(program),
    };
    Cli::new(program, &env).extra_args_line(&variable("CLAUDE_EXTRA_ARGS").unwrap_or_default())
}
