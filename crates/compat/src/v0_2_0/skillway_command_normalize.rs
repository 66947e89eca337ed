// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_command_normalize::Invocation
const _: () = { fn check<'a>(value: skillway_command_normalize::Invocation<'a>) { let skillway_command_normalize::Invocation { kind, name, arguments, .. } = value; let _: *const skillway_command_normalize::InvocationKind = &raw const kind; let _: *const &'a str = &raw const name; let _: *const &'a str = &raw const arguments; } };
const _: () = { fn check<'a>(prompt: &'a str) -> (Option<skillway_command_normalize::Invocation<'a>>,) { let result = (skillway_command_normalize::Invocation::parse(prompt),); result } };
const _: () = { fn check<'a>(prompt: &'a str) -> (Option<skillway_command_normalize::Invocation<'a>>,) { let result = (skillway_command_normalize::Invocation::parse_with_slashes(prompt),); result } };
const _: () = { fn check<'a>(value: skillway_command_normalize::Invocation<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_command_normalize::InvocationKind
const _: () = { fn check(value: skillway_command_normalize::InvocationKind) { use skillway_command_normalize::InvocationKind::{Skill, Command}; match value {
    Skill => {}
    Command => {}
    _ => {}
} } };
const _: () = { use skillway_command_normalize::InvocationKind::*; assert!(Skill as isize == 0); assert!(Command as isize == 1); };
const _: () = { fn check(value: skillway_command_normalize::InvocationKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_command_normalize::normalize
const _: () = { fn check(prompt: &str) -> (std::borrow::Cow<'_, str>,) { let result = (skillway_command_normalize::normalize(prompt),); result } };

// skillway_command_normalize::Mention
const _: () = { fn check<'a>(value: skillway_command_normalize::Mention<'a>) { let skillway_command_normalize::Mention { name, range, .. } = value; let _: *const &'a str = &raw const name; let _: *const std::ops::Range<usize> = &raw const range; } };
const _: () = { fn check<'a>(value: skillway_command_normalize::Mention<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_command_normalize::Request
const _: () = { fn check<T>(value: skillway_command_normalize::Request<T>) { let skillway_command_normalize::Request { skills, leading, prompt, .. } = value; let _: *const Vec<T> = &raw const skills; let _: *const bool = &raw const leading; let _: *const String = &raw const prompt; } };
const _: () = { fn check<T>(value: skillway_command_normalize::Request<T>) -> impl Send where T: Send { value } };
const _: () = { fn check<T>(value: skillway_command_normalize::Request<T>) -> impl Sync where T: Sync { value } };
const _: () = { fn check<T>(value: skillway_command_normalize::Request<T>) -> impl Unpin where T: Unpin { value } };
const _: () = { fn check<T>(value: skillway_command_normalize::Request<T>) -> impl std::panic::UnwindSafe where T: std::panic::UnwindSafe { value } };
const _: () = { fn check<T>(value: skillway_command_normalize::Request<T>) -> impl std::panic::RefUnwindSafe where T: std::panic::RefUnwindSafe { value } };
const _: () = { fn check<T: Clone>(value: skillway_command_normalize::Request<T>) -> impl Clone { value } };
const _: () = { fn check<T: std::fmt::Debug>(value: skillway_command_normalize::Request<T>) -> impl std::fmt::Debug { value } };
const _: () = { fn check<T: PartialEq>(value: skillway_command_normalize::Request<T>) -> impl PartialEq { value } };
const _: () = { fn check<T: Eq>(value: skillway_command_normalize::Request<T>) -> impl Eq { value } };

// skillway_command_normalize::mentions
const _: () = { fn check(prompt: &str) -> (Vec<skillway_command_normalize::Mention<'_>>,) { let result = (skillway_command_normalize::mentions(prompt),); result } };

// skillway_command_normalize::resolve_mentions
const _: () = { fn check<T: Clone + Eq + std::hash::Hash>(prompt: &str, resolve: impl FnMut(&str) -> Option<T>) -> (Option<skillway_command_normalize::Request<T>>,) { let result = (skillway_command_normalize::resolve_mentions(prompt, resolve),); result } };
