//! `skillway install`, `update`, `status` and `uninstall`. Only pi changes pi's settings.

mod installation;
mod source;
mod version;

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::Path;
use std::process::Command;

use clap::ValueHint;
pub(crate) use installation::Installation;
use serde_json::{Value, json};
use skillway::pi;
use skillway::skill_registry::Scope;

use crate::{Console, Context, Failure, Outcome, Status, VERSION};

const PACKAGE_NAME: &str = "skillway";
pub(crate) const NOT_INSTALLED: &str = "Skillway is not installed in pi";
const SOURCES: &str = "SOURCE is Skillway's folder, its git URL or npm:skillway@file:TARBALL";

/// Returns the command that installs Skillway, in backticks. An executable that has no package of
/// its own, as after `cargo install`, has to be given a source.
pub(crate) fn install_command(flags: &str, context: &Context) -> String {
    match context.package {
        Some(_) => format!("`skillway install{flags}`"),
        None => format!("`skillway install{flags} SOURCE` ({SOURCES})"),
    }
}

/// Whose settings pi is to change.
#[derive(clap::Args)]
pub(crate) struct Place {
    /// Use this project's .pi/settings.json instead of your own settings
    #[arg(long, short)]
    local: bool,
    /// Let pi trust this project for this one command
    #[arg(long, short, requires = "local")]
    approve: bool,
}

/// Install Skillway into pi, through `pi install`
///
/// With no SOURCE it installs the package that this command runs from, which pi then loads in
/// place. A copy from another source is removed afterwards, so that pi never loads two.
#[derive(clap::Args)]
pub(crate) struct Install {
    /// A folder, `npm:skillway@file:TARBALL` or a git URL, as `pi install` takes it
    #[arg(value_hint = ValueHint::AnyPath)]
    source: Option<OsString>,
    #[command(flatten)]
    place: Place,
}

pub(crate) fn install(options: &Install, context: &Context, console: &mut Console) -> Outcome {
    let pi = Pi { place: &options.place, context };
    let installed = pi.installed()?;
    if let Some(source) = &options.source {
        source::check(source, context, console)?;
        pi.replace(source, console)?;
    } else if installed.iter().any(|copy| copy.state.is_usable()) {
        console.note("it was installed already; give a SOURCE to replace it");
    } else {
        pi.install_own(console)?;
    }
    pi.conclude(console)
}

pub(crate) fn update(place: &Place, context: &Context, console: &mut Console) -> Outcome {
    let pi = Pi { place, context };
    let installed = pi.installed()?;
    if installed.is_empty() {
        return Err(Failure::new(NOT_INSTALLED).hint(pi.hint_at_absence()));
    }
    for copy in installed.iter().filter(|copy| !copy.is_local()) {
        pi.run("update", &copy.source(), console)?;
    }
    if installed.iter().all(Installation::needs_replacing) {
        pi.install_own(console)?;
    }
    pi.conclude(console)
}

pub(crate) fn uninstall(place: &Place, context: &Context, console: &mut Console) -> Outcome {
    let pi = Pi { place, context };
    for copy in pi.installed()? {
        pi.run("remove", &copy.source(), console)?;
    }
    if let Some(copy) = pi.installed()?.first() {
        return Err(Failure::new(format!("pi still lists {}", copy.source().display())));
    }
    report(context, console)?;
    Ok(Status::Success)
}

pub(crate) fn status(context: &Context, console: &mut Console) -> Outcome {
    let all = report(context, console)?;
    if all.is_empty() {
        console.note(format!("{} installs it", install_command("", context)));
    } else if context.package.is_none() && all.iter().any(Installation::needs_replacing) {
        console.note(format!("{} replaces it", install_command("", context)));
    } else if all.iter().any(|copy| !copy.state.is_usable()) {
        console.note("`skillway update` brings it up to date");
    }
    Ok(Status::of(!all.is_empty() && all.iter().all(Installation::works)))
}

fn report(context: &Context, console: &mut Console) -> Result<Vec<Installation>, Failure> {
    let all = Installation::all(context)?;
    let agent_dir = context.environment.config_dir();
    if console.wants_json {
        console.json(&json!({
            "version": VERSION,
            "agentDir": agent_dir.to_string_lossy(),
            "installed": !all.is_empty(),
            "installations": all.iter().map(Installation::to_json).collect::<Value>(),
        }));
    } else if all.is_empty() {
        console.line(format!("{NOT_INSTALLED} ({})", agent_dir.display()));
    } else {
        all.iter().for_each(|copy| console.line(copy.describe()));
    }
    Ok(all)
}

/// Runs pi's package commands on the user's or the project's settings.
struct Pi<'a> {
    place: &'a Place,
    context: &'a Context,
}

impl Pi<'_> {
    fn installed(&self) -> Result<Vec<Installation>, Failure> {
        let scope = if self.place.local { Scope::Project } else { Scope::User };
        let mut all = Installation::all(self.context)?;
        all.retain(|copy| copy.package.scope == scope);
        Ok(all)
    }

    fn hint_at_absence(&self) -> String {
        let (flags, otherwise) = if self.place.local {
            (" --local", "leave --local out for your own copy")
        } else {
            ("", "add --local for a project's copy")
        };
        format!("Run {}, or {otherwise}.", install_command(flags, self.context))
    }

    fn install_own(&self, console: &mut Console) -> Result<(), Failure> {
        let Some(folder) = &self.context.package else {
            let failure = Failure::misuse("this executable is not part of Skillway's npm package");
            return Err(failure.hint(format!("Run {}.", install_command("", self.context))));
        };
        if folder.iter().any(|part| part == "_npx") {
            console.warn(
                "pi will load Skillway from npx's cache, which npm may clear. To keep it, run \
                 `skillway install npm:skillway@file:TARBALL`",
            );
        }
        self.replace(folder.as_os_str(), console)
    }

    /// Installs `source`, and only then removes other copies, so that a failure leaves the old one.
    fn replace(&self, source: &OsStr, console: &mut Console) -> Result<(), Failure> {
        let before = self.installed()?;
        let packages_before = pi::packages(&self.context.environment).len();
        self.run("install", source, console)?;
        let path = self.context.environment.resolve(Path::new(source));
        let is_wanted = |copy: &Installation| {
            copy.source() == source
                || (copy.is_local() && copy.is_at(&path))
                || before.iter().all(|old| old.package.source != copy.package.source)
        };
        let after = self.installed()?;
        let Some(kept) = after.iter().rposition(is_wanted) else {
            // Only pi can tell what an npm source holds, so a wrong one has to be undone.
            if pi::packages(&self.context.environment).len() > packages_before {
                self.run("remove", source, console)?;
            }
            let message = format!("{} is a package that is not Skillway", source.display());
            return Err(Failure::new(message).hint(source::plugin_hint(source)));
        };
        let mut others = after.iter().enumerate().filter(|(at, _)| *at != kept);
        others.try_for_each(|(_, copy)| self.run("remove", &copy.source(), console))
    }

    /// Reports what pi has now. That may still be stale, if its source is pinned or pi is offline.
    fn conclude(&self, console: &mut Console) -> Outcome {
        report(self.context, console)?;
        match self.installed()?.iter().find(|copy| !copy.state.is_usable()) {
            Some(copy) => {
                let source = copy.source();
                let message = format!("{} does not give version {VERSION}", source.display());
                Err(Failure::new(message)
                    .hint("Install from another source: skillway install SOURCE"))
            }
            None => Ok(Status::Success),
        }
    }

    fn run(&self, action: &str, source: &OsStr, console: &mut Console) -> Result<(), Failure> {
        let Some(program) = self.context.program("pi") else {
            let hint = "Install it with: npm install -g @earendil-works/pi-coding-agent";
            return Err(Failure::new("pi is not on PATH").hint(hint));
        };
        let mut command = Command::new(program);
        command
            .arg(action)
            .arg(source)
            .env("PI_CODING_AGENT_DIR", self.context.environment.config_dir());
        // `pi update` finds a source in either settings file, and takes no --local.
        command.args((self.place.local && action != "update").then_some("--local"));
        command.args(self.place.approve.then_some("--approve"));
        // Without this, pi would ask about a project that has no part in the change.
        command.args((!self.place.local).then_some("--no-approve"));
        let shown = format!("pi {action} {}", source.display());
        console.note(format!("running {shown}"));
        match attach(&mut command).and_then(Command::status) {
            Ok(status) if status.success() => Ok(()),
            Ok(status) => Err(Failure::new(format!("`{shown}` failed ({status})"))),
            Err(error) => Err(Failure::new(format!("pi cannot be started: {error}"))),
        }
    }
}

/// Connects a child to the terminal. Its output goes to standard error, because ours may be JSON.
fn attach(command: &mut Command) -> io::Result<&mut Command> {
    // Node.js closes its standard streams on exec, so merely inheriting them loses them.
    let copy = |stream: BorrowedFd<'_>| stream.try_clone_to_owned();
    let (input, errors) = (io::stdin(), io::stderr());
    Ok(command
        .stdin(copy(input.as_fd())?)
        .stdout(copy(errors.as_fd())?)
        .stderr(copy(errors.as_fd())?))
}
