#![doc = include_str!("../README.md")]

mod flow;
mod judge;
mod language;
mod program;
mod report;
mod rules;
mod syntax;

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use language::Language;
pub use report::{Category, Cause, Finding, Scan};
pub use rules::{Rule, rules};

/// The largest script that is scanned, in bytes. A larger one is [`Cause::Oversized`].
///
/// A caller that reads the file needs to pass only this many bytes and one more.
pub const MAX_SCRIPT_BYTES: usize = 4 * 1024 * 1024;

/// How deeply brackets and blocks may nest. A deeper script is [`Cause::Unparsable`].
pub const MAX_NESTING_LEVELS: usize = skillway_shell_spans::MAX_NESTING_LEVELS;

/// How deeply code may be embedded in code, as by `bash -c` or `os.system`. A deeper script is
/// [`Cause::TooComplex`].
pub const MAX_EMBEDDING_LEVELS: usize = 4;

/// Reads the file at `path`, no further than the size limit, and scans it as [`scan_file`] does.
///
/// # Errors
///
/// The file cannot be read, or it is not a regular file: a pipe or a device may never end.
pub fn scan_path(path: impl AsRef<Path>) -> io::Result<Scan> {
    let path = path.as_ref();
    if !path.metadata()?.is_file() {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not a regular file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SCRIPT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(scan_file(path, &bytes))
}

/// Scans the contents of a file, whose language comes from its shebang or else from `name`.
///
/// Nothing is read from disk: only the extension of `name` is used.
pub fn scan_file(name: impl AsRef<Path>, bytes: &[u8]) -> Scan {
    if bytes.len() > MAX_SCRIPT_BYTES {
        return Scan::NotScanned(Cause::Oversized);
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    match Language::detect(name, &text) {
        Some(language) => scan_decoded(&text, language),
        None if is_binary(&text) => Scan::NotScanned(Cause::Binary),
        None => Scan::NotScanned(Cause::UnknownLanguage),
    }
}

/// Scans source text in a known language, such as a shell command.
pub fn scan_text(text: &str, language: Language) -> Scan {
    if text.len() > MAX_SCRIPT_BYTES {
        return Scan::NotScanned(Cause::Oversized);
    }
    scan_decoded(text.strip_prefix('\u{feff}').unwrap_or(text), language)
}

fn scan_decoded(text: &str, language: Language) -> Scan {
    if is_binary(text) {
        return Scan::NotScanned(Cause::Binary);
    }
    // With only CR line ends, the shell sees one line, often a comment, where a person sees a script.
    if language == Language::Shell && !text.contains('\n') && text.trim_end().contains('\r') {
        return Scan::NotScanned(Cause::Unparsable { line: 1 });
    }
    judge::findings(&with_plain_newlines(text, language), language)
        .map_or_else(Scan::NotScanned, Scan::Scanned)
}

/// Turns line ends into LF. A carriage return alone ends a line in every language but the shell.
fn with_plain_newlines(text: &str, language: Language) -> Cow<'_, str> {
    match language {
        _ if !text.contains('\r') => text.into(),
        Language::Shell => text.replace("\r\n", "\n").into(),
        _ => text.replace("\r\n", "\n").replace('\r', "\n").into(),
    }
}

fn is_binary(text: &str) -> bool {
    memchr::memchr(0, text.as_bytes()).is_some()
}
