//! Bringing a session up to date without holding the main thread.

use napi::Env;
use napi::bindgen_prelude::Object;
use napi_derive::napi;
use skillway::Store;

use super::Session;
use super::options::NativeSkill;
use crate::promise::blocking;

/// What the harness has learned since a session was opened.
#[napi(object, object_to_js = false)]
#[derive(Default)]
pub struct SessionNews {
    /// The user's answer about the project. It is saved.
    pub trusted: Option<bool>,
    /// The skills that the harness has loaded itself.
    pub native_skills: Option<Vec<NativeSkill>>,
}

#[napi]
impl Session {
    /// Whether a file of settings, trust or installed plugins has changed. If so, call `refresh`.
    #[napi(catch_unwind)]
    pub fn is_stale(&self) -> bool {
        self.inner.workspace().is_stale()
    }

    /// Takes in `news` and any changed files, off the main thread. Call `catchUp` afterwards.
    /// Resolves to what the user should be told.
    #[napi(catch_unwind, ts_return_type = "Promise<Array<string>>")]
    pub fn refresh<'env>(
        &self,
        env: &'env Env,
        news: Option<SessionNews>,
    ) -> napi::Result<Object<'env>> {
        let SessionNews { trusted, native_skills } = news.unwrap_or_default();
        let native_skills: Option<Vec<skillway::NativeSkill>> =
            native_skills.map(|skills| skills.into_iter().map(Into::into).collect());
        let change = self.inner.conversation().workspace_changer(move |workspace| {
            match trusted {
                Some(trusted) => workspace.set_trust(trusted),
                None if workspace.is_stale() => workspace.rescan(),
                None => {}
            }
            if let Some(skills) = &native_skills {
                workspace.set_native_skills(skills.clone());
            }
            workspace.read_parts();
        });
        let environment = self.inner.environment().clone();
        blocking(env, move || {
            let unsaved = trusted.and_then(|trusted| save_trust(&environment, trusted));
            change();
            Ok(Vec::from_iter(unsaved))
        })
    }

    /// Takes in what `refresh` or another session has changed.
    #[napi(catch_unwind)]
    pub fn catch_up(&mut self) {
        self.inner.conversation_mut().catch_up();
    }
}

/// Saves the user's answer about the project. Returns what to tell the user if that fails.
pub(super) fn save_trust(environment: &skillway::Environment, trusted: bool) -> Option<String> {
    let saved = Store::new(environment).set_trust(environment.project_root(), Some(trusted));
    saved.err().map(|error| format!("The answer was not saved. {error}"))
}
