//! Delegating a task to the Claude Code CLI.

mod outcome;
mod settings;

use std::collections::HashMap;
use std::time::Duration;

use napi::bindgen_prelude::{Either, JsObjectValue, Object};
use napi::threadsafe_function::{ThreadsafeFunction, UnknownReturnValue};
use napi::{Env, Status};
use napi_derive::napi;
use skillway::claude_delegate::{CancellationToken, Cli, Error, Progress, Request, Run};
use skillway::delegation;
use tokio::sync::broadcast::{self, error::RecvError};

use self::outcome::{ClaudeFailure, ClaudeRun, rejecting};
use crate::error::{INTERNAL, INVALID_ARGUMENT, Result, coded};
use crate::promise::promise;

/// How many steps wait for a busy JavaScript thread. Past that, the oldest are dropped.
const MAX_WAITING_STEPS: usize = 4096;

type Environment = HashMap<String, Option<String>>;
type OnProgress =
    ThreadsafeFunction<ClaudeProgress, UnknownReturnValue, ClaudeProgress, Status, false>;

/// One task for Claude Code.
#[napi(object, object_to_js = false)]
pub struct ClaudeRequest {
    /// The task. It is sent on stdin.
    pub prompt: String,
    /// What Claude may do: edit and run anything, only read, or use no tool.
    #[napi(ts_type = "'full' | 'read' | 'none'")]
    pub mode: String,
    /// The folder that Claude works in. By default, the current one.
    pub cwd: Option<String>,
    /// An alias such as `sonnet`, or a full id. By default the CLI chooses.
    pub model: Option<String>,
    /// How hard Claude thinks.
    #[napi(ts_type = "'default' | 'low' | 'medium' | 'high' | 'xhigh' | 'max'")]
    pub effort: Option<String>,
    /// The conversation to continue.
    pub session_id: Option<String>,
    /// Replaces Claude Code's system prompt.
    pub system_prompt: Option<String>,
    /// Text to add to the end of the system prompt.
    pub append_system_prompt: Option<String>,
    /// How long the run may take. By default, ten minutes.
    pub timeout_ms: Option<f64>,
    /// Whether full mode loads the project's settings, hooks and MCP servers. By default it does not.
    pub load_project_settings: Option<bool>,
    /// The CLI's whole environment, in which `CLAUDE_BIN` names the executable and
    /// `CLAUDE_EXTRA_ARGS` adds arguments. The default is `process.env`.
    #[napi(ts_type = "Record<string, string | undefined>")]
    pub env: Option<Environment>,
}

/// One step of a run.
#[napi(object, object_from_js = false)]
pub struct ClaudeProgress {
    /// The kind of step, such as `reading`, `running` or `tool error`.
    pub activity: String,
    /// The path, pattern, command, address or cause. It may be empty.
    pub subject: String,
    /// The activity and the subject as one short line that is safe to print.
    pub line: String,
}

/// Runs one task with the Claude Code CLI. Every step is reported before the promise settles.
///
/// It rejects with an `Error` that has the properties of `ClaudeFailure`. Aborting `signal` stops the
/// CLI and what it started. What `onProgress` throws is ignored.
#[napi(catch_unwind, ts_return_type = "Promise<ClaudeRun>")]
pub fn delegate_to_claude<'env>(
    env: &'env Env,
    mut request: ClaudeRequest,
    #[napi(ts_arg_type = "(step: ClaudeProgress) => void")] on_progress: Option<OnProgress>,
    #[napi(ts_arg_type = "AbortSignal")] signal: Option<Object<'_>>,
) -> napi::Result<Object<'env>> {
    let variables = request.env.take().map_or_else(|| process_env(env), Ok)?;
    let call = prepare(request, variables);
    let outcome = promise(env, signal, |cancel| async move {
        Ok(match run(call, on_progress, &cancel).await {
            Ok(run) => Either::A(ClaudeRun::from(run)),
            Err(error) => Either::B(ClaudeFailure::from(error)),
        })
    })?;
    rejecting(env, outcome)
}

/// Finds the executable that `delegateToClaude` would run with this environment, or returns `null`.
///
/// Throws `SKILLWAY_INVALID_ARGUMENT` if `CLAUDE_EXTRA_ARGS` leaves a quote open.
#[napi(catch_unwind)]
pub fn find_claude(
    host: &Env,
    #[napi(ts_arg_type = "Record<string, string | undefined>")] env: Option<Environment>,
) -> Result<Option<String>> {
    let variables = env.map_or_else(|| process_env(host), Ok);
    let variables = variables.map_err(|error| coded(INTERNAL, error))?;
    let cli = cli(variables).map_err(|error| coded(INVALID_ARGUMENT, error))?;
    Ok(cli.locate().ok().map(|program| program.display().to_string()))
}

/// Reads `process.env` from JavaScript, because Bun and workers keep their own copy.
pub(crate) fn process_env(env: &Env) -> napi::Result<Environment> {
    env.get_global()?.get_named_property::<Object<'_>>("process")?.get_named_property("env")
}

fn cli(variables: Environment) -> std::result::Result<Cli, Error> {
    delegation::cli(variables.into_iter().filter_map(|(name, value)| Some((name, value?))))
}

fn prepare(
    given: ClaudeRequest,
    variables: Environment,
) -> std::result::Result<(Cli, Request), Error> {
    let cwd = given.cwd.unwrap_or_else(|| ".".to_owned());
    let mut request = Request::new(given.prompt, cwd, given.mode.parse()?);
    request.model = given.model;
    request.effort = given.effort.map(|effort| effort.parse()).transpose()?.unwrap_or_default();
    request.session_id = given.session_id;
    request.system_prompt = given.system_prompt;
    request.append_system_prompt = given.append_system_prompt;
    request.load_project_settings = given.load_project_settings.unwrap_or(false);
    if let Some(millis) = given.timeout_ms {
        // NaN and negative numbers become zero, which is refused.
        let seconds = millis.max(0.0) / 1000.0;
        request.timeout = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    }
    Ok((cli(variables)?, request))
}

async fn run(
    call: std::result::Result<(Cli, Request), Error>,
    on_progress: Option<OnProgress>,
    cancel: &CancellationToken,
) -> std::result::Result<Run, Error> {
    let (cli, request) = call?;
    let Some(on_progress) = on_progress else { return cli.run(&request, cancel, drop).await };
    let (steps, waiting) = broadcast::channel(MAX_WAITING_STEPS);
    let running = cli.run(&request, cancel, move |step| drop(steps.send(step)));
    tokio::join!(running, report(waiting, on_progress)).0
}

async fn report(mut waiting: broadcast::Receiver<Progress>, on_progress: OnProgress) {
    loop {
        let step = match waiting.recv().await {
            Ok(step) => step,
            Err(RecvError::Lagged(_)) => continue,
            Err(RecvError::Closed) => return,
        };
        let (activity, line) = (step.activity.as_str().to_owned(), step.to_string());
        let step = ClaudeProgress { activity, subject: step.subject, line };
        drop(on_progress.call_async_catch(step).await);
    }
}
