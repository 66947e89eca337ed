//! The moments at which hooks run.

use std::fmt;

/// A moment at which hooks run, named as in Claude Code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Event {
    /// A session starts, is resumed or cleared, or has just been compacted.
    SessionStart,
    /// The user has sent a prompt, and the model has not seen it yet.
    UserPromptSubmit,
    /// A typed skill or command is about to be expanded.
    UserPromptExpansion,
    /// A tool is about to run.
    PreToolUse,
    /// A tool has succeeded.
    PostToolUse,
    /// A tool has failed.
    PostToolUseFailure,
    /// The model has finished its answer.
    Stop,
    /// A turn has ended with an error from the model's provider.
    StopFailure,
    /// A subagent is about to start.
    SubagentStart,
    /// A subagent has finished its answer.
    SubagentStop,
    /// The conversation is about to be compacted.
    PreCompact,
    /// The conversation has been compacted.
    PostCompact,
    /// The session is ending.
    SessionEnd,
    /// The harness is waiting for the user.
    Notification,
}

impl Event {
    /// Every supported event.
    pub const ALL: &[Self] = &[
        Self::SessionStart,
        Self::UserPromptSubmit,
        Self::UserPromptExpansion,
        Self::PreToolUse,
        Self::PostToolUse,
        Self::PostToolUseFailure,
        Self::Stop,
        Self::StopFailure,
        Self::SubagentStart,
        Self::SubagentStop,
        Self::PreCompact,
        Self::PostCompact,
        Self::SessionEnd,
        Self::Notification,
    ];

    /// Finds the event with exactly this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|event| event.name() == name)
    }

    /// Returns the name that hook files and payloads use.
    pub fn name(self) -> &'static str {
        match self {
            Self::SessionStart => "SessionStart",
            Self::UserPromptSubmit => "UserPromptSubmit",
            Self::UserPromptExpansion => "UserPromptExpansion",
            Self::PreToolUse => "PreToolUse",
            Self::PostToolUse => "PostToolUse",
            Self::PostToolUseFailure => "PostToolUseFailure",
            Self::Stop => "Stop",
            Self::StopFailure => "StopFailure",
            Self::SubagentStart => "SubagentStart",
            Self::SubagentStop => "SubagentStop",
            Self::PreCompact => "PreCompact",
            Self::PostCompact => "PostCompact",
            Self::SessionEnd => "SessionEnd",
            Self::Notification => "Notification",
        }
    }

    /// Returns the payload field that a matcher is tested against, or `None` if the event ignores
    /// matchers.
    pub(crate) fn matcher_field(self) -> Option<&'static str> {
        match self {
            Self::SessionStart => Some("source"),
            Self::UserPromptExpansion => Some("command_name"),
            Self::PreToolUse | Self::PostToolUse | Self::PostToolUseFailure => Some("tool_name"),
            Self::StopFailure => Some("error"),
            Self::SubagentStart | Self::SubagentStop => Some("agent_type"),
            Self::PreCompact | Self::PostCompact => Some("trigger"),
            Self::SessionEnd => Some("reason"),
            Self::Notification => Some("notification_type"),
            Self::UserPromptSubmit | Self::Stop => None,
        }
    }

    /// Tells whether the event is about a tool call. Only such an event can satisfy a hook's `if`.
    pub fn has_tool(self) -> bool {
        matches!(self, Self::PreToolUse | Self::PostToolUse | Self::PostToolUseFailure)
    }

    /// Tells whether exit status 2 and `"decision": "block"` have an effect on this event.
    pub fn can_block(self) -> bool {
        self.has_tool() || self.is_stop() || self.is_prompt() || self == Self::PreCompact
    }

    pub(crate) fn is_stop(self) -> bool {
        matches!(self, Self::Stop | Self::SubagentStop)
    }

    fn is_prompt(self) -> bool {
        matches!(self, Self::UserPromptSubmit | Self::UserPromptExpansion)
    }

    /// Tells whether `"continue": false` has an effect on this event.
    pub(crate) fn can_halt(self) -> bool {
        self.is_prompt() || self.is_stop() || matches!(self, Self::PreToolUse | Self::PostToolUse)
    }

    /// Tells whether output that is not JSON is meant for the model.
    pub(crate) fn takes_plain_text(self) -> bool {
        self.is_prompt() || matches!(self, Self::SessionStart | Self::PreCompact)
    }

    /// Tells whether `additionalContext` is meant for the model.
    pub(crate) fn takes_context(self) -> bool {
        self.has_tool()
            || self.is_prompt()
            || self.is_stop()
            || matches!(self, Self::SessionStart | Self::SubagentStart)
    }

    /// Tells whether a hook of type `prompt` may be attached to this event.
    pub(crate) fn takes_prompt_hooks(self) -> bool {
        self.has_tool() || self.is_prompt() || self.is_stop()
    }
}

impl fmt::Display for Event {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
