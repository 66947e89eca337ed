//! Paths that the workspace lacks and a skill has.

use std::cell::Cell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use napi::bindgen_prelude::Function;
use napi_derive::napi;
use skillway::path_fallback::{Change, Fallback, Skill, SkillFile};

use crate::error::{INVALID_ARGUMENT, Result, coded};

/// A skill's name and where its files are.
#[napi(object, object_to_js = false)]
pub struct FallbackSkill {
    /// Its name.
    pub name: String,
    /// The absolute path of the folder that holds its `SKILL.md`.
    pub folder: String,
    /// Its plugin, whose scripts count as bundled too.
    pub plugin_root: Option<String>,
}

/// Where a tool call happens, and the skills that it may mean.
#[napi(object, object_to_js = false)]
pub struct FallbackOptions<'env> {
    /// The absolute path of the folder in which commands run.
    pub workspace: String,
    /// The skills in use, the active one first.
    pub skills: Vec<FallbackSkill>,
    /// What `~` and `$HOME` stand for.
    pub home: Option<String>,
    /// Values that the command will have, such as those from `resolveCommandVariables`.
    pub variables: Option<HashMap<String, String>>,
    /// The folder of any installed skill, to mend a hard-coded `.claude/skills/NAME`.
    #[napi(ts_type = "(name: string) => string | null | undefined")]
    pub folder_of: Option<Function<'env, String, Option<String>>>,
    /// The installed skill that a file comes with, for a script of a skill that is not in use.
    #[napi(ts_type = "(file: string) => FallbackSkill | null | undefined")]
    pub owner_of: Option<Function<'env, String, Option<FallbackSkill>>>,
}

/// A file that comes with a skill.
#[napi(object, object_from_js = false)]
pub struct BundledFile {
    /// The skill's name.
    pub skill: String,
    /// The absolute path.
    pub path: String,
}

/// One place where the fallback stepped in.
#[napi(object, object_from_js = false)]
pub struct FallbackChange {
    /// The path that was asked for.
    pub written: String,
    /// The file that is used.
    pub file: BundledFile,
    /// A sentence that tells the model.
    pub message: String,
}

/// What a command has to do with skills.
#[napi(object, object_from_js = false, use_nullable = true)]
pub struct FallbackOutcome {
    /// The command to run instead, or null if the original needs no change.
    pub command: Option<String>,
    /// What was changed.
    pub changes: Vec<FallbackChange>,
    /// The bundled files that the command runs, changed or not.
    pub runs: Vec<BundledFile>,
}

/// The skill's file to use for `path` in a tool that only reads, or null to use `path`.
#[napi(catch_unwind)]
pub fn resolve_path_fallback(
    path: String,
    options: FallbackOptions<'_>,
) -> Result<Option<FallbackChange>> {
    with_fallback(options, |fallback| fallback.resolve_path(&path).map(Into::into))
}

/// Leads the scripts and read-only operands of a bash command to a skill when the workspace lacks
/// them. Null if the command has nothing to do with any skill.
#[napi(catch_unwind)]
pub fn resolve_command_fallback(
    command: String,
    options: FallbackOptions<'_>,
) -> Result<Option<FallbackOutcome>> {
    let outcome = with_fallback(options, |fallback| fallback.resolve_command(&command))?;
    Ok(outcome.map(|outcome| FallbackOutcome {
        command: outcome.command,
        changes: outcome.changes.into_iter().map(Into::into).collect(),
        runs: outcome.runs.into_iter().map(Into::into).collect(),
    }))
}

fn with_fallback<T>(options: FallbackOptions, action: impl FnOnce(Fallback) -> T) -> Result<T> {
    let failure = Cell::new(None);
    let fail = |error| failure.set(Some(error));
    let folder_of = |name: &str| {
        let folder = options.folder_of.as_ref()?.call(name.to_owned()).map_err(fail).ok()?;
        folder.map(PathBuf::from)
    };
    let owner_of = |file: &Path| {
        let owner =
            options.owner_of.as_ref()?.call(file.to_str()?.to_owned()).map_err(fail).ok()?;
        owner.map(Skill::from)
    };
    let skills: Vec<_> = options.skills.into_iter().map(Skill::from).collect();
    let variables: Vec<_> = options.variables.into_iter().flatten().collect();
    let mut fallback = Fallback::new(Path::new(&options.workspace), &skills)
        .with_variables(&variables)
        .with_folder_lookup(&folder_of)
        .with_owner_lookup(&owner_of);
    if let Some(home) = &options.home {
        fallback = fallback.with_home(Path::new(home));
    }
    let result = action(fallback);
    match failure.take() {
        Some(error) => Err(coded(INVALID_ARGUMENT, format!("a lookup failed: {}", error.reason))),
        None => Ok(result),
    }
}

impl From<FallbackSkill> for Skill {
    fn from(given: FallbackSkill) -> Self {
        let mut skill = Skill::new(given.name, given.folder);
        skill.plugin_root = given.plugin_root.map(PathBuf::from);
        skill
    }
}

impl From<SkillFile> for BundledFile {
    fn from(file: SkillFile) -> Self {
        Self { skill: file.skill.name, path: file.path.to_string_lossy().into_owned() }
    }
}

impl From<Change> for FallbackChange {
    fn from(change: Change) -> Self {
        Self { message: change.to_string(), written: change.written, file: change.file.into() }
    }
}
