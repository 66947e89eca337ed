//! Which language a script is written in.

use std::path::Path;

use skillway_shell_spans::programs::{Interpreter, Shebang};

/// A language that the scanner reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// bash, sh and their relatives.
    Shell,
    /// Python.
    Python,
    /// JavaScript or TypeScript, with or without JSX.
    JavaScript,
}

impl Language {
    /// The language named by the shebang of `text` or, with no shebang, by the extension of `name`.
    ///
    /// A shebang decides what runs the file, so one that names another interpreter gives `None`
    /// whatever the extension.
    pub fn detect(name: impl AsRef<Path>, text: &str) -> Option<Self> {
        Self::of(match Shebang::parse(text.as_bytes()) {
            Some(shebang) => shebang.interpreter()?,
            None => Interpreter::for_file(name)?,
        })
    }

    /// The language that the program of this name runs, such as `python3.12`.
    pub(crate) fn of_interpreter(program: &str) -> Option<Self> {
        Self::of(Interpreter::named(program)?)
    }

    fn of(interpreter: Interpreter) -> Option<Self> {
        match interpreter {
            Interpreter::Shell => Some(Self::Shell),
            Interpreter::Python => Some(Self::Python),
            Interpreter::JavaScript => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// The stable lower-case name: `shell`, `python` or `javascript`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Shell => "shell",
            Self::Python => "python",
            Self::JavaScript => "javascript",
        }
    }
}
