//! What all conversations share: the settings, the trust in the project, and what was found on disk.

mod completion;
mod corrections;
pub(crate) mod environment;
pub(crate) mod foreign;
pub(crate) mod harness;
pub mod installed;
pub mod inventory;
pub(crate) mod library;
mod native;
pub(crate) mod off;
pub(crate) mod plugins;
mod problems;
pub(crate) mod profile;
mod settings;
pub(crate) mod shell;
pub(crate) mod sources;
pub mod switches;
mod watch;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

pub use completion::Completion;
pub use corrections::Correction;
pub use environment::Environment;
pub use harness::{Harness, NativeSkill};
pub use inventory::{PartKind, PartReport, PartState};
use library::Library;
pub use profile::{Profile, ToolKind};
pub use settings::{Feature, Setting, Settings};
use skillway_skill_registry::{Root, Skill};
pub use sources::SearchedRoot;
use sources::Sources;
use watch::Watch;

use crate::Trust;
use crate::parts::Parts;
use crate::parts::mcp::SharedNames;
use crate::permission::{Policy, TrustDecision};

/// The skills, commands and plugins that can be used in one folder, with the user's settings.
///
/// Every [`Conversation`](crate::Conversation) in that folder shares it. A clone is cheap.
#[derive(Clone)]
pub struct Workspace {
    pub(crate) environment: Arc<Environment>,
    pub(crate) harness: Arc<Harness>,
    pub(crate) settings: Arc<Settings>,
    trust: TrustDecision,
    /// The settings and records as they were when the sources were scanned.
    watch: Arc<Watch>,
    pub(crate) sources: Arc<Sources>,
    /// The harness's own skills, once it has reported them.
    native_skills: Option<Arc<[NativeSkill]>>,
    native_commands: Arc<HashSet<String>>,
    pub(crate) library: Arc<Library>,
    pub(crate) parts: Arc<Parts>,
    pub(crate) mcp_names: SharedNames,
}

impl Workspace {
    /// Reads the settings and finds the skills. Nothing fails: problems become diagnostics.
    pub fn new(environment: Environment, harness: Harness) -> Self {
        let watch = Arc::new(Watch::new(&environment));
        let settings = Settings::for_harness(&environment, &harness);
        let trust = TrustDecision::new(&environment, harness.trust);
        let sources = Sources::scan(&environment, &harness, &settings, trust.trust);
        Self {
            library: Arc::new(Library::new(&environment, &harness, &sources, None, trust.trust)),
            watch,
            mcp_names: SharedNames::new(environment.profile().mcp),
            environment: Arc::new(environment),
            harness: Arc::new(harness),
            settings: Arc::new(settings),
            trust,
            sources: Arc::new(sources),
            native_skills: None,
            native_commands: Arc::default(),
            parts: Arc::default(),
        }
    }

    /// Records the skills that the harness has loaded itself, and rescues those that it dropped by
    /// accident. Until this is called, every skill in the harness's usual folders counts as loaded.
    pub fn set_native_skills(&mut self, skills: Vec<NativeSkill>) {
        self.native_skills = Some(skills.into());
        self.rebuild_library();
    }

    /// Takes the user's answer about the project, without saving it: [`Store`](crate::Store) does
    /// that. If the harness itself does not trust the project, the answer changes nothing.
    pub fn set_trust(&mut self, trusted: bool) {
        if self.harness.trust != Trust::Declined {
            self.trust = TrustDecision::answered(&self.environment, trusted);
            self.rescan();
        }
    }

    /// Whether a file of settings, trust or installed plugins has changed since the last scan. It
    /// costs a few system calls. If so, call [`Workspace::rescan`].
    pub fn is_stale(&self) -> bool {
        self.watch.has_changed()
    }

    /// Reads the settings and the saved trust again, and looks for skills, plugins and their parts.
    pub fn rescan(&mut self) {
        let (environment, harness) = (&self.environment, &self.harness);
        self.watch = Arc::new(Watch::new(environment));
        self.settings = Arc::new(Settings::for_harness(environment, harness));
        self.trust = self.trust.renewed(environment, harness.trust);
        let mut sources = Sources::scan(environment, harness, &self.settings, self.trust.trust);
        self.sources.added.iter().for_each(|root| sources.add_later(root));
        self.sources = Arc::new(sources);
        self.parts = Arc::default();
        self.rebuild_library();
    }

    /// Adds the skills of a folder that was not searched at the start.
    pub(crate) fn add_root(&mut self, root: &Root) {
        Arc::make_mut(&mut self.sources).add_later(root);
        self.rebuild_library();
    }

    /// The folders and variables that the workspace goes by.
    pub fn environment(&self) -> &Environment {
        &self.environment
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Whether the project is trusted.
    pub fn trust(&self) -> Trust {
        self.trust.trust
    }

    /// Why the project is or is not trusted, as a phrase for a person.
    pub fn trust_reason(&self) -> &'static str {
        self.trust.reason
    }

    /// The places that were searched for skills and commands.
    pub fn roots(&self) -> &[SearchedRoot] {
        &self.sources.roots
    }

    /// Every skill that can be used, in order of precedence.
    pub fn skills(&self) -> &[Arc<Skill>] {
        self.library.registry.skills()
    }

    /// Every command that can be used, in order of precedence.
    pub fn commands(&self) -> &[Arc<Skill>] {
        self.library.registry.commands()
    }

    /// The skill that answers to a name, bare or qualified.
    pub fn skill(&self, name: &str) -> Option<&Arc<Skill>> {
        self.library.registry.skill(name)
    }

    /// The command that answers to a name, bare or qualified.
    pub fn command(&self, name: &str) -> Option<&Arc<Skill>> {
        self.library.registry.command(name)
    }

    /// The skill or command whose file this is, even if the path goes through a link.
    pub fn skill_at(&self, file: &Path) -> Option<&Arc<Skill>> {
        self.library.registry.by_path(&self.environment.resolve(file))
    }

    /// Returns a function that builds the indexes over the skills. Call it on another thread, or
    /// the first tool result will wait while they are built.
    pub fn preparation(&self) -> impl FnOnce() + Send + 'static {
        let (library, excerpts) = (Arc::clone(&self.library), self.is_on(Feature::WholeFirstLoad));
        move || {
            library.build_indexes();
            if excerpts {
                library.excerpt_index();
            }
        }
    }

    /// The trust in the project, taking in an answer that another process has saved since the scan.
    pub(crate) fn current_trust(&self) -> Trust {
        self.trust.renewed(&self.environment, self.harness.trust).trust
    }

    pub(crate) fn profile(&self) -> &Profile {
        self.environment.profile()
    }

    pub(crate) fn policy(&self) -> Policy<'_> {
        Policy::new(self)
    }

    pub(crate) fn is_on(&self, feature: Feature) -> bool {
        self.settings.is_on(feature)
    }

    /// Whether Skillway renders this skill when it is typed or read. Otherwise the harness does.
    pub(crate) fn renders(&self, skill: &Skill) -> bool {
        self.is_on(Feature::NativeSkills) || !self.library.is_harness_own(skill)
    }

    fn rebuild_library(&mut self) {
        let Self { environment, harness, sources, native_skills, .. } = &*self;
        let library =
            Library::new(environment, harness, sources, native_skills.as_deref(), self.trust());
        self.library = Arc::new(library);
    }
}

impl std::fmt::Debug for Workspace {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Workspace")
            .field("environment", &self.environment)
            .field("trust", &self.trust)
            .finish_non_exhaustive()
    }
}
