//! The one place that decides what may be used and what may run.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::path::Path;

use skillway_claude_delegate::Mode;
use skillway_risk_scan::Scan;
use skillway_skill_registry::{Metadata, Scope, Skill};

use super::automation;
use super::question::saved_approvals;
use crate::parts::skills::load::Route;
use crate::{Approval, Feature, Owner, PartKind, Store, Trust, Workspace, delegation};

const NOT_TRUSTED: &str = "the project is not trusted";

/// Something that Skillway may do on behalf of a skill, a plugin or the model.
pub(crate) enum Action<'a> {
    /// Runs a skill's placeholders. `metadata` is from the file as it is now.
    Placeholders { skill: &'a Skill, metadata: &'a Metadata, route: &'a Route },
    /// Runs a skill's script, in which the risk scan found this.
    Script { skill: &'a Skill, scan: &'a Scan },
    /// Runs a hook, starts an MCP server, or applies an `ask` rule or a settings variable.
    Automation { owner: &'a Owner, kind: PartKind },
    /// Starts Claude Code in this mode.
    Delegate { mode: Mode, settings: &'a delegation::DelegationSettings },
    /// Lets Claude Code load the settings, hooks and servers of the project at `folder`.
    DelegateWithProject { folder: &'a Path, trust: Trust },
}

/// The policy's decision on an [`Action`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Run,
    /// It may run if the user approves, now or in advance.
    Ask,
    /// It may not run, for this reason.
    Skip(Cow<'static, str>),
}

/// A verdict on one command, in the form that the runner accepts. Only [`Policy`] can make one.
#[derive(Clone, Debug)]
pub(crate) struct Permit(Terms);

#[derive(Clone, Debug)]
pub(crate) enum Terms {
    Refused(String),
    Granted,
    /// The command may run only while its hash is still that of `approval`.
    Bound {
        approval: Approval,
        needs_answer: bool,
    },
}

impl Permit {
    pub(crate) fn terms(&self) -> &Terms {
        &self.0
    }

    /// The approval that the user has to be asked for first, if any.
    pub(crate) fn unanswered(&self) -> Option<&Approval> {
        match &self.0 {
            Terms::Bound { approval, needs_answer: true } => Some(approval),
            _ => None,
        }
    }
}

/// Whether a skill, an agent, instructions or a plugin from `scope` may be used at all.
pub(crate) fn may_use(scope: Scope, trust: Trust) -> bool {
    scope == Scope::User || trust == Trust::Trusted
}

/// Decides on actions in one workspace. Make a new one for each event, because it remembers the
/// saved answers.
pub(crate) struct Policy<'a> {
    workspace: &'a Workspace,
    saved: OnceCell<Vec<Approval>>,
    trust_now: OnceCell<Trust>,
}

impl<'a> Policy<'a> {
    pub(crate) fn new(workspace: &'a Workspace) -> Self {
        Self { workspace, saved: OnceCell::new(), trust_now: OnceCell::new() }
    }

    /// Whether texts from `scope` may reach the model.
    pub(crate) fn may_use(&self, scope: Scope) -> bool {
        may_use(scope, self.workspace.trust())
    }

    /// Whether commands from `scope` may run. This reads the saved answer again, so that a no from
    /// another process stops the very next command.
    pub(crate) fn may_run(&self, scope: Scope) -> bool {
        let trust_now = || *self.trust_now.get_or_init(|| self.workspace.current_trust());
        self.may_use(scope) && (scope == Scope::User || may_use(scope, trust_now()))
    }

    pub(crate) fn decide(&self, action: &Action<'_>) -> Verdict {
        match *action {
            Action::Placeholders { skill, metadata, route } => {
                self.placeholders(skill, metadata, route)
            }
            Action::Script { skill, .. } if !self.may_run(skill.origin.scope) => skip(NOT_TRUSTED),
            Action::Script { scan, .. } if scan.is_clean() => Verdict::Run,
            Action::Script { .. } => Verdict::Ask,
            Action::Automation { owner, kind } => automation::verdict(self.workspace, owner, kind),
            Action::Delegate { mode, settings } => match settings.mode(Some(mode)) {
                Ok(_) => Verdict::Run,
                Err(refusal) => Verdict::Skip(refusal.to_string().into()),
            },
            Action::DelegateWithProject { folder, trust } if may_use(Scope::Project, trust) => {
                automation::delegation_verdict(self.workspace, folder)
            }
            Action::DelegateWithProject { .. } => skip(NOT_TRUSTED),
        }
    }

    /// Turns a verdict into a permit for one command. `approval` hashes the command, and is called
    /// only if the verdict is to ask.
    pub(crate) fn permit(&self, verdict: &Verdict, approval: impl FnOnce() -> Approval) -> Permit {
        match verdict {
            Verdict::Run => Permit(Terms::Granted),
            _ => self.bound_permit(verdict, approval),
        }
    }

    /// Like [`Policy::permit`], but the command must be unchanged at launch even if nobody is asked.
    pub(crate) fn bound_permit(
        &self,
        verdict: &Verdict,
        approval: impl FnOnce() -> Approval,
    ) -> Permit {
        if let Verdict::Skip(reason) = verdict {
            return Permit(Terms::Refused(reason.to_string()));
        }
        let approval = approval();
        let needs_answer = *verdict == Verdict::Ask && !self.is_saved(&approval);
        Permit(Terms::Bound { approval, needs_answer })
    }

    /// Whether the user has answered "always" to this.
    pub(crate) fn is_saved(&self, approval: &Approval) -> bool {
        let read = || saved_approvals(&Store::new(&self.workspace.environment));
        self.saved.get_or_init(read).contains(approval)
    }

    fn placeholders(&self, skill: &Skill, metadata: &Metadata, route: &Route) -> Verdict {
        let Workspace { environment, settings, .. } = self.workspace;
        let origin = &skill.origin;
        // If a project hides Claude Code's folders, any skill may be linked from there.
        let may_be_claudes = || {
            let finders = [Feature::Discovery, Feature::InstalledPlugins];
            self.workspace.library.is_from_claude(skill, environment)
                || finders.into_iter().any(|feature| settings.is_off_by_project(feature))
        };
        let shell_trusted = environment.flag(environment.profile().variables.trust_project_shell);
        if matches!(route, Route::Passive(_)) {
            skip("skipped, because this skill was added without being asked for")
        } else if !route.runs(metadata) {
            skip("skipped, because only the user can invoke this skill")
        } else if !settings.is_on(Feature::Placeholders) {
            skip("placeholders are switched off in skillway.json")
        } else if self.workspace.claude_settings().shell_disabled_by().is_some() && may_be_claudes()
        {
            skip("shell execution is disabled by Claude Code's disableSkillShellExecution")
        } else if !self.may_run(origin.scope) {
            skip(NOT_TRUSTED)
        } else if settings.is_damaged() || (origin.scope == Scope::Project && !shell_trusted) {
            Verdict::Ask
        } else {
            Verdict::Run
        }
    }
}

fn skip(reason: &'static str) -> Verdict {
    Verdict::Skip(reason.into())
}
