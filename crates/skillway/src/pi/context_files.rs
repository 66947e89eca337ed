//! The instruction files that pi 1.10.0 puts in its system prompt by itself.

use std::path::{Path, PathBuf};

use skillway_documents::text_file;

use crate::Environment;
use crate::workspace::environment::canonical;

/// pi takes the first of these that a folder has.
const NAMES: [&str; 5] = ["AGENTS.override.md", "AGENTS.md", "AGENTS.MD", "CLAUDE.md", "CLAUDE.MD"];
/// The largest `.git` file that is read. It holds one path.
const MAX_GIT_FILE_BYTES: usize = 1 << 20;

/// The file in pi's own folder, and then one for each folder from the root down to the workspace.
pub(super) fn find(environment: &Environment) -> Vec<PathBuf> {
    let mut files: Vec<_> = environment.workspace().ancestors().filter_map(in_folder).collect();
    if let Some(shadowed) = shadowed_by_worktree(environment.project_root()) {
        files.retain(|file| canonical(file) != shadowed);
    }
    files.extend(in_folder(environment.config_dir()));
    files.reverse();
    files
}

fn in_folder(folder: &Path) -> Option<PathBuf> {
    NAMES.iter().map(|name| folder.join(name)).find(|file| file.is_file())
}

/// The main checkout's copy of a git worktree's file. pi skips it when the worktree lies inside
/// that checkout.
fn shadowed_by_worktree(root: &Path) -> Option<PathBuf> {
    let link = text_file::read(&root.join(".git"), MAX_GIT_FILE_BYTES).ok()?;
    let (main, _) = link.strip_prefix("gitdir:")?.trim().rsplit_once("/.git/worktrees/")?;
    let own = in_folder(root)?;
    Some(canonical(&root.join(main).join(own.file_name()?))).filter(|copy| *copy != canonical(&own))
}
