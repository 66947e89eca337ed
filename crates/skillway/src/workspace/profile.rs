//! The names, folders and quirks of one harness.

use std::borrow::Cow;

use skillway_skill_registry::Skill;

/// What Skillway has to know about a harness: where it keeps its settings, what its tools are
/// called, and what to tell its users.
///
/// The default is pi's. Give another to
/// [`Environment::with_profile`](crate::Environment::with_profile).
///
/// ```
/// use skillway::{Environment, Profile, ToolKind};
///
/// let profile = Profile::new(".config/acme", ".acme")
///     .with_trust_remedy("type :trust in Acme")
///     .with_tool("shell", ToolKind::Shell, "script");
/// let environment = Environment::new("/project", [("HOME", "/home/me")]).with_profile(profile);
/// assert_eq!(environment.config_dir(), "/home/me/.config/acme");
/// ```
#[derive(Clone, Debug)]
pub struct Profile {
    /// The folder of the user's settings, relative to the home folder.
    pub(crate) config_dir: String,
    /// The folder of a project's settings, relative to the project.
    pub(crate) project_dir: String,
    /// The folder, inside that of the user's settings, whose programs come first on `PATH`.
    pub(crate) bin_dir: Option<&'static str>,
    /// How to trust a project that the harness has declined.
    pub(crate) declined_remedy: String,
    /// How to trust any other project.
    pub(crate) trust_remedy: String,
    pub(crate) tools: Vec<HarnessTool>,
    /// How hooks and permission rules see those tools.
    pub(crate) shapes: &'static dyn crate::parts::hooks::shapes::ToolShapes,
    pub(crate) variables: VariableNames,
    /// What the model is told about paths and commands in every request.
    pub(crate) guidance: &'static str,
    /// The thinking levels that a skill may ask for.
    pub(crate) thinking_levels: &'static [&'static str],
    /// The answer that the harness has saved about a workspace.
    pub(crate) saved_trust: fn(&crate::Environment) -> Option<bool>,
    /// The path that the harness's file tools would open for this argument.
    pub(crate) file_path: fn(&str) -> Cow<'_, str>,
    /// Whether the harness's loader drops this skill by accident, and not because the user wants that.
    pub(crate) drops_by_accident: fn(&Skill) -> bool,
    /// Whether the harness's loader may have misread this skill's frontmatter.
    pub(crate) may_misread: fn(&Skill) -> bool,
    pub(crate) mcp: crate::parts::mcp::Client,
    /// The instruction files that the harness sends by itself, in its order.
    pub(crate) instruction_files: fn(&crate::Environment) -> Vec<std::path::PathBuf>,
}

/// What one of the harness's tools does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ToolKind {
    /// Runs a bash command.
    Shell,
    /// Reads a file.
    Read,
    /// Lists or searches a path.
    Search,
    /// Edits or writes a file.
    Write,
}

#[derive(Clone, Debug)]
pub(crate) struct HarnessTool {
    pub(crate) name: String,
    pub(crate) kind: ToolKind,
    /// The parameter that holds the command or the path.
    pub(crate) parameter: String,
    /// The parameters that limit a read to some lines.
    pub(crate) range: &'static [&'static str],
}

/// The harness's names for environment variables.
#[derive(Clone, Debug)]
pub(crate) struct VariableNames {
    /// Moves the folder of the user's settings.
    pub(crate) config_dir: Option<&'static str>,
    /// Replaces the folders in which other harnesses' skills are looked for.
    pub(crate) skill_roots: &'static str,
    /// Lets a trusted project's placeholders run without asking.
    pub(crate) trust_project_shell: &'static str,
    /// Sets a script's time limit.
    pub(crate) script_timeout: &'static str,
    /// Each of these switches a feature off.
    pub(crate) switches: &'static [(&'static str, crate::Feature)],
    /// Further names under which a skill's commands are given the skill's folder.
    pub(crate) skill_dir: &'static [&'static str],
    /// Further names under which a skill's commands are given the workspace.
    pub(crate) workspace: &'static [&'static str],
}

impl Profile {
    /// A harness that keeps the user's settings in `config_dir` below the home folder, and a
    /// project's in `project_dir` below the project. It has no tools yet.
    pub fn new(config_dir: impl Into<String>, project_dir: impl Into<String>) -> Self {
        Self {
            config_dir: config_dir.into(),
            project_dir: project_dir.into(),
            bin_dir: None,
            declined_remedy: "trust the project".to_owned(),
            trust_remedy: "trust the project".to_owned(),
            tools: Vec::new(),
            shapes: &crate::parts::hooks::shapes::ShapesByKind,
            variables: VariableNames {
                config_dir: None,
                skill_roots: "SKILLWAY_SKILL_ROOTS",
                trust_project_shell: "SKILLWAY_TRUST_PROJECT_SHELL",
                script_timeout: "SKILLWAY_SCRIPT_TIMEOUT_MS",
                switches: &[],
                skill_dir: &[],
                workspace: &[],
            },
            guidance: crate::parts::skills::guidance!("CLAUDE_SKILL_DIR", "CLAUDE_PROJECT_DIR"),
            thinking_levels: &["low", "medium", "high", "xhigh", "max"],
            saved_trust: |_| None,
            file_path: |path| Cow::Borrowed(path),
            drops_by_accident: |_| false,
            may_misread: |_| false,
            mcp: crate::parts::mcp::Client::default(),
            instruction_files: |_| Vec::new(),
        }
    }

    /// Sets what a user is told to do about a project that is not trusted.
    #[must_use]
    pub fn with_trust_remedy(mut self, remedy: impl Into<String>) -> Self {
        self.trust_remedy = remedy.into();
        self.declined_remedy.clone_from(&self.trust_remedy);
        self
    }

    /// Declares one of the harness's tools. `parameter` is the key of its command or path.
    #[must_use]
    pub fn with_tool(mut self, name: &str, kind: ToolKind, parameter: &str) -> Self {
        let (name, parameter) = (name.to_owned(), parameter.to_owned());
        self.tools.push(HarnessTool { name, kind, parameter, range: &[] });
        self
    }

    pub(crate) fn tool(&self, name: &str) -> Option<&HarnessTool> {
        self.tools.iter().find(|tool| tool.name == name)
    }
}
