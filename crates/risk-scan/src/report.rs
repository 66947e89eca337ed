//! What a scan answers.

use std::fmt;

use crate::MAX_SCRIPT_BYTES;

/// The outcome of scanning one script.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
#[expect(clippy::exhaustive_enums, reason = "a script was either read or not")]
pub enum Scan {
    /// The script was read. The findings are in line order; none means clean.
    Scanned(Vec<Finding>),
    /// The script could not be read, so it may do anything.
    NotScanned(Cause),
}

impl Scan {
    /// Whether the script was read and nothing was found.
    pub fn is_clean(&self) -> bool {
        matches!(self, Self::Scanned(findings) if findings.is_empty())
    }

    /// The findings. A script that was not scanned has none, so decide by [`Scan::is_clean`].
    pub fn findings(&self) -> &[Finding] {
        match self {
            Self::Scanned(findings) => findings,
            Self::NotScanned(_) => &[],
        }
    }

    /// Why the script was not scanned, if it was not.
    pub fn cause(&self) -> Option<Cause> {
        match self {
            Self::Scanned(_) => None,
            Self::NotScanned(cause) => Some(*cause),
        }
    }
}

/// One thing a script can do that its user may want to know first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The kind of risk.
    pub category: Category,
    /// The line of the scanned text, counted from 1.
    pub line: usize,
    /// The [`Rule::id`](crate::Rule::id) of the rule that fired.
    pub rule: &'static str,
    /// One short line for a person. It holds no control or bidirectional characters.
    pub reason: String,
}

/// A kind of risk. It displays as its [name](Category::as_str).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Category {
    /// Can contact another machine.
    NetworkEgress,
    /// Writes to a place that the script fixes outside the skill, workspace and temp folder.
    OutOfSkillWrite,
    /// Gains or hands out privileges.
    PrivilegeEscalation,
    /// Changes start-up files, the persistent environment, or `PATH` and loader variables.
    ShellEnvMutation,
}

impl Category {
    /// The stable kebab-case name, such as `network-egress`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::NetworkEgress => "network-egress",
            Self::OutOfSkillWrite => "out-of-skill-write",
            Self::PrivilegeEscalation => "privilege-escalation",
            Self::ShellEnvMutation => "shell-env-mutation",
        }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Why a script was not scanned. It displays as a phrase for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The file is not text.
    Binary,
    /// The script is larger than [`MAX_SCRIPT_BYTES`].
    Oversized,
    /// The script is not shell, Python, JavaScript or TypeScript.
    UnknownLanguage,
    /// The script has a syntax error, or syntax that the scanner cannot follow.
    Unparsable {
        /// Where the trouble starts, counted from 1.
        line: usize,
    },
    /// Following the script takes more work than its size allows, or it embeds code deeper than
    /// [`MAX_EMBEDDING_LEVELS`](crate::MAX_EMBEDDING_LEVELS).
    TooComplex {
        /// Where the scanner gave up, counted from 1.
        line: usize,
    },
}

impl Cause {
    /// The line at which the scanner stopped, if it began at all.
    pub fn line(self) -> Option<usize> {
        match self {
            Self::Unparsable { line } | Self::TooComplex { line } => Some(line),
            Self::Binary | Self::Oversized | Self::UnknownLanguage => None,
        }
    }

    /// The stable kebab-case name, such as `unknown-language`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Binary => "binary",
            Self::Oversized => "oversized",
            Self::UnknownLanguage => "unknown-language",
            Self::Unparsable { .. } => "unparsable",
            Self::TooComplex { .. } => "too-complex",
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Binary => f.write_str("it is a binary file"),
            Self::Oversized => write!(f, "it is larger than {} MiB", MAX_SCRIPT_BYTES >> 20),
            Self::UnknownLanguage => {
                f.write_str("it is not shell, Python, JavaScript or TypeScript")
            }
            Self::Unparsable { line } => write!(f, "its syntax is not understood at line {line}"),
            Self::TooComplex { line } => write!(f, "it is too complex to follow at line {line}"),
        }
    }
}
