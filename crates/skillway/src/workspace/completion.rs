//! What the user can type after a slash, beside the harness's own commands.

use skillway_skill_registry::{Diagnostic, DiagnosticKind, Kind, Skill};

use super::Workspace;
use crate::parts::skills::catalog::one_line;
use crate::visible_line;

const MAX_COMPLETION_CHARACTERS: usize = 200;

/// Something to offer after `/` in an editor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion {
    /// What to type after the slash: `skill:name` or a command's name.
    pub name: String,
    /// The description, as one line that is safe for a terminal.
    pub description: String,
    /// The hint shown after the name in the completion list, safe for a terminal.
    pub argument_hint: Option<String>,
}

impl Workspace {
    /// Records the harness's own command names, besides [`Harness::commands`](crate::Harness). A
    /// Claude Code command with one of these names can then only be typed as `/plugin:name`.
    pub fn set_native_commands(&mut self, names: impl IntoIterator<Item = String>) {
        self.native_commands = std::sync::Arc::new(names.into_iter().collect());
    }

    /// The skills or the commands that the user can type and the harness does not know.
    pub fn completions(&self, kind: Kind) -> impl Iterator<Item = Completion> + '_ {
        self.completion_groups(kind).flatten()
    }

    /// The same as [`Workspace::completions`], with the names of one skill or command together:
    /// its short name and then its qualified one. An editor lists only the one that fits best.
    pub fn completion_groups(&self, kind: Kind) -> impl Iterator<Item = Vec<Completion>> + '_ {
        let (all, prefix) =
            if kind == Kind::Skill { (self.skills(), "skill:") } else { (self.commands(), "") };
        let short = |text: &str| one_line(text).chars().take(MAX_COMPLETION_CHARACTERS).collect();
        let typed = all.iter().filter(|s| !self.library.is_harness_own(s) && self.can_be_typed(s));
        typed.map(move |skill| {
            let bare = format!("{prefix}{}", skill.name);
            let needs_qualified = skill.origin.plugin.is_some() || self.is_native_command(&bare);
            let qualified = needs_qualified.then(|| self.library.registry.qualified_name(skill));
            let qualified = qualified.flatten().filter(|name| *name != skill.name);
            let names = [bare].into_iter().chain(qualified.map(|name| format!("{prefix}{name}")));
            let free = |name: &String| *name == visible_line(name) && !self.is_native_command(name);
            let completions = names.filter(free).map(|name| Completion {
                name,
                description: short(&skill.metadata.description),
                argument_hint: skill.metadata.argument_hint.as_deref().map(short),
            });
            completions.collect()
        })
    }

    /// Whether the user can invoke this skill. `user-invocable: false` cannot hide one of the
    /// harness's own skills, because the harness would expand it anyway.
    pub(crate) fn can_be_typed(&self, skill: &Skill) -> bool {
        self.renders(skill) && (skill.metadata.user_invocable || self.library.is_harness_own(skill))
    }

    pub(crate) fn is_native_command(&self, name: &str) -> bool {
        self.native_commands.contains(name) || self.harness.commands.iter().any(|own| own == name)
    }

    /// The shortest name of a command that the harness has not taken.
    pub(crate) fn free_name(&self, command: &Skill) -> Option<String> {
        let bare = Some(command.name.clone()).filter(|name| !self.is_native_command(name));
        bare.or_else(|| self.library.registry.qualified_name(command))
    }

    pub(crate) fn shadowed_commands(&self) -> impl Iterator<Item = Diagnostic> {
        let shadowed = self.commands().iter().filter(|c| self.is_native_command(&c.name));
        shadowed.map(|command| {
            let cause = format!("/{} is one of the harness's own commands", command.name);
            let diagnostic = Diagnostic::new(DiagnosticKind::Shadowed, &command.file, cause);
            match self.free_name(command) {
                Some(name) => diagnostic.with_remedy(format!("type /{name}")),
                None => diagnostic.with_remedy("rename the file"),
            }
        })
    }
}
