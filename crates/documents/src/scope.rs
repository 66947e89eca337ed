//! Whether a file belongs to the user or to the project.

use serde::Serialize;

/// Whether a skill, plugin or settings file belongs to the user or came with the project.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(clippy::exhaustive_enums, reason = "a trust policy must decide for every scope")]
pub enum Scope {
    /// It belongs to the user.
    User,
    /// It came with the project.
    Project,
}

impl Scope {
    /// Returns `user` or `project`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::User => "user",
            Self::Project => "project",
        }
    }
}
