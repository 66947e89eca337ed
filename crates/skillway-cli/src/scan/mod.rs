//! `skillway scan`

mod sarif;

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use serde::Serialize;
use serde_json::json;
use skillway::placeholders::{MAX_COMMANDS, Template};
use skillway::risk_scan::{Cause, Language, Scan, scan_path, scan_text};
use skillway::skill_registry::{Diagnostic, DiagnosticKind, Skill};
use skillway_shell_spans::programs::Interpreter;

use crate::console::{BAD, FAINT, GOOD, PLAIN, STRONG, WARNING, counted};
use crate::inventory::{self, Inventory, SKILL_FILE, is_markdown};
use crate::{Console, Context, Failure, Outcome, Status};

/// Programs in languages that the scanner cannot read. Passing over them would call them clean.
const FOREIGN_EXTENSIONS: [&str; 14] = [
    "rb",
    "pl",
    "php",
    "lua",
    "ps1",
    "bat",
    "cmd",
    "fish",
    "nu",
    "r",
    "swift",
    "applescript",
    "scpt",
    "awk",
];
/// Enough for a byte order mark and `#!` in UTF-16, and for telling a binary from text.
const HEAD_BYTES: u64 = 16;

/// Look for risky behaviour in scripts, skills and plugins
///
/// It reads shell, Python, JavaScript and TypeScript, and the placeholders of skills and commands.
/// It reports network access, writes outside the skill, privilege escalation and changes to the
/// shell's environment. Nothing is executed. It is advice, not a sandbox.
#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 if all is clean, 1 on a finding or something that was not scanned, 2 on misuse.

Examples:
  skillway scan ~/.claude/skills
  skillway scan my-plugin --sarif > scan.sarif")]
pub(crate) struct Options {
    /// A script, a skill or command file, or a folder that holds any of them
    #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Print the result as SARIF 2.1.0
    #[arg(long)]
    sarif: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Subject {
    Script,
    Placeholder,
    /// A file or folder that could not be looked into.
    Path,
}

/// What became of one script or placeholder.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Item {
    file: String,
    kind: Subject,
    /// Where a placeholder starts.
    line: Option<usize>,
    status: &'static str,
    findings: Vec<Finding>,
    not_scanned: Option<NotScanned>,
}

#[derive(Serialize)]
struct Finding {
    category: &'static str,
    rule: &'static str,
    line: usize,
    reason: String,
}

#[derive(Serialize)]
struct NotScanned {
    cause: &'static str,
    line: Option<usize>,
    reason: String,
}

pub(crate) fn run(options: &Options, context: &Context, console: &mut Console) -> Outcome {
    // clap misses a conflict with a global flag that comes before the command.
    if options.sarif && console.wants_json {
        return Err(Failure::misuse("--json and --sarif cannot be used together"));
    }
    let items = scan_all(&inventory::existing(&options.paths, context)?, context);
    let count = |kind| items.iter().filter(|item| item.kind == kind).count();
    let (scripts, placeholders) = (count(Subject::Script), count(Subject::Placeholder));
    let findings: usize = items.iter().map(|item| item.findings.len()).sum();
    let not_scanned = items.iter().filter(|item| item.not_scanned.is_some()).count();
    let clean = findings + not_scanned == 0;
    if options.sarif {
        console.json(&sarif::log(&items));
    } else if console.wants_json {
        let summary = json!({
            "scripts": scripts,
            "placeholders": placeholders,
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
        let (scripts, placeholders) =
            (counted(scripts, "script"), counted(placeholders, "placeholder"));
        console.styled(&[
            (PLAIN, &format!("{scripts} and {placeholders}: ")),
            (if clean { GOOD } else { BAD }, &verdict),
        ]);
    }
    Ok(Status::of(clean))
}

/// Scans a folder, and returns one line for each finding and each thing that was not scanned.
#[allow(dead_code, reason = "`plugin add` is about to use it")]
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
            None => scripts.push(path.clone()),
        }
    }
    for file in std::mem::take(&mut inventory.files) {
        match is_script(&file) {
            Ok(true) => scripts.push(file),
            Ok(false) => {}
            Err(error) => inventory.report(inventory::unreadable(&file, &error)),
        }
    }
    let mut items = Vec::new();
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

/// Markdown files in a folder with no skills may be commands on their way to being installed.
fn add_folder(inventory: &mut Inventory, folder: &Path) {
    let (skills, files) = (inventory.skills.len(), inventory.files.len());
    inventory.add_folder(folder);
    if inventory.skills.len() == skills {
        let documents: Vec<_> =
            inventory.files[files..].iter().filter(|file| is_markdown(file)).cloned().collect();
        documents.iter().for_each(|file| inventory.add_document(file));
    }
}

/// Modules count as well as entry points, because a clean script can import anything beside it.
fn is_script(file: &Path) -> io::Result<bool> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if Language::detect(file, "").is_some() || FOREIGN_EXTENSIONS.contains(&&*extension) {
        return Ok(true);
    }
    let mut head = Vec::new();
    File::open(file)?.take(HEAD_BYTES).read_to_end(&mut head)?;
    let is_executable = file.metadata()?.permissions().mode() & 0o111 != 0;
    let is_native = matches!(
        head[..],
        [0x7f, b'E', b'L', b'F', ..]
            | [0xce | 0xcf, 0xfa, 0xed, 0xfe, ..]
            | [0xfe, 0xed, 0xfa, 0xce | 0xcf, ..]
            | [0xca, 0xfe, 0xba, 0xbe | 0xbf, ..]
    );
    Ok(encoding_rs::UTF_8.decode(&head).0.starts_with("#!") || (is_native && is_executable))
}

/// The scripts that a body names by a variable. They may lie elsewhere in its plugin, and a file
/// that a placeholder hands to an interpreter is a script whatever it looks like.
fn named_scripts(skill: &Skill, template: &Template) -> Vec<PathBuf> {
    let words = template.commands().iter().flat_map(|command| command.source().split_whitespace());
    let pairs = words.clone().zip(words.skip(1));
    let interpreted: HashSet<_> = pairs
        .filter(|(program, _)| {
            matches!(*program, "." | "source") || Interpreter::named(program).is_some()
        })
        .filter_map(|(_, file)| Some(file.split_once("}/")?.1.trim_end_matches(['"', '\'', ';'])))
        .collect();
    let plugin = inventory::plugin_root(skill);
    let files = template.variables().into_iter().filter_map(|variable| {
        let base = match variable.name {
            "CLAUDE_PLUGIN_ROOT" => plugin.as_deref()?,
            "CLAUDE_SKILL_DIR" | "PI_SKILL_DIR" => skill.dir(),
            _ => return None,
        };
        let file = Some(base.join(variable.path)).filter(|file| file.is_file())?;
        (interpreted.contains(variable.path) || is_script(&file).unwrap_or(true)).then_some(file)
    });
    files.collect()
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

impl Item {
    pub(crate) fn of_script(file: &Path, context: &Context) -> Self {
        match scan_path(file) {
            Ok(scan) => Self::new(context.shown(file), Subject::Script, &scan, |at| at),
            Err(error) => Self::unread(&inventory::unreadable(file, &error), context),
        }
    }

    /// One line for each reason why it is not clean.
    pub(crate) fn risks(&self) -> Vec<String> {
        let found = self.findings.iter();
        let found = found.map(|f| format!("{}, line {}: {}", f.category, f.line, f.reason));
        found.chain(self.not_scanned.iter().map(|n| format!("not scanned: {}", n.reason))).collect()
    }

    /// `place` turns a line of the scanned text into a line of the file.
    fn new(file: String, kind: Subject, scan: &Scan, place: impl Fn(usize) -> usize) -> Self {
        let findings = scan.findings().iter().map(|finding| Finding {
            category: finding.category.as_str(),
            rule: finding.rule,
            line: place(finding.line),
            reason: finding.reason.clone(),
        });
        let not_scanned = scan.cause().map(|cause| {
            let cause = match cause {
                Cause::Unparsable { line } => Cause::Unparsable { line: place(line) },
                Cause::TooComplex { line } => Cause::TooComplex { line: place(line) },
                _ => cause,
            };
            NotScanned { cause: cause.as_str(), line: cause.line(), reason: cause.to_string() }
        });
        let status = match not_scanned {
            Some(_) => "not-scanned",
            None if scan.is_clean() => "clean",
            None => "findings",
        };
        Self { file, kind, line: None, status, findings: findings.collect(), not_scanned }
    }

    fn unread(diagnostic: &Diagnostic, context: &Context) -> Self {
        let Diagnostic { kind, file, line, cause, .. } = diagnostic;
        let not_scanned = NotScanned { cause: kind.as_str(), line: *line, reason: cause.clone() };
        Self {
            file: context.shown(file),
            kind: Subject::Path,
            line: None,
            status: "not-scanned",
            findings: Vec::new(),
            not_scanned: Some(not_scanned),
        }
    }

    fn print(&self, console: &mut Console) {
        for Finding { category, rule, line, reason } in &self.findings {
            console.styled(&[
                (STRONG, &format!("{}:{line}: ", self.file)),
                (BAD, category),
                (PLAIN, &format!(": {reason} ")),
                (FAINT, &format!("[{rule}]")),
            ]);
        }
        if let Some(NotScanned { line, reason, .. }) = &self.not_scanned {
            let line = line.or(self.line).map(|line| format!(":{line}")).unwrap_or_default();
            console.styled(&[
                (STRONG, &format!("{}{line}: ", self.file)),
                (WARNING, "not scanned"),
                (PLAIN, &format!(": {reason}")),
            ]);
        }
    }
}
