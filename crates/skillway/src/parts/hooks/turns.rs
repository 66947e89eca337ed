//! The hooks around a turn: its prompt, its stop, compaction, notifications and the session's end.

use serde_json::json;
use skillway_hooks::{
    DEFAULT_STOP_CAP, Entry, Event, Handler, Job, Outcome, Payload, StopLoop, Timing,
};
use skillway_skill_registry::Scope;

use super::plan::Sequel;
use super::wording;
use crate::parts::skills::load::Route;
use crate::{Conversation, Response};

const STOP_CAP_VARIABLE: &str = "CLAUDE_CODE_STOP_HOOK_BLOCK_CAP";

/// Claude Code's kinds of `StopFailure`, each with words that a provider's message then holds.
const FAILURE_KINDS: [(&str, &[&str]); 6] = [
    ("billing_error", &["402", "billing", "credit", "quota"]),
    ("rate_limit", &["429", "rate limit", "rate_limit"]),
    ("authentication_failed", &["401", "403", "api key", "unauthorized"]),
    ("model_not_found", &["404", "model_not_found"]),
    ("server_error", &["500", "502", "503", "504", "529", "overloaded"]),
    ("invalid_request", &["400", "413", "422", "invalid_request"]),
];

impl Conversation {
    /// Tells whether a hook has ended the present turn, so that no further request should be sent.
    pub fn is_halted(&self) -> bool {
        self.parts.hooks.halted
    }

    /// Forgets what the hooks did to the turn that has ended.
    pub(crate) fn end_turn(&mut self) -> Response {
        let state = &mut self.parts.hooks;
        (state.halted, state.stops) = (false, StopLoop::default());
        state.watched.clear();
        Response::default()
    }

    /// Holds the `response` to a prompt back until its hooks have run.
    pub(crate) fn guard_prompt(&mut self, text: &str, response: Response) -> Response {
        self.restore_skill_hooks();
        self.parts.hooks.stops = StopLoop::default();
        let payload = || Payload::new(Event::UserPromptSubmit).with("prompt", text);
        let jobs = self.hook_jobs(|entry| entry.hook.event == Event::UserPromptSubmit, payload);
        if jobs.is_empty() {
            return self.guard_expansion(text, response);
        }
        self.hold_for_subject(text, jobs, response)
    }

    /// Holds a `response` that wakes the model back until the prompt hooks have seen its feedback.
    /// Those that can wake the model themselves are left out, since they might do so for ever.
    pub(super) fn guard_wake_up(&self, response: Response) -> Response {
        let Some(text) = response.feedback.as_deref() else { return response };
        let is_due = |Entry { hook, .. }: &Entry| {
            hook.event == Event::UserPromptSubmit
                && !matches!(&hook.handler, Handler::Command(it) if it.timing == Timing::Rewake)
        };
        let payload = || Payload::new(Event::UserPromptSubmit).with("prompt", text);
        self.hold_for(self.hook_jobs(is_due, payload), response)
    }

    pub(crate) fn plan_stop(&mut self, last_message: &str) -> Response {
        if self.is_halted() {
            return Response::default();
        }
        let payload = match &self.subagent {
            Some(subagent) => Payload::new(Event::SubagentStop).with("agent_type", &*subagent.name),
            None => Payload::new(Event::Stop),
        };
        let payload = (payload.with("stop_hook_active", self.parts.hooks.stops.is_active()))
            .with("last_assistant_message", last_message)
            .with("background_tasks", json!([]))
            .with("session_crons", json!([]));
        self.plan_for(payload)
    }

    pub(crate) fn plan_failure(&self, message: &str) -> Response {
        let lower = message.to_lowercase();
        let kind =
            FAILURE_KINDS.iter().find(|(_, words)| words.iter().any(|it| lower.contains(it)));
        let payload =
            Payload::new(Event::StopFailure).with("error", kind.map_or("unknown", |it| it.0));
        self.plan_for(payload.with("last_assistant_message", message))
    }

    pub(crate) fn plan_before_compact(&self, manual: bool, instructions: Option<&str>) -> Response {
        self.plan_for(
            compaction(Event::PreCompact, manual).with("custom_instructions", instructions),
        )
    }

    pub(crate) fn plan_after_compact(&self, manual: bool, summary: &str) -> Response {
        self.plan_for(compaction(Event::PostCompact, manual).with("compact_summary", summary))
    }

    pub(crate) fn plan_notification(&self, kind: &str, message: &str) -> Response {
        let payload = Payload::new(Event::Notification).with("message", message);
        self.plan_for(payload.with("notification_type", kind))
    }

    pub(crate) fn plan_end(&self, reason: &str) -> Response {
        self.remove_env_files(false);
        self.plan_for(Payload::new(Event::SessionEnd).with("reason", reason))
    }

    /// Makes the jobs of the hooks whose matchers take `payload`, which is not about a tool.
    pub(super) fn jobs_for(&self, payload: Payload) -> Vec<Job> {
        let (event, subject) = (payload.event(), payload.subject().unwrap_or_default().to_owned());
        self.hook_jobs(|entry| entry.matches_subject(event, &subject), || payload)
    }

    pub(super) fn after_turn_hooks(&mut self, outcome: &Outcome, sequel: Sequel) -> Response {
        let Sequel { event, mut response, subject, .. } = sequel;
        if matches!(event, Event::Stop | Event::SubagentStop) {
            return self.after_stop_hooks(outcome, response);
        }
        let is_prompt = matches!(event, Event::UserPromptSubmit | Event::UserPromptExpansion);
        let did = if is_prompt { "refused the prompt" } else { "refused the compaction" };
        let halted = || (!outcome.halts.is_empty()).then(|| "The prompt was not sent.".to_owned());
        if let refusal @ Some(_) = wording::objections(&outcome.blocks, did).or_else(halted) {
            return Response { refusal, notices: response.notices, ..Response::default() };
        }
        response.context.extend(wording::contexts(&outcome.context));
        if event == Event::UserPromptSubmit {
            self.guard_expansion(&subject, response)
        } else {
            response
        }
    }

    fn plan_for(&self, payload: Payload) -> Response {
        self.hold_for(self.jobs_for(payload), Response::default())
    }

    /// Holds the `response` to a prompt back until the hooks of each typed skill have run.
    fn guard_expansion(&self, prompt: &str, response: Response) -> Response {
        let mut jobs = Vec::new();
        for (load, _) in response.plan.iter().flat_map(|plan| &plan.loads) {
            let (skill, Route::Typed(arguments)) = (&load.skill, &load.route) else { continue };
            let source = match (&skill.origin.plugin, skill.origin.scope) {
                (Some(_), _) => "plugin",
                (None, Scope::Project) => "projectSettings",
                (None, _) => "userSettings",
            };
            let payload = Payload::new(Event::UserPromptExpansion)
                .with("expansion_type", "slash_command")
                .with("command_name", super::calls::claude_skill_name(skill))
                .with("command_args", arguments.as_ref().map_or("", |it| it.text().trim()))
                .with("command_source", source)
                .with("prompt", prompt);
            jobs.extend(self.jobs_for(payload));
        }
        self.hold_for(jobs, response)
    }

    fn after_stop_hooks(&mut self, outcome: &Outcome, mut response: Response) -> Response {
        let reasons = wording::objections(&outcome.blocks, "says not to stop yet");
        let texts: Vec<_> =
            reasons.into_iter().chain(wording::contexts(&outcome.context)).collect();
        let Some(first) = outcome.blocks.iter().chain(&outcome.context).next() else {
            self.parts.hooks.stops = StopLoop::default();
            return response;
        };
        let cap = self.stop_cap();
        if self.parts.hooks.stops.go_on(cap) {
            response.feedback = Some(texts.join("\n\n"));
        } else {
            response.notices.push(format!(
                "{} was overruled: it has sent the model back {cap} times in a row with no tool \
                 call. {STOP_CAP_VARIABLE} sets that limit.",
                wording::hook(&first.by)
            ));
        }
        response
    }

    fn stop_cap(&self) -> u32 {
        let settings = self.workspace.settings_env();
        let set = settings.iter().rfind(|(name, _)| name == STOP_CAP_VARIABLE).map(|it| &*it.1);
        let inherited = || self.workspace.environment.var(STOP_CAP_VARIABLE)?.to_str();
        set.or_else(inherited).and_then(|cap| cap.trim().parse().ok()).unwrap_or(DEFAULT_STOP_CAP)
    }
}

fn compaction(event: Event, manual: bool) -> Payload {
    Payload::new(event).with("trigger", if manual { "manual" } else { "auto" })
}
