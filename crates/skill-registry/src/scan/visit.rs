//! What one folder holds: a skill, commands, or more folders to search.

use std::path::Path;
use std::sync::Arc;

use rustix::fs::FileType;
use rustix::io::Errno;

use super::folder::{Item, Listing, Place, file_type_at};
use super::walk::Folder;
use super::{Found, Root, folder_name, head, lossy};
use crate::skill::SKILL_FILE;
use crate::{Diagnostic, DiagnosticKind, Kind, Skill, codex};

/// A folder that has been listed, `level` folders below `top`.
pub(super) struct Visit<'a> {
    pub(super) root: &'a Root,
    pub(super) top: &'a Place,
    pub(super) level: usize,
    pub(super) folder: &'a Place,
    pub(super) listing: Listing,
}

impl Visit<'_> {
    /// Reads the folder's own `SKILL.md`, if it has one.
    pub(super) fn own_skill(&self, found: &mut Found) {
        let Some(item) = self.listing.get(SKILL_FILE) else { return };
        let name = match self.root.kind {
            Kind::Command if self.level > 0 => self.command_name(&self.folder.path),
            _ => folder_name(&self.folder.path),
        };
        let Some(mut skill) = self.read(item, name, found) else { return };
        if self.listing.get("agents").is_some() {
            found.note(codex::apply_policy(&mut skill.metadata, &self.folder.path));
        }
        found.skills.push(Arc::new(skill));
    }

    /// Looks at everything else in the folder.
    pub(super) fn contents(&self, found: &mut Found) {
        let of_commands = self.root.kind == Kind::Command;
        // A stray SKILL.md in a root called `skills` must not hide the skills that are filed deeper.
        let collection = self.level == 0 && (of_commands || self.folder.path.ends_with("skills"));
        let inside_skill = !collection && self.listing.get(SKILL_FILE).is_some();
        for item in self.listing.items.iter().filter(|item| item.name.as_os_str() != SKILL_FILE) {
            let may_be_folder = matches!(item.file_type, FileType::Directory | FileType::Symlink);
            if !inside_skill {
                self.search(item, found);
            } else if may_be_folder && !of_commands {
                self.nested_skill(item, found);
            }
        }
    }

    /// Reads `item/SKILL.md`, if it exists. Asking for that file is cheaper than listing `item`.
    fn nested_skill(&self, item: &Item, found: &mut Found) {
        let name = item.name.join(SKILL_FILE);
        let own_folder = || self.folder.path.join(&item.name);
        let file_type = match file_type_at(self.listing.fd(), &name) {
            Ok(_) if item.file_type == FileType::Symlink => FileType::Symlink,
            Ok(file_type) => file_type,
            Err(Errno::NOENT | Errno::NOTDIR | Errno::LOOP) => return,
            Err(error) => return found.diagnostics.push(Diagnostic::from_io(&own_folder(), error)),
        };
        let file = Item { name, file_type };
        let Some(mut skill) = self.read(&file, folder_name(&item.name), found) else { return };
        found.note(codex::apply_policy(&mut skill.metadata, &own_folder()));
        found.nested.push(Arc::new(skill));
    }

    /// Looks at an entry of a folder that is not a skill.
    fn search(&self, item: &Item, found: &mut Found) {
        let path = || self.folder.path.join(&item.name);
        let linked = item.file_type == FileType::Symlink;
        if item.file_type == FileType::Directory || (linked && !path().is_file()) {
            let Some(place) = found.note(self.place_of(item)) else { return };
            if linked && self.is_above_root(&place) {
                found.diagnostics.push(above_root(&place));
            } else {
                found.folders.push(Folder::new(place, linked));
            }
        } else if self.root.kind == Kind::Command {
            let command = self.single_file(item, found);
            found.skills.extend(command.map(Arc::new));
        } else if self.level == 0 && (self.root.loose_files || !is_misnamed(&item.name)) {
            self.loose_file(item, found);
        } else if is_misnamed(&item.name) && self.listing.get(SKILL_FILE).is_none() {
            let cause = "is not loaded, because a skill's file must be named exactly SKILL.md";
            let diagnostic = Diagnostic::new(DiagnosticKind::Misnamed, path(), cause);
            found.diagnostics.push(diagnostic.with_remedy("rename it to SKILL.md"));
        }
    }

    /// Whether a link leads to a folder above the root, which would bring in the root's siblings.
    /// A link to a skill is allowed: a repository may link to its own top from `.claude/skills`.
    fn is_above_root(&self, place: &Place) -> bool {
        self.top.canonical != place.canonical
            && self.top.canonical.starts_with(&place.canonical)
            && !place.canonical.join(SKILL_FILE).is_file()
    }

    /// Takes or reports a file in the root itself, if a description shows that it is meant as a skill.
    fn loose_file(&self, item: &Item, found: &mut Found) {
        let mut own = Found::default();
        match self.single_file(item, &mut own) {
            Some(skill) if !skill.metadata.description_declared => {}
            skill if self.root.loose_files => {
                found.skills.extend(skill.map(Arc::new));
                found.append(own);
            }
            skill => found.diagnostics.extend(skill.as_ref().map(not_in_folder)),
        }
    }

    fn single_file(&self, item: &Item, found: &mut Found) -> Option<Skill> {
        item.name.extension().filter(|extension| extension.eq_ignore_ascii_case("md"))?;
        let name = self.command_name(&self.folder.path.join(item.name.file_stem()?));
        self.read(item, name, found)
    }

    fn read(&self, item: &Item, folder_name: String, found: &mut Found) -> Option<Skill> {
        let file = found.note(self.place_of(item))?;
        head::read(self.root, (self.listing.fd(), &item.name), file, folder_name, found)
    }

    fn command_name(&self, path: &Path) -> String {
        lossy(Some(path.strip_prefix(&self.top.path).unwrap_or(path).as_os_str())).replace('/', ":")
    }

    /// Returns an entry's path and its canonical path. Only a link costs a system call.
    fn place_of(&self, item: &Item) -> Result<Place, Diagnostic> {
        let place = self.folder.child(&item.name);
        if item.name.to_str().is_none() {
            let cause = "its name is not valid UTF-8";
            return Err(Diagnostic::new(DiagnosticKind::Misnamed, place.path, cause)
                .with_remedy("rename it"));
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
