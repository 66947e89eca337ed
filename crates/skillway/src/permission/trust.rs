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
    /// A no beats a yes. Returns the result, and its reason for a person.
    pub fn decide(environment: &Environment, harness: Self) -> (Self, &'static str) {
        let projects = Store::new(environment).projects().unwrap_or_default();
        match (harness, projects.get(&canonical(environment.project_root()))) {
            (Self::Declined, _) => (Self::Declined, "the harness does not trust it"),
            (_, Some(false)) => (Self::Declined, "you told Skillway not to trust it"),
            (_, Some(true)) => (Self::Trusted, "you told Skillway to trust it"),
            (Self::Trusted, None) => (Self::Trusted, "the harness trusts it"),
            _ if environment.flag("SKILLWAY_TRUST_PROJECT") => {
                (Self::Trusted, "SKILLWAY_TRUST_PROJECT is set")
            }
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

impl Workspace {
    /// The trust in the project that holds `folder`, which need not be this workspace's project.
    /// A flag, a variable or a dialog of this run counts only for this workspace's project.
    pub fn trust_at(&self, folder: &Path) -> Trust {
        let (here, there) = (self.environment(), self.environment.in_workspace(folder));
        let (root, other) = (canonical(here.project_root()), canonical(there.project_root()));
        // A repository that was cloned into the workspace is somebody else's.
        if other == root || (other.starts_with(&root) && !other.join(".git").exists()) {
            return self.trust();
        }
        let saved = Store::new(here).projects().unwrap_or_default().get(&other).copied();
        match (saved, (self.profile().saved_trust)(&there)) {
            (Some(false), _) | (_, Some(false)) => Trust::Declined,
            (None, None) => Trust::Undecided,
            _ => Trust::Trusted,
        }
    }
}
