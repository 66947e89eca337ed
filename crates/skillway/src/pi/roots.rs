//! Where pi looks for its own skills.

use skillway_skill_registry::Scope;

use super::filter::{Patterns, is_wildcard, stem};
use super::{Package, SETTINGS_FILE, config_dirs, settings, strings};
use crate::Environment;
use crate::workspace::harness::NativeRoot;

pub(super) fn all(environment: &Environment, packages: &[Package]) -> Vec<NativeRoot> {
    let mut roots = Vec::new();
    for (scope, dir) in config_dirs(environment) {
        let (entries, file) =
            (strings(&settings(&dir)["skills"]).unwrap_or_default(), dir.join(SETTINGS_FILE));
        let patterns = Patterns { environment, base: &dir, entries: &entries };
        let root = |path, loose_files, filter| NativeRoot {
            path,
            scope,
            package: None,
            loose_files,
            filter,
        };
        for entry in patterns.inclusions().filter(|entry| !is_wildcard(entry)) {
            roots.push(root(environment.resolve_from(&dir, entry), true, patterns.listing(&file)));
        }
        roots.push(root(dir.join("skills"), true, patterns.overrides(&file)));
        let home = [environment.home().to_owned()];
        for parent in if scope == Scope::Project { environment.project_dirs() } else { &home } {
            let base = &parent.join(".agents");
            roots.push(root(
                base.join("skills"),
                false,
                Patterns { base, ..patterns }.overrides(&file),
            ));
        }
    }
    roots.extend(packages.iter().flat_map(|package| of_package(environment, package)));
    roots
}

fn of_package(environment: &Environment, package: &Package) -> Vec<NativeRoot> {
    let declared = Patterns { environment, base: &package.root, entries: &package.skill_paths };
    let filter = package.filter(environment, "skills", declared);
    let roots = declared.inclusions().map(|entry| NativeRoot {
        path: environment.resolve_from(&package.root, stem(entry)),
        scope: package.scope,
        package: Some(package.root.clone()),
        loose_files: true,
        filter: filter.clone(),
    });
    roots.collect()
}
