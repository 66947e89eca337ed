//! A tool's result on its way out: the skills that it loads.

use std::path::Path;
use std::sync::Arc;

use skillway_skill_registry::{Document, Skill, excerpt};

use super::call::{Pending, Shows};
use super::{Effect, Session};
use crate::ledger::Presence;
use crate::library::file_text;
use crate::load::{Cause, Route};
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

impl Session {
    /// Decides what a call's result loads. A first read counts from now on, so that a parallel one
    /// does not load again. Do not call it for a call that was blocked.
    pub fn after_call(&mut self, id: &str, output: Output<'_>) -> Effect {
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
        effect.plan = (!plan.loads.is_empty() || !plan.passive.is_empty()).then_some(plan);
        effect.notes = call.notes;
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
            let loads = self.ledger.presence(file) < Presence::Loaded
                && self.renders(skill)
                && (is_whole || self.is_on(Feature::WholeFirstLoad));
            self.ledger.activate(file);
            if !loads {
                continue;
            }
            let route = if call.shows == Shows::Anything { Route::Printed } else { Route::Read };
            match self.plan_load(skill, route) {
                Ok(load) => {
                    plan.loads.push(load);
                    self.ledger.record(file, Presence::Loaded);
                }
                Err(problem) => notices.push(problem.to_string()),
            }
        }
    }

    fn plan_excerpts(&self, call: &Pending, output: &str, plan: &mut Plan) {
        let is_skill_file = call.shows != Shows::Anything && !call.reads.is_empty();
        if output.len() < excerpt::MIN_CHARS
            || call.shows == Shows::Change
            || is_skill_file
            || !self.is_on(Feature::WholeFirstLoad)
        {
            return;
        }
        // The index is as old as the run, so each hit is checked against the file as it is now. A
        // file that the call names is checked too, for lines that were added since.
        let named = call.paths.iter().filter(|path| path.ends_with("SKILL.md"));
        for skill in
            self.library.shown_in(output).chain(named.filter_map(|path| self.skill_at(path)))
        {
            if self.lacks_body(skill)
                && file_text(skill).is_some_and(|t| excerpt::shows(output, &t))
            {
                plan.passive.push((Arc::clone(skill), Cause::Excerpt));
            }
        }
    }

    fn plan_globs(&self, call: &Pending, plan: &mut Plan) {
        if !self.library.has_globs() || !self.is_on(Feature::Globs) {
            return;
        }
        for path in &call.paths {
            let Some(relative) = &self.environment.within_workspace(path) else { continue };
            let mut skills =
                self.library.matching(relative).filter(|s| self.lacks_body(s)).peekable();
            if skills.peek().is_some() && (call.shows != Shows::Anything || is_path(path, relative))
            {
                let cause = Cause::Glob(relative.to_string_lossy().into_owned());
                plan.passive.extend(skills.map(|skill| (Arc::clone(skill), cause.clone())));
            }
        }
    }

    pub(super) fn lacks_body(&self, skill: &Skill) -> bool {
        self.ledger.presence(&skill.canonical_file) < Presence::Passive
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
