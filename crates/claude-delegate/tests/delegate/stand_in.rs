//! A workspace, and a shell script in the place of the CLI.

use std::fs;
use std::process::Command;
use std::time::Duration;

use skillway_claude_delegate::{CancellationToken, Cli, Error, Mode, Request, Run};
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stand-in.sh");
pub(crate) const STREAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/streams");

/// Prints a successful result.
pub(crate) const ANSWER: &str = r#"cat "$STREAMS/text.jsonl""#;

pub(crate) fn cli(script: &str) -> Cli {
    let path = std::env::var("PATH").expect("PATH");
    let env = [("SCRIPT", script), ("STREAMS", STREAMS), ("PATH", &path), ("CLAUDECODE", "1")];
    Cli::new(PROGRAM, env)
}

pub(crate) async fn run(cli: &Cli, request: &Request) -> Result<Run, Error> {
    cli.run(request, &CancellationToken::new(), drop).await
}

pub(crate) struct Workspace(TempDir);

impl Workspace {
    pub(crate) fn new() -> Self {
        Self(TempDir::with_prefix("café dir ").expect("a temporary folder"))
    }

    pub(crate) fn request(&self, mode: Mode) -> Request {
        Request::new("Hi", self.0.path(), mode)
    }

    pub(crate) fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).expect(file)
    }

    /// Waits for the processes whose ids the script wrote to `pids` to end.
    pub(crate) async fn assert_nothing_runs(&self) {
        let pids = self.read("pids").split_whitespace().collect::<Vec<_>>().join(",");
        assert!(!pids.is_empty());
        for _ in 0..1000 {
            let ps = Command::new("ps").args(["-o", "stat=", "-p", &pids]).output().expect("ps");
            if String::from_utf8_lossy(&ps.stdout).split_whitespace().all(|s| s.starts_with('Z')) {
                return;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        panic!("one of {pids} is still running");
    }
}
