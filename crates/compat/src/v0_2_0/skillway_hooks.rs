// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_hooks::Answer
const _: () = { fn check(value: skillway_hooks::Answer) { let skillway_hooks::Answer { decision, halt, context, message, updated_input, updated_output, failure, .. } = value; let _: *const Option<skillway_hooks::Decision> = &raw const decision; let _: *const Option<String> = &raw const halt; let _: *const Option<String> = &raw const context; let _: *const Option<String> = &raw const message; let _: *const Option<serde_json::Map<String, serde_json::Value>> = &raw const updated_input; let _: *const Option<serde_json::Value> = &raw const updated_output; let _: *const Option<skillway_hooks::Failure> = &raw const failure; } };
const _: () = { fn check(event: skillway_hooks::Event, status: i32, stdout: &str, stderr: &str) -> (skillway_hooks::Answer,) { let result = (skillway_hooks::Answer::from_output(event, status, stdout, stderr),); result } };
const _: () = { fn check(event: skillway_hooks::Event, status: i32, stdout: &str, stderr: &str) -> (skillway_hooks::Answer,) { let result = (skillway_hooks::Answer::from_background_output(event, status, stdout, stderr),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway_hooks::Answer) -> (impl Iterator<Item = &'this mut String>,) { let result = (skillway_hooks::Answer::texts_mut(this),); result } };
const _: () = { fn check(event: skillway_hooks::Event, hook: &skillway_hooks::PromptHook, reply: &str) -> (skillway_hooks::Answer,) { let result = (skillway_hooks::Answer::from_model_reply(event, hook, reply),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway_hooks::Answer, folder: &std::path::Path) -> ((),) { let result = (skillway_hooks::Answer::shorten_context(this, folder),); result } };
const _: () = { fn check(value: skillway_hooks::Answer) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq + From<skillway_hooks::Failure> { value } };

// skillway_hooks::Decision
const _: () = { fn check(value: skillway_hooks::Decision) { use skillway_hooks::Decision::{Ask, Block}; match value {
    Ask(field0) => { let _: *const String = &raw const field0; }
    Block(field0) => { let _: *const String = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check(value: skillway_hooks::Decision) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_hooks::MAX_MESSAGE_CHARS
const _: usize = skillway_hooks::MAX_MESSAGE_CHARS;

// skillway_hooks::MAX_REASON_CHARS
const _: usize = skillway_hooks::MAX_REASON_CHARS;

// skillway_hooks::ToolCall
const _: () = { fn check(value: skillway_hooks::ToolCall) { let skillway_hooks::ToolCall { .. } = value;  } };
const _: () = { fn check(name: impl Into<String>, input: serde_json::Value, cwd: impl Into<std::path::PathBuf>) -> (skillway_hooks::ToolCall,) { let result = (skillway_hooks::ToolCall::new(name, input, cwd),); result } };
const _: () = { fn check(this: skillway_hooks::ToolCall, home: impl Into<std::path::PathBuf>) -> (skillway_hooks::ToolCall,) { let result = (skillway_hooks::ToolCall::with_home(this, home),); result } };
const _: () = { fn check(this: skillway_hooks::ToolCall, aliases: impl IntoIterator<Item = String>) -> (skillway_hooks::ToolCall,) { let result = (skillway_hooks::ToolCall::with_aliases(this, aliases),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::ToolCall) -> (&'this str,) { let result = (skillway_hooks::ToolCall::name(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::ToolCall) -> (&'this [String],) { let result = (skillway_hooks::ToolCall::names(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::ToolCall) -> (&'this serde_json::Value,) { let result = (skillway_hooks::ToolCall::input(this),); result } };
const _: () = { fn check(value: skillway_hooks::ToolCall) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway_hooks::Config
const _: () = { fn check(value: skillway_hooks::Config) { let skillway_hooks::Config { hooks, problems, .. } = value; let _: *const Vec<skillway_hooks::Hook> = &raw const hooks; let _: *const Vec<skillway_hooks::Problem> = &raw const problems; } };
const _: () = { fn check(file: &serde_json::Value) -> (skillway_hooks::Config,) { let result = (skillway_hooks::Config::from_file(file),); result } };
const _: () = { fn check(settings: &serde_json::Value) -> (skillway_hooks::Config,) { let result = (skillway_hooks::Config::from_settings(settings),); result } };
const _: () = { fn check(events: &serde_json::Value) -> (skillway_hooks::Config,) { let result = (skillway_hooks::Config::from_events(events),); result } };
const _: () = { fn check(value: skillway_hooks::Config) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway_hooks::MAX_HOOKS
const _: usize = skillway_hooks::MAX_HOOKS;

// skillway_hooks::DEFAULT_TIME_LIMIT
const _: std::time::Duration = skillway_hooks::DEFAULT_TIME_LIMIT;

// skillway_hooks::Entry
const _: () = { fn check(value: skillway_hooks::Entry) { let skillway_hooks::Entry { hook, source, .. } = value; let _: *const std::sync::Arc<skillway_hooks::Hook> = &raw const hook; let _: *const std::sync::Arc<skillway_hooks::Source> = &raw const source; } };
const _: () = { fn check(hook: skillway_hooks::Hook, source: &std::sync::Arc<skillway_hooks::Source>) -> (skillway_hooks::Entry,) { let result = (skillway_hooks::Entry::new(hook, source),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Entry, payload: &skillway_hooks::Payload) -> (bool,) { let result = (skillway_hooks::Entry::matches(this, payload),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Entry, event: skillway_hooks::Event, subject: &str) -> (bool,) { let result = (skillway_hooks::Entry::matches_subject(this, event, subject),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Entry, event: skillway_hooks::Event, call: &skillway_hooks::ToolCall) -> (bool,) { let result = (skillway_hooks::Entry::matches_call(this, event, call),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Entry) -> (std::time::Duration,) { let result = (skillway_hooks::Entry::time_limit(this),); result } };
const _: () = { fn check(value: skillway_hooks::Entry) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_hooks::Job
const _: () = { fn check(value: skillway_hooks::Job) { let skillway_hooks::Job { entry, payload, .. } = value; let _: *const skillway_hooks::Entry = &raw const entry; let _: *const std::sync::Arc<skillway_hooks::Payload> = &raw const payload; } };
const _: () = { fn check<'a>(entries: impl IntoIterator<Item = &'a skillway_hooks::Entry>, payload: skillway_hooks::Payload) -> (Vec<skillway_hooks::Job>,) { let result = (skillway_hooks::Job::for_each(entries, payload),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Job) -> (Option<String>,) { let result = (skillway_hooks::Job::question(this),); result } };
const _: () = { fn check(value: skillway_hooks::Job) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_hooks::PROMPT_TIME_LIMIT
const _: std::time::Duration = skillway_hooks::PROMPT_TIME_LIMIT;

// skillway_hooks::QUESTION_INSTRUCTIONS
const _: &str = skillway_hooks::QUESTION_INSTRUCTIONS;

// skillway_hooks::SESSION_END_TIME_LIMIT
const _: std::time::Duration = skillway_hooks::SESSION_END_TIME_LIMIT;

// skillway_hooks::Source
const _: () = { fn check(value: skillway_hooks::Source) { let skillway_hooks::Source { kind, name, variables, options, base, .. } = value; let _: *const skillway_hooks::SourceKind = &raw const kind; let _: *const String = &raw const name; let _: *const std::collections::BTreeMap<String, String> = &raw const variables; let _: *const std::collections::BTreeMap<String, String> = &raw const options; let _: *const std::path::PathBuf = &raw const base; } };
const _: () = { fn check(kind: skillway_hooks::SourceKind, name: impl Into<String>, base: impl Into<std::path::PathBuf>) -> (skillway_hooks::Source,) { let result = (skillway_hooks::Source::new(kind, name, base),); result } };
const _: () = { fn check(value: skillway_hooks::Source) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_hooks::SourceKind
const _: () = { fn check(value: skillway_hooks::SourceKind) { use skillway_hooks::SourceKind::{Plugin, Settings, Frontmatter}; match value {
    Plugin => {}
    Settings => {}
    Frontmatter => {}
    _ => {}
} } };
const _: () = { use skillway_hooks::SourceKind::*; assert!(Plugin as isize == 0); assert!(Settings as isize == 1); assert!(Frontmatter as isize == 2); };
const _: () = { fn check(value: skillway_hooks::SourceKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_hooks::Event
const _: () = { fn check(value: skillway_hooks::Event) { use skillway_hooks::Event::{SessionStart, UserPromptSubmit, UserPromptExpansion, PreToolUse, PostToolUse, PostToolUseFailure, Stop, StopFailure, SubagentStart, SubagentStop, PreCompact, PostCompact, SessionEnd, Notification}; match value {
    SessionStart => {}
    UserPromptSubmit => {}
    UserPromptExpansion => {}
    PreToolUse => {}
    PostToolUse => {}
    PostToolUseFailure => {}
    Stop => {}
    StopFailure => {}
    SubagentStart => {}
    SubagentStop => {}
    PreCompact => {}
    PostCompact => {}
    SessionEnd => {}
    Notification => {}
    _ => {}
} } };
const _: () = { use skillway_hooks::Event::*; assert!(SessionStart as isize == 0); assert!(UserPromptSubmit as isize == 1); assert!(UserPromptExpansion as isize == 2); assert!(PreToolUse as isize == 3); assert!(PostToolUse as isize == 4); assert!(PostToolUseFailure as isize == 5); assert!(Stop as isize == 6); assert!(StopFailure as isize == 7); assert!(SubagentStart as isize == 8); assert!(SubagentStop as isize == 9); assert!(PreCompact as isize == 10); assert!(PostCompact as isize == 11); assert!(SessionEnd as isize == 12); assert!(Notification as isize == 13); };
const _: &[skillway_hooks::Event] = skillway_hooks::Event::ALL;
const _: () = { fn check(name: &str) -> (Option<skillway_hooks::Event>,) { let result = (skillway_hooks::Event::from_name(name),); result } };
const _: () = { fn check(this: skillway_hooks::Event) -> (&'static str,) { let result = (skillway_hooks::Event::name(this),); result } };
const _: () = { fn check(this: skillway_hooks::Event) -> (bool,) { let result = (skillway_hooks::Event::has_tool(this),); result } };
const _: () = { fn check(this: skillway_hooks::Event) -> (bool,) { let result = (skillway_hooks::Event::can_block(this),); result } };
const _: () = { fn check(value: skillway_hooks::Event) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + PartialOrd + Ord + std::fmt::Display { value } };

// skillway_hooks::Failure
const _: () = { fn check(value: skillway_hooks::Failure) { use skillway_hooks::Failure::{MissingScript, CrlfScript, Syntax, MissingOption, NoReply, NotStarted, TooManyInBackground, Exited, Signaled, TimedOut, Flooded, InvalidAnswer}; match value {
    MissingScript(field0) => { let _: *const std::path::PathBuf = &raw const field0; }
    CrlfScript(field0) => { let _: *const std::path::PathBuf = &raw const field0; }
    Syntax(field0) => { let _: *const String = &raw const field0; }
    MissingOption(field0) => { let _: *const String = &raw const field0; }
    NoReply(field0) => { let _: *const String = &raw const field0; }
    NotStarted(field0) => { let _: *const String = &raw const field0; }
    TooManyInBackground => {}
    Exited { status, stderr, .. } => { let _: *const i32 = &raw const status; let _: *const String = &raw const stderr; }
    Signaled(field0) => { let _: *const i32 = &raw const field0; }
    TimedOut(field0) => { let _: *const std::time::Duration = &raw const field0; }
    Flooded => {}
    InvalidAnswer(field0) => { let _: *const String = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check(value: skillway_hooks::Failure) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };
const _: () = { fn check(value: skillway_hooks::Answer) -> impl From<skillway_hooks::Failure> { value } };

// skillway_hooks::CommandHook
const _: () = { fn check(value: skillway_hooks::CommandHook) { let skillway_hooks::CommandHook { command, args, powershell, timing, rewake_message, rewake_summary, .. } = value; let _: *const String = &raw const command; let _: *const Option<Vec<String>> = &raw const args; let _: *const bool = &raw const powershell; let _: *const skillway_hooks::Timing = &raw const timing; let _: *const Option<String> = &raw const rewake_message; let _: *const Option<String> = &raw const rewake_summary; } };
const _: () = { fn check(value: skillway_hooks::CommandHook) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_hooks::Handler
const _: () = { fn check(value: skillway_hooks::Handler) { use skillway_hooks::Handler::{Command, Prompt}; match value {
    Command(field0) => { let _: *const skillway_hooks::CommandHook = &raw const field0; }
    Prompt(field0) => { let _: *const skillway_hooks::PromptHook = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check(value: skillway_hooks::Handler) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_hooks::Hook
const _: () = { fn check(value: skillway_hooks::Hook) { let skillway_hooks::Hook { event, matcher, condition, handler, timeout, once, status_message, pointer, .. } = value; let _: *const skillway_hooks::Event = &raw const event; let _: *const skillway_hooks::Matcher = &raw const matcher; let _: *const Option<skillway_hooks::Rule> = &raw const condition; let _: *const skillway_hooks::Handler = &raw const handler; let _: *const Option<std::time::Duration> = &raw const timeout; let _: *const bool = &raw const once; let _: *const Option<String> = &raw const status_message; let _: *const String = &raw const pointer; } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Hook) -> (Option<String>,) { let result = (skillway_hooks::Hook::shell_text(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Hook, variables: &std::collections::BTreeMap<String, String>) -> (Option<String>,) { let result = (skillway_hooks::Hook::shell_text_with(this, variables),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Hook) -> (String,) { let result = (skillway_hooks::Hook::label(this),); result } };
const _: () = { fn check(value: skillway_hooks::Hook) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_hooks::PromptHook
const _: () = { fn check(value: skillway_hooks::PromptHook) { let skillway_hooks::PromptHook { prompt, model, continue_on_block, .. } = value; let _: *const String = &raw const prompt; let _: *const Option<String> = &raw const model; let _: *const bool = &raw const continue_on_block; } };
const _: () = { fn check(value: skillway_hooks::PromptHook) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_hooks::Timing
const _: () = { fn check(value: skillway_hooks::Timing) { use skillway_hooks::Timing::{Awaited, Background, Rewake}; match value {
    Awaited => {}
    Background => {}
    Rewake => {}
    _ => {}
} } };
const _: () = { use skillway_hooks::Timing::*; assert!(Awaited as isize == 0); assert!(Background as isize == 1); assert!(Rewake as isize == 2); };
const _: () = { fn check(value: skillway_hooks::Timing) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_hooks::script_faults
const _: () = { fn check(hook: &skillway_hooks::Hook, variables: &std::collections::BTreeMap<String, String>, cwd: &std::path::Path) -> (Vec<skillway_hooks::Failure>,) { let result = (skillway_hooks::script_faults(hook, variables, cwd),); result } };

// skillway_hooks::MAX_MATCHER_BACKTRACKS
const _: usize = skillway_hooks::MAX_MATCHER_BACKTRACKS;

// skillway_hooks::MAX_MATCHER_BYTES
const _: usize = skillway_hooks::MAX_MATCHER_BYTES;

// skillway_hooks::Matcher
const _: () = { fn check(value: skillway_hooks::Matcher) { let skillway_hooks::Matcher { .. } = value;  } };
const _: () = { fn check(text: &str) -> (Result<skillway_hooks::Matcher, skillway_hooks::MatcherError>,) { let result = (skillway_hooks::Matcher::parse(text),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Matcher) -> (&'this str,) { let result = (skillway_hooks::Matcher::as_str(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Matcher, name: &str) -> (bool,) { let result = (skillway_hooks::Matcher::matches(this, name),); result } };
const _: () = { fn check(value: skillway_hooks::Matcher) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway_hooks::MatcherError
const _: () = { fn check(value: skillway_hooks::MatcherError) { use skillway_hooks::MatcherError::{TooLong, Invalid}; match value {
    TooLong => {}
    Invalid(field0) => { let _: *const String = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check(value: skillway_hooks::MatcherError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway_hooks::CONTEXT_PREVIEW_CHARS
const _: usize = skillway_hooks::CONTEXT_PREVIEW_CHARS;

// skillway_hooks::MAX_CONTEXT_CHARS
const _: usize = skillway_hooks::MAX_CONTEXT_CHARS;

// skillway_hooks::Outcome
const _: () = { fn check(value: skillway_hooks::Outcome) { let skillway_hooks::Outcome { blocks, asks, halts, context, messages, failures, updated_input, updated_output, .. } = value; let _: *const Vec<skillway_hooks::Said> = &raw const blocks; let _: *const Vec<skillway_hooks::Said> = &raw const asks; let _: *const Vec<skillway_hooks::Said> = &raw const halts; let _: *const Vec<skillway_hooks::Said> = &raw const context; let _: *const Vec<skillway_hooks::Said> = &raw const messages; let _: *const Vec<skillway_hooks::Said<skillway_hooks::Failure>> = &raw const failures; let _: *const Option<skillway_hooks::Said<serde_json::Map<String, serde_json::Value>>> = &raw const updated_input; let _: *const Option<skillway_hooks::Said<serde_json::Value>> = &raw const updated_output; } };
const _: () = { fn check(event: skillway_hooks::Event, answers: impl IntoIterator<Item = (skillway_hooks::Entry, skillway_hooks::Answer)>) -> (skillway_hooks::Outcome,) { let result = (skillway_hooks::Outcome::merge(event, answers),); result } };
const _: () = { fn check(value: skillway_hooks::Outcome) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway_hooks::Said
const _: () = { fn check<T>(value: skillway_hooks::Said<T>) { let skillway_hooks::Said { by, what, .. } = value; let _: *const skillway_hooks::Entry = &raw const by; let _: *const T = &raw const what; } };
const _: () = { fn check<T>(value: skillway_hooks::Said<T>) -> impl Send where T: Send { value } };
const _: () = { fn check<T>(value: skillway_hooks::Said<T>) -> impl Sync where T: Sync { value } };
const _: () = { fn check<T>(value: skillway_hooks::Said<T>) -> impl Unpin where T: Unpin { value } };
const _: () = { fn check<T>(value: skillway_hooks::Said<T>) -> impl std::panic::UnwindSafe where T: std::panic::UnwindSafe { value } };
const _: () = { fn check<T>(value: skillway_hooks::Said<T>) -> impl std::panic::RefUnwindSafe where T: std::panic::RefUnwindSafe { value } };
const _: () = { fn check<T: Clone>(value: skillway_hooks::Said<T>) -> impl Clone { value } };
const _: () = { fn check<T: std::fmt::Debug>(value: skillway_hooks::Said<T>) -> impl std::fmt::Debug { value } };

// skillway_hooks::Payload
const _: () = { fn check(value: skillway_hooks::Payload) { let skillway_hooks::Payload { .. } = value;  } };
const _: () = { fn check(event: skillway_hooks::Event) -> (skillway_hooks::Payload,) { let result = (skillway_hooks::Payload::new(event),); result } };
const _: () = { fn check(this: skillway_hooks::Payload, key: &str, value: impl Into<serde_json::Value>) -> (skillway_hooks::Payload,) { let result = (skillway_hooks::Payload::with(this, key, value),); result } };
const _: () = { fn check(this: skillway_hooks::Payload, fields: serde_json::Map<String, serde_json::Value>) -> (skillway_hooks::Payload,) { let result = (skillway_hooks::Payload::with_all(this, fields),); result } };
const _: () = { fn check(this: skillway_hooks::Payload, home: impl Into<std::path::PathBuf>) -> (skillway_hooks::Payload,) { let result = (skillway_hooks::Payload::with_home(this, home),); result } };
const _: () = { fn check(this: skillway_hooks::Payload, call: &skillway_hooks::ToolCall) -> (skillway_hooks::Payload,) { let result = (skillway_hooks::Payload::with_call(this, call),); result } };
const _: () = { fn check(event: skillway_hooks::Event, subject: Option<&str>, cwd: &std::path::Path) -> (skillway_hooks::Payload,) { let result = (skillway_hooks::Payload::sample(event, subject, cwd),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Payload) -> (skillway_hooks::Event,) { let result = (skillway_hooks::Payload::event(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Payload) -> (&'this serde_json::Value,) { let result = (skillway_hooks::Payload::fields(this),); result } };
const _: () = { fn check(this: skillway_hooks::Payload) -> (serde_json::Map<String, serde_json::Value>,) { let result = (skillway_hooks::Payload::into_fields(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Payload) -> (Option<&'this str>,) { let result = (skillway_hooks::Payload::subject(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Payload) -> (Option<skillway_hooks::ToolCall>,) { let result = (skillway_hooks::Payload::call(this),); result } };
const _: () = { fn check(value: skillway_hooks::Payload) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display { value } };

// skillway_hooks::Permissions
const _: () = { fn check(value: skillway_hooks::Permissions) { let skillway_hooks::Permissions { deny, ask, problems, .. } = value; let _: *const Vec<skillway_hooks::Rule> = &raw const deny; let _: *const Vec<skillway_hooks::Rule> = &raw const ask; let _: *const Vec<skillway_hooks::Problem> = &raw const problems; } };
const _: () = { fn check(settings: &serde_json::Value) -> (skillway_hooks::Permissions,) { let result = (skillway_hooks::Permissions::from_settings(settings),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Permissions, call: &skillway_hooks::ToolCall, base: &std::path::Path) -> (Option<&'this skillway_hooks::Rule>,) { let result = (skillway_hooks::Permissions::denies(this, call, base),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Permissions, call: &skillway_hooks::ToolCall, base: &std::path::Path) -> (Option<&'this skillway_hooks::Rule>,) { let result = (skillway_hooks::Permissions::asks(this, call, base),); result } };
const _: () = { fn check(value: skillway_hooks::Permissions) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway_hooks::Problem
const _: () = { fn check(value: skillway_hooks::Problem) { let skillway_hooks::Problem { pointer, kind, .. } = value; let _: *const String = &raw const pointer; let _: *const skillway_hooks::ProblemKind = &raw const kind; } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Problem) -> (bool,) { let result = (skillway_hooks::Problem::is_unsupported(this),); result } };
const _: () = { fn check(value: skillway_hooks::Problem) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway_hooks::ProblemKind
const _: () = { fn check(value: skillway_hooks::ProblemKind) { use skillway_hooks::ProblemKind::{Expected, Missing, MissingWrapper, ExtraWrapper, MisspelledEvent, UnsupportedEvent, UnsupportedType, PromptNotAllowed, Matcher, Rule, ConditionWithoutTool, OptionInShellText, TooManyHooks}; match value {
    Expected(field0) => { let _: *const &'static str = &raw const field0; }
    Missing(field0) => { let _: *const &'static str = &raw const field0; }
    MissingWrapper => {}
    ExtraWrapper => {}
    MisspelledEvent(field0) => { let _: *const skillway_hooks::Event = &raw const field0; }
    UnsupportedEvent(field0) => { let _: *const String = &raw const field0; }
    UnsupportedType(field0) => { let _: *const String = &raw const field0; }
    PromptNotAllowed(field0) => { let _: *const skillway_hooks::Event = &raw const field0; }
    Matcher(field0) => { let _: *const skillway_hooks::MatcherError = &raw const field0; }
    Rule(field0) => { let _: *const skillway_hooks::RuleError = &raw const field0; }
    ConditionWithoutTool(field0) => { let _: *const skillway_hooks::Event = &raw const field0; }
    OptionInShellText => {}
    TooManyHooks => {}
    _ => {}
} } };
const _: () = { fn check(value: skillway_hooks::ProblemKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway_hooks::MAX_OUTPUT_BYTES
const _: usize = skillway_hooks::MAX_OUTPUT_BYTES;

// skillway_hooks::MAX_RULE_BYTES
const _: usize = skillway_hooks::MAX_RULE_BYTES;

// skillway_hooks::Rule
const _: () = { fn check(value: skillway_hooks::Rule) { let skillway_hooks::Rule { .. } = value;  } };
const _: () = { fn check(text: &str) -> (Result<skillway_hooks::Rule, skillway_hooks::RuleError>,) { let result = (skillway_hooks::Rule::parse(text),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Rule) -> (&'this str,) { let result = (skillway_hooks::Rule::tool(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Rule) -> (Option<&'this str>,) { let result = (skillway_hooks::Rule::first_word(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Rule, call: &skillway_hooks::ToolCall, base: &std::path::Path) -> (bool,) { let result = (skillway_hooks::Rule::selects(this, call, base),); result } };
const _: () = { fn check<'this>(this: &'this skillway_hooks::Rule, call: &skillway_hooks::ToolCall, base: &std::path::Path) -> (bool,) { let result = (skillway_hooks::Rule::restricts(this, call, base),); result } };
const _: () = { fn check(value: skillway_hooks::Rule) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + std::fmt::Display { value } };

// skillway_hooks::RuleError
const _: () = { fn check(value: skillway_hooks::RuleError) { use skillway_hooks::RuleError::{TooLong, Unclosed, NotOneTool}; match value {
    TooLong => {}
    Unclosed => {}
    NotOneTool => {}
    _ => {}
} } };
const _: () = { use skillway_hooks::RuleError::*; assert!(TooLong as isize == 0); assert!(Unclosed as isize == 1); assert!(NotOneTool as isize == 2); };
const _: () = { fn check(value: skillway_hooks::RuleError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway_hooks::Background
const _: () = { fn check(value: skillway_hooks::Background) { let skillway_hooks::Background { .. } = value;  } };
const _: () = { async fn check(this: skillway_hooks::Background, cancel: &skillway_bounded_process::CancellationToken) -> (Option<skillway_hooks::Late>,) { let result = (skillway_hooks::Background::finish(this, cancel).await,); result } };
const _: () = { fn check(value: skillway_hooks::Background) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway_hooks::Late
const _: () = { fn check(value: skillway_hooks::Late) { let skillway_hooks::Late { entry, answer, wakes, .. } = value; let _: *const skillway_hooks::Entry = &raw const entry; let _: *const skillway_hooks::Answer = &raw const answer; let _: *const bool = &raw const wakes; } };
const _: () = { fn check(value: skillway_hooks::Late) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_hooks::MAX_BACKGROUND_HOOKS
const _: usize = skillway_hooks::MAX_BACKGROUND_HOOKS;

// skillway_hooks::MAX_PARALLEL_HOOKS
const _: usize = skillway_hooks::MAX_PARALLEL_HOOKS;

// skillway_hooks::Ran
const _: () = { fn check(value: skillway_hooks::Ran) { let skillway_hooks::Ran { answers, background, .. } = value; let _: *const Vec<skillway_hooks::Answer> = &raw const answers; let _: *const Vec<skillway_hooks::Background> = &raw const background; } };
const _: () = { fn check(value: skillway_hooks::Ran) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + Default { value } };

// skillway_hooks::Runner
const _: () = { fn check(value: skillway_hooks::Runner) { let skillway_hooks::Runner { .. } = value;  } };
const _: () = { fn check(bash: impl Into<std::path::PathBuf>, cwd: impl Into<std::path::PathBuf>) -> (skillway_hooks::Runner,) { let result = (skillway_hooks::Runner::new(bash, cwd),); result } };
const _: () = { fn check<K: Into<String>, V: Into<String>>(this: skillway_hooks::Runner, variables: impl IntoIterator<Item = (K, V)>) -> (skillway_hooks::Runner,) { let result = (skillway_hooks::Runner::envs(this, variables),); result } };
const _: () = { fn check(this: skillway_hooks::Runner, can_wake: bool) -> (skillway_hooks::Runner,) { let result = (skillway_hooks::Runner::can_wake(this, can_wake),); result } };
const _: () = { async fn check<'this>(this: &'this skillway_hooks::Runner, jobs: &[skillway_hooks::Job], cancel: &skillway_bounded_process::CancellationToken) -> (skillway_hooks::Ran,) { let result = (skillway_hooks::Runner::run(this, jobs, cancel).await,); result } };
const _: () = { async fn check<'this>(this: &'this skillway_hooks::Runner, jobs: &[skillway_hooks::Job], cancel: &skillway_bounded_process::CancellationToken) -> (Vec<(skillway_hooks::Entry, skillway_hooks::Answer)>,) { let result = (skillway_hooks::Runner::run_to_end(this, jobs, cancel).await,); result } };
const _: () = { fn check(value: skillway_hooks::Runner) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };
use skillway_hooks::CancellationToken as _;

// skillway_hooks::DEFAULT_STOP_CAP
const _: u32 = skillway_hooks::DEFAULT_STOP_CAP;

// skillway_hooks::StopLoop
const _: () = { fn check(value: skillway_hooks::StopLoop) { let skillway_hooks::StopLoop { .. } = value;  } };
const _: () = { fn check(this: skillway_hooks::StopLoop) -> (bool,) { let result = (skillway_hooks::StopLoop::is_active(this),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway_hooks::StopLoop) -> ((),) { let result = (skillway_hooks::StopLoop::note_tool_call(this),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway_hooks::StopLoop, cap: u32) -> (bool,) { let result = (skillway_hooks::StopLoop::go_on(this, cap),); result } };
const _: () = { fn check(value: skillway_hooks::StopLoop) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq { value } };
