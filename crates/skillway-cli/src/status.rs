//! How a command ends.

use skillway::FileError;
use skillway::skill_registry::Diagnostic;
use skillway::skill_registry::rank::likeness::nearest;

/// The exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Success = 0,
    /// The command found something, or could not do its work.
    Problem = 1,
    Misuse = 2,
    Interrupted = 130,
}

impl Status {
    pub(crate) fn of(succeeded: bool) -> Self {
        if succeeded { Self::Success } else { Self::Problem }
    }
}

/// Why a command did not do its work.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub(crate) status: Status,
    pub(crate) message: String,
    pub(crate) hints: Vec<String>,
}

pub(crate) type Outcome = Result<Status, Failure>;

impl Failure {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { status: Status::Problem, message: message.into(), hints: Vec::new() }
    }

    pub(crate) fn misuse(message: impl Into<String>) -> Self {
        Self { status: Status::Misuse, ..Self::new(message) }
    }

    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }
}

/// The hint for a name that was not found, if another known name is close to it.
pub(crate) fn did_you_mean<'a>(
    typed: &str,
    known: impl Iterator<Item = &'a str>,
) -> Option<String> {
    let nearest = nearest(typed, known).filter(|nearest| *nearest != typed)?;
    Some(format!("Did you mean `{nearest}`?"))
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::new(diagnostic.to_string())
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::new(error.to_string())
            .hint("Nothing was changed. Mend or delete the file, or check its permissions.")
    }
}
