//! One running command, and what it prints.

use std::io;
use std::ops::ControlFlow;
use std::process::Command;

use serde_json::Value;
use skillway_bounded_process::{CancellationToken, Ending, StreamOptions, stream_both};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use crate::Failure;
use crate::answer::trim;

/// How much a hook may print to stdout, and to stderr, before it is stopped.
pub const MAX_OUTPUT_BYTES: usize = 8 << 20;
/// The longest first line that can say `{"async": true}`.
const MAX_ASYNC_LINE_BYTES: usize = 256;

/// What a command printed before it exited.
pub(crate) struct Output {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// How a command ended, its stdout and its stderr.
type Ended = (Ending, Vec<u8>, Vec<u8>);

/// A running command. Dropping it ends the command's process group.
#[derive(Debug)]
pub(crate) struct Process {
    task: JoinHandle<io::Result<Ended>>,
    cancel: CancellationToken,
}

impl Process {
    /// Starts `command`. The receiver gets a value if the first line of stdout is `{"async": true}`,
    /// and that line is then left out of the output.
    pub(crate) fn start(command: Command, stdin: String) -> (Self, oneshot::Receiver<()>) {
        let (announce, announced) = oneshot::channel();
        let cancel = CancellationToken::new();
        let token = cancel.clone();
        let task = tokio::spawn(async move {
            let (mut stdout, mut stderr, mut announce) = (Vec::new(), Vec::new(), Some(announce));
            let on_stdout = |chunk: &[u8]| {
                let flow = keep(&mut stdout, chunk);
                if announce.is_some()
                    && let Some(length) = async_line(&stdout)
                {
                    stdout.drain(..length);
                    announce.take().map(|announce| announce.send(()));
                }
                flow
            };
            let options = StreamOptions::new().stdin(stdin.as_bytes());
            let on_stderr = |chunk: &[u8]| keep(&mut stderr, chunk);
            let ending = stream_both(command, options, &token, on_stdout, on_stderr).await?;
            Ok((ending, stdout, stderr))
        });
        (Self { task, cancel }, announced)
    }

    /// Waits for the command to end. Gives `None` if it was cancelled. Call it to completion once.
    pub(crate) async fn finish(&mut self) -> Option<Result<Output, Failure>> {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Some(match (&mut self.task).await.map_err(io::Error::other).and_then(|result| result) {
            Ok((Ending::Exited(status), stdout, stderr)) => {
                Ok(Output { status, stdout: text(&stdout), stderr: text(&stderr) })
            }
            Ok((Ending::Signaled(signal), ..)) => Err(Failure::Signaled(signal)),
            Ok((Ending::Overflowed, ..)) => Err(Failure::Flooded),
            Ok(_) => return None,
            Err(error) => Err(Failure::NotStarted(error.to_string())),
        })
    }

    /// Ends the command's process group, and waits until it is gone.
    pub(crate) async fn stop(mut self) {
        self.cancel.cancel();
        self.finish().await;
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

fn keep(kept: &mut Vec<u8>, chunk: &[u8]) -> ControlFlow<()> {
    if kept.len() + chunk.len() > MAX_OUTPUT_BYTES {
        return ControlFlow::Break(());
    }
    kept.extend_from_slice(chunk);
    ControlFlow::Continue(())
}

/// Returns the length of the first line, if that line is JSON with `"async": true`.
fn async_line(stdout: &[u8]) -> Option<usize> {
    let head = &stdout[..stdout.len().min(MAX_ASYNC_LINE_BYTES)];
    let line = head.split_inclusive(|&byte| byte == b'\n').next()?;
    let value: Value = serde_json::from_str(trim(str::from_utf8(line).ok()?)).ok()?;
    (value.get("async")? == true).then_some(line.len())
}
