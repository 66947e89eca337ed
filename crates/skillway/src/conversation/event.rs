//! The one stream of events, and the responses to them.

use serde_json::{Map, Value};

use super::Conversation;
use crate::parts::hooks::{Confirmation, HookPlan, Start};
use crate::{Delivery, Effect, Message, Output, Override, Plan, Rendered, Sender, ToolCall};

/// Something that is happening in a conversation.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// The conversation is starting, or has been compacted.
    Start(Start),
    /// A prompt with this text is about to be sent.
    Prompt(&'a str, Sender),
    /// A tool is about to run.
    BeforeTool(ToolCall),
    /// The tool call with this id has ended. A call that was refused has no such event.
    AfterTool(&'a str, Output<'a>),
    /// The model has finished its answer with this text, and would stop.
    Stop(&'a str),
    /// The turn has ended with this error from the model's provider.
    Failure(&'a str),
    /// The turn is over, however it ended, and the model is idle.
    Idle,
    /// The conversation is about to be compacted.
    BeforeCompact {
        /// Whether the user asked for it.
        manual: bool,
        /// What the user wants the summary to keep.
        instructions: Option<&'a str>,
    },
    /// The conversation has been compacted.
    AfterCompact {
        /// Whether the user asked for it.
        manual: bool,
        /// The summary.
        summary: &'a str,
    },
    /// The harness is waiting for the user.
    Notification {
        /// What for, in Claude Code's words: `permission_prompt` or `idle_prompt`.
        kind: &'a str,
        /// The same for a person.
        message: &'a str,
    },
    /// The conversation is ending for this reason, in Claude Code's words: `clear`, `resume`,
    /// `prompt_input_exit` or `other`.
    End(&'a str),
}

/// What the harness should do about an event. The default is nothing.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Response {
    /// Hooks that have to run before anything else is decided. Run them, and give the results to
    /// [`Conversation::apply_hooks`]. While this is set, the other fields are empty.
    pub hooks: Option<HookPlan>,
    /// Work that has to run first. Run it, and give the result to [`Conversation::apply`].
    pub plan: Option<Plan>,
    /// Why the tool call, the prompt or the compaction must not go ahead. For a tool call this is
    /// for the model, and otherwise for the user.
    pub refusal: Option<String>,
    /// What to ask the user before the tool runs.
    pub confirmation: Option<Confirmation>,
    /// The text to give the model in place of the tool's output.
    pub output: Option<String>,
    /// What hooks have said for the model. Send it with the next request.
    pub context: Vec<String>,
    /// A text that the model should get now, in a new turn.
    pub feedback: Option<String>,
    /// The keys of the tool's input that change. A null removes its key.
    pub input_changes: Map<String, Value>,
    /// The text to send in place of the prompt.
    pub prompt: Option<String>,
    /// Texts for the model. Send each as a text of its own, so that [`Conversation::observe`] knows it again.
    pub messages: Vec<Message>,
    /// What to append to the tool's result for the model.
    pub notes: Vec<String>,
    /// Model and thinking switches that skills ask for, in order. Undo them when the run ends.
    pub overrides: Vec<Override>,
    /// What to tell the user.
    pub notices: Vec<String>,
}

impl Response {
    /// Whether the event needs nothing done.
    pub fn is_empty(&self) -> bool {
        let texts = [&self.refusal, &self.output, &self.feedback, &self.prompt];
        let lists = [&self.context, &self.notes, &self.notices];
        self.hooks.is_none()
            && self.plan.is_none()
            && self.confirmation.is_none()
            && texts.iter().all(|text| text.is_none())
            && lists.iter().all(|list| list.is_empty())
            && self.input_changes.len() + self.messages.len() + self.overrides.len() == 0
    }
}

impl From<Effect> for Response {
    fn from(Effect { plan, prompt, notes, notices }: Effect) -> Self {
        Self { plan, prompt, notes, notices, ..Self::default() }
    }
}

impl From<Delivery> for Response {
    fn from(Delivery { blocks, overrides, notices }: Delivery) -> Self {
        Self { messages: blocks, overrides, notices, ..Self::default() }
    }
}

impl Conversation {
    /// Decides what to do about an event. If something has to run first, the response has hooks
    /// or a plan.
    pub fn plan(&mut self, event: Event<'_>) -> Response {
        self.catch_up();
        let mut response = match event {
            Event::Start(start) => self.plan_start(start),
            Event::Prompt(text, sender) => {
                if let refusal @ Some(_) = self.prompt_refusal(text) {
                    return Response { refusal, ..Response::default() };
                }
                let prepared = self.plan_prompt(text, sender).into();
                self.guard_prompt(text, prepared)
            }
            Event::BeforeTool(call) => {
                let id = call.id.clone();
                let prepared = self.prepare_tool_call(call);
                self.guard_call(&id, prepared)
            }
            Event::AfterTool(id, output) => {
                let prepared = self.after_call(id, output).into();
                self.review_result(id, output, prepared)
            }
            Event::Stop(answer) => self.plan_stop(answer),
            Event::Failure(message) => self.plan_failure(message),
            Event::Idle => self.end_turn(),
            Event::BeforeCompact { manual, instructions } => {
                self.plan_before_compact(manual, instructions)
            }
            Event::AfterCompact { manual, summary } => self.plan_after_compact(manual, summary),
            Event::Notification { kind, message } => self.plan_notification(kind, message),
            Event::End(reason) => self.plan_end(reason),
        };
        self.tell_of_changed_hooks(&mut response);
        response
    }

    /// Takes a plan that has been run, and decides what follows from it. Call it at the moment that
    /// its text enters the conversation, which for a queued prompt is later.
    pub fn apply(&mut self, done: Rendered) -> Response {
        self.catch_up();
        let invoked = done.loads.iter().filter(|it| it.load.route.runs(&it.load.metadata));
        let invoked: Vec<_> = invoked.map(|it| std::sync::Arc::clone(&it.load.skill)).collect();
        let mut response = self.deliver(done).into();
        invoked.iter().for_each(|skill| self.start_skill_hooks(skill, &mut response));
        response
    }
}
