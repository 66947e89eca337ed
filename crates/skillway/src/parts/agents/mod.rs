//! Subagents, forked skills, and the Claude Code tools that skills ask for.
//!
//! A harness turns a call of the `Agent` tool into an [`Assignment`] with
//! [`Conversation::assign`](crate::Conversation::assign), and gets the subagent's own conversation
//! from [`Conversation::start_subagent`](crate::Conversation::start_subagent). It talks to the
//! model itself.

mod built_in;
mod catalog;
mod definition;
mod discovery;
pub(crate) mod needs;
mod skill_tool;
mod subagent;
mod tools;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

pub use definition::Definition;
pub(crate) use discovery::Agents;
pub use needs::tools_needed_by;
pub use skill_tool::SkillCall;
use skillway_documents::Scope;
use skillway_plugin_manifest::Plugin;
pub use subagent::{Assignment, MAX_DEPTH};
pub use tools::{Access, ToolRules};

use crate::Conversation;

/// An agent that a subagent can be started from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Agent {
    /// Its full name. A plugin's agent is `plugin:name`, with any subfolders between the two.
    pub name: String,
    /// Its file. A built-in agent has none.
    pub file: Option<PathBuf>,
    /// Whether it is the user's own, or came with the project.
    pub scope: Scope,
    /// The plugin that it belongs to.
    pub plugin: Option<Arc<Plugin>>,
    /// What its file says.
    pub definition: Definition,
}

/// Why a call of the `Agent` or `Skill` tool does nothing. The message is for the model.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

/// What one conversation knows about subagents.
#[derive(Default)]
pub(crate) struct State {
    /// The assignment of each subagent from the main conversation down to this one.
    lineage: Vec<Assignment>,
    /// The tools that the model has or will be offered, once the harness has named them.
    tools: Option<Vec<String>>,
    /// Whether the harness runs forked skills through the `Skill` tool.
    forks: bool,
    /// The forked skills that the user has typed and the model has not called yet.
    typed_forks: Mutex<Vec<skill_tool::TypedFork>>,
}

impl Conversation {
    /// Records the tools that the model has or will be offered. A skill that names another of
    /// Claude Code's tools gets a note that says so.
    ///
    /// `forks` says whether one of them is a `Skill` tool that calls [`Self::plan_skill_call`].
    /// Without one, a skill with `context: fork` loads like any other.
    pub fn set_tools(&mut self, tools: Vec<String>, forks: bool) {
        let state = &mut self.parts.agents;
        (state.tools, state.forks) = (Some(tools), forks);
    }

    /// The tools that [`Self::set_tools`] named, if it has been called.
    pub(crate) fn known_tools(&self) -> Option<&[String]> {
        self.parts.agents.tools.as_deref()
    }
}
