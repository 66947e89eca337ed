//! The files that a placeholder's hash covers in format version 1 of `approvals.json`.
//!
//! This rule and its lists are frozen, because any change would undo approvals that users have stored.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use skillway_shell_spans::parse;

use crate::Environment;
use crate::parts::skills::variables::{PLUGIN_ROOT, SKILL_DIR, Variables};

/// How many folders that a command names are searched for the other files that it names.
const MAX_NAMED_FOLDERS: usize = 16;
const SCRIPT_EXTENSIONS: [&str; 14] =
    ["sh", "bash", "zsh", "py", "js", "mjs", "cjs", "ts", "mts", "rb", "pl", "php", "lua", "awk"];
/// Programs that take their files as data, so that editing `README.md` does not undo an approval.
const SHOWS_FILES: [&str; 16] = [
    "cat", "head", "tail", "wc", "grep", "ls", "echo", "printf", "test", "[", "true", "sort",
    "cut", "diff", "git", "jq",
];

/// The files that a placeholder names. `source` is as written, and `script` has its arguments filled in.
pub(super) fn files(
    source: &str,
    script: &str,
    environment: &Environment,
    variables: &Variables,
) -> BTreeSet<PathBuf> {
    let parsed = parse(source);
    let only_shows = parsed.unknown_at().is_none()
        && parsed.commands().iter().all(|c| c.name().is_some_and(|n| SHOWS_FILES.contains(&&*n)));
    let named = |text| named_files(text, environment, variables);
    let mut files: BTreeSet<_> = named(source).filter(|f| !only_shows || is_script(f)).collect();
    files.extend(named(script).filter(|file| is_script(file)));
    files
}

/// Every file that a word, or a piece of one as in `sh -c 'x.sh'`, could mean. Covering too many
/// files does no harm: the user is only asked again sooner.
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

/// Whether `file` has a script's extension, an executable bit or a `#!` line.
pub(super) fn is_script(file: &Path) -> bool {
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
