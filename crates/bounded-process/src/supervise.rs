//! Watching a child, its pipes, the clock and the token until one of them ends the run.

use std::future::pending;
use std::io::{self, PipeWriter};
use std::ops::ControlFlow;
use std::process::Command;
use std::time::Duration;

use tokio::io::AsyncReadExt;
use tokio::net::unix::pipe::Receiver;
use tokio::time::{sleep, timeout};

use crate::group::Group;
use crate::{CancellationToken, Ending};

/// How long output is awaited after a successful exit. A filter such as `> >(tee log)` ends a moment
/// after the shell does; a server in the background never ends.
const LINGER: Duration = Duration::from_millis(100);

/// How long a killed child is awaited. One that is stuck in the kernel is reaped later.
const KILL_WAIT: Duration = Duration::from_secs(1);

const CHUNK_BYTES: usize = 64 * 1024;

type Sink<'a> = &'a mut (dyn FnMut(&[u8]) -> ControlFlow<()> + Send);

/// One of the child's output pipes, and where its bytes go.
pub(crate) struct Output<'a> {
    pipe: Receiver,
    sink: Sink<'a>,
    chunk: Vec<u8>,
    refused: bool,
}

impl<'a> Output<'a> {
    /// Opens a pipe. Returns the end that this process reads, and the end that the child writes.
    pub(crate) fn new(sink: Sink<'a>) -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        let pipe = Receiver::from_owned_fd(reader.into())?;
        Ok((Self { pipe, sink, chunk: Vec::with_capacity(CHUNK_BYTES), refused: false }, writer))
    }

    fn deliver(&mut self) {
        self.refused = self.refused || (self.sink)(&self.chunk).is_break();
        self.chunk.clear();
    }

    /// Delivers until the pipe closes. Fails with [`Ending::Overflowed`] once the sink refuses more.
    async fn pump(&mut self) -> Result<(), Ending> {
        while !self.refused && matches!(self.pipe.read_buf(&mut self.chunk).await, Ok(1..)) {
            self.deliver();
        }
        if self.refused { Err(Ending::Overflowed) } else { Ok(()) }
    }

    /// Reads until the pipe closes, and discards what the sink no longer takes.
    async fn pump_to_end(&mut self) {
        if self.pump().await.is_err() {
            let _ = tokio::io::copy(&mut self.pipe, &mut tokio::io::sink()).await;
        }
    }

    /// Delivers what is in the pipe now, whatever a surviving writer adds to it.
    fn drain(&mut self) {
        let waiting = rustix::io::ioctl_fionread(&self.pipe).unwrap_or(0);
        self.chunk.resize(usize::try_from(waiting).unwrap_or(0), 0);
        if let Ok(length @ 1..) = rustix::io::read(&self.pipe, &mut self.chunk[..]) {
            self.chunk.truncate(length);
            self.deliver();
        }
    }
}

/// Everything that a child prints.
pub(crate) struct Outputs<'a> {
    pub(crate) stdout: Output<'a>,
    pub(crate) stderr: Option<Output<'a>>,
}

impl Outputs<'_> {
    async fn pump(&mut self) -> Result<(), Ending> {
        let Some(stderr) = &mut self.stderr else { return self.stdout.pump().await };
        tokio::try_join!(self.stdout.pump(), stderr.pump()).map(drop)
    }

    async fn pump_until_refused(&mut self) -> Ending {
        match self.pump().await {
            Ok(()) => pending().await,
            Err(ending) => ending,
        }
    }

    /// Keeps reading, so that a child that is shutting down never blocks on a full pipe.
    async fn pump_for_ever(&mut self) {
        match &mut self.stderr {
            Some(stderr) => {
                tokio::join!(self.stdout.pump_to_end(), stderr.pump_to_end());
            }
            None => self.stdout.pump_to_end().await,
        }
        pending().await
    }

    fn is_refused(&self) -> bool {
        self.stdout.refused || self.stderr.as_ref().is_some_and(|stderr| stderr.refused)
    }

    fn drain(&mut self) {
        self.stdout.drain();
        if let Some(stderr) = &mut self.stderr {
            stderr.drain();
        }
    }
}

/// Runs `command`, whose pipes are already set, to its end.
pub(crate) async fn supervise(
    command: Command,
    mut outputs: Outputs<'_>,
    time: Duration,
    grace: Duration,
    cancel: &CancellationToken,
) -> io::Result<Ending> {
    if cancel.is_cancelled() {
        return Ok(Ending::Cancelled);
    }
    let mut group = Group::spawn(command, grace).await?;
    let (ending, exited) = tokio::select! {
        biased;
        ending = group.exit() => (ending?, true),
        () = cancel.cancelled() => (Ending::Cancelled, false),
        () = sleep(time) => (Ending::TimedOut, false),
        ending = outputs.pump_until_refused() => (ending, false),
    };
    if !exited {
        stop(&mut group, &mut outputs, grace).await;
    } else if ending.is_success() {
        let _ = timeout(LINGER, outputs.pump()).await;
    }
    outputs.drain();
    let cut_short = exited && outputs.is_refused() && ending != Ending::Cancelled;
    let ending = if cut_short { Ending::Overflowed } else { ending };
    if ending.is_success() {
        group.release();
    } else {
        group.kill();
    }
    Ok(ending)
}

async fn stop(group: &mut Group, outputs: &mut Outputs<'_>, grace: Duration) {
    if !grace.is_zero() {
        group.ask_to_stop();
        tokio::select! {
            _ = group.exit() => return,
            () = sleep(grace) => {}
            () = outputs.pump_for_ever() => {}
        }
    }
    group.kill();
    let _ = timeout(KILL_WAIT, group.exit()).await;
}
