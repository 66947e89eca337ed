// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_placeholders::Arguments
const _: () = { fn check(value: skillway_placeholders::Arguments) { let skillway_placeholders::Arguments { .. } = value;  } };
const _: () = { fn check(text: &str) -> (skillway_placeholders::Arguments,) { let result = (skillway_placeholders::Arguments::parse(text),); result } };
const _: () = { fn check<'this>(this: &'this skillway_placeholders::Arguments) -> (&'this str,) { let result = (skillway_placeholders::Arguments::text(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_placeholders::Arguments) -> (&'this [String],) { let result = (skillway_placeholders::Arguments::words(this),); result } };
const _: () = { fn check(value: skillway_placeholders::Arguments) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway_placeholders::BindError
const _: () = { fn check(value: skillway_placeholders::BindError) { use skillway_placeholders::BindError::{NoArguments, Missing, NotAnArgument, Unsafe, TooLong, NoOption}; match value {
    NoArguments(field0) => { let _: *const String = &raw const field0; }
    Missing(field0) => { let _: *const String = &raw const field0; }
    NotAnArgument(field0) => { let _: *const String = &raw const field0; }
    Unsafe(field0) => { let _: *const String = &raw const field0; }
    TooLong => {}
    NoOption(field0) => { let _: *const String = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check(value: skillway_placeholders::BindError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway_placeholders::MAX_COMMAND_BYTES
const _: usize = skillway_placeholders::MAX_COMMAND_BYTES;

// skillway_placeholders::Command
const _: () = { fn check(value: skillway_placeholders::Command) { let skillway_placeholders::Command { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this skillway_placeholders::Command, arguments: Option<&skillway_placeholders::Arguments>, variables: impl FnMut(&str) -> Option<String>) -> (Result<String, skillway_placeholders::BindError>,) { let result = (skillway_placeholders::Command::bind(this, arguments, variables),); result } };
const _: () = { fn check<'this>(this: &'this skillway_placeholders::Command) -> (&'this str,) { let result = (skillway_placeholders::Command::source(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_placeholders::Command) -> (usize,) { let result = (skillway_placeholders::Command::line(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_placeholders::Command) -> (skillway_placeholders::Span,) { let result = (skillway_placeholders::Command::span(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_placeholders::Command) -> (bool,) { let result = (skillway_placeholders::Command::uses_arguments(this),); result } };
const _: () = { fn check(value: skillway_placeholders::Command) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_placeholders::Outcome
const _: () = { fn check(value: skillway_placeholders::Outcome) { use skillway_placeholders::Outcome::{NotRun, NotStarted, Ran}; match value {
    NotRun(field0) => { let _: *const String = &raw const field0; }
    NotStarted(field0) => { let _: *const String = &raw const field0; }
    Ran { output, ending, time_limit, past_total_limit, .. } => { let _: *const String = &raw const output; let _: *const skillway_bounded_process::Ending = &raw const ending; let _: *const std::time::Duration = &raw const time_limit; let _: *const bool = &raw const past_total_limit; }
    _ => {}
} } };
const _: () = { fn check(value: skillway_placeholders::Outcome) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_placeholders::MAX_FILLED_BYTES
const _: usize = skillway_placeholders::MAX_FILLED_BYTES;

// skillway_placeholders::COMMAND_TIME_LIMIT
const _: std::time::Duration = skillway_placeholders::COMMAND_TIME_LIMIT;

// skillway_placeholders::Job
const _: () = { fn check(value: skillway_placeholders::Job) { use skillway_placeholders::Job::{Run, Skip}; match value {
    Run(field0) => { let _: *const String = &raw const field0; }
    Skip(field0) => { let _: *const String = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check(value: skillway_placeholders::Job) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + From<Result<String, skillway_placeholders::BindError>> { value } };

// skillway_placeholders::MAX_COMMAND_OUTPUT_BYTES
const _: usize = skillway_placeholders::MAX_COMMAND_OUTPUT_BYTES;

// skillway_placeholders::MAX_PARALLEL_COMMANDS
const _: usize = skillway_placeholders::MAX_PARALLEL_COMMANDS;

// skillway_placeholders::MAX_TOTAL_OUTPUT_BYTES
const _: usize = skillway_placeholders::MAX_TOTAL_OUTPUT_BYTES;

// skillway_placeholders::Shell
const _: () = { fn check(value: skillway_placeholders::Shell) { let skillway_placeholders::Shell { .. } = value;  } };
const _: () = { fn check(program: impl Into<std::path::PathBuf>, directory: impl Into<std::path::PathBuf>) -> (skillway_placeholders::Shell,) { let result = (skillway_placeholders::Shell::new(program, directory),); result } };
const _: () = { fn check(this: skillway_placeholders::Shell, variables: impl IntoIterator<Item = (impl AsRef<std::ffi::OsStr>, impl AsRef<std::ffi::OsStr>)>) -> (skillway_placeholders::Shell,) { let result = (skillway_placeholders::Shell::envs(this, variables),); result } };
const _: () = { fn check(this: skillway_placeholders::Shell, prefix: impl Into<String>) -> (skillway_placeholders::Shell,) { let result = (skillway_placeholders::Shell::command_prefix(this, prefix),); result } };
const _: () = { fn check(this: skillway_placeholders::Shell, limit: std::time::Duration) -> (skillway_placeholders::Shell,) { let result = (skillway_placeholders::Shell::time_limit(this, limit),); result } };
const _: () = { async fn check<'this>(this: &'this skillway_placeholders::Shell, jobs: Vec<skillway_placeholders::Job>, cancel: &skillway_bounded_process::CancellationToken) -> (Vec<skillway_placeholders::Outcome>,) { let result = (skillway_placeholders::Shell::run(this, jobs, cancel).await,); result } };
const _: () = { fn check(value: skillway_placeholders::Shell) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };
use skillway_placeholders::CancellationToken as _;
const _: () = { fn check(value: skillway_placeholders::Ending) -> skillway_bounded_process::Ending { value } };
const _: () = { fn check(value: skillway_placeholders::Dialect) -> skillway_documents::Dialect { value } };
const _: () = { fn check(value: skillway_placeholders::Placeholder) -> skillway_documents::markdown::Placeholder { value } };
use skillway_placeholders::find as _;
use skillway_placeholders::find_utf16 as _;
use skillway_placeholders::prose_spans as _;

// skillway_placeholders::Syntax
const _: () = { fn check(value: skillway_placeholders::Syntax) { let skillway_placeholders::Syntax { .. } = value;  } };
const _: () = { fn check() -> (skillway_placeholders::Syntax,) { let result = (skillway_placeholders::Syntax::new(),); result } };
const _: () = { fn check(this: skillway_placeholders::Syntax, dialect: skillway_documents::Dialect) -> (skillway_placeholders::Syntax,) { let result = (skillway_placeholders::Syntax::dialect(this, dialect),); result } };
const _: () = { fn check(this: skillway_placeholders::Syntax, declares: bool) -> (skillway_placeholders::Syntax,) { let result = (skillway_placeholders::Syntax::declares_arguments(this, declares),); result } };
const _: () = { fn check(this: skillway_placeholders::Syntax, names: impl IntoIterator<Item: Into<String>>) -> (skillway_placeholders::Syntax,) { let result = (skillway_placeholders::Syntax::named_arguments(this, names),); result } };
const _: () = { fn check(this: skillway_placeholders::Syntax, alias: impl Into<String>, variable: impl Into<String>) -> (skillway_placeholders::Syntax,) { let result = (skillway_placeholders::Syntax::alias(this, alias, variable),); result } };
const _: () = { fn check(value: skillway_placeholders::Syntax) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway_placeholders::MAX_COMMANDS
const _: usize = skillway_placeholders::MAX_COMMANDS;

// skillway_placeholders::Template
const _: () = { fn check(value: skillway_placeholders::Template) { let skillway_placeholders::Template { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this skillway_placeholders::Template, arguments: Option<&skillway_placeholders::Arguments>, variables: impl FnMut(skillway_placeholders::VariableUse<'_>) -> Option<String>, outcomes: &[skillway_placeholders::Outcome]) -> (String,) { let result = (skillway_placeholders::Template::render(this, arguments, variables, outcomes),); result } };
const _: () = { fn check(body: impl Into<String>, syntax: &skillway_placeholders::Syntax) -> (skillway_placeholders::Template,) { let result = (skillway_placeholders::Template::parse(body, syntax),); result } };
const _: () = { fn check<'this>(this: &'this skillway_placeholders::Template) -> (&'this str,) { let result = (skillway_placeholders::Template::body(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_placeholders::Template) -> (&'this [skillway_placeholders::Command],) { let result = (skillway_placeholders::Template::commands(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_placeholders::Template) -> (usize,) { let result = (skillway_placeholders::Template::excess_commands(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_placeholders::Template, arguments: &skillway_placeholders::Arguments) -> (bool,) { let result = (skillway_placeholders::Template::consumes(this, arguments),); result } };
const _: () = { fn check<'this>(this: &'this skillway_placeholders::Template, arguments: &skillway_placeholders::Arguments) -> (Vec<&'this str>,) { let result = (skillway_placeholders::Template::missing_keywords(this, arguments),); result } };
const _: () = { fn check<'this>(this: &'this skillway_placeholders::Template) -> (Vec<skillway_placeholders::VariableUse<'this>>,) { let result = (skillway_placeholders::Template::variables(this),); result } };
const _: () = { fn check(value: skillway_placeholders::Template) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_placeholders::VariableUse
const _: () = { fn check<'a>(value: skillway_placeholders::VariableUse<'a>) { let skillway_placeholders::VariableUse { name, path, line, .. } = value; let _: *const &'a str = &raw const name; let _: *const &'a str = &raw const path; let _: *const usize = &raw const line; } };
const _: () = { fn check<'a>(value: skillway_placeholders::VariableUse<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_placeholders::Variable
const _: () = { fn check<'a>(value: skillway_placeholders::Variable<'a>) -> skillway_placeholders::VariableUse<'a> { value } };

// skillway_placeholders::Span
const _: () = { fn check(value: skillway_placeholders::Span) -> std::ops::Range<usize> { value } };
