//! Choosing a skill, and reaching the files in its folder.

use std::path::Path;

use napi::Env;
use napi::bindgen_prelude::Object;
use napi_derive::napi;
use skillway::skill_registry::confined::{self, ReadError};
use skillway::skill_registry::rank::{self, Candidate};
use skillway::skill_registry::scripts::{Script, Scripts};

use crate::error::{Error, coded};
use crate::promise::blocking;

/// What `rankSkills` needs to know of a skill.
#[napi(object)]
pub struct RankCandidate {
    /// The skill's name.
    pub name: String,
    /// What the skill is for.
    pub description: String,
    /// Phrases that should call the skill up.
    pub triggers: Option<Vec<String>>,
}

/// A file of a skill that may be launched.
#[napi(object)]
pub struct SkillScript {
    /// The path from the skill's folder.
    pub path: String,
    /// The program to spawn, without a shell.
    pub program: String,
    /// The arguments that go before the script's own.
    pub args: Vec<String>,
    /// The interpreter. Absent if the script is launched directly.
    pub via: Option<String>,
}

/// The positions of the skills that match a task, best first. A blank query keeps them all.
#[napi(catch_unwind)]
pub fn rank_skills(query: String, skills: Vec<RankCandidate>) -> Vec<u32> {
    let candidates: Vec<_> = skills.iter().map(candidate).collect();
    rank::rank(&query, &candidates).into_iter().map(|at| at as u32).collect()
}

/// Reads a text file whose real path is inside the folder that holds `skillFile`.
///
/// Rejects with the code `SKILLWAY_PATH_ESCAPES`, `SKILLWAY_FILE_NOT_FOUND`, `SKILLWAY_NOT_A_FILE`,
/// `SKILLWAY_FILE_TOO_LARGE`, `SKILLWAY_BINARY_FILE` or `SKILLWAY_FILE_UNREADABLE`.
#[napi(catch_unwind, ts_return_type = "Promise<string>")]
pub fn read_skill_file(env: &Env, skill_file: String, file: String) -> napi::Result<Object<'_>> {
    blocking(env, move || Ok(confined::read(skill_file.as_ref(), file).map_err(refusal)?.text))
}

/// The scripts in the folder that holds `skillFile`. Rejects as `readSkillFile` does.
#[napi(catch_unwind, ts_return_type = "Promise<Array<SkillScript>>")]
pub fn list_skill_scripts(env: &Env, skill_file: String) -> napi::Result<Object<'_>> {
    blocking(env, move || {
        let skill_file = Path::new(".").join(skill_file);
        let name = skill_file.file_name().unwrap_or_default();
        let text = confined::read(&skill_file, name).map_err(refusal)?.text;
        let scripts = Scripts::find(skill_file.parent().unwrap_or(&skill_file), &text);
        Ok(scripts.all().iter().map(skill_script).collect::<Vec<_>>())
    })
}

fn candidate(skill: &RankCandidate) -> Candidate<'_> {
    let triggers = skill.triggers.iter().flatten().map(String::as_str);
    Candidate::new(&skill.name, &skill.description).with_triggers(triggers)
}

fn skill_script(script: &Script) -> SkillScript {
    let launch = script.launch();
    SkillScript {
        path: script.relative_path().to_owned(),
        program: launch.program.to_string_lossy().into_owned(),
        args: launch.args.iter().map(|arg| arg.to_string_lossy().into_owned()).collect(),
        via: launch.via.clone(),
    }
}

fn refusal(error: ReadError) -> Error {
    coded(code_of(&error), error)
}

pub(crate) fn code_of(error: &ReadError) -> &'static str {
    match error {
        ReadError::Escapes => "SKILLWAY_PATH_ESCAPES",
        ReadError::NotFound => "SKILLWAY_FILE_NOT_FOUND",
        ReadError::NotAFile(_) => "SKILLWAY_NOT_A_FILE",
        ReadError::TooLarge => "SKILLWAY_FILE_TOO_LARGE",
        ReadError::Binary => "SKILLWAY_BINARY_FILE",
        _ => "SKILLWAY_FILE_UNREADABLE",
    }
}
