//! The commands, and the help that lists them.

use std::io::Write;

use clap::{Parser, Subcommand};
use skillway::visible;

use crate::{
    Status, approve, check, completions, doctor, hook, lifecycle, list, plugin, render, scan,
    switch, trust,
};

const EXIT_STATUSES: &str = "\
Exit status:
  0  Done, and nothing was found
  1  Something was found, or the command could not do its work
  2  Misuse, such as an unknown option or a path that does not exist
  `skillway help COMMAND` has the details of each command.

Environment:
  PI_SKILLS_AGENT_DIR  Stands in for pi's agent folder (~/.pi/agent) in every command
  NO_COLOR             Turns colour off";

/// Install, inspect and authorise the skills and plugins that pi gets from Claude Code, Codex and OpenCode
#[derive(Parser)]
#[command(name = "skillway", version, after_help = EXIT_STATUSES)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
    /// Print the result as JSON
    #[arg(long, global = true, display_order = 100)]
    pub(crate) json: bool,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    List(list::Options),
    Render(render::Options),
    Scan(scan::Options),
    Check(check::Options),
    Hook(hook::Options),
    Doctor(doctor::Options),
    Trust(trust::Options),
    Approve(approve::Options),
    Plugin(plugin::Options),
    /// Switch off a plugin, skill, command or agent, wherever it comes from
    ///
    /// The choice is saved in Skillway's own folder. Claude Code's files are not changed.
    Disable(switch::Options),
    /// Undo `skillway disable`
    Enable(switch::Options),
    /// Keep a skill's whole description in the model's catalog
    ///
    /// With many skills the catalog cannot describe them all. Pinned skills come first.
    Pin(switch::Pin),
    /// Undo `skillway pin`
    Unpin(switch::Pin),
    Install(lifecycle::Install),
    /// Bring the Skillway in pi up to date, through `pi update`
    ///
    /// pi has nothing to fetch for a copy in a local folder. If that is older than this command,
    /// the package that this command runs from takes its place.
    Update(lifecycle::Place),
    /// Say whether Skillway is installed in pi, and up to date
    ///
    /// Versions are compared by their numbers alone, so 0.2.0-beta.1 equals 0.2.0.
    #[command(after_help = "Exit status: 1 if it is not installed, stale or switched off.")]
    Status,
    /// Remove Skillway from pi, through `pi remove`
    ///
    /// Your skillway.json, trust and approvals are kept.
    Uninstall(lifecycle::Place),
    Completions(completions::Options),
}

/// Prints the help or the version that was asked for, or what is wrong with the arguments.
pub(crate) fn explain(error: &clap::Error) -> Status {
    // A failure to print is ignored, because it could not be reported either.
    if error.use_stderr() {
        // The error quotes the arguments, and a shell's `*` may have put hidden characters in them.
        let _ = std::io::stderr().write_all(visible(&error.to_string()).as_bytes());
        Status::Misuse
    } else {
        let _ = error.print();
        Status::Success
    }
}
