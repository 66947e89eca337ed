//! What is to become of each placeholder of one load.

use skillway_path_fallback::Fallback;
use skillway_placeholders::{Command, Job, Outcome};
use skillway_plugin_root::Variable;

use super::load::Load;
use super::variables::Variables;
use crate::permission::{Action, Permit, Terms, Verdict, fingerprint};
use crate::run::runner::{Permission, Refusal, Runner};
use crate::{Approval, Environment, Question, Workspace};

/// One placeholder, with its arguments and paths filled in.
#[derive(Debug)]
struct Step {
    script: String,
    permit: Permit,
}

#[derive(Debug)]
pub(crate) struct Steps {
    steps: Vec<Step>,
    pub(crate) question: Option<Question>,
    /// Where path fallback stepped in.
    pub(crate) notes: Vec<String>,
}

impl Steps {
    pub(crate) fn new(load: &Load, workspace: &Workspace, fallback: Option<Fallback<'_>>) -> Self {
        let (policy, mut notes) = (workspace.policy(), Vec::new());
        let Load { skill, metadata, route, .. } = load;
        let verdict = policy.decide(&Action::Placeholders { skill, metadata, route });
        let steps = load.template.commands().iter().map(|command| {
            let value = |name: &str| load.variables.get(name).map(str::to_owned);
            let (script, verdict) = match (&verdict, command.bind(route.arguments(), value)) {
                (Verdict::Skip(_), _) => (String::new(), verdict.clone()),
                (_, Err(error)) => (String::new(), Verdict::Skip(error.to_string().into())),
                (_, Ok(script)) => {
                    (mend(script, &load.variables, fallback, &mut notes), verdict.clone())
                }
            };
            let approval = || approval(load, command, &script, &workspace.environment);
            Step { permit: policy.permit(&verdict, approval), script }
        });
        let steps: Vec<_> = steps.collect();
        Self { question: question(load, &steps), steps, notes }
    }

    /// Whether anything would run, given that the question is or is not answered with a yes.
    pub(crate) fn runs(&self, permitted: bool) -> bool {
        self.steps.iter().any(|step| match step.permit.terms() {
            Terms::Refused(_) => false,
            Terms::Granted => true,
            Terms::Bound { needs_answer, .. } => !needs_answer || permitted,
        })
    }

    /// The outcomes of a load in which the policy lets nothing run.
    pub(crate) fn skipped(&self) -> Vec<Outcome> {
        let reasons = self.steps.iter().map_while(|step| match step.permit.terms() {
            Terms::Refused(reason) => Some(Outcome::NotRun(reason.clone())),
            _ => None,
        });
        reasons.collect()
    }

    /// Has the runner admit each placeholder. `permission` is what came of the question.
    pub(crate) fn jobs(
        &self,
        load: &Load,
        environment: &Environment,
        runner: &Runner<'_>,
        permission: &Permission,
    ) -> Vec<Job> {
        let jobs = self.steps.iter().zip(load.template.commands()).map(|(step, command)| {
            let hash = || Some(approval(load, command, &step.script, environment).hash);
            match runner.admit(&step.permit, permission, hash) {
                Ok(()) => Job::Run(step.script.clone()),
                Err(Refusal::Denied(reason)) => Job::Skip(reason),
                Err(Refusal::Changed) => {
                    Job::Skip("a script that it names changed after it was approved".to_owned())
                }
            }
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
        if let Some(approval) = step.permit.unanswered() {
            scripts.extend(["\n$ ", &step.script.replace('\n', "\n  ")]);
            approvals.push(approval.clone());
        }
    }
    let (name, file) = (&load.skill.name, crate::visible_line(&load.skill.file.to_string_lossy()));
    let text = format!("Let {name} run these commands?\n{file}\n{scripts}");
    (!approvals.is_empty()).then(|| Question::new(name, &text, approvals))
}
