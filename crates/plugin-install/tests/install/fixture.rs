//! A throwaway store, and local repositories to install from.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use skillway_plugin_install::{Change, Error, Installer, Request, Source, Store};
use tempfile::TempDir;

pub(crate) const MANIFEST: &str = ".claude-plugin/plugin.json";
pub(crate) const LISTING: &str = ".claude-plugin/marketplace.json";

pub(crate) struct Fixture {
    _folder: TempDir,
    pub(crate) top: PathBuf,
    pub(crate) store: Store,
}

impl Fixture {
    /// GitHub is redirected to the folder `github`, and git may use only files and plain HTTP.
    pub(crate) fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let top = folder.path().canonicalize().unwrap();
        let fixture = Self { _folder: folder, store: Store::new(top.join("store")), top };
        fixture.configure("");
        fixture
    }

    /// Writes the user's git configuration, with `more` at its end.
    pub(crate) fn configure(&self, more: &str) {
        let config = format!(
            "[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n\
             [uploadpack]\nallowFilter = true\n\
             [url \"file://{}/github/\"]\ninsteadOf = https://github.com/\n{more}",
            self.top.display()
        );
        fs::write(self.top.join(".gitconfig"), config).unwrap();
    }

    pub(crate) fn variables(&self) -> Vec<(String, String)> {
        let variables = [
            ("PATH", std::env::var("PATH").unwrap()),
            ("HOME", self.top.display().to_string()),
            ("GIT_CONFIG_NOSYSTEM", "1".to_owned()),
            ("GIT_ALLOW_PROTOCOL", "file:http".to_owned()),
        ];
        variables.map(|(name, value)| (name.to_owned(), value)).into()
    }

    pub(crate) fn installer(&self) -> Installer {
        Installer::new(self.store.clone(), self.variables())
    }

    /// Writes files. A text that starts with `-> ` makes a link, and one with `#!` is executable.
    pub(crate) fn write(&self, folder: &str, files: &[(&str, &str)]) {
        for (name, text) in files {
            let file = self.top.join(folder).join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            match text.strip_prefix("-> ") {
                Some(target) => symlink(target, &file).unwrap(),
                None => fs::write(&file, text).unwrap(),
            }
            if text.starts_with("#!") {
                fs::set_permissions(&file, fs::Permissions::from_mode(0o755)).unwrap();
            }
        }
    }

    /// Writes files into a repository, which is made if need be, and returns the new commit.
    pub(crate) fn commit(&self, repository: &str, files: &[(&str, &str)]) -> String {
        self.write(repository, files);
        self.git(repository, &["init", "-q"]);
        self.git(repository, &["add", "-A"]);
        self.git(repository, &["commit", "-q", "-m", "Change"]);
        self.git(repository, &["rev-parse", "HEAD"])
    }

    pub(crate) fn git(&self, repository: &str, arguments: &[&str]) -> String {
        let mut command = Command::new("git");
        command.current_dir(self.top.join(repository)).env_clear().envs(self.variables());
        let output = command.args(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    pub(crate) fn url(&self, repository: &str) -> String {
        format!("file://{}/{repository}", self.top.display())
    }

    /// Commits a marketplace to the repository of the same name, and adds or refreshes it.
    pub(crate) fn marketplace(&self, name: &str, plugins: Value, files: &[(&str, &str)]) -> String {
        self.write(name, &[(LISTING, &json!({ "name": name, "plugins": plugins }).to_string())]);
        let commit = self.commit(name, files);
        self.installer().add_marketplace(&self.source(&self.url(name))).unwrap();
        commit
    }

    pub(crate) fn source(&self, text: &str) -> Source {
        Source::parse(text, &self.top).unwrap()
    }

    pub(crate) fn add(&self, request: &str) -> Result<Vec<Change>, Error> {
        self.installer().add(&Request::parse(request, &self.top)?)
    }

    /// The message with which adding fails. The installed plugins must stay as they were.
    pub(crate) fn refusal(&self, request: &str) -> String {
        let before = self.store.plugins().unwrap();
        let message = self.add(request).unwrap_err().to_string();
        assert_eq!(self.store.plugins().unwrap(), before);
        assert_eq!(names_in(&self.store.folder().join("staging")), [""; 0]);
        message.replace(self.top.to_str().unwrap(), "")
    }

    pub(crate) fn installed(&self) -> Vec<String> {
        self.store.plugins().unwrap().iter().map(|plugin| plugin.id()).collect()
    }

    pub(crate) fn root(&self, name: &str) -> PathBuf {
        self.store.root(self.store.plugins().unwrap().iter().find(|p| p.name == name).unwrap())
    }

    pub(crate) fn read(&self, plugin: &str, file: &str) -> String {
        fs::read_to_string(self.root(plugin).join(file)).unwrap()
    }
}

pub(crate) fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten();
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
