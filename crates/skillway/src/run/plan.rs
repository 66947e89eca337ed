//! Loads that have been decided on, and the driver that carries them out.

use std::sync::Arc;

use skillway_bounded_process::CancellationToken;
use skillway_placeholders::{Job, MAX_COMMANDS, Outcome};
use skillway_skill_registry::Skill;

use super::runner::Runner;
use crate::parts::skills::load::{Cause, Load, RenderedLoad};
use crate::parts::skills::steps::Steps;
use crate::{Answer, Question, Workspace};

/// Skills that are about to be loaded. It borrows nothing from the session, so it can be run
/// anywhere. Give the result to [`Session::deliver`](crate::Session::deliver).
#[derive(Debug)]
#[must_use = "a plan does nothing until it is run"]
pub struct Plan {
    pub(crate) workspace: Arc<Workspace>,
    pub(crate) loads: Vec<(Load, Steps)>,
    /// Skills to add, if they are not in context by the time of delivery.
    pub(crate) passive: Vec<(Arc<Skill>, Cause)>,
    pub(crate) prompt: Option<Prompt>,
}

/// What becomes of the text that the user typed.
#[derive(Debug)]
pub(crate) enum Prompt {
    /// The one skill's block, and then these arguments.
    AfterBlock(String),
    /// This text. The blocks come before it.
    Alone(String),
}

/// A plan that has been carried out.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rendered {
    /// The text to send in place of the user's, if the plan came from a prompt.
    pub prompt: Option<String>,
    /// What to tell the user.
    pub notices: Vec<String>,
    pub(crate) loads: Vec<RenderedLoad>,
    pub(crate) passive: Vec<(Arc<Skill>, Cause)>,
}

impl Rendered {
    /// The body of each skill that was asked for, without the block around it.
    pub fn bodies(&self) -> impl Iterator<Item = &str> {
        self.loads.iter().map(|rendered| rendered.body.as_str())
    }
}

impl Plan {
    /// A plan that does nothing yet.
    pub(crate) fn new(workspace: Arc<Workspace>) -> Self {
        Self { workspace, loads: Vec::new(), passive: Vec::new(), prompt: None }
    }

    /// What [`Plan::run`] will ask, in order.
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.loads.iter().filter_map(|(_, steps)| steps.question.as_ref())
    }

    /// The names of the skills whose commands run, given these answers to the questions.
    pub fn running(&self, answers: &[Answer]) -> Vec<&str> {
        let mut answers = answers.iter();
        let running = self.loads.iter().filter(|(_, steps)| {
            steps.runs(steps.question.is_some() && answers.next().is_some_and(|a| a.permits()))
        });
        running.map(|(load, _)| load.skill.name.as_str()).collect()
    }

    /// Asks each question, runs what is permitted, and renders. It needs a tokio runtime.
    ///
    /// Cancelling, or dropping the future, ends every command with its process group. The skills
    /// are still rendered, with a note in place of what did not finish.
    pub async fn run<F: Future<Output = Answer>>(
        self,
        mut ask: impl FnMut(Question) -> F,
        cancel: &CancellationToken,
    ) -> Rendered {
        let environment = self.workspace.environment();
        let (mut runner, mut outcomes) = (Runner::new(environment), Vec::new());
        for (load, steps) in &self.loads {
            let mut permission = Ok(());
            if let Some(question) = &steps.question {
                let answer;
                (answer, permission) = runner.ask(question, &mut ask).await;
                if let (Answer::Unavailable, Err(reason)) = (answer, &permission) {
                    let skill = &question.skill;
                    runner.notices.push(format!("A command of {skill} was not run: {reason}"));
                }
            }
            let jobs = steps.jobs(load, environment, &runner, &permission);
            outcomes.push(run_jobs(load, &self.workspace, jobs, cancel).await);
        }
        let notices = runner.notices;
        self.finish(&outcomes, notices)
    }

    /// Renders without running or asking anything. Placeholders stay as they are written.
    pub fn preview(self) -> Rendered {
        let outcomes = vec![Vec::new(); self.loads.len()];
        self.finish(&outcomes, Vec::new())
    }

    fn finish(self, outcomes: &[Vec<Outcome>], mut notices: Vec<String>) -> Rendered {
        let mut loads = Vec::new();
        for ((load, steps), outcomes) in self.loads.into_iter().zip(outcomes) {
            notices.extend(load.notice.clone());
            if load.template.excess_commands() > 0 {
                let file = load.skill.file.display();
                notices.push(format!("{file}: only the first {MAX_COMMANDS} placeholders can run"));
            }
            loads.push(load.render(outcomes, &steps.notes, &self.workspace));
        }
        let prompt = self.prompt.map(|prompt| match prompt {
            Prompt::Alone(text) => text,
            Prompt::AfterBlock(arguments) => {
                let block = loads.first_mut().and_then(|first| first.block.take());
                format!("{}\n\n{arguments}", block.unwrap_or_default()).trim_end().to_owned()
            }
        });
        Rendered { prompt, notices, loads, passive: self.passive }
    }
}

async fn run_jobs(
    load: &Load,
    workspace: &Workspace,
    jobs: Vec<Job>,
    cancel: &CancellationToken,
) -> Vec<Outcome> {
    if let Some(folder) = load.variables.data_dir_for(load.template.body()) {
        // If this fails, whatever uses the folder says so.
        let _ = std::fs::create_dir_all(folder);
    }
    let shell = workspace.placeholder_shell(&load.variables);
    shell.run(jobs, cancel).await
}
