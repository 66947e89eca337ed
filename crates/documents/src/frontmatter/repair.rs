//! The ways in which frontmatter is read more leniently than YAML allows.

use std::path::Path;

use crate::limits::{MAX_ALIAS_EXPANSION_BYTES, MAX_FRONTMATTER_LEVELS};
use crate::{Diagnostic, DiagnosticKind};

/// One place where the frontmatter was read leniently.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// What was wrong.
    pub kind: RepairKind,
    /// The line in the file, counted from 1.
    pub line: usize,
    /// The key concerned, if there is one.
    pub key: Option<String>,
}

/// The kinds of [`Repair`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RepairKind {
    /// Whitespace comes before the opening `---`. Other readers see no frontmatter.
    LeadingBlank,
    /// Nothing closes the opening `---`, so the whole file is the body.
    Unclosed,
    /// A line before the first key is not a key. It is ignored.
    StrayLine,
    /// A key is not lined up with the first, or is indented with a tab.
    Indentation,
    /// No space follows a key's colon, or the colon is a full-width one.
    MissingSpace,
    /// A key appears again. The last one counts.
    DuplicateKey,
    /// An unquoted value holds `: `.
    UnquotedColon,
    /// Unquoted text holds ` #`. It is kept whole, where YAML would cut it.
    UnquotedHash,
    /// A value is not valid YAML. It is taken as written.
    InvalidYaml,
    /// YAML reads a name or description as something other than text. It is taken as written.
    NotText,
    /// A switch is spelled `"true"`, `yes` or the like, which YAML does not read as a boolean.
    LooseBoolean,
    /// A value makes no sense for its key. It is ignored.
    InvalidValue,
    /// A value is nested past [`MAX_FRONTMATTER_LEVELS`]. It is ignored.
    TooDeep,
    /// Aliases expand past [`MAX_ALIAS_EXPANSION_BYTES`]. The value is ignored.
    TooManyAliases,
    /// The file is in a legacy encoding. U+FFFD stands in for each character that was lost.
    NotUtf8,
    /// A comment comes before the opening `---`. Other readers see no frontmatter.
    LeadingComment,
    /// A restriction's key is misspelt. It counts here, and other readers ignore it.
    MisspeltRestriction,
    /// A restriction's value is neither on nor off, so the restriction holds.
    UnclearRestriction,
    /// A restriction is not a key of readable frontmatter. It holds here, and other readers miss it.
    MisplacedRestriction,
}

impl RepairKind {
    /// Whether a strict reader loses the whole frontmatter for this.
    pub fn breaks_strict_yaml(self) -> bool {
        matches!(
            self,
            Self::StrayLine
                | Self::Indentation
                | Self::MissingSpace
                | Self::DuplicateKey
                | Self::UnquotedColon
                | Self::InvalidYaml
                | Self::TooManyAliases
                | Self::LeadingComment
        )
    }

    /// Whether something that the author wrote has no effect, or its effect had to be guessed.
    pub fn loses_content(self) -> bool {
        matches!(
            self,
            Self::Unclosed
                | Self::InvalidValue
                | Self::TooDeep
                | Self::TooManyAliases
                | Self::NotUtf8
                | Self::UnclearRestriction
                | Self::MisplacedRestriction
        )
    }

    /// Returns the kind's name in JSON, such as `unquoted-colon`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::LeadingBlank => "leading-blank",
            Self::Unclosed => "unclosed",
            Self::StrayLine => "stray-line",
            Self::Indentation => "indentation",
            Self::MissingSpace => "missing-space",
            Self::DuplicateKey => "duplicate-key",
            Self::UnquotedColon => "unquoted-colon",
            Self::UnquotedHash => "unquoted-hash",
            Self::InvalidYaml => "invalid-yaml",
            Self::NotText => "not-text",
            Self::LooseBoolean => "loose-boolean",
            Self::InvalidValue => "invalid-value",
            Self::TooDeep => "too-deep",
            Self::TooManyAliases => "too-many-aliases",
            Self::NotUtf8 => "not-utf8",
            Self::LeadingComment => "leading-comment",
            Self::MisspeltRestriction => "misspelt-restriction",
            Self::UnclearRestriction => "unclear-restriction",
            Self::MisplacedRestriction => "misplaced-restriction",
        }
    }
}

impl Repair {
    pub(crate) fn new(kind: RepairKind, line: usize, key: Option<&str>) -> Self {
        Self { kind, line, key: key.map(str::to_owned) }
    }

    /// Makes the repair for a `line` that lost characters because the file is not UTF-8.
    pub fn not_utf8(line: usize) -> Self {
        Self::new(RepairKind::NotUtf8, line, None)
    }

    /// Says what is wrong, for the file's author.
    pub fn cause(&self) -> String {
        let key = self
            .key
            .as_ref()
            .map_or_else(|| "the frontmatter".to_owned(), |key| format!("`{key}`"));
        match self.kind {
            RepairKind::LeadingBlank => "whitespace comes before the opening `---`".to_owned(),
            RepairKind::Unclosed => {
                "no `---` line closes the frontmatter, so it is read as body".to_owned()
            }
            RepairKind::StrayLine => "this line of the frontmatter is not a key".to_owned(),
            RepairKind::Indentation => format!("{key} is wrongly indented"),
            RepairKind::MissingSpace => format!("{key} is not followed by `: `"),
            RepairKind::DuplicateKey => {
                format!("{key} appears more than once, and the last one counts")
            }
            RepairKind::UnquotedColon => format!("{key} holds an unquoted `: `"),
            RepairKind::UnquotedHash => format!("{key} holds an unquoted ` #`, where YAML cuts it"),
            RepairKind::InvalidYaml => format!("{key} is not valid YAML"),
            RepairKind::NotText => format!("YAML does not read {key} as text"),
            RepairKind::LooseBoolean => format!("YAML does not read {key} as a boolean"),
            RepairKind::InvalidValue => {
                format!("{key} has a value that it cannot take, so it is ignored")
            }
            RepairKind::TooDeep => {
                format!("{key} is nested past the limit of {MAX_FRONTMATTER_LEVELS} levels")
            }
            RepairKind::TooManyAliases => {
                format!(
                    "aliases in {key} expand past the limit of {} KiB",
                    MAX_ALIAS_EXPANSION_BYTES >> 10
                )
            }
            RepairKind::NotUtf8 => "the file is not UTF-8, so characters are lost".to_owned(),
            RepairKind::LeadingComment => "a comment comes before the opening `---`".to_owned(),
            RepairKind::MisspeltRestriction => {
                format!("{key} is misspelt, so other programs ignore that restriction")
            }
            RepairKind::UnclearRestriction => {
                format!("{key} is neither true nor false, so the restriction holds")
            }
            RepairKind::MisplacedRestriction => {
                format!("{key} is not a key of the frontmatter, but the restriction holds")
            }
        }
    }

    /// Says how to write it so that every reader agrees.
    pub fn remedy(&self) -> &'static str {
        match self.kind {
            RepairKind::LeadingBlank | RepairKind::LeadingComment => "start the file with `---`",
            RepairKind::Unclosed => "add a line with only `---` after the last key",
            RepairKind::StrayLine => "remove it, or start it with `#`",
            RepairKind::Indentation => "start every key at the beginning of its line",
            RepairKind::MissingSpace => "write a plain colon and a space",
            RepairKind::DuplicateKey => "keep one of them",
            RepairKind::UnquotedColon | RepairKind::UnquotedHash | RepairKind::NotText => {
                "put the value in quotes"
            }
            RepairKind::InvalidYaml => "put text in quotes, and indent further lines with spaces",
            RepairKind::LooseBoolean | RepairKind::UnclearRestriction => {
                "write `true` or `false`, without quotes"
            }
            RepairKind::InvalidValue => {
                "write `true` or `false` for a switch, and text or a list of text for the rest"
            }
            RepairKind::TooDeep => "flatten the value",
            RepairKind::TooManyAliases => "write the values out",
            RepairKind::NotUtf8 => "save it as UTF-8",
            RepairKind::MisspeltRestriction => {
                "write `disable-model-invocation` or `user-invocable`, exactly so"
            }
            RepairKind::MisplacedRestriction => {
                "write it as `key: value`, between two `---` lines at the top of the file"
            }
        }
    }

    /// Describes this repair as a diagnostic about `file`.
    pub fn to_diagnostic(&self, file: &Path) -> Diagnostic {
        let kind = match self.kind {
            RepairKind::TooDeep | RepairKind::TooManyAliases => DiagnosticKind::Limit,
            _ => DiagnosticKind::Frontmatter,
        };
        Diagnostic::new(kind, file, self.cause()).at_line(self.line).with_remedy(self.remedy())
    }
}
