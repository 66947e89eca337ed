//! The skills and commands of a workspace, and the indexes over them.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use skillway_documents::PartKind as Part;
use skillway_skill_registry::excerpt::ExcerptIndex;
use skillway_skill_registry::globs::GlobIndex;
use skillway_skill_registry::rank::SearchIndex;
use skillway_skill_registry::{Diagnostic, DiagnosticKind, Kind, Registry, Skill};

use super::environment::canonical;
use super::native::Natives;
use super::off::{self, Level, Restriction};
use super::sources::{Sources, claude_dirs};
use crate::permission::may_use;
use crate::{Environment, Harness, NativeSkill, Trust};

/// The skills and commands, sorted by how they can be reached. A library never changes once it is
/// built, so plans and background threads can share it.
pub(crate) struct Library {
    /// The skills and commands that can be used.
    pub(crate) registry: Registry,
    /// Skills that a flag or an ignore file keeps out of the list. Another skill can still refer to them.
    pub(crate) dormant: Registry,
    /// The project's skills and commands while it is not trusted. Nothing reaches them.
    pub(crate) withheld: Registry,
    /// The skills and commands that the user has switched off. Nothing reaches them.
    pub(crate) off: Registry,
    /// The switches that apply, by the canonical file of each skill.
    restrictions: HashMap<PathBuf, Restriction>,
    /// The canonical files that Claude Code finds, if the harness finds them too.
    shared_with_claude: HashSet<PathBuf>,
    /// The canonical files that the harness itself loaded as the project's.
    pub(super) harness_project_files: HashSet<PathBuf>,
    /// The canonical files of the harness's skills that it dropped by accident.
    rescued: HashSet<PathBuf>,
    /// Package roots, by the canonical file of each skill.
    packages: HashMap<PathBuf, PathBuf>,
    diagnostics: Vec<Diagnostic>,
    globs: OnceLock<(GlobIndex, Vec<Diagnostic>)>,
    excerpts: OnceLock<ExcerptIndex>,
    /// The index of the [advertised](Self::advertised) skills, which the first search builds.
    pub(crate) search: OnceLock<SearchIndex>,
    folders: OnceLock<HashMap<PathBuf, Arc<Skill>>>,
    plugin_roots: Mutex<HashMap<PathBuf, Option<PathBuf>>>,
}

impl Library {
    pub(crate) fn new(
        environment: &Environment,
        harness: &Harness,
        sources: &Sources,
        reported: Option<&[NativeSkill]>,
        trust: Trust,
    ) -> Self {
        let natives = Natives::sort(environment, harness, &sources.native, reported);
        let Natives { loaded, rescued, mut dormant, off, of_project, packages, mut diagnostics } =
            natives;
        diagnostics.retain(|diagnostic| !sources.diagnostics.contains(diagnostic));
        diagnostics.extend(sources.diagnostics.iter().cloned());
        // The registry reports a skill's hooks and its `context: fork` as not run. Here they do run.
        diagnostics.retain(|it| {
            it.kind != DiagnosticKind::NotRun
                || !matches!(it.part, Some(Part::Agents | Part::Hooks))
        });
        let own_files: HashSet<_> =
            loaded.iter().chain(&rescued).map(|s| &s.canonical_file).collect();
        let shared =
            sources.foreign.iter().filter(|skill| own_files.contains(&skill.canonical_file));
        let shared_with_claude = shared
            .filter(|skill| off::is_claude_origin(skill))
            .map(|s| s.canonical_file.clone())
            .collect();
        let restrictions = off::find(sources, &loaded, rescued.iter().chain(&dormant), &off, trust);

        let mut active: Vec<_> = loaded.iter().chain(&rescued).cloned().collect();
        for skill in &sources.foreign {
            let asleep = harness.no_discovery && skill.kind == Kind::Skill;
            if asleep { &mut dormant } else { &mut active }.push(Arc::clone(skill));
        }
        let mut switched_off: Vec<_> = off.into_iter().map(|(skill, _)| skill).collect();
        for list in [&mut active, &mut dormant].into_iter().filter(|_| !restrictions.is_empty()) {
            switched_off.extend(list.extract_if(.., |skill| {
                let Some(restriction) = restrictions.get(&skill.canonical_file) else {
                    return false;
                };
                restriction.narrow(skill);
                restriction.level == Level::Off
            }));
        }
        switched_off.retain(|skill| may_use(skill.origin.scope, trust));
        let barred = |s: &mut Arc<Skill>| !may_use(s.origin.scope, trust);
        let mut withheld: Vec<_> = active.extract_if(.., barred).collect();
        dormant.retain_mut(|skill| !barred(skill));
        let registry = Registry::new(active);
        withheld.retain(|skill| registry.by_canonical_path(&skill.canonical_file).is_none());
        Self {
            registry,
            dormant: Registry::new(dormant),
            withheld: Registry::new(withheld),
            off: Registry::new(switched_off),
            restrictions,
            shared_with_claude,
            harness_project_files: of_project,
            rescued: rescued.iter().map(|skill| skill.canonical_file.clone()).collect(),
            packages,
            diagnostics,
            globs: OnceLock::new(),
            excerpts: OnceLock::new(),
            search: OnceLock::new(),
            folders: OnceLock::new(),
            plugin_roots: Mutex::default(),
        }
    }

    /// Whether the harness lists and expands this skill itself.
    pub(crate) fn is_harness_own(&self, skill: &Skill) -> bool {
        skill.origin.native && !self.rescued.contains(&skill.canonical_file)
    }

    /// The switch that turns a skill off, or narrows it.
    pub(crate) fn restriction_of(&self, skill: &Skill) -> Option<&Restriction> {
        self.restrictions.get(&skill.canonical_file)
    }

    /// Whether a skill's file is one of Claude Code's, by whatever path it was found.
    pub(crate) fn is_from_claude(&self, skill: &Skill, environment: &Environment) -> bool {
        let holds = |dir: &Path| {
            skill.file.starts_with(dir) || skill.canonical_file.starts_with(canonical(dir))
        };
        off::is_claude_origin(skill)
            || self.shared_with_claude.contains(&skill.canonical_file)
            || claude_dirs(environment).any(|(dir, _)| holds(&dir))
    }

    /// The skills that the model learns of from Skillway alone.
    pub(crate) fn advertised(&self) -> impl Iterator<Item = &Arc<Skill>> {
        let skills = self.registry.skills().iter();
        skills.filter(|s| !self.is_harness_own(s) && !s.metadata.disable_model_invocation)
    }

    /// A skill or command that may be in context, by its canonical file.
    pub(crate) fn reachable(&self, file: &Path) -> Option<&Arc<Skill>> {
        self.registry.by_canonical_path(file).or_else(|| self.dormant.by_canonical_path(file))
    }

    /// The skill or command that `` `/name` `` means in the body of `from`. One in the same plugin
    /// is preferred.
    pub(crate) fn referenced(&self, from: &Skill, name: &str) -> Option<&Arc<Skill>> {
        let find = |name: &str| {
            let registry = &self.registry;
            registry
                .skill(name)
                .or_else(|| registry.command(name))
                .or_else(|| self.dormant.skill(name))
        };
        let packaged =
            from.origin.plugin.is_some() || self.packages.contains_key(&from.canonical_file);
        let sibling = packaged.then(|| find(&format!("{}:{name}", from.origin.qualifier)));
        sibling.flatten().or_else(|| find(name))
    }

    /// The problems met while finding skills.
    pub(crate) fn problems(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().chain(self.registry.diagnostics())
    }

    /// The problems met while finding skills, and the invalid globs. This compiles every glob.
    pub(crate) fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.problems().chain(&self.glob_index().1)
    }

    /// Builds the indexes of globs and of folders, which are otherwise built at their first use.
    pub(crate) fn build_indexes(&self) {
        self.glob_index();
        self.owner_of(Path::new("/"));
    }

    pub(crate) fn has_globs(&self) -> bool {
        !self.glob_index().0.is_empty()
    }

    pub(crate) fn matching(&self, path: &Path) -> impl Iterator<Item = &Arc<Skill>> + use<'_> {
        self.glob_index().0.owners_of(path).into_iter().map(|at| &self.registry.skills()[at])
    }

    /// The skills that `output` showed part of when they were indexed.
    pub(crate) fn shown_in(&self, output: &str) -> impl Iterator<Item = &Arc<Skill>> + use<'_> {
        self.excerpt_index().shown_in(output).into_iter().map(|at| &self.registry.skills()[at])
    }

    pub(crate) fn excerpt_index(&self) -> &ExcerptIndex {
        self.excerpts.get_or_init(|| {
            let skills = self.registry.skills().iter().enumerate();
            ExcerptIndex::new(skills.filter_map(|(at, skill)| Some((at, file_text(skill)?))))
        })
    }

    /// The skill in whose folder `file` lies, or else one of the plugin in which it lies.
    pub(crate) fn owner_of(&self, file: &Path) -> Option<&Arc<Skill>> {
        let folders = self.folders.get_or_init(|| {
            let all = || self.registry.skills().iter().chain(self.registry.commands()).rev();
            let plugins = all().filter_map(|s| Some((s.origin.plugin.as_ref()?.root.clone(), s)));
            let own =
                all().filter(|s| s.file.ends_with("SKILL.md")).map(|s| (s.dir().to_owned(), s));
            plugins.chain(own).map(|(folder, skill)| (folder, Arc::clone(skill))).collect()
        });
        file.ancestors().find_map(|folder| folders.get(folder))
    }

    /// The root of the harness's package in which a skill came.
    pub(crate) fn package_of(&self, skill: &Skill) -> Option<&Path> {
        self.packages.get(&skill.canonical_file).map(PathBuf::as_path)
    }

    /// The value of `CLAUDE_PLUGIN_ROOT` for a skill.
    pub(crate) fn plugin_root(&self, skill: &Skill) -> Option<PathBuf> {
        if let Some(plugin) = &skill.origin.plugin {
            return Some(plugin.root.clone());
        }
        let mut known = self.plugin_roots.lock().unwrap_or_else(PoisonError::into_inner);
        let package = self.package_of(skill);
        let root = known.entry(skill.file.clone());
        root.or_insert_with(|| skillway_plugin_root::locate(&skill.file, package)).clone()
    }

    fn glob_index(&self) -> &(GlobIndex, Vec<Diagnostic>) {
        self.globs.get_or_init(|| {
            let skills = self.registry.skills();
            let implicit =
                skills.iter().enumerate().filter(|(_, s)| !s.metadata.disable_model_invocation);
            let (index, errors) = GlobIndex::new(
                implicit.flat_map(|(at, s)| s.metadata.globs.iter().map(move |glob| (at, glob))),
            );
            let diagnostics = errors.into_iter().map(|error| {
                let file = &skills[error.owner].file;
                Diagnostic::new(DiagnosticKind::Frontmatter, file, error.to_string())
            });
            (index, diagnostics.collect())
        })
    }
}

/// A skill's whole file as it is now.
pub(crate) fn file_text(skill: &Skill) -> Option<String> {
    skillway_skill_registry::confined::read(&skill.file, &skill.file).ok().map(|file| file.text)
}
