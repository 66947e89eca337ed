//! What the start of a command may have created by the time its end runs.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::Path;

use skillway_shell_spans::WordValue;

use crate::call::Call;
use crate::search::{MAX_PATH_BYTES, Search, normalize};

/// How many bytes of paths can be indexed in the time of one lookup in the file system.
const INDEXED_BYTES_PER_LOOKUP: usize = 32;
/// How many of the folders above a path are looked at. With no limit, that takes quadratic time.
const MAX_PATH_LEVELS: usize = 64;

/// Programs that may put a file under the name it had elsewhere.
const COPYING: [&str; 8] = ["cp", "curl", "install", "ln", "mv", "rsync", "scp", "wget"];

/// Programs that fill the workspace with files that they do not name.
const UNPACKING: [&str; 5] = ["7z", "patch", "tar", "unrar", "unzip"];
const UNPACKING_GIT: [&str; 11] = [
    "am",
    "apply",
    "checkout",
    "cherry-pick",
    "clone",
    "merge",
    "pull",
    "rebase",
    "reset",
    "stash",
    "switch",
];

/// Which files may have been created without being named. Variants go from fewest to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Doubt {
    None,
    /// Some program has run, and may have left a `package.json` or an `out.txt` behind.
    TopLevel,
    /// An archive or a checkout may have put a file anywhere in the workspace.
    Everything,
}

/// The files that the commands so far may have created. Such a path gets no fallback.
pub(crate) struct Earlier<'a> {
    search: &'a Search<'a>,
    /// The paths that programs were given, as written, each with whether anything below it may have
    /// been created too. They wait here until `may_have_created` is called, which is rare.
    unindexed: Vec<(String, bool)>,
    /// Every such pair so far.
    seen: HashSet<(String, bool)>,
    /// Absolute paths that may have been created with anything below them.
    trees: HashSet<OsString>,
    /// Absolute paths that may have been created as mere folders.
    folders: HashSet<OsString>,
    /// Names that may have been created in any folder.
    names: HashSet<OsString>,
    doubt: Doubt,
}

impl<'a> Earlier<'a> {
    pub(crate) fn new(search: &'a Search<'a>) -> Self {
        Self {
            search,
            unindexed: Vec::new(),
            seen: HashSet::new(),
            trees: HashSet::new(),
            folders: HashSet::new(),
            names: HashSet::new(),
            doubt: Doubt::None,
        }
    }

    /// Notes a file that is written to.
    pub(crate) fn write(&mut self, target: &WordValue) {
        match target.exact() {
            Some(path) => self.add(path, true),
            None => self.doubt = self.doubt.max(Doubt::TopLevel),
        }
    }

    /// Notes what a command that has ended may have left behind.
    pub(crate) fn run(&mut self, call: &Call) {
        let Some((name, arguments)) = call.program().filter(|_| !call.is_harmless()) else {
            return;
        };
        let copies = COPYING.contains(&name);
        let unpacks = |argument: &WordValue| match name {
            "git" => UNPACKING_GIT.contains(&argument.start()),
            _ => copies && (argument.is_glob() || argument.start().ends_with("/.")),
        };
        let everything = UNPACKING.contains(&name) || arguments.iter().any(unpacks);
        if name != "mkdir" {
            self.doubt =
                self.doubt.max(if everything { Doubt::Everything } else { Doubt::TopLevel });
        }
        for text in arguments.iter().filter_map(WordValue::exact) {
            let path = text.rsplit('=').next().unwrap_or(text);
            self.names.extend(Path::new(path).file_name().filter(|_| copies).map(OsString::from));
            self.add(path, name != "mkdir");
        }
    }

    fn add(&mut self, path: &str, with_contents: bool) {
        if path.len() <= MAX_PATH_BYTES {
            self.unindexed.push((path.to_owned(), with_contents));
        }
    }

    fn index(&mut self) {
        let mut bytes = 0;
        for (path, with_contents) in std::mem::take(&mut self.unindexed) {
            if !self.seen.insert((path.clone(), with_contents)) {
                continue;
            }
            bytes += path.len() + INDEXED_BYTES_PER_LOOKUP / 2;
            if !self.search.spend(bytes / INDEXED_BYTES_PER_LOOKUP) {
                return;
            }
            bytes %= INDEXED_BYTES_PER_LOOKUP;
            let path = normalize(&self.search.fallback.workspace.join(path));
            for folder in path.ancestors().take(MAX_PATH_LEVELS) {
                if !self.folders.insert(folder.into()) {
                    break;
                }
            }
            self.trees.extend(with_contents.then(|| path.into_os_string()));
        }
    }

    /// Whether `path` may exist by now although it does not yet. `is_data` says that it is
    /// read by name, as a program's output would be.
    pub(crate) fn may_have_created(&mut self, path: &Path, is_data: bool) -> bool {
        self.index();
        let workspace = self.search.fallback.workspace;
        let absolute = normalize(&workspace.join(path));
        let relative = absolute.strip_prefix(workspace);
        let doubted = match self.doubt {
            Doubt::None => false,
            Doubt::TopLevel => is_data && absolute.parent() == Some(workspace),
            Doubt::Everything => relative.is_ok(),
        };
        // A program that is given `.` or `/` has not thereby created everything below.
        let above = absolute.ancestors().take(MAX_PATH_LEVELS);
        let mut above = above.take_while(|it| !workspace.starts_with(it));
        doubted
            || self.folders.contains(absolute.as_os_str())
            || above.any(|it| self.trees.contains(it.as_os_str()))
            || relative.is_ok_and(|it| it.iter().any(|name| self.names.contains(name)))
    }
}
