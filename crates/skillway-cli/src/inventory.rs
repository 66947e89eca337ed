//! What the paths given to `scan` or `check` hold.

mod declarations;

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillway::skill_registry::plugins::{Finder, Plugin};
use skillway::skill_registry::{Diagnostic, DiagnosticKind, Kind, Origin, Root, Scope, Skill};

pub(crate) use self::declarations::{Declaration, Shape};
use crate::{Context, Failure};

pub(crate) const SKILL_FILE: &str = "SKILL.md";
pub(crate) const PLUGIN_FOLDER: &str = ".claude-plugin";
/// The most files and folders that are looked at under one path.
const MAX_ENTRIES: usize = 200_000;
/// How far above a Markdown file a `commands` folder makes it a command.
const MAX_COMMAND_LEVELS: usize = 3;

#[derive(Default)]
pub(crate) struct Inventory {
    /// Skills and commands, each once.
    pub(crate) skills: Vec<Arc<Skill>>,
    /// The plugins that the folders hold or list.
    plugins: Vec<Arc<Plugin>>,
    /// Every regular file in the folders, each once.
    pub(crate) files: Vec<PathBuf>,
    /// What could not be looked at, and what is wrong with the plugins.
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// The canonical paths of the files and folders that were met.
    visited: HashSet<PathBuf>,
    loaded: HashSet<PathBuf>,
    reported: HashSet<(PathBuf, String)>,
}

/// Makes the given paths absolute, and fails if one of them does not exist.
pub(crate) fn existing(paths: &[PathBuf], context: &Context) -> Result<Vec<PathBuf>, Failure> {
    let resolve = |given: &PathBuf| {
        let path = context.environment.resolve(given);
        match path.symlink_metadata() {
            Err(error) if error.kind() != io::ErrorKind::PermissionDenied => {
                Err(Failure::misuse(format!("{} does not exist", given.display())))
            }
            _ => Ok(path),
        }
    };
    paths.iter().map(resolve).collect()
}

pub(crate) fn is_markdown(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("md"))
}

/// Returns the value of `CLAUDE_PLUGIN_ROOT` for a skill.
pub(crate) fn plugin_root(skill: &Skill) -> Option<PathBuf> {
    let declared = skill.origin.plugin.as_ref().map(|plugin| plugin.root.clone());
    declared.or_else(|| skillway::plugin_root::locate(&skill.file, None))
}

/// Returns the folder of the plugin or marketplace whose manifest is at `path`, if it is one.
pub(crate) fn manifest_owner(path: &Path) -> Option<&Path> {
    path.ancestors().take(2).find(|folder| folder.ends_with(PLUGIN_FOLDER))?.parent()
}

/// Returns the plugin or `.claude` folder in whose `agents` folder this Markdown file lies.
fn agents_owner(file: &Path) -> Option<&Path> {
    let mut folders = file.ancestors().skip(1).take(MAX_COMMAND_LEVELS);
    let owner = folders.find(|folder| folder.ends_with("agents"))?.parent()?;
    let is_owner = owner.ends_with(".claude") || owner.join(PLUGIN_FOLDER).is_dir();
    (is_owner && is_markdown(file) && !file.ends_with(SKILL_FILE)).then_some(owner)
}

impl Inventory {
    /// Adds a Markdown file: as an agent or a command if it lies among those, and otherwise as a skill.
    pub(crate) fn add_document(&mut self, file: &Path) {
        if agents_owner(file).is_some() {
            return self.files.push(file.to_owned());
        }
        let mut folders = file.ancestors().skip(1).take(MAX_COMMAND_LEVELS);
        let is_command = !file.ends_with(SKILL_FILE) && folders.any(|f| f.ends_with("commands"));
        self.load(&if is_command {
            Root::command_files([file], origin())
        } else {
            Root::skill_files([file], origin())
        });
    }

    /// Adds everything in a folder, dot folders such as `.claude` included.
    pub(crate) fn add_folder(&mut self, top: &Path) {
        let first_file = self.files.len();
        let folders = self.walk(top);
        // Plugins come first, because only they know which plugin a skill belongs to.
        for folder in folders.iter().filter(|folder| folder.join(PLUGIN_FOLDER).is_dir()) {
            // One that a marketplace has opened may link to files anywhere in that marketplace.
            let is_listed = self.plugins.iter().any(|plugin| plugin.root == *folder);
            if !is_listed || folder.join(PLUGIN_FOLDER).join("marketplace.json").exists() {
                self.add_plugin(folder);
            }
        }
        let skill_files: Vec<_> =
            self.files[first_file..].iter().filter(|f| f.ends_with(SKILL_FILE)).cloned().collect();
        self.load(&Root::skill_files(&skill_files, origin()));
        let in_skill = |folder: &Path| {
            let mut within = folder.ancestors().take_while(|above| above.starts_with(top));
            within.any(|above| above.join(SKILL_FILE).exists())
        };
        for folder in &folders {
            if folder.ends_with("commands") && !in_skill(folder) {
                self.load(&Root::commands(folder, origin()));
            } else if folder.ends_with("skills") {
                self.search(&Root::skills(folder, origin()).with_loose_files());
            } else if folder == top {
                self.search(&Root::skills(folder, origin()));
            }
        }
        // `commands/skill.md` is the command `/skill`, not a misnamed skill.
        let is_command =
            |file: &Path| self.skills.iter().any(|it| it.kind == Kind::Command && it.file == file);
        self.diagnostics.retain(|it| it.kind != DiagnosticKind::Misnamed || !is_command(&it.file));
    }

    /// Reports a file that is nearly named `SKILL.md`, as a search of its folder would.
    pub(crate) fn check_name(&mut self, file: &Path) {
        let nearly = file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("skill"));
        if let Some(folder) = file.parent().filter(|_| nearly && !file.ends_with(SKILL_FILE)) {
            let found = Root::skills(folder, origin()).scan().diagnostics.into_iter();
            found.filter(|found| found.file == file).for_each(|found| self.report(found));
        }
    }

    pub(crate) fn add_plugin(&mut self, folder: &Path) {
        // Claude Code's own folder only decides where a plugin's data would go.
        let found = Finder::new(folder).open(folder);
        found.diagnostics.into_iter().for_each(|diagnostic| self.report(diagnostic));
        found.roots.iter().for_each(|root| self.load(root));
        self.plugins.extend(found.plugins);
    }

    /// Returns the file of each agent, with the plugin or `.claude` folder that it belongs to.
    pub(crate) fn agents(&self) -> BTreeMap<PathBuf, PathBuf> {
        let loose = self.files.iter().filter_map(|file| Some((file, agents_owner(file)?)));
        let of_plugins = self.plugins.iter().flat_map(|plugin| {
            plugin.parts.agents.iter().map(|agent| (&agent.file, &*plugin.root))
        });
        loose.chain(of_plugins).map(|(file, root)| (file.clone(), root.to_owned())).collect()
    }

    pub(crate) fn report(&mut self, diagnostic: Diagnostic) {
        if self.reported.insert((diagnostic.file.clone(), diagnostic.cause.clone())) {
            self.diagnostics.push(diagnostic);
        }
    }

    fn load(&mut self, root: &Root) {
        let scan = root.scan();
        self.take(scan.skills, scan.diagnostics);
    }

    /// Searches a folder as a harness does, and adds the loose skills and misnamed files in it.
    fn search(&mut self, root: &Root) {
        let mut scan = root.scan();
        scan.diagnostics.retain(|diagnostic| diagnostic.kind == DiagnosticKind::Misnamed);
        self.take(scan.skills, scan.diagnostics);
    }

    fn take(&mut self, mut skills: Vec<Arc<Skill>>, diagnostics: Vec<Diagnostic>) {
        skills.retain(|skill| self.loaded.insert(skill.canonical_file.clone()));
        self.skills.append(&mut skills);
        // `check` reports frontmatter itself, in more detail.
        let others = diagnostics.into_iter().filter(|d| d.kind != DiagnosticKind::Frontmatter);
        others.for_each(|diagnostic| self.report(diagnostic));
    }

    /// Records every file below `top`, and returns the folders. Links are followed last, so that a
    /// file is recorded under its own path.
    fn walk(&mut self, top: &Path) -> Vec<PathBuf> {
        let real_top = top.canonicalize().unwrap_or_else(|_| top.to_owned());
        let (mut folders, mut waiting, mut links) = (Vec::new(), vec![top.to_owned()], Vec::new());
        for count in 0.. {
            let Some(path) = waiting.pop().or_else(|| links.pop()) else { break };
            if count == MAX_ENTRIES {
                let cause = format!("holds more than the limit of {MAX_ENTRIES} files and folders");
                let diagnostic = Diagnostic::new(DiagnosticKind::Limit, top, cause);
                self.report(diagnostic.with_remedy("name the skills or plugins in it"));
                break;
            }
            match self.visit(&path, &real_top) {
                Ok(Some(entries)) => {
                    folders.push(path);
                    for entry in entries.into_iter().rev() {
                        if entry.is_symlink() { &mut links } else { &mut waiting }.push(entry);
                    }
                }
                Ok(None) => {}
                Err(error) => self.report(unreadable(&path, &error)),
            }
        }
        folders
    }

    /// Records a file, or returns the entries of a folder that is to be searched.
    fn visit(&mut self, path: &Path, real_top: &Path) -> io::Result<Option<Vec<PathBuf>>> {
        let real = path.canonicalize()?;
        let metadata = real.metadata()?;
        if metadata.is_dir() && real != real_top {
            if is_vendored(path) {
                return Ok(None);
            }
            if path.is_symlink() && !real.starts_with(real_top) && !holds_skills(path) {
                let cause = format!("is a link to the folder {}", real.display());
                let diagnostic = Diagnostic::new(DiagnosticKind::Escapes, path, cause);
                self.report(diagnostic.with_remedy("copy what it holds in its place"));
                return Ok(None);
            }
        }
        if !self.visited.insert(real) {
            return Ok(None);
        }
        if metadata.is_file() {
            self.files.push(path.to_owned());
            return Ok(None);
        }
        if !metadata.is_dir() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let entries = path.read_dir()?.map(|entry| Ok(entry?.path()));
        let mut entries = entries.collect::<io::Result<Vec<_>>>()?;
        entries.sort();
        Ok(Some(entries))
    }
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Diagnostic {
    match path.read_link() {
        Ok(target) if !path.exists() => {
            let cause = format!("the link to {} leads nowhere", target.display());
            Diagnostic::new(DiagnosticKind::DanglingLink, path, cause)
                .with_remedy("restore its target or remove the link")
        }
        _ => Diagnostic::new(DiagnosticKind::Unreadable, path, format!("cannot be read: {error}")),
    }
}

fn origin() -> Origin {
    Origin::foreign(Scope::User, "path")
}

/// Whether a folder holds installed or generated files, which are not searched.
fn is_vendored(folder: &Path) -> bool {
    ["node_modules", ".git", "__pycache__"].iter().any(|name| folder.ends_with(name))
        || folder.join("pyvenv.cfg").exists()
}

/// Whether a link leads to skills, as when they are installed by linking. Other links out of the
/// folder are not followed, because they could lead to the whole disk.
fn holds_skills(link: &Path) -> bool {
    let filed = |folder: &Path| folder.ends_with("skills") || folder.ends_with("commands");
    filed(link) || link.join(SKILL_FILE).exists() || link.join(PLUGIN_FOLDER).is_dir()
}
