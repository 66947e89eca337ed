//! A tool call as the harness knows it: by the tool's name and its JSON input.

use serde_json::Value;
use skillway_skill_registry::Skill;

use super::record::Presence;
use super::{Call, Conversation, Tool};
use crate::workspace::profile::HarnessTool;
use crate::{Response, ToolKind};

/// Skillway's own tool that reads a file of a skill.
const READ_SKILL_FILE: &str = "read_skill_file";

/// One call of a tool.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ToolCall {
    /// The id that the harness gave the call.
    pub id: String,
    /// The harness's name for the tool.
    pub name: String,
    /// The arguments, as the model wrote them.
    pub input: Value,
    /// The id of the call that made this one, if the model did not make it directly.
    pub parent: Option<String>,
}

impl ToolCall {
    /// A call that the model made.
    pub fn new(id: impl Into<String>, name: impl Into<String>, input: Value) -> Self {
        Self { id: id.into(), name: name.into(), input, parent: None }
    }
}

impl Conversation {
    /// Adds texts for the model to a result. The model never sees a nested call's result, so those
    /// go to the call that made it.
    pub(crate) fn add_notes(
        &mut self,
        parent: Option<&str>,
        texts: Vec<String>,
        response: &mut Response,
    ) {
        let mut outermost = parent;
        while let Some(call) = outermost.and_then(|id| self.calls.get(id)?.call.as_ref())
            && call.parent.is_some()
        {
            outermost = call.parent.as_deref();
        }
        match outermost.map(str::to_owned).and_then(|id| self.calls.get_mut(&id)) {
            Some(pending) => pending.notes.extend(texts),
            None => response.notes.extend(texts),
        }
    }

    /// Lists the skills that a pending call reads for the first time, and so loads.
    pub(crate) fn skills_loaded_by(&self, id: &str) -> Vec<&Skill> {
        let read = self.calls.get(id).into_iter().flat_map(|pending| &pending.reads);
        let is_new =
            |skill: &&Skill| self.record.presence(&skill.canonical_file) < Presence::Loaded;
        read.map(|skill| &**skill).filter(is_new).collect()
    }

    /// Resolves the variables and paths in a call, and remembers the call until its result.
    pub(crate) fn prepare_tool_call(&mut self, call: ToolCall) -> Response {
        let workspace = std::sync::Arc::clone(&self.workspace);
        let profile = workspace.profile();
        let known = profile.tool(&call.name);
        let target = known.and_then(|tool| Some((tool, call.input[&tool.parameter].as_str()?)));
        let (path, strings);
        let tool = match target {
            Some((tool, command)) if tool.kind == ToolKind::Shell => Tool::Shell(command),
            Some((tool, argument)) => {
                path = (profile.file_path)(argument);
                file_tool(tool, &path, &call.input)
            }
            None if call.name == READ_SKILL_FILE => {
                let text = |key: &str| call.input[key].as_str().unwrap_or_default();
                Tool::SkillFile(text("skill"), text("file"))
            }
            None => {
                strings = strings_in(&call.input);
                Tool::Other(&strings)
            }
        };
        let decision =
            self.before_call(Call { id: &call.id, tool, parent: call.parent.as_deref() });

        let mut response = Response { refusal: decision.block, ..Response::default() };
        if let Some(tool) = known {
            let changes = &mut response.input_changes;
            changes.extend(decision.rewritten.map(|text| (tool.parameter.clone(), text.into())));
            let dropped = tool.range.iter().filter(|_| decision.whole);
            changes.extend(dropped.map(|key| ((*key).to_owned(), Value::Null)));
        }
        if let Some(pending) = self.calls.get_mut(&call.id) {
            pending.call = Some(call);
        }
        response
    }
}

fn file_tool<'a>(tool: &HarnessTool, path: &'a str, input: &Value) -> Tool<'a> {
    match tool.kind {
        ToolKind::Read if tool.range.iter().all(|key| input[key].is_null()) => Tool::Read(path),
        ToolKind::Read => Tool::ReadRange(path),
        ToolKind::Write => Tool::Write(path),
        _ => Tool::Search(path),
    }
}

/// Every string in a JSON value, the outermost first.
fn strings_in(input: &Value) -> Vec<String> {
    let (mut strings, mut queue) = (Vec::new(), std::collections::VecDeque::from([input]));
    while let Some(value) = queue.pop_front() {
        match value {
            Value::String(text) => strings.push(text.clone()),
            Value::Array(items) => queue.extend(items),
            Value::Object(fields) => queue.extend(fields.values()),
            _ => {}
        }
    }
    strings
}
