//! A hook with its source, and choosing the hooks that an event runs.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::{Event, Handler, Hook, Payload, ToolCall};

/// How long a command may run if it has no `timeout`.
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(600);
/// How long a `UserPromptSubmit` command, or any hook of type `prompt`, may run by default.
pub const PROMPT_TIME_LIMIT: Duration = Duration::from_secs(30);
/// How long a `SessionEnd` hook may run. Only a `timeout` in a settings file raises it.
pub const SESSION_END_TIME_LIMIT: Duration = Duration::from_millis(1500);

/// Where hooks come from, and what their commands are given.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Source {
    /// What sort of source it is.
    pub kind: SourceKind,
    /// The name by which messages refer to it.
    pub name: String,
    /// The environment variables of its commands, such as `CLAUDE_PLUGIN_ROOT`.
    pub variables: BTreeMap<String, String>,
    /// The value of each `${user_config.KEY}` in `args`.
    pub options: BTreeMap<String, String>,
    /// The folder that a path starting with one `/` is relative to, in a hook's `if`.
    pub base: PathBuf,
}

/// The sorts of [`Source`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SourceKind {
    /// A plugin's hook files and manifest.
    Plugin,
    /// A settings file of any level.
    Settings,
    /// The frontmatter of a skill or an agent.
    Frontmatter,
}

impl Source {
    /// Describes a source with no variables and no options.
    pub fn new(kind: SourceKind, name: impl Into<String>, base: impl Into<PathBuf>) -> Self {
        let (variables, options) = Default::default();
        Self { kind, name: name.into(), variables, options, base: base.into() }
    }
}

/// A hook together with its source.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The hook.
    pub hook: Arc<Hook>,
    /// Where it comes from.
    pub source: Arc<Source>,
}

impl Entry {
    /// Pairs a hook with its source.
    pub fn new(hook: Hook, source: &Arc<Source>) -> Self {
        Self { hook: Arc::new(hook), source: Arc::clone(source) }
    }

    /// Tells whether the hook runs for `payload`.
    pub fn matches(&self, payload: &Payload) -> bool {
        match payload.call() {
            Some(call) => self.matches_call(payload.event(), &call),
            None => self.matches_subject(payload.event(), payload.subject().unwrap_or_default()),
        }
    }

    /// Tells whether the hook is for `event`, and its matcher takes `subject`. Its `if` is not tested.
    pub fn matches_subject(&self, event: Event, subject: &str) -> bool {
        self.hook.event == event && self.hook.matcher.matches(subject)
    }

    /// Tells whether the hook is for `event`, and both its matcher and its `if` take `call`.
    pub fn matches_call(&self, event: Event, call: &ToolCall) -> bool {
        call.names().iter().any(|name| self.matches_subject(event, name))
            && self.hook.condition.as_ref().is_none_or(|rule| rule.selects(call, &self.source.base))
    }

    /// Returns how long an event waits for the hook.
    pub fn time_limit(&self) -> Duration {
        let Hook { event, timeout, handler, .. } = &*self.hook;
        match (event, handler) {
            (Event::SessionEnd, _) if self.source.kind == SourceKind::Settings => {
                timeout.unwrap_or(SESSION_END_TIME_LIMIT)
            }
            (Event::SessionEnd, _) => timeout.unwrap_or(Duration::MAX).min(SESSION_END_TIME_LIMIT),
            (Event::UserPromptSubmit, _) | (_, Handler::Prompt(_)) => {
                timeout.unwrap_or(PROMPT_TIME_LIMIT)
            }
            _ => timeout.unwrap_or(DEFAULT_TIME_LIMIT),
        }
    }

    /// Returns what two hooks share if one repeats the other: they do the same, and come from one
    /// source or from two settings files. An `async` command cannot block, so it does not do the
    /// same as one that is awaited.
    fn identity(&self) -> (&Handler, Option<&Source>) {
        let source = Some(&*self.source).filter(|source| source.kind != SourceKind::Settings);
        (&self.hook.handler, source)
    }
}

/// One hook to run, and what it is told.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Job {
    /// The hook and its source.
    pub entry: Entry,
    /// What it reads from stdin.
    pub payload: Arc<Payload>,
}

impl Job {
    /// Makes a job of each of `entries`, in order. An identical command runs once within a plugin
    /// and once across the settings files, so its repeats are left out.
    pub fn for_each<'a>(
        entries: impl IntoIterator<Item = &'a Entry>,
        payload: Payload,
    ) -> Vec<Self> {
        let (mut seen, payload) = (HashSet::new(), Arc::new(payload));
        let distinct = entries.into_iter().filter(|entry| seen.insert(entry.identity()));
        distinct.map(|entry| Self { entry: entry.clone(), payload: Arc::clone(&payload) }).collect()
    }

    /// Returns what a hook of type `prompt` asks the model, or `None` for a command.
    pub fn question(&self) -> Option<String> {
        let Handler::Prompt(hook) = &self.entry.hook.handler else { return None };
        let payload = self.payload.to_string();
        Some(if hook.prompt.contains("$ARGUMENTS") {
            hook.prompt.replace("$ARGUMENTS", &payload)
        } else {
            format!("{}\n\n{payload}", hook.prompt)
        })
    }
}

/// The system prompt for the request that a hook of type `prompt` makes.
pub const QUESTION_INSTRUCTIONS: &str = "You judge one step of a coding agent for a hook. The last \
    message holds the hook's condition and a JSON description of the step. Reply with one JSON \
    object and nothing else: {\"ok\": true} if the step may go ahead, or {\"ok\": false, \
    \"reason\": \"why not\"}. Add \"impossible\": true if the agent can never meet the condition.";
