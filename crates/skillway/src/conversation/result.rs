//! A tool's result on its way out: the skills that it loads.

use std::path::Path;
use std::sync::Arc;

use skillway_skill_registry::{Document, Skill};

use super::call::{Pending, Shows};
use super::{Conversation, Effect};
use crate::conversation::record::Presence;
use crate::parts::skills::load::{Cause, Route};
use crate::workspace::library::file_text;
use crate::{Feature, Plan};

/// What a tool returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output<'a> {
    /// Its text.
    pub text: &'a str,
    /// Whether the call failed.
    pub failed: bool,
    /// Whether the harness cut the text short.
    pub truncated: bool,
}

impl<'a> Output<'a> {
    /// The whole output of a call that succeeded.
    pub fn new(text: &'a str) -> Self {
        Self { text, failed: false, truncated: false }
    }
}

impl Conversation {
    /// Decides what a call's result loads. A first read counts from now on, so that a parallel one
    /// does not load again. Do not call it for a call that was blocked.
    pub(crate) fn after_call(&mut self, id: &str, output: Output<'_>) -> Effect {
        let mut call = self.calls.remove(id).unwrap_or_default();
        let mut effect = Effect::default();
        if let Some(parent) = &call.parent {
            if let Some(parent) = self.calls.get_mut(parent).filter(|_| !output.failed) {
                parent.paths.append(&mut call.paths);
            }
            return effect;
        }
        let mut plan = self.empty_plan();
        if !output.failed {
            self.plan_reads(&call, output, &mut plan, &mut effect.notices);
            effect.notices.extend(self.unregistered_warning(&call));
        }
        self.plan_excerpts(&call, output.text, &mut plan);
        if !output.failed {
            self.plan_globs(&call, &mut plan);
        }
        if !output.failed {
            self.follow_paths(&call.paths, &mut effect);
        }
        effect.plan = (!plan.loads.is_empty() || !plan.passive.is_empty()).then_some(plan);
        effect.notes.extend(call.notes);
        effect
    }

    fn plan_reads(
        &mut self,
        call: &Pending,
        output: Output<'_>,
        plan: &mut Plan,
        notices: &mut Vec<String>,
    ) {
        let is_whole = call.shows == Shows::File && !output.truncated;
        for skill in &call.reads {
            // `true || cat SKILL.md` names the file and shows none of it.
            if call.shows == Shows::Anything && !shows_a_line(output.text, skill) {
                continue;
            }
            let file = &skill.canonical_file;
            let loads = self.record.presence(file) < Presence::Loaded
                && self.workspace.renders(skill)
                && (is_whole || self.workspace.is_on(Feature::WholeFirstLoad));
            self.record.activate(file);
            if !loads {
                continue;
            }
            let route = if call.shows == Shows::Anything { Route::Printed } else { Route::Read };
            match self.plan_load(skill, route) {
                Ok(load) => {
                    plan.loads.push(load);
                    self.record.reserve(file);
                }
                Err(problem) => notices.push(problem.to_string()),
            }
        }
    }

    fn plan_globs(&self, call: &Pending, plan: &mut Plan) {
        if !self.workspace.library.has_globs() || !self.workspace.is_on(Feature::Globs) {
            return;
        }
        for path in &call.paths {
            let Some(relative) = &self.workspace.environment.within_workspace(path) else {
                continue;
            };
            let mut skills =
                self.workspace.library.matching(relative).filter(|s| self.lacks_body(s)).peekable();
            if skills.peek().is_some() && (call.shows != Shows::Anything || is_path(path, relative))
            {
                let cause = Cause::Glob(relative.to_string_lossy().into_owned());
                plan.passive.extend(skills.map(|skill| (Arc::clone(skill), cause.clone())));
            }
        }
    }

    pub(crate) fn lacks_body(&self, skill: &Skill) -> bool {
        self.record.presence(&skill.canonical_file) < Presence::Passive
    }

    fn unregistered_warning(&self, call: &Pending) -> Option<String> {
        let is_read =
            matches!(call.shows, Shows::File | Shows::PartOfFile) && call.reads.is_empty();
        let file = call.paths.first().filter(|path| is_read && path.ends_with("SKILL.md"))?;
        let has_commands = !crate::template(&Document::read(file).ok()?).commands().is_empty();
        has_commands.then(|| format!("Skipped !`cmd` expansion in unregistered {}", file.display()))
    }
}

fn shows_a_line(output: &str, skill: &Skill) -> bool {
    let Some(text) = file_text(skill) else { return false };
    let lines: std::collections::HashSet<_> = text.lines().map(str::trim).collect();
    let unnumbered = |line| str::trim_start_matches(str::trim(line), char::is_numeric).trim();
    output
        .lines()
        .flat_map(|line| [line.trim(), unnumbered(line)])
        .any(|l| !l.is_empty() && lines.contains(l))
}

/// Any word of a command could be a path. One counts if it is a file, or is written like one.
fn is_path(path: &Path, relative: &Path) -> bool {
    let is_one_word = !relative.to_string_lossy().contains(char::is_whitespace);
    path.exists() || (is_one_word && relative.extension().is_some())
}
