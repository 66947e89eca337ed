//! The parts, grouped by the plugin or set-up that they belong to.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::Serialize;
use skillway_plugin_manifest::{Installer, Plugin};
use skillway_skill_registry::Scope;

use super::{PartKind, PartReport, PartState};
use crate::terminal::counted;
use crate::workspace::plugins::SetAside;
use crate::{Owner, OwnerKind, Workspace};

/// One plugin, the user's set-up or the project, with all of its parts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OwnerReport {
    /// Whose parts these are.
    pub owner: Owner,
    /// The plugin, unless this is the user's set-up or the project.
    pub plugin: Option<Arc<Plugin>>,
    /// Why the whole plugin is not used and the way out, if it is switched off or a second copy.
    pub unused: Option<String>,
    /// Its parts, sorted by kind and name.
    pub parts: Vec<PartReport>,
}

/// How many parts of one kind do not work, for one reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Lack {
    /// The kind of the parts.
    pub kind: PartKind,
    /// The state that they are in.
    pub state: PartState,
    /// How many there are.
    pub count: usize,
}

impl std::fmt::Display for Lack {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", counted(self.count, self.kind.noun()), self.state.words())
    }
}

impl OwnerReport {
    /// Whether `typed` names this set-up, or this plugin with or without its marketplace.
    pub fn answers_to(&self, typed: &str) -> bool {
        let names_plugin =
            |plugin: &Arc<Plugin>| plugin.entry_name == typed || plugin.id() == typed;
        self.owner.name == typed || self.plugin.as_ref().is_some_and(names_plugin)
    }

    /// Whether every part works.
    pub fn is_whole(&self) -> bool {
        self.unused.is_none() && self.parts.iter().all(|part| part.state == PartState::Working)
    }

    /// Whether some part is waiting for the user, or has a fault.
    pub fn needs_attention(&self) -> bool {
        self.parts.iter().any(|part| part.state.needs_attention())
    }

    /// Counts the parts that do not work. Those that need attention come first.
    pub fn lacks(&self) -> Vec<Lack> {
        let mut counts = BTreeMap::<_, usize>::new();
        for part in self.parts.iter().filter(|part| part.state != PartState::Working) {
            *counts.entry((!part.state.needs_attention(), part.state, part.kind)).or_default() += 1;
        }
        counts.into_iter().map(|((_, state, kind), count)| Lack { kind, state, count }).collect()
    }

    /// Says in a few words what does not work, such as "2 hooks waiting for consent".
    /// Returns `None` if everything works.
    pub fn shortfall(&self) -> Option<String> {
        let lacks: Vec<_> = self.lacks().iter().map(Lack::to_string).collect();
        match &self.unused {
            Some(_) => Some("not in use".to_owned()),
            None => (!lacks.is_empty()).then(|| lacks.join(", ")),
        }
    }

    /// Says what this is and where it comes from, such as "plugin 1.2.0 from shop, installed by Codex".
    pub fn origin(&self) -> String {
        let Some(plugin) = &self.plugin else {
            let is_users = self.owner.scope == Scope::User;
            return if is_users { "your own set-up" } else { "this project" }.to_owned();
        };
        let version = plugin.version.as_ref().map(|it| format!(" {it}")).unwrap_or_default();
        let from =
            if plugin.marketplace == "inline" { &plugin.source } else { &plugin.marketplace };
        match installer_name(plugin.installer) {
            Some(installer) => format!("plugin{version} from {from}, installed by {installer}"),
            None => format!("plugin{version} from {from}, used in place"),
        }
    }
}

/// The name of the program that installed a plugin, if a program did.
pub(super) fn installer_name(installer: Installer) -> Option<&'static str> {
    match installer {
        Installer::ClaudeCode => Some("Claude Code"),
        Installer::Codex => Some("Codex"),
        Installer::Skillway => Some("Skillway"),
        _ => None,
    }
}

/// Counts parts by their kind, as in "3 skills, 1 hook".
pub fn contents<'a>(parts: impl IntoIterator<Item = &'a PartReport>) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    for part in parts {
        *counts.entry(part.kind).or_default() += 1;
    }
    let phrases: Vec<_> = counts.iter().map(|(kind, n)| counted(*n, kind.noun())).collect();
    if phrases.is_empty() { "no parts".to_owned() } else { phrases.join(", ") }
}

impl Workspace {
    /// Every part of every plugin, of the user's set-up and of the project, with whether it works.
    pub fn inventory(&self) -> Vec<PartReport> {
        self.owners().into_iter().flat_map(|owner| owner.parts).collect()
    }

    /// The user's set-up and the project if they have any parts, and then every plugin by name.
    /// Plugins that are switched off are among them.
    pub fn owners(&self) -> Vec<OwnerReport> {
        let report = |owner, plugin, unused, parts| OwnerReport { owner, plugin, unused, parts };
        let set_ups =
            [Scope::User, Scope::Project].map(|it| Owner::of_scope(it, &self.environment));
        let plugins = self.plugins().iter().map(|it| (Owner::of_plugin(it), Some(Arc::clone(it))));
        let all = set_ups.into_iter().map(|owner| (owner, None)).chain(plugins);
        let mut reports: Vec<_> =
            all.map(|(it, plugin)| report(it, plugin, None, vec![])).collect();
        let places: HashMap<_, _> =
            reports.iter().enumerate().map(|(at, it)| (it.owner.clone(), at)).collect();

        let mut parts = self.parts_in_use();
        for (plugin, why) in self.plugins_set_aside() {
            let (owner, unused) = (Owner::of_plugin(&plugin), self.parts_set_aside(&plugin, &why));
            if matches!(why, SetAside::LeftToExtension) {
                parts.extend(unused);
            } else if !places.contains_key(&owner) {
                let (reason, remedy) = why.explain(&plugin);
                let explanation = Some(format!("{reason}; {remedy}"));
                reports.push(report(owner, Some(plugin), explanation, unused));
            }
        }
        for part in parts {
            // The hooks of a skill or agent that is in no plugin are listed with their set-up.
            let set_up = usize::from(part.owner.scope != Scope::User);
            reports[places.get(&part.owner).copied().unwrap_or(set_up)].parts.push(part);
        }

        reports.retain(|report| report.plugin.is_some() || !report.parts.is_empty());
        reports.sort_by_cached_key(|OwnerReport { owner, unused, .. }| {
            ((owner.kind == OwnerKind::Plugin).then(|| owner.name.clone()), unused.is_some())
        });
        for report in &mut reports {
            report.parts.sort_by(|a, b| (a.kind, &a.name).cmp(&(b.kind, &b.name)));
        }
        reports
    }
}
