//! Where pi looks for its own skills.

use std::path::Path;

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use skillway_skill_registry::Scope;

use super::{Package, config_dirs, packages, settings, strings};
use crate::Environment;
use crate::workspace::harness::{Filter, NativeRoot};

pub(super) fn all(environment: &Environment) -> Vec<NativeRoot> {
    let mut roots = Vec::new();
    for (scope, dir) in config_dirs(environment) {
        let entries = strings(&settings(&dir)["skills"]).unwrap_or_default();
        let overrides = overrides(&dir, &entries);
        let root = |path, loose_files| {
            let filter = Filter { only: None, overrides: overrides.clone() };
            NativeRoot { path, scope, package: None, loose_files, filter }
        };
        let listed = inclusions(&entries).map(|entry| environment.resolve_from(&dir, stem(entry)));
        roots.extend(listed.chain([dir.join("skills")]).map(|path| root(path, true)));
        let home = [environment.home().to_owned()];
        let parents = if scope == Scope::Project { environment.project_dirs() } else { &home };
        roots.extend(parents.iter().map(|parent| root(parent.join(".agents/skills"), false)));
    }
    roots.extend(packages(environment).iter().flat_map(|package| of_package(environment, package)));
    roots
}

fn of_package(environment: &Environment, package: &Package) -> Vec<NativeRoot> {
    let chosen = package.skill_filter.as_deref();
    let narrows = |list: &&[String]| list.is_empty() || inclusions(list).next().is_some();
    let entries = [&package.skill_paths, chosen.unwrap_or_default()].concat();
    let filter = Filter {
        only: chosen.filter(narrows).map(|list| globs(&package.root, inclusions(list))),
        overrides: overrides(&package.root, &entries),
    };
    let roots = inclusions(&package.skill_paths).map(|entry| NativeRoot {
        path: environment.resolve_from(&package.root, stem(entry)),
        scope: package.scope,
        package: Some(package.root.clone()),
        loose_files: true,
        filter: filter.clone(),
    });
    roots.collect()
}

fn inclusions(entries: &[String]) -> impl Iterator<Item = &str> {
    entries.iter().map(String::as_str).filter(|entry| !entry.starts_with(['!', '-', '+']))
}

/// In whatever order they are written, `+path` beats `!pattern`, and `-path` beats both.
fn overrides(base: &Path, entries: &[String]) -> Vec<(GlobSet, bool)> {
    let marked = |mark| entries.iter().filter_map(move |entry| entry.strip_prefix(mark));
    let used = ['!', '+', '-'].into_iter().filter(|mark| marked(*mark).next().is_some());
    used.map(|mark| (globs(base, marked(mark)), mark == '+')).collect()
}

/// The folder in which a pattern such as `skills/*/SKILL.md` starts.
fn stem(entry: &str) -> &str {
    let Some(wildcard) = entry.find(['*', '?']) else { return entry };
    entry[..wildcard].rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// pi matches a pattern against a skill's path from `base`, its absolute path and its name.
fn globs<'a>(base: &Path, patterns: impl Iterator<Item = &'a str>) -> GlobSet {
    let base = globset::escape(&base.to_string_lossy());
    let mut set = GlobSetBuilder::new();
    for pattern in patterns.map(|pattern| pattern.trim_start_matches("./").trim_end_matches('/')) {
        for form in [format!("{base}/{pattern}"), pattern.to_owned(), format!("**/{pattern}")] {
            if let Ok(glob) = GlobBuilder::new(&form).literal_separator(true).build() {
                set.add(glob);
            }
        }
    }
    set.build().unwrap_or_default()
}
