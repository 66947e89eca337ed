//! The stream of events that a harness gives a session, and the responses.

use napi_derive::napi;
use serde_json::{Map, Value};
use skillway::parts::hooks::Start;
use skillway::{Event, Output, Sender, ToolCall};

use super::Session;
use super::hooks::{Confirmation, HookPlan};
use super::plans::{Block, Override, Plan, Rendered};
use crate::error::{INVALID_ARGUMENT, Result, coded};

/// Something that is happening in a conversation.
#[napi(discriminant = "type", discriminant_case = "camelCase", object_to_js = false)]
pub enum SessionEvent {
    /// The conversation is starting, or has been compacted.
    Start {
        /// Why. `again` is for a reload, and for when the user has allowed more hooks.
        #[napi(ts_type = "'new' | 'resumed' | 'cleared' | 'compacted' | 'again'")]
        reason: String,
    },
    /// A prompt is about to be sent.
    Prompt {
        /// The prompt.
        text: String,
        /// Who wrote it. A `program` may be quoting anyone, so only a leading name of its is invoked.
        #[napi(ts_type = "'user' | 'program'")]
        sender: String,
    },
    /// A tool is about to run.
    BeforeTool {
        /// The id that the harness gave the call.
        id: String,
        /// The harness's name for the tool.
        name: String,
        /// The arguments, as JSON text.
        input: String,
        /// The id of the call that made this one, if the model did not make it directly.
        parent: Option<String>,
    },
    /// A tool call has ended.
    AfterTool {
        /// The id of the call.
        id: String,
        /// The text of its result.
        output: String,
        /// Whether the call failed.
        failed: bool,
        /// Whether the harness cut the text short.
        truncated: bool,
    },
    /// The model has finished its answer, and would stop.
    Stop {
        /// The text of its last message.
        answer: String,
    },
    /// The turn has ended with an error from the model's provider.
    Failure {
        /// The error's text.
        message: String,
    },
    /// The turn is over, however it ended, and the model is idle.
    Idle,
    /// The conversation is about to be compacted.
    BeforeCompact {
        /// Whether the user asked for it.
        manual: bool,
        /// What the user wants the summary to keep.
        instructions: Option<String>,
    },
    /// The conversation has been compacted.
    AfterCompact {
        /// Whether the user asked for it.
        manual: bool,
        /// The summary.
        summary: String,
    },
    /// The harness is waiting for the user.
    Notification {
        /// What for.
        #[napi(ts_type = "'permission_prompt' | 'idle_prompt'")]
        kind: String,
        /// The same for a person.
        message: String,
    },
    /// The conversation is ending.
    End {
        /// Why, in Claude Code's words.
        #[napi(ts_type = "'clear' | 'resume' | 'prompt_input_exit' | 'other'")]
        reason: String,
    },
}

/// What the harness should do about an event.
#[napi(object, object_from_js = false)]
pub struct EventResponse {
    /// Hooks that have to run before anything else is decided. Run them, and give the results to
    /// `Session.applyHooks`. While this is set, the other fields are empty.
    pub hooks: Option<HookPlan>,
    /// Work that has to run first. Run it, and give the result to `Session.apply`.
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
    #[napi(ts_type = "Record<string, unknown>")]
    pub input_changes: Map<String, Value>,
    /// The text to send in place of the prompt.
    pub prompt: Option<String>,
    /// Texts for the model. Send each as a text of its own, so that `Session.observe` knows it again.
    pub messages: Vec<Block>,
    /// What to append to the tool's result for the model.
    pub notes: Vec<String>,
    /// Model and thinking switches that skills ask for, in order. Undo them when the run ends.
    pub overrides: Vec<Override>,
    /// What to tell the user.
    pub notices: Vec<String>,
}

impl From<skillway::Response> for EventResponse {
    fn from(response: skillway::Response) -> Self {
        Self {
            plan: response.plan.map(Plan::from),
            hooks: response.hooks.map(HookPlan::from),
            refusal: response.refusal,
            confirmation: response.confirmation.map(Into::into),
            output: response.output,
            context: response.context,
            feedback: response.feedback,
            input_changes: response.input_changes,
            prompt: response.prompt,
            messages: response.messages.into_iter().map(Into::into).collect(),
            notes: response.notes,
            overrides: response.overrides.into_iter().map(Into::into).collect(),
            notices: response.notices,
        }
    }
}

/// Which texts of a conversation `Session.observe` and `Session.restore` need.
#[napi(object, object_from_js = false)]
pub struct TextFilter {
    /// Only a text that starts with one of these matters.
    pub prefixes: Vec<&'static str>,
    /// Only this many characters at its start matter.
    pub characters: u32,
}

#[napi]
impl Session {
    /// Decides what to do about an event, or returns null if nothing.
    #[napi(catch_unwind)]
    pub fn plan(&mut self, event: SessionEvent) -> Result<Option<EventResponse>> {
        let conversation = self.inner.conversation_mut();
        let response = match event {
            SessionEvent::Prompt { text, sender } => {
                let sender = if sender == "user" { Sender::User } else { Sender::Program };
                conversation.plan(Event::Prompt(&text, sender))
            }
            SessionEvent::BeforeTool { id, name, input, parent } => {
                let input = serde_json::from_str(&input).map_err(|e| coded(INVALID_ARGUMENT, e))?;
                let mut call = ToolCall::new(id, name, input);
                call.parent = parent;
                conversation.plan(Event::BeforeTool(call))
            }
            SessionEvent::AfterTool { id, output, failed, truncated } => {
                let mut output = Output::new(&output);
                (output.failed, output.truncated) = (failed, truncated);
                conversation.plan(Event::AfterTool(&id, output))
            }
            SessionEvent::Start { reason } => conversation.plan(Event::Start(match &*reason {
                "new" => Start::New,
                "resumed" => Start::Resumed,
                "cleared" => Start::Cleared,
                "compacted" => Start::Compacted,
                "again" => Start::Again,
                _ => {
                    return Err(coded(
                        INVALID_ARGUMENT,
                        format!("{reason:?} is no reason to start"),
                    ));
                }
            })),
            SessionEvent::Stop { answer } => conversation.plan(Event::Stop(&answer)),
            SessionEvent::Failure { message } => conversation.plan(Event::Failure(&message)),
            SessionEvent::Idle => conversation.plan(Event::Idle),
            SessionEvent::BeforeCompact { manual, instructions } => conversation
                .plan(Event::BeforeCompact { manual, instructions: instructions.as_deref() }),
            SessionEvent::AfterCompact { manual, summary } => {
                conversation.plan(Event::AfterCompact { manual, summary: &summary })
            }
            SessionEvent::Notification { kind, message } => {
                conversation.plan(Event::Notification { kind: &kind, message: &message })
            }
            SessionEvent::End { reason } => conversation.plan(Event::End(&reason)),
        };
        Ok((!response.is_empty()).then(|| response.into()))
    }

    /// Takes a plan that has been run, and decides what follows from it. Call it once, at the moment
    /// that the plan's text enters the conversation.
    #[napi(catch_unwind)]
    pub fn apply(&mut self, done: &mut Rendered) -> Result<EventResponse> {
        Ok(self.inner.conversation_mut().apply(done.take()?).into())
    }

    /// Whether a tool's output of this length could be part of a skill. If so, wait for `prepare`
    /// before reporting it.
    #[napi(catch_unwind)]
    pub fn could_be_excerpt(&self, length: u32) -> bool {
        self.inner.conversation().could_be_excerpt(length as usize)
    }

    /// The length below which the output of a pending call needs nothing done, so that `afterTool`
    /// can be left out. It is 0 if every result of the call has to be reported.
    #[napi(catch_unwind)]
    pub fn min_output_to_report(&self, id: String) -> u32 {
        self.inner.conversation().min_output_to_report(&id) as u32
    }

    /// Which texts `observe` and `restore` need. The others can be left out.
    #[napi(getter, catch_unwind)]
    pub fn text_filter(&self) -> TextFilter {
        let filter = skillway::TextFilter::default();
        TextFilter { prefixes: filter.prefixes.to_vec(), characters: filter.characters as u32 }
    }
}
