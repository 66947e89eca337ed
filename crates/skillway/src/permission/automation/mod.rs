//! The user's consent to automation: whatever acts without being invoked.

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

/// Whether the user has allowed this owner's automation of this kind.
pub(super) fn verdict(_workspace: &Workspace, _owner: &Owner, _kind: PartKind) -> Verdict {
    Verdict::Skip("its owner's automation has not been allowed".into())
}

/// Whether Claude Code may load the settings of the trusted project at `folder`.
pub(super) fn delegation_verdict(_workspace: &Workspace, _folder: &std::path::Path) -> Verdict {
    Verdict::Run
}
