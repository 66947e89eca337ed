//! The ways in which a hook fails to answer.

use std::path::PathBuf;
use std::time::Duration;

use crate::{MAX_BACKGROUND_HOOKS, MAX_OUTPUT_BYTES};

/// Why a hook gave no answer. A failure blocks nothing, and is meant for the user, not the model.
///
/// Each message completes a sentence that begins with the hook's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// A script that the command runs does not exist.
    #[error("cannot run, because {} does not exist", .0.display())]
    MissingScript(PathBuf),
    /// A shell script that the command runs has Windows line ends.
    #[error("cannot run, because {} has CRLF line ends; save it with LF", .0.display())]
    CrlfScript(PathBuf),
    /// The shell could not parse the command or its script. This holds the shell's message.
    #[error("has a syntax error: {0}")]
    Syntax(String),
    /// `args` holds `${user_config.KEY}`, and that option has no value. This holds the key.
    #[error("needs the plugin's option `{0}`, which is not set")]
    MissingOption(String),
    /// The model of a hook of type `prompt` gave no reply. This holds the cause.
    #[error("got no reply from a model: {0}")]
    NoReply(String),
    /// The process could not be started. This holds the cause.
    #[error("could not start: {0}")]
    NotStarted(String),
    /// [`MAX_BACKGROUND_HOOKS`] are running already.
    #[error("was not left running, because {MAX_BACKGROUND_HOOKS} hooks are in the background")]
    TooManyInBackground,
    /// It exited with a status that is no answer to this event.
    #[error("exited with status {status}{}{stderr}", if stderr.is_empty() { "" } else { ": " })]
    #[non_exhaustive]
    Exited {
        /// The exit status.
        status: i32,
        /// The two ends of what it printed to stderr.
        stderr: String,
    },
    /// It died of this signal.
    #[error("was ended by signal {0}")]
    Signaled(i32),
    /// It ran past this time limit, and was ended.
    #[error("timed out after {} s", .0.as_secs_f64())]
    TimedOut(Duration),
    /// It printed more than [`MAX_OUTPUT_BYTES`], and was ended.
    #[error("printed more than {} MiB and was stopped", MAX_OUTPUT_BYTES >> 20)]
    Flooded,
    /// Its output looks like JSON, but is not a valid answer. This holds what is wrong with it.
    #[error("gave an answer that was ignored: {0}")]
    InvalidAnswer(String),
}
