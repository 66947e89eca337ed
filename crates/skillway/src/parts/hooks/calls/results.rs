//! The hooks and rules after a tool call.

use std::collections::HashMap;

use skillway_hooks::{Event, Outcome, ToolCall as ClaudeCall};

use crate::parts::hooks::plan::Sequel;
use crate::parts::hooks::wording;
use crate::{Conversation, Output, Response};

/// The programs that print lines of files which their command does not name.
const SEARCHERS: [&str; 4] = ["grep", "egrep", "fgrep", "rg"];
/// How many places in one line of their output are tried as the end of the file's name.
const MAX_NAME_ENDS: usize = 8;

impl Conversation {
    /// Applies the hooks and rules to a call's result. `prepared` is what would happen without them.
    pub(crate) fn review_result(
        &mut self,
        id: &str,
        output: Output<'_>,
        mut prepared: Response,
    ) -> Response {
        let Some(mut watched) = self.parts.hooks.watched.remove(id) else { return prepared };
        self.add_notes(
            watched.parent.as_deref(),
            std::mem::take(&mut watched.context),
            &mut prepared,
        );
        let Some(call) = watched.shown.first() else { return prepared };
        prepared.output = self.without_denied_matches(call, output.text);
        let text = prepared.output.as_deref().unwrap_or(output.text);
        let failure = output.failed.then(|| self.shapes().failure(call, text)).flatten();
        let event = if failure.is_some() { Event::PostToolUseFailure } else { Event::PostToolUse };
        let jobs = self.call_jobs(id, event, &watched, |call, payload| match &failure {
            Some((error, interrupted)) => {
                payload.with("error", &**error).with("is_interrupt", *interrupted)
            }
            None => {
                let response =
                    self.shapes().response(call, Output { text, ..output }, &watched.original);
                payload.with("tool_response", response)
            }
        });
        if !jobs.is_empty() {
            self.parts.hooks.watched.insert(id.to_owned(), watched);
        }
        self.hold_for_parts(id, jobs, prepared)
    }

    pub(in crate::parts::hooks) fn after_post_tool_hooks(
        &mut self,
        outcome: &Outcome,
        sequel: Sequel,
    ) -> Response {
        let Sequel { subject: id, mut response, .. } = sequel;
        self.parts.hooks.halted |= !outcome.halts.is_empty();
        let Some(watched) = self.parts.hooks.watched.remove(&id) else { return response };
        if let (Some(updated), Some(call)) = (&outcome.updated_output, watched.shown.first()) {
            let text = self.shapes().output_text(call.name(), &updated.what);
            let (hook, tool) = (wording::hook(&updated.by), call.name());
            let notice = format!("{hook} gave an `updatedToolOutput` that {tool} cannot take.");
            if text.is_none() && self.is_news(&notice) {
                response.notices.push(notice);
            }
            response.output = text.or(response.output);
        }
        let mut texts = Vec::from_iter(wording::objections(&outcome.blocks, "objects"));
        texts.extend(wording::contexts(&outcome.context));
        texts.dedup();
        self.add_notes(watched.parent.as_deref(), texts, &mut response);
        response
    }

    /// Takes the lines of denied files out of a search's output. Gives `None` if there are none.
    fn without_denied_matches(&self, call: &ClaudeCall, output: &str) -> Option<String> {
        let is_command = call.name() == "Bash";
        let is_search = if is_command { runs_a_search(call) } else { call.name() == "Grep" };
        if !is_search || self.workspace.guards().next().is_none() {
            return None;
        }
        let folder =
            self.workspace.environment.resolve(call.input()["path"].as_str().unwrap_or("."));
        let (mut verdicts, mut denial) = (HashMap::new(), None);
        let mut is_denied = |name: &str| {
            let file = folder.join(name);
            // A line of a command's output need not start with a file's name.
            if is_command && !file.is_file() {
                return false;
            }
            self.workspace.read_denial(&file).map(|found| denial = Some(found)).is_some()
        };
        let kept = output.lines().filter(|line| {
            let names =
                if is_command { leading_names(line) } else { self.shapes().files_of_match(line) };
            !names.into_iter().any(|name| *verdicts.entry(name).or_insert_with(|| is_denied(name)))
        });
        let kept = kept.collect::<Vec<_>>().join("\n");
        let note = format!("{kept}\n\n[Matches were left out of files that are {}.]", denial?);
        Some(note.trim_start().to_owned())
    }
}

fn runs_a_search(call: &ClaudeCall) -> bool {
    let command = call.input()["command"].as_str().unwrap_or_default();
    command.split(|c: char| !c.is_ascii_alphabetic()).any(|word| SEARCHERS.contains(&word))
}

/// Lists what the file of one line of `grep -r` may be. The line starts with `FILE:` or `FILE-`.
fn leading_names(line: &str) -> Vec<&str> {
    let mut names: Vec<_> = line.split_once(':').map(|(name, _)| name).into_iter().collect();
    names.extend(line.match_indices('-').take(MAX_NAME_ENDS).map(|(at, _)| &line[..at]));
    names
}
