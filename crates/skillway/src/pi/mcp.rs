//! pi's MCP client, as of pi 1.10.0: its tool names, its own servers, and the settings that it takes.

use std::path::Path;

use serde_json::{Map, Value, json};
use skillway_documents::json_file;

use crate::Environment;
use crate::parts::mcp::{Client, Declaration, Launch, OAuth, Transport, declarations, short_hash};

/// pi shortens a longer tool name, and ends it with a hash.
const MAX_TOOL_NAME_CHARS: usize = 64;

pub(crate) const CLIENT: Client = Client { namespace, could_be_named, own_servers };

/// What the names of a server's tools start with. pi takes two servers that share it for one.
fn namespace(server: &str) -> String {
    format!("mcp__{}", server.replace('-', "_"))
}

/// Whether pi could have given `name` to the tool that `server` offers as `tool`. It hashes a name
/// that is too long, and also two names that would otherwise be the same.
fn could_be_named(server: &str, tool: &str, name: &str) -> bool {
    name == plain_name(server, tool) || name == hashed_name(server, tool)
}

/// pi's name for a tool, unless the server has another that differs only in punctuation.
#[cfg(test)]
pub(crate) fn tool_name(server: &str, tool: &str) -> String {
    let plain = plain_name(server, tool);
    if plain.len() <= MAX_TOOL_NAME_CHARS { plain } else { hashed_name(server, tool) }
}

fn plain_name(server: &str, tool: &str) -> String {
    format!("mcp__{server}__{tool}").replace(|c: char| !c.is_ascii_alphanumeric(), "_")
}

fn hashed_name(server: &str, tool: &str) -> String {
    let (mut name, hash) = (plain_name(server, tool), short_hash(&format!("{server}\0{tool}")));
    name.truncate(MAX_TOOL_NAME_CHARS - hash.len() - 1);
    format!("{name}_{hash}")
}

/// The servers in pi's own `mcp.json` files. pi reports a damaged file itself.
fn own_servers(environment: &Environment, project_trusted: bool) -> Vec<Declaration> {
    let project = project_trusted.then(|| environment.workspace().join(".pi/mcp.json"));
    let read = |file: &Path| {
        let json = json_file::read::<Value>(file).ok()??;
        declarations(file, json.get("mcpServers")?).ok()
    };
    let files = project.into_iter().chain([environment.config_dir().join("mcp.json")]);
    files.filter_map(|file| read(&file)).flatten().collect()
}

/// The settings with which pi's `registerMcpServer` starts a server. They hold secrets.
///
/// Only known fields are written. pi's `auth`, for one, would send the user's provider key.
pub fn config(launch: &Launch) -> Value {
    let mut config = match &launch.transport {
        Transport::Stdio { command, args, env } => {
            let (command, args) = without_home_expansion(command, args);
            let cwd = launch.folder.to_string_lossy();
            json!({"command": command, "args": args, "env": literals(env), "cwd": cwd})
        }
        Transport::Http { url, headers, oauth } => {
            json!({"url": url, "headers": literals(headers), "oauth": sign_in(oauth)})
        }
    };
    config["exposure"] = "deferred".into();
    config["timeout"] = launch.request_timeout.as_secs_f64().into();
    config
}

/// Escapes each value, because pi expands `$NAME` in it and runs one that starts with `!`.
fn literals(pairs: &[(String, String)]) -> Map<String, Value> {
    let literal = |value: &str| {
        let escape = if value.starts_with('!') { "$" } else { "" };
        format!("{escape}{}", value.replace('$', "$$"))
    };
    pairs.iter().map(|(name, value)| (name.clone(), literal(value).into())).collect()
}

/// Keeps pi from turning the `~` that starts an argument into the home folder. pi has no escape for
/// it, so every argument gets one more character, which a shell takes off again.
fn without_home_expansion(command: &str, args: &[String]) -> (String, Vec<String>) {
    const SCRIPT: &str = r#"for word do shift; set -- "$@" "${word#:}"; done; exec "$0" "$@""#;
    if !args.iter().any(|arg| arg == "~" || arg.starts_with("~/")) {
        return (command.to_owned(), args.to_vec());
    }
    let start = ["-c", SCRIPT, command].map(str::to_owned);
    (
        "/bin/sh".to_owned(),
        start.into_iter().chain(args.iter().map(|arg| format!(":{arg}"))).collect(),
    )
}

fn sign_in(oauth: &OAuth) -> Value {
    // A client that was registered for Claude Code returns to `localhost`; pi's default is 127.0.0.1.
    let callback = oauth.callback_port.map(|port| format!("http://localhost:{port}/callback"));
    let fields = [
        ("clientId", &oauth.client_id),
        ("callbackUrl", &callback),
        ("scope", &oauth.scopes),
        ("authServerMetadataUrl", &oauth.metadata_url),
    ];
    fields.into_iter().filter_map(|(name, value)| Some((name, value.as_deref()?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_escaped_wherever_pi_would_act_on_it() {
        let pairs = [("A", "!id"), ("B", "a!$HOME${X}")].map(|(a, b)| (a.to_owned(), b.to_owned()));
        assert_eq!(Value::from(literals(&pairs)), json!({"A": "$!id", "B": "a!$$HOME$${X}"}));
    }
}
