//! What the program around a session knows.

use std::path::PathBuf;

use globset::GlobSet;
use skillway_skill_registry::Scope;

use super::shell::ShellSettings;
use crate::{Feature, Trust};

/// What a harness tells a [`Session`](crate::Session) at the start. The default suits a harness with
/// no skills and no notion of trust of its own; [`pi::harness`](crate::pi::harness) makes pi's.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Harness {
    /// The harness's own verdict on the project.
    pub trust: Trust,
    /// Whether the user turned discovery off. Skills can then still be reached by reference.
    pub no_discovery: bool,
    /// Whether the user turned instruction files such as `CLAUDE.md` off.
    pub no_instructions: bool,
    /// Whether the user turned MCP servers off.
    pub no_mcp: bool,
    /// Skill files and folders that the user named. They count as the user's own.
    pub named: Vec<PathBuf>,
    /// The harness's built-in slash commands, without the slash. No other command takes their names.
    pub commands: Vec<String>,
    /// The features that Skillway leaves to other extensions, each with that extension's name.
    pub taken: Vec<(Feature, String)>,
    pub(crate) roots: Vec<NativeRoot>,
    /// The folders of the packages and extensions that the user has installed or named.
    pub(crate) user_packages: Vec<PathBuf>,
    /// The entry points of the extensions that the harness loads.
    pub(crate) extensions: Vec<PathBuf>,
    /// Whether the harness loads a project's skills without anybody having trusted the project.
    pub(crate) trusts_by_default: bool,
    pub(crate) user_shell: ShellSettings,
    pub(crate) project_shell: ShellSettings,
    /// The setting by which the user has switched all of Skillway off.
    pub(crate) switched_off_by: Option<String>,
}

/// A skill that the harness has loaded itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NativeSkill {
    /// The skill's file.
    pub file: PathBuf,
    /// Whose the skill is. With `None`, Skillway judges that by where the file lies.
    pub scope: Option<Scope>,
    /// The root of the package that it came in.
    pub package: Option<PathBuf>,
}

impl NativeSkill {
    /// Describes a skill that came in no package.
    pub fn new(file: impl Into<PathBuf>, scope: Option<Scope>) -> Self {
        Self { file: file.into(), scope, package: None }
    }
}

/// A file or folder in which the harness looks for its own skills.
#[derive(Clone, Debug)]
pub(crate) struct NativeRoot {
    pub(crate) path: PathBuf,
    pub(crate) scope: Scope,
    pub(crate) package: Option<PathBuf>,
    /// Whether `.md` files directly in the folder are skills.
    pub(crate) loose_files: bool,
    pub(crate) filter: Filter,
}

/// Which of a root's files the user has left switched on, by absolute path.
#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    /// The settings file that holds the filter.
    pub(crate) file: PathBuf,
    /// If there is one, only what it matches is on.
    pub(crate) only: Option<GlobSet>,
    /// Each switches what it matches on or off. The last that matches counts.
    pub(crate) overrides: Vec<(GlobSet, bool)>,
}

impl Filter {
    pub(crate) fn allows(&self, file: &std::path::Path) -> bool {
        // A skill can be named by its folder too.
        let names = || file.ancestors().take(if file.ends_with("SKILL.md") { 2 } else { 1 });
        let matches = |set: &GlobSet| names().any(|path| set.is_match(path));
        let last = self.overrides.iter().rfind(|(set, _)| matches(set));
        last.map_or_else(|| self.only.as_ref().is_none_or(matches), |(_, on)| *on)
    }
}
