//! What the user is told about automation. Every text is safe to show in a terminal.

use std::collections::{BTreeMap, BTreeSet};

use skillway_skill_registry::Scope;

use super::{Consent, Request};
use crate::permission::question::command_for;
use crate::terminal::counted;
use crate::{OwnerKind, PartKind, visible_line};

/// How many owners a line of advice names.
const MAX_ADVISED_OWNERS: usize = 8;
/// How many lines a question spends on owners and their pieces, so that it fits a small terminal.
const MAX_QUESTION_LINES: usize = 11;
/// How many owners get lines of their own in a question. The others share one line.
const MAX_DESCRIBED_OWNERS: usize = 5;
const MAX_LINE_CHARACTERS: usize = 160;
/// The length of the line that names the other owners.
const MAX_NAMES_CHARACTERS: usize = 400;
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
        format!(
            "{} ({what}{changed}): {}",
            shortened(&self.handle, MAX_LINE_CHARACTERS),
            counts.join(", ")
        )
    }

    /// Whether it may run, as words for a person. If only some kinds may, it names the others.
    pub fn status(&self) -> String {
        let Some(reason) = self.consent.reason() else { return "allowed".to_owned() };
        if self.consent != Consent::Waiting || self.allowed_kinds.is_empty() {
            return format!("off: {reason}");
        }
        let kinds: BTreeSet<_> = self.pieces.iter().map(|piece| piece.kind).collect();
        let off = kinds.difference(&self.allowed_kinds).map(|kind| format!("{}s", noun(*kind)));
        let off = off.collect::<Vec<_>>().join(" and ");
        format!("partly off: you have not allowed its {off} yet")
    }

    /// One line for each piece, uncut, and then a warning if an approval cannot cover every script.
    /// The pieces that run a command come first.
    pub fn details(&self) -> Vec<String> {
        let mut pieces: Vec<_> = self.pieces.iter().collect();
        pieces.sort_by_key(|piece| piece.commands.is_empty());
        let lines = pieces.iter().map(|piece| format!("{}: {}", noun(piece.kind), piece.summary));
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
    let (described, others) = requests.split_at(requests.len().min(MAX_DESCRIBED_OWNERS));
    let mut is_cut = !others.is_empty();
    for (request, shown) in described.iter().zip(shares(described, !others.is_empty())) {
        lines.push(request.headline());
        let details = request.details();
        let (pieces, warning) = details.split_at(request.pieces.len());
        for piece in &pieces[..shown] {
            let short = shortened(piece, MAX_LINE_CHARACTERS);
            is_cut |= short != *piece;
            lines.push(format!("  {short}"));
        }
        is_cut |= shown < pieces.len();
        // With no piece shown, the headline has given their number already.
        if (1..pieces.len()).contains(&shown) {
            lines.push(format!("  …and {} more", pieces.len() - shown));
        }
        lines.extend(warning.iter().map(|warning| format!("  {warning}")));
    }
    if !others.is_empty() {
        let names: Vec<_> = others.iter().map(|request| &*request.owner.name).collect();
        let names = shortened(&names.join(", "), MAX_NAMES_CHARACTERS);
        lines.push(format!("…and {} more: {names}", others.len()));
    }
    if is_cut {
        lines.push("\n`skillway approve --automation --list` shows all of it.".to_owned());
    }
    lines.join("\n")
}

/// How many of each owner's pieces to spell out. The owners take turns until there is no room. In a
/// crowded question only the project's owners do, because the user has not chosen those.
fn shares(requests: &[Request], is_crowded: bool) -> Vec<usize> {
    let room = MAX_QUESTION_LINES - requests.len();
    let has_more = |at: usize, round: usize| {
        let Request { owner, pieces, .. } = &requests[at];
        pieces.len() > round && !(is_crowded && owner.scope == Scope::User)
    };
    let turns =
        (0..room).flat_map(|round| (0..requests.len()).filter(move |at| has_more(*at, round)));
    let mut shares = vec![0; requests.len()];
    turns.take(room).for_each(|at| shares[at] += 1);
    shares
}

/// One line for a run that has no UI. It says whose automation is off, and how to allow it.
pub fn advice(requests: &[Request]) -> String {
    let named: Vec<_> =
        requests.iter().take(MAX_ADVISED_OWNERS).map(|request| &*request.handle).collect();
    let mut owners = named
        .iter()
        .map(|handle| shortened(handle, MAX_LINE_CHARACTERS))
        .collect::<Vec<_>>()
        .join(", ");
    let command = if named.len() < requests.len() {
        owners += &format!(" and {} more", requests.len() - named.len());
        "skillway approve --automation --all".to_owned()
    } else {
        approve_command(&named)
    };
    format!("Skillway has not started the automation of {owners}. To allow it, run: {command}")
}

/// What to type in a shell to allow these owners, whatever their names hold.
pub(super) fn approve_command(handles: &[&str]) -> String {
    command_for("skillway approve --automation", handles)
}

/// Only the `ask` rules among the permission rules are automation.
fn noun(kind: PartKind) -> &'static str {
    if kind == PartKind::PermissionRule { "ask rule" } else { kind.noun() }
}

fn shortened(text: &str, max_characters: usize) -> String {
    let line = visible_line(text);
    match line.char_indices().nth(max_characters) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}
