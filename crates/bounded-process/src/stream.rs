//! Running a command whose output is consumed as it arrives.

use std::collections::VecDeque;
use std::future::pending;
use std::io;
use std::ops::ControlFlow;
use std::process::Command;
use std::time::Duration;

use tokio::io::AsyncWriteExt;
use tokio::net::unix::pipe::Sender;

use crate::supervise::{Output, Outputs, supervise};
use crate::{CancellationToken, Ending};

/// How much of the end of stderr [`stream`] keeps.
pub const STDERR_TAIL_BYTES: usize = 16 * 1024;

/// How a streamed command is run. By default: empty stdin, no time limit and no grace period.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct StreamOptions<'a> {
    stdin: &'a [u8],
    time_limit: Option<Duration>,
    grace: Duration,
}

impl<'a> StreamOptions<'a> {
    /// Creates options with empty stdin, no time limit and no grace period.
    pub fn new() -> Self {
        Self::default()
    }

    /// Bytes to write to stdin, which is then closed. The child need not read them.
    pub fn stdin(self, stdin: &'a [u8]) -> Self {
        Self { stdin, ..self }
    }

    /// How long the command may run.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// How long the child has between SIGTERM and SIGKILL when it is stopped.
    pub fn grace(self, grace: Duration) -> Self {
        Self { grace, ..self }
    }
}

/// How a streamed command ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Streamed {
    /// The last [`STDERR_TAIL_BYTES`] of stderr.
    pub stderr_tail: Vec<u8>,
    /// Why the command is no longer running.
    pub ending: Ending,
}

/// Runs `command`, feeding its stdin while `on_stdout` is given its output in chunks of any size.
///
/// When `on_stdout` breaks, it is not called again and the run ends as [`Ending::Overflowed`].
///
/// # Errors
///
/// Fails if the command cannot be started, or if something else in this process reaps it.
pub async fn stream(
    command: Command,
    options: StreamOptions<'_>,
    cancel: &CancellationToken,
    on_stdout: impl FnMut(&[u8]) -> ControlFlow<()> + Send,
) -> io::Result<Streamed> {
    let mut tail = VecDeque::new();
    let keep_tail = |chunk: &[u8]| {
        tail.extend(chunk);
        tail.drain(..tail.len().saturating_sub(STDERR_TAIL_BYTES));
        ControlFlow::Continue(())
    };
    let ending = stream_both(command, options, cancel, on_stdout, keep_tail).await?;
    Ok(Streamed { stderr_tail: tail.into(), ending })
}

/// Runs `command` as [`stream`] does, but gives stderr to a callback of its own.
///
/// When either callback breaks, it is not called again and the run ends as [`Ending::Overflowed`].
///
/// # Errors
///
/// Fails if the command cannot be started, or if something else in this process reaps it.
pub async fn stream_both(
    mut command: Command,
    options: StreamOptions<'_>,
    cancel: &CancellationToken,
    mut on_stdout: impl FnMut(&[u8]) -> ControlFlow<()> + Send,
    mut on_stderr: impl FnMut(&[u8]) -> ControlFlow<()> + Send,
) -> io::Result<Ending> {
    let (stdin_reader, stdin) = io::pipe()?;
    let stdin = Sender::from_owned_fd(stdin.into())?;
    let (stdout, stdout_writer) = Output::new(&mut on_stdout)?;
    let (stderr, stderr_writer) = Output::new(&mut on_stderr)?;
    command.stdin(stdin_reader).stdout(stdout_writer).stderr(stderr_writer);

    let outputs = Outputs { stdout, stderr: Some(stderr) };
    let time = options.time_limit.unwrap_or(Duration::MAX);
    tokio::select! {
        ending = supervise(command, outputs, time, options.grace, cancel) => ending,
        never = feed(stdin, options.stdin) => match never {},
    }
}

async fn feed(mut stdin: Sender, bytes: &[u8]) -> std::convert::Infallible {
    // A child that stops reading explains itself by its exit status and stderr.
    let _ = stdin.write_all(bytes).await;
    drop(stdin);
    pending().await
}
