//! The user's saved answers: which projects are trusted, and what may always run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use crate::workspace::environment::canonical;
use crate::{Environment, FileError, json_file};

/// The format of the stored files. A file of another version is not read, and not overwritten.
const FORMAT_VERSION: u32 = 1;

/// Saved trust and approvals. Every call goes to the files, which other processes share.
#[derive(Clone, Debug)]
pub struct Store {
    trust_file: PathBuf,
    approvals_file: PathBuf,
}

/// Permission for one command or script to run without asking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Approval {
    /// The canonical path of the skill's or command's file.
    pub file: PathBuf,
    /// The placeholder's command as written, or the script's path in the skill.
    pub subject: String,
    /// SHA-256 of the subject and of the scripts that it runs or names.
    pub hash: String,
}

#[derive(Default, Serialize, Deserialize)]
struct TrustFile {
    version: Version,
    projects: BTreeMap<PathBuf, bool>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Default, Serialize, Deserialize)]
struct ApprovalsFile {
    version: Version,
    approvals: Vec<Approval>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// The `version` key of a stored file whose format is version 1.
#[derive(Serialize)]
pub(crate) struct Version(u32);

impl Default for Version {
    fn default() -> Self {
        Self(FORMAT_VERSION)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            FORMAT_VERSION => Ok(Self::default()),
            other => Err(serde::de::Error::custom(format!(
                "format version {other} needs a newer Skillway"
            ))),
        }
    }
}

impl Store {
    /// Opens the store in the environment's [`config_dir`](Environment::config_dir).
    pub fn new(environment: &Environment) -> Self {
        let folder = environment.config_dir().join("skillway");
        Self {
            trust_file: folder.join("trust.json"),
            approvals_file: folder.join("approvals.json"),
        }
    }

    /// The answer for each project, by the canonical path of its root.
    ///
    /// # Errors
    ///
    /// The file is damaged or too new.
    pub fn projects(&self) -> Result<BTreeMap<PathBuf, bool>, FileError> {
        Ok(json_file::read::<TrustFile>(&self.trust_file)?.unwrap_or_default().projects)
    }

    /// Saves a yes or a no for a [project's root](Environment::project_root), or forgets the answer.
    /// Returns the earlier answer.
    ///
    /// # Errors
    ///
    /// The file is damaged, too new or cannot be written. It is left as it was.
    pub fn set_trust(&self, root: &Path, answer: Option<bool>) -> Result<Option<bool>, FileError> {
        json_file::update(&self.trust_file, |file: &mut TrustFile| match answer {
            Some(answer) => file.projects.insert(canonical(root), answer),
            None => file.projects.remove(&canonical(root)),
        })
    }

    /// Everything that the user has approved with "Always".
    ///
    /// # Errors
    ///
    /// The file is damaged or too new.
    pub fn approvals(&self) -> Result<Vec<Approval>, FileError> {
        Ok(json_file::read::<ApprovalsFile>(&self.approvals_file)?.unwrap_or_default().approvals)
    }

    /// Saves approvals.
    ///
    /// # Errors
    ///
    /// The file is damaged, too new or cannot be written. It is left as it was.
    pub fn approve(&self, approvals: &[Approval]) -> Result<(), FileError> {
        json_file::update(&self.approvals_file, |file: &mut ApprovalsFile| {
            for approval in approvals {
                if !file.approvals.contains(approval) {
                    file.approvals.push(approval.clone());
                }
            }
        })
    }

    /// Removes the approvals that `matches` picks, and returns them.
    ///
    /// # Errors
    ///
    /// The file is damaged, too new or cannot be written. It is left as it was.
    pub fn revoke(&self, matches: impl Fn(&Approval) -> bool) -> Result<Vec<Approval>, FileError> {
        json_file::update(&self.approvals_file, |file: &mut ApprovalsFile| {
            file.approvals.extract_if(.., |approval| matches(approval)).collect()
        })
    }
}
