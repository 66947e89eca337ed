// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_cli::main
const _: () = { fn check() -> (std::process::ExitCode,) { let result = (skillway_cli::main(),); result } };

// skillway_cli::CommandLine
const _: () = { fn check(value: skillway_cli::CommandLine) { let skillway_cli::CommandLine { .. } = value;  } };
const _: () = { fn check() -> (skillway_cli::CommandLine,) { let result = (skillway_cli::CommandLine::new(),); result } };
const _: () = { fn check(this: skillway_cli::CommandLine, folder: impl Into<std::path::PathBuf>) -> (skillway_cli::CommandLine,) { let result = (skillway_cli::CommandLine::in_package(this, folder),); result } };
const _: () = { fn check<'this>(this: &'this skillway_cli::CommandLine, arguments: impl IntoIterator<Item = impl Into<std::ffi::OsString>>) -> (u8,) { let result = (skillway_cli::CommandLine::run(this, arguments),); result } };
const _: () = { fn check<'this>(this: &'this skillway_cli::CommandLine, words: &str, environment: skillway::Environment, columns: Option<usize>, on_progress: impl Fn(&str) + Send + Sync + 'static) -> (skillway_cli::Transcript,) { let result = (skillway_cli::CommandLine::run_plugin_command(this, words, environment, columns, on_progress),); result } };
const _: () = { fn check<'this>(this: &'this skillway_cli::CommandLine) -> ((),) { let result = (skillway_cli::CommandLine::stop(this),); result } };
const _: () = { fn check(value: skillway_cli::CommandLine) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway_cli::Transcript
const _: () = { fn check(value: skillway_cli::Transcript) { let skillway_cli::Transcript { status, text, changes, .. } = value; let _: *const u8 = &raw const status; let _: *const String = &raw const text; let _: *const bool = &raw const changes; } };
const _: () = { fn check(value: skillway_cli::Transcript) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };
