//! The one map between Claude Code's names for MCP tools and the harness's.
//!
//! Claude Code writes `mcp__SERVER__TOOL` with hyphens, at any length. A harness may replace
//! characters and shorten the name, so that it no longer says which tool it is.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::Client;

/// What the name of every MCP tool starts with.
const PREFIX: &str = "mcp__";

/// An MCP tool that the harness has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tool {
    /// The name by which the harness calls it.
    pub name: String,
    /// The harness's name for its server.
    pub server: String,
    /// The server's own name for it, if the harness tells.
    pub offered_as: Option<String>,
}

impl Tool {
    /// Describes a tool by the values of its three fields.
    pub fn new(name: &str, server: &str, offered_as: Option<&str>) -> Self {
        Self { name: name.into(), server: server.into(), offered_as: offered_as.map(Into::into) }
    }
}

/// Translates the names of MCP tools. Any other name passes unchanged.
///
/// ```
/// use skillway::parts::mcp::{Tool, ToolNames};
///
/// let mut names = ToolNames::default();
/// names.set_tools([Tool::new("mcp__my_db__run_query", "my-db", Some("run-query"))]);
/// assert_eq!(names.claude_name("mcp__my_db__run_query"), "mcp__my-db__run-query");
/// assert_eq!(names.harness_name("mcp__my-db__run-query"), Some("mcp__my_db__run_query"));
/// assert!(names.covers("mcp__my-db", "mcp__my_db__run_query"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct ToolNames {
    client: Client,
    tools: BTreeMap<String, Tool>,
    /// Claude Code's names for a server of the harness. One that is declared twice has two.
    servers: BTreeMap<String, Vec<String>>,
}

/// The map that all copies of a workspace share, so that a running subagent knows a tool as soon
/// as its server has listed it.
#[derive(Clone)]
pub(crate) struct SharedNames(Arc<Mutex<Arc<ToolNames>>>);

impl SharedNames {
    pub(crate) fn new(client: Client) -> Self {
        Self(Arc::new(Mutex::new(Arc::new(ToolNames::new(client)))))
    }

    pub(super) fn get(&self) -> Arc<ToolNames> {
        Arc::clone(&self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut ToolNames)) {
        change(Arc::make_mut(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner)));
    }
}

impl ToolNames {
    fn new(client: Client) -> Self {
        Self { client, ..Self::default() }
    }

    /// Replaces the list of the harness's MCP tools.
    pub fn set_tools(&mut self, tools: impl IntoIterator<Item = Tool>) {
        self.tools = tools.into_iter().map(|tool| (tool.name.clone(), tool)).collect();
    }

    /// Records that Claude Code's `claude_server` runs as the harness's `server`.
    pub(crate) fn add_server(&mut self, server: &str, claude_server: &str) {
        let known = self.servers.entry(server.to_owned()).or_default();
        if !known.iter().any(|name| name == claude_server) {
            known.push(claude_server.to_owned());
        }
    }

    /// Claude Code's name for the tool that the harness calls `name`.
    pub fn claude_name(&self, name: &str) -> String {
        self.spellings(name).swap_remove(0)
    }

    /// Claude Code's name for the server of the tool that the harness calls `name`.
    pub(crate) fn server_of(&self, name: &str) -> Option<&str> {
        self.claude_servers(&self.tools.get(name)?.server).first().copied()
    }

    /// Every name of the tool that the harness calls `name`, starting with Claude Code's. A pattern
    /// matches the tool if it matches any of them.
    pub(crate) fn spellings(&self, name: &str) -> Vec<String> {
        let mut spellings = Vec::new();
        if let Some(tool) = self.tools.get(name) {
            let own_names = self.own_names(tool);
            for server in self.claude_servers(&tool.server) {
                spellings.extend(own_names.iter().map(|own| format!("{PREFIX}{server}__{own}")));
            }
        }
        if !spellings.iter().any(|spelling| spelling == name) {
            spellings.push(name.to_owned());
        }
        spellings
    }

    /// Whether an entry of a tool list or a permission rule covers the tool that the harness calls
    /// `name`. The entry is a tool's name, `mcp__SERVER`, or the start of a name and then `*`.
    pub fn covers(&self, entry: &str, name: &str) -> bool {
        if let Some(start) = entry.strip_suffix('*') {
            return self.spellings(name).iter().any(|spelling| spelling.starts_with(start));
        }
        let Some(tool) = self.tools.get(name) else { return entry == name };
        let is_server = |server: &str| entry.strip_prefix(PREFIX) == Some(server);
        self.is_called(tool, entry)
            || self.claude_servers(&tool.server).into_iter().any(is_server)
            || entry == (self.client.namespace)(&tool.server)
    }

    /// The harness's name for the tool that was `written` in either spelling.
    pub fn harness_name(&self, written: &str) -> Option<&str> {
        let exact = self.tools.get(written);
        let tool = exact.or_else(|| self.tools.values().find(|tool| self.is_called(tool, written)));
        tool.map(|tool| tool.name.as_str())
    }

    /// The harness's names of the tools that an entry [covers](Self::covers).
    pub fn covered_by(&self, entry: &str) -> Vec<&str> {
        self.tools.keys().map(String::as_str).filter(|name| self.covers(entry, name)).collect()
    }

    /// Whether an entry may cover a tool of `server`. This needs no list of the server's tools, so
    /// it says which servers are worth waiting for.
    pub fn may_cover_server(&self, entry: &str, server: &str) -> bool {
        let namespace = (self.client.namespace)(server);
        let claude = self.claude_servers(server).into_iter().map(|name| format!("{PREFIX}{name}"));
        claude.chain([namespace]).any(|prefix| {
            let tools = format!("{prefix}__");
            entry == prefix
                || entry.starts_with(&tools)
                || entry.strip_suffix('*').is_some_and(|start| tools.starts_with(start))
        })
    }

    fn claude_servers<'a>(&'a self, server: &'a str) -> Vec<&'a str> {
        let known = self.servers.get(server);
        known.map_or_else(|| vec![server], |names| names.iter().map(String::as_str).collect())
    }

    fn is_called(&self, tool: &Tool, written: &str) -> bool {
        if written == tool.name {
            return true;
        }
        self.claude_servers(&tool.server).into_iter().any(|server| {
            let own = written.strip_prefix(PREFIX).and_then(|rest| rest.strip_prefix(server));
            own.and_then(|rest| rest.strip_prefix("__")).is_some_and(|own| match &tool.offered_as {
                Some(offered) => claude_spelling(offered) == own,
                None => (self.client.could_be_named)(&tool.server, own, &tool.name),
            })
        })
    }

    /// A tool's name without its server, as Claude Code spells it. If the harness did not tell the
    /// server's own name, these are the two likely ones: with underscores, and with hyphens.
    fn own_names(&self, tool: &Tool) -> Vec<String> {
        if let Some(offered) = &tool.offered_as {
            return vec![claude_spelling(offered)];
        }
        let prefix = format!("{}__", (self.client.namespace)(&tool.server));
        let rest = tool.name.strip_prefix(&prefix).unwrap_or_default();
        let mut names = vec![rest.to_owned(), rest.replace('_', "-")];
        names.dedup();
        names
    }
}

/// A server's or tool's name as it stands in Claude Code's tool names.
pub(crate) fn claude_spelling(name: &str) -> String {
    name.chars().map(|c| if is_name_character(c) { c } else { '_' }).collect()
}

fn is_name_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '-')
}

/// The MCP tools and servers that a text names, each once, as entries for [`ToolNames::covers`].
///
/// ```
/// let text = "Call `mcp__db__run-query`, or any of mcp__docs__*.";
/// assert_eq!(skillway::parts::mcp::named_in(text), ["mcp__db__run-query", "mcp__docs__*"]);
/// ```
pub fn named_in(text: &str) -> Vec<&str> {
    let mut seen = std::collections::HashSet::new();
    let starts = memchr::memmem::find_iter(text.as_bytes(), PREFIX)
        .filter(|&at| !text[..at].ends_with(is_name_character));
    let names = starts.map(|at| {
        let rest = &text[at..];
        let end = rest.find(|c| !is_name_character(c)).unwrap_or(rest.len());
        // A star after a whole name is Markdown's emphasis.
        let is_pattern = rest[..end].ends_with(['_', '-']) && rest[end..].starts_with('*');
        &rest[..end + usize::from(is_pattern)]
    });
    names.filter(|name| name.trim_end_matches('*') != PREFIX && seen.insert(*name)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pi;

    const LONG: &str = "plugin_a-plugin-with-a-very-long-name_and-its-equally-long-server";

    fn names(tools: &[(&str, &str, Option<&str>)]) -> ToolNames {
        let mut names = ToolNames::new(pi::mcp::CLIENT);
        names.set_tools(tools.iter().map(|(name, server, own)| Tool::new(name, server, *own)));
        names
    }

    #[test]
    fn tools_that_differ_only_in_a_hyphen_stay_apart() {
        let names =
            names(&[("mcp__s__a_b_1", "s", Some("a-b")), ("mcp__s__a_b_2", "s", Some("a_b"))]);
        assert_eq!(names.harness_name("mcp__s__a-b"), Some("mcp__s__a_b_1"));
        assert_eq!(names.covered_by("mcp__s__a_b"), ["mcp__s__a_b_2"]);
    }

    #[test]
    fn a_shortened_name_translates_both_ways() {
        let short = pi::mcp::tool_name(LONG, "get.page-title");
        let names = names(&[(&short, LONG, Some("get.page-title"))]);
        let claude = format!("mcp__{LONG}__get_page-title");
        assert_eq!(names.spellings(&short), [claude.as_str(), &short]);
        assert_eq!(names.harness_name(&claude), Some(short.as_str()));
    }

    #[test]
    fn a_rule_still_covers_a_tool_whose_own_name_is_unknown() {
        let short = pi::mcp::tool_name(LONG, "drop-table");
        let names = names(&[(&short, LONG, None), ("mcp__my_db__drop_all_now", "my-db", None)]);
        assert_eq!(names.covered_by(&format!("mcp__{LONG}__drop-table")), [short.as_str()]);
        assert_eq!(names.covered_by(&format!("mcp__{LONG}__*")), [short.as_str()]);
        assert_eq!(names.covered_by("mcp__my-db__drop-all_now"), ["mcp__my_db__drop_all_now"]);
        assert!(names.covered_by("mcp__my-db__drop").is_empty());
    }

    #[test]
    fn a_server_covers_its_own_tools_only() {
        let names = names(&[("mcp__db__a", "db", Some("a")), ("mcp__db2__a", "db2", Some("a"))]);
        for entry in ["mcp__db", "mcp__db__*"] {
            assert_eq!(names.covered_by(entry), ["mcp__db__a"]);
            assert!(names.may_cover_server(entry, "db") && !names.may_cover_server(entry, "db2"));
        }
    }

    #[test]
    fn a_server_that_is_declared_twice_answers_to_both_names() {
        let mut names = names(&[("mcp__docs__find", "docs", Some("find"))]);
        names.add_server("docs", "docs");
        names.add_server("docs", "plugin_p_docs");
        assert_eq!(names.claude_name("mcp__docs__find"), "mcp__docs__find");
        assert_eq!(names.harness_name("mcp__plugin_p_docs__find"), Some("mcp__docs__find"));
    }

    #[test]
    fn other_tools_keep_their_names() {
        assert_eq!(names(&[]).spellings("read"), ["read"]);
        assert!(!names(&[]).covers("mcp__db", "read"));
    }

    #[test]
    fn a_name_is_found_in_emphasis_but_not_inside_a_word() {
        assert_eq!(named_in("**mcp__a__b**, mcp__a__b, xmcp__c__d, mcp__*"), ["mcp__a__b"]);
    }
}
