//! A skill or command that a scan found.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::{Diagnostic, Document, Metadata, Origin};

pub(crate) const SKILL_FILE: &str = "SKILL.md";

/// Skills and commands are read alike, and have separate names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// A `SKILL.md`, or a single Markdown file given as a skill.
    Skill,
    /// A slash command.
    Command,
}

impl Kind {
    /// `skill` or `command`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Skill => "skill",
            Self::Command => "command",
        }
    }
}

/// A skill or command. Its body stays on disk until [`Skill::read`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skill {
    /// Whether it is a skill or a command.
    pub kind: Kind,
    /// The name to advertise, which never holds whitespace. A skill that loses its name in a
    /// [`Registry`](crate::Registry) has a qualified one there.
    pub name: String,
    /// The name that its place gives it: a skill's folder, a single file's stem, or a command's
    /// path with `:` between the folders.
    pub folder_name: String,
    /// Its file, by the path where it was found.
    pub file: PathBuf,
    /// Its identity: `file` with every link resolved.
    pub canonical_file: PathBuf,
    /// Its frontmatter.
    pub metadata: Metadata,
    /// Where it came from.
    pub origin: Arc<Origin>,
    /// Further names that it answers to, such as those of links to its folder.
    pub(crate) aliases: Vec<String>,
    /// What a plugin's manifest says about this command.
    pub(crate) declared: Option<Arc<Declared>>,
}

/// A command that a manifest describes, and perhaps spells out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Declared {
    pub(crate) name: String,
    pub(crate) content: Option<String>,
    pub(crate) description: Option<String>,
    pub(crate) argument_hint: Option<String>,
    pub(crate) model: Option<String>,
}

impl Declared {
    pub(crate) fn apply(&self, metadata: &mut Metadata) {
        if let Some(description) = &self.description {
            metadata.description.clone_from(description);
            metadata.description_declared = true;
        }
        metadata.argument_hint = self.argument_hint.clone().or(metadata.argument_hint.take());
        metadata.model = self.model.clone().or(metadata.model.take());
    }
}

impl Skill {
    pub(crate) fn new(
        kind: Kind,
        folder_name: String,
        (file, canonical_file): (PathBuf, PathBuf),
        metadata: Metadata,
        origin: Arc<Origin>,
    ) -> Self {
        let declared = metadata
            .name
            .as_ref()
            .filter(|name| kind == Kind::Skill && !name.contains(is_untypable));
        let name = declared.cloned().unwrap_or_else(|| typable(&folder_name));
        // macOS may store an accent apart from its letter, where a keyboard types the two as one.
        let name = if name.is_ascii() { name } else { name.nfc().collect() };
        Self {
            kind,
            name,
            folder_name,
            file,
            canonical_file,
            metadata,
            origin,
            aliases: Vec::new(),
            declared: None,
        }
    }

    /// Its folder: where its file was found, not where that file links to.
    pub fn dir(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }

    /// Whether it is a command whose text is written in its plugin's manifest.
    ///
    /// Then `file` is the manifest, and `canonical_file` adds `#` and the command's name to it.
    pub fn is_inline(&self) -> bool {
        self.declared.as_ref().is_some_and(|declared| declared.content.is_some())
    }

    /// Reads it afresh, body included. Unlike [`Document::read`] on its file, this heeds what a
    /// plugin's manifest says about a command.
    ///
    /// # Errors
    ///
    /// As [`Document::read`].
    pub fn read(&self) -> Result<Document, Diagnostic> {
        let Some(declared) = &self.declared else {
            return Document::read(&self.file);
        };
        let mut document = match &declared.content {
            Some(content) => Document::parse(content, &self.file)?,
            None => Document::read(&self.file)?,
        };
        declared.apply(&mut document.metadata);
        Ok(document)
    }
}

fn is_untypable(character: char) -> bool {
    character.is_whitespace() || character.is_control()
}

/// `name` as one word that can follow a slash.
pub(crate) fn typable(name: &str) -> String {
    name.replace(is_untypable, "-")
}
