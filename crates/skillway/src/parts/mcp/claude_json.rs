//! The servers in Claude Code's `.claude.json`.
//!
//! That file also holds history and caches, and is often many megabytes long. Everything but the
//! few keys below is skipped by the parser, and never built in memory.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;
use skillway_documents::{Diagnostic, DiagnosticKind, json_file};

use crate::Environment;
use crate::workspace::environment::canonical;

/// The largest `.claude.json` that is read.
const MAX_CLAUDE_JSON_BYTES: usize = 256 << 20;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct File {
    mcp_servers: Value,
    projects: Option<HashMap<PathBuf, Option<Project>>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Project {
    mcp_servers: Value,
    disabled_mcp_servers: Value,
    disabled_mcpjson_servers: Value,
}

/// What `.claude.json` says about the servers of one workspace.
#[derive(Default)]
pub(super) struct ClaudeJson {
    /// The `mcpServers` for every project.
    pub(super) user: Value,
    /// The `mcpServers` that the user added for this project alone, the nearest folder's first.
    pub(super) local: Vec<Value>,
    /// The servers that were switched off in `/mcp`. A plugin's is `plugin:PLUGIN:SERVER`.
    pub(super) disabled: Vec<String>,
    /// The servers of the project's `.mcp.json` that the user turned down.
    pub(super) rejected: Vec<String>,
}

/// Where the file is: beside `~/.claude`, or in the folder that `CLAUDE_CONFIG_DIR` names.
pub(super) fn location(environment: &Environment) -> PathBuf {
    environment.folder("CLAUDE_CONFIG_DIR", "").join(".claude.json")
}

/// Reads the file. One that is missing has no servers.
pub(super) fn read(file: &Path, environment: &Environment) -> Result<ClaudeJson, Diagnostic> {
    let Some(text) = json_file::read_text(file, MAX_CLAUDE_JSON_BYTES)? else {
        return Ok(ClaudeJson::default());
    };
    // The strict parser is the faster, so the lenient one reads only a file that was edited by hand.
    let lenient = |error| json_file::read_with_comments(file).ok().flatten().ok_or(error);
    let parsed: File = serde_json::from_str(&text).or_else(lenient).map_err(|error| {
        // The parser's own message is left out, because it may quote a value.
        let cause =
            format!("its MCP servers are not read: it is damaged at column {}", error.column());
        Diagnostic::new(DiagnosticKind::Manifest, file, cause).at_line(error.line())
    })?;
    let mut found = ClaudeJson { user: parsed.mcp_servers, ..ClaudeJson::default() };
    let mut projects = parsed.projects.unwrap_or_default();
    let folders = environment.project_dirs().iter().map(PathBuf::as_path);
    for folder in [environment.workspace()].into_iter().chain(folders) {
        let entry = projects.remove(folder).or_else(|| projects.remove(&canonical(folder)));
        let Some(project) = entry.flatten() else { continue };
        found.disabled.extend(names_in(&project.disabled_mcp_servers));
        found.rejected.extend(names_in(&project.disabled_mcpjson_servers));
        found.local.push(project.mcp_servers);
    }
    Ok(found)
}

/// The strings of a JSON list.
pub(super) fn names_in(list: &Value) -> impl Iterator<Item = String> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).map(str::to_owned)
}
