//! What is wrong with a part of a configuration.

use crate::{Event, MAX_HOOKS, MatcherError, RuleError};

/// A part of a configuration that was skipped, and why. The other parts still apply.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{kind}", place(pointer))]
#[non_exhaustive]
pub struct Problem {
    /// Where the part is in the value that was read, as a JSON pointer.
    pub pointer: String,
    /// What is wrong with it.
    pub kind: ProblemKind,
}

/// The sorts of [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemKind {
    /// A value has the wrong type. This holds what it should be.
    #[error("must be {0}")]
    Expected(&'static str),
    /// A required key is absent. This holds its name.
    #[error("`{0}` is missing")]
    Missing(&'static str),
    /// A hook file lists its events at the top level.
    #[error("the events must be inside a `hooks` object")]
    MissingWrapper,
    /// A `hooks` object stands where the events should be.
    #[error("the events belong directly here, not inside another `hooks` object")]
    ExtraWrapper,
    /// An event's name differs from a supported one only in case or punctuation.
    #[error("the event must be spelled {0}")]
    MisspelledEvent(Event),
    /// The event is not one of [`Event::ALL`].
    #[error("the {0} event is not supported")]
    UnsupportedEvent(String),
    /// The type is neither `command` nor `prompt`.
    #[error("hooks of type `{0}` are not supported")]
    UnsupportedType(String),
    /// A hook of type `prompt` is attached to an event that it cannot decide.
    #[error("a hook of type `prompt` cannot run on {0}")]
    PromptNotAllowed(Event),
    /// The matcher cannot be used, so its group never runs.
    #[error("the matcher matches nothing, because {0}")]
    Matcher(MatcherError),
    /// A permission rule, or a hook's `if`, cannot be used.
    #[error("the rule matches nothing, because {0}")]
    Rule(RuleError),
    /// A hook has an `if` on an event with no tool call.
    #[error("a hook with `if` never runs on {0}, which has no tool call")]
    ConditionWithoutTool(Event),
    /// Shell text holds `${user_config.KEY}`, whose value the shell would read as code.
    #[error("`${{user_config.KEY}}` works only with `args`; use $CLAUDE_PLUGIN_OPTION_KEY here")]
    OptionInShellText,
    /// There are more than [`MAX_HOOKS`] hooks.
    #[error("only the first {MAX_HOOKS} hooks are read")]
    TooManyHooks,
}

impl Problem {
    pub(crate) fn new(pointer: impl Into<String>, kind: ProblemKind) -> Self {
        Self { pointer: pointer.into(), kind }
    }

    /// Tells whether the part may be right for Claude Code, and only this crate cannot run it.
    pub fn is_unsupported(&self) -> bool {
        matches!(self.kind, ProblemKind::UnsupportedEvent(_) | ProblemKind::UnsupportedType(_))
    }
}

/// Writes the pointer `/hooks/Stop/0` as `hooks.Stop[0]: `.
fn place(pointer: &str) -> String {
    let mut place = String::new();
    for step in pointer.split('/').skip(1) {
        if step.parse::<usize>().is_ok() {
            place += &format!("[{step}]");
        } else {
            place += if place.is_empty() { "" } else { "." };
            place += &step.replace("~1", "/").replace("~0", "~");
        }
    }
    if place.is_empty() { place } else { place + ": " }
}
