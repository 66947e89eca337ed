//! Installing plugins, and showing and switching their parts.

use std::path::Path;

use napi::bindgen_prelude::Object;
use napi::threadsafe_function::{
    ThreadsafeFunction, ThreadsafeFunctionCallMode, UnknownReturnValue,
};
use napi::{Env, Status};
use napi_derive::napi;
use skillway::inventory::{OwnerReport, contents};
use skillway::skill_registry::Kind;
use skillway::{OwnerKind, PartKind, PartReport, PartState, Workspace, visible, visible_line};
use skillway_cli::CommandLine;
use tokio::task::spawn_blocking;

use super::Session;
use super::views::Completion;
use crate::error::{INTERNAL, coded};
use crate::promise::{blocking, promise};

/// How much of a skill's text a preview holds.
const MAX_PREVIEW_CHARACTERS: usize = 2000;

type OnProgress = ThreadsafeFunction<String, UnknownReturnValue, String, Status, false>;

/// What a plugin command did.
#[napi(object, object_from_js = false)]
pub struct PluginCommandResult {
    /// The exit status that `skillway plugin` would have. It is 130 if the command was aborted.
    pub status: u8,
    /// What it would have printed. It is safe for a terminal.
    pub text: String,
    /// Whether the plugins in use may have changed.
    pub changes: bool,
}

/// A plugin, the user's set-up or the project. Every text but `source` is safe for a terminal.
#[napi(object, object_from_js = false)]
pub struct PartGroup {
    /// The plugin's name, or `user` or `project`.
    pub name: String,
    /// A text that no other group has.
    pub source: String,
    /// Whether it is a plugin, which can be switched off as a whole.
    pub is_plugin: bool,
    /// What it is and where it comes from.
    pub origin: String,
    /// The plugin's description.
    pub description: String,
    /// Its parts counted by kind, such as "3 skills, 1 hook".
    pub contents: String,
    /// What does not work, such as "1 hook waiting for consent".
    pub shortfall: Option<String>,
    /// Why the whole plugin is not used, and the way out.
    pub unused: Option<String>,
    /// Whether some part is waiting for the user, or has a fault.
    pub needs_attention: bool,
    /// Its parts, sorted by kind and name.
    pub parts: Vec<GroupedPart>,
}

/// One part in a group. Every text but `fullName`, `file` and `ownerSource` is safe for a terminal.
#[napi(object, object_from_js = false)]
pub struct GroupedPart {
    /// Its kind as a noun, such as "skill" or "MCP server".
    pub kind: String,
    /// Its name.
    pub name: String,
    /// The name by which it is switched or pinned, if it is a skill, a command or an agent.
    pub full_name: Option<String>,
    /// One line on what it does.
    pub summary: String,
    /// Its state in words, such as "working" or "waiting for consent".
    pub state: String,
    /// Whether it works.
    pub works: bool,
    /// Whether it is waiting for the user, or has a fault.
    pub needs_attention: bool,
    /// Why it does not work, and the way out.
    pub explanation: Option<String>,
    /// The file that defines it.
    pub file: String,
    /// The source of the owner whose consent covers it, if it is a kind of part that needs consent.
    pub owner_source: Option<String>,
    /// Whether the user has pinned it.
    pub pinned: bool,
}

#[napi]
impl Session {
    /// Runs `skillway plugin WORDS` off the main thread, without printing or asking anything.
    /// The text is fitted to `columns`, and `onProgress` is given each step of long work.
    /// Aborting ends git, and changes nothing.
    #[napi(catch_unwind, ts_return_type = "Promise<PluginCommandResult>")]
    pub fn run_plugin_command<'env>(
        &self,
        env: &'env Env,
        words: String,
        columns: Option<u32>,
        #[napi(ts_arg_type = "(step: string) => void")] on_progress: OnProgress,
        #[napi(ts_arg_type = "AbortSignal")] signal: Option<Object<'_>>,
    ) -> napi::Result<Object<'env>> {
        let (environment, running) = (self.inner.environment().clone(), CommandLine::new());
        let (stopping, columns) = (running.clone(), columns.map(|columns| columns as usize));
        let report = move |step: &str| {
            on_progress.call(step.to_owned(), ThreadsafeFunctionCallMode::NonBlocking);
        };
        promise(env, signal, |cancel| async move {
            let mut work = spawn_blocking(move || {
                running.run_plugin_command(&words, environment, columns, report)
            });
            let ended = match cancel.run_until_cancelled(&mut work).await {
                Some(ended) => ended,
                None => spawn_blocking(move || stopping.stop()).await.and(work.await),
            };
            let done = ended.map_err(|panic| coded(INTERNAL, panic))?;
            Ok(PluginCommandResult { status: done.status, text: done.text, changes: done.changes })
        })
    }

    /// Lists every part of every plugin and set-up with its state, off the main thread.
    #[napi(catch_unwind, ts_return_type = "Promise<Array<PartGroup>>")]
    pub fn part_groups<'env>(&self, env: &'env Env) -> napi::Result<Object<'env>> {
        let workspace = self.inner.workspace().clone();
        blocking(env, move || {
            Ok(workspace.owners().iter().map(|it| group(it, &workspace)).collect::<Vec<_>>())
        })
    }

    /// The beginning of the text of the skill or command in `file`. It is safe for a terminal.
    #[napi(catch_unwind)]
    pub fn preview_of(&self, file: String) -> Option<String> {
        let body = self.inner.workspace().skill_at(Path::new(&file))?.read().ok()?.body;
        Some(visible(&body.trim().chars().take(MAX_PREVIEW_CHARACTERS).collect::<String>()))
    }

    /// Saves whether a plugin, skill, command or agent is on. It takes effect at the next refresh.
    /// Resolves to what to tell the user if nothing was saved.
    #[napi(catch_unwind, ts_return_type = "Promise<string | null>")]
    pub fn save_enabled<'env>(
        &self,
        env: &'env Env,
        kind: String,
        name: String,
        enabled: bool,
    ) -> napi::Result<Object<'env>> {
        let workspace = self.inner.workspace().clone();
        blocking(env, move || {
            let mut targets = workspace.targets(&name);
            targets.retain(|it| it.kind.noun() == kind);
            let name = visible_line(&name);
            Ok(match targets.iter().find(|it| it.is_disabled == enabled) {
                Some(target) => {
                    workspace.save_enabled(target, enabled).err().map(|e| e.to_string())
                }
                None if targets.is_empty() => Some(format!("No {kind} is called {name}.")),
                None if enabled => Some(format!(
                    "Skillway has not switched {name} off, so it cannot switch it on."
                )),
                None => Some(format!("{name} is already switched off.")),
            })
        })
    }

    /// Saves whether a skill is pinned, as `saveEnabled` does.
    #[napi(catch_unwind, ts_return_type = "Promise<string | null>")]
    pub fn save_pinned<'env>(
        &self,
        env: &'env Env,
        name: String,
        pinned: bool,
    ) -> napi::Result<Object<'env>> {
        let workspace = self.inner.workspace().clone();
        blocking(env, move || {
            Ok(match workspace.targets(&name).into_iter().find(|it| it.kind.noun() == "skill") {
                Some(target) => workspace.save_pinned(&target, pinned).err().map(|e| e.to_string()),
                None => Some(format!("No skill is called {}.", visible_line(&name))),
            })
        })
    }

    /// One line on what came along from other harnesses and what needs attention, if anything did.
    /// It is worked out off the main thread.
    #[napi(catch_unwind, ts_return_type = "Promise<string | null>")]
    pub fn welcome<'env>(&self, env: &'env Env) -> napi::Result<Object<'env>> {
        let workspace = self.inner.workspace().clone();
        blocking(env, move || Ok(workspace.welcome()))
    }

    /// The same as `completions`, with the names of one skill or command together.
    #[napi(catch_unwind)]
    pub fn completion_groups(
        &self,
        #[napi(ts_arg_type = "'skill' | 'command'")] kind: String,
    ) -> Vec<Vec<Completion>> {
        let kind = if kind == "command" { Kind::Command } else { Kind::Skill };
        let groups = self.inner.workspace().completion_groups(kind);
        groups.map(|names| names.into_iter().map(Into::into).collect()).collect()
    }
}

fn group(report: &OwnerReport, workspace: &Workspace) -> PartGroup {
    let description = report.plugin.as_ref().and_then(|plugin| plugin.description.as_deref());
    PartGroup {
        name: visible_line(&report.owner.name),
        source: report.owner.source.clone(),
        is_plugin: report.plugin.is_some(),
        origin: visible_line(&report.origin()),
        description: visible(description.unwrap_or_default()),
        contents: contents(&report.parts),
        shortfall: report.shortfall(),
        unused: report.unused.as_deref().map(visible_line),
        needs_attention: report.needs_attention(),
        parts: report.parts.iter().map(|part| grouped(part, workspace)).collect(),
    }
}

fn grouped(part: &PartReport, workspace: &Workspace) -> GroupedPart {
    use PartKind::{Agent, Command, Hook, McpServer, PermissionRule, Skill, Variable};
    let prefix = format!("{}:", part.owner.name);
    let is_plugins = part.owner.kind == OwnerKind::Plugin;
    let name = part.name.strip_prefix(&prefix).filter(|_| is_plugins).unwrap_or(&part.name);
    let full_name = if is_plugins { format!("{prefix}{name}") } else { name.to_owned() };
    let skill = (part.kind == Skill).then(|| workspace.skill(&full_name)).flatten();
    let is_automation = matches!(part.kind, Hook | McpServer | PermissionRule | Variable);
    GroupedPart {
        kind: part.kind.noun().to_owned(),
        name: visible_line(name),
        full_name: matches!(part.kind, Skill | Command | Agent).then_some(full_name),
        summary: visible_line(&part.summary),
        state: part.state.words().to_owned(),
        works: part.state == PartState::Working,
        needs_attention: part.state.needs_attention(),
        explanation: part.explanation().as_deref().map(visible_line),
        file: part.file.to_string_lossy().into_owned(),
        owner_source: is_automation.then(|| part.owner.source.clone()),
        pinned: skill.is_some_and(|skill| workspace.is_pinned(skill)),
    }
}
