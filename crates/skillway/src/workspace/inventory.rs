//! Every part of every plugin and set-up, with whether it works.

mod gathering;
mod notices;
mod owners;

use std::path::PathBuf;

pub use owners::{Lack, OwnerReport, contents};
use serde::Serialize;

use crate::{Owner, OwnerKind};

/// One part of a plugin, of the user's set-up or of the project, and whether it works.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PartReport {
    /// The plugin or set-up that the part belongs to.
    pub owner: Owner,
    /// What kind of part it is.
    pub kind: PartKind,
    /// The part's name, such as an agent's name or a hook's event and matcher.
    pub name: String,
    /// One line on what the part does. It never holds a secret. Escape it for a terminal.
    pub summary: String,
    /// The file that defines the part.
    #[serde(serialize_with = "lossy_path")]
    pub file: PathBuf,
    /// Whether the part works.
    pub state: PartState,
    /// Why the part does not work, or what of it is left out.
    pub reason: Option<String>,
    /// What the user can do about that.
    pub remedy: Option<String>,
}

/// The kinds of part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PartKind {
    /// A skill.
    Skill,
    /// A slash command.
    Command,
    /// The definition of a subagent.
    Agent,
    /// A hook.
    Hook,
    /// A `deny` or `ask` rule.
    PermissionRule,
    /// A variable in the `env` of a settings file.
    Variable,
    /// An MCP server.
    McpServer,
    /// A `CLAUDE.md` or a rule file.
    Instructions,
    /// An output style.
    OutputStyle,
    /// A language server.
    LanguageServer,
    /// Any other part, such as a monitor.
    Other,
}

/// Whether a part works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PartState {
    /// It works.
    Working,
    /// It will work once the project is trusted.
    WaitingForTrust,
    /// It will work once the user allows its owner's automation.
    WaitingForConsent,
    /// It will work once the user gives it an option or a variable.
    WaitingForSetup,
    /// The user, or a setting, has switched it off.
    SwitchedOff,
    /// Skillway cannot run this kind of part.
    Unsupported,
    /// Its definition has a fault.
    Broken,
}

impl PartKind {
    /// The kind as a singular noun, such as "MCP server".
    pub fn noun(self) -> &'static str {
        match self {
            Self::Skill => "skill",
            Self::Command => "command",
            Self::Agent => "agent",
            Self::Hook => "hook",
            Self::PermissionRule => "permission rule",
            Self::Variable => "variable",
            Self::McpServer => "MCP server",
            Self::Instructions => "instruction file",
            Self::OutputStyle => "output style",
            Self::LanguageServer => "language server",
            Self::Other => "other part",
        }
    }
}

impl PartState {
    /// The state as words for a person, such as "waiting for consent".
    pub fn words(self) -> &'static str {
        match self {
            Self::Working => "working",
            Self::WaitingForTrust => "waiting for trust",
            Self::WaitingForConsent => "waiting for consent",
            Self::WaitingForSetup => "waiting for set-up",
            Self::SwitchedOff => "switched off",
            Self::Unsupported => "unsupported",
            Self::Broken => "broken",
        }
    }

    /// Whether the part is waiting for the user, or has a fault.
    pub fn needs_attention(self) -> bool {
        !matches!(self, Self::Working | Self::SwitchedOff | Self::Unsupported)
    }
}

impl PartReport {
    /// Names the part for a sentence, such as `agent reviewer` or `option region`.
    pub fn phrase(&self) -> String {
        match self.kind {
            // Such a part's name says what it is.
            PartKind::Other => self.name.clone(),
            kind => format!("{} {}", kind.noun(), self.name),
        }
    }

    /// Why the part does not work and what to do about it, as one sentence without a full stop.
    pub fn explanation(&self) -> Option<String> {
        let pieces: Vec<_> = self.reason.iter().chain(&self.remedy).map(String::as_str).collect();
        (!pieces.is_empty()).then(|| pieces.join("; "))
    }

    /// Whether `typed` is the part's name, with or without its plugin's name and a colon in front.
    pub fn answers_to(&self, typed: &str) -> bool {
        let in_plugin = self.owner.kind == OwnerKind::Plugin;
        let ends_with_it = self.name.strip_suffix(typed).is_some_and(|rest| rest.ends_with(':'));
        self.name == typed
            || (in_plugin
                && (ends_with_it || typed == format!("{}:{}", self.owner.name, self.name)))
    }

    /// The same part in another state.
    fn with_state(self, state: PartState, reason: String, remedy: Option<String>) -> Self {
        Self { state, reason: Some(reason), remedy, ..self }
    }

    /// A part that works.
    pub(crate) fn new(owner: Owner, kind: PartKind, name: String, file: PathBuf) -> Self {
        let (summary, state) = (String::new(), PartState::Working);
        Self { owner, kind, name, summary, file, state, reason: None, remedy: None }
    }
}

fn lossy_path<S: serde::Serializer>(path: &std::path::Path, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&path.to_string_lossy())
}
