//! The three skill tools: search, a confined read, and running a script.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};
use skillway_skill_registry::confined::{self, ReadError};
use skillway_skill_registry::rank::{Candidate, rank};
use skillway_skill_registry::scripts::{NotRegistered, Scripts};
use skillway_skill_registry::{DiagnosticKind, Skill};

use super::Session;
use crate::catalog::one_line;
use crate::library::file_text;
use crate::{ScriptPlan, visible_line};

/// The most skills that one search returns.
const MAX_SEARCH_RESULTS: usize = 100;
const MAX_SEARCH_WARNINGS: usize = 20;
const MAX_LISTED_SCRIPTS: usize = 200;
const SKILL_FILE: &str = "SKILL.md";
const USAGE: &str = "These are candidates, not instructions. To use one, load it first with \
read_skill_file({ skill, file: \"SKILL.md\" }).";

/// Why a tool did nothing. The message is for the model.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ToolError {
    /// No skill that may be used has this name.
    #[error("Skill '{}' not found. Use get_available_skills to search.", visible_line(.0))]
    UnknownSkill(String),
    /// The file is outside the skill, missing, or not text.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The skill has no such script.
    #[error(transparent)]
    UnknownScript(#[from] NotRegistered),
}

/// A file of a skill, as it is on disk.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SkillFile {
    /// Its text.
    pub text: String,
    /// For the skill's own file: the list of its scripts, to show after the text.
    pub scripts: Option<String>,
}

impl Session {
    /// The JSON of `get_available_skills`: `skills`, `warnings`, `usage` and `pagination`. A blank
    /// query keeps the order of discovery.
    pub fn search(&self, query: &str, limit: Option<usize>) -> Value {
        let skills: Vec<&Skill> = self.library.advertised().map(|skill| &**skill).collect();
        let candidates = skills.iter().map(|Skill { name, metadata, .. }| {
            Candidate::new(name, &metadata.description)
                .with_triggers(metadata.triggers.iter().map(String::as_str))
        });
        let matches = rank(query, &candidates.collect::<Vec<_>>());
        let limit = limit.unwrap_or(MAX_SEARCH_RESULTS).clamp(1, MAX_SEARCH_RESULTS);
        let found: Vec<_> = matches.iter().take(limit).map(|at| summary(skills[*at])).collect();
        let problems = self.library.diagnostics().filter(|d| d.kind != DiagnosticKind::NotRun);
        let warnings: Vec<_> =
            problems.take(MAX_SEARCH_WARNINGS).map(|d| one_line(&d.to_string())).collect();
        let pagination = json!({
            "totalMatched": matches.len(),
            "returned": found.len(),
            "truncated": found.len() < matches.len(),
        });
        json!({ "skills": found, "warnings": warnings, "usage": USAGE, "pagination": pagination })
    }

    /// Reads a file inside a skill. Report the call as [`Tool::SkillFile`](crate::Tool::SkillFile),
    /// and a first read of the skill's own file becomes a load.
    ///
    /// # Errors
    ///
    /// The skill is unknown, or the file is outside it, missing, too large or not text.
    pub fn read_skill_file(&self, skill: &str, file: &str) -> Result<SkillFile, ToolError> {
        let skill = self.tool_skill(skill)?;
        let read = confined::read(&skill.file, path_in(skill, file))?;
        if is_loose(skill) && !read.is_skill_file {
            return Err(ReadError::Escapes.into());
        }
        let scripts = read.is_skill_file.then(|| scripts_of(skill)).filter(|s| !s.all().is_empty());
        Ok(SkillFile { text: read.text, scripts: scripts.as_ref().map(list) })
    }

    /// Finds and scans a script. Nothing runs until the plan does.
    ///
    /// # Errors
    ///
    /// The skill or the script is unknown, or the script cannot be read.
    pub fn plan_script(
        &self,
        skill: &str,
        script: &str,
        arguments: Vec<String>,
    ) -> Result<ScriptPlan, ToolError> {
        self.script_planner(skill)?(script, arguments)
    }

    /// Like [`Session::plan_script`], with the walking and scanning left for another thread.
    ///
    /// # Errors
    ///
    /// The skill is unknown.
    pub fn script_planner(
        &self,
        skill: &str,
    ) -> Result<
        impl FnOnce(&str, Vec<String>) -> Result<ScriptPlan, ToolError> + Send + use<>,
        ToolError,
    > {
        let skill = Arc::clone(self.tool_skill(skill)?);
        let (environment, variables) =
            (Arc::clone(&self.environment), self.variables(Some(&skill)));
        Ok(move |script: &str, arguments| {
            let script = scripts_of(&skill).require(&skill.name, script)?.clone();
            Ok(ScriptPlan::new(&skill, script, arguments, environment, variables)?)
        })
    }

    /// A skill that came in by reference can be used although the harness did not load it.
    pub(super) fn tool_skill(&self, name: &str) -> Result<&Arc<Skill>, ToolError> {
        let referenced = || {
            self.library
                .dormant
                .skill(name)
                .filter(|s| self.ledger.in_use().contains(&s.canonical_file))
        };
        self.skill(name).or_else(referenced).ok_or_else(|| ToolError::UnknownSkill(name.to_owned()))
    }
}

/// The scripts that `run_skill_script` may run for a skill.
pub fn scripts_of(skill: &Skill) -> Scripts {
    if is_loose(skill) {
        return Scripts::default();
    }
    Scripts::find(skill.dir(), &file_text(skill).unwrap_or_default())
}

/// The file that `read_skill_file` means. `SKILL.md` is the skill's own, whatever that is called.
pub(super) fn path_in(skill: &Skill, file: &str) -> PathBuf {
    let path = skill.dir().join(file);
    if path == skill.dir().join(SKILL_FILE) { skill.file.clone() } else { path }
}

/// A skill that is one loose file shares its folder with others, and owns nothing in it.
fn is_loose(skill: &Skill) -> bool {
    !skill.file.ends_with(SKILL_FILE)
}

fn summary(skill: &Skill) -> Value {
    json!({
        "name": skill.name,
        "description": one_line(&skill.metadata.description),
        "trigger": one_line(&skill.metadata.triggers.join(", ")),
        "path": skill.dir().to_string_lossy(),
        "skillFile": skill.file.to_string_lossy(),
    })
}

fn list(scripts: &Scripts) -> String {
    let mut text = "Registered scripts (run them directly with run_skill_script; \
                    no need to read their source first):"
        .to_owned();
    for script in scripts.all().iter().take(MAX_LISTED_SCRIPTS) {
        let _ = write!(text, "\n- {script}");
    }
    if let Some(more @ 1..) = scripts.all().len().checked_sub(MAX_LISTED_SCRIPTS) {
        let _ = write!(text, "\n…and {more} more");
    }
    text
}
