// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway::parts::agents::Definition
const _: () = { fn check(value: skillway::parts::agents::Definition) { let skillway::parts::agents::Definition { name, description, prompt, tools, model, effort, skills, max_turns, hooks, diagnostics, .. } = value; let _: *const String = &raw const name; let _: *const String = &raw const description; let _: *const String = &raw const prompt; let _: *const skillway::parts::agents::ToolRules = &raw const tools; let _: *const Option<String> = &raw const model; let _: *const Option<String> = &raw const effort; let _: *const Vec<String> = &raw const skills; let _: *const Option<u32> = &raw const max_turns; let _: *const Option<std::sync::Arc<serde_json::Value>> = &raw const hooks; let _: *const Vec<skillway_documents::Diagnostic> = &raw const diagnostics; } };
const _: () = { fn check(file: &std::path::Path) -> (Result<skillway::parts::agents::Definition, skillway_documents::Diagnostic>,) { let result = (skillway::parts::agents::Definition::read(file),); result } };
const _: () = { fn check(value: skillway::parts::agents::Definition) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway::parts::agents::tools_needed_by
const _: () = { fn check(text: &str) -> (Vec<&'static str>,) { let result = (skillway::parts::agents::tools_needed_by(text),); result } };

// skillway::parts::agents::SkillCall
const _: () = { fn check(value: skillway::parts::agents::SkillCall) { let skillway::parts::agents::SkillCall { name, plan, fork, .. } = value; let _: *const String = &raw const name; let _: *const skillway::Plan = &raw const plan; let _: *const Option<skillway::parts::agents::Assignment> = &raw const fork; } };
const _: () = { fn check(value: skillway::parts::agents::SkillCall) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway::parts::agents::Assignment
const _: () = { fn check(value: skillway::parts::agents::Assignment) { let skillway::parts::agents::Assignment { agent, model, effort, note, .. } = value; let _: *const std::sync::Arc<skillway::parts::agents::Agent> = &raw const agent; let _: *const Option<String> = &raw const model; let _: *const Option<String> = &raw const effort; let _: *const Option<String> = &raw const note; } };
const _: () = { fn check(value: skillway::parts::agents::Assignment) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::parts::agents::MAX_DEPTH
const _: usize = skillway::parts::agents::MAX_DEPTH;

// skillway::parts::agents::Access
const _: () = { fn check(value: skillway::parts::agents::Access) { use skillway::parts::agents::Access::{Denied, Inherited, Named}; match value {
    Denied => {}
    Inherited => {}
    Named => {}
    _ => {}
} } };
const _: () = { use skillway::parts::agents::Access::*; assert!(Denied as isize == 0); assert!(Inherited as isize == 1); assert!(Named as isize == 2); };
const _: () = { fn check(value: skillway::parts::agents::Access) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord { value } };

// skillway::parts::agents::ToolRules
const _: () = { fn check(value: skillway::parts::agents::ToolRules) { let skillway::parts::agents::ToolRules { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this skillway::parts::agents::ToolRules) -> (Option<&'this [String]>,) { let result = (skillway::parts::agents::ToolRules::allowed(this),); result } };
const _: () = { fn check(value: skillway::parts::agents::ToolRules) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway::parts::agents::Agent
const _: () = { fn check(value: skillway::parts::agents::Agent) { let skillway::parts::agents::Agent { name, file, scope, plugin, definition, .. } = value; let _: *const String = &raw const name; let _: *const Option<std::path::PathBuf> = &raw const file; let _: *const skillway_documents::Scope = &raw const scope; let _: *const Option<std::sync::Arc<skillway_plugin_manifest::Plugin>> = &raw const plugin; let _: *const skillway::parts::agents::Definition = &raw const definition; } };
const _: () = { fn check(value: skillway::parts::agents::Agent) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::parts::agents::Refusal
const _: () = { fn check(value: skillway::parts::agents::Refusal) { let skillway::parts::agents::Refusal { .. } = value;  } };
const _: () = { fn check(value: skillway::parts::agents::Refusal) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway::parts::delegation::SettingsFiles
const _: () = { fn check(value: skillway::parts::delegation::SettingsFiles) { let skillway::parts::delegation::SettingsFiles { .. } = value;  } };
const _: () = { fn check(user: impl Into<std::path::PathBuf>) -> (skillway::parts::delegation::SettingsFiles,) { let result = (skillway::parts::delegation::SettingsFiles::new(user),); result } };
const _: () = { fn check(this: skillway::parts::delegation::SettingsFiles, project: impl Into<std::path::PathBuf>) -> (skillway::parts::delegation::SettingsFiles,) { let result = (skillway::parts::delegation::SettingsFiles::with_trusted_project(this, project),); result } };
const _: () = { fn check<'this>(this: &'this skillway::parts::delegation::SettingsFiles) -> (skillway::parts::delegation::DelegationSettings,) { let result = (skillway::parts::delegation::SettingsFiles::load(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::parts::delegation::SettingsFiles, setting: &skillway::parts::delegation::DelegationSetting) -> (Result<Vec<std::path::PathBuf>, skillway_documents::json_file::FileError>,) { let result = (skillway::parts::delegation::SettingsFiles::save(this, setting),); result } };
const _: () = { fn check(value: skillway::parts::delegation::SettingsFiles) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::parts::delegation::DelegationSetting
const _: () = { fn check(value: skillway::parts::delegation::DelegationSetting) { use skillway::parts::delegation::DelegationSetting::{DefaultModel, DefaultMode, DefaultEffort, AllowFullMode}; match value {
    DefaultModel(field0) => { let _: *const String = &raw const field0; }
    DefaultMode(field0) => { let _: *const skillway_claude_delegate::Mode = &raw const field0; }
    DefaultEffort(field0) => { let _: *const skillway_claude_delegate::Effort = &raw const field0; }
    AllowFullMode(field0) => { let _: *const bool = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check<'this>(this: &'this skillway::parts::delegation::DelegationSetting) -> (skillway::parts::delegation::Key,) { let result = (skillway::parts::delegation::DelegationSetting::key(this),); result } };
const _: () = { fn check(value: skillway::parts::delegation::DelegationSetting) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::parts::delegation::InvalidSetting
const _: () = { fn check(value: skillway::parts::delegation::InvalidSetting) { let skillway::parts::delegation::InvalidSetting { .. } = value;  } };
const _: () = { fn check(value: skillway::parts::delegation::InvalidSetting) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway::parts::delegation::Key
const _: () = { fn check(value: skillway::parts::delegation::Key) { use skillway::parts::delegation::Key::{DefaultModel, DefaultMode, DefaultEffort, AllowFullMode}; match value {
    DefaultModel => {}
    DefaultMode => {}
    DefaultEffort => {}
    AllowFullMode => {}
    _ => {}
} } };
const _: () = { use skillway::parts::delegation::Key::*; assert!(DefaultModel as isize == 0); assert!(DefaultMode as isize == 1); assert!(DefaultEffort as isize == 2); assert!(AllowFullMode as isize == 3); };
const _: &[skillway::parts::delegation::Key] = skillway::parts::delegation::Key::ALL;
const _: () = { fn check(this: skillway::parts::delegation::Key) -> (&'static str,) { let result = (skillway::parts::delegation::Key::as_str(this),); result } };
const _: () = { fn check(this: skillway::parts::delegation::Key, value: &str) -> (Result<skillway::parts::delegation::DelegationSetting, skillway::parts::delegation::InvalidSetting>,) { let result = (skillway::parts::delegation::Key::with(this, value),); result } };
const _: () = { fn check(value: skillway::parts::delegation::Key) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = skillway::parts::delegation::InvalidSetting> { value } };

// skillway::parts::delegation::Delegation
const _: () = { fn check(value: skillway::parts::delegation::Delegation) { let skillway::parts::delegation::Delegation { settings, mode, refusal, load_project_settings, awaiting_trust, warnings, .. } = value; let _: *const skillway::parts::delegation::DelegationSettings = &raw const settings; let _: *const skillway_claude_delegate::Mode = &raw const mode; let _: *const Option<String> = &raw const refusal; let _: *const bool = &raw const load_project_settings; let _: *const Option<String> = &raw const awaiting_trust; let _: *const Vec<String> = &raw const warnings; } };
const _: () = { fn check(value: skillway::parts::delegation::Delegation) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::parts::delegation::DelegationFiles
const _: () = { fn check(value: skillway::parts::delegation::DelegationFiles) { let skillway::parts::delegation::DelegationFiles { user, project, awaiting_trust, warning, .. } = value; let _: *const std::path::PathBuf = &raw const user; let _: *const Option<std::path::PathBuf> = &raw const project; let _: *const Option<String> = &raw const awaiting_trust; let _: *const Option<String> = &raw const warning; } };
const _: () = { fn check(value: skillway::parts::delegation::DelegationFiles) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::parts::delegation::DelegationSettings
const _: () = { fn check(value: skillway::parts::delegation::DelegationSettings) { let skillway::parts::delegation::DelegationSettings { default_model, default_mode, default_effort, allow_full_mode, warnings, .. } = value; let _: *const String = &raw const default_model; let _: *const skillway_claude_delegate::Mode = &raw const default_mode; let _: *const skillway_claude_delegate::Effort = &raw const default_effort; let _: *const bool = &raw const allow_full_mode; let _: *const Vec<String> = &raw const warnings; } };
const _: () = { fn check<'this>(this: &'this skillway::parts::delegation::DelegationSettings, key: skillway::parts::delegation::Key) -> (Option<&'this std::path::Path>,) { let result = (skillway::parts::delegation::DelegationSettings::source(this, key),); result } };
const _: () = { fn check<'this>(this: &'this skillway::parts::delegation::DelegationSettings, requested: Option<skillway_claude_delegate::Mode>) -> (Result<skillway_claude_delegate::Mode, skillway::parts::delegation::FullModeOff>,) { let result = (skillway::parts::delegation::DelegationSettings::mode(this, requested),); result } };
const _: () = { fn check(value: skillway::parts::delegation::DelegationSettings) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + Default { value } };

// skillway::parts::delegation::FullModeOff
const _: () = { fn check(value: skillway::parts::delegation::FullModeOff) { let skillway::parts::delegation::FullModeOff { .. } = value;  } };
const _: () = { fn check(value: skillway::parts::delegation::FullModeOff) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway::parts::delegation::Settings
const _: () = { fn check(value: skillway::parts::delegation::Settings) -> skillway::parts::delegation::DelegationSettings { value } };
const _: () = { fn check(value: skillway::parts::delegation::Setting) -> skillway::parts::delegation::DelegationSetting { value } };

// skillway::parts::delegation::cli
const _: () = { fn check<K: Into<std::ffi::OsString>, V: Into<std::ffi::OsString>>(env: impl IntoIterator<Item = (K, V)>) -> (Result<skillway_claude_delegate::Cli, skillway_claude_delegate::Error>,) { let result = (skillway::parts::delegation::cli(env),); result } };

// skillway::parts::hooks::Confirmation
const _: () = { fn check(value: skillway::parts::hooks::Confirmation) { let skillway::parts::hooks::Confirmation { question, if_declined, if_unavailable, .. } = value; let _: *const String = &raw const question; let _: *const String = &raw const if_declined; let _: *const String = &raw const if_unavailable; } };
const _: () = { fn check(value: skillway::parts::hooks::Confirmation) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::parts::hooks::Start
const _: () = { fn check(value: skillway::parts::hooks::Start) { use skillway::parts::hooks::Start::{New, Resumed, Cleared, Compacted, Again}; match value {
    New => {}
    Resumed => {}
    Cleared => {}
    Compacted => {}
    Again => {}
    _ => {}
} } };
const _: () = { use skillway::parts::hooks::Start::*; assert!(New as isize == 0); assert!(Resumed as isize == 1); assert!(Cleared as isize == 2); assert!(Compacted as isize == 3); assert!(Again as isize == 4); };
const _: () = { fn check(value: skillway::parts::hooks::Start) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::parts::hooks::Trial
const _: () = { fn check(value: skillway::parts::hooks::Trial) { let skillway::parts::hooks::Trial { withheld, diagnostics, .. } = value; let _: *const Vec<String> = &raw const withheld; let _: *const Vec<skillway_documents::Diagnostic> = &raw const diagnostics; } };
const _: () = { fn check(value: skillway::parts::hooks::Trial) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway::parts::hooks::HookPlan
const _: () = { fn check(value: skillway::parts::hooks::HookPlan) { let skillway::parts::hooks::HookPlan { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this skillway::parts::hooks::HookPlan) -> (String,) { let result = (skillway::parts::hooks::HookPlan::status(this),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::parts::hooks::HookPlan, fields: &serde_json::Map<String, serde_json::Value>) -> ((),) { let result = (skillway::parts::hooks::HookPlan::describe(this, fields),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::parts::hooks::HookPlan, can_wake: bool) -> ((),) { let result = (skillway::parts::hooks::HookPlan::set_can_wake(this, can_wake),); result } };
const _: () = { fn check<'this>(this: &'this skillway::parts::hooks::HookPlan) -> (skillway_hooks::Event,) { let result = (skillway::parts::hooks::HookPlan::event(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::parts::hooks::HookPlan) -> (Vec<skillway::parts::hooks::ModelQuestion>,) { let result = (skillway::parts::hooks::HookPlan::questions(this),); result } };
const _: () = { async fn check(this: skillway::parts::hooks::HookPlan, cancel: &skillway_bounded_process::CancellationToken) -> (skillway::parts::hooks::HookResults,) { let result = (skillway::parts::hooks::HookPlan::run(this, cancel).await,); result } };
const _: () = { fn check(value: skillway::parts::hooks::HookPlan) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway::parts::hooks::HookResults
const _: () = { fn check(value: skillway::parts::hooks::HookResults) { let skillway::parts::hooks::HookResults { background, cancelled, .. } = value; let _: *const Vec<skillway_hooks::Background> = &raw const background; let _: *const bool = &raw const cancelled; } };
const _: () = { fn check<'this>(this: &'this mut skillway::parts::hooks::HookResults, replies: impl IntoIterator<Item = Result<String, String>>) -> ((),) { let result = (skillway::parts::hooks::HookResults::set_replies(this, replies),); result } };
const _: () = { fn check(value: skillway::parts::hooks::HookResults) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway::parts::hooks::ModelQuestion
const _: () = { fn check(value: skillway::parts::hooks::ModelQuestion) { let skillway::parts::hooks::ModelQuestion { text, model, time_limit, needs_conversation, .. } = value; let _: *const String = &raw const text; let _: *const Option<String> = &raw const model; let _: *const std::time::Duration = &raw const time_limit; let _: *const bool = &raw const needs_conversation; } };
const _: () = { fn check(value: skillway::parts::hooks::ModelQuestion) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::parts::instructions::Instruction
const _: () = { fn check(value: skillway::parts::instructions::Instruction) { let skillway::parts::instructions::Instruction { file, text, .. } = value; let _: *const std::path::PathBuf = &raw const file; let _: *const String = &raw const text; } };
const _: () = { fn check(file: impl AsRef<std::path::Path>, text: &str) -> (skillway::parts::instructions::Instruction,) { let result = (skillway::parts::instructions::Instruction::new(file, text),); result } };
const _: () = { fn check(value: skillway::parts::instructions::Instruction) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::parts::mcp::Declaration
const _: () = { fn check(value: skillway::parts::mcp::Declaration) { let skillway::parts::mcp::Declaration { name, file, transport, timeout_ms, disabled, ignored, .. } = value; let _: *const String = &raw const name; let _: *const std::path::PathBuf = &raw const file; let _: *const Result<skillway::parts::mcp::Transport, skillway::parts::mcp::Fault> = &raw const transport; let _: *const Option<u64> = &raw const timeout_ms; let _: *const bool = &raw const disabled; let _: *const Vec<String> = &raw const ignored; } };
const _: () = { fn check(value: skillway::parts::mcp::Declaration) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + PartialEq + Eq + std::fmt::Debug { value } };

// skillway::parts::mcp::Fault
const _: () = { fn check(value: skillway::parts::mcp::Fault) { use skillway::parts::mcp::Fault::{Unsupported, Invalid}; match value {
    Unsupported(field0) => { let _: *const &'static str = &raw const field0; }
    Invalid(field0) => { let _: *const String = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check(value: skillway::parts::mcp::Fault) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display { value } };

// skillway::parts::mcp::OAuth
const _: () = { fn check(value: skillway::parts::mcp::OAuth) { let skillway::parts::mcp::OAuth { client_id, callback_port, scopes, metadata_url, .. } = value; let _: *const Option<String> = &raw const client_id; let _: *const Option<u16> = &raw const callback_port; let _: *const Option<String> = &raw const scopes; let _: *const Option<String> = &raw const metadata_url; } };
const _: () = { fn check(value: skillway::parts::mcp::OAuth) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Default + PartialEq + Eq { value } };

// skillway::parts::mcp::Transport
const _: () = { fn check(value: skillway::parts::mcp::Transport) { use skillway::parts::mcp::Transport::{Stdio, Http}; match value {
    Stdio { command, args, env, .. } => { let _: *const String = &raw const command; let _: *const Vec<String> = &raw const args; let _: *const Vec<(String, String)> = &raw const env; }
    Http { url, headers, oauth, .. } => { let _: *const String = &raw const url; let _: *const Vec<(String, String)> = &raw const headers; let _: *const skillway::parts::mcp::OAuth = &raw const oauth; }
    _ => {}
} } };
const _: () = { fn check(value: skillway::parts::mcp::Transport) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + PartialEq + Eq + std::fmt::Debug { value } };

// skillway::parts::mcp::declarations
const _: () = { fn check(file: &std::path::Path, json: &serde_json::Value) -> (Result<Vec<skillway::parts::mcp::Declaration>, skillway::parts::mcp::Fault>,) { let result = (skillway::parts::mcp::declarations(file, json),); result } };

// skillway::parts::mcp::Launch
const _: () = { fn check(value: skillway::parts::mcp::Launch) { let skillway::parts::mcp::Launch { name, label, transport, folder, data_dir, start_timeout, request_timeout, secrets, error_secrets, .. } = value; let _: *const String = &raw const name; let _: *const String = &raw const label; let _: *const skillway::parts::mcp::Transport = &raw const transport; let _: *const std::path::PathBuf = &raw const folder; let _: *const Option<std::path::PathBuf> = &raw const data_dir; let _: *const std::time::Duration = &raw const start_timeout; let _: *const std::time::Duration = &raw const request_timeout; let _: *const skillway::parts::options::Secrets = &raw const secrets; let _: *const skillway::parts::options::Secrets = &raw const error_secrets; } };
const _: () = { fn check(value: skillway::parts::mcp::Launch) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::parts::mcp::Tool
const _: () = { fn check(value: skillway::parts::mcp::Tool) { let skillway::parts::mcp::Tool { name, server, offered_as, .. } = value; let _: *const String = &raw const name; let _: *const String = &raw const server; let _: *const Option<String> = &raw const offered_as; } };
const _: () = { fn check(name: &str, server: &str, offered_as: Option<&str>) -> (skillway::parts::mcp::Tool,) { let result = (skillway::parts::mcp::Tool::new(name, server, offered_as),); result } };
const _: () = { fn check(value: skillway::parts::mcp::Tool) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::parts::mcp::ToolNames
const _: () = { fn check(value: skillway::parts::mcp::ToolNames) { let skillway::parts::mcp::ToolNames { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this mut skillway::parts::mcp::ToolNames, tools: impl IntoIterator<Item = skillway::parts::mcp::Tool>) -> ((),) { let result = (skillway::parts::mcp::ToolNames::set_tools(this, tools),); result } };
const _: () = { fn check<'this>(this: &'this skillway::parts::mcp::ToolNames, name: &str) -> (String,) { let result = (skillway::parts::mcp::ToolNames::claude_name(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::parts::mcp::ToolNames, entry: &str, name: &str) -> (bool,) { let result = (skillway::parts::mcp::ToolNames::covers(this, entry, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::parts::mcp::ToolNames, written: &str) -> (Option<&'this str>,) { let result = (skillway::parts::mcp::ToolNames::harness_name(this, written),); result } };
const _: () = { fn check<'this>(this: &'this skillway::parts::mcp::ToolNames, entry: &str) -> (Vec<&'this str>,) { let result = (skillway::parts::mcp::ToolNames::covered_by(this, entry),); result } };
const _: () = { fn check<'this>(this: &'this skillway::parts::mcp::ToolNames, entry: &str, server: &str) -> (bool,) { let result = (skillway::parts::mcp::ToolNames::may_cover_server(this, entry, server),); result } };
const _: () = { fn check(value: skillway::parts::mcp::ToolNames) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway::parts::mcp::named_in
const _: () = { fn check(text: &str) -> (Vec<&str>,) { let result = (skillway::parts::mcp::named_in(text),); result } };

// skillway::parts::mcp::Selection
const _: () = { fn check(value: skillway::parts::mcp::Selection) { let skillway::parts::mcp::Selection { launches, notices, .. } = value; let _: *const Vec<skillway::parts::mcp::Launch> = &raw const launches; let _: *const Vec<String> = &raw const notices; } };
const _: () = { fn check(value: skillway::parts::mcp::Selection) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway::parts::options::Secrets
const _: () = { fn check(value: skillway::parts::options::Secrets) { let skillway::parts::options::Secrets { .. } = value;  } };
const _: () = { fn check<'this, 'a>(this: &'this skillway::parts::options::Secrets, text: &'a str) -> (std::borrow::Cow<'a, str>,) { let result = (skillway::parts::options::Secrets::redact(this, text),); result } };
const _: () = { fn check(value: skillway::parts::options::Secrets) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Default + std::fmt::Debug { value } };
const _: () = { fn check<S: AsRef<str>>(value: skillway::parts::options::Secrets) -> impl FromIterator<S> { value } };

// skillway::parts::options::OptionStore
const _: () = { fn check(value: skillway::parts::options::OptionStore) { let skillway::parts::options::OptionStore { .. } = value;  } };
const _: () = { fn check(environment: &skillway::Environment) -> (skillway::parts::options::OptionStore,) { let result = (skillway::parts::options::OptionStore::new(environment),); result } };
const _: () = { fn check<'this>(this: &'this skillway::parts::options::OptionStore, plugin: &skillway_plugin_manifest::Plugin, values: &[(&str, &str)]) -> (Result<(), skillway::parts::options::SetError>,) { let result = (skillway::parts::options::OptionStore::set(this, plugin, values),); result } };
const _: () = { fn check(value: skillway::parts::options::OptionStore) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::parts::options::SetError
const _: () = { fn check(value: skillway::parts::options::SetError) { use skillway::parts::options::SetError::{Invalid, File}; match value {
    Invalid(field0) => { let _: *const String = &raw const field0; }
    File(field0) => { let _: *const skillway_documents::json_file::FileError = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check(value: skillway::parts::options::SetError) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + std::error::Error + std::fmt::Display + From<skillway_documents::json_file::FileError> { value } };

// skillway::parts::options::OptionValue
const _: () = { fn check(value: skillway::parts::options::OptionValue) { let skillway::parts::options::OptionValue { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this skillway::parts::options::OptionValue) -> (&'this skillway_plugin_manifest::UserOption,) { let result = (skillway::parts::options::OptionValue::declared(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::parts::options::OptionValue) -> (bool,) { let result = (skillway::parts::options::OptionValue::is_missing(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::parts::options::OptionValue) -> (&'this str,) { let result = (skillway::parts::options::OptionValue::shown(this),); result } };
const _: () = { fn check(value: skillway::parts::options::OptionValue) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::parts::options::PluginOptions
const _: () = { fn check(value: skillway::parts::options::PluginOptions) { let skillway::parts::options::PluginOptions { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this skillway::parts::options::PluginOptions) -> (&'this [skillway::parts::options::OptionValue],) { let result = (skillway::parts::options::PluginOptions::all(this),); result } };
const _: () = { fn check(value: skillway::parts::options::PluginOptions) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway::pi::mcp::config
const _: () = { fn check(launch: &skillway::parts::mcp::Launch) -> (serde_json::Value,) { let result = (skillway::pi::mcp::config(launch),); result } };

// skillway::pi::Overlap
const _: () = { fn check(value: skillway::pi::Overlap) { let skillway::pi::Overlap { name, source, features, .. } = value; let _: *const &'static str = &raw const name; let _: *const String = &raw const source; let _: *const &'static [skillway::Feature] = &raw const features; } };
const _: () = { fn check(value: skillway::pi::Overlap) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::pi::overlaps
const _: () = { fn check(environment: &skillway::Environment, launch: &skillway::pi::CommandLine) -> (Vec<skillway::pi::Overlap>,) { let result = (skillway::pi::overlaps(environment, launch),); result } };

// skillway::pi::Package
const _: () = { fn check(value: skillway::pi::Package) { let skillway::pi::Package { source, scope, root, name, version, extensions_enabled, .. } = value; let _: *const String = &raw const source; let _: *const skillway_documents::Scope = &raw const scope; let _: *const std::path::PathBuf = &raw const root; let _: *const String = &raw const name; let _: *const Option<String> = &raw const version; let _: *const bool = &raw const extensions_enabled; } };
const _: () = { fn check(value: skillway::pi::Package) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::pi::packages
const _: () = { fn check(environment: &skillway::Environment) -> (Vec<skillway::pi::Package>,) { let result = (skillway::pi::packages(environment),); result } };

// skillway::pi::CommandLine
const _: () = { fn check(value: skillway::pi::CommandLine) { let skillway::pi::CommandLine { project_trusted, trusted_by_default, undecided_before, shell_path, shell_prefix, approve, no_skills, no_extensions, no_context_files, no_mcp, skills, extensions, .. } = value; let _: *const Option<bool> = &raw const project_trusted; let _: *const bool = &raw const trusted_by_default; let _: *const bool = &raw const undecided_before; let _: *const Option<String> = &raw const shell_path; let _: *const Option<String> = &raw const shell_prefix; let _: *const bool = &raw const approve; let _: *const bool = &raw const no_skills; let _: *const bool = &raw const no_extensions; let _: *const bool = &raw const no_context_files; let _: *const bool = &raw const no_mcp; let _: *const Vec<std::path::PathBuf> = &raw const skills; let _: *const Vec<String> = &raw const extensions; } };
const _: () = { fn check(value: skillway::pi::CommandLine) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway::pi::Launch
const _: () = { fn check(value: skillway::pi::Launch) -> skillway::pi::CommandLine { value } };

// skillway::pi::harness
const _: () = { fn check(environment: &skillway::Environment, launch: &skillway::pi::CommandLine) -> (skillway::Harness,) { let result = (skillway::pi::harness(environment, launch),); result } };

// skillway::pi::trust
const _: () = { fn check(environment: &skillway::Environment, launch: &skillway::pi::CommandLine) -> (skillway::Trust,) { let result = (skillway::pi::trust(environment, launch),); result } };

// skillway::pi::awaits_trust
const _: () = { fn check(environment: &skillway::Environment) -> (bool,) { let result = (skillway::pi::awaits_trust(environment),); result } };

// skillway::pi::trust_at
const _: () = { fn check(session: &skillway::Session, folder: &std::path::Path) -> (skillway::Trust,) { let result = (skillway::pi::trust_at(session, folder),); result } };

// skillway::pi::settings_errors
const _: () = { fn check(environment: &skillway::Environment) -> (Vec<skillway_documents::json_file::FileError>,) { let result = (skillway::pi::settings_errors(environment),); result } };

// skillway::Event
const _: () = { fn check<'a>(value: skillway::Event<'a>) { use skillway::Event::{Start, Prompt, BeforeTool, AfterTool, Stop, Failure, Idle, BeforeCompact, AfterCompact, Notification, End}; match value {
    Start(field0) => { let _: *const skillway::parts::hooks::Start = &raw const field0; }
    Prompt(field0, field1) => { let _: *const &'a str = &raw const field0; let _: *const skillway::Sender = &raw const field1; }
    BeforeTool(field0) => { let _: *const skillway::ToolCall = &raw const field0; }
    AfterTool(field0, field1) => { let _: *const &'a str = &raw const field0; let _: *const skillway::Output<'a> = &raw const field1; }
    Stop(field0) => { let _: *const &'a str = &raw const field0; }
    Failure(field0) => { let _: *const &'a str = &raw const field0; }
    Idle => {}
    BeforeCompact { manual, instructions } => { let _: *const bool = &raw const manual; let _: *const Option<&'a str> = &raw const instructions; }
    AfterCompact { manual, summary } => { let _: *const bool = &raw const manual; let _: *const &'a str = &raw const summary; }
    Notification { kind, message } => { let _: *const &'a str = &raw const kind; let _: *const &'a str = &raw const message; }
    End(field0) => { let _: *const &'a str = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check<'a>(value: skillway::Event<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::Response
const _: () = { fn check(value: skillway::Response) { let skillway::Response { hooks, plan, refusal, confirmation, output, context, feedback, input_changes, prompt, messages, notes, overrides, notices, .. } = value; let _: *const Option<skillway::parts::hooks::HookPlan> = &raw const hooks; let _: *const Option<skillway::Plan> = &raw const plan; let _: *const Option<String> = &raw const refusal; let _: *const Option<skillway::parts::hooks::Confirmation> = &raw const confirmation; let _: *const Option<String> = &raw const output; let _: *const Vec<String> = &raw const context; let _: *const Option<String> = &raw const feedback; let _: *const serde_json::Map<String, serde_json::Value> = &raw const input_changes; let _: *const Option<String> = &raw const prompt; let _: *const Vec<skillway::Message> = &raw const messages; let _: *const Vec<String> = &raw const notes; let _: *const Vec<skillway::Override> = &raw const overrides; let _: *const Vec<String> = &raw const notices; } };
const _: () = { fn check<'this>(this: &'this skillway::Response) -> (bool,) { let result = (skillway::Response::is_empty(this),); result } };
const _: () = { fn check(value: skillway::Response) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + Default + From<skillway::Effect> + From<skillway::Delivery> { value } };

// skillway::Call
const _: () = { fn check<'a>(value: skillway::Call<'a>) { let skillway::Call { id, tool, parent, .. } = value; let _: *const &'a str = &raw const id; let _: *const skillway::Tool<'a> = &raw const tool; let _: *const Option<&'a str> = &raw const parent; } };
const _: () = { fn check<'a>(id: &'a str, tool: skillway::Tool<'a>) -> (skillway::Call<'a>,) { let result = (skillway::Call::new(id, tool),); result } };
const _: () = { fn check<'a>(value: skillway::Call<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Conversation
const _: () = { fn check(value: skillway::Conversation) { let skillway::Conversation { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation, rendered: skillway::Rendered) -> (skillway::Delivery,) { let result = (skillway::Conversation::deliver(this, rendered),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation, event: skillway::Event<'_>) -> (skillway::Response,) { let result = (skillway::Conversation::plan(this, event),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation, done: skillway::Rendered) -> (skillway::Response,) { let result = (skillway::Conversation::apply(this, done),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation, output_bytes: usize) -> (bool,) { let result = (skillway::Conversation::could_be_excerpt(this, output_bytes),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation) -> (String,) { let result = (skillway::Conversation::overview(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation, name: &str) -> (Vec<String>,) { let result = (skillway::Conversation::explain(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation, id: &str) -> (usize,) { let result = (skillway::Conversation::min_output_to_report(this, id),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation, skill: &std::sync::Arc<skillway_skill_registry::Skill>, arguments: &str) -> (Result<skillway::Plan, skillway_documents::Diagnostic>,) { let result = (skillway::Conversation::plan_invocation(this, skill, arguments),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation, skill: &std::sync::Arc<skillway_skill_registry::Skill>) -> (Result<Vec<skillway::Approval>, skillway_documents::Diagnostic>,) { let result = (skillway::Conversation::placeholder_approvals(this, skill),); result } };
const _: () = { fn check(workspace: skillway::Workspace) -> (skillway::Conversation,) { let result = (skillway::Conversation::new(workspace),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation, id: impl Into<String>, name: impl Into<String>) -> (skillway::Conversation,) { let result = (skillway::Conversation::for_subagent(this, id, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation) -> (&'this skillway::Workspace,) { let result = (skillway::Conversation::workspace(this),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation, change: impl FnOnce(&mut skillway::Workspace)) -> ((),) { let result = (skillway::Conversation::change_workspace(this, change),); result } };
const _: () = { fn check<'this, F: Fn(&mut skillway::Workspace) + Send>(this: &'this skillway::Conversation, change: F) -> (impl FnOnce() + Send + use<F>,) { let result = (skillway::Conversation::workspace_changer(this, change),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation, id: Option<String>, effort: Option<String>) -> ((),) { let result = (skillway::Conversation::set_identity(this, id, effort),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation) -> (Vec<String>,) { let result = (skillway::Conversation::take_notices(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this mut skillway::Conversation, texts: impl IntoIterator<Item = &'a str>) -> ((),) { let result = (skillway::Conversation::observe(this, texts),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation, history: impl IntoIterator<Item = skillway::Past>) -> ((),) { let result = (skillway::Conversation::restore(this, history),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation) -> ((),) { let result = (skillway::Conversation::catch_up(this),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation, name: &str, arguments: &str) -> (Result<skillway::parts::agents::SkillCall, skillway::parts::agents::Refusal>,) { let result = (skillway::Conversation::plan_skill_call(this, name, arguments),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation) -> (bool,) { let result = (skillway::Conversation::awaits_skill_call(this),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation, prompt: &str) -> ((),) { let result = (skillway::Conversation::forget_typed_forks(this, prompt),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation, agent: Option<&str>) -> (Result<skillway::parts::agents::Assignment, skillway::parts::agents::Refusal>,) { let result = (skillway::Conversation::assign(this, agent),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation, id: &str, assignment: &skillway::parts::agents::Assignment) -> (skillway::Conversation,) { let result = (skillway::Conversation::start_subagent(this, id, assignment),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation, tool: &str) -> (skillway::parts::agents::Access,) { let result = (skillway::Conversation::tool_access(this, tool),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation) -> (Option<String>,) { let result = (skillway::Conversation::agent_prompt(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation) -> (bool,) { let result = (skillway::Conversation::gets_instructions(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation) -> (skillway::Effect,) { let result = (skillway::Conversation::plan_preloads(this),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation, tools: Vec<String>, forks: bool) -> ((),) { let result = (skillway::Conversation::set_tools(this, tools, forks),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation, results: skillway::parts::hooks::HookResults) -> (skillway::Response,) { let result = (skillway::Conversation::apply_hooks(this, results),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation, late: skillway_hooks::Late) -> (skillway::Response,) { let result = (skillway::Conversation::apply_late_hook(this, late),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation) -> (Option<String>,) { let result = (skillway::Conversation::hook_record(this),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation, record: &str) -> ((),) { let result = (skillway::Conversation::restore_hook_record(this, record),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation) -> (Option<String>,) { let result = (skillway::Conversation::start_context(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation, payload: skillway_hooks::Payload, target: Option<&std::path::Path>) -> (Result<skillway::parts::hooks::Trial, skillway_documents::Diagnostic>,) { let result = (skillway::Conversation::plan_hook_trial(this, payload, target),); result } };
const _: () = { async fn check<'this>(this: &'this skillway::Conversation, trial: skillway::parts::hooks::Trial, cancel: &skillway_bounded_process::CancellationToken) -> (Vec<(skillway_hooks::Entry, skillway_hooks::Answer)>,) { let result = (skillway::Conversation::run_hook_trial(this, trial, cancel).await,); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation) -> (bool,) { let result = (skillway::Conversation::is_halted(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation) -> (bool,) { let result = (skillway::Conversation::withholds_subfolders(this),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation) -> (skillway::Effect,) { let result = (skillway::Conversation::release_subfolders(this),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation) -> (skillway::parts::mcp::Selection,) { let result = (skillway::Conversation::select_servers(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation, skill: &str, file: &str) -> (Result<skillway::SkillFile, skillway::ToolError>,) { let result = (skillway::Conversation::read_skill_file(this, skill, file),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Conversation, skill: &str) -> (Result<impl FnOnce(&str, Vec<String>) -> Result<skillway::ScriptPlan, skillway::ToolError> + Send + use<>, skillway::ToolError>,) { let result = (skillway::Conversation::script_planner(this, skill),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Conversation) -> (Vec<skillway::automation::Request>,) { let result = (skillway::Conversation::take_automation_requests(this),); result } };
const _: () = { fn check(value: skillway::Conversation) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };
const _: () = { fn check(value: skillway::Session) -> impl From<skillway::Conversation> { value } };

// skillway::Decision
const _: () = { fn check(value: skillway::Decision) { let skillway::Decision { rewritten, whole, block, .. } = value; let _: *const Option<String> = &raw const rewritten; let _: *const bool = &raw const whole; let _: *const Option<String> = &raw const block; } };
const _: () = { fn check(value: skillway::Decision) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway::Delivery
const _: () = { fn check(value: skillway::Delivery) { let skillway::Delivery { blocks, overrides, notices, .. } = value; let _: *const Vec<skillway::Message> = &raw const blocks; let _: *const Vec<skillway::Override> = &raw const overrides; let _: *const Vec<String> = &raw const notices; } };
const _: () = { fn check(value: skillway::Delivery) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };
const _: () = { fn check(value: skillway::Response) -> impl From<skillway::Delivery> { value } };

// skillway::Effect
const _: () = { fn check(value: skillway::Effect) { let skillway::Effect { plan, prompt, notes, notices, .. } = value; let _: *const Option<skillway::Plan> = &raw const plan; let _: *const Option<String> = &raw const prompt; let _: *const Vec<String> = &raw const notes; let _: *const Vec<String> = &raw const notices; } };
const _: () = { fn check(value: skillway::Effect) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + Default { value } };
const _: () = { fn check(value: skillway::Response) -> impl From<skillway::Effect> { value } };

// skillway::Message
const _: () = { fn check(value: skillway::Message) { let skillway::Message { name, text, place, .. } = value; let _: *const String = &raw const name; let _: *const String = &raw const text; let _: *const skillway::Place = &raw const place; } };
const _: () = { fn check(value: skillway::Message) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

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

// skillway::Subagent
const _: () = { fn check(value: skillway::Subagent) { let skillway::Subagent { id, name, depth, .. } = value; let _: *const String = &raw const id; let _: *const String = &raw const name; let _: *const usize = &raw const depth; } };
const _: () = { fn check(value: skillway::Subagent) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::TextFilter
const _: () = { fn check(value: skillway::TextFilter) { let skillway::TextFilter { prefixes, characters, .. } = value; let _: *const &'static [&'static str] = &raw const prefixes; let _: *const usize = &raw const characters; } };
const _: () = { fn check(value: skillway::TextFilter) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + Default { value } };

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

// skillway::ToolCall
const _: () = { fn check(value: skillway::ToolCall) { let skillway::ToolCall { id, name, input, parent, .. } = value; let _: *const String = &raw const id; let _: *const String = &raw const name; let _: *const serde_json::Value = &raw const input; let _: *const Option<String> = &raw const parent; } };
const _: () = { fn check(id: impl Into<String>, name: impl Into<String>, input: serde_json::Value) -> (skillway::ToolCall,) { let result = (skillway::ToolCall::new(id, name, input),); result } };
const _: () = { fn check(value: skillway::ToolCall) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };
const _: () = { fn check(value: skillway::delegation::SettingsFiles) -> skillway::parts::delegation::SettingsFiles { value } };
const _: () = { fn check(value: skillway::delegation::DelegationSetting) -> skillway::parts::delegation::DelegationSetting { value } };
const _: () = { fn check(value: skillway::delegation::InvalidSetting) -> skillway::parts::delegation::InvalidSetting { value } };
const _: () = { fn check(value: skillway::delegation::Key) -> skillway::parts::delegation::Key { value } };
const _: () = { fn check(value: skillway::delegation::Delegation) -> skillway::parts::delegation::Delegation { value } };
const _: () = { fn check(value: skillway::delegation::DelegationFiles) -> skillway::parts::delegation::DelegationFiles { value } };
const _: () = { fn check(value: skillway::delegation::DelegationSettings) -> skillway::parts::delegation::DelegationSettings { value } };
const _: () = { fn check(value: skillway::delegation::FullModeOff) -> skillway::parts::delegation::FullModeOff { value } };
use skillway::delegation::Settings as _;
const _: () = { fn check(value: skillway::delegation::Setting) -> skillway::parts::delegation::DelegationSetting { value } };
use skillway::delegation::cli as _;

// skillway::Catalog
const _: () = { fn check(value: skillway::Catalog) { let skillway::Catalog { text, shortened, names_only, omitted, .. } = value; let _: *const String = &raw const text; let _: *const Vec<String> = &raw const shortened; let _: *const Vec<String> = &raw const names_only; let _: *const Vec<String> = &raw const omitted; } };
const _: () = { fn check(value: skillway::Catalog) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize { value } };

// skillway::Model
const _: () = { fn check(value: skillway::Model) { let skillway::Model { provider, id, context_window, .. } = value; let _: *const String = &raw const provider; let _: *const String = &raw const id; let _: *const u64 = &raw const context_window; } };
const _: () = { fn check(provider: impl Into<String>, id: impl Into<String>, context_window: u64) -> (skillway::Model,) { let result = (skillway::Model::new(provider, id, context_window),); result } };
const _: () = { fn check(value: skillway::Model) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::ModelChoice
const _: () = { fn check(value: skillway::ModelChoice) { let skillway::ModelChoice { model, name, thinking, refusals, .. } = value; let _: *const Option<usize> = &raw const model; let _: *const Option<String> = &raw const name; let _: *const Option<&'static str> = &raw const thinking; let _: *const Vec<String> = &raw const refusals; } };
const _: () = { fn check(value: skillway::ModelChoice) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway::SkillFile
const _: () = { fn check(value: skillway::SkillFile) { let skillway::SkillFile { text, scripts, .. } = value; let _: *const String = &raw const text; let _: *const Option<String> = &raw const scripts; } };
const _: () = { fn check(value: skillway::SkillFile) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::ToolError
const _: () = { fn check(value: skillway::ToolError) { use skillway::ToolError::{UnknownSkill, Read, UnknownScript}; match value {
    UnknownSkill(field0) => { let _: *const String = &raw const field0; }
    Read(field0) => { let _: *const skillway_skill_registry::confined::ReadError = &raw const field0; }
    UnknownScript(field0) => { let _: *const skillway_skill_registry::scripts::NotRegistered = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check(value: skillway::ToolError) -> impl Send + Sync + Unpin + std::fmt::Debug + std::error::Error + std::fmt::Display + From<skillway_skill_registry::confined::ReadError> + From<skillway_skill_registry::scripts::NotRegistered> { value } };

// skillway::VARIABLES
const _: &[&str] = skillway::VARIABLES;

// skillway::scripts_of
const _: () = { fn check(skill: &skillway_skill_registry::Skill) -> (skillway_skill_registry::scripts::Scripts,) { let result = (skillway::scripts_of(skill),); result } };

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

// skillway::Approval
const _: () = { fn check(value: skillway::Approval) { let skillway::Approval { file, subject, hash, .. } = value; let _: *const std::path::PathBuf = &raw const file; let _: *const String = &raw const subject; let _: *const String = &raw const hash; } };
const _: () = { fn check(value: skillway::Approval) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize { value } };
const _: () = { fn check<'de>(value: skillway::Approval) -> impl serde::Deserialize<'de> { value } };

// skillway::Owner
const _: () = { fn check(value: skillway::Owner) { let skillway::Owner { kind, name, scope, source, .. } = value; let _: *const skillway::OwnerKind = &raw const kind; let _: *const String = &raw const name; let _: *const skillway_documents::Scope = &raw const scope; let _: *const String = &raw const source; } };
const _: () = { fn check<'this>(this: &'this skillway::Owner, typed: &str) -> (bool,) { let result = (skillway::Owner::answers_to(this, typed),); result } };
const _: () = { fn check(value: skillway::Owner) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize { value } };

// skillway::OwnerKind
const _: () = { fn check(value: skillway::OwnerKind) { use skillway::OwnerKind::{User, Project, Plugin, Skill, Agent}; match value {
    User => {}
    Project => {}
    Plugin => {}
    Skill => {}
    Agent => {}
    _ => {}
} } };
const _: () = { use skillway::OwnerKind::*; assert!(User as isize == 0); assert!(Project as isize == 1); assert!(Plugin as isize == 2); assert!(Skill as isize == 3); assert!(Agent as isize == 4); };
const _: () = { fn check(value: skillway::OwnerKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize { value } };

// skillway::Question
const _: () = { fn check(value: skillway::Question) { let skillway::Question { skill, text, approvals, .. } = value; let _: *const String = &raw const skill; let _: *const String = &raw const text; let _: *const Vec<skillway::Approval> = &raw const approvals; } };
const _: () = { fn check(value: skillway::Question) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Store
const _: () = { fn check(value: skillway::Store) { let skillway::Store { .. } = value;  } };
const _: () = { fn check(environment: &skillway::Environment) -> (skillway::Store,) { let result = (skillway::Store::new(environment),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Store) -> (Result<std::collections::BTreeMap<std::path::PathBuf, bool>, skillway_documents::json_file::FileError>,) { let result = (skillway::Store::projects(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Store, root: &std::path::Path, answer: Option<bool>) -> (Result<Option<bool>, skillway_documents::json_file::FileError>,) { let result = (skillway::Store::set_trust(this, root, answer),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Store) -> (Result<Vec<skillway::Approval>, skillway_documents::json_file::FileError>,) { let result = (skillway::Store::approvals(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Store, approvals: &[skillway::Approval]) -> (Result<(), skillway_documents::json_file::FileError>,) { let result = (skillway::Store::approve(this, approvals),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Store, matches: impl Fn(&skillway::Approval) -> bool) -> (Result<Vec<skillway::Approval>, skillway_documents::json_file::FileError>,) { let result = (skillway::Store::revoke(this, matches),); result } };
const _: () = { fn check(value: skillway::Store) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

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

// skillway::automation::Answers
const _: () = { fn check(value: skillway::automation::Answers) { let skillway::automation::Answers { .. } = value;  } };
const _: () = { fn check(environment: &skillway::Environment) -> (skillway::automation::Answers,) { let result = (skillway::automation::Answers::new(environment),); result } };
const _: () = { fn check<'this>(this: &'this skillway::automation::Answers) -> (Result<Vec<skillway::automation::SavedAnswer>, skillway_documents::json_file::FileError>,) { let result = (skillway::automation::Answers::all(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::automation::Answers, answer: &skillway::automation::SavedAnswer, owner: &skillway::Owner) -> (bool,) { let result = (skillway::automation::Answers::is_about(this, answer, owner),); result } };
const _: () = { fn check<'this>(this: &'this skillway::automation::Answers, answer: &skillway::automation::SavedAnswer) -> (bool,) { let result = (skillway::automation::Answers::applies_here(this, answer),); result } };
const _: () = { fn check<'this>(this: &'this skillway::automation::Answers, replies: &[(&skillway::automation::Request, skillway::automation::Reply)]) -> (Result<(), skillway_documents::json_file::FileError>,) { let result = (skillway::automation::Answers::save(this, replies),); result } };
const _: () = { fn check<'this>(this: &'this skillway::automation::Answers, matches: impl Fn(&skillway::automation::SavedAnswer) -> bool) -> (Result<Vec<skillway::automation::SavedAnswer>, skillway_documents::json_file::FileError>,) { let result = (skillway::automation::Answers::forget(this, matches),); result } };
const _: () = { fn check(value: skillway::automation::Answers) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::automation::Reply
const _: () = { fn check(value: skillway::automation::Reply) { use skillway::automation::Reply::{Allow, Never}; match value {
    Allow => {}
    Never => {}
    _ => {}
} } };
const _: () = { use skillway::automation::Reply::*; assert!(Allow as isize == 0); assert!(Never as isize == 1); };
const _: () = { fn check(value: skillway::automation::Reply) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize { value } };
const _: () = { fn check<'de>(value: skillway::automation::Reply) -> impl serde::Deserialize<'de> { value } };

// skillway::automation::SavedAnswer
const _: () = { fn check(value: skillway::automation::SavedAnswer) { let skillway::automation::SavedAnswer { name, source, project, reply, .. } = value; let _: *const String = &raw const name; let _: *const String = &raw const source; let _: *const Option<String> = &raw const project; let _: *const skillway::automation::Reply = &raw const reply; } };
const _: () = { fn check(value: skillway::automation::SavedAnswer) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize { value } };
const _: () = { fn check<'de>(value: skillway::automation::SavedAnswer) -> impl serde::Deserialize<'de> { value } };

// skillway::automation::Consent
const _: () = { fn check(value: skillway::automation::Consent) { use skillway::automation::Consent::{Allowed, Waiting, Changed, Refused, SwitchedOff, Untrusted, Unreadable}; match value {
    Allowed => {}
    Waiting => {}
    Changed => {}
    Refused => {}
    SwitchedOff => {}
    Untrusted => {}
    Unreadable => {}
    _ => {}
} } };
const _: () = { use skillway::automation::Consent::*; assert!(Allowed as isize == 0); assert!(Waiting as isize == 1); assert!(Changed as isize == 2); assert!(Refused as isize == 3); assert!(SwitchedOff as isize == 4); assert!(Untrusted as isize == 5); assert!(Unreadable as isize == 6); };
const _: () = { fn check(this: skillway::automation::Consent) -> (bool,) { let result = (skillway::automation::Consent::needs_answer(this),); result } };
const _: () = { fn check(this: skillway::automation::Consent) -> (Option<&'static str>,) { let result = (skillway::automation::Consent::reason(this),); result } };
const _: () = { fn check(value: skillway::automation::Consent) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize { value } };

// skillway::automation::Request
const _: () = { fn check(value: skillway::automation::Request) { let skillway::automation::Request { owner, handle, pieces, consent, .. } = value; let _: *const skillway::Owner = &raw const owner; let _: *const String = &raw const handle; let _: *const Vec<skillway::automation::Piece> = &raw const pieces; let _: *const skillway::automation::Consent = &raw const consent; } };
const _: () = { fn check<'this>(this: &'this skillway::automation::Request) -> (String,) { let result = (skillway::automation::Request::headline(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::automation::Request) -> (String,) { let result = (skillway::automation::Request::status(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::automation::Request) -> (Vec<String>,) { let result = (skillway::automation::Request::details(this),); result } };
const _: () = { fn check(value: skillway::automation::Request) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::automation::advice
const _: () = { fn check(requests: &[skillway::automation::Request]) -> (String,) { let result = (skillway::automation::advice(requests),); result } };

// skillway::automation::question
const _: () = { fn check(requests: &[skillway::automation::Request]) -> (String,) { let result = (skillway::automation::question(requests),); result } };

// skillway::automation::Piece
const _: () = { fn check(value: skillway::automation::Piece) { let skillway::automation::Piece { owner, kind, summary, .. } = value; let _: *const skillway::Owner = &raw const owner; let _: *const skillway::PartKind = &raw const kind; let _: *const String = &raw const summary; } };
const _: () = { fn check(value: skillway::automation::Piece) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::forget_plugin
const _: () = { fn check(environment: &skillway::Environment, plugin: &skillway_plugin_install::Plugin) -> (Result<(), skillway_documents::json_file::FileError>,) { let result = (skillway::forget_plugin(environment, plugin),); result } };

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

// skillway::ScriptPlan
const _: () = { fn check(value: skillway::ScriptPlan) { let skillway::ScriptPlan { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this skillway::ScriptPlan) -> (Option<&'this skillway::Question>,) { let result = (skillway::ScriptPlan::question(this),); result } };
const _: () = { async fn check<F: Future<Output = skillway::Answer>>(this: skillway::ScriptPlan, ask: impl FnOnce(skillway::Question) -> F, cancel: &skillway_bounded_process::CancellationToken) -> (skillway::ScriptResult,) { let result = (skillway::ScriptPlan::run(this, ask, cancel).await,); result } };
const _: () = { fn check(value: skillway::ScriptPlan) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { value } };

// skillway::ScriptResult
const _: () = { fn check(value: skillway::ScriptResult) { let skillway::ScriptResult { text, succeeded, notices, .. } = value; let _: *const String = &raw const text; let _: *const bool = &raw const succeeded; let _: *const Vec<String> = &raw const notices; } };
const _: () = { fn check(value: skillway::ScriptResult) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Session
const _: () = { fn check(value: skillway::Session) { let skillway::Session { .. } = value;  } };
const _: () = { fn check(environment: skillway::Environment, harness: skillway::Harness) -> (skillway::Session,) { let result = (skillway::Session::new(environment, harness),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (&'this skillway::Workspace,) { let result = (skillway::Session::workspace(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (&'this skillway::Conversation,) { let result = (skillway::Session::conversation(this),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session) -> (&'this mut skillway::Conversation,) { let result = (skillway::Session::conversation_mut(this),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, skills: Vec<skillway::NativeSkill>) -> ((),) { let result = (skillway::Session::set_native_skills(this, skills),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, names: impl IntoIterator<Item = String>) -> ((),) { let result = (skillway::Session::set_native_commands(this, names),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, trusted: bool) -> ((),) { let result = (skillway::Session::set_trust(this, trusted),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, id: Option<String>, effort: Option<String>) -> ((),) { let result = (skillway::Session::set_conversation(this, id, effort),); result } };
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
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (Vec<skillway_documents::Diagnostic>,) { let result = (skillway::Session::diagnostics(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, with_tools: bool) -> (Option<skillway::Catalog>,) { let result = (skillway::Session::catalog(this, with_tools),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (Option<&'static str>,) { let result = (skillway::Session::guidance(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (impl FnOnce() + Send + 'static,) { let result = (skillway::Session::preparation(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, kind: skillway_skill_registry::Kind) -> (impl Iterator<Item = skillway::Completion> + 'this,) { let result = (skillway::Session::completions(this, kind),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (Vec<skillway::Correction>,) { let result = (skillway::Session::corrections(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, query: &str, limit: Option<usize>) -> (serde_json::Value,) { let result = (skillway::Session::search(this, query, limit),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session) -> (Vec<String>,) { let result = (skillway::Session::take_notices(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session) -> (String,) { let result = (skillway::Session::overview(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, name: &str) -> (Vec<String>,) { let result = (skillway::Session::explain(this, name),); result } };
const _: () = { fn check<'this, 'a>(this: &'this mut skillway::Session, texts: impl IntoIterator<Item = &'a str>) -> ((),) { let result = (skillway::Session::observe(this, texts),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, history: impl IntoIterator<Item = skillway::Past>) -> ((),) { let result = (skillway::Session::restore(this, history),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, text: &str, sender: skillway::Sender) -> (skillway::Effect,) { let result = (skillway::Session::plan_prompt(this, text, sender),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, skill: &std::sync::Arc<skillway_skill_registry::Skill>, arguments: &str) -> (Result<skillway::Plan, skillway_documents::Diagnostic>,) { let result = (skillway::Session::plan_invocation(this, skill, arguments),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, skill: &std::sync::Arc<skillway_skill_registry::Skill>) -> (Result<Vec<skillway::Approval>, skillway_documents::Diagnostic>,) { let result = (skillway::Session::placeholder_approvals(this, skill),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, call: skillway::Call<'_>) -> (skillway::Decision,) { let result = (skillway::Session::before_call(this, call),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, id: &str, output: skillway::Output<'_>) -> (skillway::Effect,) { let result = (skillway::Session::after_call(this, id, output),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Session, rendered: skillway::Rendered) -> (skillway::Delivery,) { let result = (skillway::Session::deliver(this, rendered),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, skill: &str, file: &str) -> (Result<skillway::SkillFile, skillway::ToolError>,) { let result = (skillway::Session::read_skill_file(this, skill, file),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, skill: &str, script: &str, arguments: Vec<String>) -> (Result<skillway::ScriptPlan, skillway::ToolError>,) { let result = (skillway::Session::plan_script(this, skill, script, arguments),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Session, skill: &str) -> (Result<impl FnOnce(&str, Vec<String>) -> Result<skillway::ScriptPlan, skillway::ToolError> + Send + use<>, skillway::ToolError>,) { let result = (skillway::Session::script_planner(this, skill),); result } };
const _: () = { fn check(value: skillway::Session) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + From<skillway::Conversation> { value } };
use skillway::CancellationToken as _;
const _: () = { fn check(value: skillway::FileError) -> skillway_documents::json_file::FileError { value } };

// skillway::visible
const _: () = { fn check(text: &str) -> (String,) { let result = (skillway::visible(text),); result } };

// skillway::visible_line
const _: () = { fn check(text: &str) -> (String,) { let result = (skillway::visible_line(text),); result } };

// skillway::Completion
const _: () = { fn check(value: skillway::Completion) { let skillway::Completion { name, description, argument_hint, .. } = value; let _: *const String = &raw const name; let _: *const String = &raw const description; let _: *const Option<String> = &raw const argument_hint; } };
const _: () = { fn check(value: skillway::Completion) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Correction
const _: () = { fn check(value: skillway::Correction) { let skillway::Correction { file, description, advertised, .. } = value; let _: *const std::path::PathBuf = &raw const file; let _: *const String = &raw const description; let _: *const bool = &raw const advertised; } };
const _: () = { fn check(value: skillway::Correction) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Environment
const _: () = { fn check(value: skillway::Environment) { let skillway::Environment { .. } = value;  } };
const _: () = { fn check<K: Into<std::ffi::OsString>, V: Into<std::ffi::OsString>>(workspace: impl Into<std::path::PathBuf>, variables: impl IntoIterator<Item = (K, V)>) -> (skillway::Environment,) { let result = (skillway::Environment::new(workspace, variables),); result } };
const _: () = { fn check(this: skillway::Environment, profile: skillway::Profile) -> (skillway::Environment,) { let result = (skillway::Environment::with_profile(this, profile),); result } };
const _: () = { fn check(this: skillway::Environment, folder: impl AsRef<std::path::Path>) -> (skillway::Environment,) { let result = (skillway::Environment::with_config_dir(this, folder),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment, workspace: impl AsRef<std::path::Path>) -> (skillway::Environment,) { let result = (skillway::Environment::in_workspace(this, workspace),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment) -> (&'this std::path::Path,) { let result = (skillway::Environment::workspace(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment) -> (&'this std::path::Path,) { let result = (skillway::Environment::home(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment) -> (&'this std::path::Path,) { let result = (skillway::Environment::config_dir(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment) -> (&'this std::path::Path,) { let result = (skillway::Environment::project_root(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment, name: &str) -> (Option<&'this std::ffi::OsStr>,) { let result = (skillway::Environment::var(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment) -> (impl Iterator<Item = (&'this std::ffi::OsStr, &'this std::ffi::OsStr)>,) { let result = (skillway::Environment::variables(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment, name: &str) -> (bool,) { let result = (skillway::Environment::flag(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Environment, path: impl AsRef<std::path::Path>) -> (std::path::PathBuf,) { let result = (skillway::Environment::resolve(this, path),); result } };
const _: () = { fn check(value: skillway::Environment) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::Feature
const _: () = { fn check(value: skillway::Feature) { use skillway::Feature::{Discovery, InstalledPlugins, Commands, NativeSkills, Separators, Mentions, Placeholders, Variables, PathFallback, WholeFirstLoad, Globs, References, Attachments, ModelOverrides, Guidance, Catalog, Tools, PiDocs, AskClaude, Hooks, PermissionRules, SettingsEnv, Agents, ClaudeTools, McpServers, Instructions, OutputStyles}; match value {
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
    Hooks => {}
    PermissionRules => {}
    SettingsEnv => {}
    Agents => {}
    ClaudeTools => {}
    McpServers => {}
    Instructions => {}
    OutputStyles => {}
    _ => {}
} } };
const _: () = { use skillway::Feature::*; assert!(Discovery as isize == 0); assert!(InstalledPlugins as isize == 1); assert!(Commands as isize == 2); assert!(NativeSkills as isize == 3); assert!(Separators as isize == 4); assert!(Mentions as isize == 5); assert!(Placeholders as isize == 6); assert!(Variables as isize == 7); assert!(PathFallback as isize == 8); assert!(WholeFirstLoad as isize == 9); assert!(Globs as isize == 10); assert!(References as isize == 11); assert!(Attachments as isize == 12); assert!(ModelOverrides as isize == 13); assert!(Guidance as isize == 14); assert!(Catalog as isize == 15); assert!(Tools as isize == 16); assert!(PiDocs as isize == 17); assert!(AskClaude as isize == 18); assert!(Hooks as isize == 19); assert!(PermissionRules as isize == 20); assert!(SettingsEnv as isize == 21); assert!(Agents as isize == 22); assert!(ClaudeTools as isize == 23); assert!(McpServers as isize == 24); assert!(Instructions as isize == 25); assert!(OutputStyles as isize == 26); };
const _: &[skillway::Feature] = skillway::Feature::ALL;
const _: () = { fn check(this: skillway::Feature) -> (&'static str,) { let result = (skillway::Feature::key(this),); result } };
const _: () = { fn check(value: skillway::Feature) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway::Harness
const _: () = { fn check(value: skillway::Harness) { let skillway::Harness { trust, no_discovery, no_instructions, no_mcp, named, commands, taken, .. } = value; let _: *const skillway::Trust = &raw const trust; let _: *const bool = &raw const no_discovery; let _: *const bool = &raw const no_instructions; let _: *const bool = &raw const no_mcp; let _: *const Vec<std::path::PathBuf> = &raw const named; let _: *const Vec<String> = &raw const commands; let _: *const Vec<(skillway::Feature, String)> = &raw const taken; } };
const _: () = { fn check(value: skillway::Harness) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default { value } };

// skillway::NativeSkill
const _: () = { fn check(value: skillway::NativeSkill) { let skillway::NativeSkill { file, scope, package, .. } = value; let _: *const std::path::PathBuf = &raw const file; let _: *const Option<skillway_documents::Scope> = &raw const scope; let _: *const Option<std::path::PathBuf> = &raw const package; } };
const _: () = { fn check(file: impl Into<std::path::PathBuf>, scope: Option<skillway_documents::Scope>) -> (skillway::NativeSkill,) { let result = (skillway::NativeSkill::new(file, scope),); result } };
const _: () = { fn check(value: skillway::NativeSkill) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::PartKind
const _: () = { fn check(value: skillway::PartKind) { use skillway::PartKind::{Skill, Command, Agent, Hook, PermissionRule, Variable, McpServer, Instructions, OutputStyle, LanguageServer, Other}; match value {
    Skill => {}
    Command => {}
    Agent => {}
    Hook => {}
    PermissionRule => {}
    Variable => {}
    McpServer => {}
    Instructions => {}
    OutputStyle => {}
    LanguageServer => {}
    Other => {}
    _ => {}
} } };
const _: () = { use skillway::PartKind::*; assert!(Skill as isize == 0); assert!(Command as isize == 1); assert!(Agent as isize == 2); assert!(Hook as isize == 3); assert!(PermissionRule as isize == 4); assert!(Variable as isize == 5); assert!(McpServer as isize == 6); assert!(Instructions as isize == 7); assert!(OutputStyle as isize == 8); assert!(LanguageServer as isize == 9); assert!(Other as isize == 10); };
const _: () = { fn check(this: skillway::PartKind) -> (&'static str,) { let result = (skillway::PartKind::noun(this),); result } };
const _: () = { fn check(value: skillway::PartKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize { value } };

// skillway::PartReport
const _: () = { fn check(value: skillway::PartReport) { let skillway::PartReport { owner, kind, name, summary, file, state, reason, remedy, .. } = value; let _: *const skillway::Owner = &raw const owner; let _: *const skillway::PartKind = &raw const kind; let _: *const String = &raw const name; let _: *const String = &raw const summary; let _: *const std::path::PathBuf = &raw const file; let _: *const skillway::PartState = &raw const state; let _: *const Option<String> = &raw const reason; let _: *const Option<String> = &raw const remedy; } };
const _: () = { fn check<'this>(this: &'this skillway::PartReport) -> (String,) { let result = (skillway::PartReport::phrase(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::PartReport) -> (Option<String>,) { let result = (skillway::PartReport::explanation(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::PartReport, typed: &str) -> (bool,) { let result = (skillway::PartReport::answers_to(this, typed),); result } };
const _: () = { fn check(value: skillway::PartReport) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize { value } };

// skillway::PartState
const _: () = { fn check(value: skillway::PartState) { use skillway::PartState::{Working, WaitingForTrust, WaitingForConsent, WaitingForSetup, SwitchedOff, Unsupported, Broken}; match value {
    Working => {}
    WaitingForTrust => {}
    WaitingForConsent => {}
    WaitingForSetup => {}
    SwitchedOff => {}
    Unsupported => {}
    Broken => {}
    _ => {}
} } };
const _: () = { use skillway::PartState::*; assert!(Working as isize == 0); assert!(WaitingForTrust as isize == 1); assert!(WaitingForConsent as isize == 2); assert!(WaitingForSetup as isize == 3); assert!(SwitchedOff as isize == 4); assert!(Unsupported as isize == 5); assert!(Broken as isize == 6); };
const _: () = { fn check(this: skillway::PartState) -> (&'static str,) { let result = (skillway::PartState::words(this),); result } };
const _: () = { fn check(this: skillway::PartState) -> (bool,) { let result = (skillway::PartState::needs_attention(this),); result } };
const _: () = { fn check(value: skillway::PartState) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize { value } };

// skillway::Profile
const _: () = { fn check(value: skillway::Profile) { let skillway::Profile { .. } = value;  } };
const _: () = { fn check(config_dir: impl Into<String>, project_dir: impl Into<String>) -> (skillway::Profile,) { let result = (skillway::Profile::new(config_dir, project_dir),); result } };
const _: () = { fn check(this: skillway::Profile, remedy: impl Into<String>) -> (skillway::Profile,) { let result = (skillway::Profile::with_trust_remedy(this, remedy),); result } };
const _: () = { fn check(this: skillway::Profile, name: &str, kind: skillway::ToolKind, parameter: &str) -> (skillway::Profile,) { let result = (skillway::Profile::with_tool(this, name, kind, parameter),); result } };
const _: () = { fn check(value: skillway::Profile) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Default + Clone + std::fmt::Debug { value } };

// skillway::SearchedRoot
const _: () = { fn check(value: skillway::SearchedRoot) { let skillway::SearchedRoot { path, origin, count, .. } = value; let _: *const std::path::PathBuf = &raw const path; let _: *const &'static str = &raw const origin; let _: *const usize = &raw const count; } };
const _: () = { fn check(value: skillway::SearchedRoot) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize { value } };

// skillway::Setting
const _: () = { fn check(value: skillway::Setting) { let skillway::Setting { value, source, .. } = value; let _: *const serde_json::Value = &raw const value; let _: *const Option<String> = &raw const source; } };
const _: () = { fn check(value: skillway::Setting) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize { value } };

// skillway::Settings
const _: () = { fn check(value: skillway::Settings) { let skillway::Settings { .. } = value;  } };
const _: () = { fn check(environment: &skillway::Environment) -> (skillway::Settings,) { let result = (skillway::Settings::load(environment),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Settings, feature: skillway::Feature) -> (bool,) { let result = (skillway::Settings::is_on(this, feature),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Settings) -> (impl Iterator<Item = (&'static str, &'this skillway::Setting)>,) { let result = (skillway::Settings::iter(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Settings) -> (&'this [skillway_documents::Diagnostic],) { let result = (skillway::Settings::diagnostics(this),); result } };
const _: () = { fn check(value: skillway::Settings) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::ToolKind
const _: () = { fn check(value: skillway::ToolKind) { use skillway::ToolKind::{Shell, Read, Search, Write}; match value {
    Shell => {}
    Read => {}
    Search => {}
    Write => {}
    _ => {}
} } };
const _: () = { use skillway::ToolKind::*; assert!(Shell as isize == 0); assert!(Read as isize == 1); assert!(Search as isize == 2); assert!(Write as isize == 3); };
const _: () = { fn check(value: skillway::ToolKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::Workspace
const _: () = { fn check(value: skillway::Workspace) { let skillway::Workspace { .. } = value;  } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (String,) { let result = (skillway::Workspace::agent_catalog(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (impl Iterator<Item = &'this std::sync::Arc<skillway::parts::agents::Agent>>,) { let result = (skillway::Workspace::agents(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, name: &str) -> (Result<&'this std::sync::Arc<skillway::parts::agents::Agent>, skillway::parts::agents::Refusal>,) { let result = (skillway::Workspace::agent(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (Vec<&'static str>,) { let result = (skillway::Workspace::tools_needed_at_start(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (skillway::parts::delegation::DelegationFiles,) { let result = (skillway::Workspace::delegation_files(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, requested: Option<skillway_claude_delegate::Mode>, folder: &std::path::Path) -> (skillway::parts::delegation::Delegation,) { let result = (skillway::Workspace::plan_delegation(this, requested, folder),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (bool,) { let result = (skillway::Workspace::guards_calls(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (bool,) { let result = (skillway::Workspace::has_hooks(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, sent: Vec<skillway::parts::instructions::Instruction>) -> (Vec<skillway::parts::instructions::Instruction>,) { let result = (skillway::Workspace::instructions(this, sent),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (Option<String>,) { let result = (skillway::Workspace::output_style(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (std::sync::Arc<skillway::parts::mcp::ToolNames>,) { let result = (skillway::Workspace::mcp_names(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, tools: impl IntoIterator<Item = skillway::parts::mcp::Tool>) -> ((),) { let result = (skillway::Workspace::set_mcp_tools(this, tools),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, plugin: &skillway_plugin_manifest::Plugin) -> (std::sync::Arc<skillway::parts::options::PluginOptions>,) { let result = (skillway::Workspace::plugin_options(this, plugin),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (Vec<(&'this std::sync::Arc<skillway_plugin_manifest::Plugin>, skillway_plugin_manifest::UserOption)>,) { let result = (skillway::Workspace::options_to_ask(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, with_tools: bool) -> (Option<skillway::Catalog>,) { let result = (skillway::Workspace::catalog(this, with_tools),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (Option<&'static str>,) { let result = (skillway::Workspace::guidance(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, argument1: (Option<&str>, Option<&str>), models: &[skillway::Model], current: Option<usize>, argument4: (u64, u64)) -> (skillway::ModelChoice,) { let result = (skillway::Workspace::choose_model(this, argument1, models, current, argument4),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, query: &str, limit: Option<usize>) -> (serde_json::Value,) { let result = (skillway::Workspace::search(this, query, limit),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, query: &str, limit: Option<usize>) -> (serde_json::Value,) { let result = (skillway::Workspace::search_for_model(this, query, limit),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> ((),) { let result = (skillway::Workspace::read_parts(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (Vec<skillway::automation::Request>,) { let result = (skillway::Workspace::automation(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, folder: &std::path::Path) -> (skillway::Trust,) { let result = (skillway::Workspace::trust_at(this, folder),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Workspace, names: impl IntoIterator<Item = String>) -> ((),) { let result = (skillway::Workspace::set_native_commands(this, names),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, kind: skillway_skill_registry::Kind) -> (impl Iterator<Item = skillway::Completion> + 'this,) { let result = (skillway::Workspace::completions(this, kind),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, kind: skillway_skill_registry::Kind) -> (impl Iterator<Item = Vec<skillway::Completion>> + 'this,) { let result = (skillway::Workspace::completion_groups(this, kind),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (Vec<skillway::Correction>,) { let result = (skillway::Workspace::corrections(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (Option<String>,) { let result = (skillway::Workspace::welcome(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (Vec<skillway::PartReport>,) { let result = (skillway::Workspace::inventory(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (Vec<skillway::inventory::OwnerReport>,) { let result = (skillway::Workspace::owners(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (&'this [std::sync::Arc<skillway_plugin_manifest::Plugin>],) { let result = (skillway::Workspace::plugins(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (Vec<skillway_documents::Diagnostic>,) { let result = (skillway::Workspace::diagnostics(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (Option<String>,) { let result = (skillway::Workspace::awaiting_trust(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, name: &str) -> (Vec<skillway::switches::Target>,) { let result = (skillway::Workspace::targets(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, target: &skillway::switches::Target, enabled: bool) -> (Result<(), skillway_documents::json_file::FileError>,) { let result = (skillway::Workspace::save_enabled(this, target, enabled),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, target: &skillway::switches::Target, pinned: bool) -> (Result<(), skillway_documents::json_file::FileError>,) { let result = (skillway::Workspace::save_pinned(this, target, pinned),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, skill: &skillway_skill_registry::Skill) -> (bool,) { let result = (skillway::Workspace::is_pinned(this, skill),); result } };
const _: () = { fn check(environment: skillway::Environment, harness: skillway::Harness) -> (skillway::Workspace,) { let result = (skillway::Workspace::new(environment, harness),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Workspace, skills: Vec<skillway::NativeSkill>) -> ((),) { let result = (skillway::Workspace::set_native_skills(this, skills),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Workspace, trusted: bool) -> ((),) { let result = (skillway::Workspace::set_trust(this, trusted),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (bool,) { let result = (skillway::Workspace::is_stale(this),); result } };
const _: () = { fn check<'this>(this: &'this mut skillway::Workspace) -> ((),) { let result = (skillway::Workspace::rescan(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (&'this skillway::Environment,) { let result = (skillway::Workspace::environment(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (&'this skillway::Settings,) { let result = (skillway::Workspace::settings(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (skillway::Trust,) { let result = (skillway::Workspace::trust(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (&'static str,) { let result = (skillway::Workspace::trust_reason(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (&'this [skillway::SearchedRoot],) { let result = (skillway::Workspace::roots(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (&'this [std::sync::Arc<skillway_skill_registry::Skill>],) { let result = (skillway::Workspace::skills(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (&'this [std::sync::Arc<skillway_skill_registry::Skill>],) { let result = (skillway::Workspace::commands(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, name: &str) -> (Option<&'this std::sync::Arc<skillway_skill_registry::Skill>>,) { let result = (skillway::Workspace::skill(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, name: &str) -> (Option<&'this std::sync::Arc<skillway_skill_registry::Skill>>,) { let result = (skillway::Workspace::command(this, name),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace, file: &std::path::Path) -> (Option<&'this std::sync::Arc<skillway_skill_registry::Skill>>,) { let result = (skillway::Workspace::skill_at(this, file),); result } };
const _: () = { fn check<'this>(this: &'this skillway::Workspace) -> (impl FnOnce() + Send + 'static,) { let result = (skillway::Workspace::preparation(this),); result } };
const _: () = { fn check(value: skillway::Workspace) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::installed::store
const _: () = { fn check(environment: &skillway::Environment) -> (skillway_plugin_install::Store,) { let result = (skillway::installed::store(environment),); result } };

// skillway::installed::open
const _: () = { fn check(store: &skillway_plugin_install::Store, plugin: &skillway_plugin_install::Plugin) -> (skillway_plugin_manifest::FoundPlugins,) { let result = (skillway::installed::open(store, plugin),); result } };

// skillway::inventory::Lack
const _: () = { fn check(value: skillway::inventory::Lack) { let skillway::inventory::Lack { kind, state, count, .. } = value; let _: *const skillway::PartKind = &raw const kind; let _: *const skillway::PartState = &raw const state; let _: *const usize = &raw const count; } };
const _: () = { fn check(value: skillway::inventory::Lack) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize + std::fmt::Display { value } };

// skillway::inventory::OwnerReport
const _: () = { fn check(value: skillway::inventory::OwnerReport) { let skillway::inventory::OwnerReport { owner, plugin, unused, parts, .. } = value; let _: *const skillway::Owner = &raw const owner; let _: *const Option<std::sync::Arc<skillway_plugin_manifest::Plugin>> = &raw const plugin; let _: *const Option<String> = &raw const unused; let _: *const Vec<skillway::PartReport> = &raw const parts; } };
const _: () = { fn check<'this>(this: &'this skillway::inventory::OwnerReport, typed: &str) -> (bool,) { let result = (skillway::inventory::OwnerReport::answers_to(this, typed),); result } };
const _: () = { fn check<'this>(this: &'this skillway::inventory::OwnerReport) -> (bool,) { let result = (skillway::inventory::OwnerReport::is_whole(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::inventory::OwnerReport) -> (bool,) { let result = (skillway::inventory::OwnerReport::needs_attention(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::inventory::OwnerReport) -> (Vec<skillway::inventory::Lack>,) { let result = (skillway::inventory::OwnerReport::lacks(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::inventory::OwnerReport) -> (Option<String>,) { let result = (skillway::inventory::OwnerReport::shortfall(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway::inventory::OwnerReport) -> (String,) { let result = (skillway::inventory::OwnerReport::origin(this),); result } };
const _: () = { fn check(value: skillway::inventory::OwnerReport) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway::inventory::contents
const _: () = { fn check<'a>(parts: impl IntoIterator<Item = &'a skillway::PartReport>) -> (String,) { let result = (skillway::inventory::contents(parts),); result } };
const _: () = { fn check(value: skillway::inventory::PartReport) -> skillway::PartReport { value } };
const _: () = { fn check(value: skillway::inventory::PartKind) -> skillway::PartKind { value } };
const _: () = { fn check(value: skillway::inventory::PartState) -> skillway::PartState { value } };

// skillway::switches::Target
const _: () = { fn check(value: skillway::switches::Target) { let skillway::switches::Target { kind, name, plugin, is_disabled, .. } = value; let _: *const skillway::switches::TargetKind = &raw const kind; let _: *const String = &raw const name; let _: *const Option<String> = &raw const plugin; let _: *const bool = &raw const is_disabled; } };
const _: () = { fn check(value: skillway::switches::Target) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway::switches::TargetKind
const _: () = { fn check(value: skillway::switches::TargetKind) { use skillway::switches::TargetKind::{Plugin, Skill, Command, Agent}; match value {
    Plugin => {}
    Skill => {}
    Command => {}
    Agent => {}
    _ => {}
} } };
const _: () = { use skillway::switches::TargetKind::*; assert!(Plugin as isize == 0); assert!(Skill as isize == 1); assert!(Command as isize == 2); assert!(Agent as isize == 3); };
const _: () = { fn check(this: skillway::switches::TargetKind) -> (&'static str,) { let result = (skillway::switches::TargetKind::noun(this),); result } };
const _: () = { fn check(value: skillway::switches::TargetKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize { value } };

// skillway::Block
const _: () = { fn check(value: skillway::Block) -> skillway::Message { value } };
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
use skillway::bounded_process::stream_both as _;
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
const _: () = { fn check<'fields, 'a>(value: skillway::documents::frontmatter::Field<'fields, 'a>) -> skillway_documents::frontmatter::Field<'fields, 'a> { value } };
const _: () = { fn check<'a>(value: skillway::documents::frontmatter::Fields<'a>) -> skillway_documents::frontmatter::Fields<'a> { value } };
const _: () = { fn check(value: skillway::documents::frontmatter::Repair) -> skillway_documents::frontmatter::Repair { value } };
const _: () = { fn check(value: skillway::documents::frontmatter::RepairKind) -> skillway_documents::frontmatter::RepairKind { value } };
use skillway::documents::frontmatter::split_list as _;
const _: () = { fn check(value: skillway::documents::frontmatter::Frontmatter) -> skillway_documents::frontmatter::Frontmatter { value } };
const _: () = { fn check(value: skillway::documents::frontmatter::Key) -> skillway_documents::frontmatter::Key { value } };
use skillway::documents::json_file::MAX_LOCK_WAIT as _;
use skillway::documents::json_file::Object as _;
const _: () = { fn check(value: skillway::documents::json_file::FileError) -> skillway_documents::json_file::FileError { value } };
use skillway::documents::json_file::read as _;
use skillway::documents::json_file::read_with_comments as _;
use skillway::documents::json_file::read_object as _;
use skillway::documents::json_file::read_text as _;
use skillway::documents::json_file::parse_object as _;
use skillway::documents::json_file::parse_object_with_comments as _;
use skillway::documents::json_file::salvage_object as _;
use skillway::documents::json_file::update as _;
use skillway::documents::limits::MAX_FILE_BYTES as _;
use skillway::documents::limits::MAX_FRONTMATTER_BYTES as _;
use skillway::documents::limits::MAX_FRONTMATTER_LEVELS as _;
use skillway::documents::limits::MAX_ALIAS_EXPANSION_BYTES as _;
use skillway::documents::limits::MAX_FOLDER_LEVELS as _;
use skillway::documents::limits::MAX_FOLDER_ENTRIES as _;
use skillway::documents::limits::MAX_JSON_BYTES as _;
const _: () = { fn check(value: skillway::documents::markdown::Region) -> skillway_documents::markdown::Region { value } };
const _: () = { fn check(value: skillway::documents::markdown::RegionKind) -> skillway_documents::markdown::RegionKind { value } };
const _: () = { fn check<'a>(value: skillway::documents::markdown::Regions<'a>) -> skillway_documents::markdown::Regions<'a> { value } };
const _: () = { fn check(value: skillway::documents::markdown::Placeholder) -> skillway_documents::markdown::Placeholder { value } };
use skillway::documents::markdown::find_placeholders as _;
use skillway::documents::markdown::find_placeholders_utf16 as _;
use skillway::documents::markdown::Span as _;
use skillway::documents::markdown::prose_spans as _;
use skillway::documents::markdown::prose_spans_of_prompt as _;
use skillway::documents::markdown::is_space as _;
use skillway::documents::spelling::letters as _;
use skillway::documents::spelling::is_same_key as _;
use skillway::documents::spelling::is_meant_as as _;
use skillway::documents::spelling::switch_word as _;
const _: () = { fn check<'a>(value: skillway::documents::text_file::TextFile<'a>) -> skillway_documents::text_file::TextFile<'a> { value } };
use skillway::documents::text_file::too_large as _;
use skillway::documents::text_file::read as _;
use skillway::documents::text_file::read_markdown as _;
use skillway::documents::text_file::read_bytes as _;
const _: () = { fn check<'a>(value: skillway::documents::text_file::Text<'a>) -> skillway_documents::text_file::Text<'a> { value } };
use skillway::documents::toml_file::parse_table as _;
const _: () = { fn check(value: skillway::documents::Diagnostic) -> skillway_documents::Diagnostic { value } };
const _: () = { fn check(value: skillway::documents::DiagnosticKind) -> skillway_documents::DiagnosticKind { value } };
const _: () = { fn check(value: skillway::documents::PartKind) -> skillway_documents::PartKind { value } };
const _: () = { fn check(value: skillway::documents::Dialect) -> skillway_documents::Dialect { value } };
const _: () = { fn check(value: skillway::documents::FileError) -> skillway_documents::json_file::FileError { value } };
const _: () = { fn check(value: skillway::documents::MarkdownFile) -> skillway_documents::MarkdownFile { value } };
const _: () = { fn check(value: skillway::documents::MarkdownFiles) -> skillway_documents::MarkdownFiles { value } };
const _: () = { fn check(value: skillway::documents::Scope) -> skillway_documents::Scope { value } };
const _: () = { fn check(value: skillway::hooks::Answer) -> skillway_hooks::Answer { value } };
const _: () = { fn check(value: skillway::hooks::Decision) -> skillway_hooks::Decision { value } };
use skillway::hooks::MAX_MESSAGE_CHARS as _;
use skillway::hooks::MAX_REASON_CHARS as _;
const _: () = { fn check(value: skillway::hooks::ToolCall) -> skillway_hooks::ToolCall { value } };
const _: () = { fn check(value: skillway::hooks::Config) -> skillway_hooks::Config { value } };
use skillway::hooks::MAX_HOOKS as _;
use skillway::hooks::DEFAULT_TIME_LIMIT as _;
const _: () = { fn check(value: skillway::hooks::Entry) -> skillway_hooks::Entry { value } };
const _: () = { fn check(value: skillway::hooks::Job) -> skillway_hooks::Job { value } };
use skillway::hooks::PROMPT_TIME_LIMIT as _;
use skillway::hooks::QUESTION_INSTRUCTIONS as _;
use skillway::hooks::SESSION_END_TIME_LIMIT as _;
const _: () = { fn check(value: skillway::hooks::Source) -> skillway_hooks::Source { value } };
const _: () = { fn check(value: skillway::hooks::SourceKind) -> skillway_hooks::SourceKind { value } };
const _: () = { fn check(value: skillway::hooks::Event) -> skillway_hooks::Event { value } };
const _: () = { fn check(value: skillway::hooks::Failure) -> skillway_hooks::Failure { value } };
const _: () = { fn check(value: skillway::hooks::CommandHook) -> skillway_hooks::CommandHook { value } };
const _: () = { fn check(value: skillway::hooks::Handler) -> skillway_hooks::Handler { value } };
const _: () = { fn check(value: skillway::hooks::Hook) -> skillway_hooks::Hook { value } };
const _: () = { fn check(value: skillway::hooks::PromptHook) -> skillway_hooks::PromptHook { value } };
const _: () = { fn check(value: skillway::hooks::Timing) -> skillway_hooks::Timing { value } };
use skillway::hooks::script_faults as _;
use skillway::hooks::MAX_MATCHER_BACKTRACKS as _;
use skillway::hooks::MAX_MATCHER_BYTES as _;
const _: () = { fn check(value: skillway::hooks::Matcher) -> skillway_hooks::Matcher { value } };
const _: () = { fn check(value: skillway::hooks::MatcherError) -> skillway_hooks::MatcherError { value } };
use skillway::hooks::CONTEXT_PREVIEW_CHARS as _;
use skillway::hooks::MAX_CONTEXT_CHARS as _;
const _: () = { fn check(value: skillway::hooks::Outcome) -> skillway_hooks::Outcome { value } };
const _: () = { fn check<T>(value: skillway::hooks::Said<T>) -> skillway_hooks::Said<T> { value } };
const _: () = { fn check(value: skillway::hooks::Payload) -> skillway_hooks::Payload { value } };
const _: () = { fn check(value: skillway::hooks::Permissions) -> skillway_hooks::Permissions { value } };
const _: () = { fn check(value: skillway::hooks::Problem) -> skillway_hooks::Problem { value } };
const _: () = { fn check(value: skillway::hooks::ProblemKind) -> skillway_hooks::ProblemKind { value } };
use skillway::hooks::MAX_OUTPUT_BYTES as _;
use skillway::hooks::MAX_RULE_BYTES as _;
const _: () = { fn check(value: skillway::hooks::Rule) -> skillway_hooks::Rule { value } };
const _: () = { fn check(value: skillway::hooks::RuleError) -> skillway_hooks::RuleError { value } };
const _: () = { fn check(value: skillway::hooks::Background) -> skillway_hooks::Background { value } };
const _: () = { fn check(value: skillway::hooks::Late) -> skillway_hooks::Late { value } };
use skillway::hooks::MAX_BACKGROUND_HOOKS as _;
use skillway::hooks::MAX_PARALLEL_HOOKS as _;
const _: () = { fn check(value: skillway::hooks::Ran) -> skillway_hooks::Ran { value } };
const _: () = { fn check(value: skillway::hooks::Runner) -> skillway_hooks::Runner { value } };
use skillway::hooks::CancellationToken as _;
use skillway::hooks::DEFAULT_STOP_CAP as _;
const _: () = { fn check(value: skillway::hooks::StopLoop) -> skillway_hooks::StopLoop { value } };
use skillway::path_fallback::MAX_COMMAND_BYTES as _;
const _: () = { fn check<'a>(value: skillway::path_fallback::Fallback<'a>) -> skillway_path_fallback::Fallback<'a> { value } };
const _: () = { fn check(value: skillway::path_fallback::Skill) -> skillway_path_fallback::Skill { value } };
const _: () = { fn check(value: skillway::path_fallback::Change) -> skillway_path_fallback::Change { value } };
const _: () = { fn check(value: skillway::path_fallback::Hint) -> skillway_path_fallback::Hint { value } };
const _: () = { fn check(value: skillway::path_fallback::Outcome) -> skillway_path_fallback::Outcome { value } };
const _: () = { fn check(value: skillway::path_fallback::Reason) -> skillway_path_fallback::Reason { value } };
const _: () = { fn check(value: skillway::path_fallback::SkillFile) -> skillway_path_fallback::SkillFile { value } };
use skillway::path_fallback::MAX_LOOKUPS as _;
const _: () = { fn check(value: skillway::placeholders::Arguments) -> skillway_placeholders::Arguments { value } };
const _: () = { fn check(value: skillway::placeholders::BindError) -> skillway_placeholders::BindError { value } };
use skillway::placeholders::MAX_COMMAND_BYTES as _;
const _: () = { fn check(value: skillway::placeholders::Command) -> skillway_placeholders::Command { value } };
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
const _: () = { fn check(value: skillway::placeholders::Dialect) -> skillway_documents::Dialect { value } };
const _: () = { fn check(value: skillway::placeholders::Placeholder) -> skillway_documents::markdown::Placeholder { value } };
use skillway::placeholders::find as _;
use skillway::placeholders::find_utf16 as _;
use skillway::placeholders::prose_spans as _;
const _: () = { fn check(value: skillway::placeholders::Syntax) -> skillway_placeholders::Syntax { value } };
use skillway::placeholders::MAX_COMMANDS as _;
const _: () = { fn check(value: skillway::placeholders::Template) -> skillway_placeholders::Template { value } };
const _: () = { fn check<'a>(value: skillway::placeholders::VariableUse<'a>) -> skillway_placeholders::VariableUse<'a> { value } };
use skillway::placeholders::Variable as _;
use skillway::placeholders::Span as _;
const _: () = { fn check(value: skillway::plugin_install::Error) -> skillway_plugin_install::Error { value } };
const _: () = { fn check(value: skillway::plugin_install::Change) -> skillway_plugin_install::Change { value } };
const _: () = { fn check(value: skillway::plugin_install::Installer) -> skillway_plugin_install::Installer { value } };
const _: () = { fn check(value: skillway::plugin_install::MarketplaceChange) -> skillway_plugin_install::MarketplaceChange { value } };
const _: () = { fn check<'a>(value: skillway::plugin_install::Progress<'a>) -> skillway_plugin_install::Progress<'a> { value } };
const _: () = { fn check(value: skillway::plugin_install::Listing) -> skillway_plugin_install::Listing { value } };
const _: () = { fn check(value: skillway::plugin_install::Offer) -> skillway_plugin_install::Offer { value } };
const _: () = { fn check(value: skillway::plugin_install::Marketplace) -> skillway_plugin_install::Marketplace { value } };
const _: () = { fn check(value: skillway::plugin_install::Plugin) -> skillway_plugin_install::Plugin { value } };
const _: () = { fn check(value: skillway::plugin_install::Request) -> skillway_plugin_install::Request { value } };
const _: () = { fn check(value: skillway::plugin_install::Repository) -> skillway_plugin_install::Repository { value } };
const _: () = { fn check(value: skillway::plugin_install::Source) -> skillway_plugin_install::Source { value } };
use skillway::plugin_install::without_password as _;
const _: () = { fn check(value: skillway::plugin_install::Store) -> skillway_plugin_install::Store { value } };
const _: () = { fn check(value: skillway::plugin_manifest::Finder) -> skillway_plugin_manifest::Finder { value } };
use skillway::plugin_manifest::MANIFEST_FILE as _;
use skillway::plugin_manifest::NO_MARKETPLACE as _;
const _: () = { fn check(value: skillway::plugin_manifest::PluginFolder) -> skillway_plugin_manifest::PluginFolder { value } };
use skillway::plugin_manifest::read_manifest as _;
const _: () = { fn check(value: skillway::plugin_manifest::Marketplace) -> skillway_plugin_manifest::Marketplace { value } };
const _: () = { fn check(value: skillway::plugin_manifest::MarketplaceEntry) -> skillway_plugin_manifest::MarketplaceEntry { value } };
const _: () = { fn check(value: skillway::plugin_manifest::UserOption) -> skillway_plugin_manifest::UserOption { value } };
const _: () = { fn check(value: skillway::plugin_manifest::Declaration) -> skillway_plugin_manifest::Declaration { value } };
const _: () = { fn check(value: skillway::plugin_manifest::Dependency) -> skillway_plugin_manifest::Dependency { value } };
const _: () = { fn check(value: skillway::plugin_manifest::NamedCommand) -> skillway_plugin_manifest::NamedCommand { value } };
const _: () = { fn check(value: skillway::plugin_manifest::Parts) -> skillway_plugin_manifest::Parts { value } };
const _: () = { fn check(value: skillway::plugin_manifest::TextSource) -> skillway_plugin_manifest::TextSource { value } };
const _: () = { fn check(value: skillway::plugin_manifest::FoundPlugins) -> skillway_plugin_manifest::FoundPlugins { value } };
const _: () = { fn check(value: skillway::plugin_manifest::Installer) -> skillway_plugin_manifest::Installer { value } };
const _: () = { fn check(value: skillway::plugin_manifest::Plugin) -> skillway_plugin_manifest::Plugin { value } };
const _: () = { fn check(value: skillway::plugin_manifest::ClaudeSettings) -> skillway_plugin_manifest::ClaudeSettings { value } };
const _: () = { fn check(value: skillway::plugin_manifest::DamagedSettings) -> skillway_plugin_manifest::DamagedSettings { value } };
use skillway::plugin_manifest::MANAGED_DIR as _;
const _: () = { fn check(value: skillway::plugin_manifest::SettingsLayer) -> skillway_plugin_manifest::SettingsLayer { value } };
const _: () = { fn check(value: skillway::plugin_manifest::SettingsLevel) -> skillway_plugin_manifest::SettingsLevel { value } };
use skillway::plugin_manifest::Object as _;
const _: () = { fn check(value: skillway::plugin_manifest::Diagnostic) -> skillway_documents::Diagnostic { value } };
const _: () = { fn check(value: skillway::plugin_manifest::DiagnosticKind) -> skillway_documents::DiagnosticKind { value } };
const _: () = { fn check(value: skillway::plugin_manifest::MarkdownFile) -> skillway_documents::MarkdownFile { value } };
const _: () = { fn check(value: skillway::plugin_manifest::PartKind) -> skillway_documents::PartKind { value } };
const _: () = { fn check(value: skillway::plugin_manifest::Scope) -> skillway_documents::Scope { value } };
const _: () = { fn check(value: skillway::plugin_root::Access) -> skillway_plugin_root::Access { value } };
use skillway::plugin_root::MAX_SEARCHED_PATHS as _;
use skillway::plugin_root::MAX_COMMAND_BYTES as _;
const _: () = { fn check(value: skillway::plugin_root::ResolvedCommand) -> skillway_plugin_root::ResolvedCommand { value } };
use skillway::plugin_root::resolve_command as _;
use skillway::plugin_root::resolve_parsed as _;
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
use skillway::skill_registry::excerpt::shows_prose as _;
const _: () = { fn check(value: skillway::skill_registry::frontmatter::Frontmatter) -> skillway_documents::frontmatter::Frontmatter { value } };
const _: () = { fn check(value: skillway::skill_registry::frontmatter::Key) -> skillway_documents::frontmatter::Key { value } };
const _: () = { fn check(value: skillway::skill_registry::frontmatter::Repair) -> skillway_documents::frontmatter::Repair { value } };
const _: () = { fn check(value: skillway::skill_registry::frontmatter::RepairKind) -> skillway_documents::frontmatter::RepairKind { value } };
const _: () = { fn check(value: skillway::skill_registry::globs::GlobError) -> skillway_skill_registry::globs::GlobError { value } };
const _: () = { fn check(value: skillway::skill_registry::globs::GlobIndex) -> skillway_skill_registry::globs::GlobIndex { value } };
use skillway::skill_registry::limits::MAX_ALIAS_EXPANSION_BYTES as _;
use skillway::skill_registry::limits::MAX_FILE_BYTES as _;
use skillway::skill_registry::limits::MAX_FOLDER_LEVELS as _;
use skillway::skill_registry::limits::MAX_FRONTMATTER_BYTES as _;
use skillway::skill_registry::limits::MAX_FRONTMATTER_LEVELS as _;
use skillway::skill_registry::limits::MAX_JSON_BYTES as _;
use skillway::skill_registry::limits::MAX_SKILLS as _;
use skillway::skill_registry::limits::MAX_FOLDERS as _;
const _: () = { fn check(value: skillway::skill_registry::plugins::Plugin) -> skillway_plugin_manifest::Plugin { value } };
const _: () = { fn check(value: skillway::skill_registry::plugins::Plugins) -> skillway_skill_registry::plugins::Plugins { value } };
use skillway::skill_registry::plugins::roots as _;
const _: () = { fn check(value: skillway::skill_registry::plugins::Finder) -> skillway_skill_registry::plugins::Finder { value } };
use skillway::skill_registry::rank::likeness::nearest as _;
use skillway::skill_registry::rank::likeness::slip_for as _;
const _: () = { fn check(value: skillway::skill_registry::rank::SearchIndex) -> skillway_skill_registry::rank::SearchIndex { value } };
const _: () = { fn check<'a>(value: skillway::skill_registry::rank::Candidate<'a>) -> skillway_skill_registry::rank::Candidate<'a> { value } };
use skillway::skill_registry::rank::rank as _;
use skillway::skill_registry::references::names as _;
const _: () = { fn check(value: skillway::skill_registry::scripts::ScriptLaunch) -> skillway_skill_registry::scripts::ScriptLaunch { value } };
const _: () = { fn check(value: skillway::skill_registry::scripts::Launch) -> skillway_skill_registry::scripts::ScriptLaunch { value } };
use skillway::skill_registry::scripts::names_file as _;
use skillway::skill_registry::scripts::supporting_markdown as _;
const _: () = { fn check(value: skillway::skill_registry::scripts::Script) -> skillway_skill_registry::scripts::Script { value } };
const _: () = { fn check(value: skillway::skill_registry::scripts::Scripts) -> skillway_skill_registry::scripts::Scripts { value } };
const _: () = { fn check(value: skillway::skill_registry::scripts::BundledScript) -> skillway_skill_registry::scripts::Script { value } };
const _: () = { fn check(value: skillway::skill_registry::scripts::NotRegistered) -> skillway_skill_registry::scripts::NotRegistered { value } };
const _: () = { fn check(value: skillway::skill_registry::Document) -> skillway_skill_registry::Document { value } };
const _: () = { fn check(value: skillway::skill_registry::Metadata) -> skillway_skill_registry::Metadata { value } };
const _: () = { fn check(value: skillway::skill_registry::Origin) -> skillway_skill_registry::Origin { value } };
const _: () = { fn check(value: skillway::skill_registry::Registry) -> skillway_skill_registry::Registry { value } };
const _: () = { fn check(value: skillway::skill_registry::Root) -> skillway_skill_registry::Root { value } };
const _: () = { fn check(value: skillway::skill_registry::Scan) -> skillway_skill_registry::Scan { value } };
const _: () = { fn check(value: skillway::skill_registry::DeclaredCommand) -> skillway_skill_registry::DeclaredCommand { value } };
const _: () = { fn check(value: skillway::skill_registry::Kind) -> skillway_skill_registry::Kind { value } };
const _: () = { fn check(value: skillway::skill_registry::Skill) -> skillway_skill_registry::Skill { value } };
const _: () = { fn check(value: skillway::skill_registry::Diagnostic) -> skillway_documents::Diagnostic { value } };
const _: () = { fn check(value: skillway::skill_registry::DiagnosticKind) -> skillway_documents::DiagnosticKind { value } };
const _: () = { fn check(value: skillway::skill_registry::Dialect) -> skillway_documents::Dialect { value } };
const _: () = { fn check(value: skillway::skill_registry::PartKind) -> skillway_documents::PartKind { value } };
const _: () = { fn check(value: skillway::skill_registry::Scope) -> skillway_documents::Scope { value } };
