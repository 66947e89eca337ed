//! What one call of Claude Code may do.

use std::path::{Path, PathBuf};

use skillway_claude_delegate::Mode;
use skillway_skill_registry::Scope;

use super::{DelegationSettings, SettingsFiles};
use crate::permission::{Action, Verdict};
use crate::{Trust, Workspace};

const FILE_NAME: &str = "ask-claude.json";
/// The files of a project that Claude Code would obey in full mode.
const CLAUDE_PROJECT_FILES: [&str; 3] =
    [".claude/settings.json", ".claude/settings.local.json", ".mcp.json"];
const HOW_TO_TRUST: &str = "The user can trust it with `skillway trust`.";

/// Which `ask-claude.json` files count in a workspace.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DelegationFiles {
    /// The user's file.
    pub user: PathBuf,
    /// The project's file, if there is one and the project is trusted.
    pub project: Option<PathBuf>,
    /// The project's file, if it is ignored only because nobody has decided about the project.
    /// Ask the user about the project, and then read the settings again.
    pub awaiting_trust: Option<String>,
    /// What to say about a project's file that is ignored.
    pub warning: Option<String>,
}

/// The policy's decision on one call of Claude Code.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Delegation {
    /// The settings in effect.
    pub settings: DelegationSettings,
    /// The mode to run in.
    pub mode: Mode,
    /// Why the call must not run.
    pub refusal: Option<String>,
    /// Whether Claude Code may load the project's settings, hooks and MCP servers.
    pub load_project_settings: bool,
    /// What the call would use if the user trusted the project, about which nobody has decided.
    /// Ask the user, and then plan the call again.
    pub awaiting_trust: Option<String>,
    /// What to tell the model about the call.
    pub warnings: Vec<String>,
}

impl Workspace {
    /// Finds the `ask-claude.json` files that count.
    pub fn delegation_files(&self) -> DelegationFiles {
        let user = self.environment.config_dir().join(FILE_NAME);
        let relative = Path::new(&self.profile().project_dir).join(FILE_NAME);
        let project = self.environment.workspace().join(&relative);
        let present = project != user && project.exists();
        let ignored = present && !self.policy().may_use(Scope::Project);
        DelegationFiles {
            awaiting_trust: (ignored && self.trust() == Trust::Undecided)
                .then(|| relative.display().to_string()),
            warning: ignored.then(|| {
                let file = project.display();
                format!("{file} is ignored: the project is not trusted. {HOW_TO_TRUST}")
            }),
            project: (present && !ignored).then_some(project),
            user,
        }
    }

    /// Decides how Claude Code may run in `folder`, for a call that asks for the mode `requested`.
    /// The settings are read afresh, so that an edit needs no restart.
    pub fn plan_delegation(&self, requested: Option<Mode>, folder: &Path) -> Delegation {
        let DelegationFiles { user, project, awaiting_trust, warning } = self.delegation_files();
        let files =
            project.iter().fold(SettingsFiles::new(user), SettingsFiles::with_trusted_project);
        let settings = files.load();
        let (policy, mode) = (self.policy(), requested.unwrap_or_else(|| default_mode(&settings)));
        let refusal = match policy.decide(&Action::Delegate { mode, settings: &settings }) {
            Verdict::Skip(reason) => Some(reason.into_owned()),
            _ => None,
        };
        let mut warnings = settings.warnings.clone();
        warnings.extend(warning);
        if !settings.allow_full_mode && requested.is_none() && mode == Mode::Read {
            warnings.push(
                "Claude ran in read mode and could change nothing: allowFullMode is off."
                    .to_owned(),
            );
        }
        let mut plan = Delegation {
            settings,
            mode,
            refusal,
            load_project_settings: false,
            awaiting_trust,
            warnings,
        };
        if mode == Mode::Full && plan.refusal.is_none() {
            self.decide_on_project(&mut plan, folder);
        }
        plan
    }

    fn decide_on_project(&self, plan: &mut Delegation, folder: &Path) {
        let trust = self.trust_at(folder);
        let Verdict::Skip(reason) =
            self.policy().decide(&Action::DelegateWithProject { folder, trust })
        else {
            plan.load_project_settings = true;
            return;
        };
        let held = CLAUDE_PROJECT_FILES.into_iter().filter(|name| folder.join(name).exists());
        let held = held.collect::<Vec<_>>().join(", ");
        if held.is_empty() {
            return;
        }
        let why = match trust {
            Trust::Trusted => format!("{reason}."),
            _ => format!("the project at {} is not trusted. {HOW_TO_TRUST}", folder.display()),
        };
        plan.warnings.push(format!("Claude ran without {held}: {why}"));
        if trust == Trust::Undecided && folder == self.environment.workspace() {
            plan.awaiting_trust.get_or_insert(held);
        }
    }
}

fn default_mode(settings: &DelegationSettings) -> Mode {
    settings.mode(None).unwrap_or(Mode::None)
}
