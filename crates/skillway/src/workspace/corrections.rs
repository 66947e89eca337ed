//! Fixes to the harness's own list of skills.

use std::path::PathBuf;
use std::sync::Arc;

use skillway_skill_registry::Skill;

use super::Workspace;
use crate::Trust;

/// How Skillway reads one of the harness's own skills, where the harness may have read it differently.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// The skill's file.
    pub file: PathBuf,
    /// The skill's whole description.
    pub description: String,
    /// Whether the model should be told of the skill.
    pub advertised: bool,
}

impl Workspace {
    /// What to put right in the harness's own list of skills before the model sees it.
    pub fn corrections(&self) -> Vec<Correction> {
        let correction = |skill: &Arc<Skill>, advertised| Correction {
            file: skill.file.clone(),
            description: skill.metadata.description.clone(),
            advertised,
        };
        let own =
            self.skills().iter().filter(|s| self.library.is_harness_own(s) && self.renders(s));
        let misread = own.filter(|skill| (self.profile().may_misread)(skill));
        let library = &self.library;
        // What the harness chose to load from a project stays in its list until somebody says no.
        let left_to_harness = |skill: &Skill| {
            self.harness.trusts_by_default
                && self.trust() == Trust::Undecided
                && library.harness_project_files.contains(&skill.canonical_file)
        };
        let withheld = library.withheld.skills().iter().filter(|skill| !left_to_harness(skill));
        let withheld = withheld.chain(library.off.skills()).filter(|skill| skill.origin.native);
        let misread =
            misread.map(|skill| correction(skill, !skill.metadata.disable_model_invocation));
        misread.chain(withheld.map(|skill| correction(skill, false))).collect()
    }
}
