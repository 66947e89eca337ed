//! What may run. Nothing else makes that decision.

use skillway_skill_registry::{Metadata, Scope, Skill};

use crate::library::CLAUDE;
use crate::load::Route;
use crate::{Environment, Feature, Settings, Trust};

/// Whether a skill's placeholders may run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Run,
    Ask,
    /// With the reason, which is shown in their place.
    Skip(&'static str),
}

pub(crate) struct Policy<'a> {
    pub(crate) environment: &'a Environment,
    pub(crate) settings: &'a Settings,
    pub(crate) trust: Trust,
    /// Claude Code's `disableSkillShellExecution`.
    pub(crate) claude_shell_disabled: bool,
}

impl Policy<'_> {
    pub(crate) fn placeholders(
        &self,
        skill: &Skill,
        metadata: &Metadata,
        route: &Route,
    ) -> Verdict {
        let origin = &skill.origin;
        let from_claude = origin.plugin.is_some() || origin.qualifier == CLAUDE;
        let from_project = origin.scope == Scope::Project;
        if !route.runs(metadata) {
            Verdict::Skip(match route {
                Route::Passive(_) => {
                    "skipped, because this skill was added without being asked for"
                }
                _ => "skipped, because only the user can invoke this skill",
            })
        } else if !self.settings.is_on(Feature::Placeholders) {
            Verdict::Skip("placeholders are switched off in skillway.json")
        } else if from_claude && self.claude_shell_disabled {
            Verdict::Skip("shell execution is disabled by Claude Code's disableSkillShellExecution")
        } else if from_project && self.trust != Trust::Trusted {
            Verdict::Skip("the project is not trusted")
        } else if self.settings.is_damaged()
            || (from_project && !self.environment.flag("PI_TRUST_PROJECT_SKILL_SHELL"))
        {
            Verdict::Ask
        } else {
            Verdict::Run
        }
    }
}
