//! Finding the plugin that a skill belongs to.

use std::path::{Component, Path, PathBuf};

const MANIFEST: &str = ".claude-plugin/plugin.json";
const CONVENTIONAL_FOLDERS: [&str; 2] = ["skills", "commands"];

/// How far above a file's folder its plugin can be: `skills/` and eight folders below it.
const MAX_CLIMB_LEVELS: usize = 9;

/// How far above a file's folder its plugin can be, if the file is in neither `skills` nor `commands`.
const MAX_UNCONVENTIONAL_CLIMB_LEVELS: usize = 3;

/// The root of the plugin that owns `file`, an absolute path to a `SKILL.md` or a command file.
///
/// It is the nearest folder with a `.claude-plugin/plugin.json`; else `declared`, which is what a
/// marketplace entry or a package says; else the parent of the nearest `skills` or `commands`
/// folder. A skill that is linked out of a plugin belongs to that plugin.
///
/// A manifest is someone else's if it lies above `declared`, above the file's repository, or
/// beyond `node_modules` or a dot folder such as `.claude`. So is one more than three folders up,
/// unless the file is in its `skills` or `commands`.
pub fn locate(file: &Path, declared: Option<&Path>) -> Option<PathBuf> {
    let folder = file.parent()?;
    if let Some(root) = manifest_root(folder, declared).or(declared) {
        return Some(root.to_owned());
    }
    let linked = folder.canonicalize().ok().filter(|real| real != folder);
    let linked = linked.as_deref();
    linked
        .and_then(|real| manifest_root(real, None))
        .or_else(|| conventional_root(folder))
        .or_else(|| conventional_root(linked?))
        .map(Path::to_owned)
}

fn manifest_root<'a>(folder: &'a Path, declared: Option<&Path>) -> Option<&'a Path> {
    for (level, root) in folder.ancestors().enumerate().take(MAX_CLIMB_LEVELS + 1) {
        let first_step = folder.strip_prefix(root).ok()?.components().next();
        let conventional = first_step.is_some_and(is_conventional);
        if (conventional || level <= MAX_UNCONVENTIONAL_CLIMB_LEVELS)
            && root.join(MANIFEST).is_file()
        {
            return Some(root);
        }
        if declared == Some(root) || is_boundary(root) {
            break;
        }
    }
    None
}

fn is_boundary(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    // `skills/.curated/` and a skill that is a submodule are still part of the plugin above.
    let in_collection = || folder.parent().is_some_and(ends_conventionally);
    (name.starts_with(b".") || name == b"node_modules" || folder.join(".git").exists())
        && !in_collection()
}

fn conventional_root(folder: &Path) -> Option<&Path> {
    folder.ancestors().take(MAX_CLIMB_LEVELS).find(|it| ends_conventionally(it)).and_then(|found| {
        // A skill may itself be called `commands`.
        found
            .parent()
            .filter(|it| found == folder && it.ends_with("skills"))
            .unwrap_or(found)
            .parent()
    })
}

fn ends_conventionally(folder: &Path) -> bool {
    folder.components().next_back().is_some_and(is_conventional)
}

fn is_conventional(step: Component) -> bool {
    CONVENTIONAL_FOLDERS.iter().any(|name| step.as_os_str() == *name)
}
