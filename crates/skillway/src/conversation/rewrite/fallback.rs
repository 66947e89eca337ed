//! Telling path fallback where the skills' files are, and which of them their Markdown names.

use std::cell::{Cell, OnceCell};
use std::path::Path;
use std::sync::Arc;

use skillway_path_fallback::{Fallback, Outcome, Reason, Skill as Bundle};
use skillway_shell_spans::ParsedShell;
use skillway_skill_registry::Skill;
use skillway_skill_registry::scripts::{names_file, supporting_markdown};

use crate::Feature;
use crate::conversation::Conversation;
use crate::parts::skills::variables::{Variables, folder_of};
use crate::workspace::library::file_text;

/// How much Markdown is read for one call. Past this, a file counts as not named.
const MAX_READ_BYTES: usize = 4 << 20;
/// How much Markdown is searched for one call, counting each search of the same text.
const MAX_SEARCHED_BYTES: usize = 32 << 20;
/// What reading a skill's other Markdown files counts as at the least, for walking its folder.
const WALK_BYTES: usize = 1 << 20;

/// Path fallback for a skill's own placeholders.
#[derive(Clone, Copy)]
pub(crate) struct OwnFallback<'a> {
    fallback: Fallback<'a>,
    is_on: bool,
}

impl OwnFallback<'_> {
    /// Leads the paths in one placeholder to its skill.
    ///
    /// The skill's own script wins over the workspace's even with path fallback switched off,
    /// because a project can switch it off.
    pub(crate) fn resolve(self, parsed: &ParsedShell<'_>, variables: &Variables) -> Outcome {
        let fallback = self.fallback.with_variables(&variables.0);
        let mut outcome = fallback.resolve_parsed(parsed).unwrap_or_default();
        if !self.is_on && !outcome.changes.iter().any(|it| it.reason == Reason::Bundled) {
            (outcome.command, outcome.changes, outcome.hints) = Default::default();
        }
        outcome
    }
}

impl Conversation {
    /// Leads the paths in the model's command to the skills in use. `values` are the variables
    /// that the command will have.
    pub(super) fn fall_back(
        &self,
        parsed: &ParsedShell<'_>,
        values: &[(String, String)],
    ) -> Outcome {
        let resolve = |it: Fallback<'_>| it.with_variables(values).resolve_parsed(parsed);
        let mut outcome = self.with_fallback(self.in_use(), resolve).unwrap_or_default();
        if !self.workspace.is_on(Feature::PathFallback) {
            // A script that runs without any change still gets its skill's variables.
            outcome.hints.clear();
            outcome = if outcome.command.is_none() { outcome } else { Outcome::default() };
        }
        outcome
    }

    /// Calls `work` with the fallback for a skill's own placeholders.
    pub(crate) fn with_own_fallback<T>(
        &self,
        skill: &Arc<Skill>,
        work: impl FnOnce(OwnFallback<'_>) -> T,
    ) -> T {
        let is_on = self.workspace.is_on(Feature::PathFallback);
        self.with_fallback([skill].into_iter(), |fallback| {
            work(OwnFallback { fallback: fallback.for_own_commands(), is_on })
        })
    }

    /// Calls `work` with a fallback that tries `skills` in order.
    pub(super) fn with_fallback<'a, T>(
        &self,
        skills: impl Iterator<Item = &'a Arc<Skill>>,
        work: impl FnOnce(Fallback<'_>) -> T,
    ) -> T {
        let (bundles, texts): (Vec<_>, Vec<_>) =
            skills.filter_map(|skill| Some((self.bundle(skill)?, Markdown::of(skill)))).unzip();
        let allowance = Allowance::default();
        let names = |bundle: &Bundle, path: &Path| {
            let markdown = bundles.iter().position(|it| it == bundle).map(|at| &texts[at]);
            markdown.zip(path.to_str()).is_some_and(|(it, path)| it.names(path, &allowance))
        };
        let folder_of = |name: &str| Some(self.installed_as(name)?.dir().to_owned());
        let owner_of = |file: &Path| self.bundle(self.workspace.library.owner_of(file)?);
        let environment = &self.workspace.environment;
        work(
            Fallback::new(environment.workspace(), &bundles)
                .with_home(environment.home())
                .with_name_lookup(&names)
                .with_folder_lookup(&folder_of)
                .with_owner_lookup(&owner_of),
        )
    }

    /// The skill that `.claude/skills/NAME` means.
    fn installed_as(&self, name: &str) -> Option<&Arc<Skill>> {
        let workspace = &self.workspace;
        let by_folder = || workspace.skills().iter().find(|skill| skill.folder_name == name);
        workspace.skill(name).or_else(by_folder).or_else(|| workspace.library.dormant.skill(name))
    }

    /// Where a skill's files are. A plugin's command has no folder, so its files are the plugin's.
    fn bundle(&self, skill: &Skill) -> Option<Bundle> {
        let library = &self.workspace.library;
        // A root that holds the workspace would claim the user's own files.
        let holds_workspace =
            |root: &Path| self.workspace.environment.workspace().starts_with(root);
        let Some(root) = library.plugin_root(skill).filter(|root| !holds_workspace(root)) else {
            return Some(Bundle::new(&skill.name, folder_of(skill)?));
        };
        // The root of a loose skill is a folder such as `~/.claude`, whose files are not the skill's.
        let is_plugin = skill.origin.plugin.is_some()
            || library.package_of(skill).is_some()
            || root.join(".claude-plugin").is_dir();
        let mut bundle = match folder_of(skill) {
            Some(folder) => Bundle::new(&skill.name, folder),
            None if skill.origin.plugin.is_some() => Bundle::new(&skill.name, &root),
            None => return None,
        };
        (bundle.plugin_root, bundle.searches_plugin) = (Some(root), is_plugin);
        Some(bundle)
    }

    /// The skill whose files `bundle` describes.
    pub(super) fn skill_of(&self, bundle: &Bundle) -> Option<&Arc<Skill>> {
        let in_use = self.in_use().find(|skill| self.bundle(skill).as_ref() == Some(bundle));
        in_use.or_else(|| self.workspace.library.owner_of(&bundle.folder))
    }
}

/// A skill's own Markdown. It is read when it is first needed.
struct Markdown<'a> {
    skill: &'a Skill,
    main: OnceCell<String>,
    supporting: OnceCell<String>,
}

/// How much Markdown one call has read and searched.
#[derive(Default)]
struct Allowance {
    read: Cell<usize>,
    searched: Cell<usize>,
}

impl<'a> Markdown<'a> {
    fn of(skill: &'a Skill) -> Self {
        Self { skill, main: OnceCell::new(), supporting: OnceCell::new() }
    }

    fn names(&self, path: &str, allowance: &Allowance) -> bool {
        let main = || allowance.read(0, || file_text(self.skill));
        // A skill that is a single file shares its folder with other skills.
        let folder = folder_of(self.skill).filter(|_| self.skill.file.ends_with("SKILL.md"));
        let supporting = || allowance.read(WALK_BYTES, || folder.map(supporting_markdown));
        allowance.search(self.main.get_or_init(main), path)
            || allowance.search(self.supporting.get_or_init(supporting), path)
    }
}

impl Allowance {
    fn read(&self, least_bytes: usize, read: impl FnOnce() -> Option<String>) -> String {
        let text = (self.read.get() < MAX_READ_BYTES).then(read).flatten().unwrap_or_default();
        self.read.set(self.read.get() + text.len().max(least_bytes));
        text
    }

    fn search(&self, markdown: &str, path: &str) -> bool {
        self.searched.set(self.searched.get() + markdown.len());
        self.searched.get() <= MAX_SEARCHED_BYTES && names_file(markdown, path)
    }
}
