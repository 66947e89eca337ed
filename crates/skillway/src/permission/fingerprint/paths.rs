//! The existing paths that a shell word can stand for.

use std::cell::Cell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use globset::Glob;
use skillway_shell_spans::{PartKind, Word};

use crate::Environment;
use crate::parts::skills::variables::Variables;

/// How many entries of folders are looked at for the globs of one command.
const MAX_GLOB_ENTRIES: usize = 10_000;
/// How many entries it counts as to compile one step of a glob.
const COMPILE_ENTRIES: usize = 100;
/// How many folders a relative path is tried in.
const MAX_FOLDERS: usize = 16;
/// A longer word is not a path.
const MAX_PATH_BYTES: usize = 4096;

/// Expands words as the shell that runs the command will.
pub(super) struct Expander<'a> {
    environment: &'a Environment,
    variables: &'a Variables,
    /// The variables that the command sets itself. Their values are not followed.
    pub(super) assigned: HashSet<String>,
    /// The workspace, then each folder that the command enters or puts in a variable.
    folders: Vec<PathBuf>,
    glob_entries: Cell<usize>,
}

/// The end of a word that is known. After `$unknown/a.sh` that is `a.sh`.
pub(super) struct Spelling {
    pub(super) text: String,
    /// Whether `text` is all of the word.
    pub(super) is_whole: bool,
    /// Whether `text` is a glob, in which the word's quoted parts are escaped.
    pub(super) is_glob: bool,
}

impl<'a> Expander<'a> {
    pub(super) fn new(environment: &'a Environment, variables: &'a Variables) -> Self {
        let folders = vec![environment.workspace().to_owned()];
        Self { environment, variables, assigned: HashSet::new(), folders, glob_entries: 0.into() }
    }

    /// The value that a variable has when the command starts, unless the command changes it.
    pub(super) fn value(&self, name: &str) -> Option<&'a str> {
        match name {
            _ if self.assigned.contains(name) => None,
            "PWD" => Some("."),
            "HOME" => self.environment.home().to_str(),
            _ => self.variables.get(name).or_else(|| self.environment.var(name)?.to_str()),
        }
    }

    pub(super) fn spell(&self, word: &Word<'_>) -> Spelling {
        let mut spelling =
            Spelling { text: String::new(), is_whole: true, is_glob: word.is_pattern() };
        self.add_parts(word, &mut spelling);
        if !spelling.is_whole {
            spelling.text = spelling.text.trim_start_matches('/').to_owned();
        }
        spelling
    }

    fn add_parts(&self, word: &Word<'_>, spelling: &mut Spelling) {
        for part in &word.parts {
            let piece = match &part.kind {
                PartKind::Text(text) => Some(&**text),
                PartKind::Tilde("") => self.value("HOME"),
                PartKind::Variable(it) if it.yields_value() => {
                    let is_unset =
                        self.value(it.name).is_none() && !self.assigned.contains(it.name);
                    if let Some(default) = it.default_value().filter(|_| is_unset) {
                        self.add_parts(default, spelling);
                        continue;
                    }
                    self.value(it.name)
                }
                _ => None,
            };
            let is_literal = part.quoted || part.text().is_none();
            match piece.filter(|it| spelling.text.len() + it.len() <= MAX_PATH_BYTES) {
                Some(it) if spelling.is_glob && is_literal => spelling.text += &globset::escape(it),
                Some(it) => spelling.text += it,
                None => (spelling.text, spelling.is_whole) = (String::new(), false),
            }
        }
    }

    /// Makes relative paths be tried in the folders that `word` means too. It may be a list like `PATH`.
    pub(super) fn add_folders(&mut self, word: &Word<'_>) {
        // `./bin:$PATH` starts with a folder and ends in a variable whose value is not followed.
        let written = word.parts.first().and_then(|part| part.text()).unwrap_or_default();
        let spelling = self.spell(word);
        let entries = spelling.text.split(':').chain(written.split(':')).take(MAX_FOLDERS);
        for entry in entries.filter(|entry| !entry.is_empty()) {
            for path in self.paths(entry, spelling.is_glob) {
                if self.folders.len() < MAX_FOLDERS
                    && !self.folders.contains(&path)
                    && path.is_dir()
                {
                    self.folders.push(path);
                }
            }
        }
    }

    /// `path` in each known folder. A glob gives only the paths that match it.
    pub(super) fn paths(&self, path: &str, is_glob: bool) -> Vec<PathBuf> {
        let bases = if path.starts_with('/') { &[PathBuf::from("/")][..] } else { &self.folders };
        if !is_glob {
            return bases.iter().map(|base| base.join(path)).collect();
        }
        let mut found = bases.to_vec();
        for step in path.split('/').filter(|step| !step.is_empty()) {
            found = match step.contains(['*', '?', '[', '{']) {
                true => self.matches(&found, step),
                false => found.iter().map(|folder| folder.join(step)).collect(),
            };
        }
        found
    }

    /// Whether a glob was left unfinished because it had too much to look at.
    pub(super) fn is_over_limit(&self) -> bool {
        self.glob_entries.get() > MAX_GLOB_ENTRIES
    }

    fn matches(&self, folders: &[PathBuf], step: &str) -> Vec<PathBuf> {
        let spend = |entries: usize| {
            self.glob_entries.set(self.glob_entries.get() + entries);
            !self.is_over_limit()
        };
        let Some(Ok(glob)) = spend(COMPILE_ENTRIES).then(|| Glob::new(step)) else {
            return Vec::new();
        };
        // Unlike a single matcher, a set reports a pattern that is too large in place of panicking.
        let Ok(glob) = globset::GlobSet::builder().add(glob).build() else { return Vec::new() };
        let is_match = |name: &Path| {
            let is_hidden = name.as_os_str().as_encoded_bytes().starts_with(b".");
            (!is_hidden || step.starts_with('.')) && glob.is_match(name)
        };
        let folders = folders.iter().take_while(|_| spend(4));
        let entries = folders.flat_map(|folder| folder.read_dir().into_iter().flatten().flatten());
        let entries = entries.take_while(|_| spend(1));
        entries.filter(|it| is_match(it.file_name().as_ref())).map(|it| it.path()).collect()
    }
}
