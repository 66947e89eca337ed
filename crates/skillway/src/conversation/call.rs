//! A tool call on its way in: what to change in it, and what to remember for its result.

use std::path::PathBuf;
use std::sync::Arc;

use skillway_plugin_root::{Access, ResolveError};
use skillway_skill_registry::Skill;

use super::rewrite::Rewrite;
use super::{Conversation, ToolCall, shell_reads};
use crate::Feature;
use crate::conversation::record::Presence;
use crate::parts::skills::tools;

/// A longer string is not a path.
const MAX_PATH_BYTES: usize = 4096;
/// How many paths of one call are matched against globs.
const MAX_NAMED_PATHS: usize = 256;

/// What a tool does, as far as skills are concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tool<'a> {
    /// Runs this bash command.
    Shell(&'a str),
    /// Reads the file at this path.
    Read(&'a str),
    /// Reads some lines of the file at this path.
    ReadRange(&'a str),
    /// Lists or searches this path.
    Search(&'a str),
    /// Edits or writes the file at this path.
    Write(&'a str),
    /// Reads a skill's file through [`Conversation::read_skill_file`]: the skill's name, then the file.
    SkillFile(&'a str, &'a str),
    /// Anything else, with every string among its arguments. It is never rewritten.
    Other(&'a [String]),
}

/// One call of a tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call<'a> {
    /// What the harness calls it.
    pub id: &'a str,
    /// What it does.
    pub tool: Tool<'a>,
    /// The call that made this one. The model never sees a nested call's output.
    pub parent: Option<&'a str>,
}

impl<'a> Call<'a> {
    /// A call that the model made.
    pub fn new(id: &'a str, tool: Tool<'a>) -> Self {
        Self { id, tool, parent: None }
    }
}

/// What to change in a call. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The command or path to use instead.
    pub rewritten: Option<String>,
    /// Whether to drop the range, because this read loads a skill.
    pub whole: bool,
    /// Why the call must not run, for the model.
    pub block: Option<String>,
}

/// What is known of a call until its result.
#[derive(Debug, Default)]
pub(crate) struct Pending {
    /// The tool's name and input, if the harness gave them.
    pub(crate) call: Option<ToolCall>,
    pub(super) parent: Option<String>,
    pub(super) shows: Shows,
    /// The registered skills whose files it reads.
    pub(super) reads: Vec<Arc<Skill>>,
    /// The paths that the call names.
    pub(crate) paths: Vec<PathBuf>,
    pub(super) notes: Vec<String>,
}

/// What a call's output is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shows {
    #[default]
    Anything,
    File,
    PartOfFile,
    /// A diff or a confirmation, which is never an excerpt.
    Change,
}

impl Conversation {
    /// Decides what to change in a call. Report its result to [`Conversation::after_call`].
    pub(crate) fn before_call(&mut self, call: Call<'_>) -> Decision {
        let rewrite = match self.rewrite(call.tool) {
            Ok(rewrite) => rewrite,
            Err(error) => {
                return Decision { block: Some(error.to_string()), ..Decision::default() };
            }
        };
        let mut pending = self.inspect(call.tool, &rewrite);
        let whole = call.parent.is_none()
            && pending.shows == Shows::PartOfFile
            && self.workspace.is_on(Feature::WholeFirstLoad)
            && pending.reads.iter().any(|skill| self.awaits_first_read(skill));
        pending.notes = rewrite.notes;
        pending.parent = call.parent.map(str::to_owned);
        self.calls.insert(call.id.to_owned(), pending);
        Decision { rewritten: rewrite.text, whole, block: None }
    }

    fn rewrite(&self, tool: Tool<'_>) -> Result<Rewrite, ResolveError> {
        match tool {
            Tool::Shell(command) => self.rewrite_command(command),
            Tool::Read(path) | Tool::ReadRange(path) | Tool::Search(path) => {
                self.rewrite_path(path, Access::Existing)
            }
            Tool::Write(path) => self.rewrite_path(path, Access::Replace),
            Tool::SkillFile(..) | Tool::Other(_) => Ok(Rewrite::default()),
        }
    }

    fn inspect(&self, tool: Tool<'_>, rewrite: &Rewrite) -> Pending {
        let environment = &self.workspace.environment;
        let target = |given| vec![environment.resolve(rewrite.text.as_deref().unwrap_or(given))];
        let (shows, read, mut paths) = match tool {
            Tool::Read(path) => (Shows::File, target(path), target(path)),
            Tool::ReadRange(path) => (Shows::PartOfFile, target(path), target(path)),
            Tool::Search(path) => (Shows::Anything, vec![], target(path)),
            Tool::Write(path) => (Shows::Change, vec![], target(path)),
            Tool::SkillFile(name, file) => {
                let path = self.tool_skill(name).ok().map(|skill| tools::path_in(skill, file));
                (Shows::File, path.into_iter().collect(), vec![])
            }
            Tool::Shell(command) => {
                let files =
                    shell_reads::files(rewrite.text.as_deref().unwrap_or(command), environment);
                (Shows::Anything, files.printed, files.named)
            }
            Tool::Other(strings) => {
                let whole = strings.iter().map(String::as_str).filter(|text| !text.contains('\n'));
                let words = strings.iter().flat_map(|text| text.split(is_separator));
                let names = whole.chain(words.filter(|word| word.contains(['/', '.'])));
                let names = names.filter(|name| !name.is_empty() && name.len() <= MAX_PATH_BYTES);
                let paths = names.take(MAX_NAMED_PATHS).map(|name| environment.resolve(name));
                (Shows::Anything, vec![], paths.collect())
            }
        };
        paths.truncate(MAX_NAMED_PATHS);
        let mut reads: Vec<_> =
            read.iter().filter_map(|file| self.workspace.skill_at(file)).cloned().collect();
        // A command is typed by the user. To the model its file is a file like any other.
        reads.retain(|skill| skill.kind == skillway_skill_registry::Kind::Skill);
        Pending { shows, reads, paths, ..Pending::default() }
    }

    /// Of two parallel reads only the first is widened.
    fn awaits_first_read(&self, skill: &Arc<Skill>) -> bool {
        self.workspace.renders(skill)
            && self.record.presence(&skill.canonical_file) < Presence::Loaded
            && !self.calls.values().any(|call| call.parent.is_none() && call.reads.contains(skill))
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || "\"'`(),;=".contains(c)
}
