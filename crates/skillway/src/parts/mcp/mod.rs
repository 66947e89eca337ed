//! The MCP servers of plugins, of the project and of the user's Claude Code configuration.
//!
//! Skillway has no MCP client. [`Conversation::select_servers`] says which servers may start, with
//! their variables expanded, and the harness's client starts them.

mod claude_json;
mod credentials;
mod declaration;
mod expand;
mod launch;
mod names;
mod restrictions;
mod selection;
mod sources;
mod summary;

use std::sync::Arc;

pub use declaration::{Declaration, Fault, OAuth, Transport, declarations};
pub use launch::Launch;
pub(crate) use names::SharedNames;
pub use names::{Tool, ToolNames, named_in};
use selection::{Fate, Stop};
use sha2::{Digest, Sha256};
use skillway_documents::{Diagnostic, Scope};
use sources::Server;

use super::Part;
use super::skills::variables::{PLUGIN_DATA, PLUGIN_ROOT, PROJECT_DIR};
use crate::automation::{Consent, Piece};
use crate::{Conversation, Environment, PartKind, PartReport, PartState, Trust, Workspace};

/// What Skillway has to know about a harness's MCP client. The default keeps Claude Code's names.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Client {
    /// What the names of a server's tools start with. Two servers cannot share it.
    pub(crate) namespace: fn(server: &str) -> String,
    /// Whether the client could have given `name` to the tool that `server` offers as `tool`.
    pub(crate) could_be_named: fn(server: &str, tool: &str, name: &str) -> bool,
    /// The servers in the harness's own configuration.
    pub(crate) own_servers: fn(&Environment, project_trusted: bool) -> Vec<Declaration>,
}

impl Default for Client {
    fn default() -> Self {
        Self {
            namespace: |server| format!("mcp__{server}"),
            could_be_named: |server, tool, name| name == format!("mcp__{server}__{tool}"),
            own_servers: |_, _| Vec::new(),
        }
    }
}

/// The first eight hexadecimal digits of the SHA-256 of `text`.
pub(crate) fn short_hash(text: &str) -> String {
    let digest = Sha256::digest(text);
    format!("{:08x}", u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]]))
}

/// The servers that may run now.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Selection {
    /// The servers to start. Stop any server of an earlier selection that is not among them.
    pub launches: Vec<Launch>,
    /// What to tell the user about servers that have a fault or lack a value. A later selection
    /// may repeat these.
    pub notices: Vec<String>,
}

/// Every declared server, in order of precedence.
pub(crate) struct Servers {
    all: Vec<Server>,
    /// The servers in the harness's own configuration.
    harness_own: Vec<Declaration>,
    diagnostics: Vec<Diagnostic>,
}

impl Servers {
    pub(crate) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }
}

impl Part for Servers {
    fn read(workspace: &Workspace) -> Self {
        let (all, diagnostics) = sources::find(workspace);
        let harness_own = match all.is_empty() {
            true => Vec::new(),
            false => (workspace.profile().mcp.own_servers)(
                workspace.environment(),
                workspace.harness.trust == Trust::Trusted,
            ),
        };
        Self { all, harness_own, diagnostics }
    }

    fn reports(&self, workspace: &Workspace) -> Vec<PartReport> {
        let consents = workspace.consents();
        let report = |(server, fate): (&Server, Fate)| {
            let Declaration { name, file, .. } = &server.declaration;
            let owner = server.owner.clone();
            let mut report =
                PartReport::new(owner, PartKind::McpServer, name.clone(), file.clone());
            let transport = server.declaration.transport.as_ref();
            report.summary = transport.map(Transport::short_summary).unwrap_or_default();
            match fate {
                Fate::Starts(_) => report.reason = ignored_fields(server),
                Fate::NotAllowed => consents.explain(&mut report),
                Fate::RunsAs { reason, .. } => report.reason = Some(reason),
                Fate::Stopped(Stop { state, reason, remedy }) => {
                    (report.state, report.reason, report.remedy) = (state, Some(reason), remedy);
                }
            }
            report
        };
        self.all.iter().zip(self.select(workspace)).map(report).collect()
    }

    fn pieces(&self, workspace: &Workspace) -> Vec<Piece> {
        let piece = |server: &Server| {
            let transport = self.candidate(workspace, server).ok()?;
            let Declaration { name, json, .. } = &server.declaration;
            let mut paths = vec![(PROJECT_DIR, workspace.environment().workspace())];
            if let Some(plugin) = &server.plugin {
                paths.extend([(PLUGIN_ROOT, &*plugin.root), (PLUGIN_DATA, &plugin.data_dir)]);
            }
            // The user has to judge what a plugin or a project would run, and knows their own servers.
            let is_users_own = server.plugin.is_none() && server.owner.scope == Scope::User;
            let does = if is_users_own { transport.short_summary() } else { transport.summary() };
            let variables =
                paths.iter().map(|(name, it)| ((*name).into(), it.to_string_lossy().into()));
            Some(Piece {
                owner: server.owner.clone(),
                kind: PartKind::McpServer,
                summary: format!("{name}: {does}"),
                definition: format!("{name}\n{json}"),
                commands: transport.shell_command_with_env().into_iter().collect(),
                variables: variables.collect(),
            })
        };
        self.all.iter().filter_map(piece).collect()
    }

    fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

fn ignored_fields(server: &Server) -> Option<String> {
    let mut ignored = server.declaration.ignored.clone();
    ignored.retain(|field| field != "cwd" || server.own_folder().is_none());
    (!ignored.is_empty()).then(|| format!("these fields have no effect: {}", ignored.join(", ")))
}

impl Workspace {
    /// The map between Claude Code's names for MCP tools and the harness's, as it is now.
    pub fn mcp_names(&self) -> Arc<ToolNames> {
        self.mcp_names.get()
    }

    /// Records the MCP tools that the harness has now, including those of its own servers.
    pub fn set_mcp_tools(&self, tools: impl IntoIterator<Item = Tool>) {
        self.mcp_names.change(|names| names.set_tools(tools));
    }
}

impl Conversation {
    /// Says which servers may run now, and records their names. Call it at the start, and again
    /// after each answer about trust, consent or an option.
    pub fn select_servers(&mut self) -> Selection {
        self.catch_up();
        let workspace = Arc::clone(&self.workspace);
        let servers = workspace.server_part();
        let mut selection = Selection::default();
        let mut names = Vec::new();
        for (server, fate) in servers.all.iter().zip(servers.select(&workspace)) {
            match fate {
                Fate::Starts(launch) => {
                    names.push((launch.name.clone(), server.claude_name()));
                    selection.launches.push(*launch);
                }
                Fate::RunsAs { name, .. } => {
                    names.extend([(name.clone(), name.clone()), (name, server.claude_name())]);
                }
                Fate::NotAllowed => {}
                Fate::Stopped(stop) => selection.notices.extend(notice(&workspace, server, &stop)),
            }
        }
        workspace.mcp_names.change(|known| {
            names.iter().for_each(|(server, claude)| known.add_server(server, claude));
        });
        selection
    }
}

/// Tells of a server that cannot start, unless the user does not want its owner's servers anyway.
fn notice(workspace: &Workspace, server: &Server, stop: &Stop) -> Option<String> {
    use PartState::{Broken, Unsupported, WaitingForSetup};
    let is_wanted = || {
        let consent = workspace.consents().of(&server.owner, PartKind::McpServer);
        consent == Consent::Allowed || consent.needs_answer()
    };
    (matches!(stop.state, Broken | Unsupported | WaitingForSetup) && is_wanted()).then(|| {
        let remedy = stop.remedy.as_ref().map(|it| format!("; {it}")).unwrap_or_default();
        format!("{} is not started: {}{remedy}.", server.label(), stop.reason)
    })
}
