//! How a harness's built-in tools are shown to hooks and rules, which expect Claude Code's.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use serde_json::{Map, Value, json};
use skillway_hooks::ToolCall;

use crate::workspace::profile::HarnessTool;
use crate::{Environment, Output, ToolKind};

/// What a file held before a call changed it.
#[derive(Clone, Debug)]
pub(crate) enum Original {
    Missing,
    /// It was too large to keep, or was not text.
    Unknown,
    Text(String),
}

/// Translates between a harness's tools and Claude Code's. The defaults go by [`ToolKind`] alone.
pub(crate) trait ToolShapes: Debug + Sync + RefUnwindSafe {
    /// Returns Claude Code's name for a built-in tool.
    fn name(&self, tool: &HarnessTool) -> &'static str {
        match tool.kind {
            ToolKind::Shell => "Bash",
            ToolKind::Read => "Read",
            ToolKind::Search => "Grep",
            ToolKind::Write => "Write",
        }
    }

    /// Translates a call's input. A call with several parts gives one input for each part.
    fn inputs(&self, tool: &HarnessTool, input: &Value, environment: &Environment) -> Vec<Value> {
        vec![with_claude_target(tool, input, environment).into()]
    }

    /// Translates such inputs back into one input. The error says what is wrong with them.
    fn harness_input(&self, tool: &HarnessTool, inputs: &[Value]) -> Result<Value, String> {
        let mut fields = inputs.first().and_then(Value::as_object).cloned().unwrap_or_default();
        let target = fields.shift_remove(target_key(tool)).filter(Value::is_string);
        let missing = || format!("`{}` is missing", target_key(tool));
        fields.insert(tool.parameter.clone(), target.ok_or_else(missing)?);
        Ok(fields.into())
    }

    /// Builds the `tool_response` of a call that succeeded.
    fn response(&self, _call: &ToolCall, output: Output<'_>, _original: &Original) -> Value {
        json!([{ "type": "text", "text": output.text }])
    }

    /// Builds the `error` and `is_interrupt` of a call that failed with the output `text`. Gives
    /// `None` if Claude Code would not count it as a failure.
    fn failure(&self, _call: &ToolCall, text: &str) -> Option<(String, bool)> {
        Some((text.to_owned(), false))
    }

    /// Returns the text that a hook's `updatedToolOutput` stands for, or `None` if it does not have
    /// the shape of this tool's response.
    fn output_text(&self, _tool: &str, updated: &Value) -> Option<String> {
        content_text(updated)
    }

    /// Lists what the file of one line of a search's output may be.
    fn files_of_match<'a>(&self, _line: &'a str) -> Vec<&'a str> {
        Vec::new()
    }

    /// Tells whether an edit is sure not to find the text `old` in `file`.
    fn edit_cannot_match(&self, _file: &str, _old: &str) -> bool {
        false
    }
}

/// The shapes of a harness of which only the kinds of its tools are known.
#[derive(Debug)]
pub(crate) struct ShapesByKind;

impl ToolShapes for ShapesByKind {}

/// Returns Claude Code's name for the field that holds the tool's command or path.
pub(crate) fn target_key(tool: &HarnessTool) -> &'static str {
    match tool.kind {
        ToolKind::Shell => "command",
        ToolKind::Search => "path",
        ToolKind::Read | ToolKind::Write => "file_path",
    }
}

/// Returns the input with its command or absolute path under Claude Code's name, and no nulls.
pub(crate) fn with_claude_target(
    tool: &HarnessTool,
    input: &Value,
    environment: &Environment,
) -> Map<String, Value> {
    let mut fields = Map::new();
    if let Some(target) = input[&tool.parameter].as_str() {
        let absolute = || environment.resolve(&*(environment.profile().file_path)(target));
        let is_command = tool.kind == ToolKind::Shell;
        let value = if is_command { target.into() } else { absolute().to_string_lossy().into() };
        fields.insert(target_key(tool).to_owned(), value);
    }
    for (key, value) in input.as_object().into_iter().flatten() {
        if *key != tool.parameter && !value.is_null() && !fields.contains_key(key) {
            fields.insert(key.clone(), value.clone());
        }
    }
    fields
}

/// Returns the text of a string, of a list of content parts, or of an object with such a `content`.
pub(crate) fn content_text(value: &Value) -> Option<String> {
    match value.get("content").unwrap_or(value) {
        Value::String(text) => Some(text.clone()),
        Value::Array(parts) => Some(
            parts.iter().filter_map(|part| part["text"].as_str()).collect::<Vec<_>>().join("\n"),
        ),
        _ => None,
    }
}
