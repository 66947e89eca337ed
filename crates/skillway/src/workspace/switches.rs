//! What the user has switched off or pinned.
//!
//! The choices are kept by name in `switches.json`, in Skillway's own folder. They apply to plugins,
//! skills, commands and agents of any origin, whose own files are never changed.

mod targets;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use skillway_documents::limits::MAX_JSON_BYTES;
use skillway_skill_registry::{Diagnostic, Kind, Skill};
pub use targets::{Target, TargetKind};

use super::Workspace;
use crate::permission::store::Version;
use crate::{Environment, json_file};

/// The content of `switches.json`.
#[derive(Default, Serialize, Deserialize)]
struct Saved {
    version: Version,
    #[serde(default)]
    disabled: Disabled,
    #[serde(default)]
    pinned: BTreeSet<String>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Disabled {
    plugins: BTreeSet<String>,
    skills: BTreeSet<String>,
    commands: BTreeSet<String>,
    agents: BTreeSet<String>,
}

/// The user's choices, as they were when the workspace was scanned.
#[derive(Clone)]
pub(crate) struct Switches {
    pub(super) file: PathBuf,
    disabled: Disabled,
    pinned: BTreeSet<String>,
}

impl Workspace {
    pub(crate) fn switches(&self) -> &Switches {
        &self.sources.plugins.switches
    }
}

impl Switches {
    /// Reads the choices. If the file is damaged, that is added to `diagnostics`.
    pub(super) fn read(environment: &Environment, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let file = environment.config_dir().join("skillway/switches.json");
        let (disabled, pinned) = match json_file::read::<Saved>(&file) {
            Ok(saved) => saved.map(|saved| (saved.disabled, saved.pinned)).unwrap_or_default(),
            Err(error) => {
                let remedy = "mend or delete it. Until then, what it names stays switched off";
                diagnostics.push(Diagnostic::from(error).with_remedy(remedy));
                (Disabled::named_in_damaged(&file), BTreeSet::new())
            }
        };
        Self { file, disabled, pinned }
    }

    pub(crate) fn disables_plugin(&self, name: &str) -> bool {
        self.disabled.plugins.contains(name)
    }

    /// Whether this skill or command is switched off.
    pub(crate) fn disables_skill(&self, skill: &Skill) -> bool {
        let Disabled { skills, commands, .. } = &self.disabled;
        names_skill(if skill.kind == Kind::Skill { skills } else { commands }, skill)
    }

    /// Whether the agent `name` is switched off. A plugin's agent is named `plugin:name`.
    pub(crate) fn disables_agent(&self, name: &str) -> bool {
        self.disabled.agents.contains(name)
    }

    /// Whether the user wants this skill in the catalog with its whole description.
    pub(crate) fn pins(&self, skill: &Skill) -> bool {
        skill.kind == Kind::Skill && names_skill(&self.pinned, skill)
    }
}

impl Disabled {
    /// Takes each quoted word before `"pinned"` for a name, so that a stray comma switches nothing on.
    fn named_in_damaged(file: &Path) -> Self {
        let text = json_file::read_text(file, MAX_JSON_BYTES).ok().flatten().unwrap_or_default();
        let words = text.split('"').take_while(|word| *word != "pinned");
        let names: BTreeSet<_> = words.map(str::to_owned).collect();
        Self {
            plugins: names.clone(),
            skills: names.clone(),
            commands: names.clone(),
            agents: names,
        }
    }
}

/// A plugin's skill is named `plugin:name`. Any other skill is also named by its bare name.
fn names_skill(names: &BTreeSet<String>, skill: &Skill) -> bool {
    !names.is_empty()
        && (names.contains(&qualified(&skill.origin.qualifier, &skill.name))
            || (skill.origin.plugin.is_none() && names.contains(&skill.name)))
}

/// Returns `qualifier:name`. A name that already has the qualifier, after a clash, is left as it is.
fn qualified(qualifier: &str, name: &str) -> String {
    let bare = name.strip_prefix(qualifier).and_then(|rest| rest.strip_prefix(':'));
    format!("{qualifier}:{}", bare.unwrap_or(name))
}
