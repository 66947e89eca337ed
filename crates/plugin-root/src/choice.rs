//! Choosing the root that a path belongs to.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use crate::{Access, ResolveError};

/// How many different paths of one command are looked for in every known root, for each variable.
/// The others go to the root that the command already uses.
pub const MAX_SEARCHED_PATHS: usize = 32;

/// Decides among the roots of one variable, for one command or path.
pub(crate) struct Chooser<'a> {
    name: &'a str,
    loaded: &'a [String],
    list_known: &'a dyn Fn() -> Vec<String>,
    known: OnceCell<Vec<String>>,
    searched: HashMap<String, Vec<String>>,
}

impl<'a> Chooser<'a> {
    pub(crate) fn new(
        name: &'a str,
        loaded: &'a [String],
        list_known: &'a dyn Fn() -> Vec<String>,
    ) -> Self {
        Self { name, loaded, list_known, known: OnceCell::new(), searched: HashMap::new() }
    }

    /// The root that `path` singles out by existing there.
    pub(crate) fn owner(&mut self, path: &str, access: Access) -> Option<String> {
        if is_bare(path) {
            return None;
        }
        if let Some(root) = self.loaded.iter().find(|root| has(root, path)) {
            return Some(root.clone());
        }
        match self.holders(path, access) {
            [only] => Some(only.clone()),
            _ => None,
        }
    }

    /// The root for a path that has no owner. `in_use` is the one that the command uses elsewhere.
    pub(crate) fn settle(
        &mut self,
        path: &str,
        access: Access,
        in_use: Option<&str>,
    ) -> Result<Option<String>, ResolveError> {
        let variable = self.name;
        if !is_bare(path)
            && let holders @ [_, _, ..] = self.holders(path, access)
            && !holders.iter().any(|root| Some(root.as_str()) == in_use)
        {
            return Err(ambiguous(variable, path, holders));
        }
        if let Some(root) = in_use.or(self.loaded.first().map(String::as_str)) {
            return Ok(Some(root.to_owned()));
        }
        match self.known() {
            [] => Ok(None),
            [only] => Ok(Some(only.clone())),
            all if is_bare(path) => Err(ambiguous(variable, path, all)),
            _ => Err(ResolveError::NotFound { variable: variable.into(), path: path.into() }),
        }
    }

    fn known(&self) -> &[String] {
        self.known.get_or_init(self.list_known)
    }

    fn holders(&mut self, path: &str, access: Access) -> &[String] {
        if access == Access::Replace && !self.loaded.is_empty() {
            return &[];
        }
        if !self.searched.contains_key(path) && self.searched.len() < MAX_SEARCHED_PATHS {
            let mut seen = HashSet::new();
            let holders = self.known().iter().filter(|root| has(root, path));
            // One folder that is known under two spellings is one candidate.
            let holders = holders
                .filter(|root| seen.insert(std::fs::canonicalize(root).unwrap_or(root.into())));
            self.searched.insert(path.to_owned(), holders.cloned().collect());
        }
        self.searched.get(path).map_or(&[], Vec::as_slice)
    }
}

/// Whether every root has this path, so that it tells none apart.
fn is_bare(path: &str) -> bool {
    path.split('/').all(|step| matches!(step, "" | "." | ".." | "*"))
}

fn has(root: &str, path: &str) -> bool {
    std::fs::symlink_metadata([root, path].concat()).is_ok() || has_match(root, path) == Some(true)
}

/// Whether a path whose last step has a `*` matches anything.
fn has_match(root: &str, path: &str) -> Option<bool> {
    let (folder, name) = path.rsplit_once('/')?;
    let (start, end) = name.split_once('*')?;
    let mut entries = std::fs::read_dir([root, folder].concat()).ok()?.flatten();
    Some(entries.any(|entry| {
        let name = entry.file_name();
        name.to_str().and_then(|name| name.strip_prefix(start)).is_some_and(|it| it.ends_with(end))
    }))
}

fn ambiguous(variable: &str, path: &str, roots: &[String]) -> ResolveError {
    let roots = roots.iter().map(PathBuf::from).collect();
    ResolveError::Ambiguous { variable: variable.into(), path: path.into(), roots }
}
