//! What a skill or command says about itself.

use std::path::Path;

use serde::Serialize;

use crate::frontmatter::{self, Entry, Layout, Repair, RepairKind, Values};
use crate::limits::MAX_FRONTMATTER_BYTES;
use crate::{Diagnostic, DiagnosticKind};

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
        }
    }
}

/// The keys that have a meaning here.
#[derive(Clone, Copy)]
pub(crate) enum Field {
    Name,
    Description,
    WhenToUse,
    Triggers,
    Globs,
    Model,
    Thinking,
    DisableModelInvocation,
    UserInvocable,
    ArgumentHint,
    Arguments,
    Context,
    Hooks,
}

impl Field {
    pub(crate) fn of(key: &str) -> Option<Self> {
        Some(match key {
            "name" => Self::Name,
            "description" => Self::Description,
            "when_to_use" | "when-to-use" => Self::WhenToUse,
            "trigger" | "triggers" => Self::Triggers,
            "globs" | "paths" => Self::Globs,
            "model" => Self::Model,
            "thinking" | "effort" => Self::Thinking,
            "disable-model-invocation" => Self::DisableModelInvocation,
            "user-invocable" => Self::UserInvocable,
            "argument-hint" => Self::ArgumentHint,
            "arguments" => Self::Arguments,
            "context" => Self::Context,
            "hooks" => Self::Hooks,
            _ => return None,
        })
    }
}

/// Whether to look for faults in keys that have no meaning here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Check {
    UsedKeys,
    AllKeys,
}

/// The metadata, the keys that it came from and the repairs that it took.
pub(crate) struct Reading<'a> {
    pub(crate) metadata: Metadata,
    pub(crate) entries: Vec<Entry<'a>>,
    pub(crate) repairs: Vec<Repair>,
}

impl<'a> Reading<'a> {
    pub(crate) fn of(layout: &Layout<'a>, file: &Path, check: Check) -> Result<Self, Diagnostic> {
        let mut metadata = Metadata::default();
        let mut when_to_use = None;
        let mut entries = Vec::new();
        let mut repairs = Vec::from_iter(
            layout.unclosed.map(|line| Repair::new(RepairKind::Unclosed, line, None)),
        );
        if let Some(block) = layout.block {
            if block.text.len() > MAX_FRONTMATTER_BYTES {
                return Err(frontmatter_too_large(file, block.text.len()).at_line(block.line));
            }
            entries = frontmatter::entries(block, &mut repairs);
            let mut values = Values::new(block, repairs);
            for entry in &entries {
                match Field::of(entry.key) {
                    Some(field) => metadata.set(field, entry, &mut values, &mut when_to_use),
                    None if check == Check::AllKeys => values.check(entry),
                    None => values.check_limits(entry),
                }
            }
            repairs = values.repairs;
        }
        metadata.complete_description(layout.body, when_to_use);
        Ok(Self { metadata, entries, repairs })
    }
}

fn frontmatter_too_large(file: &Path, size: usize) -> Diagnostic {
    let cause = format!(
        "the frontmatter has {size} bytes, over the limit of {} KiB",
        MAX_FRONTMATTER_BYTES >> 10
    );
    Diagnostic::new(DiagnosticKind::Limit, file, cause).with_remedy("move long text into the body")
}

impl Metadata {
    fn set(
        &mut self,
        field: Field,
        entry: &Entry<'_>,
        values: &mut Values<'_>,
        when_to_use: &mut Option<String>,
    ) {
        match field {
            Field::Name => self.name = values.word(entry),
            Field::Description => self.description = values.prose(entry).unwrap_or_default(),
            Field::WhenToUse => *when_to_use = values.prose(entry),
            Field::Triggers => self.triggers = tidy(values.list(entry).iter().map(String::as_str)),
            Field::Globs => {
                self.globs = tidy(values.list(entry).iter().flat_map(|item| split_list(item)))
            }
            Field::Model => self.model = values.word(entry),
            Field::Thinking => self.thinking = values.word(entry).map(|level| level.to_lowercase()),
            Field::DisableModelInvocation => {
                self.disable_model_invocation = values.switch(entry).unwrap_or(false)
            }
            Field::UserInvocable => self.user_invocable = values.switch(entry).unwrap_or(true),
            Field::ArgumentHint => self.argument_hint = values.prose(entry),
            Field::Arguments => self.arguments = argument_names(&values.list(entry)),
            Field::Context => self.fork = values.word(entry).is_some_and(|word| word == "fork"),
            Field::Hooks => self.hooks = values.is_set(entry),
        }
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

/// The body's first line that says something, without the marks of a heading.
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

/// Names from `issue branch`, a list, or a list of mappings that each have a `name`.
fn argument_names(items: &[String]) -> Vec<String> {
    if items.iter().any(|item| item.starts_with("name:")) {
        let names = items.iter().filter_map(|item| item.strip_prefix("name:"));
        return tidy(names.map(|name| name.trim().trim_matches(['"', '\''])));
    }
    tidy(items.iter().flat_map(|item| item.split(|c: char| c == ',' || c.is_whitespace())))
}

/// Splits at commas and line ends, except inside the braces and brackets of a glob.
pub(crate) fn split_list(text: &str) -> Vec<&str> {
    let mut depth = 0_usize;
    let separates = |character| {
        match character {
            '{' | '[' => depth += 1,
            '}' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && matches!(character, ',' | '\n')
    };
    text.split(separates).collect()
}
