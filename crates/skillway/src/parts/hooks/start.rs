//! `SessionStart`: which hooks have run, and the context that every request gets from them.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use skillway_hooks::{Entry, Event, Outcome, Payload, SourceKind};
use skillway_skill_registry::Skill;

use super::groups::Group;
use super::inventory::skipped;
use super::variables::short_hash;
use super::wording;
use crate::{Conversation, Response};

const RECORD_VERSION: u32 = 1;

/// Why a conversation is starting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// It is new. For a subagent's conversation, every reason means this.
    New,
    /// It was saved earlier, and goes on.
    Resumed,
    /// It replaces one that the user has cleared.
    Cleared,
    /// It has just been compacted.
    Compacted,
    /// It has started already, but the harness has reloaded or the user has allowed more hooks.
    /// Only the hooks that have not run yet run now.
    Again,
}

/// What has to outlive a reload or a resume. The harness stores it with the conversation.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Record {
    version: u32,
    /// The `source` of the last start that was not a compaction. `None` is `startup`.
    source: Option<String>,
    /// The keys of the hooks that have run since then.
    ran: BTreeSet<String>,
    /// The key and the latest text of each hook that gave one.
    context: Vec<(String, String)>,
    /// The files of the invoked skills that have hooks.
    skills: Vec<PathBuf>,
}

impl Conversation {
    /// Returns what the hooks need after a reload or a resume, if anything. Store it with the
    /// conversation whenever it changes.
    pub fn hook_record(&self) -> Option<String> {
        let record = &self.parts.hooks.record;
        let saved = || Record { version: RECORD_VERSION, ..record.clone() };
        (*record != Record::default()).then(|| serde_json::to_string(&saved()).ok())?
    }

    /// Takes back the last [`hook_record`](Self::hook_record) of this conversation. Call it before
    /// the start event. A record that cannot be read is ignored.
    pub fn restore_hook_record(&mut self, record: &str) {
        let record = serde_json::from_str::<Record>(record).ok();
        self.parts.hooks.record =
            record.filter(|it| it.version == RECORD_VERSION).unwrap_or_default();
    }

    /// Returns what the `SessionStart` hooks have said. Put it at the start of every request, and
    /// keep it out of the saved conversation, so that the model gets it exactly once.
    pub fn start_context(&self) -> Option<String> {
        let mut texts: Vec<&str> = Vec::new();
        for (_, text) in &self.parts.hooks.record.context {
            if !texts.contains(&text.as_str()) {
                texts.push(text);
            }
        }
        (!texts.is_empty()).then(|| texts.join("\n\n"))
    }

    pub(crate) fn plan_start(&mut self, start: Start) -> Response {
        if self.subagent.is_some() {
            return self.plan_subagent_start();
        }
        let record = &mut self.parts.hooks.record;
        let source = match start {
            Start::New => "startup",
            Start::Resumed => "resume",
            Start::Cleared => "clear",
            Start::Compacted => "compact",
            Start::Again => record.source.as_deref().unwrap_or("startup"),
        };
        let source = source.to_owned();
        if !matches!(start, Start::Compacted | Start::Again) {
            record.source = (start != Start::New).then(|| source.clone());
            record.ran.clear();
            record.skills.clear();
        }
        self.restore_skill_hooks();
        let has_missed_start = |entry: &Entry| {
            entry.source.kind != SourceKind::Frontmatter
                && !self.parts.hooks.record.ran.contains(&key(entry))
        };
        let is_due = |entry: &Entry| {
            entry.matches_subject(Event::SessionStart, &source)
                && (start != Start::Again || has_missed_start(entry))
        };
        let payload = || Payload::new(Event::SessionStart).with("source", source.as_str());
        self.hold_for(self.hook_jobs(is_due, payload), Response::default())
    }

    /// A hook's new text replaces its old one. A hook that did not run, or said nothing, keeps it.
    pub(super) fn after_start_hooks(
        &mut self,
        ran: &[Entry],
        outcome: &Outcome,
        response: Response,
    ) -> Response {
        let state = &mut self.parts.hooks;
        state.env_files = None;
        state.record.ran.extend(ran.iter().map(key));
        for said in &outcome.context {
            let new = (key(&said.by), wording::context(&said.by, &said.what));
            match state.record.context.iter_mut().find(|(key, _)| *key == new.0) {
                Some(old) => *old = new,
                None => state.record.context.push(new),
            }
        }
        response
    }

    /// Starts the hooks in the frontmatter of a skill that has been invoked.
    pub(crate) fn start_skill_hooks(&mut self, skill: &Skill, response: &mut Response) {
        if self.parts.hooks.invoked.iter().any(|group| group.file == skill.file) {
            return;
        }
        let Some(group) = Group::of_skill(skill, &self.workspace) else { return };
        response
            .notices
            .extend(group.problems.iter().map(|it| format!("Skillway: {}", skipped(&group, it))));
        self.parts.hooks.invoked.push(group);
        if self.subagent.is_none() && !self.parts.hooks.record.skills.contains(&skill.file) {
            self.parts.hooks.record.skills.push(skill.file.clone());
        }
    }

    /// Starts again the hooks of the skills that were invoked before a reload, or that have changed.
    pub(super) fn restore_skill_hooks(&mut self) {
        for file in self.parts.hooks.record.skills.clone() {
            if let Some(skill) = self.workspace.skill_at(&file).cloned() {
                // The user is asked about the hooks as they are now, so older ones must not run.
                let now = skill.metadata.hooks_json.as_ref();
                self.parts.hooks.invoked.retain(|it| it.file != file || now == Some(&it.json));
                self.start_skill_hooks(&skill, &mut Response::default());
            }
        }
    }

    fn plan_subagent_start(&mut self) -> Response {
        let name = self.subagent.as_ref().map(|it| it.name.clone()).unwrap_or_default();
        let agent = self.workspace.agent(&name).ok();
        self.parts.hooks.invoked.extend(agent.and_then(|it| Group::of_agent(it, &self.workspace)));
        let payload = Payload::new(Event::SubagentStart).with("agent_type", name);
        self.hold_for(self.jobs_for(payload), Response::default())
    }
}

/// Identifies a hook across reloads and updates of its plugin.
fn key(entry: &Entry) -> String {
    short_hash(&format!("{}\n{}", entry.source.name, entry.hook.shell_text().unwrap_or_default()))
}
