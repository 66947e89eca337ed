//! Reading a skill's metadata from as little of its file as possible.

use std::os::fd::BorrowedFd;
use std::path::Path;

use super::folder::Place;
use super::{Found, Root};
use crate::frontmatter::{Layout, Repair};
use crate::limits::MAX_FILE_BYTES;
use crate::metadata::{Check, Reading, first_line};
use crate::text_file::{Text, TextFile};
use crate::{Diagnostic, DiagnosticKind, Metadata, Skill};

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
    for (_, part) in [(metadata.fork, "`context: fork` is"), (metadata.hooks, "its hooks are")]
        .iter()
        .filter(|(set, _)| *set)
    {
        let cause = format!("{part} not run, and the rest of the {} loads", root.kind.as_str());
        found.diagnostics.push(Diagnostic::new(DiagnosticKind::NotRun, &place.path, cause));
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
        let (layout, damaged_line) = (Layout::of(&text.text), text.damaged_line());
        // In UTF-16 that byte need not end a line, or even a character.
        let cut_short = !text.text.ends_with('\n') || damaged_line.is_some();
        if !whole && (cut_short || layout.unclosed.is_some()) {
            continue;
        }
        let Reading { metadata, mut repairs, .. } = Reading::of(&layout, path, Check::UsedKeys)?;
        repairs.extend(damaged_line.map(Repair::not_utf8));
        if whole || metadata.description_declared || first_line(layout.body).is_some() {
            let losses = repairs.iter().filter(|repair| repair.kind.loses_content());
            diagnostics.extend(losses.map(|repair| repair.to_diagnostic(path)));
            return Ok(metadata);
        }
    }
}
