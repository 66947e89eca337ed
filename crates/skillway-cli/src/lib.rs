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
mod list;
mod meter;
mod plugin;
mod render;
mod scan;
mod status;
mod switch;
mod target;
mod trust;

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Parser;
pub use executable::main;
use skillway::Environment;

use crate::arguments::{Arguments, Command};
use crate::console::{Console, Recording};
use crate::context::Context;
use crate::interruption::Interruption;
use crate::meter::Meter;
use crate::status::{Failure, Outcome, Status};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// One run of the command line. A clone can [stop](CommandLine::stop) it from another thread.
#[derive(Clone, Debug, Default)]
pub struct CommandLine {
    package: Option<PathBuf>,
    interruption: Arc<Interruption>,
}

/// What [`CommandLine::run_plugin_command`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transcript {
    /// The exit status that the command would have.
    pub status: u8,
    /// What it would have printed, results and remarks together. It is safe for a terminal.
    pub text: String,
    /// Whether the plugins in use may have changed, so that the program should load them again.
    pub changes: bool,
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

    /// Runs `skillway plugin WORDS` for a program that has its own screen, such as pi.
    ///
    /// `words` is split as a shell would split it. Nothing is printed and no question is asked:
    /// `on_progress` is given each step of long work, and the text is fitted to `columns`. It
    /// blocks, so call it outside any async task.
    pub fn run_plugin_command(
        &self,
        words: &str,
        environment: Environment,
        columns: Option<usize>,
        on_progress: impl Fn(&str) + Send + Sync + 'static,
    ) -> Transcript {
        let action = match plugin::parse(words) {
            Ok(action) => action,
            Err((status, text)) => {
                return Transcript { status: status as u8, text, changes: false };
            }
        };
        let recording = Recording::default();
        let mut console = Console::recorded(&recording, Meter::calling(on_progress), columns);
        let context = Context { environment, package: None, is_embedded: true };
        let outcome = plugin::run(&action, &context, &self.interruption, &mut console);
        let changes = outcome.is_ok() && action.changes_plugins();
        Transcript { status: console.finish(outcome) as u8, text: recording.text(), changes }
    }

    /// Ends the child processes that a command has started, and returns once they are gone. No more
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
            Command::Plugin(options) => {
                plugin::run(&options.action, &context, &self.interruption, console)
            }
            Command::Disable(options) => switch::run(&options, false, &context, console),
            Command::Enable(options) => switch::run(&options, true, &context, console),
            Command::Pin(options) => switch::pin(&options, true, &context, console),
            Command::Unpin(options) => switch::pin(&options, false, &context, console),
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
