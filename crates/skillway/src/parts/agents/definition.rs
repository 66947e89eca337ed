//! Reading an agent's file: its frontmatter and its prompt.

use std::path::Path;
use std::sync::Arc;

use serde_json::Value;
use skillway_documents::frontmatter::{Fields, split_list};
use skillway_documents::{Diagnostic, DiagnosticKind, text_file};

use super::tools::ToolRules;

const KEYS: &[&str] = &[
    "name",
    "description",
    "tools",
    "disallowedTools",
    "model",
    "effort",
    "skills",
    "maxTurns",
    "hooks",
];
/// Keys that have no effect here, each with what happens instead.
const UNSUPPORTED_KEYS: [(&str, &str); 5] = [
    ("allowed-tools", "an agent's tools are limited by `tools`"),
    ("isolation", "the agent works in its parent's workspace"),
    ("mcpServers", "the agent has only its parent's MCP servers"),
    ("memory", "the agent remembers nothing between runs"),
    ("permissionMode", "the agent is under its parent's guards and its own `tools`"),
];
const EFFORTS: [&str; 7] = ["off", "minimal", "low", "medium", "high", "xhigh", "max"];

/// What an agent's file says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Definition {
    /// The `name` key, or else the file's name without `.md`.
    pub name: String,
    /// The `description` key, or else the first line of the prompt.
    pub description: String,
    /// The text after the frontmatter, with its variables not yet filled in.
    pub prompt: String,
    /// The `tools` and `disallowedTools` keys.
    pub tools: ToolRules,
    /// The model's id or short name. `inherit` is `None`.
    pub model: Option<String>,
    /// The thinking level, from `effort`.
    pub effort: Option<String>,
    /// The skills that are loaded before the agent starts.
    pub skills: Vec<String>,
    /// The most requests that the agent may send.
    pub max_turns: Option<u32>,
    /// The `hooks` key, as written.
    pub hooks: Option<Arc<Value>>,
    /// What in the file has no effect.
    pub diagnostics: Vec<Diagnostic>,
}

impl Definition {
    /// Reads an agent's file, as leniently as a skill's.
    ///
    /// # Errors
    ///
    /// The file cannot be read, is past a limit, is empty, or never closes its frontmatter.
    pub fn read(file: &Path) -> Result<Self, Diagnostic> {
        Self::parse(&text_file::read_markdown(file)?, file)
    }

    fn parse(text: &str, file: &Path) -> Result<Self, Diagnostic> {
        let mut fields = Fields::of_markdown(text, file, KEYS)?;
        let refusal = |cause| Diagnostic::new(DiagnosticKind::Unreadable, file, cause);
        if fields.is_unclosed() {
            // Read as plain text, the agent would get every tool, whatever its `tools` say.
            return Err(refusal("never closes its frontmatter")
                .with_remedy("add a line of --- after the last key"));
        }
        if text.trim().is_empty() {
            return Err(refusal("is empty"));
        }
        let prompt = fields.body().trim_end().to_owned();
        let first_line = prompt.lines().next().unwrap_or_default().trim_start_matches(['#', ' ']);
        let stem = || file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut reader = Reader { fields: &mut fields, file, diagnostics: Vec::new() };
        let mut this = Self {
            name: reader.fields.get("name").word().unwrap_or_else(stem),
            description: reader.fields.get("description").prose().unwrap_or(first_line.into()),
            tools: reader.tools(),
            model: reader.setting("model"),
            effort: reader.effort(),
            skills: reader.skills(),
            max_turns: reader.max_turns(),
            hooks: reader.fields.get("hooks").json().filter(|it| !it.is_null()).map(Arc::new),
            ..Self::default()
        };
        reader.report_unsupported();
        this.diagnostics = reader.diagnostics;
        this.diagnostics.extend(fields.diagnostics(file));
        this.prompt = prompt;
        Ok(this)
    }
}

struct Reader<'r, 'a> {
    fields: &'r mut Fields<'a>,
    file: &'r Path,
    diagnostics: Vec<Diagnostic>,
}

impl Reader<'_, '_> {
    fn report(&mut self, kind: DiagnosticKind, key: &str, cause: String) {
        let line = self.fields.get(key).line().unwrap_or(1);
        self.diagnostics.push(Diagnostic::new(kind, self.file, cause).at_line(line));
    }

    /// Reads a key for which `inherit` means the same as leaving it out.
    fn setting(&mut self, key: &str) -> Option<String> {
        self.fields.get(key).word().filter(|value| !value.eq_ignore_ascii_case("inherit"))
    }

    fn effort(&mut self) -> Option<String> {
        let effort = self.setting("effort")?.to_ascii_lowercase();
        if EFFORTS.contains(&effort.as_str()) {
            return Some(effort);
        }
        let cause = format!("`effort: {effort}` is ignored: use one of {}", EFFORTS.join(", "));
        self.report(DiagnosticKind::Frontmatter, "effort", cause);
        None
    }

    fn max_turns(&mut self) -> Option<u32> {
        let written = self.fields.get("maxTurns").word()?;
        let turns = written.parse().ok().filter(|turns| *turns > 0);
        if turns.is_none() {
            let cause = format!("`maxTurns: {written}` is ignored: use a whole number above 0");
            self.report(DiagnosticKind::Frontmatter, "maxTurns", cause);
        }
        turns
    }

    fn skills(&mut self) -> Vec<String> {
        let items = self.fields.get("skills").list();
        items.iter().flat_map(|item| split_list(item)).map(|name| name.trim().into()).collect()
    }

    fn tools(&mut self) -> ToolRules {
        // A key with no value is no list. One that cannot be read is an empty list, and grants nothing.
        let has_list = self.fields.get("tools").has_value()
            || self.fields.get("tools").json().is_some_and(|value| value.is_array());
        let allowed = has_list.then(|| self.fields.get("tools").list());
        let rules = ToolRules::new(allowed.as_deref(), &self.fields.get("disallowedTools").list());
        let unknown = rules.unknown_names();
        if !unknown.is_empty() {
            let cause = format!(
                "`tools` names {}, which Skillway does not provide to subagents",
                unknown.join(", ")
            );
            self.report(DiagnosticKind::NotRun, "tools", cause);
        }
        rules
    }

    fn report_unsupported(&mut self) {
        for (key, instead) in UNSUPPORTED_KEYS {
            if self.fields.get(key).has_value() {
                self.report(DiagnosticKind::NotRun, key, format!("`{key}` is ignored: {instead}"));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(keys: &str) -> Definition {
        Definition::parse(&format!("---\n{keys}\n---\n# Do it\n"), Path::new("a/scout.md")).unwrap()
    }

    fn allowed(keys: &str) -> Option<String> {
        parse(keys).tools.allowed().map(|names| names.join("|"))
    }

    #[test]
    fn a_missing_name_and_description_come_from_the_file() {
        let Definition { name, description, model, .. } = parse("model: Inherit");
        assert_eq!((name.as_str(), description.as_str(), model), ("scout", "Do it", None));
    }

    #[test]
    fn every_way_to_write_a_list_of_tools_gives_the_same_list() {
        for list in [
            "Read, Bash",
            "Read Bash",
            "Read,Bash,Read,",
            "Read; Bash",
            "[Read, \"Bash\"]",
            "\n  - Read\n  - Bash",
            "\n- Read\n- Bash",
            "\"Read, Bash\"",
            "“Read”, “Bash”",
            "Read, Bash # enough",
            "Read, Bash(git log:*, git diff:*)",
        ] {
            assert_eq!(allowed(&format!("tools: {list}")).as_deref(), Some("Read|Bash"), "{list}");
        }
    }

    #[test]
    fn only_a_missing_list_or_a_star_allows_every_tool() {
        for keys in ["name: a", "tools:", "tools: *", "tools: \"*\"", "tools: ['*']"] {
            assert_eq!(allowed(keys), None, "{keys}");
        }
        for keys in ["tools: []", "Tools: [Read", "tools:\n  write: false"] {
            assert!(allowed(keys).is_some(), "{keys}");
        }
    }

    #[test]
    fn a_bad_value_is_reported_and_loses_no_other() {
        let read = parse("max_turns: many\neffort: 11\nmemory: user\nskills: a, b\nmodel: haiku");
        assert_eq!((read.max_turns, read.effort, read.model), (None, None, Some("haiku".into())));
        assert_eq!(read.skills, ["a", "b"]);
        let lines: Vec<_> = read.diagnostics.iter().map(|problem| problem.line).collect();
        assert_eq!(lines, [Some(3), Some(2), Some(4)]);
    }

    #[test]
    fn frontmatter_that_is_never_closed_is_refused() {
        let refusal = Definition::parse("---\ntools: Read\nDo it", Path::new("a.md")).unwrap_err();
        assert_eq!(refusal.cause, "never closes its frontmatter");
    }
}
