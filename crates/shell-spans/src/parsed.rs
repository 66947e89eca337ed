//! The result of parsing.

use crate::context::ContextMap;
use crate::{Command, Context, PartKind, Word};

/// What [`parse`](crate::parse) found in a piece of bash.
#[derive(Clone, Debug)]
pub struct ParsedShell<'a> {
    pub(crate) text: &'a str,
    pub(crate) is_cut_short: bool,
    pub(crate) commands: Vec<Command<'a>>,
    pub(crate) contexts: ContextMap,
    pub(crate) unknown_at: Option<usize>,
}

impl<'a> ParsedShell<'a> {
    /// The text that was parsed. Every span is an offset into this text.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// Whether parsing stopped because the text has too many commands, words and parts.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// Every command at any depth, in the order in which they start.
    pub fn commands(&self) -> &[Command<'a>] {
        &self.commands
    }

    /// Where the first construct that is not understood begins, or `None` if all of it is.
    /// Commands are still reported from there on, but they are a guess.
    pub fn unknown_at(&self) -> Option<usize> {
        self.unknown_at
    }

    /// The context of the byte at `offset`. Where several apply, the first of these wins:
    /// unknown, arithmetic, backticks, escaped, parameter, then the innermost quoting.
    pub fn context_at(&self, offset: usize) -> Context {
        if self.is_unknown(offset) { Context::Unknown } else { self.contexts.context_at(offset) }
    }

    /// Like [`context_at`](Self::context_at), but gives the innermost quoting even within
    /// arithmetic, backticks or `${…}`.
    pub fn quoting_at(&self, offset: usize) -> Context {
        if self.is_unknown(offset) { Context::Unknown } else { self.contexts.quoting_at(offset) }
    }

    /// Every word that bash expands, in no set order: arguments, values, redirect targets,
    /// here-document bodies, and the subscripts, operands and expressions inside them.
    pub fn words(&self) -> impl Iterator<Item = &Word<'a>> {
        let mut outer = self.commands.iter().flat_map(|command| {
            let assigned =
                command.assignments.iter().flat_map(|it| it.subscript.iter().chain(&it.values));
            let redirected =
                command.redirects.iter().map(|it| it.heredoc.as_ref().unwrap_or(&it.target));
            assigned.chain(&command.words).chain(redirected)
        });
        let mut inner = Vec::new();
        std::iter::from_fn(move || {
            let word: &Word<'a> = inner.pop().or_else(|| outer.next())?;
            for part in &word.parts {
                match &part.kind {
                    PartKind::Variable(it) => inner.extend(it.subscript.iter().chain(&it.operand)),
                    PartKind::Arithmetic(expression) => inner.push(expression),
                    _ => {}
                }
            }
            Some(word)
        })
    }

    fn is_unknown(&self, offset: usize) -> bool {
        self.unknown_at.is_some_and(|start| offset >= start)
    }
}
