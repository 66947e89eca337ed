//! The harness's own skills: those it loaded, and those it dropped for a fault that we can mend.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillway_skill_registry::{Diagnostic, Root, Scope, Skill};

use super::sources::{NativeScan, native_origin};
use crate::{Environment, NativeSkill};

#[derive(Default)]
pub(super) struct Natives {
    pub(super) loaded: Vec<Arc<Skill>>,
    pub(super) rescued: Vec<Arc<Skill>>,
    /// On disk, but left out by a flag, a filter or an ignore file.
    pub(super) dormant: Vec<Arc<Skill>>,
    /// Package roots, by the canonical file of each skill.
    pub(super) packages: HashMap<PathBuf, PathBuf>,
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl Natives {
    /// Until the harness has `reported` its skills, all that its settings allow are taken as loaded.
    pub(super) fn sort(
        environment: &Environment,
        scans: &[NativeScan],
        reported: Option<&[NativeSkill]>,
    ) -> Self {
        let mut this = Self::default();
        let scanned: HashMap<&Path, &Arc<Skill>> =
            scans.iter().rev().flat_map(|scan| &scan.skills).map(|s| (&*s.file, s)).collect();
        for native in reported.into_iter().flatten() {
            this.take_reported(environment, native, scanned.get(&*native.file).copied());
        }
        let mut seen: HashSet<_> = this.loaded.iter().map(|s| s.canonical_file.clone()).collect();
        let names: HashSet<_> = this.loaded.iter().map(|skill| skill.name.clone()).collect();
        for NativeScan { root, enabled, skills } in scans {
            for skill in skills.iter().filter(|skill| seen.insert(skill.canonical_file.clone())) {
                let list = match reported {
                    _ if !enabled || !root.filter.allows(&skill.file) => &mut this.dormant,
                    None => &mut this.loaded,
                    Some(_)
                        if names.contains(&skill.name)
                            || (environment.profile().drops_by_accident)(skill) =>
                    {
                        &mut this.rescued
                    }
                    Some(_) => &mut this.dormant,
                };
                list.push(Arc::clone(skill));
                this.note_package(skill, root.package.as_ref());
            }
        }
        this
    }

    fn take_reported(
        &mut self,
        environment: &Environment,
        native: &NativeSkill,
        scanned: Option<&Arc<Skill>>,
    ) {
        let scope = native.scope.unwrap_or_else(|| scope_by_place(environment, &native.file));
        let skill = scanned.filter(|skill| skill.origin.scope == scope).cloned().or_else(|| {
            let origin = native_origin(scope, native.package.as_deref());
            let mut scan = Root::skill_files([&native.file], origin).scan();
            self.diagnostics.append(&mut scan.diagnostics);
            scan.skills.pop()
        });
        if let Some(skill) = skill {
            self.note_package(&skill, native.package.as_ref());
            self.loaded.push(skill);
        }
    }

    fn note_package(&mut self, skill: &Skill, package: Option<&PathBuf>) {
        self.packages.extend(package.map(|root| (skill.canonical_file.clone(), root.clone())));
    }
}

/// Only what lies in the user's own folders, and outside the project, is taken to be the user's.
fn scope_by_place(environment: &Environment, file: &Path) -> Scope {
    let users = file.starts_with(environment.config_dir())
        || (file.starts_with(environment.home()) && !environment.in_project(file));
    if users { Scope::User } else { Scope::Project }
}
