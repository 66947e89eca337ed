//! What a marketplace offers.

use std::path::Path;

use serde_json::{Map, Value};
use skillway_plugin_manifest::Marketplace;

use crate::source::checked_path;
use crate::{Error, Repository, Source};

/// The content of a marketplace's `marketplace.json`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// The name that the marketplace gives itself.
    pub name: String,
    /// Its plugins, in the file's order.
    pub offers: Vec<Offer>,
    /// One sentence for each entry that was skipped.
    pub warnings: Vec<String>,
    /// The other marketplaces from which its plugins may bring dependencies.
    pub(crate) may_depend_on: Vec<String>,
    /// The new name of each plugin that was renamed.
    renames: Map<String, Value>,
}

/// One plugin in a marketplace.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// The plugin's name.
    pub name: String,
    /// The whole entry, with keys such as `description`, `category` and `source`.
    pub entry: Map<String, Value>,
    /// The plugin's folder, if the marketplace holds the plugin itself.
    relative_source: Option<String>,
}

/// Where a listed plugin's files are.
pub(crate) enum Location {
    /// In this folder of the marketplace.
    Inside(String),
    Elsewhere(Repository),
}

impl Listing {
    /// Finds a plugin by its name, or by the name that it had before it was renamed.
    pub(crate) fn offer(&self, name: &str) -> Option<&Offer> {
        let named = |name: &str| self.offers.iter().find(|offer| offer.name == name);
        named(name).or_else(|| named(self.renames.get(name)?.as_str()?))
    }

    /// Reads the marketplace in `folder`. Returns `None` if the folder is no marketplace.
    pub(crate) fn read(folder: &Path) -> Result<Option<Self>, Error> {
        let Some(marketplace) = Marketplace::read(folder)? else { return Ok(None) };
        let Marketplace { name, entries, json, diagnostics, .. } = marketplace;
        let offers = entries.into_iter().map(|entry| Offer {
            name: entry.name,
            entry: entry.json,
            relative_source: entry.relative_source,
        });
        let json = Value::Object(json);
        let allowed = json["allowCrossMarketplaceDependenciesOn"].as_array().into_iter().flatten();
        Ok(Some(Self {
            name,
            offers: offers.collect(),
            warnings: diagnostics.into_iter().map(|problem| problem.cause).collect(),
            may_depend_on: allowed.filter_map(Value::as_str).map(str::to_owned).collect(),
            renames: json["renames"].as_object().cloned().unwrap_or_default(),
        }))
    }

    /// Reads the marketplace in `folder`, which came from `source`.
    pub(crate) fn require(folder: &Path, source: &Source) -> Result<Self, Error> {
        let cause = "is not a marketplace: it has no .claude-plugin/marketplace.json";
        Self::read(folder)?.ok_or_else(|| Error::unusable(source, cause))
    }
}

impl Offer {
    /// The entry's description, or an empty text.
    pub fn description(&self) -> &str {
        self.entry.get("description").and_then(Value::as_str).unwrap_or_default()
    }

    pub(crate) fn location(&self) -> Result<Location, Error> {
        match (&self.relative_source, self.entry.get("source")) {
            (Some(path), _) => checked_path(path).map(Location::Inside),
            (None, Some(Value::Object(source))) => {
                Repository::from_entry(&self.name, source).map(Location::Elsewhere)
            }
            _ => Err(Error::unusable(&self.name, "has no `source` in its marketplace")),
        }
    }
}
