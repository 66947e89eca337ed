//! Hooks and permission rules, for a harness that does not use a `Session`.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use napi::Env;
use napi::bindgen_prelude::Object;
use napi_derive::napi;
use serde_json::{Map, Value};
use skillway::hooks::{
    Answer, Config, Entry, Event, Handler, Job, Matcher, Outcome, Payload, Permissions, Problem,
    Runner, Said, Source, SourceKind, ToolCall,
};

use crate::claude_delegate::process_env;
use crate::error::{ABORTED, INVALID_ARGUMENT, Result, coded};
use crate::promise::promise;

/// One usable hook of a configuration.
#[napi(object, object_from_js = false, use_nullable = true)]
pub struct HookDefinition {
    /// The event that it runs on, such as `PreToolUse`.
    pub event: String,
    /// Its group's matcher. It is empty if there is none, or if the event ignores it.
    pub matcher: String,
    /// Its `if` rule.
    pub condition: Option<String>,
    /// For a hook of type `command`: the command as bash text, with any `args` quoted.
    pub command: Option<String>,
    /// For a hook of type `prompt`: the question for the model.
    pub prompt: Option<String>,
    /// Where it is in the configuration, as a JSON pointer.
    pub pointer: String,
}

/// A part of a configuration that was skipped.
#[napi(object, object_from_js = false)]
pub struct HookProblem {
    /// Where it is in the configuration, as a JSON pointer.
    pub pointer: String,
    /// Where it is and what is wrong, in words.
    pub message: String,
    /// Whether it may be right for Claude Code, and only Skillway cannot run it.
    pub unsupported: bool,
}

/// The hooks of a configuration, and what was skipped.
#[napi(object, object_from_js = false)]
pub struct HookConfig {
    /// The usable hooks, in the order written.
    pub hooks: Vec<HookDefinition>,
    /// What was skipped.
    pub problems: Vec<HookProblem>,
}

/// What the hooks of one event said. Each list is in the order in which the hooks are written.
#[napi(object, object_from_js = false, use_nullable = true)]
pub struct HookOutcome {
    /// Every reason to block. For `Stop`, these make the model go on.
    pub blocks: Vec<String>,
    /// Every reason to ask the user before the tool runs.
    pub asks: Vec<String>,
    /// The `stopReason` of each hook that ends the turn.
    pub halts: Vec<String>,
    /// The texts for the model.
    pub context: Vec<String>,
    /// The texts for the user.
    pub messages: Vec<String>,
    /// What went wrong, for the user. A failure blocks nothing.
    pub failures: Vec<String>,
    /// The input that the tool should get instead.
    pub updated_input: Option<Map<String, Value>>,
    /// The response that the model should get instead.
    #[napi(ts_type = "unknown")]
    pub updated_output: Option<Value>,
}

/// Where and how `runHooks` runs commands.
#[napi(object, object_to_js = false)]
pub struct RunHooksOptions {
    /// The working folder, which is also `CLAUDE_PROJECT_DIR` unless `env` sets that.
    pub cwd: String,
    /// The path of bash. By default it is looked up in `PATH`.
    pub shell: Option<String>,
    /// Variables to add to the environment, such as `CLAUDE_PLUGIN_ROOT`. In a hook's `if`, `~` is
    /// the `HOME` given here, or else that of `process.env`.
    pub env: Option<HashMap<String, String>>,
    /// The value of each `${user_config.KEY}` in a hook's `args`.
    pub options: Option<HashMap<String, String>>,
}

/// A tool call with Claude Code's tool name and input, and where it is made.
#[napi(object, object_to_js = false)]
pub struct PermissionQuery {
    /// The tool, such as `Bash` or `Read`.
    pub tool_name: String,
    /// Its input, such as `{ command }` or `{ file_path }`.
    pub tool_input: Map<String, Value>,
    /// The working folder.
    pub cwd: String,
    /// The folder that `~` stands for.
    pub home: Option<String>,
    /// The folder that a rule's path starting with one `/` is relative to. The default is `cwd`.
    pub base: Option<String>,
}

/// The rule that restricts a call.
#[napi(object, object_from_js = false)]
pub struct PermissionMatch {
    /// The list that holds the rule.
    #[napi(ts_type = "'deny' | 'ask'")]
    pub list: String,
    /// The rule as written.
    pub rule: String,
}

/// Reads the `hooks` key of a parsed hook file, settings file or frontmatter. It never throws for a
/// faulty hook: that hook is listed under `problems`.
#[napi(catch_unwind)]
pub fn read_hooks(config: Map<String, Value>) -> HookConfig {
    let Config { hooks, problems, .. } = read(config);
    let hooks = hooks.into_iter().map(|hook| HookDefinition {
        event: hook.event.to_string(),
        matcher: hook.matcher.as_str().to_owned(),
        condition: hook.condition.as_ref().map(ToString::to_string),
        command: hook.shell_text(),
        prompt: if let Handler::Prompt(hook) = hook.handler { Some(hook.prompt) } else { None },
        pointer: hook.pointer,
    });
    let problem = |problem: Problem| HookProblem {
        message: problem.to_string(),
        unsupported: problem.is_unsupported(),
        pointer: problem.pointer,
    };
    HookConfig { hooks: hooks.collect(), problems: problems.into_iter().map(problem).collect() }
}

/// Tells whether a group's `matcher` takes `name`. An invalid matcher takes nothing.
#[napi(catch_unwind)]
pub fn hook_matcher_matches(matcher: String, name: String) -> bool {
    Matcher::parse(&matcher).is_ok_and(|matcher| matcher.matches(&name))
}

/// Makes up the payload of `event`, for trying a hook out. `subject` is what matchers are tested
/// against, such as a tool's name.
#[napi(catch_unwind, ts_return_type = "Record<string, any>")]
pub fn sample_hook_payload(event: String, cwd: String, subject: Option<String>) -> Result<Value> {
    Ok(Payload::sample(event_named(&event)?, subject.as_deref(), cwd.as_ref()).fields().clone())
}

/// Runs the command hooks of `config` that match `payload`, in parallel and without asking, so
/// `config` must be trusted. The payload's `hook_event_name` names the event.
///
/// It also waits for `async` hooks, which add context and cannot block. A hook of type `prompt` is
/// listed as a failure. An abort ends every command and rejects with the code `SKILLWAY_ABORTED`.
#[napi(catch_unwind, ts_return_type = "Promise<HookOutcome>")]
pub fn run_hooks<'env>(
    env: &'env Env,
    config: Map<String, Value>,
    payload: Map<String, Value>,
    options: RunHooksOptions,
    #[napi(ts_arg_type = "AbortSignal")] signal: Option<Object<'_>>,
) -> napi::Result<Object<'env>> {
    let home = match options.env.as_ref().and_then(|given| given.get("HOME")) {
        Some(home) => Some(home.clone()),
        None => process_env(env)?.remove("HOME").flatten(),
    };
    promise(env, signal, |cancel| async move {
        let name = payload.get("hook_event_name").and_then(Value::as_str).unwrap_or_default();
        let event = event_named(name)?;
        let mut payload = Payload::new(event).with("cwd", options.cwd.as_str()).with_all(payload);
        if let Some(home) = home {
            payload = payload.with_home(home);
        }
        let mut source = Source::new(SourceKind::Settings, "", &options.cwd);
        source.variables.extend(options.env.unwrap_or_default());
        source.options.extend(options.options.unwrap_or_default());
        let source = Arc::new(source);
        let entries = read(config).hooks.into_iter().map(|hook| Entry::new(hook, &source));
        let entries: Vec<_> = entries.filter(|entry| entry.matches(&payload)).collect();
        let jobs = Job::for_each(&entries, payload);

        let runner = Runner::new(options.shell.as_deref().unwrap_or("bash"), &options.cwd);
        let runner = runner.envs([("CLAUDE_PROJECT_DIR", options.cwd)]).can_wake(false);
        let answers: Vec<(Entry, Answer)> = runner.run_to_end(&jobs, &cancel).await;
        if cancel.is_cancelled() {
            return Err(coded(ABORTED, "the hooks were aborted"));
        }
        Ok(HookOutcome::from(Outcome::merge(event, answers)))
    })
}

/// Finds the rule in the `permissions` of parsed settings that restricts a call, or null. A `deny`
/// rule wins over an `ask` rule. Throws `SKILLWAY_INVALID_ARGUMENT` if no rule restricts the call
/// but one of them cannot be read.
#[napi(catch_unwind)]
pub fn check_permissions(
    settings: Map<String, Value>,
    query: PermissionQuery,
) -> Result<Option<PermissionMatch>> {
    let permissions = Permissions::from_settings(&settings.into());
    let base = Path::new(query.base.as_ref().unwrap_or(&query.cwd));
    let mut call = ToolCall::new(query.tool_name, query.tool_input.into(), &query.cwd);
    if let Some(home) = query.home {
        call = call.with_home(home);
    }
    let denied = permissions.denies(&call, base).map(|rule| ("deny", rule));
    match (denied.or_else(|| Some(("ask", permissions.asks(&call, base)?))), &*permissions.problems)
    {
        (Some((list, rule)), _) => {
            Ok(Some(PermissionMatch { list: list.into(), rule: rule.to_string() }))
        }
        (None, [problem, ..]) => Err(coded(INVALID_ARGUMENT, problem)),
        (None, []) => Ok(None),
    }
}

/// Reads a settings file, or a hook file whose events may have been left outside `hooks`.
fn read(config: Map<String, Value>) -> Config {
    let lists_events = config.keys().any(|key| Event::from_name(key).is_some());
    let read = if lists_events { Config::from_file } else { Config::from_settings };
    read(&config.into())
}

fn event_named(name: &str) -> Result<Event> {
    let unknown = || coded(INVALID_ARGUMENT, format!("{name:?} is not a supported hook event"));
    Event::from_name(name).ok_or_else(unknown)
}

impl From<Outcome> for HookOutcome {
    fn from(outcome: Outcome) -> Self {
        let texts = |list: Vec<Said>| list.into_iter().map(|said| said.what).collect();
        let failures = outcome.failures.iter();
        Self {
            failures: failures.map(|it| format!("`{}` {}", it.by.hook.label(), it.what)).collect(),
            blocks: texts(outcome.blocks),
            asks: texts(outcome.asks),
            halts: texts(outcome.halts),
            context: texts(outcome.context),
            messages: texts(outcome.messages),
            updated_input: outcome.updated_input.map(|said| said.what),
            updated_output: outcome.updated_output.map(|said| said.what),
        }
    }
}
