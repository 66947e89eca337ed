//! OpenCode's skills, commands, agents and switches, as observed in OpenCode 1.19.5.

mod agents;
mod permission;

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use serde_json::Value;
use skillway_documents::limits::MAX_FILE_BYTES;
use skillway_documents::{Dialect, json_file, text_file};
use skillway_skill_registry::{
    DeclaredCommand, Diagnostic, DiagnosticKind, Kind, Origin, Root, Scope, Skill,
};

pub(crate) use self::agents::ForeignAgent;
use self::permission::{Action, Denials, rules};
use super::config_file::{ConfigFile, is_enabled, items, members, switch};
use super::{Found, Loss, Unsupported, comes_from, files_in};
use crate::workspace::environment::canonical;
use crate::workspace::off::Restriction;
use crate::{Environment, PartKind};

const QUALIFIER: &str = "opencode";
const CONFIG_NAMES: [&str; 2] = ["opencode.json", "opencode.jsonc"];
/// The permissions that Skillway applies.
const APPLIED_PERMISSIONS: [&str; 2] = ["skill", "task"];
/// The permissions that guard files and commands, which the model can reach in any harness.
const GUARDING_PERMISSIONS: [&str; 7] =
    ["bash", "edit", "read", "grep", "glob", "list", "external_directory"];

const SCRIPT_PLUGIN: Unsupported = Unsupported {
    kind: PartKind::Other,
    reason: "OpenCode's JavaScript plugins run only in OpenCode",
    remedy: "look for a version of it for this harness or for Claude Code",
};
const MCP_SERVER: Unsupported = Unsupported {
    kind: PartKind::McpServer,
    reason: "the MCP servers in OpenCode's configuration are not read",
    remedy: "declare it in a project's .mcp.json",
};
const SKILL_URLS: Unsupported = Unsupported {
    kind: PartKind::Skill,
    reason: "skills are not fetched from the web",
    remedy: "copy them into a skills folder",
};
const INSTRUCTIONS: Unsupported = Unsupported {
    kind: PartKind::Instructions,
    reason: "the files that OpenCode's configuration lists are not read",
    remedy: "import each with a line `@PATH` in an AGENTS.md or a CLAUDE.md",
};
const LANGUAGE_SERVER: Unsupported = Unsupported {
    kind: PartKind::LanguageServer,
    reason: "Skillway does not run language servers",
    remedy: "have the model run the compiler in bash",
};
const TOOL_RULES: Unsupported = Unsupported {
    kind: PartKind::PermissionRule,
    reason: "OpenCode's rules for tools restrict nothing here",
    remedy: "write them under `permissions.deny` or `permissions.ask` in .claude/settings.json",
};

pub(super) struct OpenCode {
    /// The user's folders, then the project's from the workspace upwards.
    folders: Vec<(PathBuf, Scope)>,
    /// The configuration files, the weakest first.
    configs: Vec<ConfigFile>,
    skills: Denials,
    /// Whether the project is trusted.
    trusted: bool,
}

impl OpenCode {
    pub(super) fn read(environment: &Environment, found: &mut Found) -> Self {
        let configs = config_files(environment).into_iter().filter_map(|(file, scope)| {
            ConfigFile::read(file, scope, json_file::parse_object_with_comments, found)
        });
        let configs: Vec<_> = configs.collect();
        let project =
            environment.project_dirs().iter().map(|dir| (dir.join(".opencode"), Scope::Project));
        let folders = each_once(own_folders(environment).into_iter().chain(project));
        for (folder, scope) in &folders {
            add_folder(environment, folder, *scope, found);
        }
        for config in configs.iter().rev() {
            add_config(environment, config, found);
        }
        let trusted = crate::permission::may_use(Scope::Project, found.trust);
        Self { skills: Denials::of("skill", &configs), folders, configs, trusted }
    }

    pub(super) fn off(&self, skill: &Skill) -> Option<Restriction> {
        if skill.kind != Kind::Skill || !comes_from(skill, QUALIFIER) {
            return None;
        }
        self.skills.of_name(skill.metadata.name.as_ref().unwrap_or(&skill.folder_name))
    }
}

pub(super) fn global_folder(environment: &Environment) -> PathBuf {
    environment.folder("XDG_CONFIG_HOME", ".config").join("opencode")
}

/// Returns the folders that OpenCode reads wherever it is started.
fn own_folders(environment: &Environment) -> Vec<(PathBuf, Scope)> {
    let global = global_folder(environment);
    let named = environment.var("OPENCODE_CONFIG_DIR").map(|dir| environment.resolve(dir));
    let folders = [environment.home().join(".opencode"), global].into_iter().chain(named);
    folders.map(|folder| (folder.clone(), environment.scope_of(&folder))).collect()
}

/// Returns the places of the configuration files, the weakest first.
pub(super) fn config_files(environment: &Environment) -> Vec<(PathBuf, Scope)> {
    let in_folder =
        |(dir, scope): (PathBuf, Scope)| CONFIG_NAMES.map(|name| (dir.join(name), scope));
    let own = own_folders(environment).into_iter().flat_map(in_folder);
    let named = environment.var("OPENCODE_CONFIG").map(|file| environment.resolve(file));
    let named = named.map(|file| (file.clone(), environment.scope_of(&file)));
    let project = environment
        .project_dirs()
        .iter()
        .rev()
        .flat_map(|dir| [dir.clone(), dir.join(".opencode")]);
    each_once(own.chain(named).chain(project.flat_map(|dir| in_folder((dir, Scope::Project)))))
}

fn each_once(places: impl Iterator<Item = (PathBuf, Scope)>) -> Vec<(PathBuf, Scope)> {
    let mut seen = HashSet::new();
    places.filter(|(path, _)| seen.insert(path.clone())).collect()
}

/// Adds the skills and commands in one of OpenCode's folders, and reports its plugins.
fn add_folder(environment: &Environment, folder: &Path, scope: Scope, found: &mut Found) {
    found.add_skills(folder.join("skills"), scope, QUALIFIER);
    if !folder.is_dir() {
        return;
    }
    if folder.join("skill").symlink_metadata().is_ok() {
        found.add_skills(folder.join("skill"), scope, QUALIFIER);
    }
    for name in ["commands", "command"] {
        found.add_commands(folder.join(name), scope, QUALIFIER, Dialect::OpenCode);
    }
    for scripts in ["plugin", "plugins"] {
        for (name, file) in files_in(&folder.join(scripts), &["js", "ts"]) {
            found.add_unsupported(environment, &SCRIPT_PLUGIN, &name, (&file, scope));
        }
    }
}

/// Adds the skills and commands that a configuration file declares, and reports its other parts.
fn add_config(environment: &Environment, config: &ConfigFile, found: &mut Found) {
    let (json, place) = (config.json(), (&*config.file, config.scope));
    for path in items(&json["skills"]["paths"]).iter().filter_map(Value::as_str) {
        let folder = environment.resolve(path);
        // A project that is not trusted must not send the scan anywhere else.
        if config.counts || environment.in_project(&folder) {
            let scope = if config.scope == Scope::User {
                environment.scope_of(&folder)
            } else {
                config.scope
            };
            found.add_skills(folder, scope, QUALIFIER);
        }
    }
    for (name, command) in members(&json["command"]) {
        match declared_command(environment, config, name, command) {
            Ok(root) => found.command_roots.push(root),
            Err(problem) => found.report(config.scope, problem),
        }
    }
    for plugin in items(&json["plugin"]) {
        // A plugin with options is a pair of its name and those options.
        let name = plugin.as_str().or(plugin[0].as_str()).unwrap_or("plugin");
        // An address may hold a token, so only its last part is shown.
        let name =
            if name.contains("://") { name.rsplit('/').next().unwrap_or(name) } else { name };
        found.add_unsupported(environment, &SCRIPT_PLUGIN, name, place);
    }
    for (name, _) in members(&json["mcp"]).filter(|(_, server)| is_enabled(server)) {
        found.add_unsupported(environment, &MCP_SERVER, name, place);
    }
    if !items(&json["skills"]["urls"]).is_empty() {
        found.add_unsupported(environment, &SKILL_URLS, "skills.urls", place);
    }
    if !items(&json["instructions"]).is_empty() {
        found.add_unsupported(environment, &INSTRUCTIONS, "instructions", place);
    }
    if switch(&json["lsp"]) == Some(true) {
        found.add_unsupported(environment, &LANGUAGE_SERVER, "lsp", place);
    }
    for (name, _) in members(&json["lsp"]).filter(|(_, it)| switch(&it["disabled"]) != Some(true)) {
        found.add_unsupported(environment, &LANGUAGE_SERVER, name, place);
    }
    add_tool_rules(environment, config, found);
}

/// Reports a file's `deny` and `ask` rules that Skillway does not apply, as one part.
fn add_tool_rules(environment: &Environment, config: &ConfigFile, found: &mut Found) {
    let mut lost = rules(config.json());
    lost.retain(|rule| {
        rule.action != Action::Allow
            && (rule.tool.contains('*') || !APPLIED_PERMISSIONS.iter().any(|it| rule.covers(it)))
    });
    if lost.is_empty() {
        return;
    }
    let guards = lost.iter().any(|rule| GUARDING_PERMISSIONS.iter().any(|it| rule.covers(it)));
    let loss = if guards { Loss::Guard } else { Loss::Convenience };
    let tools: BTreeSet<_> = lost.iter().map(|rule| rule.tool).collect();
    let name = format!("permission: {}", Vec::from_iter(tools).join(", "));
    found.add_lost(environment, &TOOL_RULES, &name, (&config.file, config.scope), loss);
}

fn declared_command(
    environment: &Environment,
    config: &ConfigFile,
    name: &str,
    json: &Value,
) -> Result<Root, Diagnostic> {
    let text = |key: &str| json[key].as_str().map(str::to_owned);
    let template = text("template").filter(|_| !name.is_empty()).ok_or_else(|| {
        let cause = format!("the command `{name}` needs a name and a `template`");
        Diagnostic::new(DiagnosticKind::Manifest, &config.file, cause)
    })?;
    let mut command = DeclaredCommand::default();
    command.name = name.replace('/', ":");
    command.content = Some(with_files(environment, config, &template)?);
    (command.description, command.model) = (text("description"), text("model"));
    (command.agent, command.subtask) = (text("agent"), switch(&json["subtask"]));
    let origin = Origin::foreign(config.scope, QUALIFIER).in_dialect(Dialect::OpenCode);
    Ok(Root::declared_command(&config.file, command, origin))
}

/// Replaces each `{file:PATH}` in a configuration's text by that file's text. A project's
/// configuration can name only files in the project, and none is read until it is trusted.
fn with_files(
    environment: &Environment,
    config: &ConfigFile,
    text: &str,
) -> Result<String, Diagnostic> {
    if !config.counts {
        return Ok(text.to_owned());
    }
    let (mut filled, mut rest) = (String::new(), text);
    while let Some((before, token)) = rest.split_once("{file:")
        && let Some((path, after)) = token.split_once('}')
    {
        let file =
            environment.resolve_from(config.file.parent().unwrap_or(&config.file), path.trim());
        if config.scope == Scope::Project
            && !canonical(&file).starts_with(canonical(environment.project_root()))
        {
            let cause =
                format!("`{{file:{path}}}` is refused, because it leads out of the project");
            return Err(Diagnostic::new(DiagnosticKind::Escapes, &config.file, cause));
        }
        filled.extend([before, text_file::read_markdown(&file)?.trim()]);
        if filled.len() > MAX_FILE_BYTES {
            return Err(text_file::too_large(&config.file, filled.len(), MAX_FILE_BYTES));
        }
        rest = after;
    }
    Ok(filled + rest)
}
