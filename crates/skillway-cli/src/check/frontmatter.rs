//! The Agent Skills specification's rules, and frontmatter that only loads leniently.

use skillway::skill_registry::Document;
use skillway::skill_registry::frontmatter::{Key, Repair, RepairKind};
use skillway::skill_registry::globs::GlobIndex;
use skillway::skill_registry::rank::likeness::slip_for;

use super::finding::Harness::{self, ClaudeCode, Codex, Pi};
use super::finding::Severity::{Error, Note, Warning};
use super::subject::Subject;
use crate::inventory::SKILL_FILE;

/// The rule for a name that differs from its folder's. Claude Code, Codex and pi all load such a
/// skill, so it is a note, and a warning only with `--strict`.
pub(super) const NAME_MISMATCH: &str = "name-mismatch";

const MAX_NAME_CHARACTERS: usize = 64;
const MAX_DESCRIPTION_CHARACTERS: usize = 1024;
const MAX_COMPATIBILITY_CHARACTERS: usize = 500;
const MAX_ADVISED_LINES: usize = 500;

const SPECIFIED_KEYS: [&str; 6] =
    ["name", "description", "license", "compatibility", "metadata", "allowed-tools"];
/// The keys that Claude Code or Skillway add.
const ADDED_KEYS: [&str; 18] = [
    "agent",
    "argument-hint",
    "arguments",
    "context",
    "disable-model-invocation",
    "disallowed-tools",
    "effort",
    "globs",
    "hooks",
    "model",
    "paths",
    "shell",
    "thinking",
    "trigger",
    "triggers",
    "user-invocable",
    "when-to-use",
    "when_to_use",
];
const THINKING_LEVELS: [&str; 7] = ["off", "minimal", "low", "medium", "high", "xhigh", "max"];

pub(super) fn check(subject: &Subject<'_>) {
    let frontmatter = &subject.document.frontmatter;
    frontmatter.repairs.iter().for_each(|repair| leniency(subject, repair));
    keys(subject);
    values(subject);
    if subject.body().is_empty() {
        let line = frontmatter.keys.last().map_or(1, |key| key.line + 1);
        subject.report(Warning, "empty-body", line, "there are no instructions").fix("write some");
    }
    if !subject.is_skill() {
        return;
    }
    if frontmatter.present {
        name(subject);
        description(subject);
        optional_keys(subject);
    } else if !frontmatter.repairs.iter().any(|repair| repair.kind == RepairKind::Unclosed) {
        subject
            .report(Error, "missing-frontmatter", 1, "a skill must start with frontmatter")
            .fix("put `name` and `description` between two `---` lines at the top")
            .breaks(&[Codex, Pi]);
    }
    let lines = subject.line_at(subject.body().len());
    if lines > MAX_ADVISED_LINES {
        let message = format!("it has {lines} lines, where {MAX_ADVISED_LINES} are advised");
        subject
            .report(Note, "long-body", MAX_ADVISED_LINES + 1, message)
            .fix("move detail into files that the skill links to");
    }
}

fn leniency(subject: &Subject<'_>, repair: &Repair) {
    use RepairKind::*;
    let key = repair.key.as_deref().unwrap_or_default();
    // Only Claude Code reads a command's hint, and `[a] [b]` is how it is meant to be written.
    if key == "argument-hint" && (repair.kind == NotText || !subject.is_skill()) {
        return;
    }
    // From pi 1.10.0, recordings of Claude Code 2.1.358, and the source of Codex's parser.
    let breaks: &[Harness] = match repair.kind {
        LeadingBlank | LeadingComment | Unclosed if subject.is_skill() => &[ClaudeCode, Codex, Pi],
        LeadingBlank | LeadingComment | Unclosed => &[ClaudeCode],
        MisspeltRestriction | MisplacedRestriction => &[ClaudeCode],
        _ if !subject.is_skill() => &[],
        StrayLine | MissingSpace => &[Codex, Pi],
        UnquotedHash | NotText if key == "description" => &[Codex, Pi],
        LooseBoolean if key == "disable-model-invocation" => &[Pi],
        kind if kind.breaks_strict_yaml() => &[Pi],
        _ => &[],
    };
    let is_grave =
        repair.kind.loses_content() || matches!(repair.kind, LeadingBlank | LeadingComment);
    let severity = if is_grave { Error } else { Warning };
    subject
        .report(severity, repair.kind.as_str(), repair.line, repair.cause())
        .fix(repair.remedy())
        .breaks(breaks);
}

fn keys(subject: &Subject<'_>) {
    let known = || SPECIFIED_KEYS.into_iter().chain(ADDED_KEYS);
    let frontmatter = &subject.document.frontmatter;
    // A misspelt restriction holds all the same, and is reported as a repair.
    let is_repaired = |key: &Key| {
        let mut repairs = frontmatter.repairs.iter();
        repairs.any(|it| it.kind == RepairKind::MisspeltRestriction && it.line == key.line)
    };
    let all = frontmatter.keys.iter().filter(|key| !is_repaired(key));
    let mut foreign = Vec::new();
    for Key { name, line, .. } in all.filter(|key| !known().any(|known| known == key.name)) {
        // Authors list `agents` or `models` as data of their own. That is no slip for `agent`.
        let is_slip =
            |meant: &&str| subject.key(meant).is_none() && name.strip_suffix('s') != Some(meant);
        match slip_for(name, known()).filter(is_slip) {
            Some(meant) => {
                let message = format!("`{name}` is not a key that Claude Code reads");
                subject
                    .report(Warning, "misspelt-key", *line, message)
                    .fix(format!("write `{meant}`"));
            }
            None => foreign.push((format!("`{name}`"), *line)),
        }
    }
    if let Some((_, line)) = foreign.first().filter(|_| subject.is_skill()) {
        let names: Vec<_> = foreign.iter().map(|(name, _)| name.as_str()).collect();
        let message = format!("the specification does not have {}", names.join(", "));
        subject.report(Note, "unknown-key", *line, message).fix("keep such data under `metadata`");
    }
}

fn values(subject: &Subject<'_>) {
    let metadata = &subject.document.metadata;
    let line_of =
        |names: [&str; 2]| names.iter().find_map(|n| subject.key(n)).map_or(1, |k| k.line);
    for error in GlobIndex::new(metadata.globs.iter().map(|glob| (0, glob))).1 {
        subject
            .report(Error, "invalid-glob", line_of(["globs", "paths"]), error.to_string())
            .fix("write a pattern such as \"src/**/*.ts\"");
    }
    if let Some(level) = metadata.thinking.as_deref().filter(|l| !THINKING_LEVELS.contains(l)) {
        let message = format!("`{level}` is not a thinking level, so it is skipped");
        subject
            .report(Warning, "unknown-level", line_of(["thinking", "effort"]), message)
            .fix(format!("write one of {}", THINKING_LEVELS.join(", ")));
    }
}

fn name(subject: &Subject<'_>) {
    let (folder, line) = (&subject.skill.folder_name, subject.key("name").map_or(1, |k| k.line));
    let Some(name) = &subject.document.metadata.name else {
        subject
            .report(Warning, "missing-name", line, "the specification requires a `name`")
            .fix(format!("add `name: {}`", conforming(folder)));
        return;
    };
    let length = name.chars().count();
    if length > MAX_NAME_CHARACTERS {
        too_long(subject, "name", "long-name", length, MAX_NAME_CHARACTERS, &[Codex]);
    }
    if *name != conforming(name) {
        let message = format!(
            "the name `{name}` may hold only lower-case letters, digits, and single hyphens between them"
        );
        // The specification also wants the name to match the folder's.
        let better =
            conforming(if subject.skill.file.ends_with(SKILL_FILE) { folder } else { name });
        subject.report(Warning, "invalid-name", line, message).fix(format!("write `{better}`"));
    }
    if subject.skill.file.ends_with(SKILL_FILE) && name != folder && conforming(name) != *folder {
        let message =
            format!("the specification requires the name `{name}` to match its folder, `{folder}`");
        subject.report(Note, NAME_MISMATCH, line, message).fix("rename one of them");
    }
}

/// Returns the nearest name that the specification allows. It may have letters of any script.
fn conforming(name: &str) -> String {
    let lower = name.to_lowercase();
    let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let joined = words.collect::<Vec<_>>().join("-");
    if joined.is_empty() { "my-skill".to_owned() } else { joined }
}

fn description(subject: &Subject<'_>) {
    let metadata = &subject.document.metadata;
    if !metadata.description_declared {
        let line = subject.key("description").map_or(1, |key| key.line);
        subject
            .report(
                Error,
                "missing-description",
                line,
                "the specification requires a `description`",
            )
            .fix("say what the skill does and when to use it")
            .breaks(&[Codex, Pi]);
    } else if let Some(length) = length_of(subject, "description")
        && length > MAX_DESCRIPTION_CHARACTERS
    {
        let rule = "long-description";
        too_long(subject, "description", rule, length, MAX_DESCRIPTION_CHARACTERS, &[]);
    }
}

fn optional_keys(subject: &Subject<'_>) {
    match (subject.key("compatibility"), length_of(subject, "compatibility").unwrap_or(0)) {
        (Some(key), 0) => {
            subject
                .report(Warning, "invalid-compatibility", key.line, "`compatibility` must be text")
                .fix("say what the skill needs, or remove the key");
        }
        (_, length) if length > MAX_COMPATIBILITY_CHARACTERS => {
            let rule = "invalid-compatibility";
            too_long(subject, "compatibility", rule, length, MAX_COMPATIBILITY_CHARACTERS, &[]);
        }
        _ => {}
    }
    if let Some(key) = subject.key("metadata").filter(|key| !is_mapping(&key.raw)) {
        subject
            .report(Warning, "invalid-metadata", key.line, "`metadata` must map keys to values")
            .fix("put indented `key: value` lines under it")
            .breaks(&[Codex]);
    }
    if let Some(key) = subject.key("allowed-tools").filter(|key| key.raw.starts_with(['[', '-'])) {
        let message = "the specification has `allowed-tools` as text, not as a list";
        subject.report(Note, "tool-list", key.line, message).fix("separate the tools by spaces");
    }
}

fn is_mapping(raw: &str) -> bool {
    let mut lines = raw.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with('#'));
    lines.next().is_none_or(|first| {
        let has_key = first.ends_with(':') || first.contains(": ");
        first.starts_with(['{', '&', '*']) || (has_key && !first.starts_with(['-', '[']))
    })
}

/// Returns how many characters a key's text has, by reading its value as a description.
fn length_of(subject: &Subject<'_>, key: &str) -> Option<usize> {
    let text = format!("---\ndescription: {}\n---\n", subject.key(key)?.raw);
    Some(Document::parse(&text, &subject.skill.file).ok()?.metadata.description.chars().count())
}

fn too_long(
    subject: &Subject<'_>,
    key: &str,
    rule: &'static str,
    length: usize,
    limit: usize,
    breaks: &'static [Harness],
) {
    let message = format!("`{key}` has {length} characters, and the specification allows {limit}");
    let line = subject.key(key).map_or(1, |key| key.line);
    subject.report(Warning, rule, line, message).fix("shorten it").breaks(breaks);
}
