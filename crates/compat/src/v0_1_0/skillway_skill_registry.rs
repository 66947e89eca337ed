// Generated from release 0.1.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_skill_registry::confined::TextFile
const _: () = { fn check(value: skillway_skill_registry::confined::TextFile) { let skillway_skill_registry::confined::TextFile { path, text, is_skill_file, .. } = value; let _: *const std::path::PathBuf = &raw const path; let _: *const String = &raw const text; let _: *const bool = &raw const is_skill_file; } };
const _: () = { fn check(value: skillway_skill_registry::confined::TextFile) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_skill_registry::confined::ReadError
const _: () = { fn check(value: skillway_skill_registry::confined::ReadError) { use skillway_skill_registry::confined::ReadError::{Escapes, NotFound, NotAFile, TooLarge, Binary, Io}; match value {
    Escapes => {}
    NotFound => {}
    NotAFile(field0) => { let _: *const &'static str = &raw const field0; }
    TooLarge => {}
    Binary => {}
    Io(field0) => { let _: *const std::io::Error = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check(value: skillway_skill_registry::confined::ReadError) -> impl Send + Sync + Unpin + std::fmt::Debug + std::error::Error + std::fmt::Display { value } };

// skillway_skill_registry::confined::read
const _: () = { fn check(skill_file: &std::path::Path, requested: impl AsRef<std::path::Path>) -> (Result<skillway_skill_registry::confined::TextFile, skillway_skill_registry::confined::ReadError>,) { let result = (skillway_skill_registry::confined::read(skill_file, requested),); result } };

// skillway_skill_registry::excerpt::MIN_CHARS
const _: usize = skillway_skill_registry::excerpt::MIN_CHARS;

// skillway_skill_registry::excerpt::ExcerptIndex
const _: () = { fn check(value: skillway_skill_registry::excerpt::ExcerptIndex) { let skillway_skill_registry::excerpt::ExcerptIndex { .. } = value;  } };
const _: () = { fn check<T: AsRef<str>>(files: impl IntoIterator<Item = (usize, T)>) -> (skillway_skill_registry::excerpt::ExcerptIndex,) { let result = (skillway_skill_registry::excerpt::ExcerptIndex::new(files),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::excerpt::ExcerptIndex, output: &str) -> (Vec<usize>,) { let result = (skillway_skill_registry::excerpt::ExcerptIndex::shown_in(this, output),); result } };
const _: () = { fn check(value: skillway_skill_registry::excerpt::ExcerptIndex) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + Default { value } };

// skillway_skill_registry::excerpt::shows
const _: () = { fn check(output: &str, file_text: &str) -> (bool,) { let result = (skillway_skill_registry::excerpt::shows(output, file_text),); result } };

// skillway_skill_registry::frontmatter::Repair
const _: () = { fn check(value: skillway_skill_registry::frontmatter::Repair) { let skillway_skill_registry::frontmatter::Repair { kind, line, key, .. } = value; let _: *const skillway_skill_registry::frontmatter::RepairKind = &raw const kind; let _: *const usize = &raw const line; let _: *const Option<String> = &raw const key; } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::frontmatter::Repair) -> (String,) { let result = (skillway_skill_registry::frontmatter::Repair::cause(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::frontmatter::Repair) -> (&'static str,) { let result = (skillway_skill_registry::frontmatter::Repair::remedy(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::frontmatter::Repair) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_skill_registry::frontmatter::RepairKind
const _: () = { fn check(value: skillway_skill_registry::frontmatter::RepairKind) { use skillway_skill_registry::frontmatter::RepairKind::{LeadingBlank, Unclosed, StrayLine, Indentation, MissingSpace, DuplicateKey, UnquotedColon, UnquotedHash, InvalidYaml, NotText, LooseBoolean, InvalidValue, TooDeep, TooManyAliases, NotUtf8}; match value {
    LeadingBlank => {}
    Unclosed => {}
    StrayLine => {}
    Indentation => {}
    MissingSpace => {}
    DuplicateKey => {}
    UnquotedColon => {}
    UnquotedHash => {}
    InvalidYaml => {}
    NotText => {}
    LooseBoolean => {}
    InvalidValue => {}
    TooDeep => {}
    TooManyAliases => {}
    NotUtf8 => {}
    _ => {}
} } };
const _: () = { use skillway_skill_registry::frontmatter::RepairKind::*; assert!(LeadingBlank as isize == 0); assert!(Unclosed as isize == 1); assert!(StrayLine as isize == 2); assert!(Indentation as isize == 3); assert!(MissingSpace as isize == 4); assert!(DuplicateKey as isize == 5); assert!(UnquotedColon as isize == 6); assert!(UnquotedHash as isize == 7); assert!(InvalidYaml as isize == 8); assert!(NotText as isize == 9); assert!(LooseBoolean as isize == 10); assert!(InvalidValue as isize == 11); assert!(TooDeep as isize == 12); assert!(TooManyAliases as isize == 13); assert!(NotUtf8 as isize == 14); };
const _: () = { fn check(this: skillway_skill_registry::frontmatter::RepairKind) -> (bool,) { let result = (skillway_skill_registry::frontmatter::RepairKind::breaks_strict_yaml(this),); result } };
const _: () = { fn check(this: skillway_skill_registry::frontmatter::RepairKind) -> (bool,) { let result = (skillway_skill_registry::frontmatter::RepairKind::loses_content(this),); result } };
const _: () = { fn check(this: skillway_skill_registry::frontmatter::RepairKind) -> (&'static str,) { let result = (skillway_skill_registry::frontmatter::RepairKind::as_str(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::frontmatter::RepairKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_skill_registry::frontmatter::Frontmatter
const _: () = { fn check(value: skillway_skill_registry::frontmatter::Frontmatter) { let skillway_skill_registry::frontmatter::Frontmatter { present, keys, repairs, .. } = value; let _: *const bool = &raw const present; let _: *const Vec<skillway_skill_registry::frontmatter::Key> = &raw const keys; let _: *const Vec<skillway_skill_registry::frontmatter::Repair> = &raw const repairs; } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::frontmatter::Frontmatter, name: &str) -> (Option<&'this skillway_skill_registry::frontmatter::Key>,) { let result = (skillway_skill_registry::frontmatter::Frontmatter::key(this, name),); result } };
const _: () = { fn check(value: skillway_skill_registry::frontmatter::Frontmatter) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway_skill_registry::frontmatter::Key
const _: () = { fn check(value: skillway_skill_registry::frontmatter::Key) { let skillway_skill_registry::frontmatter::Key { name, line, raw, .. } = value; let _: *const String = &raw const name; let _: *const usize = &raw const line; let _: *const String = &raw const raw; } };
const _: () = { fn check(value: skillway_skill_registry::frontmatter::Key) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_skill_registry::globs::GlobError
const _: () = { fn check(value: skillway_skill_registry::globs::GlobError) { let skillway_skill_registry::globs::GlobError { owner, pattern, reason, .. } = value; let _: *const usize = &raw const owner; let _: *const String = &raw const pattern; let _: *const String = &raw const reason; } };
const _: () = { fn check(value: skillway_skill_registry::globs::GlobError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway_skill_registry::globs::GlobIndex
const _: () = { fn check(value: skillway_skill_registry::globs::GlobIndex) { let skillway_skill_registry::globs::GlobIndex { .. } = value;  } };
const _: () = { fn check<P: AsRef<str>>(patterns: impl IntoIterator<Item = (usize, P)>) -> ((skillway_skill_registry::globs::GlobIndex, Vec<skillway_skill_registry::globs::GlobError>),) { let result = (skillway_skill_registry::globs::GlobIndex::new(patterns),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::globs::GlobIndex) -> (bool,) { let result = (skillway_skill_registry::globs::GlobIndex::is_empty(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::globs::GlobIndex, path: impl AsRef<std::path::Path>) -> (Vec<usize>,) { let result = (skillway_skill_registry::globs::GlobIndex::owners_of(this, path),); result } };
const _: () = { fn check(value: skillway_skill_registry::globs::GlobIndex) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + Default { value } };

// skillway_skill_registry::limits::MAX_FILE_BYTES
const _: usize = skillway_skill_registry::limits::MAX_FILE_BYTES;

// skillway_skill_registry::limits::MAX_FRONTMATTER_BYTES
const _: usize = skillway_skill_registry::limits::MAX_FRONTMATTER_BYTES;

// skillway_skill_registry::limits::MAX_FRONTMATTER_LEVELS
const _: usize = skillway_skill_registry::limits::MAX_FRONTMATTER_LEVELS;

// skillway_skill_registry::limits::MAX_ALIAS_EXPANSION_BYTES
const _: usize = skillway_skill_registry::limits::MAX_ALIAS_EXPANSION_BYTES;

// skillway_skill_registry::limits::MAX_SKILLS
const _: usize = skillway_skill_registry::limits::MAX_SKILLS;

// skillway_skill_registry::limits::MAX_FOLDER_LEVELS
const _: usize = skillway_skill_registry::limits::MAX_FOLDER_LEVELS;

// skillway_skill_registry::limits::MAX_FOLDERS
const _: usize = skillway_skill_registry::limits::MAX_FOLDERS;

// skillway_skill_registry::limits::MAX_JSON_BYTES
const _: usize = skillway_skill_registry::limits::MAX_JSON_BYTES;

// skillway_skill_registry::plugins::Plugin
const _: () = { fn check(value: skillway_skill_registry::plugins::Plugin) { let skillway_skill_registry::plugins::Plugin { name, root, data_dir, scope, .. } = value; let _: *const String = &raw const name; let _: *const std::path::PathBuf = &raw const root; let _: *const std::path::PathBuf = &raw const data_dir; let _: *const skillway_skill_registry::Scope = &raw const scope; } };
const _: () = { fn check(value: skillway_skill_registry::plugins::Plugin) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_skill_registry::plugins::Plugins
const _: () = { fn check(value: skillway_skill_registry::plugins::Plugins) { let skillway_skill_registry::plugins::Plugins { plugins, roots, diagnostics, .. } = value; let _: *const Vec<std::sync::Arc<skillway_skill_registry::plugins::Plugin>> = &raw const plugins; let _: *const Vec<skillway_skill_registry::Root> = &raw const roots; let _: *const Vec<skillway_skill_registry::Diagnostic> = &raw const diagnostics; } };
const _: () = { fn check<'this>(this: &'this mut skillway_skill_registry::plugins::Plugins, other: skillway_skill_registry::plugins::Plugins) -> ((),) { let result = (skillway_skill_registry::plugins::Plugins::append(this, other),); result } };
const _: () = { fn check(value: skillway_skill_registry::plugins::Plugins) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway_skill_registry::plugins::Finder
const _: () = { fn check(value: skillway_skill_registry::plugins::Finder) { let skillway_skill_registry::plugins::Finder { .. } = value;  } };
const _: () = { fn check(config_dir: impl Into<std::path::PathBuf>) -> (skillway_skill_registry::plugins::Finder,) { let result = (skillway_skill_registry::plugins::Finder::new(config_dir),); result } };
const _: () = { fn check(this: skillway_skill_registry::plugins::Finder, dirs: impl IntoIterator<Item = impl Into<std::path::PathBuf>>) -> (skillway_skill_registry::plugins::Finder,) { let result = (skillway_skill_registry::plugins::Finder::in_project(this, dirs),); result } };
const _: () = { fn check(this: skillway_skill_registry::plugins::Finder) -> (skillway_skill_registry::plugins::Finder,) { let result = (skillway_skill_registry::plugins::Finder::with_project_overrides(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::plugins::Finder) -> (skillway_skill_registry::plugins::Plugins,) { let result = (skillway_skill_registry::plugins::Finder::installed(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::plugins::Finder, folder: &std::path::Path) -> (skillway_skill_registry::plugins::Plugins,) { let result = (skillway_skill_registry::plugins::Finder::open(this, folder),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::plugins::Finder) -> (bool,) { let result = (skillway_skill_registry::plugins::Finder::shell_disabled(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::plugins::Finder) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_skill_registry::rank::Candidate
const _: () = { fn check<'a>(value: skillway_skill_registry::rank::Candidate<'a>) { let skillway_skill_registry::rank::Candidate { .. } = value;  } };
const _: () = { fn check<'a>(name: &'a str, description: &'a str) -> (skillway_skill_registry::rank::Candidate<'a>,) { let result = (skillway_skill_registry::rank::Candidate::new(name, description),); result } };
const _: () = { fn check<'a>(this: skillway_skill_registry::rank::Candidate<'a>, triggers: impl IntoIterator<Item = &'a str>) -> (skillway_skill_registry::rank::Candidate<'a>,) { let result = (skillway_skill_registry::rank::Candidate::with_triggers(this, triggers),); result } };
const _: () = { fn check<'a>(value: skillway_skill_registry::rank::Candidate<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_skill_registry::rank::rank
const _: () = { fn check(query: &str, candidates: &[skillway_skill_registry::rank::Candidate<'_>]) -> (Vec<usize>,) { let result = (skillway_skill_registry::rank::rank(query, candidates),); result } };

// skillway_skill_registry::references::names
const _: () = { fn check(body: &str) -> (Vec<&str>,) { let result = (skillway_skill_registry::references::names(body),); result } };

// skillway_skill_registry::scripts::Launch
const _: () = { fn check(value: skillway_skill_registry::scripts::Launch) { let skillway_skill_registry::scripts::Launch { program, args, via, .. } = value; let _: *const std::path::PathBuf = &raw const program; let _: *const Vec<std::ffi::OsString> = &raw const args; let _: *const Option<String> = &raw const via; } };
const _: () = { fn check(value: skillway_skill_registry::scripts::Launch) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_skill_registry::scripts::Scripts
const _: () = { fn check(value: skillway_skill_registry::scripts::Scripts) { let skillway_skill_registry::scripts::Scripts { .. } = value;  } };
const _: () = { fn check(folder: &std::path::Path, skill_text: &str) -> (skillway_skill_registry::scripts::Scripts,) { let result = (skillway_skill_registry::scripts::Scripts::find(folder, skill_text),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Scripts) -> (&'this [skillway_skill_registry::scripts::Script],) { let result = (skillway_skill_registry::scripts::Scripts::all(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Scripts, requested: impl AsRef<std::path::Path>) -> (Option<&'this skillway_skill_registry::scripts::Script>,) { let result = (skillway_skill_registry::scripts::Scripts::get(this, requested),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Scripts, skill: &str, requested: &str) -> (Result<&'this skillway_skill_registry::scripts::Script, skillway_skill_registry::scripts::NotRegistered>,) { let result = (skillway_skill_registry::scripts::Scripts::require(this, skill, requested),); result } };
const _: () = { fn check(value: skillway_skill_registry::scripts::Scripts) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway_skill_registry::scripts::Script
const _: () = { fn check(value: skillway_skill_registry::scripts::Script) { let skillway_skill_registry::scripts::Script { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Script) -> (&'this str,) { let result = (skillway_skill_registry::scripts::Script::relative_path(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Script) -> (std::path::PathBuf,) { let result = (skillway_skill_registry::scripts::Script::path(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Script) -> (&'this skillway_skill_registry::scripts::Launch,) { let result = (skillway_skill_registry::scripts::Script::launch(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Script, content: &[u8]) -> (Option<skillway_skill_registry::scripts::Launch>,) { let result = (skillway_skill_registry::scripts::Script::launch_for(this, content),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Script) -> (Result<std::fs::File, skillway_skill_registry::confined::ReadError>,) { let result = (skillway_skill_registry::scripts::Script::open(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::scripts::Script) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display { value } };

// skillway_skill_registry::scripts::NotRegistered
const _: () = { fn check(value: skillway_skill_registry::scripts::NotRegistered) { let skillway_skill_registry::scripts::NotRegistered { .. } = value;  } };
const _: () = { fn check(value: skillway_skill_registry::scripts::NotRegistered) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway_skill_registry::Diagnostic
const _: () = { fn check(value: skillway_skill_registry::Diagnostic) { let skillway_skill_registry::Diagnostic { kind, file, line, cause, remedy, .. } = value; let _: *const skillway_skill_registry::DiagnosticKind = &raw const kind; let _: *const std::path::PathBuf = &raw const file; let _: *const Option<usize> = &raw const line; let _: *const String = &raw const cause; let _: *const Option<String> = &raw const remedy; } };
const _: () = { fn check(kind: skillway_skill_registry::DiagnosticKind, file: impl Into<std::path::PathBuf>, cause: impl Into<String>) -> (skillway_skill_registry::Diagnostic,) { let result = (skillway_skill_registry::Diagnostic::new(kind, file, cause),); result } };
const _: () = { fn check(this: skillway_skill_registry::Diagnostic, remedy: impl Into<String>) -> (skillway_skill_registry::Diagnostic,) { let result = (skillway_skill_registry::Diagnostic::with_remedy(this, remedy),); result } };
const _: () = { fn check(value: skillway_skill_registry::Diagnostic) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + std::fmt::Display + std::error::Error { value } };

// skillway_skill_registry::DiagnosticKind
const _: () = { fn check(value: skillway_skill_registry::DiagnosticKind) { use skillway_skill_registry::DiagnosticKind::{Missing, Unreadable, DanglingLink, Misnamed, Limit, Frontmatter, Shadowed, Manifest, Escapes, NotRun, Withheld}; match value {
    Missing => {}
    Unreadable => {}
    DanglingLink => {}
    Misnamed => {}
    Limit => {}
    Frontmatter => {}
    Shadowed => {}
    Manifest => {}
    Escapes => {}
    NotRun => {}
    Withheld => {}
    _ => {}
} } };
const _: () = { use skillway_skill_registry::DiagnosticKind::*; assert!(Missing as isize == 0); assert!(Unreadable as isize == 1); assert!(DanglingLink as isize == 2); assert!(Misnamed as isize == 3); assert!(Limit as isize == 4); assert!(Frontmatter as isize == 5); assert!(Shadowed as isize == 6); assert!(Manifest as isize == 7); assert!(Escapes as isize == 8); assert!(NotRun as isize == 9); assert!(Withheld as isize == 10); };
const _: () = { fn check(this: skillway_skill_registry::DiagnosticKind) -> (&'static str,) { let result = (skillway_skill_registry::DiagnosticKind::as_str(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::DiagnosticKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize { value } };

// skillway_skill_registry::Document
const _: () = { fn check(value: skillway_skill_registry::Document) { let skillway_skill_registry::Document { metadata, frontmatter, body, body_line, .. } = value; let _: *const skillway_skill_registry::Metadata = &raw const metadata; let _: *const skillway_skill_registry::frontmatter::Frontmatter = &raw const frontmatter; let _: *const String = &raw const body; let _: *const usize = &raw const body_line; } };
const _: () = { fn check(file: &std::path::Path) -> (Result<skillway_skill_registry::Document, skillway_skill_registry::Diagnostic>,) { let result = (skillway_skill_registry::Document::read(file),); result } };
const _: () = { fn check(text: &str, file: &std::path::Path) -> (Result<skillway_skill_registry::Document, skillway_skill_registry::Diagnostic>,) { let result = (skillway_skill_registry::Document::parse(text, file),); result } };
const _: () = { fn check(value: skillway_skill_registry::Document) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_skill_registry::Metadata
const _: () = { fn check(value: skillway_skill_registry::Metadata) { let skillway_skill_registry::Metadata { name, description, description_declared, triggers, globs, model, thinking, disable_model_invocation, user_invocable, argument_hint, arguments, fork, hooks, .. } = value; let _: *const Option<String> = &raw const name; let _: *const String = &raw const description; let _: *const bool = &raw const description_declared; let _: *const Vec<String> = &raw const triggers; let _: *const Vec<String> = &raw const globs; let _: *const Option<String> = &raw const model; let _: *const Option<String> = &raw const thinking; let _: *const bool = &raw const disable_model_invocation; let _: *const bool = &raw const user_invocable; let _: *const Option<String> = &raw const argument_hint; let _: *const Vec<String> = &raw const arguments; let _: *const bool = &raw const fork; let _: *const bool = &raw const hooks; } };
const _: () = { fn check(value: skillway_skill_registry::Metadata) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + Default { value } };

// skillway_skill_registry::Origin
const _: () = { fn check(value: skillway_skill_registry::Origin) { let skillway_skill_registry::Origin { native, scope, plugin, qualifier, .. } = value; let _: *const bool = &raw const native; let _: *const skillway_skill_registry::Scope = &raw const scope; let _: *const Option<std::sync::Arc<skillway_skill_registry::plugins::Plugin>> = &raw const plugin; let _: *const String = &raw const qualifier; } };
const _: () = { fn check(scope: skillway_skill_registry::Scope, qualifier: impl Into<String>) -> (skillway_skill_registry::Origin,) { let result = (skillway_skill_registry::Origin::native(scope, qualifier),); result } };
const _: () = { fn check(scope: skillway_skill_registry::Scope, qualifier: impl Into<String>) -> (skillway_skill_registry::Origin,) { let result = (skillway_skill_registry::Origin::foreign(scope, qualifier),); result } };
const _: () = { fn check(plugin: std::sync::Arc<skillway_skill_registry::plugins::Plugin>) -> (skillway_skill_registry::Origin,) { let result = (skillway_skill_registry::Origin::plugin(plugin),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Origin) -> (&'static str,) { let result = (skillway_skill_registry::Origin::label(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::Origin) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_skill_registry::Scope
const _: () = { fn check(value: skillway_skill_registry::Scope) { use skillway_skill_registry::Scope::{User, Project}; match value {
    User => {}
    Project => {}
} } };
const _: () = { use skillway_skill_registry::Scope::*; assert!(User as isize == 0); assert!(Project as isize == 1); };
const _: () = { fn check(this: skillway_skill_registry::Scope) -> (&'static str,) { let result = (skillway_skill_registry::Scope::as_str(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::Scope) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize { value } };

// skillway_skill_registry::Registry
const _: () = { fn check(value: skillway_skill_registry::Registry) { let skillway_skill_registry::Registry { .. } = value;  } };
const _: () = { fn check(found: impl IntoIterator<Item = std::sync::Arc<skillway_skill_registry::Skill>>) -> (skillway_skill_registry::Registry,) { let result = (skillway_skill_registry::Registry::new(found),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Registry) -> (&'this [std::sync::Arc<skillway_skill_registry::Skill>],) { let result = (skillway_skill_registry::Registry::skills(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Registry) -> (&'this [std::sync::Arc<skillway_skill_registry::Skill>],) { let result = (skillway_skill_registry::Registry::commands(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Registry, name: &str) -> (Option<&'this std::sync::Arc<skillway_skill_registry::Skill>>,) { let result = (skillway_skill_registry::Registry::skill(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Registry, name: &str) -> (Option<&'this std::sync::Arc<skillway_skill_registry::Skill>>,) { let result = (skillway_skill_registry::Registry::command(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Registry, skill: &skillway_skill_registry::Skill) -> (Option<String>,) { let result = (skillway_skill_registry::Registry::qualified_name(this, skill),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Registry, file: &std::path::Path) -> (Option<&'this std::sync::Arc<skillway_skill_registry::Skill>>,) { let result = (skillway_skill_registry::Registry::by_canonical_path(this, file),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Registry, file: &std::path::Path) -> (Option<&'this std::sync::Arc<skillway_skill_registry::Skill>>,) { let result = (skillway_skill_registry::Registry::by_path(this, file),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Registry) -> (&'this [skillway_skill_registry::Diagnostic],) { let result = (skillway_skill_registry::Registry::diagnostics(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::Registry) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway_skill_registry::Root
const _: () = { fn check(value: skillway_skill_registry::Root) { let skillway_skill_registry::Root { .. } = value;  } };
const _: () = { fn check(folder: impl Into<std::path::PathBuf>, origin: impl Into<std::sync::Arc<skillway_skill_registry::Origin>>) -> (skillway_skill_registry::Root,) { let result = (skillway_skill_registry::Root::skills(folder, origin),); result } };
const _: () = { fn check(folder: impl Into<std::path::PathBuf>, origin: impl Into<std::sync::Arc<skillway_skill_registry::Origin>>) -> (skillway_skill_registry::Root,) { let result = (skillway_skill_registry::Root::commands(folder, origin),); result } };
const _: () = { fn check(files: impl IntoIterator<Item = impl Into<std::path::PathBuf>>, origin: impl Into<std::sync::Arc<skillway_skill_registry::Origin>>) -> (skillway_skill_registry::Root,) { let result = (skillway_skill_registry::Root::skill_files(files, origin),); result } };
const _: () = { fn check(files: impl IntoIterator<Item = impl Into<std::path::PathBuf>>, origin: impl Into<std::sync::Arc<skillway_skill_registry::Origin>>) -> (skillway_skill_registry::Root,) { let result = (skillway_skill_registry::Root::command_files(files, origin),); result } };
const _: () = { fn check(this: skillway_skill_registry::Root) -> (skillway_skill_registry::Root,) { let result = (skillway_skill_registry::Root::with_loose_files(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Root) -> (Option<&'this std::path::Path>,) { let result = (skillway_skill_registry::Root::folder(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Root) -> (skillway_skill_registry::Kind,) { let result = (skillway_skill_registry::Root::kind(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Root) -> (&'this skillway_skill_registry::Origin,) { let result = (skillway_skill_registry::Root::origin(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Root) -> (skillway_skill_registry::Scan,) { let result = (skillway_skill_registry::Root::scan(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::Root) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_skill_registry::Scan
const _: () = { fn check(value: skillway_skill_registry::Scan) { let skillway_skill_registry::Scan { skills, diagnostics, .. } = value; let _: *const Vec<std::sync::Arc<skillway_skill_registry::Skill>> = &raw const skills; let _: *const Vec<skillway_skill_registry::Diagnostic> = &raw const diagnostics; } };
const _: () = { fn check<'this>(this: &'this mut skillway_skill_registry::Scan, other: skillway_skill_registry::Scan) -> ((),) { let result = (skillway_skill_registry::Scan::append(this, other),); result } };
const _: () = { fn check(value: skillway_skill_registry::Scan) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq + FromIterator<skillway_skill_registry::Scan> { value } };

// skillway_skill_registry::Kind
const _: () = { fn check(value: skillway_skill_registry::Kind) { use skillway_skill_registry::Kind::{Skill, Command}; match value {
    Skill => {}
    Command => {}
    _ => {}
} } };
const _: () = { use skillway_skill_registry::Kind::*; assert!(Skill as isize == 0); assert!(Command as isize == 1); };
const _: () = { fn check(this: skillway_skill_registry::Kind) -> (&'static str,) { let result = (skillway_skill_registry::Kind::as_str(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::Kind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize { value } };

// skillway_skill_registry::Skill
const _: () = { fn check(value: skillway_skill_registry::Skill) { let skillway_skill_registry::Skill { kind, name, folder_name, file, canonical_file, metadata, origin, .. } = value; let _: *const skillway_skill_registry::Kind = &raw const kind; let _: *const String = &raw const name; let _: *const String = &raw const folder_name; let _: *const std::path::PathBuf = &raw const file; let _: *const std::path::PathBuf = &raw const canonical_file; let _: *const skillway_skill_registry::Metadata = &raw const metadata; let _: *const std::sync::Arc<skillway_skill_registry::Origin> = &raw const origin; } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Skill) -> (&'this std::path::Path,) { let result = (skillway_skill_registry::Skill::dir(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Skill) -> (bool,) { let result = (skillway_skill_registry::Skill::is_inline(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Skill) -> (Result<skillway_skill_registry::Document, skillway_skill_registry::Diagnostic>,) { let result = (skillway_skill_registry::Skill::read(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::Skill) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };
