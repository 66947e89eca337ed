//! Subagents, forked skills, and the Claude Code tools that skills ask for.

use napi_derive::napi;
use skillway::parts::agents::{self, Access, Refusal};

use super::Session;
use super::plans::Plan;
use crate::error::{Error, Result, coded};

fn refused(refusal: Refusal) -> Error {
    coded("SKILLWAY_REFUSED", refusal.to_string())
}

/// The choice of an agent for one task. Give it to `Session.startSubagent`.
#[napi]
pub struct Assignment {
    inner: agents::Assignment,
}

/// What a harness needs to know to run an `Assignment`.
#[napi(object, object_from_js = false)]
pub struct AssignmentDetails {
    /// The agent's full name.
    pub agent: String,
    /// The agent's file. A built-in agent has none.
    pub file: Option<String>,
    /// The model that is asked for, as written.
    pub model: Option<String>,
    /// The thinking level that is asked for.
    pub effort: Option<String>,
    /// The most requests that the subagent may send.
    pub max_turns: Option<u32>,
    /// The names in the agent's `tools`, as written. Without any, it has its parent's tools.
    pub tools: Option<Vec<String>>,
    /// What to tell the parent's model, if this is not the agent that was asked for.
    pub note: Option<String>,
}

#[napi]
impl Assignment {
    /// The agent, and how to run it.
    #[napi(getter, catch_unwind)]
    pub fn details(&self) -> AssignmentDetails {
        let agents::Assignment { agent, model, effort, note, .. } = self.inner.clone();
        AssignmentDetails {
            agent: agent.name.clone(),
            file: agent.file.as_deref().map(super::views::text),
            model,
            effort,
            max_turns: agent.definition.max_turns,
            tools: agent.definition.tools.allowed().map(<[String]>::to_vec),
            note,
        }
    }
}

/// What a call of the `Skill` tool does.
#[napi(object, object_from_js = false)]
pub struct SkillCall {
    /// The name of the skill or command.
    pub name: String,
    /// Loads the skill. The `prompt` that it renders is the skill's block and then the arguments.
    pub plan: Plan,
    /// For a forked skill, the subagent whose task it is.
    pub fork: Option<Assignment>,
}

/// What has to happen before a subagent's first request.
#[napi(object, object_from_js = false)]
pub struct SubagentStart {
    /// The start of its system prompt.
    pub system_prompt: String,
    /// Whether it gets the user's and the project's instructions, such as `CLAUDE.md`.
    pub gets_instructions: bool,
    /// Loads the skills that its agent lists.
    pub plan: Option<Plan>,
    /// What to tell the user about the skills and tools that it does not get.
    pub notices: Vec<String>,
}

#[napi]
impl Session {
    /// Lists the agents for the model, one to a line, within a budget.
    #[napi(catch_unwind)]
    pub fn agent_catalog(&self) -> String {
        self.inner.workspace().agent_catalog()
    }

    /// Which of `Agent`, `Skill`, `AskUserQuestion` and `TodoWrite` a loaded `text` asks for. With
    /// no text, which of them are needed from the start.
    #[napi(catch_unwind)]
    pub fn tools_needed(&self, text: Option<String>) -> Vec<&'static str> {
        let at_start = || self.inner.workspace().tools_needed_at_start();
        text.map_or_else(at_start, |text| agents::tools_needed_by(&text))
    }

    /// Records the tools that the model has or will be offered. `forks` says whether one of them is
    /// a `Skill` tool that calls `planSkillCall`.
    #[napi(catch_unwind)]
    pub fn set_tools(&mut self, tools: Vec<String>, forks: bool) {
        self.inner.conversation_mut().set_tools(tools, forks);
    }

    /// Chooses the agent for a call of the `Agent` tool. The message of its error is for the model.
    #[napi(catch_unwind)]
    pub fn assign(&mut self, agent: Option<String>) -> Result<Assignment> {
        let inner = self.inner.conversation_mut().assign(agent.as_deref()).map_err(refused)?;
        Ok(Assignment { inner })
    }

    /// A session for the subagent that carries out `assignment`. `id` tells this run from others.
    #[napi(catch_unwind)]
    pub fn start_subagent(&self, id: String, assignment: &Assignment) -> Self {
        let conversation = self.inner.conversation().start_subagent(&id, &assignment.inner);
        Self { inner: conversation.into(), unsaved: None }
    }

    /// Prepares a subagent's first request. Call it on the subagent's session, after `setTools`.
    #[napi(catch_unwind)]
    pub fn plan_subagent_start(&self) -> SubagentStart {
        let conversation = self.inner.conversation();
        let effect = conversation.plan_preloads();
        SubagentStart {
            system_prompt: conversation.agent_prompt().unwrap_or_default(),
            gets_instructions: conversation.gets_instructions(),
            plan: effect.plan.map(Plan::from),
            notices: effect.notices,
        }
    }

    /// Whether this subagent's definition bars one of the harness's tools, names it, or allows it
    /// by having no list of tools.
    #[napi(catch_unwind, ts_return_type = "'denied' | 'named' | 'inherited'")]
    pub fn tool_access(&mut self, tool: String) -> &'static str {
        match self.inner.conversation_mut().tool_access(&tool) {
            Access::Named => "named",
            Access::Inherited => "inherited",
            _ => "denied",
        }
    }

    /// Decides what a call of the `Skill` tool does. The message of its error is for the model.
    #[napi(catch_unwind)]
    pub fn plan_skill_call(&mut self, skill: String, args: String) -> Result<SkillCall> {
        let call = self.inner.conversation_mut().plan_skill_call(&skill, &args).map_err(refused)?;
        let fork = call.fork.map(|inner| Assignment { inner });
        Ok(SkillCall { name: call.name, plan: call.plan.into(), fork })
    }

    /// Whether the user has typed a forked skill that the model has not called yet.
    #[napi(catch_unwind)]
    pub fn awaits_skill_call(&self) -> bool {
        self.inner.conversation().awaits_skill_call()
    }

    /// Forgets the forked skills that the user typed, but for those that `prompt` asks for. Call it
    /// with the prompt that starts a run, and with none when the run ends.
    #[napi(catch_unwind)]
    pub fn forget_typed_forks(&mut self, prompt: Option<String>) {
        self.inner.conversation_mut().forget_typed_forks(&prompt.unwrap_or_default());
    }
}
