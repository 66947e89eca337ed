#![doc = include_str!("../README.md")]

pub mod delegation;
mod json_file;
mod terminal;

pub use json_file::FileError;
pub use terminal::{visible, visible_line};

pub use skillway_bounded_process as bounded_process;
pub use skillway_claude_delegate as claude_delegate;
pub use skillway_command_normalize as command_normalize;
pub use skillway_path_fallback as path_fallback;
pub use skillway_placeholders as placeholders;
pub use skillway_plugin_root as plugin_root;
pub use skillway_risk_scan as risk_scan;
pub use skillway_skill_registry as skill_registry;
