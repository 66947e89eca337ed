//! What is known of common programs: which run others, which run scripts, and which only read.
//!
//! ```
//! use skillway_shell_spans::parse;
//! use skillway_shell_spans::programs::{Interpreter, Reading, Roles, Shebang};
//!
//! let parsed = parse("sudo -u web timeout 5 python3 -u go.py; env A=1 grep -n TODO notes.md");
//!
//! let words = parsed.commands()[0].values(|_| None);
//! let roles = Roles::of(&words);
//! assert_eq!((roles.programs, roles.script), (vec![0, 3, 5], Some(7)));
//!
//! let words = parsed.commands()[1].values(|_| None);
//! let reading = Reading::of(&words, Roles::of(&words).program()).unwrap();
//! assert_eq!(words[reading.files[0]].exact(), Some("notes.md"));
//!
//! let shebang = Shebang::parse(b"#!/usr/bin/env -S uv run --script\r\n").unwrap();
//! assert_eq!(shebang.interpreter(), Some(Interpreter::Python));
//! ```

mod interpreter;
mod launcher;
mod options;
mod reader;
mod roles;
mod shebang;

pub use interpreter::Interpreter;
pub use launcher::Launcher;
pub use reader::Reading;
pub use roles::Roles;
pub use shebang::{MAX_SHEBANG_BYTES, Shebang, command_for_script, program_for_extension};

use crate::WordValue;

/// Programs that create no file and run no script, whatever their arguments.
const INERT: &[&str] = &[
    ":", "[", "basename", "chmod", "command", "date", "declare", "dirname", "echo", "exit",
    "export", "false", "hostname", "id", "local", "printenv", "printf", "pwd", "read", "readlink",
    "readonly", "seq", "set", "shift", "sleep", "test", "tr", "true", "type", "uname", "unset",
    "which", "whoami",
];
const INERT_GIT: &[&str] = &["branch", "diff", "log", "ls-files", "rev-parse", "show", "status"];

/// Whether a program creates no file and runs no script, as `echo` and `git status` do. `words` are
/// its name and its arguments. Programs that read files are described by [`Reading`] instead.
pub fn is_inert(words: &[WordValue<'_>]) -> bool {
    let word = |index: usize| words.get(index).and_then(WordValue::exact).unwrap_or_default();
    INERT.contains(&word(0)) || (word(0) == "git" && INERT_GIT.contains(&word(1)))
}

/// Whether the builtin `name` can change a variable whose name is one of its arguments, as
/// `read NAME` and `unset NAME` do.
pub fn assigns_to_arguments(name: &str) -> bool {
    matches!(name, "declare" | "getopts" | "local" | "mapfile" | "printf")
        || matches!(name, "read" | "readarray" | "typeset" | "unset")
}

/// A program's name without its folder or version: `python` for `/usr/bin/python3.12`, and `tsx`
/// for `tsx@latest`.
fn plain_name(program: &str) -> &str {
    let name = program.rsplit('/').next().unwrap_or(program);
    let package = name.split_once('@').map_or(name, |(package, _)| package);
    match package.trim_end_matches(|it: char| it.is_ascii_digit() || it == '.') {
        "" => name,
        unversioned => unversioned,
    }
}
