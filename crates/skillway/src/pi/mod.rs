//! Everything that is particular to pi 1.10: its profile, skill folders, packages and saved trust.
//! Nothing here writes.

mod context_files;
mod filter;
pub mod mcp;
mod overlap;
mod package;
pub(crate) mod profile;
mod roots;
pub(crate) mod tools;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub use overlap::{Overlap, overlaps};
pub use package::{Package, packages};
use serde_json::{Map, Value};
use skillway_skill_registry::Scope;

use crate::workspace::environment::canonical;
use crate::workspace::shell::ShellSettings;
use crate::{Environment, FileError, Harness, Session, Trust, json_file};

/// What pi asks about, in a workspace's `.pi` folder, before it loads any of it.
const GUARDED: [&str; 8] = [
    "settings.json",
    "mcp.json",
    "extensions",
    "skills",
    "prompts",
    "themes",
    "SYSTEM.md",
    "APPEND_SYSTEM.md",
];

const SETTINGS_FILE: &str = "settings.json";

/// The commands of pi's terminal, which it does not list to extensions.
const COMMANDS: &str = "settings model tree thinking scoped-models export import share bug copy name \
session changelog hotkeys fork clone trust login logout new compact resume reload quit \
debug radius arminsayshi dementedelves";

/// How a running pi was started. The default stands for no running pi.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CommandLine {
    /// What pi's `isProjectTrusted()` says.
    pub project_trusted: Option<bool>,
    /// Whether that may be a default and not a decision, as it is under pi's SDK. Then only a
    /// saved answer counts.
    pub trusted_by_default: bool,
    /// Whether the project was undecided before a reload. pi then trusts it without asking, even if
    /// it has gained files that pi guards.
    pub undecided_before: bool,
    /// The `shellPath` in force, if it may come from somewhere other than pi's settings files.
    pub shell_path: Option<String>,
    /// The `shellCommandPrefix` in force, on the same terms.
    pub shell_prefix: Option<String>,
    /// `--approve`.
    pub approve: bool,
    /// `--no-skills`.
    pub no_skills: bool,
    /// `--no-extensions`.
    pub no_extensions: bool,
    /// `--no-context-files`.
    pub no_context_files: bool,
    /// `--no-mcp`.
    pub no_mcp: bool,
    /// Each `--skill`.
    pub skills: Vec<PathBuf>,
    /// Each `--extension`.
    pub extensions: Vec<String>,
}

/// The name that [`CommandLine`] had in release 0.1.0.
pub type Launch = CommandLine;

/// Describes pi as a [`Harness`].
pub fn harness(environment: &Environment, launch: &CommandLine) -> Harness {
    let packages = packages(environment);
    let extensions = overlap::extensions(environment, launch, &packages);
    let taken =
        overlap::among(&extensions).into_iter().flat_map(|Overlap { name, features, .. }| {
            features.iter().map(move |feature| (*feature, name.to_owned()))
        });
    let enabled = extensions.iter().filter(|package| package.extensions_enabled);
    let users = extensions.iter().filter(|package| package.scope == Scope::User);
    // A filter that `pi config` saved for release 0.1.0 names the old entry point. pi then loads the
    // new one, so Skillway has to switch itself off.
    let is_off =
        users.clone().find(|it| it.name == "skillway").is_some_and(|it| !it.extensions_enabled)
            && launch.project_trusted.is_some()
            && !extensions.iter().any(|it| it.name == "skillway" && it.extensions_enabled);
    let [user_shell, project_shell] = shells(environment, launch);
    Harness {
        trust: trust(environment, launch),
        no_discovery: launch.no_skills,
        no_instructions: launch.no_context_files,
        no_mcp: launch.no_mcp,
        named: launch.skills.iter().map(|path| environment.resolve(path)).collect(),
        commands: COMMANDS.split(' ').map(str::to_owned).collect(),
        taken: taken.collect(),
        roots: roots::all(environment, &packages),
        user_packages: users.map(|package| package.root.clone()).collect(),
        extensions: enabled.flat_map(|package| package.entry_points(environment)).collect(),
        trusts_by_default: launch.trusted_by_default || launch.undecided_before,
        user_shell,
        project_shell,
        switched_off_by: is_off.then(|| "pi config".to_owned()),
    }
}

/// pi's real verdict on the workspace. pi calls a project trusted when it holds nothing that pi
/// guards, and that is no decision.
pub fn trust(environment: &Environment, launch: &CommandLine) -> Trust {
    if launch.project_trusted == Some(false) {
        return Trust::Declined;
    }
    if launch.approve {
        return Trust::Trusted;
    }
    let saved = saved_trust(environment);
    let decision = match launch.project_trusted {
        Some(_) if launch.undecided_before => saved.filter(|yes| !yes || !is_guarded(environment)),
        Some(_) if !launch.trusted_by_default && is_guarded(environment) => Some(true),
        Some(_) => saved,
        None => saved.or_else(|| default_trust(environment)),
    };
    decision.map_or(Trust::Undecided, |yes| if yes { Trust::Trusted } else { Trust::Declined })
}

/// Whether pi will ask about the workspace itself. With no UI, pi takes that for a no.
pub fn awaits_trust(environment: &Environment) -> bool {
    is_guarded(environment) && trust(environment, &CommandLine::default()) == Trust::Undecided
}

/// The trust in the project that holds `folder`, which need not be the session's. What was decided
/// for this run, by a flag, a variable or a dialog, covers the session's own project alone.
pub fn trust_at(session: &Session, folder: &Path) -> Trust {
    session.workspace().trust_at(folder)
}

/// The `settings.json` files that cannot be read. Everything else here takes them for empty.
pub fn settings_errors(environment: &Environment) -> Vec<FileError> {
    let files = config_dirs(environment).map(|(_, dir)| dir.join(SETTINGS_FILE));
    files.filter_map(|file| json_file::read::<Map<String, Value>>(&file).err()).collect()
}

pub(crate) fn saved_trust(environment: &Environment) -> Option<bool> {
    let file = environment.config_dir().join("trust.json");
    let saved: HashMap<PathBuf, Option<bool>> = json_file::read(&file).ok()??;
    canonical(environment.workspace()).ancestors().find_map(|dir| *saved.get(dir)?)
}

/// What the user's and the project's settings say about the shell.
fn shells(environment: &Environment, launch: &CommandLine) -> [ShellSettings; 2] {
    let project = config_dirs(environment).find(|(scope, _)| *scope == Scope::Project);
    let project = project.map(|(_, dir)| settings(&dir)).unwrap_or_default();
    let mut user = settings(environment.config_dir());
    let keys = [("shellPath", &launch.shell_path), ("shellCommandPrefix", &launch.shell_prefix)];
    for (key, in_force) in keys {
        // A value that the project's file did not supply is the user's, or the host program's.
        if let Some(value) = in_force.as_deref().filter(|value| project[key] != *value) {
            user[key] = value.into();
        }
    }
    [user, project].map(|settings| ShellSettings {
        program: settings["shellPath"]
            .as_str()
            .filter(|it| !it.is_empty())
            .map(|it| environment.resolve(it)),
        prefix: settings["shellCommandPrefix"].as_str().map(str::to_owned),
    })
}

/// What `defaultProjectTrust` would make pi decide.
fn default_trust(environment: &Environment) -> Option<bool> {
    match settings(environment.config_dir())["defaultProjectTrust"].as_str()? {
        "always" if is_guarded(environment) => Some(true),
        "never" if is_guarded(environment) => Some(false),
        _ => None,
    }
}

fn is_guarded(environment: &Environment) -> bool {
    let (workspace, home) = (canonical(environment.workspace()), canonical(environment.home()));
    GUARDED.iter().any(|entry| workspace.join(".pi").join(entry).exists())
        || workspace.ancestors().any(|dir| dir != home && dir.join(".agents/skills").exists())
}

/// The folders that hold a `settings.json`, the project's first, as pi ranks them.
fn config_dirs(environment: &Environment) -> impl Iterator<Item = (Scope, PathBuf)> {
    let project = environment.project_dirs().first().map(|dir| (Scope::Project, dir.join(".pi")));
    project.into_iter().chain([(Scope::User, environment.config_dir().to_owned())])
}

/// pi reports its own broken settings, so here they are just empty.
fn settings(config_dir: &Path) -> Value {
    Value::Object(
        json_file::read(&config_dir.join(SETTINGS_FILE)).ok().flatten().unwrap_or_default(),
    )
}

fn strings(list: &Value) -> Option<Vec<String>> {
    Some(list.as_array()?.iter().filter_map(Value::as_str).map(str::to_owned).collect())
}
