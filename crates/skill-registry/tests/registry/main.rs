//! Reading skills, scanning folders and merging names, on real files.

#![expect(clippy::unwrap_used, reason = "a failed helper fails its test")]

mod bad_files;
mod encodings;
mod frontmatter;
mod limits;
mod names;
mod properties;
mod restrictions;
mod scanning;

use std::fs;
use std::path::{Path, PathBuf};

use skillway_skill_registry::{Diagnostic, Document, Origin, Root, Scan, Scope};
use tempfile::TempDir;

/// A temporary folder with a space and an accent in its path.
struct Tree {
    top: PathBuf,
    _guard: TempDir,
}

impl Tree {
    fn new(files: &[(&str, &str)]) -> Self {
        let guard = tempfile::Builder::new().prefix("my café ").tempdir().unwrap();
        let tree = Self { top: guard.path().canonicalize().unwrap(), _guard: guard };
        for (file, text) in files {
            tree.write(file, text);
        }
        tree
    }

    /// A skill in each folder, each with a text of its own.
    fn of_skills(folders: &[&str]) -> Self {
        let tree = Self::new(&[]);
        for folder in folders {
            tree.write(&format!("{folder}/SKILL.md"), format!("From {folder}"));
        }
        tree
    }

    /// Makes the folders above `path`.
    fn place(&self, path: &str) -> PathBuf {
        let path = self.top.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    fn write(&self, file: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let file = self.place(file);
        fs::write(&file, bytes).unwrap();
        file
    }

    fn link(&self, link: &str, target: impl AsRef<Path>) {
        std::os::unix::fs::symlink(target, self.place(link)).unwrap();
    }

    fn root(&self, folder: &str) -> Root {
        Root::skills(self.top.join(folder), user())
    }

    fn scan(&self) -> Scan {
        self.root("skills").scan()
    }

    fn commands(&self) -> Scan {
        Root::commands(self.top.join("commands"), user()).scan()
    }

    /// Each diagnostic as its kind and its message, with paths from the top of the tree.
    fn problems(&self, diagnostics: &[Diagnostic]) -> Vec<String> {
        let top = format!("{}/", self.top.display());
        diagnostics
            .iter()
            .map(|it| format!("{} {it}", it.kind.as_str()).replace(&top, ""))
            .collect()
    }
}

fn user() -> Origin {
    Origin::foreign(Scope::User, "claude")
}

fn names(scan: &Scan) -> Vec<&str> {
    scan.skills.iter().map(|skill| skill.name.as_str()).collect()
}

fn with_keys(keys: &str) -> String {
    format!("---\n{keys}\n---\nBody.\n")
}

fn parse(text: &str) -> Document {
    Document::parse(text, Path::new("SKILL.md")).unwrap()
}

fn repairs(document: &Document) -> Vec<(&'static str, usize)> {
    document.frontmatter.repairs.iter().map(|it| (it.kind.as_str(), it.line)).collect()
}
