//! `automation.json`, which holds the user's answer for each owner.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use skillway_skill_registry::Scope;

use super::Request;
use crate::permission::store::Version;
use crate::workspace::environment::canonical;
use crate::{Environment, FileError, Owner, PartKind, json_file};

/// How many states of a project's automation stay approved, so that going back to another branch
/// or subfolder does not ask again.
const MAX_APPROVED_STATES: usize = 16;

/// The hash of a project's automation of each kind, by [`stored_name`].
pub(super) type Hashes = BTreeMap<String, String>;

/// The saved answers about automation. Every call goes to the file, which other processes share.
#[derive(Clone, Debug)]
pub struct Answers {
    file: PathBuf,
    /// The canonical root of the current project.
    project: String,
}

/// What the user replies about an owner's automation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Reply {
    /// It may run.
    Allow,
    /// It may not run, and the user is not to be asked again.
    Never,
}

/// The saved answer for one owner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SavedAnswer {
    /// The owner's name when the answer was given. It is only a label.
    pub name: String,
    /// The owner's [source](Owner::source), by which the answer is found.
    pub source: String,
    /// The root of the project that the owner came with, or `None` for one of the user's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub project: Option<String>,
    /// What the user replied.
    pub reply: Reply,
    /// The kinds of automation that one of the user's own owners may run.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    kinds: BTreeSet<String>,
    /// The states in which a project's owner may run, the newest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    approved: Vec<Hashes>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Default, Serialize, Deserialize)]
struct AnswersFile {
    version: Version,
    answers: Vec<SavedAnswer>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// A kind's name in the file. These names are part of its format.
pub(super) fn stored_name(kind: PartKind) -> &'static str {
    match kind {
        PartKind::Hook => "hook",
        PartKind::McpServer => "mcp-server",
        PartKind::PermissionRule => "permission-rule",
        PartKind::Variable => "variable",
        other => other.noun(),
    }
}

impl SavedAnswer {
    pub(super) fn allows_kind(&self, kind: PartKind) -> bool {
        self.kinds.contains(stored_name(kind))
    }

    /// Whether these hashes were approved together. A kind that has since gone does not matter.
    pub(super) fn allows_state(&self, hashes: &Hashes) -> bool {
        let covers =
            |state: &Hashes| hashes.iter().all(|(kind, hash)| state.get(kind) == Some(hash));
        self.approved.iter().any(covers)
    }

    fn take_reply(&mut self, request: &Request, reply: Reply) {
        self.name.clone_from(&request.owner.name);
        self.reply = reply;
        if reply == Reply::Never {
            self.kinds.clear();
            self.approved.clear();
        } else if self.project.is_none() {
            self.kinds
                .extend(request.pieces.iter().map(|piece| stored_name(piece.kind).to_owned()));
        } else {
            self.approved.retain(|state| *state != request.hashes);
            self.approved.insert(0, request.hashes.clone());
            self.approved.truncate(MAX_APPROVED_STATES);
        }
    }
}

impl Answers {
    /// The answers in the environment's [`config_dir`](Environment::config_dir).
    pub fn new(environment: &Environment) -> Self {
        Self {
            file: environment.config_dir().join("skillway").join("automation.json"),
            project: canonical(environment.project_root()).to_string_lossy().into_owned(),
        }
    }

    /// Every saved answer, for this project and for others.
    ///
    /// # Errors
    ///
    /// The file is damaged or too new.
    pub fn all(&self) -> Result<Vec<SavedAnswer>, FileError> {
        Ok(json_file::read::<AnswersFile>(&self.file)?.unwrap_or_default().answers)
    }

    /// Whether `answer` is the one for `owner` in this project.
    pub fn is_about(&self, answer: &SavedAnswer, owner: &Owner) -> bool {
        answer.source == owner.source && answer.project.as_deref() == self.project_of(owner)
    }

    /// Whether `answer` counts here: it is about one of the user's own owners, or this project's.
    pub fn applies_here(&self, answer: &SavedAnswer) -> bool {
        answer.project.as_ref().is_none_or(|project| *project == self.project)
    }

    /// Saves each reply. For a project, a yes covers its automation as it was when the request was
    /// made, and not a change that came while the user was reading it.
    ///
    /// # Errors
    ///
    /// The file is damaged, too new or cannot be written. It is left as it was.
    pub fn save(&self, replies: &[(&Request, Reply)]) -> Result<(), FileError> {
        json_file::update(&self.file, |file: &mut AnswersFile| {
            for &(request, reply) in replies {
                let is_about = |answer: &SavedAnswer| self.is_about(answer, &request.owner);
                let earlier = file.answers.extract_if(.., |answer| is_about(answer)).last();
                let mut answer =
                    earlier.unwrap_or_else(|| self.first_answer(&request.owner, reply));
                answer.take_reply(request, reply);
                file.answers.push(answer);
            }
        })
    }

    /// Removes the answers that `matches` picks, and returns them. Their owners are asked about again.
    ///
    /// # Errors
    ///
    /// As [`Answers::save`].
    pub fn forget(
        &self,
        matches: impl Fn(&SavedAnswer) -> bool,
    ) -> Result<Vec<SavedAnswer>, FileError> {
        json_file::update(&self.file, |file: &mut AnswersFile| {
            file.answers.extract_if(.., |answer| matches(answer)).collect()
        })
    }

    pub(super) fn has_never_in_project(&self) -> Result<bool, FileError> {
        let answers = self.all()?;
        let mut own =
            answers.iter().filter(|answer| answer.project.as_ref() == Some(&self.project));
        Ok(own.any(|answer| answer.reply == Reply::Never))
    }

    fn project_of(&self, owner: &Owner) -> Option<&str> {
        (owner.scope != Scope::User).then_some(&self.project)
    }

    fn first_answer(&self, owner: &Owner, reply: Reply) -> SavedAnswer {
        SavedAnswer {
            name: owner.name.clone(),
            source: owner.source.clone(),
            project: self.project_of(owner).map(str::to_owned),
            reply,
            kinds: BTreeSet::new(),
            approved: Vec::new(),
            unknown: Map::new(),
        }
    }
}
