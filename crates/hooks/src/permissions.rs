//! The `deny` and `ask` lists of a settings file.

use std::path::Path;

use serde_json::Value;

use crate::fields::Fields;
use crate::{Problem, ProblemKind, Rule, ToolCall};

/// The restrictions in one settings file. Its `allow` list is not read, since it restricts nothing.
///
/// ```
/// use serde_json::json;
/// use skillway_hooks::{Permissions, ToolCall};
///
/// let settings = json!({ "permissions": { "deny": ["Read(.env)"] } });
/// let call = ToolCall::new("Bash", json!({ "command": "cat api/.env" }), "/work");
/// let permissions = Permissions::from_settings(&settings);
/// assert_eq!(permissions.denies(&call, "/work".as_ref()).unwrap().to_string(), "Read(.env)");
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Permissions {
    /// The rules whose calls are refused.
    pub deny: Vec<Rule>,
    /// The rules whose calls are put to the user.
    pub ask: Vec<Rule>,
    /// The lists and rules that were skipped.
    pub problems: Vec<Problem>,
}

impl Permissions {
    /// Reads the `permissions` key of a settings file. The key may be absent.
    pub fn from_settings(settings: &Value) -> Self {
        let mut problems = Vec::new();
        let (deny, ask) = match settings.get("permissions").filter(|value| !value.is_null()) {
            None => Default::default(),
            Some(lists) => match Fields::of(lists, "/permissions") {
                Ok(lists) => (
                    read_list(&lists, "deny", &mut problems),
                    read_list(&lists, "ask", &mut problems),
                ),
                Err(problem) => return Self { problems: vec![problem], ..Self::default() },
            },
        };
        Self { deny, ask, problems }
    }

    /// Finds the first `deny` rule that applies to `call`. See [`Rule::restricts`] for `base`.
    pub fn denies(&self, call: &ToolCall, base: &Path) -> Option<&Rule> {
        first_restriction(&self.deny, call, base)
    }

    /// Finds the first `ask` rule that applies to `call`. See [`Rule::restricts`] for `base`.
    pub fn asks(&self, call: &ToolCall, base: &Path) -> Option<&Rule> {
        first_restriction(&self.ask, call, base)
    }
}

/// Finds the first rule that applies. A later rule with `!` takes files out of it.
fn first_restriction<'a>(rules: &'a [Rule], call: &ToolCall, base: &Path) -> Option<&'a Rule> {
    let mut numbered = rules.iter().enumerate();
    let (_, rule) =
        numbered.find(|(at, rule)| rule.restricts_except(call, base, &rules[at + 1..]))?;
    Some(rule)
}

/// Reads a list of rules. A lone rule that was written without the brackets counts as a list.
fn read_list(lists: &Fields<'_>, key: &str, problems: &mut Vec<Problem>) -> Vec<Rule> {
    let entries = match lists.get(key) {
        None => &[],
        Some(Value::Array(entries)) => entries.as_slice(),
        Some(other) => std::slice::from_ref(other),
    };
    let mut rules = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let text = entry.as_str().ok_or(ProblemKind::Expected("a string"));
        match text.and_then(|text| Rule::parse_restriction(text).map_err(ProblemKind::Rule)) {
            Ok(rule) => rules.push(rule),
            Err(kind) => problems.push(lists.problem(&format!("{key}/{index}"), kind)),
        }
    }
    rules
}
