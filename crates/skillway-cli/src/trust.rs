//! `skillway trust`

use std::path::{Path, PathBuf};

use clap::ValueHint;
use serde_json::{Value, json};
use skillway::{Environment, Store, Trust, pi};

use crate::console::{BAD, GOOD, PLAIN};
use crate::{Console, Context, Failure, Outcome, Status};

pub(crate) const PI_ASKS_TOO: &str = "pi asks about this project itself, because it holds .pi or \
.agents resources. Without a UI, start pi with --approve, or first save a yes with pi's /trust";

/// Trust a project, so that its skills and commands are used
///
/// The answer covers the repository that holds the folder or, outside a repository, that folder
/// alone. Placeholders and risky scripts still need `skillway approve`.
#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("action").args(["deny", "revoke", "list"])))]
pub(crate) struct Options {
    /// A folder of the project [default: the working folder]
    #[arg(value_hint = ValueHint::DirPath, conflicts_with = "list")]
    folder: Option<PathBuf>,
    /// Save a no instead: withhold its skills and stop asking
    #[arg(long)]
    deny: bool,
    /// Forget the saved answer
    #[arg(long)]
    revoke: bool,
    /// List the saved answers
    #[arg(long)]
    list: bool,
}

pub(crate) fn run(options: &Options, context: &Context, console: &mut Console) -> Outcome {
    let store = Store::new(&context.environment);
    if options.list {
        return list(&store, console);
    }
    let there = context.at(options.folder.as_deref().unwrap_or(".".as_ref()));
    let root = project(&there.environment, options, &store)?;
    let answer = (!options.revoke).then_some(!options.deny);
    let earlier = store.set_trust(&root, answer)?;
    let (trust, reason) = there.trust();
    if console.wants_json {
        console.json(&json!({
            "project": root.to_string_lossy(),
            "saved": answer,
            "previous": earlier,
            "trust": trust,
            "reason": reason,
        }));
    } else {
        let done = match (answer, earlier) {
            (Some(true), _) => "Trusted",
            (Some(false), _) => "Declined",
            (None, Some(_)) => "Forgot the answer for",
            (None, None) => "No answer was saved for",
        };
        console.line(format!("{done} {}", root.display()));
    }
    match (answer, trust) {
        (Some(true), Trust::Declined) => {
            let message = "the answer is saved, but pi does not trust the project, and a no wins";
            let hint = "Trust it in pi with /trust, or start pi with --approve.";
            return Err(Failure::new(message).hint(hint));
        }
        (Some(true), _) if pi::awaits_trust(&there.environment) => console.warn(PI_ASKS_TOO),
        (None, Trust::Trusted) => {
            console.warn(format!("it is still trusted: {reason}. `skillway trust --deny` says no"));
        }
        _ => {}
    }
    Ok(Status::Success)
}

/// The canonical folder that the answer is about.
fn project(there: &Environment, options: &Options, store: &Store) -> Result<PathBuf, Failure> {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let (folder, root) = (real(there.workspace()), real(there.project_root()));
    // A project may have been deleted, or have become part of a repository, since it was answered.
    if options.revoke && store.projects()?.contains_key(&folder) {
        return Ok(folder);
    }
    if !folder.is_dir() {
        let failure = Failure::misuse(format!("{} is not a folder", folder.display()));
        return Err(failure.hint("To list or revoke answers, use --list or --revoke."));
    }
    if root == real(there.home()) {
        let failure = Failure::misuse("the home folder is never a project");
        return Err(failure.hint("The skills in it are your own, and need no trust."));
    }
    Ok(root)
}

fn list(store: &Store, console: &mut Console) -> Outcome {
    let projects = store.projects()?;
    if console.wants_json {
        let entry = |(root, trusted): (&PathBuf, _)| json!({ "project": root, "trusted": trusted });
        console.json(&projects.iter().map(entry).collect::<Value>());
    } else if projects.is_empty() {
        console.note("no answer is saved");
    } else {
        for (root, trusted) in &projects {
            let answer = if *trusted { (GOOD, "trusted   ") } else { (BAD, "declined  ") };
            console.styled(&[answer, (PLAIN, &root.to_string_lossy())]);
        }
    }
    Ok(Status::Success)
}
