//! Errors that reach JavaScript with a `code`.

use std::fmt::Display;

/// Thrown as an `Error` whose `code` is the status.
pub(crate) type Error = napi::Error<&'static str>;

/// What an export returns. The `napi` macro recognises it by its name.
pub(crate) type Result<T> = std::result::Result<T, Error>;

/// An argument that has the right type but cannot be used.
pub(crate) const INVALID_ARGUMENT: &str = "SKILLWAY_INVALID_ARGUMENT";
/// An `AbortSignal` ended the work.
pub(crate) const ABORTED: &str = "SKILLWAY_ABORTED";
/// A fault in Skillway itself.
pub(crate) const INTERNAL: &str = "SKILLWAY_INTERNAL";

/// Codes are spelled `SKILLWAY_UPPER_SNAKE_CASE` and are part of the public API.
pub(crate) fn coded(code: &'static str, message: impl Display) -> Error {
    Error::new(code, message)
}
