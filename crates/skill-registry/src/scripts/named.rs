//! Which of a skill's files its own Markdown names.

use std::path::Path;

use ignore::DirEntry;
use memchr::memmem;
use skillway_documents::text_file;

use super::walk;

/// How many of a skill's files and folders are searched for Markdown.
const MAX_SEARCHED_ENTRIES: usize = 1000;
/// How many Markdown files are read, besides `SKILL.md`.
const MAX_MARKDOWN_FILES: usize = 128;
/// No further Markdown file is read once this much has been.
const MAX_MARKDOWN_BYTES: usize = 1 << 20;
/// How far back from a file's name its folders are compared.
const MAX_FOLDER_BYTES: usize = 512;

/// The text of the Markdown files in a skill's `folder` besides its `SKILL.md`, joined together.
///
/// Dot folders and skills nested inside it are left out. At most 128 files or about 1 MiB are read.
pub fn supporting_markdown(folder: &Path) -> String {
    let Ok(folder) = folder.canonicalize() else { return String::new() };
    let is_own = |entry: &DirEntry| {
        let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
        let is_other_skill = is_folder && entry.path().join("SKILL.md").exists();
        !is_other_skill && !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let is_markdown = |entry: &DirEntry| {
        let extension = entry.path().extension().unwrap_or_default();
        ["md", "mdx", "markdown"].iter().any(|it| extension.eq_ignore_ascii_case(it))
            && entry.file_type().is_some_and(|kind| kind.is_file())
            && entry.file_name() != "SKILL.md"
    };
    let files = walk(&folder, is_own).take(MAX_SEARCHED_ENTRIES).flatten().filter(is_markdown);
    let mut text = String::new();
    for file in files.take(MAX_MARKDOWN_FILES) {
        if let Ok(markdown) = text_file::read_markdown(file.path()) {
            text.extend([&markdown, "\n"]);
        }
        if text.len() >= MAX_MARKDOWN_BYTES {
            break;
        }
    }
    text
}

/// Whether `markdown` names the file at the `relative` path, by that path or by its end.
///
/// A name with no dot, such as `build`, could be an ordinary word. It counts only if it is written
/// with a slash or starts a code span.
///
/// ```
/// use skillway_skill_registry::scripts::names_file;
///
/// assert!(names_file("Run ${CLAUDE_SKILL_DIR}/scripts/go.py.", "scripts/go.py"));
/// assert!(names_file("Run go.py first.", "scripts/go.py"));
/// assert!(!names_file("Run old/go.py or ergo.py.", "scripts/go.py"));
/// assert!(!names_file("Then build the site.", "scripts/build"));
/// ```
pub fn names_file(markdown: &str, relative: &str) -> bool {
    let relative = relative.trim_start_matches("./").trim_end_matches('/');
    let (folders, name) = relative.split_at(relative.rfind('/').map_or(0, |slash| slash + 1));
    let names_it = |at: usize| {
        let (before, after) = (&markdown[..at], &markdown[at + name.len()..]);
        let is_path = name.contains('.') || before.ends_with(['/', '`']) || after.starts_with('/');
        is_path && ends_path(after) && leads_to(before, folders)
    };
    !name.is_empty() && memmem::find_iter(markdown.as_bytes(), name).any(names_it)
}

/// Whether a path ends where `after` starts. A closing slash or a full stop may come first.
fn ends_path(after: &str) -> bool {
    let after = after.strip_prefix('/').unwrap_or(after);
    after.bytes().take(4).find(|&byte| byte != b'.').is_none_or(|byte| !is_path_byte(byte))
}

/// Whether the text `before` a file's name ends in all of its `folders`, or in only their end.
fn leads_to(before: &str, folders: &str) -> bool {
    let starts_a_step =
        |rest: &str| rest.bytes().next_back().is_none_or(|it| it == b'/' || !is_path_byte(it));
    let length =
        before.bytes().rev().take(MAX_FOLDER_BYTES).take_while(|&it| is_path_byte(it)).count();
    let written = before[before.len() - length..].trim_start_matches("./");
    before.strip_suffix(folders).is_some_and(starts_a_step)
        || folders.strip_suffix(written).is_some_and(|rest| rest.ends_with('/'))
}

/// Only ASCII counts, because Chinese or Japanese prose may touch a path.
fn is_path_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'/' | b'.' | b'-' | b'_')
}
