//! A skill or command that a scan found.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::{Diagnostic, Dialect, Document, Metadata, Origin};

pub(crate) const SKILL_FILE: &str = "SKILL.md";

/// Whether something is a skill or a command. A skill and a command may have the same name.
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
    /// Returns `skill` or `command`.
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
    pub(crate) declared: Option<Arc<DeclaredCommand>>,
}

/// A command that a manifest or a configuration file describes. The values that it has replace
/// those in the command's frontmatter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeclaredCommand {
    /// Its name.
    pub name: String,
    /// Its text, unless it has a file of its own.
    pub content: Option<String>,
    /// Its description.
    pub description: Option<String>,
    /// The hint shown after its name in the completion list.
    pub argument_hint: Option<String>,
    /// The model that it asks for.
    pub model: Option<String>,
    /// The agent that it asks for.
    pub agent: Option<String>,
    /// OpenCode's `subtask`: whether it runs in a subagent.
    pub subtask: Option<bool>,
}

impl DeclaredCommand {
    pub(crate) fn apply(&self, metadata: &mut Metadata) {
        if let Some(description) = &self.description {
            metadata.description.clone_from(description);
            metadata.description_declared = true;
        }
        metadata.argument_hint = self.argument_hint.clone().or(metadata.argument_hint.take());
        metadata.model = self.model.clone().or(metadata.model.take());
        metadata.agent = self.agent.clone().or(metadata.agent.take());
        metadata.subtask = self.subtask.or(metadata.subtask);
    }
}

impl Skill {
    pub(crate) fn new(
        kind: Kind,
        folder_name: String,
        (file, canonical_file): (PathBuf, PathBuf),
        mut metadata: Metadata,
        origin: Arc<Origin>,
    ) -> Self {
        metadata.translate(origin.dialect);
        // OpenCode spells a command in a subfolder `git/commit`.
        let is_nested = origin.dialect == Dialect::OpenCode && folder_name.contains(':');
        let aliases = Vec::from_iter(is_nested.then(|| folder_name.replace(':', "/")));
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
            aliases,
            declared: None,
        }
    }

    /// Returns its folder: where its file was found, not where that file links to.
    pub fn dir(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }

    /// Whether it is a command whose text is written in a manifest or a configuration file.
    ///
    /// Then `file` is that file, and `canonical_file` adds `#` and the command's name to it.
    pub fn is_inline(&self) -> bool {
        self.declared.as_ref().is_some_and(|declared| declared.content.is_some())
    }

    /// Reads its file again, body included. Unlike [`Document::read`], this applies its dialect and
    /// what a manifest says about it.
    ///
    /// # Errors
    ///
    /// As [`Document::read`].
    pub fn read(&self) -> Result<Document, Diagnostic> {
        let declared = self.declared.as_deref();
        let mut document = match declared.and_then(|declared| declared.content.as_ref()) {
            Some(content) => Document::parse(content, &self.file)?,
            None => Document::read(&self.file)?,
        };
        if let Some(declared) = declared {
            declared.apply(&mut document.metadata);
        }
        document.dialect = self.origin.dialect;
        document.metadata.translate(document.dialect);
        Ok(document)
    }
}

fn is_untypable(character: char) -> bool {
    character.is_whitespace() || character.is_control()
}

/// Returns `name` as one word that can follow a slash.
pub(crate) fn typable(name: &str) -> String {
    name.replace(is_untypable, "-")
}
