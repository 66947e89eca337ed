//! The hooks and rules before a tool call.

mod results;
mod sieve;

use std::path::Path;
use std::sync::Arc;

use serde_json::{Map, Value, json};
use skillway_documents::text_file;
use skillway_hooks::{Entry, Event, Job, Outcome, Payload, ToolCall as ClaudeCall};
use skillway_skill_registry::Skill;

pub(super) use self::sieve::Sieve;
use super::groups::Group;
use super::plan::Sequel;
use super::shapes::{Original, ToolShapes};
use super::wording;
use crate::parts::skills::tools::path_in;
use crate::{Conversation, Response, ToolCall, ToolKind};

/// The largest file whose text is given to hooks as `originalFile`.
const MAX_ORIGINAL_BYTES: u64 = 1 << 20;

/// A call as hooks and rules see it, kept until its result.
#[derive(Debug)]
pub(super) struct Watched {
    /// The call in Claude Code's shapes: one for each part of an edit, and then a `Skill` call for
    /// each skill that it loads.
    shown: Vec<ClaudeCall>,
    /// How many of `shown` stand for the call's own input.
    own: usize,
    /// The hooks whose matchers take one of its names.
    named: Vec<Arc<[Entry]>>,
    /// The MCP server that its tool belongs to.
    server: Option<String>,
    original: Original,
    /// What the `PreToolUse` hooks said for the model.
    context: Vec<String>,
    /// The id of the call that made this one.
    parent: Option<String>,
}

impl Conversation {
    /// Applies the hooks and rules to a call. `prepared` is what would happen to it without them.
    pub(crate) fn guard_call(&mut self, id: &str, prepared: Response) -> Response {
        self.parts.hooks.stops.note_tool_call();
        if self.is_halted() {
            return self.refuse(id, "A hook has ended this turn.".to_owned(), prepared);
        }
        let Some(watched) = self.watch(id) else { return self.with_variables(id, prepared) };
        let jobs = self.call_jobs(id, Event::PreToolUse, &watched, |_, payload| payload);
        let hopeless = (!jobs.is_empty()).then(|| self.hopeless_edit(&watched)).flatten();
        self.parts.hooks.watched.insert(id.to_owned(), watched);
        match hopeless {
            Some(refusal) => self.refuse(id, refusal, prepared),
            None if jobs.is_empty() => self.apply_rules(id, Vec::new(), prepared),
            None => self.hold_for_parts(id, jobs, prepared),
        }
    }

    pub(super) fn after_pre_tool_hooks(
        &mut self,
        outcome: &Outcome,
        updates: Vec<(usize, Map<String, Value>)>,
        Sequel { subject: id, mut response, .. }: Sequel,
    ) -> Response {
        if let Some(watched) = self.parts.hooks.watched.get_mut(&id) {
            watched.context.extend(wording::contexts(&outcome.context));
            watched.context.dedup();
        }
        self.parts.hooks.halted |= !outcome.halts.is_empty();
        let halt =
            outcome.halts.first().map(|it| format!("{} ended this turn.", wording::hook(&it.by)));
        if let Some(refusal) = wording::objections(&outcome.blocks, "refused this call").or(halt) {
            return self.refuse(&id, refusal, response);
        }
        if let Some(last) = &outcome.updated_input
            && let Err(cause) = self.update_call(&id, updates, &mut response)
        {
            let hook = wording::hook(&last.by);
            return self.refuse(&id, format!("{hook} gave an invalid input: {cause}."), response);
        }
        self.apply_rules(&id, Vec::from_iter(wording::objections(&outcome.asks, "asks")), response)
    }

    fn shapes(&self) -> &'static dyn ToolShapes {
        self.workspace.profile().shapes
    }

    /// Shows a pending call in Claude Code's shapes, or gives `None` if no hook or rule is about it.
    fn watch(&self, id: &str) -> Option<Watched> {
        let pending = self.calls.get(id)?;
        let call = pending.call.as_ref()?;
        let has_rules = self.workspace.guards().next().is_some();
        let loads = self.skills_loaded_by(id);
        if !has_rules && loads.is_empty() && self.escapes_every_hook(call, pending.is_understood) {
            return None;
        }
        let mut names = self.claude_names(call)?;
        let aliases = names.clone();
        names.extend(match names[0].as_str() {
            "Agent" => Some("Task".to_owned()),
            _ => loads.first().map(|_| "Skill".to_owned()),
        });
        let (hooks, invoked) = (self.workspace.hook_part(), &self.parts.hooks.invoked);
        let of_skills =
            names.iter().flat_map(|name| Group::for_tool(invoked, name)).cloned().collect();
        let named: Vec<_> =
            names.iter().map(|name| hooks.for_tool(name)).chain([of_skills]).collect();
        let has_hooks = named.iter().any(|entries| !entries.is_empty());
        if !has_rules && !has_hooks {
            return None;
        }
        let mut shown = self.own_shapes(call, &aliases);
        let own = shown.len();
        if names[0] != "Skill" {
            let as_skill = |name| self.workspace.claude_call("Skill", json!({ "skill": name }));
            shown.extend(loads.into_iter().map(claude_skill_name).map(as_skill));
        }
        let server = self.workspace.mcp_names().server_of(&call.name).map(str::to_owned);
        let original = match shown[0].input()["file_path"].as_str() {
            Some(file) if matches!(&*names[0], "Write" | "Edit") && has_hooks => {
                read_original(file.as_ref())
            }
            _ => Original::Missing,
        };
        Some(Watched {
            shown,
            own,
            named,
            server,
            original,
            context: Vec::new(),
            parent: call.parent.clone(),
        })
    }

    /// Tells whether it is plain at a glance that no hook takes a call. `is_understood` says that
    /// the call is a shell command with no unknown syntax.
    fn escapes_every_hook(&self, call: &ToolCall, is_understood: bool) -> bool {
        let hooks = self.workspace.hook_part();
        let is_sieved_out = || {
            let tool = self.workspace.profile().tool(&call.name);
            let shell = tool.filter(|tool| self.shapes().name(tool) == "Bash");
            shell.and_then(|tool| call.input[&tool.parameter].as_str()).is_some_and(|command| {
                !hooks.sieve.get_or_init(|| Sieve::new(&hooks.for_tool("Bash"))).may_match(command)
            })
        };
        self.parts.hooks.invoked.is_empty()
            && (hooks.groups.is_empty() || (is_understood && is_sieved_out()))
    }

    /// Returns Claude Code's name for a call's tool, and then its other spellings. A tool that only
    /// passes its call on to another has none.
    fn claude_names(&self, call: &ToolCall) -> Option<Vec<String>> {
        Some(match (self.workspace.profile().tool(&call.name), call.name.as_str()) {
            (Some(tool), _) => vec![self.shapes().name(tool).to_owned()],
            (None, "call_mcp_tool") => return None,
            (None, "read_skill_file") => vec!["Read".to_owned(), call.name.clone()],
            (None, name) => self.workspace.mcp_names().spellings(name),
        })
    }

    fn own_shapes(&self, call: &ToolCall, names: &[String]) -> Vec<ClaudeCall> {
        let text = |key: &str| call.input[key].as_str().unwrap_or_default();
        let inputs = match (self.workspace.profile().tool(&call.name), names[0].as_str()) {
            (Some(tool), _) => self.shapes().inputs(tool, &call.input, &self.workspace.environment),
            (None, "Read") if call.name == "read_skill_file" => {
                let file = self.tool_skill(text("skill")).map(|skill| path_in(skill, text("file")));
                vec![json!({ "file_path": file.unwrap_or_default().to_string_lossy() })]
            }
            (None, _) => vec![call.input.clone()],
        };
        let shape =
            |input| self.workspace.claude_call(&names[0], input).with_aliases(names[1..].to_vec());
        inputs.into_iter().map(shape).collect()
    }

    /// Makes the jobs of `event` for each part of a call. `more` adds the fields about a result.
    fn call_jobs(
        &self,
        id: &str,
        event: Event,
        watched: &Watched,
        more: impl Fn(&ClaudeCall, Payload) -> Payload,
    ) -> Vec<(usize, Job)> {
        let parts = watched.shown.iter().enumerate().filter(|(_, call)| {
            watched.named.iter().flat_map(|it| &**it).any(|entry| entry.matches_call(event, call))
        });
        let jobs = parts.flat_map(|(part, call)| {
            let payload = || {
                let mut payload = Payload::new(event).with_call(call).with("tool_use_id", id);
                if let Some(name) = &watched.server {
                    let source = name.starts_with("plugin:").then_some("plugin");
                    payload = payload.with("mcp_server", json!({ "name": name, "source": source }));
                }
                more(call, payload)
            };
            let jobs = self.hook_jobs(|entry| entry.matches_call(event, call), payload);
            jobs.into_iter().map(move |job| (part, job))
        });
        jobs.collect()
    }

    /// Returns the refusal of an edit that is sure to fail. As in Claude Code, no hook hears of it.
    /// Another pending call might change the file first, and then nothing is sure.
    fn hopeless_edit(&self, watched: &Watched) -> Option<String> {
        let Original::Text(file) = &watched.original else { return None };
        let fails = |call: &&ClaudeCall| {
            call.input()["old_string"]
                .as_str()
                .is_some_and(|old| self.shapes().edit_cannot_match(file, old))
        };
        let path = watched.shown.iter().find(fails)?.input()["file_path"].as_str()?;
        (self.calls.len() == 1).then(|| {
            format!("Could not find the text to replace in {path}. It must match exactly.")
        })
    }

    /// Replaces the parts of a call that hooks have updated, and prepares the new call.
    fn update_call(
        &mut self,
        id: &str,
        updates: Vec<(usize, Map<String, Value>)>,
        response: &mut Response,
    ) -> Result<(), String> {
        let gone = || "the call is no longer pending".to_owned();
        let old = self.parts.hooks.watched.get_mut(id).ok_or_else(gone)?;
        let mut inputs: Vec<_> = old.shown[..old.own].iter().map(|it| it.input().clone()).collect();
        for (part, input) in updates {
            let place = inputs.get_mut(part).ok_or("this load of a skill cannot be redirected")?;
            *place = input.into();
        }
        let (context, unchanged) = (old.context.clone(), inputs[0] == *old.shown[0].input());
        let mut call = self.calls.get(id).and_then(|it| it.call.clone()).ok_or_else(gone)?;
        let input = match self.workspace.profile().tool(&call.name) {
            Some(tool) => self.shapes().harness_input(tool, &inputs)?,
            None if call.name != "read_skill_file" => inputs.remove(0),
            None if unchanged => return Ok(()),
            None => return Err("this read of a skill's file cannot be redirected".to_owned()),
        };
        let keys = call.input.as_object().into_iter().flat_map(Map::keys);
        let mut changes: Map<_, _> = keys.map(|key| (key.clone(), Value::Null)).collect();
        changes.extend(input.as_object().cloned().unwrap_or_default());
        call.input = input;
        self.calls.remove(id);
        let prepared = self.prepare_tool_call(call);
        changes.extend(prepared.input_changes);
        (response.input_changes, response.refusal) = (changes, prepared.refusal);
        if let Some(watched) = self.watch(id) {
            self.parts.hooks.watched.insert(id.to_owned(), Watched { context, ..watched });
        }
        Ok(())
    }

    /// Tests the rules against a call as it was written and as it will run. `reasons` holds why
    /// its hooks want the user asked.
    fn apply_rules(
        &mut self,
        id: &str,
        mut reasons: Vec<String>,
        mut response: Response,
    ) -> Response {
        let Some(watched) = self.parts.hooks.watched.get(id) else { return response };
        let rewritten = self.rewritten_shapes(id, &response);
        let skill_calls = watched.shown.iter().filter(|call| call.name() == "Skill");
        let other_names = skill_calls.flat_map(|call| {
            let text = |key: &str| call.input()[key].as_str().unwrap_or_default();
            self.skill_calls(text("skill"), text("args"))
        });
        let versions = [&watched.shown, &rewritten, &other_names.collect()];
        if let Some(denial) = versions.iter().find_map(|calls| self.workspace.denial(calls)) {
            return self.refuse(id, format!("This call is {denial}."), response);
        }
        reasons.extend(versions.iter().flat_map(|calls| self.workspace.reasons_to_ask(calls)));
        reasons.dedup();
        if !reasons.is_empty() {
            let confirmation = wording::confirmation(&watched.shown[0], &reasons, &suffix(watched));
            response.confirmation = Some(confirmation);
        }
        self.with_variables(id, response)
    }

    /// Shows a call with its variables and paths resolved. It is empty if they change nothing.
    fn rewritten_shapes(&self, id: &str, response: &Response) -> Vec<ClaudeCall> {
        let call = self.calls.get(id).and_then(|pending| pending.call.as_ref());
        let Some(mut call) = call.filter(|_| !response.input_changes.is_empty()).cloned() else {
            return Vec::new();
        };
        if let Some(input) = call.input.as_object_mut() {
            input.extend(response.input_changes.clone());
        }
        self.claude_names(&call).map_or_else(Vec::new, |names| self.own_shapes(&call, &names))
    }

    /// Gives a bash call the settings' `env` and what was written to `CLAUDE_ENV_FILE`.
    fn with_variables(&mut self, id: &str, mut response: Response) -> Response {
        let workspace = Arc::clone(&self.workspace);
        let call = self.calls.get(id).and_then(|pending| pending.call.as_ref());
        let tool = call.and_then(|call| workspace.profile().tool(&call.name));
        if let Some(tool) = tool.filter(|tool| tool.kind == ToolKind::Shell)
            && let Some(prelude) = self.bash_prelude()
            && let Some(call) = self.calls.get(id).and_then(|pending| pending.call.as_ref())
        {
            let command = response.input_changes.get(&tool.parameter);
            let command = command.unwrap_or(&call.input[&tool.parameter]).as_str();
            let command = prelude + command.unwrap_or_default();
            response.input_changes.insert(tool.parameter.clone(), command.into());
        }
        response
    }

    fn refuse(&mut self, id: &str, reason: String, response: Response) -> Response {
        self.calls.remove(id);
        let context = self.parts.hooks.watched.remove(id).as_ref().map(suffix).unwrap_or_default();
        Response {
            refusal: Some(reason + &context),
            notices: response.notices,
            ..Response::default()
        }
    }
}

/// Returns the name by which Claude Code knows a skill: `plugin:name` for a plugin's.
pub(super) fn claude_skill_name(skill: &Skill) -> String {
    match &skill.origin.plugin {
        Some(plugin) => format!("{}:{}", plugin.name, skill.name),
        None => skill.name.clone(),
    }
}

/// Returns the context of a call's hooks, to append to its refusal.
fn suffix(watched: &Watched) -> String {
    watched.context.iter().map(|text| format!("\n\n{text}")).collect()
}

fn read_original(file: &Path) -> Original {
    match text_file::read_bytes(file, MAX_ORIGINAL_BYTES as _).map(String::from_utf8) {
        Ok(Ok(text)) => Original::Text(text),
        _ if file.exists() => Original::Unknown,
        _ => Original::Missing,
    }
}
