//! The folders and environment variables that everything else goes by.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use skillway_skill_registry::Scope;

use crate::Profile;

/// The workspace and the environment variables that a [`Session`](crate::Session) goes by. Nothing
/// else in this crate looks at the process's own, though the commands that it runs inherit them.
#[derive(Clone)]
pub struct Environment {
    workspace: PathBuf,
    home: PathBuf,
    config_dir: PathBuf,
    project_dirs: Vec<PathBuf>,
    variables: HashMap<OsString, OsString>,
    profile: Arc<Profile>,
}

impl Environment {
    /// Describes a workspace, with the default [`Profile`].
    ///
    /// `workspace` must be absolute. Pass [`std::env::vars_os`] for the process's variables.
    pub fn new<K: Into<OsString>, V: Into<OsString>>(
        workspace: impl Into<PathBuf>,
        variables: impl IntoIterator<Item = (K, V)>,
    ) -> Self {
        let mut this = Self {
            workspace: lexical(&workspace.into()),
            home: PathBuf::from("/"),
            config_dir: PathBuf::new(),
            project_dirs: Vec::new(),
            variables: variables.into_iter().map(|(k, v)| (k.into(), v.into())).collect(),
            profile: Arc::default(),
        };
        this.home = this.path_var("HOME").unwrap_or(this.home);
        this.config_dir = this.usual_config_dir();
        this.project_dirs = project_dirs(&this.workspace, &this.home);
        this
    }

    /// Uses another harness's folders, tools and remedies. This undoes an earlier
    /// [`Environment::with_config_dir`].
    #[must_use]
    pub fn with_profile(mut self, profile: Profile) -> Self {
        self.profile = Arc::new(profile);
        self.config_dir = self.usual_config_dir();
        self
    }

    /// Keeps settings, trust and approvals in `folder` instead of the profile's folder.
    #[must_use]
    pub fn with_config_dir(mut self, folder: impl AsRef<Path>) -> Self {
        self.config_dir = self.resolve(folder);
        self
    }

    /// Returns a copy that has the same variables and settings, and another workspace.
    #[must_use]
    pub fn in_workspace(&self, workspace: impl AsRef<Path>) -> Self {
        let workspace = self.resolve(workspace);
        Self { project_dirs: project_dirs(&workspace, &self.home), workspace, ..self.clone() }
    }

    /// The folder in which the user works and commands run.
    pub fn workspace(&self) -> &Path {
        &self.workspace
    }

    /// The user's home folder.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// The folder of `skillway.json` and of stored trust and approvals.
    pub fn config_dir(&self) -> &Path {
        &self.config_dir
    }

    /// The repository that holds the workspace, or else the workspace. Trust is given to this folder.
    pub fn project_root(&self) -> &Path {
        self.project_dirs.last().unwrap_or(&self.workspace)
    }

    /// A variable's value. An empty one counts as unset.
    pub fn var(&self, name: &str) -> Option<&OsStr> {
        self.raw_var(name).filter(|v| !v.is_empty())
    }

    /// Every variable, with its value.
    pub fn variables(&self) -> impl Iterator<Item = (&OsStr, &OsStr)> {
        self.variables.iter().map(|(name, value)| (&**name, &**value))
    }

    /// A variable's value, even if that is empty.
    pub(crate) fn raw_var(&self, name: &str) -> Option<&OsStr> {
        self.variables.get(OsStr::new(name)).map(OsString::as_os_str)
    }

    /// Whether a variable is `1`, `true`, `yes` or `on`.
    pub fn flag(&self, name: &str) -> bool {
        let value = self.var(name).and_then(OsStr::to_str).unwrap_or_default().trim();
        ["1", "true", "yes", "on"].iter().any(|on| value.eq_ignore_ascii_case(on))
    }

    /// The absolute form of a path that may start with `~` or be relative to the workspace.
    pub fn resolve(&self, path: impl AsRef<Path>) -> PathBuf {
        self.resolve_from(&self.workspace, path)
    }

    pub(crate) fn resolve_from(&self, base: &Path, path: impl AsRef<Path>) -> PathBuf {
        let path = path.as_ref();
        lexical(&path.strip_prefix("~").map_or_else(|_| base.join(path), |r| self.home.join(r)))
    }

    /// The workspace and its parents up to the project's root. The home folder is never among them.
    pub(crate) fn project_dirs(&self) -> &[PathBuf] {
        &self.project_dirs
    }

    pub(crate) fn in_project(&self, path: &Path) -> bool {
        self.project_dirs.last().is_some_and(|root| {
            path.starts_with(root) || canonical(path).starts_with(canonical(root))
        })
    }

    /// Makes a path relative to the workspace, or returns `None` if it lies outside. The path may
    /// lead there through a link, as `/tmp` does on macOS.
    pub(crate) fn within_workspace(&self, path: &Path) -> Option<PathBuf> {
        if let Ok(relative) = path.strip_prefix(&self.workspace) {
            return Some(relative.to_owned());
        }
        let real = path.canonicalize().ok()?;
        real.strip_prefix(canonical(&self.workspace)).ok().map(Path::to_owned)
    }

    pub(crate) fn claude_dir(&self) -> PathBuf {
        self.folder("CLAUDE_CONFIG_DIR", ".claude")
    }

    /// Whose Claude Code's folder is. See [`Environment::scope_of`].
    pub(crate) fn claude_scope(&self) -> Scope {
        self.scope_of(&self.claude_dir())
    }

    /// The folder of Claude Code's install records and of its plugins' data.
    pub(crate) fn claude_plugins_dir(&self) -> PathBuf {
        let moved = self.path_var("CLAUDE_CODE_PLUGIN_CACHE_DIR");
        moved.unwrap_or_else(|| self.claude_dir().join("plugins"))
    }

    /// Whose a folder is that a variable names. A folder inside the project is the project's, because
    /// a clone can supply it. One directly in the home folder or `~/.config` is always the user's.
    pub(crate) fn scope_of(&self, folder: &Path) -> Scope {
        let is_usual = |parent: &Path| parent == self.home || parent == self.home.join(".config");
        // The whole home folder may lie inside the project, as in some containers.
        let is_at_home = folder.parent().is_some_and(is_usual)
            || (folder.starts_with(&self.home) && self.in_project(&self.home));
        if self.in_project(folder) && !is_at_home { Scope::Project } else { Scope::User }
    }

    /// The `PATH` of commands: the harness's own folder of programs, and then the user's `PATH`.
    pub(crate) fn search_path(&self) -> OsString {
        let path = self.var("PATH").unwrap_or_default();
        let own = self.profile.bin_dir.map(|name| self.config_dir.join(name));
        let missing = own.filter(|own| !std::env::split_paths(path).any(|dir| dir == *own));
        let folders = missing.into_iter().chain(std::env::split_paths(path));
        let folders = folders.filter(|dir| !path.is_empty() || !dir.as_os_str().is_empty());
        std::env::join_paths(folders).unwrap_or_else(|_| path.to_owned())
    }

    /// The folder that a variable names, or else `default` in the home folder.
    pub(crate) fn folder(&self, variable: &str, default: &str) -> PathBuf {
        self.path_var(variable).unwrap_or_else(|| self.home.join(default))
    }

    pub(crate) fn profile(&self) -> &Profile {
        &self.profile
    }

    fn usual_config_dir(&self) -> PathBuf {
        let moved = self.profile.variables.config_dir.and_then(|name| self.path_var(name));
        moved.unwrap_or_else(|| self.home.join(&self.profile.config_dir))
    }

    fn path_var(&self, name: &str) -> Option<PathBuf> {
        self.var(name).map(|value| self.resolve(value))
    }
}

/// Leaves the variables out, because they hold secrets.
impl std::fmt::Debug for Environment {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Environment")
            .field("workspace", &self.workspace)
            .field("config_dir", &self.config_dir)
            .finish_non_exhaustive()
    }
}

fn project_dirs(workspace: &Path, home: &Path) -> Vec<PathBuf> {
    let home = canonical(home);
    let mut dirs = Vec::new();
    for dir in workspace.ancestors().take_while(|dir| canonical(dir) != home) {
        dirs.push(dir.to_owned());
        if dir.join(".git").exists() {
            return dirs;
        }
    }
    dirs.truncate(1);
    dirs
}

/// The path with its links resolved or, if it does not exist, as it is.
pub(crate) fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// Removes `.` and `..` without following links, as a harness's file tools do.
fn lexical(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        if component == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(component);
        }
    }
    plain
}
