//! What the start of a command may have created by the time its end runs.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use skillway_shell_spans::WordValue;

use crate::call::Call;
use crate::search::{MAX_PATH_BYTES, Search, normalize};

/// How many paths can be compared in the time of one lookup in the file system.
const COMPARISONS_PER_LOOKUP: usize = 4;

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

/// A path that a program was given, and may have created.
struct Created {
    /// The path as it was written.
    path: PathBuf,
    /// Whether anything below it may have been created too.
    with_contents: bool,
}

pub(crate) struct Earlier<'a> {
    search: &'a Search<'a>,
    created: Vec<Created>,
    /// Names that may have been created in any folder.
    names: HashSet<OsString>,
    doubt: Doubt,
}

impl<'a> Earlier<'a> {
    pub(crate) fn new(search: &'a Search<'a>) -> Self {
        Self { search, created: Vec::new(), names: HashSet::new(), doubt: Doubt::None }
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
            self.created.push(Created { path: path.into(), with_contents });
        }
    }

    /// Whether `path` may exist by now although it does not yet. `is_data` says that it is
    /// read by name, as a program's output would be.
    pub(crate) fn may_have_created(&self, path: &Path, is_data: bool) -> bool {
        let workspace = self.search.fallback.workspace;
        let absolute = normalize(&workspace.join(path));
        let relative = absolute.strip_prefix(workspace);
        let doubted = match self.doubt {
            Doubt::None => false,
            Doubt::TopLevel => is_data && absolute.parent() == Some(workspace),
            Doubt::Everything => relative.is_ok(),
        };
        let covers = |Created { path, with_contents }: &Created| {
            let created = normalize(&workspace.join(path));
            // A program that is given `.` or `/` has not thereby created everything below.
            created.starts_with(&absolute)
                || (*with_contents
                    && absolute.starts_with(&created)
                    && !workspace.starts_with(&created))
        };
        let cost = |it: &Created| 1 + it.path.as_os_str().len() / 16;
        let comparisons: usize = self.created.iter().map(cost).sum();
        doubted
            || relative.is_ok_and(|it| it.iter().any(|name| self.names.contains(name)))
            || !self.search.spend(comparisons / COMPARISONS_PER_LOOKUP)
            || self.created.iter().any(covers)
    }
}
