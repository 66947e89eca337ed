//! Recognising part of a skill in a tool's output.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillway_skill_registry::{Skill, excerpt};

use super::Conversation;
use super::call::{Pending, Shows};
use crate::parts::skills::load::Cause;
use crate::workspace::environment::canonical;
use crate::workspace::library::file_text;
use crate::{Feature, Plan};

/// How much of the start of a tool's output is searched for skills.
const MAX_SEARCHED_BYTES: usize = 512 << 10;
/// How much text is compared to confirm the skills in one output. Each skill costs the length of
/// its file and of the output. The skills that are left then are not added.
const MAX_COMPARED_BYTES: usize = 2 << 20;

impl Conversation {
    /// Whether a tool's output of this many bytes could be an excerpt. If so, let
    /// [`Workspace::preparation`](crate::Workspace::preparation) finish before reporting it.
    pub fn could_be_excerpt(&self, output_bytes: usize) -> bool {
        output_bytes >= excerpt::MIN_CHARS && self.workspace.is_on(Feature::WholeFirstLoad)
    }

    /// Adds each skill of which the output shows a part.
    ///
    /// Lines in a skill's code fences count only if the call names that skill, because they are
    /// often boilerplate that a project has too. A read or a change of a file is never an excerpt.
    pub(super) fn plan_excerpts(&self, call: &Pending, output: &str, plan: &mut Plan) {
        if call.shows != Shows::Anything || !self.could_be_excerpt(output.len()) {
            return;
        }
        let output = searched_part(output);
        let named_places = LazyCell::new(|| call.paths.iter().map(|it| place(it)).collect());
        // The index is as old as the run, so each hit is checked against the file as it is now. A
        // file that the call names is checked too, for lines that were added since.
        let named = call.paths.iter().filter(|path| path.ends_with("SKILL.md"));
        let named = named.filter_map(|path| self.workspace.skill_at(path));
        let candidates = self.workspace.library.shown_in(output).chain(named);
        let mut comparer = Comparer::default();
        for skill in candidates.filter(|skill| self.lacks_body(skill)) {
            let shows = |output: &str, text: &str| {
                excerpt::shows_prose(output, text)
                    || (is_among(skill, &named_places) && excerpt::shows(output, text))
            };
            if comparer.compare(output, skill, shows) {
                plan.passive.push((Arc::clone(skill), Cause::Excerpt));
            }
        }
    }
}

/// Compares one output with the files of several skills, within a limit on the work.
#[derive(Default)]
pub(super) struct Comparer {
    compared_bytes: usize,
}

impl Comparer {
    /// Whether `shows` is true of the output and the skill's file. Past the limit, it is false.
    pub(super) fn compare(
        &mut self,
        output: &str,
        skill: &Skill,
        shows: impl FnOnce(&str, &str) -> bool,
    ) -> bool {
        let text = (self.compared_bytes < MAX_COMPARED_BYTES).then(|| file_text(skill)).flatten();
        let output = searched_part(output);
        self.compared_bytes += output.len() + text.as_ref().map_or(0, String::len);
        text.is_some_and(|text| shows(output, &text))
    }
}

fn searched_part(output: &str) -> &str {
    let mut ends = (0..=output.len().min(MAX_SEARCHED_BYTES)).rev();
    ends.find_map(|end| output.get(..end)).unwrap_or_default()
}

/// The canonical file or folder that a call means by `path`. A glob means the folder that it is in.
fn place(path: &Path) -> PathBuf {
    let is_glob = path.file_name().is_some_and(|name| name.as_encoded_bytes().contains(&b'*'));
    canonical(path.parent().filter(|_| is_glob).unwrap_or(path))
}

fn is_among(skill: &Skill, places: &HashSet<PathBuf>) -> bool {
    places.contains(&skill.canonical_file) || places.contains(&canonical(skill.dir()))
}
