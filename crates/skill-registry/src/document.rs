//! A whole skill or command file.

use std::path::Path;

use skillway_documents::frontmatter::{Fields, Frontmatter, Repair};

use crate::limits::MAX_FILE_BYTES;
use crate::metadata::{Check, KNOWN_KEYS};
use crate::skill::SKILL_FILE;
use crate::text_file::{self, Text};
use crate::{Diagnostic, Dialect, Metadata, codex};

/// A skill or command file, read in full.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// What the frontmatter means.
    pub metadata: Metadata,
    /// How the frontmatter was written.
    pub frontmatter: Frontmatter,
    /// The text after the frontmatter, from its first line that is not blank, with LF line ends.
    pub body: String,
    /// The line of the file on which `body` starts, counted from 1.
    pub body_line: usize,
    /// The harness whose syntax the body follows. Only [`Skill::read`](crate::Skill::read) knows of
    /// any but the default.
    pub dialect: Dialect,
}

impl Document {
    /// Reads a file. For a `SKILL.md`, Codex's `agents/openai.yaml` beside it counts too.
    ///
    /// # Errors
    ///
    /// The file cannot be read, is not a regular text file, or it or its frontmatter is too large.
    pub fn read(file: &Path) -> Result<Self, Diagnostic> {
        let mut document = Self::from_bytes(&text_file::read_bytes(file, MAX_FILE_BYTES)?, file)?;
        if let Some(folder) = file.parent().filter(|_| file.ends_with(SKILL_FILE)) {
            // A policy that cannot be read hides the skill, and a scan reports it.
            codex::apply_policy(&mut document.metadata, folder).ok();
        }
        Ok(document)
    }

    /// Parses a file's text. `file` only names it in an error.
    ///
    /// # Errors
    ///
    /// The text is binary, or it or its frontmatter is too large.
    pub fn parse(text: &str, file: &Path) -> Result<Self, Diagnostic> {
        if text.len() > MAX_FILE_BYTES {
            return Err(text_file::too_large(file, text.len(), MAX_FILE_BYTES));
        }
        Self::from_bytes(text.as_bytes(), file)
    }

    fn from_bytes(bytes: &[u8], file: &Path) -> Result<Self, Diagnostic> {
        let text = Text::markdown(bytes, file)?;
        let mut fields = Fields::of_markdown(&text.text, file, KNOWN_KEYS)?;
        let metadata = Metadata::read(&mut fields, Check::AllKeys);
        let (body, body_line) = (fields.body().to_owned(), fields.body_line());
        let mut frontmatter = fields.into_frontmatter();
        frontmatter.repairs.extend(text.damaged_line().map(Repair::not_utf8));
        frontmatter.repairs.sort_by_key(|repair| repair.line);
        Ok(Self { metadata, frontmatter, body, body_line, dialect: Dialect::default() })
    }
}
