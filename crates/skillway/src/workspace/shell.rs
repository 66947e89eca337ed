//! The shell that runs placeholders and hooks. It is the one that the harness's bash tool uses.

use std::path::{Path, PathBuf};

use skillway_placeholders::Shell;
use skillway_skill_registry::Scope;

use super::Workspace;
use crate::parts::skills::variables::Variables;

const SYSTEM_BASH: &str = "/bin/bash";

/// What one of the harness's settings files says about its shell.
#[derive(Clone, Debug, Default)]
pub(crate) struct ShellSettings {
    pub(crate) program: Option<PathBuf>,
    pub(crate) prefix: Option<String>,
}

/// How to start the shell.
#[derive(Clone, Debug)]
pub(crate) struct ShellSetup {
    pub(crate) program: PathBuf,
    /// Shell text that runs before each command.
    pub(crate) prefix: Option<String>,
}

impl Workspace {
    /// The harness's shell. A project's settings count only if the project is trusted.
    pub(crate) fn shell(&self) -> ShellSetup {
        let (user, project) = (&self.harness.user_shell, &self.harness.project_shell);
        let has_any = project.program.is_some() || project.prefix.is_some();
        let project = (has_any && self.policy().may_run(Scope::Project)).then_some(project);
        let settings = || project.into_iter().chain([user]);
        ShellSetup {
            program: settings().find_map(|it| it.program.clone()).unwrap_or_else(usual_bash),
            prefix: settings().find_map(|it| it.prefix.clone()).filter(|it| !it.is_empty()),
        }
    }

    /// The shell for hooks. A project's is never used, because it could disarm the user's hooks.
    pub(crate) fn hook_shell(&self) -> PathBuf {
        self.harness.user_shell.program.clone().unwrap_or_else(usual_bash)
    }

    /// The shell for the placeholders of a skill that has these variables.
    pub(crate) fn placeholder_shell(&self, variables: &Variables) -> Shell {
        let (ShellSetup { program, prefix }, environment) = (self.shell(), self.environment());
        let path = environment.var("PATH").map(|_| environment.search_path());
        let shell = Shell::new(program, environment.workspace())
            .envs(path.map(|path| ("PATH", path)))
            .envs(self.settings_env())
            .envs(variables.for_child(environment));
        prefix.into_iter().fold(shell, Shell::command_prefix)
    }
}

fn usual_bash() -> PathBuf {
    if Path::new(SYSTEM_BASH).exists() { SYSTEM_BASH } else { "bash" }.into()
}
