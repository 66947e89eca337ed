//! Programs that run source code.

use std::path::Path;

use super::plain_name;

/// A family of programs that run source code, named after its language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Interpreter {
    /// bash, sh and the shells that share their syntax.
    Shell,
    /// fish, a shell with a syntax of its own.
    Fish,
    /// Python.
    Python,
    /// JavaScript and TypeScript.
    JavaScript,
    /// Any other language, such as Ruby, Perl or PHP.
    Other,
}

impl Interpreter {
    /// The interpreter that `program` is. It may have a folder and a version: `/usr/bin/python3.12`.
    pub fn named(program: &str) -> Option<Self> {
        Some(match plain_name(program) {
            "sh" | "bash" | "dash" | "ash" | "ksh" | "mksh" | "zsh" => Self::Shell,
            "fish" => Self::Fish,
            "python" | "pythonw" | "pypy" | "py" => Self::Python,
            "node" | "nodejs" | "bun" | "deno" | "tsx" | "ts-node" => Self::JavaScript,
            "ruby" | "perl" | "php" | "lua" | "luajit" | "osascript" | "Rscript" | "julia"
            | "elixir" => Self::Other,
            _ => return None,
        })
    }

    /// The interpreter that a file needs, going by its extension in any letter case.
    pub fn for_file(file: impl AsRef<Path>) -> Option<Self> {
        Some(match file.as_ref().extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "sh" | "bash" | "zsh" | "ksh" => Self::Shell,
            "fish" => Self::Fish,
            "py" | "pyw" => Self::Python,
            "js" | "mjs" | "cjs" | "jsx" | "ts" | "mts" | "cts" | "tsx" => Self::JavaScript,
            "rb" | "pl" | "php" | "lua" | "go" | "java" | "swift" => Self::Other,
            _ => return None,
        })
    }

    /// Whether this is a shell of any syntax.
    pub fn is_shell(self) -> bool {
        matches!(self, Self::Shell | Self::Fish)
    }
}
