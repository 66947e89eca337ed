//! Runs and their failures, as JavaScript sees them.

use napi::bindgen_prelude::{Function, JsObjectValue, Object, Unknown};
use napi::{Env, JsValue};
use napi_derive::napi;
use skillway::claude_delegate::{Error, ErrorKind, Run, Usage};

use crate::error::{ABORTED, INVALID_ARGUMENT};

/// What a run of Claude Code produced.
#[napi(object)]
pub struct ClaudeRun {
    /// Claude's answer. After a failure, the end of what it had said so far.
    pub text: String,
    /// The id that continues this conversation.
    pub session_id: Option<String>,
    /// The full id of the model.
    pub model: Option<String>,
    /// The tokens of this run.
    pub usage: Option<ClaudeUsage>,
    /// The CLI's estimate in US dollars. For a continued conversation it includes the earlier runs.
    pub cost_usd: Option<f64>,
    /// The number of turns, as the CLI counts them.
    pub turns: Option<f64>,
    /// Where the CLI found the API key that pays for this run, such as `ANTHROPIC_API_KEY`.
    /// It is absent if the CLI reports no key, as under a subscription.
    pub api_key_source: Option<String>,
    /// Sentences for the user about extra arguments or output that the run ignored.
    pub warnings: Vec<String>,
}

/// The tokens of one run.
#[napi(object)]
pub struct ClaudeUsage {
    /// Input that was neither read from the prompt cache nor written to it.
    pub input_tokens: f64,
    /// Output, thinking included.
    pub output_tokens: f64,
    /// Input read from the prompt cache.
    pub cache_read_tokens: f64,
    /// Input written to the prompt cache.
    pub cache_write_tokens: f64,
}

/// The properties of the `Error` that `delegateToClaude` rejects with.
#[napi(object)]
pub struct ClaudeFailure {
    /// `SKILLWAY_INVALID_ARGUMENT`, `SKILLWAY_ABORTED`, or `SKILLWAY_CLAUDE_` and one of
    /// `NOT_INSTALLED`, `SPAWN_FAILED`, `NOT_LOGGED_IN`, `API_ERROR`, `UNKNOWN_SESSION`,
    /// `FULL_MODE_AS_ROOT`, `FAILED`, `NO_RESULT` and `TIMED_OUT`. More may be added.
    pub code: String,
    /// The cause and the remedy.
    pub message: String,
    /// What the run got done, if the CLI was started.
    pub run: Option<ClaudeRun>,
}

impl From<Run> for ClaudeRun {
    fn from(run: Run) -> Self {
        Self {
            text: run.text,
            session_id: run.session_id,
            model: run.model,
            usage: run.usage.map(ClaudeUsage::from),
            cost_usd: run.cost_usd,
            turns: run.turns.map(|turns| turns as f64),
            api_key_source: run.api_key_source,
            warnings: run.warnings,
        }
    }
}

impl From<Usage> for ClaudeUsage {
    fn from(usage: Usage) -> Self {
        Self {
            input_tokens: usage.input_tokens as f64,
            output_tokens: usage.output_tokens as f64,
            cache_read_tokens: usage.cache_read_tokens as f64,
            cache_write_tokens: usage.cache_write_tokens as f64,
        }
    }
}

impl From<Error> for ClaudeFailure {
    fn from(error: Error) -> Self {
        let code = match error.kind() {
            ErrorKind::InvalidRequest => INVALID_ARGUMENT.to_owned(),
            ErrorKind::Cancelled => ABORTED.to_owned(),
            kind => format!("SKILLWAY_CLAUDE_{}", kind.code()),
        };
        Self { code, message: error.to_string(), run: error.run().cloned().map(ClaudeRun::from) }
    }
}

/// Turns a promise of a run or a failure into one that rejects on a failure. The error is made here,
/// on the main thread, because an error from another thread cannot carry the `run` property.
pub(super) fn rejecting<'env>(env: &'env Env, outcome: Object<'env>) -> napi::Result<Object<'env>> {
    let settle = env.create_function_from_closure("settle", |context| {
        let value: Object<'_> = context.get(0)?;
        if !value.has_named_property("code")? {
            return Ok(value.raw());
        }
        let failure: ClaudeFailure = context.get(0)?;
        let mut error = context.env.create_error(napi::Error::from_reason(failure.message))?;
        error.set("code", failure.code)?;
        error.set("run", value.get_named_property::<Unknown<'_>>("run")?)?;
        Err(error.to_unknown().into())
    })?;
    let then: Function<'_, Function<'_, (), _>, Object<'env>> =
        outcome.get_named_property("then")?;
    then.apply(outcome, settle)
}
