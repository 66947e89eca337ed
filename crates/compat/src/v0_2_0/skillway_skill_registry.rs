// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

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

// skillway_skill_registry::excerpt::shows_prose
const _: () = { fn check(output: &str, file_text: &str) -> (bool,) { let result = (skillway_skill_registry::excerpt::shows_prose(output, file_text),); result } };
const _: () = { fn check(value: skillway_skill_registry::frontmatter::Frontmatter) -> skillway_documents::frontmatter::Frontmatter { value } };
const _: () = { fn check(value: skillway_skill_registry::frontmatter::Key) -> skillway_documents::frontmatter::Key { value } };
const _: () = { fn check(value: skillway_skill_registry::frontmatter::Repair) -> skillway_documents::frontmatter::Repair { value } };
const _: () = { fn check(value: skillway_skill_registry::frontmatter::RepairKind) -> skillway_documents::frontmatter::RepairKind { value } };

// skillway_skill_registry::globs::GlobError
const _: () = { fn check(value: skillway_skill_registry::globs::GlobError) { let skillway_skill_registry::globs::GlobError { owner, pattern, reason, .. } = value; let _: *const usize = &raw const owner; let _: *const String = &raw const pattern; let _: *const String = &raw const reason; } };
const _: () = { fn check(value: skillway_skill_registry::globs::GlobError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway_skill_registry::globs::GlobIndex
const _: () = { fn check(value: skillway_skill_registry::globs::GlobIndex) { let skillway_skill_registry::globs::GlobIndex { .. } = value;  } };
const _: () = { fn check<P: AsRef<str>>(patterns: impl IntoIterator<Item = (usize, P)>) -> ((skillway_skill_registry::globs::GlobIndex, Vec<skillway_skill_registry::globs::GlobError>),) { let result = (skillway_skill_registry::globs::GlobIndex::new(patterns),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::globs::GlobIndex) -> (bool,) { let result = (skillway_skill_registry::globs::GlobIndex::is_empty(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::globs::GlobIndex, path: impl AsRef<std::path::Path>) -> (Vec<usize>,) { let result = (skillway_skill_registry::globs::GlobIndex::owners_of(this, path),); result } };
const _: () = { fn check(value: skillway_skill_registry::globs::GlobIndex) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + Default { value } };
use skillway_skill_registry::limits::MAX_ALIAS_EXPANSION_BYTES as _;
use skillway_skill_registry::limits::MAX_FILE_BYTES as _;
use skillway_skill_registry::limits::MAX_FOLDER_LEVELS as _;
use skillway_skill_registry::limits::MAX_FRONTMATTER_BYTES as _;
use skillway_skill_registry::limits::MAX_FRONTMATTER_LEVELS as _;
use skillway_skill_registry::limits::MAX_JSON_BYTES as _;

// skillway_skill_registry::limits::MAX_SKILLS
const _: usize = skillway_skill_registry::limits::MAX_SKILLS;

// skillway_skill_registry::limits::MAX_FOLDERS
const _: usize = skillway_skill_registry::limits::MAX_FOLDERS;
const _: () = { fn check(value: skillway_skill_registry::plugins::Plugin) -> skillway_plugin_manifest::Plugin { value } };

// skillway_skill_registry::plugins::Plugins
const _: () = { fn check(value: skillway_skill_registry::plugins::Plugins) { let skillway_skill_registry::plugins::Plugins { plugins, roots, diagnostics, .. } = value; let _: *const Vec<std::sync::Arc<skillway_plugin_manifest::Plugin>> = &raw const plugins; let _: *const Vec<skillway_skill_registry::Root> = &raw const roots; let _: *const Vec<skillway_documents::Diagnostic> = &raw const diagnostics; } };
const _: () = { fn check<'this>(this: &'this mut skillway_skill_registry::plugins::Plugins, other: skillway_skill_registry::plugins::Plugins) -> ((),) { let result = (skillway_skill_registry::plugins::Plugins::append(this, other),); result } };
const _: () = { fn check(value: skillway_skill_registry::plugins::Plugins) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq + From<skillway_plugin_manifest::FoundPlugins> { value } };

// skillway_skill_registry::plugins::roots
const _: () = { fn check(plugin: &std::sync::Arc<skillway_plugin_manifest::Plugin>) -> (Vec<skillway_skill_registry::Root>,) { let result = (skillway_skill_registry::plugins::roots(plugin),); result } };

// skillway_skill_registry::plugins::Finder
const _: () = { fn check(value: skillway_skill_registry::plugins::Finder) { let skillway_skill_registry::plugins::Finder { .. } = value;  } };
const _: () = { fn check(config_dir: impl Into<std::path::PathBuf>) -> (skillway_skill_registry::plugins::Finder,) { let result = (skillway_skill_registry::plugins::Finder::new(config_dir),); result } };
const _: () = { fn check(this: skillway_skill_registry::plugins::Finder, dirs: impl IntoIterator<Item = impl Into<std::path::PathBuf>>) -> (skillway_skill_registry::plugins::Finder,) { let result = (skillway_skill_registry::plugins::Finder::in_project(this, dirs),); result } };
const _: () = { fn check(this: skillway_skill_registry::plugins::Finder) -> (skillway_skill_registry::plugins::Finder,) { let result = (skillway_skill_registry::plugins::Finder::with_project_overrides(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::plugins::Finder) -> (skillway_skill_registry::plugins::Plugins,) { let result = (skillway_skill_registry::plugins::Finder::installed(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::plugins::Finder, folder: &std::path::Path) -> (skillway_skill_registry::plugins::Plugins,) { let result = (skillway_skill_registry::plugins::Finder::open(this, folder),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::plugins::Finder) -> (bool,) { let result = (skillway_skill_registry::plugins::Finder::shell_disabled(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::plugins::Finder) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_skill_registry::rank::likeness::nearest
const _: () = { fn check<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> (Option<&'a str>,) { let result = (skillway_skill_registry::rank::likeness::nearest(typed, known),); result } };

// skillway_skill_registry::rank::likeness::slip_for
const _: () = { fn check<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> (Option<&'a str>,) { let result = (skillway_skill_registry::rank::likeness::slip_for(typed, known),); result } };

// skillway_skill_registry::rank::SearchIndex
const _: () = { fn check(value: skillway_skill_registry::rank::SearchIndex) { let skillway_skill_registry::rank::SearchIndex { .. } = value;  } };
const _: () = { fn check<'a>(candidates: impl IntoIterator<Item = skillway_skill_registry::rank::Candidate<'a>>) -> (skillway_skill_registry::rank::SearchIndex,) { let result = (skillway_skill_registry::rank::SearchIndex::new(candidates),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::rank::SearchIndex, query: &str) -> (Vec<usize>,) { let result = (skillway_skill_registry::rank::SearchIndex::search(this, query),); result } };
const _: () = { fn check(value: skillway_skill_registry::rank::SearchIndex) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway_skill_registry::rank::Candidate
const _: () = { fn check<'a>(value: skillway_skill_registry::rank::Candidate<'a>) { let skillway_skill_registry::rank::Candidate { .. } = value;  } };
const _: () = { fn check<'a>(name: &'a str, description: &'a str) -> (skillway_skill_registry::rank::Candidate<'a>,) { let result = (skillway_skill_registry::rank::Candidate::new(name, description),); result } };
const _: () = { fn check<'a>(this: skillway_skill_registry::rank::Candidate<'a>, triggers: impl IntoIterator<Item = &'a str>) -> (skillway_skill_registry::rank::Candidate<'a>,) { let result = (skillway_skill_registry::rank::Candidate::with_triggers(this, triggers),); result } };
const _: () = { fn check<'a>(value: skillway_skill_registry::rank::Candidate<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + From<&'a skillway_skill_registry::Skill> { value } };

// skillway_skill_registry::rank::rank
const _: () = { fn check(query: &str, candidates: &[skillway_skill_registry::rank::Candidate<'_>]) -> (Vec<usize>,) { let result = (skillway_skill_registry::rank::rank(query, candidates),); result } };

// skillway_skill_registry::references::names
const _: () = { fn check(body: &str) -> (Vec<&str>,) { let result = (skillway_skill_registry::references::names(body),); result } };

// skillway_skill_registry::scripts::ScriptLaunch
const _: () = { fn check(value: skillway_skill_registry::scripts::ScriptLaunch) { let skillway_skill_registry::scripts::ScriptLaunch { program, args, via, .. } = value; let _: *const std::path::PathBuf = &raw const program; let _: *const Vec<std::ffi::OsString> = &raw const args; let _: *const Option<String> = &raw const via; } };
const _: () = { fn check(value: skillway_skill_registry::scripts::ScriptLaunch) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };
const _: () = { fn check(value: skillway_skill_registry::scripts::Launch) -> skillway_skill_registry::scripts::ScriptLaunch { value } };

// skillway_skill_registry::scripts::names_file
const _: () = { fn check(markdown: &str, relative: &str) -> (bool,) { let result = (skillway_skill_registry::scripts::names_file(markdown, relative),); result } };

// skillway_skill_registry::scripts::supporting_markdown
const _: () = { fn check(folder: &std::path::Path) -> (String,) { let result = (skillway_skill_registry::scripts::supporting_markdown(folder),); result } };

// skillway_skill_registry::scripts::Script
const _: () = { fn check(value: skillway_skill_registry::scripts::Script) { let skillway_skill_registry::scripts::Script { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Script) -> (&'this str,) { let result = (skillway_skill_registry::scripts::Script::relative_path(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Script) -> (std::path::PathBuf,) { let result = (skillway_skill_registry::scripts::Script::path(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Script) -> (&'this skillway_skill_registry::scripts::ScriptLaunch,) { let result = (skillway_skill_registry::scripts::Script::launch(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Script, content: &[u8]) -> (Option<skillway_skill_registry::scripts::ScriptLaunch>,) { let result = (skillway_skill_registry::scripts::Script::launch_for(this, content),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Script) -> (Result<std::fs::File, skillway_skill_registry::confined::ReadError>,) { let result = (skillway_skill_registry::scripts::Script::open(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::scripts::Script) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display { value } };

// skillway_skill_registry::scripts::Scripts
const _: () = { fn check(value: skillway_skill_registry::scripts::Scripts) { let skillway_skill_registry::scripts::Scripts { .. } = value;  } };
const _: () = { fn check(folder: &std::path::Path, skill_text: &str) -> (skillway_skill_registry::scripts::Scripts,) { let result = (skillway_skill_registry::scripts::Scripts::find(folder, skill_text),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Scripts) -> (&'this [skillway_skill_registry::scripts::Script],) { let result = (skillway_skill_registry::scripts::Scripts::all(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Scripts, requested: impl AsRef<std::path::Path>) -> (Option<&'this skillway_skill_registry::scripts::Script>,) { let result = (skillway_skill_registry::scripts::Scripts::get(this, requested),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::scripts::Scripts, skill: &str, requested: &str) -> (Result<&'this skillway_skill_registry::scripts::Script, skillway_skill_registry::scripts::NotRegistered>,) { let result = (skillway_skill_registry::scripts::Scripts::require(this, skill, requested),); result } };
const _: () = { fn check(value: skillway_skill_registry::scripts::Scripts) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };
const _: () = { fn check(value: skillway_skill_registry::scripts::BundledScript) -> skillway_skill_registry::scripts::Script { value } };

// skillway_skill_registry::scripts::NotRegistered
const _: () = { fn check(value: skillway_skill_registry::scripts::NotRegistered) { let skillway_skill_registry::scripts::NotRegistered { .. } = value;  } };
const _: () = { fn check(value: skillway_skill_registry::scripts::NotRegistered) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway_skill_registry::Document
const _: () = { fn check(value: skillway_skill_registry::Document) { let skillway_skill_registry::Document { metadata, frontmatter, body, body_line, dialect, .. } = value; let _: *const skillway_skill_registry::Metadata = &raw const metadata; let _: *const skillway_documents::frontmatter::Frontmatter = &raw const frontmatter; let _: *const String = &raw const body; let _: *const usize = &raw const body_line; let _: *const skillway_documents::Dialect = &raw const dialect; } };
const _: () = { fn check(file: &std::path::Path) -> (Result<skillway_skill_registry::Document, skillway_documents::Diagnostic>,) { let result = (skillway_skill_registry::Document::read(file),); result } };
const _: () = { fn check(text: &str, file: &std::path::Path) -> (Result<skillway_skill_registry::Document, skillway_documents::Diagnostic>,) { let result = (skillway_skill_registry::Document::parse(text, file),); result } };
const _: () = { fn check(value: skillway_skill_registry::Document) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_skill_registry::Metadata
const _: () = { fn check(value: skillway_skill_registry::Metadata) { let skillway_skill_registry::Metadata { name, description, description_declared, triggers, globs, model, thinking, disable_model_invocation, user_invocable, argument_hint, arguments, fork, hooks, hooks_json, agent, .. } = value; let _: *const Option<String> = &raw const name; let _: *const String = &raw const description; let _: *const bool = &raw const description_declared; let _: *const Vec<String> = &raw const triggers; let _: *const Vec<String> = &raw const globs; let _: *const Option<String> = &raw const model; let _: *const Option<String> = &raw const thinking; let _: *const bool = &raw const disable_model_invocation; let _: *const bool = &raw const user_invocable; let _: *const Option<String> = &raw const argument_hint; let _: *const Vec<String> = &raw const arguments; let _: *const bool = &raw const fork; let _: *const bool = &raw const hooks; let _: *const Option<std::sync::Arc<serde_json::Value>> = &raw const hooks_json; let _: *const Option<String> = &raw const agent; } };
const _: () = { fn check(value: skillway_skill_registry::Metadata) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + Default { value } };

// skillway_skill_registry::Origin
const _: () = { fn check(value: skillway_skill_registry::Origin) { let skillway_skill_registry::Origin { native, scope, plugin, qualifier, dialect, .. } = value; let _: *const bool = &raw const native; let _: *const skillway_documents::Scope = &raw const scope; let _: *const Option<std::sync::Arc<skillway_plugin_manifest::Plugin>> = &raw const plugin; let _: *const String = &raw const qualifier; let _: *const skillway_documents::Dialect = &raw const dialect; } };
const _: () = { fn check(scope: skillway_documents::Scope, qualifier: impl Into<String>) -> (skillway_skill_registry::Origin,) { let result = (skillway_skill_registry::Origin::native(scope, qualifier),); result } };
const _: () = { fn check(scope: skillway_documents::Scope, qualifier: impl Into<String>) -> (skillway_skill_registry::Origin,) { let result = (skillway_skill_registry::Origin::foreign(scope, qualifier),); result } };
const _: () = { fn check(plugin: std::sync::Arc<skillway_plugin_manifest::Plugin>) -> (skillway_skill_registry::Origin,) { let result = (skillway_skill_registry::Origin::plugin(plugin),); result } };
const _: () = { fn check(this: skillway_skill_registry::Origin, dialect: skillway_documents::Dialect) -> (skillway_skill_registry::Origin,) { let result = (skillway_skill_registry::Origin::in_dialect(this, dialect),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Origin) -> (&'static str,) { let result = (skillway_skill_registry::Origin::label(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::Origin) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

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
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Registry) -> (&'this [skillway_documents::Diagnostic],) { let result = (skillway_skill_registry::Registry::diagnostics(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::Registry) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway_skill_registry::Root
const _: () = { fn check(value: skillway_skill_registry::Root) { let skillway_skill_registry::Root { .. } = value;  } };
const _: () = { fn check(folder: impl Into<std::path::PathBuf>, origin: impl Into<std::sync::Arc<skillway_skill_registry::Origin>>) -> (skillway_skill_registry::Root,) { let result = (skillway_skill_registry::Root::skills(folder, origin),); result } };
const _: () = { fn check(folder: impl Into<std::path::PathBuf>, origin: impl Into<std::sync::Arc<skillway_skill_registry::Origin>>) -> (skillway_skill_registry::Root,) { let result = (skillway_skill_registry::Root::commands(folder, origin),); result } };
const _: () = { fn check(files: impl IntoIterator<Item = impl Into<std::path::PathBuf>>, origin: impl Into<std::sync::Arc<skillway_skill_registry::Origin>>) -> (skillway_skill_registry::Root,) { let result = (skillway_skill_registry::Root::skill_files(files, origin),); result } };
const _: () = { fn check(files: impl IntoIterator<Item = impl Into<std::path::PathBuf>>, origin: impl Into<std::sync::Arc<skillway_skill_registry::Origin>>) -> (skillway_skill_registry::Root,) { let result = (skillway_skill_registry::Root::command_files(files, origin),); result } };
const _: () = { fn check(file: impl Into<std::path::PathBuf>, command: skillway_skill_registry::DeclaredCommand, origin: impl Into<std::sync::Arc<skillway_skill_registry::Origin>>) -> (skillway_skill_registry::Root,) { let result = (skillway_skill_registry::Root::declared_command(file, command, origin),); result } };
const _: () = { fn check(this: skillway_skill_registry::Root) -> (skillway_skill_registry::Root,) { let result = (skillway_skill_registry::Root::with_loose_files(this),); result } };
const _: () = { fn check(this: skillway_skill_registry::Root) -> (skillway_skill_registry::Root,) { let result = (skillway_skill_registry::Root::setting_plugins_aside(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Root) -> (Option<&'this std::path::Path>,) { let result = (skillway_skill_registry::Root::folder(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Root) -> (skillway_skill_registry::Kind,) { let result = (skillway_skill_registry::Root::kind(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Root) -> (&'this skillway_skill_registry::Origin,) { let result = (skillway_skill_registry::Root::origin(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Root) -> (skillway_skill_registry::Scan,) { let result = (skillway_skill_registry::Root::scan(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::Root) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_skill_registry::Scan
const _: () = { fn check(value: skillway_skill_registry::Scan) { let skillway_skill_registry::Scan { skills, diagnostics, plugin_folders, .. } = value; let _: *const Vec<std::sync::Arc<skillway_skill_registry::Skill>> = &raw const skills; let _: *const Vec<skillway_documents::Diagnostic> = &raw const diagnostics; let _: *const Vec<std::path::PathBuf> = &raw const plugin_folders; } };
const _: () = { fn check<'this>(this: &'this mut skillway_skill_registry::Scan, other: skillway_skill_registry::Scan) -> ((),) { let result = (skillway_skill_registry::Scan::append(this, other),); result } };
const _: () = { fn check(value: skillway_skill_registry::Scan) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq + FromIterator<skillway_skill_registry::Scan> { value } };

// skillway_skill_registry::DeclaredCommand
const _: () = { fn check(value: skillway_skill_registry::DeclaredCommand) { let skillway_skill_registry::DeclaredCommand { name, content, description, argument_hint, model, agent, subtask, .. } = value; let _: *const String = &raw const name; let _: *const Option<String> = &raw const content; let _: *const Option<String> = &raw const description; let _: *const Option<String> = &raw const argument_hint; let _: *const Option<String> = &raw const model; let _: *const Option<String> = &raw const agent; let _: *const Option<bool> = &raw const subtask; } };
const _: () = { fn check(value: skillway_skill_registry::DeclaredCommand) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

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
const _: () = { fn check<'this>(this: &'this skillway_skill_registry::Skill) -> (Result<skillway_skill_registry::Document, skillway_documents::Diagnostic>,) { let result = (skillway_skill_registry::Skill::read(this),); result } };
const _: () = { fn check(value: skillway_skill_registry::Skill) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };
const _: () = { fn check<'a>(value: skillway_skill_registry::rank::Candidate<'a>) -> impl From<&'a skillway_skill_registry::Skill> { value } };
const _: () = { fn check(value: skillway_skill_registry::Diagnostic) -> skillway_documents::Diagnostic { value } };
const _: () = { fn check(value: skillway_skill_registry::DiagnosticKind) -> skillway_documents::DiagnosticKind { value } };
const _: () = { fn check(value: skillway_skill_registry::Dialect) -> skillway_documents::Dialect { value } };
const _: () = { fn check(value: skillway_skill_registry::PartKind) -> skillway_documents::PartKind { value } };
const _: () = { fn check(value: skillway_skill_registry::Scope) -> skillway_documents::Scope { value } };
