//! Real children, run to every kind of end.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod capturing;
#[cfg(target_os = "linux")]
mod reaping;
mod stopping;
mod streaming;

use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;
use tokio::sync::RwLock;

/// Longer than any test, and shorter than the `sleep 600` that stands for a hang.
const PATIENCE: Duration = Duration::from_secs(60);

/// `kill_all` reaches the children of every test, so its test takes this for itself.
static CHILDREN: RwLock<()> = RwLock::const_new(());

fn sh(script: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", script]);
    command
}

/// A folder in which a script reports a process id by `echo $! > pid`.
struct Scene(TempDir);

impl Scene {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn sh(&self, script: &str) -> Command {
        let mut command = sh(script);
        command.current_dir(self.0.path());
        command
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    async fn started(&self) {
        until(|| self.read("pid").ends_with('\n')).await;
    }

    fn is_alive(&self) -> bool {
        let pid = self.read("pid");
        assert!(!pid.is_empty(), "the script reported no process");
        // An orphan stays a zombie where init does not reap, as in many containers.
        let state = match std::fs::read_to_string(format!("/proc/{}/stat", pid.trim())) {
            Ok(stat) => stat.rsplit(") ").next().unwrap().as_bytes().to_vec(),
            Err(_) => sh(&format!("ps -o stat= -p {pid}")).output().unwrap().stdout,
        };
        state.first().is_some_and(|&state| state != b'Z')
    }

    async fn ended(&self) {
        until(|| !self.is_alive()).await;
    }
}

async fn until(condition: impl Fn() -> bool) {
    let poll = async {
        while !condition() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    tokio::time::timeout(PATIENCE, poll).await.unwrap();
}
