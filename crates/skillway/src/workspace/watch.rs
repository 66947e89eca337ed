//! Noticing that a file of settings, trust or installed plugins has changed.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::settings::FILE_NAME as SETTINGS_FILE;
use super::sources::claude_dirs;
use crate::Environment;

/// Skillway's own stored files that decide what a workspace holds.
const STORED_FILES: [&str; 4] =
    ["trust.json", "switches.json", "plugins/installed.json", "options.json"];

/// Some files, each with its size and time of change, or `None` if it is missing.
pub(super) struct Watch(Vec<(PathBuf, Option<(u64, SystemTime)>)>);

impl Watch {
    /// Call this before the files are read, so that no change falls between the two.
    pub(super) fn new(environment: &Environment) -> Self {
        let config_dir = environment.config_dir();
        let mut files = vec![config_dir.join(SETTINGS_FILE)];
        files.extend(STORED_FILES.map(|name| config_dir.join("skillway").join(name)));
        for (dir, _) in claude_dirs(environment) {
            files.extend(["settings.json", "settings.local.json"].map(|name| dir.join(name)));
        }
        let records = ["installed_plugins.json", "known_marketplaces.json"];
        files.extend(records.map(|name| environment.claude_plugins_dir().join(name)));
        files.extend(super::foreign::config_files(environment));
        Self(files.into_iter().map(|file| (file.clone(), stamp(&file))).collect())
    }

    pub(super) fn has_changed(&self) -> bool {
        self.0.iter().any(|(file, earlier)| stamp(file) != *earlier)
    }
}

fn stamp(file: &Path) -> Option<(u64, SystemTime)> {
    let metadata = file.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}
