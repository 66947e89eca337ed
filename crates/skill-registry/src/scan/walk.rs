//! Walking a root level by level, so that the order does not depend on threads or the file system.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use foldhash::fast::RandomState;
use rustix::fs::CWD;
use skillway_plugin_manifest::MANIFEST_FILE;

use super::folder::{Listing, Place, open_folder};
use super::visit::Visit;
use super::{Found, Root, parallel};
use crate::limits::{MAX_FOLDER_LEVELS, MAX_FOLDERS};
use crate::{Diagnostic, DiagnosticKind};

/// The root's own folder. It stays open, so that the kernel need not walk to it for each skill.
struct Top {
    place: Place,
    fd: Option<OwnedFd>,
}

impl Top {
    fn list(&self, canonical_folder: &Path) -> io::Result<Listing> {
        let (folder, top) = (canonical_folder.as_os_str(), self.place.canonical.as_os_str());
        match (&self.fd, folder.as_bytes().strip_prefix(top.as_bytes())) {
            (Some(fd), Some([b'/', below @ ..])) => {
                Listing::of(fd.as_fd(), OsStr::from_bytes(below).as_ref())
            }
            _ => Listing::of(CWD, canonical_folder),
        }
    }
}

/// A folder that is waiting to be listed.
pub(super) struct Folder {
    place: Place,
    linked: bool,
    /// Whether another path has already led here. If so, this path only gives its skill a further name.
    repeated: bool,
}

impl Folder {
    pub(super) fn new(place: Place, linked: bool) -> Self {
        Self { place, linked, repeated: false }
    }

    fn visit(&self, root: &Root, top: &Top, level: usize, found: &mut Found) {
        let Place { path, canonical } = &self.place;
        let listing = top.list(canonical).map_err(|error| Diagnostic::from_io(path, error));
        let Some(listing) = found.note(listing) else { return };
        let sets_aside = root.sets_plugins_aside && level == 1 && listing.may_be_plugin;
        if sets_aside && canonical.join(MANIFEST_FILE).exists() {
            return found.plugin_folders.extend((!self.repeated).then(|| path.clone()));
        }
        let visit = Visit { root, top: &top.place, level, folder: &self.place, listing };
        visit.own_skill(found);
        if !self.repeated {
            visit.contents(found);
        }
    }
}

/// The folders listed so far. None can repeat until a link is met, so they are indexed only then.
#[derive(Default)]
struct Seen {
    levels: Vec<Vec<Folder>>,
    index: HashSet<OsString, RandomState>,
}

impl Seen {
    fn mark_repeats(&mut self, folders: &mut [Folder]) {
        if self.index.is_empty() && !folders.iter().any(|folder| folder.linked) {
            return;
        }
        let earlier = self.levels.drain(..).flatten();
        self.index.extend(earlier.map(|folder| folder.place.canonical.into_os_string()));
        for folder in folders {
            folder.repeated = !self.index.insert(folder.place.canonical.clone().into_os_string());
        }
    }
}

pub(super) fn walk(root: &Root, folder: &Path) -> Found {
    let mut all = Found::default();
    let top = match root.resolve(folder) {
        Err(diagnostic) if diagnostic.kind == DiagnosticKind::Missing => None,
        resolved => all.note(resolved),
    };
    let Some(top) = top else { return all };
    let mut folders = vec![Folder::new(top.clone(), false)];
    let top = Top { fd: open_folder(CWD, &top.canonical).ok(), place: top };
    let mut seen = Seen::default();
    let mut nested = Vec::new();
    let mut budget = MAX_FOLDERS;
    for level in 0..=MAX_FOLDER_LEVELS {
        let excess = folders.get(budget).map(|first| too_many_folders(&first.place.path));
        folders.truncate(budget);
        budget -= folders.len();
        folders.sort_by_key(|folder| folder.linked);
        seen.mark_repeats(&mut folders);
        let mut found =
            parallel::collect(&folders, |folder, found| folder.visit(root, &top, level, found));
        found.skills.append(&mut nested);
        nested = std::mem::take(&mut found.nested);
        seen.levels.push(std::mem::replace(&mut folders, std::mem::take(&mut found.folders)));
        all.append(found);
        if let Some(excess) = excess {
            all.diagnostics.push(excess);
            folders.clear();
        }
        if folders.is_empty() && nested.is_empty() {
            break;
        }
    }
    all.skills.append(&mut nested);
    all.diagnostics
        .extend(folders.first().map(|first| too_deep(&first.place.path, folders.len() - 1)));
    all
}

fn too_many_folders(first: &Path) -> Diagnostic {
    let cause = format!(
        "this folder and those after it are past the limit of {MAX_FOLDERS} folders in one root"
    );
    Diagnostic::new(DiagnosticKind::Limit, first, cause)
        .with_remedy("link to the skills, not to a large tree")
}

fn too_deep(first: &Path, others: usize) -> Diagnostic {
    let mut cause = format!(
        "is not searched, being past the limit of {MAX_FOLDER_LEVELS} levels below its root"
    );
    if others > 0 {
        cause.push_str(&format!(" (nor are {others} more folders)"));
    }
    Diagnostic::new(DiagnosticKind::Limit, first, cause)
        .with_remedy("move any skills in it nearer the root")
}
