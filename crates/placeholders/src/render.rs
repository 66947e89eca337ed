//! Putting a body together again. Nothing that is filled in is scanned.

use std::borrow::Cow;
use std::iter::Peekable;
use std::slice;

use crate::outcome::write_not_run;
use crate::template::Lines;
use crate::token::{Argument, Kind, Token};
use crate::{Arguments, MAX_COMMANDS, Outcome, Span, Template, VariableUse};

/// How much text arguments and variables may add to one body. Tokens past it stay as written.
pub const MAX_FILLED_BYTES: usize = 8 << 20;

impl Template {
    /// Returns the body with its tokens filled in and its placeholders replaced.
    ///
    /// With no `arguments`, as when a model reads the file, argument tokens stay as written.
    /// `variables` is asked about each use and returns `None` to leave it. `outcomes` pairs up with
    /// [`commands`](Self::commands); a command without one stays as written.
    pub fn render(
        &self,
        arguments: Option<&Arguments>,
        variables: impl FnMut(VariableUse<'_>) -> Option<String>,
        outcomes: &[Outcome],
    ) -> String {
        let mut renderer = Renderer {
            body: &self.body,
            tokens: self.tokens.iter().peekable(),
            lines: Lines::new(&self.body, 1),
            arguments,
            variables,
            text: String::with_capacity(self.body.len()),
            copied: 0,
            filled_bytes: 0,
        };
        for (command, outcome) in self.commands.iter().zip(outcomes) {
            let written = renderer.skip(&command.span);
            outcome.write(&mut renderer.text, written, &command.source);
        }
        if let Some(first) = self.excess.first() {
            let written = renderer.skip(first);
            let reason = format!(
                "a file may have {MAX_COMMANDS} placeholders and this one has {}; \
                 from here on they are left as written",
                MAX_COMMANDS + self.excess.len()
            );
            write_not_run(&mut renderer.text, written, &reason);
        }
        renderer.skip(&(self.body.len()..self.body.len()));
        renderer.text
    }
}

struct Renderer<'a, F> {
    body: &'a str,
    tokens: Peekable<slice::Iter<'a, Token>>,
    lines: Lines<'a>,
    arguments: Option<&'a Arguments>,
    variables: F,
    text: String,
    copied: usize,
    filled_bytes: usize,
}

impl<'a, F: FnMut(VariableUse<'_>) -> Option<String>> Renderer<'a, F> {
    /// Renders the text up to `span`, then passes over it and returns it.
    fn skip(&mut self, span: &Span) -> &'a str {
        while let Some(token) = self.tokens.next_if(|token| token.span.start < span.start) {
            self.fill(token);
        }
        self.copy_up_to(span)
    }

    fn copy_up_to(&mut self, span: &Span) -> &'a str {
        self.text.push_str(&self.body[self.copied..span.start]);
        self.copied = span.end;
        &self.body[span.clone()]
    }

    fn fill(&mut self, token: &'a Token) {
        if self.filled_bytes > MAX_FILLED_BYTES {
            return;
        }
        let Some(value) = self.value(token) else { return };
        let written = self.copy_up_to(&token.span);
        self.filled_bytes += value.len();
        if self.filled_bytes <= MAX_FILLED_BYTES {
            self.text.push_str(&value);
        } else {
            self.text.push_str(&format!(
                "{written} [not filled in from here on: arguments and variables may add {} MiB]",
                MAX_FILLED_BYTES >> 20
            ));
        }
    }

    fn value(&mut self, token: &'a Token) -> Option<Cow<'a, str>> {
        let text = match token.kind {
            Kind::Variable(_) => {
                return (self.variables)(self.lines.variable(token)?).map(Cow::Owned);
            }
            Kind::Argument(argument @ (Argument::Digit(_) | Argument::Word(_))) => {
                return argument.value(self.arguments?);
            }
            Kind::Argument(argument) => {
                return Some(argument.value(self.arguments?).unwrap_or_default());
            }
            Kind::Keyword(ref name) => self.arguments?.keyword(name)?,
            Kind::Escaped => {
                self.arguments.and(self.body.get(token.span.start + 1..token.span.end))?
            }
            Kind::Amount => return None,
        };
        Some(Cow::Borrowed(text))
    }
}
