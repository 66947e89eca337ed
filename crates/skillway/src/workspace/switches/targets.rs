//! Finding what a typed name stands for, and saving the user's choice about it.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use serde::Serialize;
use skillway_skill_registry::{Kind, Registry, Skill};

use super::{Disabled, Saved, qualified};
use crate::{FileError, OwnerKind, PartKind, Workspace, json_file};

/// The kinds of thing that can be switched off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TargetKind {
    /// A plugin, with all of its parts.
    Plugin,
    /// A skill.
    Skill,
    /// A slash command.
    Command,
    /// The definition of a subagent.
    Agent,
}

/// A plugin, skill, command or agent that can be switched off.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// What kind of thing it is.
    pub kind: TargetKind,
    /// Its name, after its plugin's name and a colon if it is in a plugin.
    pub name: String,
    /// The name of the plugin that it is in.
    pub plugin: Option<String>,
    /// Whether the user has switched it off in Skillway.
    pub is_disabled: bool,
    /// The names under which the choice is saved: its own, and those of its identical copies.
    saved_names: BTreeSet<String>,
}

impl TargetKind {
    /// The kind as a singular noun.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Plugin => "plugin",
            Self::Skill => "skill",
            Self::Command => "command",
            Self::Agent => "agent",
        }
    }

    fn names_in(self, disabled: &mut Disabled) -> &mut BTreeSet<String> {
        match self {
            Self::Plugin => &mut disabled.plugins,
            Self::Skill => &mut disabled.skills,
            Self::Command => &mut disabled.commands,
            Self::Agent => &mut disabled.agents,
        }
    }
}

impl Workspace {
    /// Everything that answers to `name`, whether it is on or off.
    ///
    /// A saved name whose plugin, skill, command or agent is gone is found too, so that it can be
    /// cleared.
    pub fn targets(&self, name: &str) -> Vec<Target> {
        let mut found = Vec::new();
        for report in self.owners() {
            let plugin = report.plugin.as_ref();
            if let Some(plugin) = plugin.filter(|_| report.answers_to(name)) {
                found.push(self.target(TargetKind::Plugin, plugin.name.clone(), None));
            }
            let in_use = report.parts.iter().filter(|_| report.unused.is_none());
            for agent in in_use.filter(|part| part.kind == PartKind::Agent) {
                let plugin =
                    (agent.owner.kind == OwnerKind::Plugin).then(|| agent.owner.name.clone());
                if agent.answers_to(name) {
                    found.push(self.target(TargetKind::Agent, agent.name.clone(), plugin));
                }
            }
        }
        let library = &self.library;
        for registry in [&library.registry, &library.off, &library.withheld, &library.dormant] {
            let named = registry.skill(name).into_iter().chain(registry.command(name));
            found.extend(named.map(|skill| self.skill_target(skill, registry)));
        }
        if !found.iter().any(|target| target.is_disabled) {
            let kinds =
                [TargetKind::Plugin, TargetKind::Skill, TargetKind::Command, TargetKind::Agent];
            let saved = kinds.map(|kind| self.target(kind, name.to_owned(), None));
            found.extend(saved.into_iter().filter(|target| target.is_disabled));
        }
        let mut seen = HashSet::new();
        found.retain(|target| seen.insert((target.kind, target.name.clone())));
        found
    }

    /// Saves whether `target` is switched on. It takes effect at the next [scan](Workspace::rescan).
    ///
    /// # Errors
    ///
    /// `switches.json` is damaged, too new or cannot be written. It is left as it was.
    pub fn save_enabled(&self, target: &Target, enabled: bool) -> Result<(), FileError> {
        json_file::update(&self.switches().file, |saved: &mut Saved| {
            target.mark(target.kind.names_in(&mut saved.disabled), !enabled);
        })
    }

    /// Saves whether the skill `target` is pinned. A pinned skill is the first to keep its whole
    /// description in the catalog. It takes effect at the next [scan](Workspace::rescan).
    ///
    /// # Errors
    ///
    /// `switches.json` is damaged, too new or cannot be written. It is left as it was.
    pub fn save_pinned(&self, target: &Target, pinned: bool) -> Result<(), FileError> {
        json_file::update(&self.switches().file, |saved: &mut Saved| {
            target.mark(&mut saved.pinned, pinned);
        })
    }

    /// Whether the user has pinned this skill.
    pub fn is_pinned(&self, skill: &Skill) -> bool {
        self.switches().pins(skill)
    }

    fn target(&self, kind: TargetKind, name: String, plugin: Option<String>) -> Target {
        let is_disabled = kind.names_in(&mut self.switches().disabled.clone()).contains(&name);
        Target { kind, saved_names: [name.clone()].into(), name, plugin, is_disabled }
    }

    /// `skill` is as `registry` lists it, which may be under another name than it was found with.
    fn skill_target(&self, skill: &Arc<Skill>, registry: &Registry) -> Target {
        let kind = if skill.kind == Kind::Skill { TargetKind::Skill } else { TargetKind::Command };
        let native = self.sources.native.iter().flat_map(|scan| &scan.skills);
        let is_sighting = |found: &&Arc<Skill>| {
            let listed = registry.by_canonical_path(&found.canonical_file);
            listed.is_some_and(|it| it.kind == skill.kind && it.name == skill.name)
        };
        let mut sightings: Vec<_> =
            native.chain(&self.sources.foreign).filter(is_sighting).collect();
        if sightings.is_empty() {
            sightings.push(skill);
        }
        let is_disabled = sightings.iter().any(|found| self.switches().disables_skill(found));
        let saved_name = |found: &Skill| {
            let own = qualified(&found.origin.qualifier, &found.name);
            let has_bare_name = found.origin.plugin.is_none() && found.name == skill.name;
            let is_saved_qualified = self.target(kind, own.clone(), None).is_disabled;
            if has_bare_name && !is_saved_qualified { found.name.clone() } else { own }
        };
        Target {
            kind,
            name: saved_name(skill),
            plugin: skill.origin.plugin.as_ref().map(|plugin| plugin.name.clone()),
            is_disabled,
            saved_names: sightings.into_iter().map(|found| saved_name(found)).collect(),
        }
    }
}

impl Target {
    fn mark(&self, names: &mut BTreeSet<String>, is_wanted: bool) {
        if is_wanted {
            names.extend(self.saved_names.iter().cloned());
        } else {
            names.retain(|name| !self.saved_names.contains(name));
        }
    }
}
