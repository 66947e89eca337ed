//! Hooks, permission rules and the `env` of Claude Code's settings.
//!
//! An event that matches a hook gets a [`Response`](crate::Response) with a [`HookPlan`]. Run the
//! plan, and give its results to [`Conversation::apply_hooks`](crate::Conversation::apply_hooks),
//! which returns the event's real response.

mod calls;
mod groups;
mod inventory;
mod plan;
mod rules;
pub(crate) mod shapes;
mod start;
mod trial;
mod turns;
mod variables;
mod wording;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub(crate) use plan::Sequel;
pub use rules::Confirmation;
use skillway_hooks::{Entry, StopLoop};
use skillway_skill_registry::Diagnostic;
pub use start::Start;
pub use trial::Trial;
pub(crate) use variables::{ENV_FILE, make_private_folder};

use self::groups::Group;
use self::rules::Guard;
use self::variables::SettingsVariables;
use super::Part;
use crate::automation::Piece;
pub use crate::run::{HookPlan, HookResults, ModelQuestion};
use crate::{PartReport, Workspace};

/// What the plugins and the settings files declare. Hooks in frontmatter are read with their skill
/// or agent.
pub(crate) struct Hooks {
    groups: Vec<Group>,
    guards: Vec<Guard>,
    variables: Vec<SettingsVariables>,
    diagnostics: Vec<Diagnostic>,
    /// The tool hooks whose matchers take a name, for each name that has been looked up.
    by_tool: Mutex<HashMap<String, Arc<[Entry]>>>,
    /// The sieve of the `Bash` hooks, from the first command on.
    sieve: OnceLock<calls::Sieve>,
}

impl Part for Hooks {
    fn read(workspace: &Workspace) -> Self {
        let layers = &workspace.claude_settings().layers;
        let of_settings = layers.iter().filter_map(|layer| Group::of_settings(layer, workspace));
        let of_plugins = workspace.plugins().iter().flat_map(|it| Group::of_plugin(it, workspace));
        let mut hooks = Self {
            groups: of_settings.chain(of_plugins).collect(),
            guards: layers.iter().filter_map(|layer| Guard::read(layer, workspace)).collect(),
            variables: layers
                .iter()
                .filter_map(|it| SettingsVariables::read(it, workspace))
                .collect(),
            diagnostics: Vec::new(),
            by_tool: Mutex::default(),
            sieve: OnceLock::new(),
        };
        hooks.diagnostics = inventory::diagnostics(&hooks, workspace);
        hooks
    }

    fn reports(&self, workspace: &Workspace) -> Vec<PartReport> {
        inventory::reports(self, workspace)
    }

    fn pieces(&self, workspace: &Workspace) -> Vec<Piece> {
        inventory::pieces(self, workspace)
    }

    fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

impl Hooks {
    /// Lists the tool hooks whose matchers take `name`. Each matcher is tried once for each name.
    fn for_tool(&self, name: &str) -> Arc<[Entry]> {
        let mut known = self.by_tool.lock().unwrap_or_else(PoisonError::into_inner);
        let list = || Group::for_tool(&self.groups, name).cloned().collect();
        Arc::clone(known.entry(name.to_owned()).or_insert_with(list))
    }
}

impl Workspace {
    /// Tells whether any plugin, settings file, skill or agent has a hook, allowed or not.
    pub fn has_hooks(&self) -> bool {
        let mut skills = self.skills().iter().chain(self.commands());
        !self.hook_part().groups.is_empty()
            || skills.any(|skill| skill.metadata.hooks_json.is_some())
            || self.agents().any(|agent| agent.definition.hooks.is_some())
    }
}

/// What one conversation remembers about its hooks.
#[derive(Default)]
pub(crate) struct State {
    /// The hooks of the skills that have been invoked, and of the subagent's own definition.
    invoked: Vec<Group>,
    /// The tool calls whose results a hook or a rule has to see, by id.
    watched: HashMap<String, calls::Watched>,
    record: start::Record,
    /// The files that `SessionStart` hooks have written to, once they have been listed.
    env_files: Option<Vec<PathBuf>>,
    stops: StopLoop,
    /// Whether a hook has ended the present turn.
    halted: bool,
    /// The owners whose hooks an event has held back, because they changed after they were allowed.
    changed_owners: Mutex<Vec<String>>,
}

impl State {
    /// Tells whether a hook or a rule has to see the result of the call with this id.
    pub(crate) fn watches(&self, id: &str) -> bool {
        self.watched.contains_key(id)
    }

    /// Returns the state that a subagent starts with. The hooks of its parent's skills guard it too.
    pub(crate) fn for_subagent(&self) -> Self {
        let inherited = self.invoked.iter().filter(|group| !group.is_agents);
        Self { invoked: inherited.cloned().collect(), ..Self::default() }
    }
}
