//! What was skipped, shadowed or left out, and why.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

/// A problem with one file. It never stops other files from loading.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What kind of problem it is.
    pub kind: DiagnosticKind,
    /// The file or folder concerned.
    #[serde(serialize_with = "lossy_path")]
    pub file: PathBuf,
    /// The line in that file, counted from 1.
    pub line: Option<usize>,
    /// What is wrong. It may quote the file, so escape it for a terminal.
    pub cause: String,
    /// What to do about it, when that is known.
    pub remedy: Option<String>,
    /// The part of a plugin or skill that the problem concerns. It is left out of JSON.
    #[serde(skip)]
    pub part: Option<PartKind>,
}

/// A part of a plugin or skill, other than the text of a skill or command.
///
/// A caller that runs such a part drops the [`DiagnosticKind::NotRun`] diagnostics that name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PartKind {
    /// Hooks, in a plugin or in a skill's frontmatter.
    Hooks,
    /// Subagents, and a skill's `context: fork`.
    Agents,
    /// MCP servers.
    McpServers,
    /// Language servers.
    LspServers,
    /// Output styles.
    OutputStyles,
    /// Background monitors.
    Monitors,
}

impl PartKind {
    /// Returns the part's name for use in a sentence, such as `MCP servers`.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Hooks => "hooks",
            Self::Agents => "agents",
            Self::McpServers => "MCP servers",
            Self::LspServers => "LSP servers",
            Self::OutputStyles => "output styles",
            Self::Monitors => "monitors",
        }
    }
}

/// The kinds of [`Diagnostic`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DiagnosticKind {
    /// A file or folder does not exist.
    Missing,
    /// A file or folder could not be read, or is not a regular file.
    Unreadable,
    /// A symbolic link leads nowhere.
    DanglingLink,
    /// A skill's file is not named `SKILL.md`, or a name is not Unicode.
    Misnamed,
    /// One of the [`limits`](crate::limits) was crossed.
    Limit,
    /// Part of the frontmatter had no effect, or text was lost or is missing. The skill still loads.
    Frontmatter,
    /// Another skill has the same name. This one loads under a qualified name.
    Shadowed,
    /// An install record, marketplace, manifest or settings file is damaged or too new.
    Manifest,
    /// A path leads out of its plugin or marketplace, or back above its root.
    Escapes,
    /// A part of a plugin or skill is not run. The rest loads.
    NotRun,
    /// The caller's policy kept something from loading.
    Withheld,
}

impl DiagnosticKind {
    /// Returns the kind's name in JSON, such as `dangling-link`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Missing => "missing",
            Self::Unreadable => "unreadable",
            Self::DanglingLink => "dangling-link",
            Self::Misnamed => "misnamed",
            Self::Limit => "limit",
            Self::Frontmatter => "frontmatter",
            Self::Shadowed => "shadowed",
            Self::Manifest => "manifest",
            Self::Escapes => "escapes",
            Self::NotRun => "not-run",
            Self::Withheld => "withheld",
        }
    }
}

impl Diagnostic {
    /// Makes a diagnostic with no line and no remedy.
    pub fn new(kind: DiagnosticKind, file: impl Into<PathBuf>, cause: impl Into<String>) -> Self {
        Self { kind, file: file.into(), line: None, cause: cause.into(), remedy: None, part: None }
    }

    /// Sets the line, counted from 1.
    #[must_use]
    pub fn at_line(mut self, line: usize) -> Self {
        self.line = Some(line);
        self
    }

    /// Sets the remedy.
    #[must_use]
    pub fn with_remedy(mut self, remedy: impl Into<String>) -> Self {
        self.remedy = Some(remedy.into());
        self
    }

    /// Sets the part that the problem concerns.
    #[must_use]
    pub fn about(mut self, part: PartKind) -> Self {
        self.part = Some(part);
        self
    }

    /// Replaces the cause.
    #[must_use]
    pub fn with_cause(mut self, cause: impl Into<String>) -> Self {
        self.cause = cause.into();
        self
    }

    /// Explains why `path` could not be opened, listed or resolved.
    pub fn from_io(path: &Path, error: impl Into<io::Error>) -> Self {
        let error = error.into();
        if leads_nowhere(&error)
            && let Ok(target) = path.read_link()
        {
            let cause = format!("the link to {} leads nowhere", target.display());
            return Self::new(DiagnosticKind::DanglingLink, path, cause)
                .with_remedy("restore its target or remove the link");
        }
        let unreadable =
            Self::new(DiagnosticKind::Unreadable, path, format!("cannot be read: {error}"));
        let missing = || Self::new(DiagnosticKind::Missing, path, "does not exist");
        match error.kind() {
            io::ErrorKind::NotFound => missing(),
            // A file stands where a folder above it should be, such as the `.codex` that Codex leaves.
            io::ErrorKind::NotADirectory if !path.exists() => missing(),
            io::ErrorKind::PermissionDenied => unreadable.with_remedy("check its permissions"),
            _ => unreadable,
        }
    }
}

fn leads_nowhere(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::NotFound
        || error.raw_os_error() == Some(rustix::io::Errno::LOOP.raw_os_error())
}

fn lossy_path<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&path.to_string_lossy())
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        write!(f, ": {}", self.cause)?;
        match &self.remedy {
            Some(remedy) => write!(f, "; {remedy}"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Diagnostic {}
