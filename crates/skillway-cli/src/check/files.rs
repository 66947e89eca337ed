//! Files that a body names and that are not there.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::finding::Severity::{Error, Note, Warning};
use super::subject::{Part, Subject};
use crate::likeness::nearest;

/// The folders that the specification gives a skill. Any other may be the workspace's.
const OWN_FOLDERS: [&str; 3] = ["scripts/", "references/", "assets/"];
/// How far above a skill its project may be, as in `.claude/skills/name`.
const MAX_PROJECT_LEVELS: usize = 3;
/// Longer text is no path, and searching it for an end would take quadratic time.
const MAX_PATH_BYTES: usize = 1024;
/// How many entries of a folder are compared with a missing name.
const MAX_COMPARED_ENTRIES: usize = 1000;
/// After so many, more would only slow the check down.
const MAX_MISSING_FILES: usize = 100;
/// How often one variable or folder is followed in one file.
const MAX_MENTIONS: usize = 10_000;

/// A path in the body, and where it starts from.
struct Mention<'a> {
    offset: usize,
    base: &'a Path,
    path: String,
}

pub(super) fn check(subject: &Subject<'_>) {
    let mut mentions = behind_variables(subject);
    mentions.extend(links(subject));
    if subject.is_skill() {
        mentions.extend(bare_paths(subject).take(MAX_MISSING_FILES));
    }
    mentions.retain(|mention| subject.part_at(mention.offset).instructs());
    mentions.sort_by_key(|m| (subject.part_at(m.offset) != Part::Placeholder, m.offset));
    let mut seen = HashSet::new();
    mentions.retain(|mention| seen.insert(mention.base.join(&mention.path)));
    let missing = mentions.iter().filter(|Mention { base, path, .. }| !base.join(path).exists());
    for Mention { offset, base, path } in missing.take(MAX_MISSING_FILES) {
        // With no `scripts/` of its own, a skill's shell examples are mostly about some repository.
        let is_foreign =
            subject.body()[*offset..].starts_with("scripts/") && !base.join("scripts").exists();
        let severity = match subject.part_at(*offset) {
            Part::Placeholder if !is_foreign => Error,
            Part::ShellFence if is_foreign => Note,
            _ => Warning,
        };
        let owner = if *base == subject.folder() { "beside this file" } else { "in the plugin" };
        let fix = match similar(&base.join(path)) {
            Some(name) => format!("the nearest name there is `{name}`"),
            None => "add the file, or correct the path".to_owned(),
        };
        let message = format!("there is no `{path}` {owner}");
        subject.report(severity, "missing-file", subject.line_at(*offset), message).fix(fix);
    }
}

/// `${CLAUDE_SKILL_DIR}/path` and the like.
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
            let path = path.filter(|_| !is_written(&subject.body()[..offset]));
            mentions.extend(path.map(|path| Mention { offset, base, path: path.to_owned() }));
        }
    }
    mentions
}

/// `[text](path)` in prose.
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
            base: subject.folder(),
            path: path.trim_start_matches("./").to_owned(),
        })
    })
}

/// `scripts/run.py`, unless the plugin, the project or a sibling that the skill names has it.
fn bare_paths<'a>(subject: &'a Subject<'_>) -> impl Iterator<Item = Mention<'a>> {
    let (body, base) = (subject.body(), subject.folder());
    let (mut around, mut seen) = (None, HashSet::new());
    let found =
        OWN_FOLDERS.into_iter().flat_map(|folder| body.match_indices(folder).take(MAX_MENTIONS));
    found.filter_map(move |(offset, _)| {
        let before = body[..offset].strip_suffix("./").unwrap_or(&body[..offset]);
        let starts_word = before.is_empty()
            || before.ends_with(|c: char| c.is_whitespace() || "`\"'(*".contains(c));
        let path = starts_word.then(|| literal_path(&body[offset..]))??;
        let is_meant = !seen.contains(path)
            && Path::new(path).extension().is_some()
            && subject.part_at(offset).instructs()
            && !is_written(before)
            && !is_illustration(before);
        if !is_meant || !seen.insert(path) || base.join(path).exists() {
            return None;
        }
        let around = around.get_or_insert_with(|| surroundings(subject));
        let is_missing = !around.iter().any(|folder| folder.join(path).exists());
        is_missing.then(|| Mention { offset, base, path: path.to_owned() })
    })
}

fn surroundings(subject: &Subject<'_>) -> Vec<PathBuf> {
    let above = subject.folder().ancestors().skip(1).take(MAX_PROJECT_LEVELS).map(Path::to_owned);
    let siblings = subject.folder().parent().map(names_in).unwrap_or_default().into_iter();
    let named = siblings.filter(|name| subject.body().contains(name));
    above.chain(named.map(|name| subject.folder().with_file_name(name))).collect()
}

/// The end of `text` that is on its last line, and no longer than a path.
fn last_words(text: &str) -> &str {
    let characters = text.char_indices().rev().take(MAX_PATH_BYTES);
    characters.take_while(|(_, c)| *c != '\n').last().map_or("", |(start, _)| &text[start..])
}

/// Whether the text before a path offers it as an example of a path.
fn is_illustration(before: &str) -> bool {
    let words = last_words(before).to_lowercase().replace('*', "");
    ["example: `", "examples: `", "e.g.", "for example", "such as", "like `"]
        .iter()
        .any(|lead| words.contains(lead))
}

/// The path that `text` starts with, unless it goes on as a pattern.
fn literal_path(text: &str) -> Option<&str> {
    let in_path = |c: char| c.is_alphanumeric() || "/._-+@".contains(c);
    let mut characters = text.char_indices().take(MAX_PATH_BYTES).chain([(text.len(), ' ')]);
    let (end, next) = characters.find(|(_, c)| !in_path(*c))?;
    let is_pattern = "$<{[".contains(next) || (next == '*' && !text[end..].starts_with("** "));
    let is_literal = !is_pattern && end <= MAX_PATH_BYTES && !text[..end].contains("...");
    Some(text[..end].trim_end_matches('.')).filter(|path| is_literal && !path.is_empty())
}

/// Whether the text before a path says that the path is about to be made.
fn is_written(before: &str) -> bool {
    let mut words = last_words(before).trim_end_matches(['"', '\'', '`']).split_whitespace().rev();
    let mut last = words.next().unwrap_or_default();
    if last == "-p" {
        last = words.next().unwrap_or_default();
    }
    // A `>` that starts a line is a quotation.
    let is_quotation = last == ">" && words.next().is_none();
    let verbs = [">", ">>", "-o", "--out", "--output", "mkdir", "touch", "tee", "create"];
    !is_quotation
        && verbs.iter().any(|verb| last.trim_start_matches(['!', '`']).eq_ignore_ascii_case(verb))
}

fn similar(missing: &Path) -> Option<String> {
    let names = names_in(missing.parent()?);
    nearest(missing.file_name()?.to_str()?, names.iter().map(String::as_str)).map(str::to_owned)
}

fn names_in(folder: &Path) -> BTreeSet<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten().take(MAX_COMPARED_ENTRIES);
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}
