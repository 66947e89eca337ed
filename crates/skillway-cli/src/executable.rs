//! The command line as a process of its own.

use std::path::PathBuf;
use std::process::ExitCode;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::{CommandLine, Status};

/// Runs the process's own arguments. A signal that ends the process ends its placeholders first.
pub fn main() -> ExitCode {
    let command_line = CommandLine { package: checkout(), ..CommandLine::new() };
    let stopper = command_line.clone();
    // Placeholders lead their own process groups, so the terminal's Ctrl-C does not reach them.
    let watcher = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM]).and_then(|mut signals| {
        std::thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                stopper.stop();
                let _ = emulate_default_handler(signal);
            }
        })
    });
    let status = command_line.run(std::env::args_os());
    if let (true, Ok(watcher)) = (status == Status::Interrupted as u8, watcher) {
        // A shell ends a loop only when its child dies of the signal.
        let _ = watcher.join();
    }
    status.into()
}

/// The checkout in whose `target` folder this executable was built, if it is still there.
fn checkout() -> Option<PathBuf> {
    let executable = std::env::current_exe().ok()?.canonicalize().ok()?;
    let root = executable.ancestors().find(|folder| folder.ends_with("target"))?.parent()?;
    root.join("bin/skillway.js").is_file().then(|| root.to_owned())
}
