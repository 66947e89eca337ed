//! The skill or command that an argument names, by its name or by its path.

use std::path::Path;
use std::sync::Arc;

use skillway::Session;
use skillway::skill_registry::{Document, Skill};

use crate::inventory::{SKILL_FILE, is_markdown};
use crate::status::did_you_mean;
use crate::{Context, Failure};

/// Whether `target` is a path. Some names, such as `team/review`, only look like one.
pub(crate) fn is_path(target: &Path, context: &Context) -> bool {
    looks_like_path(target)
        && (context.environment.resolve(target).exists()
            || named(&context.session_approved(), &target.to_string_lossy()).is_empty())
}

/// Whether `target` is written like a path. A bare word never is, because a project could otherwise
/// plant a folder with the name of one of the user's skills, and have it run as the user's own.
fn looks_like_path(target: &Path) -> bool {
    let text = target.to_string_lossy();
    let has_folder = text.chars().skip(1).any(|character| character == '/');
    is_markdown(target)
        || has_folder
        || matches!(&*text, "." | "..")
        || (target.is_absolute() && target.join(SKILL_FILE).exists())
}

/// The skill at a path, in the session of `pi --skill PATH`.
pub(crate) fn at_path(target: &Path, context: &Context) -> Result<(Session, Arc<Skill>), Failure> {
    let path = context.environment.resolve(target);
    let file = if path.is_dir() { path.join(SKILL_FILE) } else { path };
    if file.symlink_metadata().is_err() {
        return Err(Failure::misuse(format!("{} does not exist", file.display())));
    }
    let session = context.session_with(&file);
    let Some(skill) = session.skill_at(&file).cloned() else {
        Document::read(&file)?;
        return Err(Failure::new(format!("{} did not load as a skill or command", file.display())));
    };
    Ok((session, skill))
}

/// Finds the skill and the command that `name` may mean, with the likelier one first. `/name` prefers
/// a command, and `skill:name` means only a skill.
pub(crate) fn named<'a>(session: &'a Session, name: &str) -> Vec<&'a Arc<Skill>> {
    let bare = name.strip_prefix('/').unwrap_or(name);
    let found = match bare.strip_prefix("skill:") {
        Some(skill) => [session.skill(skill), None],
        None if bare != name => [session.command(bare).or_else(|| session.skill(bare)), None],
        None => [session.skill(bare), session.command(bare)],
    };
    found.into_iter().flatten().collect()
}

/// Says why nothing answers to `name`.
pub(crate) fn unknown(session: &Session, name: &str) -> Failure {
    let mut failure = Failure::new(format!("no skill or command `{name}` is available"));
    failure.hints.extend(session.explain(name).into_iter().chain(suggestion(session, name)));
    if !name.is_empty() && session.environment().workspace().join(name).exists() {
        failure.hints.push(format!("For the path, write ./{name}"));
    }
    failure
}

pub(crate) fn suggestion(session: &Session, name: &str) -> Option<String> {
    let known = session.skills().iter().chain(session.commands());
    did_you_mean(name, known.map(|skill| skill.name.as_str()))
}
