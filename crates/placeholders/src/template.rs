//! A body, parsed once into text, arguments, variables and commands.

use std::collections::HashSet;

use memchr::memchr_iter;

use crate::token::{Argument, Kind, Token, covers, tokens};
use crate::{Arguments, Command, Dialect, Span, Syntax, command, find, prose_spans};

/// How many placeholders of one body are commands. The rest stay as written.
pub const MAX_COMMANDS: usize = 128;

/// A parsed body. It owns its text, so it can be kept or sent to another thread.
#[derive(Clone, Debug)]
pub struct Template {
    pub(crate) body: String,
    pub(crate) commands: Vec<Command>,
    /// The placeholders past [`MAX_COMMANDS`].
    pub(crate) excess: Vec<Span>,
    /// The tokens outside commands.
    pub(crate) tokens: Vec<Token>,
}

/// One use of `${NAME}`, or of an alias.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariableUse<'a> {
    /// The name. For an alias, that of the variable it stands for.
    pub name: &'a str,
    /// The literal path after it, without the first slash, or nothing. A path that goes on with a
    /// glob, a token or a `<name>` is cut back to the folder before that.
    pub path: &'a str,
    /// The line of the body, counted from 1.
    pub line: usize,
}

impl Template {
    /// Parses a body, which must not include the frontmatter. Any text will do.
    pub fn parse(body: impl Into<String>, syntax: &Syntax) -> Self {
        let body = body.into();
        // Codex runs nothing in a prompt.
        let mut placeholders =
            if syntax.dialect == Dialect::Codex { Vec::new() } else { find(&body) };
        let excess = placeholders.split_off(placeholders.len().min(MAX_COMMANDS));
        let mut lines = Lines::new(&body, 1);
        let commands = placeholders.iter().map(|placeholder| {
            let source = command::source(&body, placeholder);
            let (span, tokens) = (placeholder.span.clone(), tokens(&source, syntax));
            let (line, source_line) = (lines.at(span.start), lines.at(placeholder.source.start));
            Command { span, source, line, source_line, tokens }
        });
        let commands = commands.collect();
        let taken = placeholders.iter().chain(&excess).map(|placeholder| placeholder.span.clone());
        let tokens = tokens_between(&body, taken, syntax);
        let excess = excess.into_iter().map(|placeholder| placeholder.span).collect();
        let mut template = Self { body, commands, excess, tokens };
        template.keep_live_tokens(syntax);
        template.number_digits(syntax.dialect);
        template
    }

    /// Returns the text that was parsed.
    pub fn body(&self) -> &str {
        &self.body
    }

    /// Returns the commands, in order: at most [`MAX_COMMANDS`].
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Returns how many more placeholders there are than [`MAX_COMMANDS`].
    pub fn excess_commands(&self) -> usize {
        self.excess.len()
    }

    /// Whether any of `arguments` has a token to go to. If not, a harness passes them on itself.
    pub fn consumes(&self, arguments: &Arguments) -> bool {
        self.arguments().any(|argument| !argument.words(arguments).is_empty())
            || self.keywords().any(|name| arguments.keyword(name).is_some())
    }

    /// Returns each `$NAME` of a Codex prompt that has no `NAME=value` in `arguments`, once.
    pub fn missing_keywords(&self, arguments: &Arguments) -> Vec<&str> {
        let mut seen = HashSet::new();
        self.keywords()
            .filter(|name| arguments.keyword(name).is_none() && seen.insert(*name))
            .collect()
    }

    fn keywords(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter_map(|token| match &token.kind {
            Kind::Keyword(name) => Some(&**name),
            _ => None,
        })
    }

    /// Returns every `${NAME}` and alias in the text and the commands, whatever its name, by line.
    pub fn variables(&self) -> Vec<VariableUse<'_>> {
        let mut found: Vec<_> = variables_in(&self.body, 1, &self.tokens).collect();
        for command in &self.commands {
            found.extend(variables_in(&command.source, command.source_line, &command.tokens));
        }
        found.sort_by_key(|variable| variable.line);
        found
    }

    fn arguments(&self) -> impl Iterator<Item = Argument> {
        let in_commands = self.commands.iter().flat_map(|command| &command.tokens);
        self.tokens.iter().chain(in_commands).filter_map(Token::argument)
    }

    /// Drops the tokens that are ordinary text. In a file that declares no arguments, most `$N`
    /// are prices, SQL or shell.
    fn keep_live_tokens(&mut self, syntax: &Syntax) {
        let declared = syntax.declares_arguments
            || syntax.dialect != Dialect::ClaudeCode
            || !syntax.names.is_empty()
            || self.arguments().any(|argument| !matches!(argument, Argument::Digit(_)));
        for command in &mut self.commands {
            command.keep_live_tokens(declared);
        }
        if !declared && self.tokens.iter().any(|token| token.digit().is_some()) {
            let prose = prose_spans(&self.body);
            let in_prose = |token: &Token| covers(&prose, token.span.start);
            let counts = is_unbroken_run(self.tokens.iter().filter(|token| in_prose(token)));
            self.tokens.retain(|token| token.digit().is_none() || (counts && in_prose(token)));
        }
        let takes_arguments = declared || self.arguments().next().is_some();
        self.tokens.retain(|token| match token.kind {
            Kind::Amount => false,
            Kind::Escaped => takes_arguments,
            Kind::Argument(_) | Kind::Variable(_) | Kind::Keyword(_) => true,
        });
    }

    /// Decides which words each `$N` stands for.
    fn number_digits(&mut self, dialect: Dialect) {
        let uses = |digit| self.arguments().any(|argument| argument == Argument::Digit(digit));
        // Claude Code counts from 0, but an author who never writes `$0` counts from 1.
        let first = u8::from(!uses(0));
        let highest = (1..=9).rfind(|digit| dialect == Dialect::OpenCode && uses(*digit));
        let numbered = |argument| match (dialect, argument) {
            (Dialect::ClaudeCode, Argument::Digit(digit)) => Argument::Word((digit - first).into()),
            (_, Argument::Digit(digit)) if Some(digit) == highest => {
                Argument::Rest((digit - 1).into())
            }
            (_, Argument::Digit(digit)) => Argument::Optional((digit - 1).into()),
            (Dialect::Codex, Argument::All) => Argument::Rest(0),
            _ => argument,
        };
        let in_commands = self.commands.iter_mut().flat_map(|command| &mut command.tokens);
        for token in self.tokens.iter_mut().chain(in_commands) {
            if let Kind::Argument(argument) = &mut token.kind {
                *argument = numbered(*argument);
            }
        }
    }
}

/// The tokens of `body` outside the spans that are `taken`.
fn tokens_between(body: &str, taken: impl Iterator<Item = Span>, syntax: &Syntax) -> Vec<Token> {
    let (mut found, mut start) = (Vec::new(), 0);
    for span in taken.chain(std::iter::once(body.len()..body.len())) {
        found.extend(tokens(&body[start..span.start], syntax).into_iter().map(|token| Token {
            span: start + token.span.start..start + token.span.end,
            ..token
        }));
        start = span.end;
    }
    found
}

/// Whether every dollar-digit token is bare, and their digits run from 0 or 1 without a gap.
fn is_unbroken_run<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let mut digits = 1_u16;
    for token in tokens {
        if token.kind == Kind::Amount {
            return false;
        }
        digits |= token.digit().map_or(0, |digit| 1 << digit);
    }
    (digits + 1).is_power_of_two()
}

fn variables_in<'a>(
    text: &'a str,
    first_line: usize,
    tokens: &'a [Token],
) -> impl Iterator<Item = VariableUse<'a>> {
    let mut lines = Lines::new(text, first_line);
    tokens.iter().filter_map(move |token| lines.variable(token))
}

/// Line numbers for offsets that only go forward.
pub(crate) struct Lines<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str, first_line: usize) -> Self {
        Self { text, offset: 0, line: first_line }
    }

    fn at(&mut self, offset: usize) -> usize {
        self.line += memchr_iter(b'\n', &self.text.as_bytes()[self.offset..offset]).count();
        self.offset = offset;
        self.line
    }

    pub(crate) fn variable(&mut self, token: &'a Token) -> Option<VariableUse<'a>> {
        let Kind::Variable(name) = &token.kind else { return None };
        let path = literal_path(&self.text[token.span.end..]);
        Some(VariableUse { name, path, line: self.at(token.span.start) })
    }
}

fn literal_path(after_variable: &str) -> &str {
    let Some(rest) = after_variable.strip_prefix('/') else { return "" };
    let in_path = |next: char| next.is_alphanumeric() || "/._-+@".contains(next);
    let (path, after) = rest.split_at(rest.find(|next| !in_path(next)).unwrap_or(rest.len()));
    if after.starts_with(['$', '*', '<', '{', '[']) {
        path.rfind('/').map_or("", |slash| &path[..slash])
    } else {
        path.trim_end_matches('.')
    }
}
