//! Parsing a skill's file, and finding the skills and commands in folders and plugins.

use std::path::Path;

use napi::Env;
use napi::bindgen_prelude::{Either, Object};
use napi_derive::napi;
use serde::Serialize;
use skillway::bounded_process::CancellationToken;
use skillway::skill_registry::frontmatter::Repair;
use skillway::skill_registry::globs::GlobIndex;
use skillway::skill_registry::plugins::{Finder, Plugin, Plugins};
use skillway::skill_registry::{
    Diagnostic, DiagnosticKind, Document, Origin, Registry, Root, Scan, Scope, Skill, references,
};

use crate::error::{ABORTED, INVALID_ARGUMENT, Result, coded};
use crate::promise::blocking_as_json;

/// A skill or command file, with each harness's spelling of a key read as the same thing.
#[napi(object, object_from_js = false)]
pub struct ParsedSkill {
    /// `name`, as declared.
    pub name: Option<String>,
    /// `description`, else the body's first line; then ` - ` and `when_to_use`, if there is one.
    pub description: String,
    /// `trigger` or `triggers`.
    pub triggers: Vec<String>,
    /// `globs` or `paths`, one pattern each.
    pub globs: Vec<String>,
    /// `model`, as written.
    pub model: Option<String>,
    /// `thinking` or `effort`, in lower case.
    pub thinking: Option<String>,
    /// `disable-model-invocation`.
    pub disable_model_invocation: bool,
    /// `user-invocable`, true unless switched off.
    pub user_invocable: bool,
    /// `argument-hint`.
    pub argument_hint: Option<String>,
    /// The names in `arguments`.
    pub arguments: Vec<String>,
    /// The text after the frontmatter, from its first line that is not blank, with LF line ends.
    pub body: String,
    /// The line on which `body` starts, counted from 1.
    pub body_line: u32,
    /// Everything that had to be read leniently, in line order.
    pub repairs: Vec<FrontmatterRepair>,
}

/// One place where a file was read leniently.
#[napi(object, object_from_js = false)]
pub struct FrontmatterRepair {
    /// What was wrong, such as `unquoted-colon` or `duplicate-key`. More kinds may be added.
    pub kind: &'static str,
    /// The line, counted from 1.
    pub line: u32,
    /// What was wrong, for the file's author. It may quote the file.
    pub cause: String,
    /// How to write it so that every reader agrees.
    pub remedy: &'static str,
}

/// A folder to search.
#[napi(object, object_to_js = false)]
pub struct DiscoveryRoot {
    /// The folder. One that does not exist is empty.
    pub path: String,
    /// Whether it holds skills, which is the default, or slash commands.
    #[napi(ts_type = "'skill' | 'command'")]
    pub kind: Option<String>,
    /// Whose it is. The default, `user`, wins a name over `project`. Among equals the first root wins.
    #[napi(ts_type = "'user' | 'project'")]
    pub scope: Option<String>,
    /// What comes before the colon in the name of a skill that loses its own. The default is `scope`.
    pub qualifier: Option<String>,
}

/// Where `discoverPlugins` looks.
#[napi(object, object_to_js = false)]
pub struct PluginSearch {
    /// Claude Code's own folder, usually `~/.claude`. The plugins installed and enabled there are found.
    pub config_dir: String,
    /// The project's folders, from the workspace up to its root. They may add plugins, whose scope is `project`.
    pub project_dirs: Option<Vec<String>>,
    /// Further folders, each a plugin or a marketplace.
    pub folders: Option<Vec<String>>,
}

/// A Claude Code plugin.
#[napi(object, object_from_js = false)]
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DiscoveredPlugin {
    /// The name that qualifies its skills and commands.
    pub name: String,
    /// Its folder, the value of `CLAUDE_PLUGIN_ROOT`.
    pub root: String,
    /// The value of `CLAUDE_PLUGIN_DATA`. It may not exist yet.
    pub data_dir: String,
    /// Whose it is.
    #[napi(ts_type = "'user' | 'project'")]
    pub scope: &'static str,
}

/// What `discoverSkills` or `discoverPlugins` found.
#[napi(object, object_from_js = false)]
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Discovery {
    /// The skills, each with a different name, without identical copies.
    pub skills: Vec<DiscoveredSkill>,
    /// The commands, likewise.
    pub commands: Vec<DiscoveredSkill>,
    /// The plugins that they belong to. Only `discoverPlugins` finds any.
    pub plugins: Vec<DiscoveredPlugin>,
    /// What was skipped, shadowed or left out.
    pub diagnostics: Vec<DiscoveryDiagnostic>,
}

/// A skill or command. `parseSkill` on the text of its file gives the rest of it.
#[napi(object, object_from_js = false)]
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DiscoveredSkill {
    /// The name to advertise, which never holds whitespace.
    pub name: String,
    /// As in `ParsedSkill`.
    pub description: String,
    /// `trigger` or `triggers`, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub triggers: Option<Vec<String>>,
    /// `globs` or `paths`, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub globs: Option<Vec<String>>,
    /// Its file, by the absolute path where it was found. A command that is written in a plugin's
    /// manifest has that manifest.
    pub file: String,
    /// The name of its plugin, if it is in one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plugin: Option<String>,
    /// Whose it is.
    #[napi(ts_type = "'user' | 'project'")]
    pub scope: &'static str,
    /// `disable-model-invocation`, or `allow_implicit_invocation: false` in Codex's `agents/openai.yaml`.
    pub disable_model_invocation: bool,
    /// `user-invocable`, true unless switched off.
    pub user_invocable: bool,
}

/// A problem with one file. It never stops other files from loading.
#[napi(object, object_from_js = false)]
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DiscoveryDiagnostic {
    /// The kind of problem, such as `shadowed`, `misnamed` or `limit`. More kinds may be added.
    pub kind: &'static str,
    /// The file or folder concerned.
    pub file: String,
    /// The line in that file, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// What is wrong. It may quote the file: pass it through `visibleText` for a terminal.
    pub cause: String,
    /// What to do about it, when that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remedy: Option<String>,
}

/// Parses the text of a skill or command file as people write it. One bad key never loses the others.
///
/// Throws with the code `SKILLWAY_FILE_TOO_LARGE` past 2 MiB of text or 64 KiB of frontmatter, and
/// with `SKILLWAY_BINARY_FILE` if it is not text.
#[napi(catch_unwind)]
pub fn parse_skill(text: String) -> Result<ParsedSkill> {
    let parsed = Document::parse(&text, Path::new("")).map(ParsedSkill::from);
    parsed.map_err(|error| match error.kind {
        DiagnosticKind::Limit => coded("SKILLWAY_FILE_TOO_LARGE", error.cause),
        _ => coded("SKILLWAY_BINARY_FILE", error.cause),
    })
}

/// Finds the skills and commands under `roots`, where a string is a folder of the user's skills.
///
/// It applies no trust policy and runs nothing. A broken file is a diagnostic, never a rejection.
/// An abort takes effect between roots and rejects with the code `SKILLWAY_ABORTED`.
#[napi(catch_unwind, ts_return_type = "Promise<Discovery>")]
pub fn discover_skills<'env>(
    env: &'env Env,
    roots: Vec<Either<String, DiscoveryRoot>>,
    #[napi(ts_arg_type = "AbortSignal")] signal: Option<Object<'_>>,
) -> napi::Result<Object<'env>> {
    blocking_as_json(env, signal, |cancel| {
        Discovery::of(&roots.into_iter().map(root).collect::<Result<Vec<_>>>()?, cancel)
    })
}

/// Finds Claude Code's plugins, with their skills and commands, as `discoverSkills` does.
///
/// Whether to trust those whose scope is `project` is the caller's decision.
#[napi(catch_unwind, ts_return_type = "Promise<Discovery>")]
pub fn discover_plugins<'env>(
    env: &'env Env,
    search: PluginSearch,
    #[napi(ts_arg_type = "AbortSignal")] signal: Option<Object<'_>>,
) -> napi::Result<Object<'env>> {
    blocking_as_json(env, signal, |cancel| {
        let Plugins { plugins, roots, diagnostics, .. } = search.run();
        let mut found = Discovery::of(&roots, cancel)?;
        found.plugins.extend(plugins.iter().map(|plugin| (&**plugin).into()));
        found.diagnostics.extend(diagnostics.iter().map(Into::into));
        Ok(found)
    })
}

/// The names that a body refers to as `` `/name` `` or `` `/skill:name` ``, once each, in order.
#[napi(catch_unwind)]
pub fn find_skill_references(body: String) -> Vec<String> {
    references::names(&body).into_iter().map(str::to_owned).collect()
}

/// What `SkillGlobs` needs to know of a skill.
#[napi(object, object_to_js = false)]
pub struct GlobCandidate {
    /// Its patterns. One that starts with `!` takes paths from the others.
    pub globs: Option<Vec<String>>,
}

/// The globs of many skills, compiled once.
#[napi]
pub struct SkillGlobs {
    index: GlobIndex,
    errors: Vec<String>,
}

#[napi]
impl SkillGlobs {
    /// A bad pattern loses only itself, and is named in `errors`.
    #[napi(constructor, catch_unwind)]
    pub fn new(skills: Vec<GlobCandidate>) -> Self {
        let (index, errors) = GlobIndex::new(skills.iter().enumerate().flat_map(|(at, skill)| {
            skill.globs.iter().flatten().map(move |pattern| (at, pattern))
        }));
        Self { index, errors: errors.iter().map(ToString::to_string).collect() }
    }

    /// A message for each pattern that is ignored.
    #[napi(getter, catch_unwind)]
    pub fn errors(&self) -> Vec<String> {
        self.errors.clone()
    }

    /// The positions of the skills whose globs match a path, which is relative to the workspace.
    #[napi(catch_unwind)]
    pub fn matching(&self, path: String) -> Vec<u32> {
        self.index.owners_of(path).into_iter().map(|at| at as u32).collect()
    }
}

impl PluginSearch {
    fn run(self) -> Plugins {
        let finder = Finder::new(self.config_dir).in_project(self.project_dirs.unwrap_or_default());
        let mut found = Plugins::default();
        self.folders.iter().flatten().for_each(|folder| found.append(finder.open(folder.as_ref())));
        found.append(finder.installed());
        found
    }
}

fn root(given: Either<String, DiscoveryRoot>) -> Result<Root> {
    let DiscoveryRoot { path, kind, scope, qualifier } = match given {
        Either::A(path) => DiscoveryRoot { path, kind: None, scope: None, qualifier: None },
        Either::B(root) => root,
    };
    let scope = match scope.as_deref() {
        None | Some("user") => Scope::User,
        Some("project") => Scope::Project,
        Some(_) => return Err(coded(INVALID_ARGUMENT, "scope must be `user` or `project`")),
    };
    let origin = Origin::foreign(scope, qualifier.as_deref().unwrap_or(scope.as_str()));
    match kind.as_deref() {
        None | Some("skill") => Ok(Root::skills(path, origin)),
        Some("command") => Ok(Root::commands(path, origin)),
        Some(_) => Err(coded(INVALID_ARGUMENT, "kind must be `skill` or `command`")),
    }
}

impl From<Document> for ParsedSkill {
    fn from(Document { metadata, frontmatter, body, body_line, .. }: Document) -> Self {
        Self {
            name: metadata.name,
            description: metadata.description,
            triggers: metadata.triggers,
            globs: metadata.globs,
            model: metadata.model,
            thinking: metadata.thinking,
            disable_model_invocation: metadata.disable_model_invocation,
            user_invocable: metadata.user_invocable,
            argument_hint: metadata.argument_hint,
            arguments: metadata.arguments,
            body,
            body_line: body_line as u32,
            repairs: frontmatter.repairs.iter().map(Into::into).collect(),
        }
    }
}

impl From<&Repair> for FrontmatterRepair {
    fn from(repair: &Repair) -> Self {
        Self {
            kind: repair.kind.as_str(),
            line: repair.line as u32,
            cause: repair.cause(),
            remedy: repair.remedy(),
        }
    }
}

impl Discovery {
    fn of(roots: &[Root], cancel: &CancellationToken) -> Result<Self> {
        let scans = roots.iter().take_while(|_| !cancel.is_cancelled()).map(Root::scan);
        let Scan { skills, diagnostics, .. } = scans.collect();
        if cancel.is_cancelled() {
            return Err(coded(ABORTED, "the discovery was aborted"));
        }
        let registry = Registry::new(skills);
        let found = Self {
            plugins: Vec::new(),
            skills: registry.skills().iter().map(|skill| (&**skill).into()).collect(),
            commands: registry.commands().iter().map(|command| (&**command).into()).collect(),
            diagnostics: diagnostics.iter().chain(registry.diagnostics()).map(Into::into).collect(),
        };
        // Freeing thousands of skills takes a while, and the promise need not wait.
        tokio::task::spawn_blocking(move || drop(registry));
        Ok(found)
    }
}

impl From<&Plugin> for DiscoveredPlugin {
    fn from(plugin: &Plugin) -> Self {
        Self {
            name: plugin.name.clone(),
            root: plugin.root.to_string_lossy().into_owned(),
            data_dir: plugin.data_dir.to_string_lossy().into_owned(),
            scope: plugin.scope.as_str(),
        }
    }
}

impl From<&Skill> for DiscoveredSkill {
    fn from(Skill { name, file, metadata, origin, .. }: &Skill) -> Self {
        Self {
            name: name.clone(),
            description: metadata.description.clone(),
            triggers: Some(metadata.triggers.clone()).filter(|triggers| !triggers.is_empty()),
            file: file.to_string_lossy().into_owned(),
            globs: Some(metadata.globs.clone()).filter(|globs| !globs.is_empty()),
            plugin: origin.plugin.as_ref().map(|plugin| plugin.name.clone()),
            scope: origin.scope.as_str(),
            disable_model_invocation: metadata.disable_model_invocation,
            user_invocable: metadata.user_invocable,
        }
    }
}

impl From<&Diagnostic> for DiscoveryDiagnostic {
    fn from(diagnostic: &Diagnostic) -> Self {
        Self {
            kind: diagnostic.kind.as_str(),
            file: diagnostic.file.to_string_lossy().into_owned(),
            line: diagnostic.line.map(|line| line as u32),
            cause: diagnostic.cause.clone(),
            remedy: diagnostic.remedy.clone(),
        }
    }
}
