//! What a call of Claude Code may do in a session's project.

use napi_derive::napi;

use super::Session;
use super::views::text;
use crate::error::{INVALID_ARGUMENT, Result, coded};

/// Which `ask-claude.json` files count in a session.
#[napi(object, object_from_js = false)]
pub struct DelegationFiles {
    /// The user's file.
    pub user: String,
    /// The project's file, if there is one and the project is trusted.
    pub project: Option<String>,
    /// The project's file, if it is ignored only because nobody has decided about the project.
    pub awaiting_trust: Option<String>,
    /// What to say about a project's file that is ignored.
    pub warning: Option<String>,
}

/// What one call of Claude Code may do.
#[napi(object, object_from_js = false)]
pub struct Delegation {
    /// The mode to run in.
    #[napi(ts_type = "'full' | 'read' | 'none'")]
    pub mode: String,
    /// The model of a call that names none.
    pub default_model: String,
    /// The effort of a call that names none.
    #[napi(ts_type = "'default' | 'low' | 'medium' | 'high' | 'xhigh' | 'max'")]
    pub default_effort: String,
    /// Why the call must not run.
    pub refusal: Option<String>,
    /// Whether Claude Code may load the project's settings, hooks and MCP servers.
    pub load_project_settings: bool,
    /// What the call would use if the user trusted the project. Ask, and then plan the call again.
    pub awaiting_trust: Option<String>,
    /// What to tell the model about the call.
    pub warnings: Vec<String>,
}

#[napi]
impl Session {
    /// Finds the `ask-claude.json` files that count.
    #[napi(catch_unwind)]
    pub fn delegation_files(&self) -> DelegationFiles {
        let files = self.inner.workspace().delegation_files();
        DelegationFiles {
            user: text(&files.user),
            project: files.project.as_deref().map(text),
            awaiting_trust: files.awaiting_trust,
            warning: files.warning,
        }
    }

    /// Decides how Claude Code may run in `folder`, for a call that asks for `mode`.
    #[napi(catch_unwind)]
    pub fn plan_delegation(
        &self,
        folder: String,
        #[napi(ts_arg_type = "'full' | 'read' | 'none'")] mode: Option<String>,
    ) -> Result<Delegation> {
        let mode = mode.map(|mode| mode.parse()).transpose();
        let mode = mode.map_err(|error| coded(INVALID_ARGUMENT, error))?;
        let plan = self.inner.workspace().plan_delegation(mode, folder.as_ref());
        Ok(Delegation {
            mode: plan.mode.to_string(),
            default_effort: plan.settings.default_effort.to_string(),
            default_model: plan.settings.default_model,
            refusal: plan.refusal,
            load_project_settings: plan.load_project_settings,
            awaiting_trust: plan.awaiting_trust,
            warnings: plan.warnings,
        })
    }
}
