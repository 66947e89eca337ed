//! What the user is told about parts without asking.

use std::collections::HashSet;

use skillway_skill_registry::Skill;

use super::{OwnerReport, PartKind, PartState};
use crate::terminal::counted;
use crate::{Conversation, Owner, Workspace, visible_line};

/// How many parts the notice about a plugin names.
const MAX_NAMED_PARTS: usize = 3;

impl Workspace {
    /// One line that says what came along from other harnesses, and what needs attention. Returns
    /// `None` if nothing came along. It is safe for a terminal.
    pub fn welcome(&self) -> Option<String> {
        let reports = self.reports_beyond_skills();
        let working = |kind| {
            reports.iter().filter(|it| it.kind == kind && it.state == PartState::Working).count()
        };
        let usable = self.plugins().iter().filter(|plugin| self.policy().may_use(plugin.scope));
        let counts = [
            (usable.count(), "plugin"),
            (self.skills().iter().filter(|skill| !skill.origin.native).count(), "skill"),
            (self.commands().len(), "command"),
        ];
        let kinds = [PartKind::Agent, PartKind::Hook, PartKind::McpServer, PartKind::Instructions];
        let counts = counts.into_iter().chain(kinds.map(|kind| (working(kind), kind.noun())));
        let came: Vec<_> =
            counts.filter(|(n, _)| *n > 0).map(|(n, noun)| counted(n, noun)).collect();

        let mut seen = HashSet::new();
        let waiting =
            reports.iter().filter(|it| it.state.needs_attention() && seen.insert(&it.owner));
        let waiting: Vec<_> = waiting.map(|part| part.owner.name.as_str()).collect();
        let attention = match waiting[..] {
            [] => None,
            [only] => Some(format!("{only} needs attention")),
            _ => Some(format!("{} need attention", waiting.len())),
        };
        let came = (!came.is_empty()).then(|| came.join(", "));
        let news: Vec<_> = came.into_iter().chain(attention).collect();
        (!news.is_empty())
            .then(|| visible_line(&format!("Skillway: {} (/skills)", news.join("; "))))
    }
}

impl Conversation {
    /// Names the parts of `skill`'s plugin that are not running, with the way out. It is safe for a
    /// terminal. Returns `None` if everything runs, and for every later skill of that plugin.
    pub(crate) fn take_missing_parts_notice(&mut self, skill: &Skill) -> Option<String> {
        let plugin = skill.origin.plugin.as_ref()?;
        let owner = Owner::of_plugin(plugin);
        if !self.is_news(&format!("missing parts of {}", owner.source)) {
            return None;
        }
        let mut parts = self.workspace().reports_beyond_skills();
        // An output style that is not selected is not missing.
        parts.retain(|part| {
            part.owner == owner
                && part.state != PartState::Working
                && part.kind != PartKind::OutputStyle
        });
        parts.sort_by_key(|part| !part.state.needs_attention());
        let explanation = parts.first()?.explanation().unwrap_or_default();
        let mut names: Vec<_> = parts.iter().map(|part| part.phrase()).collect();
        names.dedup();
        let names = first_few(&names);
        let report = OwnerReport { owner, plugin: None, unused: None, parts };
        let (name, shortfall) = (&plugin.name, report.shortfall()?);
        Some(visible_line(&match report.lacks().len() {
            1 => format!("{name} has {shortfall} ({names}): {explanation}."),
            _ => format!("{name} has {shortfall} ({names}). `skillway doctor {name}` says why."),
        }))
    }
}

/// Joins the first few names, and counts the rest.
fn first_few(names: &[String]) -> String {
    match names.split_at_checked(MAX_NAMED_PARTS) {
        Some((shown, rest)) if !rest.is_empty() => {
            format!("{} and {} more", shown.join(", "), rest.len())
        }
        _ => names.join(", "),
    }
}
