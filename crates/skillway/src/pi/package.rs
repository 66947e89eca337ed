//! The packages in pi's settings.

use std::path::{Path, PathBuf};

use serde_json::Value;
use skillway_skill_registry::Scope;

use super::filter::{Patterns, stem};
use super::{SETTINGS_FILE, config_dirs, settings, strings};
use crate::workspace::harness::Filter;
use crate::{Environment, json_file};

/// An entry of pi's `packages` setting.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Package {
    /// The source as pi wrote it, such as `npm:name@1.0.0`.
    pub source: String,
    /// Whose settings list it.
    pub scope: Scope,
    /// Where pi keeps it. It may not be installed yet.
    pub root: PathBuf,
    /// The name in its `package.json`, or else the last part of its source.
    pub name: String,
    /// The version in its `package.json`.
    pub version: Option<String>,
    /// False when pi's settings switch all of its extensions off.
    pub extensions_enabled: bool,
    pub(super) skill_paths: Vec<String>,
    extension_paths: Vec<String>,
    /// The settings file that lists it, and its entry there.
    listed_in: (PathBuf, Value),
    /// A project's entry with `autoload: false`, which changes some of the user's choices.
    project_changes: Value,
}

/// Skillway's entry point in release 0.1.0, which a filter that `pi config` saved then still names.
const FIRST_ENTRY_POINT: &str = "dist/extension/index.js";

impl Package {
    /// Which of the package's `skills` or `extensions` are on. `declared` is its manifest's list.
    pub(super) fn filter(
        &self,
        environment: &Environment,
        kind: &str,
        declared: Patterns<'_>,
    ) -> Filter {
        let (file, entry) = &self.listed_in;
        let (chosen, base) = (strings(&entry[kind]), &*self.root);
        let mut filter =
            match chosen.as_deref().map(|entries| Patterns { environment, base, entries }) {
                chosen if entry["autoload"] == false => Filter {
                    file: file.clone(),
                    only: Some(Default::default()),
                    overrides: chosen.into_iter().flat_map(Patterns::changes).collect(),
                },
                Some(chosen) => chosen.selection(file),
                None => Filter { file: file.clone(), ..Filter::default() },
            };
        let entries = &strings(&self.project_changes[kind]).unwrap_or_default();
        filter.overrides.extend(Patterns { environment, base, entries }.changes());
        // What the manifest leaves out, no setting can bring back.
        filter
            .overrides
            .extend(declared.overrides(file).overrides.into_iter().filter(|(_, on)| !on));
        filter
    }

    /// The files that pi would load as the package's extensions, if none were switched off.
    pub(super) fn entry_points(&self, environment: &Environment) -> Vec<PathBuf> {
        let declared = Patterns { environment, base: &self.root, entries: &self.extension_paths };
        let places = declared.inclusions().map(|it| environment.resolve_from(&self.root, stem(it)));
        let found: Vec<_> = places.flat_map(|place| entry_points_at(&place, true)).collect();
        if found.is_empty() { entry_points_at(&self.root, false) } else { found }
    }

    fn has_enabled_extension(&self, environment: &Environment) -> bool {
        let declared = Patterns { environment, base: &self.root, entries: &self.extension_paths };
        let filter = self.filter(environment, "extensions", declared);
        let files = self.entry_points(environment);
        if files.is_empty() {
            // The package is not installed yet, so only an empty list is sure to switch it off.
            return strings(&self.listed_in.1["extensions"]).is_none_or(|list| !list.is_empty());
        }
        let is_forced_on =
            |file: &Path| filter.overrides.iter().any(|(set, on)| *on && set.is_match(file));
        let was_off = self.name == "skillway" && {
            let first = self.root.join(FIRST_ENTRY_POINT);
            filter
                .overrides
                .iter()
                .rfind(|(set, _)| set.is_match(&first))
                .is_some_and(|(_, on)| !on)
        };
        files.iter().any(|file| filter.allows(file) && (!was_off || is_forced_on(file)))
    }
}

/// Returns `place` if it is a script, or its index file if it is a folder. With `listing`, a folder
/// that has no index gives the entry points of its children.
fn entry_points_at(place: &Path, listing: bool) -> Vec<PathBuf> {
    let is_script = place.extension().is_some_and(|it| it == "ts" || it == "js" || it == "mjs");
    let indexes = ["index.ts", "index.js"].map(|name| place.join(name));
    match indexes.into_iter().find(|index| index.is_file()) {
        Some(index) => vec![index],
        None if is_script && place.is_file() => vec![place.to_owned()],
        None if listing => {
            let entries = place.read_dir().into_iter().flatten().flatten();
            entries.flat_map(|entry| entry_points_at(&entry.path(), false)).collect()
        }
        None => Vec::new(),
    }
}

/// The packages that the project's and the user's settings list, in that order.
pub fn packages(environment: &Environment) -> Vec<Package> {
    let listed = config_dirs(environment).flat_map(|(scope, dir)| {
        let entries = settings(&dir)["packages"].as_array().cloned().unwrap_or_default();
        entries.into_iter().filter_map(move |entry| read(environment, scope, &dir, &entry))
    });
    let mut packages: Vec<Package> = listed.collect();
    // A project's entry with `autoload: false` only changes the user's entry of the same source.
    let is_change =
        |it: &Package| it.scope == Scope::Project && it.listed_in.1["autoload"] == false;
    for change in packages.extract_if(.., |it| is_change(it)).collect::<Vec<_>>() {
        match packages.iter_mut().find(|it| it.source == change.source || it.root == change.root) {
            Some(package) => {
                package.project_changes = change.listed_in.1;
                package.extensions_enabled = package.has_enabled_extension(environment);
            }
            None => packages.insert(0, change),
        }
    }
    packages
}

pub(super) fn read(
    environment: &Environment,
    scope: Scope,
    base: &Path,
    entry: &Value,
) -> Option<Package> {
    let source = entry.as_str().or(entry["source"].as_str())?.trim();
    let root = install_path(environment, base, source);
    let manifest: Value =
        json_file::read(&root.join("package.json")).ok().flatten().unwrap_or_default();
    let folder_name = root.file_name().unwrap_or_default().to_string_lossy();
    let declared = |kind: &str| {
        let conventional = if manifest["pi"].is_object() { vec![] } else { vec![kind.to_owned()] };
        strings(&manifest["pi"][kind]).unwrap_or(conventional)
    };
    let mut package = Package {
        source: source.to_owned(),
        scope,
        name: manifest["name"].as_str().unwrap_or(&folder_name).to_owned(),
        version: manifest["version"].as_str().map(str::to_owned),
        extensions_enabled: true,
        skill_paths: declared("skills"),
        extension_paths: declared("extensions"),
        listed_in: (base.join(SETTINGS_FILE), entry.clone()),
        project_changes: Value::Null,
        root,
    };
    package.extensions_enabled = package.has_enabled_extension(environment);
    Some(package)
}

fn install_path(environment: &Environment, base: &Path, source: &str) -> PathBuf {
    if let Some(spec) = source.strip_prefix("npm:") {
        // The `@` of a scope comes first, so it is no version.
        let end = spec.match_indices('@').map(|(at, _)| at).find(|at| *at > 0);
        return base.join("npm/node_modules").join(&spec[..end.unwrap_or(spec.len())]);
    }
    let address = source.split_once("://").map(|(_, rest)| rest).or(source.strip_prefix("git:"));
    let Some(address) = address else { return environment.resolve_from(base, source) };
    let (authority, path) = address.split_once('/').unwrap_or((address, ""));
    let authority = authority.rsplit('@').next().unwrap_or(authority);
    // After the colon comes a port or, in `git@host:owner/name`, the owner.
    let (host, owner) = authority.split_once(':').unwrap_or((authority, ""));
    let owner = if owner.parse::<u16>().is_ok() { "" } else { owner };
    let path = path.split(['@', '#']).next().unwrap_or(path).trim_end_matches(".git");
    base.join("git").join(host).join(owner).join(path)
}
