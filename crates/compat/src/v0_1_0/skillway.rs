// Generated from release 0.1.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway::delegation::SettingsFiles
const _: () = { fn check(value: skillway::delegation::SettingsFiles) { let skillway::delegation::SettingsFiles { .. } = value;  } };
const _: () = { fn check(user: impl Into<std::path::PathBuf>) -> (skillway::delegation::SettingsFiles,) { let result = (skillway::delegation::SettingsFiles::new(user),); result } };
const _: () = { fn check(this: skillway::delegation::SettingsFiles, project: impl Into<std::path::PathBuf>) -> (skillway::delegation::SettingsFiles,) { let result = (skillway::delegation::SettingsFiles::with_trusted_project(this, project),); result } };
const _: () = { fn check<'this>(this: &'this skillway::delegation::SettingsFiles) -> (skillway::delegation::Settings,) { let result = (skillway::delegation::SettingsFiles::load(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::delegation::SettingsFiles, setting: &skillway::delegation::Setting) -> (Result<Vec<std::path::PathBuf>, skillway::FileError>,) { let result = (skillway::delegation::SettingsFiles::save(this, setting),); result } };
const _: () = { fn check(value: skillway::delegation::SettingsFiles) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::delegation::InvalidSetting
const _: () = { fn check(value: skillway::delegation::InvalidSetting) { let skillway::delegation::InvalidSetting { .. } = value;  } };
const _: () = { fn check(value: skillway::delegation::InvalidSetting) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway::delegation::Key
const _: () = { fn check(value: skillway::delegation::Key) { use skillway::delegation::Key::{DefaultModel, DefaultMode, DefaultEffort, AllowFullMode}; match value {
    DefaultModel => {}
    DefaultMode => {}
    DefaultEffort => {}
    AllowFullMode => {}
    _ => {}
} } };
const _: () = { use skillway::delegation::Key::*; assert!(DefaultModel as isize == 0); assert!(DefaultMode as isize == 1); assert!(DefaultEffort as isize == 2); assert!(AllowFullMode as isize == 3); };
const _: &[skillway::delegation::Key] = skillway::delegation::Key::ALL;
const _: () = { fn check(this: skillway::delegation::Key) -> (&'static str,) { let result = (skillway::delegation::Key::as_str(this),); result } };
const _: () = { fn check(this: skillway::delegation::Key, value: &str) -> (Result<skillway::delegation::Setting, skillway::delegation::InvalidSetting>,) { let result = (skillway::delegation::Key::with(this, value),); result } };
const _: () = { fn check(value: skillway::delegation::Key) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = skillway::delegation::InvalidSetting> { value } };

// skillway::delegation::Setting
const _: () = { fn check(value: skillway::delegation::Setting) { use skillway::delegation::Setting::{DefaultModel, DefaultMode, DefaultEffort, AllowFullMode}; match value {
    DefaultModel(field0) => { let _: *const String = &raw const field0; }
    DefaultMode(field0) => { let _: *const skillway_claude_delegate::Mode = &raw const field0; }
    DefaultEffort(field0) => { let _: *const skillway_claude_delegate::Effort = &raw const field0; }
    AllowFullMode(field0) => { let _: *const bool = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check<'this>(this: &'this skillway::delegation::Setting) -> (skillway::delegation::Key,) { let result = (skillway::delegation::Setting::key(this),); result } };
const _: () = { fn check(value: skillway::delegation::Setting) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::delegation::FullModeOff
const _: () = { fn check(value: skillway::delegation::FullModeOff) { let skillway::delegation::FullModeOff { .. } = value;  } };
const _: () = { fn check(value: skillway::delegation::FullModeOff) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway::delegation::Settings
const _: () = { fn check(value: skillway::delegation::Settings) { let skillway::delegation::Settings { default_model, default_mode, default_effort, allow_full_mode, warnings, .. } = value; let _: *const String = &raw const default_model; let _: *const skillway_claude_delegate::Mode = &raw const default_mode; let _: *const skillway_claude_delegate::Effort = &raw const default_effort; let _: *const bool = &raw const allow_full_mode; let _: *const Vec<String> = &raw const warnings; } };
const _: () = { fn check<'this>(this: &'this skillway::delegation::Settings, key: skillway::delegation::Key) -> (Option<&'this std::path::Path>,) { let result = (skillway::delegation::Settings::source(this, key),); result } };
const _: () = { fn check<'this>(this: &'this skillway::delegation::Settings, requested: Option<skillway_claude_delegate::Mode>) -> (Result<skillway_claude_delegate::Mode, skillway::delegation::FullModeOff>,) { let result = (skillway::delegation::Settings::mode(this, requested),); result } };
const _: () = { fn check(value: skillway::delegation::Settings) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + Default { value } };

// skillway::delegation::cli
const _: () = { fn check<K: Into<std::ffi::OsString>, V: Into<std::ffi::OsString>>(env: impl IntoIterator<Item = (K, V)>) -> (Result<skillway_claude_delegate::Cli, skillway_claude_delegate::Error>,) { let result = (skillway::delegation::cli(env),); result } };

// skillway::pi::Overlap
const _: () = { fn check(value: skillway::pi::Overlap) { let skillway::pi::Overlap { name, source, features, .. } = value; let _: *const &'static str = &raw const name; let _: *const String = &raw const source; let _: *const &'static [skillway::Feature] = &raw const features; } };
const _: () = { fn check(value: skillway::pi::Overlap) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::pi::overlaps
const _: () = { fn check(environment: &skillway::Environment, launch: &skillway::pi::Launch) -> (Vec<skillway::pi::Overlap>,) { let result = (skillway::pi::overlaps(environment, launch),); result } };

// skillway::pi::Package
const _: () = { fn check(value: skillway::pi::Package) { let skillway::pi::Package { source, scope, root, name, version, extensions_enabled, .. } = value; let _: *const String = &raw const source; let _: *const skillway_skill_registry::Scope = &raw const scope; let _: *const std::path::PathBuf = &raw const root; let _: *const String = &raw const name; let _: *const Option<String> = &raw const version; let _: *const bool = &raw const extensions_enabled; } };
const _: () = { fn check(value: skillway::pi::Package) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::pi::packages
const _: () = { fn check(environment: &skillway::Environment) -> (Vec<skillway::pi::Package>,) { let result = (skillway::pi::packages(environment),); result } };

// skillway::pi::Launch
const _: () = { fn check(value: skillway::pi::Launch) { let skillway::pi::Launch { project_trusted, approve, no_skills, no_extensions, skills, extensions, .. } = value; let _: *const Option<bool> = &raw const project_trusted; let _: *const bool = &raw const approve; let _: *const bool = &raw const no_skills; let _: *const bool = &raw const no_extensions; let _: *const Vec<std::path::PathBuf> = &raw const skills; let _: *const Vec<String> = &raw const extensions; } };
const _: () = { fn check(value: skillway::pi::Launch) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway::pi::harness
const _: () = { fn check(environment: &skillway::Environment, launch: &skillway::pi::Launch) -> (skillway::Harness,) { let result = (skillway::pi::harness(environment, launch),); result } };

// skillway::pi::trust
const _: () = { fn check(environment: &skillway::Environment, launch: &skillway::pi::Launch) -> (skillway::Trust,) { let result = (skillway::pi::trust(environment, launch),); result } };

// skillway::pi::awaits_trust
const _: () = { fn check(environment: &skillway::Environment) -> (bool,) { let result = (skillway::pi::awaits_trust(environment),); result } };

// skillway::pi::trust_at
const _: () = { fn check(session: &skillway::Session, folder: &std::path::Path) -> (skillway::Trust,) { let result = (skillway::pi::trust_at(session, folder),); result } };

// skillway::pi::settings_errors
const _: () = { fn check(environment: &skillway::Environment) -> (Vec<skillway::FileError>,) { let result = (skillway::pi::settings_errors(environment),); result } };

// skillway::Catalog
const _: () = { fn check(value: skillway::Catalog) { let skillway::Catalog { text, shortened, names_only, omitted, .. } = value; let _: *const String = &raw const text; let _: *const Vec<String> = &raw const shortened; let _: *const Vec<String> = &raw const names_only; let _: *const Vec<String> = &raw const omitted; } };
const _: () = { fn check(value: skillway::Catalog) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize { value } };

// skillway::Environment
const _: () = { fn check(value: skillway::Environment) { let skillway::Environment { .. } = value;  } };
const _: () = { fn check<K: Into<std::ffi::OsString>, V: Into<std::ffi::OsString>>(workspace: impl Into<std::path::PathBuf>, variables: impl IntoIterator<Item = (K, V)>) -> (skillway::Environment,) { let result = (skillway::Environment::new(workspace, variables),); result } };
const _: () = { fn check(this: skillway::Environment, folder: impl AsRef<std::path::Path>) -> (skillway::Environment,) { let result = (skillway::Environment::with_config_dir(this, folder),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment, workspace: impl AsRef<std::path::Path>) -> (skillway::Environment,) { let result = (skillway::Environment::in_workspace(this, workspace),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment) -> (&'this std::path::Path,) { let result = (skillway::Environment::workspace(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment) -> (&'this std::path::Path,) { let result = (skillway::Environment::home(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment) -> (&'this std::path::Path,) { let result = (skillway::Environment::config_dir(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment) -> (&'this std::path::Path,) { let result = (skillway::Environment::project_root(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment, name: &str) -> (Option<&'this std::ffi::OsStr>,) { let result = (skillway::Environment::var(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment, name: &str) -> (bool,) { let result = (skillway::Environment::flag(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment, path: impl AsRef<std::path::Path>) -> (std::path::PathBuf,) { let result = (skillway::Environment::resolve(this, path),); result } };
const _: () = { fn check(value: skillway::Environment) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::Harness
const _: () = { fn check(value: skillway::Harness) { let skillway::Harness { trust, no_discovery, named, commands, taken, .. } = value; let _: *const skillway::Trust = &raw const trust; let _: *const bool = &raw const no_discovery; let _: *const Vec<std::path::PathBuf> = &raw const named; let _: *const Vec<String> = &raw const commands; let _: *const Vec<(skillway::Feature, String)> = &raw const taken; } };
const _: () = { fn check(value: skillway::Harness) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway::NativeSkill
const _: () = { fn check(value: skillway::NativeSkill) { let skillway::NativeSkill { file, scope, package, .. } = value; let _: *const std::path::PathBuf = &raw const file; let _: *const Option<skillway_skill_registry::Scope> = &raw const scope; let _: *const Option<std::path::PathBuf> = &raw const package; } };
const _: () = { fn check(file: impl Into<std::path::PathBuf>, scope: Option<skillway_skill_registry::Scope>) -> (skillway::NativeSkill,) { let result = (skillway::NativeSkill::new(file, scope),); result } };
const _: () = { fn check(value: skillway::NativeSkill) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::FileError
const _: () = { fn check(value: skillway::FileError) { let skillway::FileError { file, cause, .. } = value; let _: *const std::path::PathBuf = &raw const file; let _: *const String = &raw const cause; } };
const _: () = { fn check(value: skillway::FileError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + Clone + std::error::Error + std::fmt::Display { value } };

// skillway::SearchedRoot
const _: () = { fn check(value: skillway::SearchedRoot) { let skillway::SearchedRoot { path, origin, count, .. } = value; let _: *const std::path::PathBuf = &raw const path; let _: *const &'static str = &raw const origin; let _: *const usize = &raw const count; } };
const _: () = { fn check(value: skillway::SearchedRoot) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize { value } };

// skillway::Plan
const _: () = { fn check(value: skillway::Plan) { let skillway::Plan { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this skillway::Plan) -> (impl Iterator<Item = &'this skillway::Question>,) { let result = (skillway::Plan::questions(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Plan, answers: &[skillway::Answer]) -> (Vec<&'this str>,) { let result = (skillway::Plan::running(this, answers),); result } };
const _: () = { async fn check<F: Future<Output = skillway::Answer>>(this: skillway::Plan, ask: impl FnMut(skillway::Question) -> F, cancel: &skillway_bounded_process::CancellationToken) -> (skillway::Rendered,) { let result = (skillway::Plan::run(this, ask, cancel).await,); result } };
const _: () = { fn check(this: skillway::Plan) -> (skillway::Rendered,) { let result = (skillway::Plan::preview(this),); result } };
const _: () = { fn check(value: skillway::Plan) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway::Rendered
const _: () = { fn check(value: skillway::Rendered) { let skillway::Rendered { prompt, notices, .. } = value; let _: *const Option<String> = &raw const prompt; let _: *const Vec<String> = &raw const notices; } };
const _: () = { fn check<'this>(this: &'this skillway::Rendered) -> (impl Iterator<Item = &'this str>,) { let result = (skillway::Rendered::bodies(this),); result } };
const _: () = { fn check(value: skillway::Rendered) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway::template
const _: () = { fn check(document: &skillway_skill_registry::Document) -> (skillway_placeholders::Template,) { let result = (skillway::template(document),); result } };

// skillway::Answer
const _: () = { fn check(value: skillway::Answer) { use skillway::Answer::{Once, Always, No, Unavailable}; match value {
    Once => {}
    Always => {}
    No => {}
    Unavailable => {}
    _ => {}
} } };
const _: () = { use skillway::Answer::*; assert!(Once as isize == 0); assert!(Always as isize == 1); assert!(No as isize == 2); assert!(Unavailable as isize == 3); };
const _: () = { fn check(this: skillway::Answer) -> (bool,) { let result = (skillway::Answer::permits(this),); result } };
const _: () = { fn check(value: skillway::Answer) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Question
const _: () = { fn check(value: skillway::Question) { let skillway::Question { skill, text, approvals, .. } = value; let _: *const String = &raw const skill; let _: *const String = &raw const text; let _: *const Vec<skillway::Approval> = &raw const approvals; } };
const _: () = { fn check(value: skillway::Question) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::ScriptPlan
const _: () = { fn check(value: skillway::ScriptPlan) { let skillway::ScriptPlan { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this skillway::ScriptPlan) -> (Option<&'this skillway::Question>,) { let result = (skillway::ScriptPlan::question(this),); result } };
const _: () = { async fn check<F: Future<Output = skillway::Answer>>(this: skillway::ScriptPlan, ask: impl FnOnce(skillway::Question) -> F, cancel: &skillway_bounded_process::CancellationToken) -> (skillway::ScriptResult,) { let result = (skillway::ScriptPlan::run(this, ask, cancel).await,); result } };
const _: () = { fn check(value: skillway::ScriptPlan) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway::ScriptResult
const _: () = { fn check(value: skillway::ScriptResult) { let skillway::ScriptResult { text, succeeded, notices, .. } = value; let _: *const String = &raw const text; let _: *const bool = &raw const succeeded; let _: *const Vec<String> = &raw const notices; } };
const _: () = { fn check(value: skillway::ScriptResult) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Block
const _: () = { fn check(value: skillway::Block) { let skillway::Block { name, text, place, .. } = value; let _: *const String = &raw const name; let _: *const String = &raw const text; let _: *const skillway::Place = &raw const place; } };
const _: () = { fn check(value: skillway::Block) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Call
const _: () = { fn check<'a>(value: skillway::Call<'a>) { let skillway::Call { id, tool, parent, .. } = value; let _: *const &'a str = &raw const id; let _: *const skillway::Tool<'a> = &raw const tool; let _: *const Option<&'a str> = &raw const parent; } };
const _: () = { fn check<'a>(id: &'a str, tool: skillway::Tool<'a>) -> (skillway::Call<'a>,) { let result = (skillway::Call::new(id, tool),); result } };
const _: () = { fn check<'a>(value: skillway::Call<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Completion
const _: () = { fn check(value: skillway::Completion) { let skillway::Completion { name, description, argument_hint, .. } = value; let _: *const String = &raw const name; let _: *const String = &raw const description; let _: *const Option<String> = &raw const argument_hint; } };
const _: () = { fn check(value: skillway::Completion) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Correction
const _: () = { fn check(value: skillway::Correction) { let skillway::Correction { file, description, advertised, .. } = value; let _: *const std::path::PathBuf = &raw const file; let _: *const String = &raw const description; let _: *const bool = &raw const advertised; } };
const _: () = { fn check(value: skillway::Correction) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Decision
const _: () = { fn check(value: skillway::Decision) { let skillway::Decision { rewritten, whole, block, .. } = value; let _: *const Option<String> = &raw const rewritten; let _: *const bool = &raw const whole; let _: *const Option<String> = &raw const block; } };
const _: () = { fn check(value: skillway::Decision) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway::Delivery
const _: () = { fn check(value: skillway::Delivery) { let skillway::Delivery { blocks, overrides, notices, .. } = value; let _: *const Vec<skillway::Block> = &raw const blocks; let _: *const Vec<skillway::Override> = &raw const overrides; let _: *const Vec<String> = &raw const notices; } };
const _: () = { fn check(value: skillway::Delivery) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway::Effect
const _: () = { fn check(value: skillway::Effect) { let skillway::Effect { plan, prompt, notes, notices, .. } = value; let _: *const Option<skillway::Plan> = &raw const plan; let _: *const Option<String> = &raw const prompt; let _: *const Vec<String> = &raw const notes; let _: *const Vec<String> = &raw const notices; } };
const _: () = { fn check(value: skillway::Effect) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + Default { value } };

// skillway::Output
const _: () = { fn check<'a>(value: skillway::Output<'a>) { let skillway::Output { text, failed, truncated, .. } = value; let _: *const &'a str = &raw const text; let _: *const bool = &raw const failed; let _: *const bool = &raw const truncated; } };
const _: () = { fn check<'a>(text: &'a str) -> (skillway::Output<'a>,) { let result = (skillway::Output::new(text),); result } };
const _: () = { fn check<'a>(value: skillway::Output<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Override
const _: () = { fn check(value: skillway::Override) { let skillway::Override { skill, model, thinking, added_bytes, .. } = value; let _: *const String = &raw const skill; let _: *const Option<String> = &raw const model; let _: *const Option<String> = &raw const thinking; let _: *const usize = &raw const added_bytes; } };
const _: () = { fn check(value: skillway::Override) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Past
const _: () = { fn check(value: skillway::Past) { use skillway::Past::{Text, Read}; match value {
    Text(field0) => { let _: *const String = &raw const field0; }
    Read(field0) => { let _: *const std::path::PathBuf = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check(value: skillway::Past) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Place
const _: () = { fn check(value: skillway::Place) { use skillway::Place::{Before, Instead, After}; match value {
    Before => {}
    Instead => {}
    After => {}
    _ => {}
} } };
const _: () = { use skillway::Place::*; assert!(Before as isize == 0); assert!(Instead as isize == 1); assert!(After as isize == 2); };
const _: () = { fn check(value: skillway::Place) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Sender
const _: () = { fn check(value: skillway::Sender) { use skillway::Sender::{User, Program}; match value {
    User => {}
    Program => {}
    _ => {}
} } };
const _: () = { use skillway::Sender::*; assert!(User as isize == 0); assert!(Program as isize == 1); };
const _: () = { fn check(value: skillway::Sender) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Session
const _: () = { fn check(value: skillway::Session) { let skillway::Session { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, call: skillway::Call<'_>) -> (skillway::Decision,) { let result = (skillway::Session::before_call(this, call),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, names: impl IntoIterator<Item = String>) -> ((),) { let result = (skillway::Session::set_native_commands(this, names),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, kind: skillway_skill_registry::Kind) -> (impl Iterator<Item = skillway::Completion> + 'this,) { let result = (skillway::Session::completions(this, kind),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, rendered: skillway::Rendered) -> (skillway::Delivery,) { let result = (skillway::Session::deliver(this, rendered),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (Vec<skillway::Correction>,) { let result = (skillway::Session::corrections(this),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session) -> (Vec<String>,) { let result = (skillway::Session::take_notices(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (String,) { let result = (skillway::Session::overview(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, name: &str) -> (Vec<String>,) { let result = (skillway::Session::explain(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, text: &str, sender: skillway::Sender) -> (skillway::Effect,) { let result = (skillway::Session::plan_prompt(this, text, sender),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, skill: &std::sync::Arc<skillway_skill_registry::Skill>, arguments: &str) -> (Result<skillway::Plan, skillway_skill_registry::Diagnostic>,) { let result = (skillway::Session::plan_invocation(this, skill, arguments),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, skill: &std::sync::Arc<skillway_skill_registry::Skill>) -> (Result<Vec<skillway::Approval>, skillway_skill_registry::Diagnostic>,) { let result = (skillway::Session::placeholder_approvals(this, skill),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, id: &str, output: skillway::Output<'_>) -> (skillway::Effect,) { let result = (skillway::Session::after_call(this, id, output),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, query: &str, limit: Option<usize>) -> (serde_json::Value,) { let result = (skillway::Session::search(this, query, limit),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, skill: &str, file: &str) -> (Result<skillway::SkillFile, skillway::ToolError>,) { let result = (skillway::Session::read_skill_file(this, skill, file),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, skill: &str, script: &str, arguments: Vec<String>) -> (Result<skillway::ScriptPlan, skillway::ToolError>,) { let result = (skillway::Session::plan_script(this, skill, script, arguments),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, skill: &str) -> (Result<impl FnOnce(&str, Vec<String>) -> Result<skillway::ScriptPlan, skillway::ToolError> + Send + use<>, skillway::ToolError>,) { let result = (skillway::Session::script_planner(this, skill),); result } };
const _: () = { fn check(environment: skillway::Environment, harness: skillway::Harness) -> (skillway::Session,) { let result = (skillway::Session::new(environment, harness),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, skills: Vec<skillway::NativeSkill>) -> ((),) { let result = (skillway::Session::set_native_skills(this, skills),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, id: Option<String>, effort: Option<String>) -> ((),) { let result = (skillway::Session::set_conversation(this, id, effort),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, trusted: bool) -> ((),) { let result = (skillway::Session::set_trust(this, trusted),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (&'this skillway::Environment,) { let result = (skillway::Session::environment(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (&'this skillway::Settings,) { let result = (skillway::Session::settings(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (skillway::Trust,) { let result = (skillway::Session::trust(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (&'static str,) { let result = (skillway::Session::trust_reason(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (Option<String>,) { let result = (skillway::Session::awaiting_trust(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (&'this [skillway::SearchedRoot],) { let result = (skillway::Session::roots(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (&'this [std::sync::Arc<skillway_skill_registry::Skill>],) { let result = (skillway::Session::skills(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (&'this [std::sync::Arc<skillway_skill_registry::Skill>],) { let result = (skillway::Session::commands(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, name: &str) -> (Option<&'this std::sync::Arc<skillway_skill_registry::Skill>>,) { let result = (skillway::Session::skill(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, name: &str) -> (Option<&'this std::sync::Arc<skillway_skill_registry::Skill>>,) { let result = (skillway::Session::command(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, file: &std::path::Path) -> (Option<&'this std::sync::Arc<skillway_skill_registry::Skill>>,) { let result = (skillway::Session::skill_at(this, file),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (Vec<skillway_skill_registry::Diagnostic>,) { let result = (skillway::Session::diagnostics(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, with_tools: bool) -> (Option<skillway::Catalog>,) { let result = (skillway::Session::catalog(this, with_tools),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (Option<&'static str>,) { let result = (skillway::Session::guidance(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (impl FnOnce() + Send + 'static,) { let result = (skillway::Session::preparation(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this mut skillway::Session, texts: impl IntoIterator<Item = &'a str>) -> ((),) { let result = (skillway::Session::observe(this, texts),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, history: impl IntoIterator<Item = skillway::Past>) -> ((),) { let result = (skillway::Session::restore(this, history),); result } };
const _: () = { fn check(value: skillway::Session) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway::SkillFile
const _: () = { fn check(value: skillway::SkillFile) { let skillway::SkillFile { text, scripts, .. } = value; let _: *const String = &raw const text; let _: *const Option<String> = &raw const scripts; } };
const _: () = { fn check(value: skillway::SkillFile) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Tool
const _: () = { fn check<'a>(value: skillway::Tool<'a>) { use skillway::Tool::{Shell, Read, ReadRange, Search, Write, SkillFile, Other}; match value {
    Shell(field0) => { let _: *const &'a str = &raw const field0; }
    Read(field0) => { let _: *const &'a str = &raw const field0; }
    ReadRange(field0) => { let _: *const &'a str = &raw const field0; }
    Search(field0) => { let _: *const &'a str = &raw const field0; }
    Write(field0) => { let _: *const &'a str = &raw const field0; }
    SkillFile(field0, field1) => { let _: *const &'a str = &raw const field0; let _: *const &'a str = &raw const field1; }
    Other(field0) => { let _: *const &'a [String] = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check<'a>(value: skillway::Tool<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::ToolError
const _: () = { fn check(value: skillway::ToolError) { use skillway::ToolError::{UnknownSkill, Read, UnknownScript}; match value {
    UnknownSkill(field0) => { let _: *const String = &raw const field0; }
    Read(field0) => { let _: *const skillway_skill_registry::confined::ReadError = &raw const field0; }
    UnknownScript(field0) => { let _: *const skillway_skill_registry::scripts::NotRegistered = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check(value: skillway::ToolError) -> impl Send + Sync + Unpin + std::fmt::Debug + std::error::Error + std::fmt::Display + From<skillway_skill_registry::confined::ReadError> + From<skillway_skill_registry::scripts::NotRegistered> { value } };

// skillway::scripts_of
const _: () = { fn check(skill: &skillway_skill_registry::Skill) -> (skillway_skill_registry::scripts::Scripts,) { let result = (skillway::scripts_of(skill),); result } };

// skillway::Feature
const _: () = { fn check(value: skillway::Feature) { use skillway::Feature::{Discovery, InstalledPlugins, Commands, NativeSkills, Separators, Mentions, Placeholders, Variables, PathFallback, WholeFirstLoad, Globs, References, Attachments, ModelOverrides, Guidance, Catalog, Tools, PiDocs, AskClaude}; match value {
    Discovery => {}
    InstalledPlugins => {}
    Commands => {}
    NativeSkills => {}
    Separators => {}
    Mentions => {}
    Placeholders => {}
    Variables => {}
    PathFallback => {}
    WholeFirstLoad => {}
    Globs => {}
    References => {}
    Attachments => {}
    ModelOverrides => {}
    Guidance => {}
    Catalog => {}
    Tools => {}
    PiDocs => {}
    AskClaude => {}
    _ => {}
} } };
const _: () = { use skillway::Feature::*; assert!(Discovery as isize == 0); assert!(InstalledPlugins as isize == 1); assert!(Commands as isize == 2); assert!(NativeSkills as isize == 3); assert!(Separators as isize == 4); assert!(Mentions as isize == 5); assert!(Placeholders as isize == 6); assert!(Variables as isize == 7); assert!(PathFallback as isize == 8); assert!(WholeFirstLoad as isize == 9); assert!(Globs as isize == 10); assert!(References as isize == 11); assert!(Attachments as isize == 12); assert!(ModelOverrides as isize == 13); assert!(Guidance as isize == 14); assert!(Catalog as isize == 15); assert!(Tools as isize == 16); assert!(PiDocs as isize == 17); assert!(AskClaude as isize == 18); };
const _: &[skillway::Feature] = skillway::Feature::ALL;
const _: () = { fn check(this: skillway::Feature) -> (&'static str,) { let result = (skillway::Feature::key(this),); result } };
const _: () = { fn check(value: skillway::Feature) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway::Setting
const _: () = { fn check(value: skillway::Setting) { let skillway::Setting { value, source, .. } = value; let _: *const serde_json::Value = &raw const value; let _: *const Option<String> = &raw const source; } };
const _: () = { fn check(value: skillway::Setting) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize { value } };

// skillway::Settings
const _: () = { fn check(value: skillway::Settings) { let skillway::Settings { .. } = value;  } };
const _: () = { fn check(environment: &skillway::Environment) -> (skillway::Settings,) { let result = (skillway::Settings::load(environment),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Settings, feature: skillway::Feature) -> (bool,) { let result = (skillway::Settings::is_on(this, feature),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Settings) -> (impl Iterator<Item = (&'static str, &'this skillway::Setting)>,) { let result = (skillway::Settings::iter(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Settings) -> (&'this [skillway_skill_registry::Diagnostic],) { let result = (skillway::Settings::diagnostics(this),); result } };
const _: () = { fn check(value: skillway::Settings) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };
use skillway::CancellationToken as _;

// skillway::Approval
const _: () = { fn check(value: skillway::Approval) { let skillway::Approval { file, subject, hash, .. } = value; let _: *const std::path::PathBuf = &raw const file; let _: *const String = &raw const subject; let _: *const String = &raw const hash; } };
const _: () = { fn check(value: skillway::Approval) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize { value } };
const _: () = { fn check<'de>(value: skillway::Approval) -> impl serde::Deserialize<'de> { value } };

// skillway::Store
const _: () = { fn check(value: skillway::Store) { let skillway::Store { .. } = value;  } };
const _: () = { fn check(environment: &skillway::Environment) -> (skillway::Store,) { let result = (skillway::Store::new(environment),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Store) -> (Result<std::collections::BTreeMap<std::path::PathBuf, bool>, skillway::FileError>,) { let result = (skillway::Store::projects(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Store, root: &std::path::Path, answer: Option<bool>) -> (Result<Option<bool>, skillway::FileError>,) { let result = (skillway::Store::set_trust(this, root, answer),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Store) -> (Result<Vec<skillway::Approval>, skillway::FileError>,) { let result = (skillway::Store::approvals(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Store, approvals: &[skillway::Approval]) -> (Result<(), skillway::FileError>,) { let result = (skillway::Store::approve(this, approvals),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Store, matches: impl Fn(&skillway::Approval) -> bool) -> (Result<Vec<skillway::Approval>, skillway::FileError>,) { let result = (skillway::Store::revoke(this, matches),); result } };
const _: () = { fn check(value: skillway::Store) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::visible
const _: () = { fn check(text: &str) -> (String,) { let result = (skillway::visible(text),); result } };

// skillway::visible_line
const _: () = { fn check(text: &str) -> (String,) { let result = (skillway::visible_line(text),); result } };

// skillway::Trust
const _: () = { fn check(value: skillway::Trust) { use skillway::Trust::{Declined, Undecided, Trusted}; match value {
    Declined => {}
    Undecided => {}
    Trusted => {}
    _ => {}
} } };
const _: () = { use skillway::Trust::*; assert!(Declined as isize == 0); assert!(Undecided as isize == 1); assert!(Trusted as isize == 2); };
const _: () = { fn check(environment: &skillway::Environment, harness: skillway::Trust) -> ((skillway::Trust, &'static str),) { let result = (skillway::Trust::decide(environment, harness),); result } };
const _: () = { fn check(this: skillway::Trust) -> (&'static str,) { let result = (skillway::Trust::as_str(this),); result } };
const _: () = { fn check(value: skillway::Trust) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize { value } };

// skillway::VARIABLES
const _: &[&str] = skillway::VARIABLES;
const _: () = { fn check(value: skillway::bounded_process::Captured) -> skillway_bounded_process::Captured { value } };
const _: () = { fn check(value: skillway::bounded_process::Limits) -> skillway_bounded_process::Limits { value } };
use skillway::bounded_process::capture as _;
const _: () = { fn check(value: skillway::bounded_process::Ending) -> skillway_bounded_process::Ending { value } };
use skillway::bounded_process::kill_all as _;
use skillway::bounded_process::find_program as _;
use skillway::bounded_process::STDERR_TAIL_BYTES as _;
const _: () = { fn check<'a>(value: skillway::bounded_process::StreamOptions<'a>) -> skillway_bounded_process::StreamOptions<'a> { value } };
const _: () = { fn check(value: skillway::bounded_process::Streamed) -> skillway_bounded_process::Streamed { value } };
use skillway::bounded_process::stream as _;
use skillway::bounded_process::CancellationToken as _;
use skillway::claude_delegate::MAX_ARGUMENT_BYTES as _;
use skillway::claude_delegate::MODEL_ALIASES as _;
const _: () = { fn check(value: skillway::claude_delegate::Cli) -> skillway_claude_delegate::Cli { value } };
const _: () = { fn check(value: skillway::claude_delegate::Error) -> skillway_claude_delegate::Error { value } };
const _: () = { fn check(value: skillway::claude_delegate::ErrorKind) -> skillway_claude_delegate::ErrorKind { value } };
use skillway::claude_delegate::MAX_LINE_BYTES as _;
const _: () = { fn check(value: skillway::claude_delegate::StreamParser) -> skillway_claude_delegate::StreamParser { value } };
const _: () = { fn check(value: skillway::claude_delegate::Activity) -> skillway_claude_delegate::Activity { value } };
const _: () = { fn check(value: skillway::claude_delegate::Progress) -> skillway_claude_delegate::Progress { value } };
use skillway::claude_delegate::DEFAULT_TIMEOUT as _;
const _: () = { fn check(value: skillway::claude_delegate::Effort) -> skillway_claude_delegate::Effort { value } };
const _: () = { fn check(value: skillway::claude_delegate::Mode) -> skillway_claude_delegate::Mode { value } };
const _: () = { fn check(value: skillway::claude_delegate::Request) -> skillway_claude_delegate::Request { value } };
const _: () = { fn check(value: skillway::claude_delegate::Run) -> skillway_claude_delegate::Run { value } };
const _: () = { fn check(value: skillway::claude_delegate::Usage) -> skillway_claude_delegate::Usage { value } };
use skillway::claude_delegate::CancellationToken as _;
use skillway::claude_delegate::MAX_SUBJECT_CHARS as _;
use skillway::claude_delegate::MAX_PARTIAL_TEXT_BYTES as _;
const _: () = { fn check<'a>(value: skillway::command_normalize::Invocation<'a>) -> skillway_command_normalize::Invocation<'a> { value } };
const _: () = { fn check(value: skillway::command_normalize::InvocationKind) -> skillway_command_normalize::InvocationKind { value } };
use skillway::command_normalize::normalize as _;
const _: () = { fn check<'a>(value: skillway::command_normalize::Mention<'a>) -> skillway_command_normalize::Mention<'a> { value } };
const _: () = { fn check<T>(value: skillway::command_normalize::Request<T>) -> skillway_command_normalize::Request<T> { value } };
use skillway::command_normalize::mentions as _;
use skillway::command_normalize::resolve_mentions as _;
use skillway::path_fallback::MAX_COMMAND_BYTES as _;
const _: () = { fn check<'a>(value: skillway::path_fallback::Fallback<'a>) -> skillway_path_fallback::Fallback<'a> { value } };
const _: () = { fn check(value: skillway::path_fallback::Skill) -> skillway_path_fallback::Skill { value } };
const _: () = { fn check(value: skillway::path_fallback::Change) -> skillway_path_fallback::Change { value } };
const _: () = { fn check(value: skillway::path_fallback::Outcome) -> skillway_path_fallback::Outcome { value } };
const _: () = { fn check(value: skillway::path_fallback::Reason) -> skillway_path_fallback::Reason { value } };
const _: () = { fn check(value: skillway::path_fallback::SkillFile) -> skillway_path_fallback::SkillFile { value } };
const _: () = { fn check(value: skillway::placeholders::Arguments) -> skillway_placeholders::Arguments { value } };
const _: () = { fn check(value: skillway::placeholders::BindError) -> skillway_placeholders::BindError { value } };
use skillway::placeholders::MAX_COMMAND_BYTES as _;
const _: () = { fn check(value: skillway::placeholders::Command) -> skillway_placeholders::Command { value } };
const _: () = { fn check(value: skillway::placeholders::Placeholder) -> skillway_placeholders::Placeholder { value } };
use skillway::placeholders::find as _;
use skillway::placeholders::find_utf16 as _;
use skillway::placeholders::prose_spans as _;
const _: () = { fn check(value: skillway::placeholders::Outcome) -> skillway_placeholders::Outcome { value } };
use skillway::placeholders::MAX_FILLED_BYTES as _;
use skillway::placeholders::COMMAND_TIME_LIMIT as _;
const _: () = { fn check(value: skillway::placeholders::Job) -> skillway_placeholders::Job { value } };
use skillway::placeholders::MAX_COMMAND_OUTPUT_BYTES as _;
use skillway::placeholders::MAX_PARALLEL_COMMANDS as _;
use skillway::placeholders::MAX_TOTAL_OUTPUT_BYTES as _;
const _: () = { fn check(value: skillway::placeholders::Shell) -> skillway_placeholders::Shell { value } };
use skillway::placeholders::CancellationToken as _;
const _: () = { fn check(value: skillway::placeholders::Ending) -> skillway_bounded_process::Ending { value } };
const _: () = { fn check(value: skillway::placeholders::Syntax) -> skillway_placeholders::Syntax { value } };
use skillway::placeholders::MAX_COMMANDS as _;
const _: () = { fn check(value: skillway::placeholders::Template) -> skillway_placeholders::Template { value } };
const _: () = { fn check<'a>(value: skillway::placeholders::Variable<'a>) -> skillway_placeholders::Variable<'a> { value } };
use skillway::placeholders::Span as _;
const _: () = { fn check(value: skillway::plugin_root::Access) -> skillway_plugin_root::Access { value } };
use skillway::plugin_root::MAX_SEARCHED_PATHS as _;
use skillway::plugin_root::MAX_COMMAND_BYTES as _;
const _: () = { fn check(value: skillway::plugin_root::ResolvedCommand) -> skillway_plugin_root::ResolvedCommand { value } };
use skillway::plugin_root::resolve_command as _;
const _: () = { fn check(value: skillway::plugin_root::ResolveError) -> skillway_plugin_root::ResolveError { value } };
use skillway::plugin_root::locate as _;
use skillway::plugin_root::mentions as _;
use skillway::plugin_root::resolve_path as _;
const _: () = { fn check<'a>(value: skillway::plugin_root::Variable<'a>) -> skillway_plugin_root::Variable<'a> { value } };
const _: () = { fn check(value: skillway::risk_scan::Language) -> skillway_risk_scan::Language { value } };
const _: () = { fn check(value: skillway::risk_scan::Category) -> skillway_risk_scan::Category { value } };
const _: () = { fn check(value: skillway::risk_scan::Cause) -> skillway_risk_scan::Cause { value } };
const _: () = { fn check(value: skillway::risk_scan::Finding) -> skillway_risk_scan::Finding { value } };
const _: () = { fn check(value: skillway::risk_scan::Scan) -> skillway_risk_scan::Scan { value } };
const _: () = { fn check(value: skillway::risk_scan::Rule) -> skillway_risk_scan::Rule { value } };
use skillway::risk_scan::rules as _;
use skillway::risk_scan::MAX_SCRIPT_BYTES as _;
use skillway::risk_scan::MAX_NESTING_LEVELS as _;
use skillway::risk_scan::MAX_EMBEDDING_LEVELS as _;
use skillway::risk_scan::scan_path as _;
use skillway::risk_scan::scan_file as _;
use skillway::risk_scan::scan_text as _;
const _: () = { fn check(value: skillway::skill_registry::confined::TextFile) -> skillway_skill_registry::confined::TextFile { value } };
const _: () = { fn check(value: skillway::skill_registry::confined::ReadError) -> skillway_skill_registry::confined::ReadError { value } };
use skillway::skill_registry::confined::read as _;
use skillway::skill_registry::excerpt::MIN_CHARS as _;
const _: () = { fn check(value: skillway::skill_registry::excerpt::ExcerptIndex) -> skillway_skill_registry::excerpt::ExcerptIndex { value } };
use skillway::skill_registry::excerpt::shows as _;
const _: () = { fn check(value: skillway::skill_registry::frontmatter::Repair) -> skillway_skill_registry::frontmatter::Repair { value } };
const _: () = { fn check(value: skillway::skill_registry::frontmatter::RepairKind) -> skillway_skill_registry::frontmatter::RepairKind { value } };
const _: () = { fn check(value: skillway::skill_registry::frontmatter::Frontmatter) -> skillway_skill_registry::frontmatter::Frontmatter { value } };
const _: () = { fn check(value: skillway::skill_registry::frontmatter::Key) -> skillway_skill_registry::frontmatter::Key { value } };
const _: () = { fn check(value: skillway::skill_registry::globs::GlobError) -> skillway_skill_registry::globs::GlobError { value } };
const _: () = { fn check(value: skillway::skill_registry::globs::GlobIndex) -> skillway_skill_registry::globs::GlobIndex { value } };
use skillway::skill_registry::limits::MAX_FILE_BYTES as _;
use skillway::skill_registry::limits::MAX_FRONTMATTER_BYTES as _;
use skillway::skill_registry::limits::MAX_FRONTMATTER_LEVELS as _;
use skillway::skill_registry::limits::MAX_ALIAS_EXPANSION_BYTES as _;
use skillway::skill_registry::limits::MAX_SKILLS as _;
use skillway::skill_registry::limits::MAX_FOLDER_LEVELS as _;
use skillway::skill_registry::limits::MAX_FOLDERS as _;
use skillway::skill_registry::limits::MAX_JSON_BYTES as _;
const _: () = { fn check(value: skillway::skill_registry::plugins::Plugin) -> skillway_skill_registry::plugins::Plugin { value } };
const _: () = { fn check(value: skillway::skill_registry::plugins::Plugins) -> skillway_skill_registry::plugins::Plugins { value } };
const _: () = { fn check(value: skillway::skill_registry::plugins::Finder) -> skillway_skill_registry::plugins::Finder { value } };
const _: () = { fn check<'a>(value: skillway::skill_registry::rank::Candidate<'a>) -> skillway_skill_registry::rank::Candidate<'a> { value } };
use skillway::skill_registry::rank::rank as _;
use skillway::skill_registry::references::names as _;
const _: () = { fn check(value: skillway::skill_registry::scripts::Launch) -> skillway_skill_registry::scripts::Launch { value } };
const _: () = { fn check(value: skillway::skill_registry::scripts::Scripts) -> skillway_skill_registry::scripts::Scripts { value } };
const _: () = { fn check(value: skillway::skill_registry::scripts::Script) -> skillway_skill_registry::scripts::Script { value } };
const _: () = { fn check(value: skillway::skill_registry::scripts::NotRegistered) -> skillway_skill_registry::scripts::NotRegistered { value } };
const _: () = { fn check(value: skillway::skill_registry::Diagnostic) -> skillway_skill_registry::Diagnostic { value } };
const _: () = { fn check(value: skillway::skill_registry::DiagnosticKind) -> skillway_skill_registry::DiagnosticKind { value } };
const _: () = { fn check(value: skillway::skill_registry::Document) -> skillway_skill_registry::Document { value } };
const _: () = { fn check(value: skillway::skill_registry::Metadata) -> skillway_skill_registry::Metadata { value } };
const _: () = { fn check(value: skillway::skill_registry::Origin) -> skillway_skill_registry::Origin { value } };
const _: () = { fn check(value: skillway::skill_registry::Scope) -> skillway_skill_registry::Scope { value } };
const _: () = { fn check(value: skillway::skill_registry::Registry) -> skillway_skill_registry::Registry { value } };
const _: () = { fn check(value: skillway::skill_registry::Root) -> skillway_skill_registry::Root { value } };
const _: () = { fn check(value: skillway::skill_registry::Scan) -> skillway_skill_registry::Scan { value } };
const _: () = { fn check(value: skillway::skill_registry::Kind) -> skillway_skill_registry::Kind { value } };
const _: () = { fn check(value: skillway::skill_registry::Skill) -> skillway_skill_registry::Skill { value } };
