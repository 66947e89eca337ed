//! The answers of one event, merged.

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Map, Value};

use crate::{Answer, Decision, Entry, Event, Failure, clip};

/// The longest context that one hook puts in a request.
pub const MAX_CONTEXT_CHARS: usize = 10_000;
/// How much of a longer context is shown beside the path of the file that holds it.
pub const CONTEXT_PREVIEW_CHARS: usize = 2000;

/// Something that a hook said, and which hook that was.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Said<T = String> {
    /// The hook.
    pub by: Entry,
    /// What it said.
    pub what: T,
}

/// What all the hooks of one event said. Each list is in the order in which the hooks are listed,
/// so the result does not depend on which finished first.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Outcome {
    /// Every reason to block.
    pub blocks: Vec<Said>,
    /// Every reason to ask the user. It is empty if a hook blocks or ends the turn.
    pub asks: Vec<Said>,
    /// Every `stopReason` of the hooks that end the turn.
    pub halts: Vec<Said>,
    /// The texts for the model.
    pub context: Vec<Said>,
    /// The texts for the user.
    pub messages: Vec<Said>,
    /// The hooks that failed.
    pub failures: Vec<Said<Failure>>,
    /// The last `updatedInput`.
    pub updated_input: Option<Said<Map<String, Value>>>,
    /// The last `updatedToolOutput`.
    pub updated_output: Option<Said<Value>>,
}

impl Outcome {
    /// Merges the answers to `event`. On a stop, a hook that ends the turn wins over those that
    /// would make the model go on.
    pub fn merge(event: Event, answers: impl IntoIterator<Item = (Entry, Answer)>) -> Self {
        fn said<T>(by: &Entry, what: Option<T>) -> Option<Said<T>> {
            what.map(|what| Said { by: by.clone(), what })
        }
        let mut all = Self::default();
        for (by, answer) in answers {
            let by = &by;
            match answer.decision {
                Some(Decision::Block(reason)) => all.blocks.extend(said(by, Some(reason))),
                Some(Decision::Ask(reason)) => all.asks.extend(said(by, Some(reason))),
                None => {}
            }
            all.halts.extend(said(by, answer.halt));
            all.context.extend(said(by, answer.context));
            all.messages.extend(said(by, answer.message));
            all.failures.extend(said(by, answer.failure));
            all.updated_input = said(by, answer.updated_input).or(all.updated_input);
            all.updated_output = said(by, answer.updated_output).or(all.updated_output);
        }
        if !all.blocks.is_empty() || !all.halts.is_empty() {
            all.asks.clear();
            all.updated_input = None;
        }
        if event.is_stop() && !all.halts.is_empty() {
            all.blocks.clear();
            all.context.clear();
        }
        all
    }
}

impl Answer {
    /// Saves a context of more than [`MAX_CONTEXT_CHARS`] in a new private file in `folder`, and
    /// replaces it with that file's path and a preview.
    pub fn shorten_context(&mut self, folder: &Path) {
        let is_long = |text: &&mut String| text.chars().nth(MAX_CONTEXT_CHARS).is_some();
        let Some(context) = self.context.as_mut().filter(is_long) else { return };
        let save = || -> io::Result<_> {
            let mut file =
                tempfile::Builder::new().prefix("hook-").suffix(".txt").tempfile_in(folder)?;
            file.write_all(context.as_bytes())?;
            Ok(file.keep()?.1)
        };
        let whole = match save() {
            Ok(file) => format!("All of it is in {}.", file.display()),
            Err(error) => format!("It could not be saved: {error}."),
        };
        let preview = clip::head(context, CONTEXT_PREVIEW_CHARS);
        *context = format!(
            "The output is longer than {MAX_CONTEXT_CHARS} characters. {whole} It begins:\n{preview}"
        );
    }
}
