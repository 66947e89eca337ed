//! The packages in pi's settings.

use std::path::{Path, PathBuf};

use serde_json::Value;
use skillway_skill_registry::Scope;

use super::{config_dirs, settings, strings};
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
    /// False when the entry switches all of its extensions off.
    pub extensions_enabled: bool,
    pub(super) skill_paths: Vec<String>,
    pub(super) skill_filter: Option<Vec<String>>,
}

/// The packages that the project's and the user's settings list, in that order.
pub fn packages(environment: &Environment) -> Vec<Package> {
    let listed = config_dirs(environment).flat_map(|(scope, dir)| {
        let entries = settings(&dir)["packages"].as_array().cloned().unwrap_or_default();
        entries.into_iter().filter_map(move |entry| read(environment, scope, &dir, &entry))
    });
    listed.collect()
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
    let conventional = if manifest["pi"].is_object() { vec![] } else { vec!["skills".to_owned()] };
    Some(Package {
        source: source.to_owned(),
        scope,
        name: manifest["name"].as_str().unwrap_or(&folder_name).to_owned(),
        version: manifest["version"].as_str().map(str::to_owned),
        extensions_enabled: strings(&entry["extensions"]).is_none_or(|list| !list.is_empty()),
        skill_paths: strings(&manifest["pi"]["skills"]).unwrap_or(conventional),
        skill_filter: strings(&entry["skills"]),
        root,
    })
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
