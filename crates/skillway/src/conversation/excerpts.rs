//! Recognising part of a skill in a tool's output.

use std::sync::Arc;

use skillway_skill_registry::excerpt;

use super::Conversation;
use super::call::{Pending, Shows};
use crate::parts::skills::load::Cause;
use crate::workspace::library::file_text;
use crate::{Feature, Plan};

impl Conversation {
    /// Whether a tool's output of this many bytes could be an excerpt. If so, let
    /// [`Workspace::preparation`](crate::Workspace::preparation) finish before reporting it.
    pub fn could_be_excerpt(&self, output_bytes: usize) -> bool {
        output_bytes >= excerpt::MIN_CHARS && self.workspace.is_on(Feature::WholeFirstLoad)
    }

    /// Adds each skill of which the output shows a part.
    pub(super) fn plan_excerpts(&self, call: &Pending, output: &str, plan: &mut Plan) {
        let is_skill_file = call.shows != Shows::Anything && !call.reads.is_empty();
        if !self.could_be_excerpt(output.len()) || call.shows == Shows::Change || is_skill_file {
            return;
        }
        // The index is as old as the run, so each hit is checked against the file as it is now. A
        // file that the call names is checked too, for lines that were added since.
        let named = call.paths.iter().filter(|path| path.ends_with("SKILL.md"));
        for skill in self
            .workspace
            .library
            .shown_in(output)
            .chain(named.filter_map(|path| self.workspace.skill_at(path)))
        {
            if self.lacks_body(skill)
                && file_text(skill).is_some_and(|t| excerpt::shows(output, &t))
            {
                plan.passive.push((Arc::clone(skill), Cause::Excerpt));
            }
        }
    }
}
