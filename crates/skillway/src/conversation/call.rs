//! A tool call on its way in: what to change in it, and what to remember for its result.

use std::path::PathBuf;
use std::sync::Arc;

use skillway_plugin_root::{Access, ResolveError};
use skillway_skill_registry::{Kind, Skill};

use super::rewrite::Rewrite;
use super::{Conversation, ToolCall};
use crate::Feature;
use crate::conversation::record::Presence;
use crate::parts::skills::tools;

/// A longer string is not a path.
pub(super) const MAX_PATH_BYTES: usize = 4096;
/// How many paths of one call are matched against globs.
pub(super) const MAX_NAMED_PATHS: usize = 256;
/// How many words of an unknown tool's arguments are searched for paths.
const MAX_SCANNED_WORDS: usize = 100_000;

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
    /// The call that made this one. The model sees a nested call's output only if that call
    /// passes it on.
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
    /// Whether it is a [plain command](Conversation::prepare_plain).
    pub(super) is_plain: bool,
    /// Whether it is a shell command with no unknown syntax.
    pub(crate) is_understood: bool,
    pub(super) shows: Shows,
    /// The registered skills whose files it reads.
    pub(super) reads: Vec<Arc<Skill>>,
    /// The registered skills whose files the calls that it made have read.
    pub(super) nested_reads: Vec<Arc<Skill>>,
    /// The paths that the call names.
    pub(crate) paths: Vec<PathBuf>,
    pub(super) notes: Vec<String>,
}

/// What a call's output is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shows {
    #[default]
    Anything,
    /// One whole file, from a file tool.
    File,
    /// Some lines of one file, from a file tool.
    PartOfFile,
    /// Files that a shell command prints, none of which is a skill.
    OtherFiles,
    /// A diff or a confirmation, which is never an excerpt.
    Change,
}

impl Shows {
    /// Whether the output is what a file tool read from one file.
    pub(super) fn is_file(self) -> bool {
        matches!(self, Self::File | Self::PartOfFile)
    }
}

impl Conversation {
    /// Decides what to change in a call. Report its result to [`Conversation::after_call`].
    pub(crate) fn before_call(&mut self, call: Call<'_>) -> Decision {
        let (rewrite, mut pending) = match self.prepare(call.tool) {
            Ok(prepared) => prepared,
            Err(error) => {
                return Decision { block: Some(error.to_string()), ..Decision::default() };
            }
        };
        let whole = call.parent.is_none()
            && pending.shows == Shows::PartOfFile
            && self.workspace.is_on(Feature::WholeFirstLoad)
            && pending.reads.iter().any(|skill| self.awaits_first_read(skill));
        pending.notes = rewrite.notes;
        pending.parent = call.parent.map(str::to_owned);
        self.calls.insert(call.id.to_owned(), pending);
        Decision { rewritten: rewrite.text, whole, block: None }
    }

    /// Rewrites a call, and finds what it will then read and name.
    fn prepare(&self, tool: Tool<'_>) -> Result<(Rewrite, Pending), ResolveError> {
        let pending = match tool {
            Tool::Shell(command) => return self.prepare_command(command),
            Tool::Read(path) => return self.prepare_path(path, Shows::File),
            Tool::ReadRange(path) => return self.prepare_path(path, Shows::PartOfFile),
            Tool::Search(path) => return self.prepare_path(path, Shows::Anything),
            Tool::Write(path) => return self.prepare_path(path, Shows::Change),
            Tool::SkillFile(name, file) => {
                let path = self.tool_skill(name).ok().map(|skill| tools::path_in(skill, file));
                let reads = self.skills_at(path.as_slice());
                Pending { shows: Shows::File, reads, ..Pending::default() }
            }
            Tool::Other(strings) => Pending { paths: self.paths_in(strings), ..Pending::default() },
        };
        Ok((Rewrite::default(), pending))
    }

    fn prepare_command(&self, command: &str) -> Result<(Rewrite, Pending), ResolveError> {
        if let Some(plain) = self.prepare_plain(command) {
            return Ok((Rewrite::default(), plain));
        }
        let (rewrite, files) = self.rewrite_command(command)?;
        let reads = self.skills_at(&files.printed);
        let is_plain_read = files.only_prints && reads.is_empty();
        let shows = if is_plain_read { Shows::OtherFiles } else { Shows::Anything };
        let (paths, is_understood) = (files.named, files.is_understood);
        Ok((rewrite, Pending { shows, reads, paths, is_understood, ..Pending::default() }))
    }

    fn prepare_path(&self, path: &str, shows: Shows) -> Result<(Rewrite, Pending), ResolveError> {
        if path.len() > MAX_PATH_BYTES {
            return Ok((Rewrite::default(), Pending { shows, ..Pending::default() }));
        }
        let access = if shows == Shows::Change { Access::Replace } else { Access::Existing };
        let rewrite = self.rewrite_path(path, access)?;
        let paths =
            vec![self.workspace.environment.resolve(rewrite.text.as_deref().unwrap_or(path))];
        let reads = if shows.is_file() { self.skills_at(&paths) } else { Vec::new() };
        Ok((rewrite, Pending { shows, reads, paths, ..Pending::default() }))
    }

    /// The skills whose files these are. A command's file is a file like any other to the model.
    fn skills_at(&self, files: &[PathBuf]) -> Vec<Arc<Skill>> {
        let found = files.iter().filter_map(|file| self.workspace.skill_at(file));
        found.filter(|skill| skill.kind == Kind::Skill).cloned().collect()
    }

    /// The paths that an unknown tool's arguments may name: each whole string, and each word that
    /// looks like a path.
    fn paths_in(&self, strings: &[String]) -> Vec<PathBuf> {
        let whole = strings.iter().map(String::as_str).filter(|text| !text.contains('\n'));
        let words =
            strings.iter().flat_map(|text| text.split(is_separator)).take(MAX_SCANNED_WORDS);
        let names = whole.chain(words.filter(|word| word.contains(['/', '.'])));
        let names = names.filter(|name| !name.is_empty() && name.len() <= MAX_PATH_BYTES);
        names.take(MAX_NAMED_PATHS).map(|name| self.workspace.environment.resolve(name)).collect()
    }

    /// Whether a read of `skill` will load it. Of two parallel reads, only the first does.
    fn awaits_first_read(&self, skill: &Arc<Skill>) -> bool {
        self.workspace.renders(skill)
            && self.record.presence(&skill.canonical_file) < Presence::Loaded
            && !self.calls.values().any(|call| call.parent.is_none() && call.reads.contains(skill))
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || "\"'`(),;=".contains(c)
}
