//! Builds the CLI's command line for a request.

use crate::text::one_line;
use crate::{Effort, Error, ErrorKind, Mode, Request};

/// The most bytes in a system prompt, model name or session id. Each is passed as one argument, and
/// Linux refuses an argument of 128 KiB or more.
pub const MAX_ARGUMENT_BYTES: usize = 120 * 1024;

/// The short model names that the CLI resolves. Any other name is passed as it is.
pub const MODEL_ALIASES: &[&str] = &["sonnet", "opus", "haiku", "fable"];

const READ_TOOLS: &str = "Read,Grep,Glob,LS,WebSearch,WebFetch,TodoWrite";

/// Flags that stop the CLI from loading the project's settings, hooks and MCP servers.
const WITHOUT_PROJECT: [&str; 3] = ["--strict-mcp-config", "--setting-sources", "user"];

/// Flags that turn off hooks, permission prompts and slash commands. In Claude Code 2.1.358 hooks
/// run even when `--tools` is empty.
const LOCKED: [&str; 5] = [
    "--settings",
    r#"{"disableAllHooks":true}"#,
    "--permission-mode",
    "dontAsk",
    "--disable-slash-commands",
];

/// The arguments for `request`, before any extra ones.
pub(crate) fn for_request(request: &Request) -> Result<Vec<String>, Error> {
    let mut args = ["-p", "--output-format", "stream-json", "--verbose"].map(String::from).to_vec();
    if let Some(model) = name("model", request.model.as_deref())? {
        let alias = MODEL_ALIASES.iter().find(|alias| alias.eq_ignore_ascii_case(model));
        push_option(&mut args, "--model", alias.unwrap_or(&model));
    }
    if request.effort != Effort::Default {
        push_option(&mut args, "--effort", request.effort.as_str());
    }
    args.extend(for_mode(request).into_iter().map(String::from));

    let system = text("system prompt", request.system_prompt.as_deref())?;
    let appended = text("appended system prompt", request.append_system_prompt.as_deref())?;
    for (flag, value) in [("--system-prompt", system), ("--append-system-prompt", appended)] {
        if let Some(value) = value {
            push_option(&mut args, flag, value);
        }
    }
    if let Some(id) = session_id(request)? {
        push_option(&mut args, "--resume", id);
        if system.or(appended).is_some() {
            // Otherwise the CLI sends the system prompt that the conversation began with.
            push_option(&mut args, "--system-prompt-snapshot", "off");
        }
    }
    Ok(args)
}

fn session_id(request: &Request) -> Result<Option<&str>, Error> {
    name("session id", request.session_id.as_deref())
}

fn for_mode(request: &Request) -> Vec<&'static str> {
    let bypass = ["--permission-mode", "bypassPermissions"];
    let read = ["--tools", READ_TOOLS, "--allowedTools", READ_TOOLS];
    match request.mode {
        Mode::Full if request.load_project_settings => bypass.to_vec(),
        Mode::Full => [&bypass[..], &WITHOUT_PROJECT].concat(),
        Mode::Read => [&read[..], &WITHOUT_PROJECT, &LOCKED].concat(),
        Mode::None => [&["--tools", ""][..], &WITHOUT_PROJECT, &LOCKED].concat(),
    }
}

/// Appends a flag and its value. A value that starts with `-` is written as `--flag=value`, so that
/// the CLI cannot mistake it for another flag.
pub(crate) fn push_option(args: &mut Vec<String>, flag: &str, value: &str) {
    if value.starts_with('-') {
        args.push(format!("{flag}={value}"));
    } else {
        args.extend([flag.to_owned(), value.to_owned()]);
    }
}

/// Checks that a value fits in one argument. A blank value counts as absent, because models send
/// `""` for a parameter that they mean to leave out.
fn text<'a>(what: &str, value: Option<&'a str>) -> Result<Option<&'a str>, Error> {
    let Some(value) = value.filter(|value| !value.trim().is_empty()) else { return Ok(None) };
    if value.len() > MAX_ARGUMENT_BYTES {
        let limit = MAX_ARGUMENT_BYTES / 1024;
        return Err(invalid(format!(
            "The {what} is over the limit of {limit} KiB. Put long text in the prompt."
        )));
    }
    if value.contains('\0') {
        return Err(invalid(format!("The {what} contains a NUL character.")));
    }
    Ok(Some(value))
}

fn name<'a>(what: &str, value: Option<&'a str>) -> Result<Option<&'a str>, Error> {
    let Some(value) = text(what, value)?.map(str::trim) else { return Ok(None) };
    let fault = if value.starts_with('-') {
        "start with \"-\""
    } else if value.contains(char::is_control) {
        "contain control characters"
    } else {
        return Ok(Some(value));
    };
    Err(invalid(format!("Invalid {what} \"{}\": it must not {fault}.", one_line(value))))
}

pub(crate) fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidRequest, message)
}
