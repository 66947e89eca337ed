// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_bounded_process::Captured
const _: () = { fn check(value: skillway_bounded_process::Captured) { let skillway_bounded_process::Captured { output, ending, .. } = value; let _: *const Vec<u8> = &raw const output; let _: *const skillway_bounded_process::Ending = &raw const ending; } };
const _: () = { fn check(value: skillway_bounded_process::Captured) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_bounded_process::Limits
const _: () = { fn check(value: skillway_bounded_process::Limits) { let skillway_bounded_process::Limits { time, output_bytes, .. } = value; let _: *const std::time::Duration = &raw const time; let _: *const usize = &raw const output_bytes; } };
const _: () = { const fn check(time: std::time::Duration, output_bytes: usize) -> (skillway_bounded_process::Limits,) { let result = (skillway_bounded_process::Limits::new(time, output_bytes),); result } };
const _: () = { fn check(value: skillway_bounded_process::Limits) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_bounded_process::capture
const _: () = { async fn check(command: std::process::Command, limits: skillway_bounded_process::Limits, cancel: &skillway_bounded_process::CancellationToken) -> (std::io::Result<skillway_bounded_process::Captured>,) { let result = (skillway_bounded_process::capture(command, limits, cancel).await,); result } };

// skillway_bounded_process::Ending
const _: () = { fn check(value: skillway_bounded_process::Ending) { use skillway_bounded_process::Ending::{Exited, Signaled, TimedOut, Overflowed, Cancelled}; match value {
    Exited(field0) => { let _: *const i32 = &raw const field0; }
    Signaled(field0) => { let _: *const i32 = &raw const field0; }
    TimedOut => {}
    Overflowed => {}
    Cancelled => {}
    _ => {}
} } };
const _: () = { fn check(this: skillway_bounded_process::Ending) -> (bool,) { let result = (skillway_bounded_process::Ending::is_success(this),); result } };
const _: () = { fn check(value: skillway_bounded_process::Ending) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_bounded_process::kill_all
const _: () = { fn check() -> ((),) { let result = (skillway_bounded_process::kill_all(),); result } };

// skillway_bounded_process::find_program
const _: () = { fn check(name: impl AsRef<std::path::Path>, search_path: impl AsRef<std::ffi::OsStr>) -> (Option<std::path::PathBuf>,) { let result = (skillway_bounded_process::find_program(name, search_path),); result } };

// skillway_bounded_process::STDERR_TAIL_BYTES
const _: usize = skillway_bounded_process::STDERR_TAIL_BYTES;

// skillway_bounded_process::StreamOptions
const _: () = { fn check<'a>(value: skillway_bounded_process::StreamOptions<'a>) { let skillway_bounded_process::StreamOptions { .. } = value;  } };
const _: () = { fn check<'a>() -> (skillway_bounded_process::StreamOptions<'a>,) { let result = (skillway_bounded_process::StreamOptions::new(),); result } };
const _: () = { fn check<'a>(this: skillway_bounded_process::StreamOptions<'a>, stdin: &'a [u8]) -> (skillway_bounded_process::StreamOptions<'a>,) { let result = (skillway_bounded_process::StreamOptions::stdin(this, stdin),); result } };
const _: () = { fn check<'a>(this: skillway_bounded_process::StreamOptions<'a>, limit: std::time::Duration) -> (skillway_bounded_process::StreamOptions<'a>,) { let result = (skillway_bounded_process::StreamOptions::time_limit(this, limit),); result } };
const _: () = { fn check<'a>(this: skillway_bounded_process::StreamOptions<'a>, grace: std::time::Duration) -> (skillway_bounded_process::StreamOptions<'a>,) { let result = (skillway_bounded_process::StreamOptions::grace(this, grace),); result } };
const _: () = { fn check<'a>(value: skillway_bounded_process::StreamOptions<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default { value } };

// skillway_bounded_process::Streamed
const _: () = { fn check(value: skillway_bounded_process::Streamed) { let skillway_bounded_process::Streamed { stderr_tail, ending, .. } = value; let _: *const Vec<u8> = &raw const stderr_tail; let _: *const skillway_bounded_process::Ending = &raw const ending; } };
const _: () = { fn check(value: skillway_bounded_process::Streamed) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_bounded_process::stream
const _: () = { async fn check(command: std::process::Command, options: skillway_bounded_process::StreamOptions<'_>, cancel: &skillway_bounded_process::CancellationToken, on_stdout: impl FnMut(&[u8]) -> std::ops::ControlFlow<()> + Send) -> (std::io::Result<skillway_bounded_process::Streamed>,) { let result = (skillway_bounded_process::stream(command, options, cancel, on_stdout).await,); result } };

// skillway_bounded_process::stream_both
const _: () = { async fn check(command: std::process::Command, options: skillway_bounded_process::StreamOptions<'_>, cancel: &skillway_bounded_process::CancellationToken, on_stdout: impl FnMut(&[u8]) -> std::ops::ControlFlow<()> + Send, on_stderr: impl FnMut(&[u8]) -> std::ops::ControlFlow<()> + Send) -> (std::io::Result<skillway_bounded_process::Ending>,) { let result = (skillway_bounded_process::stream_both(command, options, cancel, on_stdout, on_stderr).await,); result } };
use skillway_bounded_process::CancellationToken as _;
