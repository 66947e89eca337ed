//! MCP servers and plugin options.

use napi_derive::napi;
use serde_json::Value;
use skillway::parts::mcp::{Launch, Tool, named_in};
use skillway::parts::options::{OptionStore, SetError};
use skillway::{Workspace, pi};

use super::{Session, views};
use crate::error::{INVALID_ARGUMENT, Result, coded};

/// An MCP server that may start, with its variables expanded.
#[napi]
pub struct McpLaunch(Launch);

#[napi]
impl McpLaunch {
    /// The name to give it in the harness.
    #[napi(getter, catch_unwind)]
    pub fn name(&self) -> String {
        self.0.name.clone()
    }

    /// What to call it at the start of a message.
    #[napi(getter, catch_unwind)]
    pub fn label(&self) -> String {
        self.0.label.clone()
    }

    /// A folder to create before it starts.
    #[napi(getter, catch_unwind)]
    pub fn data_dir(&self) -> Option<String> {
        self.0.data_dir.as_deref().map(views::text)
    }

    /// How long it may take to list its tools, in milliseconds.
    #[napi(getter, catch_unwind)]
    pub fn start_timeout_ms(&self) -> f64 {
        self.0.start_timeout.as_secs_f64() * 1000.0
    }

    /// The settings for pi's `registerMcpServer`. They hold secrets.
    #[napi(catch_unwind, ts_return_type = "object")]
    pub fn pi_config(&self) -> Value {
        pi::mcp::config(&self.0)
    }

    /// Takes the server's secrets out of a result or an error. Returns nothing if there were none.
    #[napi(catch_unwind)]
    pub fn redact(&self, text: String, is_error: bool) -> Option<String> {
        let secrets = if is_error { &self.0.error_secrets } else { &self.0.secrets };
        let redacted = secrets.redact(&text);
        (redacted != text).then(|| redacted.into_owned())
    }
}

/// The MCP servers that may run now.
#[napi(object, object_from_js = false)]
pub struct McpSelection {
    /// The servers to start. Stop any server of an earlier selection that is not among them.
    pub launches: Vec<McpLaunch>,
    /// What to tell the user. A later selection may repeat these.
    pub notices: Vec<String>,
}

/// An MCP tool that the harness has.
#[napi(object)]
pub struct McpTool {
    /// The name by which the harness calls it.
    pub name: String,
    /// The harness's name for its server.
    pub server: String,
    /// The server's own name for it, if the harness tells.
    pub offered_as: Option<String>,
}

/// A required option of a plugin that has no value.
#[napi(object)]
pub struct MissingOption {
    /// The plugin's name.
    pub plugin: String,
    /// The plugin's folder, by which `setOption` knows it.
    pub root: String,
    /// The option's key.
    pub key: String,
    /// The option's label.
    pub title: Option<String>,
    /// What the option is for.
    pub description: Option<String>,
    /// Whether its value is a secret.
    pub sensitive: bool,
}

#[napi]
impl Session {
    /// The MCP servers that may run now. Call it at the start, and again when the workspace changes.
    #[napi(catch_unwind)]
    pub fn select_servers(&mut self) -> McpSelection {
        let selection = self.inner.conversation_mut().select_servers();
        let launches = selection.launches.into_iter().map(McpLaunch).collect();
        McpSelection { launches, notices: selection.notices }
    }

    /// Records the MCP tools that the harness has now, including those of its own servers.
    #[napi(catch_unwind)]
    pub fn set_mcp_tools(&self, tools: Vec<McpTool>) {
        let tools =
            tools.iter().map(|it| Tool::new(&it.name, &it.server, it.offered_as.as_deref()));
        self.inner.workspace().set_mcp_tools(tools);
    }

    /// The MCP tools and servers that a text names, as entries for `mcpToolsCoveredBy`.
    #[napi(catch_unwind)]
    pub fn mcp_names_in(&self, text: String) -> Vec<String> {
        named_in(&text).into_iter().map(str::to_owned).collect()
    }

    /// The harness's name for an MCP tool that was written in Claude Code's spelling or its own.
    #[napi(catch_unwind)]
    pub fn mcp_tool_name(&self, written: String) -> Option<String> {
        self.inner.workspace().mcp_names().harness_name(&written).map(str::to_owned)
    }

    /// The harness's names of the tools that an entry covers: a tool's name, `mcp__SERVER`, or the
    /// start of a name and then `*`.
    #[napi(catch_unwind)]
    pub fn mcp_tools_covered_by(&self, entry: String) -> Vec<String> {
        let names = self.inner.workspace().mcp_names();
        names.covered_by(&entry).into_iter().map(str::to_owned).collect()
    }

    /// Whether an entry may cover a tool of `server`, which need not have listed its tools yet.
    #[napi(catch_unwind)]
    pub fn may_cover_mcp_server(&self, entry: String, server: String) -> bool {
        self.inner.workspace().mcp_names().may_cover_server(&entry, &server)
    }

    /// The options to ask the user for, because a hook or a server that may run lacks them.
    #[napi(catch_unwind)]
    pub fn options_to_ask(&self) -> Vec<MissingOption> {
        let missing = self.inner.workspace().options_to_ask().into_iter();
        missing
            .map(|(plugin, option)| MissingOption {
                plugin: plugin.name.clone(),
                root: views::text(&plugin.root),
                key: option.key,
                title: option.title,
                description: option.description,
                sensitive: option.sensitive,
            })
            .collect()
    }

    /// Saves an option of the plugin at `root`. Throws `SKILLWAY_INVALID_ARGUMENT` if the value does
    /// not suit the option, and `SKILLWAY_NOT_SAVED` if the file of options is damaged or cannot be
    /// written. The message never quotes the value.
    #[napi(catch_unwind)]
    pub fn set_option(&mut self, root: String, key: String, value: String) -> Result<()> {
        let workspace = self.inner.workspace();
        let plugin = workspace.plugins().iter().find(|plugin| views::text(&plugin.root) == root);
        let plugin =
            plugin.ok_or_else(|| coded(INVALID_ARGUMENT, format!("no plugin at {root}")))?;
        let saved = OptionStore::new(workspace.environment()).set(plugin, &[(&key, &value)]);
        saved.map_err(|error| match error {
            SetError::Invalid(_) => coded(INVALID_ARGUMENT, error),
            _ => coded("SKILLWAY_NOT_SAVED", error),
        })?;
        self.inner.conversation_mut().change_workspace(Workspace::rescan);
        Ok(())
    }
}
