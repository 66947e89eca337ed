//! Git worktrees, which share the plugins and local settings of their main checkout.

use std::path::{Path, PathBuf};

use skillway_documents::text_file;

/// The largest of git's one-line files that is read, in bytes.
const MAX_POINTER_BYTES: usize = 1 << 20;

/// A linked worktree and its repository's main checkout. Both paths are canonical.
pub(crate) struct Checkout {
    worktree: PathBuf,
    main: PathBuf,
}

impl Checkout {
    /// Returns `None` unless `root` is the top of a linked worktree.
    pub(crate) fn of_worktree(root: &Path) -> Option<Self> {
        let git_dir = follow(root, ".git")?;
        let worktree = root.canonicalize().ok()?;
        // Any folder can claim to be a worktree, so the repository must name it in return.
        let is_registered = follow(&git_dir, "gitdir")? == worktree.join(".git");
        let common_dir = git_dir.parent().filter(|it| it.ends_with("worktrees"))?.parent()?;
        // A bare repository has no main checkout, so its own folder is used.
        let main = if common_dir.ends_with(".git") { common_dir.parent()? } else { common_dir };
        is_registered.then(|| Self { worktree, main: main.to_owned() })
    }

    /// Returns the folder of the main checkout that matches a folder of the worktree.
    pub(crate) fn in_main(&self, folder: &Path) -> Option<PathBuf> {
        let folder = folder.canonicalize().ok()?;
        Some(
            self.main
                .components()
                .chain(folder.strip_prefix(&self.worktree).ok()?.components())
                .collect(),
        )
    }
}

/// Returns the canonical path of `folder`, or of its match in the main checkout if it is in a
/// worktree. It is the same in all the checkouts of one repository.
pub(crate) fn identity(folder: &Path) -> Option<PathBuf> {
    let folder = folder.canonicalize().ok()?;
    let root = folder.ancestors().find(|dir| dir.join(".git").exists());
    root.and_then(|root| Checkout::of_worktree(root)?.in_main(&folder)).or(Some(folder))
}

/// Returns the canonical path that a one-line file of git's points to.
fn follow(folder: &Path, name: &str) -> Option<PathBuf> {
    let text = text_file::read(&folder.join(name), MAX_POINTER_BYTES).ok()?;
    folder.join(text.trim_start_matches("gitdir:").trim()).canonicalize().ok()
}
