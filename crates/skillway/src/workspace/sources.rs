//! Every place that may hold skills or commands, scanned once.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillway_skill_registry::{Diagnostic, DiagnosticKind, Kind, Origin, Root, Scan, Scope, Skill};

use super::foreign::Foreign;
use super::plugins::Plugins;
use crate::permission::may_use;
use crate::workspace::harness::{Filter, NativeRoot};
use crate::{Environment, Feature, Harness, Settings, Trust};

/// The qualifier of Claude Code's own folders.
pub(crate) const CLAUDE: &str = "claude";

/// A place that was searched.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct SearchedRoot {
    /// The folder or file. It need not exist.
    pub path: PathBuf,
    /// `native`, `user`, `project` or `plugin`.
    pub origin: &'static str,
    /// How many skills or commands it holds.
    pub count: usize,
}

/// The skills in one of the harness's own roots.
#[derive(Clone)]
pub(super) struct NativeScan {
    pub(super) root: NativeRoot,
    /// False when discovery is off and the user did not name this root.
    pub(super) enabled: bool,
    pub(super) skills: Vec<Arc<Skill>>,
}

#[derive(Clone)]
pub(crate) struct Sources {
    pub(super) foreign: Vec<Arc<Skill>>,
    pub(super) native: Vec<NativeScan>,
    pub(super) diagnostics: Vec<Diagnostic>,
    pub(crate) plugins: Plugins,
    /// The configuration of Codex and OpenCode.
    pub(crate) other_harnesses: Arc<Foreign>,
    pub(crate) roots: Vec<SearchedRoot>,
    /// The folders that were added after the scan.
    pub(crate) added: Vec<Root>,
    trust: Trust,
}

impl Sources {
    pub(crate) fn scan(
        environment: &Environment,
        harness: &Harness,
        settings: &Settings,
        trust: Trust,
    ) -> Self {
        let other_harnesses = Arc::new(Foreign::read(environment, trust));
        // The folders of skills are scanned before plugins are opened, because they may hold some.
        let searched = settings
            .is_on(Feature::Discovery)
            .then(|| skill_roots(environment, settings, &other_harnesses));
        let scans: Vec<_> =
            searched.into_iter().flatten().map(|root| (root.clone(), root.scan())).collect();
        let mut plugins =
            Plugins::find(environment, harness, settings, trust, &other_harnesses, &scans);
        let mut roots: Vec<_> = command_roots(environment, &other_harnesses).collect();
        roots.append(&mut plugins.roots);
        roots.retain(|root| root.kind() == Kind::Skill || settings.is_on(Feature::Commands));
        let mut this = Self {
            foreign: Vec::new(),
            native: Vec::new(),
            diagnostics: std::mem::take(&mut plugins.diagnostics),
            plugins,
            other_harnesses,
            roots: Vec::new(),
            added: Vec::new(),
            trust,
        };
        let named = harness.named.iter().map(|path| (named_root(path), true));
        let usual = harness.roots.iter().map(|root| (root.clone(), !harness.no_discovery));
        for (root, enabled) in named.chain(usual) {
            let skills = this.search(&native_root(&root), Some(&root.path));
            this.native.push(NativeScan { root, enabled, skills });
        }
        this.diagnostics.extend_from_slice(this.other_harnesses.diagnostics());
        for (root, scan) in scans {
            let skills = this.record(&root, root.folder(), scan);
            this.foreign.extend(skills);
        }
        roots.iter().for_each(|root| this.add(root));
        this
    }

    /// Scans a folder that the first scan did not know of, and remembers it for later scans.
    pub(super) fn add_later(&mut self, root: &Root) {
        self.add(root);
        self.added.push(root.clone());
    }

    /// Scans one folder of another harness.
    fn add(&mut self, root: &Root) {
        let skills = self.search(root, root.folder());
        self.foreign.extend(skills);
    }

    fn search(&mut self, root: &Root, path: Option<&Path>) -> Vec<Arc<Skill>> {
        self.record(root, path, root.scan())
    }

    /// Keeps the diagnostics of a root's scan and lists the root as searched. Returns its skills.
    fn record(&mut self, root: &Root, path: Option<&Path>, scan: Scan) -> Vec<Arc<Skill>> {
        let Scan { skills, mut diagnostics, .. } = scan;
        // What is wrong in a project that is not trusted is nobody's concern yet.
        if !may_use(root.origin().scope, self.trust) {
            diagnostics.retain(|diagnostic| diagnostic.kind == DiagnosticKind::Misnamed);
        }
        self.diagnostics.extend(diagnostics);
        let (origin, count) = (root.origin().label(), skills.len());
        self.roots.extend(path.map(|path| SearchedRoot { path: path.to_owned(), origin, count }));
        skills
    }
}

fn skill_roots(environment: &Environment, settings: &Settings, others: &Foreign) -> Vec<Root> {
    let root = |path, scope, qualifier| Root::skills(path, Origin::foreign(scope, qualifier));
    if let Some(list) = environment.var(environment.profile().variables.skill_roots) {
        let list = list.to_string_lossy();
        let entries = list.split(':').map(str::trim).filter(|entry| !entry.is_empty());
        let roots = entries.map(|entry| {
            // A relative root leads into whichever project the harness is started in.
            let (folder, is_fixed) = (environment.resolve(entry), entry.starts_with(['/', '~']));
            let scope = if is_fixed { environment.scope_of(&folder) } else { Scope::Project };
            root(folder, scope, "custom")
        });
        return roots.collect();
    }
    let claude = claude_dirs(environment).map(|(dir, scope)| {
        let root = root(dir.join("skills"), scope, CLAUDE);
        if settings.is_on(Feature::InstalledPlugins) { root.setting_plugins_aside() } else { root }
    });
    let mut roots: Vec<_> = claude.chain(others.skill_roots()).collect();
    // The user's folders come first, then the project's, from the workspace upwards.
    let place = |root: &Root| {
        let holds = |dir: &PathBuf| root.folder().is_some_and(|folder| folder.starts_with(dir));
        let dirs = environment.project_dirs();
        (root.origin().scope == Scope::Project).then(|| dirs.iter().position(holds))
    };
    roots.sort_by_key(place);
    roots
}

fn command_roots(environment: &Environment, others: &Foreign) -> impl Iterator<Item = Root> {
    let claude = claude_dirs(environment)
        .map(|(dir, scope)| Root::commands(dir.join("commands"), Origin::foreign(scope, CLAUDE)));
    claude.chain(others.command_roots())
}

/// Claude Code's folders: the user's, and then the project's from the workspace upwards.
pub(crate) fn claude_dirs(environment: &Environment) -> impl Iterator<Item = (PathBuf, Scope)> {
    let project =
        environment.project_dirs().iter().map(|dir| (dir.join(".claude"), Scope::Project));
    let own = environment.claude_dir();
    let project: Vec<_> = project.filter(|(dir, _)| *dir != own).collect();
    [(own, environment.claude_scope())].into_iter().chain(project)
}

fn named_root(path: &Path) -> NativeRoot {
    NativeRoot {
        path: path.to_owned(),
        scope: Scope::User,
        package: None,
        loose_files: true,
        filter: Filter::default(),
    }
}

fn native_root(root: &NativeRoot) -> Root {
    let (path, origin) = (&root.path, native_origin(root.scope, root.package.as_deref()));
    if !path.is_file() {
        let folder = Root::skills(path, origin);
        return if root.loose_files { folder.with_loose_files() } else { folder };
    }
    let in_commands = path.ancestors().skip(1).take(3).any(|dir| dir.ends_with("commands"));
    if in_commands && !path.ends_with("SKILL.md") {
        Root::command_files([path], origin)
    } else {
        Root::skill_files([path], origin)
    }
}

/// A native skill is qualified by its package's folder, or else by its scope.
pub(super) fn native_origin(scope: Scope, package: Option<&Path>) -> Origin {
    let package = package.and_then(Path::file_name).map(|name| name.to_string_lossy());
    Origin::native(scope, package.as_deref().unwrap_or(scope.as_str()))
}
