//! Finding the skills or commands under one root.

mod folder;
mod head;
mod parallel;
mod visit;
mod walk;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::fast::RandomState;
use rustix::fs::CWD;

use crate::limits::MAX_SKILLS;
use crate::skill::{DeclaredCommand, SKILL_FILE, typable};
use crate::{Diagnostic, DiagnosticKind, Document, Kind, Origin, Skill, codex};
use folder::Place;

/// A place to look for skills or commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Root {
    kind: Kind,
    source: Source,
    origin: Arc<Origin>,
    loose_files: bool,
    sets_plugins_aside: bool,
    /// The canonical folder that no link may lead out of.
    boundary: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Folder(PathBuf),
    Files(Vec<PathBuf>),
    Declared(PathBuf, Arc<DeclaredCommand>),
}

/// What a scan found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scan {
    /// The skills or commands, each once: the least deep first, then by name, with links last.
    pub skills: Vec<Arc<Skill>>,
    /// What was skipped or left out.
    pub diagnostics: Vec<Diagnostic>,
    /// The folders that were [set aside](Root::setting_plugins_aside) because they are whole plugins.
    pub plugin_folders: Vec<PathBuf>,
}

impl Root {
    /// Makes a root of a folder of skills, which may itself be a skill. A missing folder is empty.
    pub fn skills(folder: impl Into<PathBuf>, origin: impl Into<Arc<Origin>>) -> Self {
        Self::new(Kind::Skill, Source::Folder(folder.into()), origin.into())
    }

    /// Makes a root of every `.md` file in a folder and below. A folder that does not exist is empty.
    pub fn commands(folder: impl Into<PathBuf>, origin: impl Into<Arc<Origin>>) -> Self {
        Self::new(Kind::Command, Source::Folder(folder.into()), origin.into())
    }

    /// Makes a root of single skills, in the order given. Each is a `SKILL.md` or any other Markdown file.
    pub fn skill_files(
        files: impl IntoIterator<Item = impl Into<PathBuf>>,
        origin: impl Into<Arc<Origin>>,
    ) -> Self {
        Self::new(
            Kind::Skill,
            Source::Files(files.into_iter().map(Into::into).collect()),
            origin.into(),
        )
    }

    /// Makes a root of single commands, in the order given.
    pub fn command_files(
        files: impl IntoIterator<Item = impl Into<PathBuf>>,
        origin: impl Into<Arc<Origin>>,
    ) -> Self {
        Self::new(
            Kind::Command,
            Source::Files(files.into_iter().map(Into::into).collect()),
            origin.into(),
        )
    }

    /// Makes a root of one declared command. `file` is the command's own file or, if the command
    /// has `content`, the file that declares it.
    pub fn declared_command(
        file: impl Into<PathBuf>,
        mut command: DeclaredCommand,
        origin: impl Into<Arc<Origin>>,
    ) -> Self {
        command.name = typable(&command.name);
        Self::new(Kind::Command, Source::Declared(file.into(), command.into()), origin.into())
    }

    fn new(kind: Kind, source: Source, origin: Arc<Origin>) -> Self {
        Self { kind, source, origin, loose_files: false, sets_plugins_aside: false, boundary: None }
    }

    /// Also takes as skills the `.md` files directly in a skills folder that declare a description.
    #[must_use]
    pub fn with_loose_files(mut self) -> Self {
        self.loose_files = true;
        self
    }

    /// Skips each folder directly in the root that has a plugin's manifest, and lists it in
    /// [`Scan::plugin_folders`]. Claude Code loads such a folder as a whole plugin.
    #[must_use]
    pub fn setting_plugins_aside(mut self) -> Self {
        self.sets_plugins_aside = true;
        self
    }

    pub(crate) fn confined_to(mut self, canonical_folder: PathBuf) -> Self {
        self.boundary = Some(canonical_folder);
        self
    }

    /// Returns the folder, unless this is a list of files.
    pub fn folder(&self) -> Option<&Path> {
        match &self.source {
            Source::Folder(folder) => Some(folder),
            Source::Files(_) | Source::Declared(..) => None,
        }
    }

    /// Returns whether it holds skills or commands.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Returns the origin that its skills carry.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Searches the root. Only the head of each file is read, on a few threads if there are many.
    pub fn scan(&self) -> Scan {
        let found = match &self.source {
            Source::Folder(folder) => walk::walk(self, folder),
            Source::Files(files) => {
                parallel::collect(files, |file, found| self.single(file, found))
            }
            Source::Declared(file, command) => self.read_declared(file, command),
        };
        found.finish()
    }

    fn single(&self, file: &Path, found: &mut Found) {
        let Some(place) = found.note(self.resolve(file)) else { return };
        let folder = place.path.parent().unwrap_or(&place.path).to_owned();
        let in_folder = place.path.ends_with(SKILL_FILE);
        let name = if in_folder { folder_name(&folder) } else { lossy(place.path.file_stem()) };
        let Some(mut skill) = head::read(self, (CWD, &place.path.clone()), place, name, found)
        else {
            return;
        };
        if in_folder {
            found.note(codex::apply_policy(&mut skill.metadata, &folder));
        } else if self.kind == Kind::Skill && skill.metadata.name.is_none() {
            // Some harnesses name such a file after its folder.
            skill.aliases.push(folder_name(&folder));
        }
        found.skills.push(Arc::new(skill));
    }

    fn read_declared(&self, file: &Path, command: &Arc<DeclaredCommand>) -> Found {
        let mut found = Found::default();
        let read = self.resolve(file).and_then(|mut place| {
            let Some(content) = &command.content else {
                return Ok((Document::read(file)?, place));
            };
            place.canonical.as_mut_os_string().push(format!("#{}", command.name));
            Ok((Document::parse(content, file)?, place))
        });
        if let Some((Document { mut metadata, .. }, place)) = found.note(read) {
            command.apply(&mut metadata);
            let paths = (place.path, place.canonical);
            let mut skill =
                Skill::new(self.kind, command.name.clone(), paths, metadata, self.origin.clone());
            skill.declared = Some(command.clone());
            found.skills.push(Arc::new(skill));
        }
        found
    }

    /// Resolves the links in `path`, and refuses it if they lead out of the boundary.
    fn resolve(&self, path: &Path) -> Result<Place, Diagnostic> {
        let failed = |error| Diagnostic::from_io(path, error);
        let canonical = path.canonicalize().map_err(failed)?;
        if let Some(boundary) =
            self.boundary.as_ref().filter(|boundary| !canonical.starts_with(boundary))
        {
            let cause = format!(
                "leads to {}, outside the plugin at {}",
                canonical.display(),
                boundary.display()
            );
            return Err(Diagnostic::new(DiagnosticKind::Escapes, path, cause)
                .with_remedy("copy it into the plugin"));
        }
        Ok(Place { path: std::path::absolute(path).map_err(failed)?, canonical })
    }
}

impl Scan {
    /// Adds what another scan found. Duplicates are left for a [`Registry`](crate::Registry) to merge.
    pub fn append(&mut self, other: Self) {
        self.skills.extend(other.skills);
        self.diagnostics.extend(other.diagnostics);
        self.plugin_folders.extend(other.plugin_folders);
    }
}

impl FromIterator<Scan> for Scan {
    fn from_iter<I: IntoIterator<Item = Scan>>(scans: I) -> Self {
        let mut all = Self::default();
        scans.into_iter().for_each(|scan| all.append(scan));
        all
    }
}

/// What part of a scan has found so far.
#[derive(Default)]
struct Found {
    skills: Vec<Arc<Skill>>,
    /// Skills inside other skills' folders, which belong to the next level.
    nested: Vec<Arc<Skill>>,
    /// Folders to list at the next level.
    folders: Vec<walk::Folder>,
    plugin_folders: Vec<PathBuf>,
    diagnostics: Vec<Diagnostic>,
}

impl Found {
    fn note<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|diagnostic| self.diagnostics.push(diagnostic)).ok()
    }

    fn append(&mut self, mut other: Self) {
        self.skills.append(&mut other.skills);
        self.nested.append(&mut other.nested);
        self.folders.append(&mut other.folders);
        self.plugin_folders.append(&mut other.plugin_folders);
        self.diagnostics.append(&mut other.diagnostics);
    }

    /// Keeps each file once, under all of its names.
    fn finish(mut self) -> Scan {
        let mut first =
            HashMap::with_capacity_and_hasher(self.skills.len(), RandomState::default());
        let mut skills: Vec<Arc<Skill>> = Vec::with_capacity(self.skills.len());
        for skill in &self.skills {
            match first.entry(skill.canonical_file.as_os_str()) {
                Entry::Occupied(index) => {
                    let kept: &mut Arc<Skill> = &mut skills[*index.get()];
                    Arc::make_mut(kept).aliases.push(skill.folder_name.clone());
                }
                Entry::Vacant(_) if skills.len() == MAX_SKILLS => {
                    self.diagnostics.push(too_many(skill));
                    break;
                }
                Entry::Vacant(slot) => {
                    slot.insert(skills.len());
                    skills.push(skill.clone());
                }
            }
        }
        Scan { skills, diagnostics: self.diagnostics, plugin_folders: self.plugin_folders }
    }
}

pub(crate) fn too_many(first_left_out: &Skill) -> Diagnostic {
    let kind = first_left_out.kind.as_str();
    let cause =
        format!("this {kind} and those after it are past the limit of {MAX_SKILLS} {kind}s");
    Diagnostic::new(DiagnosticKind::Limit, &first_left_out.file, cause)
}

fn folder_name(folder: &Path) -> String {
    match folder.file_name() {
        Some(name) => lossy(Some(name)),
        // The path ends in `..`.
        None => lossy(folder.canonicalize().unwrap_or_default().file_name()),
    }
}

fn lossy(name: Option<&OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().into_owned()
}
