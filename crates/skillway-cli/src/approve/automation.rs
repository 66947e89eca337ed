//! `skillway approve --automation`

use serde_json::{Value, json};
use skillway::automation::{Answers, Consent, Reply, Request, SavedAnswer};
use skillway::skill_registry::Scope;
use skillway::{Owner, Trust};

use super::{Options, warn_of_trust};
use crate::console::{FAINT, GOOD, PLAIN, STRONG, WARNING, counted};
use crate::{Console, Context, Failure, Outcome, Status};

pub(super) fn run(options: &Options, context: &Context, console: &mut Console) -> Outcome {
    let answers = Answers::new(&context.environment);
    let saved = answers.all()?;
    let names: Vec<_> = options.targets.iter().map(|name| name.to_string_lossy().into()).collect();
    let requests = requests(context);
    if options.revoke {
        return revoke(&names, &requests, &saved, &answers, console);
    }
    let mut chosen = choose(&names, requests)?;
    let is_trusted = context.trust().0 == Trust::Trusted;
    if options.list {
        if !is_trusted {
            chosen.iter_mut().filter(|request| is_projects(request)).for_each(distrust);
        }
        print(&chosen, console);
        if chosen.is_empty() {
            console.note("nothing here has automation");
        }
        return Ok(Status::Success);
    }
    if options.all {
        // A clone must not be approved in passing by someone who means their own plugins.
        if !is_trusted && chosen.extract_if(.., |request| is_projects(request)).count() > 0 {
            console
                .note("the project is not trusted, so --all leaves it out; name it to approve it");
        }
        chosen.retain(|request| request.consent.needs_answer());
    }
    if chosen.iter().any(|request| request.consent == Consent::Untrusted) {
        let failure = Failure::new(format!("the project is not trusted: {}", context.trust().1));
        return Err(failure.hint("Run `skillway trust` first."));
    }
    let reply = if options.deny { Reply::Never } else { Reply::Allow };
    answer(chosen, reply, options.dry_run, context, console)
}

/// Shows the automation of owners that were just installed or updated, and allows it if `yes` is
/// set or the user agrees at a terminal.
pub(crate) fn offer(
    owners: &[Owner],
    yes: bool,
    context: &Context,
    console: &mut Console,
) -> Result<(), Failure> {
    let mut requests = context.session().workspace().automation();
    requests
        .retain(|request| owners.contains(&request.owner) && request.consent != Consent::Allowed);
    let (waiting, off): (Vec<_>, Vec<_>) =
        requests.into_iter().partition(|request| request.consent.needs_answer());
    for Request { handle, consent, .. } in &off {
        let reason = consent.reason().unwrap_or_default();
        console.note(format!("the automation of {handle} is off, because {reason}"));
    }
    if waiting.is_empty() {
        return Ok(());
    }
    let question = format!("{}\n[y/N] ", skillway::automation::question(&waiting));
    if !yes && !matches!(console.ask(&question).as_deref(), Some("y" | "yes")) {
        console.note(skillway::automation::advice(&waiting));
        return Ok(());
    }
    let replies: Vec<_> = waiting.iter().map(|request| (request, Reply::Allow)).collect();
    Answers::new(&context.environment).save(&replies)?;
    for request in &waiting {
        console.note(format!("allowed {}", request.headline()));
    }
    Ok(())
}

/// Every owner here. An undecided project counts as trusted, because pi's own flag may trust it.
fn requests(context: &Context) -> Vec<Request> {
    let is_trusted = context.trust().0 == Trust::Trusted;
    let session = if is_trusted { context.session() } else { context.session_approved() };
    session.workspace().automation()
}

fn is_projects(request: &Request) -> bool {
    request.owner.scope == Scope::Project
}

fn distrust(request: &mut Request) {
    request.consent = Consent::Untrusted;
}

/// The owners that `names` mean or, if there are none, all of them.
fn choose(names: &[String], mut requests: Vec<Request>) -> Result<Vec<Request>, Failure> {
    let mut handles = Vec::new();
    for name in names {
        handles.push(find(name, &requests)?.handle.clone());
    }
    requests.retain(|request| names.is_empty() || handles.contains(&request.handle));
    Ok(requests)
}

fn find<'a>(name: &str, requests: &'a [Request]) -> Result<&'a Request, Failure> {
    if let Some(request) = requests.iter().find(|request| request.handle == name) {
        return Ok(request);
    }
    let is_reserved = matches!(name, "user" | "project");
    let mut alike =
        requests.iter().filter(|request| !is_reserved && request.owner.answers_to(name));
    match (alike.next(), alike.next()) {
        (Some(only), None) => Ok(only),
        (None, _) => Err(Failure::new(format!("nothing called {name} has automation here"))
            .hint("`skillway approve --automation --list` shows what has.")),
        (Some(first), Some(second)) => {
            let failure =
                Failure::misuse(format!("several owners are called {name}; give one of:"));
            let all = [first, second].into_iter().chain(alike);
            Err(all.fold(failure, |failure, request| failure.hint(format!("'{}'", request.handle))))
        }
    }
}

fn answer(
    mut chosen: Vec<Request>,
    reply: Reply,
    is_dry_run: bool,
    context: &Context,
    console: &mut Console,
) -> Outcome {
    if !is_dry_run && !chosen.is_empty() {
        let replies: Vec<_> = chosen.iter().map(|request| (request, reply)).collect();
        Answers::new(&context.environment).save(&replies)?;
        for request in chosen.iter_mut().filter(|request| request.consent != Consent::SwitchedOff) {
            request.consent =
                if reply == Reply::Allow { Consent::Allowed } else { Consent::Refused };
        }
    }
    print(&chosen, console);
    console.note(match counted(chosen.len(), "answer") {
        _ if chosen.is_empty() => "no automation is waiting for an answer".to_owned(),
        count if is_dry_run => format!("without --dry-run this saves {count}"),
        count => format!("saved {count}"),
    });
    if reply == Reply::Allow && chosen.iter().any(is_projects) {
        console.note("a change to the project's definitions or scripts withdraws its approval");
        warn_of_trust(context, console);
    }
    Ok(Status::Success)
}

/// Forgets the answers for `names` or, if there are none, every answer in every project.
fn revoke(
    names: &[String],
    requests: &[Request],
    saved: &[SavedAnswer],
    answers: &Answers,
    console: &mut Console,
) -> Outcome {
    let mut meant: Vec<&SavedAnswer> = saved.iter().filter(|_| names.is_empty()).collect();
    for name in names {
        // An owner may have been removed, or have lost its automation, since the answer was given.
        let by_label = saved.iter().filter(|answer| {
            answers.applies_here(answer) && (answer.name == *name || answer.source == *name)
        });
        match find(name, requests) {
            Ok(found) => {
                meant.extend(saved.iter().filter(|one| answers.is_about(one, &found.owner)))
            }
            Err(failure) if by_label.clone().next().is_none() => return Err(failure),
            Err(_) => meant.extend(by_label),
        }
    }
    let forgotten = if meant.is_empty() {
        Vec::new()
    } else {
        answers.forget(|answer| meant.contains(&answer))?
    };
    if console.wants_json {
        let entry = |SavedAnswer { name, source, project, reply, .. }: &SavedAnswer| json!({ "name": name, "source": source, "project": project, "reply": reply });
        console.json(&forgotten.iter().map(entry).collect::<Value>());
    } else {
        for SavedAnswer { name, source, .. } in &forgotten {
            console.styled(&[(STRONG, name), (FAINT, &format!("  {source}"))]);
        }
    }
    console.note(match forgotten.len() {
        0 => "no answer is saved".to_owned(),
        count => format!("revoked {}", counted(count, "answer")),
    });
    Ok(Status::Success)
}

fn print(requests: &[Request], console: &mut Console) {
    if console.wants_json {
        return console.json(&requests.iter().map(to_json).collect::<Value>());
    }
    for request in requests {
        let style = if request.consent == Consent::Allowed { GOOD } else { WARNING };
        let status = format!("  {}", request.status());
        console.styled(&[(STRONG, &request.headline()), (style, &status)]);
        for line in request.details() {
            console.styled(&[(PLAIN, "  "), (PLAIN, &line)]);
        }
    }
}

fn to_json(Request { owner, pieces, consent, .. }: &Request) -> Value {
    let parts = pieces.iter().map(|piece| json!({ "kind": piece.kind, "summary": piece.summary }));
    json!({
        "name": owner.name,
        "kind": owner.kind,
        "scope": owner.scope,
        "source": owner.source,
        "consent": consent,
        "parts": parts.collect::<Value>(),
    })
}
