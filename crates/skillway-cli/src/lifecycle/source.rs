//! Checks that the source given to `skillway install` is Skillway, before pi sees it.
//!
//! People give it plugins by mistake, and pi would run a package's install scripts.

use std::ffi::OsStr;
use std::process::Command;

use serde_json::Value;
use skillway::documents::json_file;

use super::PACKAGE_NAME;
use crate::{Console, Context, Failure};

const SCHEMES: [&str; 4] = ["https://", "http://", "ssh://", "git://"];

/// Refuses a folder or a repository that is not Skillway's, and `NAME@MARKETPLACE`. Any other
/// source is left to pi, and so is a repository that cannot be fetched without a password.
pub(super) fn check(
    source: &OsStr,
    context: &Context,
    console: &mut Console,
) -> Result<(), Failure> {
    let (folder, text) = (context.environment.resolve(source), source.to_string_lossy());
    let (what, manifest) = if let Some(repository) = Repository::parse(&text) {
        console.note("checking that the repository is Skillway's");
        let Some(manifest) = repository.manifest(context) else { return Ok(()) };
        ("a repository", manifest)
    } else if folder.is_dir() {
        let manifest = json_file::read(&folder.join("package.json")).ok().flatten();
        ("a folder", manifest.unwrap_or_default())
    } else if text.contains('@') && !text.contains([':', '/']) {
        ("a name", Value::Null)
    } else {
        return Ok(());
    };
    if manifest["name"] == PACKAGE_NAME {
        return Ok(());
    }
    let message = format!("{text} is {what} that is not Skillway, so nothing was changed");
    Err(Failure::new(message).hint(plugin_hint(source)))
}

/// Says how to install `source` as a plugin.
pub(super) fn plugin_hint(source: &OsStr) -> String {
    let text = source.to_string_lossy();
    let source = match Repository::parse(&text) {
        Some(Repository { url, revision: Some(revision) }) => format!("{url}#{revision}"),
        Some(Repository { url, revision: None }) => url,
        None => text.to_string(),
    };
    format!("To install a plugin, run: skillway plugin add {source}")
}

struct Repository<'a> {
    url: String,
    revision: Option<&'a str>,
}

impl<'a> Repository<'a> {
    /// Reads a git source as pi 1.10.0 takes it: a URL, `git:HOST/PATH` or `git:git@HOST:PATH`,
    /// with an optional `@REF` or `#REF`.
    fn parse(source: &'a str) -> Option<Self> {
        let scheme_of = |text: &str| SCHEMES.into_iter().find(|scheme| text.starts_with(scheme));
        let address =
            if scheme_of(source).is_some() { source } else { source.strip_prefix("git:")? };
        let scheme = scheme_of(address).unwrap_or_default();
        // An `@` before the path ends a user's name.
        let path_start = scheme.len() + address[scheme.len()..].find('/')?;
        let (url, revision) = match address[path_start..].split_once(['@', '#']) {
            Some((path, revision)) => (&address[..path_start + path.len()], Some(revision)),
            None => (address, None),
        };
        let implied = if scheme.is_empty() && !url.starts_with("git@") { "https://" } else { "" };
        Some(Self { url: format!("{implied}{url}"), revision })
    }

    /// Fetches the repository's `package.json`, without checking any file out. The value is null if
    /// that file is missing or damaged. Returns `None` if the repository cannot be fetched.
    fn manifest(&self, context: &Context) -> Option<Value> {
        let (program, folder) = (context.program("git")?, tempfile::tempdir().ok()?);
        let git = |arguments: &[&str]| {
            let mut command = Command::new(&program);
            command.args(arguments).env("GIT_DIR", folder.path()).env("GIT_TERMINAL_PROMPT", "0");
            command.output().ok().filter(|ended| ended.status.success()).map(|ended| ended.stdout)
        };
        git(&["init", "--bare", "--template="])?;
        git(&["fetch", "--depth=1", "--", &self.url, self.revision.unwrap_or("HEAD")])?;
        let text = git(&["cat-file", "blob", "FETCH_HEAD:package.json"]).unwrap_or_default();
        Some(serde_json::from_slice(&text).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_git_source_is_split_from_its_revision() {
        for (source, url, revision) in [
            ("https://me@host.test/a/b.git", "https://me@host.test/a/b.git", None),
            ("git://host.test/a/b#v1", "git://host.test/a/b", Some("v1")),
            ("git:host.test/a/b@fix/it", "https://host.test/a/b", Some("fix/it")),
            ("git:git@host.test:a/b@v1", "git@host.test:a/b", Some("v1")),
        ] {
            let parsed = Repository::parse(source).unwrap();
            assert_eq!((&*parsed.url, parsed.revision), (url, revision));
        }
        for other in ["./a/b", "npm:skillway@file:a/b.tgz", "kit@shop"] {
            assert!(Repository::parse(other).is_none(), "{other}");
        }
    }
}
