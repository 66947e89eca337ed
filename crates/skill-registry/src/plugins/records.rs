//! Claude Code's install records. Its cache is never searched, because it keeps removed versions.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::json::{self, Object};
use super::layout::Candidate;
use super::marketplace::{self, Marketplace};
use super::{Finder, Plugins};
use crate::{Diagnostic, DiagnosticKind, Scope};

const RECORD_VERSION: u64 = 2;
/// Claude Code lists these among the enabled plugins, but keeps no record of them.
const UNRECORDED_MARKETPLACES: [&str; 3] = ["builtin", "inline", "skills-dir"];

pub(super) fn load(finder: &Finder, enabled: &BTreeMap<String, Scope>, found: &mut Plugins) {
    let file = finder.config_dir.join("plugins/installed_plugins.json");
    let Some(records) = found.note(read(&file)) else { return };
    let known = finder.config_dir.join("plugins/known_marketplaces.json");
    let known = found.note(json::read(&known)).flatten().unwrap_or_default();
    let mut markets = Markets { known, opened: HashMap::new() };
    let mut unrecorded = Vec::new();
    for (id, &enabler) in enabled {
        let (name, market) = id.rsplit_once('@').unwrap_or((id, ""));
        let Some(installs) = records.get(id) else {
            let matters = enabler == Scope::User || finder.project_overrides;
            if matters && !UNRECORDED_MARKETPLACES.contains(&market) {
                unrecorded.push(id.as_str());
            }
            continue;
        };
        let installs = json::items(installs).iter().map(|install| {
            let install = install.as_object().filter(|i| json::text(i, "installPath").is_some());
            install.ok_or_else(|| {
                json::fault(&file, format!("the record of {id} has no `installPath`"))
            })
        });
        let installs: Vec<_> = installs.filter_map(|install| found.note(install)).collect();
        let Some((install, scope)) = choose(finder, &installs) else { continue };
        let entry = markets.entry(install, name, market, found);
        let Some((root, in_place)) = found.note(markets.place(finder, install, &entry, market))
        else {
            continue;
        };
        let scope = if enabler == Scope::Project { enabler } else { scope };
        let candidate =
            Candidate { name, market, root, scope, entry: &entry, entry_file: &file, in_place };
        candidate.load(finder, found);
    }
    if !unrecorded.is_empty() {
        let cause = format!("has no record of these enabled plugins: {}", unrecorded.join(", "));
        let diagnostic = Diagnostic::new(DiagnosticKind::Missing, file, cause);
        found.diagnostics.push(diagnostic.with_remedy("install or disable them in Claude Code"));
    }
}

/// Each plugin's installs, by `entry@marketplace`.
fn read(file: &Path) -> Result<Object, Diagnostic> {
    let Some(mut record) = json::read(file)? else { return Ok(Object::new()) };
    match (record.get("version").and_then(Value::as_u64), record.remove("plugins")) {
        (Some(version), _) if version > RECORD_VERSION => {
            let cause =
                format!("is ignored, because its version is {version}, not {RECORD_VERSION}");
            Err(json::fault(file, cause).with_remedy("update Skillway"))
        }
        (_, Some(Value::Object(plugins))) => Ok(plugins),
        _ => Err(json::fault(file, "is ignored, because it has no `plugins` object")),
    }
}

/// The install that applies here. One that was made for another project does not.
fn choose<'a>(finder: &Finder, installs: &[&'a Object]) -> Option<(&'a Object, Scope)> {
    let is_local =
        |install: &Object| matches!(json::text(install, "scope"), Some("project" | "local"));
    let is_here = |install: &Object| {
        let path =
            json::text(install, "projectPath").and_then(|p| Path::new(p).canonicalize().ok());
        path.is_some() && finder.project_dirs.iter().any(|dir| dir.canonicalize().ok() == path)
    };
    let users = installs.iter().find(|i| !is_local(i)).map(|i| (*i, Scope::User));
    let projects =
        installs.iter().find(|i| is_local(i) && is_here(i)).map(|i| (*i, Scope::Project));
    if finder.project_overrides { projects.or(users) } else { users.or(projects) }
}

/// The marketplaces that Claude Code knows, each read only when a record needs it.
struct Markets {
    known: Object,
    opened: HashMap<String, Option<Marketplace>>,
}

impl Markets {
    fn location(&self, market: &str) -> Option<&Path> {
        json::text(self.known.get(market)?.as_object()?, "installLocation").map(Path::new)
    }

    /// What the marketplace says about a plugin. Older records do not repeat it.
    fn entry(&mut self, install: &Object, name: &str, market: &str, found: &mut Plugins) -> Object {
        if let Some(declared) = install.get("entryDeclarations").and_then(Value::as_object) {
            return declared.clone();
        }
        let location = self.location(market).map(Path::to_owned);
        let opened = self.opened.entry(market.to_owned());
        let opened = opened.or_insert_with(|| found.note(Marketplace::read(&location?)).flatten());
        let mut entries = opened.iter().flat_map(|marketplace| &marketplace.entries);
        entries.find(|entry| json::text(entry, "name") == Some(name)).cloned().unwrap_or_default()
    }

    /// The plugin's folder, and its marketplace's if that is a folder which is used in place.
    fn place(
        &self,
        finder: &Finder,
        install: &Object,
        entry: &Object,
        market: &str,
    ) -> Result<(PathBuf, Option<PathBuf>), Diagnostic> {
        let is_folder =
            self.known.get(market).is_some_and(|m| m["source"]["source"] == "directory");
        match (self.location(market), json::text(entry, marketplace::SOURCE)) {
            (Some(folder), Some(source)) if is_folder => {
                Ok((marketplace::stored_at(folder, source)?, Some(folder.to_owned())))
            }
            _ => {
                let path = json::text(install, "installPath").unwrap_or_default();
                Ok((finder.config_dir.join("plugins").join(path), None))
            }
        }
    }
}
