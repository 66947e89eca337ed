//! Reading hooks from a hook file, a settings file, a manifest or frontmatter.

use std::time::Duration;

use serde_json::Value;

use crate::ProblemKind::{self, Expected, Missing};
use crate::fields::Fields;
use crate::{CommandHook, Event, Handler, Hook, Matcher, Problem, PromptHook, Rule, Timing};

/// How many hooks are read from one file.
pub const MAX_HOOKS: usize = 1000;

/// The hooks of one file, and the parts of it that were skipped.
///
/// Reading never fails. A faulty hook is skipped with a [`Problem`], and unknown keys are ignored.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Config {
    /// The usable hooks, in the order written.
    pub hooks: Vec<Hook>,
    /// What was skipped.
    pub problems: Vec<Problem>,
}

impl Config {
    /// Reads a hook file such as `hooks/hooks.json`, whose events are inside a `hooks` object.
    pub fn from_file(file: &Value) -> Self {
        let kind = match file.as_object() {
            Some(keys) if keys.contains_key("hooks") => return Self::from_settings(file),
            Some(keys) if keys.keys().any(|key| Event::from_name(key).is_some()) => {
                ProblemKind::MissingWrapper
            }
            Some(_) => Missing("hooks"),
            None => Expected("an object"),
        };
        Self { hooks: Vec::new(), problems: vec![Problem::new("", kind)] }
    }

    /// Reads the `hooks` key of a settings file or of frontmatter. The key may be absent.
    pub fn from_settings(settings: &Value) -> Self {
        let mut config = Self::default();
        if let Some(events) = settings.get("hooks").filter(|events| !events.is_null()) {
            config.read_events(events, "/hooks");
        }
        config
    }

    /// Reads an object whose keys are events, such as the inline `hooks` of a `plugin.json`.
    pub fn from_events(events: &Value) -> Self {
        let mut config = Self::default();
        config.read_events(events, "");
        config
    }

    fn read_events(&mut self, events: &Value, pointer: &str) {
        let Some(events) = events.as_object() else {
            return self.skip(pointer, Expected("an object whose keys are events"));
        };
        for (name, groups) in events {
            let pointer = format!("{pointer}/{}", name.replace('~', "~0").replace('/', "~1"));
            match (Event::from_name(name), groups.as_array()) {
                (Some(event), Some(groups)) => {
                    for (index, group) in groups.iter().enumerate() {
                        if self.hooks.len() > MAX_HOOKS {
                            break;
                        }
                        if let Err(problem) =
                            self.read_group(event, group, &format!("{pointer}/{index}"))
                        {
                            self.problems.push(problem);
                        }
                    }
                }
                (Some(_), None) => self.skip(&pointer, Expected("a list")),
                (None, Some(groups)) if !groups.is_empty() => self.skip(&pointer, unknown(name)),
                (None, None) if name == "hooks" => self.skip(&pointer, ProblemKind::ExtraWrapper),
                (None, _) => {}
            }
        }
        if let Some(extra) = self.hooks.get(MAX_HOOKS) {
            self.problems.push(Problem::new(&extra.pointer, ProblemKind::TooManyHooks));
            self.hooks.truncate(MAX_HOOKS);
        }
    }

    fn read_group(&mut self, event: Event, group: &Value, pointer: &str) -> Result<(), Problem> {
        let group = Fields::of(group, pointer)?;
        let entries = group.optional("hooks", "a list", Value::as_array)?;
        let entries = entries.ok_or_else(|| Problem::new(pointer, Missing("hooks")))?;
        let matcher = match group.text("matcher")?.filter(|_| event.matcher_field().is_some()) {
            Some(text) => Matcher::parse(&text)
                .map_err(|error| group.problem("matcher", ProblemKind::Matcher(error)))?,
            None => Matcher::default(),
        };
        for (index, entry) in entries.iter().enumerate().take(MAX_HOOKS + 1) {
            match read_hook(event, &matcher, entry, &format!("{pointer}/hooks/{index}")) {
                Ok(hook) => self.hooks.push(hook),
                Err(problem) => self.problems.push(problem),
            }
        }
        Ok(())
    }

    fn skip(&mut self, pointer: &str, kind: ProblemKind) {
        self.problems.push(Problem::new(pointer, kind));
    }
}

/// Tells a misspelling of a supported event from an event that is not supported.
fn unknown(name: &str) -> ProblemKind {
    let letters: String = name.chars().filter(char::is_ascii_alphabetic).collect();
    match Event::ALL.iter().find(|event| event.name().eq_ignore_ascii_case(&letters)) {
        Some(&event) => ProblemKind::MisspelledEvent(event),
        None => ProblemKind::UnsupportedEvent(name.to_owned()),
    }
}

fn read_hook(
    event: Event,
    matcher: &Matcher,
    entry: &Value,
    pointer: &str,
) -> Result<Hook, Problem> {
    let fields = Fields::of(entry, pointer)?;
    let handler = match fields.required_text("type")?.as_str() {
        "command" => Handler::Command(read_command(&fields)?),
        "prompt" if event.takes_prompt_hooks() => Handler::Prompt(PromptHook {
            prompt: fields.required_text("prompt")?,
            model: fields.text("model")?,
            continue_on_block: fields.flag("continueOnBlock")?,
        }),
        "prompt" => return Err(fields.problem("type", ProblemKind::PromptNotAllowed(event))),
        other => return Err(fields.problem("type", ProblemKind::UnsupportedType(other.into()))),
    };
    let condition = match fields.text("if")?.filter(|rule| !rule.is_empty()) {
        Some(_) if !event.has_tool() => {
            return Err(fields.problem("if", ProblemKind::ConditionWithoutTool(event)));
        }
        Some(rule) => Some(
            Rule::parse(&rule).map_err(|error| fields.problem("if", ProblemKind::Rule(error)))?,
        ),
        None => None,
    };
    let seconds = |value: &Value| {
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        Duration::try_from_secs_f64(number?).ok().filter(|time| !time.is_zero())
    };
    Ok(Hook {
        event,
        matcher: matcher.clone(),
        condition,
        handler,
        timeout: fields.optional("timeout", "a number of seconds above 0", seconds)?,
        once: fields.flag("once")?,
        status_message: fields.text("statusMessage")?,
        pointer: pointer.to_owned(),
    })
}

fn read_command(fields: &Fields<'_>) -> Result<CommandHook, Problem> {
    let command = fields.required_text("command")?;
    let args = fields.optional("args", "a list of strings", |value| {
        value.as_array()?.iter().map(|word| word.as_str().map(str::to_owned)).collect()
    })?;
    if args.is_none() && command.contains("${user_config.") {
        return Err(fields.problem("command", ProblemKind::OptionInShellText));
    }
    let shell = fields.optional("shell", "`bash` or `powershell`", |value| {
        value.as_str().filter(|shell| matches!(*shell, "bash" | "powershell"))
    })?;
    let timing = match (fields.flag("asyncRewake")?, fields.flag("async")?) {
        (true, _) => Timing::Rewake,
        (false, true) => Timing::Background,
        (false, false) => Timing::Awaited,
    };
    Ok(CommandHook {
        command,
        args,
        powershell: shell == Some("powershell"),
        timing,
        rewake_message: fields.text("rewakeMessage")?,
        rewake_summary: fields.text("rewakeSummary")?,
    })
}
