//! Running a command for its output.

use std::io;
use std::ops::ControlFlow;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::supervise::{Output, Outputs, supervise};
use crate::{CancellationToken, Ending};

/// What a captured command may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// How long it may run.
    pub time: Duration,
    /// How much it may print. Exactly this much is not an overflow.
    pub output_bytes: usize,
}

impl Limits {
    /// Limits on time and on output.
    pub const fn new(time: Duration, output_bytes: usize) -> Self {
        Self { time, output_bytes }
    }
}

/// What a command printed, and how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Captured {
    /// Stdout and stderr in the order written, up to the output limit.
    pub output: Vec<u8>,
    /// Why it is no longer running.
    pub ending: Ending,
}

/// Runs `command` with empty stdin and collects what it prints, however it ends.
///
/// # Errors
///
/// Fails if the command cannot be started, or if something else in this process reaps it.
pub async fn capture(
    mut command: Command,
    limits: Limits,
    cancel: &CancellationToken,
) -> io::Result<Captured> {
    let mut output = Vec::new();
    let mut keep = |chunk: &[u8]| {
        let room = limits.output_bytes - output.len();
        output.extend_from_slice(&chunk[..chunk.len().min(room)]);
        if chunk.len() > room { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let (stdout, writer) = Output::new(&mut keep)?;
    command.stdin(Stdio::null()).stderr(writer.try_clone()?).stdout(writer);
    let outputs = Outputs { stdout, stderr: None };
    let ending = supervise(command, outputs, limits.time, Duration::ZERO, cancel).await?;
    Ok(Captured { output, ending })
}
