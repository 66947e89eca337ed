//! A task for Claude, with its mode and effort.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::{Error, ErrorKind};

/// How long a run may take unless its request says otherwise.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10 * 60);

/// One task for Claude.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The task. It is sent on stdin.
    pub prompt: String,
    /// The folder that Claude works in.
    pub cwd: PathBuf,
    /// What Claude may do. Each request sets it afresh, also in a continued conversation.
    pub mode: Mode,
    /// An alias such as `sonnet`, or a full id. `None` leaves the choice to the CLI.
    pub model: Option<String>,
    /// How hard Claude thinks.
    pub effort: Effort,
    /// The conversation to continue. `None` starts a new one.
    pub session_id: Option<String>,
    /// A system prompt to use in place of Claude Code's own.
    pub system_prompt: Option<String>,
    /// Text to add to the end of the system prompt.
    pub append_system_prompt: Option<String>,
    /// How long the run may take.
    pub timeout: Duration,
    /// Whether [`Mode::Full`] loads the settings, hooks and MCP servers of the project at `cwd`,
    /// which can run any command. The other modes never load them.
    pub load_project_settings: bool,
}

impl Request {
    /// Creates a request that starts a new conversation, with the CLI's default model and effort
    /// and without the project's settings.
    pub fn new(prompt: impl Into<String>, cwd: impl Into<PathBuf>, mode: Mode) -> Self {
        Self {
            prompt: prompt.into(),
            cwd: cwd.into(),
            mode,
            model: None,
            effort: Effort::Default,
            session_id: None,
            system_prompt: None,
            append_system_prompt: None,
            timeout: DEFAULT_TIMEOUT,
            load_project_settings: false,
        }
    }
}

/// What Claude may do. Variants go from lax to strict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Edit files and run commands, without permission prompts.
    Full,
    /// Read files, search them and use the web.
    Read,
    /// Answer from general knowledge, with no tools.
    None,
}

impl Mode {
    /// Every mode, from lax to strict.
    pub const ALL: &[Self] = &[Self::Full, Self::Read, Self::None];

    /// Returns the lower-case name, which [`str::parse`] accepts.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Read => "read",
            Self::None => "none",
        }
    }
}

/// How hard Claude thinks: the levels of `claude --effort`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// The CLI decides.
    #[default]
    Default,
    /// The least thinking: `--effort low`.
    Low,
    /// More than `Low`: `--effort medium`.
    Medium,
    /// More than `Medium`: `--effort high`.
    High,
    /// More than `High`: `--effort xhigh`.
    XHigh,
    /// The most thinking: `--effort max`.
    Max,
}

impl Effort {
    /// Every level: `Default`, then the others from least to most.
    pub const ALL: &[Self] =
        &[Self::Default, Self::Low, Self::Medium, Self::High, Self::XHigh, Self::Max];

    /// Returns the lower-case name, which [`str::parse`] accepts.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Low => "low",
            Self::Medium => "medium",
            Self::High => "high",
            Self::XHigh => "xhigh",
            Self::Max => "max",
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        choose(name, "a mode", Self::ALL, Self::as_str)
    }
}

impl FromStr for Effort {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        choose(name, "an effort level", Self::ALL, Self::as_str)
    }
}

fn choose<T: Copy>(
    name: &str,
    what: &str,
    choices: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, Error> {
    let mut choices = choices.iter().copied();
    let names = choices.clone().map(name_of);
    choices.find(|&choice| name_of(choice).eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        let (name, names) = (crate::text::one_line(name), names.collect::<Vec<_>>().join(", "));
        Error::new(ErrorKind::InvalidRequest, format!("\"{name}\" is not {what}. Use: {names}."))
    })
}
