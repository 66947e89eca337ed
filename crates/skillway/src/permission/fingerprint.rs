//! What an approval is bound to: a command, and the bytes of the scripts that it runs or names.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use skillway_shell_spans::parse;

use crate::Environment;
use crate::parts::skills::variables::{PLUGIN_ROOT, SKILL_DIR, Variables};

/// How much of a file is hashed. Past this, its size and time of change stand for the rest.
const MAX_HASHED_BYTES: u64 = 64 * 1024 * 1024;
/// How many folders that a command names are searched for the other files that it names.
const MAX_NAMED_FOLDERS: usize = 16;
const SCRIPT_EXTENSIONS: [&str; 14] =
    ["sh", "bash", "zsh", "py", "js", "mjs", "cjs", "ts", "mts", "rb", "pl", "php", "lua", "awk"];
/// Programs that take their files as data, so that editing `README.md` does not undo an approval.
const SHOWS_FILES: [&str; 16] = [
    "cat", "head", "tail", "wc", "grep", "ls", "echo", "printf", "test", "[", "true", "sort",
    "cut", "diff", "git", "jq",
];

#[derive(Default)]
pub(crate) struct Fingerprint(Sha256);

impl Fingerprint {
    /// The length comes first, so that no two lists of parts have the same bytes.
    pub(crate) fn add(&mut self, part: &[u8]) -> &mut Self {
        self.0.update((part.len() as u64).to_le_bytes());
        self.0.update(part);
        self
    }

    /// Adds a file's bytes, and returns them.
    pub(crate) fn add_file(&mut self, file: File) -> io::Result<Vec<u8>> {
        let (metadata, mut bytes) = (file.metadata()?, Vec::new());
        file.take(MAX_HASHED_BYTES).read_to_end(&mut bytes)?;
        self.add(&bytes);
        if metadata.len() > MAX_HASHED_BYTES {
            self.add(format!("{} {:?}", metadata.len(), metadata.modified()?).as_bytes());
        }
        Ok(bytes)
    }

    pub(crate) fn finish(self) -> String {
        self.0.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

/// Hashes a placeholder. `source` is as written, and `script` has its arguments filled in.
pub(crate) fn of_command(
    source: &str,
    script: &str,
    environment: &Environment,
    variables: &Variables,
) -> String {
    let parsed = parse(source);
    let only_shows = parsed.unknown_at().is_none()
        && parsed.commands().iter().all(|c| c.name().is_some_and(|n| SHOWS_FILES.contains(&&*n)));
    let named = |text| named_files(text, environment, variables);
    let mut files: BTreeSet<_> = named(source).filter(|f| !only_shows || is_script(f)).collect();
    files.extend(named(script).filter(|file| is_script(file)));

    let mut fingerprint = Fingerprint::default();
    fingerprint.add(source.as_bytes());
    for file in files {
        fingerprint.add(file.as_os_str().as_bytes());
        // A file that cannot be read hashes differently once it can.
        let _ = File::open(&file).and_then(|file| fingerprint.add_file(file));
    }
    fingerprint.finish()
}

/// Every file that a word, or a piece of one as in `sh -c 'x.sh'`, could mean. Too many only makes
/// an approval lapse sooner.
fn named_files(
    text: &str,
    environment: &Environment,
    variables: &Variables,
) -> impl Iterator<Item = PathBuf> + use<> {
    let parsed = parse(text);
    let parts = parsed.words().flat_map(|word| &word.parts).filter_map(|part| part.text());
    let pieces = text.split(|c: char| c.is_whitespace() || "'\"`;&|<>(){}=$".contains(c));
    let mut names: BTreeSet<String> = parts.chain(pieces).map(str::to_owned).collect();
    names.extend(parsed.words().filter_map(|word| Some(word.text()?.into_owned())));
    names.retain(|name| !name.is_empty() && !name.starts_with('-'));

    let plugin = variables.path(PLUGIN_ROOT);
    let own = [Some(environment.workspace()), variables.path(SKILL_DIR), plugin];
    let mut folders: Vec<_> = own.into_iter().flatten().map(Path::to_owned).collect();
    folders.extend(plugin.map(|root| root.join("bin")));
    let places = |folders: &[PathBuf]| -> BTreeSet<PathBuf> {
        // What follows a variable starts with a slash, and is relative all the same.
        let forms = names.iter().flat_map(|name| [name, name.trim_start_matches('/')]);
        forms
            .flat_map(|name| folders.iter().map(move |f| environment.resolve_from(f, name)))
            .collect()
    };
    let entered: Vec<_> = places(&folders).into_iter().filter(|path| path.is_dir()).collect();
    folders.extend(entered.into_iter().take(MAX_NAMED_FOLDERS));
    let files = places(&folders).into_iter().flat_map(expand_wildcard);
    files
        .filter(|path| path.is_file() && !path.starts_with("/proc"))
        .flat_map(std::fs::canonicalize)
}

/// `scripts/*.sh` stands for every script in that folder.
fn expand_wildcard(path: PathBuf) -> Vec<PathBuf> {
    let is_pattern = path.file_name().is_some_and(|name| name.as_bytes().contains(&b'*'));
    match path.parent().filter(|_| is_pattern).map(Path::read_dir) {
        Some(Ok(entries)) => entries.flatten().map(|e| e.path()).filter(|p| is_script(p)).collect(),
        _ => vec![path],
    }
}

fn is_script(file: &Path) -> bool {
    let Some(metadata) = file.metadata().ok().filter(std::fs::Metadata::is_file) else {
        return false;
    };
    let mut start = [0; 2];
    file.extension().is_some_and(|found| SCRIPT_EXTENSIONS.iter().any(|known| found == *known))
        || metadata.permissions().mode() & 0o111 != 0
        || (metadata.len() > 2
            && File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && &start == b"#!")
}
