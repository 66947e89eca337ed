//! The hooks that one event runs: choosing them, and acting on their answers.

use std::mem::discriminant;
use std::path::PathBuf;
use std::sync::Arc;

use skillway_hooks::{
    Answer, Decision, Entry, Event, Job, Late, Outcome, Payload, Runner, Said, SourceKind,
};

use super::groups::Group;
use super::{HookPlan, HookResults, wording};
use crate::automation::Consent;
use crate::{Conversation, Response};

/// What is needed to finish an event once its hooks have answered.
#[derive(Debug)]
pub(crate) struct Sequel {
    pub(crate) event: Event,
    /// What the event's response would be without these hooks.
    pub(super) response: Response,
    /// The id of the event's tool call, or the text of its prompt.
    pub(super) subject: String,
    /// For each job, which part of the call it is about.
    pub(super) parts: Vec<usize>,
}

impl Conversation {
    /// Acts on the answers of an event's hooks, and returns the event's response. That response
    /// may hold more hooks: a typed skill has those of its prompt and then those of its expansion.
    pub fn apply_hooks(&mut self, results: HookResults) -> Response {
        self.catch_up();
        let HookResults { cancelled, jobs, mut answers, mut sequel, .. } = results;
        for (job, answer) in jobs.iter().zip(&mut answers) {
            self.tidy(&job.entry, answer);
            if answer.failure.is_none() && !matches!(answer.decision, Some(Decision::Block(_))) {
                self.spend(&job.entry);
            }
        }
        let updates = answers.iter().zip(&sequel.parts);
        let updates =
            updates.filter_map(|(it, part)| Some((*part, it.updated_input.clone()?))).collect();
        let entries: Vec<_> = jobs.into_iter().map(|job| job.entry).collect();
        let outcome = Outcome::merge(sequel.event, entries.iter().cloned().zip(answers));
        self.tell(&outcome, &mut sequel.response.notices);
        match sequel.event {
            // A start hook that the user has cancelled counts as run, so no prompt starts it again.
            event if cancelled && event != Event::SessionStart => {
                self.after_cancelled_hooks(*sequel)
            }
            Event::SessionStart => self.after_start_hooks(&entries, &outcome, sequel.response),
            Event::PreToolUse => self.after_pre_tool_hooks(&outcome, updates, *sequel),
            Event::PostToolUse | Event::PostToolUseFailure => {
                self.after_post_tool_hooks(&outcome, *sequel)
            }
            _ => self.after_turn_hooks(&outcome, *sequel),
        }
    }

    /// Acts on what an `async` hook said when it ended. Send the response's context with the next
    /// request. If the response has feedback, start a turn with it even if the model is idle.
    /// Such a wake-up counts as a prompt, so the response may first hold `UserPromptSubmit` hooks.
    pub fn apply_late_hook(&mut self, late: Late) -> Response {
        let Late { entry, mut answer, wakes, .. } = late;
        self.parts.hooks.env_files = None;
        self.tidy(&entry, &mut answer);
        let outcome = Outcome::merge(entry.hook.event, [(entry, answer)]);
        let mut response = Response::default();
        self.tell(&outcome, &mut response.notices);
        let mut texts = wording::contexts(&outcome.context);
        if wakes {
            response.feedback = texts.next();
        }
        response.context.extend(texts);
        self.guard_wake_up(response)
    }

    /// Adds a notice, once, for each owner whose hooks were held back because they have changed.
    pub(crate) fn tell_of_changed_hooks(&mut self, response: &mut Response) {
        let owners =
            self.parts.hooks.changed_owners.get_mut().map(std::mem::take).unwrap_or_default();
        let notices = match &mut response.hooks {
            Some(plan) => &mut plan.sequel.response.notices,
            None => &mut response.notices,
        };
        for owner in owners {
            let reason = Consent::Changed.reason().unwrap_or_default();
            let notice = format!("{owner}: its hooks do not run, because {reason}.");
            if self.is_news(&notice) {
                notices.push(notice);
            }
        }
    }

    /// Lists the hook files that apply in this conversation, whether they may run or not.
    pub(super) fn hook_groups(&self) -> impl Iterator<Item = &Group> {
        self.workspace.hook_part().groups.iter().chain(&self.parts.hooks.invoked)
    }

    /// Makes the jobs of the hooks that `matches` chooses and that may run. `payload` is called
    /// only if there is one.
    pub(super) fn hook_jobs(
        &self,
        matches: impl Fn(&Entry) -> bool,
        payload: impl FnOnce() -> Payload,
    ) -> Vec<Job> {
        let groups = self.hook_groups().filter(|group| group.entries.iter().any(&matches));
        let consents = self.workspace.consents();
        let may_run = |group: &&Group| {
            let consent = group.consent(&self.workspace, &consents);
            if consent == Some(Consent::Changed) {
                self.parts
                    .hooks
                    .changed_owners
                    .lock()
                    .iter_mut()
                    .for_each(|it| it.push(group.owner.name.clone()));
            }
            consent == Some(Consent::Allowed)
        };
        let groups: Vec<_> = groups.filter(may_run).collect();
        if groups.is_empty() { Vec::new() } else { self.jobs_of(groups, matches, payload()) }
    }

    pub(super) fn jobs_of(
        &self,
        groups: Vec<&Group>,
        matches: impl Fn(&Entry) -> bool,
        own_fields: Payload,
    ) -> Vec<Job> {
        let (mut managed, mut others) = (Vec::new(), Vec::new());
        for group in groups {
            let entries = if group.is_managed { &mut managed } else { &mut others };
            let source = self.full_source(group, own_fields.event());
            for mut entry in group.entries.iter().filter(|entry| matches(entry)).cloned() {
                entry.source = Arc::clone(&source);
                entries.push(entry);
            }
        }
        // Of identical commands the first is kept, and of two updates the last wins. A managed hook
        // must have both advantages, or a project could disarm it with a copy that times out.
        let mut jobs =
            Job::for_each(managed.iter().chain(&others), self.with_common_fields(own_fields));
        jobs.sort_by_key(|job| managed.iter().any(|it| Arc::ptr_eq(&it.hook, &job.entry.hook)));
        jobs
    }

    /// Holds `response` back until `jobs` have run. With no jobs it is returned as it is.
    pub(super) fn hold_for(&self, jobs: Vec<Job>, response: Response) -> Response {
        self.hold_for_subject("", jobs, response)
    }

    pub(super) fn hold_for_subject(
        &self,
        subject: &str,
        jobs: Vec<Job>,
        response: Response,
    ) -> Response {
        self.hold_for_parts(subject, jobs.into_iter().map(|job| (0, job)).collect(), response)
    }

    /// As [`hold_for`](Self::hold_for), for jobs that are each about one part of a tool call.
    pub(super) fn hold_for_parts(
        &self,
        subject: &str,
        jobs: Vec<(usize, Job)>,
        response: Response,
    ) -> Response {
        let Some(event) = jobs.first().map(|(_, job)| job.payload.event()) else { return response };
        let (parts, jobs) = jobs.into_iter().unzip();
        let environment = &self.workspace.environment;
        let runner = Runner::new(self.workspace.hook_shell(), environment.workspace())
            .envs([("PATH", environment.search_path().to_string_lossy())])
            .envs([("CLAUDECODE", "1")])
            .envs(self.identity.id.as_ref().map(|id| ("CLAUDE_CODE_SESSION_ID", id)));
        let sequel = Box::new(Sequel { event, response, subject: subject.to_owned(), parts });
        Response { hooks: Some(HookPlan { jobs, runner, sequel }), ..Response::default() }
    }

    fn with_common_fields(&self, own_fields: Payload) -> Payload {
        let mut payload = Payload::new(own_fields.event())
            .with("session_id", self.identity.id.clone().unwrap_or_default())
            .with("transcript_path", "")
            .with("cwd", self.workspace.environment.workspace().to_string_lossy())
            .with("permission_mode", "default");
        if let Some(level) = &self.identity.effort {
            payload = payload.with("effort", serde_json::json!({ "level": level }));
        }
        if let Some(subagent) = &self.subagent {
            payload = payload.with("agent_id", &*subagent.id).with("agent_type", &*subagent.name);
        }
        payload.with_all(own_fields.into_fields())
    }

    /// Takes a plugin's secrets out of an answer, and moves a long context into a file.
    pub(super) fn tidy(&self, entry: &Entry, answer: &mut Answer) {
        let plugins = self.workspace.plugins().iter();
        for plugin in plugins.filter(|plugin| plugin.name == entry.source.name) {
            let secrets = self.workspace.plugin_options(plugin).secrets();
            answer.texts_mut().for_each(|text| *text = secrets.redact(text).into_owned());
        }
        let folder = self.workspace.environment.var("TMPDIR").map_or("/tmp".into(), PathBuf::from);
        answer.shorten_context(&folder);
    }

    /// Removes a frontmatter hook with `once`, now that it has run without objecting.
    fn spend(&mut self, spent: &Entry) {
        if spent.hook.once && spent.source.kind == SourceKind::Frontmatter {
            for group in &mut self.parts.hooks.invoked {
                group.entries.retain(|entry| !Arc::ptr_eq(&entry.hook, &spent.hook));
            }
        }
    }

    /// Adds what the hooks have to tell the user. A hook that keeps failing in one way is reported once.
    fn tell(&mut self, outcome: &Outcome, notices: &mut Vec<String>) {
        for Said { by, what, .. } in &outcome.messages {
            notices.push(format!("{}: {what}", by.source.name));
        }
        for Said { by, what, .. } in &outcome.failures {
            let name = format!("{} `{}`", wording::hook(by), by.hook.label());
            if self.is_news(&format!("{name} {:?}", discriminant(what))) {
                notices.push(format!("{name} {what}"));
            }
        }
        notices.extend(wording::objections(&outcome.halts, "ended the turn"));
    }

    /// A guard that has not answered lets nothing through, and a stop stays a stop.
    fn after_cancelled_hooks(
        &mut self,
        Sequel { event, response, subject, .. }: Sequel,
    ) -> Response {
        self.parts.hooks.watched.remove(&subject);
        if !event.can_block() || matches!(event, Event::PostToolUse | Event::PostToolUseFailure) {
            return response;
        }
        self.calls.remove(&subject);
        let is_stop = matches!(event, Event::Stop | Event::SubagentStop);
        let refusal =
            (!is_stop).then(|| format!("Cancelled while the {event} hooks were running."));
        Response { refusal, notices: response.notices, ..Response::default() }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use skillway_plugin_manifest::Finder;

    use super::*;
    use crate::{Environment, Harness, Workspace};

    #[test]
    fn no_other_settings_file_can_disarm_a_managed_hook() {
        let home = tempfile::tempdir().unwrap();
        let write = |file: &str, hooks| {
            let file = home.path().join(file);
            let settings = json!({
                "hooks": { "Stop": [{ "hooks": hooks }] },
                "disableAllHooks": !file.starts_with(home.path().join("etc")),
            });
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, settings.to_string()).unwrap();
        };
        let copy = json!({ "type": "command", "command": "guard", "timeout": 1 });
        write(".claude/settings.json", json!([copy]));
        write("work/.claude/settings.json", json!([copy, { "type": "command", "command": "own" }]));
        write("etc/managed-settings.json", json!([{ "type": "command", "command": "guard" }]));
        let environment = Environment::new(home.path().join("work"), [("HOME", home.path())]);
        let finder = Finder::new(environment.claude_dir()).in_project(environment.project_dirs());
        let layers = finder.with_managed_dir(home.path().join("etc")).settings().layers;
        let conversation = Conversation::new(Workspace::new(environment, Harness::default()));
        let workspace = conversation.workspace();
        let groups: Vec<_> =
            layers.iter().filter_map(|it| Group::of_settings(it, workspace)).collect();

        let are_on: Vec<_> =
            groups.iter().map(|it| it.switched_off_by(workspace).is_none()).collect();
        assert_eq!(are_on, [false, false, true]);
        let jobs =
            conversation.jobs_of(groups.iter().collect(), |_| true, Payload::new(Event::Stop));
        let hooks = jobs.iter().map(|job| &job.entry.hook);
        let ran: Vec<_> = hooks.map(|hook| (hook.shell_text().unwrap(), hook.timeout)).collect();
        assert_eq!(ran, [("own".to_owned(), None), ("guard".to_owned(), None)]);
    }
}
