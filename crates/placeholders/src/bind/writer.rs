//! The ways to write a value into shell text.

use std::fmt::Write;

use skillway_shell_spans::quote;

use super::{BindError, MAX_COMMAND_BYTES};
use crate::Span;

/// A value that was written as it is into a quoted here-document.
struct Verbatim<'a> {
    token: &'a str,
    span: Span,
    delimiter: &'a str,
}

/// Copies a command from left to right, replacing spans on the way.
pub(super) struct Writer<'a> {
    source: &'a str,
    copied: usize,
    text: String,
    /// What runs before the command, on its first line so that line numbers in errors hold.
    assignments: String,
    assigned: usize,
    verbatim: Vec<Verbatim<'a>>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        let (text, assignments) = (String::new(), String::new());
        Self { source, copied: 0, text, assignments, assigned: 0, verbatim: Vec::new() }
    }

    pub(super) fn len(&self) -> usize {
        self.assignments.len() + self.text.len()
    }

    pub(super) fn replace(&mut self, span: &Span, replacement: &str) {
        self.text.extend([&self.source[self.copied..span.start], replacement]);
        self.copied = span.end;
    }

    /// Assigns `value` to a new variable and returns its expansion, which bash never reads as syntax.
    pub(super) fn reference(&mut self, value: &str) -> String {
        self.assigned += 1;
        let name = format!("__placeholder_{}", self.assigned);
        let _ = write!(self.assignments, "{name}={}; ", quote(value));
        format!("${{{name}}}")
    }

    pub(super) fn in_quoted_heredoc(&mut self, span: &Span, value: &str, delimiter: &'a str) {
        self.replace(span, value);
        let (token, end) = (&self.source[span.clone()], self.text.len());
        self.verbatim.push(Verbatim { token, span: end - value.len()..end, delimiter });
    }

    pub(super) fn finish(mut self) -> Result<String, BindError> {
        self.text.push_str(&self.source[self.copied..]);
        if self.len() > MAX_COMMAND_BYTES {
            Err(BindError::TooLong)
        } else if let Some(token) = self.token_that_ends_a_heredoc() {
            Err(BindError::Unsafe(token.to_owned()))
        } else {
            Ok(self.assignments + &self.text)
        }
    }

    /// Returns a token whose value would end its here-document. A value can spell the delimiter by
    /// itself, or together with the text beside it.
    fn token_that_ends_a_heredoc(&self) -> Option<&'a str> {
        let (mut values, mut start) = (self.verbatim.as_slice(), 0);
        for line in self.text.split('\n') {
            values = &values[values.partition_point(|value| value.span.end < start)..];
            let value = values.first()?;
            let is_touched = value.span.start <= start + line.len();
            if is_touched && line.trim_start_matches('\t').starts_with(value.delimiter) {
                return Some(value.token);
            }
            start += line.len() + 1;
        }
        None
    }
}
