// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_plugin_manifest::Finder
const _: () = { fn check(value: skillway_plugin_manifest::Finder) { let skillway_plugin_manifest::Finder { .. } = value;  } };
const _: () = { fn check(config_dir: impl Into<std::path::PathBuf>) -> (skillway_plugin_manifest::Finder,) { let result = (skillway_plugin_manifest::Finder::new(config_dir),); result } };
const _: () = { fn check(this: skillway_plugin_manifest::Finder, dirs: impl IntoIterator<Item = impl Into<std::path::PathBuf>>) -> (skillway_plugin_manifest::Finder,) { let result = (skillway_plugin_manifest::Finder::in_project(this, dirs),); result } };
const _: () = { fn check(this: skillway_plugin_manifest::Finder) -> (skillway_plugin_manifest::Finder,) { let result = (skillway_plugin_manifest::Finder::with_project_overrides(this),); result } };
const _: () = { fn check(this: skillway_plugin_manifest::Finder, folder: impl Into<std::path::PathBuf>) -> (skillway_plugin_manifest::Finder,) { let result = (skillway_plugin_manifest::Finder::with_managed_dir(this, folder),); result } };
const _: () = { fn check(this: skillway_plugin_manifest::Finder, folder: impl Into<std::path::PathBuf>) -> (skillway_plugin_manifest::Finder,) { let result = (skillway_plugin_manifest::Finder::with_plugins_dir(this, folder),); result } };
const _: () = { fn check(this: skillway_plugin_manifest::Finder, scope: skillway_documents::Scope) -> (skillway_plugin_manifest::Finder,) { let result = (skillway_plugin_manifest::Finder::with_config_scope(this, scope),); result } };
const _: () = { fn check(this: skillway_plugin_manifest::Finder, scope: skillway_documents::Scope) -> (skillway_plugin_manifest::Finder,) { let result = (skillway_plugin_manifest::Finder::with_plugins_scope(this, scope),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_manifest::Finder) -> (skillway_plugin_manifest::ClaudeSettings,) { let result = (skillway_plugin_manifest::Finder::settings(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_manifest::Finder, settings: &skillway_plugin_manifest::ClaudeSettings) -> (skillway_plugin_manifest::FoundPlugins,) { let result = (skillway_plugin_manifest::Finder::installed(this, settings),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_manifest::Finder, settings: &skillway_plugin_manifest::ClaudeSettings) -> (skillway_plugin_manifest::FoundPlugins,) { let result = (skillway_plugin_manifest::Finder::disabled(this, settings),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_manifest::Finder, folder: &std::path::Path) -> (skillway_plugin_manifest::FoundPlugins,) { let result = (skillway_plugin_manifest::Finder::open(this, folder),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_manifest::Finder, folders: &[std::path::PathBuf], scope: skillway_documents::Scope, settings: &skillway_plugin_manifest::ClaudeSettings) -> ((skillway_plugin_manifest::FoundPlugins, skillway_plugin_manifest::FoundPlugins),) { let result = (skillway_plugin_manifest::Finder::among_skills(this, folders, scope, settings),); result } };
const _: () = { fn check(value: skillway_plugin_manifest::Finder) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_plugin_manifest::MANIFEST_FILE
const _: &str = skillway_plugin_manifest::MANIFEST_FILE;

// skillway_plugin_manifest::NO_MARKETPLACE
const _: &str = skillway_plugin_manifest::NO_MARKETPLACE;

// skillway_plugin_manifest::PluginFolder
const _: () = { fn check(value: skillway_plugin_manifest::PluginFolder) { let skillway_plugin_manifest::PluginFolder { root, data_dir, entry_name, marketplace, entry, entry_file, scope, installer, source, version, boundary, .. } = value; let _: *const std::path::PathBuf = &raw const root; let _: *const std::path::PathBuf = &raw const data_dir; let _: *const String = &raw const entry_name; let _: *const String = &raw const marketplace; let _: *const skillway_documents::json_file::Object = &raw const entry; let _: *const std::path::PathBuf = &raw const entry_file; let _: *const skillway_documents::Scope = &raw const scope; let _: *const skillway_plugin_manifest::Installer = &raw const installer; let _: *const Option<String> = &raw const source; let _: *const Option<String> = &raw const version; let _: *const Option<std::path::PathBuf> = &raw const boundary; } };
const _: () = { fn check(codex_home: &std::path::Path, id: &str) -> (Result<skillway_plugin_manifest::PluginFolder, skillway_documents::Diagnostic>,) { let result = (skillway_plugin_manifest::PluginFolder::in_codex(codex_home, id),); result } };
const _: () = { fn check(root: impl Into<std::path::PathBuf>, data_dir: impl Into<std::path::PathBuf>) -> (skillway_plugin_manifest::PluginFolder,) { let result = (skillway_plugin_manifest::PluginFolder::new(root, data_dir),); result } };
const _: () = { fn check(this: skillway_plugin_manifest::PluginFolder) -> (skillway_plugin_manifest::FoundPlugins,) { let result = (skillway_plugin_manifest::PluginFolder::open(this),); result } };
const _: () = { fn check(value: skillway_plugin_manifest::PluginFolder) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_plugin_manifest::read_manifest
const _: () = { fn check(folder: &std::path::Path) -> (Result<Option<skillway_documents::json_file::Object>, skillway_documents::Diagnostic>,) { let result = (skillway_plugin_manifest::read_manifest(folder),); result } };

// skillway_plugin_manifest::Marketplace
const _: () = { fn check(value: skillway_plugin_manifest::Marketplace) { let skillway_plugin_manifest::Marketplace { name, description, folder, entries, json, diagnostics, .. } = value; let _: *const String = &raw const name; let _: *const Option<String> = &raw const description; let _: *const std::path::PathBuf = &raw const folder; let _: *const Vec<skillway_plugin_manifest::MarketplaceEntry> = &raw const entries; let _: *const skillway_documents::json_file::Object = &raw const json; let _: *const Vec<skillway_documents::Diagnostic> = &raw const diagnostics; } };
const _: () = { fn check(folder: &std::path::Path) -> (Result<Option<skillway_plugin_manifest::Marketplace>, skillway_documents::Diagnostic>,) { let result = (skillway_plugin_manifest::Marketplace::read(folder),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_manifest::Marketplace, relative_source: &str) -> (Result<std::path::PathBuf, skillway_documents::Diagnostic>,) { let result = (skillway_plugin_manifest::Marketplace::resolve(this, relative_source),); result } };
const _: () = { fn check(value: skillway_plugin_manifest::Marketplace) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_manifest::MarketplaceEntry
const _: () = { fn check(value: skillway_plugin_manifest::MarketplaceEntry) { let skillway_plugin_manifest::MarketplaceEntry { name, relative_source, json, .. } = value; let _: *const String = &raw const name; let _: *const Option<String> = &raw const relative_source; let _: *const skillway_documents::json_file::Object = &raw const json; } };
const _: () = { fn check(value: skillway_plugin_manifest::MarketplaceEntry) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_manifest::UserOption
const _: () = { fn check(value: skillway_plugin_manifest::UserOption) { let skillway_plugin_manifest::UserOption { key, title, description, sensitive, required, multiple, default, json, .. } = value; let _: *const String = &raw const key; let _: *const Option<String> = &raw const title; let _: *const Option<String> = &raw const description; let _: *const bool = &raw const sensitive; let _: *const bool = &raw const required; let _: *const bool = &raw const multiple; let _: *const Option<serde_json::Value> = &raw const default; let _: *const skillway_documents::json_file::Object = &raw const json; } };
const _: () = { fn check(value: skillway_plugin_manifest::UserOption) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_manifest::Declaration
const _: () = { fn check(value: skillway_plugin_manifest::Declaration) { let skillway_plugin_manifest::Declaration { file, inline, json, .. } = value; let _: *const std::path::PathBuf = &raw const file; let _: *const bool = &raw const inline; let _: *const serde_json::Value = &raw const json; } };
const _: () = { fn check(value: skillway_plugin_manifest::Declaration) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_manifest::Dependency
const _: () = { fn check(value: skillway_plugin_manifest::Dependency) { let skillway_plugin_manifest::Dependency { name, marketplace, version, .. } = value; let _: *const String = &raw const name; let _: *const Option<String> = &raw const marketplace; let _: *const Option<String> = &raw const version; } };
const _: () = { fn check(value: &serde_json::Value) -> (Option<skillway_plugin_manifest::Dependency>,) { let result = (skillway_plugin_manifest::Dependency::from_json(value),); result } };
const _: () = { fn check(value: skillway_plugin_manifest::Dependency) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_manifest::NamedCommand
const _: () = { fn check(value: skillway_plugin_manifest::NamedCommand) { let skillway_plugin_manifest::NamedCommand { name, file, content, description, argument_hint, model, .. } = value; let _: *const String = &raw const name; let _: *const std::path::PathBuf = &raw const file; let _: *const Option<String> = &raw const content; let _: *const Option<String> = &raw const description; let _: *const Option<String> = &raw const argument_hint; let _: *const Option<String> = &raw const model; } };
const _: () = { fn check(value: skillway_plugin_manifest::NamedCommand) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_manifest::Parts
const _: () = { fn check(value: skillway_plugin_manifest::Parts) { let skillway_plugin_manifest::Parts { skills, commands, agents, hooks, mcp_servers, output_styles, user_config, dependencies, bin, kinds, .. } = value; let _: *const Vec<skillway_plugin_manifest::TextSource> = &raw const skills; let _: *const Vec<skillway_plugin_manifest::TextSource> = &raw const commands; let _: *const Vec<skillway_documents::MarkdownFile> = &raw const agents; let _: *const Vec<skillway_plugin_manifest::Declaration> = &raw const hooks; let _: *const Vec<skillway_plugin_manifest::Declaration> = &raw const mcp_servers; let _: *const Vec<skillway_documents::MarkdownFile> = &raw const output_styles; let _: *const Vec<skillway_plugin_manifest::UserOption> = &raw const user_config; let _: *const Vec<skillway_plugin_manifest::Dependency> = &raw const dependencies; let _: *const Option<std::path::PathBuf> = &raw const bin; let _: *const Vec<(skillway_documents::PartKind, std::path::PathBuf)> = &raw const kinds; } };
const _: () = { fn check(value: skillway_plugin_manifest::Parts) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway_plugin_manifest::TextSource
const _: () = { fn check(value: skillway_plugin_manifest::TextSource) { use skillway_plugin_manifest::TextSource::{Folder, File, Named}; match value {
    Folder(field0) => { let _: *const std::path::PathBuf = &raw const field0; }
    File(field0) => { let _: *const std::path::PathBuf = &raw const field0; }
    Named(field0) => { let _: *const skillway_plugin_manifest::NamedCommand = &raw const field0; }
} } };
const _: () = { fn check(value: skillway_plugin_manifest::TextSource) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_manifest::FoundPlugins
const _: () = { fn check(value: skillway_plugin_manifest::FoundPlugins) { let skillway_plugin_manifest::FoundPlugins { plugins, diagnostics, .. } = value; let _: *const Vec<std::sync::Arc<skillway_plugin_manifest::Plugin>> = &raw const plugins; let _: *const Vec<skillway_documents::Diagnostic> = &raw const diagnostics; } };
const _: () = { fn check<'this>(this: &'this mut skillway_plugin_manifest::FoundPlugins, other: skillway_plugin_manifest::FoundPlugins) -> ((),) { let result = (skillway_plugin_manifest::FoundPlugins::append(this, other),); result } };
const _: () = { fn check(value: skillway_plugin_manifest::FoundPlugins) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway_plugin_manifest::Installer
const _: () = { fn check(value: skillway_plugin_manifest::Installer) { use skillway_plugin_manifest::Installer::{Folder, ClaudeCode, Codex, Skillway}; match value {
    Folder => {}
    ClaudeCode => {}
    Codex => {}
    Skillway => {}
    _ => {}
} } };
const _: () = { use skillway_plugin_manifest::Installer::*; assert!(Folder as isize == 0); assert!(ClaudeCode as isize == 1); assert!(Codex as isize == 2); assert!(Skillway as isize == 3); };
const _: () = { fn check(value: skillway_plugin_manifest::Installer) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_plugin_manifest::Plugin
const _: () = { fn check(value: skillway_plugin_manifest::Plugin) { let skillway_plugin_manifest::Plugin { name, root, data_dir, scope, entry_name, marketplace, version, description, installer, source, canonical_root, boundary, manifest, parts, .. } = value; let _: *const String = &raw const name; let _: *const std::path::PathBuf = &raw const root; let _: *const std::path::PathBuf = &raw const data_dir; let _: *const skillway_documents::Scope = &raw const scope; let _: *const String = &raw const entry_name; let _: *const String = &raw const marketplace; let _: *const Option<String> = &raw const version; let _: *const Option<String> = &raw const description; let _: *const skillway_plugin_manifest::Installer = &raw const installer; let _: *const String = &raw const source; let _: *const std::path::PathBuf = &raw const canonical_root; let _: *const std::path::PathBuf = &raw const boundary; let _: *const skillway_documents::json_file::Object = &raw const manifest; let _: *const skillway_plugin_manifest::Parts = &raw const parts; } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_manifest::Plugin) -> (String,) { let result = (skillway_plugin_manifest::Plugin::id(this),); result } };
const _: () = { fn check(value: skillway_plugin_manifest::Plugin) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_manifest::ClaudeSettings
const _: () = { fn check(value: skillway_plugin_manifest::ClaudeSettings) { let skillway_plugin_manifest::ClaudeSettings { layers, .. } = value; let _: *const Vec<skillway_plugin_manifest::SettingsLayer> = &raw const layers; } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_manifest::ClaudeSettings) -> (Option<&'this skillway_plugin_manifest::SettingsLayer>,) { let result = (skillway_plugin_manifest::ClaudeSettings::shell_disabled_by(this),); result } };
const _: () = { fn check(value: skillway_plugin_manifest::ClaudeSettings) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway_plugin_manifest::DamagedSettings
const _: () = { fn check(value: skillway_plugin_manifest::DamagedSettings) { let skillway_plugin_manifest::DamagedSettings { diagnostic, .. } = value; let _: *const skillway_documents::Diagnostic = &raw const diagnostic; } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_manifest::DamagedSettings, word: &str) -> (bool,) { let result = (skillway_plugin_manifest::DamagedSettings::may_name(this, word),); result } };
const _: () = { fn check(value: skillway_plugin_manifest::DamagedSettings) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_manifest::MANAGED_DIR
const _: &str = skillway_plugin_manifest::MANAGED_DIR;

// skillway_plugin_manifest::SettingsLayer
const _: () = { fn check(value: skillway_plugin_manifest::SettingsLayer) { let skillway_plugin_manifest::SettingsLayer { file, level, scope, content, .. } = value; let _: *const std::path::PathBuf = &raw const file; let _: *const skillway_plugin_manifest::SettingsLevel = &raw const level; let _: *const skillway_documents::Scope = &raw const scope; let _: *const Result<skillway_documents::json_file::Object, skillway_plugin_manifest::DamagedSettings> = &raw const content; } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_manifest::SettingsLayer, key: &str) -> (Option<&'this serde_json::Value>,) { let result = (skillway_plugin_manifest::SettingsLayer::get(this, key),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_manifest::SettingsLayer, keys: &[&str]) -> (Result<Vec<&'this serde_json::Value>, &'this skillway_plugin_manifest::DamagedSettings>,) { let result = (skillway_plugin_manifest::SettingsLayer::restrictions(this, keys),); result } };
const _: () = { fn check<'this>(this: &'this skillway_plugin_manifest::SettingsLayer, key: &str) -> (bool,) { let result = (skillway_plugin_manifest::SettingsLayer::restricts(this, key),); result } };
const _: () = { fn check(value: skillway_plugin_manifest::SettingsLayer) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_plugin_manifest::SettingsLevel
const _: () = { fn check(value: skillway_plugin_manifest::SettingsLevel) { use skillway_plugin_manifest::SettingsLevel::{User, Project, Local, Managed}; match value {
    User => {}
    Project => {}
    Local => {}
    Managed => {}
    _ => {}
} } };
const _: () = { use skillway_plugin_manifest::SettingsLevel::*; assert!(User as isize == 0); assert!(Project as isize == 1); assert!(Local as isize == 2); assert!(Managed as isize == 3); };
const _: () = { fn check(value: skillway_plugin_manifest::SettingsLevel) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash { value } };
use skillway_plugin_manifest::Object as _;
const _: () = { fn check(value: skillway_plugin_manifest::Diagnostic) -> skillway_documents::Diagnostic { value } };
const _: () = { fn check(value: skillway_plugin_manifest::DiagnosticKind) -> skillway_documents::DiagnosticKind { value } };
const _: () = { fn check(value: skillway_plugin_manifest::MarkdownFile) -> skillway_documents::MarkdownFile { value } };
const _: () = { fn check(value: skillway_plugin_manifest::PartKind) -> skillway_documents::PartKind { value } };
const _: () = { fn check(value: skillway_plugin_manifest::Scope) -> skillway_documents::Scope { value } };
