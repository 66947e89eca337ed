//! The `Skill` tool, and skills with `context: fork`, which run only through it.

use std::path::PathBuf;
use std::sync::{Arc, MutexGuard, PoisonError};

use serde_json::json;
use skillway_hooks::ToolCall as ClaudeCall;
use skillway_placeholders::{Arguments, Syntax, Template};
use skillway_skill_registry::{Diagnostic, Metadata, Skill};

use super::built_in::DEFAULT_AGENT;
use super::{Assignment, Refusal};
use crate::parts::skills::load::{Load, Route};
use crate::run::plan::Prompt;
use crate::{Conversation, Feature, Plan, ToolKind, Workspace, visible_line};

/// What a call of the `Skill` tool does.
#[derive(Debug)]
#[non_exhaustive]
pub struct SkillCall {
    /// The name of the skill or command.
    pub name: String,
    /// Loads the skill. The `prompt` that it renders is the skill's block and then the arguments.
    pub plan: Plan,
    /// For a forked skill, the subagent whose task it is. Apply the plan to that subagent's
    /// conversation, and give the caller only the reply.
    pub fork: Option<Assignment>,
}

/// A forked skill that the user has typed.
pub(super) struct TypedFork {
    /// The skill's canonical file.
    file: PathBuf,
    arguments: String,
    /// The text that asks the model to call the skill.
    request: String,
}

impl Workspace {
    /// Returns the names of the tools that are needed before any text is loaded: `Agent` if there
    /// is an agent besides the built-in ones, and `Skill` if the model can choose a forked skill.
    pub fn tools_needed_at_start(&self) -> Vec<&'static str> {
        let has_agents = self.agents().any(|agent| agent.file.is_some());
        let can_fork = |s: &Arc<Skill>| s.metadata.fork && !s.metadata.disable_model_invocation;
        let has_forks = self.is_on(Feature::Agents) && self.skills().iter().any(can_fork);
        has_agents.then_some("Agent").into_iter().chain(has_forks.then_some("Skill")).collect()
    }
}

impl Conversation {
    /// Decides what a call of the `Skill` tool does. `name` may be a skill's or a command's.
    ///
    /// # Errors
    ///
    /// Nothing has the name, only the user may invoke it, its file cannot be read, or it is forked
    /// to an agent that cannot be used.
    pub fn plan_skill_call(&mut self, name: &str, arguments: &str) -> Result<SkillCall, Refusal> {
        self.catch_up();
        let name = name.trim().trim_start_matches('/');
        let skill = self.called_skill(name).ok_or_else(|| self.unknown_skill(name))?;
        let plan = match self.take_typed_fork(skill) {
            Some(typed) => self.plan_invocation(skill, &typed),
            None if skill.metadata.disable_model_invocation => {
                let name = visible_line(name);
                return Err(Refusal(format!("Only the user can invoke '{name}', by typing it.")));
            }
            None => self.plan_for_model(skill, arguments),
        };
        let plan = plan.map_err(|problem| Refusal(problem.to_string()))?;
        let forked = plan.loads.first().filter(|(load, _)| self.forks(skill, &load.metadata));
        let fork = forked.map(|(load, _)| self.assign_fork(load)).transpose()?;
        Ok(SkillCall { name: skill.name.clone(), plan, fork })
    }

    /// Whether the user has typed a forked skill that the model has not called yet. The model then
    /// needs the `Skill` tool.
    pub fn awaits_skill_call(&self) -> bool {
        !self.typed_forks().is_empty()
    }

    /// Forgets the forked skills that the user typed, except those that `prompt` asks for. Call it
    /// with the prompt that starts a run, and with an empty text when the run ends. Otherwise a
    /// prompt that was refused or ignored would still let the model invoke a user-only skill.
    pub fn forget_typed_forks(&mut self, prompt: &str) {
        self.typed_forks().retain(|typed| prompt.contains(&typed.request));
    }

    /// Whether `skill` would run in a subagent. In its own subagent, or below it, it does not.
    pub(crate) fn forks(&self, skill: &Skill, metadata: &Metadata) -> bool {
        let state = &self.parts.agents;
        let is_running = |it: &Assignment| it.skill.as_ref() == Some(&skill.canonical_file);
        metadata.fork
            && state.forks
            && self.workspace.is_on(Feature::Agents)
            && !self.is_deepest()
            && !state.lineage.iter().any(is_running)
    }

    /// Remembers that the user typed a forked skill, and returns the prompt that asks the model to
    /// call it. The harness's guards apply only inside a tool call, so nothing can start sooner.
    pub(crate) fn request_fork(&self, skill: &Skill, arguments: &str) -> String {
        let (file, arguments) = (skill.canonical_file.clone(), arguments.trim().to_owned());
        let mut input = format!("\"skill\":{}", json!(self.name_for_call(skill)));
        if !arguments.is_empty() {
            input = format!("{input},\"args\":{}", json!(arguments));
        }
        let request = format!(
            "Call the Skill tool with {{{input}}} now. It runs in a subagent. Then give me its reply."
        );
        self.typed_forks().push(TypedFork { file, arguments, request: request.clone() });
        request
    }

    /// Replaces the body of a forked skill that the model came across with the way to run it.
    pub(crate) fn point_to_skill_tool(&self, load: &mut Load) {
        let is_invoked = matches!(load.route, Route::Typed(_));
        let Load { skill, metadata, .. } = &*load;
        let has_tool = self.known_tools().is_some_and(|tools| tools.iter().any(|t| t == "Skill"));
        let can_call = has_tool && !metadata.disable_model_invocation;
        if is_invoked || !can_call || !self.forks(skill, metadata) {
            return;
        }
        let pointer = format!(
            "This skill runs in a subagent, so its text is left out here. To use it, call the Skill \
             tool with {}, and put the task in \"args\". To see its file, read it once more.",
            json!({ "skill": self.name_for_call(skill) })
        );
        load.template = Template::parse(pointer, &Syntax::new());
        (load.metadata.model, load.metadata.thinking) = (None, None);
    }

    /// Returns a `Skill` call for each name of the skill that `name` leads to, so that a permission
    /// rule holds whichever of them the model uses.
    pub(crate) fn skill_calls(&self, name: &str, arguments: &str) -> Vec<ClaudeCall> {
        let Some(skill) = self.called_skill(name) else { return Vec::new() };
        let in_plugin = skill.origin.plugin.iter().map(|it| format!("{}:{}", it.name, skill.name));
        let qualified = self.workspace.library.registry.qualified_name(skill);
        let call = |name| json!({ "skill": name, "args": arguments.trim() });
        let names = in_plugin.chain(qualified).chain([skill.name.clone()]);
        names.map(|name| self.workspace.claude_call("Skill", call(name))).collect()
    }

    /// Finds a skill or command by a name that the model may have written as the user would type it.
    fn called_skill(&self, name: &str) -> Option<&Arc<Skill>> {
        let name = name.trim().trim_start_matches('/');
        self.skill_or_command(name).or_else(|| self.skill_or_command(name.strip_prefix("skill:")?))
    }

    pub(super) fn skill_or_command(&self, name: &str) -> Option<&Arc<Skill>> {
        self.tool_skill(name).ok().or_else(|| self.workspace.command(name))
    }

    /// Plans a skill with arguments that the model chose. It attaches no file, because no guard on
    /// reading would see that. If the model has no shell, its arguments reach no placeholder either.
    fn plan_for_model(&self, skill: &Arc<Skill>, arguments: &str) -> Result<Plan, Diagnostic> {
        let mut planned = self.plan_load(skill, Route::Typed(Some(Arguments::parse(arguments))))?;
        if !planned.0.template.commands().is_empty() && !self.has_shell() {
            planned = self.plan_load(skill, Route::Typed(None))?;
        }
        planned.0.attaches = false;
        let mut plan = self.empty_plan();
        plan.loads.push(planned);
        plan.prompt = Some(Prompt::AfterBlock(arguments.trim().to_owned()));
        Ok(plan)
    }

    fn has_shell(&self) -> bool {
        let profile = self.workspace.profile();
        let is_shell =
            |name: &String| profile.tool(name).is_some_and(|t| t.kind == ToolKind::Shell);
        self.known_tools().is_some_and(|tools| tools.iter().any(is_shell))
    }

    /// Chooses the agent of a forked skill, preferring one of the skill's own plugin.
    fn assign_fork(&self, Load { skill, metadata, .. }: &Load) -> Result<Assignment, Refusal> {
        let asked = metadata.agent.as_deref().unwrap_or(DEFAULT_AGENT);
        let sibling = skill.origin.plugin.iter().map(|plugin| format!("{}:{asked}", plugin.name));
        let mut names = sibling.chain([asked.to_owned()]);
        let known = names.find(|name| self.workspace.agent_part().knows(name));
        let agent = self.workspace.agent(known.as_deref().unwrap_or(DEFAULT_AGENT))?;
        let as_call = self.workspace.claude_call("Agent", json!({ "subagent_type": agent.name }));
        if let Some(denial) = self.workspace.denial(&[as_call]) {
            return Err(Refusal(format!("This skill runs in {}, which is {denial}.", agent.name)));
        }

        let mut assignment = Assignment::new(agent);
        assignment.skill = Some(skill.canonical_file.clone());
        assignment.note = known.is_none().then(|| {
            format!("There is no agent '{}', so {DEFAULT_AGENT} ran this.", visible_line(asked))
        });
        let own = |key: &Option<String>| key.clone().filter(|v| !v.eq_ignore_ascii_case("inherit"));
        assignment.model = own(&metadata.model).or(assignment.model);
        assignment.effort = own(&metadata.thinking).or(assignment.effort);
        Ok(assignment)
    }

    fn unknown_skill(&self, name: &str) -> Refusal {
        let withheld = &self.workspace.library.withheld;
        Refusal(match withheld.skill(name).or_else(|| withheld.command(name)) {
            Some(skill) => format!("'{name}' is {}.", self.workspace.withholding(skill).cause),
            None => self.workspace.switched_off(name).unwrap_or_else(|| {
                format!("No skill or command is called '{}'.", visible_line(name))
            }),
        })
    }

    /// The shortest name by which the `Skill` tool finds this very skill or command.
    fn name_for_call(&self, skill: &Skill) -> String {
        let found = self.skill_or_command(&skill.name);
        let is_shadowed = found.is_some_and(|it| it.canonical_file != skill.canonical_file);
        let qualified = is_shadowed.then(|| self.workspace.library.registry.qualified_name(skill));
        qualified.flatten().unwrap_or_else(|| skill.name.clone())
    }

    /// Returns the arguments that the user typed for `skill`. They replace the model's copy of them.
    fn take_typed_fork(&self, skill: &Skill) -> Option<String> {
        let mut typed = self.typed_forks();
        let at = typed.iter().position(|it| it.file == skill.canonical_file)?;
        Some(typed.remove(at).arguments)
    }

    fn typed_forks(&self) -> MutexGuard<'_, Vec<TypedFork>> {
        self.parts.agents.typed_forks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
