//! Finding the programs that Skillway needs, and their versions.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use skillway::bounded_process::{Limits, capture};

use crate::{Context, Failure, Interruption};

/// Placeholders and hooks run in bash, and git fetches plugins.
const PROGRAMS: [&str; 4] = ["pi", "node", "bash", "git"];
const VERSION_LIMITS: Limits = Limits::new(Duration::from_secs(10), 4096);

/// One of [`PROGRAMS`], with where it is on `PATH` and its version.
pub(super) struct Program {
    pub(super) name: &'static str,
    pub(super) path: Option<PathBuf>,
    pub(super) version: Option<String>,
}

/// Asks each program for its version. Returns `None` if that was interrupted.
pub(super) fn versions(
    context: &Context,
    interruption: &Interruption,
) -> Result<Option<Vec<Program>>, Failure> {
    interruption.supervise(async |cancel| {
        let mut programs = Vec::new();
        for name in PROGRAMS {
            let (path, mut version) = (context.program(name), None);
            if let Some(mut command) = path.as_ref().map(Command::new) {
                command
                    .arg("--version")
                    .env("PI_CODING_AGENT_DIR", context.environment.config_dir());
                let captured = capture(command, VERSION_LIMITS, cancel).await.ok();
                let answered = captured.filter(|captured| captured.ending.is_success());
                version = answered.and_then(|c| version_in(&String::from_utf8_lossy(&c.output)));
            }
            programs.push(Program { name, path, version });
        }
        programs
    })
}

/// Finds `5.2.15` in `GNU bash, version 5.2.15(1)-release`.
fn version_in(output: &str) -> Option<String> {
    let mut numbers = output.split(|c: char| !c.is_ascii_digit() && c != '.');
    numbers.find(|word| word.split('.').filter(|n| !n.is_empty()).count() == 3).map(str::to_owned)
}
