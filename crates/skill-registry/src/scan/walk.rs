//! Walking a root level by level, so that the order does not depend on threads or the file system.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use rustix::fs::FileType;
use rustix::io::Errno;

use super::folder::{Item, Listing, Place, file_type_at};
use super::{Found, Root, folder_name, head, lossy, parallel};
use crate::limits::{MAX_FOLDER_LEVELS, MAX_FOLDERS};
use crate::skill::SKILL_FILE;
use crate::{Diagnostic, DiagnosticKind, Kind, Skill, codex};

/// A folder that is waiting to be listed.
pub(super) struct Folder {
    place: Place,
    linked: bool,
    /// Whether another path has led here. Then only the name of a skill in it is new.
    repeated: bool,
}

struct Walk<'a> {
    root: &'a Root,
    top: &'a Place,
    level: usize,
}

pub(super) fn walk(root: &Root, folder: &Path) -> Found {
    let mut all = Found::default();
    let top = match root.resolve(folder) {
        Err(diagnostic) if diagnostic.kind == DiagnosticKind::Missing => None,
        resolved => all.note(resolved),
    };
    let Some(top) = top else { return all };
    let mut folders = vec![Folder { place: top.clone(), linked: false, repeated: false }];
    let mut seen = HashSet::new();
    let mut nested = Vec::new();
    let mut budget = MAX_FOLDERS;
    for level in 0..=MAX_FOLDER_LEVELS {
        let excess = folders.get(budget).map(|first| too_many_folders(&first.place.path));
        folders.truncate(budget);
        budget -= folders.len();
        folders.sort_by_key(|folder| folder.linked);
        seen.reserve(folders.len());
        for folder in &mut folders {
            folder.repeated = !seen.insert(folder.place.canonical.clone().into_os_string());
        }
        let walk = Walk { root, top: &top, level };
        let mut found = parallel::collect(&folders, |folder, found| walk.visit(folder, found));
        found.skills.append(&mut nested);
        nested = std::mem::take(&mut found.nested);
        folders = std::mem::take(&mut found.folders);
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

impl Walk<'_> {
    fn visit(&self, folder: &Folder, found: &mut Found) {
        let place = &folder.place;
        let listing =
            Listing::of(&place.canonical).map_err(|error| Diagnostic::from_io(&place.path, error));
        let Some(listing) = found.note(listing) else { return };
        let skill_file = listing.get(SKILL_FILE);
        if let Some(item) = skill_file {
            let skill = self.skill_in(place, &listing, item, found);
            found.skills.extend(skill.map(Arc::new));
        }
        if folder.repeated {
            return;
        }
        // A stray SKILL.md in a root called `skills` must not hide the skills that are filed deeper.
        let collection =
            self.level == 0 && (self.root.kind == Kind::Command || place.path.ends_with("skills"));
        let inside_skill = skill_file.is_some() && !collection;
        for item in listing.items.iter().filter(|item| item.name.as_os_str() != SKILL_FILE) {
            if !inside_skill {
                self.search(place, &listing, item, found);
            } else if self.root.kind == Kind::Skill
                && matches!(item.file_type, FileType::Directory | FileType::Symlink)
            {
                let skill = self.nested_skill(place, &listing, item, found);
                found.nested.extend(skill.map(Arc::new));
            }
        }
    }

    fn skill_in(
        &self,
        folder: &Place,
        listing: &Listing,
        item: &Item,
        found: &mut Found,
    ) -> Option<Skill> {
        let file = found.note(self.place_of(folder, item))?;
        let name = match self.root.kind {
            Kind::Command if self.level > 0 => self.command_name(&folder.path),
            _ => folder_name(&folder.path),
        };
        let mut skill = head::read(self.root, (listing.fd(), &item.name), file, name, found)?;
        if listing.get("agents").is_some() {
            found.note(codex::apply_policy(&mut skill.metadata, &folder.path));
        }
        Some(skill)
    }

    /// Asks for `item/SKILL.md` directly, which costs one system call where a listing costs four.
    fn nested_skill(
        &self,
        folder: &Place,
        listing: &Listing,
        item: &Item,
        found: &mut Found,
    ) -> Option<Skill> {
        let name = item.name.join(SKILL_FILE);
        let file_type = match file_type_at(listing.fd(), &name) {
            Ok(_) if item.file_type == FileType::Symlink => FileType::Symlink,
            Ok(file_type) => file_type,
            Err(Errno::NOENT | Errno::NOTDIR | Errno::LOOP) => return None,
            Err(error) => {
                return found.note(Err(Diagnostic::from_io(&folder.path.join(&item.name), error)));
            }
        };
        let item = Item { name, file_type };
        let file = found.note(self.place_of(folder, &item))?;
        let own_folder = file.path.parent()?.to_owned();
        let mut skill = head::read(
            self.root,
            (listing.fd(), &item.name),
            file,
            folder_name(&own_folder),
            found,
        )?;
        found.note(codex::apply_policy(&mut skill.metadata, &own_folder));
        Some(skill)
    }

    /// Looks at an entry of a folder that is not a skill.
    fn search(&self, folder: &Place, listing: &Listing, item: &Item, found: &mut Found) {
        let linked = item.file_type == FileType::Symlink;
        let is_folder = item.file_type == FileType::Directory
            || (linked && !folder.path.join(&item.name).is_file());
        if is_folder {
            let Some(place) = found.note(self.place_of(folder, item)) else { return };
            if linked && self.is_above_root(&place) {
                found.diagnostics.push(above_root(&place));
            } else {
                found.folders.push(Folder { place, linked, repeated: false });
            }
        } else if self.root.kind == Kind::Command {
            let command = self.single_file(folder, listing, item, found);
            found.skills.extend(command.map(Arc::new));
        } else if self.level == 0 && (self.root.loose_files || !is_misnamed(&item.name)) {
            self.loose_file(folder, listing, item, found);
        } else if is_misnamed(&item.name) && listing.get(SKILL_FILE).is_none() {
            let cause = "is not loaded, because a skill's file must be named exactly SKILL.md";
            let diagnostic =
                Diagnostic::new(DiagnosticKind::Misnamed, folder.path.join(&item.name), cause);
            found.diagnostics.push(diagnostic.with_remedy("rename it to SKILL.md"));
        }
    }

    /// Following such a link would turn the scan into one of the root's siblings. But a repository
    /// that is itself a skill links to its top from its own `.claude/skills`.
    fn is_above_root(&self, place: &Place) -> bool {
        self.top.canonical != place.canonical
            && self.top.canonical.starts_with(&place.canonical)
            && !place.canonical.join(SKILL_FILE).is_file()
    }

    /// Takes or reports a file in the root itself, if its description shows that it is meant as a skill.
    fn loose_file(&self, folder: &Place, listing: &Listing, item: &Item, found: &mut Found) {
        let mut own = Found::default();
        match self.single_file(folder, listing, item, &mut own) {
            Some(skill) if !skill.metadata.description_declared => {}
            Some(skill) if !self.root.loose_files => found.diagnostics.push(not_in_folder(&skill)),
            None if !self.root.loose_files => {}
            skill => {
                found.skills.extend(skill.map(Arc::new));
                found.append(own);
            }
        }
    }

    fn single_file(
        &self,
        folder: &Place,
        listing: &Listing,
        item: &Item,
        found: &mut Found,
    ) -> Option<Skill> {
        item.name.extension().filter(|extension| extension.eq_ignore_ascii_case("md"))?;
        let file = found.note(self.place_of(folder, item))?;
        let name = self.command_name(&file.path.with_extension(""));
        head::read(self.root, (listing.fd(), &item.name), file, name, found)
    }

    fn command_name(&self, path: &Path) -> String {
        lossy(Some(path.strip_prefix(&self.top.path).unwrap_or(path).as_os_str())).replace('/', ":")
    }

    /// Only a link costs a system call: any other entry's canonical path follows from its folder's.
    fn place_of(&self, folder: &Place, item: &Item) -> Result<Place, Diagnostic> {
        let place = folder.child(&item.name);
        if item.name.to_str().is_none() {
            let diagnostic = Diagnostic::new(
                DiagnosticKind::Misnamed,
                place.path,
                "its name is not valid UTF-8",
            );
            return Err(diagnostic.with_remedy("rename it"));
        }
        if item.file_type == FileType::Symlink { self.root.resolve(&place.path) } else { Ok(place) }
    }
}

fn is_misnamed(name: &Path) -> bool {
    let name = name.as_os_str().as_encoded_bytes().trim_ascii();
    ["SKILL.md", "SKILL.md.txt", "SKILL.md.md", "SKILL.markdown", "SKILL.txt"]
        .iter()
        .any(|near| name.eq_ignore_ascii_case(near.as_bytes()))
}

fn not_in_folder(skill: &Skill) -> Diagnostic {
    let cause = "is not loaded, because a skill here needs a folder with a SKILL.md";
    Diagnostic::new(DiagnosticKind::Misnamed, &skill.file, cause)
        .with_remedy(format!("move it to {}/SKILL.md", skill.name))
}

fn above_root(link: &Place) -> Diagnostic {
    let cause =
        format!("is not searched, as it leads above its root to {}", link.canonical.display());
    Diagnostic::new(DiagnosticKind::Escapes, &link.path, cause)
        .with_remedy("link to the skills themselves")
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
