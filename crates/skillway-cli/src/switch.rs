//! `skillway disable`, `enable`, `pin` and `unpin`

use serde_json::json;
use skillway::switches::{Target, TargetKind};
use skillway::{PartKind, PartState, Workspace};

use crate::status::did_you_mean;
use crate::{Console, Context, Failure, Outcome, Status};

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("kind").args(["plugin", "skill", "command", "agent"])))]
pub(crate) struct Options {
    /// Its name. Write PLUGIN:NAME for one part of a plugin.
    name: String,
    /// NAME is a plugin
    #[arg(long)]
    plugin: bool,
    /// NAME is a skill
    #[arg(long)]
    skill: bool,
    /// NAME is a slash command
    #[arg(long)]
    command: bool,
    /// NAME is an agent
    #[arg(long)]
    agent: bool,
}

#[derive(clap::Args)]
pub(crate) struct Pin {
    /// A skill's name from `skillway list`
    name: String,
}

impl Options {
    /// The name, and the kind that a flag, `skill:` or a slash asks for.
    fn request(&self) -> (&str, Option<TargetKind>) {
        let flags = [
            (self.plugin, TargetKind::Plugin),
            (self.skill, TargetKind::Skill),
            (self.command, TargetKind::Command),
            (self.agent, TargetKind::Agent),
        ];
        let flagged = flags.into_iter().find(|(is_set, _)| *is_set).map(|(_, kind)| kind);
        let bare = self.name.strip_prefix('/').unwrap_or(&self.name);
        match bare.strip_prefix("skill:") {
            Some(skill) => (skill, flagged.or(Some(TargetKind::Skill))),
            None if bare != self.name => (bare, flagged.or(Some(TargetKind::Command))),
            None => (bare, flagged),
        }
    }
}

pub(crate) fn run(
    options: &Options,
    enable: bool,
    context: &Context,
    console: &mut Console,
) -> Outcome {
    let (name, kind) = options.request();
    let session = context.session();
    let mut targets = named(session.workspace(), name, kind)?;
    // Of several things with one name, those that the command would change are the ones meant.
    if targets.iter().any(|target| target.is_disabled == enable) {
        targets.retain(|target| target.is_disabled == enable);
    }
    let target = only(targets, name, if enable { "enable" } else { "disable" })?;
    session.workspace().save_enabled(&target, enable)?;

    let (noun, changed) = (target.kind.noun(), target.is_disabled == enable);
    let obstacle = enable.then(|| obstacle(context.session().workspace(), &target)).flatten();
    if let Some(obstacle) = obstacle {
        let message = format!("the {noun} {} is still off: {obstacle}", target.name);
        return Err(Failure::new(message));
    }
    if console.wants_json {
        let (kind, name) = (target.kind, &target.name);
        console.json(&json!({ "kind": kind, "name": name, "enabled": enable, "changed": changed }));
    } else {
        let (when, state) =
            (if changed { "now" } else { "already" }, if enable { "on" } else { "off" });
        console.line(format!("The {noun} {} is {when} {state}", target.name));
    }
    Ok(Status::Success)
}

pub(crate) fn pin(
    options: &Pin,
    pinned: bool,
    context: &Context,
    console: &mut Console,
) -> Outcome {
    let name = options.name.trim_start_matches('/').trim_start_matches("skill:");
    let session = context.session();
    let target = named(session.workspace(), name, Some(TargetKind::Skill))?.remove(0);
    session.workspace().save_pinned(&target, pinned)?;
    if console.wants_json {
        console.json(&json!({ "name": target.name, "pinned": pinned }));
    } else {
        console.line(format!("{} {}", if pinned { "Pinned" } else { "Unpinned" }, target.name));
    }
    Ok(Status::Success)
}

/// Everything of this kind that answers to `name`. It fails if there is nothing.
fn named(
    workspace: &Workspace,
    name: &str,
    kind: Option<TargetKind>,
) -> Result<Vec<Target>, Failure> {
    let mut targets = workspace.targets(name);
    targets.retain(|target| kind.is_none_or(|kind| target.kind == kind));
    if targets.is_empty() {
        let what = kind.map_or("plugin, skill, command or agent", TargetKind::noun);
        let mut failure = Failure::new(format!("no {what} is called `{name}`"));
        let parts = workspace.inventory();
        let can_be_switched =
            |kind| matches!(kind, PartKind::Skill | PartKind::Command | PartKind::Agent);
        let known = parts.iter().filter(|part| can_be_switched(part.kind)).map(|part| &*part.name);
        let known = known.chain(workspace.plugins().iter().map(|plugin| &*plugin.name));
        failure.hints.extend(did_you_mean(name, known));
        return Err(failure);
    }
    Ok(targets)
}

/// The one target that is meant. A plugin stands for its own parts of the same name.
fn only(mut targets: Vec<Target>, name: &str, verb: &str) -> Result<Target, Failure> {
    let plugin = targets.iter().find(|it| it.kind == TargetKind::Plugin).map(|it| it.name.clone());
    targets.retain(|target| plugin.is_none() || target.plugin != plugin);
    if targets.len() == 1 {
        return Ok(targets.remove(0));
    }
    let mut failure = Failure::misuse(format!("several things are called `{name}`; say which:"));
    let command = |it: &Target| format!("skillway {verb} --{} {}", it.kind.noun(), it.name);
    failure.hints.extend(targets.iter().map(command));
    Err(failure)
}

/// Says why `target` is off although Skillway's own switch is on.
fn obstacle(workspace: &Workspace, target: &Target) -> Option<String> {
    let reports = workspace.owners();
    if target.kind == TargetKind::Plugin {
        // Of several copies, the one in use is listed first.
        let report = reports.iter().find(|it| it.plugin.is_some() && it.owner.name == target.name);
        return report?.unused.clone();
    }
    let parts = reports
        .iter()
        .flat_map(|report| &report.parts)
        .filter(|part| part.kind.noun() == target.kind.noun() && part.answers_to(&target.name));
    parts
        .min_by_key(|part| part.state)
        .filter(|it| it.state == PartState::SwitchedOff)?
        .explanation()
}
