//! Which script files a skill's text names.

use std::collections::HashSet;
use std::path::Path;

use super::MAX_DEPTH_LEVELS;
use super::launch::interpreter_for;

pub(super) struct NamedFiles<'a> {
    text: &'a str,
    /// Paths as written, such as `run.py` or `skills/demo/scripts/run.py`.
    paths: HashSet<&'a str>,
    /// What follows each slash of those paths.
    tails: HashSet<&'a str>,
}

impl<'a> NamedFiles<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let paths: HashSet<&str> = (text.split(|c| !is_path_char(c)))
            .map(|word| word.trim_end_matches('.').trim_start_matches("./"))
            .filter(|word| interpreter_for(Path::new(word)).is_some())
            .collect();
        let tails_of = |path: &'a str| path.rmatch_indices('/').map(move |(at, _)| &path[at + 1..]);
        let tails = paths.iter().flat_map(|path| tails_of(path).take(MAX_DEPTH_LEVELS)).collect();
        Self { text, paths, tails }
    }

    /// Whether the text holds `relative`, after any folder, or the end of it, such as its file name.
    pub(super) fn contains(&self, relative: &str) -> bool {
        if interpreter_for(Path::new(relative)).is_none() {
            return false;
        }
        let after_slashes = relative.match_indices('/').map(|(at, _)| &relative[at + 1..]);
        let is_written = |end: &str| {
            if end.chars().all(is_path_char) {
                self.paths.contains(end)
            } else {
                self.text.contains(end)
            }
        };
        self.tails.contains(relative) || after_slashes.chain([relative]).any(is_written)
    }
}

/// Only ASCII, because Chinese or Japanese prose may touch a path. Other paths are searched for.
fn is_path_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '/' | '.' | '-' | '_')
}
