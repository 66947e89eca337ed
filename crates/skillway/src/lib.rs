#![doc = include_str!("../README.md")]

mod block;
mod catalog;
pub mod delegation;
mod environment;
mod fingerprint;
mod harness;
mod json_file;
mod ledger;
mod library;
mod load;
pub mod pi;
mod policy;
mod question;
mod script;
mod session;
mod settings;
mod store;
mod terminal;
mod trust;
mod variables;

pub use catalog::Catalog;
pub use environment::Environment;
pub use harness::{Harness, NativeSkill};
pub use json_file::FileError;
pub use library::SearchedRoot;
pub use load::{Plan, Rendered, template};
pub use question::{Answer, Question};
pub use script::{ScriptPlan, ScriptResult};
pub use session::{
    Block, Call, Completion, Correction, Decision, Delivery, Effect, Output, Override, Past, Place,
    Sender, Session, SkillFile, Tool, ToolError, scripts_of,
};
pub use settings::{Feature, Setting, Settings};
pub use skillway_bounded_process::CancellationToken;
pub use store::{Approval, Store};
pub use terminal::{visible, visible_line};
pub use trust::Trust;
pub use variables::VARIABLES;

pub use skillway_bounded_process as bounded_process;
pub use skillway_claude_delegate as claude_delegate;
pub use skillway_command_normalize as command_normalize;
pub use skillway_path_fallback as path_fallback;
pub use skillway_placeholders as placeholders;
pub use skillway_plugin_root as plugin_root;
pub use skillway_risk_scan as risk_scan;
pub use skillway_skill_registry as skill_registry;
