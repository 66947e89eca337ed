//! The statements of JavaScript and TypeScript.

mod annotation;
mod function;
mod lexer;

use super::Unparsable;
use super::parser::{Dialect, Parser};
use super::token::{Bracket, Kind};
use crate::program::{Callee, Entry, Id, Node, Program, UNKNOWN};

struct JavaScript;

pub(super) fn parse(text: &str) -> Result<Program<'_>, Unparsable> {
    let mut parser = Parser::new(lexer::tokenize(text)?, JavaScript);
    parser.until_end(|parser| parser.statement());
    parser.finish()
}

impl<'a> Dialect<'a> for JavaScript {
    const PYTHON: bool = false;

    fn special_operand(parser: &mut Parser<'a, Self>) -> Option<Id> {
        parser.function_or_class()
    }

    fn special_infix(parser: &mut Parser<'a, Self>, left: &mut Id) -> bool {
        match parser.word() {
            "as" | "satisfies" if !parser.starts_line() => {
                parser.at += 1;
                parser.skip_type();
            }
            operator @ ("=" | "+=" | "||=" | "??=" | "&&=") => {
                let line = parser.line();
                parser.at += 1;
                let right = parser.expression();
                let value =
                    if operator == "=" { right } else { parser.combine(*left, operator, right) };
                *left = parser.assign(line, *left, value);
            }
            _ => return false,
        }
        true
    }

    fn property(parser: &mut Parser<'a, Self>) -> Entry<'a> {
        parser.member(None)
    }

    fn set_variable(parser: &mut Parser<'a, Self>, name: &'a str, value: Id) {
        parser.program.set_shared(name, value);
    }
}

impl<'a> Parser<'a, JavaScript> {
    fn statement(&mut self) {
        if self.opens(Bracket::Curly) {
            return self.branch();
        }
        let keyword = self.word();
        let next = self.kind_at(self.at + 1);
        let named = matches!(next, Kind::Name(_));
        let called = matches!(next, Kind::Open(Bracket::Round) | Kind::Op("."));
        self.at += 1;
        match keyword {
            ";" | "export" | "try" | "finally" | "do" => {}
            "else" if self.word() == "if" => {}
            "else" => self.branch(),
            "import" if !called => self.import(),
            "const" | "let" | "var" => self.declarations(),
            "if" | "while" | "for" | "switch" | "catch" => self.control(),
            "return" => {
                let value = if self.starts_line() { UNKNOWN } else { self.expression() };
                self.program.returns(value);
            }
            "case" | "default" | "throw" => drop(self.expression()),
            "interface" | "type" if named && !self.starts_line() => self.skip_type_declaration(),
            _ => {
                self.at -= 1;
                self.expression();
            }
        }
    }

    /// A block or a single statement that may not run.
    fn branch(&mut self) {
        let mark = self.program.enter_block();
        self.nested(|parser| {
            if parser.opens(Bracket::Curly) {
                parser.items(Self::statement);
            } else if !parser.at_end() {
                parser.statement();
            }
            UNKNOWN
        });
        self.program.leave_block(mark);
    }

    fn control(&mut self) {
        self.eat("await");
        let mark = self.program.enter_block();
        if self.opens(Bracket::Round) {
            self.nested(|parser| {
                parser.items(Self::statement);
                UNKNOWN
            });
        }
        self.branch();
        self.program.leave_block(mark);
    }

    fn declarations(&mut self) {
        loop {
            if matches!(self.kind_at(self.at + 1), Kind::Op("=")) {
                // The common case, and the one that gives a function its name.
                let Some(name) = self.name() else { return };
                self.at += 1;
                let value = self.expression();
                self.program.declare(name, value);
            } else {
                self.declare_pattern();
            }
            if !self.eat(",") {
                return;
            }
        }
    }

    fn declare_pattern(&mut self) {
        let name = self.word();
        // The pattern comes before its value, so the value's node is filled in afterwards.
        let source = self.program.add(Node::Either(Vec::new()));
        self.pattern(source);
        self.skip_annotation();
        if self.eat("=") {
            let value = self.expression();
            self.program.name_function(value, Callee::Plain(name));
            self.program.nodes[source] = Node::Either(vec![value]);
        } else if self.eat("of") {
            self.program.nodes[source] = Node::Each(self.expression());
        } else if self.eat("in") {
            self.program.nodes[source] = Node::Unknown;
        }
    }

    /// Declares the names in `a`, `[a, b]` or `{a, b: c}` as parts of `source`.
    fn pattern(&mut self, source: Id) {
        self.nested(|parser| {
            if let Some(name) = parser.name() {
                parser.program.declare(name, source);
            } else if parser.opens(Bracket::Square) {
                let mut position = 0;
                parser.items(|parser| {
                    let item = parser.program.item(source, position);
                    position += 1;
                    let rest = parser.eat("...");
                    parser.pattern_with_default(if rest { source } else { item });
                });
            } else if parser.opens(Bracket::Curly) {
                parser.items(|parser| parser.property_pattern(source));
            }
            UNKNOWN
        });
    }

    fn property_pattern(&mut self, source: Id) {
        if self.eat("...") {
            return self.pattern(source);
        }
        let member = self.program.add(Node::Member(source, self.word()));
        if matches!(self.kind_at(self.after(self.at)), Kind::Op(":")) {
            self.skip();
            self.at += 1;
        }
        self.pattern_with_default(member);
    }

    fn pattern_with_default(&mut self, value: Id) {
        let source = self.program.add(Node::Either(vec![value]));
        self.pattern(source);
        self.eat("?");
        self.skip_annotation();
        if self.eat("=") {
            self.program.nodes[source] = Node::Either(vec![value, self.expression()]);
        }
    }

    fn import(&mut self) {
        let module = self.program.add(Node::Unknown);
        loop {
            if let Some(specifier) = self.literal() {
                self.program.nodes[module] = Node::Module(specifier);
                return;
            } else if self.opens(Bracket::Curly) {
                self.items(|parser| parser.named_import(module));
            } else if matches!(self.kind_at(self.at + 1), Kind::Op("=")) {
                return self.declarations();
            } else if let Some(name) = self.name() {
                if !matches!(name, "from" | "as" | "type") {
                    self.program.declare(name, module);
                }
            } else if !self.eat(",") && !self.eat("*") {
                return;
            }
        }
    }

    fn named_import(&mut self, module: Id) {
        let Some(name) = self.name() else { return };
        let alias = if self.eat("as") { self.name() } else { None };
        let member = self.program.add(Node::Member(module, name));
        self.program.declare(alias.unwrap_or(name), member);
    }
}
