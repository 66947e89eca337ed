//! Other extensions that do part of Skillway's work.

use serde_json::json;
use skillway_skill_registry::Scope;

use super::filter::{Patterns, is_wildcard};
use super::{
    CommandLine, Package, SETTINGS_FILE, config_dirs, package, packages, settings, strings,
};
use crate::Environment;
use crate::Feature::{self, *};

/// Each extension by its unscoped name, with what would otherwise be done twice.
const KNOWN: [(&str, &[Feature]); 5] = [
    ("pi-claude-compat", &[NativeSkills, Variables]),
    ("pi-agent-skills", &[Catalog, Tools]),
    ("skill-command", &[Separators]),
    (
        "pi-better-skills",
        &[
            NativeSkills,
            Mentions,
            PathFallback,
            WholeFirstLoad,
            Globs,
            References,
            ModelOverrides,
            Guidance,
            PiDocs,
        ],
    ),
    ("pi-ask-claude", &[AskClaude]),
];

/// An installed extension for whose features Skillway stands down.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overlap {
    /// The extension's name.
    pub name: &'static str,
    /// How pi's settings or command line name it.
    pub source: String,
    /// What it provides.
    pub features: &'static [Feature],
}

/// The overlapping extensions that pi loads. Some register nothing, so they are known by name.
pub fn overlaps(environment: &Environment, launch: &CommandLine) -> Vec<Overlap> {
    among(&extensions(environment, launch, &packages(environment)))
}

/// Every package and extension that pi's settings or command line name, whether it is on or off.
pub(super) fn extensions(
    environment: &Environment,
    launch: &CommandLine,
    packages: &[Package],
) -> Vec<Package> {
    let by_path =
        |scope, base: &_, path: &str| package::read(environment, scope, base, &json!(path));
    let named = launch.extensions.iter();
    let mut all: Vec<_> =
        named.filter_map(|path| by_path(Scope::User, environment.workspace(), path)).collect();
    if !launch.no_extensions {
        all.extend_from_slice(packages);
        for (scope, dir) in config_dirs(environment) {
            let entries = &strings(&settings(&dir)["extensions"]).unwrap_or_default();
            let patterns = Patterns { environment, base: &dir, entries };
            let filter = patterns.overrides(&dir.join(SETTINGS_FILE));
            let found = dir.join("extensions").read_dir().into_iter().flatten().flatten();
            let found = found.map(|entry| entry.path().to_string_lossy().into_owned());
            let listed = patterns.inclusions().filter(|it| !is_wildcard(it)).map(str::to_owned);
            for mut one in listed.chain(found).filter_map(|path| by_path(scope, &dir, &path)) {
                let files = one.entry_points(environment);
                one.extensions_enabled =
                    files.is_empty() || files.iter().any(|it| filter.allows(it));
                all.push(one);
            }
        }
    }
    all.retain(|package| package.scope == Scope::User || launch.project_trusted != Some(false));
    all
}

/// The overlapping extensions among these. Of two entries for one package the first counts, because
/// a project's entry replaces the user's.
pub(super) fn among(extensions: &[Package]) -> Vec<Overlap> {
    let found = KNOWN.into_iter().filter_map(|(name, features)| {
        let package = extensions.iter().find(|package| {
            package.name.rsplit('/').next() == Some(name) || package.root.ends_with(name)
        })?;
        package.extensions_enabled.then(|| Overlap {
            name,
            source: package.source.clone(),
            features,
        })
    });
    found.collect()
}
