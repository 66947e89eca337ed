//! How pi's tools correspond to Claude Code's.

mod results;

use serde_json::{Map, Value, json};
use skillway_hooks::ToolCall;

use crate::parts::hooks::shapes::{
    Original, ShapesByKind, ToolShapes, target_key, with_claude_target,
};
use crate::workspace::profile::HarnessTool;
use crate::{Environment, Output};

/// The name, the test of its type, and whether it is required, for each field that is translated back.
type Schema = &'static [(&'static str, fn(&Value) -> bool, bool)];

/// The fields of pi's `grep` that Claude Code names differently.
const GREP_NAMES: [(&str, &str); 2] = [("ignoreCase", "-i"), ("limit", "head_limit")];

/// The shapes of the built-in tools of pi 1.10.0.
#[derive(Debug)]
pub(crate) struct PiShapes;

impl ToolShapes for PiShapes {
    fn name(&self, tool: &HarnessTool) -> &'static str {
        match tool.name.as_str() {
            "edit" => "Edit",
            "find" => "Glob",
            "ls" => "LS",
            _ => ShapesByKind.name(tool),
        }
    }

    fn inputs(&self, tool: &HarnessTool, input: &Value, environment: &Environment) -> Vec<Value> {
        let mut fields = with_claude_target(tool, input, environment);
        match (self.name(tool), input["edits"].as_array()) {
            ("Bash", _) => {
                if let Some(seconds) = input["timeout"].as_f64() {
                    fields["timeout"] = json!((seconds * 1000.0) as u64);
                }
            }
            ("Grep", _) => {
                GREP_NAMES.iter().for_each(|(ours, theirs)| rename(&mut fields, ours, theirs));
                fields.insert("output_mode".to_owned(), "content".into());
            }
            ("Edit", Some(parts)) if !parts.is_empty() => {
                let part = |part: &Value| {
                    json!({
                        "file_path": fields.get("file_path"), "old_string": part["oldText"],
                        "new_string": part["newText"], "replace_all": false,
                    })
                };
                return parts.iter().map(part).collect();
            }
            _ => {}
        }
        vec![fields.into()]
    }

    fn harness_input(&self, tool: &HarnessTool, inputs: &[Value]) -> Result<Value, String> {
        let name = self.name(tool);
        let parts = inputs.iter().map(|input| checked(input, schema(name)));
        let parts = parts.collect::<Result<Vec<_>, _>>()?;
        let mut fields = parts.first().cloned().unwrap_or_default();
        match name {
            "Bash" => {
                if let Some(milliseconds) = fields.get("timeout").and_then(Value::as_f64) {
                    fields["timeout"] = json!(milliseconds / 1000.0);
                }
            }
            "Grep" => {
                GREP_NAMES.iter().for_each(|(ours, theirs)| rename(&mut fields, theirs, ours));
                rename(&mut fields, "-C", "context");
            }
            "Edit" => {
                if parts.iter().any(|part| part["file_path"] != fields["file_path"]) {
                    return Err("the parts of one edit must be in one file".to_owned());
                }
                if inputs.iter().any(|input| input["replace_all"] == true) {
                    return Err("pi's edit tool has no `replace_all`".to_owned());
                }
                let edit = |part: &Map<_, _>| json!({ "oldText": part["old_string"], "newText": part["new_string"] });
                fields.retain(|key, _| key == "file_path");
                fields.insert("edits".to_owned(), parts.iter().map(edit).collect());
            }
            _ => {}
        }
        rename(&mut fields, target_key(tool), &tool.parameter);
        Ok(fields.into())
    }

    fn response(&self, call: &ToolCall, output: Output<'_>, original: &Original) -> Value {
        results::response(call, output.text, output.truncated, original)
    }

    fn failure(&self, call: &ToolCall, text: &str) -> Option<(String, bool)> {
        results::failure(call, text)
    }

    fn output_text(&self, tool: &str, updated: &Value) -> Option<String> {
        results::output_text(tool, updated)
    }

    fn files_of_match<'a>(&self, line: &'a str) -> Vec<&'a str> {
        results::files_of_match(line).collect()
    }

    /// pi ignores some differences in whitespace and in Unicode forms. So only ASCII texts are
    /// judged, and without their whitespace.
    fn edit_cannot_match(&self, file: &str, old: &str) -> bool {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        file.is_ascii() && old.is_ascii() && !squeezed(file).contains(&squeezed(old))
    }
}

fn schema(claude_name: &str) -> Schema {
    const TEXT: fn(&Value) -> bool = Value::is_string;
    const FLAG: fn(&Value) -> bool = Value::is_boolean;
    const COUNT: fn(&Value) -> bool = |value| value.as_f64().is_some_and(|number| number >= 0.0);
    match claude_name {
        "Bash" => &[("command", TEXT, true), ("timeout", COUNT, false)],
        "Read" => &[("file_path", TEXT, true), ("offset", COUNT, false), ("limit", COUNT, false)],
        "Write" => &[("file_path", TEXT, true), ("content", TEXT, true)],
        "Edit" => {
            &[("file_path", TEXT, true), ("old_string", TEXT, true), ("new_string", TEXT, true)]
        }
        "Glob" => &[("pattern", TEXT, true), ("path", TEXT, false), ("limit", COUNT, false)],
        "LS" => &[("path", TEXT, false), ("limit", COUNT, false)],
        _ => &[
            ("pattern", TEXT, true),
            ("path", TEXT, false),
            ("glob", TEXT, false),
            ("-i", FLAG, false),
            ("literal", FLAG, false),
            ("context", COUNT, false),
            ("-C", COUNT, false),
            ("head_limit", COUNT, false),
        ],
    }
}

/// Takes the fields of `schema` from `input`. Those that pi's tool lacks, such as `description`,
/// are dropped.
fn checked(input: &Value, schema: Schema) -> Result<Map<String, Value>, String> {
    let mut fields = Map::new();
    for &(key, has_type, required) in schema {
        match &input[key] {
            Value::Null if required => return Err(format!("`{key}` is missing")),
            Value::Null => {}
            value if has_type(value) => drop(fields.insert(key.to_owned(), value.clone())),
            _ => return Err(format!("`{key}` has the wrong type")),
        }
    }
    Ok(fields)
}

fn rename(fields: &mut Map<String, Value>, from: &str, to: &str) {
    if let Some(value) = fields.shift_remove(from) {
        fields.insert(to.to_owned(), value);
    }
}
