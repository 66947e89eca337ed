//! The texts in which hooks and rules reach the model and the user.

use std::path::Path;

use skillway_hooks::{Entry, Rule, Said, ToolCall};

use super::Confirmation;
use crate::parts::skills::block::{escape, keep_inside};
use crate::visible;

const CONTEXT_TAG: &str = "hook_context";
/// How much of a call's input a question shows.
const MAX_SHOWN_INPUT_CHARS: usize = 2000;

/// Names a hook by its owner and its event, as in "hookify: PreToolUse hook".
pub(super) fn hook(entry: &Entry) -> String {
    format!("{}: {} hook", entry.source.name, entry.hook.event)
}

/// Labels a hook's text for the model. The text cannot close the label.
pub(super) fn context(by: &Entry, text: &str) -> String {
    let (event, owner) = (by.hook.event, escape(&by.source.name));
    let text = keep_inside(&printable(text), CONTEXT_TAG);
    format!("<{CONTEXT_TAG} event=\"{event}\" from=\"{owner}\">\n{text}\n</{CONTEXT_TAG}>")
}

pub(super) fn contexts(all: &[Said]) -> impl Iterator<Item = String> {
    all.iter().map(|said| context(&said.by, &said.what))
}

/// Says that each of these hooks `did` something, with its reason. Gives `None` for no hooks.
pub(super) fn objections(all: &[Said], did: &str) -> Option<String> {
    let mut lines: Vec<String> = Vec::new();
    for Said { by, what, .. } in all {
        let reason =
            if what.trim().is_empty() { ".".to_owned() } else { format!(": {}", what.trim()) };
        let line = format!("{} {did}{reason}", hook(by));
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    (!lines.is_empty()).then(|| printable(&lines.join("\n\n")))
}

pub(super) fn rule(verb: &str, rule: &Rule, file: &Path) -> String {
    printable(&format!("{verb} the permission rule {rule} in {}", file.display()))
}

/// Spells out control characters, because a harness may print a tool's result as it is.
fn printable(text: &str) -> String {
    visible(&text.replace("\r\n", "\n"))
}

/// Asks about `call` for these `reasons`. `context` is added to a refusal.
pub(super) fn confirmation(call: &ToolCall, reasons: &[String], context: &str) -> Confirmation {
    let input = call.input();
    let subject = ["command", "file_path"].iter().find_map(|key| input[key].as_str());
    let subject = subject.map_or_else(|| input.to_string(), str::to_owned);
    let mut shown: String = subject.chars().take(MAX_SHOWN_INPUT_CHARS).collect();
    if shown.len() < subject.len() {
        shown += &format!("\n…and {} more bytes", subject.len() - shown.len());
    }
    let why = reasons.join("\n");
    Confirmation {
        question: visible(&format!("Allow this {} call?\n\n{shown}\n\nWhy: {why}", call.name())),
        if_declined: format!(
            "The user did not allow this call.\nWhy they were asked: {why}{context}"
        ),
        if_unavailable: format!(
            "This call needs the user's approval, and there is no UI to ask in.\nWhy: {why}{context}"
        ),
    }
}
