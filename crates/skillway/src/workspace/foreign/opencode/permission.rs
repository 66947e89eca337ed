//! OpenCode's `permission` key, and the older `tools`. Of the rules that match, the last counts.

use std::path::PathBuf;

use globset::{Glob, GlobMatcher};
use serde_json::Value;
use skillway_documents::Scope;
use skillway_documents::spelling::is_same_key;

use crate::workspace::foreign::config_file::{ConfigFile, member, members, switch};
use crate::workspace::off::Restriction;

/// What a rule does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Allow,
    Ask,
    /// `deny`, or any value that cannot be read.
    Deny,
}

/// One rule: what happens when `tool` is used on something that matches `pattern`.
pub(super) struct Rule<'a> {
    pub(super) tool: &'a str,
    pub(super) pattern: &'a str,
    pub(super) action: Action,
}

/// Returns the rules of a configuration or an agent, the weakest first.
pub(super) fn rules(json: &Value) -> Vec<Rule<'_>> {
    let mut rules = Vec::new();
    for (tool, on) in members(member(json, "tools")) {
        let tool =
            if matches!(tool.as_str(), "write" | "patch" | "multiedit") { "edit" } else { tool };
        let action = if switch(on) == Some(true) { Action::Allow } else { Action::Deny };
        rules.push(Rule { tool, pattern: "*", action });
    }
    // `write: false` and `edit: true` name one permission, and the refusal must win.
    rules.sort_by_key(|rule| (rule.tool != "*", rule.action == Action::Deny));
    let permissions = [member(json, "permission"), member(json, "permissions")];
    for (tool, patterns) in permissions.into_iter().flat_map(by_name) {
        let patterns = by_name(patterns).into_iter();
        rules.extend(patterns.map(|(pattern, value)| Rule {
            tool,
            pattern,
            action: action(value),
        }));
    }
    rules
}

/// Returns the members of an object. A lone action applies to every name.
fn by_name(value: &Value) -> Vec<(&str, &Value)> {
    match value {
        Value::Null => Vec::new(),
        Value::Object(members) => {
            members.iter().map(|(name, value)| (name.trim(), value)).collect()
        }
        lone => vec![("*", lone)],
    }
}

fn action(value: &Value) -> Action {
    match value.as_str().unwrap_or_default() {
        word if is_same_key(word, "allow") => Action::Allow,
        word if is_same_key(word, "ask") => Action::Ask,
        _ => Action::Deny,
    }
}

impl Rule<'_> {
    /// Whether the rule is about `tool`, by its name or by a wildcard.
    pub(super) fn covers(&self, tool: &str) -> bool {
        match self.tool.split_once('*') {
            Some((start, end)) => tool.starts_with(start) && tool.ends_with(end),
            None => is_same_key(self.tool, tool) || is_same_key(self.tool, &format!("{tool}s")),
        }
    }
}

/// The names that the configuration denies to one tool: skills to `skill`, or agents to `task`.
pub(super) struct Denials {
    rules: Vec<NameRule>,
    /// Set if a file that cannot be read may deny any of them.
    doubt: Option<Restriction>,
}

struct NameRule {
    /// `None` for a pattern that is not valid, which denies every name and allows none.
    names: Option<GlobMatcher>,
    denies: bool,
    file: PathBuf,
    scope: Scope,
}

impl Denials {
    pub(super) fn of(tool: &str, configs: &[ConfigFile]) -> Self {
        let mut compiled = Vec::new();
        for config in configs.iter().filter(|config| config.counts) {
            let about_tool = rules(config.json()).into_iter().filter(|rule| rule.covers(tool));
            compiled.extend(about_tool.map(|rule| NameRule {
                names: Glob::new(rule.pattern).ok().map(|glob| glob.compile_matcher()),
                denies: rule.action == Action::Deny,
                file: config.file.clone(),
                scope: config.scope,
            }));
        }
        let may_deny = |text: &str| {
            (text.contains(tool) || text.contains('*'))
                && (text.contains("deny") || text.contains("tools"))
        };
        Self { rules: compiled, doubt: configs.iter().find_map(|config| config.doubt(may_deny)) }
    }

    /// Says which file denies `name`. A project's rule cannot lift the user's.
    pub(super) fn of_name(&self, name: &str) -> Option<Restriction> {
        let matches =
            |rule: &&NameRule| rule.names.as_ref().map_or(rule.denies, |it| it.is_match(name));
        let last = |scope| self.rules.iter().filter(|rule| rule.scope == scope).rfind(matches);
        let denial =
            [Scope::User, Scope::Project].into_iter().filter_map(last).find(|rule| rule.denies);
        let denial =
            denial.map(|rule| Restriction::off(&rule.file, "a `deny` rule", "allow it there"));
        denial.or_else(|| self.doubt.clone())
    }
}
