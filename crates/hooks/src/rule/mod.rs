//! Permission rules such as `Bash(git push:*)`, which are also the syntax of a hook's `if`.

pub(crate) mod commands;
mod path;
mod wildcard;

use std::fmt;
use std::path::Path;

use serde_json::Value;

use self::path::{PathPattern, Reach};
use self::wildcard::Wildcard;
use crate::ToolCall;

/// The longest rule that is accepted.
pub const MAX_RULE_BYTES: usize = 4096;

const READING_TOOLS: [&str; 4] = ["Read", "Grep", "Glob", "LS"];
const WRITING_TOOLS: [&str; 4] = ["Edit", "Write", "MultiEdit", "NotebookEdit"];

/// A tool's name and, in parentheses, which of its calls are meant.
///
/// A hook's `if` and a permission share this syntax, but match differently: see
/// [`selects`](Self::selects) and [`restricts`](Self::restricts).
///
/// ```
/// use serde_json::json;
/// use skillway_hooks::{Rule, ToolCall};
///
/// let rule = Rule::parse("Bash(git push:*)")?;
/// let call = |command| ToolCall::new("Bash", json!({ "command": command }), "/work");
/// assert!(rule.restricts(&call("make && git push origin"), "/work".as_ref()));
/// assert!(!rule.restricts(&call("echo 'git push'"), "/work".as_ref()));
/// # Ok::<(), skillway_hooks::RuleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rule {
    text: String,
    tool: String,
    specifier: Specifier,
}

#[derive(Clone, Debug)]
enum Specifier {
    Any,
    Command(Wildcard),
    Path(PathPattern),
    Other(String),
}

/// Why a rule cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// It is longer than [`MAX_RULE_BYTES`].
    #[error("it is longer than {MAX_RULE_BYTES} bytes")]
    TooLong,
    /// It has an opening parenthesis, and does not end with a closing one.
    #[error("it does not end with `)`")]
    Unclosed,
    /// What stands before the parenthesis is not the name of one tool.
    #[error("it must name one tool, as `Bash` or `Bash(git push:*)` does")]
    NotOneTool,
}

impl Rule {
    /// Reads a rule.
    ///
    /// # Errors
    ///
    /// Fails unless the text is `Tool` or `Tool(…)` and within the limit.
    pub fn parse(text: &str) -> Result<Self, RuleError> {
        if text.len() > MAX_RULE_BYTES {
            return Err(RuleError::TooLong);
        }
        let text = text.trim();
        let (tool, inner) = match text.split_once('(') {
            Some((tool, rest)) => (tool.trim(), rest.strip_suffix(')').ok_or(RuleError::Unclosed)?),
            None => (text, ""),
        };
        let is_name = |c: char| c.is_alphanumeric() || "_-.:*".contains(c);
        if tool.is_empty() || !tool.chars().all(is_name) {
            return Err(RuleError::NotOneTool);
        }
        let specifier = match inner.trim() {
            "" | "*" => Specifier::Any,
            inner if tool == "Bash" => Specifier::Command(Wildcard::command(
                &inner.replace("\\(", "(").replace("\\)", ")"),
            )),
            inner if READING_TOOLS.contains(&tool) || WRITING_TOOLS.contains(&tool) => {
                Specifier::Path(PathPattern::parse(inner))
            }
            inner => Specifier::Other(match inner.split_once(':') {
                Some((key, name)) if key.trim().eq_ignore_ascii_case("domain") => {
                    format!("domain:{}", plain_domain(name))
                }
                _ => inner.to_owned(),
            }),
        };
        Ok(Self { text: text.to_owned(), tool: tool.to_owned(), specifier })
    }

    /// Reads a rule of a `deny` or `ask` list, in which `bash(rm:*)` means `Bash(rm:*)`.
    pub(crate) fn parse_restriction(text: &str) -> Result<Self, RuleError> {
        let rule = Self::parse(text)?;
        let mut known =
            READING_TOOLS.iter().chain(&WRITING_TOOLS).chain(&["Bash", "Skill", "Agent"]);
        match known.find(|tool| **tool != rule.tool && tool.eq_ignore_ascii_case(&rule.tool)) {
            Some(tool) => Self::parse(&rule.text.replacen(&rule.tool, tool, 1)),
            None => Ok(rule),
        }
    }

    /// Returns the name before the parenthesis.
    pub fn tool(&self) -> &str {
        &self.tool
    }

    /// Returns the word that starts a `Bash` rule's pattern, such as `git` in `Bash(git push:*)`.
    /// It is `None` for a pattern that starts with `*`, and for any other rule.
    pub fn first_word(&self) -> Option<&str> {
        let Specifier::Command(pattern) = &self.specifier else { return None };
        Some(pattern.first_word()).filter(|word| !word.is_empty())
    }

    /// Tells whether a hook with this rule as its `if` runs for `call`.
    ///
    /// The tool must be the one named. A command that is too complex to take apart is selected, so
    /// that the hook can judge it. A path that starts with one `/` is relative to `base`.
    pub fn selects(&self, call: &ToolCall, base: &Path) -> bool {
        self.names(call)
            && match &self.specifier {
                Specifier::Any => true,
                Specifier::Command(pattern) => {
                    call.commands().is_complex || call.commands().any_matches(pattern)
                }
                Specifier::Path(pattern) => {
                    pattern.matches(&call.path(), call, base, Reach::Narrow)
                }
                Specifier::Other(specifier) => matches_input(specifier, call),
            }
    }

    /// Tells whether this rule, in a `deny` or `ask` list, applies to `call`.
    ///
    /// `Edit` covers every tool that writes, and `Read` every tool that reads. With a path, both
    /// also cover the files that a command plainly reads or writes. A command is never restricted
    /// merely because it is complex. A path that starts with one `/` is relative to `base`.
    pub fn restricts(&self, call: &ToolCall, base: &Path) -> bool {
        self.restricts_except(call, base, &[])
    }

    /// As [`restricts`](Self::restricts), but passes over files that one of `exceptions` names.
    pub(crate) fn restricts_except(
        &self,
        call: &ToolCall,
        base: &Path,
        exceptions: &[Self],
    ) -> bool {
        let (reads, edits) = (self.tool == "Read", self.tool == "Edit");
        let (is_bash, writes) = (call.name() == "Bash", WRITING_TOOLS.contains(&call.name()));
        let covers_tool = self.names(call)
            || (reads && READING_TOOLS.contains(&call.name()))
            || (edits && writes);
        match &self.specifier {
            Specifier::Any => covers_tool || (reads && is_bash && !call.commands().read.is_empty()),
            Specifier::Command(pattern) => covers_tool && call.commands().any_matches(pattern),
            Specifier::Other(specifier) => covers_tool && matches_input(specifier, call),
            Specifier::Path(pattern) if pattern.is_exception => false,
            Specifier::Path(pattern) => {
                let is_excepted = |file: &Path| {
                    let mut patterns = exceptions.iter().filter_map(|it| it.exception_to(self));
                    pattern.is_relative()
                        && patterns.any(|other| other.matches_as_exception(file, call, base))
                };
                let covers = |file: &Path| {
                    pattern.matches(file, call, base, Reach::Wide) && !is_excepted(file)
                };
                if is_bash && (reads || edits) {
                    let commands = call.commands();
                    let files = if reads { &commands.read } else { &commands.written };
                    files.iter().any(|file| covers(file))
                } else {
                    // An edit shows the file's text, so a file that may not be read is not changed.
                    (covers_tool || (reads && writes)) && covers(&call.path())
                }
            }
        }
    }

    /// Returns the pattern of a rule such as `Read(!sample.env)`, if it is for the tool of `rule`.
    fn exception_to(&self, rule: &Self) -> Option<&PathPattern> {
        match &self.specifier {
            Specifier::Path(pattern) if pattern.is_exception && self.tool == rule.tool => {
                Some(pattern)
            }
            _ => None,
        }
    }

    /// Tells whether the rule names the call's tool. `mcp__server` names all of a server's tools.
    fn names(&self, call: &ToolCall) -> bool {
        let is_server = self.tool.strip_prefix("mcp__").is_some_and(|rest| !rest.contains("__"));
        call.names().iter().any(|name| {
            wildcard::matches(&self.tool, name)
                || (is_server
                    && name.strip_prefix(&self.tool).is_some_and(|it| it.starts_with("__")))
        })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

/// Matches `Skill(name)`, `Agent(type)`, `WebFetch(domain:host)` and `Tool(parameter:value)`.
fn matches_input(specifier: &str, call: &ToolCall) -> bool {
    if let Some((key, pattern)) = specifier.split_once(':') {
        let value = match (call.input().get(key.trim()), key) {
            (Some(Value::String(name)), "domain") => Some(plain_domain(name)),
            (Some(value), _) => {
                Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned))
            }
            (None, "domain") => call.text("url").map(host),
            (None, _) => None,
        };
        if let Some(value) = value {
            return wildcard::matches(pattern.trim(), &value);
        }
    }
    match call.name() {
        "Skill" => {
            let skill = call.text("skill").unwrap_or_default().trim_start_matches('/');
            let with_arguments = format!("{skill} {}", call.text("args").unwrap_or_default());
            let pattern = Wildcard::command(specifier.trim_start_matches('/'));
            wildcard::matches(specifier, skill)
                || pattern.matches(skill)
                || pattern.matches(&with_arguments)
        }
        "Agent" => {
            let agent = call.text("subagent_type").unwrap_or("general-purpose");
            wildcard::matches(&specifier.to_lowercase(), &agent.to_lowercase())
        }
        _ => false,
    }
}

fn host(url: &str) -> String {
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
    let host_and_port = authority.rsplit('@').next().unwrap_or_default();
    plain_domain(host_and_port.split(':').next().unwrap_or_default())
}

/// Returns a domain's name in lower case and without a final dot. Neither changes what it names.
fn plain_domain(name: &str) -> String {
    name.trim().trim_end_matches('.').to_ascii_lowercase()
}
