//! Running the CLI.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::future::pending;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf, absolute};
use std::process::Command;
use std::time::Duration;
use std::{fmt, io};

use skillway_bounded_process::{Ending, StreamOptions, Streamed, find_program, stream};
use tokio::sync::watch;
use tokio::time::sleep;

use crate::arguments::{self, invalid};
use crate::text::{one_line, tail};
use crate::{
    CancellationToken, Error, ErrorKind, Mode, Progress, Request, Run, StreamParser, extra,
};

/// The time between SIGTERM and SIGKILL. The CLI needs it to end the commands that it started:
/// they run in sessions of their own, which our signals do not reach.
const STOP_GRACE: Duration = Duration::from_secs(2);

/// How long the CLI has to exit after its result.
const EXIT_WAIT: Duration = Duration::from_secs(5);

const QUOTED_STDERR_BYTES: usize = 2048;

const INSTALL: &str = "Install it with `npm install -g @anthropic-ai/claude-code`.";

/// A Claude Code executable, with the environment and the extra arguments to run it with.
#[derive(Clone)]
#[must_use]
pub struct Cli {
    program: PathBuf,
    env: BTreeMap<OsString, OsString>,
    extra_args: Vec<String>,
}

impl Cli {
    /// Describes how to start the CLI. Nothing is looked up or run yet.
    ///
    /// `program` is a path, or a name to look up in the `PATH` of `env`. `env` is the CLI's whole
    /// environment: pass [`std::env::vars_os()`] to hand on your own.
    pub fn new<K: Into<OsString>, V: Into<OsString>>(
        program: impl Into<PathBuf>,
        env: impl IntoIterator<Item = (K, V)>,
    ) -> Self {
        let env = env.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
        Self { program: program.into(), env, extra_args: Vec::new() }
    }

    /// Adds arguments to every run. An argument that could give Claude more than a request's mode
    /// allows is left out of that run, with a [warning](Run::warnings).
    pub fn extra_args(mut self, args: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.extra_args.extend(args.into_iter().map(Into::into));
        self
    }

    /// Splits `line` into words as a shell would, without expanding anything, and adds them as
    /// [`extra_args`](Self::extra_args).
    ///
    /// # Errors
    ///
    /// Fails if a quote is left open.
    pub fn extra_args_line(self, line: &str) -> Result<Self, Error> {
        let unclosed =
            || invalid("The extra arguments have an unclosed quote or a stray backslash.");
        Ok(self.extra_args(shlex::split(line.trim()).ok_or_else(unclosed)?))
    }

    /// Finds the executable that a run would start.
    ///
    /// # Errors
    ///
    /// Fails with [`ErrorKind::NotInstalled`] if the program does not exist.
    pub fn locate(&self) -> Result<PathBuf, Error> {
        let (found, place) = if self.program.parent() == Some(Path::new("")) {
            let search_path = self.env.get(OsStr::new("PATH")).cloned().unwrap_or_default();
            (find_program(&self.program, search_path), "is not on PATH")
        } else {
            // The path is made absolute, or it would be resolved in the folder that Claude works in.
            (absolute(&self.program).ok().filter(|path| path.exists()), "does not exist")
        };
        found.ok_or_else(|| {
            let program = shown(&self.program);
            let message = format!("Claude Code CLI not found: `{program}` {place}. {INSTALL}");
            Error::new(ErrorKind::NotInstalled, message)
        })
    }

    /// Runs `request`, calls `on_progress` for each step, and returns Claude's answer.
    ///
    /// Dropping the future stops the CLI, as `cancel` does.
    ///
    /// # Errors
    ///
    /// Fails if the request is invalid, the CLI cannot be started, or the run gives no answer.
    pub async fn run(
        &self,
        request: &Request,
        cancel: &CancellationToken,
        mut on_progress: impl FnMut(Progress) + Send,
    ) -> Result<Run, Error> {
        check(request)?;
        let mut args = arguments::for_request(request)?;
        let warning = extra::append(&mut args, &self.extra_args, request);
        let command = self.command(request, args)?;

        let mut parser = StreamParser::new();
        let (complete, completion) = watch::channel(false);
        let stop = cancel.child_token();
        let options = StreamOptions::new()
            .stdin(request.prompt.as_bytes())
            .time_limit(request.timeout)
            .grace(STOP_GRACE);
        let running = stream(command, options, &stop, |chunk| {
            parser.feed(chunk, &mut on_progress);
            complete.send_replace(parser.is_complete());
            ControlFlow::Continue(())
        });
        let streamed = tokio::select! {
            streamed = running => streamed.map_err(|error| self.cannot_start(&error))?,
            never = stop_if_lingering(completion, &stop) => match never {},
        };
        if !matches!(streamed.ending, Ending::Exited(_)) {
            parser.interrupt();
        }
        parser.finish_or(warning.into_iter().collect(), || no_result(&streamed, request))
    }

    fn command(&self, request: &Request, args: Vec<String>) -> Result<Command, Error> {
        let mut command = Command::new(self.locate()?);
        command.args(args).current_dir(&request.cwd).env_clear().envs(&self.env);
        // This variable marks a process as running inside Claude Code, where some releases refuse to start.
        command.env_remove("CLAUDECODE");
        if request.mode == Mode::None {
            // Otherwise `@path` in the prompt attaches that file, tools or no tools.
            command.env("CLAUDE_CODE_DISABLE_ATTACHMENTS", "1");
        }
        Ok(command)
    }

    fn cannot_start(&self, error: &io::Error) -> Error {
        let message = format!("Cannot run Claude Code (`{}`): {error}.", shown(&self.program));
        Error::new(ErrorKind::Spawn, message)
    }
}

/// Leaves out the environment and the arguments, which can hold keys.
impl fmt::Debug for Cli {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cli").field("program", &self.program).finish_non_exhaustive()
    }
}

fn check(request: &Request) -> Result<(), Error> {
    if request.prompt.trim().is_empty() {
        return Err(invalid("The prompt is empty."));
    }
    if request.timeout.is_zero() {
        return Err(invalid("The timeout must be greater than zero."));
    }
    let fault = match request.cwd.metadata() {
        Ok(metadata) if metadata.is_dir() => return Ok(()),
        Ok(_) => "is not a directory".to_owned(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => "does not exist".to_owned(),
        Err(error) => format!("cannot be opened ({error})"),
    };
    Err(invalid(format!("The working directory (cwd) {fault}: {}", shown(&request.cwd))))
}

/// Stops a CLI that has gone quiet after its result, so that the answer does not wait for the time-out.
async fn stop_if_lingering(
    mut completion: watch::Receiver<bool>,
    stop: &CancellationToken,
) -> std::convert::Infallible {
    while !stop.is_cancelled() && completion.wait_for(|&complete| complete).await.is_ok() {
        tokio::select! {
            _ = completion.wait_for(|&complete| !complete) => {}
            () = sleep(EXIT_WAIT) => stop.cancel(),
        }
    }
    pending().await
}

fn no_result(streamed: &Streamed, request: &Request) -> Error {
    let stderr = String::from_utf8_lossy(&streamed.stderr_tail);
    let how = match streamed.ending {
        Ending::TimedOut => {
            let message = format!("Claude Code timed out after {}.", spelled(request.timeout));
            return Error::new(ErrorKind::TimedOut, message);
        }
        Ending::Cancelled => return Error::new(ErrorKind::Cancelled, "Claude Code was aborted."),
        _ if request.mode == Mode::Full && stderr.contains("cannot be used with root") => {
            let message = "Claude Code refuses full mode when it runs as root. \
                           Use mode \"read\", or run as another user.";
            return Error::new(ErrorKind::FullModeAsRoot, message);
        }
        Ending::Exited(status) => format!("exited with status {status}"),
        Ending::Signaled(signal) => format!("was killed by signal {signal}"),
        _ => "stopped".to_owned(),
    };
    let said = tail(stderr.trim(), QUOTED_STDERR_BYTES);
    let message = format!("Claude Code {how} without a result.\n{said}");
    Error::new(ErrorKind::NoResult, message.trim_end())
}

fn spelled(time: Duration) -> String {
    let millis = (time.as_secs_f64() * 1000.0).round();
    let (unit, name) = if millis >= 60_000.0 && millis % 600.0 == 0.0 {
        (60_000.0, "minute")
    } else {
        (1000.0, "second")
    };
    format!("{} {name}{}", millis / unit, if millis == unit { "" } else { "s" })
}

fn shown(path: &Path) -> String {
    one_line(&path.to_string_lossy())
}
