//! The `deniedMcpServers` and `allowedMcpServers` lists in Claude Code's settings.

use globset::Glob;
use serde_json::Value;
use skillway_plugin_manifest::SettingsLayer;

use super::claude_json::names_in;
use super::{Server, Transport};

/// Why these settings keep a server from starting, if they do. `transport` is the expanded one.
pub(super) fn refusal<'a>(
    mut layers: impl Iterator<Item = &'a SettingsLayer>,
    server: &Server,
    transport: &Transport,
) -> Option<String> {
    layers.find_map(|layer| {
        let file = layer.file.display();
        let lists = |list: &&Value| {
            list.as_array().into_iter().flatten().any(|entry| matches(entry, server, transport))
        };
        let denied = layer.restrictions(&["deniedMcpServers"]);
        let allowed = layer.restrictions(&["allowedMcpServers"]);
        let (Ok(denied), Ok(allowed)) = (denied, allowed) else {
            return Some(format!("{file} may forbid it, and cannot be read"));
        };
        if denied.iter().any(lists) {
            return Some(format!("`deniedMcpServers` in {file} lists it"));
        }
        (allowed.iter().any(|list| list.is_array() && !lists(list)))
            .then(|| format!("`allowedMcpServers` in {file} does not list it"))
    })
}

fn matches(entry: &Value, server: &Server, transport: &Transport) -> bool {
    let by_name = entry["serverName"].as_str().is_some_and(|name| name == server.listed_name());
    by_name
        || match transport {
            Transport::Stdio { command, args, .. } => {
                names_in(&entry["serverCommand"]).eq([command].into_iter().chain(args).cloned())
            }
            Transport::Http { url, .. } => entry["serverUrl"].as_str().is_some_and(|pattern| {
                let pieces: Vec<String> = pattern.split('*').map(globset::escape).collect();
                Glob::new(&pieces.join("*")).is_ok_and(|glob| glob.compile_matcher().is_match(url))
            }),
        }
}
