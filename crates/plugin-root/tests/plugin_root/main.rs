//! Roots and their variables, on real folders and with bash as the oracle.
#![cfg(test)]

mod choosing;
mod locating;
mod oracle;
mod rewriting;

use std::path::{Path, PathBuf};
use std::process::Command;

use skillway_plugin_root::{Variable, resolve_command};

/// A temporary folder with these files in it. Each is a script that prints its own path and `$ROOT`.
struct Tree {
    _folder: tempfile::TempDir,
    top: PathBuf,
}

impl Tree {
    fn new(files: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let top = folder.path().canonicalize().unwrap();
        for file in files.iter().map(|file| top.join(file)) {
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, "echo \"$0 in $ROOT\"\n").unwrap();
        }
        Self { _folder: folder, top }
    }

    fn path(&self, relative: &str) -> PathBuf {
        self.top.join(relative)
    }

    fn root<'a>(&'a self, loaded: &[&str], known: &'a [&str]) -> [Variable<'a>; 1] {
        let loaded = loaded.iter().map(|it| self.path(it));
        [Variable::root("ROOT", loaded, move || known.iter().map(move |it| self.path(it)))]
    }

    /// What the resolved command prints, or the error, with the temporary folder left out.
    fn run(&self, command: &str, variables: &[Variable]) -> String {
        let printed = match resolve_command(command, variables) {
            Ok(Some(it)) => bash(&self.top, it.command.as_deref().unwrap_or(command), &it.values),
            Ok(None) => bash(&self.top, command, &[]),
            Err(error) => error.to_string(),
        };
        printed.trim_end().replace(&format!("{}/", self.top.display()), "")
    }
}

fn bash(folder: &Path, command: &str, values: &[(String, String)]) -> String {
    let mut bash = Command::new("bash");
    bash.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    let output = bash.envs(values.to_vec()).current_dir(folder).args(["-c", command]).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{command}: {output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}
