//! The parts of a Codex set-up that Skillway cannot run: agents, hooks, rules and MCP servers.

use std::path::Path;

use skillway_documents::limits::MAX_JSON_BYTES;
use skillway_documents::{Scope, json_file};

use crate::permission::may_use;
use crate::workspace::foreign::config_file::{ConfigFile, is_enabled, members};
use crate::workspace::foreign::{Found, Loss, Unsupported, files_in};
use crate::{Environment, PartKind};

/// The events on which a hook can refuse a call or a prompt.
const GUARDING_EVENTS: [&str; 3] = ["PreToolUse", "PermissionRequest", "UserPromptSubmit"];
/// The decisions by which a rule refuses a command or asks first. Codex itself writes a rule for
/// each command that the user always allows, and those guard nothing.
const GUARDING_DECISIONS: [&str; 4] = ["\"forbidden\"", "'forbidden'", "\"prompt\"", "'prompt'"];

const AGENT: Unsupported = Unsupported {
    kind: PartKind::Agent,
    reason: "Codex's subagents are not read",
    remedy: "write it as a Markdown file in .claude/agents",
};
const HOOKS: Unsupported = Unsupported {
    kind: PartKind::Hook,
    reason: "Codex's hooks run here only as part of a plugin",
    remedy: "put them under `hooks` in .claude/settings.json",
};
const RULES: Unsupported = Unsupported {
    kind: PartKind::PermissionRule,
    reason: "Codex's rules for commands restrict nothing here",
    remedy: "write them under `permissions.deny` or `permissions.ask` in .claude/settings.json",
};
const MCP_SERVER: Unsupported = Unsupported {
    kind: PartKind::McpServer,
    reason: "the MCP servers in Codex's configuration are not read",
    remedy: "declare it in a project's .mcp.json",
};

/// Reports the agents, hooks and rules in one of Codex's folders.
pub(super) fn add_folder(
    environment: &Environment,
    folder: &Path,
    scope: Scope,
    found: &mut Found,
) {
    if !may_use(scope, found.trust) || !folder.is_dir() {
        return;
    }
    for (name, file) in files_in(&folder.join("agents"), &["toml"]) {
        found.add_unsupported(environment, &AGENT, &name, (&file, scope));
    }
    let hooks = folder.join("hooks.json");
    if let Some(loss) = loss_of(&hooks, &GUARDING_EVENTS) {
        found.add_lost(environment, &HOOKS, "hooks.json", (&hooks, scope), loss);
    }
    for (name, file) in files_in(&folder.join("rules"), &["rules"]) {
        if let Some(loss) = loss_of(&file, &GUARDING_DECISIONS) {
            found.add_lost(environment, &RULES, &name, (&file, scope), loss);
        }
    }
}

/// Reports the MCP servers, agents and hooks that a `config.toml` declares.
pub(super) fn add_config(environment: &Environment, config: &ConfigFile, found: &mut Found) {
    let (json, place) = (config.json(), (&*config.file, config.scope));
    for (name, _) in members(&json["mcp_servers"]).filter(|(_, server)| is_enabled(server)) {
        found.add_unsupported(environment, &MCP_SERVER, name, place);
    }
    // `[agents]` and `[hooks]` also hold plain settings.
    for (name, _) in members(&json["agents"]).filter(|(_, agent)| agent.is_object()) {
        found.add_unsupported(environment, &AGENT, &format!("agents.{name}"), place);
    }
    for (event, _) in members(&json["hooks"]).filter(|(_, groups)| groups.get(0).is_some()) {
        let guards = GUARDING_EVENTS.contains(&event.as_str());
        let loss = if guards { Loss::Guard } else { Loss::Convenience };
        found.add_lost(environment, &HOOKS, &format!("hooks.{event}"), place, loss);
    }
}

/// Says what is lost with a file, or returns `None` if it is missing or blank. It is a guard if it
/// holds one of `guarding_words`, or cannot be read.
fn loss_of(file: &Path, guarding_words: &[&str]) -> Option<Loss> {
    Some(match json_file::read_text(file, MAX_JSON_BYTES).transpose()? {
        Ok(text) if !guarding_words.iter().any(|word| text.contains(word)) => Loss::Convenience,
        _ => Loss::Guard,
    })
}
