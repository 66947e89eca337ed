//! One hook, as its file defines it.

use std::collections::BTreeMap;
use std::time::Duration;

use skillway_shell_spans::quote;

use crate::launch::fill;
use crate::{Event, Matcher, Rule};

/// How much of a command or prompt [`Hook::label`] shows.
const MAX_LABEL_CHARS: usize = 200;

/// One hook: when it runs, and what it does.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hook {
    /// The event that it runs on.
    pub event: Event,
    /// The `matcher` of its group.
    pub matcher: Matcher,
    /// Its `if`: a rule that the tool call must also satisfy.
    pub condition: Option<Rule>,
    /// What it does.
    pub handler: Handler,
    /// Its `timeout`, if it has one.
    pub timeout: Option<Duration>,
    /// Whether it asks to run only once. Only hooks in frontmatter are granted that.
    pub once: bool,
    /// Its `statusMessage`: what to show while it runs.
    pub status_message: Option<String>,
    /// Where it is in the value that it was read from, as a JSON pointer.
    pub pointer: String,
}

/// What a hook does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Handler {
    /// It starts a process.
    Command(CommandHook),
    /// It puts a question to a model.
    Prompt(PromptHook),
}

/// A hook of type `command`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct CommandHook {
    /// Shell text or, if there are `args`, the program to start.
    pub command: String,
    /// The program's arguments. With these, no shell is used.
    pub args: Option<Vec<String>>,
    /// Whether the shell text is for PowerShell instead of bash.
    pub powershell: bool,
    /// Whether the event waits for it.
    pub timing: Timing,
    /// Its `rewakeMessage`: the text put before what it reports when it wakes the model.
    pub rewake_message: Option<String>,
    /// Its `rewakeSummary`: the line that the user sees when it wakes the model.
    pub rewake_summary: Option<String>,
}

/// Whether an event waits for a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Timing {
    /// The event waits for the answer.
    Awaited,
    /// `async`: the command runs in the background, and its answer goes with a later request.
    Background,
    /// `asyncRewake`: as `Background`, but exit status 2 also wakes an idle model.
    Rewake,
}

/// A hook of type `prompt`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PromptHook {
    /// The question. `$ARGUMENTS` stands for the payload.
    pub prompt: String,
    /// The model to ask instead of the session's.
    pub model: Option<String>,
    /// Its `continueOnBlock`: whether a "no" about a tool call lets the turn go on.
    pub continue_on_block: bool,
}

impl Hook {
    /// Returns the command as bash text, with any `args` quoted, or `None` for a prompt.
    pub fn shell_text(&self) -> Option<String> {
        self.shell_text_with(&BTreeMap::new())
    }

    /// As [`shell_text`](Self::shell_text), but with folders such as `${CLAUDE_PROJECT_DIR}` filled
    /// into `args` from `variables`, so that the text names the files that the hook runs.
    pub fn shell_text_with(&self, variables: &BTreeMap<String, String>) -> Option<String> {
        let Handler::Command(CommandHook { command, args, .. }) = &self.handler else {
            return None;
        };
        let Some(args) = args else { return Some(command.clone()) };
        let filled = |word: &String| {
            fill(word, variables, &BTreeMap::new()).unwrap_or_else(|_| word.clone())
        };
        let words: Vec<_> =
            [command].into_iter().chain(args).map(|word| quote(&filled(word))).collect();
        Some(words.join(" "))
    }

    /// Returns the start of the command or prompt on one line, to name the hook in a message.
    pub fn label(&self) -> String {
        let text = match &self.handler {
            Handler::Command(_) => self.shell_text().unwrap_or_default(),
            Handler::Prompt(hook) => hook.prompt.clone(),
        };
        let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
        crate::clip::head(&line, MAX_LABEL_CHARS)
    }
}
