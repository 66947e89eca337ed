//! Running the git program so that it only downloads files.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use skillway_bounded_process::{Ending, StreamOptions, find_program, stream_both};

use crate::source::{is_commit_id, without_password};
use crate::{Error, Installer, Repository};

/// How long one git command may run.
const TIME_LIMIT: Duration = Duration::from_secs(15 * 60);
/// How much one git command may print.
const MAX_OUTPUT_BYTES: usize = 64 * 1024 * 1024;
/// How many of git's last lines explain a failure.
const MAX_EXPLANATION_LINES: usize = 3;

/// Settings that override the user's, so that git runs no other code and gives up on a dead server.
const SETTINGS: [&str; 11] = [
    "core.hooksPath=/dev/null",
    "core.fsmonitor=false",
    "core.symlinks=true",
    "core.sparseCheckoutCone=false",
    "protocol.ext.allow=never",
    "submodule.recurse=false",
    "fetch.recurseSubmodules=false",
    "gc.auto=0",
    "maintenance.auto=false",
    "http.lowSpeedLimit=1",
    "http.lowSpeedTime=60",
];
/// Variables that make git, its credential manager and ssh fail where they would ask a question.
const NO_PROMPTS: [(&str, &str); 5] = [
    ("GIT_TERMINAL_PROMPT", "0"),
    ("GIT_ASKPASS", ""),
    ("GCM_INTERACTIVE", "never"),
    ("SSH_ASKPASS", "false"),
    ("SSH_ASKPASS_REQUIRE", "force"),
];
/// Variables that aim git at another repository. They are set when we are run from a git hook.
const REPOSITORY_VARIABLES: [&str; 8] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
    "GIT_NAMESPACE",
    "GIT_SHALLOW_FILE",
];
/// Overrides every `.gitattributes`, so that each file is written exactly as it was committed.
const NO_CONVERSIONS: &str = "* -filter -text -eol -ident -working-tree-encoding\n";

/// One commit's files on disk.
pub(crate) struct Checkout {
    /// The top of the repository's files. There is no `.git` in it.
    pub(crate) top: PathBuf,
    pub(crate) commit: String,
    /// The paths of the repository's submodules, which are empty folders here.
    pub(crate) submodules: Vec<String>,
}

/// A new, empty repository whose `origin` is the one to fetch from.
pub(crate) struct Remote<'a> {
    installer: &'a Installer,
    url: &'a str,
    folder: PathBuf,
}

impl<'a> Remote<'a> {
    /// Makes the repository in `folder`, which must be empty.
    pub(crate) fn new(
        installer: &'a Installer,
        url: &'a str,
        folder: PathBuf,
    ) -> Result<Self, Error> {
        let remote = Self { installer, url, folder };
        for name in ["git/info", "files"] {
            let made = remote.folder.join(name);
            fs::create_dir_all(&made).map_err(Error::at(&made))?;
        }
        remote.git(&["init", "--quiet", "--template="])?;
        remote.write("git/info/attributes", NO_CONVERSIONS)?;
        remote.git(&["remote", "add", "--", "origin", url])?;
        Ok(remote)
    }

    /// The names of the remote's tags that start with `prefix`.
    pub(crate) fn tags(&self, prefix: &str) -> Result<Vec<String>, Error> {
        let listed = self.git(&["ls-remote", "--tags", "--refs", "origin"])?;
        let names = listed.lines().filter_map(|line| Some(line.split_once("\trefs/tags/")?.1));
        Ok(names.filter(|name| name.starts_with(prefix)).map(str::to_owned).collect())
    }

    /// Fetches the wanted commit and writes out its files.
    ///
    /// For one folder of a repository, only that folder is downloaded, unless it holds a link.
    pub(crate) fn check_out(&self, wanted: &Repository) -> Result<Checkout, Error> {
        let commit = self.fetch(wanted)?;
        let tree = self.git(&["-c", "core.quotePath=false", "ls-tree", "-r", &commit])?;
        let paths_with_mode = |mode: &'static str| {
            let lines = tree.lines().filter(move |line| line.starts_with(mode));
            lines.filter_map(|line| Some(line.split_once('\t')?.1.trim_matches('"')))
        };
        let folder = Path::new(&wanted.path);
        let has_link = paths_with_mode("120000")
            .any(|link| Path::new(link).starts_with(folder) || folder.starts_with(link));
        let is_sparse = !wanted.path.is_empty() && !has_link;
        if is_sparse {
            self.write("git/info/sparse-checkout", &sparse_pattern(&wanted.path))?;
        }
        let sparse = format!("core.sparseCheckout={is_sparse}");
        self.git(&["-c", &sparse, "read-tree", "-m", "-u", &commit])?;
        let submodules = paths_with_mode("160000").map(str::to_owned).collect();
        Ok(Checkout { top: self.folder.join("files"), commit, submodules })
    }

    /// Downloads the wanted commit, without history where the server allows that, and returns its id.
    fn fetch(&self, wanted: &Repository) -> Result<String, Error> {
        let revision = wanted.revision.as_deref().unwrap_or("HEAD");
        let fetch = |options: &[&str], refs: &[&str]| {
            self.git(
                &[&["fetch", "--progress", "--no-tags"], options, &["--", "origin"], refs].concat(),
            )
        };
        let shallow: &[&str] = match wanted.path.as_str() {
            "" => &["--depth=1"],
            _ => &["--depth=1", "--filter=blob:none"],
        };
        let fetched = match fetch(shallow, &[revision]) {
            Ok(_) => "FETCH_HEAD",
            // A shortened id cannot be asked for, and some servers hand out only branches and tags.
            Err(Error::Fetch { .. }) if is_commit_id(revision) => {
                fetch(&[], &["refs/heads/*:refs/remotes/origin/*", "refs/tags/*:refs/tags/*"])?;
                revision
            }
            // A plain file server cannot leave the history out.
            Err(Error::Fetch { cause, .. }) if cause.contains("shallow") => {
                fetch(&[], &[revision])?;
                "FETCH_HEAD"
            }
            Err(error) => return Err(error),
        };
        match self.git(&["rev-parse", "--verify", "--quiet", &format!("{fetched}^{{commit}}")]) {
            Ok(printed) => Ok(printed.trim().to_owned()),
            Err(Error::Fetch { url, .. }) => {
                Err(Error::Fetch { url, cause: format!("it has no commit {revision}") })
            }
            Err(error) => Err(error),
        }
    }

    fn git(&self, arguments: &[&str]) -> Result<String, Error> {
        let files = self.folder.join("files");
        let mut command = command(self.installer, &files)?;
        command.env("GIT_DIR", self.folder.join("git")).env("GIT_WORK_TREE", files);
        command.args(arguments);
        run(self.installer, command, self.url)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let file = self.folder.join(name);
        fs::write(&file, text).map_err(Error::at(&file))
    }
}

/// The commit that a local folder has checked out, if git tracks files in that folder.
pub(crate) fn head(installer: &Installer, folder: &Path) -> Option<String> {
    let mut command = command(installer, folder).ok()?;
    // To fetch an object that is missing, git would run programs that the folder's own settings name.
    command.env("GIT_NO_LAZY_FETCH", "1").env("GIT_ALLOW_PROTOCOL", "none");
    // The second name fails for a folder that merely lies inside a repository.
    command.args(["rev-parse", "HEAD", "HEAD:./"]);
    let printed = run(installer, command, "").ok()?;
    printed.lines().next().map(str::to_owned)
}

fn command(installer: &Installer, working_dir: &Path) -> Result<Command, Error> {
    let variables = || installer.variables.iter().map(|(name, value)| (name, value));
    let search_path = variables().find(|(name, _)| *name == "PATH").map(|(_, value)| value);
    let program = find_program("git", search_path.map_or(OsStr::new(""), OsString::as_os_str));
    let mut command = Command::new(program.ok_or(Error::NoGit)?);
    let kept = variables().filter(|(name, _)| !REPOSITORY_VARIABLES.iter().any(|v| *name == v));
    command.current_dir(working_dir).env_clear().envs(kept).envs(NO_PROMPTS).env("LC_ALL", "C");
    command.args(SETTINGS.iter().flat_map(|setting| ["-c", setting]));
    Ok(command)
}

/// Runs git, reports its progress meter, and returns its standard output.
fn run(installer: &Installer, command: Command, url: &str) -> Result<String, Error> {
    let shown_url = without_password(url);
    let failed = |cause: String| Error::Fetch { url: shown_url.clone(), cause };
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let keep_stdout = |chunk: &[u8]| keep(&mut stdout, chunk);
    let watch_stderr = |chunk: &[u8]| {
        let text = String::from_utf8_lossy(chunk);
        if let Some(percent) = text.rsplit(['\r', '\n']).find_map(received_percent) {
            installer.report(&format!("Fetching {shown_url}"), Some(percent));
        }
        keep(&mut stderr, chunk)
    };
    let options = StreamOptions::new().time_limit(TIME_LIMIT);
    let running = stream_both(command, options, &installer.cancel, keep_stdout, watch_stderr);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let ending = runtime.and_then(|runtime| runtime.block_on(running));
    match ending.map_err(|error| failed(format!("git cannot be started: {error}")))? {
        Ending::Exited(0) => Ok(String::from_utf8_lossy(&stdout).into_owned()),
        Ending::Cancelled => Err(Error::Cancelled),
        Ending::Signaled(signal) => Err(failed(format!("git was ended by signal {signal}"))),
        Ending::TimedOut => {
            Err(failed(format!("git took over the limit of {} minutes", TIME_LIMIT.as_secs() / 60)))
        }
        Ending::Overflowed => {
            Err(failed(format!("git printed over the limit of {} MiB", MAX_OUTPUT_BYTES >> 20)))
        }
        _ => Err(failed(explanation(&String::from_utf8_lossy(&stderr)))),
    }
}

fn keep(output: &mut Vec<u8>, chunk: &[u8]) -> ControlFlow<()> {
    output.extend_from_slice(chunk);
    if output.len() > MAX_OUTPUT_BYTES { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// Reads the 42 from `Receiving objects:  42% (21/50)`.
fn received_percent(line: &str) -> Option<u8> {
    let meter = ["Receiving objects:", "Unpacking objects:"];
    meter.iter().find_map(|label| line.strip_prefix(label))?.split_once('%')?.0.trim().parse().ok()
}

/// Picks the lines that say why git failed: up to its first fatal error, without progress or advice.
fn explanation(printed: &str) -> String {
    let mut lines = Vec::new();
    for line in printed.lines().filter(|line| !line.is_empty() && !line.contains("% (")) {
        lines.push(line.trim_start_matches("fatal: ").trim_start_matches("error: "));
        if line.starts_with("fatal: ") {
            break;
        }
    }
    match &lines[lines.len().saturating_sub(MAX_EXPLANATION_LINES)..] {
        [] => "git failed without saying why".to_owned(),
        // git quotes a URL, with any token that it holds.
        last => last.join("; ").split('\'').map(without_password).collect::<Vec<_>>().join("'"),
    }
}

/// The sparse-checkout pattern that matches exactly one folder.
fn sparse_pattern(folder: &str) -> String {
    let escaped =
        folder.chars().flat_map(|c| "*?[\\".contains(c).then_some('\\').into_iter().chain([c]));
    format!("/{}/\n", escaped.collect::<String>())
}
