//! The tokens that Python and JavaScript share.

use std::borrow::Cow;

use super::Unparsable;
use crate::MAX_NESTING_LEVELS;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind<'a> {
    Name(&'a str),
    /// A string with its escapes resolved, or a number.
    Text(Cow<'a, str>),
    Regex,
    Op(&'a str),
    Open(Bracket),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bracket {
    Round,
    Square,
    Curly,
    /// A template literal or an f-string: texts, and a round group for each substitution.
    Template,
    /// An indented block of Python.
    Indent,
}

impl Bracket {
    pub(super) fn of(byte: u8) -> Self {
        match byte {
            b'(' | b')' => Self::Round,
            b'[' | b']' => Self::Square,
            _ => Self::Curly,
        }
    }
}

pub(super) struct Token<'a> {
    pub kind: Kind<'a>,
    pub line: u32,
    /// The index of the matching `Close` for an `Open`, and otherwise the token's own.
    pub end: u32,
}

/// A position in source text, and the balanced tokens read so far.
pub(super) struct Reader<'a> {
    pub text: &'a str,
    pub at: usize,
    pub tokens: Vec<Token<'a>>,
    open: Vec<usize>,
    line: u32,
    counted: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, tokens: Vec::new(), open: Vec::new(), line: 1, counted: 0 }
    }

    pub(super) fn rest(&self) -> &'a str {
        self.text.get(self.at..).unwrap_or_default()
    }

    pub(super) fn peek(&self, ahead: usize) -> Option<u8> {
        self.text.as_bytes().get(self.at + ahead).copied()
    }

    pub(super) fn eat(&mut self, prefix: &str) -> bool {
        let found = self.rest().starts_with(prefix);
        self.at += if found { prefix.len() } else { 0 };
        found
    }

    pub(super) fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !keep(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    /// Takes the first of `operators` that is next, or else one ASCII character.
    pub(super) fn take_operator(&mut self, operators: &[&str]) -> &'a str {
        let rest = self.rest();
        let longer = self.peek(1).is_some_and(|next| next.is_ascii_punctuation());
        let found = operators.iter().find(|operator| longer && rest.starts_with(**operator));
        let length = found.map_or(1, |operator| operator.len());
        self.at += length;
        &rest[..length]
    }

    pub(super) fn take_number(&mut self) -> Kind<'a> {
        Kind::Text(self.take_while(|c| c.is_ascii_alphanumeric() || c == '_' || c == '.').into())
    }

    fn line(&mut self) -> u32 {
        let passed = self.text.as_bytes().get(self.counted..self.at).unwrap_or_default();
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count() as u32;
        self.counted += passed.len();
        self.line
    }

    pub(super) fn error(&mut self) -> Unparsable {
        Unparsable { line: self.line() }
    }

    pub(super) fn push(&mut self, kind: Kind<'a>) {
        let (line, end) = (self.line(), self.tokens.len() as u32);
        self.tokens.push(Token { kind, line, end });
    }

    pub(super) fn open(&mut self, bracket: Bracket) -> Result<(), Unparsable> {
        if self.open.len() == MAX_NESTING_LEVELS {
            return Err(self.error());
        }
        self.open.push(self.tokens.len());
        self.push(Kind::Open(bracket));
        Ok(())
    }

    /// Closes the innermost group, and gives the index of its `Open`.
    pub(super) fn close(&mut self, bracket: Bracket) -> Result<usize, Unparsable> {
        let matching = |&start: &usize| self.tokens[start].kind == Kind::Open(bracket);
        let Some(start) = self.open.pop().filter(matching) else { return Err(self.error()) };
        self.tokens[start].end = self.tokens.len() as u32;
        self.push(Kind::Close);
        Ok(start)
    }

    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    pub(super) fn finish(self) -> Result<Vec<Token<'a>>, Unparsable> {
        match self.open.last() {
            Some(&start) => Err(Unparsable { line: self.tokens[start].line }),
            None => Ok(self.tokens),
        }
    }
}

/// Resolves the backslash escapes that can change what a path, URL or command says.
pub(super) fn unescape(raw: &str) -> Cow<'_, str> {
    if !raw.contains('\\') {
        return raw.into();
    }
    let mut text = String::with_capacity(raw.len());
    let mut chars = raw.chars();
    while let Some(c) = chars.next() {
        if c != '\\' {
            text.push(c);
            continue;
        }
        match chars.next() {
            None | Some('\n') => {}
            Some('n') => text.push('\n'),
            Some('t') => text.push('\t'),
            Some('r') => text.push('\r'),
            Some(kind @ ('x' | 'u')) => {
                let digits = if kind == 'x' { 2 } else { 4 };
                let code = chars.as_str().get(..digits).map(|hex| u32::from_str_radix(hex, 16));
                if let Some(Ok(code)) = code {
                    text.push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
                    chars.nth(digits - 1);
                }
            }
            Some(quoted @ ('\\' | '\'' | '"' | '`' | '$' | '/')) => text.push(quoted),
            Some(other) => text.extend(['\\', other]),
        }
    }
    text.into()
}
