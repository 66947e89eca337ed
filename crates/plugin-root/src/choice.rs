//! Choosing the root that a path belongs to.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use crate::{Access, ResolveError};

/// How many different paths of one command are looked for in every known root, for each variable.
/// The others go to the root that the command already uses.
pub const MAX_SEARCHED_PATHS: usize = 32;
/// How many lookups in the known roots are made for each variable. With more roots than this and
/// none loaded, the variable is left as written.
const MAX_KNOWN_LOOKUPS: usize = 2048;
/// How many lookups in the loaded roots are made for each variable.
const MAX_LOADED_LOOKUPS: usize = 1024;
/// How many lookups it counts as to list a folder for a `*`.
const LISTING_LOOKUPS: usize = 8;
/// How many roots that have a path are checked for being one folder under two names.
const MAX_COMPARED_ROOTS: usize = 64;

/// Decides among the roots of one variable, for one command or path.
pub(crate) struct Chooser<'a> {
    name: &'a str,
    loaded: &'a [String],
    list_known: &'a dyn Fn() -> Vec<String>,
    known: OnceCell<Vec<String>>,
    searched: HashMap<String, Vec<String>>,
    known_lookups: usize,
    /// For each path that was looked for, the index of the first loaded root that has it.
    in_loaded: HashMap<String, Option<usize>>,
    loaded_lookups: usize,
}

impl<'a> Chooser<'a> {
    pub(crate) fn new(
        name: &'a str,
        loaded: &'a [String],
        list_known: &'a dyn Fn() -> Vec<String>,
    ) -> Self {
        Self {
            name,
            loaded,
            list_known,
            known: OnceCell::new(),
            searched: HashMap::new(),
            known_lookups: 0,
            in_loaded: HashMap::new(),
            loaded_lookups: 0,
        }
    }

    /// The first loaded root that has `path`, or else the only known root that has it.
    pub(crate) fn owner(&mut self, path: &str, access: Access) -> Option<String> {
        if is_bare(path) {
            return None;
        }
        if !self.in_loaded.contains_key(path) && self.loaded_lookups < MAX_LOADED_LOOKUPS {
            let found = self.loaded.iter().position(|root| has(root, path));
            self.loaded_lookups += cost(path) * found.map_or(self.loaded.len(), |at| at + 1);
            self.in_loaded.insert(path.to_owned(), found);
        }
        if let Some(at) = *self.in_loaded.get(path)? {
            return Some(self.loaded[at].clone());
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
            all if cost(path) * all.len() > MAX_KNOWN_LOOKUPS => Ok(None),
            _ => Err(ResolveError::NotFound { variable: variable.into(), path: path.into() }),
        }
    }

    fn known(&self) -> &[String] {
        self.known.get_or_init(self.list_known)
    }

    /// Whether looking for `path` in every known root is within the limits.
    fn may_search(&self, path: &str) -> bool {
        self.searched.len() < MAX_SEARCHED_PATHS
            && self.known_lookups + cost(path) * self.known().len() <= MAX_KNOWN_LOOKUPS
    }

    /// The known roots that have `path`.
    fn holders(&mut self, path: &str, access: Access) -> &[String] {
        if access == Access::Replace && !self.loaded.is_empty() {
            return &[];
        }
        if !self.searched.contains_key(path) && self.may_search(path) {
            self.known_lookups += cost(path) * self.known().len();
            let mut holders: Vec<_> =
                self.known().iter().filter(|root| has(root, path)).cloned().collect();
            if holders.len() <= MAX_COMPARED_ROOTS {
                // One folder that is known under two spellings is one candidate.
                let mut seen = HashSet::new();
                holders.retain(|it| seen.insert(std::fs::canonicalize(it).unwrap_or(it.into())));
            }
            self.searched.insert(path.to_owned(), holders);
        }
        self.searched.get(path).map_or(&[], Vec::as_slice)
    }
}

/// Whether the path is empty or like `/.` or `/*`. Every root has such a path.
fn is_bare(path: &str) -> bool {
    path.split('/').all(|step| matches!(step, "" | "." | ".." | "*"))
}

/// How many lookups it counts as to look for `path` in one root.
fn cost(path: &str) -> usize {
    if path.contains('*') { LISTING_LOOKUPS } else { 1 }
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
