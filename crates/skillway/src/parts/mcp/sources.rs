//! Finds the servers that plugins, the project and the user's Claude Code configuration declare.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;
use skillway_documents::{Diagnostic, DiagnosticKind, Scope, json_file};
use skillway_plugin_manifest::{Installer, Plugin, SettingsLayer};

use super::claude_json::{self, ClaudeJson, names_in};
use super::names::claude_spelling;
use super::{Declaration, declarations};
use crate::parts::skills::variables::PLUGIN_ROOT;
use crate::{Owner, OwnerKind, Workspace};

/// A declared server and whose it is.
pub(super) struct Server {
    pub(super) declaration: Declaration,
    pub(super) owner: Owner,
    pub(super) plugin: Option<Arc<Plugin>>,
    /// Why it is off, if its declaration or Claude Code's configuration switches it off.
    pub(super) switched_off: Option<&'static str>,
}

impl Server {
    /// Its name in Claude Code's lists: `NAME`, or `plugin:PLUGIN:NAME`.
    pub(super) fn listed_name(&self) -> String {
        let name = &self.declaration.name;
        self.plugin.as_ref().map_or_else(|| name.clone(), |it| format!("plugin:{}:{name}", it.name))
    }

    /// Its name as it stands in Claude Code's tool names.
    pub(super) fn claude_name(&self) -> String {
        claude_spelling(&self.listed_name())
    }

    /// The folder in which a server of a Codex plugin asks to start.
    pub(super) fn own_folder(&self) -> Option<PathBuf> {
        let plugin = self.plugin.as_ref().filter(|it| it.installer == Installer::Codex)?;
        Some(plugin.root.join(self.declaration.cwd.as_ref()?))
    }

    /// Its plugin's folder, if it starts there or its command looks that folder up itself. Two
    /// plugins that declare such a server in the same words still run different programs.
    pub(super) fn own_files(&self) -> Option<&Path> {
        let unexpanded = self.declaration.json.replace(&format!("${{{PLUGIN_ROOT}}}"), "");
        let uses_them = self.own_folder().is_some() || unexpanded.contains(PLUGIN_ROOT);
        self.plugin.as_ref().filter(|_| uses_them).map(|plugin| &*plugin.root)
    }

    /// What a message calls it.
    pub(super) fn label(&self) -> String {
        let name = &self.declaration.name;
        match self.owner.kind {
            OwnerKind::Plugin => format!("{}'s MCP server {name}", self.owner.name),
            OwnerKind::Project => format!("The project's MCP server {name}"),
            _ => format!("Your MCP server {name}"),
        }
    }
}

/// Returns the servers in Claude Code's order of precedence: the user's for this project, the
/// project's, the user's for every project, and then those of plugins.
pub(super) fn find(workspace: &Workspace) -> (Vec<Server>, Vec<Diagnostic>) {
    let environment = workspace.environment();
    let mut search = Search { workspace, servers: Vec::new(), diagnostics: Vec::new() };
    let (file, scope) = (claude_json::location(environment), environment.claude_scope());
    let configured = search.note(scope, claude_json::read(&file, environment)).unwrap_or_default();
    let ClaudeJson { user, local, disabled, rejected } = configured;
    let layers = &workspace.claude_settings().layers;

    for json in &local {
        search.add(&file, json, scope, None);
    }
    let first_of_project = search.servers.len();
    for file in environment.project_dirs().iter().map(|folder| folder.join(".mcp.json")) {
        // A plugin's author works in the plugin's own folder, and its file is then not the project's.
        let mut declared = workspace.plugins().iter().flat_map(|plugin| &plugin.parts.mcp_servers);
        if declared.any(|plugins| plugins.file == file) {
            continue;
        }
        let json = json_file::read_with_comments(&file).map_err(Diagnostic::from);
        let json = search.note(Scope::Project, json).flatten().unwrap_or_default();
        search.add(&file, &json, Scope::Project, None);
    }
    for server in &mut search.servers[first_of_project..] {
        let name = &server.declaration.name;
        let rejects = |layer: &SettingsLayer| match layer.restrictions(&["disabledMcpjsonServers"])
        {
            Ok(lists) => lists.into_iter().flat_map(names_in).any(|listed| listed == *name),
            Err(damaged) => damaged.may_name(name),
        };
        if rejected.contains(name) || layers.iter().any(rejects) {
            server.switched_off = Some("Claude Code's `disabledMcpjsonServers` lists it");
        }
    }
    search.add(&file, &user, scope, None);
    for plugin in workspace.plugins() {
        for declared in plugin.parts.mcp_servers.iter().rev() {
            search.add(&declared.file, &declared.json, plugin.scope, Some(plugin));
        }
    }
    for server in &mut search.servers {
        if disabled.contains(&server.listed_name()) {
            server.switched_off = Some("it is disabled for this project in Claude Code's /mcp");
        }
    }
    (search.servers, search.diagnostics)
}

struct Search<'a> {
    workspace: &'a Workspace,
    servers: Vec<Server>,
    diagnostics: Vec<Diagnostic>,
}

impl Search<'_> {
    /// Adds the servers of one file, except those whose owner has a namesake already.
    fn add(&mut self, file: &Path, json: &Value, scope: Scope, plugin: Option<&Arc<Plugin>>) {
        if json.is_null() {
            return;
        }
        let found = declarations(file, json).map_err(|fault| {
            let cause = format!("its MCP servers are not read: {fault}");
            Diagnostic::new(DiagnosticKind::Manifest, file, cause)
        });
        let owner = Owner::of_part(plugin.map(Arc::as_ref), scope, self.workspace.environment());
        for declaration in self.note(scope, found).unwrap_or_default() {
            let is_namesake =
                |it: &Server| it.owner == owner && it.declaration.name == declaration.name;
            if !self.servers.iter().any(is_namesake) {
                let switched_off = declaration.disabled.then_some("its configuration disables it");
                let (owner, plugin) = (owner.clone(), plugin.cloned());
                self.servers.push(Server { declaration, owner, plugin, switched_off });
            }
        }
    }

    /// Returns the value, or records the problem unless it is in a project that is not trusted.
    fn note<T>(&mut self, scope: Scope, result: Result<T, Diagnostic>) -> Option<T> {
        let is_reported = self.workspace.policy().may_use(scope);
        result.map_err(|problem| self.diagnostics.extend(is_reported.then_some(problem))).ok()
    }
}
