//! JavaScript's functions, classes and their members.

use std::borrow::Cow;

use super::JavaScript;
use crate::program::{Callee, Entry, Id, Node, Parameter, UNKNOWN};
use crate::syntax::parser::Parser;
use crate::syntax::token::{Bracket, Kind};

impl<'a> Parser<'a, JavaScript> {
    pub(super) fn function_or_class(&mut self) -> Option<Id> {
        if self.word() == "async" && !matches!(self.kind_at(self.at + 1), Kind::Op(_)) {
            self.at += 1;
        }
        self.skip_type_parameters();
        if self.eat("function") {
            self.eat("*");
            let name = self.name();
            let function = self.function();
            if let Some(name) = name {
                self.program.set(name, function);
            }
            return Some(function);
        }
        if self.eat("class") {
            self.class();
            return Some(UNKNOWN);
        }
        self.starts_arrow().then(|| self.function())
    }

    fn starts_arrow(&mut self) -> bool {
        if !matches!(self.peek(), Kind::Name(_) | Kind::Open(Bracket::Round)) {
            return false;
        }
        let (start, parenthesized) = (self.at, self.opens(Bracket::Round));
        // In `a ? (b) : c => d` the colon starts no return type.
        let in_conditional = matches!(self.kind_at(start.wrapping_sub(1)), Kind::Op("?"));
        self.skip();
        if parenthesized && !in_conditional {
            self.skip_annotation();
        }
        let arrow = self.word() == "=>";
        self.at = start;
        arrow
    }

    /// Reads the parameters and the body of any kind of function.
    fn function(&mut self) -> Id {
        let mark = self.program.enter_function();
        self.skip_type_parameters();
        let mut position = 0;
        if self.opens(Bracket::Round) {
            self.items(|parser| parser.parameter(&mut position));
        } else {
            self.parameter(&mut position);
        }
        self.skip_annotation();
        let arrow = self.eat("=>");
        if self.opens(Bracket::Curly) {
            self.branch();
        } else if arrow {
            let value = self.expression();
            self.program.returns(value);
        }
        self.program.leave_function(mark)
    }

    fn parameter(&mut self, position: &mut usize) {
        let is_field = self.skip_modifiers();
        let rest = self.eat("...");
        let name = self.word();
        let value =
            self.program.add(Node::Parameter(Parameter { name, position: *position, rest }));
        self.pattern_with_default(value);
        if is_field {
            let value = self.program.read(name);
            self.program.store(name, value);
        }
        *position += 1;
    }

    fn skip_modifiers(&mut self) -> bool {
        let start = self.at;
        while is_modifier(self.word())
            && matches!(self.kind_at(self.at + 1), Kind::Name(_) | Kind::Op("*"))
        {
            self.at += 1;
        }
        self.at > start
    }

    fn class(&mut self) {
        let name = if self.word() == "extends" { "" } else { self.name().unwrap_or_default() };
        self.program.set(name, UNKNOWN);
        self.program.classes.insert(name);
        self.skip_type_parameters();
        while self.eat("extends") || self.eat("implements") || self.eat(",") {
            self.skip_type();
            if self.opens(Bracket::Round) {
                self.sequence();
            }
        }
        if self.opens(Bracket::Curly) {
            self.items(|parser| {
                if let Entry { key: Some(key), value } = parser.member(Some(name)) {
                    parser.program.store(key, value);
                }
            });
        }
    }

    /// Reads one member of an object literal or, given its name, of a class.
    pub(super) fn member(&mut self, class: Option<&'a str>) -> Entry<'a> {
        let is_getter = self.skip_modifiers() && *self.kind_at(self.at - 1) == Kind::Name("get");
        self.eat("*");
        let name = self.name();
        let key = name.map(Cow::from).or_else(|| self.literal());
        if key.is_none() && self.opens(Bracket::Square) {
            self.sequence();
        } else if key.is_none() && self.opens(Bracket::Curly) {
            self.branch();
            return Entry::positional(UNKNOWN);
        } else if key.is_none() {
            let skipped = self.eat(";") || self.eat("@");
            return Entry::positional(if skipped { UNKNOWN } else { self.expression() });
        }
        self.eat("?");
        let value = self.member_value(name, class.is_some());
        match (name, class) {
            _ if is_getter => {
                return Entry { key, value: self.program.add(Node::Call(value, Vec::new())) };
            }
            (Some("constructor"), Some(class)) => {
                self.program.name_function(value, Callee::Plain(class));
            }
            (Some(name), _) => self.program.name_function(value, Callee::Method(name)),
            (None, _) => {}
        }
        Entry { key, value }
    }

    fn member_value(&mut self, name: Option<&'a str>, in_class: bool) -> Id {
        if self.opens(Bracket::Round) || self.word() == "<" {
            return self.nested(Self::function);
        }
        if in_class {
            self.skip_annotation();
        }
        match name {
            _ if self.eat(":") || self.eat("=") => self.expression(),
            Some(name) if !in_class => self.program.read(name),
            _ => self.program.either(Vec::new()),
        }
    }
}

fn is_modifier(word: &str) -> bool {
    matches!(word, "async" | "get" | "set" | "static" | "abstract" | "override" | "declare")
        || matches!(word, "public" | "private" | "protected" | "readonly")
}
