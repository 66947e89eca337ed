//! What became of a command, and the text that takes its place.

use std::fmt::Write;
use std::time::Duration;

use crate::{Ending, MAX_COMMAND_OUTPUT_BYTES, MAX_TOTAL_OUTPUT_BYTES};

/// What became of one command.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It was not run, for this reason. The placeholder stays, followed by `[not run: reason]`.
    NotRun(String),
    /// The shell could not be started, for this reason.
    NotStarted(String),
    /// It ran.
    #[non_exhaustive]
    Ran {
        /// Stdout and stderr in the order written.
        output: String,
        /// Why it is no longer running.
        ending: Ending,
        /// How long it was allowed to run.
        time_limit: Duration,
        /// Whether `output` was cut at [`MAX_TOTAL_OUTPUT_BYTES`].
        past_total_limit: bool,
    },
}

impl Outcome {
    /// Appends the text for the placeholder that is `written` in the body and runs `source`.
    pub(crate) fn write(&self, text: &mut String, written: &str, source: &str) {
        match self {
            Self::NotRun(reason) => write_not_run(text, written, reason),
            Self::NotStarted(reason) => write_failure(text, source, reason),
            Self::Ran { output, ending, time_limit, past_total_limit } => {
                let output = trim(output);
                text.push_str(output);
                let trouble = trouble(*ending, *time_limit, *past_total_limit);
                match (output, trouble) {
                    ("", None) => text.push_str("(no output)"),
                    ("", Some(trouble)) if !ending.is_success() => {
                        write_failure(text, source, &trouble)
                    }
                    ("", Some(trouble)) => drop(write!(text, "[{trouble}]")),
                    (_, Some(trouble)) => drop(write!(text, "\n[{trouble}]")),
                    (_, None) => {}
                }
            }
        }
    }
}

pub(crate) fn write_not_run(text: &mut String, written: &str, reason: &str) {
    // Text after a closing fence would keep it from closing.
    let separator = if written.starts_with('`') { "\n" } else { " " };
    text.extend([written, separator, "[not run: ", reason, "]"]);
}

fn write_failure(text: &mut String, source: &str, reason: &str) {
    let (first_line, more) =
        source.split_once('\n').map_or((source, ""), |(first, _)| (first, "…"));
    text.extend(["[!`", first_line, more, "` failed: ", reason, "]"]);
}

fn trouble(ending: Ending, time_limit: Duration, past_total_limit: bool) -> Option<String> {
    let ended = match ending {
        Ending::Exited(0) => None,
        Ending::Exited(status) => Some(format!("exit status {status}")),
        Ending::Signaled(signal) => Some(format!("killed by signal {signal}")),
        Ending::TimedOut => Some(format!("timed out after {} s", time_limit.as_secs_f32())),
        Ending::Overflowed => Some(format!(
            "stopped: output truncated at the limit of {} KiB",
            MAX_COMMAND_OUTPUT_BYTES >> 10
        )),
        _ => Some("cancelled".to_owned()),
    };
    let cut = past_total_limit.then(|| {
        format!(
            "output truncated at the limit of {} MiB for one file",
            MAX_TOTAL_OUTPUT_BYTES >> 20
        )
    });
    ended.into_iter().chain(cut).reduce(|ended, cut| format!("{ended}; {cut}"))
}

/// Removes leading blank lines and trailing whitespace. The first line keeps its indentation,
/// which `git status --short` depends on.
fn trim(output: &str) -> &str {
    let output = output.trim_end();
    let blank = &output[..output.len() - output.trim_start().len()];
    &output[blank.rfind('\n').map_or(0, |newline| newline + 1)..]
}
