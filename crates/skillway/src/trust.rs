//! Whether a project's skills may be used.

use crate::environment::canonical;
use crate::{Environment, Store};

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
