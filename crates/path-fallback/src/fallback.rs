//! The skills in use, and the entry points that resolve a path or a command against them.

use std::fmt;
use std::path::{Path, PathBuf};

use skillway_shell_spans::{ParsedShell, parse};

use crate::search::{Found, Purpose, Search, Wanted};
use crate::{Change, MAX_COMMAND_BYTES, Outcome, command};

/// A skill's name and where its files are. Paths are absolute.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Skill {
    /// The name by which the caller knows it.
    pub name: String,
    /// The folder that holds its `SKILL.md`.
    pub folder: PathBuf,
    /// The root of its plugin. A script that is run from there counts as this skill's.
    pub plugin_root: Option<PathBuf>,
    /// Whether a path that the skill's folder lacks is looked for at `plugin_root` too.
    pub searches_plugin: bool,
}

impl Skill {
    /// Describes a skill that belongs to no plugin.
    pub fn new(name: impl Into<String>, folder: impl Into<PathBuf>) -> Self {
        Self { name: name.into(), folder: folder.into(), plugin_root: None, searches_plugin: false }
    }

    /// Sets the skill's plugin.
    #[must_use]
    pub fn with_plugin_root(self, root: impl Into<PathBuf>) -> Self {
        Self { plugin_root: Some(root.into()), ..self }
    }

    /// Whether `name` is its name or its folder's.
    pub(crate) fn is(&self, name: &str) -> bool {
        self.name == name || self.folder.ends_with(name)
    }
}

type FolderLookup<'a> = &'a dyn Fn(&str) -> Option<PathBuf>;
type OwnerLookup<'a> = &'a dyn Fn(&Path) -> Option<Skill>;
type NameLookup<'a> = &'a dyn Fn(&Skill, &Path) -> bool;

/// Resolves paths for one tool call. It only borrows, so building one costs nothing.
#[derive(Clone, Copy)]
pub struct Fallback<'a> {
    pub(crate) workspace: &'a Path,
    pub(crate) home: Option<&'a Path>,
    pub(crate) variables: &'a [(String, String)],
    pub(crate) skills: &'a [Skill],
    pub(crate) folder_of: Option<FolderLookup<'a>>,
    pub(crate) owner_of: Option<OwnerLookup<'a>>,
    pub(crate) names: Option<NameLookup<'a>>,
    pub(crate) is_skills_own: bool,
}

impl<'a> Fallback<'a> {
    /// Creates a fallback for commands that run in `workspace`. `skills` are those in use, the
    /// active one first.
    pub fn new(workspace: &'a Path, skills: &'a [Skill]) -> Self {
        Self {
            workspace,
            skills,
            home: None,
            variables: &[],
            folder_of: None,
            owner_of: None,
            names: None,
            is_skills_own: false,
        }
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

    /// Sets how to tell whether a skill's own Markdown names a relative path. A file that it does
    /// not name is only ever shown: it is not run, sourced or redirected. Without this lookup,
    /// every file counts as named.
    #[must_use]
    pub fn with_name_lookup(self, names: NameLookup<'a>) -> Self {
        Self { names: Some(names), ..self }
    }

    /// Treats commands as the skill's own, such as its placeholders. A script that the skill
    /// bundles then wins over the workspace's file of the same path.
    #[must_use]
    pub fn for_own_commands(self) -> Self {
        Self { is_skills_own: true, ..self }
    }

    /// Finds the skill's file to show for `path` in a tool that only reads. `None` means to use `path`.
    /// Never call it for a tool that writes.
    pub fn resolve_path(&self, path: &str) -> Option<Change> {
        let expanded = ["~/", "$HOME/", "${HOME}/"]
            .iter()
            .find_map(|prefix| Some(self.home?.join(path.strip_prefix(prefix)?)));
        let asked = expanded.as_deref().unwrap_or(path.as_ref());
        match Search::new(self).find(asked, Wanted::Anything, Purpose::Show)? {
            Found::StandIn(file, reason) => Some(Change { written: path.to_owned(), file, reason }),
            Found::Unnamed(_) => None,
        }
    }

    /// Mends the paths in a bash command. `None` means that the command has nothing to do with any
    /// skill, or is past a limit.
    pub fn resolve_command(&self, command: &str) -> Option<Outcome> {
        self.may_apply(command).then(|| self.resolve_parsed(&parse(command)))?
    }

    /// Does what [`resolve_command`](Self::resolve_command) does, for a command that the caller
    /// has already parsed.
    pub fn resolve_parsed(&self, parsed: &ParsedShell<'_>) -> Option<Outcome> {
        let search = self.may_apply(parsed.text()).then(|| Search::new(self))?;
        let outcome = command::resolve(&search, parsed, 0);
        (!search.is_over_limit() && outcome != Outcome::default()).then_some(outcome)
    }

    /// Whether `command` is within the limit, and a word of it could lead to a skill.
    fn may_apply(&self, command: &str) -> bool {
        command.len() <= MAX_COMMAND_BYTES
            && (!self.skills.is_empty() || self.owner_of.is_some() || command.contains("skills"))
    }
}

impl fmt::Debug for Fallback<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Fallback");
        fields.field("workspace", &self.workspace).field("skills", &self.skills);
        fields.finish_non_exhaustive()
    }
}
