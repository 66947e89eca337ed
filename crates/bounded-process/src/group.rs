//! A child that leads its own process group, and the record of those that are running.

use std::collections::HashMap;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, RwLock, Weak};
use std::thread;
use std::time::{Duration, Instant};

use rustix::io::retry_on_intr;
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitIdStatus, kill_process, kill_process_group, waitid,
};
use tokio::sync::oneshot;

use crate::Ending;

/// How often a thread that cannot await looks whether a child has used its grace period.
const GRACE_POLL: Duration = Duration::from_millis(5);

static RUNNING: LazyLock<Mutex<HashMap<Pid, Weak<Leader>>>> = LazyLock::new(Mutex::default);

/// Shared from a spawn until it is recorded, so that `kill_all` misses no child.
static SPAWNING: RwLock<()> = RwLock::new(());

fn running() -> MutexGuard<'static, HashMap<Pid, Weak<Leader>>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every running group; their runs report [`Ending::Cancelled`].
///
/// It needs no runtime, so a host can call it while exiting. It blocks only while a child that was
/// given a grace period is using it.
pub fn kill_all() {
    let _no_spawns = SPAWNING.write().unwrap_or_else(PoisonError::into_inner);
    let mut leaders: Vec<_> = running().values().filter_map(Weak::upgrade).collect();
    leaders.sort_by_key(|leader| leader.grace);
    for leader in &leaders {
        leader.cancelled.store(true, SeqCst);
    }
    let asked = Instant::now();
    for leader in &leaders {
        leader.ask_to_stop();
    }
    for leader in &leaders {
        leader.kill_after_grace(asked);
    }
}

/// The child is reaped only when this is dropped. Until then its id, which is also the group's,
/// cannot be given to another process.
struct Leader {
    child: Child,
    grace: Duration,
    cancelled: AtomicBool,
}

impl Leader {
    fn spawn(mut command: Command, grace: Duration) -> io::Result<Arc<Self>> {
        let _spawning = SPAWNING.read().unwrap_or_else(PoisonError::into_inner);
        let child = command.process_group(0).spawn()?;
        let leader = Arc::new(Self { child, grace, cancelled: AtomicBool::new(false) });
        running().insert(leader.pid(), Arc::downgrade(&leader));
        Ok(leader)
    }

    fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// The exit status, without reaping. Fails if the host has reaped the child behind our back.
    fn status(&self, options: WaitIdOptions) -> io::Result<Option<WaitIdStatus>> {
        let options = options | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        Ok(retry_on_intr(|| waitid(WaitId::Pid(self.pid()), options))?)
    }

    fn wait(&self) -> io::Result<Ending> {
        let status = self.status(WaitIdOptions::empty())?;
        if self.cancelled.load(SeqCst) {
            return Ok(Ending::Cancelled);
        }
        let exited = status.and_then(|status| status.exit_status()).map(Ending::Exited);
        let signaled = status.and_then(|status| status.terminating_signal()).map(Ending::Signaled);
        exited.or(signaled).ok_or_else(|| io::Error::other("the child ended without a status"))
    }

    fn signal(&self, signal: Signal) {
        // Signalling fails only when nobody is left that we may signal.
        if self.status(WaitIdOptions::NOHANG).is_ok() {
            let _ = kill_process_group(self.pid(), signal);
            if signal == Signal::KILL {
                // The leader may have moved to another group.
                let _ = kill_process(self.pid(), signal);
            }
        }
    }

    fn ask_to_stop(&self) {
        if self.grace.is_zero() {
            self.signal(Signal::KILL);
        } else {
            self.signal(Signal::TERM);
            // A child that touched the terminal from the background is stopped.
            self.signal(Signal::CONT);
        }
    }

    fn kill_after_grace(&self, asked: Instant) {
        while asked.elapsed() < self.grace && matches!(self.status(WaitIdOptions::NOHANG), Ok(None))
        {
            thread::sleep(GRACE_POLL);
        }
        self.signal(Signal::KILL);
    }
}

impl Drop for Leader {
    fn drop(&mut self) {
        running().remove(&self.pid());
        // The waiting thread holds a reference until the exit, so there is nothing to wait for.
        let _ = self.child.try_wait();
    }
}

/// A running group. Dropping it ends the group, unless it was released.
pub(crate) struct Group {
    leader: Arc<Leader>,
    exit: oneshot::Receiver<io::Result<Ending>>,
    released: bool,
}

impl Group {
    /// Spawns and waits on a blocking thread. `tokio::process` would compete with the host for
    /// SIGCHLD wherever there is no pidfd.
    pub(crate) async fn spawn(command: Command, grace: Duration) -> io::Result<Self> {
        let (send_group, group) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            if send_group.is_closed() {
                return;
            }
            match Leader::spawn(command, grace) {
                Ok(leader) => {
                    let (send_exit, exit) = oneshot::channel();
                    let group = Self { leader: Arc::clone(&leader), exit, released: false };
                    drop(send_group.send(Ok(group)));
                    let ending = leader.wait();
                    drop(leader);
                    drop(send_exit.send(ending));
                }
                Err(error) => drop(send_group.send(Err(error))),
            }
        });
        group.await.map_err(io::Error::other)?
    }

    /// Waits for the leader to exit. Must not be called again once it has completed.
    pub(crate) async fn exit(&mut self) -> io::Result<Ending> {
        (&mut self.exit).await.map_err(io::Error::other)?
    }

    /// Sends SIGTERM if there is a grace period, and SIGKILL if not.
    pub(crate) fn ask_to_stop(&self) {
        self.leader.ask_to_stop();
    }

    pub(crate) fn kill(&mut self) {
        self.leader.signal(Signal::KILL);
        self.released = true;
    }

    /// Lets the rest of the group live on.
    pub(crate) fn release(&mut self) {
        self.released = true;
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if self.released {
            return;
        }
        self.leader.ask_to_stop();
        if !self.leader.grace.is_zero() {
            let (leader, asked) = (Arc::clone(&self.leader), Instant::now());
            if thread::Builder::new().spawn(move || leader.kill_after_grace(asked)).is_err() {
                self.kill();
            }
        }
    }
}
