//! Running the commands of one event side by side.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use skillway_bounded_process::CancellationToken;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::answer::{BLOCKING_STATUS, trim};
use crate::launch::Launch;
use crate::process::{Output, Process};
use crate::script::{Script, interpreter_failure};
use crate::{Answer, CommandHook, Decision, Entry, Failure, Handler, Job, Timing};

/// How many commands of one event run at once. The others wait for their turn.
pub const MAX_PARALLEL_HOOKS: usize = 64;
/// How many commands may be in the background at once, in the whole process.
pub const MAX_BACKGROUND_HOOKS: usize = 64;

static BACKGROUND_PLACES: Semaphore = Semaphore::const_new(MAX_BACKGROUND_HOOKS);

/// Where and how commands run. They inherit this process's environment.
#[derive(Clone, Debug)]
#[must_use]
pub struct Runner {
    bash: PathBuf,
    cwd: PathBuf,
    variables: BTreeMap<String, String>,
    can_wake: bool,
}

/// What came of running the jobs of one event.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Ran {
    /// One answer for each job, in order. It is empty for a hook of type `prompt`, for a command
    /// that is still in the background, and for one that was cancelled.
    pub answers: Vec<Answer>,
    /// The commands that are still running.
    pub background: Vec<Background>,
}

impl Runner {
    /// Runs shell text with `bash`, in the folder `cwd`.
    pub fn new(bash: impl Into<PathBuf>, cwd: impl Into<PathBuf>) -> Self {
        Self { bash: bash.into(), cwd: cwd.into(), variables: BTreeMap::new(), can_wake: true }
    }

    /// Adds environment variables for every command. A source's own variables win over these.
    pub fn envs<K: Into<String>, V: Into<String>>(
        mut self,
        variables: impl IntoIterator<Item = (K, V)>,
    ) -> Self {
        self.variables
            .extend(variables.into_iter().map(|(name, value)| (name.into(), value.into())));
        self
    }

    /// Says whether the harness can wake an idle model. If it cannot, as in a run of one prompt,
    /// an `asyncRewake` hook is awaited like any other. The default is that it can.
    pub fn can_wake(self, can_wake: bool) -> Self {
        Self { can_wake, ..self }
    }

    /// Runs the commands among `jobs` in parallel, and waits for those that are not `async`.
    /// Needs a tokio runtime.
    ///
    /// Cancelling, or dropping the future, ends every awaited command with its process group.
    pub async fn run(&self, jobs: &[Job], cancel: &CancellationToken) -> Ran {
        let mut ran = Ran { answers: vec![Answer::default(); jobs.len()], background: Vec::new() };
        let (runner, turns) =
            (Arc::new(self.clone()), Arc::new(Semaphore::new(MAX_PARALLEL_HOOKS)));
        let mut running = JoinSet::new();
        for (index, job) in jobs.iter().cloned().enumerate() {
            let (runner, turns, cancel) = (Arc::clone(&runner), Arc::clone(&turns), cancel.clone());
            running.spawn(async move {
                let _turn = turns.acquire().await;
                (index, runner.run_one(job, &cancel).await)
            });
        }
        for (index, result) in running.join_all().await {
            match result {
                Ok(Step::Answered(answer)) => ran.answers[index] = *answer,
                Ok(Step::Detached(background)) => ran.background.push(background),
                Ok(Step::Nothing) => {}
                Err(failure) => ran.answers[index] = failure.into(),
            }
        }
        ran
    }

    /// Runs `jobs` as [`run`](Self::run) does, and then waits for the `async` ones too. It is for
    /// trying hooks out: with no model to ask, a hook of type `prompt` is a failure.
    pub async fn run_to_end(
        &self,
        jobs: &[Job],
        cancel: &CancellationToken,
    ) -> Vec<(Entry, Answer)> {
        let Ran { answers, background } = self.run(jobs, cancel).await;
        let mut all: Vec<_> = jobs.iter().map(|job| job.entry.clone()).zip(answers).collect();
        for command in background {
            let Some(Late { entry, answer, .. }) = command.finish(cancel).await else { continue };
            if let Some(place) = all.iter_mut().find(|(it, _)| Arc::ptr_eq(&it.hook, &entry.hook)) {
                place.1 = answer;
            }
        }
        for (entry, answer) in &mut all {
            if let Handler::Prompt(_) = entry.hook.handler {
                *answer = Failure::NoReply("there is none to ask here".into()).into();
            }
        }
        all
    }

    async fn run_one(&self, job: Job, cancel: &CancellationToken) -> Result<Step, Failure> {
        let Job { entry, payload } = job;
        let Handler::Command(hook) = &entry.hook.handler else { return Ok(Step::Nothing) };
        if cancel.is_cancelled() {
            return Ok(Step::Nothing);
        }
        let mut variables = self.variables.clone();
        variables.extend(entry.source.variables.clone());
        let Launch { command, scripts } =
            Launch::new(hook, &self.bash, &self.cwd, &variables, &entry.source.options)?;

        let starts_detached =
            hook.timing == Timing::Background || (hook.timing == Timing::Rewake && self.can_wake);
        let place = starts_detached.then(background_place).transpose()?;
        let (mut process, said_async) = Process::start(command, format!("{payload}\n"));
        let place = match place {
            Some(place) => place,
            None => tokio::select! {
                biased;
                Ok(()) = said_async => background_place()?,
                output = process.finish() => {
                    let answer = output.transpose()?.map(|output| answer(&entry, &output, &scripts));
                    return Ok(answer.map_or(Step::Nothing, |it| Step::Answered(it.into())));
                }
                () = cancel.cancelled() => {
                    process.stop().await;
                    return Ok(Step::Nothing);
                }
                () = sleep(entry.time_limit()) => {
                    process.stop().await;
                    return Err(Failure::TimedOut(entry.time_limit()));
                }
            },
        };
        Ok(Step::Detached(Background { entry, process, scripts, _place: place }))
    }
}

enum Step {
    Answered(Box<Answer>),
    Detached(Background),
    Nothing,
}

fn background_place() -> Result<SemaphorePermit<'static>, Failure> {
    BACKGROUND_PLACES.try_acquire().map_err(|_| Failure::TooManyInBackground)
}

fn answer(entry: &Entry, output: &Output, scripts: &[Script]) -> Answer {
    let (event, Output { status, stdout, stderr }) = (entry.hook.event, output);
    let printed = Answer::from_stdout(event, *status, stdout);
    let blocks_by_json = matches!(printed.decision, Some(Decision::Block(_)));
    if !blocks_by_json && let Some(failure) = interpreter_failure(scripts, &entry.source, output) {
        return failure.into();
    }
    let mut answer = printed.with_status(event, *status, stdout, stderr);
    if !blocks_by_json && let Some(Decision::Block(reason)) = &mut answer.decision {
        // Stderr alone often does not say which check failed.
        let said = if reason.is_empty() { "It gave no reason." } else { reason.as_str() };
        *reason = format!("[{}]: {said}", entry.hook.label());
    }
    answer
}

/// A command that goes on after its event. It has no time limit. Dropping this ends it.
#[derive(Debug)]
pub struct Background {
    entry: Entry,
    process: Process,
    scripts: Vec<Script>,
    _place: SemaphorePermit<'static>,
}

/// What a command in the background said when it ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Late {
    /// The hook that ran.
    pub entry: Entry,
    /// Its context for a later request, and its message or failure for the user.
    pub answer: Answer,
    /// Whether the context should start a turn if the model is idle.
    pub wakes: bool,
}

impl Background {
    /// Waits for the command's answer. Cancelling ends the command and gives `None`.
    pub async fn finish(mut self, cancel: &CancellationToken) -> Option<Late> {
        let Some(output) = cancel.run_until_cancelled(self.process.finish()).await else {
            self.process.stop().await;
            return None;
        };
        let output = output?.and_then(|it| {
            interpreter_failure(&self.scripts, &self.entry.source, &it).map_or(Ok(it), Err)
        });
        let (answer, wakes) = match (output, &self.entry.hook.handler) {
            (Err(failure), _) => (failure.into(), false),
            (Ok(output), Handler::Command(hook))
                if hook.timing == Timing::Rewake && output.status == BLOCKING_STATUS =>
            {
                (wake_answer(hook, &output), true)
            }
            (Ok(Output { status, stdout, stderr }), _) => {
                let event = self.entry.hook.event;
                (Answer::from_background_output(event, status, &stdout, &stderr), false)
            }
        };
        Some(Late { entry: self.entry, answer, wakes })
    }
}

fn wake_answer(hook: &CommandHook, output: &Output) -> Answer {
    let said = [&output.stderr, &output.stdout].map(|text| trim(text));
    let said = said.into_iter().find(|text| !text.is_empty()).unwrap_or("It gave no reason.");
    let lines: Vec<_> = hook.rewake_message.as_deref().into_iter().chain([said]).collect();
    let (context, message) = (Some(lines.join("\n")), hook.rewake_summary.clone());
    Answer { context, message, ..Answer::default() }
}
