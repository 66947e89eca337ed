//! The instructions that are in every request, in Claude Code's order.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use skillway_documents::limits::MAX_FILE_BYTES;
use skillway_documents::{Diagnostic, Scope, text_file};

use super::Instruction;
use super::folder::{Excludes, Folder};
use super::reader::{self, Reach, Reader};
use crate::Workspace;
use crate::workspace::environment::canonical;

/// One place in the list of instruction files.
pub(super) enum Entry {
    /// A file that the harness sends itself, and the files that it imports.
    Harness { file: PathBuf, imports: Vec<Instruction> },
    /// A file that Skillway sends.
    Own(Instruction),
}

/// Why a file is not in every request.
pub(super) enum Absence {
    /// The project is not trusted.
    Untrusted,
    /// The harness sends the file, and its imports wait for trust.
    ImportsUntrusted,
    /// The harness sends this other file in its place.
    Replaced(PathBuf),
    /// `claudeMdExcludes` lists it.
    Excluded,
}

#[derive(Default)]
pub(super) struct Standing {
    pub(super) entries: Vec<Entry>,
    /// The folders whose rules may have `paths`, each with the folder that those start from.
    pub(super) folders: Vec<(PathBuf, Folder)>,
    pub(super) absent: Vec<(PathBuf, Scope, Absence)>,
    /// The canonical paths of all that is sent.
    pub(super) seen: HashSet<PathBuf>,
    /// The bytes that are left of the budget.
    pub(super) room: usize,
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl Standing {
    /// Reads the user's files, and then those of each folder from the root down to the workspace.
    pub(super) fn read(workspace: &Workspace, excludes: &Excludes, budget: usize) -> Self {
        let environment = workspace.environment();
        let sent = (workspace.profile().instruction_files)(environment);
        let reader = Reader::new(workspace, sent.iter().map(|it| canonical(it)).collect(), budget);
        let mut walk = Walk { workspace, excludes, reader, found: Self::default() };
        let sent_from = |folder: &Path| sent.iter().find(|file| file.parent() == Some(folder));
        let mut replaced = Vec::new();

        let (claude_dir, scope) = (environment.claude_dir(), environment.claude_scope());
        let mut own = vec![claude_dir.join("CLAUDE.md")];
        if let Some(global) = sent_from(environment.config_dir()) {
            walk.add_imports(global, environment.scope_of(environment.config_dir()));
            replaced.extend(own.pop().map(|file| (file, scope, global)));
        }
        walk.add_folder(environment.project_root(), scope, |reach, problems| {
            Folder::read(own, &claude_dir.join("rules"), None, reach, excludes, problems)
        });

        let ancestors: Vec<&Path> = environment.workspace().ancestors().collect();
        for &folder in ancestors.iter().rev().filter(|&&it| it != environment.config_dir()) {
            let is_home = canonical(folder) == canonical(environment.home());
            let scope = if is_home { Scope::User } else { Scope::Project };
            let mut main = Some(folder.join("CLAUDE.md"));
            if let Some(file) = sent_from(folder) {
                walk.add_imports(file, scope);
                replaced.extend(main.take().map(|main| (main, scope, file)));
            }
            if environment.project_dirs().iter().any(|dir| dir == folder) {
                walk.add_folder(folder, scope, |reach, problems| {
                    Folder::of_project(folder, main, reach, excludes, problems)
                });
            }
        }

        let Walk { reader, mut found, .. } = walk;
        replaced.retain(|(file, ..)| file.is_file() && !reader.seen.contains(&canonical(file)));
        let absence =
            |(file, scope, by): (_, _, &PathBuf)| (file, scope, Absence::Replaced(by.clone()));
        found.absent.extend(replaced.into_iter().map(absence));
        Self { seen: reader.seen, room: reader.room, diagnostics: reader.diagnostics, ..found }
    }
}

struct Walk<'a> {
    workspace: &'a Workspace,
    excludes: &'a Excludes,
    reader: Reader<'a>,
    found: Standing,
}

impl Walk<'_> {
    /// Follows the imports of a file that the harness sends.
    fn add_imports(&mut self, file: &Path, scope: Scope) {
        let environment = self.workspace.environment();
        let text = text_file::read(file, MAX_FILE_BYTES).unwrap_or_default();
        if self.excludes.lists(file) {
            // The harness sends the file all the same, but Skillway adds nothing to it.
        } else if self.workspace.policy().may_use(scope) {
            // A folder above the project may be part of the same download, so it gets no more reach.
            let folder = file.parent().filter(|folder| !environment.in_project(folder));
            self.reader.add_imports(file, &text, &Reach::of(scope, environment, folder));
        } else if reader::has_imports(environment, file, &text) {
            self.found.absent.push((file.to_owned(), scope, Absence::ImportsUntrusted));
        }
        let imports = std::mem::take(&mut self.reader.read);
        self.found.entries.push(Entry::Harness { file: file.to_owned(), imports });
    }

    fn add_folder(
        &mut self,
        base: &Path,
        scope: Scope,
        read: impl FnOnce(&Reach, &mut Vec<Diagnostic>) -> Folder,
    ) {
        let mut problems = Vec::new();
        let folder = read(&Reach::of(scope, self.workspace.environment(), None), &mut problems);
        let absent = &mut self.found.absent;
        absent.extend(folder.excluded.iter().map(|file| (file.clone(), scope, Absence::Excluded)));
        if !self.workspace.policy().may_use(scope) {
            let unsent = folder.files().filter(|file| !self.reader.seen.contains(&canonical(file)));
            return absent.extend(unsent.map(|file| (file.clone(), scope, Absence::Untrusted)));
        }
        self.reader.diagnostics.append(&mut problems);
        folder.add_to(&mut self.reader);
        self.found.entries.extend(self.reader.read.drain(..).map(Entry::Own));
        self.found.folders.push((base.to_owned(), folder));
    }
}
