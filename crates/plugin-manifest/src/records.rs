//! Claude Code's install records. Its cache is never searched, because it keeps removed versions.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde_json::Value;
use skillway_documents::json_file;

use crate::finder::Opener;
use crate::marketplace::{self, RELATIVE_SOURCE};
use crate::switches::{PluginSwitches, Switch};
use crate::{
    Diagnostic, DiagnosticKind, Finder, FoundPlugins, Installer, Marketplace, MarketplaceEntry,
    Object, PluginFolder, Scope, checkout, json,
};

const RECORD_VERSION: u64 = 2;
/// Claude Code lists these among the enabled plugins, but keeps no record of them.
const UNRECORDED_MARKETPLACES: [&str; 3] = ["builtin", "inline", "skills-dir"];

/// What Claude Code has recorded about its plugins and marketplaces.
pub(crate) struct Records<'a> {
    finder: &'a Finder,
    opener: Opener<'a>,
    file: PathBuf,
    /// Each plugin's installs, by `entry@marketplace`.
    installs: Object,
    marketplaces: KnownMarketplaces,
    /// The [identities](checkout::identity) of the project's folders.
    project_dirs: Vec<PathBuf>,
}

impl<'a> Records<'a> {
    pub(crate) fn read(finder: &'a Finder, found: &mut FoundPlugins) -> Option<Self> {
        let file = finder.plugins_dir.join("installed_plugins.json");
        let installs = found.note(read_installs(&file))?;
        let known = json_file::read_object(&finder.plugins_dir.join("known_marketplaces.json"));
        let mut known = found.note(known).flatten().unwrap_or_default();
        for location in known.values_mut().filter_map(|it| it.get_mut("installLocation")) {
            if let Some(recorded) = location.as_str() {
                *location = locate(&finder.plugins_dir, recorded).to_string_lossy().into();
            }
        }
        Some(Self {
            finder,
            opener: finder.opener(),
            file,
            installs,
            marketplaces: KnownMarketplaces { known, entries: HashMap::new() },
            project_dirs: finder
                .project_dirs
                .iter()
                .filter_map(|dir| checkout::identity(dir))
                .collect(),
        })
    }

    pub(crate) fn open_enabled(&mut self, switches: &PluginSwitches<'_>, found: &mut FoundPlugins) {
        let mut unrecorded = Vec::new();
        for (id, enabled_by) in switches.enabled() {
            if self.installs.contains_key(id) {
                self.open(id, enabled_by, found);
            } else if (enabled_by == Scope::User || self.finder.project_overrides)
                && !UNRECORDED_MARKETPLACES.contains(&split_id(id).1)
            {
                unrecorded.push(id);
            }
        }
        if !unrecorded.is_empty() {
            let cause =
                format!("has no record of these enabled plugins: {}", unrecorded.join(", "));
            let diagnostic = Diagnostic::new(DiagnosticKind::Missing, &self.file, cause);
            found
                .diagnostics
                .push(diagnostic.with_remedy("install or disable them in Claude Code"));
        }
    }

    pub(crate) fn open_disabled(
        &mut self,
        switches: &PluginSwitches<'_>,
        found: &mut FoundPlugins,
    ) {
        let ids = self.installs.keys().filter(|id| !matches!(switches.get(id), Switch::On(_)));
        for id in Vec::from_iter(ids.cloned()) {
            self.open(&id, Scope::User, found);
        }
    }

    fn open(&mut self, id: &str, enabled_by: Scope, found: &mut FoundPlugins) {
        let (name, market) = split_id(id);
        let installs = json::items(&self.installs[id]).iter().filter_map(|install| {
            let install = install.as_object().filter(|it| json::text(it, "installPath").is_some());
            let fault =
                || json::fault(&self.file, format!("the record of {id} has no `installPath`"));
            found.note(install.ok_or_else(fault))
        });
        let installs = Vec::from_iter(installs);
        let Some((install, scope)) = self.choose(&installs) else {
            if enabled_by == Scope::Project && self.finder.project_overrides && !installs.is_empty()
            {
                let cause = format!("{id} is enabled here, but installed only for another project");
                let diagnostic = Diagnostic::new(DiagnosticKind::Missing, &self.file, cause);
                found.diagnostics.push(diagnostic.with_remedy("install it for this project too"));
            }
            return;
        };
        // Older records do not repeat what the marketplace says about the plugin.
        let entry = match install.get("entryDeclarations").and_then(Value::as_object) {
            Some(declared) => declared.clone(),
            None => self.marketplaces.entry(name, market, found),
        };
        let Some((root, boundary)) = found.note(self.place(install, &entry, market)) else {
            return;
        };
        let scopes = [scope, enabled_by, self.finder.config_scope, self.finder.plugins_scope];
        found.append(self.opener.open(PluginFolder {
            entry,
            entry_file: self.file.clone(),
            scope: if scopes.contains(&Scope::Project) { Scope::Project } else { Scope::User },
            installer: Installer::ClaudeCode,
            source: Some(self.marketplaces.source(market)),
            version: json::text(install, "version").map(str::to_owned),
            boundary,
            ..self.opener.describe(root, name, market)
        }));
    }

    /// Returns the install that applies here. An install that was made for another project does not.
    fn choose<'b>(&self, installs: &[&'b Object]) -> Option<(&'b Object, Scope)> {
        let is_local =
            |install: &Object| matches!(json::text(install, "scope"), Some("project" | "local"));
        let is_here = |install: &Object| {
            let path = json::text(install, "projectPath").map(Path::new);
            path.and_then(checkout::identity).is_some_and(|path| self.project_dirs.contains(&path))
        };
        let users = installs.iter().find(|it| !is_local(it)).map(|it| (*it, Scope::User));
        let projects =
            installs.iter().find(|it| is_local(it) && is_here(it)).map(|it| (*it, Scope::Project));
        if self.finder.project_overrides { projects.or(users) } else { users.or(projects) }
    }

    /// Returns the plugin's folder, and its marketplace's if that is a folder which is used in place.
    fn place(
        &self,
        install: &Object,
        entry: &Object,
        market: &str,
    ) -> Result<(PathBuf, Option<PathBuf>), Diagnostic> {
        match (self.marketplaces.folder_in_place(market), json::text(entry, RELATIVE_SOURCE)) {
            (Some(folder), Some(source)) => {
                Ok((marketplace::stored_at(folder, source)?, Some(folder.to_owned())))
            }
            _ => {
                let path = json::text(install, "installPath").unwrap_or_default();
                Ok((locate(&self.finder.plugins_dir, path), None))
            }
        }
    }
}

/// Returns a recorded folder or, if that is gone, the same folder under `plugins_dir`. Records hold
/// absolute paths, which go stale when Claude Code's folder is mounted in a container or synced.
fn locate(plugins_dir: &Path, recorded: &str) -> PathBuf {
    let as_recorded = plugins_dir.join(recorded);
    if as_recorded.is_dir() {
        return as_recorded;
    }
    let names: Vec<_> = recorded.split(['/', '\\']).filter(|name| !name.is_empty()).collect();
    let tails = (0..names.len())
        .map(|start| &names[start..])
        .filter(|tail| matches!(tail, ["cache" | "marketplaces", _, ..]) && !tail.contains(&".."));
    let mut moved = tails.map(|tail| plugins_dir.join(tail.join("/")));
    moved.find(|folder| folder.is_dir()).unwrap_or(as_recorded)
}

fn split_id(id: &str) -> (&str, &str) {
    id.rsplit_once('@').unwrap_or((id, ""))
}

fn read_installs(file: &Path) -> Result<Object, Diagnostic> {
    let Some(mut record) = json_file::read_object(file)? else { return Ok(Object::new()) };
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

/// The marketplaces that Claude Code knows. Each is read only when a record needs it.
struct KnownMarketplaces {
    known: Object,
    /// The entries of those that were read, by the marketplace's name and then their own.
    entries: HashMap<String, HashMap<String, MarketplaceEntry>>,
}

impl KnownMarketplaces {
    fn location(&self, market: &str) -> Option<&Path> {
        json::text(self.known.get(market)?.as_object()?, "installLocation").map(Path::new)
    }

    fn folder_in_place(&self, market: &str) -> Option<&Path> {
        self.location(market).filter(|_| self.known[market]["source"]["source"] == "directory")
    }

    /// Returns the repository, address or folder that a marketplace was added from.
    fn source(&self, market: &str) -> String {
        let source = self.known.get(market).map_or(&Value::Null, |known| &known["source"]);
        let place = ["repo", "url", "package", "path"].iter().find_map(|key| source[key].as_str());
        format!(
            "{}:{}",
            source["source"].as_str().unwrap_or("marketplace"),
            place.unwrap_or(market)
        )
    }

    fn entry(&mut self, name: &str, market: &str, found: &mut FoundPlugins) -> Object {
        let location = self.location(market).map(Path::to_owned);
        let entries = self.entries.entry(market.to_owned()).or_insert_with(|| {
            let read = location.and_then(|folder| found.note(Marketplace::read(&folder))?);
            // Of two entries with one name, the first counts.
            let entries = read.into_iter().flat_map(|it| it.entries.into_iter().rev());
            entries.map(|entry| (entry.name.clone(), entry)).collect()
        });
        entries.get(name).map(MarketplaceEntry::as_recorded).unwrap_or_default()
    }
}
