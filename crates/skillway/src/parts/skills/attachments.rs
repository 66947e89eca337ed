//! `@path` in a typed skill or command: the file comes along.
//!
//! It may come from the workspace, the skill or its plugin. The user's own skills may also attach
//! from the home folder.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::PathBuf;

use skillway_placeholders::prose_spans;
use skillway_skill_registry::Scope;
use skillway_skill_registry::confined::{self, ReadError};

use super::load::Load;
use crate::parts::skills::block::{escape, keep_inside};
use crate::parts::skills::variables::{PLUGIN_ROOT, SKILL_DIR};
use crate::{Environment, Workspace};

/// How much the files attached to one skill may hold together.
const MAX_ATTACHED_BYTES: usize = 256 * 1024;
/// How many `@` words of one skill are looked up.
const MAX_MENTIONS: usize = 256;

pub(super) fn of(load: &Load, workspace: &Workspace) -> String {
    let environment = workspace.environment();
    let (mut attached, mut room, mut seen) = (String::new(), MAX_ATTACHED_BYTES, HashSet::new());
    let roots = roots(load, environment);
    let is_users = load.skill.origin.scope == Scope::User;
    // Rendered without outcomes, so that a command's output cannot attach anything.
    let text = load.body(&[]);
    let typed = load.route.arguments().map_or("", |arguments| arguments.text());
    let by_author = |word: &&str| {
        let mention = format!("@{}", word.trim_end_matches(is_punctuation));
        !typed.contains(&mention) || load.template.body().contains(&mention)
    };
    for word in mentions(&text, &roots).into_iter().take(MAX_MENTIONS).filter(by_author) {
        let mut paths = [word, word.trim_end_matches(is_punctuation)]
            .into_iter()
            .map(|w| environment.resolve(w));
        let Some(path) = paths.find(|path| path.is_file()) else { continue };
        // A link in the workspace or the skill must not lead to the rest of the home folder.
        let is_elsewhere = word.starts_with('/') && !roots.iter().any(|it| path.starts_with(it));
        let is_in_home =
            word.starts_with("~/") || (is_elsewhere && path.starts_with(environment.home()));
        // Claude Code's folder may be a link to dotfiles outside the home folder.
        let own = || vec![environment.home().to_owned(), environment.claude_dir()];
        let home = if is_in_home && is_users { own() } else { Vec::new() };
        // `confined` takes a file, and keeps to the folder that holds it.
        let mut reads =
            roots.iter().chain(&home).map(|root| confined::read(&root.join("@"), &path));
        let read = reads.find(|read| !matches!(read, Err(ReadError::Escapes)));
        if !seen.insert(path.clone()) {
            continue;
        }
        let refusal = workspace.read_refusal(&path);
        let content = match read {
            None if is_in_home && !is_users => {
                "[not attached: a project's file cannot attach from the home folder]".to_owned()
            }
            None if is_in_home => "[not attached: it links out of the home folder]".to_owned(),
            None => continue,
            Some(_) if refusal.is_some() => {
                format!("[not attached: {}]", refusal.unwrap_or_default())
            }
            Some(Ok(file)) if file.text.len() <= room => {
                room -= file.text.len();
                keep_inside(file.text.trim_end(), "file")
            }
            Some(Ok(_)) => {
                format!("[not attached: past the limit of {} KiB]", MAX_ATTACHED_BYTES >> 10)
            }
            Some(Err(error)) => format!("[not attached: {error}]"),
        };
        let name = escape(&path.to_string_lossy());
        let _ = write!(attached, "\n\n<file name=\"{name}\">\n{content}\n</file>");
    }
    attached
}

/// For a skill in `~/.claude/skills` the "plugin" would be `~/.claude`, which holds credentials.
fn roots(load: &Load, environment: &Environment) -> Vec<PathBuf> {
    let plugin = load
        .variables
        .path(PLUGIN_ROOT)
        .filter(|root| load.skill.origin.plugin.is_some() || root.join(".claude-plugin").is_dir());
    let roots = [Some(environment.workspace()), plugin, load.variables.path(SKILL_DIR)];
    roots.into_iter().flatten().map(PathBuf::from).collect()
}

/// What follows each `@` that starts a word in prose. A root that was filled in may hold spaces.
fn mentions<'a>(text: &'a str, roots: &[PathBuf]) -> Vec<&'a str> {
    let mut found = Vec::new();
    for span in prose_spans(text) {
        let prose = &text[span];
        let mut end = 0;
        for (at, _) in prose.match_indices('@') {
            let before = prose[..at].chars().next_back();
            if at < end || before.is_some_and(|c| !c.is_whitespace() && !"([*".contains(c)) {
                continue;
            }
            let rest = &prose[at + 1..];
            if let Some((quoted, _)) = rest.strip_prefix('"').and_then(|rest| rest.split_once('"'))
            {
                found.push(quoted);
                end = at + quoted.len() + 3;
                continue;
            }
            let prefixes =
                roots.iter().filter_map(|root| root.to_str()).filter(|r| rest.starts_with(r));
            let root = prefixes.map(str::len).max().unwrap_or(0);
            let length = rest[root..].find(char::is_whitespace).map_or(rest.len(), |n| root + n);
            found.push(&rest[..length]);
            end = at + length;
        }
    }
    found
}

fn is_punctuation(c: char) -> bool {
    ".,;:!?)]*'\"".contains(c)
}
