//! What the fallback did.

use std::fmt;
use std::path::PathBuf;

use crate::Skill;

/// What a command has to do with skills.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The command to run in place of the original, or `None` if that needs no change.
    pub command: Option<String>,
    /// What was changed, each thing once.
    pub changes: Vec<Change>,
    /// The bundled files that the command runs, changed or not, each once.
    pub runs: Vec<SkillFile>,
}

/// A file or folder that comes with a skill.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SkillFile {
    /// The skill.
    pub skill: Skill,
    /// The absolute path.
    pub path: PathBuf,
}

/// One place where the fallback stepped in. It displays as a sentence for the model.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Change {
    /// The path that was asked for.
    pub written: String,
    /// The file that is used.
    pub file: SkillFile,
    /// Why.
    pub reason: Reason,
}

/// Why the fallback stepped in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// A relative path is missing from the workspace, and the skill has it.
    NotInWorkspace,
    /// The path assumes that the skill is installed where it is not.
    InstalledElsewhere,
    /// The script lacks its executable bit. This holds the command that runs it instead.
    NotExecutable(String),
}

impl fmt::Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { written, file: SkillFile { skill: Skill { name, .. }, path }, reason } = self;
        match reason {
            Reason::NotInWorkspace => write!(
                formatter,
                "{written:?} is not in the workspace; used {path:?} from the skill {name:?}."
            ),
            Reason::InstalledElsewhere => write!(
                formatter,
                "{written:?} does not exist; used {path:?}, where the skill {name:?} is installed."
            ),
            Reason::NotExecutable(interpreter) => {
                write!(formatter, "{path:?} is not executable; ran it with {interpreter:?}.")
            }
        }
    }
}
