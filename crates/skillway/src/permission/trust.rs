//! Whether a project's skills may be used.

use std::path::Path;

use crate::workspace::environment::canonical;
use crate::{Environment, Store, Workspace};

/// What has been decided about a project.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Trust {
    /// The harness or the user said no.
    Declined,
    /// Nobody has decided. The project's skills are withheld.
    #[default]
    Undecided,
    /// The harness or the user said yes.
    Trusted,
}

impl Trust {
    /// Joins the harness's verdict with the user's saved answer and `SKILLWAY_TRUST_PROJECT`.
    /// Returns the result, and its reason for a person.
    ///
    /// If either the harness or Skillway has a no for the project, it is not trusted. Nor is it
    /// while Skillway's saved answers cannot be read, because one of them may be a no.
    pub fn decide(environment: &Environment, harness: Self) -> (Self, &'static str) {
        Self::join(environment, harness, SavedAnswer::read(environment))
    }

    fn join(environment: &Environment, harness: Self, saved: SavedAnswer) -> (Self, &'static str) {
        let by_variable = environment.flag("SKILLWAY_TRUST_PROJECT");
        match (harness, saved) {
            (Self::Declined, _) => (Self::Declined, "the harness does not trust it"),
            (_, SavedAnswer::No) => (Self::Declined, "you told Skillway not to trust it"),
            (_, SavedAnswer::Yes) => (Self::Trusted, "you told Skillway to trust it"),
            (_, SavedAnswer::Unreadable) if harness == Self::Trusted || by_variable => {
                (Self::Declined, "Skillway's trust.json cannot be read, and may hold a no")
            }
            (Self::Trusted, _) => (Self::Trusted, "the harness trusts it"),
            _ if by_variable => (Self::Trusted, "SKILLWAY_TRUST_PROJECT is set"),
            _ => (Self::Undecided, "nobody has decided yet"),
        }
    }

    /// `declined`, `undecided` or `trusted`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Declined => "declined",
            Self::Undecided => "undecided",
            Self::Trusted => "trusted",
        }
    }
}

/// What Skillway's `trust.json` says about one project.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SavedAnswer {
    Yes,
    No,
    Nothing,
    Unreadable,
}

impl SavedAnswer {
    fn read(environment: &Environment) -> Self {
        let Ok(projects) = Store::new(environment).projects() else { return Self::Unreadable };
        match projects.get(&canonical(environment.project_root())) {
            Some(true) => Self::Yes,
            Some(false) => Self::No,
            None => Self::Nothing,
        }
    }
}

/// A decision on a project, which holds until the saved answer changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TrustDecision {
    pub(crate) trust: Trust,
    pub(crate) reason: &'static str,
    saved: SavedAnswer,
}

impl TrustDecision {
    pub(crate) fn new(environment: &Environment, harness: Trust) -> Self {
        let saved = SavedAnswer::read(environment);
        let (trust, reason) = Trust::join(environment, harness, saved);
        Self { trust, reason, saved }
    }

    /// The answer that the user has just given.
    pub(crate) fn answered(environment: &Environment, trusted: bool) -> Self {
        let trust = if trusted { Trust::Trusted } else { Trust::Declined };
        Self { trust, reason: "you answered so", saved: SavedAnswer::read(environment) }
    }

    /// This decision or, if another process has changed the saved answer since, a new one.
    pub(crate) fn renewed(self, environment: &Environment, harness: Trust) -> Self {
        let fresh = Self::new(environment, harness);
        if fresh.saved == self.saved { self } else { fresh }
    }
}

impl Workspace {
    /// The trust in the project that holds `folder`, which need not be this workspace's project.
    /// A flag, a variable or a dialog of this run counts only for this workspace's project.
    pub fn trust_at(&self, folder: &Path) -> Trust {
        let (here, there) = (self.environment(), self.environment.in_workspace(folder));
        let (root, other) = (canonical(here.project_root()), canonical(there.project_root()));
        // A repository that was cloned into the workspace is somebody else's.
        if other == root || (other.starts_with(&root) && !other.join(".git").exists()) {
            return self.current_trust();
        }
        match (SavedAnswer::read(&there), (self.profile().saved_trust)(&there)) {
            (SavedAnswer::No | SavedAnswer::Unreadable, _) | (_, Some(false)) => Trust::Declined,
            (SavedAnswer::Nothing, None) => Trust::Undecided,
            _ => Trust::Trusted,
        }
    }
}
