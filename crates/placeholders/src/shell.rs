//! Running commands side by side, within limits.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process;
use std::time::Duration;

use skillway_bounded_process::{Limits, capture, find_program};
use tokio::task::JoinSet;

use crate::{BindError, CancellationToken, Ending, Outcome};

/// How long one command may run, unless [`Shell::time_limit`] says otherwise.
pub const COMMAND_TIME_LIMIT: Duration = Duration::from_secs(30);
/// How much one command may print before it is stopped.
pub const MAX_COMMAND_OUTPUT_BYTES: usize = 512 << 10;
/// How much output is kept from all the commands of one run. Earlier commands are served first.
pub const MAX_TOTAL_OUTPUT_BYTES: usize = 2 << 20;
/// How many commands of one run are running at once.
pub const MAX_PARALLEL_COMMANDS: usize = 16;

/// Whether one command runs, and with what text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Job {
    /// Run this shell text.
    Run(String),
    /// Run nothing. The outcome is [`Outcome::NotRun`] with this reason.
    Skip(String),
}

impl From<Result<String, BindError>> for Job {
    fn from(bound: Result<String, BindError>) -> Self {
        bound.map_or_else(|error| Self::Skip(error.to_string()), Self::Run)
    }
}

/// Where and how commands run. They inherit the environment, and their stdin is empty.
#[derive(Clone, Debug)]
#[must_use]
pub struct Shell {
    program: PathBuf,
    directory: PathBuf,
    environment: Vec<(OsString, OsString)>,
    prefix: Option<String>,
    time_limit: Duration,
}

impl Shell {
    /// Runs commands with `program`, which should be bash, in `directory`. A bare name is looked
    /// up in the `PATH` that the commands get.
    pub fn new(program: impl Into<PathBuf>, directory: impl Into<PathBuf>) -> Self {
        let (program, directory) = (program.into(), directory.into());
        Self {
            program,
            directory,
            environment: Vec::new(),
            prefix: None,
            time_limit: COMMAND_TIME_LIMIT,
        }
    }

    /// Adds variables to the commands' environment.
    pub fn envs(
        mut self,
        variables: impl IntoIterator<Item = (impl AsRef<OsStr>, impl AsRef<OsStr>)>,
    ) -> Self {
        let owned = variables
            .into_iter()
            .map(|(name, value)| (name.as_ref().into(), value.as_ref().into()));
        self.environment.extend(owned);
        self
    }

    /// Sets shell text to run before each command, in the same shell and on a line of its own.
    /// Aliases, functions and variables that it defines apply to the command.
    pub fn command_prefix(mut self, prefix: impl Into<String>) -> Self {
        self.prefix = Some(prefix.into()).filter(|prefix| !prefix.is_empty());
        self
    }

    /// Sets how long one command may run.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.time_limit = limit;
        self
    }

    /// Runs the jobs in parallel and returns one outcome for each, in order. Needs a tokio runtime.
    ///
    /// Cancelling, or dropping the future, ends every running command with its process group and
    /// starts no more.
    pub async fn run(&self, jobs: Vec<Job>, cancel: &CancellationToken) -> Vec<Outcome> {
        let (program, cancel) = (self.find_program(), cancel.child_token());
        let mut outcomes = vec![Outcome::NotRun("cancelled".to_owned()); jobs.len()];
        let mut waiting = jobs.into_iter().enumerate();
        let mut running = JoinSet::new();
        loop {
            while running.len() < MAX_PARALLEL_COMMANDS
                && let Some((index, job)) = waiting.next()
            {
                match job {
                    Job::Skip(reason) => outcomes[index] = Outcome::NotRun(reason),
                    Job::Run(_) if cancel.is_cancelled() => {}
                    Job::Run(script) => {
                        let run = self.start(&program, &script, cancel.clone());
                        running.spawn(async move { (index, run.await) });
                    }
                }
            }
            let Some(finished) = running.join_next().await else { return outcomes };
            if let Ok((index, outcome)) = finished {
                outcomes[index] = outcome;
                keep_within_total_limit(&mut outcomes);
            }
        }
    }

    /// The text that the shell is given for `script`.
    fn text_for(&self, script: &str) -> String {
        let text = match &self.prefix {
            Some(prefix) => format!("{prefix}\n{script}"),
            None => script.to_owned(),
        };
        // A blank keeps the text from being read as an option. Not every shell accepts `-c --`.
        if text.starts_with(['-', '+']) { format!(" {text}") } else { text }
    }

    /// Looks the shell up in the commands' `PATH`. The standard library would fork the whole host
    /// process to do that.
    fn find_program(&self) -> OsString {
        let path = self.environment.iter().rfind(|(name, _)| name == "PATH");
        let is_bare = self.program.components().count() == 1;
        let found =
            path.filter(|_| is_bare).and_then(|(_, path)| find_program(&self.program, path));
        found.unwrap_or_else(|| self.program.clone()).into()
    }

    fn start(
        &self,
        program: &OsStr,
        script: &str,
        cancel: CancellationToken,
    ) -> impl Future<Output = Outcome> + use<> {
        let mut command = process::Command::new(program);
        command.args(["-c", &self.text_for(script)]);
        // With `PWD`, `pwd` names the directory as the caller did, even through a symlink.
        command.current_dir(&self.directory).env("PWD", &self.directory);
        command.envs(self.environment.iter().map(|(name, value)| (name, value)));
        let attempt = format!("cannot start {} in {}", program.display(), self.directory.display());
        let time_limit = self.time_limit;
        async move {
            match capture(command, Limits::new(time_limit, MAX_COMMAND_OUTPUT_BYTES), &cancel).await
            {
                Ok(captured) => {
                    // An exiting host ends the running commands without touching the token.
                    if captured.ending == Ending::Cancelled {
                        cancel.cancel();
                    }
                    let output = String::from_utf8_lossy(&captured.output).into_owned();
                    Outcome::Ran {
                        output,
                        ending: captured.ending,
                        time_limit,
                        past_total_limit: false,
                    }
                }
                Err(error) => Outcome::NotStarted(format!("{attempt}: {error}")),
            }
        }
    }
}

/// Cuts the outputs so that together they fit [`MAX_TOTAL_OUTPUT_BYTES`], earlier commands first.
/// The order in which the commands finish does not change what is kept.
fn keep_within_total_limit(outcomes: &mut [Outcome]) {
    let mut room = MAX_TOTAL_OUTPUT_BYTES;
    for outcome in outcomes {
        let Outcome::Ran { output, past_total_limit, .. } = outcome else { continue };
        if output.len() > room {
            let end = (0..=room).rfind(|&end| output.is_char_boundary(end)).unwrap_or(0);
            *output = output[..end].to_owned();
            *past_total_limit = true;
        }
        room = if *past_total_limit { 0 } else { room - output.len() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_prefix_runs_first_in_the_same_shell() {
        let prefix = "shopt -s expand_aliases; alias greet='echo hello' # a comment";
        let shell = Shell::new("bash", "/").command_prefix(prefix);
        let outcomes =
            shell.run(vec![Job::Run("greet you".into())], &CancellationToken::new()).await;
        assert!(matches!(&outcomes[..], [Outcome::Ran { output, .. }] if output == "hello you\n"));
    }
}
