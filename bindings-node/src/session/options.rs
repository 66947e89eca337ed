//! What JavaScript tells a session.

use std::collections::HashMap;
use std::path::PathBuf;

use napi::Env;
use napi::bindgen_prelude::{JsObjectValue, Object};
use napi_derive::napi;
use skillway::skill_registry::Scope;
use skillway::{Environment, Harness, Past, Trust, pi};

use crate::error::{INVALID_ARGUMENT, Result, coded};

/// Where a session runs.
#[napi(object, object_to_js = false)]
pub struct SessionOptions {
    /// The absolute path of the folder in which the user works.
    pub workspace: String,
    /// The environment variables to go by. The default is `process.env`.
    #[napi(ts_type = "Record<string, string | undefined>")]
    pub env: Option<HashMap<String, Option<String>>>,
    /// The folder for settings, trust and approvals. The default is pi's agent folder.
    pub config_dir: Option<String>,
    /// Set this when the harness is pi, to take in pi's folders and its verdict on the project.
    pub pi: Option<PiLaunch>,
    /// Another harness's own verdict on the project, if it has one.
    pub trusted: Option<bool>,
}

/// How pi was started.
#[napi(object, object_to_js = false)]
pub struct PiLaunch {
    /// What `ctx.isProjectTrusted()` says.
    pub project_trusted: Option<bool>,
    /// Whether that may be a default and not a decision, as it is under pi's SDK.
    pub trusted_by_default: Option<bool>,
    /// Whether the project was undecided before a reload, after which pi trusts it without asking.
    pub undecided_before: Option<bool>,
    /// The `shellPath` in force, if it may come from somewhere other than pi's settings files.
    pub shell_path: Option<String>,
    /// The `shellCommandPrefix` in force, on the same terms.
    pub shell_prefix: Option<String>,
    /// `--approve`.
    pub approve: Option<bool>,
    /// `--no-skills`.
    pub no_skills: Option<bool>,
    /// `--no-extensions`.
    pub no_extensions: Option<bool>,
    /// `--no-context-files`.
    pub no_context_files: Option<bool>,
    /// `--no-mcp`.
    pub no_mcp: Option<bool>,
    /// Each `--skill`.
    pub skills: Option<Vec<String>>,
    /// Each `--extension`.
    pub extensions: Option<Vec<String>>,
}

impl SessionOptions {
    /// `process.env` is read from JavaScript, because Bun and workers keep their own copy.
    pub(super) fn variables(&mut self, env: &Env) -> napi::Result<Vec<(String, String)>> {
        let process = || env.get_global()?.get_named_property::<Object<'_>>("process");
        let variables = self.env.take().map_or_else(|| process()?.get_named_property("env"), Ok)?;
        Ok(variables.into_iter().filter_map(|(name, value)| Some((name, value?))).collect())
    }

    pub(super) fn open(self, variables: Vec<(String, String)>) -> Result<skillway::Session> {
        if !self.workspace.starts_with('/') {
            return Err(coded(INVALID_ARGUMENT, "the workspace must be an absolute path"));
        }
        let environment = Environment::new(self.workspace, variables);
        let environment = self.config_dir.iter().fold(environment, Environment::with_config_dir);
        let mut harness =
            self.pi.map_or_else(Harness::default, |pi| pi::harness(&environment, &pi.into()));
        if let Some(trusted) = self.trusted {
            harness.trust = if trusted { Trust::Trusted } else { Trust::Declined };
        }
        let session = skillway::Session::new(environment, harness);
        session.workspace().read_parts();
        Ok(session)
    }
}

impl From<PiLaunch> for pi::CommandLine {
    fn from(given: PiLaunch) -> Self {
        let mut launch = Self::default();
        launch.project_trusted = given.project_trusted;
        launch.trusted_by_default = given.trusted_by_default.unwrap_or_default();
        launch.undecided_before = given.undecided_before.unwrap_or_default();
        (launch.shell_path, launch.shell_prefix) = (given.shell_path, given.shell_prefix);
        launch.approve = given.approve.unwrap_or_default();
        launch.no_skills = given.no_skills.unwrap_or_default();
        launch.no_extensions = given.no_extensions.unwrap_or_default();
        launch.no_context_files = given.no_context_files.unwrap_or_default();
        launch.no_mcp = given.no_mcp.unwrap_or_default();
        launch.skills = given.skills.into_iter().flatten().map(PathBuf::from).collect();
        launch.extensions = given.extensions.unwrap_or_default();
        launch
    }
}

/// A skill that the harness has loaded itself.
#[napi(object, object_to_js = false)]
pub struct NativeSkill {
    /// Its file.
    pub file: String,
    /// Whose it is. Without this, that is judged by where the file lies.
    #[napi(ts_type = "'user' | 'project'")]
    pub scope: Option<String>,
    /// The root of the package that it came in.
    pub package: Option<String>,
}

impl From<NativeSkill> for skillway::NativeSkill {
    fn from(given: NativeSkill) -> Self {
        let scope =
            given.scope.map(|name| if name == "user" { Scope::User } else { Scope::Project });
        let mut skill = Self::new(given.file, scope);
        skill.package = given.package.map(PathBuf::from);
        skill
    }
}

/// Something that happened earlier in a conversation. Set one field.
#[napi(object, object_to_js = false)]
pub struct HistoryItem {
    /// A text that the model was sent.
    pub text: Option<String>,
    /// A file that the model read.
    pub read: Option<String>,
}

impl HistoryItem {
    pub(super) fn into_past(self) -> Option<Past> {
        self.text.map(Past::Text).or(self.read.map(|path| Past::Read(path.into())))
    }
}
