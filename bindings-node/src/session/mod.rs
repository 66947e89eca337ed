//! `Session`, for pi's extension and for other harnesses written in JavaScript.

mod agents;
mod automation;
mod delegation;
mod events;
mod hooks;
mod instructions;
mod mcp;
mod models;
mod options;
mod plans;
mod plugins;
mod refresh;
mod search;
mod skills;
mod views;

use napi::Env;
use napi::bindgen_prelude::Object;
use napi_derive::napi;
use skillway::skill_registry::Kind;
use skillway::{Feature, pi};

use self::options::{HistoryItem, NativeSkill, SessionOptions};
use self::views::{Completion, Correction, SearchedRoot, SessionSkill};
use crate::error::{INVALID_ARGUMENT, Result, coded};
use crate::promise::blocking;

/// The skills of one conversation, what the model has of them, and what they may do. Events go in
/// and decisions come out; what has to run comes out as a plan.
#[napi]
pub struct Session {
    inner: skillway::Session,
    /// Why the last answer about trust could not be saved.
    unsaved: Option<String>,
}

#[napi]
impl Session {
    /// Reads the settings and finds the skills, off the main thread.
    #[napi(catch_unwind, ts_return_type = "Promise<Session>")]
    pub fn open(env: &Env, mut options: SessionOptions) -> napi::Result<Object<'_>> {
        let variables = options.variables(env)?;
        blocking(env, move || Ok(Self { inner: options.open(variables)?, unsaved: None }))
    }

    /// The folder of `skillway.json` and of stored trust and approvals.
    #[napi(getter, catch_unwind)]
    pub fn config_dir(&self) -> String {
        views::text(self.inner.environment().config_dir())
    }

    /// The folder to which trust is given.
    #[napi(getter, catch_unwind)]
    pub fn project_root(&self) -> String {
        views::text(self.inner.environment().project_root())
    }

    /// Whether a feature is on, by its key in `skillway.json`.
    #[napi(catch_unwind)]
    pub fn is_on(&self, feature: String) -> Result<bool> {
        let known = Feature::ALL.iter().find(|known| known.key() == feature);
        let known =
            known.ok_or_else(|| coded(INVALID_ARGUMENT, format!("no feature {feature}")))?;
        Ok(self.inner.settings().is_on(*known))
    }

    /// The trust in this project or, going by saved answers alone, in the one that holds `folder`.
    #[napi(catch_unwind, ts_return_type = "'declined' | 'undecided' | 'trusted'")]
    pub fn trust(&self, folder: Option<String>) -> &'static str {
        folder
            .map_or(self.inner.trust(), |folder| pi::trust_at(&self.inner, folder.as_ref()))
            .as_str()
    }

    /// What an undecided project holds that needs trust, such as "2 skills". Ask when there is any.
    #[napi(catch_unwind)]
    pub fn awaiting_trust(&self) -> Option<String> {
        self.inner.awaiting_trust()
    }

    /// Takes the user's answer about the project, and saves it.
    #[napi(catch_unwind)]
    pub fn set_trust(&mut self, trusted: bool) {
        self.unsaved = refresh::save_trust(self.inner.environment(), trusted);
        self.inner.set_trust(trusted);
    }

    /// Gives the skills that the harness has loaded itself. Those that it dropped by accident are rescued.
    #[napi(catch_unwind)]
    pub fn set_native_skills(&mut self, skills: Vec<NativeSkill>) {
        self.inner.set_native_skills(skills.into_iter().map(Into::into).collect());
    }

    /// Records the harness's own command names. A Claude Code command with one of these names can
    /// then only be typed as `/plugin:name`.
    #[napi(catch_unwind)]
    pub fn set_native_commands(&mut self, names: Vec<String>) {
        self.inner.set_native_commands(names);
    }

    /// Gives the values of `CLAUDE_SESSION_ID` and `CLAUDE_EFFORT`.
    #[napi(catch_unwind)]
    pub fn set_conversation(&mut self, id: Option<String>, effort: Option<String>) {
        self.inner.set_conversation(id, effort);
    }

    /// Builds the index that recognises a skill in a tool's output, off the main thread.
    #[napi(catch_unwind, ts_return_type = "Promise<void>")]
    pub fn prepare<'env>(&self, env: &'env Env) -> napi::Result<Object<'env>> {
        let work = self.inner.preparation();
        blocking(env, move || {
            work();
            Ok(())
        })
    }

    /// Rebuilds the record from the texts that the model is about to be sent. Call it before each
    /// request. Only the texts that pass `textFilter` matter.
    #[napi(catch_unwind)]
    pub fn observe(&mut self, texts: Vec<String>) {
        self.inner.observe(texts.iter().map(String::as_str));
    }

    /// Rebuilds which skills are in use from a whole branch of the conversation, oldest first.
    #[napi(catch_unwind)]
    pub fn restore(&mut self, history: Vec<HistoryItem>) {
        self.inner.restore(history.into_iter().filter_map(HistoryItem::into_past));
    }

    /// The places that were searched.
    #[napi(catch_unwind)]
    pub fn roots(&self) -> Vec<SearchedRoot> {
        self.inner.roots().iter().map(Into::into).collect()
    }

    /// Every skill that can be used, and then every command.
    #[napi(catch_unwind)]
    pub fn skills(&self) -> Vec<SessionSkill> {
        self.inner
            .skills()
            .iter()
            .chain(self.inner.commands())
            .map(|skill| (&**skill).into())
            .collect()
    }

    /// The skill that answers to a name, bare or qualified.
    #[napi(catch_unwind)]
    pub fn skill(&self, name: String) -> Option<SessionSkill> {
        self.inner.skill(&name).map(|skill| (&**skill).into())
    }

    /// The first `limit` of what the user can type after a slash and the harness does not know.
    #[napi(catch_unwind)]
    pub fn completions(
        &self,
        #[napi(ts_arg_type = "'skill' | 'command'")] kind: String,
        limit: Option<u32>,
    ) -> Vec<Completion> {
        let kind = if kind == "command" { Kind::Command } else { Kind::Skill };
        let limit = limit.map_or(usize::MAX, |limit| limit as usize);
        self.inner.completions(kind).take(limit).map(Into::into).collect()
    }

    /// What to put right in the harness's own list of skills before the model sees it.
    #[napi(catch_unwind)]
    pub fn corrections(&self) -> Vec<Correction> {
        self.inner.corrections().into_iter().map(Into::into).collect()
    }

    /// The content of the `available-skills` section. `withTools` says whether the model has the skill tools.
    #[napi(catch_unwind)]
    pub fn catalog(&self, with_tools: bool) -> Option<String> {
        self.inner.catalog(with_tools).map(|catalog| catalog.text)
    }

    /// The guidance on paths and commands, to add to every request.
    #[napi(catch_unwind)]
    pub fn guidance(&self) -> Option<&'static str> {
        self.inner.guidance()
    }

    /// What the user should hear without asking, and has not heard yet.
    #[napi(catch_unwind)]
    pub fn take_notices(&mut self) -> Vec<String> {
        self.inner.take_notices().into_iter().chain(self.unsaved.take()).collect()
    }

    /// What is available, loaded or withheld and why; or, given a name, all about that one.
    #[napi(catch_unwind)]
    pub fn overview(&self, name: Option<String>) -> String {
        name.map_or_else(|| self.inner.overview(), |name| self.inner.explain(&name).join("\n"))
    }
}
