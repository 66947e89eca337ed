//! Asking the user whether something may run.

use skillway_shell_spans::quote;

use crate::{Approval, Store, visible, visible_line};

/// A request for the user's approval, without which something will not run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// The name of the skill or command.
    pub skill: String,
    /// What will run and why that needs asking, safe to show in a terminal.
    pub text: String,
    /// What [`Answer::Always`] saves. Give them to [`Store::approve`] to answer in advance.
    pub approvals: Vec<Approval>,
}

/// The user's answer to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// Run it this time.
    Once,
    /// Run it, and do not ask again until it changes.
    Always,
    /// Do not run it.
    No,
    /// There is nobody to ask. Nothing runs, and the refusal says how to approve in advance.
    Unavailable,
}

impl Answer {
    /// Whether the answer is a yes.
    pub fn permits(self) -> bool {
        matches!(self, Self::Once | Self::Always)
    }
}

impl Question {
    pub(crate) fn new(skill: &str, text: &str, approvals: Vec<Approval>) -> Self {
        Self { skill: skill.to_owned(), text: visible(text), approvals }
    }
}

/// What to type in a shell to approve a skill, whatever its name holds.
pub(crate) fn approval_command(name: &str) -> String {
    command_for("skillway approve", &[name])
}

/// Adds names to a command, so that neither a shell nor the command misreads them.
pub(super) fn command_for(command: &str, names: &[&str]) -> String {
    let mut words = vec![command.to_owned()];
    if names.iter().any(|name| name.starts_with('-')) {
        words.push("--".to_owned());
    }
    for &name in names {
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_:.@/".contains(c));
        words.push(if is_plain { name.to_owned() } else { visible_line(&quote(name)) });
    }
    words.join(" ")
}

/// The approvals that the user has saved. A damaged store grants nothing.
pub(crate) fn saved_approvals(store: &Store) -> Vec<Approval> {
    store.approvals().unwrap_or_default()
}
