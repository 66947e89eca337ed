//! Where a path leads: the workspace first, then a skill.

use std::fmt;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use skillway_shell_spans::{ParsedShell, parse};

use crate::{Change, MAX_COMMAND_BYTES, Outcome, Reason, SkillFile, command};

/// The folders in which skills expect to be installed, below the home folder or the workspace.
const USUAL_ROOTS: [&str; 5] = [
    ".claude/skills",
    ".codex/skills",
    ".opencode/skills",
    ".config/opencode/skills",
    ".agents/skills",
];

/// A skill's name and where its files are. Paths are absolute.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Skill {
    /// The name by which the caller knows it.
    pub name: String,
    /// The folder that holds its `SKILL.md`.
    pub folder: PathBuf,
    /// Its plugin, whose scripts count as bundled too. Relative paths are not looked up there.
    pub plugin_root: Option<PathBuf>,
}

impl Skill {
    /// A skill outside any plugin.
    pub fn new(name: impl Into<String>, folder: impl Into<PathBuf>) -> Self {
        Self { name: name.into(), folder: folder.into(), plugin_root: None }
    }

    /// Sets the skill's plugin.
    #[must_use]
    pub fn with_plugin_root(self, root: impl Into<PathBuf>) -> Self {
        Self { plugin_root: Some(root.into()), ..self }
    }
}

type FolderLookup<'a> = &'a dyn Fn(&str) -> Option<PathBuf>;
type OwnerLookup<'a> = &'a dyn Fn(&Path) -> Option<Skill>;

/// Resolves paths for one tool call. It only borrows, so building one costs nothing.
#[derive(Clone, Copy)]
pub struct Fallback<'a> {
    pub(crate) workspace: &'a Path,
    pub(crate) home: Option<&'a Path>,
    pub(crate) variables: &'a [(String, String)],
    skills: &'a [Skill],
    folder_of: Option<FolderLookup<'a>>,
    owner_of: Option<OwnerLookup<'a>>,
}

impl<'a> Fallback<'a> {
    /// `workspace` is where commands run. `skills` are those in use, the active one first.
    pub fn new(workspace: &'a Path, skills: &'a [Skill]) -> Self {
        Self { workspace, skills, home: None, variables: &[], folder_of: None, owner_of: None }
    }

    /// Sets the folder that `~` and `$HOME` stand for.
    #[must_use]
    pub fn with_home(self, home: &'a Path) -> Self {
        Self { home: Some(home), ..self }
    }

    /// Sets names and values that the command will have in its environment. Of two with the same
    /// name, the last counts.
    #[must_use]
    pub fn with_variables(self, variables: &'a [(String, String)]) -> Self {
        Self { variables, ..self }
    }

    /// Sets how to find the folder of any installed skill by its name. It is asked only about a
    /// hard-coded path that does not exist.
    #[must_use]
    pub fn with_folder_lookup(self, folder_of: FolderLookup<'a>) -> Self {
        Self { folder_of: Some(folder_of), ..self }
    }

    /// Sets how to find the installed skill that a file comes with. It is asked only about a file
    /// that a command runs and that belongs to no skill in use.
    #[must_use]
    pub fn with_owner_lookup(self, owner_of: OwnerLookup<'a>) -> Self {
        Self { owner_of: Some(owner_of), ..self }
    }

    /// The skill's file to use for `path` in a tool that only reads, or `None` to use `path`.
    /// Never call it for a tool that writes.
    pub fn resolve_path(&self, path: &str) -> Option<Change> {
        let expanded = ["~/", "$HOME/", "${HOME}/"]
            .iter()
            .find_map(|prefix| Some(self.home?.join(path.strip_prefix(prefix)?)));
        let (file, reason) =
            self.find(expanded.as_deref().unwrap_or(path.as_ref()), Path::exists)?;
        Some(Change { written: path.to_owned(), file, reason })
    }

    /// Mends the paths in a bash command. `None` means that it has nothing to do with any skill.
    pub fn resolve_command(&self, command: &str) -> Option<Outcome> {
        self.may_apply(command).then(|| command::resolve(self, &parse(command)))?
    }

    /// Does what [`resolve_command`](Self::resolve_command) does, for a command that the caller
    /// has already parsed.
    pub fn resolve_parsed(&self, parsed: &ParsedShell<'_>) -> Option<Outcome> {
        self.may_apply(parsed.text()).then(|| command::resolve(self, parsed))?
    }

    /// Whether `command` is within the limit, and a word of it could lead to a skill.
    fn may_apply(&self, command: &str) -> bool {
        command.len() <= MAX_COMMAND_BYTES
            && (!self.skills.is_empty() || self.owner_of.is_some() || command.contains("skills"))
    }

    /// The skill's file that stands in for `path`, if that is missing.
    pub(crate) fn find(&self, path: &Path, fits: fn(&Path) -> bool) -> Option<(SkillFile, Reason)> {
        let hard_coded = self.hard_coded(path);
        let may_be_bundled = path.is_relative() && !self.skills.is_empty();
        if (hard_coded.is_none() && !may_be_bundled) || !is_missing(&self.workspace.join(path)) {
            return None;
        }
        let (skill, path, reason) = match hard_coded {
            Some((name, rest)) => {
                let skill = self.named(name)?;
                let path = inside(&skill.folder, rest).filter(|path| fits(path))?;
                (skill, path, Reason::InstalledElsewhere)
            }
            None => self.skills.iter().find_map(|skill| {
                let path = inside(&skill.folder, path).filter(|path| fits(path))?;
                Some((skill.clone(), path, Reason::NotInWorkspace))
            })?,
        };
        Some((SkillFile { skill, path }, reason))
    }

    /// Splits `.claude/skills/NAME/rest` and its kin.
    fn hard_coded<'p>(&self, path: &'p Path) -> Option<(&'p str, &'p Path)> {
        let bases = [Some(self.workspace), self.home, Some(Path::new("."))];
        let relative = bases.into_iter().flatten().filter_map(|base| path.strip_prefix(base).ok());
        let below_root = relative
            .chain([path])
            .find_map(|path| USUAL_ROOTS.iter().find_map(|root| path.strip_prefix(root).ok()))?;
        let mut steps = below_root.components();
        let Component::Normal(name) = steps.next()? else { return None };
        Some((name.to_str()?, steps.as_path()))
    }

    fn named(&self, name: &str) -> Option<Skill> {
        let in_use = self.skills.iter().find(|it| it.name == name || it.folder.ends_with(name));
        in_use.cloned().or_else(|| Some(Skill::new(name, self.folder_of?(name)?)))
    }

    /// The skill that the file at the absolute `path` comes with.
    pub(crate) fn owner(&self, path: &Path) -> Option<SkillFile> {
        let path = normalize(path);
        let skill = self.owner_as_spelled(&path).or_else(|| {
            // The command and the caller may reach one folder through different links.
            let real = path.canonicalize().ok()?;
            let holds = |it: &&Skill| it.folder.canonicalize().is_ok_and(|it| real.starts_with(it));
            self.skills.iter().find(holds).cloned().or_else(|| self.owner_as_spelled(&real))
        })?;
        path.is_file().then_some(SkillFile { skill, path })
    }

    fn owner_as_spelled(&self, path: &Path) -> Option<Skill> {
        let holders = self.skills.iter().filter(|skill| path.starts_with(&skill.folder));
        let innermost = holders.min_by_key(|it| std::cmp::Reverse(it.folder.as_os_str().len()));
        // A plugin that holds the workspace would claim the user's own scripts.
        let in_plugin = |skill: &&Skill| {
            let root = skill.plugin_root.as_ref();
            root.is_some_and(|root| path.starts_with(root) && !self.workspace.starts_with(root))
        };
        if let Some(skill) = innermost {
            return Some(skill.clone());
        }
        let installed = self.owner_of.and_then(|owner_of| owner_of(path));
        match installed {
            Some(skill) if path.starts_with(&skill.folder) => Some(skill),
            other => self.skills.iter().find(in_plugin).cloned().or(other),
        }
    }
}

impl fmt::Debug for Fallback<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Fallback");
        fields.field("workspace", &self.workspace).field("skills", &self.skills);
        fields.finish_non_exhaustive()
    }
}

/// A dangling link, or a path that may not be looked at, is still the workspace's own.
fn is_missing(path: &Path) -> bool {
    path.symlink_metadata()
        .is_err_and(|error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory))
}

/// `folder` joined with `relative`, if that stays in the skill or leads into a skill beside it.
fn inside(folder: &Path, relative: &Path) -> Option<PathBuf> {
    let path = normalize(&folder.join(relative));
    if path.starts_with(folder) {
        return Some(path);
    }
    let collection = folder.parent()?;
    let sibling = path.strip_prefix(collection).ok()?.components().next()?;
    collection.join(sibling).join("SKILL.md").is_file().then_some(path)
}

/// Removes `.` and `..` without looking at the disk.
pub(crate) fn normalize(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for step in path.components() {
        match step {
            Component::CurDir => {}
            Component::ParentDir => drop(normal.pop()),
            step => normal.push(step),
        }
    }
    normal
}
