#![doc = include_str!("../README.md")]

mod conversation;
pub mod parts;
mod permission;
pub mod pi;
mod run;
mod session;
mod terminal;
mod workspace;

pub use conversation::event::{Event, Response};
pub use conversation::{
    Call, Conversation, Decision, Delivery, Effect, Message, Output, Override, Past, Place, Sender,
    Subagent, TextFilter, Tool, ToolCall,
};
pub use parts::delegation;
pub use parts::skills::{
    Catalog, Model, ModelChoice, SkillFile, ToolError, VARIABLES, scripts_of, template,
};
pub use permission::{
    Answer, Approval, Owner, OwnerKind, Question, Store, Trust, automation, forget_plugin,
};
pub use run::{Plan, Rendered, ScriptPlan, ScriptResult};
pub use session::Session;
pub use skillway_bounded_process::CancellationToken;
use skillway_documents::json_file;
pub use skillway_documents::json_file::FileError;
pub use terminal::{visible, visible_line};
pub use workspace::{
    Completion, Correction, Environment, Feature, Harness, NativeSkill, PartKind, PartReport,
    PartState, Profile, SearchedRoot, Setting, Settings, ToolKind, Workspace, installed, inventory,
    switches,
};

/// The name that [`Message`] had in release 0.1.0.
pub type Block = Message;

pub use skillway_bounded_process as bounded_process;
pub use skillway_claude_delegate as claude_delegate;
pub use skillway_command_normalize as command_normalize;
pub use skillway_documents as documents;
pub use skillway_hooks as hooks;
pub use skillway_path_fallback as path_fallback;
pub use skillway_placeholders as placeholders;
pub use skillway_plugin_install as plugin_install;
pub use skillway_plugin_manifest as plugin_manifest;
pub use skillway_plugin_root as plugin_root;
pub use skillway_risk_scan as risk_scan;
pub use skillway_skill_registry as skill_registry;
