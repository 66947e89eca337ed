//! `skillway doctor`

pub(crate) mod owners;
mod programs;
mod setup;

use serde_json::{Value, json};
use skillway::inventory::OwnerReport;
use skillway::skill_registry::{Diagnostic, DiagnosticKind};
use skillway::{PartKind, PartState, Session, pi};

use self::setup::{Section, Setup};
use crate::console::{BAD, FAINT, PLAIN, STRONG, WARNING, counted};
use crate::list::UNSEEN;
use crate::{Console, Context, Interruption, Outcome, Status, VERSION, approve, target};

/// How many of the files that did not load are named in the summary.
const MAX_SHOWN_PROBLEMS: usize = 3;

/// Show what works and what does not, or explain one plugin, skill, command or agent
///
/// It opens with a summary by plugin. The details follow if they fit the screen, or with --all:
/// versions, trust, the folders that were searched, each setting with its source, the size of the
/// catalog, extensions that overlap with Skillway, and all that was left out.
#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 1 if a file could not be loaded or, with NAME, if nothing answers to that name.")]
pub(crate) struct Options {
    /// A plugin, skill, command or agent, or `user` or `project` for those set-ups
    name: Option<String>,
    /// Show every part of every plugin, and all details
    #[arg(long, conflicts_with = "name")]
    all: bool,
}

pub(crate) fn run(
    options: &Options,
    context: &Context,
    interruption: &Interruption,
    console: &mut Console,
) -> Outcome {
    let session = context.session();
    let reports = session.workspace().owners();
    if let Some(name) = &options.name {
        return Ok(explain(&session, &reports, name, context, console));
    }
    let Some(versions) = programs::versions(context, interruption)? else {
        return Ok(Status::Interrupted);
    };
    let setup = Setup::new(session, versions, context);
    if console.wants_json {
        let listed = |is_plugin: bool| -> Value {
            let chosen = reports.iter().filter(|report| report.plugin.is_some() == is_plugin);
            chosen.map(owners::to_json).collect()
        };
        let mut all = setup.to_json();
        all["summary"] = json!(owners::Totals::of(&reports));
        all["plugins"] = listed(true);
        all["setUps"] = listed(false);
        console.json(&all);
        console.note(UNSEEN);
    } else {
        print(&setup, &reports, options.all, context, console);
    }
    Ok(Status::of(setup.problems().next().is_none()))
}

fn print(
    setup: &Setup,
    reports: &[OwnerReport],
    all: bool,
    context: &Context,
    console: &mut Console,
) {
    console.styled(&[(STRONG, &format!("Skillway {VERSION}"))]);
    owners::print_summary(reports, console);
    let sections = setup.sections();
    // Each section has a blank line and a title, and a note follows the last.
    let lines = sections.iter().flat_map(|section| &section.lines).map(String::as_str);
    let text_rows: usize = lines.chain([UNSEEN]).map(|line| console.rows_for(line)).sum();
    let detail_rows = text_rows + 2 * sections.len();
    if !all && detail_rows >= console.rows_left() {
        return print_problems(setup, context, console);
    }
    for report in reports.iter().filter(|_| all) {
        console.line("");
        owners::print_parts(report, context, console);
    }
    for Section { style, title, lines } in sections {
        console.line("");
        console.styled(&[(style, title)]);
        lines.iter().for_each(|line| console.line(format!("  {line}")));
    }
    console.note(UNSEEN);
}

/// Ends a summary whose details do not fit the screen.
fn print_problems(setup: &Setup, context: &Context, console: &mut Console) {
    setup.warnings().iter().for_each(|warning| console.wrapped(0, WARNING, warning));
    let problems: Vec<_> = setup.problems().collect();
    if !problems.is_empty() {
        console.styled(&[(BAD, &counted(problems.len(), "problem"))]);
    }
    for Diagnostic { file, cause, .. } in problems.iter().take(MAX_SHOWN_PROBLEMS) {
        console.wrapped(2, PLAIN, &format!("{}: {cause}", context.shown(file)));
    }
    console.wrapped(0, FAINT, "For details: skillway doctor NAME, or --all");
}

/// The session's diagnostics, and those about pi's own settings.
pub(crate) fn diagnostics(session: &Session) -> Vec<Diagnostic> {
    let damaged = pi::settings_errors(session.environment()).into_iter().map(|error| {
        Diagnostic::new(DiagnosticKind::Manifest, error.file, error.cause)
            .with_remedy("mend it. Until then pi loads none of the packages and skills in it")
    });
    session.diagnostics().into_iter().chain(damaged).collect()
}

fn explain(
    session: &Session,
    reports: &[OwnerReport],
    name: &str,
    context: &Context,
    console: &mut Console,
) -> Status {
    let named: Vec<_> = reports.iter().filter(|report| report.answers_to(name)).collect();
    let skills = target::named(session, name);
    let parts = || reports.iter().flat_map(|report| &report.parts);
    let is_agent = parts().any(|part| {
        part.kind == PartKind::Agent && part.state == PartState::Working && part.answers_to(name)
    });
    let available = !skills.is_empty() || is_agent || named.iter().any(|it| it.unused.is_none());
    let mut facts = session.explain(name);
    let waiting = skills.iter().flat_map(|skill| approve::waiting_scripts(session, skill, context));
    facts.extend(waiting.map(|script| {
        format!("Its script {script} needs approval, which `skillway approve` explains and gives.")
    }));
    let is_unknown = !available && named.is_empty() && !parts().any(|part| part.answers_to(name));
    facts.extend(target::suggestion(session, name).filter(|_| is_unknown));
    if console.wants_json {
        let owners: Value = named.iter().map(|report| owners::to_json(report)).collect();
        console.json(
            &json!({ "name": name, "available": available, "facts": facts, "owners": owners }),
        );
    } else if named.is_empty() {
        facts.iter().for_each(|fact| console.wrapped(0, PLAIN, fact));
    } else {
        named.iter().for_each(|report| owners::print_parts(report, context, console));
        if let Some(skill) = skills.first() {
            let kind = skill.kind.as_str();
            console.note(format!("for the {kind} of this name, run `skillway doctor /{name}`"));
        }
    }
    if is_unknown {
        console.note(format!(
            "`skillway doctor --all` lists the folders that were searched; {UNSEEN}"
        ));
    }
    Status::of(available)
}
