//! `skillway scan`: looks for risky behaviour in everything that a skill or plugin can run.

mod automation;
mod item;
mod sarif;
mod scripts;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use serde_json::json;
use skillway::placeholders::{MAX_COMMANDS, Template};
use skillway::risk_scan::{Language, scan_text};
use skillway::skill_registry::{Diagnostic, DiagnosticKind, Skill};

pub(crate) use self::item::Item;
use self::item::Subject;
use self::scripts::{is_script, named_scripts};
use crate::console::{BAD, GOOD, PLAIN, counted};
use crate::inventory::{self, Inventory, SKILL_FILE, Shape, is_markdown};
use crate::{Console, Context, Failure, Outcome, Status};

/// Look for risky behaviour in scripts, skills and plugins
///
/// It reads shell, Python, JavaScript and TypeScript, the placeholders of skills and commands, and
/// the commands of hooks and MCP servers. It reports network access, writes outside the skill,
/// privilege escalation and changes to the shell's environment. Nothing is executed. It is advice,
/// not a sandbox.
#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 if all is clean, 1 on a finding or something that was not scanned, 2 on misuse.

Examples:
  skillway scan ~/.claude/skills
  skillway scan my-plugin --sarif > scan.sarif")]
pub(crate) struct Options {
    /// A script, a skill, command or hook file, an .mcp.json, or a folder that holds any of them
    #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Print the result as SARIF 2.1.0
    #[arg(long)]
    sarif: bool,
}

pub(crate) fn run(options: &Options, context: &Context, console: &mut Console) -> Outcome {
    // clap misses a conflict with a global flag that comes before the command.
    if options.sarif && console.wants_json {
        return Err(Failure::misuse("--json and --sarif cannot be used together"));
    }
    let items = scan_all(&inventory::existing(&options.paths, context)?, context);
    let count = |kind| items.iter().filter(|item| item.kind == kind).count();
    let (scripts, placeholders) = (count(Subject::Script), count(Subject::Placeholder));
    let (hooks, servers) = (count(Subject::Hook), count(Subject::Server));
    let findings: usize = items.iter().map(|item| item.findings.len()).sum();
    let not_scanned = items.iter().filter(|item| item.not_scanned.is_some()).count();
    let clean = findings + not_scanned == 0;
    if options.sarif {
        console.json(&sarif::log(&items));
    } else if console.wants_json {
        let summary = json!({
            "scripts": scripts,
            "placeholders": placeholders,
            "hooks": hooks,
            "servers": servers,
            "findings": findings,
            "notScanned": not_scanned,
        });
        console.json(&json!({ "clean": clean, "summary": summary, "results": items }));
    } else {
        items.iter().for_each(|item| item.print(console));
        let verdict = match not_scanned {
            _ if clean => "clean".to_owned(),
            0 => counted(findings, "finding"),
            _ => format!("{}, {not_scanned} not scanned", counted(findings, "finding")),
        };
        let mut counts = vec![counted(scripts, "script"), counted(placeholders, "placeholder")];
        counts.extend((hooks > 0).then(|| counted(hooks, "hook")));
        counts.extend((servers > 0).then(|| counted(servers, "MCP server")));
        let last = counts.pop().unwrap_or_default();
        console.styled(&[
            (PLAIN, &format!("{} and {last}: ", counts.join(", "))),
            (if clean { GOOD } else { BAD }, &verdict),
        ]);
    }
    Ok(Status::of(clean))
}

/// Scans a folder, and returns one line for each finding and each thing that was not scanned.
pub(crate) fn summary(folder: &Path, context: &Context) -> Vec<String> {
    let shown_folder = format!("{}/", context.shown(folder));
    let lines = |item: &Item| {
        let file = item.file.strip_prefix(&shown_folder).unwrap_or(&item.file);
        item.risks().iter().map(|risk| format!("{file}: {risk}")).collect::<Vec<_>>()
    };
    scan_all(&[folder.to_owned()], context).iter().flat_map(lines).collect()
}

fn scan_all(paths: &[PathBuf], context: &Context) -> Vec<Item> {
    let (mut inventory, mut scripts) = (Inventory::default(), Vec::new());
    for path in paths {
        let whole = path.parent().filter(|_| path.ends_with(SKILL_FILE) && path.is_file());
        match whole.or(inventory::manifest_owner(path)).or(path.is_dir().then_some(path)) {
            Some(folder) => add_folder(&mut inventory, folder),
            None if is_markdown(path) => inventory.add_document(path),
            None if Shape::of_file(path).is_some() => inventory.files.push(path.clone()),
            None => scripts.push(path.clone()),
        }
    }
    let mut items = Vec::new();
    for declaration in inventory.declarations() {
        items.extend(automation::scan(&declaration, &mut scripts, context));
    }
    for file in std::mem::take(&mut inventory.files) {
        match is_script(&file) {
            Ok(true) => scripts.push(file),
            Ok(false) => {}
            Err(error) => inventory.report(inventory::unreadable(&file, &error)),
        }
    }
    for skill in &inventory.skills {
        match skill.read() {
            Ok(document) => {
                let template = skillway::template(&document);
                scripts.extend(named_scripts(skill, &template));
                items.extend(placeholders(skill, &template, document.body_line, context));
            }
            Err(diagnostic) => items.push(Item::unread(&diagnostic, context)),
        }
    }
    let mut seen = HashSet::new();
    scripts.retain(|file| seen.insert(file.canonicalize().unwrap_or_else(|_| file.clone())));
    items.extend(scripts.iter().map(|file| Item::of_script(file, context)));
    let hiding = inventory.diagnostics.iter().filter(|d| d.kind != DiagnosticKind::NotRun);
    items.extend(hiding.map(|diagnostic| Item::unread(diagnostic, context)));
    items.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    items
}

/// Adds a folder. If it has no skills, its Markdown files are scanned as commands, because they may
/// be about to be installed as commands.
fn add_folder(inventory: &mut Inventory, folder: &Path) {
    let (skills, files) = (inventory.skills.len(), inventory.files.len());
    inventory.add_folder(folder);
    if inventory.skills.len() == skills {
        let documents: Vec<_> =
            inventory.files[files..].iter().filter(|file| is_markdown(file)).cloned().collect();
        documents.iter().for_each(|file| inventory.add_document(file));
    }
}

fn placeholders(
    skill: &Skill,
    template: &Template,
    body_line: usize,
    context: &Context,
) -> Vec<Item> {
    let items = template.commands().iter().map(|command| {
        let line = body_line + command.line() - 1;
        let is_fenced = template.body()[command.span()].starts_with('`');
        // The lines of a command that is written in a manifest are not lines of that file.
        let place = |at| if skill.is_inline() { 1 } else { line + usize::from(is_fenced) + at - 1 };
        let scan = scan_text(command.source(), Language::Shell);
        let item = Item::new(context.shown(&skill.file), Subject::Placeholder, &scan, place);
        Item { line: (!skill.is_inline()).then_some(line), ..item }
    });
    let excess = (template.excess_commands() > 0).then(|| {
        let cause = format!("has more than the limit of {MAX_COMMANDS} placeholders");
        Item::unread(&Diagnostic::new(DiagnosticKind::Limit, &skill.file, cause), context)
    });
    items.chain(excess).collect()
}
