//! What the skill tools ask of a session before and during a search.

use std::path::Path;

use napi::Env;
use napi::bindgen_prelude::Object;
use napi_derive::napi;

use super::Session;
use crate::promise::blocking;

#[napi]
impl Session {
    /// Searches off the main thread, and resolves to a short JSON text for a model. It has the shape
    /// of `search`'s, with 8 skills by default and only the warnings about those skills.
    #[napi(catch_unwind, ts_return_type = "Promise<string>")]
    pub fn search_for_model<'env>(
        &self,
        env: &'env Env,
        query: Option<String>,
        limit: Option<u32>,
    ) -> napi::Result<Object<'env>> {
        let workspace = self.inner.workspace().clone();
        let (query, limit) = (query.unwrap_or_default(), limit.map(|limit| limit as usize));
        blocking(env, move || Ok(workspace.search_for_model(&query, limit).to_string()))
    }

    /// Whether any skill can be used, not counting the one whose file is `except`.
    #[napi(catch_unwind)]
    pub fn has_skills(&self, except: Option<String>) -> bool {
        let except = except.as_deref().map(Path::new);
        self.inner.workspace().skills().iter().any(|skill| Some(&*skill.file) != except)
    }
}
