//! The one stream of events, and the responses to them.

use serde_json::{Map, Value};

use super::Conversation;
use crate::{Delivery, Effect, Message, Output, Override, Plan, Rendered, Sender, ToolCall};

/// Something that is happening in a conversation.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A prompt with this text is about to be sent.
    Prompt(&'a str, Sender),
    /// A tool is about to run.
    BeforeTool(ToolCall),
    /// The tool call with this id has ended. A call that was refused has no such event.
    AfterTool(&'a str, Output<'a>),
}

/// What the harness should do about an event. The default is nothing.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Response {
    /// Work that has to run first. Run it, and give the result to [`Conversation::apply`].
    pub plan: Option<Plan>,
    /// Why the tool call must not run. This is for the model.
    pub refusal: Option<String>,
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
        let Self { plan, refusal, input_changes, prompt, messages, notes, overrides, notices } =
            self;
        plan.is_none()
            && refusal.is_none()
            && prompt.is_none()
            && input_changes.len() + messages.len() + notes.len() + overrides.len() + notices.len()
                == 0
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
    /// Decides what to do about an event. If something has to run first, the response has a plan.
    pub fn plan(&mut self, event: Event<'_>) -> Response {
        self.catch_up();
        match event {
            Event::Prompt(text, sender) => self.plan_prompt(text, sender).into(),
            Event::BeforeTool(call) => self.prepare_tool_call(call),
            Event::AfterTool(id, output) => self.after_call(id, output).into(),
        }
    }

    /// Takes a plan that has been run, and decides what follows from it. Call it at the moment that
    /// its text enters the conversation, which for a queued prompt is later.
    pub fn apply(&mut self, done: Rendered) -> Response {
        self.catch_up();
        self.deliver(done).into()
    }
}
