//! pi's names, folders and quirks, as of pi 1.10.0.

use std::borrow::Cow;

use skillway_skill_registry::Skill;
use skillway_skill_registry::frontmatter::RepairKind;

use crate::workspace::profile::{HarnessTool, VariableNames};
use crate::{Feature, Profile, ToolKind};

pub(crate) const SKILL_DIR: &str = "PI_SKILL_DIR";
pub(crate) const WORKSPACE: &str = "PI_WORKSPACE";

/// pi's built-in tools, each with the parameter that holds its command or path.
const TOOLS: [(&str, ToolKind, &str); 7] = [
    ("bash", ToolKind::Shell, "command"),
    ("read", ToolKind::Read, "path"),
    ("grep", ToolKind::Search, "path"),
    ("find", ToolKind::Search, "path"),
    ("ls", ToolKind::Search, "path"),
    ("edit", ToolKind::Write, "path"),
    ("write", ToolKind::Write, "path"),
];

/// The default profile is pi's, because release 0.1.0 used pi's folders for every harness.
impl Default for Profile {
    fn default() -> Self {
        let tools = TOOLS.map(|(name, kind, parameter)| HarnessTool {
            name: name.to_owned(),
            kind,
            parameter: parameter.to_owned(),
            range: if kind == ToolKind::Read { &["offset", "limit"] } else { &[] },
        });
        Self {
            config_dir: ".pi/agent".to_owned(),
            project_dir: ".pi".to_owned(),
            bin_dir: Some("bin"),
            declined_remedy: "trust it in pi with /trust, or start pi with --approve".to_owned(),
            trust_remedy: "run `skillway trust` in the project".to_owned(),
            tools: tools.into(),
            shapes: &super::tools::PiShapes,
            variables: VariableNames {
                config_dir: Some("PI_CODING_AGENT_DIR"),
                skill_roots: "PI_SKILLS_ROOTS",
                trust_project_shell: "PI_TRUST_PROJECT_SKILL_SHELL",
                script_timeout: "PI_SKILLS_SCRIPT_TIMEOUT_MS",
                switches: &[
                    ("PI_BETTER_SKILLS_PARTIAL_SKILL_READS", Feature::WholeFirstLoad),
                    ("PI_BETTER_SKILLS_NO_PI_DOCS", Feature::PiDocs),
                ],
                skill_dir: &[SKILL_DIR],
                workspace: &[WORKSPACE],
            },
            guidance: crate::parts::skills::guidance!("PI_SKILL_DIR", "PI_WORKSPACE"),
            thinking_levels: &["off", "minimal", "low", "medium", "high", "xhigh", "max"],
            saved_trust: super::saved_trust,
            file_path,
            drops_by_accident,
            may_misread,
            mcp: super::mcp::CLIENT,
            instruction_files: super::context_files::find,
        }
    }
}

/// pi's file tools drop a leading `@`, and take a `file://` URL for its path.
fn file_path(argument: &str) -> Cow<'_, str> {
    let path = argument.strip_prefix('@').unwrap_or(argument);
    let Some(url) = path.strip_prefix("file://") else { return Cow::Borrowed(path) };
    let url = url.strip_prefix("localhost").unwrap_or(url);
    percent_encoding::percent_decode_str(url.split(['?', '#']).next().unwrap_or(url))
        .decode_utf8_lossy()
}

/// pi drops a skill that has no description or whose frontmatter is not strict YAML. It also obeys
/// a `.gitignore` in the skill's own folder, which may list `SKILL.md` for git's sake.
fn drops_by_accident(skill: &Skill) -> bool {
    let faulty = skill.read().is_ok_and(|document| {
        let mut kinds = document.frontmatter.repairs.iter().map(|repair| repair.kind);
        !document.metadata.description_declared
            || kinds.any(|kind| {
                kind.breaks_strict_yaml()
                    || matches!(
                        kind,
                        RepairKind::LeadingBlank | RepairKind::NotText | RepairKind::MissingSpace
                    )
            })
    });
    faulty || (skill.file.ends_with("SKILL.md") && skill.dir().join(".gitignore").exists())
}

/// pi knows only one way to opt out of the model's list. It cuts a description at ` #`, and it
/// leaves out `when_to_use`, which Skillway adds after ` - `.
fn may_misread(skill: &Skill) -> bool {
    skill.metadata.disable_model_invocation
        || [" #", " - "].iter().any(|mark| skill.metadata.description.contains(mark))
}
