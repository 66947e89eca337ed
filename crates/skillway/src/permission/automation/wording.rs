//! What the user is told about automation. Every text is safe to show in a terminal.

use std::collections::BTreeMap;

use skillway_shell_spans::quote;
use skillway_skill_registry::Scope;

use super::{Consent, Request};
use crate::terminal::counted;
use crate::{OwnerKind, PartKind, visible_line};

/// How many owners a question or a line of advice names.
const MAX_NAMED_OWNERS: usize = 8;
/// How many hooks, servers, rules and variables a question spells out, so that it fits a terminal.
const MAX_SHOWN_PIECES: usize = 10;
const MAX_SHOWN_CHARACTERS: usize = 200;
const UNKNOWN_SCRIPTS: &str = "Skillway cannot tell every script that these commands run, so a \
                               change to such a script will not ask again.";

impl Request {
    /// The owner and how much it has, such as "guard (plugin): 2 hooks, 1 MCP server".
    pub fn headline(&self) -> String {
        let mut counts = BTreeMap::<_, usize>::new();
        for piece in &self.pieces {
            *counts.entry(piece.kind).or_default() += 1;
        }
        let counts: Vec<_> = counts.into_iter().map(|(kind, n)| counted(n, noun(kind))).collect();
        let whose = if self.owner.scope == Scope::User { "" } else { "this project's " };
        let what = match self.owner.kind {
            OwnerKind::User => "your Claude Code settings".to_owned(),
            OwnerKind::Project => format!("{whose}settings"),
            OwnerKind::Plugin => format!("{whose}plugin"),
            OwnerKind::Skill => format!("{whose}skill"),
            OwnerKind::Agent => format!("{whose}agent"),
        };
        let changed = if self.consent == Consent::Changed { ", changed" } else { "" };
        format!("{} ({what}{changed}): {}", shortened(&self.handle), counts.join(", "))
    }

    /// One line for each piece, uncut, and then a warning if an approval cannot cover every script.
    pub fn details(&self) -> Vec<String> {
        let lines =
            self.pieces.iter().map(|piece| format!("{}: {}", noun(piece.kind), piece.summary));
        let warning = self.has_unknown_scripts.then(|| UNKNOWN_SCRIPTS.to_owned());
        lines.map(|line| visible_line(&line)).chain(warning).collect()
    }
}

/// The text of a dialog that lists these owners and what each would do.
pub fn question(requests: &[Request]) -> String {
    let mut lines = vec![
        "Allow this automation?".to_owned(),
        "It acts without being invoked, with your permissions.".to_owned(),
        String::new(),
    ];
    let named = &requests[..requests.len().min(MAX_NAMED_OWNERS)];
    let (mut room, mut is_cut) = (MAX_SHOWN_PIECES, named.len() < requests.len());
    for (done, request) in named.iter().enumerate() {
        lines.push(request.headline());
        let details = request.details();
        let (pieces, warning) = details.split_at(request.pieces.len());
        let shown = pieces.len().min(room / (named.len() - done));
        room -= shown;
        for piece in &pieces[..shown] {
            let short = shortened(piece);
            is_cut |= short != *piece;
            lines.push(format!("  {short}"));
        }
        if shown < pieces.len() {
            is_cut = true;
            lines.push(format!("  …and {} more", pieces.len() - shown));
        }
        lines.extend(warning.iter().map(|warning| format!("  {warning}")));
    }
    if named.len() < requests.len() {
        lines.push(format!("…and {}", counted(requests.len() - named.len(), "more owner")));
    }
    if is_cut {
        lines.push("\n`skillway approve --automation --list` shows all of it.".to_owned());
    }
    lines.join("\n")
}

/// One line for a run that has no UI. It says whose automation is off, and how to allow it.
pub fn advice(requests: &[Request]) -> String {
    let named: Vec<_> =
        requests.iter().take(MAX_NAMED_OWNERS).map(|request| &request.handle).collect();
    let mut owners = named.iter().map(|handle| shortened(handle)).collect::<Vec<_>>().join(", ");
    let command = if named.len() < requests.len() {
        owners += &format!(" and {} more", requests.len() - named.len());
        "skillway approve --automation --all".to_owned()
    } else {
        approve_command(&named)
    };
    format!("Skillway has not started the automation of {owners}. To allow it, run: {command}")
}

/// What to type in a shell to allow these owners, whatever their names hold.
pub(super) fn approve_command(handles: &[&String]) -> String {
    let mut command = "skillway approve --automation".to_owned();
    if handles.iter().any(|handle| handle.starts_with('-')) {
        command += " --";
    }
    for handle in handles {
        let is_plain = handle.chars().all(|c| c.is_alphanumeric() || "-_:.@/".contains(c));
        command += " ";
        command += &if is_plain { (*handle).clone() } else { visible_line(&quote(handle)) };
    }
    command
}

/// Only the `ask` rules among the permission rules are automation.
fn noun(kind: PartKind) -> &'static str {
    if kind == PartKind::PermissionRule { "ask rule" } else { kind.noun() }
}

fn shortened(text: &str) -> String {
    let line = visible_line(text);
    match line.char_indices().nth(MAX_SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}
