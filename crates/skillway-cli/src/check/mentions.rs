//! Finds the paths that a body names.

use std::collections::HashSet;
use std::path::Path;

use percent_encoding::percent_decode_str;

use super::subject::{Part, Subject};

/// The folders that the specification gives a skill. Any other may be the workspace's.
const OWN_FOLDERS: [&str; 3] = ["scripts/", "references/", "assets/"];
/// Longer text is no path, and searching it for an end would take quadratic time.
const MAX_PATH_BYTES: usize = 1024;
/// The most mentions of one kind that are followed in one file.
const MAX_MENTIONS: usize = 10_000;

/// How a path is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// After a variable: `${CLAUDE_SKILL_DIR}/run.py`.
    Variable,
    /// As the target of a Markdown link.
    Link,
    /// Under one of a skill's usual folders: `scripts/run.py`.
    Usual,
    /// As any other word with an extension: `FORMS.md`. Most of these are not the skill's files.
    Other,
}

/// A path in a body.
pub(super) struct Mention<'a> {
    pub(super) offset: usize,
    pub(super) form: Form,
    /// The folder that the path starts from.
    pub(super) base: &'a Path,
    pub(super) path: String,
}

/// Returns the paths that the body tells the model to use, placeholders' first and then in order.
pub(super) fn all<'a>(subject: &'a Subject<'_>) -> Vec<Mention<'a>> {
    let mut mentions = behind_variables(subject);
    // A command has no folder, so its relative paths are about the workspace.
    if subject.is_skill() {
        mentions.extend(links(subject).take(MAX_MENTIONS));
        mentions.extend(bare_paths(subject).take(MAX_MENTIONS));
    }
    mentions.retain(|mention| subject.part_at(mention.offset).instructs());
    mentions.sort_by_key(|m| (subject.part_at(m.offset) != Part::Placeholder, m.offset));
    let mut seen = HashSet::new();
    mentions.retain(|m| seen.insert((m.base.join(&m.path), m.form == Form::Other)));
    mentions
}

/// Finds the paths that follow a variable, such as `${CLAUDE_SKILL_DIR}/run.py`.
fn behind_variables<'a>(subject: &'a Subject<'_>) -> Vec<Mention<'a>> {
    let own = subject.is_skill().then(|| subject.folder());
    let bases = [
        ("CLAUDE_SKILL_DIR", own),
        ("PI_SKILL_DIR", own),
        ("CLAUDE_PLUGIN_ROOT", subject.plugin_root.as_deref()),
    ];
    let spellings = bases.into_iter().flat_map(|(name, base)| {
        [format!("${{{name}}}"), format!("${name}")].map(|spelling| (spelling, base))
    });
    let mut mentions = Vec::new();
    for (spelling, base) in spellings.chain([("{baseDir}".to_owned(), own)]) {
        let Some(base) = base else { continue };
        for (offset, _) in subject.body().match_indices(&spelling).take(MAX_MENTIONS) {
            let rest = subject.body()[offset + spelling.len()..].trim_start_matches('"');
            let path = rest.strip_prefix('/').and_then(literal_path);
            let form = Form::Variable;
            mentions.extend(path.map(|path| Mention { offset, form, base, path: path.into() }));
        }
    }
    mentions
}

/// Finds the local files that Markdown links in prose lead to.
fn links<'a>(subject: &'a Subject<'_>) -> impl Iterator<Item = Mention<'a>> {
    subject.body().match_indices("](").filter_map(|(offset, _)| {
        let rest = &subject.body()[offset + 2..];
        let end = rest.bytes().take(MAX_PATH_BYTES).position(|byte| b"()\n".contains(&byte));
        let end = end.filter(|end| rest[*end..].starts_with(')'))?;
        let target = match rest[..end].trim().strip_prefix('<') {
            Some(bracketed) => bracketed.split_once('>').filter(|(path, _)| path.contains('.'))?.0,
            None => rest[..end].split(" \"").next()?.trim(),
        };
        let path = percent_decode_str(target.split(['#', '?']).next()?).decode_utf8_lossy();
        let is_local = !path.starts_with(['/', '~']) && !path.contains(|c| ":$*{<[(".contains(c));
        let is_file = Path::new(&*path).extension().is_some() && !path.starts_with("www.");
        (is_local && is_file && subject.part_at(offset) == Part::Prose).then(|| Mention {
            offset,
            form: Form::Link,
            base: subject.folder(),
            path: path.trim_start_matches("./").to_owned(),
        })
    })
}

/// Finds the words that are relative paths with an extension.
fn bare_paths<'a>(subject: &'a Subject<'_>) -> impl Iterator<Item = Mention<'a>> {
    let (body, base) = (subject.body(), subject.folder());
    let is_boundary = |c: char| c.is_whitespace() || "`\"'(*".contains(c);
    let starts = body.match_indices(is_boundary).map(|(at, boundary)| at + boundary.len());
    let starts = std::iter::once(0).chain(starts).filter(|&at| !body[..at].ends_with("]("));
    starts.filter_map(move |offset| {
        let path = literal_path(&body[offset..])?.trim_start_matches("./");
        let is_usual = OWN_FOLDERS.iter().any(|folder| path.starts_with(folder));
        let form = if is_usual { Form::Usual } else { Form::Other };
        let is_file = !path.starts_with('/') && Path::new(path).extension().is_some();
        is_file.then(|| Mention { offset, form, base, path: path.to_owned() })
    })
}

/// Returns the path that `text` starts with, unless that is the start of a pattern such as `a/*.py`.
fn literal_path(text: &str) -> Option<&str> {
    let in_path = |c: char| c.is_alphanumeric() || "/._-+@".contains(c);
    let mut characters = text.char_indices().take(MAX_PATH_BYTES).chain([(text.len(), ' ')]);
    let (end, next) = characters.find(|(_, c)| !in_path(*c))?;
    let is_pattern = "$<{[".contains(next) || (next == '*' && !text[end..].starts_with("** "));
    let is_literal = !is_pattern && end <= MAX_PATH_BYTES && !text[..end].contains("...");
    Some(text[..end].trim_end_matches('.')).filter(|path| is_literal && !path.is_empty())
}
