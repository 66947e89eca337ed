//! Words: quotes, escapes, tildes, and where each sort of word ends.

use std::borrow::Cow;

use super::{Frame, Parser, Resume, compound, ends_word, is_name_byte, push_tightly};
use crate::{Context, Expansion, Part, PartKind, Span, Word};

/// What a word is for, which decides where it ends and where it goes.
pub(super) enum Role<'a> {
    Argument,
    /// An argument of `let`.
    Evaluated,
    /// The right side of `=~`, which may hold `|` and parentheses.
    Regex,
    Value,
    RedirectTarget,
    Heredoc {
        redirect: usize,
        resume: Resume,
    },
    ArithmeticCommand,
    AssignedSubscript,
    /// The inside of the `$((` or `$[` at `start`.
    Arithmetic {
        start: usize,
        closer: &'static str,
    },
    /// The subscript in the `${` at `start`.
    Subscript {
        start: usize,
        variable: Box<Expansion<'a>>,
    },
    /// The rest of the `${` at `start`.
    Operand {
        start: usize,
        variable: Box<Expansion<'a>>,
    },
}

impl Role<'_> {
    /// The token that ends the word, for those that blanks do not end.
    fn closer(&self) -> Option<&'static str> {
        match self {
            Role::ArithmeticCommand => Some("))"),
            Role::AssignedSubscript | Role::Subscript { .. } => Some("]"),
            Role::Arithmetic { closer, .. } => Some(closer),
            Role::Operand { .. } => Some("}"),
            _ => None,
        }
    }
}

pub(super) struct OpenWord<'a> {
    pub(super) role: Role<'a>,
    pub(super) command: usize,
    start: usize,
    parts: Vec<Part<'a>>,
    /// The quoting outside the word's own quotes.
    pub(super) base: Context,
    pub(super) in_parameter: bool,
    /// Where the open double quote is.
    double_quote: Option<usize>,
    /// Whether a single quote is open in a place where it hides the closer but quotes nothing.
    weak_quote: bool,
    brackets: usize,
}

impl<'a> OpenWord<'a> {
    pub(super) fn quoting(&self) -> Context {
        if self.double_quote.is_some() { Context::Double } else { self.base }
    }

    pub(super) fn is_quoted(&self) -> bool {
        self.quoting() != Context::Unquoted
    }

    pub(super) fn push(&mut self, span: Span, quoted: bool, kind: PartKind<'a>) {
        push_tightly(&mut self.parts, Part { span, quoted, kind });
    }
}

impl<'a> Parser<'a> {
    pub(super) fn open_word(&mut self, command: usize, role: Role<'a>) -> OpenWord<'a> {
        self.nodes += 1;
        let base = match role {
            Role::Heredoc { .. } => Context::Heredoc,
            Role::Operand { .. } => Context::Unquoted,
            _ if role.closer().is_some() => Context::Double,
            _ => Context::Unquoted,
        };
        OpenWord {
            role,
            command,
            start: self.at,
            parts: Vec::new(),
            base,
            in_parameter: false,
            double_quote: None,
            weak_quote: false,
            brackets: 0,
        }
    }

    pub(super) fn read_word(&mut self, mut word: OpenWord<'a>) {
        loop {
            self.enforce_limits();
            self.contexts.mark(self.at, word.quoting(), word.in_parameter);
            let Some(byte) = self.peek(0).filter(|&byte| !self.ends(&word, byte)) else {
                return self.close_word(word);
            };
            if let Some(inner) = self.word_token(&mut word, byte) {
                self.enter_level();
                self.stack.extend([Frame::Word(word), inner]);
                return;
            }
        }
    }

    fn ends(&self, word: &OpenWord, byte: u8) -> bool {
        if word.double_quote.is_some() || word.weak_quote || word.brackets > 0 {
            return false;
        }
        match (&word.role, word.role.closer()) {
            (Role::Heredoc { .. }, _) => false,
            (_, Some(closer)) => closer.as_bytes().starts_with(&[byte]),
            (Role::Regex, _) if matches!(byte, b'(' | b'|') => false,
            _ => !self.at_word() && !self.at_extended_glob(word),
        }
    }

    fn at_extended_glob(&self, word: &OpenWord) -> bool {
        let before = word.parts.last().filter(|part| !part.quoted && part.span.end == self.at);
        self.peek(0) == Some(b'(')
            && before.and_then(Part::text).is_some_and(|it| it.ends_with(['?', '*', '+', '@', '!']))
    }

    /// Reads one piece of a word, or opens an expansion inside it.
    fn word_token(&mut self, word: &mut OpenWord<'a>, byte: u8) -> Option<Frame<'a>> {
        let quoted = word.is_quoted();
        match byte {
            b'$' => return self.dollar(word),
            b'`' => return Some(self.open_backticks(word)),
            b'<' | b'>' if !quoted && self.peek(1) == Some(b'(') => {
                return Some(self.open_process_substitution(word));
            }
            b'\\' => self.escape(word),
            b'\'' if !quoted => self.single_quotes(word),
            b'"' if !matches!(word.role, Role::Heredoc { .. }) => {
                if word.weak_quote {
                    self.unknown(self.at);
                }
                word.double_quote = word.double_quote.xor(Some(self.at));
                self.at += 1;
            }
            b'~' if !quoted && self.tilde(word) => {}
            _ => {
                track_nesting(word, byte);
                let length = 1 + if is_special(byte) { 0 } else { self.plain_run(word) };
                self.literal(word, length, quoted);
            }
        }
        None
    }

    /// How many bytes after the next one need no attention.
    fn plain_run(&self, word: &OpenWord) -> usize {
        if word.double_quote.is_some() || matches!(word.role, Role::Heredoc { .. }) {
            self.run(1, |byte| !matches!(byte, b'$' | b'`' | b'\\' | b'"'))
        } else {
            self.run(1, |byte| !is_special(byte))
        }
    }

    pub(super) fn literal(&mut self, word: &mut OpenWord<'a>, length: usize, quoted: bool) {
        let start = self.at;
        let text = self.take(length);
        self.push_text(word, start..self.at, text.into(), quoted);
    }

    pub(super) fn push_text(
        &mut self,
        word: &mut OpenWord<'a>,
        span: Span,
        text: Cow<'a, str>,
        quoted: bool,
    ) {
        if let Some(last) = word.parts.last_mut().filter(|last| last.quoted == quoted)
            && let PartKind::Text(joined) = &mut last.kind
        {
            let verbatim = matches!((&*joined, &text), (Cow::Borrowed(_), Cow::Borrowed(_)))
                && joined.len() + text.len() == span.end - last.span.start;
            last.span.end = span.end;
            if verbatim {
                *joined = self.text[last.span.clone()].into();
            } else {
                joined.to_mut().push_str(&text);
            }
        } else if !text.is_empty() {
            self.nodes += 1;
            word.push(span, quoted, PartKind::Text(text));
        }
    }

    fn escape(&mut self, word: &mut OpenWord<'a>) {
        let start = self.at;
        let Some(next) = self.text[start + 1..self.end].chars().next() else {
            self.contexts.mark(start + 1, Context::Escaped, word.in_parameter);
            return self.literal(word, 1, true);
        };
        // Bash pairs weak quotes without regard to backslashes, and then expands with regard to them.
        if word.weak_quote && next == '\'' {
            self.unknown(start);
        }
        self.at += 1;
        self.contexts.mark(self.at, Context::Escaped, word.in_parameter);
        let escaped = self.take(next.len_utf8());
        let drops_backslash = match next {
            '\n' => return,
            '$' | '`' | '\\' => true,
            '"' => !matches!(word.role, Role::Heredoc { .. }),
            '}' if matches!(word.role, Role::Operand { .. }) => true,
            _ => !word.is_quoted(),
        };
        let text = if drops_backslash { escaped } else { &self.text[start..self.at] };
        self.push_text(word, start..self.at, text.into(), true);
    }

    fn single_quotes(&mut self, word: &mut OpenWord<'a>) {
        let start = self.at;
        self.at += 1;
        self.contexts.mark(self.at, Context::Single, word.in_parameter);
        let length = memchr::memchr(b'\'', self.rest()).unwrap_or(self.rest().len());
        self.literal(word, length, true);
        if !self.eat("'") {
            self.unknown(start);
        }
    }

    fn tilde(&mut self, word: &mut OpenWord<'a>) -> bool {
        let (start, in_value) = (self.at, matches!(word.role, Role::Value));
        let after_colon = || {
            let before = word.parts.last().filter(|part| !part.quoted && part.span.end == start);
            before.and_then(Part::text).is_some_and(|text| text.ends_with(':'))
        };
        if start != word.start && !(in_value && after_colon()) {
            return false;
        }
        let length = self.run(1, |byte| is_name_byte(byte) || matches!(byte, b'.' | b'-' | b'+'));
        let complete = self.peek(1 + length).is_none_or(|byte| {
            matches!(byte, b'/' | b':') || ends_word(byte) || (byte == b'}' && word.in_parameter)
        });
        if complete {
            let user = &self.take(1 + length)[1..];
            self.nodes += 1;
            word.push(start..self.at, false, PartKind::Tilde(user));
        }
        complete
    }

    fn close_word(&mut self, open: OpenWord<'a>) {
        let word = Word { span: open.start..self.at, parts: open.parts };
        let closed = open.role.closer().is_none_or(|closer| self.eat(closer));
        if !closed || open.brackets > 0 {
            self.unknown(open.start);
        }
        if let Some(quote) = open.double_quote {
            self.unknown(quote);
        }
        let evaluated = match &open.role {
            Role::Operand { variable, .. } => variable.operator == ":",
            Role::Value => self.declares_integers(open.command),
            role => matches!(role, Role::Evaluated) || role.closer().is_some(),
        };
        if evaluated {
            self.contexts.mark_arithmetic(word.span.start..self.at);
        }
        self.deliver(word, open.role, open.command);
    }

    fn deliver(&mut self, word: Word<'a>, role: Role<'a>, index: usize) {
        if matches!(role, Role::Argument) && self.hides_syntax(&word, index) {
            self.unknown(word.span.start);
        }
        let command = &mut self.commands[index];
        match role {
            Role::Argument | Role::Evaluated | Role::Regex | Role::ArithmeticCommand => {
                push_tightly(&mut command.words, word);
            }
            Role::Value | Role::AssignedSubscript => {
                if let Some(assignment) = command.assignments.last_mut() {
                    assignment.span.end = self.at;
                    match role {
                        Role::Value => push_tightly(&mut assignment.values, word),
                        _ => assignment.subscript = Some(word),
                    }
                }
            }
            Role::RedirectTarget => {
                if let Some(redirect) = command.redirects.last_mut() {
                    (redirect.span.end, redirect.target) = (self.at, word);
                }
            }
            Role::Heredoc { redirect, resume } => {
                command.redirects[redirect].heredoc = Some(word);
                self.mark(Context::Unknown);
                return self.resume(resume);
            }
            Role::Arithmetic { start, .. } => {
                return self.close_expansion(start, PartKind::Arithmetic(Box::new(word)));
            }
            Role::Subscript { start, mut variable } => {
                variable.subscript = Some(word);
                return self.continue_parameter(start, variable);
            }
            Role::Operand { start, mut variable } => {
                variable.operand = (!variable.operator.is_empty()).then_some(word);
                return self.close_expansion(start, PartKind::Variable(variable));
            }
        }
        self.extend_command(index);
    }

    /// Whether a command's first word is one that bash may read as more than a name: a keyword or
    /// assignment split over lines, or a subscript whose end was not found.
    fn hides_syntax(&self, word: &Word, index: usize) -> bool {
        let command = &self.commands[index];
        if command.kind != crate::CommandKind::Simple || !command.words.is_empty() {
            return false;
        }
        let Some(text) = word.parts.first().filter(|part| !part.quoted).and_then(Part::text) else {
            return false;
        };
        let name = text.bytes().take_while(|&byte| is_name_byte(byte)).count();
        let split = self.text[word.span.clone()].contains("\\\n");
        (name > 0 && text[name..].starts_with('['))
            || (split && (compound::is_keyword(text) || text.contains('=')))
    }
}

fn is_special(byte: u8) -> bool {
    ends_word(byte)
        || matches!(byte, b'$' | b'`' | b'\\' | b'\'' | b'"' | b'~' | b'[' | b']' | b'}')
}

/// Follows the brackets and weak quotes that keep a word from ending.
fn track_nesting(word: &mut OpenWord, byte: u8) {
    if word.double_quote.is_some() || matches!(word.role, Role::Heredoc { .. }) {
        return;
    }
    match (byte, word.role.closer()) {
        (b'\'', _) => word.weak_quote = !word.weak_quote,
        _ if word.weak_quote => {}
        (b'(', None | Some("))")) | (b'[', Some("]")) => word.brackets += 1,
        (b')', None | Some("))")) | (b']', Some("]")) => {
            word.brackets = word.brackets.saturating_sub(1);
        }
        _ => {}
    }
}
