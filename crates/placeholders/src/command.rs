//! The command of one placeholder, before anything is filled in.

use skillway_shell_spans::{Context, ParsedShell};

use crate::token::{Argument, Kind, Token};
use crate::{Placeholder, Span};

/// A placeholder's command, as its author wrote it.
#[derive(Clone, Debug)]
pub struct Command {
    pub(crate) span: Span,
    pub(crate) source: String,
    pub(crate) line: usize,
    /// The line on which `source` starts, which in a fence is after `line`.
    pub(crate) source_line: usize,
    /// The arguments and variables in `source`, with offsets into it.
    pub(crate) tokens: Vec<Token>,
}

impl Command {
    /// Returns the shell text with no argument or variable filled in. Line ends are LF and a fence's
    /// indentation is removed, so it is the same however the file was saved.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Returns the line of the body on which the placeholder starts, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Returns the placeholder's byte span in the body.
    pub fn span(&self) -> Span {
        self.span.clone()
    }

    /// Whether an argument is filled into it.
    pub fn uses_arguments(&self) -> bool {
        self.tokens.iter().any(|token| token.argument().is_some())
    }

    /// Drops the tokens that the shell must interpret itself, such as `$$` and those in comments.
    pub(crate) fn keep_live_tokens(&mut self, file_declares_arguments: bool) {
        if self.tokens.is_empty() {
            return;
        }
        let script = skillway_shell_spans::parse(&self.source);
        self.tokens.retain(|token| is_live(token, &self.source, &script, file_declares_arguments));
    }
}

fn is_live(token: &Token, source: &str, script: &ParsedShell<'_>, declared: bool) -> bool {
    let quoting = script.quoting_at(token.span.start);
    let is_literal = matches!(quoting, Context::Single | Context::AnsiC | Context::QuotedHeredoc);
    let is_process_id = !is_literal && source[..token.span.start].ends_with('$');
    match token.kind {
        _ if matches!(quoting, Context::Comment | Context::Escaped) || is_process_id => false,
        Kind::Amount => false,
        // Anywhere else bash removes the backslash itself.
        Kind::Escaped => is_literal && declared,
        Kind::Argument(Argument::Digit(_)) => declared || !is_literal,
        Kind::Argument(_) | Kind::Variable(_) | Kind::Keyword(_) => true,
    }
}

/// The shell text of `placeholder`.
pub(crate) fn source(body: &str, placeholder: &Placeholder) -> String {
    let start = placeholder.span.start;
    let is_fenced = body[start..].starts_with('`');
    let indent =
        if is_fenced { start - body[..start].trim_end_matches([' ', '\t']).len() } else { 0 };
    let lines = body[placeholder.source.clone()].lines().map(|line| {
        &line[line.bytes().take(indent).take_while(|byte| matches!(byte, b' ' | b'\t')).count()..]
    });
    lines.collect::<Vec<_>>().join("\n")
}
