//! Turns the events of a stream into progress steps and a [`Run`].

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use crate::event::{ContentBlock, Field, Message, StreamEvent, Tokens, ToolInput};
use crate::speech::Speech;
use crate::text::{one_line, tail};
use crate::{Activity, Error, ErrorKind, Progress, Run, Usage};

/// How much of what Claude has said is kept for a run that ends without an answer.
pub const MAX_PARTIAL_TEXT_BYTES: usize = 64 * 1024;

/// The values of `apiKeySource` that mean a subscription or a cloud provider, not an API key.
const NO_API_KEY: [&str; 2] = ["none", "oauth"];

const LOG_IN: &str = "Run `claude /login` in a terminal, or set ANTHROPIC_API_KEY.";

#[derive(Debug, Default)]
pub(crate) struct Transcript {
    run: Run,
    cwd: PathBuf,
    speech: Speech,
    /// The answer or the failure, unless Claude went on working after it.
    result: Option<Result<String, Error>>,
    started_a_task: bool,
}

impl Transcript {
    pub(crate) fn record(&mut self, event: &StreamEvent<'_>, report: &mut dyn FnMut(Progress)) {
        match (&*event.r#type.text(), &*event.subtype.text()) {
            ("system", "init") => {
                self.cwd = PathBuf::from(&*event.cwd.text());
                self.run.model = label(event.model);
                self.run.api_key_source =
                    label(event.api_key_source).filter(|source| !NO_API_KEY.contains(&&**source));
                self.run.session_id = label(event.session_id).or(self.run.session_id.take());
            }
            ("system", "api_retry") => report(retry(event)),
            ("system", "task_started") => self.started_a_task = true,
            // This is the CLI's error message, not Claude's text. The result repeats it.
            ("assistant", _) if event.is_api_error_message.is_true() => {}
            ("assistant", _) => self.assistant(event, report),
            ("user", _) => blocks(event).filter_map(|block| tool_error(&block)).for_each(report),
            ("result", _) => self.result(event),
            _ => {}
        }
    }

    /// Whether the result is in and no background task can bring another.
    pub(crate) fn is_complete(&self) -> bool {
        self.result.is_some() && !self.started_a_task
    }

    /// Discards the result if a background task could still have replaced it.
    pub(crate) fn forget_interim_result(&mut self) {
        if !self.is_complete() {
            self.result = None;
        }
    }

    /// Returns the run, and whether it succeeded. The second is `None` if no result came.
    pub(crate) fn finish(self) -> (Run, Option<Result<(), Error>>) {
        let (text, outcome) = match self.result {
            Some(Ok(answer)) => (answer, Some(Ok(()))),
            failed => {
                (self.speech.end(MAX_PARTIAL_TEXT_BYTES).to_owned(), failed.map(|f| f.map(drop)))
            }
        };
        (Run { text, ..self.run }, outcome)
    }

    fn assistant(&mut self, event: &StreamEvent<'_>, report: &mut dyn FnMut(Progress)) {
        let from_subagent = event.parent_tool_use_id.is_present();
        if self.run.session_id.is_none() {
            self.run.session_id = label(event.session_id);
        }
        for block in blocks(event) {
            if !from_subagent {
                self.result = None;
            }
            match &*block.r#type.text() {
                "text" if !from_subagent => self.speech.add(&block.text.text()),
                "tool_use" => {
                    if !from_subagent {
                        self.speech.end_reply();
                    }
                    self.tool_use(&block).into_iter().for_each(&mut *report);
                }
                _ => {}
            }
        }
    }

    fn tool_use(&self, block: &ContentBlock<'_>) -> Option<Progress> {
        let input: ToolInput<'_> = block.input.object().unwrap_or_default();
        let (activity, subject) = match &*block.name.text() {
            "Read" => (Activity::Reading, self.path(input.file_path)),
            "Grep" | "Glob" => (Activity::Searching, input.pattern.text()),
            "LS" => (Activity::Searching, self.path(input.path)),
            "Edit" | "MultiEdit" | "Write" => (Activity::Editing, self.path(input.file_path)),
            "NotebookEdit" => (Activity::Editing, self.path(input.notebook_path)),
            "Bash" | "PowerShell" => (Activity::Running, input.command.text()),
            "WebSearch" => (Activity::WebSearch, input.query.text()),
            "WebFetch" => (Activity::WebFetch, input.url.text()),
            "" | "TodoWrite" | "ToolSearch" | "TaskCreate" | "TaskGet" | "TaskList"
            | "TaskUpdate" => return None,
            name => {
                let about = [name, &input.skill.text(), &input.description.text()].join(" ");
                (Activity::Using, about.into())
            }
        };
        Some(Progress::new(activity, &subject))
    }

    /// Returns a path for display, relative to Claude's folder if it lies inside that folder.
    fn path<'a>(&self, field: Field<'a>) -> Cow<'a, str> {
        let path = field.text();
        match Path::new(&*path).strip_prefix(&self.cwd).ok().and_then(Path::to_str) {
            Some("") if !path.is_empty() => ".".into(),
            Some(relative) => relative.to_owned().into(),
            None => path,
        }
    }

    /// Records a `result` event. There can be several: each background task that ends adds one,
    /// with its own tokens and the total cost so far.
    fn result(&mut self, event: &StreamEvent<'_>) {
        self.run.session_id = label(event.session_id).or(self.run.session_id.take());
        self.run.cost_usd = event.total_cost_usd.get();
        if let Some(turns) = event.num_turns.get() {
            self.run.turns = Some(self.run.turns.unwrap_or(0).saturating_add(turns));
        }
        if let Some(tokens) = event.usage.object() {
            add(self.run.usage.get_or_insert_default(), &tokens);
        }
        // An API failure has the subtype "success" too.
        let failed = event.is_error.is_true() || event.subtype.text().starts_with("error");
        let answer = || self.speech.answer(&event.result.text());
        self.result = Some(if failed { Err(failure(event)) } else { Ok(answer()) });
        self.speech.end_reply();
    }
}

fn blocks<'a>(event: &StreamEvent<'a>) -> impl Iterator<Item = ContentBlock<'a>> + use<'a> {
    let message: Message<'a> = event.message.object().unwrap_or_default();
    message.content.items().into_iter().filter_map(Field::object)
}

fn label(field: Field<'_>) -> Option<String> {
    Some(one_line(&field.text())).filter(|label| !label.is_empty())
}

fn add(usage: &mut Usage, tokens: &Tokens<'_>) {
    for (total, field) in [
        (&mut usage.input_tokens, tokens.input_tokens),
        (&mut usage.output_tokens, tokens.output_tokens),
        (&mut usage.cache_read_tokens, tokens.cache_read_input_tokens),
        (&mut usage.cache_write_tokens, tokens.cache_creation_input_tokens),
    ] {
        *total = total.saturating_add(field.get().unwrap_or(0));
    }
}

fn retry(event: &StreamEvent<'_>) -> Progress {
    let status = event.error_status.get::<u16>().map(|status| status.to_string());
    let attempt = match (event.attempt.get::<u32>(), event.max_retries.get::<u32>()) {
        (Some(attempt), Some(most)) => format!("(attempt {attempt} of {most})"),
        _ => String::new(),
    };
    let cause = format!("{} {} {attempt}", status.unwrap_or_default(), event.error.text());
    Progress::new(Activity::Retrying, &cause)
}

fn tool_error(block: &ContentBlock<'_>) -> Option<Progress> {
    if !block.is_error.is_true() {
        return None;
    }
    let first: Option<ContentBlock<'_>> =
        block.content.items().first().and_then(|item| item.object());
    let text = first.map_or(block.content, |first| first.text).text();
    let cause = text.trim().trim_start_matches("<tool_use_error>").lines().next().unwrap_or("");
    Some(Progress::new(Activity::ToolError, cause.trim_end_matches("</tool_use_error>")))
}

fn failure(event: &StreamEvent<'_>) -> Error {
    let parts = [event.result].into_iter().chain(event.errors.items()).map(Field::text);
    let said = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n");
    let said = if said.is_empty() { event.subtype.text() } else { said.into() };
    let said = tail(said.trim(), MAX_PARTIAL_TEXT_BYTES);
    let status = event.api_error_status.get::<u16>();

    // The message is matched too, because older releases of the CLI lack these fields.
    let (kind, message) = if event.startup_failure_reason.text() == "resume_target_not_found"
        || said.starts_with("No conversation found")
    {
        let remedy = "Check the session id and the folder, or leave the id out to start afresh.";
        (ErrorKind::UnknownSession, format!("Claude Code cannot resume: {said}\n{remedy}"))
    } else if event.api_error.text() == "no_credential" || said.starts_with("Not logged in") {
        (ErrorKind::NotLoggedIn, format!("Not logged in to Claude Code. {LOG_IN}"))
    } else if status == Some(401) {
        (ErrorKind::NotLoggedIn, format!("Claude Code failed: {said}\n{LOG_IN}"))
    } else if status.is_some() || event.terminal_reason.text() == "api_error" {
        (ErrorKind::Api, format!("Claude Code failed: {said}"))
    } else {
        (ErrorKind::Failed, format!("Claude Code failed: {said}"))
    };
    Error::new(kind, message)
}
