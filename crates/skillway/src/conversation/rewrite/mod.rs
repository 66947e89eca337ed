//! Rewriting a tool call, so that it reaches the files that a skill means.
//!
//! A bash command goes through three steps:
//!
//! 1. [`variables`]: each variable such as `$CLAUDE_PLUGIN_ROOT` gets a value, and is quoted.
//! 2. [`fallback`]: each path that the workspace lacks is led to the skill that has it.
//! 3. [`exports`]: if the command concerns a skill, an `export` of its variables is put in front.
//!
//! The command is parsed once, and once more only if the first step changed its text.

mod exports;
mod fallback;
mod programs;
mod variables;

pub(crate) use fallback::OwnFallback;
pub(crate) use programs::PluginPrograms;
use skillway_path_fallback::Outcome;
use skillway_plugin_root::{self as plugin_root, Access, MAX_COMMAND_BYTES, ResolveError};
use skillway_shell_spans::{ParsedShell, parse_within};

use super::Conversation;
use super::shell_reads::{self, Files};
use crate::Feature;

/// The most commands, words and parts of words in a command that is rewritten. A command with more
/// would hold up the harness, and passes untouched.
pub(crate) const MAX_COMMAND_NODES: usize = 20_000;
/// How many notes one call gets.
const MAX_NOTES: usize = 16;

/// What to change in a command or a path.
#[derive(Debug, Default)]
pub(super) struct Rewrite {
    /// The text to use instead, or `None` if the call passes as it is.
    pub(super) text: Option<String>,
    /// What to tell the model with the call's result.
    pub(super) notes: Vec<String>,
}

impl Conversation {
    /// Rewrites the path that a file tool is given.
    pub(super) fn rewrite_path(&self, path: &str, access: Access) -> Result<Rewrite, ResolveError> {
        if self.mentions_variable(path) {
            let text =
                self.with_choices(|choices| plugin_root::resolve_path(path, choices, access))?;
            return Ok(Rewrite { text, notes: Vec::new() });
        }
        if access != Access::Existing || !self.workspace.is_on(Feature::PathFallback) {
            return Ok(Rewrite::default());
        }
        let change = self.with_fallback(self.in_use(), |fallback| fallback.resolve_path(path));
        Ok(Rewrite {
            text: change.as_ref().map(|it| it.file.path.to_string_lossy().into_owned()),
            notes: change.iter().map(note).collect(),
        })
    }

    /// Rewrites a bash command, and finds the files that it then names and prints.
    pub(super) fn rewrite_command(&self, command: &str) -> Result<(Rewrite, Files), ResolveError> {
        let mentions_variable = self.mentions_variable(command);
        let Some(original) = parse_if_small(command) else {
            let notes = Vec::from_iter(mentions_variable.then(too_large));
            return Ok((Rewrite { text: None, notes }, Files::default()));
        };

        let resolved = match mentions_variable {
            true => self.with_choices(|choices| plugin_root::resolve_parsed(&original, choices))?,
            false => None,
        };
        let (quoted, values) = resolved.map(|it| (it.command, it.values)).unwrap_or_default();
        // Quotes add a few parts to a word, so the new text may be a little past the limit.
        let reparsed = quoted.as_deref().map(|text| parse_within(text, 4 * MAX_COMMAND_NODES));
        let parsed = reparsed.as_ref().unwrap_or(&original);

        let outcome = self.fall_back(parsed, &values);
        let files = shell_reads::files(parsed, &values, &outcome, &self.workspace.environment);

        let exports = self.exports(parsed, values, &outcome);
        let mended = outcome.command.as_deref().or(quoted.as_deref());
        let text = match exports {
            Some(exports) => Some(exports + mended.unwrap_or(command)),
            None => mended.map(str::to_owned),
        };
        Ok((Rewrite { text, notes: notes(&outcome) }, files))
    }
}

fn parse_if_small(command: &str) -> Option<ParsedShell<'_>> {
    let parsed =
        (command.len() <= MAX_COMMAND_BYTES).then(|| parse_within(command, MAX_COMMAND_NODES));
    parsed.filter(|parsed| !parsed.is_cut_short())
}

fn too_large() -> String {
    note(format_args!(
        "skill variables were not set, because the command has more than {MAX_COMMAND_NODES} \
         words and parts of words, or more than {} MiB. Split it, or use full paths.",
        MAX_COMMAND_BYTES >> 20
    ))
}

fn notes(outcome: &Outcome) -> Vec<String> {
    let all = outcome.changes.iter().map(note).chain(outcome.hints.iter().map(note));
    let mut notes: Vec<_> = all.take(MAX_NOTES).collect();
    let more = outcome.changes.len() + outcome.hints.len() - notes.len();
    notes.extend((more > 0).then(|| note(format_args!("and {more} more paths like these."))));
    notes
}

fn note(sentence: impl std::fmt::Display) -> String {
    format!("[Skillway: {sentence}]")
}
