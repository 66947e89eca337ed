//! The hooks that an event of a session waits for, and what they answer.

use napi::Env;
use napi::bindgen_prelude::Object;
use napi_derive::napi;
use serde_json::{Map, Value};
use skillway::hooks::{Background, Late, QUESTION_INSTRUCTIONS};
use skillway::parts::hooks as part;

use super::Session;
use super::events::EventResponse;
use super::plans::spent;
use crate::error::Result;
use crate::promise::promise;

/// A question to put to the user before a tool runs.
#[napi(object, object_from_js = false)]
pub struct Confirmation {
    /// What to ask. It is safe for a terminal.
    pub question: String,
    /// The refusal for the model if the user says no.
    pub if_declined: String,
    /// The refusal for the model if there is nobody to ask.
    pub if_unavailable: String,
}

impl From<part::Confirmation> for Confirmation {
    fn from(
        part::Confirmation { question, if_declined, if_unavailable, .. }: part::Confirmation,
    ) -> Self {
        Self { question, if_declined, if_unavailable }
    }
}

/// What a hook of type `prompt` asks a model. Send it with no tools.
#[napi(object, object_from_js = false)]
pub struct ModelQuestion {
    /// The system prompt of the request.
    pub instructions: &'static str,
    /// The question.
    pub text: String,
    /// The model that the hook asks for. The default is the conversation's.
    pub model: Option<String>,
    /// How long to wait for the reply.
    pub timeout_ms: u32,
    /// Whether the model should also be shown the conversation.
    pub needs_conversation: bool,
}

/// What came of a `ModelQuestion`.
#[napi(object, object_to_js = false)]
pub struct ModelReply {
    /// The text of the reply.
    pub text: Option<String>,
    /// Why there is no reply.
    pub error: Option<String>,
}

/// The hooks that an event has to wait for. Run it once, and give the results to `Session.applyHooks`.
#[napi]
pub struct HookPlan {
    inner: Option<part::HookPlan>,
}

impl From<part::HookPlan> for HookPlan {
    fn from(plan: part::HookPlan) -> Self {
        Self { inner: Some(plan) }
    }
}

#[napi]
impl HookPlan {
    /// The line to show while the hooks run. It is safe for a terminal.
    #[napi(getter, catch_unwind)]
    pub fn status(&self) -> Result<String> {
        Ok(self.inner.as_ref().ok_or_else(spent)?.status())
    }

    /// Adds the fields that only the harness knows to every payload, such as `transcript_path`, and
    /// says whether the harness can wake an idle model. Returns what the hooks of type `prompt` ask:
    /// put each question to a model while the plan runs.
    #[napi(catch_unwind)]
    pub fn prepare(
        &mut self,
        fields: Map<String, Value>,
        can_wake: bool,
    ) -> Result<Vec<ModelQuestion>> {
        let plan = self.inner.as_mut().ok_or_else(spent)?;
        plan.describe(&fields);
        plan.set_can_wake(can_wake);
        let questions = plan.questions().into_iter().map(|question| ModelQuestion {
            instructions: QUESTION_INSTRUCTIONS,
            timeout_ms: question.time_limit.as_millis().min(i32::MAX as u128) as u32,
            text: question.text,
            model: question.model,
            needs_conversation: question.needs_conversation,
        });
        Ok(questions.collect())
    }

    /// Runs the commands in parallel. An abort ends those that are awaited.
    #[napi(catch_unwind, ts_return_type = "Promise<HookResults>")]
    pub fn run<'env>(
        &mut self,
        env: &'env Env,
        #[napi(ts_arg_type = "AbortSignal")] signal: Option<Object<'_>>,
    ) -> napi::Result<Object<'env>> {
        let plan = self.inner.take();
        promise(env, signal, |cancel| async move {
            Ok(HookResults { inner: Some(plan.ok_or_else(spent)?.run(&cancel).await) })
        })
    }
}

/// What came of running a `HookPlan`.
#[napi]
pub struct HookResults {
    inner: Option<part::HookResults>,
}

#[napi]
impl HookResults {
    /// Takes the `async` hooks that are still running. Call it before `Session.applyHooks`, which
    /// ends those that are left.
    #[napi(catch_unwind)]
    pub fn take_background(&mut self) -> Vec<BackgroundHook> {
        let running = self.inner.iter_mut().flat_map(|results| results.background.drain(..));
        running.map(|hook| BackgroundHook { inner: Some(hook) }).collect()
    }
}

/// An `async` hook that is still running.
#[napi]
pub struct BackgroundHook {
    inner: Option<Background>,
}

#[napi]
impl BackgroundHook {
    /// Waits for what it says. Give that to `Session.applyLateHook`. An abort ends it and gives null.
    #[napi(catch_unwind, ts_return_type = "Promise<LateHook | null>")]
    pub fn finish<'env>(
        &mut self,
        env: &'env Env,
        #[napi(ts_arg_type = "AbortSignal")] signal: Option<Object<'_>>,
    ) -> napi::Result<Object<'env>> {
        let hook = self.inner.take();
        promise(env, signal, |cancel| async move {
            Ok(hook.ok_or_else(spent)?.finish(&cancel).await.map(|inner| LateHook { inner }))
        })
    }
}

/// What an `async` hook said when it ended.
#[napi]
pub struct LateHook {
    inner: Late,
}

#[napi]
impl Session {
    /// Acts on the answers of an event's hooks, and returns the event's response, which may hold
    /// more hooks. `replies` has one entry for each of the plan's questions. Set `cancelled` if the
    /// user interrupted while those were being asked.
    #[napi(catch_unwind)]
    pub fn apply_hooks(
        &mut self,
        results: &mut HookResults,
        replies: Vec<ModelReply>,
        cancelled: Option<bool>,
    ) -> Result<EventResponse> {
        let mut results = results.inner.take().ok_or_else(spent)?;
        results.cancelled |= cancelled == Some(true);
        results
            .set_replies(replies.into_iter().map(|it| it.text.ok_or(it.error.unwrap_or_default())));
        Ok(self.inner.conversation_mut().apply_hooks(results).into())
    }

    /// Acts on what an `async` hook said. Send the response's context with the next request. If it
    /// has feedback, start a turn with that even if the model is idle. If it has `hooks`, run those first.
    #[napi(catch_unwind)]
    pub fn apply_late_hook(&mut self, late: &LateHook) -> EventResponse {
        self.inner.conversation_mut().apply_late_hook(late.inner.clone()).into()
    }

    /// Whether any plugin, settings file, skill or agent has a hook, allowed or not.
    #[napi(getter, catch_unwind)]
    pub fn has_hooks(&self) -> bool {
        self.inner.workspace().has_hooks()
    }

    /// What the hooks need after a reload or a resume. Store it with the conversation when it changes.
    #[napi(getter, catch_unwind)]
    pub fn hook_record(&self) -> Option<String> {
        self.inner.conversation().hook_record()
    }

    /// Takes back the last `hookRecord` of this conversation. Call it before the start event.
    #[napi(catch_unwind)]
    pub fn restore_hook_record(&mut self, record: String) {
        self.inner.conversation_mut().restore_hook_record(&record);
    }

    /// What the `SessionStart` hooks have said. Put it at the start of every request, and keep it
    /// out of the saved conversation.
    #[napi(getter, catch_unwind)]
    pub fn start_context(&self) -> Option<String> {
        self.inner.conversation().start_context()
    }

    /// Whether a hook has ended the present turn, so that no further request should be sent.
    #[napi(getter, catch_unwind)]
    pub fn is_halted(&self) -> bool {
        self.inner.conversation().is_halted()
    }

    /// Whether a permission rule or a hook may refuse a tool call. If so, do not run a call that
    /// could not be reported.
    #[napi(getter, catch_unwind)]
    pub fn guards_calls(&self) -> bool {
        self.inner.workspace().guards_calls()
    }
}
