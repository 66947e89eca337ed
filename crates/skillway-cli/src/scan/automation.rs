//! Scans what hooks and MCP servers run.
//!
//! It looks for commands anywhere in a declaration's JSON, and not only in the hooks that Skillway
//! supports, because the same plugin may be installed into Claude Code.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};
use skillway::risk_scan::{Language, scan_text};
use skillway_shell_spans::programs::Roles;
use skillway_shell_spans::{parse, quote};

use super::item::{Item, Subject};
use super::scripts::is_script;
use crate::Context;
use crate::inventory::{Declaration, Shape};

/// The keys whose value is a command. An MCP server's `headersHelper` prints its headers.
const COMMAND_KEYS: [&str; 2] = ["command", "headersHelper"];
/// How deep `bash -c "…"` is followed to find the scripts that it names.
const MAX_NESTED_SHELLS: usize = 4;

/// Scans each command and address of a declaration, and adds the scripts that they name to `scripts`.
pub(super) fn scan(
    declaration: &Declaration,
    scripts: &mut Vec<PathBuf>,
    context: &Context,
) -> Vec<Item> {
    let (kind, json) = match declaration.shape {
        Shape::Servers => (Subject::Server, &declaration.json),
        Shape::Settings => (Subject::Hook, &declaration.json["hooks"]),
        Shape::HookFile | Shape::HookEvents => (Subject::Hook, &declaration.json),
    };
    let mut variables = declaration.variables();
    variables.push(("HOME", context.environment.home().display().to_string()));
    let (file, mut items) = (context.shown(&declaration.file), Vec::new());
    for entry in objects(json) {
        for key in COMMAND_KEYS {
            let Some(command) = entry.get(key).and_then(Value::as_str) else { continue };
            let line = declaration.line_of(command);
            if entry.get("shell").is_some_and(|shell| shell == "powershell") {
                items.push(Item::in_powershell(file.clone(), line));
                continue;
            }
            let is_words = key == "command" && (kind == Subject::Server || has_args(entry));
            let text = |variables: &[_]| {
                if is_words { shell_text(command, entry, variables) } else { command.to_owned() }
            };
            let scan = scan_text(&text(&[]), Language::Shell);
            items.push(Item::new(file.clone(), kind, &scan, |_| line).at_line(line));
            let named =
                named_scripts(&text(&variables), &variables, declaration, MAX_NESTED_SHELLS);
            scripts.extend(named);
        }
        if let Some(url) = entry.get("url").and_then(Value::as_str) {
            items.push(Item::of_address(file.clone(), kind, url, declaration.line_of(url)));
        }
    }
    items
}

/// Returns every object in `json`, but for those that hold only data: `env` and `headers`.
fn objects(json: &Value) -> Vec<&Map<String, Value>> {
    match json {
        Value::Array(items) => items.iter().flat_map(objects).collect(),
        Value::Object(object) => {
            let is_entry =
                ["command", "url"].iter().any(|k| object.get(*k).is_some_and(Value::is_string));
            let is_data = |key: &str| is_entry && matches!(key, "env" | "headers");
            let inner = object.iter().filter(|(key, _)| !is_data(key));
            [object].into_iter().chain(inner.flat_map(|(_, value)| objects(value))).collect()
        }
        _ => Vec::new(),
    }
}

fn has_args(entry: &Map<String, Value>) -> bool {
    entry.get("args").is_some_and(Value::is_array)
}

/// Writes a program with its `args` and `env` as the shell command that would do the same.
fn shell_text(program: &str, entry: &Map<String, Value>, variables: &[(&str, String)]) -> String {
    let word = |text: &str| {
        let mut filled = text.to_owned();
        for (name, value) in variables {
            filled = filled.replace(&format!("${{{name}}}"), value);
        }
        quote(&filled)
    };
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let env = entry.get("env").and_then(Value::as_object).into_iter().flatten();
    let env = (env.filter(|(name, _)| is_name(name)))
        .filter_map(|(name, value)| Some(format!("export {name}={};", word(value.as_str()?))));
    let args = entry.get("args").and_then(Value::as_array).into_iter().flatten();
    let args = args.map(|arg| arg.as_str().map_or_else(|| word(&arg.to_string()), word));
    // Authors do write a whole command line as the program, so that is scanned as one.
    let is_line = !has_args(entry) && program.contains(' ');
    let program = if is_line { program.to_owned() } else { word(program) };
    env.chain([program]).chain(args).collect::<Vec<_>>().join(" ")
}

/// Returns the scripts of the plugin or project that shell text names. A file that it hands to an
/// interpreter is a script whatever it looks like.
fn named_scripts(
    text: &str,
    variables: &[(&str, String)],
    declaration: &Declaration,
    depth: usize,
) -> Vec<PathBuf> {
    let value = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.as_str());
    let owner = declaration.root.parent().filter(|_| declaration.root.ends_with(".claude"));
    let owner: &Path = owner.unwrap_or(&declaration.root);
    let (parsed, mut scripts) = (parse(text), Vec::new());
    for command in parsed.commands() {
        let words = command.values(value);
        let roles = Roles::of(&words);
        for (at, word) in words.iter().enumerate() {
            let Some(word) = word.text() else { continue };
            if roles.code == Some(at) && depth > 0 {
                scripts.extend(named_scripts(word, variables, declaration, depth - 1));
            }
            let file: PathBuf = owner.join(word).components().collect();
            let is_run =
                roles.script == Some(at) || (roles.programs.contains(&at) && word.contains('/'));
            if file.starts_with(owner)
                && file.is_file()
                && (is_run || is_script(&file).unwrap_or(true))
            {
                scripts.push(file);
            }
        }
    }
    scripts
}
