//! `skillway list`

use std::borrow::Cow;
use std::num::NonZeroUsize;

use serde::Serialize;
use skillway::Session;
use skillway::parts::agents::Agent;
use skillway::skill_registry::rank::{Candidate, SearchIndex};
use skillway::skill_registry::{DiagnosticKind, Kind, Scope, Skill};

use crate::console::{FAINT, PLAIN, STRONG, counted};
use crate::{Console, Context, Outcome, Status, doctor};

const MAX_NAME_COLUMN_CHARACTERS: usize = 40;
const MAX_DESCRIPTION_CHARACTERS: usize = 100;
/// How many matches a search lists, unless `--limit` says otherwise.
const DEFAULT_MATCHES: usize = 10;
/// The most diagnostics that are printed. `doctor` lists the rest.
const MAX_SHOWN_DIAGNOSTICS: usize = 50;

pub(crate) const UNSEEN: &str =
    "skills that pi gets from its --skill flag or from other extensions cannot be seen from here";

/// List or search the skills that pi can use in this folder
///
/// It covers pi's own folders and packages, the folders of Claude Code, Codex and OpenCode, and
/// Claude Code's plugins. What was skipped, shadowed or withheld is reported on standard error.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skillway list
  skillway list review a pull request")]
pub(crate) struct Options {
    /// Search for these words, and list the best matches first
    words: Vec<String>,
    /// The most entries to list [default: 10 for a search, otherwise all]
    #[arg(long, short = 'n', value_name = "COUNT")]
    limit: Option<NonZeroUsize>,
    /// List slash commands instead
    #[arg(long, conflicts_with = "all")]
    commands: bool,
    /// List both skills and slash commands
    #[arg(long)]
    all: bool,
    /// List subagents instead or, with --commands or --all, as well
    #[arg(long)]
    agents: bool,
}

#[derive(Clone, Serialize)]
struct Entry<'a> {
    name: &'a str,
    description: &'a str,
    origin: &'static str,
    /// A built-in agent has none.
    file: Option<Cow<'a, str>>,
    kind: &'static str,
    scope: Scope,
    plugin: Option<&'a str>,
    #[serde(skip)]
    candidate: Candidate<'a>,
}

impl<'a> Entry<'a> {
    fn new(skill: &'a Skill) -> Self {
        Self {
            name: &skill.name,
            description: &skill.metadata.description,
            origin: skill.origin.label(),
            file: Some(skill.file.to_string_lossy()),
            kind: if skill.kind == Kind::Command { "command" } else { "skill" },
            scope: skill.origin.scope,
            plugin: skill.origin.plugin.as_ref().map(|plugin| plugin.name.as_str()),
            candidate: skill.into(),
        }
    }

    fn of_agent(agent: &'a Agent) -> Self {
        let origin = match (&agent.file, &agent.plugin, agent.scope) {
            (None, ..) => "builtin",
            (_, Some(_), _) => "plugin",
            (.., Scope::Project) => "project",
            _ => "user",
        };
        Self {
            name: &agent.name,
            description: &agent.definition.description,
            origin,
            file: agent.file.as_ref().map(|file| file.to_string_lossy()),
            kind: "agent",
            scope: agent.scope,
            plugin: agent.plugin.as_ref().map(|plugin| plugin.name.as_str()),
            candidate: Candidate::new(&agent.name, &agent.definition.description),
        }
    }

    fn label(&self) -> String {
        format!("{}{}", if self.kind == "command" { "/" } else { "" }, self.name)
    }
}

pub(crate) fn run(options: &Options, context: &Context, console: &mut Console) -> Outcome {
    let session = context.session();
    let skills =
        if options.commands || (options.agents && !options.all) { &[] } else { session.skills() };
    let commands = if options.commands || options.all { session.commands() } else { &[] };
    let mut entries: Vec<_> =
        skills.iter().chain(commands).map(|skill| Entry::new(skill)).collect();
    if options.agents {
        entries.extend(session.workspace().agents().map(|agent| Entry::of_agent(agent)));
    }
    let query = options.words.join(" ");
    let is_search = !query.trim().is_empty();
    if is_search {
        let index = SearchIndex::new(entries.iter().map(|entry| entry.candidate.clone()));
        entries = index.search(&query).into_iter().map(|at| entries[at].clone()).collect();
    }
    let default_limit = if is_search { DEFAULT_MATCHES } else { usize::MAX };
    let limit = options.limit.map_or(default_limit, NonZeroUsize::get);
    let past_limit = entries.len().saturating_sub(limit);
    entries.truncate(limit);
    if console.wants_json {
        console.json(&entries);
    } else if entries.is_empty() && is_search {
        console.note("nothing matches; try other words");
    } else if entries.is_empty() {
        console.note("nothing was found; `skillway doctor` shows where Skillway looked");
    } else {
        table(&entries, console);
    }
    if past_limit > 0 {
        console.note(format!("{past_limit} more are not shown; raise --limit to see them"));
    }
    if !is_search {
        report_diagnostics(&session, console);
    }
    if let unlisted @ 1.. = session.commands().len() - commands.len() {
        console.note(format!("--all adds {}", counted(unlisted, "slash command")));
    }
    if !is_search {
        console.note(UNSEEN);
    }
    // Freeing thousands of skills takes longer than printing them, and the exit need not wait.
    drop(std::thread::Builder::new().spawn(move || drop(session)));
    Ok(Status::Success)
}

fn table(entries: &[Entry<'_>], console: &mut Console) {
    let widths = entries.iter().map(|entry| entry.label().chars().count());
    let width = widths.max().unwrap_or_default().min(MAX_NAME_COLUMN_CHARACTERS);
    for entry in entries {
        console.styled(&[
            (STRONG, &format!("{:width$}", entry.label())),
            (FAINT, &format!("  {:7}  ", entry.origin)),
            (PLAIN, &shortened(entry.description)),
        ]);
    }
}

fn shortened(description: &str) -> String {
    let mut characters =
        description.split_whitespace().flat_map(|word| [" ", word]).skip(1).flat_map(str::chars);
    let mut shown: String = characters.by_ref().take(MAX_DESCRIPTION_CHARACTERS).collect();
    shown.extend(characters.next().map(|_| '…'));
    shown
}

fn report_diagnostics(session: &Session, console: &mut Console) {
    use DiagnosticKind::{Frontmatter, NotRun, Shadowed, Withheld};
    let mut diagnostics = doctor::diagnostics(session);
    // Unsupported parts are only counted: they hide no skill, and would bury what does.
    let parts = diagnostics.extract_if(.., |d| d.kind == NotRun).count();
    // What did not load comes before what only loaded differently.
    diagnostics.sort_by_key(|d| (matches!(d.kind, Frontmatter | Shadowed), d.kind == Withheld));
    for diagnostic in diagnostics.iter().take(MAX_SHOWN_DIAGNOSTICS) {
        console.warn(diagnostic.to_string());
    }
    if let Some(more @ 1..) = diagnostics.len().checked_sub(MAX_SHOWN_DIAGNOSTICS) {
        console.warn(format!("…and {more} more, which `skillway doctor` lists"));
    }
    if parts > 0 {
        let parts = counted(parts, "part");
        console.note(format!("`skillway doctor` lists {parts} that Skillway does not run"));
    }
}
