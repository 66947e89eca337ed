//! `skillway check`: finds mistakes in skills, commands and plugins.

mod agents;
mod files;
mod finding;
mod frontmatter;
mod hooks;
mod mentions;
mod portability;
mod references;
mod servers;
mod subject;
mod variables;
mod wording;

use std::path::{Path, PathBuf};

use clap::ValueHint;
use finding::{Finding, Harness, Severity};
use references::Names;
use serde_json::{Value, json};
use skillway::placeholders::MAX_COMMANDS;
use skillway::skill_registry::{Diagnostic, DiagnosticKind, Kind, Skill};
use skillway_documents::PartKind;
use subject::Subject;

use crate::console::{BAD, FAINT, GOOD, PLAIN, STRONG, WARNING, counted};
use crate::inventory::{self, Inventory, Shape, is_markdown};
use crate::{Console, Context, Failure, Outcome, Status};

/// Folders whose skills are test data or samples. They are checked only when a path names them.
const SAMPLE_FOLDERS: [&str; 4] = ["fixtures", "__fixtures__", "testdata", "assets"];

/// Check skills, commands and plugins for mistakes, each with its line and a fix
///
/// It covers the Agent Skills specification, frontmatter that only loads leniently, missing files
/// and references, unknown variables, hooks, agents and MCP servers. With --for or --notes it also
/// says what would break in Claude Code, Codex or plain pi. Nothing is executed.
#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 1 on an error or, with --strict, on a warning. A note never fails the check.

Examples:
  skillway check my-skill
  skillway check . --strict --for claude-code,codex")]
pub(crate) struct Options {
    /// A skill, command, agent or hook file, an .mcp.json, or a folder that holds any of them
    #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Make what breaks in these harnesses an error, and drop the notes about the others
    #[arg(long = "for", value_name = "HARNESS", value_delimiter = ',')]
    targets: Vec<Harness>,
    /// Fail on warnings too, and on a skill whose name differs from its folder's
    #[arg(long)]
    strict: bool,
    /// Show every note: the specification's advice, and what works only in some harnesses
    #[arg(long, conflicts_with = "quiet")]
    notes: bool,
    /// Leave all notes out
    #[arg(long, short)]
    quiet: bool,
}

pub(crate) fn run(options: &Options, context: &Context, console: &mut Console) -> Outcome {
    let mut inventory = gather(&options.paths, context)?;
    let (declarations, agents) = (inventory.declarations(), inventory.agents());
    let Inventory { mut skills, mut diagnostics, .. } = inventory;
    let given = inventory::existing(&options.paths, context)?;
    skills.retain(|skill| !is_sample(&skill.file, &given));
    diagnostics.retain(|diagnostic| !is_supported_part(diagnostic));
    // A marketplace is free to list plugins that are stored elsewhere.
    diagnostics
        .retain(|d| d.kind != DiagnosticKind::NotRun || !d.file.ends_with("marketplace.json"));
    let mut names = Names::new(&skills);
    let mut findings: Vec<_> = diagnostics.into_iter().map(Finding::from).collect();
    findings.extend(skills.iter().flat_map(|skill| examine(skill, &mut names)));
    findings.extend(declarations.iter().flat_map(hooks::check));
    findings.extend(declarations.iter().flat_map(servers::check));
    findings.extend(agents.keys().flat_map(|file| agents::check(file)));
    findings.retain_mut(|finding| !is_sample(&finding.file, &given) && weigh(finding, options));
    let hidden = findings.extract_if(.., |f| !options.notes && f.is_on_request()).count();
    findings.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));

    let count = |severity| findings.iter().filter(|finding| finding.severity == severity).count();
    let [errors, warnings, notes] = [Severity::Error, Severity::Warning, Severity::Note].map(count);
    let commands = skills.iter().filter(|skill| skill.kind == Kind::Command).count();
    let (skills, passed) =
        (skills.len() - commands, errors == 0 && !(options.strict && warnings > 0));
    if console.wants_json {
        let summary = json!({
            "skills": skills,
            "commands": commands,
            "agents": agents.len(),
            "errors": errors,
            "warnings": warnings,
            "notes": notes,
            "hiddenNotes": hidden,
        });
        let findings: Value = findings.iter().map(|finding| to_json(finding, context)).collect();
        console.json(&json!({ "passed": passed, "summary": summary, "findings": findings }));
    } else {
        findings.iter().for_each(|finding| print(finding, context, console));
        let counts = [(errors, "error"), (warnings, "warning"), (notes, "note")];
        let counts = counts.into_iter().filter(|(n, _)| *n > 0).map(|(n, noun)| counted(n, noun));
        let verdict = counts.reduce(|a, b| format!("{a}, {b}"));
        let (skills, commands) = (counted(skills, "skill"), counted(commands, "command"));
        let checked = match agents.len() {
            0 => format!("{skills} and {commands}: "),
            agents => format!("{skills}, {commands} and {}: ", counted(agents, "agent")),
        };
        console.styled(&[
            (PLAIN, &checked),
            (if passed { GOOD } else { BAD }, verdict.as_deref().unwrap_or("nothing to fix")),
        ]);
        if hidden > 0 {
            let notes = counted(hidden, "note");
            console.note(format!("--notes adds {notes} on style and on other harnesses"));
        }
    }
    Ok(Status::of(passed))
}

fn gather(paths: &[PathBuf], context: &Context) -> Result<Inventory, Failure> {
    let mut inventory = Inventory::default();
    for path in inventory::existing(paths, context)? {
        match inventory::manifest_owner(&path).or(path.is_dir().then_some(&path)) {
            Some(folder) => inventory.add_folder(folder),
            None if is_markdown(&path) => {
                inventory.check_name(&path);
                inventory.add_document(&path);
            }
            None if Shape::of_file(&path).is_some() => inventory.files.push(path),
            None => {
                let message = format!("{} is not a skill, command or plugin", context.shown(&path));
                return Err(Failure::misuse(message).hint("`skillway scan` takes scripts."));
            }
        }
    }
    let is_part = |file: &PathBuf| {
        inventory::manifest_owner(file).is_some() || Shape::of_file(file).is_some()
    };
    let has_plugin = || inventory.files.iter().any(is_part) || !inventory.agents().is_empty();
    if inventory.skills.is_empty() && inventory.diagnostics.is_empty() && !has_plugin() {
        let failure = Failure::misuse("no skill, command or plugin was found");
        return Err(failure.hint("A skill is a folder with a SKILL.md in it."));
    }
    Ok(inventory)
}

/// Whether a diagnostic only says that a plugin has a part, of a kind that Skillway runs.
fn is_supported_part(diagnostic: &Diagnostic) -> bool {
    use PartKind::{Agents, Hooks, McpServers, OutputStyles};
    diagnostic.kind == DiagnosticKind::NotRun
        && matches!(diagnostic.part, Some(Hooks | Agents | McpServers | OutputStyles))
}

/// Whether a file is test data or a sample, going by its folders below the paths that were given.
fn is_sample(file: &Path, given: &[PathBuf]) -> bool {
    let is_sample_below = |below: &Path| {
        // The last two names are the file and its own folder, which may be called anything.
        let mut folders = below.iter().rev().skip(2);
        folders.any(|folder| SAMPLE_FOLDERS.iter().any(|name| folder == *name))
    };
    let mut below = given.iter().filter_map(|top| file.strip_prefix(top).ok()).peekable();
    below.peek().is_some() && below.all(is_sample_below)
}

fn examine(skill: &Skill, names: &mut Names) -> Vec<Finding> {
    let subject = match skill.read() {
        Ok(document) => Subject::new(skill, document),
        Err(diagnostic) => return vec![diagnostic.into()],
    };
    frontmatter::check(&subject);
    files::check(&subject);
    names.check(&subject);
    variables::check(&subject);
    portability::check(&subject);
    if let (1.., Some(last)) =
        (subject.template.excess_commands(), subject.template.commands().last())
    {
        let message =
            format!("the placeholders after this one are past the limit of {MAX_COMMANDS}");
        subject
            .report(Severity::Error, "limit", subject.line_at(last.span().start), message)
            .fix("join them into one fenced placeholder or a script");
    }
    subject.into_findings()
}

/// Applies the options to a finding, and says whether it is still to be shown.
fn weigh(finding: &mut Finding, options: &Options) -> bool {
    if finding.breaks.iter().any(|harness| options.targets.contains(harness)) {
        finding.severity = Severity::Error;
    } else if options.strict && finding.rule == frontmatter::NAME_MISMATCH {
        finding.severity = Severity::Warning;
    }
    let concerns_others = !options.targets.is_empty() && !finding.breaks.is_empty();
    finding.severity > Severity::Note || !(options.quiet || concerns_others)
}

fn to_json(finding: &Finding, context: &Context) -> Value {
    let Finding { file, line, severity, rule, message, fix, breaks, .. } = finding;
    json!({
        "file": context.shown(file),
        "line": line,
        "severity": severity,
        "rule": rule,
        "message": message,
        "fix": fix,
        "breaks": breaks,
    })
}

fn print(finding: &Finding, context: &Context, console: &mut Console) {
    let Finding { file, line, severity, rule, message, fix, breaks, .. } = finding;
    let label = match severity {
        Severity::Error => (BAD, "error"),
        Severity::Warning => (WARNING, "warning"),
        Severity::Note => (FAINT, "note"),
    };
    let harnesses: Vec<_> = breaks.iter().map(|harness| harness.label()).collect();
    let breaks = if breaks.is_empty() {
        String::new()
    } else {
        format!(" (breaks in {})", harnesses.join(", "))
    };
    console.styled(&[
        (STRONG, &format!("{}:{line}: ", context.shown(file))),
        label,
        (PLAIN, &format!(": {message}{breaks} ")),
        (FAINT, &format!("[{rule}]")),
    ]);
    console.styled(&[(FAINT, "  fix: "), (PLAIN, fix)]);
}
