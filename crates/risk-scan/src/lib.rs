#![doc = include_str!("../README.md")]

mod language;
mod report;
mod rules;

use std::path::Path;

pub use language::Language;
pub use report::{Category, Cause, Finding, Scan};
pub use rules::{Rule, rules};

/// The largest script that is scanned, in bytes. A larger one is [`Cause::Oversized`].
///
/// A caller that reads the file needs to pass only this many bytes and one more.
pub const MAX_SCRIPT_BYTES: usize = 4 * 1024 * 1024;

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

fn scan_decoded(text: &str, _language: Language) -> Scan {
    if is_binary(text) {
        return Scan::NotScanned(Cause::Binary);
    }
    Scan::NotScanned(Cause::UnknownLanguage)
}

fn is_binary(text: &str) -> bool {
    memchr::memchr(0, text.as_bytes()).is_some()
}
