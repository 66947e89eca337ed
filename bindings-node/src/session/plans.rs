//! What a session has decided to run, and what comes of it.

use std::future::ready;

use napi::Env;
use napi::bindgen_prelude::Object;
use napi_derive::napi;
use skillway::{Answer, Place};

use crate::error::{Error, Result, coded};
use crate::promise::promise;

/// Anything that is not clearly a yes is a no.
fn answer(name: Option<&str>) -> Answer {
    match name {
        Some("once") => Answer::Once,
        Some("always") => Answer::Always,
        Some("unavailable") | None => Answer::Unavailable,
        Some(_) => Answer::No,
    }
}

fn answers(names: Option<Vec<String>>) -> Vec<Answer> {
    names.iter().flatten().map(|name| answer(Some(name))).collect()
}

pub(super) fn spent() -> Error {
    coded("SKILLWAY_ALREADY_USED", "this can be used only once")
}

/// Skills that are about to be loaded. Run it once, and give the result to `Session.deliver`.
#[napi]
pub struct Plan {
    inner: Option<skillway::Plan>,
}

impl From<skillway::Plan> for Plan {
    fn from(plan: skillway::Plan) -> Self {
        Self { inner: Some(plan) }
    }
}

#[napi]
impl Plan {
    /// What to ask the user first. The texts are safe for a terminal.
    #[napi(getter, catch_unwind)]
    pub fn questions(&self) -> Vec<String> {
        self.inner
            .iter()
            .flat_map(|plan| plan.questions())
            .map(|asked| asked.text.clone())
            .collect()
    }

    /// The names of the skills whose commands run, given these answers.
    #[napi(catch_unwind)]
    pub fn running(
        &self,
        #[napi(ts_arg_type = "Array<'once' | 'always' | 'no' | 'unavailable'>")] given: Option<
            Vec<String>,
        >,
    ) -> Vec<String> {
        let answers = answers(given);
        self.inner.iter().flat_map(|plan| plan.running(&answers)).map(str::to_owned).collect()
    }

    /// Runs what is permitted, and renders. A missing answer is `unavailable`. An abort ends every
    /// command, and the skills are still rendered, with a note in place of what did not finish.
    #[napi(catch_unwind, ts_return_type = "Promise<Rendered>")]
    pub fn run<'env>(
        &mut self,
        env: &'env Env,
        #[napi(ts_arg_type = "Array<'once' | 'always' | 'no' | 'unavailable'>")] given: Option<
            Vec<String>,
        >,
        #[napi(ts_arg_type = "AbortSignal")] signal: Option<Object<'_>>,
    ) -> napi::Result<Object<'env>> {
        let (plan, mut answers) = (self.inner.take(), answers(given).into_iter());
        promise(env, signal, |cancel| async move {
            let ask = move |_| ready(answers.next().unwrap_or(Answer::Unavailable));
            Ok(Rendered { inner: Some(plan.ok_or_else(spent)?.run(ask, &cancel).await) })
        })
    }
}

/// A plan that has been carried out. Read it before `Session.deliver`, which uses it up.
#[napi]
pub struct Rendered {
    inner: Option<skillway::Rendered>,
}

#[napi]
impl Rendered {
    /// The text to send in place of the user's, if the plan came from a prompt.
    #[napi(getter, catch_unwind)]
    pub fn prompt(&self) -> Option<String> {
        self.inner.as_ref()?.prompt.clone()
    }

    /// What to tell the user.
    #[napi(getter, catch_unwind)]
    pub fn notices(&self) -> Vec<String> {
        self.inner.iter().flat_map(|rendered| rendered.notices.clone()).collect()
    }

    pub(super) fn take(&mut self) -> Result<skillway::Rendered> {
        self.inner.take().ok_or_else(spent)
    }
}

/// What to put into the conversation.
#[napi(object, object_from_js = false)]
pub struct Delivery {
    /// Each must be a text of its own, so that `Session.observe` knows it again.
    pub blocks: Vec<Block>,
    /// Model and thinking switches that skills ask for, in order. Undo them when the run ends.
    pub overrides: Vec<Override>,
    /// What to tell the user about the skills that came along.
    pub notices: Vec<String>,
}

/// A text for the model.
#[napi(object, object_from_js = false)]
pub struct Block {
    /// A label for the user.
    pub name: String,
    /// The text.
    pub text: String,
    /// Where it goes, relative to the prompt or the tool's output.
    #[napi(ts_type = "'before' | 'instead' | 'after'")]
    pub place: &'static str,
}

/// A skill's `model` and `thinking`, as written.
#[napi(object, object_from_js = false)]
pub struct Override {
    /// The skill's name.
    pub skill: String,
    /// A model's id or short name.
    pub model: Option<String>,
    /// A thinking level.
    pub thinking: Option<String>,
    /// How much text this delivery adds, which the model's context window must hold too.
    pub added_bytes: u32,
}

impl From<skillway::Message> for Block {
    fn from(skillway::Message { name, text, place, .. }: skillway::Message) -> Self {
        let place = match place {
            Place::Before => "before",
            Place::Instead => "instead",
            _ => "after",
        };
        Self { name, text, place }
    }
}

impl From<skillway::Override> for Override {
    fn from(wish: skillway::Override) -> Self {
        let added_bytes = wish.added_bytes.try_into().unwrap_or(u32::MAX);
        Self { skill: wish.skill, model: wish.model, thinking: wish.thinking, added_bytes }
    }
}

impl From<skillway::Delivery> for Delivery {
    fn from(delivery: skillway::Delivery) -> Self {
        Self {
            blocks: delivery.blocks.into_iter().map(Into::into).collect(),
            overrides: delivery.overrides.into_iter().map(Into::into).collect(),
            notices: delivery.notices,
        }
    }
}

/// A script that is about to run.
#[napi]
pub struct ScriptPlan {
    inner: Option<skillway::ScriptPlan>,
}

impl From<skillway::ScriptPlan> for ScriptPlan {
    fn from(plan: skillway::ScriptPlan) -> Self {
        Self { inner: Some(plan) }
    }
}

/// What became of a script.
#[napi(object, object_from_js = false)]
pub struct ScriptResult {
    /// Its output and how it ended, or why it did not run. This is for the model.
    pub text: String,
    /// Whether it ran and exited with status 0.
    pub succeeded: bool,
    /// What to tell the user.
    pub notices: Vec<String>,
}

#[napi]
impl ScriptPlan {
    /// What to ask the user first, if the scan found something. The text is safe for a terminal.
    #[napi(getter, catch_unwind)]
    pub fn question(&self) -> Option<String> {
        Some(self.inner.as_ref()?.question()?.text.clone())
    }

    /// Runs the script, if it needs no answer or the answer is a yes. An abort ends it.
    #[napi(catch_unwind, ts_return_type = "Promise<ScriptResult>")]
    pub fn run<'env>(
        &mut self,
        env: &'env Env,
        #[napi(ts_arg_type = "'once' | 'always' | 'no' | 'unavailable'")] given: Option<String>,
        #[napi(ts_arg_type = "AbortSignal")] signal: Option<Object<'_>>,
    ) -> napi::Result<Object<'env>> {
        let (plan, answer) = (self.inner.take(), answer(given.as_deref()));
        promise(env, signal, |cancel| async move {
            let result = plan.ok_or_else(spent)?.run(move |_| ready(answer), &cancel).await;
            Ok(ScriptResult {
                text: result.text,
                succeeded: result.succeeded,
                notices: result.notices,
            })
        })
    }
}
