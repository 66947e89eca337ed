//! `skillway hook`

use std::path::PathBuf;

use clap::ValueHint;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Map, Value, json};
use skillway::hooks::{Answer, Decision, Entry, Event, Payload};

use crate::console::{BAD, FAINT, GOOD, PLAIN, STRONG, WARNING};
use crate::{Console, Context, Failure, Interruption, Outcome, Status};

/// Fire an event with a sample payload, and show each hook's answer
///
/// The hooks really run, in the working folder. No tool runs and no model is asked.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skillway hook SessionStart ./my-plugin
  skillway hook PreToolUse --match Bash --set tool_input.command='rm -rf build'
  skillway hook Stop .claude/settings.json --set stop_hook_active=true

Exit status: 1 if a hook failed or was skipped. A hook that blocks has not failed.")]
pub(crate) struct Options {
    /// The event
    #[arg(value_parser = events())]
    event: Event,
    /// A plugin's folder, a hook file or a settings file
    ///
    /// Naming it is your consent to run its hooks. Without it, the hooks that you have allowed in
    /// this workspace run.
    #[arg(value_hint = ValueHint::AnyPath)]
    path: Option<PathBuf>,
    /// What matchers are tested against: a tool such as Write, a source such as resume, and so on
    #[arg(long = "match", value_name = "NAME")]
    subject: Option<String>,
    /// Change one field of the payload. The value is JSON if it can be read as JSON, and text if not
    #[arg(long, value_name = "FIELD=VALUE", value_parser = assignment)]
    set: Vec<(String, Value)>,
    /// Print the payload, and run nothing
    #[arg(long)]
    dry_run: bool,
}

fn events() -> impl TypedValueParser<Value = Event> {
    PossibleValuesParser::new(Event::ALL.iter().map(|event| event.name()))
        .try_map(|name| Event::from_name(&name).ok_or("no such event"))
}

fn assignment(text: &str) -> Result<(String, Value), &'static str> {
    let (field, value) = text.split_once('=').ok_or("write it as FIELD=VALUE")?;
    // `true` is also a command, and a file's content may be JSON.
    let is_text =
        ["command", "content", "prompt", "_string"].iter().any(|end| field.ends_with(end));
    let json = serde_json::from_str(value).ok().filter(|_| !is_text);
    Ok((field.to_owned(), json.unwrap_or_else(|| value.into())))
}

pub(crate) fn run(
    options: &Options,
    context: &Context,
    interruption: &Interruption,
    console: &mut Console,
) -> Outcome {
    let payload = payload(options, context);
    if options.dry_run {
        console.json(payload.fields());
        return Ok(Status::Success);
    }
    if let Some(path) = options.path.as_ref().filter(|path| !path.exists()) {
        return Err(Failure::misuse(format!("{} does not exist", path.display())));
    }
    let session = context.session();
    let conversation = session.conversation();
    let trial = conversation.plan_hook_trial(payload.clone(), options.path.as_deref())?;
    let (skipped, withheld) = (trial.diagnostics.clone(), trial.withheld.clone());
    let work = async |cancel: &_| conversation.run_hook_trial(trial, cancel).await;
    let Some(answers) = interruption.supervise(work)? else { return Ok(Status::Interrupted) };

    if console.wants_json {
        let hooks: Vec<_> = answers.iter().map(|(entry, answer)| as_json(entry, answer)).collect();
        let fields = payload.fields();
        console.json(
            &json!({ "payload": fields, "hooks": hooks, "withheld": withheld, "skipped": skipped }),
        );
    } else {
        answers.iter().for_each(|(entry, answer)| show(entry, answer, console));
        if answers.is_empty() {
            let subject = payload.subject().map(|it| format!(" for {it}")).unwrap_or_default();
            console.line(format!("No {} hook ran{subject}.", options.event));
        }
        skipped.iter().for_each(|problem| console.warn(problem.to_string()));
        for owner in &withheld {
            console.note(format!("the hooks of {owner} may not run; `skillway doctor` says why"));
        }
    }
    let failed = !skipped.is_empty() || answers.iter().any(|(_, answer)| answer.failure.is_some());
    Ok(Status::of(!failed))
}

fn payload(options: &Options, context: &Context) -> Payload {
    let sample =
        Payload::sample(options.event, options.subject.as_deref(), context.environment.workspace());
    let mut fields = Value::from(sample.into_fields());
    for (field, value) in &options.set {
        let mut place = &mut fields;
        for key in field.split('.') {
            if !place.is_object() {
                *place = Map::new().into();
            }
            place = &mut place[key];
        }
        *place = value.clone();
    }
    Payload::new(options.event).with_all(fields.as_object().cloned().unwrap_or_default())
}

/// Returns an answer's decision as a word, with its reason.
fn decision(answer: &Answer) -> Option<(&'static str, &str)> {
    match answer.decision.as_ref()? {
        Decision::Ask(reason) => Some(("ask", reason)),
        Decision::Block(reason) => Some(("block", reason)),
        _ => None,
    }
}

fn as_json(entry: &Entry, answer: &Answer) -> Value {
    json!({
        "owner": entry.source.name,
        "hook": entry.hook.label(),
        "decision": decision(answer).map(|(word, _)| word),
        "reason": decision(answer).map(|(_, reason)| reason),
        "stopReason": answer.halt,
        "context": answer.context,
        "message": answer.message,
        "updatedInput": answer.updated_input,
        "updatedOutput": answer.updated_output,
        "failure": answer.failure.as_ref().map(ToString::to_string),
    })
}

fn show(entry: &Entry, answer: &Answer, console: &mut Console) {
    console.styled(&[(STRONG, &entry.source.name), (PLAIN, "  "), (FAINT, &entry.hook.label())]);
    let said = [
        decision(answer).map(|(word, reason)| (WARNING, word, reason.to_owned())),
        answer.halt.clone().map(|reason| (WARNING, "end the turn", reason)),
        answer.context.clone().map(|text| (GOOD, "for the model", text)),
        answer.message.clone().map(|text| (GOOD, "for the user", text)),
        answer.updated_input.as_ref().map(|input| (GOOD, "new input", json!(input).to_string())),
        answer.updated_output.as_ref().map(|output| (GOOD, "new output", output.to_string())),
        answer.failure.as_ref().map(|failure| (BAD, "failed", format!("it {failure}"))),
    ];
    if said.iter().all(Option::is_none) {
        console.styled(&[(PLAIN, "  no objection, and nothing to say")]);
    }
    for (style, label, text) in said.into_iter().flatten() {
        let mut lines = text.lines();
        console.styled(&[
            (PLAIN, "  "),
            (style, label),
            (PLAIN, ": "),
            (PLAIN, lines.next().unwrap_or_default()),
        ]);
        lines.for_each(|line| console.line(format!("    {line}")));
    }
}
