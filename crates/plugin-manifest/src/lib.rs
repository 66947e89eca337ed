#![doc = include_str!("../README.md")]

mod checkout;
mod codex;
mod finder;
mod folder;
mod json;
mod layout;
mod marketplace;
mod options;
mod parts;
mod paths;
mod plugin;
mod records;
mod settings;
mod switches;

pub use finder::Finder;
pub use folder::{MANIFEST_FILE, NO_MARKETPLACE, PluginFolder, read_manifest};
pub use marketplace::{Marketplace, MarketplaceEntry};
pub use options::UserOption;
pub use parts::{Declaration, Dependency, NamedCommand, Parts, TextSource};
pub use plugin::{FoundPlugins, Installer, Plugin};
pub use settings::{ClaudeSettings, DamagedSettings, MANAGED_DIR, SettingsLayer, SettingsLevel};
pub use skillway_documents::json_file::Object;
pub use skillway_documents::{Diagnostic, DiagnosticKind, MarkdownFile, PartKind, Scope};
