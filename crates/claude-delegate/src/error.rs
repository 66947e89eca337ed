//! The errors of a request or a run.

use crate::Run;

/// A request that was refused, or a run that failed. The message names the cause and the remedy.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    run: Option<Box<Run>>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), run: None }
    }

    pub(crate) fn after(self, run: Run) -> Self {
        Self { run: Some(Box::new(run)), ..self }
    }

    /// Returns the kind of failure.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Returns what the run produced before it failed: the id to resume with, the text so far and the cost.
    /// `None` if the CLI was never started.
    pub fn run(&self) -> Option<&Run> {
        self.run.as_deref()
    }
}

/// The cause of an [`Error`], for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request or the extra arguments cannot be passed to the CLI.
    InvalidRequest,
    /// The executable was not found.
    NotInstalled,
    /// The executable could not be started.
    Spawn,
    /// The CLI has no credentials, or the API rejected them.
    NotLoggedIn,
    /// The API failed, after the CLI's own retries.
    Api,
    /// The CLI does not know the conversation to continue.
    UnknownSession,
    /// The CLI refuses [`Mode::Full`](crate::Mode::Full) to the root user.
    FullModeAsRoot,
    /// The CLI reported another failure, such as a limit on turns.
    Failed,
    /// The stream stopped without a result.
    NoResult,
    /// The run took longer than the request allows.
    TimedOut,
    /// The run was cancelled.
    Cancelled,
}

impl ErrorKind {
    /// Returns a stable name for logs and other languages, such as `NOT_LOGGED_IN`.
    pub fn code(self) -> &'static str {
        match self {
            Self::InvalidRequest => "INVALID_REQUEST",
            Self::NotInstalled => "NOT_INSTALLED",
            Self::Spawn => "SPAWN_FAILED",
            Self::NotLoggedIn => "NOT_LOGGED_IN",
            Self::Api => "API_ERROR",
            Self::UnknownSession => "UNKNOWN_SESSION",
            Self::FullModeAsRoot => "FULL_MODE_AS_ROOT",
            Self::Failed => "FAILED",
            Self::NoResult => "NO_RESULT",
            Self::TimedOut => "TIMED_OUT",
            Self::Cancelled => "CANCELLED",
        }
    }
}
