//! The user's consent to automation: the hooks, MCP servers, `ask` rules and settings variables that
//! act without being invoked.
//!
//! [`Workspace::automation`] lists each owner that has some, with its [`Consent`]. Show
//! [`question`] for those that are waiting, and give the user's reply to [`Answers::save`].

mod answers;
mod consent;
mod request;
mod wording;

use std::path::Path;

pub use answers::{Answers, Reply, SavedAnswer};
pub use consent::Consent;
pub(crate) use consent::Consents;
pub use request::Request;
pub use wording::{advice, question};

use super::Verdict;
use crate::{Owner, PartKind, Workspace};

/// One hook, MCP server, `ask` rule or settings variable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// Whose it is. Consent is given to an owner as a whole.
    pub owner: Owner,
    /// What kind of part it is.
    pub kind: PartKind,
    /// One line on what it would do. It never holds a secret.
    pub summary: String,
    /// Its definition as written, before any variable is filled in.
    pub(crate) definition: String,
    /// The shell commands that it runs, as written.
    pub(crate) commands: Vec<String>,
    /// The variables that those commands are given, such as `CLAUDE_PLUGIN_ROOT`.
    pub(crate) variables: Vec<(String, String)>,
}

/// Whether the user has allowed this owner's automation of this kind. It reads the saved answers
/// and hashes a project's scripts afresh, so ask it directly before each launch.
pub(super) fn verdict(workspace: &Workspace, owner: &Owner, kind: PartKind) -> Verdict {
    match workspace.consents().of(owner, kind).reason() {
        None => Verdict::Run,
        Some(reason) => Verdict::Skip(reason.into()),
    }
}

/// Whether Claude Code may load the settings of the trusted project at `folder`. Claude Code would
/// start the project's automation itself, so a "never" for any of it withholds them.
pub(super) fn delegation_verdict(workspace: &Workspace, folder: &Path) -> Verdict {
    let answers = Answers::new(&workspace.environment.in_workspace(folder));
    match answers.has_never_in_project() {
        Ok(false) => Verdict::Run,
        Ok(true) => Verdict::Skip("the user answered \"never\" to the project's automation".into()),
        Err(error) => Verdict::Skip(format!("the saved answers cannot be read: {error}").into()),
    }
}
