//! The skills and commands that the user has switched off, here or in another harness.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use globset::{Glob, GlobSet};
use serde_json::Value;
use skillway_documents::spelling::{is_same_key, switch_word};
use skillway_plugin_manifest::{ClaudeSettings, DamagedSettings, SettingsLayer};
use skillway_skill_registry::{Diagnostic, DiagnosticKind, Skill};

use super::Workspace;
use super::library::file_text;
use super::sources::{CLAUDE, Sources};
use crate::permission::may_use;
use crate::{Trust, visible_line};

/// How much of a skill a switch takes away. Variants go from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    /// The model is told the skill's name, and not its description.
    NameOnly,
    /// Only the user can invoke the skill.
    UserOnly,
    Off,
}

/// A switch that applies to one skill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Restriction {
    pub(crate) level: Level,
    /// The file that holds the switch.
    pub(crate) file: PathBuf,
    /// What the switch is, as a phrase that can follow "switched off by".
    pub(crate) cause: String,
    pub(crate) remedy: String,
}

/// Says which switch, if any, applies to a skill.
pub(crate) type Switch<'a> = Box<dyn Fn(&Skill) -> Option<Restriction> + 'a>;

impl Restriction {
    pub(crate) fn off(file: &Path, cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        let (cause, remedy) = (cause.into(), remedy.into());
        Self { level: Level::Off, file: file.to_owned(), cause, remedy }
    }

    /// Says that `skill` is off, and why.
    pub(crate) fn diagnostic(&self, skill: &Skill) -> Diagnostic {
        let cause = format!("switched off by {} in {}", self.cause, self.file.display());
        Diagnostic::new(DiagnosticKind::Withheld, &skill.file, cause).with_remedy(&self.remedy)
    }

    /// The skill as it is under a switch that does not turn it off.
    pub(super) fn narrow(&self, skill: &mut Arc<Skill>) {
        let metadata = &mut Arc::make_mut(skill).metadata;
        match self.level {
            Level::NameOnly => metadata.description.clear(),
            Level::UserOnly | Level::Off => metadata.disable_model_invocation = true,
        }
    }
}

impl Workspace {
    /// What to tell a user who types the name of a skill or command that is switched off.
    pub(crate) fn switched_off(&self, name: &str) -> Option<String> {
        let off = &self.library.off;
        let skill = off.skill(name).or_else(|| off.command(name))?;
        let Restriction { file, cause, remedy, .. } = self.library.restriction_of(skill)?;
        let file = file.display();
        Some(visible_line(&format!("{name} is switched off by {cause} in {file}; {remedy}.")))
    }
}

/// Finds the switch that applies to each skill that has one, by the skill's canonical file.
///
/// Of the harness's own skills, `loaded` are those that it lists, `filtered` those that its settings
/// switch off, and `others` the rest. Another harness's switch never hides a skill that this harness lists.
pub(super) fn find<'a>(
    sources: &'a Sources,
    loaded: &'a [Arc<Skill>],
    others: impl Iterator<Item = &'a Arc<Skill>>,
    filtered: &[(Arc<Skill>, Restriction)],
    trust: Trust,
) -> HashMap<PathBuf, Restriction> {
    let filtered = filtered.iter().filter(|(skill, _)| may_use(skill.origin.scope, trust));
    let filtered: Vec<_> = filtered.collect();
    let mut switches = claude_switches(&sources.plugins.claude_settings, trust);
    switches.push(Box::new(|skill| sources.other_harnesses.off(skill)));
    if !filtered.is_empty() {
        switches.push(copies_of(&filtered));
    }
    let mut found = strictest(sources.foreign.iter(), &switches);
    found.extend(filtered.iter().map(|(skill, why)| (skill.canonical_file.clone(), why.clone())));
    for skill in loaded {
        found.remove(&skill.canonical_file);
    }
    let own = &sources.plugins.switches;
    for skill in
        loaded.iter().chain(others).chain(&sources.foreign).filter(|s| own.disables_skill(s))
    {
        let remedy = format!("run `skillway enable {}`", skill.name);
        found.insert(
            skill.canonical_file.clone(),
            Restriction::off(&own.file, "`skillway disable`", remedy),
        );
    }
    found
}

/// A copy of a skill that is off is off too, because the two would have been merged.
fn copies_of<'a>(off: &[&'a (Arc<Skill>, Restriction)]) -> Switch<'a> {
    let by_name: HashMap<_, _> = off.iter().map(|entry| (&entry.0.name, *entry)).collect();
    Box::new(move |skill| {
        let (original, restriction) = by_name.get(&skill.name)?;
        (file_text(skill)? == file_text(original)?).then(|| restriction.clone())
    })
}

/// The strictest switch for each of these skills. A file may be among them more than once.
fn strictest<'a>(
    skills: impl Iterator<Item = &'a Arc<Skill>>,
    switches: &[Switch<'_>],
) -> HashMap<PathBuf, Restriction> {
    let mut found: HashMap<PathBuf, Restriction> = HashMap::new();
    for skill in skills {
        for restriction in switches.iter().filter_map(|switch| switch(skill)) {
            let known = found.get(&skill.canonical_file);
            if known.is_none_or(|known| known.level < restriction.level) {
                found.insert(skill.canonical_file.clone(), restriction);
            }
        }
    }
    found
}

/// Claude Code's `skillOverrides` and its `Skill(…)` deny rules, for the skills in its folders and
/// plugins. Each file can only add restrictions.
fn claude_switches(settings: &ClaudeSettings, trust: Trust) -> Vec<Switch<'_>> {
    let layers = settings.layers.iter().filter(|layer| may_use(layer.scope, trust));
    let switches = layers.flat_map(|layer| [overrides(layer), deny_rules(layer)]).flatten();
    let for_claude = switches.map(|switch| -> Switch<'_> {
        Box::new(move |skill| is_claude_origin(skill).then(|| switch(skill)).flatten())
    });
    for_claude.collect()
}

/// Whether a skill was found in one of Claude Code's folders, or in a plugin.
pub(super) fn is_claude_origin(skill: &Skill) -> bool {
    !skill.origin.native && (skill.origin.plugin.is_some() || skill.origin.qualifier == CLAUDE)
}

fn overrides(layer: &SettingsLayer) -> Option<Switch<'_>> {
    let objects = match layer.restrictions(&["skillOverrides"]) {
        Ok(objects) => objects,
        Err(damaged) => return Some(named_in_damaged(layer, damaged)),
    };
    let entries = objects.into_iter().filter_map(Value::as_object).flatten();
    let levels: HashMap<_, _> =
        entries.filter_map(|(name, value)| Some((plain_name(name), level(value)?))).collect();
    if levels.is_empty() {
        return None;
    }
    let switch = move |skill: &Skill| {
        let level = names(skill).filter_map(|name| levels.get(&name).copied()).max()?;
        let off = Restriction::off(&layer.file, "skillOverrides", "set it to \"on\" there");
        Some(Restriction { level, ..off })
    };
    Some(Box::new(switch))
}

/// What a value of `skillOverrides` means. A value that is not clearly something else means off.
fn level(value: &Value) -> Option<Level> {
    let word = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
    match switch_word(&word) {
        Some(true) => None,
        _ if is_same_key(&word, "name-only") => Some(Level::NameOnly),
        _ if is_same_key(&word, "user-invocable-only") => Some(Level::UserOnly),
        _ => Some(Level::Off),
    }
}

fn deny_rules(layer: &SettingsLayer) -> Option<Switch<'_>> {
    let lists = match layer.restrictions(&["permissions", "deny"]) {
        Ok(lists) => lists,
        Err(damaged) => return Some(named_in_damaged(layer, damaged)),
    };
    let texts = lists.into_iter().flat_map(|list| match list {
        Value::Array(rules) => rules.as_slice(),
        one => std::slice::from_ref(one),
    });
    let rules: Vec<_> = texts
        .filter_map(Value::as_str)
        .filter_map(|text| Some((text, skill_pattern(text)?)))
        .filter_map(|(text, pattern)| {
            // A rule for the whole tool only keeps skills from the model, as in Claude Code.
            let level = if pattern == "*" { Level::UserOnly } else { Level::Off };
            // Unlike a single matcher, a set does not panic on a pattern that is too large.
            Some((text, level, GlobSet::new(Glob::new(&pattern).ok()).ok()?))
        })
        .collect();
    if rules.is_empty() {
        return None;
    }
    Some(Box::new(move |skill| {
        let matching = rules.iter().filter(|(.., glob)| names(skill).any(|it| glob.is_match(it)));
        let (text, level, _) = matching.max_by_key(|(_, level, _)| *level)?;
        let off = Restriction::off(&layer.file, format!("the deny rule {text}"), "remove the rule");
        Some(Restriction { level: *level, ..off })
    }))
}

/// The names that a rule such as `Skill(deploy *)` or `Skill(tools:*)` covers, as a glob. A rule
/// for some arguments only, such as `Skill(deploy prod)`, switches no skill off.
fn skill_pattern(rule: &str) -> Option<String> {
    let (tool, rest) = rule.trim().split_once('(').unwrap_or((rule.trim(), "*"));
    if !["Skill", "SlashCommand"].iter().any(|known| is_same_key(tool.trim(), known)) {
        return None;
    }
    let inner = rest.trim_end_matches(')').trim();
    let name = plain_name(inner.strip_suffix(" *").unwrap_or(inner));
    match name.strip_suffix(":*") {
        _ if name.contains(' ') => None,
        Some(stem) => Some(format!("{{{stem},{stem}:*}}")),
        None => Some(name),
    }
}

/// A file that cannot be read switches off each skill that it names.
fn named_in_damaged<'a>(layer: &'a SettingsLayer, damaged: &'a DamagedSettings) -> Switch<'a> {
    Box::new(move |skill| {
        let named = names(skill).any(|name| damaged.may_name(&name));
        named.then(|| {
            Restriction::off(&layer.file, "a setting that cannot be read", "mend the file")
        })
    })
}

/// The names by which a settings file may mean a skill, in lower case.
fn names(skill: &Skill) -> impl Iterator<Item = String> {
    let own = [&skill.name, &skill.folder_name].into_iter().chain(&skill.metadata.name);
    let plugin = skill.origin.plugin.as_ref().map(|plugin| &plugin.name);
    own.flat_map(move |name| [Some(name.clone()), plugin.map(|plugin| format!("{plugin}:{name}"))])
        .flatten()
        .map(|name| name.to_lowercase())
}

/// A name as somebody typed it, without the slash of a command.
fn plain_name(name: &str) -> String {
    name.trim().trim_start_matches('/').to_lowercase()
}
