//! A folder that lists plugins in `.claude-plugin/marketplace.json`.

use std::path::{Path, PathBuf};

use serde_json::Value;
use skillway_documents::json_file;

use crate::folder::NO_MARKETPLACE;
use crate::{Diagnostic, Object, json, paths};

/// Where a marketplace lists its plugins.
pub(crate) const MARKETPLACE_FILE: &str = ".claude-plugin/marketplace.json";

/// The key under which an install record keeps an entry's folder, relative to its marketplace.
pub(crate) const RELATIVE_SOURCE: &str = "relativeSource";

/// A list of plugins, which may be stored beside it or elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marketplace {
    /// Its name, or `inline` if it has none.
    pub name: String,
    /// Its description, from the top level or from `metadata`.
    pub description: Option<String>,
    /// Its folder.
    pub folder: PathBuf,
    /// Its entries that have a name, in file order.
    pub entries: Vec<MarketplaceEntry>,
    /// Its file's other keys: everything but `plugins`.
    pub json: Object,
    /// One diagnostic for each entry that was skipped.
    pub diagnostics: Vec<Diagnostic>,
}

/// One plugin in a marketplace's list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MarketplaceEntry {
    /// Its name.
    pub name: String,
    /// Its folder relative to the marketplace's, with `metadata.pluginRoot` applied. It is `None`
    /// if the plugin is stored elsewhere. [`Marketplace::resolve`] checks it.
    pub relative_source: Option<String>,
    /// The entry as written.
    pub json: Object,
}

impl Marketplace {
    /// Reads the marketplace in `folder`. Returns `None` if the folder is not a marketplace.
    pub fn read(folder: &Path) -> Result<Option<Self>, Diagnostic> {
        let file = folder.join(MARKETPLACE_FILE);
        let Some(mut listing) = json_file::read_object(&file)? else { return Ok(None) };
        let Some(Value::Array(listed)) = listing.shift_remove("plugins") else {
            return Err(json::fault(&file, "is ignored, because it has no `plugins` list"));
        };
        let metadata = |key: &str| listing.get("metadata")?[key].as_str();
        let (mut entries, mut diagnostics) = (Vec::new(), Vec::new());
        for (position, entry) in (1..).zip(listed) {
            match MarketplaceEntry::new(entry, metadata("pluginRoot")) {
                Some(entry) => entries.push(entry),
                None => {
                    let cause = format!("entry {position} is skipped, because it has no `name`");
                    diagnostics.push(json::fault(&file, cause));
                }
            }
        }
        let description = json::text(&listing, "description").or(metadata("description"));
        Ok(Some(Self {
            name: json::text(&listing, "name").unwrap_or(NO_MARKETPLACE).to_owned(),
            description: description.map(str::to_owned),
            folder: folder.to_owned(),
            entries,
            json: listing,
            diagnostics,
        }))
    }

    /// Returns the folder of a [relative source](MarketplaceEntry::relative_source). Fails if that
    /// does not exist or leads out of the marketplace.
    pub fn resolve(&self, relative_source: &str) -> Result<PathBuf, Diagnostic> {
        stored_at(&self.folder, relative_source)
    }
}

impl MarketplaceEntry {
    fn new(entry: Value, plugin_root: Option<&str>) -> Option<Self> {
        let Value::Object(entry) = entry else { return None };
        let relative_source = json::text(&entry, "source").map(|source| match plugin_root {
            Some(base) if !source.starts_with(['.', '/']) => format!("{base}/{source}"),
            _ => source.to_owned(),
        });
        Some(Self { name: json::text(&entry, "name")?.to_owned(), relative_source, json: entry })
    }

    /// Returns the entry as an install record keeps it.
    pub(crate) fn as_recorded(&self) -> Object {
        let mut entry = self.json.clone();
        entry.insert(RELATIVE_SOURCE.to_owned(), self.relative_source.clone().into());
        entry
    }
}

/// Returns the folder of an entry's `source`, which cannot leave the marketplace in `folder`.
pub(crate) fn stored_at(folder: &Path, source: &str) -> Result<PathBuf, Diagnostic> {
    let boundary = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    Ok(paths::inside(folder, &boundary, source, &folder.join(MARKETPLACE_FILE))?.0)
}
