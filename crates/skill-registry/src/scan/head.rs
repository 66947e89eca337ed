//! Reading a skill's metadata from as little of its file as possible.

use std::os::fd::BorrowedFd;
use std::path::Path;

use skillway_documents::frontmatter::{Fields, Repair};

use super::folder::Place;
use super::{Found, Root};
use crate::limits::MAX_FILE_BYTES;
use crate::metadata::{Check, KNOWN_KEYS, first_line};
use crate::text_file::{Text, TextFile};
use crate::{Diagnostic, DiagnosticKind, Metadata, PartKind, Skill};

/// How much is read first, in bytes. Nearly all real frontmatter fits.
const HEAD_BYTES: usize = 2048;

/// Reads the skill at `place`, which is opened as `name` in `folder`.
pub(super) fn read(
    root: &Root,
    (folder, name): (BorrowedFd<'_>, &Path),
    place: Place,
    folder_name: String,
    found: &mut Found,
) -> Option<Skill> {
    let metadata = TextFile::open_at(folder, name, &place.path, MAX_FILE_BYTES)
        .and_then(|file| metadata(file, &place.path, &mut found.diagnostics));
    let metadata = found.note(metadata)?;
    let parts = [
        (metadata.fork, PartKind::Agents, "`context: fork` is"),
        (metadata.hooks, PartKind::Hooks, "its hooks are"),
    ];
    for (_, part, subject) in parts.into_iter().filter(|(present, ..)| *present) {
        let cause = format!("{subject} not run, and the rest of the {} loads", root.kind.as_str());
        let not_run = Diagnostic::new(DiagnosticKind::NotRun, &place.path, cause);
        found.diagnostics.push(not_run.about(part));
    }
    if metadata.description.is_empty() {
        let empty = Diagnostic::new(DiagnosticKind::Frontmatter, &place.path, "has no text");
        found.diagnostics.push(empty.with_remedy("write a description and instructions"));
    }
    Some(Skill::new(
        root.kind,
        folder_name,
        (place.path, place.canonical),
        metadata,
        root.origin.clone(),
    ))
}

fn metadata(
    mut file: TextFile<'_>,
    path: &Path,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Metadata, Diagnostic> {
    let mut bytes = Vec::new();
    let mut count = HEAD_BYTES;
    loop {
        let whole = file.fill(&mut bytes, count)?;
        count = MAX_FILE_BYTES;
        // The last line of a head may be cut short.
        let lines = memchr::memrchr(b'\n', &bytes).map_or(0, |end| end + 1);
        let text = Text::markdown(if whole { &bytes } else { &bytes[..lines] }, path)?;
        let damaged_line = text.damaged_line();
        // In UTF-16 that byte need not end a line, or even a character.
        if !whole && (!text.text.ends_with('\n') || damaged_line.is_some()) {
            continue;
        }
        let mut fields = Fields::of_markdown(&text.text, path, KNOWN_KEYS)?;
        // Frontmatter, or a restriction that is outside any, may lie further on.
        if !whole && !fields.is_present() {
            continue;
        }
        let metadata = Metadata::read(&mut fields, Check::UsedKeys);
        if whole || metadata.description_declared || first_line(fields.body()).is_some() {
            diagnostics.extend(fields.diagnostics(path));
            diagnostics.extend(damaged_line.map(|line| Repair::not_utf8(line).to_diagnostic(path)));
            return Ok(metadata);
        }
    }
}
