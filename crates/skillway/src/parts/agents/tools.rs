//! Which of its parent's tools an agent may use.

use std::collections::HashSet;

/// The harness's tools behind each of Claude Code's names.
const EQUIVALENTS: [(&str, &[&str]); 13] = [
    ("Agent", &["Agent"]),
    ("Bash", &["bash"]),
    ("Edit", &["edit"]),
    ("Glob", &["find"]),
    ("Grep", &["grep"]),
    ("LS", &["ls"]),
    ("MultiEdit", &["edit"]),
    ("NotebookRead", &["read"]),
    ("PowerShell", &["powershell"]),
    ("Read", &["read"]),
    ("Skill", &["Skill", "read_skill_file", "get_available_skills"]),
    ("Task", &["Agent"]),
    ("Write", &["write"]),
];
/// Tools that do the work of others. Each is barred when one of those others is.
const STAND_INS: [(&str, &[&str]); 3] = [
    ("AskClaude", &["bash", "edit", "write"]),
    ("powershell", &["bash"]),
    ("run_skill_script", &["bash", "Skill"]),
];
/// These speak to the user, which only the main agent does.
const MAIN_AGENT_TOOLS: [&str; 2] = ["AskUserQuestion", "TodoWrite"];
const MCP_PREFIX: &str = "mcp__";

/// What an agent's definition says about one tool. Variants go from strict to lax.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Access {
    /// The agent may not use it.
    Denied,
    /// The agent has no list of tools, so it has this one in the way that its parent does.
    Inherited,
    /// The agent's list names it, so it is declared to the agent even if it is deferred.
    Named,
}

/// An agent's `tools` and `disallowedTools`. The default allows everything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ToolRules {
    allowed: Option<Vec<String>>,
    disallowed: Vec<String>,
}

impl ToolRules {
    /// Each item may hold several names. Without `allowed`, or with `*` in it, every tool is allowed.
    pub(crate) fn new(allowed: Option<&[String]>, disallowed: &[String]) -> Self {
        let allowed = allowed.map(names_in).filter(|names| !names.iter().any(|name| name == "*"));
        Self { allowed, disallowed: names_in(disallowed) }
    }

    /// Returns the names in `tools`, or `None` if the agent may use every tool.
    pub fn allowed(&self) -> Option<&[String]> {
        self.allowed.as_deref()
    }

    /// Decides about the harness's tool `tool`. `covers_mcp` says whether an entry names an MCP tool.
    pub(crate) fn access(&self, tool: &str, covers_mcp: &dyn Fn(&str, &str) -> bool) -> Access {
        let lists = |names: &[String], tool| names.iter().any(|n| covers(n, tool, covers_mcp));
        let replaced = STAND_INS.iter().find(|(name, _)| *name == tool).map(|(_, others)| *others);
        let barred = |tool| lists(&self.disallowed, tool);
        let replaces_barred = replaced.is_some_and(|others| others.iter().copied().any(barred));
        if MAIN_AGENT_TOOLS.contains(&tool) || barred(tool) || replaces_barred {
            return Access::Denied;
        }
        let Some(allowed) = &self.allowed else { return Access::Inherited };
        let runs_scripts =
            tool == "run_skill_script" && lists(allowed, "bash") && lists(allowed, "Skill");
        if lists(allowed, tool) || runs_scripts { Access::Named } else { Access::Denied }
    }

    /// Returns the names in `tools` that stand for none of `tools`.
    pub(crate) fn dropped(
        &self,
        tools: &[String],
        covers_mcp: &dyn Fn(&str, &str) -> bool,
    ) -> Vec<&str> {
        let names = self.allowed.iter().flatten().map(String::as_str);
        names.filter(|name| !tools.iter().any(|tool| covers(name, tool, covers_mcp))).collect()
    }

    /// Returns the names in `tools` that are neither the harness's own tools nor MCP tools.
    pub(super) fn unknown_names(&self) -> Vec<&str> {
        let built_in = EQUIVALENTS.iter().flat_map(|(_, tools)| tools.iter().copied());
        let known: Vec<_> =
            built_in.chain(STAND_INS.map(|(name, _)| name)).map(str::to_owned).collect();
        self.dropped(&known, &|_, _| true)
    }
}

fn covers(name: &str, tool: &str, covers_mcp: &dyn Fn(&str, &str) -> bool) -> bool {
    if name.starts_with(MCP_PREFIX) {
        return covers_mcp(name, tool);
    }
    let stands_for = |(claude, tools): &(&str, &[&str])| {
        claude.eq_ignore_ascii_case(name) && tools.contains(&tool)
    };
    name == "*" || name.eq_ignore_ascii_case(tool) || EQUIVALENTS.iter().any(stands_for)
}

/// Cuts a list into names, each once. What follows a name in brackets, as in `Bash(git log:*)`, is dropped.
fn names_in(items: &[String]) -> Vec<String> {
    let mut outside_brackets = String::new();
    for item in items {
        let mut depth = 0_usize;
        for c in item.chars() {
            match c {
                '(' => depth += 1,
                ')' => depth = depth.saturating_sub(1),
                _ if depth == 0 => outside_brackets.push(c),
                _ => {}
            }
        }
        outside_brackets.push(' ');
    }
    let in_name = |c: char| c.is_alphanumeric() || "_-*.:".contains(c);
    let names = outside_brackets.split(|c| !in_name(c)).map(|name| name.trim_end_matches('.'));
    let mut seen = HashSet::new();
    names.filter(|name| !name.is_empty() && seen.insert(*name)).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TOOLS: &str = "read bash edit write grep find ls Agent Skill TodoWrite AskClaude \
                         run_skill_script mcp__db__query";

    fn granted(allowed: Option<&str>, disallowed: &str) -> String {
        let allowed = allowed.map(|list| [list.to_owned()]);
        let rules = ToolRules::new(allowed.as_ref().map(|list| &list[..]), &[disallowed.into()]);
        let covers_mcp = |entry: &str, tool: &str| tool.starts_with(entry.trim_end_matches('*'));
        let tools = TOOLS.split_whitespace();
        let kept = tools.filter(|tool| rules.access(tool, &covers_mcp) != Access::Denied);
        kept.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_list_grants_the_tools_behind_its_names_and_no_others() {
        assert_eq!(granted(Some("Read, Glob, Grep, LS, NotebookRead"), ""), "read grep find ls");
        assert_eq!(granted(Some("Task Bash(git:*) mcp__db__*"), ""), "bash Agent mcp__db__query");
        assert_eq!(granted(Some("Skill, Bash"), ""), "bash Skill run_skill_script");
        assert_eq!(granted(Some("WebFetch, TodoWrite"), ""), "");
    }

    #[test]
    fn barring_a_tool_bars_those_that_could_do_its_work() {
        assert_eq!(granted(None, "Bash, mcp__db"), "read edit write grep find ls Agent Skill");
        assert_eq!(granted(Some("Write, AskClaude, Read"), "write"), "read");
        assert_eq!(granted(None, "*"), "");
    }
}
