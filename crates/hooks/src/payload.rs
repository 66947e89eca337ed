//! The JSON that a hook reads from stdin.

use std::fmt;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use crate::{Event, ToolCall};

/// What a hook is told about an event. It displays as one line of JSON.
///
/// ```
/// use skillway_hooks::{Event, Payload};
///
/// let payload = Payload::new(Event::SessionEnd).with("reason", "other");
/// assert_eq!(payload.to_string(), r#"{"hook_event_name":"SessionEnd","reason":"other"}"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Payload {
    event: Event,
    fields: Value,
    home: Option<PathBuf>,
}

impl Payload {
    /// Starts a payload that holds only `hook_event_name`.
    pub fn new(event: Event) -> Self {
        Self { event, fields: json!({ "hook_event_name": event.name() }), home: None }
    }

    /// Sets one field.
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.fields[key] = value.into();
        self
    }

    /// Sets several fields.
    pub fn with_all(self, fields: Map<String, Value>) -> Self {
        fields.into_iter().fold(self, |payload, (key, value)| payload.with(&key, value))
    }

    /// Sets the folder that `~` stands for when a hook's `if` is tested. The hook is not told it.
    pub fn with_home(self, home: impl Into<PathBuf>) -> Self {
        Self { home: Some(home.into()), ..self }
    }

    /// Sets `tool_name` and `tool_input`, and takes the call's home if it has one.
    pub fn with_call(mut self, call: &ToolCall) -> Self {
        self.home = call.home.clone().or(self.home);
        self.with("tool_name", call.name()).with("tool_input", call.input().clone())
    }

    /// Makes up a payload with every field that Claude Code would send, for trying a hook out.
    ///
    /// `subject` is what matchers are tested against: a tool's name, a session's source and so on.
    pub fn sample(event: Event, subject: Option<&str>, cwd: &Path) -> Self {
        let mut payload = Self::new(event)
            .with("session_id", "00000000-0000-4000-8000-000000000000")
            .with("transcript_path", "/dev/null")
            .with("cwd", cwd.to_string_lossy())
            .with("permission_mode", "default");
        let own = sample_fields(event, subject.unwrap_or("Bash"), cwd);
        payload = payload.with_all(own.as_object().cloned().unwrap_or_default());
        match (event.matcher_field(), subject) {
            (Some(field), Some(subject)) => payload.with(field, subject),
            _ => payload,
        }
    }

    /// Returns the event.
    pub fn event(&self) -> Event {
        self.event
    }

    /// Returns the fields, as a JSON object.
    pub fn fields(&self) -> &Value {
        &self.fields
    }

    /// Takes the fields out.
    pub fn into_fields(self) -> Map<String, Value> {
        if let Value::Object(fields) = self.fields { fields } else { Map::new() }
    }

    /// Returns what matchers are tested against, or `None` if the event ignores matchers.
    pub fn subject(&self) -> Option<&str> {
        Some(self.fields[self.event.matcher_field()?].as_str().unwrap_or_default())
    }

    /// Returns the tool call that the payload is about, if its event has one.
    pub fn call(&self) -> Option<ToolCall> {
        let name = self.subject().filter(|_| self.event.has_tool())?;
        let cwd = self.fields["cwd"].as_str().unwrap_or("/");
        let mut call = ToolCall::new(name, self.fields["tool_input"].clone(), cwd);
        call.home.clone_from(&self.home);
        Some(call)
    }
}

impl fmt::Display for Payload {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fields.fmt(formatter)
    }
}

fn sample_fields(event: Event, tool: &str, cwd: &Path) -> Value {
    let (input, response) = sample_call(tool, &cwd.join("example.txt").to_string_lossy());
    let mut call = json!({ "tool_name": tool, "tool_input": input, "tool_use_id": "call_1" });
    match event {
        Event::PreToolUse => call,
        Event::PostToolUse => {
            (call["tool_response"], call["duration_ms"]) = (response, 10.into());
            call
        }
        Event::PostToolUseFailure => {
            (call["error"], call["is_interrupt"]) = ("Exit code 1".into(), false.into());
            call
        }
        Event::SessionStart => json!({ "source": "startup" }),
        Event::UserPromptSubmit => json!({ "prompt": "Hello" }),
        Event::UserPromptExpansion => json!({
            "expansion_type": "slash_command", "command_name": "example", "command_args": "",
            "command_source": "plugin", "prompt": "/example",
        }),
        Event::Stop => json!({ "stop_hook_active": false, "last_assistant_message": "Done." }),
        Event::StopFailure => {
            json!({ "error": "server_error", "last_assistant_message": "Internal server error" })
        }
        Event::SubagentStart => json!({ "agent_id": "agent_1", "agent_type": "general-purpose" }),
        Event::SubagentStop => json!({
            "agent_id": "agent_1", "agent_type": "general-purpose", "stop_hook_active": false,
            "agent_transcript_path": "/dev/null", "last_assistant_message": "Done.",
        }),
        Event::PreCompact => json!({ "trigger": "manual", "custom_instructions": null }),
        Event::PostCompact => json!({ "trigger": "manual", "compact_summary": "A summary." }),
        Event::SessionEnd => json!({ "reason": "other" }),
        Event::Notification => {
            json!({ "notification_type": "idle_prompt", "message": "Waiting for your input" })
        }
    }
}

/// Makes up the input and the response of a call of `tool` on `file`.
fn sample_call(tool: &str, file: &str) -> (Value, Value) {
    match tool {
        "Bash" => (
            json!({ "command": "echo hello" }),
            json!({ "stdout": "hello", "stderr": "", "interrupted": false, "isImage": false }),
        ),
        "Read" => (
            json!({ "file_path": file }),
            json!({ "type": "text", "file": { "filePath": file, "content": "one\n" } }),
        ),
        "Write" => (
            json!({ "file_path": file, "content": "one\n" }),
            json!({ "type": "create", "filePath": file, "content": "one\n" }),
        ),
        "Edit" => (
            json!({ "file_path": file, "old_string": "one", "new_string": "two", "replace_all": false }),
            json!({ "filePath": file, "oldString": "one", "newString": "two" }),
        ),
        "Grep" | "Glob" => (json!({ "pattern": "example" }), json!({ "filenames": [file] })),
        "Skill" => (json!({ "skill": "example" }), json!({ "success": true })),
        "Agent" => (
            json!({ "description": "Example", "prompt": "Hello", "subagent_type": "general-purpose" }),
            json!({ "status": "completed", "content": [{ "type": "text", "text": "Done." }] }),
        ),
        _ => (json!({}), json!([{ "type": "text", "text": "Done." }])),
    }
}
