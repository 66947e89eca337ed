//! The commands, arguments and variables in a skill's body.

use std::collections::HashMap;
use std::time::Duration;

use napi::Env;
use napi::bindgen_prelude::{Either, Function, JsObjectValue, Object, Unknown, Utf16String};
use napi_derive::napi;
use skillway::placeholders::{self, Arguments, Job, Outcome, Shell, Syntax, Template};

use crate::error::{ABORTED, coded};
use crate::promise::promise;

/// Where a placeholder is: in UTF-16 units for a string, and in bytes for a buffer.
#[napi(object, object_from_js = false, object_to_js = false)]
#[derive(serde::Serialize)]
pub struct FoundPlaceholder {
    /// Its command, as written.
    pub command: String,
    /// Where the placeholder starts.
    pub start: u32,
    /// Where the placeholder ends.
    pub end: u32,
}

/// What to fill into a body.
#[napi(object)]
#[derive(Default)]
pub struct TemplateOptions {
    /// What the user typed after the skill's name. Left out, argument tokens stay as written and
    /// commands that use one are skipped.
    pub arguments: Option<String>,
    /// Whether the frontmatter declares arguments, as `argument-hint` does.
    pub declares_arguments: Option<bool>,
    /// The names that `$name` may use, in the order of the arguments.
    pub argument_names: Option<Vec<String>>,
    /// The value of each `${NAME}`. Commands also get them in their environment.
    pub variables: Option<HashMap<String, String>>,
}

/// Where and how placeholders run.
#[napi(object)]
pub struct ShellOptions {
    /// The working directory.
    pub cwd: String,
    /// The path of bash. By default it is looked up in `PATH`.
    pub shell: Option<String>,
    /// Variables to add to the inherited environment.
    pub env: Option<HashMap<String, String>>,
    /// How long one command may run. The default is 30 seconds.
    pub timeout_ms: Option<u32>,
}

/// Every placeholder in `text` that is not an example, in order. Runs nothing.
#[napi(catch_unwind, ts_return_type = "Array<FoundPlaceholder>")]
pub fn find_placeholders<'env>(
    env: &'env Env,
    text: Either<Utf16String, &[u8]>,
) -> napi::Result<Unknown<'env>> {
    let convert = |at: &placeholders::Placeholder, command| FoundPlaceholder {
        command,
        start: at.span.start as u32,
        end: at.span.end as u32,
    };
    let found: Vec<_> = match text {
        Either::A(units) => placeholders::find_utf16(&units)
            .iter()
            .map(|at| convert(at, String::from_utf16_lossy(&units[at.source.clone()])))
            .collect(),
        Either::B(bytes) => placeholders::find(bytes)
            .iter()
            .map(|at| convert(at, String::from_utf8_lossy(&bytes[at.source.clone()]).into_owned()))
            .collect(),
    };
    // Building the objects through Node-API takes about as long as finding them.
    let json: Object<'_> = env.get_global()?.get_named_property_unchecked("JSON")?;
    let parse: Function<'env, String, Unknown<'env>> =
        json.get_named_property_unchecked("parse")?;
    parse.call(serde_json::to_string(&found)?)
}

/// Fills in the arguments and variables of `body`, which has no frontmatter. Placeholders stay as
/// written. Null if nothing changes.
#[napi(catch_unwind)]
pub fn fill_template(body: String, options: Option<TemplateOptions>) -> Option<String> {
    let invocation = Invocation::new(body, options);
    Some(invocation.render(&[])).filter(|text| text != invocation.template.body())
}

/// Like `fillTemplate`, but also runs every placeholder, without asking: `body` must be trusted.
/// A command that fails is reported in place. An abort ends all of them and rejects with the code
/// `SKILLWAY_ABORTED`.
#[napi(catch_unwind, ts_return_type = "Promise<string>")]
pub fn expand_template<'env>(
    env: &'env Env,
    body: String,
    shell: ShellOptions,
    options: Option<TemplateOptions>,
    #[napi(ts_arg_type = "AbortSignal")] signal: Option<Object<'_>>,
) -> napi::Result<Object<'env>> {
    promise(env, signal, |cancel| async move {
        let invocation = Invocation::new(body, options);
        let outcomes = invocation.shell(shell).run(invocation.jobs(), &cancel).await;
        if cancel.is_cancelled() {
            return Err(coded(ABORTED, "the placeholders were aborted"));
        }
        Ok(invocation.render(&outcomes))
    })
}

struct Invocation {
    template: Template,
    arguments: Option<Arguments>,
    variables: HashMap<String, String>,
}

impl Invocation {
    fn new(body: String, options: Option<TemplateOptions>) -> Self {
        let options = options.unwrap_or_default();
        let syntax = Syntax::new()
            .declares_arguments(options.declares_arguments.unwrap_or(false))
            .named_arguments(options.argument_names.unwrap_or_default());
        Self {
            template: Template::parse(body, &syntax),
            arguments: options.arguments.as_deref().map(Arguments::parse),
            variables: options.variables.unwrap_or_default(),
        }
    }

    fn shell(&self, options: ShellOptions) -> Shell {
        let time_limit = options.timeout_ms.map(|ms| Duration::from_millis(ms.into()));
        Shell::new(options.shell.as_deref().unwrap_or("bash"), options.cwd)
            .envs(&self.variables)
            .envs(options.env.unwrap_or_default())
            .time_limit(time_limit.unwrap_or(placeholders::COMMAND_TIME_LIMIT))
    }

    fn jobs(&self) -> Vec<Job> {
        let value = |name: &str| self.variables.get(name).cloned();
        let commands = self.template.commands().iter();
        commands.map(|command| command.bind(self.arguments.as_ref(), value).into()).collect()
    }

    fn render(&self, outcomes: &[Outcome]) -> String {
        let arguments = self.arguments.as_ref();
        self.template.render(
            arguments,
            |variable| self.variables.get(variable.name).cloned(),
            outcomes,
        )
    }
}
