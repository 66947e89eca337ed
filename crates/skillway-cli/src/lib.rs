#![doc = include_str!("../README.md")]

mod approve;
mod arguments;
mod check;
mod completions;
mod console;
mod context;
mod doctor;
mod executable;
mod hook;
mod interruption;
mod inventory;
mod lifecycle;
mod likeness;
mod list;
mod render;
mod scan;
mod status;
mod target;
mod trust;

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Parser;
pub use executable::main;

use crate::arguments::{Arguments, Command};
use crate::console::Console;
use crate::context::Context;
use crate::interruption::Interruption;
use crate::status::{Failure, Outcome, Status};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// One run of the command line. A clone can [stop](CommandLine::stop) it from another thread.
#[derive(Clone, Debug, Default)]
pub struct CommandLine {
    package: Option<PathBuf>,
    interruption: Arc<Interruption>,
}

impl CommandLine {
    /// A command line that belongs to no npm package, so `install` must be given a source.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the folder of the npm package that it runs from, which `install` gives to pi.
    #[must_use]
    pub fn in_package(self, folder: impl Into<PathBuf>) -> Self {
        Self { package: Some(folder.into()), ..self }
    }

    /// Runs a command and returns its exit status. The first argument is the program's name.
    ///
    /// It blocks, so call it outside any async task.
    pub fn run(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
        let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
        let Arguments { command, json } = match Arguments::try_parse_from(&arguments) {
            Ok(parsed) => parsed,
            Err(error) => return arguments::explain(&error) as u8,
        };
        let mut console = Console::new(json);
        let outcome = self.dispatch(command, &arguments[0], &mut console);
        console.finish(outcome) as u8
    }

    /// Ends the processes that placeholders have started, and returns once they are gone. No more
    /// are started afterwards, so the host can exit without waiting for [`CommandLine::run`].
    pub fn stop(&self) {
        self.interruption.stop();
    }

    fn dispatch(&self, command: Command, program: &OsStr, console: &mut Console) -> Outcome {
        let context = Context::of_process(self.package.clone())?;
        match command {
            Command::List(options) => list::run(&options, &context, console),
            Command::Render(options) => {
                render::run(&options, &context, &self.interruption, console)
            }
            Command::Hook(options) => hook::run(&options, &context, &self.interruption, console),
            Command::Trust(options) => trust::run(&options, &context, console),
            Command::Approve(options) => approve::run(&options, &context, console),
            Command::Doctor(options) => {
                doctor::run(&options, &context, &self.interruption, console)
            }
            Command::Install(options) => lifecycle::install(&options, &context, console),
            Command::Update(place) => lifecycle::update(&place, &context, console),
            Command::Status => lifecycle::status(&context, console),
            Command::Uninstall(place) => lifecycle::uninstall(&place, &context, console),
            Command::Check(options) => check::run(&options, &context, console),
            Command::Completions(options) => Ok(completions::run(&options, program, console)),
            Command::Scan(options) => scan::run(&options, &context, console),
        }
    }
}
