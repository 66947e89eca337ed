//! Variables that look like a harness's, and that no harness defines.

use std::collections::HashSet;

use skillway::VARIABLES;
use skillway::skill_registry::Kind;
use skillway::skill_registry::rank::likeness::slip_for;

use super::finding::Severity::Warning;
use super::subject::Subject;

const HARNESS_PREFIXES: [&str; 4] = ["CLAUDE_", "PI_", "CODEX_", "OPENCODE_"];
const PLACE_WORDS: [&str; 7] = ["ROOT", "DIR", "DIRECTORY", "PATH", "HOME", "FOLDER", "BASE"];
/// Claude Code reads these from the environment, or sets them there.
const ENVIRONMENT_PREFIXES: [&str; 5] =
    ["CLAUDE_CODE_", "CLAUDE_CONFIG_DIR", "CLAUDE_ENV_FILE", "CLAUDE_PLUGIN_OPTION_", "CLAUDE_BIN"];
/// The most different variables that are looked at in one file.
const MAX_NAMES: usize = 1000;

/// One `$NAME` or `${NAME}` in a body.
pub(super) struct Use<'a> {
    pub(super) offset: usize,
    pub(super) name: &'a str,
    pub(super) braced: bool,
}

/// Finds the variables that a body needs a value for. `${NAME:-default}` needs none.
pub(super) fn uses(body: &str) -> impl Iterator<Item = Use<'_>> {
    body.match_indices('$').filter_map(|(offset, _)| {
        let rest = &body[offset + 1..];
        let (braced, rest) = rest.strip_prefix('{').map_or((false, rest), |rest| (true, rest));
        let (name, after) = rest.split_at(rest.find(|c| !is_name_char(c)).unwrap_or(rest.len()));
        (!name.is_empty() && (!braced || after.starts_with('}'))).then_some(Use {
            offset,
            name,
            braced,
        })
    })
}

pub(super) fn check(subject: &Subject<'_>) {
    let body = subject.body();
    let (own, mut seen) = (authors_own(body), HashSet::new());
    for Use { offset, name, braced } in uses(body) {
        let line = subject.line_at(offset);
        if VARIABLES.contains(&name) {
            let instructs = subject.part_at(offset).instructs();
            if name.ends_with("_SKILL_DIR") && instructs && subject.skill.kind == Kind::Command {
                let message = format!("`{name}` has no value in a command, which has no folder");
                subject
                    .report(Warning, "unset-variable", line, message)
                    .fix("write `${CLAUDE_PLUGIN_ROOT}/…`, or make the command a skill");
            }
            continue;
        }
        let is_defined =
            own.contains(name) || ENVIRONMENT_PREFIXES.iter().any(|known| name.starts_with(known));
        if is_defined || seen.len() == MAX_NAMES || !seen.insert(name) {
            continue;
        }
        let is_for_another_harness = name.starts_with("CODEX_") || name.starts_with("OPENCODE_");
        let fix = match meant_by(name) {
            // A body that is written for several harnesses tries each one's variable in turn.
            Some(meant) if is_for_another_harness && body.contains(meant) => continue,
            Some("ARGUMENTS") => "write `$ARGUMENTS`".to_owned(),
            Some(meant) => format!("write `${{{meant}}}`"),
            None if braced && name.starts_with("CLAUDE_") && !name.ends_with("_KEY") => {
                format!("set it, or use one of {}", VARIABLES.join(", "))
            }
            None => continue,
        };
        let message = format!("no harness defines the variable `{name}`");
        subject.report(Warning, "unknown-variable", line, message).fix(fix);
    }
}

/// Returns the variables that the body assigns, and those that it explains in words and that do not
/// look like a harness's.
fn authors_own(body: &str) -> HashSet<&str> {
    let assigned =
        body.split('=').rev().skip(1).filter_map(|text| text.rsplit(|c| !is_name_char(c)).next());
    let words = body.split(|c: char| !is_name_char(c) && !matches!(c, '$' | '{'));
    let spans = body.split('`').map(|span| span.trim_matches(['$', '{', '}']));
    let explained = words.chain(spans).filter(|name| {
        name.contains('_') && !HARNESS_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
    });
    assigned.chain(explained).collect()
}

fn meant_by(name: &str) -> Option<&'static str> {
    let prefixed = HARNESS_PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix));
    let words: Vec<_> = prefixed.unwrap_or(name).split('_').collect();
    let is_place = |rest: &[&str]| !rest.is_empty() && rest.iter().all(|w| PLACE_WORDS.contains(w));
    match words[..] {
        ["SKILL" | "SKILLS", ref rest @ ..] if is_place(rest) => Some("CLAUDE_SKILL_DIR"),
        ["PLUGIN", "DATA", ..] => Some("CLAUDE_PLUGIN_DATA"),
        ["PLUGIN", ref rest @ ..] if is_place(rest) => Some("CLAUDE_PLUGIN_ROOT"),
        ["PROJECT" | "WORKSPACE" | "WORKING" | "CWD", ref rest @ ..]
            if prefixed.is_some() && (rest.is_empty() || is_place(rest)) =>
        {
            Some("CLAUDE_PROJECT_DIR")
        }
        _ if name == "ARGUMENTS" || name.contains(char::is_lowercase) => None,
        _ => slip_for(name, VARIABLES.iter().copied().chain(["ARGUMENTS"])),
    }
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}
