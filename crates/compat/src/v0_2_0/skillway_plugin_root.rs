// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_plugin_root::Access
const _: () = { fn check(value: skillway_plugin_root::Access) { use skillway_plugin_root::Access::{Existing, Replace}; match value {
    Existing => {}
    Replace => {}
    _ => {}
} } };
const _: () = { use skillway_plugin_root::Access::*; assert!(Existing as isize == 0); assert!(Replace as isize == 1); };
const _: () = { fn check(value: skillway_plugin_root::Access) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_plugin_root::MAX_SEARCHED_PATHS
const _: usize = skillway_plugin_root::MAX_SEARCHED_PATHS;

// skillway_plugin_root::MAX_COMMAND_BYTES
const _: usize = skillway_plugin_root::MAX_COMMAND_BYTES;

// skillway_plugin_root::ResolvedCommand
const _: () = { fn check(value: skillway_plugin_root::ResolvedCommand) { let skillway_plugin_root::ResolvedCommand { command, values, .. } = value; let _: *const Option<String> = &raw const command; let _: *const Vec<(String, String)> = &raw const values; } };
const _: () = { fn check(value: skillway_plugin_root::ResolvedCommand) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_root::resolve_command
const _: () = { fn check(command: &str, variables: &[skillway_plugin_root::Variable<'_>]) -> (Result<Option<skillway_plugin_root::ResolvedCommand>, skillway_plugin_root::ResolveError>,) { let result = (skillway_plugin_root::resolve_command(command, variables),); result } };

// skillway_plugin_root::resolve_parsed
const _: () = { fn check(parsed: &skillway_shell_spans::ParsedShell<'_>, variables: &[skillway_plugin_root::Variable<'_>]) -> (Result<Option<skillway_plugin_root::ResolvedCommand>, skillway_plugin_root::ResolveError>,) { let result = (skillway_plugin_root::resolve_parsed(parsed, variables),); result } };

// skillway_plugin_root::ResolveError
const _: () = { fn check(value: skillway_plugin_root::ResolveError) { use skillway_plugin_root::ResolveError::{Ambiguous, NotFound}; match value {
    Ambiguous { variable, path, roots, .. } => { let _: *const String = &raw const variable; let _: *const String = &raw const path; let _: *const Vec<std::path::PathBuf> = &raw const roots; }
    NotFound { variable, path, .. } => { let _: *const String = &raw const variable; let _: *const String = &raw const path; }
    _ => {}
} } };
const _: () = { fn check(value: skillway_plugin_root::ResolveError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway_plugin_root::locate
const _: () = { fn check(file: &std::path::Path, declared: Option<&std::path::Path>) -> (Option<std::path::PathBuf>,) { let result = (skillway_plugin_root::locate(file, declared),); result } };

// skillway_plugin_root::mentions
const _: () = { fn check<'a>(text: &str, names: impl IntoIterator<Item = &'a str>) -> (bool,) { let result = (skillway_plugin_root::mentions(text, names),); result } };

// skillway_plugin_root::resolve_path
const _: () = { fn check(path: &str, variables: &[skillway_plugin_root::Variable<'_>], access: skillway_plugin_root::Access) -> (Result<Option<String>, skillway_plugin_root::ResolveError>,) { let result = (skillway_plugin_root::resolve_path(path, variables, access),); result } };

// skillway_plugin_root::Variable
const _: () = { fn check<'a>(value: skillway_plugin_root::Variable<'a>) { let skillway_plugin_root::Variable { .. } = value;  } };
const _: () = { fn check<'a>(name: &'a str, value: impl Into<String>) -> (skillway_plugin_root::Variable<'a>,) { let result = (skillway_plugin_root::Variable::fixed(name, value),); result } };
const _: () = { fn check<'a, Loaded, Known>(name: &'a str, loaded: Loaded, known: impl Fn() -> Known + 'a) -> (skillway_plugin_root::Variable<'a>,) where Loaded: IntoIterator<Item: Into<std::path::PathBuf>>, Known: IntoIterator<Item: Into<std::path::PathBuf>> { let result = (skillway_plugin_root::Variable::root(name, loaded, known),); result } };
const _: () = { fn check<'a>(value: skillway_plugin_root::Variable<'a>) -> impl Unpin { value } };
const _: () = { fn check<'own>(value: skillway_plugin_root::Variable<'own>) -> impl std::fmt::Debug { value } };
