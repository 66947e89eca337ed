//! From a script's first line, or its extension, to the command that runs it.

use std::path::Path;

use super::{Interpreter, Roles, plain_name};
use crate::WordValue;

/// The longest `#!` line that is run, without its line end. Read a few bytes more than this from a
/// file before parsing it, to allow for a byte order mark and the line end.
pub const MAX_SHEBANG_BYTES: usize = 512;

/// The longest `#!` line that Linux before 5.1 reads whole.
const KERNEL_SHEBANG_BYTES: usize = 127;
const BOM: &[u8] = "\u{feff}".as_bytes();

/// The `#!` line at the start of a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shebang<'a> {
    line: &'a str,
    written_bytes: usize,
    /// Whether a byte order mark or a carriage return would mislead the kernel.
    has_stray_bytes: bool,
}

impl<'a> Shebang<'a> {
    /// Reads the first line of `content`, which may have a byte order mark and any line end.
    /// Gives `None` unless the line is `#!` followed by UTF-8 text.
    pub fn parse(content: &'a [u8]) -> Option<Self> {
        let text = content.strip_prefix(BOM).unwrap_or(content);
        let rest = text.strip_prefix(b"#!")?;
        let end = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let line = str::from_utf8(&rest[..end]).ok()?.trim_ascii();
        let has_stray_bytes = text.len() < content.len() || rest.get(end) == Some(&b'\r');
        let shebang = Self { line, written_bytes: 2 + end, has_stray_bytes };
        (!line.is_empty() && !line.contains('\0')).then_some(shebang)
    }

    /// The text after `#!`, trimmed.
    pub fn line(&self) -> &'a str {
        self.line
    }

    /// Whether the line is longer than [`MAX_SHEBANG_BYTES`].
    pub fn is_too_long(&self) -> bool {
        self.written_bytes > MAX_SHEBANG_BYTES
    }

    /// The program and the arguments to put before the script's path. There is at least one word.
    pub fn words(&self) -> Vec<&'a str> {
        match self.line.split_once([' ', '\t']).map(|(first, rest)| (first, rest.trim_ascii())) {
            // `env -S` splits its one argument by rules of its own.
            Some((env, rest)) if plain_name(env) == "env" && splits_string(rest) => vec![env, rest],
            _ => self.line.split_ascii_whitespace().collect(),
        }
    }

    /// Whether every kernel runs the line as its author meant, given an executable file.
    ///
    /// Linux passes all arguments as one word, so `#!/usr/bin/env python3 -u` works only on macOS.
    pub fn suits_the_kernel(&self) -> bool {
        !self.has_stray_bytes
            && self.written_bytes <= KERNEL_SHEBANG_BYTES
            && self.words().len() <= 2
    }

    /// The interpreter that the line ends up running, after launchers such as `env` and `npx`.
    pub fn interpreter(&self) -> Option<Interpreter> {
        let words = (self.line.split_ascii_whitespace().take(MAX_SHEBANG_BYTES))
            .map(|word| word.strip_prefix("-S").unwrap_or(word).trim_matches(['"', '\'']))
            .filter(|word| !word.is_empty() && !splits_string(word));
        let words: Vec<_> = words.map(WordValue::literal).collect();
        let programs = Roles::of(&words).programs;
        let mut names = programs.iter().rev().map(|&index| plain_name(words[index].start()));
        names.find_map(|name| match name {
            "uv" | "pipx" | "poetry" | "pipenv" => Some(Interpreter::Python),
            _ => Interpreter::named(name),
        })
    }
}

/// Whether an argument of `env` starts with its option to split a string into words.
fn splits_string(argument: &str) -> bool {
    ["-S", "-vS", "-iS", "--split-string"].iter().any(|option| argument.starts_with(option))
}

/// The program that runs a file with no `#!` line, going by its extension: `python3` for `a.py`.
pub fn program_for_extension(file: &Path) -> Option<&'static str> {
    match file.extension()?.to_str()? {
        "sh" | "bash" => Some("bash"),
        "py" => Some("python3"),
        "js" | "mjs" | "cjs" => Some("node"),
        "rb" => Some("ruby"),
        "pl" => Some("perl"),
        _ => None,
    }
}

/// The words to put before `file` to run it without its executable bit: those of its `#!` line, or
/// else the program for its extension. `head` is the file's first bytes. A binary gives `None`.
pub fn command_for_script<'a>(file: &Path, head: &'a [u8]) -> Option<Vec<&'a str>> {
    match Shebang::parse(head) {
        _ if head.contains(&0) => None,
        Some(shebang) => (!shebang.is_too_long()).then(|| shebang.words()),
        None => program_for_extension(file).map(|program| vec![program]),
    }
}
