//! Passing over TypeScript's types, in which `fetch(url: string)` is no call.

use super::JavaScript;
use crate::syntax::parser::Parser;
use crate::syntax::token::{Bracket, Kind};

/// How far to look for the `>` that closes a `<`, in tokens.
const MAX_TYPE_ARGUMENT_TOKENS: usize = 128;

impl Parser<'_, JavaScript> {
    pub(super) fn skip_annotation(&mut self) {
        if self.eat(":") {
            self.skip_type();
        }
    }

    /// Passes over an `interface` or a `type`, from its name on.
    pub(super) fn skip_type_declaration(&mut self) {
        self.name();
        self.skip_type_parameters();
        while self.eat("=") || self.eat("extends") || self.eat(",") {
            self.skip_type();
        }
        if self.opens(Bracket::Curly) {
            self.skip();
        }
    }

    pub(super) fn skip_type_parameters(&mut self) {
        if self.word() != "<" {
            return;
        }
        let (start, mut depth) = (self.at, 0);
        for _ in 0..MAX_TYPE_ARGUMENT_TOKENS {
            match self.word() {
                "<" => depth += 1,
                ">" => depth -= 1,
                ";" | "&&" | "||" => break,
                _ => {}
            }
            self.skip();
            if depth == 0 {
                return;
            }
        }
        self.at = start;
    }

    pub(super) fn skip_type(&mut self) {
        loop {
            while matches!(self.word(), "|" | "&" | "typeof" | "keyof" | "readonly" | "asserts") {
                self.at += 1;
            }
            self.skip_type_parameters();
            if matches!(self.peek(), Kind::Op(_) | Kind::Close) {
                return;
            }
            let parameters = self.opens(Bracket::Round) || self.word() == "import";
            self.eat("import");
            self.skip();
            self.skip_type_parameters();
            while self.opens(Bracket::Square) && !self.starts_line() {
                self.skip();
            }
            match self.word() {
                "|" | "&" | "." | "is" => self.at += 1,
                "=>" if parameters => self.at += 1,
                _ => return,
            }
        }
    }
}
