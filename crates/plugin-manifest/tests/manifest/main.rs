//! Plugins, install records and settings on a real disk.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod installed;
mod parts;
mod settings;

use std::fs;
use std::path::{Path, PathBuf};

use skillway_plugin_manifest::{Finder, FoundPlugins};
use tempfile::TempDir;

struct Disk(TempDir);

impl Disk {
    fn with(files: &[&str]) -> Self {
        let disk = Self(tempfile::tempdir().unwrap());
        for file in files {
            disk.write(file, "{}");
        }
        disk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn relative(&self, path: &Path) -> String {
        path.strip_prefix(self.0.path()).unwrap().display().to_string()
    }

    fn write(&self, name: &str, content: impl ToString) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content.to_string()).unwrap();
        self
    }

    fn finder(&self) -> Finder {
        Finder::new(self.path("claude")).in_project([self.path("project")])
    }
}

/// Each plugin's id and scope.
fn ids(found: &FoundPlugins) -> Vec<String> {
    found.plugins.iter().map(|it| format!("{} {}", it.id(), it.scope.as_str())).collect()
}
