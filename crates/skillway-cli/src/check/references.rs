//! References such as `` `/skill:name` `` that lead to no skill.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillway::skill_registry::rank::likeness::{nearest, slip_for};
use skillway::skill_registry::{Skill, references};

use super::finding::Severity::Warning;
use super::subject::Subject;
use crate::inventory::{Inventory, PLUGIN_FOLDER};

/// The most references that are followed in one file.
const MAX_REFERENCES: usize = 256;

/// Shorter words are too often one letter from a name by chance, as `model` is from `modal`.
const MIN_SLIP_BYTES: usize = 7;

/// The names that a reference can lead to.
pub(super) struct Names {
    checked: BTreeSet<String>,
    /// What lies beside a skill, by the folder of its plugin or collection.
    neighbours: HashMap<PathBuf, BTreeSet<String>>,
}

impl Names {
    pub(super) fn new(checked: &[Arc<Skill>]) -> Self {
        Self { checked: names_of(checked), neighbours: HashMap::new() }
    }

    pub(super) fn check(&mut self, subject: &Subject<'_>) {
        let names = references::names(subject.body());
        let Some(home) = home(subject).filter(|_| !names.is_empty()) else { return };
        let plugin = subject.skill.origin.plugin.as_ref().map(|plugin| plugin.name.as_str());
        let plugin = plugin.or(home.file_name().and_then(|name| name.to_str()));
        let near = &*self.neighbours.entry(home.to_owned()).or_insert_with(|| neighbours(home));
        for written in names.into_iter().take(MAX_REFERENCES) {
            let own = plugin.and_then(|plugin| written.strip_prefix(plugin)?.strip_prefix(':'));
            let name = own.unwrap_or(written);
            if name.is_empty()
                || near.contains(name)
                || (own.is_none() && self.checked.contains(name))
            {
                continue;
            }
            let place = |prefix| {
                let token = format!("`/{prefix}{written}`");
                let mut places = subject.body().match_indices(&token).map(|(offset, _)| offset);
                places.find(|offset| subject.part_at(*offset).instructs())
            };
            let candidates = near.iter().map(String::as_str);
            // A bare `/word` is as often a URL's path or a harness's own command.
            let (offset, meant) = match (place("skill:"), place("")) {
                (Some(offset), _) => (offset, nearest(name, candidates)),
                (_, Some(offset)) if own.is_some() || is_called_skill(subject, offset, written) => {
                    (offset, nearest(name, candidates))
                }
                (_, Some(offset)) if name.len() >= MIN_SLIP_BYTES && !name.contains(':') => {
                    match slip_for(name, candidates) {
                        Some(meant) => (offset, Some(meant)),
                        None => continue,
                    }
                }
                _ => continue,
            };
            let fix = match meant {
                Some(meant) => format!("the nearest name is `{meant}`"),
                None => "add it, or say where to get it".to_owned(),
            };
            let message = format!("no skill or command `{written}` comes with this one");
            subject.report(Warning, "missing-reference", subject.line_at(offset), message).fix(fix);
        }
    }
}

/// Whether the text calls the reference a skill, as in "the `/name` skill" or "the skill `/name`".
fn is_called_skill(subject: &Subject<'_>, offset: usize, name: &str) -> bool {
    let (before, token) = subject.body().split_at(offset);
    before.ends_with("skill ") || token["`/`".len() + name.len()..].starts_with(" skill")
}

/// Returns the plugin or `.claude` folder that holds the subject, or else the folder of its siblings.
fn home<'a>(subject: &'a Subject<'_>) -> Option<&'a Path> {
    let siblings = if subject.is_skill() { subject.folder().parent()? } else { subject.folder() };
    subject.plugin_root.as_deref().or(Some(siblings))
}

fn neighbours(home: &Path) -> BTreeSet<String> {
    let mut inventory = Inventory::default();
    if [PLUGIN_FOLDER, "skills", "commands"].iter().any(|name| home.join(name).is_dir()) {
        inventory.add_plugin(home);
    } else {
        // This may be any folder at all, so it is not searched in depth.
        let entries = home.read_dir().into_iter().flatten().flatten();
        let files = entries.map(|entry| entry.path().join("SKILL.md"));
        files.filter(|file| file.is_file()).for_each(|file| inventory.add_document(&file));
    }
    // Claude Code also makes a slash command of each of a plugin's workflows.
    let workflows = home.join("workflows").read_dir().into_iter().flatten().flatten();
    let workflows = workflows.filter_map(|entry| Some(entry.path().file_stem()?.to_str()?.into()));
    names_of(&inventory.skills).into_iter().chain(workflows).collect()
}

fn names_of(skills: &[Arc<Skill>]) -> BTreeSet<String> {
    let names = skills.iter().flat_map(|skill| {
        let qualified = format!("{}:{}", skill.origin.qualifier, skill.name);
        [skill.name.clone(), skill.folder_name.clone(), qualified]
    });
    names.collect()
}
