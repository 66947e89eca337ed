//! `skillway completions`

use std::ffi::OsStr;
use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;
use serde_json::json;

use crate::arguments::Arguments;
use crate::{Console, Status};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skillway completions bash > ~/.local/share/bash-completion/completions/skillway
  skillway completions zsh > \"${fpath[1]}/_skillway\"
  skillway completions fish > ~/.config/fish/completions/skillway.fish")]
pub(crate) struct Options {
    /// The shell that will read it
    shell: Shell,
}

/// The script completes the name by which `program` was called.
pub(crate) fn run(options: &Options, program: &OsStr, console: &mut Console) -> Status {
    let name = if Path::new(program).ends_with("pi-skills") { "pi-skills" } else { "skillway" };
    // clap_complete 4.6 takes a hyphen in the name for a subcommand in its script for bash.
    let plain = if options.shell == Shell::Bash { name.replace('-', "_") } else { name.to_owned() };
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut Arguments::command(), &plain, &mut script);
    let script =
        String::from_utf8_lossy(&script).replace(&format!(" {plain}\n"), &format!(" {name}\n"));
    if console.wants_json {
        console.json(&json!({ "shell": options.shell.to_string(), "script": script }));
    } else {
        console.document(script.trim_end());
    }
    Status::Success
}
