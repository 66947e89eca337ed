//! What a skill or command says about itself.

use std::sync::Arc;

use serde::Serialize;
use skillway_documents::Dialect;
use skillway_documents::frontmatter::{Field, Fields, split_list};

/// The longest description taken from the body, in characters: the most that the Agent Skills
/// specification allows a description.
const MAX_FIRST_LINE_CHARS: usize = 1024;

/// The frontmatter's meaning, with each harness's spelling of a key read as the same thing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Metadata {
    /// `name`, as declared. [`Skill::name`](crate::Skill::name) is the one to advertise.
    pub name: Option<String>,
    /// `description`, else the body's first line; then ` - ` and `when_to_use`, if there is one.
    pub description: String,
    /// Whether the frontmatter has a `description`.
    pub description_declared: bool,
    /// `trigger` or `triggers`.
    pub triggers: Vec<String>,
    /// `globs` or `paths`, one pattern each.
    pub globs: Vec<String>,
    /// `model`, as written: it may be a short name or `inherit`.
    pub model: Option<String>,
    /// `thinking` or `effort`, in lower case. It is not checked against any list of levels.
    pub thinking: Option<String>,
    /// `disable-model-invocation`, or Codex's `allow_implicit_invocation: false` in `agents/openai.yaml`.
    pub disable_model_invocation: bool,
    /// `user-invocable`, true unless switched off.
    pub user_invocable: bool,
    /// `argument-hint`.
    pub argument_hint: Option<String>,
    /// The names in `arguments`.
    pub arguments: Vec<String>,
    /// Whether it asks for `context: fork`.
    pub fork: bool,
    /// Whether it declares `hooks`.
    pub hooks: bool,
    /// The value of `hooks`: a mapping from events to their hooks. It is `None` if it is not valid YAML.
    #[serde(skip)]
    pub hooks_json: Option<Arc<serde_json::Value>>,
    /// `agent`: the subagent that runs the skill when it asks for `context: fork`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent: Option<String>,
    /// OpenCode's `subtask`.
    #[serde(skip)]
    pub(crate) subtask: Option<bool>,
}

impl Default for Metadata {
    fn default() -> Self {
        Self {
            name: None,
            description: String::new(),
            description_declared: false,
            triggers: Vec::new(),
            globs: Vec::new(),
            model: None,
            thinking: None,
            disable_model_invocation: false,
            user_invocable: true,
            argument_hint: None,
            arguments: Vec::new(),
            fork: false,
            hooks: false,
            hooks_json: None,
            agent: None,
            subtask: None,
        }
    }
}

const DISABLE_MODEL_INVOCATION: &str = "disable-model-invocation";
const USER_INVOCABLE: &str = "user-invocable";

/// The keys that harnesses define for a skill or command.
pub(crate) const KNOWN_KEYS: &[&str] = &[
    "name",
    "description",
    "when_to_use",
    "when-to-use",
    "trigger",
    "triggers",
    "globs",
    "paths",
    "model",
    "thinking",
    "effort",
    DISABLE_MODEL_INVOCATION,
    USER_INVOCABLE,
    "argument-hint",
    "arguments",
    "context",
    "agent",
    "hooks",
    "allowed-tools",
    "license",
    "compatibility",
    "metadata",
    "version",
];

/// Whether to look for faults in keys that have no meaning here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Check {
    UsedKeys,
    AllKeys,
}

impl Metadata {
    pub(crate) fn read(fields: &mut Fields<'_>, check: Check) -> Self {
        let mut metadata = Self::default();
        let mut when_to_use = None;
        fields.for_each(|field| metadata.set(field, check, &mut when_to_use));
        metadata.disable_model_invocation =
            fields.restricts(DISABLE_MODEL_INVOCATION, true, Some(true));
        // Hiding a command guards nothing, so a value that cannot be read is ignored.
        metadata.user_invocable = !fields.restricts(USER_INVOCABLE, false, None);
        metadata.complete_description(fields.body(), when_to_use);
        metadata
    }

    fn set(&mut self, field: Field<'_, '_>, check: Check, when_to_use: &mut Option<String>) {
        match field.key().unwrap_or_default() {
            "name" => self.name = field.word(),
            "description" => self.description = field.prose().unwrap_or_default(),
            "when_to_use" | "when-to-use" => *when_to_use = field.prose(),
            "trigger" | "triggers" => self.triggers = tidy(field.list().iter().map(String::as_str)),
            "globs" | "paths" => {
                self.globs = tidy(field.list().iter().flat_map(|item| split_list(item)));
            }
            "model" => self.model = field.word(),
            "thinking" | "effort" => self.thinking = field.word().map(|level| level.to_lowercase()),
            "argument-hint" | "argument_hint" => self.argument_hint = field.prose(),
            // `read` takes these in any spelling.
            DISABLE_MODEL_INVOCATION | USER_INVOCABLE => {}
            "arguments" => self.arguments = argument_names(&field.list()),
            "context" => self.fork = field.word().is_some_and(|word| word == "fork"),
            "agent" => self.agent = field.word(),
            "subtask" => self.subtask = field.switch(),
            "hooks" => self.set_hooks(field),
            _ if check == Check::AllKeys => field.check(),
            _ => field.check_limits(),
        }
    }

    /// Gives the keys the meaning that they have in `dialect`. In OpenCode, a command runs in a
    /// subagent if it is a `subtask`, or names an agent other than the two main ones.
    pub(crate) fn translate(&mut self, dialect: Dialect) {
        if dialect != Dialect::OpenCode {
            return;
        }
        let names_subagent = !matches!(self.agent.as_deref(), None | Some("build" | "plan"));
        self.fork = self.subtask.unwrap_or(names_subagent);
        self.agent.take_if(|agent| matches!(agent.as_str(), "build" | "general"));
    }

    fn set_hooks(&mut self, mut field: Field<'_, '_>) {
        self.hooks = field.has_value();
        self.hooks_json = self.hooks.then(|| field.json().map(Arc::new)).flatten();
    }

    fn complete_description(&mut self, body: &str, when_to_use: Option<String>) {
        self.description_declared = !self.description.is_empty();
        if !self.description_declared {
            self.description =
                first_line(body).unwrap_or("").chars().take(MAX_FIRST_LINE_CHARS).collect();
        }
        if let Some(when) = when_to_use {
            if !self.description.is_empty() {
                self.description.push_str(" - ");
            }
            self.description.push_str(&when);
        }
    }
}

/// Returns the body's first line that has a letter or digit, without the marks of a heading.
pub(crate) fn first_line(body: &str) -> Option<&str> {
    let line = body.lines().find(|line| line.contains(char::is_alphanumeric))?.trim();
    Some(
        line.trim_start_matches('#')
            .strip_prefix(char::is_whitespace)
            .map_or(line, str::trim_start),
    )
}

fn tidy<'a>(items: impl Iterator<Item = &'a str>) -> Vec<String> {
    items.map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

/// Returns the names in `issue branch`, a list, or a list of mappings that each have a `name`.
fn argument_names(items: &[String]) -> Vec<String> {
    if items.iter().any(|item| item.starts_with("name:")) {
        let names = items.iter().filter_map(|item| item.strip_prefix("name:"));
        return tidy(names.map(|name| name.trim().trim_matches(['"', '\''])));
    }
    tidy(items.iter().flat_map(|item| item.split(|c: char| c == ',' || c.is_whitespace())))
}
