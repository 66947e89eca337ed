// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_path_fallback::MAX_COMMAND_BYTES
const _: usize = skillway_path_fallback::MAX_COMMAND_BYTES;

// skillway_path_fallback::Fallback
const _: () = { fn check<'a>(value: skillway_path_fallback::Fallback<'a>) { let skillway_path_fallback::Fallback { .. } = value;  } };
const _: () = { fn check<'a>(workspace: &'a std::path::Path, skills: &'a [skillway_path_fallback::Skill]) -> (skillway_path_fallback::Fallback<'a>,) { let result = (skillway_path_fallback::Fallback::new(workspace, skills),); result } };
const _: () = { fn check<'a>(this: skillway_path_fallback::Fallback<'a>, home: &'a std::path::Path) -> (skillway_path_fallback::Fallback<'a>,) { let result = (skillway_path_fallback::Fallback::with_home(this, home),); result } };
const _: () = { fn check<'a>(this: skillway_path_fallback::Fallback<'a>, variables: &'a [(String, String)]) -> (skillway_path_fallback::Fallback<'a>,) { let result = (skillway_path_fallback::Fallback::with_variables(this, variables),); result } };
const _: () = { fn check<'a>(this: skillway_path_fallback::Fallback<'a>, folder_of: &'a (dyn Fn(&str) -> Option<std::path::PathBuf>)) -> (skillway_path_fallback::Fallback<'a>,) { let result = (skillway_path_fallback::Fallback::with_folder_lookup(this, folder_of),); result } };
const _: () = { fn check<'a>(this: skillway_path_fallback::Fallback<'a>, owner_of: &'a (dyn Fn(&std::path::Path) -> Option<skillway_path_fallback::Skill>)) -> (skillway_path_fallback::Fallback<'a>,) { let result = (skillway_path_fallback::Fallback::with_owner_lookup(this, owner_of),); result } };
const _: () = { fn check<'a>(this: skillway_path_fallback::Fallback<'a>, names: &'a (dyn Fn(&skillway_path_fallback::Skill, &std::path::Path) -> bool)) -> (skillway_path_fallback::Fallback<'a>,) { let result = (skillway_path_fallback::Fallback::with_name_lookup(this, names),); result } };
const _: () = { fn check<'a>(this: skillway_path_fallback::Fallback<'a>) -> (skillway_path_fallback::Fallback<'a>,) { let result = (skillway_path_fallback::Fallback::for_own_commands(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_path_fallback::Fallback<'a>, path: &str) -> (Option<skillway_path_fallback::Change>,) { let result = (skillway_path_fallback::Fallback::resolve_path(this, path),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_path_fallback::Fallback<'a>, command: &str) -> (Option<skillway_path_fallback::Outcome>,) { let result = (skillway_path_fallback::Fallback::resolve_command(this, command),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_path_fallback::Fallback<'a>, parsed: &skillway_shell_spans::ParsedShell<'_>) -> (Option<skillway_path_fallback::Outcome>,) { let result = (skillway_path_fallback::Fallback::resolve_parsed(this, parsed),); result } };
const _: () = { fn check<'a>(value: skillway_path_fallback::Fallback<'a>) -> impl Unpin + Clone + Copy { value } };
const _: () = { fn check<'own>(value: skillway_path_fallback::Fallback<'own>) -> impl std::fmt::Debug { value } };

// skillway_path_fallback::Skill
const _: () = { fn check(value: skillway_path_fallback::Skill) { let skillway_path_fallback::Skill { name, folder, plugin_root, searches_plugin, .. } = value; let _: *const String = &raw const name; let _: *const std::path::PathBuf = &raw const folder; let _: *const Option<std::path::PathBuf> = &raw const plugin_root; let _: *const bool = &raw const searches_plugin; } };
const _: () = { fn check(name: impl Into<String>, folder: impl Into<std::path::PathBuf>) -> (skillway_path_fallback::Skill,) { let result = (skillway_path_fallback::Skill::new(name, folder),); result } };
const _: () = { fn check(this: skillway_path_fallback::Skill, root: impl Into<std::path::PathBuf>) -> (skillway_path_fallback::Skill,) { let result = (skillway_path_fallback::Skill::with_plugin_root(this, root),); result } };
const _: () = { fn check(value: skillway_path_fallback::Skill) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_path_fallback::Change
const _: () = { fn check(value: skillway_path_fallback::Change) { let skillway_path_fallback::Change { written, file, reason, .. } = value; let _: *const String = &raw const written; let _: *const skillway_path_fallback::SkillFile = &raw const file; let _: *const skillway_path_fallback::Reason = &raw const reason; } };
const _: () = { fn check(value: skillway_path_fallback::Change) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display { value } };

// skillway_path_fallback::Hint
const _: () = { fn check(value: skillway_path_fallback::Hint) { let skillway_path_fallback::Hint { written, file, .. } = value; let _: *const String = &raw const written; let _: *const skillway_path_fallback::SkillFile = &raw const file; } };
const _: () = { fn check(value: skillway_path_fallback::Hint) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display { value } };

// skillway_path_fallback::Outcome
const _: () = { fn check(value: skillway_path_fallback::Outcome) { let skillway_path_fallback::Outcome { command, changes, runs, hints, shadowed, .. } = value; let _: *const Option<String> = &raw const command; let _: *const Vec<skillway_path_fallback::Change> = &raw const changes; let _: *const Vec<skillway_path_fallback::SkillFile> = &raw const runs; let _: *const Vec<skillway_path_fallback::Hint> = &raw const hints; let _: *const Vec<skillway_path_fallback::SkillFile> = &raw const shadowed; } };
const _: () = { fn check<'this>(this: &'this skillway_path_fallback::Outcome, word: &skillway_shell_spans::Word<'_>) -> (Option<&'this std::path::Path>,) { let result = (skillway_path_fallback::Outcome::replacement(this, word),); result } };
const _: () = { fn check(value: skillway_path_fallback::Outcome) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway_path_fallback::Reason
const _: () = { fn check(value: skillway_path_fallback::Reason) { use skillway_path_fallback::Reason::{NotInWorkspace, InstalledElsewhere, NotExecutable, Bundled}; match value {
    NotInWorkspace => {}
    InstalledElsewhere => {}
    NotExecutable(field0) => { let _: *const String = &raw const field0; }
    Bundled => {}
    _ => {}
} } };
const _: () = { fn check(value: skillway_path_fallback::Reason) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_path_fallback::SkillFile
const _: () = { fn check(value: skillway_path_fallback::SkillFile) { let skillway_path_fallback::SkillFile { skill, path, .. } = value; let _: *const skillway_path_fallback::Skill = &raw const skill; let _: *const std::path::PathBuf = &raw const path; } };
const _: () = { fn check(value: skillway_path_fallback::SkillFile) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_path_fallback::MAX_LOOKUPS
const _: usize = skillway_path_fallback::MAX_LOOKUPS;
