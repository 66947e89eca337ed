//! What is to become of each placeholder of one load.

use skillway_path_fallback::Fallback;
use skillway_placeholders::{Command, Job};
use skillway_plugin_root::Variable;

use super::Load;
use crate::policy::Verdict;
use crate::question::saved_approvals;
use crate::variables::Variables;
use crate::{Approval, Environment, Question, Store, fingerprint};

#[derive(Debug)]
enum Step {
    Skip(String),
    Run(String),
    /// It may run only as it was when `approval` was made, or shown to the user.
    Guarded {
        script: String,
        approval: Approval,
        saved: bool,
    },
}

#[derive(Debug)]
pub(crate) struct Steps {
    steps: Vec<Step>,
    pub(super) question: Option<Question>,
    /// Where path fallback stepped in.
    pub(super) notes: Vec<String>,
}

impl Steps {
    pub(crate) fn new(
        load: &Load,
        verdict: Verdict,
        environment: &Environment,
        fallback: Option<Fallback<'_>>,
    ) -> Self {
        let commands = load.template.commands();
        let asks = verdict == Verdict::Ask && !commands.is_empty();
        let saved = if asks { saved_approvals(&Store::new(environment)) } else { Vec::new() };
        let mut notes = Vec::new();
        let steps = commands.iter().map(|command| {
            if let Verdict::Skip(reason) = verdict {
                return Step::Skip(reason.to_owned());
            }
            let value = |name: &str| load.variables.get(name).map(str::to_owned);
            let script = match command.bind(load.route.arguments(), value) {
                Ok(script) => mend(script, &load.variables, fallback, &mut notes),
                Err(error) => return Step::Skip(error.to_string()),
            };
            if !asks {
                return Step::Run(script);
            }
            let approval = approval(load, command, &script, environment);
            Step::Guarded { script, saved: saved.contains(&approval), approval }
        });
        let steps: Vec<_> = steps.collect();
        Self { question: question(load, &steps), steps, notes }
    }

    /// Whether anything would run, given that the question is or is not answered with a yes.
    pub(super) fn runs(&self, permitted: bool) -> bool {
        self.steps.iter().any(|step| match step {
            Step::Skip(_) => false,
            Step::Run(_) => true,
            Step::Guarded { saved, .. } => *saved || permitted,
        })
    }

    /// The only place where a job that runs is made. `permission` is the settled question.
    pub(super) fn jobs(
        &self,
        load: &Load,
        environment: &Environment,
        permission: &Result<(), String>,
    ) -> Vec<Job> {
        let jobs =
            self.steps.iter().zip(load.template.commands()).map(|(step, command)| match step {
                Step::Skip(reason) => Job::Skip(reason.clone()),
                Step::Run(script) => Job::Run(script.clone()),
                Step::Guarded { script, approval: approved, saved } => match permission {
                    Err(reason) if !saved => Job::Skip(reason.clone()),
                    _ if approval(load, command, script, environment) != *approved => {
                        Job::Skip("a script that it names changed after it was approved".to_owned())
                    }
                    _ => Job::Run(script.clone()),
                },
            });
        jobs.collect()
    }
}

impl Load {
    /// Approvals that cover its placeholders, whatever arguments they are later given.
    pub(crate) fn approvals(
        &self,
        environment: &Environment,
        fallback: Option<Fallback<'_>>,
    ) -> Vec<Approval> {
        let approvals = self.template.commands().iter().map(|command| {
            let bound = command.bind(None, |name| self.variables.get(name).map(str::to_owned));
            let script = bound.unwrap_or_else(|_| command.source().to_owned());
            let script = mend(script, &self.variables, fallback, &mut Vec::new());
            approval(self, command, &script, environment)
        });
        approvals.collect()
    }
}

/// Makes each unquoted `$VARIABLE` one word, then leads missing paths to the skill.
fn mend(
    script: String,
    variables: &Variables,
    fallback: Option<Fallback<'_>>,
    notes: &mut Vec<String>,
) -> String {
    let fixed: Vec<_> =
        variables.0.iter().map(|(name, value)| Variable::fixed(name, value)).collect();
    let resolved = skillway_plugin_root::resolve_command(&script, &fixed).ok().flatten();
    let script = resolved.and_then(|resolved| resolved.command).unwrap_or(script);
    let outcome = fallback.and_then(|f| f.with_variables(&variables.0).resolve_command(&script));
    let Some(outcome) = outcome else { return script };
    notes.extend(outcome.changes.iter().map(ToString::to_string));
    outcome.command.unwrap_or(script)
}

fn approval(load: &Load, command: &Command, script: &str, environment: &Environment) -> Approval {
    Approval {
        file: load.skill.canonical_file.clone(),
        subject: command.source().to_owned(),
        hash: fingerprint::of_command(command.source(), script, environment, &load.variables),
    }
}

fn question(load: &Load, steps: &[Step]) -> Option<Question> {
    let (mut scripts, mut approvals) = (String::new(), Vec::new());
    for step in steps {
        if let Step::Guarded { script, approval, saved: false } = step {
            scripts.extend(["\n$ ", &script.replace('\n', "\n  ")]);
            approvals.push(approval.clone());
        }
    }
    let (name, file) = (&load.skill.name, crate::visible_line(&load.skill.file.to_string_lossy()));
    let text = format!("Let {name} run these commands?\n{file}\n{scripts}");
    (!approvals.is_empty()).then(|| Question::new(name, &text, approvals))
}
