//! Writing a value as a shell word.

/// Writes `value` as one single-quoted word that means exactly `value` in an
/// [unquoted](crate::Context::Unquoted) place.
///
/// The quotes are always there, so the word can never become a keyword, an assignment, a
/// descriptor number or the end of a variable name before it. No shell word can hold a NUL.
///
/// ```
/// assert_eq!(skillway_shell_spans::quote("it's $5"), r"'it'\''s $5'");
/// ```
pub fn quote(value: &str) -> String {
    format!("'{}'", value.replace('\'', r"'\''"))
}
