//! One agent's conversation: events go in, and plans and responses come out.

pub(crate) mod call;
mod delivery;
pub(crate) mod event;
mod excerpts;
mod overview;
mod plain;
mod prompt;
pub(crate) mod record;
mod result;
pub(crate) mod rewrite;
mod shell_reads;
mod tool_call;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

pub use call::{Call, Decision, Tool};
pub use delivery::{Delivery, Message, Override, Place};
pub use prompt::{Effect, Sender};
pub use record::TextFilter;
use record::{Presence, Record};
pub use result::Output;
use skillway_skill_registry::Skill;
pub use tool_call::ToolCall;

use crate::Workspace;
use crate::parts::PartStates;
use crate::parts::skills::block::{self, Sighting};
use crate::parts::skills::variables::{Identity, Variables};
use crate::workspace::environment::canonical;

/// How many problems one notice spells out.
const MAX_NOTICED: usize = 8;

/// What one agent has in its context, and what follows from each thing that it does.
///
/// A conversation reads files, but it never starts a process, prompts, or consults the clock or
/// the process's environment. What has to run comes out as a [`Plan`](crate::Plan).
pub struct Conversation {
    /// The workspace as it was at the last event.
    pub(crate) workspace: Arc<Workspace>,
    /// The workspace as it is now. The main conversation and its subagents share this.
    latest: Arc<Mutex<Arc<Workspace>>>,
    pub(crate) identity: Identity,
    /// `None` for the main conversation.
    pub(crate) subagent: Option<Subagent>,
    pub(crate) record: Record,
    /// The tool calls that have no result yet, by id.
    pub(crate) calls: HashMap<String, call::Pending>,
    pub(crate) parts: PartStates,
    /// The notices that the user has been given.
    told: HashSet<String>,
}

/// Which subagent a conversation belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Subagent {
    /// Tells this run of the subagent from others.
    pub id: String,
    /// The name of the agent's definition, such as `Explore`.
    pub name: String,
    /// 1 for a subagent of the main conversation, 2 for one of that subagent, and so on.
    pub depth: usize,
}

/// Something that happened earlier in a conversation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Past {
    /// A text that the model was sent. Its first 16 KiB are enough.
    Text(String),
    /// A file that the model read.
    Read(PathBuf),
}

impl Conversation {
    /// Starts the main conversation in a workspace.
    pub fn new(workspace: Workspace) -> Self {
        let workspace = Arc::new(workspace);
        Self::sharing(Arc::new(Mutex::new(workspace)), Identity::default(), None)
    }

    /// Starts a subagent's conversation. It shares the workspace, and has an empty context.
    pub fn for_subagent(&self, id: impl Into<String>, name: impl Into<String>) -> Self {
        let depth = self.subagent.as_ref().map_or(1, |parent| parent.depth + 1);
        let subagent = Subagent { id: id.into(), name: name.into(), depth };
        let mut child =
            Self::sharing(Arc::clone(&self.latest), self.identity.clone(), Some(subagent));
        child.parts.hooks = self.parts.hooks.for_subagent();
        child
    }

    /// The workspace, as it was at the last event.
    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// Changes the workspace. The other conversations that share it see the change at their next event.
    pub fn change_workspace(&mut self, change: impl FnOnce(&mut Workspace)) {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        change(Arc::make_mut(&mut latest));
        self.workspace = Arc::clone(&latest);
    }

    /// Like [`Conversation::change_workspace`], but returns a function that another thread can call
    /// to make a slow change. Call [`Conversation::catch_up`] once that has returned.
    pub fn workspace_changer<F: Fn(&mut Workspace) + Send>(
        &self,
        change: F,
    ) -> impl FnOnce() + Send + use<F> {
        let latest = Arc::clone(&self.latest);
        move || {
            let lock = || latest.lock().unwrap_or_else(PoisonError::into_inner);
            // The lock is not held during the change, so start again if another change came first.
            loop {
                let base = Arc::clone(&lock());
                let mut changed = Workspace::clone(&base);
                change(&mut changed);
                let mut current = lock();
                if Arc::ptr_eq(&current, &base) {
                    *current = Arc::new(changed);
                    return;
                }
            }
        }
    }

    /// Sets the values of `CLAUDE_SESSION_ID` and `CLAUDE_EFFORT`.
    pub fn set_identity(&mut self, id: Option<String>, effort: Option<String>) {
        self.identity = Identity { id, effort };
    }

    /// What the user should be told without asking, and has not been told yet: what did not load,
    /// and the other extensions to which Skillway leaves some of its work.
    pub fn take_notices(&mut self) -> Vec<String> {
        let mut notices = self.workspace.notices();
        notices.retain(|notice| self.is_news(notice));
        if let Some(more @ 1..) = notices.len().checked_sub(MAX_NOTICED) {
            notices.truncate(MAX_NOTICED);
            notices.push(format!("…and {more} more, which `skillway doctor` lists."));
        }
        notices
    }

    /// Rebuilds the record from the texts that the model is about to be sent. Call it before each
    /// request. Only the texts that pass [`TextFilter`](crate::TextFilter) matter.
    pub fn observe<'a>(&mut self, texts: impl IntoIterator<Item = &'a str>) {
        let texts: Vec<_> = texts.into_iter().collect();
        self.observe_instructions(&texts);
        let seen = texts.into_iter().flat_map(block::sightings);
        let seen: Vec<_> = seen.map(|seen| (self.file_of(&seen), seen.presence)).collect();
        self.record.replace_context(seen);
        self.calls.clear();
    }

    /// Rebuilds which skills are in use from a conversation's whole branch, oldest first, compacted
    /// parts included. Call it on resume and after a move to another branch. Nothing runs again.
    pub fn restore(&mut self, history: impl IntoIterator<Item = Past>) {
        self.record = Record::default();
        for past in history {
            match past {
                Past::Text(text) => {
                    for seen in block::sightings(&text) {
                        self.record.add(&self.file_of(&seen), seen.presence);
                    }
                }
                // Only a Markdown file can be a skill, and resolving every other path would be slow.
                Past::Read(path) if path.extension().is_some_and(|it| it == "md") => {
                    let file = canonical(&self.workspace.environment.resolve(path));
                    if self.record.presence(&file) == Presence::Loaded {
                        self.record.activate(&file);
                    }
                }
                Past::Read(_) => {}
            }
        }
    }

    /// Takes in what other conversations or threads have changed in the workspace.
    pub fn catch_up(&mut self) {
        self.workspace = Arc::clone(&self.latest.lock().unwrap_or_else(PoisonError::into_inner));
    }

    /// Returns true the first time that it is given a notice, and false afterwards.
    pub(crate) fn is_news(&mut self, notice: &str) -> bool {
        self.told.insert(notice.to_owned())
    }

    /// The skills in use, the active one first.
    pub(crate) fn in_use(&self) -> impl Iterator<Item = &Arc<Skill>> {
        self.record.in_use().iter().filter_map(|file| self.workspace.library.reachable(file))
    }

    /// The variables of one skill or, with `None`, those that all skills share.
    pub(crate) fn variables(&self, skill: Option<&Skill>) -> Variables {
        let Workspace { environment, library, .. } = &*self.workspace;
        let shared = Variables::shared(environment, &self.identity);
        match skill {
            Some(skill) => shared
                .with_skill(environment, skill, library.plugin_root(skill).as_deref())
                .with_options(&self.workspace, skill),
            None => shared,
        }
    }

    fn sharing(
        latest: Arc<Mutex<Arc<Workspace>>>,
        identity: Identity,
        subagent: Option<Subagent>,
    ) -> Self {
        let workspace = Arc::clone(&latest.lock().unwrap_or_else(PoisonError::into_inner));
        Self {
            workspace,
            latest,
            identity,
            subagent,
            record: Record::default(),
            calls: HashMap::new(),
            parts: PartStates::default(),
            told: HashSet::new(),
        }
    }

    /// The canonical file of a skill that was seen in the context. Several commands can be written
    /// in one manifest, and then only their names tell them apart.
    fn file_of(&self, seen: &Sighting) -> PathBuf {
        let inline =
            self.workspace.command(&seen.name).filter(|c| c.is_inline() && c.file == seen.file);
        inline.map_or_else(|| canonical(&seen.file), |command| command.canonical_file.clone())
    }
}

impl std::fmt::Debug for Conversation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Conversation")
            .field("workspace", &self.workspace)
            .field("subagent", &self.subagent)
            .finish_non_exhaustive()
    }
}
