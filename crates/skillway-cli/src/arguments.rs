//! The commands, and the help that lists them.

use clap::{Parser, Subcommand};

use crate::{approve, list, render, scan, trust};

const EXIT_STATUSES: &str = "\
Exit status:
  0  Done, and nothing was found
  1  Something was found, or the command could not do its work
  2  Misuse, such as an unknown option or a path that does not exist

Environment:
  PI_SKILLS_AGENT_DIR  Stands in for pi's agent folder (~/.pi/agent) in every command
  NO_COLOR             Turns colour off";

/// Inspect and authorise the skills that pi gets from Claude Code, Codex and OpenCode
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
    Trust(trust::Options),
    Approve(approve::Options),
}
