//! The tools that read a skill's file and run a skill's script.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use skillway_skill_registry::Skill;
use skillway_skill_registry::confined::{self, ReadError};
use skillway_skill_registry::scripts::{NotRegistered, Scripts};

use crate::workspace::library::file_text;
use crate::{Conversation, ScriptPlan, visible_line};

const MAX_LISTED_SCRIPTS: usize = 200;
const SKILL_FILE: &str = "SKILL.md";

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

impl Conversation {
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

    /// Returns a function that finds and scans one of a skill's scripts, and plans to run it with
    /// the given arguments. Another thread can call that function.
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
        let (workspace, variables) = (Arc::clone(&self.workspace), self.variables(Some(&skill)));
        Ok(move |script: &str, arguments| {
            let script = scripts_of(&skill).require(&skill.name, script)?.clone();
            Ok(ScriptPlan::new(&skill, script, arguments, &workspace, variables)?)
        })
    }

    /// Returns the skill that a tool call names. That may be a skill which the harness did not load, if
    /// another skill's reference has brought it into the conversation.
    pub(crate) fn tool_skill(&self, name: &str) -> Result<&Arc<Skill>, ToolError> {
        let referenced = || {
            self.workspace
                .library
                .dormant
                .skill(name)
                .filter(|s| self.record.in_use().contains(&s.canonical_file))
        };
        self.workspace
            .skill(name)
            .or_else(referenced)
            .ok_or_else(|| ToolError::UnknownSkill(name.to_owned()))
    }
}

/// Returns the scripts that `run_skill_script` may run for a skill.
pub fn scripts_of(skill: &Skill) -> Scripts {
    if is_loose(skill) {
        return Scripts::default();
    }
    Scripts::find(skill.dir(), &file_text(skill).unwrap_or_default())
}

/// Returns the path of `file` in a skill. `SKILL.md` means the skill's own file, whatever its name.
pub(crate) fn path_in(skill: &Skill, file: &str) -> PathBuf {
    let path = skill.dir().join(file);
    if path == skill.dir().join(SKILL_FILE) { skill.file.clone() } else { path }
}

/// Whether a skill is one loose file. It then shares its folder with others, and owns nothing in it.
fn is_loose(skill: &Skill) -> bool {
    !skill.file.ends_with(SKILL_FILE)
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
