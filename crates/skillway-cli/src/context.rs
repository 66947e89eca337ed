//! Where a command runs, and the session that pi would have there.

use std::path::{Path, PathBuf};

use skillway::bounded_process::find_program;
use skillway::pi::{self, Launch};
use skillway::{Environment, Session, Trust};

use crate::Failure;

pub(crate) struct Context {
    pub(crate) environment: Environment,
    /// The npm package that the command runs from.
    pub(crate) package: Option<PathBuf>,
    /// Whether the command runs inside pi, which reloads and asks for consent afterwards.
    pub(crate) is_embedded: bool,
}

impl Context {
    pub(crate) fn of_process(package: Option<PathBuf>) -> Result<Self, Failure> {
        let workspace = std::env::current_dir()
            .map_err(|error| Failure::new(format!("the working folder cannot be used: {error}")))?;
        let mut environment = Environment::new(workspace, std::env::vars_os());
        if let Some(folder) = environment.var("PI_SKILLS_AGENT_DIR").map(PathBuf::from) {
            environment = environment.with_config_dir(folder);
        }
        Ok(Self { environment, package, is_embedded: false })
    }

    /// The same command, run in another folder.
    pub(crate) fn at(&self, folder: &Path) -> Self {
        Self {
            environment: self.environment.in_workspace(folder),
            package: self.package.clone(),
            ..*self
        }
    }

    /// Finds a program on `PATH`.
    pub(crate) fn program(&self, name: &str) -> Option<PathBuf> {
        find_program(name, self.environment.var("PATH")?)
    }

    /// Writes a path for a person: relative to the working folder if it lies there, otherwise whole.
    pub(crate) fn shown(&self, path: &Path) -> String {
        let below = path.strip_prefix(self.environment.workspace()).ok();
        let shown = below.filter(|below| !below.as_os_str().is_empty()).unwrap_or(path);
        shown.to_string_lossy().into_owned()
    }

    pub(crate) fn session(&self) -> Session {
        self.launch(&Launch::default())
    }

    /// The session of `pi --skill FILE`.
    pub(crate) fn session_with(&self, file: &Path) -> Session {
        let mut launch = Launch::default();
        launch.skills.push(file.to_owned());
        self.launch(&launch)
    }

    /// The session of `pi --approve`.
    pub(crate) fn session_approved(&self) -> Session {
        let mut launch = Launch::default();
        launch.approve = true;
        self.launch(&launch)
    }

    /// The trust in the project, with its reason.
    pub(crate) fn trust(&self) -> (Trust, &'static str) {
        Trust::decide(&self.environment, pi::trust(&self.environment, &Launch::default()))
    }

    fn launch(&self, launch: &Launch) -> Session {
        Session::new(self.environment.clone(), pi::harness(&self.environment, launch))
    }
}
