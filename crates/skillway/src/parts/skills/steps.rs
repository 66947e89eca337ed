//! Preparing each placeholder of one load: its final text, and whether it may run.

use skillway_path_fallback::Outcome as Mending;
use skillway_placeholders::{Command, Job, Outcome};
use skillway_plugin_root::{Variable, resolve_parsed};
use skillway_shell_spans::parse_within;
use skillway_skill_registry::Scope;

use super::load::Load;
use super::variables::Variables;
use crate::conversation::rewrite::{MAX_COMMAND_NODES, OwnFallback};
use crate::permission::fingerprint::{self, CommandHash, TEXT_ONLY_WARNING};
use crate::permission::{Action, Permit, Terms, Verdict};
use crate::run::runner::{Permission, Refusal, Runner};
use crate::{Approval, Environment, Question, Workspace};

/// One placeholder, with its arguments and paths filled in.
#[derive(Debug)]
struct Step {
    script: String,
    permit: Permit,
    /// Whether an approval would cover the scripts that it runs, and not only its text.
    covers_scripts: bool,
}

/// The placeholders of one load, in order.
#[derive(Debug)]
pub(crate) struct Steps {
    steps: Vec<Step>,
    pub(crate) question: Option<Question>,
    /// Where path fallback stepped in.
    pub(crate) notes: Vec<String>,
}

impl Steps {
    pub(crate) fn new(load: &Load, workspace: &Workspace, fallback: OwnFallback<'_>) -> Self {
        let (policy, mut notes) = (workspace.policy(), Vec::new());
        let Load { skill, metadata, route, .. } = load;
        let verdict = policy.decide(&Action::Placeholders { skill, metadata, route });
        let steps = load.template.commands().iter().map(|command| {
            let value = |name: &str| load.variables.get(name).map(str::to_owned);
            let (script, verdict) = match (&verdict, command.bind(route.arguments(), value)) {
                (Verdict::Skip(_), _) => (String::new(), verdict.clone()),
                (_, Err(error)) => (String::new(), Verdict::Skip(error.to_string().into())),
                (_, Ok(written)) => {
                    let (script, mending) = mend(written.clone(), &load.variables, fallback);
                    match mending.shadowed.first().filter(|_| !policy.may_use(Scope::Project)) {
                        Some(own) => (String::new(), Verdict::Skip(shadowed(&own.path).into())),
                        None => {
                            notes.extend(mending.changes.iter().map(ToString::to_string));
                            let verdict = workspace.under_rules(&verdict, &[&written, &script]);
                            (script, verdict)
                        }
                    }
                }
            };
            let mut covers_scripts = true;
            let permit = policy.permit(&verdict, || {
                let hashed = hash(load, command, &script, &workspace.environment);
                covers_scripts = hashed.covers_scripts;
                approval(load, command, hashed)
            });
            Step { script, permit, covers_scripts }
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
            let hash = || Some(hash(load, command, &step.script, environment).hash);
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
        fallback: OwnFallback<'_>,
    ) -> Vec<Approval> {
        let approvals = self.template.commands().iter().map(|command| {
            let bound = command.bind(None, |name| self.variables.get(name).map(str::to_owned));
            let script = bound.unwrap_or_else(|_| command.source().to_owned());
            let (script, _) = mend(script, &self.variables, fallback);
            approval(self, command, hash(self, command, &script, environment))
        });
        approvals.collect()
    }
}

/// Makes each unquoted `$VARIABLE` one word, then leads paths to the skill. Gives the final text and
/// what the fallback found.
fn mend(script: String, variables: &Variables, fallback: OwnFallback<'_>) -> (String, Mending) {
    let fixed: Vec<_> =
        variables.0.iter().map(|(name, value)| Variable::fixed(name, value)).collect();
    let original = parse_within(&script, MAX_COMMAND_NODES);
    let quoted = resolve_parsed(&original, &fixed).ok().flatten().and_then(|it| it.command);
    let reparsed = quoted.as_deref().map(|text| parse_within(text, MAX_COMMAND_NODES));
    let mut mending = fallback.resolve(reparsed.as_ref().unwrap_or(&original), variables);
    (mending.command.take().or(quoted).unwrap_or(script), mending)
}

/// Why a placeholder does not run when it could take the skill's file at `own` from the project.
fn shadowed(own: &std::path::Path) -> String {
    format!(
        "the project is not trusted, and has a file that could run in place of the skill's {}",
        own.display()
    )
}

fn hash(load: &Load, command: &Command, script: &str, environment: &Environment) -> CommandHash {
    fingerprint::of_placeholder(command.source(), script, environment, &load.variables)
}

fn approval(load: &Load, command: &Command, hashed: CommandHash) -> Approval {
    let (file, subject) = (load.skill.canonical_file.clone(), command.source().to_owned());
    Approval { file, subject, hash: hashed.hash }
}

fn question(load: &Load, steps: &[Step]) -> Option<Question> {
    let (mut scripts, mut approvals) = (String::new(), Vec::new());
    for step in steps {
        if let Some(approval) = step.permit.unanswered() {
            scripts.extend(["\n$ ", &step.script.replace('\n', "\n  ")]);
            if !step.covers_scripts {
                scripts.extend(["\n", TEXT_ONLY_WARNING]);
            }
            approvals.push(approval.clone());
        }
    }
    let (name, file) = (&load.skill.name, crate::visible_line(&load.skill.file.to_string_lossy()));
    let text = format!("Let {name} run these commands?\n{file}\n{scripts}");
    (!approvals.is_empty()).then(|| Question::new(name, &text, approvals))
}
