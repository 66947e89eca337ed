//! The steps that a run reports while Claude works.

use std::fmt;

/// One step of a run. It displays as a line such as `reading: src/main.rs`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The kind of step.
    pub activity: Activity,
    /// The path, pattern, command, address or cause, if there is one. It is one line, cut at
    /// [`MAX_SUBJECT_CHARS`](crate::MAX_SUBJECT_CHARS), with control and bidirectional characters
    /// shown as escapes.
    pub subject: String,
}

impl Progress {
    pub(crate) fn new(activity: Activity, subject: &str) -> Self {
        Self { activity, subject: crate::text::one_line(subject) }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.subject.is_empty() { "" } else { ": " };
        write!(f, "{}{separator}{}", self.activity.as_str(), self.subject)
    }
}

/// What Claude is doing in one [`Progress`] step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Activity {
    /// Reading a file.
    Reading,
    /// Searching or listing files.
    Searching,
    /// Changing or creating a file.
    Editing,
    /// Running a command.
    Running,
    /// Searching the web.
    WebSearch,
    /// Fetching a page.
    WebFetch,
    /// Using any other tool.
    Using,
    /// A tool returned an error. The run goes on.
    ToolError,
    /// An API request failed and will be sent again.
    Retrying,
    /// A line of the stream was too long to read.
    Skipped,
}

impl Activity {
    /// Returns the words that begin a progress line, such as `web search`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Reading => "reading",
            Self::Searching => "searching",
            Self::Editing => "editing",
            Self::Running => "running",
            Self::WebSearch => "web search",
            Self::WebFetch => "web fetch",
            Self::Using => "using",
            Self::ToolError => "tool error",
            Self::Retrying => "retrying",
            Self::Skipped => "skipped",
        }
    }
}
