//! A cursor over tokens, and the program that is built from them.

use super::Unparsable;
use super::token::{Bracket, Kind, Token};
use crate::MAX_NESTING_LEVELS;
use crate::program::{Entry, Id, Program, UNKNOWN};

/// What one language adds to the expressions that Python and JavaScript share.
pub(super) trait Dialect<'a>: Sized {
    /// Chooses between the two spellings of operators and arguments.
    const PYTHON: bool;

    /// Reads an operand that only this language has, such as a lambda.
    fn special_operand(parser: &mut Parser<'a, Self>) -> Option<Id>;

    /// Reads what only this language puts between operands, and says whether there was any.
    fn special_infix(parser: &mut Parser<'a, Self>, left: &mut Id) -> bool;

    /// Reads one item between the braces of an object.
    fn property(parser: &mut Parser<'a, Self>) -> Entry<'a>;

    /// Assigns to a variable by the language's rules of scope.
    fn set_variable(parser: &mut Parser<'a, Self>, name: &'a str, value: Id);
}

pub(super) struct Parser<'a, D> {
    pub program: Program<'a>,
    pub dialect: D,
    pub at: usize,
    tokens: Vec<Token<'a>>,
    depth: usize,
    error: Option<Unparsable>,
}

impl<'a, D> Parser<'a, D> {
    pub(super) fn new(tokens: Vec<Token<'a>>, dialect: D) -> Self {
        Self { program: Program::new(), dialect, at: 0, tokens, depth: 0, error: None }
    }

    pub(super) fn finish(self) -> Result<Program<'a>, Unparsable> {
        let unread = (self.at < self.tokens.len()).then(|| Unparsable { line: self.line() });
        self.error.or(unread).map_or(Ok(self.program), Err)
    }

    pub(super) fn kind_at(&self, index: usize) -> &Kind<'a> {
        self.tokens.get(index).map_or(&Kind::Close, |token| &token.kind)
    }

    pub(super) fn peek(&self) -> &Kind<'a> {
        self.kind_at(self.at)
    }

    /// The index after the token, or the whole group, at `index`.
    pub(super) fn after(&self, index: usize) -> usize {
        self.tokens.get(index).map_or(index, |token| token.end as usize + 1)
    }

    pub(super) fn line(&self) -> u32 {
        self.tokens.get(self.at).or(self.tokens.last()).map_or(1, |token| token.line)
    }

    /// The line of the token that was just read.
    pub(super) fn line_before(&self) -> u32 {
        self.tokens.get(self.at.wrapping_sub(1)).map_or(0, |token| token.line)
    }

    pub(super) fn starts_line(&self) -> bool {
        self.line_before() < self.line()
    }

    /// Whether the current group, or the file, has ended.
    pub(super) fn at_end(&self) -> bool {
        matches!(self.peek(), Kind::Close)
    }

    pub(super) fn skip(&mut self) {
        if !self.at_end() {
            self.at = self.after(self.at);
        }
    }

    /// The next token, if it is an operator or a name.
    pub(super) fn word(&self) -> &'a str {
        match *self.peek() {
            Kind::Op(word) | Kind::Name(word) => word,
            _ => "",
        }
    }

    pub(super) fn eat(&mut self, word: &str) -> bool {
        let found = self.word() == word;
        self.at += usize::from(found);
        found
    }

    pub(super) fn name(&mut self) -> Option<&'a str> {
        let Kind::Name(name) = *self.peek() else { return None };
        self.at += 1;
        Some(name)
    }

    pub(super) fn opens(&self, bracket: Bracket) -> bool {
        matches!(self.peek(), Kind::Open(open) if *open == bracket)
    }

    /// Calls `read` until the current group ends, passing over any token that it leaves.
    pub(super) fn until_end(&mut self, mut read: impl FnMut(&mut Self)) {
        while !self.at_end() && self.error.is_none() {
            let start = self.at;
            read(self);
            if self.at == start {
                self.skip();
            }
        }
    }

    /// Reads the group that opens here, one `read` for each item between commas.
    pub(super) fn items(&mut self, mut read: impl FnMut(&mut Self)) {
        let end = self.after(self.at);
        self.at += 1;
        self.until_end(|parser| {
            if !parser.eat(",") {
                read(parser);
            }
        });
        self.at = end;
    }

    /// Calls `read` one level deeper, or records an error past the nesting limit. Every rule that
    /// can contain itself goes through here, so that the stack stays small.
    pub(super) fn nested(&mut self, read: impl FnOnce(&mut Self) -> Id) -> Id {
        // A level of brackets can cost two: a statement and an expression.
        if self.depth > 2 * MAX_NESTING_LEVELS {
            self.error.get_or_insert(Unparsable { line: self.line() });
            return UNKNOWN;
        }
        self.depth += 1;
        let value = read(self);
        self.depth -= 1;
        value
    }
}
