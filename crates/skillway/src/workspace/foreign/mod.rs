//! What the user has set up in Codex and OpenCode: skills, commands, plugins, agents and switches.

mod codex;
mod config_file;
mod opencode;

use std::path::{Path, PathBuf};

use skillway_documents::Dialect;
use skillway_plugin_manifest::FoundPlugins;
use skillway_skill_registry::{Diagnostic, DiagnosticKind, Origin, Root, Scope, Skill};

use self::codex::Codex;
pub(crate) use self::opencode::ForeignAgent;
use self::opencode::OpenCode;
use super::off::Restriction;
use crate::permission::may_use;
use crate::{Environment, Owner, PartKind, PartReport, PartState, Trust};

/// The configuration of Codex and OpenCode, read once for each scan.
pub(crate) struct Foreign {
    codex: Codex,
    opencode: OpenCode,
    found: Found,
}

/// What reading the configuration has found so far.
struct Found {
    trust: Trust,
    skill_roots: Vec<Root>,
    command_roots: Vec<Root>,
    diagnostics: Vec<Diagnostic>,
    unsupported: Vec<PartReport>,
}

impl Foreign {
    /// A project's folders are listed whatever its trust. Its switches count only if it is trusted.
    pub(crate) fn read(environment: &Environment, trust: Trust) -> Self {
        let mut found = Found {
            trust,
            skill_roots: Vec::new(),
            command_roots: Vec::new(),
            diagnostics: Vec::new(),
            unsupported: Vec::new(),
        };
        let codex = Codex::read(environment, &mut found);
        let opencode = OpenCode::read(environment, &mut found);
        Self { codex, opencode, found }
    }

    /// Returns the folders that hold their skills.
    pub(super) fn skill_roots(&self) -> impl Iterator<Item = Root> {
        self.found.skill_roots.iter().cloned()
    }

    /// Returns the places that hold Codex's prompts and OpenCode's commands.
    pub(super) fn command_roots(&self) -> impl Iterator<Item = Root> {
        self.found.command_roots.iter().cloned()
    }

    /// Returns the plugins that Codex has installed and enabled.
    pub(super) fn plugins(&self) -> FoundPlugins {
        self.codex.plugins(true)
    }

    /// Returns the plugins that Codex has installed and switched off.
    pub(super) fn disabled_plugins(&self) -> FoundPlugins {
        self.codex.plugins(false)
    }

    /// Reads OpenCode's agents, with the problems met on the way.
    pub(crate) fn agents(&self, environment: &Environment) -> (Vec<ForeignAgent>, Vec<Diagnostic>) {
        self.opencode.agents(environment)
    }

    /// Says why a skill is off, if the harness that it comes from has switched it off.
    pub(super) fn off(&self, skill: &Skill) -> Option<Restriction> {
        self.codex.off(skill).or_else(|| self.opencode.off(skill))
    }

    /// Returns the problems of the configuration files, and a note for each unsupported part.
    pub(super) fn diagnostics(&self) -> &[Diagnostic] {
        &self.found.diagnostics
    }

    /// Returns the parts that Skillway cannot run.
    pub(crate) fn reports(&self) -> &[PartReport] {
        &self.found.unsupported
    }
}

/// Returns the places of the configuration files that [`Foreign::read`] reads.
pub(super) fn config_files(environment: &Environment) -> impl Iterator<Item = PathBuf> + use<> {
    let files =
        codex::config_files(environment).into_iter().chain(opencode::config_files(environment));
    files.map(|(file, _)| file)
}

/// Returns the files of instructions that Codex and OpenCode send in every project.
pub(crate) fn global_instructions(environment: &Environment) -> impl Iterator<Item = PathBuf> {
    let has_text = |file: &PathBuf| file.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    // Codex sends only the first of its two files that has text.
    let codex = ["AGENTS.override.md", "AGENTS.md"].map(|name| codex::home(environment).join(name));
    let opencode = Some(opencode::global_folder(environment).join("AGENTS.md"));
    codex.into_iter().find(has_text).into_iter().chain(opencode.filter(has_text))
}

/// A part that Skillway cannot run.
struct Unsupported {
    kind: PartKind,
    reason: &'static str,
    remedy: &'static str,
}

/// What the user goes without when a part is not run.
#[derive(Clone, Copy)]
enum Loss {
    Convenience,
    /// The part would have refused something, or asked first.
    Guard,
}

impl Found {
    fn add_skills(&mut self, folder: PathBuf, scope: Scope, qualifier: &str) {
        self.skill_roots.push(Root::skills(folder, Origin::foreign(scope, qualifier)));
    }

    fn add_commands(&mut self, folder: PathBuf, scope: Scope, qualifier: &str, dialect: Dialect) {
        if folder.symlink_metadata().is_ok() {
            let origin = Origin::foreign(scope, qualifier).in_dialect(dialect);
            self.command_roots.push(Root::commands(folder, origin));
        }
    }

    /// Keeps a problem, unless it lies in a project that is not trusted.
    fn report(&mut self, scope: Scope, problem: Diagnostic) {
        self.diagnostics.extend(may_use(scope, self.trust).then_some(problem));
    }

    /// Lists a part in `doctor` as unsupported.
    fn add_unsupported(
        &mut self,
        environment: &Environment,
        part: &Unsupported,
        name: &str,
        place: (&Path, Scope),
    ) {
        self.add_lost(environment, part, name, place, Loss::Convenience);
    }

    /// Lists a part in `doctor` as unsupported, and has the loss of a guard announced at start-up.
    fn add_lost(
        &mut self,
        environment: &Environment,
        Unsupported { kind, reason, remedy }: &Unsupported,
        name: &str,
        (file, scope): (&Path, Scope),
        loss: Loss,
    ) {
        if !may_use(scope, self.trust) {
            return;
        }
        let cause = format!("`{name}` is not loaded, because {reason}");
        let problem = match loss {
            Loss::Convenience => DiagnosticKind::NotRun,
            // The start-up notices leave out `NotRun`.
            Loss::Guard => DiagnosticKind::Withheld,
        };
        self.report(scope, Diagnostic::new(problem, file, cause).with_remedy(*remedy));
        self.unsupported.push(PartReport {
            state: PartState::Unsupported,
            reason: Some((*reason).to_owned()),
            remedy: Some((*remedy).to_owned()),
            ..PartReport::new(Owner::of_scope(scope, environment), *kind, name.into(), file.into())
        });
    }
}

/// Lists the files in `folder` that have one of these extensions, sorted, each with its name.
fn files_in(folder: &Path, extensions: &[&str]) -> Vec<(String, PathBuf)> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut files: Vec<_> =
        entries.map(|it| (it.file_name().to_string_lossy().into_owned(), it.path())).collect();
    files.retain(|(_, file)| extensions.iter().any(|it| file.extension() == Some(it.as_ref())));
    files.sort();
    files
}

/// Whether a skill was found in the folders of the harness with this qualifier.
fn comes_from(skill: &Skill, qualifier: &str) -> bool {
    let Origin { native, plugin, qualifier: own, .. } = &*skill.origin;
    !native && plugin.is_none() && own == qualifier
}
