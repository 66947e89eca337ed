//! What follows a `$` or a backtick.

use super::list::{List, Opening};
use super::word::{OpenWord, Role};
use super::{Frame, Parser, Resume, is_name_byte};
use crate::{Context, Expansion, PartKind, SubstitutionKind};

/// Longer operators come before those they start with.
const OPERATORS: [&str; 23] = [
    ":-", ":=", ":?", ":+", "##", "%%", "//", "^^", ",,", "~~", "-", "=", "?", "+", "#", "%", "/",
    "^", ",", "~", ":", "@", "*",
];

fn is_special_parameter(byte: u8) -> bool {
    matches!(byte, b'@' | b'*' | b'#' | b'?' | b'-' | b'$' | b'!' | b'0'..=b'9')
}

impl<'a> Parser<'a> {
    pub(super) fn dollar(&mut self, word: &mut OpenWord<'a>) -> Option<Frame<'a>> {
        let start = self.at;
        match self.peek(1) {
            Some(b'(') if self.opens_arithmetic(1) => {
                return Some(self.open_arithmetic(word, "$((", "))"));
            }
            Some(b'[') => return Some(self.open_arithmetic(word, "$[", "]")),
            Some(b'(') => {
                self.at += 2;
                return Some(self.open_list(word, SubstitutionKind::Command, start, None));
            }
            Some(b'{') => return Some(self.open_parameter(word)),
            Some(b'\'') if !word.is_quoted() => self.ansi_c_quotes(word),
            // `$"…"` is translated text, which is the text itself without a message catalog.
            Some(b'"') if !word.is_quoted() => self.at += 1,
            Some(byte) if is_name_byte(byte) || is_special_parameter(byte) => self.variable(word),
            _ => {
                if self.rest().starts_with(b"$\\\n") {
                    self.unknown(start);
                }
                self.literal(word, 1, word.is_quoted());
            }
        }
        None
    }

    fn variable(&mut self, word: &mut OpenWord<'a>) {
        let start = self.at;
        self.at += 1;
        self.contexts.mark(self.at, word.quoting(), true);
        let name = self.take(self.name_length().max(1));
        // Bash joins continued lines first, so the name would go on.
        if matches!(self.rest(), [b'\\', b'\n', next, ..] if is_name_byte(*next) || *next == b'\\')
        {
            self.unknown(start);
        }
        self.nodes += 1;
        let variable = Box::new(Expansion { name, ..Expansion::default() });
        word.push(start..self.at, word.is_quoted(), PartKind::Variable(variable));
    }

    fn open_arithmetic(
        &mut self,
        outer: &OpenWord,
        opener: &str,
        closer: &'static str,
    ) -> Frame<'a> {
        let start = self.at;
        self.at += opener.len();
        Frame::Word(self.open_word(outer.command, Role::Arithmetic { start, closer }))
    }

    fn open_parameter(&mut self, outer: &OpenWord) -> Frame<'a> {
        let start = self.at;
        self.contexts.mark(start + 1, outer.quoting(), true);
        self.at += 2;
        let has_prefix = match self.rest() {
            [b'#' | b'!', next, ..] if is_name_byte(*next) => true,
            [b'#' | b'!', next, b'}', ..] => is_special_parameter(*next),
            _ => false,
        };
        let prefix = self.take(usize::from(has_prefix));
        let length = match self.peek(0) {
            Some(b'0'..=b'9') => self.run(0, |byte| byte.is_ascii_digit()),
            Some(b'$') if matches!(self.peek(1), Some(b'(' | b'{' | b'[' | b'\'')) => 0,
            Some(byte) if is_special_parameter(byte) => 1,
            _ => self.name_length(),
        };
        if length == 0 {
            self.unknown(start);
        }
        let variable =
            Box::new(Expansion { prefix, name: self.take(length), ..Expansion::default() });
        Frame::Word(if self.eat("[") {
            self.open_word(outer.command, Role::Subscript { start, variable })
        } else {
            self.open_operand(outer.command, outer.quoting(), start, variable)
        })
    }

    /// Goes on with a `${…}` after its subscript.
    pub(super) fn continue_parameter(&mut self, start: usize, variable: Box<Expansion<'a>>) {
        if let Some(Frame::Word(outer)) = self.stack.last() {
            let operand = self.open_operand(outer.command, outer.quoting(), start, variable);
            self.stack.push(Frame::Word(operand));
        }
    }

    fn open_operand(
        &mut self,
        command: usize,
        outer: Context,
        start: usize,
        mut variable: Box<Expansion<'a>>,
    ) -> OpenWord<'a> {
        if self.peek(0) != Some(b'}') {
            match OPERATORS.into_iter().find(|operator| self.eat(operator)) {
                Some(operator) => variable.operator = operator,
                None => self.unknown(start),
            }
        }
        // Quotes around the expansion reach into a default value, but not into a pattern.
        let inherits = variable.operator.ends_with(['-', '=', '+', ':']);
        let mut operand = self.open_word(command, Role::Operand { start, variable });
        operand.in_parameter = true;
        if inherits {
            operand.base = outer;
        }
        operand
    }

    pub(super) fn open_process_substitution(&mut self, outer: &OpenWord) -> Frame<'a> {
        let start = self.at;
        let kind = match self.take(2) {
            "<(" => SubstitutionKind::ProcessInput,
            _ => SubstitutionKind::ProcessOutput,
        };
        self.open_list(outer, kind, start, None)
    }

    /// Opens a backtick substitution. Like bash, it finds the closing backtick first, whatever
    /// quotes lie before it.
    pub(super) fn open_backticks(&mut self, outer: &OpenWord) -> Frame<'a> {
        let start = self.at;
        self.at += 1;
        let (body, mut length) = (self.rest(), 0);
        while let Some(&byte) = body.get(length).filter(|&&byte| byte != b'`') {
            length += 1;
            if byte == b'\\' && length < body.len() {
                // These lose their backslash before the body is parsed, so no span would be true.
                if matches!(body[length], b'$' | b'`' | b'\\')
                    || (body[length] == b'"' && outer.is_quoted())
                {
                    self.unknown(start);
                }
                length += 1;
            }
        }
        let end = self.at + length;
        if end == self.end {
            self.unknown(start);
        }
        let resume = self.confine(end, self.end.min(end + 1));
        self.contexts.mark_backticks(self.at..resume.at);
        self.open_list(outer, SubstitutionKind::Backticks, start, Some(resume))
    }

    fn open_list(
        &mut self,
        outer: &OpenWord,
        kind: SubstitutionKind,
        start: usize,
        resume: Option<Resume>,
    ) -> Frame<'a> {
        let (owner, first_command) = (outer.command, self.commands.len());
        let opening = Some(Opening { kind, start, owner, first_command, resume });
        Frame::List(List { opening, current: owner, ..List::default() })
    }

    /// Adds an expansion that has just ended to the word around it.
    pub(super) fn close_expansion(&mut self, start: usize, kind: PartKind<'a>) {
        self.leave_level();
        self.nodes += 1;
        if let Some(Frame::Word(outer)) = self.stack.last_mut() {
            outer.push(start..self.at, outer.is_quoted(), kind);
        }
    }
}
