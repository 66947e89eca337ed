// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_claude_delegate::MAX_ARGUMENT_BYTES
const _: usize = skillway_claude_delegate::MAX_ARGUMENT_BYTES;

// skillway_claude_delegate::MODEL_ALIASES
const _: &[&str] = skillway_claude_delegate::MODEL_ALIASES;

// skillway_claude_delegate::Cli
const _: () = { fn check(value: skillway_claude_delegate::Cli) { let skillway_claude_delegate::Cli { .. } = value;  } };
const _: () = { fn check<K: Into<std::ffi::OsString>, V: Into<std::ffi::OsString>>(program: impl Into<std::path::PathBuf>, env: impl IntoIterator<Item = (K, V)>) -> (skillway_claude_delegate::Cli,) { let result = (skillway_claude_delegate::Cli::new(program, env),); result } };
const _: () = { fn check(this: skillway_claude_delegate::Cli, args: impl IntoIterator<Item = impl Into<String>>) -> (skillway_claude_delegate::Cli,) { let result = (skillway_claude_delegate::Cli::extra_args(this, args),); result } };
const _: () = { fn check(this: skillway_claude_delegate::Cli, line: &str) -> (Result<skillway_claude_delegate::Cli, skillway_claude_delegate::Error>,) { let result = (skillway_claude_delegate::Cli::extra_args_line(this, line),); result } };
const _: () = { fn check<'this>(this: &'this skillway_claude_delegate::Cli) -> (Result<std::path::PathBuf, skillway_claude_delegate::Error>,) { let result = (skillway_claude_delegate::Cli::locate(this),); result } };
const _: () = { async fn check<'this>(this: &'this skillway_claude_delegate::Cli, request: &skillway_claude_delegate::Request, cancel: &skillway_bounded_process::CancellationToken, on_progress: impl FnMut(skillway_claude_delegate::Progress) + Send) -> (Result<skillway_claude_delegate::Run, skillway_claude_delegate::Error>,) { let result = (skillway_claude_delegate::Cli::run(this, request, cancel, on_progress).await,); result } };
const _: () = { fn check(value: skillway_claude_delegate::Cli) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_claude_delegate::Error
const _: () = { fn check(value: skillway_claude_delegate::Error) { let skillway_claude_delegate::Error { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this skillway_claude_delegate::Error) -> (skillway_claude_delegate::ErrorKind,) { let result = (skillway_claude_delegate::Error::kind(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_claude_delegate::Error) -> (Option<&'this skillway_claude_delegate::Run>,) { let result = (skillway_claude_delegate::Error::run(this),); result } };
const _: () = { fn check(value: skillway_claude_delegate::Error) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + std::error::Error + std::fmt::Display { value } };

// skillway_claude_delegate::ErrorKind
const _: () = { fn check(value: skillway_claude_delegate::ErrorKind) { use skillway_claude_delegate::ErrorKind::{InvalidRequest, NotInstalled, Spawn, NotLoggedIn, Api, UnknownSession, FullModeAsRoot, Failed, NoResult, TimedOut, Cancelled}; match value {
    InvalidRequest => {}
    NotInstalled => {}
    Spawn => {}
    NotLoggedIn => {}
    Api => {}
    UnknownSession => {}
    FullModeAsRoot => {}
    Failed => {}
    NoResult => {}
    TimedOut => {}
    Cancelled => {}
    _ => {}
} } };
const _: () = { use skillway_claude_delegate::ErrorKind::*; assert!(InvalidRequest as isize == 0); assert!(NotInstalled as isize == 1); assert!(Spawn as isize == 2); assert!(NotLoggedIn as isize == 3); assert!(Api as isize == 4); assert!(UnknownSession as isize == 5); assert!(FullModeAsRoot as isize == 6); assert!(Failed as isize == 7); assert!(NoResult as isize == 8); assert!(TimedOut as isize == 9); assert!(Cancelled as isize == 10); };
const _: () = { fn check(this: skillway_claude_delegate::ErrorKind) -> (&'static str,) { let result = (skillway_claude_delegate::ErrorKind::code(this),); result } };
const _: () = { fn check(value: skillway_claude_delegate::ErrorKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_claude_delegate::MAX_LINE_BYTES
const _: usize = skillway_claude_delegate::MAX_LINE_BYTES;

// skillway_claude_delegate::StreamParser
const _: () = { fn check(value: skillway_claude_delegate::StreamParser) { let skillway_claude_delegate::StreamParser { .. } = value;  } };
const _: () = { fn check() -> (skillway_claude_delegate::StreamParser,) { let result = (skillway_claude_delegate::StreamParser::new(),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway_claude_delegate::StreamParser, chunk: &[u8], on_progress: impl FnMut(skillway_claude_delegate::Progress)) -> ((),) { let result = (skillway_claude_delegate::StreamParser::feed(this, chunk, on_progress),); result } };
const _: () = { fn check(this: skillway_claude_delegate::StreamParser) -> (Result<skillway_claude_delegate::Run, skillway_claude_delegate::Error>,) { let result = (skillway_claude_delegate::StreamParser::finish(this),); result } };
const _: () = { fn check(value: skillway_claude_delegate::StreamParser) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + Default { value } };

// skillway_claude_delegate::Activity
const _: () = { fn check(value: skillway_claude_delegate::Activity) { use skillway_claude_delegate::Activity::{Reading, Searching, Editing, Running, WebSearch, WebFetch, Using, ToolError, Retrying, Skipped}; match value {
    Reading => {}
    Searching => {}
    Editing => {}
    Running => {}
    WebSearch => {}
    WebFetch => {}
    Using => {}
    ToolError => {}
    Retrying => {}
    Skipped => {}
    _ => {}
} } };
const _: () = { use skillway_claude_delegate::Activity::*; assert!(Reading as isize == 0); assert!(Searching as isize == 1); assert!(Editing as isize == 2); assert!(Running as isize == 3); assert!(WebSearch as isize == 4); assert!(WebFetch as isize == 5); assert!(Using as isize == 6); assert!(ToolError as isize == 7); assert!(Retrying as isize == 8); assert!(Skipped as isize == 9); };
const _: () = { fn check(this: skillway_claude_delegate::Activity) -> (&'static str,) { let result = (skillway_claude_delegate::Activity::as_str(this),); result } };
const _: () = { fn check(value: skillway_claude_delegate::Activity) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_claude_delegate::Progress
const _: () = { fn check(value: skillway_claude_delegate::Progress) { let skillway_claude_delegate::Progress { activity, subject, .. } = value; let _: *const skillway_claude_delegate::Activity = &raw const activity; let _: *const String = &raw const subject; } };
const _: () = { fn check(value: skillway_claude_delegate::Progress) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display { value } };

// skillway_claude_delegate::DEFAULT_TIMEOUT
const _: std::time::Duration = skillway_claude_delegate::DEFAULT_TIMEOUT;

// skillway_claude_delegate::Effort
const _: () = { fn check(value: skillway_claude_delegate::Effort) { use skillway_claude_delegate::Effort::{Default, Low, Medium, High, XHigh, Max}; match value {
    Default => {}
    Low => {}
    Medium => {}
    High => {}
    XHigh => {}
    Max => {}
    _ => {}
} } };
const _: () = { use skillway_claude_delegate::Effort::*; assert!(Default as isize == 0); assert!(Low as isize == 1); assert!(Medium as isize == 2); assert!(High as isize == 3); assert!(XHigh as isize == 4); assert!(Max as isize == 5); };
const _: &[skillway_claude_delegate::Effort] = skillway_claude_delegate::Effort::ALL;
const _: () = { fn check(this: skillway_claude_delegate::Effort) -> (&'static str,) { let result = (skillway_claude_delegate::Effort::as_str(this),); result } };
const _: () = { fn check(value: skillway_claude_delegate::Effort) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = skillway_claude_delegate::Error> { value } };

// skillway_claude_delegate::Mode
const _: () = { fn check(value: skillway_claude_delegate::Mode) { use skillway_claude_delegate::Mode::{Full, Read, None}; match value {
    Full => {}
    Read => {}
    None => {}
    _ => {}
} } };
const _: () = { use skillway_claude_delegate::Mode::*; assert!(Full as isize == 0); assert!(Read as isize == 1); assert!(None as isize == 2); };
const _: &[skillway_claude_delegate::Mode] = skillway_claude_delegate::Mode::ALL;
const _: () = { fn check(this: skillway_claude_delegate::Mode) -> (&'static str,) { let result = (skillway_claude_delegate::Mode::as_str(this),); result } };
const _: () = { fn check(value: skillway_claude_delegate::Mode) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = skillway_claude_delegate::Error> { value } };

// skillway_claude_delegate::Request
const _: () = { fn check(value: skillway_claude_delegate::Request) { let skillway_claude_delegate::Request { prompt, cwd, mode, model, effort, session_id, system_prompt, append_system_prompt, timeout, load_project_settings, .. } = value; let _: *const String = &raw const prompt; let _: *const std::path::PathBuf = &raw const cwd; let _: *const skillway_claude_delegate::Mode = &raw const mode; let _: *const Option<String> = &raw const model; let _: *const skillway_claude_delegate::Effort = &raw const effort; let _: *const Option<String> = &raw const session_id; let _: *const Option<String> = &raw const system_prompt; let _: *const Option<String> = &raw const append_system_prompt; let _: *const std::time::Duration = &raw const timeout; let _: *const bool = &raw const load_project_settings; } };
const _: () = { fn check(prompt: impl Into<String>, cwd: impl Into<std::path::PathBuf>, mode: skillway_claude_delegate::Mode) -> (skillway_claude_delegate::Request,) { let result = (skillway_claude_delegate::Request::new(prompt, cwd, mode),); result } };
const _: () = { fn check(value: skillway_claude_delegate::Request) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_claude_delegate::Run
const _: () = { fn check(value: skillway_claude_delegate::Run) { let skillway_claude_delegate::Run { text, session_id, model, usage, cost_usd, turns, api_key_source, warnings, .. } = value; let _: *const String = &raw const text; let _: *const Option<String> = &raw const session_id; let _: *const Option<String> = &raw const model; let _: *const Option<skillway_claude_delegate::Usage> = &raw const usage; let _: *const Option<f64> = &raw const cost_usd; let _: *const Option<u64> = &raw const turns; let _: *const Option<String> = &raw const api_key_source; let _: *const Vec<String> = &raw const warnings; } };
const _: () = { fn check(value: skillway_claude_delegate::Run) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq { value } };

// skillway_claude_delegate::Usage
const _: () = { fn check(value: skillway_claude_delegate::Usage) { let skillway_claude_delegate::Usage { input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, .. } = value; let _: *const u64 = &raw const input_tokens; let _: *const u64 = &raw const output_tokens; let _: *const u64 = &raw const cache_read_tokens; let _: *const u64 = &raw const cache_write_tokens; } };
const _: () = { fn check(value: skillway_claude_delegate::Usage) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq { value } };
use skillway_claude_delegate::CancellationToken as _;

// skillway_claude_delegate::MAX_SUBJECT_CHARS
const _: usize = skillway_claude_delegate::MAX_SUBJECT_CHARS;

// skillway_claude_delegate::MAX_PARTIAL_TEXT_BYTES
const _: usize = skillway_claude_delegate::MAX_PARTIAL_TEXT_BYTES;
