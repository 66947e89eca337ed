//! `skillway approve`

pub(crate) mod automation;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueHint;
use serde::Serialize;
use skillway::skill_registry::{Kind, Scope, Skill};
use skillway::{Approval, Session, Store, Trust, pi, scripts_of};

use crate::console::{FAINT, PLAIN, STRONG, WARNING, counted};
use crate::inventory::SKILL_FILE;
use crate::scan::Item;
use crate::trust::PI_ASKS_TOO;
use crate::{Console, Context, Failure, Outcome, Status, target};

const SHOWN_HASH_DIGITS: usize = 12;

/// Let a skill's placeholders and risky scripts, or a plugin's hooks and servers, run without asking
///
/// This is the answer "always", given in advance for runs that have no UI. It holds until the
/// command, or a script that it runs or names, changes. Run it in the folder where pi will run.
///
/// With --automation it answers for hooks, MCP servers, `ask` rules and the `env` of settings files.
/// Their owner is a plugin, a skill, an agent, `user` (your Claude Code settings) or `project`.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skillway approve deploy --dry-run
  skillway approve deploy --script scripts/upload.sh
  skillway approve --revoke deploy
  skillway approve --automation --list
  skillway approve --automation superpowers project")]
#[command(group(clap::ArgGroup::new("many").args(["automation", "revoke"]).multiple(true)))]
#[command(group(clap::ArgGroup::new("action").args(["dry_run", "list", "revoke"])))]
pub(crate) struct Options {
    /// A name from `skillway list`, or the path of a skill or command. With --automation, any owners
    #[arg(value_name = "NAME|FILE", value_hint = ValueHint::AnyPath)]
    #[arg(required_unless_present_any = ["list", "all"])]
    targets: Vec<PathBuf>,
    /// Answer for the owners' hooks, MCP servers, `ask` rules and settings variables
    #[arg(long, conflicts_with_all = ["scripts", "placeholders"])]
    automation: bool,
    /// With --automation, save a "never" instead
    #[arg(long, requires = "automation", conflicts_with_all = ["list", "revoke"])]
    deny: bool,
    /// Approve only this script, by its path in the skill (repeatable)
    #[arg(long = "script", value_name = "PATH", conflicts_with_all = ["list", "revoke"])]
    scripts: Vec<String>,
    /// Approve only the placeholders
    #[arg(long, conflicts_with_all = ["list", "revoke"])]
    placeholders: bool,
    /// Show what would be approved, and save nothing
    #[arg(long)]
    dry_run: bool,
    /// List the saved approvals or, with --automation, each owner and what it would do
    #[arg(long)]
    list: bool,
    /// Remove the saved approvals of the skill or command, or the answers for the owners
    #[arg(long)]
    revoke: bool,
    /// With --revoke, remove all that is saved. Otherwise, with --automation, allow all that waits
    #[arg(long, requires = "many", conflicts_with = "targets")]
    all: bool,
}

#[derive(Serialize)]
struct Entry {
    #[serde(flatten)]
    approval: Approval,
    /// What the scan says about a script.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    risks: Vec<String>,
}

impl From<Approval> for Entry {
    fn from(approval: Approval) -> Self {
        Self { approval, risks: Vec::new() }
    }
}

pub(crate) fn run(options: &Options, context: &Context, console: &mut Console) -> Outcome {
    if options.automation {
        return automation::run(options, context, console);
    }
    if options.targets.len() > 1 {
        return Err(Failure::misuse("give one skill or command at a time"));
    }
    let store = Store::new(&context.environment);
    let target = options.targets.first().map(PathBuf::as_path);
    if let Some(target) = target.filter(|_| !options.list && !options.revoke) {
        return approve(target, options, context, console);
    }
    let mut saved = store.approvals()?;
    if let Some(target) = target {
        let files = owners(target, &saved, context)?;
        saved.retain(|approval| files.contains(&approval.file));
    }
    if options.revoke && !saved.is_empty() {
        saved = store.revoke(|approval| saved.contains(approval))?;
    }
    let entries: Vec<_> = saved.into_iter().map(Entry::from).collect();
    print(&entries, console);
    match entries.len() {
        0 => console.note("no approval is saved"),
        count if options.revoke => console.note(format!("revoked {}", counted(count, "approval"))),
        _ => {}
    }
    Ok(Status::Success)
}

fn approve(target: &Path, options: &Options, context: &Context, console: &mut Console) -> Outcome {
    let store = Store::new(&context.environment);
    let saved = store.approvals()?;
    let (session, skills) = resolve(target, context)?;
    let (everything, mut entries) = (options.scripts.is_empty() && !options.placeholders, vec![]);
    for skill in &skills {
        // A path counts as the user's own here, but pi may come upon the same file in a project.
        let may_ask = skill.origin.scope == Scope::Project
            || target::is_path(target, context)
            || session.plan_invocation(skill, "")?.questions().next().is_some();
        if may_ask && (everything || options.placeholders) {
            entries.extend(session.placeholder_approvals(skill)?.into_iter().map(Entry::from));
        }
        let has_scripts = skill.kind == Kind::Skill || skills.len() == 1;
        if has_scripts && (everything || !options.scripts.is_empty()) {
            entries.extend(scripts(&session, skill, &options.scripts, context)?);
        }
    }
    let mut approvals = Vec::new();
    entries.retain(|Entry { approval, .. }| {
        let is_new = !saved.contains(approval) && !approvals.contains(approval);
        approvals.extend(is_new.then(|| approval.clone()));
        is_new
    });
    if !options.dry_run && !approvals.is_empty() {
        store.approve(&approvals)?;
    }
    print(&entries, console);
    console.note(match counted(approvals.len(), "approval") {
        _ if approvals.is_empty() => {
            format!("nothing in {} is waiting for approval", skills[0].name)
        }
        count if options.dry_run => format!("without --dry-run this saves {count}"),
        count => format!("saved {count}; a change to a command or script withdraws its approval"),
    });
    if skills.iter().any(|skill| skill.origin.scope == Scope::Project) {
        warn_of_trust(context, console);
    }
    Ok(Status::Success)
}

fn resolve(target: &Path, context: &Context) -> Result<(Session, Vec<Arc<Skill>>), Failure> {
    if target::is_path(target, context) {
        return target::at_path(target, context).map(|(session, skill)| (session, vec![skill]));
    }
    let name = target.to_string_lossy();
    let mut session = context.session();
    // The pi that asked for approval may have been given its trust by a flag or a variable.
    if target::named(&session, &name).is_empty() && session.trust() != Trust::Trusted {
        session = context.session_approved();
    }
    let skills: Vec<_> = target::named(&session, &name).into_iter().cloned().collect();
    if skills.is_empty() { Err(target::unknown(&session, &name)) } else { Ok((session, skills)) }
}

/// The scripts that would be asked about: those that are `wanted`, or else all.
fn scripts(
    session: &Session,
    skill: &Skill,
    wanted: &[String],
    context: &Context,
) -> Result<Vec<Entry>, Failure> {
    let registered = scripts_of(skill);
    let chosen = wanted.iter().map(|path| registered.require(&skill.name, path));
    let mut chosen = chosen
        .collect::<Result<Vec<_>, _>>()
        .map_err(|error| Failure::misuse(error.to_string()))?;
    if wanted.is_empty() {
        chosen.extend(registered.all());
    }
    let mut entries = Vec::new();
    for script in chosen {
        let risks = Item::of_script(&script.path(), context).risks();
        if risks.is_empty() {
            continue;
        }
        let plan = session.plan_script(&skill.name, script.relative_path(), Vec::new());
        let plan = plan.map_err(|error| Failure::new(format!("{script}: {error}")))?;
        let approvals = plan.question().into_iter().flat_map(|asked| asked.approvals.clone());
        entries.extend(approvals.map(|approval| Entry { approval, risks: risks.clone() }));
    }
    Ok(entries)
}

/// The files whose approvals `target` means. They need not exist any more.
fn owners(target: &Path, saved: &[Approval], context: &Context) -> Result<Vec<PathBuf>, Failure> {
    let files = saved.iter().map(|approval| approval.file.clone());
    let orphans: Vec<_> = if target::is_path(target, context) {
        let path = context.environment.resolve(target);
        files.filter(|file| *file == path || *file == path.join(SKILL_FILE)).collect()
    } else {
        let named = |file: &PathBuf| {
            file.ends_with(target.join(SKILL_FILE)) || file.file_stem() == Some(target.as_os_str())
        };
        files.filter(named).collect()
    };
    match resolve(target, context) {
        Ok((_, skills)) => Ok(skills.iter().map(|skill| skill.canonical_file.clone()).collect()),
        Err(failure) if orphans.is_empty() => Err(failure),
        Err(_) => Ok(orphans),
    }
}

/// The paths of a skill's scripts that will not run until the user approves them.
pub(crate) fn waiting_scripts(session: &Session, skill: &Skill, context: &Context) -> Vec<String> {
    let waiting = scripts(session, skill, &[], context).unwrap_or_default();
    waiting.into_iter().map(|entry| entry.approval.subject).collect()
}

fn warn_of_trust(context: &Context, console: &mut Console) {
    let environment = &context.environment;
    if pi::awaits_trust(environment) {
        console.warn(PI_ASKS_TOO);
    } else if context.trust().0 != Trust::Trusted {
        console.warn(
            "the project is not trusted, so nothing runs yet: run `skillway trust`, or start pi \
             with --approve",
        );
    }
}

fn print(entries: &[Entry], console: &mut Console) {
    if console.wants_json {
        return console.json(&entries);
    }
    let mut entries: Vec<_> = entries.iter().collect();
    entries.sort_by_key(|entry| &entry.approval.file);
    for group in entries.chunk_by(|a, b| a.approval.file == b.approval.file) {
        console.styled(&[(STRONG, &group[0].approval.file.to_string_lossy())]);
        for Entry { approval, risks } in group {
            let mut label: String = approval.hash.chars().take(SHOWN_HASH_DIGITS).collect();
            for line in approval.subject.split('\n') {
                console
                    .styled(&[(FAINT, &format!("  {label:SHOWN_HASH_DIGITS$}  ")), (PLAIN, line)]);
                label.clear();
            }
            for risk in risks {
                console.styled(&[(PLAIN, &" ".repeat(SHOWN_HASH_DIGITS + 6)), (WARNING, risk)]);
            }
        }
    }
}
