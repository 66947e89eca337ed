//! The instructions that one folder holds.

use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobSet};
use skillway_documents::Diagnostic;

use super::reader::{Reach, Reader};
use super::rules::Rules;
use crate::Workspace;

/// The files that `claudeMdExcludes` in Claude Code's settings leaves out.
pub(super) struct Excludes(GlobSet);

impl Excludes {
    pub(super) fn of(workspace: &Workspace) -> Self {
        let layers = workspace.claude_settings().layers.iter();
        let usable = layers.filter(|layer| workspace.policy().may_use(layer.scope));
        let patterns =
            usable.filter_map(|layer| layer.get("claudeMdExcludes")?.as_array()).flatten();
        let glob = |pattern| GlobBuilder::new(pattern).literal_separator(true).build().ok();
        Self(GlobSet::new(patterns.filter_map(|it| glob(it.as_str()?))).unwrap_or_default())
    }

    pub(super) fn lists(&self, file: &Path) -> bool {
        self.0.is_match(file)
    }
}

/// A folder's instruction files, in the order in which they are sent.
pub(super) struct Folder {
    /// The files that come before the rules.
    before: Vec<PathBuf>,
    pub(super) rules: Rules,
    /// `CLAUDE.local.md`, which comes last.
    after: Option<PathBuf>,
    /// The files that `claudeMdExcludes` leaves out.
    pub(super) excluded: Vec<PathBuf>,
}

impl Folder {
    /// Reads a folder of the project. `main` is its `CLAUDE.md`, or the file to send in its place.
    pub(super) fn of_project(
        folder: &Path,
        main: Option<PathBuf>,
        reach: &Reach,
        excludes: &Excludes,
        problems: &mut Vec<Diagnostic>,
    ) -> Self {
        let before = main.into_iter().chain([folder.join(".claude/CLAUDE.md")]).collect();
        let after = Some(folder.join("CLAUDE.local.md"));
        Self::read(before, &folder.join(".claude/rules"), after, reach, excludes, problems)
    }

    /// Keeps the files that exist and are not excluded, and reads the rules in `rules`.
    pub(super) fn read(
        mut before: Vec<PathBuf>,
        rules: &Path,
        after: Option<PathBuf>,
        reach: &Reach,
        excludes: &Excludes,
        problems: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut excluded = Vec::new();
        let mut is_wanted = |file: &Path| {
            let exists = file.symlink_metadata().is_ok();
            let is_excluded = exists && excludes.lists(file);
            excluded.extend(is_excluded.then(|| file.to_owned()));
            exists && !is_excluded
        };
        before.retain(|file| is_wanted(file));
        let after = after.filter(|file| is_wanted(file));
        let rules = Rules::read(rules, reach, is_wanted, problems);
        Self { before, rules, after, excluded }
    }

    /// Every file, including the rules that apply only to some paths.
    pub(super) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.before.iter().chain(self.rules.all.iter().map(|rule| &rule.file)).chain(&self.after)
    }

    /// Adds the files that apply to the whole folder.
    pub(super) fn add_to(&self, reader: &mut Reader<'_>) {
        let reach = &self.rules.reach;
        self.before.iter().for_each(|file| reader.add_file(file, reach));
        self.rules.unconditional().for_each(|rule| reader.add_text(&rule.file, &rule.body, reach));
        self.after.iter().for_each(|file| reader.add_file(file, reach));
    }

    /// Adds the rules whose `paths` match `relative`.
    pub(super) fn add_matching_to(&self, reader: &mut Reader<'_>, relative: &Path) {
        for rule in self.rules.matching(relative) {
            reader.add_text(&rule.file, &rule.body, &self.rules.reach);
        }
    }
}
