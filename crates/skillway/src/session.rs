//! A workspace and its main conversation behind one type.

use std::path::Path;
use std::sync::Arc;

use serde_json::Value;
use skillway_skill_registry::{Diagnostic, Kind, Skill};

use crate::{
    Approval, Call, Catalog, Completion, Conversation, Correction, Decision, Delivery, Effect,
    Environment, Harness, NativeSkill, Output, Past, Plan, Rendered, ScriptPlan, SearchedRoot,
    Sender, Settings, SkillFile, ToolError, Trust, Workspace,
};

/// The skills of a [`Workspace`], and one [`Conversation`] that uses them.
///
/// Every method passes its work on to one of those two. A session reads files, but it never starts
/// a process, prompts, or consults the clock or the process's environment. What has to run comes
/// out as a [`Plan`].
#[derive(Debug)]
pub struct Session(Conversation);

impl From<Conversation> for Session {
    fn from(conversation: Conversation) -> Self {
        Self(conversation)
    }
}

impl Session {
    /// Reads the settings and finds the skills. Nothing fails: problems become diagnostics.
    pub fn new(environment: Environment, harness: Harness) -> Self {
        Self(Conversation::new(Workspace::new(environment, harness)))
    }

    /// What was found on disk, which all conversations share.
    pub fn workspace(&self) -> &Workspace {
        self.0.workspace()
    }

    /// The conversation.
    pub fn conversation(&self) -> &Conversation {
        &self.0
    }

    /// The conversation, to give it events.
    pub fn conversation_mut(&mut self) -> &mut Conversation {
        &mut self.0
    }

    /// Records the skills that the harness has loaded itself. See [`Workspace::set_native_skills`].
    pub fn set_native_skills(&mut self, skills: Vec<NativeSkill>) {
        self.0.change_workspace(|workspace| workspace.set_native_skills(skills));
    }

    /// Records the harness's own command names. See [`Workspace::set_native_commands`].
    pub fn set_native_commands(&mut self, names: impl IntoIterator<Item = String>) {
        self.0.change_workspace(|workspace| workspace.set_native_commands(names));
    }

    /// Takes the user's answer about the project. See [`Workspace::set_trust`].
    pub fn set_trust(&mut self, trusted: bool) {
        self.0.change_workspace(|workspace| workspace.set_trust(trusted));
    }

    /// Sets the values of `CLAUDE_SESSION_ID` and `CLAUDE_EFFORT`.
    pub fn set_conversation(&mut self, id: Option<String>, effort: Option<String>) {
        self.0.set_identity(id, effort);
    }

    /// The folders and variables that the session goes by.
    pub fn environment(&self) -> &Environment {
        self.workspace().environment()
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        self.workspace().settings()
    }

    /// Whether the project is trusted.
    pub fn trust(&self) -> Trust {
        self.workspace().trust()
    }

    /// Why the project is or is not trusted, as a phrase for a person.
    pub fn trust_reason(&self) -> &'static str {
        self.workspace().trust_reason()
    }

    /// What an undecided project holds that needs trust. See [`Workspace::awaiting_trust`].
    pub fn awaiting_trust(&self) -> Option<String> {
        self.workspace().awaiting_trust()
    }

    /// The places that were searched for skills and commands.
    pub fn roots(&self) -> &[SearchedRoot] {
        self.workspace().roots()
    }

    /// Every skill that can be used, in order of precedence.
    pub fn skills(&self) -> &[Arc<Skill>] {
        self.workspace().skills()
    }

    /// Every command that can be used, in order of precedence.
    pub fn commands(&self) -> &[Arc<Skill>] {
        self.workspace().commands()
    }

    /// The skill that answers to a name, bare or qualified.
    pub fn skill(&self, name: &str) -> Option<&Arc<Skill>> {
        self.workspace().skill(name)
    }

    /// The command that answers to a name, bare or qualified.
    pub fn command(&self, name: &str) -> Option<&Arc<Skill>> {
        self.workspace().command(name)
    }

    /// The skill or command whose file this is, even if the path goes through a link.
    pub fn skill_at(&self, file: &Path) -> Option<&Arc<Skill>> {
        self.workspace().skill_at(file)
    }

    /// Everything that was skipped, shadowed or withheld, with the file and the cause.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        self.workspace().diagnostics()
    }

    /// The list of skills for the system prompt. See [`Workspace::catalog`].
    pub fn catalog(&self, with_tools: bool) -> Option<Catalog> {
        self.workspace().catalog(with_tools)
    }

    /// The guidance on paths and commands, to add to every request.
    pub fn guidance(&self) -> Option<&'static str> {
        self.workspace().guidance()
    }

    /// Work to do on another thread. See [`Workspace::preparation`].
    pub fn preparation(&self) -> impl FnOnce() + Send + 'static {
        self.workspace().preparation()
    }

    /// The skills or the commands that the user can type and the harness does not know.
    pub fn completions(&self, kind: Kind) -> impl Iterator<Item = Completion> + '_ {
        self.workspace().completions(kind)
    }

    /// What to put right in the harness's own list of skills before the model sees it.
    pub fn corrections(&self) -> Vec<Correction> {
        self.workspace().corrections()
    }

    /// The JSON of `get_available_skills`. See [`Workspace::search`].
    pub fn search(&self, query: &str, limit: Option<usize>) -> Value {
        self.workspace().search(query, limit)
    }

    /// What the user should be told and has not been told yet. See [`Conversation::take_notices`].
    pub fn take_notices(&mut self) -> Vec<String> {
        self.0.take_notices()
    }

    /// What is available, what is loaded, and what was withheld and why, safe for a terminal.
    pub fn overview(&self) -> String {
        self.0.overview()
    }

    /// Sentences on why a skill or command is there or missing. See [`Conversation::explain`].
    pub fn explain(&self, name: &str) -> Vec<String> {
        self.0.explain(name)
    }

    /// Rebuilds the record before a request. See [`Conversation::observe`].
    pub fn observe<'a>(&mut self, texts: impl IntoIterator<Item = &'a str>) {
        self.0.observe(texts);
    }

    /// Rebuilds the record from a conversation's history. See [`Conversation::restore`].
    pub fn restore(&mut self, history: impl IntoIterator<Item = Past>) {
        self.0.restore(history);
    }

    /// Decides which skills a prompt loads. A prompt that opens with one of the harness's own
    /// commands loads none. No hook runs: for those, use [`Conversation::plan`].
    pub fn plan_prompt(&self, text: &str, sender: Sender) -> Effect {
        self.0.plan_prompt(text, sender)
    }

    /// Plans one skill or command as if the user had typed it with these arguments.
    ///
    /// # Errors
    ///
    /// Its file cannot be read any more.
    pub fn plan_invocation(&self, skill: &Arc<Skill>, arguments: &str) -> Result<Plan, Diagnostic> {
        self.0.plan_invocation(skill, arguments)
    }

    /// The approvals that would let a skill's present placeholders run without asking.
    ///
    /// # Errors
    ///
    /// Its file cannot be read any more.
    pub fn placeholder_approvals(&self, skill: &Arc<Skill>) -> Result<Vec<Approval>, Diagnostic> {
        self.0.placeholder_approvals(skill)
    }

    /// Decides what to change in a tool call. Report its result to [`Session::after_call`]. No hook
    /// runs: for those, use [`Conversation::plan`].
    pub fn before_call(&mut self, call: Call<'_>) -> Decision {
        self.0.before_call(call)
    }

    /// Decides which skills a call's result loads. Do not call it for a call that was blocked.
    pub fn after_call(&mut self, id: &str, output: Output<'_>) -> Effect {
        self.0.after_call(id, output)
    }

    /// Records a load as part of the context. See [`Conversation::deliver`].
    pub fn deliver(&mut self, rendered: Rendered) -> Delivery {
        self.0.deliver(rendered)
    }

    /// Reads a file inside a skill. See [`Conversation::read_skill_file`].
    ///
    /// # Errors
    ///
    /// The skill is unknown, or the file is outside it, missing, too large or not text.
    pub fn read_skill_file(&self, skill: &str, file: &str) -> Result<SkillFile, ToolError> {
        self.0.read_skill_file(skill, file)
    }

    /// Finds and scans a script. Nothing runs until the plan does.
    ///
    /// # Errors
    ///
    /// The skill or the script is unknown, or the script cannot be read.
    pub fn plan_script(
        &self,
        skill: &str,
        script: &str,
        arguments: Vec<String>,
    ) -> Result<ScriptPlan, ToolError> {
        self.script_planner(skill)?(script, arguments)
    }

    /// Like [`Session::plan_script`], but returns a function that another thread can call to do
    /// the finding and scanning.
    ///
    /// # Errors
    ///
    /// The skill is unknown.
    pub fn script_planner(
        &self,
        skill: &str,
    ) -> Result<
        impl FnOnce(&str, Vec<String>) -> Result<ScriptPlan, ToolError> + Send + use<>,
        ToolError,
    > {
        self.0.script_planner(skill)
    }
}
