//! A tool call, as hooks and rules see it.

use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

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
}

impl ToolCall {
    /// Describes a call of the tool `name` that is made in the folder `cwd`.
    pub fn new(name: impl Into<String>, input: Value, cwd: impl Into<PathBuf>) -> Self {
        let mut names = vec![name.into()];
        if names[0] == "Agent" {
            names.push("Task".to_owned());
        }
        Self { names, input, cwd: cwd.into(), home: None, commands: OnceLock::new() }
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

    pub(crate) fn commands(&self) -> &Commands {
        self.commands.get_or_init(|| Commands::of(self))
    }
}

/// Joins `path` to `folder`, and resolves `.` and `..` without looking at the disk.
pub fn absolute_path(folder: &Path, path: impl AsRef<Path>) -> PathBuf {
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
