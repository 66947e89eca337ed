//! What the fallback did.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use skillway_shell_spans::Word;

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
    /// The missing scripts that a skill has but does not name. They were left as written.
    pub hints: Vec<Hint>,
    /// The skill's scripts that its own command may still take from the workspace, because the
    /// words that mean them could not be changed. See [`for_own_commands`](crate::Fallback::for_own_commands).
    pub shadowed: Vec<SkillFile>,
    /// The path that replaces each changed word, by the offset at which the word starts.
    pub(crate) replaced: BTreeMap<usize, PathBuf>,
}

impl Outcome {
    /// The path that replaces a word of the original command. For a glob, this is its folder.
    pub fn replacement(&self, word: &Word<'_>) -> Option<&Path> {
        self.replaced.get(&word.span.start).map(PathBuf::as_path)
    }
}

/// A script that is missing from the workspace, and that a skill has but does not name. It displays
/// as a sentence for the model.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hint {
    /// The path that was asked for.
    pub written: String,
    /// The skill's file, which was not used.
    pub file: SkillFile,
}

impl fmt::Display for Hint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { written, file: SkillFile { skill: Skill { name, .. }, path } } = self;
        write!(
            formatter,
            "{written:?} is not in the workspace. The skill {name:?} has {path:?}, which was not \
             run because the skill's text does not name it."
        )
    }
}

/// A file or folder that comes with a skill.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SkillFile {
    /// The skill that has the file.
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
    /// Why that file is used.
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
    /// The skill's own command runs a script that both the skill and the workspace have.
    Bundled,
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
            Reason::Bundled => write!(
                formatter,
                "{written:?} comes with the skill {name:?}; used {path:?}, not the workspace's file."
            ),
            Reason::NotExecutable(interpreter) => {
                write!(formatter, "{path:?} is not executable; ran it with {interpreter:?}.")
            }
        }
    }
}
