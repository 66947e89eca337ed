//! Looking for a path in the skills, within a limit on the work.

use std::cell::{Cell, OnceCell};
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use crate::interpreter::is_script;
use crate::{Fallback, Reason, Skill, SkillFile};

/// How many times the file system may be asked for one command. A command that needs more passes
/// untouched, so that no command takes long.
pub const MAX_LOOKUPS: usize = 2048;
/// How many lookups it counts as to resolve a path's links, or to call one of the caller's lookups.
const SLOW_LOOKUP: usize = 8;
/// The longest path that is looked for. No file system takes a longer one.
pub(crate) const MAX_PATH_BYTES: usize = 4096;

/// The folders in which skills expect to be installed, below the home folder or the workspace.
const USUAL_ROOTS: [&str; 5] = [
    ".claude/skills",
    ".codex/skills",
    ".opencode/skills",
    ".config/opencode/skills",
    ".agents/skills",
];

/// What will be done with a file.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Purpose {
    /// It is run or sourced.
    Run,
    /// Its contents go to a file or to a program, or decide what runs next.
    Use,
    /// It is only shown to the model.
    Show,
}

/// What has to be at a path.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Wanted {
    Anything,
    File,
    Folder,
    Script,
}

impl Wanted {
    fn is_at(self, path: &Path) -> bool {
        match self {
            Self::Anything => path.exists(),
            Self::File => path.is_file(),
            Self::Folder => path.is_dir(),
            Self::Script => is_script(path),
        }
    }
}

/// What a skill has for a path that is missing.
#[derive(Clone)]
pub(crate) enum Found {
    /// A file that may stand in for the path.
    StandIn(SkillFile, Reason),
    /// A file that may not, because the skill's Markdown does not name it.
    Unnamed(SkillFile),
}

/// The searches for one command or path.
pub(crate) struct Search<'a> {
    pub(crate) fallback: &'a Fallback<'a>,
    lookups: Cell<usize>,
    /// The folder of each skill in use, with its links resolved.
    real_folders: OnceCell<Vec<Option<PathBuf>>>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(fallback: &'a Fallback<'a>) -> Self {
        Self { fallback, lookups: Cell::new(0), real_folders: OnceCell::new() }
    }

    /// Counts `lookups` more, and says whether they are within the limit.
    pub(crate) fn spend(&self, lookups: usize) -> bool {
        self.lookups.set(self.lookups.get() + lookups);
        !self.is_over_limit()
    }

    pub(crate) fn is_over_limit(&self) -> bool {
        self.lookups.get() > MAX_LOOKUPS
    }

    /// What the skills have for `path`, if it is missing.
    pub(crate) fn find(&self, path: &Path, wanted: Wanted, purpose: Purpose) -> Option<Found> {
        if path.as_os_str().len() > MAX_PATH_BYTES || self.is_hidden(path) {
            return None;
        }
        if let Some((name, rest)) = self.hard_coded(path) {
            let skill = self.is_missing(path).then(|| self.skill_named(name))??;
            let path = self.in_folder(&skill, rest, wanted)?;
            return Some(Found::StandIn(SkillFile { skill, path }, Reason::InstalledElsewhere));
        }
        if !self.may_be_bundled(path) || !self.is_missing(path) {
            return None;
        }
        let mut unnamed = None;
        for skill in self.fallback.skills {
            let stand_in = |path| {
                Found::StandIn(SkillFile { skill: skill.clone(), path }, Reason::NotInWorkspace)
            };
            if let Some(file) = self.in_folder(skill, path, wanted) {
                if purpose == Purpose::Show || self.is_named(skill, path, purpose) {
                    return Some(stand_in(file));
                }
                unnamed.get_or_insert(SkillFile { skill: skill.clone(), path: file });
            } else if let Some(file) = self.in_plugin(skill, path, wanted) {
                if self.is_named(skill, path, purpose) {
                    return Some(stand_in(file));
                }
                unnamed.get_or_insert(SkillFile { skill: skill.clone(), path: file });
            }
        }
        unnamed.map(Found::Unnamed)
    }

    /// A skill's own copy of a `path` at which the workspace has something else.
    pub(crate) fn shadowed(&self, path: &Path, wanted: Wanted) -> Option<SkillFile> {
        let hard_coded = self.hard_coded(path);
        if (hard_coded.is_none() && !self.may_be_bundled(path)) || self.is_missing(path) {
            return None;
        }
        let as_written = normalize(&self.fallback.workspace.join(path));
        self.fallback.skills.iter().find_map(|skill| {
            let own = match hard_coded {
                Some((name, rest)) => {
                    self.in_folder(skill, rest, wanted).filter(|_| skill.is(name))
                }
                None => self
                    .in_folder(skill, path, wanted)
                    .or_else(|| self.in_plugin(skill, path, wanted)),
            }?;
            let is_same = own.canonicalize().ok() == as_written.canonicalize().ok();
            (self.spend(SLOW_LOOKUP) && !is_same)
                .then(|| SkillFile { skill: skill.clone(), path: own })
        })
    }

    /// Whether `path` is a dot file or lies in a dot folder. The `.claude` of a hard-coded path to a
    /// skill does not count.
    pub(crate) fn is_hidden(&self, path: &Path) -> bool {
        let is_dot =
            |step| matches!(step, Component::Normal(name) if name.as_encoded_bytes()[0] == b'.');
        match self.hard_coded(path) {
            Some((_, rest)) => rest.components().next_back().is_some_and(is_dot),
            None => path.components().any(is_dot),
        }
    }

    fn may_be_bundled(&self, path: &Path) -> bool {
        path.is_relative()
            && path.as_os_str().len() <= MAX_PATH_BYTES
            && !self.fallback.skills.is_empty()
    }

    fn is_named(&self, skill: &Skill, path: &Path, purpose: Purpose) -> bool {
        // The skill's own command names its script, even if an argument completes the name.
        (self.fallback.is_skills_own && purpose == Purpose::Run)
            || self.fallback.names.is_none_or(|names| self.spend(SLOW_LOOKUP) && names(skill, path))
    }

    /// Whether nothing is at `path`. A dangling link, or a path that may not be looked at, counts
    /// as the workspace's own.
    fn is_missing(&self, path: &Path) -> bool {
        self.spend(1)
            && self.fallback.workspace.join(path).symlink_metadata().is_err_and(|error| {
                matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
            })
    }

    /// `relative` in the skill's folder, if it stays in the skill or leads into a skill beside it.
    fn in_folder(&self, skill: &Skill, relative: &Path, wanted: Wanted) -> Option<PathBuf> {
        let path = self.candidate(&skill.folder, relative).filter(|path| wanted.is_at(path))?;
        if path.starts_with(&skill.folder) {
            return Some(path);
        }
        let collection = skill.folder.parent()?;
        let sibling = path.strip_prefix(collection).ok()?.components().next()?;
        collection.join(sibling).join("SKILL.md").is_file().then_some(path)
    }

    /// `relative` at the root of the skill's plugin, if it stays in the plugin.
    fn in_plugin(&self, skill: &Skill, relative: &Path, wanted: Wanted) -> Option<PathBuf> {
        let root = skill.plugin_root.as_ref().filter(|_| skill.searches_plugin)?;
        // `../../references/a.md` reaches the plugin's root from the skill's folder.
        let base = if relative.starts_with("..") { &skill.folder } else { root };
        self.candidate(base, relative).filter(|path| path.starts_with(root) && wanted.is_at(path))
    }

    fn candidate(&self, base: &Path, relative: &Path) -> Option<PathBuf> {
        let cost = 1 + relative.as_os_str().len() / 128;
        self.spend(cost).then(|| normalize(&base.join(relative)))
    }

    /// Splits a path such as `.claude/skills/NAME/rest` into the name and the rest.
    fn hard_coded<'p>(&self, path: &'p Path) -> Option<(&'p str, &'p Path)> {
        if !path.to_str()?.contains("/skills/") {
            return None;
        }
        let bases = [Some(self.fallback.workspace), self.fallback.home, Some(Path::new("."))];
        let relative = bases.into_iter().flatten().filter_map(|base| path.strip_prefix(base).ok());
        let below_root = relative
            .chain([path])
            .find_map(|path| USUAL_ROOTS.iter().find_map(|root| path.strip_prefix(root).ok()))?;
        let mut steps = below_root.components();
        let Component::Normal(name) = steps.next()? else { return None };
        Some((name.to_str()?, steps.as_path()))
    }

    fn skill_named(&self, name: &str) -> Option<Skill> {
        let mut in_use = self.fallback.skills.iter();
        in_use.find(|it| it.is(name)).cloned().or_else(|| {
            let folder_of = self.fallback.folder_of.filter(|_| self.spend(4 * SLOW_LOOKUP))?;
            Some(Skill::new(name, folder_of(name)?))
        })
    }

    /// The skill that the file at the absolute `path` comes with.
    pub(crate) fn owner(&self, path: &Path) -> Option<SkillFile> {
        let path = self.candidate(Path::new("/"), path).filter(|path| path.is_file())?;
        let skill = self.owner_as_spelled(&path).or_else(|| self.owner_through_links(&path))?;
        Some(SkillFile { skill, path })
    }

    /// Finds the skill that has `path` once links are resolved. The command and the caller may
    /// reach one folder through different links.
    fn owner_through_links(&self, path: &Path) -> Option<Skill> {
        let real = self.spend(SLOW_LOOKUP).then(|| path.canonicalize().ok())??;
        let skills = self.fallback.skills;
        let folders = self.real_folders.get_or_init(|| {
            let real =
                |it: &Skill| self.spend(SLOW_LOOKUP).then(|| it.folder.canonicalize().ok())?;
            skills.iter().map(real).collect()
        });
        let holds =
            |folder: &Option<PathBuf>| folder.as_ref().is_some_and(|it| real.starts_with(it));
        let in_use = folders.iter().position(holds).map(|at| skills[at].clone());
        in_use.or_else(|| self.owner_as_spelled(&real))
    }

    fn owner_as_spelled(&self, path: &Path) -> Option<Skill> {
        let Fallback { skills, workspace, owner_of, .. } = self.fallback;
        self.spend(skills.len() / SLOW_LOOKUP);
        let holders = skills.iter().filter(|skill| path.starts_with(&skill.folder));
        let innermost = holders.min_by_key(|it| std::cmp::Reverse(it.folder.as_os_str().len()));
        if let Some(skill) = innermost {
            return Some(skill.clone());
        }
        // A plugin that holds the workspace would claim the user's own scripts.
        let in_plugin = |skill: &&Skill| {
            let root = skill.plugin_root.as_ref();
            root.is_some_and(|root| path.starts_with(root) && !workspace.starts_with(root))
        };
        match owner_of.and_then(|owner_of| owner_of(path)) {
            Some(skill) if path.starts_with(&skill.folder) => Some(skill),
            other => skills.iter().find(in_plugin).cloned().or(other),
        }
    }
}

/// Removes `.` and `..` without looking at the disk.
pub(crate) fn normalize(path: &Path) -> PathBuf {
    let mut normal = PathBuf::with_capacity(path.as_os_str().len());
    for step in path.components() {
        match step {
            Component::CurDir => {}
            Component::ParentDir => drop(normal.pop()),
            step => normal.push(step),
        }
    }
    normal
}
