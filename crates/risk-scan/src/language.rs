//! Which language a script is written in.

use std::path::Path;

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
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let by_extension = || Self::of_extension(name.as_ref().extension()?.to_str()?);
        let Some(shebang) = text.strip_prefix("#!") else { return by_extension() };
        let mut words = shebang.lines().next().unwrap_or_default().split_whitespace();
        while let Some(word) = words.next() {
            let word = word.strip_prefix("-S").unwrap_or(word).trim_matches(['"', '\'']);
            match word.rsplit('/').next().unwrap_or(word) {
                "-u" | "-C" | "-P" => drop(words.next()),
                "" | "env" | "busybox" | "npx" | "bunx" => {}
                _ if word.starts_with('-') || word.contains('=') => {}
                "uv" | "pipx" | "poetry" | "pipenv" => {
                    return words.find_map(Self::of_interpreter).or(Some(Self::Python));
                }
                program => return Self::of_interpreter(program),
            }
        }
        by_extension()
    }

    /// The language that the program of this name runs, such as `python3.12`.
    pub(crate) fn of_interpreter(program: &str) -> Option<Self> {
        match program.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
            "sh" | "bash" | "dash" | "ash" | "ksh" | "mksh" | "zsh" => Some(Self::Shell),
            "python" | "pythonw" | "pypy" | "py" => Some(Self::Python),
            "node" | "nodejs" | "bun" | "deno" | "tsx" | "ts-node" => Some(Self::JavaScript),
            _ => None,
        }
    }

    fn of_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "sh" | "bash" | "zsh" | "ksh" => Some(Self::Shell),
            "py" | "pyw" => Some(Self::Python),
            "js" | "mjs" | "cjs" | "jsx" | "ts" | "mts" | "cts" | "tsx" => Some(Self::JavaScript),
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
