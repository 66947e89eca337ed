//! `skillway render`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueHint;
use serde_json::json;
use skillway::placeholders::Command;
use skillway::skill_registry::Skill;
use skillway::{Answer, Plan, Question, Rendered, Session};

use crate::console::counted;
use crate::{Console, Context, Failure, Interruption, Outcome, Status, target};

/// Print the body of a skill or command as the model receives it
///
/// Arguments and variables are filled in. Nothing is executed without --run.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skillway render review --args='src/main.rs strict'
  skillway render ./my-skill/SKILL.md --run")]
pub(crate) struct Options {
    /// A name from `skillway list`, or the path of a skill or command
    ///
    /// A path has a slash in it or ends in .md. It counts as your own, like pi's --skill, so with
    /// --run its placeholders need no trust or approval.
    #[arg(value_name = "NAME|FILE", value_hint = ValueHint::AnyPath)]
    target: PathBuf,
    /// What you would type after the name
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    args: Option<String>,
    /// Run its placeholders, and put their output in their place
    #[arg(long)]
    run: bool,
}

pub(crate) fn run(
    options: &Options,
    context: &Context,
    interruption: &Interruption,
    console: &mut Console,
) -> Outcome {
    let (session, skill) = resolve(&options.target, context)?;
    let plan = session.plan_invocation(&skill, options.args.as_deref().unwrap_or_default())?;
    let template = skillway::template(&skill.read()?);
    let rendered =
        if options.run { execute(plan, interruption, console)? } else { Some(plan.preview()) };
    let Some(rendered) = rendered else { return Ok(Status::Interrupted) };
    let body = rendered.bodies().next().unwrap_or_default();
    let placeholders: Vec<_> = template.commands().iter().map(Command::source).collect();
    if console.wants_json {
        console.json(&json!({
            "name": skill.name,
            "kind": skill.kind,
            "file": skill.file.to_string_lossy(),
            "body": body,
            "placeholders": placeholders,
        }));
    } else {
        console.document(body);
    }
    rendered.notices.iter().for_each(|notice| console.warn(notice));
    if !options.run && !placeholders.is_empty() {
        console.note(format!("--run executes its {}", counted(placeholders.len(), "placeholder")));
    }
    Ok(Status::Success)
}

fn resolve(target: &Path, context: &Context) -> Result<(Session, Arc<Skill>), Failure> {
    if target::is_path(target, context) {
        return target::at_path(target, context);
    }
    let (session, name) = (context.session(), target.to_string_lossy());
    match target::named(&session, &name).first().copied().cloned() {
        Some(skill) => Ok((session, skill)),
        None => Err(target::unknown(&session, &name)),
    }
}

fn execute(
    plan: Plan,
    interruption: &Interruption,
    console: &mut Console,
) -> Result<Option<Rendered>, Failure> {
    // Asking comes first, so that an interruption never waits for a reply.
    let answers: Vec<_> = plan.questions().map(|question| ask(question, console)).collect();
    let mut answers = answers.into_iter();
    let answer = |_| std::future::ready(answers.next().unwrap_or(Answer::Unavailable));
    interruption.supervise(async |cancel| plan.run(answer, cancel).await)
}

fn ask(question: &Question, console: &mut Console) -> Answer {
    match console.ask(&format!("{}\n\n[o]nce, [a]lways or [N]o? ", question.text)).as_deref() {
        None => Answer::Unavailable,
        Some("o" | "once" | "y" | "yes") => Answer::Once,
        Some("a" | "always") => Answer::Always,
        Some(_) => Answer::No,
    }
}
