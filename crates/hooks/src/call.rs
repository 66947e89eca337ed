//! A tool call, as hooks and rules see it.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use serde_json::Value;

use crate::rule::commands::Commands;

/// A tool call with Claude Code's tool name and input shape, such as `Write` with a `file_path`.
#[derive(Debug)]
pub struct ToolCall {
    names: Vec<String>,
    input: Value,
    pub(crate) cwd: PathBuf,
    pub(crate) home: Option<PathBuf>,
    /// A `Bash` call is parsed once, however many rules look at it.
    commands: OnceLock<Commands>,
    /// Each path's links are resolved once, however many rules look at it.
    real_paths: Mutex<HashMap<PathBuf, PathBuf>>,
}

impl ToolCall {
    /// Describes a call of the tool `name` that is made in the folder `cwd`.
    pub fn new(name: impl Into<String>, input: Value, cwd: impl Into<PathBuf>) -> Self {
        let mut names = vec![name.into()];
        if names[0] == "Agent" {
            names.push("Task".to_owned());
        }
        let (commands, real_paths) = Default::default();
        Self { names, input, cwd: cwd.into(), home: None, commands, real_paths }
    }

    /// Sets the folder that `~` stands for, in rules and in commands.
    #[must_use]
    pub fn with_home(self, home: impl Into<PathBuf>) -> Self {
        Self { home: Some(home.into()), ..self }
    }

    /// Adds other spellings of the tool's name. A matcher or rule may use any of them.
    #[must_use]
    pub fn with_aliases(mut self, aliases: impl IntoIterator<Item = String>) -> Self {
        self.names.extend(aliases);
        self
    }

    /// Returns the tool's name.
    pub fn name(&self) -> &str {
        &self.names[0]
    }

    /// Returns the tool's name and its other spellings.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Returns the tool's input.
    pub fn input(&self) -> &Value {
        &self.input
    }

    pub(crate) fn text(&self, key: &str) -> Option<&str> {
        self.input.get(key)?.as_str()
    }

    /// Returns the file or folder that a file tool works on. A search with no path is in `cwd`.
    pub(crate) fn path(&self) -> PathBuf {
        let named = ["file_path", "notebook_path", "path"].iter().find_map(|key| self.text(key));
        absolute_path(&self.cwd, named.unwrap_or_default())
    }

    /// Resolves the symbolic links in the part of `path` that exists.
    pub(crate) fn real_path(&self, path: &Path) -> PathBuf {
        let resolve = |existing: &Path| {
            Some(absolute_path(&existing.canonicalize().ok()?, path.strip_prefix(existing).ok()?))
        };
        let real = || path.ancestors().find_map(resolve).unwrap_or_else(|| path.to_owned());
        let mut known = self.real_paths.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(path.to_owned()).or_insert_with(real).clone()
    }

    pub(crate) fn commands(&self) -> &Commands {
        self.commands.get_or_init(|| Commands::of(self))
    }
}

/// Joins `path` to `folder`, and resolves `.` and `..` without looking at the disk.
pub(crate) fn absolute_path(folder: &Path, path: impl AsRef<Path>) -> PathBuf {
    let mut absolute = PathBuf::new();
    for component in folder.join(path).components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => drop(absolute.pop()),
            other => absolute.push(other),
        }
    }
    absolute
}
