//! Starting a subagent: its agent, its system prompt, its tools and the skills that it starts with.

use std::path::PathBuf;
use std::sync::Arc;

use skillway_placeholders::{Syntax, Template, Variable};

use super::built_in::DEFAULT_AGENT;
use super::{Access, Agent, Refusal};
use crate::parts::skills::load::Route;
use crate::parts::skills::variables::{PLUGIN_DATA, PLUGIN_ROOT};
use crate::{Conversation, Effect, visible_line};

/// How many levels of subagents there may be below the main conversation.
pub const MAX_DEPTH: usize = 3;

const ROLE: &str = "\
You are a subagent: another agent has given you one task. That agent sees only your last reply, so \
put everything that it needs there, with absolute paths. You cannot ask it or the user a question. \
If you cannot finish, say what is done and what is not.";

/// The choice of an agent for one task.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Assignment {
    /// The agent.
    pub agent: Arc<Agent>,
    /// The model that the forked skill, or else the agent, asks for.
    pub model: Option<String>,
    /// The thinking level that the forked skill, or else the agent, asks for.
    pub effort: Option<String>,
    /// What to tell the parent's model, if this is not the agent that was asked for.
    pub note: Option<String>,
    /// The canonical file of the forked skill that is the task.
    pub(super) skill: Option<PathBuf>,
}

impl Assignment {
    pub(super) fn new(agent: &Arc<Agent>) -> Self {
        let (model, effort) = (agent.definition.model.clone(), agent.definition.effort.clone());
        Self { agent: Arc::clone(agent), model, effort, note: None, skill: None }
    }
}

impl Conversation {
    /// Chooses the agent for a call of the `Agent` tool. With no name it is `general-purpose`.
    ///
    /// # Errors
    ///
    /// No agent answers to the name, or this conversation is at [`MAX_DEPTH`] already.
    pub fn assign(&mut self, agent: Option<&str>) -> Result<Assignment, Refusal> {
        self.catch_up();
        if self.is_deepest() {
            return Err(Refusal(format!("Subagents can be nested only {MAX_DEPTH} levels deep.")));
        }
        let name = agent.filter(|name| !name.trim().is_empty()).unwrap_or(DEFAULT_AGENT);
        self.workspace.agent(name).map(Assignment::new)
    }

    /// Starts the conversation of a subagent. `id` tells this run from others.
    pub fn start_subagent(&self, id: &str, assignment: &Assignment) -> Self {
        let mut subagent = self.for_subagent(id, &assignment.agent.name);
        let lineage = self.parts.agents.lineage.iter().chain([assignment]);
        subagent.parts.agents.lineage = lineage.cloned().collect();
        subagent
    }

    /// Says whether this conversation may use the harness's tool `tool`. A subagent never gets a
    /// tool that is denied to a subagent above it.
    pub fn tool_access(&mut self, tool: &str) -> Access {
        self.catch_up();
        let covers_mcp = |entry: &str, tool: &str| self.covers_mcp_tool(entry, tool);
        let lineage = self.parts.agents.lineage.iter();
        let mut each = lineage.map(|it| it.agent.definition.tools.access(tool, &covers_mcp));
        let own = each.next_back().unwrap_or(Access::Inherited);
        let denied = each.any(|it| it == Access::Denied) || (tool == "Agent" && self.is_deepest());
        if denied { Access::Denied } else { own }
    }

    /// Returns the start of a subagent's system prompt: its agent's prompt, and what a subagent is.
    ///
    /// Variables are filled in. Arguments and placeholders stay as they are written.
    pub fn agent_prompt(&self) -> Option<String> {
        let agent = self.own_agent()?;
        let mut variables = self.variables(None);
        if let Some(plugin) = &agent.plugin {
            let folders = [(PLUGIN_ROOT, &plugin.root), (PLUGIN_DATA, &plugin.data_dir)];
            let named = folders.map(|(name, path)| (name.into(), path.to_string_lossy().into()));
            variables.0.extend(named);
        }
        if let Some(folder) = variables.data_dir_for(&agent.definition.prompt) {
            // If this fails, whatever uses the folder says so.
            let _ = std::fs::create_dir_all(folder);
        }
        let value = |variable: Variable<'_>| variables.in_text(variable.name, variable.path);
        let template = Template::parse(agent.definition.prompt.as_str(), &Syntax::new());
        let mut own = template.render(None, value, &[]);
        if let Some(plugin) = &agent.plugin {
            own = self.workspace.plugin_options(plugin).for_model(&own);
        }
        let texts = [Some(own), Some(ROLE.to_owned()), self.missing_tools_note(template.body())];
        Some(texts.into_iter().flatten().collect::<Vec<_>>().join("\n\n").trim_start().to_owned())
    }

    /// Whether this conversation gets the user's and the project's instructions, such as
    /// `CLAUDE.md`. The built-in `Explore` and `Plan` do not.
    pub fn gets_instructions(&self) -> bool {
        self.own_agent().is_none_or(|agent| agent.file.is_some() || agent.name == DEFAULT_AGENT)
    }

    /// Plans to load the skills that a subagent's definition lists. Call it after
    /// [`Self::set_tools`]: its notices name each skill and each tool that the subagent does not get.
    pub fn plan_preloads(&self) -> Effect {
        let mut effect = Effect::default();
        let Some(agent) = self.own_agent() else { return effect };
        let mut plan = self.empty_plan();
        for name in &agent.definition.skills {
            let sibling = agent.plugin.iter().map(|plugin| format!("{}:{name}", plugin.name));
            let found = sibling.chain([name.clone()]).find_map(|n| self.skill_or_command(&n));
            let load = match found {
                None => Err("there is no such skill".to_owned()),
                Some(skill) if skill.metadata.disable_model_invocation => {
                    Err("only the user can invoke it".to_owned())
                }
                Some(skill) => {
                    self.plan_load(skill, Route::Typed(None)).map_err(|it| it.to_string())
                }
            };
            match load {
                Ok(load) => plan.loads.push(load),
                Err(cause) => effect.notices.push(format!(
                    "{} runs without the skill {}: {cause}.",
                    agent.name,
                    visible_line(name)
                )),
            }
        }
        effect.plan = (!plan.loads.is_empty()).then_some(plan);
        effect.notices.extend(self.dropped_tools_notice(agent));
        effect
    }

    fn dropped_tools_notice(&self, agent: &Agent) -> Option<String> {
        let covers_mcp = |entry: &str, tool: &str| self.covers_mcp_tool(entry, tool);
        let dropped = agent.definition.tools.dropped(self.known_tools()?, &covers_mcp).join(", ");
        (!dropped.is_empty())
            .then(|| format!("{} runs without tools that it lists: {dropped}.", agent.name))
    }

    /// Whether `entry` names the MCP tool `tool`, or its server. A tool that the harness has not
    /// reported yet goes by its name alone, so that `disallowedTools` holds for it too.
    fn covers_mcp_tool(&self, entry: &str, tool: &str) -> bool {
        let plain = |name: &str| name.replace('-', "_");
        let server = plain(entry.trim_end_matches("__*"));
        self.workspace.mcp_names().covers(entry, tool)
            || format!("{}__", plain(tool)).starts_with(&format!("{server}__"))
    }

    fn own_agent(&self) -> Option<&Agent> {
        self.parts.agents.lineage.last().map(|assignment| &*assignment.agent)
    }

    pub(super) fn is_deepest(&self) -> bool {
        self.parts.agents.lineage.len() >= MAX_DEPTH
    }
}
