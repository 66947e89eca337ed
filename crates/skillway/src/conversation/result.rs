//! A tool's result on its way out: the skills that it loads.

use std::path::Path;
use std::sync::Arc;

use skillway_skill_registry::{Document, Skill, excerpt};

use super::call::{MAX_NAMED_PATHS, Pending, Shows};
use super::excerpts::Comparer;
use super::{Conversation, Effect};
use crate::conversation::record::Presence;
use crate::parts::skills::load::{Cause, Route};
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
        if let Some(parent) = call.parent.take() {
            if let Some(parent) = self.calls.get_mut(&parent) {
                parent.adopt(call, output.failed);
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
        let mut comparer = Comparer::default();
        // `true || cat SKILL.md` names the file and shows none of it.
        let mut shown = Vec::from_iter(call.reads.iter().filter(|skill| {
            call.shows.is_file() || comparer.compare(output.text, skill, shows_a_line)
        }));
        // A script may read a skill through another tool and keep the text to itself.
        let passed_on = |skill: &&Arc<Skill>| comparer.compare(output.text, skill, shows_a_part);
        shown.extend(call.nested_reads.iter().filter(passed_on));
        for skill in shown {
            let file = &skill.canonical_file;
            let loads = self.record.presence(file) < Presence::Loaded
                && self.workspace.renders(skill)
                && (is_whole || self.workspace.is_on(Feature::WholeFirstLoad));
            self.record.activate(file);
            if !loads {
                continue;
            }
            let route = if call.shows.is_file() { Route::Read } else { Route::Printed };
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
            let is_certain = call.shows.is_file() || call.shows == Shows::Change;
            if skills.peek().is_some() && (is_certain || is_path(path, relative)) {
                let cause = Cause::Glob(relative.to_string_lossy().into_owned());
                plan.passive.extend(skills.map(|skill| (Arc::clone(skill), cause.clone())));
            }
        }
    }

    pub(crate) fn lacks_body(&self, skill: &Skill) -> bool {
        self.record.presence(&skill.canonical_file) < Presence::Passive
    }

    fn unregistered_warning(&self, call: &Pending) -> Option<String> {
        let is_read = call.shows.is_file() && call.reads.is_empty();
        let file = call.paths.first().filter(|path| is_read && path.ends_with("SKILL.md"))?;
        let has_commands = !crate::template(&Document::read(file).ok()?).commands().is_empty();
        has_commands.then(|| format!("Skipped !`cmd` expansion in unregistered {}", file.display()))
    }
}

impl Pending {
    /// Takes over what a call that this one made has read, named and noted.
    fn adopt(&mut self, nested: Self, failed: bool) {
        fn add<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
            for item in items {
                if list.len() < MAX_NAMED_PATHS && !list.contains(&item) {
                    list.push(item);
                }
            }
        }
        add(&mut self.notes, nested.notes);
        if !failed {
            add(&mut self.paths, nested.paths);
            add(&mut self.nested_reads, nested.reads.into_iter().chain(nested.nested_reads));
        }
    }
}

/// Whether `output` has an excerpt of a skill's `text`, or all of a text too short to have one.
fn shows_a_part(output: &str, text: &str) -> bool {
    excerpt::shows(output, text) || output.contains(text.trim())
}

/// Whether `output` has any line of a skill's `text`, with or without a line number.
fn shows_a_line(output: &str, text: &str) -> bool {
    let lines: std::collections::HashSet<_> = text.lines().map(str::trim).collect();
    let unnumbered = |line| str::trim_start_matches(str::trim(line), char::is_numeric).trim();
    output
        .lines()
        .flat_map(|line| [line.trim(), unnumbered(line)])
        .any(|l| !l.is_empty() && lines.contains(l))
}

/// Whether a word of a command is meant as a path: it exists, or is one word with an extension.
fn is_path(path: &Path, relative: &Path) -> bool {
    let is_one_word = !relative.to_string_lossy().contains(char::is_whitespace);
    path.exists() || (is_one_word && relative.extension().is_some())
}
