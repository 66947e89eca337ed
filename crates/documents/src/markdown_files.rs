//! Listing the Markdown files in a folder and below.

use std::collections::{HashSet, VecDeque};
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

use crate::limits::{MAX_FOLDER_ENTRIES, MAX_FOLDER_LEVELS};
use crate::{Diagnostic, DiagnosticKind};

/// A Markdown file that a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MarkdownFile {
    /// The file, by the path where it was found.
    pub file: PathBuf,
    /// The file, with every link resolved.
    pub canonical_file: PathBuf,
    /// The names of the folders between the one that was searched and the file.
    pub subfolders: Vec<String>,
}

/// The `.md` files in a folder and below, without dot files and `node_modules`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MarkdownFiles {
    /// The files, each once: the least deep first, then by name.
    pub files: Vec<MarkdownFile>,
    /// What could not be searched.
    pub diagnostics: Vec<Diagnostic>,
}

impl MarkdownFiles {
    /// Searches `path`, which may also be a single file. A path that does not exist holds no files.
    ///
    /// Links are followed. With a `boundary`, which must be a canonical path, a link that leads out
    /// of that folder is reported and skipped.
    pub fn find(path: &Path, boundary: Option<&Path>) -> Self {
        let mut search = Search { boundary, ..Search::default() };
        match search.resolve(path) {
            Ok(canonical_file) => {
                let is_folder = canonical_file.is_dir();
                let top =
                    MarkdownFile { file: path.into(), canonical_file, subfolders: Vec::new() };
                search.add(top, is_folder);
            }
            Err(problem) if problem.kind == DiagnosticKind::Missing => {}
            Err(problem) => search.found.diagnostics.push(problem),
        }
        while let Some(folder) = search.folders.pop_front() {
            if let Err(problem) = search.list(&folder) {
                search.found.diagnostics.push(problem);
            }
        }
        search.found
    }
}

#[derive(Default)]
struct Search<'a> {
    boundary: Option<&'a Path>,
    /// The folders that are waiting to be listed. The `subfolders` of each end with its own name.
    folders: VecDeque<MarkdownFile>,
    seen: HashSet<PathBuf>,
    entries: usize,
    found: MarkdownFiles,
}

impl Search<'_> {
    fn add(&mut self, place: MarkdownFile, is_folder: bool) {
        if !self.seen.insert(place.canonical_file.clone()) {
            return;
        }
        if is_folder { self.folders.push_back(place) } else { self.found.files.push(place) }
    }

    fn list(&mut self, folder: &MarkdownFile) -> Result<(), Diagnostic> {
        let past = |limit: String| {
            let cause = format!("is not searched, because it is past the limit of {limit}");
            Err(Diagnostic::new(DiagnosticKind::Limit, &folder.file, cause))
        };
        if folder.subfolders.len() > MAX_FOLDER_LEVELS {
            return past(format!("{MAX_FOLDER_LEVELS} levels of folders"));
        }
        let listing = fs::read_dir(&folder.file).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let mut entries = listing.map_err(|error| Diagnostic::from_io(&folder.file, error))?;
        self.entries += entries.len();
        if self.entries > MAX_FOLDER_ENTRIES {
            self.folders.clear();
            return past(format!("{MAX_FOLDER_ENTRIES} files and folders"));
        }
        entries.sort_by_cached_key(DirEntry::file_name);
        for entry in entries {
            if let Err(problem) = self.visit(folder, &entry) {
                self.found.diagnostics.push(problem);
            }
        }
        Ok(())
    }

    fn visit(&mut self, folder: &MarkdownFile, entry: &DirEntry) -> Result<(), Diagnostic> {
        let (name, file) = (entry.file_name(), entry.path());
        if name.as_encoded_bytes().starts_with(b".") || name == "node_modules" {
            return Ok(());
        }
        let file_type = entry.file_type().map_err(|error| Diagnostic::from_io(&file, error))?;
        let is_folder = file_type.is_dir() || (file_type.is_symlink() && file.is_dir());
        if !is_folder && !file.extension().is_some_and(|it| it.eq_ignore_ascii_case("md")) {
            return Ok(());
        }
        let canonical_file = if file_type.is_symlink() {
            self.resolve(&file)?
        } else {
            folder.canonical_file.join(&name)
        };
        let mut subfolders = folder.subfolders.clone();
        subfolders.extend(is_folder.then(|| name.to_string_lossy().into_owned()));
        self.add(MarkdownFile { file, canonical_file, subfolders }, is_folder);
        Ok(())
    }

    fn resolve(&self, path: &Path) -> Result<PathBuf, Diagnostic> {
        let canonical = path.canonicalize().map_err(|error| Diagnostic::from_io(path, error))?;
        match self.boundary {
            Some(boundary) if !canonical.starts_with(boundary) => {
                let cause =
                    format!("leads to {}, outside {}", canonical.display(), boundary.display());
                Err(Diagnostic::new(DiagnosticKind::Escapes, path, cause)
                    .with_remedy("replace the link with a copy"))
            }
            _ => Ok(canonical),
        }
    }
}
