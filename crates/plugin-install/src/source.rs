//! Where a plugin or a marketplace comes from, and the checks on every piece of such an address.

use std::fmt;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Error;

/// The longest name of a plugin or marketplace. A name is part of a folder's name.
const MAX_NAME_BYTES: usize = 128;
/// The longest URL, ref or path.
const MAX_ADDRESS_BYTES: usize = 2048;
const SCHEMES: [&str; 5] = ["https", "http", "ssh", "git", "file"];
const GITHUB: &str = "https://github.com/";

/// Where a plugin or a marketplace comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Source {
    /// A git repository, or one folder of it.
    Git(Repository),
    /// A folder on this machine, by its canonical path.
    Folder(PathBuf),
}

/// A place in a git repository.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Repository {
    /// The URL, as git takes it.
    pub url: String,
    /// A branch, a tag or a commit. `None` is the default branch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revision: Option<String>,
    /// A folder in the repository. It is empty for the whole repository.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub path: String,
}

impl Source {
    /// Reads a source as a user types it. A relative path starts at `working_dir`.
    ///
    /// It may be a folder, `OWNER/REPO` on GitHub, a git URL, or the address of a folder's page on
    /// GitHub. `#REF` after a repository, or `@REF` after `OWNER/REPO`, chooses a branch, a tag or a
    /// commit. A folder that exists wins over `OWNER/REPO`.
    ///
    /// # Errors
    ///
    /// The text is none of these, or names a folder that does not exist.
    pub fn parse(text: &str, working_dir: &Path) -> Result<Self, Error> {
        let text = text.trim();
        check_address(text, "a source")?;
        if let Ok(path) = working_dir.join(text).canonicalize() {
            return Self::at_path(text, path);
        }
        let (address, revision) = match text.split_once('#') {
            Some((address, revision)) => (address, Some(revision)),
            None if !text.contains(':') && !is_path(text) => {
                text.split_once('@').map_or((text, None), |(repo, at)| (repo, Some(at)))
            }
            None => (text, None),
        };
        if is_path(address) {
            let found = working_dir.join(address).canonicalize();
            let found = found.map_err(|_| Error::invalid(text, "a source", "no such folder"))?;
            return Repository::new(&found.to_string_lossy(), revision, "").map(Self::Git);
        }
        if address.ends_with(".json") {
            let cause = "give the git repository or the folder that holds this file";
            return Err(Error::invalid(&without_password(text), "a source", cause));
        }
        let page = address.strip_prefix("https://").unwrap_or(address).strip_prefix("github.com/");
        let segments =
            page.map(|page| page.trim_end_matches('/').splitn(5, '/').collect::<Vec<_>>());
        let repository = match segments.as_deref() {
            Some([owner, repo]) => Repository::new(&format!("{owner}/{repo}"), revision, ""),
            Some([owner, repo, "tree", branch, path @ ..]) => {
                let revision = revision.or(Some(branch));
                Repository::new(&format!("{owner}/{repo}"), revision, &path.concat())
            }
            _ => Repository::new(address, revision, ""),
        };
        repository.map(Self::Git)
    }

    fn at_path(text: &str, path: PathBuf) -> Result<Self, Error> {
        if path.join("HEAD").is_file() && path.join("objects").is_dir() {
            return Repository::new(&path.to_string_lossy(), None, "").map(Self::Git);
        }
        // A manifest, or the folder that holds the manifests, stands for its plugin or marketplace.
        let manifests = path.ancestors().take(2).find(|above| above.ends_with(".claude-plugin"));
        match manifests.and_then(Path::parent).unwrap_or(&path) {
            folder if folder.is_dir() => Ok(Self::Folder(folder.to_owned())),
            _ => Err(Error::invalid(text, "a source", "it is a file, not a folder")),
        }
    }

    /// A text that is the same for every version and every usual spelling of this source.
    pub fn identity(&self) -> String {
        match self {
            Self::Folder(folder) => folder.to_string_lossy().into_owned(),
            Self::Git(Repository { url, path, .. }) => {
                let url = without_password(url);
                let url = url.trim_end_matches('/').trim_end_matches(".git");
                if path.is_empty() { url.to_owned() } else { format!("{url}//{path}") }
            }
        }
    }

    /// The last part of the path or URL, which names a plugin that has no manifest.
    pub(crate) fn last_segment(&self) -> String {
        self.identity().rsplit(['/', ':']).next().unwrap_or_default().to_owned()
    }
}

/// Shows the source without any password that its URL holds.
impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder(folder) => write!(formatter, "{}", folder.display()),
            Self::Git(Repository { url, revision, path }) => {
                formatter.write_str(&without_password(url))?;
                if let Some(revision) = revision {
                    write!(formatter, "#{revision}")?;
                }
                if path.is_empty() { Ok(()) } else { write!(formatter, " ({path})") }
            }
        }
    }
}

impl Repository {
    /// Checks each piece. `address` is a git URL, an absolute path or `OWNER/REPO`.
    pub(crate) fn new(address: &str, revision: Option<&str>, path: &str) -> Result<Self, Error> {
        let revision = revision.map(checked_revision).transpose()?;
        Ok(Self { url: checked_url(address)?, revision, path: checked_path(path)? })
    }

    /// Reads the `source` object of the marketplace entry for the plugin `name`.
    pub(crate) fn from_entry(name: &str, source: &Map<String, Value>) -> Result<Self, Error> {
        let text = |key| source.get(key)?.as_str().map(str::trim).filter(|text| !text.is_empty());
        let address_key = match text("source") {
            Some("github") => "repo",
            Some("url" | "git" | "git-subdir") => "url",
            kind => {
                let kind = kind.unwrap_or_default();
                let cause = format!("has a source of the kind `{kind}`, which is not supported");
                return Err(Error::unusable(name, cause));
            }
        };
        let address = text(address_key).ok_or_else(|| {
            Error::unusable(name, format!("has no `{address_key}` in its source"))
        })?;
        if let Some(sha) = text("sha").filter(|sha| !is_commit_id(sha)) {
            return Err(Error::invalid(sha, "a commit", "it is not 7 to 64 hexadecimal digits"));
        }
        let branch = text("ref").map(checked_revision).transpose()?;
        Self::new(address, text("sha").or(branch.as_deref()), text("path").unwrap_or_default())
    }
}

/// Whether a revision looks like a commit's id, whole or shortened.
pub(crate) fn is_commit_id(revision: &str) -> bool {
    (7..=64).contains(&revision.len()) && revision.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Removes the user name and password from a URL, because a token may stand in either place. SSH's
/// user name stays if there is no password.
pub fn without_password(url: &str) -> String {
    let Some((scheme, rest)) = url.split_once("://") else { return url.to_owned() };
    let authority = rest.split('/').next().unwrap_or_default();
    match authority.rsplit_once('@') {
        Some((user, _)) if scheme != "ssh" || user.contains(':') => {
            format!("{scheme}://{}", &rest[user.len() + 1..])
        }
        _ => url.to_owned(),
    }
}

/// Checks the name of a plugin or marketplace. `role` says which it is.
pub(crate) fn check_name(name: &str, role: &'static str) -> Result<(), Error> {
    let is_allowed = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '.');
    if name.len() > MAX_NAME_BYTES {
        let start = name.chars().take(40).collect::<String>() + "…";
        Err(Error::invalid(&start, role, "it is longer than the limit of 128 bytes"))
    } else if name.starts_with(char::is_alphanumeric) && name.chars().all(is_allowed) {
        Ok(())
    } else {
        let cause = "a name starts with a letter or digit, and holds only those, `-`, `_` and `.`";
        Err(Error::invalid(name, role, cause))
    }
}

/// Returns a path within a repository or marketplace, without `.` and `..`.
pub(crate) fn checked_path(path: &str) -> Result<String, Error> {
    const ROLE: &str = "a plugin's folder";
    if !path.is_empty() {
        check_address(path, ROLE)?;
    }
    let mut names = Vec::new();
    for component in Path::new(path).components() {
        match component {
            Component::Normal(name) if name != ".git" => names.push(name.to_string_lossy()),
            Component::CurDir => {}
            Component::ParentDir if names.pop().is_some() => {}
            _ => return Err(Error::invalid(path, ROLE, "it leads out of the repository's files")),
        }
    }
    Ok(names.join("/"))
}

fn is_path(text: &str) -> bool {
    text.starts_with(['/', '.', '~'])
}

fn check_address(text: &str, role: &'static str) -> Result<(), Error> {
    let cause = if text.is_empty() {
        "it is empty"
    } else if text.len() > MAX_ADDRESS_BYTES {
        let start = without_password(text).chars().take(40).collect::<String>() + "…";
        return Err(Error::invalid(&start, role, "it is longer than the limit of 2,048 bytes"));
    } else if text.starts_with('-') {
        "it starts with `-`, like an option"
    } else if text.contains(char::is_control) {
        "it holds a control character"
    } else {
        return Ok(());
    };
    Err(Error::invalid(&without_password(text), role, cause))
}

fn checked_url(address: &str) -> Result<String, Error> {
    const ROLE: &str = "a git repository";
    check_address(address, ROLE)?;
    let is_host = |authority: &str| {
        let host = authority.rsplit('@').next().unwrap_or_default();
        !authority.starts_with('-') && host.starts_with(|c: char| c.is_alphanumeric() || c == '[')
    };
    let is_url = if let Some((scheme, rest)) = address.split_once("://") {
        let authority = rest.split('/').next().unwrap_or_default();
        SCHEMES.contains(&scheme) && (scheme == "file" || is_host(authority))
    } else if address.starts_with('/') {
        true
    } else if let Some((authority, path)) = address.split_once(':') {
        // This is `git@host:path`. With a second colon, git would run a helper program instead.
        is_host(authority) && !authority.contains('/') && !path.starts_with([':', '-'])
    } else if let Some((owner, repo)) = address.trim_end_matches('/').split_once('/')
        && check_name(owner, ROLE).is_ok()
        && check_name(repo.trim_start_matches(['.', '_']), ROLE).is_ok()
    {
        return Ok(format!("{GITHUB}{owner}/{}.git", repo.trim_end_matches(".git")));
    } else {
        false
    };
    let cause = "it is not a folder, OWNER/REPO, or an https, http, ssh, git or file URL";
    is_url
        .then(|| address.to_owned())
        .ok_or_else(|| Error::invalid(&without_password(address), ROLE, cause))
}

/// Follows `git check-ref-format`, and also refuses what `git fetch` would read as a refspec.
fn checked_revision(revision: &str) -> Result<String, Error> {
    const ROLE: &str = "a branch or tag";
    check_address(revision, ROLE)?;
    let is_malformed = revision.starts_with(['+', '/', '.'])
        || revision.contains([' ', '~', '^', ':', '?', '*', '[', '\\'])
        || revision.contains("..")
        || revision.contains("@{");
    if is_malformed {
        return Err(Error::invalid(revision, ROLE, "git does not allow such a name"));
    }
    Ok(revision.to_owned())
}
