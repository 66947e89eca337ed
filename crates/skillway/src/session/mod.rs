//! One conversation's view of skills: events in, decisions out.

mod call;
mod completion;
mod delivery;
mod overview;
mod prompt;
mod result;
mod rewrite;
mod shell_reads;
mod tools;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use call::{Call, Decision, Tool};
pub use completion::Completion;
pub use delivery::{Block, Delivery, Override, Place};
pub use overview::Correction;
pub use prompt::{Effect, Sender};
pub use result::Output;
use skillway_skill_registry::{Diagnostic, DiagnosticKind, Skill};
pub use tools::{SkillFile, ToolError, scripts_of};

use crate::block::{self, Sighting};
use crate::catalog::Catalog;
use crate::environment::canonical;
use crate::ledger::{Ledger, Presence};
use crate::library::{Library, SearchedRoot, Sources};
use crate::variables::{Conversation, Variables};
use crate::{Environment, Feature, Harness, NativeSkill, Settings, Trust};

/// The skills of one conversation, what the model has of them, and what they may do.
///
/// A session reads files, but it never starts a process, prompts, or consults the clock or the
/// process's environment. What has to run comes out as a [`Plan`](crate::Plan).
pub struct Session {
    environment: Arc<Environment>,
    harness: Harness,
    settings: Settings,
    trust: (Trust, &'static str),
    sources: Sources,
    reported: Option<Vec<NativeSkill>>,
    native_commands: HashSet<String>,
    library: Arc<Library>,
    conversation: Conversation,
    ledger: Ledger,
    calls: HashMap<String, call::Pending>,
    told: HashSet<String>,
}

/// Something that happened earlier in a conversation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Past {
    /// A text that the model was sent. Its first 16 KiB are enough.
    Text(String),
    /// A file that the model read.
    Read(PathBuf),
}

impl Session {
    /// Reads the settings and finds the skills. Nothing fails: problems become diagnostics.
    pub fn new(environment: Environment, harness: Harness) -> Self {
        let mut settings = Settings::load(&environment);
        for (feature, extension) in &harness.taken {
            settings.switch_off(*feature, extension);
        }
        let trust = Trust::decide(&environment, harness.trust);
        let sources = Sources::scan(&environment, &harness, &settings, trust.0);
        Self {
            library: Arc::new(Library::new(&environment, &harness, &sources, None, trust.0)),
            environment: Arc::new(environment),
            harness,
            settings,
            trust,
            sources,
            reported: None,
            native_commands: HashSet::new(),
            conversation: Conversation::default(),
            ledger: Ledger::default(),
            calls: HashMap::new(),
            told: HashSet::new(),
        }
    }

    /// Gives the skills that the harness has loaded itself. Those that it dropped by accident are
    /// rescued. Until this is called, every skill in the harness's usual folders counts as loaded.
    pub fn set_native_skills(&mut self, skills: Vec<NativeSkill>) {
        self.reported = Some(skills);
        self.rebuild();
    }

    /// Gives the values of `CLAUDE_SESSION_ID` and `CLAUDE_EFFORT`.
    pub fn set_conversation(&mut self, id: Option<String>, effort: Option<String>) {
        self.conversation = Conversation { id, effort };
    }

    /// Takes the user's answer about the project, for this session. [`Store`](crate::Store) saves one.
    /// A harness's own no cannot be overruled.
    pub fn set_trust(&mut self, trusted: bool) {
        if self.harness.trust != Trust::Declined {
            let trust = if trusted { Trust::Trusted } else { Trust::Declined };
            self.trust = (trust, "you answered so");
            self.sources = Sources::scan(&self.environment, &self.harness, &self.settings, trust);
            self.rebuild();
        }
    }

    /// Where it runs.
    pub fn environment(&self) -> &Environment {
        &self.environment
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Whether the project is trusted.
    pub fn trust(&self) -> Trust {
        self.trust.0
    }

    /// Why, as a phrase for a person.
    pub fn trust_reason(&self) -> &'static str {
        self.trust.1
    }

    /// What an undecided project holds that needs trust, such as "2 skills and 1 command". Ask the
    /// user about the project when this is `Some`.
    pub fn awaiting_trust(&self) -> Option<String> {
        let withheld = &self.library.withheld;
        let held = [(withheld.skills().len(), "skill"), (withheld.commands().len(), "command")];
        let held =
            held.into_iter().filter(|(count, _)| *count > 0 && self.trust() == Trust::Undecided);
        held.map(|(count, noun)| counted(count, noun)).reduce(|a, b| format!("{a} and {b}"))
    }

    /// The places that were searched.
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

    /// The skill or command whose file this is, by whatever path.
    pub fn skill_at(&self, file: &Path) -> Option<&Arc<Skill>> {
        self.library.registry.by_path(&self.environment.resolve(file))
    }

    /// Everything that was skipped, shadowed or withheld, with the file and the cause.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let withheld = &self.library.withheld;
        let withheld = withheld.skills().iter().chain(withheld.commands());
        let problems =
            self.settings.diagnostics().iter().chain(self.library.diagnostics()).cloned();
        problems
            .chain(self.shadowed_commands())
            .chain(self.store_diagnostics())
            .chain(withheld.map(|s| self.withholding(s)))
            .collect()
    }

    /// The content of the `available-skills` section, which is the same every time. `with_tools`
    /// says whether the model has the skill tools, and so can load a skill by name.
    pub fn catalog(&self, with_tools: bool) -> Option<Catalog> {
        let skills: Vec<_> = self.library.advertised().map(|skill| &**skill).collect();
        (self.is_on(Feature::Catalog) && !skills.is_empty())
            .then(|| Catalog::new(&skills, self.settings.catalog_characters(), with_tools))
    }

    /// The guidance on paths and commands, to add to every request.
    pub fn guidance(&self) -> Option<&'static str> {
        self.is_on(Feature::Guidance).then_some(block::GUIDANCE)
    }

    /// Work to do on another thread before the first tool result, which would otherwise do it.
    pub fn preparation(&self) -> impl FnOnce() + Send + 'static {
        let library = self.is_on(Feature::WholeFirstLoad).then(|| Arc::clone(&self.library));
        move || {
            if let Some(library) = library {
                library.excerpt_index();
            }
        }
    }

    /// Rebuilds the record from the texts that the model is about to be sent. Call it before each
    /// request. Only texts that start with `<skill` matter.
    pub fn observe<'a>(&mut self, texts: impl IntoIterator<Item = &'a str>) {
        let seen = texts.into_iter().flat_map(block::sightings);
        let seen: Vec<_> = seen.map(|seen| (self.identity(&seen), seen.presence)).collect();
        self.ledger.replace_context(seen);
        self.calls.clear();
    }

    /// Rebuilds which skills are in use from a conversation's whole branch, oldest first, compacted
    /// parts included. Call it on resume and after a move to another branch. Nothing is replayed.
    pub fn restore(&mut self, history: impl IntoIterator<Item = Past>) {
        self.ledger = Ledger::default();
        for past in history {
            match past {
                Past::Text(text) => {
                    for seen in block::sightings(&text) {
                        self.ledger.record(&self.identity(&seen), seen.presence);
                    }
                }
                Past::Read(path) => {
                    let file = canonical(&self.environment.resolve(path));
                    if self.ledger.presence(&file) == Presence::Loaded {
                        self.ledger.activate(&file);
                    }
                }
            }
        }
    }

    fn rebuild(&mut self) {
        let Self { environment, harness, sources, reported, .. } = &*self;
        let library =
            Library::new(environment, harness, sources, reported.as_deref(), self.trust());
        self.library = Arc::new(library);
    }

    fn is_on(&self, feature: Feature) -> bool {
        self.settings.is_on(feature)
    }

    /// Several commands can be written in one manifest, and only their names tell them apart.
    fn identity(&self, seen: &Sighting) -> PathBuf {
        let inline = self.command(&seen.name).filter(|c| c.is_inline() && c.file == seen.file);
        inline.map_or_else(|| canonical(&seen.file), |command| command.canonical_file.clone())
    }

    /// The skills in use, the active one first.
    fn in_use(&self) -> impl Iterator<Item = &Arc<Skill>> {
        self.ledger.in_use().iter().filter_map(|file| self.library.reachable(file))
    }

    /// Whether typing or reading this skill is Skillway's business.
    fn renders(&self, skill: &Skill) -> bool {
        self.is_on(Feature::NativeSkills) || !self.library.is_harness_own(skill)
    }

    fn variables(&self, skill: Option<&Skill>) -> Variables {
        let shared = Variables::shared(&self.environment, &self.conversation);
        match skill {
            Some(skill) => shared.with_skill(skill, self.library.plugin_root(skill).as_deref()),
            None => shared,
        }
    }

    fn withholding(&self, skill: &Skill) -> Diagnostic {
        let cause =
            format!("withheld, because the project is not trusted: {}", self.trust_reason());
        let remedy = match self.harness.trust {
            Trust::Declined => "trust it in pi with /trust, or start pi with --approve",
            _ => "run `skillway trust` in the project",
        };
        Diagnostic::new(DiagnosticKind::Withheld, &skill.file, cause).with_remedy(remedy)
    }
}

impl std::fmt::Debug for Session {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Session")
            .field("environment", &self.environment)
            .field("trust", &self.trust)
            .finish_non_exhaustive()
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
