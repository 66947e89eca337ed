//! The format of `installed.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Source;
use crate::dependency::Dependency;

/// A record with another version is neither used nor rewritten.
pub(crate) const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) version: u32,
    #[serde(default)]
    pub(crate) marketplaces: Vec<Marketplace>,
    #[serde(default)]
    pub(crate) plugins: Vec<Plugin>,
    /// The folders in `files/` that are no longer used, each with the Unix time when that began.
    #[serde(default)]
    pub(crate) retired: BTreeMap<String, u64>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// A marketplace that has been added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Marketplace {
    /// The name that it gives itself.
    pub name: String,
    /// Where it comes from.
    pub source: Source,
    /// The commit that was fetched. It is `None` for a folder, which is read in place.
    pub commit: Option<String>,
    /// The name of its folder in `files/`. It is `None` for a folder.
    pub(crate) folder: Option<String>,
    /// The paths of its repository's submodules.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) submodules: Vec<String>,
}

/// A plugin that is installed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plugin {
    /// Its name, which no other plugin in the store has.
    pub name: String,
    /// The name of the marketplace that it was installed from, if any.
    pub marketplace: Option<String>,
    /// The source of that marketplace or, without one, the plugin's own source.
    pub source: Source,
    /// The commit that its files came from, if they came from a git repository.
    pub commit: Option<String>,
    /// The version that its manifest or its marketplace entry states.
    pub version: Option<String>,
    /// Whether the user asked for it. Otherwise it came along as a dependency.
    pub requested: bool,
    /// Its marketplace entry, which may declare parts that its manifest does not.
    #[serde(default)]
    pub entry: Map<String, Value>,
    #[serde(default)]
    pub(crate) dependencies: Vec<Dependency>,
    /// The name of its folder in `files/`.
    pub(crate) folder: String,
    /// A hash of its files as they were installed.
    pub(crate) digest: String,
}

impl Plugin {
    /// `NAME@MARKETPLACE`, or the name alone for a plugin that came from no marketplace.
    pub fn id(&self) -> String {
        match &self.marketplace {
            Some(marketplace) => format!("{}@{marketplace}", self.name),
            None => self.name.clone(),
        }
    }

    /// A text that stays the same across updates, and differs for a namesake from another source.
    pub(crate) fn identity(&self) -> String {
        format!("{}#{}", self.source.identity(), self.name)
    }

    /// The names of the plugins that it depends on.
    pub(crate) fn dependencies(&self) -> impl Iterator<Item = &str> {
        self.dependencies.iter().map(|dependency| dependency.name.as_str())
    }
}

impl Default for Record {
    fn default() -> Self {
        Self {
            version: FORMAT_VERSION,
            marketplaces: Vec::new(),
            plugins: Vec::new(),
            retired: BTreeMap::new(),
            unknown: Map::new(),
        }
    }
}

impl Record {
    pub(crate) fn plugin(&self, name: &str) -> Option<&Plugin> {
        self.plugins.iter().find(|plugin| plugin.name == name || plugin.id() == name)
    }

    pub(crate) fn marketplace(&self, name: &str) -> Option<&Marketplace> {
        self.marketplaces.iter().find(|marketplace| marketplace.name == name)
    }

    /// Adds a plugin, or replaces the one of the same name.
    pub(crate) fn put_plugin(&mut self, plugin: Plugin) {
        self.plugins.retain(|other| other.name != plugin.name);
        self.plugins.push(plugin);
        self.plugins.sort_by(|a, b| a.name.cmp(&b.name));
    }

    /// Adds a marketplace, or replaces the one of the same name.
    pub(crate) fn put_marketplace(&mut self, marketplace: Marketplace) {
        self.marketplaces.retain(|other| other.name != marketplace.name);
        self.marketplaces.push(marketplace);
        self.marketplaces.sort_by(|a, b| a.name.cmp(&b.name));
    }

    /// The names of the plugins that depend on the plugin `name`.
    pub(crate) fn dependents(&self, name: &str) -> Vec<String> {
        let needs_it = |plugin: &&Plugin| plugin.dependencies().any(|needed| needed == name);
        self.plugins.iter().filter(needs_it).map(|plugin| plugin.name.clone()).collect()
    }

    /// The names of the folders in `files/` that are in use.
    pub(crate) fn folders(&self) -> impl Iterator<Item = &String> {
        let marketplaces = self.marketplaces.iter().filter_map(|m| m.folder.as_ref());
        self.plugins.iter().map(|plugin| &plugin.folder).chain(marketplaces)
    }
}
