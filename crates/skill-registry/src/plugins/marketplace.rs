//! A folder that lists plugins in `.claude-plugin/marketplace.json`.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::json::{self, Object};
use super::layout::{self, Candidate, MANIFEST};
use super::{Finder, Plugins};
use crate::{Diagnostic, DiagnosticKind, Scope};

/// The key of an entry's folder, relative to its marketplace, as install records spell it.
pub(super) const SOURCE: &str = "relativeSource";
const LISTING: &str = ".claude-plugin/marketplace.json";
/// What Claude Code calls the marketplace of a plugin that has none.
const NO_MARKETPLACE: &str = "inline";

pub(super) struct Marketplace {
    name: String,
    /// Those that are stored in the marketplace have a [`SOURCE`].
    pub(super) entries: Vec<Object>,
}

impl Marketplace {
    /// `None` when the folder is no marketplace.
    pub(super) fn read(folder: &Path) -> Result<Option<Self>, Diagnostic> {
        let file = folder.join(LISTING);
        let Some(mut listing) = json::read(&file)? else { return Ok(None) };
        let Some(Value::Array(entries)) = listing.remove("plugins") else {
            return Err(json::fault(&file, "is ignored, because it has no `plugins` list"));
        };
        let base = listing.get("metadata").and_then(|metadata| metadata["pluginRoot"].as_str());
        let entries = entries.into_iter().map(|entry| {
            let mut entry: Object = serde_json::from_value(entry).unwrap_or_default();
            let source = json::text(&entry, "source").map(|source| match base {
                Some(base) if !source.starts_with(['.', '/']) => format!("{base}/{source}"),
                _ => source.to_owned(),
            });
            entry.insert(SOURCE.to_owned(), source.into());
            entry
        });
        let name = json::text(&listing, "name").unwrap_or(NO_MARKETPLACE).to_owned();
        Ok(Some(Self { name, entries: entries.collect() }))
    }
}

/// The folder of an entry's `source`, which cannot leave the marketplace.
pub(super) fn stored_at(folder: &Path, source: &str) -> Result<PathBuf, Diagnostic> {
    layout::inside(folder, source, &folder.join(LISTING))
}

pub(super) fn open(finder: &Finder, folder: &Path, found: &mut Plugins) {
    let file = folder.join(LISTING);
    let marketplace = found.note(Marketplace::read(folder)).flatten();
    let mut elsewhere = 0;
    for Marketplace { name: market, entries } in marketplace.iter() {
        for entry in entries {
            let Some(name) = json::text(entry, "name") else {
                found.diagnostics.push(json::fault(&file, "an entry has no `name`"));
                continue;
            };
            let Some(source) = json::text(entry, SOURCE) else {
                elsewhere += 1;
                continue;
            };
            let Some(root) = found.note(stored_at(folder, source)) else { continue };
            let (scope, in_place) = (Scope::User, Some(folder.to_owned()));
            Candidate { name, market, root, scope, entry, entry_file: &file, in_place }
                .load(finder, found);
        }
    }
    if elsewhere > 0 {
        let cause = format!("entries that are stored elsewhere are not fetched ({elsewhere})");
        let diagnostic = Diagnostic::new(DiagnosticKind::NotRun, &file, cause);
        found.diagnostics.push(diagnostic.with_remedy("clone the ones that you want"));
    }
    let listed = found.plugins.iter().any(|plugin| plugin.root == folder);
    if !listed && (marketplace.is_none() || folder.join(MANIFEST).exists()) {
        let candidate = Candidate {
            name: &folder.file_name().unwrap_or_default().to_string_lossy(),
            market: NO_MARKETPLACE,
            root: folder.to_owned(),
            scope: Scope::User,
            entry: &Object::new(),
            entry_file: &file,
            in_place: None,
        };
        candidate.load(finder, found);
    }
}
