//! The skills in a prompt or a tool call, and the skill tools.

use napi::Env;
use napi::bindgen_prelude::Object;
use napi_derive::napi;
use skillway::{Call, Output, Sender, Tool, ToolError};

use super::Session;
use super::plans::{Delivery, Plan, Rendered, ScriptPlan};
use crate::error::{Error, INTERNAL, INVALID_ARGUMENT, Result, coded};
use crate::promise::blocking;
use crate::skill_files::code_of;

/// One call of a tool.
#[napi(object, object_to_js = false)]
pub struct ToolCall {
    /// What the harness calls it.
    pub id: String,
    /// The id of the call that made this one, whose output the model never sees.
    pub parent: Option<String>,
    /// What the tool does.
    #[napi(
        ts_type = "'shell' | 'read' | 'read-range' | 'search' | 'write' | 'skill-file' | 'other'"
    )]
    pub kind: String,
    /// The command or the path. For `skill-file`, the skill and the file; for `other`, every string argument.
    pub values: Vec<String>,
}

/// What to change in a call.
#[napi(object, object_from_js = false)]
pub struct CallDecision {
    /// The command or path to use instead.
    pub rewritten: Option<String>,
    /// Whether to drop the range, because this read loads a skill.
    pub whole: bool,
    /// Why the call must not run, for the model.
    pub block: Option<String>,
}

/// What to do about a prompt or a tool result.
#[napi(object, object_from_js = false)]
pub struct Effect {
    /// The skills to load.
    pub plan: Option<Plan>,
    /// For a prompt without a plan: the text to send instead, if it needs any change.
    pub prompt: Option<String>,
    /// For a tool result: what to append for the model.
    pub notes: Vec<String>,
    /// What to tell the user.
    pub notices: Vec<String>,
}

impl Effect {
    fn if_any(
        skillway::Effect { plan, prompt, notes, notices, .. }: skillway::Effect,
    ) -> Option<Self> {
        let any = plan.is_some() || prompt.is_some() || notes.len() + notices.len() > 0;
        any.then(|| Self { plan: plan.map(Plan::from), prompt, notes, notices })
    }
}

/// A file of a skill, as it is on disk.
#[napi(object, object_from_js = false)]
pub struct SessionFile {
    /// Its text.
    pub text: String,
    /// For the skill's own file: the list of its scripts, to show after the text.
    pub scripts: Option<String>,
}

#[napi]
impl Session {
    /// Decides what a prompt loads, or returns null if it passes as it is. A `program` may be quoting
    /// anyone, so only a leading name of its is invoked.
    #[napi(catch_unwind)]
    pub fn plan_prompt(
        &self,
        text: String,
        #[napi(ts_arg_type = "'user' | 'program'")] sender: Option<String>,
    ) -> Option<Effect> {
        let sender =
            if sender.is_none_or(|name| name == "user") { Sender::User } else { Sender::Program };
        Effect::if_any(self.inner.plan_prompt(&text, sender))
    }

    /// Decides what to change in a call, or returns null if nothing.
    #[napi(catch_unwind)]
    pub fn before_call(&mut self, call: ToolCall) -> Result<Option<CallDecision>> {
        let tool = match (call.kind.as_str(), call.values.as_slice()) {
            ("shell", [command]) => Tool::Shell(command),
            ("read", [path]) => Tool::Read(path),
            ("read-range", [path]) => Tool::ReadRange(path),
            ("search", [path]) => Tool::Search(path),
            ("write", [path]) => Tool::Write(path),
            ("skill-file", [skill, file]) => Tool::SkillFile(skill, file),
            ("other", strings) => Tool::Other(strings),
            (kind, _) => return Err(coded(INVALID_ARGUMENT, format!("not a call of kind {kind}"))),
        };
        let mut described = Call::new(&call.id, tool);
        described.parent = call.parent.as_deref();
        let skillway::Decision { rewritten, whole, block, .. } = self.inner.before_call(described);
        let any = rewritten.is_some() || whole || block.is_some();
        Ok(any.then_some(CallDecision { rewritten, whole, block }))
    }

    /// Decides what a call's output loads, or returns null if it passes as it is.
    #[napi(catch_unwind)]
    pub fn after_call(
        &mut self,
        id: String,
        output: String,
        failed: Option<bool>,
        truncated: Option<bool>,
    ) -> Option<Effect> {
        let mut output = Output::new(&output);
        output.failed = failed.unwrap_or_default();
        output.truncated = truncated.unwrap_or_default();
        Effect::if_any(self.inner.after_call(&id, output))
    }

    /// Records a load as part of the context, and adds the skills that come with it. Call it once,
    /// at the moment that the text enters the conversation.
    #[napi(catch_unwind)]
    pub fn deliver(&mut self, rendered: &mut Rendered) -> Result<Delivery> {
        Ok(self.inner.deliver(rendered.take()?).into())
    }

    /// The JSON text of `get_available_skills`.
    #[napi(catch_unwind)]
    pub fn search(&self, query: Option<String>, limit: Option<u32>) -> String {
        self.inner.search(&query.unwrap_or_default(), limit.map(|limit| limit as usize)).to_string()
    }

    /// Reads a file inside a skill. Throws `SKILLWAY_UNKNOWN_SKILL`, or a code of the function
    /// `readSkillFile`.
    #[napi(catch_unwind)]
    pub fn read_skill_file(&self, skill: String, file: String) -> Result<SessionFile> {
        let file = self.inner.read_skill_file(&skill, &file).map_err(tool_error)?;
        Ok(SessionFile { text: file.text, scripts: file.scripts })
    }

    /// Finds and scans a script. Rejects with `SKILLWAY_UNKNOWN_SKILL`, `SKILLWAY_UNKNOWN_SCRIPT` or
    /// a code of the function `readSkillFile`.
    #[napi(catch_unwind, ts_return_type = "Promise<ScriptPlan>")]
    pub fn plan_script<'env>(
        &self,
        env: &'env Env,
        skill: String,
        script: String,
        args: Option<Vec<String>>,
    ) -> napi::Result<Object<'env>> {
        let planner = self.inner.script_planner(&skill);
        blocking(env, move || {
            let plan = planner.and_then(|plan| plan(&script, args.unwrap_or_default()));
            plan.map(ScriptPlan::from).map_err(tool_error)
        })
    }
}

fn tool_error(error: ToolError) -> Error {
    let code = match &error {
        ToolError::UnknownSkill(_) => "SKILLWAY_UNKNOWN_SKILL",
        ToolError::UnknownScript(_) => "SKILLWAY_UNKNOWN_SCRIPT",
        ToolError::Read(error) => code_of(error),
        _ => INTERNAL,
    };
    coded(code, error)
}
