//! Other extensions that do part of Skillway's work.

use serde_json::json;
use skillway_skill_registry::Scope;

use super::{CommandLine, config_dirs, package, packages, settings, strings};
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
    let by_path =
        |scope, base: &_, path: &str| package::read(environment, scope, base, &json!(path));
    let mut loaded = Vec::new();
    if !launch.no_extensions {
        loaded = packages(environment);
        for (scope, dir) in config_dirs(environment) {
            let listed = strings(&settings(&dir)["extensions"]).unwrap_or_default();
            let found = dir.join("extensions").read_dir().into_iter().flatten().flatten();
            let paths = found.map(|entry| entry.path().to_string_lossy().into_owned());
            let enabled = listed.into_iter().filter(|path| !path.starts_with(['!', '-']));
            loaded.extend(enabled.chain(paths).filter_map(|path| by_path(scope, &dir, &path)));
        }
    }
    let named = launch.extensions.iter();
    loaded.extend(named.filter_map(|path| by_path(Scope::User, environment.workspace(), path)));
    loaded.retain(|package| {
        package.extensions_enabled
            && (package.scope == Scope::User || launch.project_trusted != Some(false))
    });

    let found = KNOWN.into_iter().filter_map(|(name, features)| {
        let package = loaded.iter().find(|package| {
            package.name.rsplit('/').next() == Some(name) || package.root.ends_with(name)
        })?;
        Some(Overlap { name, source: package.source.clone(), features })
    });
    found.collect()
}
