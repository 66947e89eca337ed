//! The harness's own skills: those it loaded, and those it dropped for a fault that we can mend.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillway_skill_registry::{Diagnostic, Root, Scope, Skill};

use super::environment::canonical;
use super::off::Restriction;
use super::sources::{NativeScan, native_origin};
use crate::{Environment, Harness, NativeSkill};

#[derive(Default)]
pub(super) struct Natives {
    pub(super) loaded: Vec<Arc<Skill>>,
    pub(super) rescued: Vec<Arc<Skill>>,
    /// On disk, but left out by a flag or an ignore file.
    pub(super) dormant: Vec<Arc<Skill>>,
    /// Switched off in the harness's settings.
    pub(super) off: Vec<(Arc<Skill>, Restriction)>,
    /// The canonical files that the harness itself loaded as the project's.
    pub(super) of_project: HashSet<PathBuf>,
    /// Package roots, by the canonical file of each skill.
    pub(super) packages: HashMap<PathBuf, PathBuf>,
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl Natives {
    /// Until the harness has `reported` its skills, all that its settings allow are taken as loaded.
    pub(super) fn sort(
        environment: &Environment,
        harness: &Harness,
        scans: &[NativeScan],
        reported: Option<&[NativeSkill]>,
    ) -> Self {
        let mut this = Self::default();
        let scanned: HashMap<&Path, &Arc<Skill>> =
            scans.iter().rev().flat_map(|scan| &scan.skills).map(|s| (&*s.file, s)).collect();
        for native in reported.into_iter().flatten() {
            let scope =
                native.scope.unwrap_or_else(|| scope_by_place(environment, harness, native));
            this.take_reported(native, scope, scanned.get(&*native.file).copied());
        }
        let mut seen: HashSet<_> = this.loaded.iter().map(|s| s.canonical_file.clone()).collect();
        let names: HashSet<_> = this.loaded.iter().map(|skill| skill.name.clone()).collect();
        for NativeScan { root, enabled, skills } in scans {
            for skill in skills {
                if !root.filter.allows(&skill.file) {
                    let remedy = "switch it on again there";
                    let restriction = Restriction::off(&root.filter.file, "a filter", remedy);
                    this.off.push((Arc::clone(skill), restriction));
                    continue;
                }
                if !seen.insert(skill.canonical_file.clone()) {
                    continue;
                }
                let list = match reported {
                    _ if !enabled => &mut this.dormant,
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
        // The harness may load the same file by another path, and then that counts.
        let loaded: HashSet<_> = this.loaded.iter().map(|skill| &skill.canonical_file).collect();
        this.off.retain(|(skill, _)| !loaded.contains(&skill.canonical_file));
        this
    }

    fn take_reported(&mut self, native: &NativeSkill, scope: Scope, scanned: Option<&Arc<Skill>>) {
        let skill = scanned.filter(|skill| skill.origin.scope == scope).cloned().or_else(|| {
            let origin = native_origin(scope, native.package.as_deref());
            let mut scan = Root::skill_files([&native.file], origin).scan();
            self.diagnostics.append(&mut scan.diagnostics);
            scan.skills.pop()
        });
        if let Some(skill) = skill {
            self.note_package(&skill, native.package.as_ref());
            if native.scope == Some(Scope::Project) {
                self.of_project.insert(skill.canonical_file.clone());
            }
            self.loaded.push(skill);
        }
    }

    fn note_package(&mut self, skill: &Skill, package: Option<&PathBuf>) {
        self.packages.extend(package.map(|root| (skill.canonical_file.clone(), root.clone())));
    }
}

/// Whose a skill is that an extension has handed to the harness. It is the project's if it lies in
/// the project, or in a dot folder such as `.claude` above the workspace, unless the user installed
/// it there as a package.
fn scope_by_place(environment: &Environment, harness: &Harness, native: &NativeSkill) -> Scope {
    let file = &native.file;
    let installed = harness.user_packages.iter().map(PathBuf::as_path);
    let real = canonical(file);
    let is_installed = installed
        .chain([environment.config_dir()])
        .any(|root| file.starts_with(root) || real.starts_with(canonical(root)));
    let mut parents =
        environment.workspace().ancestors().take_while(|dir| !environment.home().starts_with(dir));
    let is_above = parents.any(|dir| {
        file.strip_prefix(dir)
            .is_ok_and(|rest| rest.as_os_str().as_encoded_bytes().starts_with(b"."))
    });
    let of_project = is_above || environment.scope_of(file) == Scope::Project;
    if of_project && !is_installed { Scope::Project } else { Scope::User }
}
