//! What a session tells JavaScript about its skills.

use std::path::Path;

use napi_derive::napi;
use skillway::skill_registry::Skill;

pub(super) fn text(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// A skill or command that a session can use.
#[napi(object, object_from_js = false)]
pub struct SessionSkill {
    /// The name to type.
    pub name: String,
    /// Its description.
    pub description: String,
    /// Whether it is a skill or a slash command.
    #[napi(ts_type = "'skill' | 'command'")]
    pub kind: &'static str,
    /// Where it comes from.
    #[napi(ts_type = "'native' | 'user' | 'project' | 'plugin'")]
    pub origin: &'static str,
    /// Its file.
    pub file: String,
}

impl From<&Skill> for SessionSkill {
    fn from(skill: &Skill) -> Self {
        Self {
            name: skill.name.clone(),
            description: skill.metadata.description.clone(),
            kind: skill.kind.as_str(),
            origin: skill.origin.label(),
            file: text(&skill.file),
        }
    }
}

/// A place that a session searched.
#[napi(object, object_from_js = false)]
pub struct SearchedRoot {
    /// The folder or file. It need not exist.
    pub path: String,
    /// The origin of its skills.
    #[napi(ts_type = "'native' | 'user' | 'project' | 'plugin'")]
    pub origin: &'static str,
    /// How many skills or commands it holds.
    pub count: u32,
}

impl From<&skillway::SearchedRoot> for SearchedRoot {
    fn from(root: &skillway::SearchedRoot) -> Self {
        Self { path: text(&root.path), origin: root.origin, count: root.count as u32 }
    }
}

/// Something to offer after `/` in an editor.
#[napi(object, object_from_js = false)]
pub struct Completion {
    /// What to type after the slash.
    pub name: String,
    /// One line, safe for a terminal.
    pub description: String,
    /// The hint shown after the name in the completion list, safe for a terminal.
    pub argument_hint: Option<String>,
}

impl From<skillway::Completion> for Completion {
    fn from(
        skillway::Completion { name, description, argument_hint, .. }: skillway::Completion,
    ) -> Self {
        Self { name, description, argument_hint }
    }
}

/// One of the harness's own skills, which a strict reader of frontmatter may have misread.
#[napi(object, object_from_js = false)]
pub struct Correction {
    /// Its file.
    pub file: String,
    /// Its whole description.
    pub description: String,
    /// Whether the model should be told of it.
    pub advertised: bool,
}

impl From<skillway::Correction> for Correction {
    fn from(
        skillway::Correction { file, description, advertised, .. }: skillway::Correction,
    ) -> Self {
        Self { file: text(&file), description, advertised }
    }
}
