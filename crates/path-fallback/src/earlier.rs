//! What the start of a command may have created by the time its end runs.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::fallback::normalize;
use skillway_shell_spans::WordValue;

/// Deeper paths are not followed up to their folders, which would take quadratic time.
const MAX_PATH_LEVELS: usize = 64;

/// Programs that create no file, whatever their arguments.
const INERT: [&str; 24] = [
    ":", "[", "chmod", "command", "date", "declare", "echo", "exit", "export", "false", "local",
    "printf", "pwd", "read", "readonly", "set", "shift", "sleep", "test", "tr", "true", "type",
    "unset", "which",
];

const INERT_GIT: [&str; 6] = ["branch", "diff", "log", "rev-parse", "show", "status"];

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

/// How much of what has run is beyond knowing. Variants go from lax to strict.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Doubt {
    #[default]
    None,
    /// Some program has run, and may have left a `package.json` or an `out.txt` behind.
    TopLevel,
    Everything,
}

#[derive(Default)]
pub(crate) struct Earlier {
    /// Paths that may have been created with anything below them.
    trees: HashSet<PathBuf>,
    /// Paths that may have been created as mere folders.
    folders: HashSet<PathBuf>,
    /// Names that may have been created in any folder.
    names: HashSet<OsString>,
    doubt: Doubt,
}

pub(crate) fn is_inert(name: &str) -> bool {
    INERT.contains(&name)
}

impl Earlier {
    /// Notes a file that is written to.
    pub(crate) fn write(&mut self, workspace: &Path, target: &WordValue) {
        match target.exact() {
            Some(path) => self.add(normalize(&workspace.join(path)), true),
            None => self.doubt = self.doubt.max(Doubt::TopLevel),
        }
    }

    /// Notes a program that does more than read.
    pub(crate) fn run(&mut self, workspace: &Path, name: &str, arguments: &[WordValue]) {
        let subcommand = arguments.first().map_or("", WordValue::start);
        if is_inert(name) || (name == "git" && INERT_GIT.contains(&subcommand)) {
            return;
        }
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
            let path = Path::new(text.rsplit('=').next().unwrap_or(text));
            self.names.extend(path.file_name().filter(|_| copies).map(OsString::from));
            self.add(normalize(&workspace.join(path)), name != "mkdir");
        }
    }

    fn add(&mut self, path: PathBuf, with_contents: bool) {
        for folder in path.ancestors().take(MAX_PATH_LEVELS) {
            if !self.folders.insert(folder.to_owned()) {
                break;
            }
        }
        if with_contents {
            self.trees.insert(path);
        }
    }

    /// Whether `path` may exist by now although it does not yet. `is_data` says that it is
    /// read by name, as a program's output would be.
    pub(crate) fn may_have_created(&self, workspace: &Path, path: &Path, is_data: bool) -> bool {
        let absolute = normalize(&workspace.join(path));
        let relative = absolute.strip_prefix(workspace);
        let doubted = match self.doubt {
            Doubt::None => false,
            Doubt::TopLevel => is_data && absolute.parent() == Some(workspace),
            Doubt::Everything => relative.is_ok(),
        };
        // A program that is given `.` or `/` has not thereby created everything below.
        let above = absolute.ancestors().take(MAX_PATH_LEVELS);
        doubted
            || self.folders.contains(&absolute)
            || above.take_while(|it| !workspace.starts_with(it)).any(|it| self.trees.contains(it))
            || relative.is_ok_and(|it| it.iter().any(|name| self.names.contains(name)))
    }
}
