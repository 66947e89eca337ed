//! The variables that a caller wants resolved.

use std::fmt;
use std::path::PathBuf;

/// A variable's name and what it may stand for.
pub struct Variable<'a> {
    pub(crate) name: &'a str,
    pub(crate) source: Source<'a>,
}

pub(crate) enum Source<'a> {
    Fixed(String),
    Root { loaded: Vec<String>, known: Box<dyn Fn() -> Vec<String> + 'a> },
}

impl<'a> Variable<'a> {
    /// Describes a variable with one value, such as the workspace.
    pub fn fixed(name: &'a str, value: impl Into<String>) -> Self {
        Self { name, source: Source::Fixed(value.into()) }
    }

    /// Describes a variable that stands for one of several folders, chosen by the path that follows it.
    ///
    /// `loaded` are the folders of the skills in use, the active one first. `known` lists every
    /// folder that is installed, and is called only when `loaded` does not settle the matter, at
    /// most once for a command or path. Folders whose names are not UTF-8 are left out.
    pub fn root<Loaded, Known>(
        name: &'a str,
        loaded: Loaded,
        known: impl Fn() -> Known + 'a,
    ) -> Self
    where
        Loaded: IntoIterator<Item: Into<PathBuf>>,
        Known: IntoIterator<Item: Into<PathBuf>>,
    {
        let known = Box::new(move || distinct(known()));
        Self { name, source: Source::Root { loaded: distinct(loaded), known } }
    }
}

impl fmt::Debug for Variable<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Variable").field("name", &self.name).finish_non_exhaustive()
    }
}

fn distinct(folders: impl IntoIterator<Item: Into<PathBuf>>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    folders
        .into_iter()
        .filter_map(|folder| folder.into().into_os_string().into_string().ok())
        .filter(|folder| seen.insert(folder.clone()))
        .collect()
}
