//! The hooks that an event waits for, and what comes of running them.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Map, Value};
use skillway_hooks::{Answer, Background, Entry, Event, Failure, Handler, Job, Payload, Runner};

use crate::parts::hooks::{ENV_FILE, Sequel, make_private_folder};
use crate::parts::skills::variables::PLUGIN_DATA;
use crate::{CancellationToken, visible_line};

/// The hooks that an event has to wait for. It borrows nothing, so it can run on any thread.
#[derive(Debug)]
#[must_use = "hooks do nothing until they are run"]
pub struct HookPlan {
    pub(crate) jobs: Vec<Job>,
    pub(crate) runner: Runner,
    pub(crate) sequel: Box<Sequel>,
}

/// What a hook of type `prompt` asks a model. Send it with no tools, and with
/// [`QUESTION_INSTRUCTIONS`](skillway_hooks::QUESTION_INSTRUCTIONS) as the system prompt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModelQuestion {
    /// The question.
    pub text: String,
    /// The model that the hook asks for. The default is the conversation's.
    pub model: Option<String>,
    /// How long to wait for the reply.
    pub time_limit: Duration,
    /// Whether the model should also be shown the conversation.
    pub needs_conversation: bool,
}

/// What came of running a [`HookPlan`].
#[derive(Debug)]
#[non_exhaustive]
pub struct HookResults {
    /// The `async` hooks that are still running. Take them, wait for each, and give what it says to
    /// [`Conversation::apply_late_hook`](crate::Conversation::apply_late_hook). One that is dropped is ended.
    pub background: Vec<Background>,
    /// Whether the hooks were stopped before they had all answered.
    pub cancelled: bool,
    pub(crate) jobs: Vec<Job>,
    pub(crate) answers: Vec<Answer>,
    pub(crate) sequel: Box<Sequel>,
}

impl HookPlan {
    /// Returns the line to show while the hooks run. It is safe for a terminal.
    pub fn status(&self) -> String {
        let mut lines: Vec<String> = Vec::new();
        for Job { entry, .. } in &self.jobs {
            let line = match &entry.hook.status_message {
                Some(message) => format!("{}: {message}", entry.source.name),
                None => format!("{}: running a {} hook", entry.source.name, entry.hook.event),
            };
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        visible_line(&lines.join("; "))
    }

    /// Adds the fields that only the harness knows to every payload, such as `transcript_path`.
    pub fn describe(&mut self, fields: &Map<String, Value>) {
        for jobs in self.jobs.chunk_by_mut(|a, b| Arc::ptr_eq(&a.payload, &b.payload)) {
            let payload = Arc::new(Payload::clone(&jobs[0].payload).with_all(fields.clone()));
            jobs.iter_mut().for_each(|job| job.payload = Arc::clone(&payload));
        }
    }

    /// Says whether the harness can wake an idle model. If not, `asyncRewake` hooks are awaited.
    pub fn set_can_wake(&mut self, can_wake: bool) {
        self.runner = self.runner.clone().can_wake(can_wake);
    }

    /// Returns the event that the hooks run on.
    pub fn event(&self) -> Event {
        self.sequel.event
    }

    /// Lists what the hooks of type `prompt` ask. Put each question to a model while the plan runs,
    /// and give the replies to [`HookResults::set_replies`].
    pub fn questions(&self) -> Vec<ModelQuestion> {
        let questions = self.jobs.iter().filter_map(|job| {
            let Handler::Prompt(hook) = &job.entry.hook.handler else { return None };
            Some(ModelQuestion {
                text: job.question()?,
                model: hook.model.clone(),
                time_limit: job.entry.time_limit(),
                needs_conversation: matches!(self.event(), Event::Stop | Event::SubagentStop),
            })
        });
        questions.collect()
    }

    /// Runs the commands in parallel. It needs a tokio runtime. Cancelling ends those that are
    /// awaited, each with its process group.
    pub async fn run(self, cancel: &CancellationToken) -> HookResults {
        self.make_folders();
        let ran = self.runner.run(&self.jobs, cancel).await;
        let (Self { jobs, sequel, .. }, cancelled) = (self, cancel.is_cancelled());
        HookResults { background: ran.background, cancelled, jobs, answers: ran.answers, sequel }
    }

    /// Runs the commands, waits for the `async` ones too, and returns each hook's answer.
    pub(crate) async fn run_to_end(self, cancel: &CancellationToken) -> Vec<(Entry, Answer)> {
        self.make_folders();
        self.runner.can_wake(false).run_to_end(&self.jobs, cancel).await
    }

    /// Makes each plugin's data folder and `CLAUDE_ENV_FILE`. If that fails, the hook says so.
    fn make_folders(&self) {
        for variables in self.jobs.iter().map(|job| &job.entry.source.variables) {
            if let Some(folder) = variables.get(PLUGIN_DATA) {
                drop(fs::create_dir_all(folder));
            }
            if let Some(file) = variables.get(ENV_FILE).map(Path::new) {
                drop(file.parent().map(make_private_folder));
                drop(fs::OpenOptions::new().create(true).append(true).open(file));
            }
        }
    }
}

impl HookResults {
    /// Records the reply to each of [`HookPlan::questions`], in order, or why there is none.
    pub fn set_replies(&mut self, replies: impl IntoIterator<Item = Result<String, String>>) {
        let asking = self.jobs.iter().zip(&mut self.answers).filter_map(|(job, answer)| {
            let Handler::Prompt(hook) = &job.entry.hook.handler else { return None };
            Some((hook, answer))
        });
        for ((hook, answer), reply) in asking.zip(replies) {
            *answer = match reply {
                Ok(reply) => Answer::from_model_reply(self.sequel.event, hook, &reply),
                Err(cause) => Failure::NoReply(cause).into(),
            };
        }
    }
}
