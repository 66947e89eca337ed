//! Python's statements.

mod lexer;

use std::collections::HashSet;

use super::Unparsable;
use super::parser::{Dialect, Parser};
use super::token::{Bracket, Kind};
use crate::program::{Callee, Entry, FunctionId, Id, Node, Parameter, Program, UNKNOWN};

#[derive(Default)]
struct Python<'a> {
    /// The class whose body is being read.
    class: Option<&'a str>,
    /// Whether the next function is a `@property`, which runs when it is read.
    is_property: bool,
    /// The variables that a function has declared `global` or `nonlocal`.
    shared: HashSet<(FunctionId, &'a str)>,
}

pub(super) fn parse(text: &str) -> Result<Program<'_>, Unparsable> {
    let mut parser = Parser::new(lexer::tokenize(text)?, Python::default());
    parser.until_end(|parser| parser.statement());
    parser.finish()
}

impl<'a> Dialect<'a> for Python<'a> {
    const PYTHON: bool = true;

    fn special_operand(parser: &mut Parser<'a, Self>) -> Option<Id> {
        parser.eat("lambda").then(|| parser.lambda())
    }

    fn special_infix(parser: &mut Parser<'a, Self>, left: &mut Id) -> bool {
        if parser.eat(":=") {
            let (line, value) = (parser.line(), parser.expression());
            *left = parser.assign(line, *left, value);
        } else if parser.eat("as") {
            let (line, target) = (parser.line(), parser.operand());
            parser.assign(line, target, *left);
        } else if parser.eat("for") {
            let mark = parser.program.enter_block();
            parser.loop_header();
            parser.program.leave_block(mark);
        } else {
            return false;
        }
        true
    }

    fn property(parser: &mut Parser<'a, Self>) -> Entry<'a> {
        let first = parser.expression();
        if !parser.eat(":") {
            return Entry::positional(first);
        }
        let key = match &parser.program.nodes[first] {
            Node::Text(key) => Some(key.clone()),
            _ => None,
        };
        Entry { key, value: parser.expression() }
    }

    fn set_variable(parser: &mut Parser<'a, Self>, name: &'a str, value: Id) {
        if parser.dialect.class.is_some() {
            parser.program.store(name, value);
        }
        if parser.dialect.shared.contains(&(parser.program.current, name)) {
            parser.program.set_shared(name, value);
        } else {
            parser.program.set(name, value);
        }
    }
}

impl<'a> Parser<'a, Python<'a>> {
    fn statement(&mut self) {
        if self.opens(Bracket::Indent) {
            return self.body();
        }
        let keyword = self.word();
        self.at += 1;
        match keyword {
            ";" | "async" => {}
            "@" => {
                self.dialect.is_property |= matches!(self.word(), "property" | "cached_property")
            }
            "import" => self.import(),
            "from" => self.import_from(),
            "def" => self.function(),
            "class" => self.class(),
            "global" | "nonlocal" => self.share(),
            "return" | "yield" => {
                let value = self.tuple(Self::expression);
                self.program.returns(value);
            }
            "for" => {
                self.loop_header();
                self.clause();
            }
            "if" | "elif" | "else" | "while" | "with" | "try" | "except" | "finally" => {
                self.clause();
            }
            "raise" | "assert" | "del" => drop(self.tuple(Self::expression)),
            _ => {
                self.at -= 1;
                self.assignment();
            }
        }
    }

    /// The rest of a compound statement's first line, and its body.
    fn clause(&mut self) {
        self.tuple(Self::expression);
        if self.eat(":") {
            self.body();
        }
    }

    fn body(&mut self) {
        let mark = self.program.enter_block();
        self.nested(|parser| {
            if parser.opens(Bracket::Indent) {
                parser.items(Self::statement);
            } else if !parser.at_end() {
                parser.statement();
            }
            UNKNOWN
        });
        self.program.leave_block(mark);
    }

    fn tuple(&mut self, read: fn(&mut Self) -> Id) -> Id {
        let first = read(self);
        if self.word() != "," {
            return first;
        }
        let mut items = vec![first];
        while self.eat(",") {
            items.push(read(self));
        }
        self.program.add(Node::List(items))
    }

    fn assignment(&mut self) {
        let line = self.line();
        let mut value = self.tuple(Self::expression);
        if self.eat(":") {
            // An annotation or, after `match` and `case`, a body.
            if self.opens(Bracket::Indent) {
                return self.body();
            }
            self.expression();
        }
        let mut targets = Vec::new();
        while let operator @ ("=" | "+=" | "/=" | "|=") = self.word() {
            self.at += 1;
            targets.push(value);
            let right = self.tuple(Self::expression);
            value = if operator == "=" { right } else { self.combine(value, operator, right) };
        }
        for target in targets {
            self.assign(line, target, value);
        }
    }

    fn loop_header(&mut self) {
        self.nested(|parser| {
            let (line, target) = (parser.line(), parser.tuple(Self::operand));
            parser.eat("in");
            let collection = parser.operand();
            let element = parser.program.add(Node::Each(collection));
            parser.assign(line, target, element)
        });
    }

    fn share(&mut self) {
        while let Some(name) = self.name() {
            self.dialect.shared.insert((self.program.current, name));
            self.eat(",");
        }
    }

    fn dotted_name(&mut self) -> String {
        let mut dotted = String::new();
        loop {
            if self.word() != "import" {
                dotted.extend(self.name());
            }
            if !self.eat(".") {
                return dotted;
            }
            dotted.push('.');
        }
    }

    fn import(&mut self) {
        while let Kind::Name(package) = *self.peek() {
            let dotted = self.dotted_name();
            let alias = if self.eat("as") { self.name() } else { None };
            let module = if alias.is_some() { dotted.into() } else { package.into() };
            let module = self.program.add(Node::Module(module));
            Python::set_variable(self, alias.unwrap_or(package), module);
            if !self.eat(",") {
                break;
            }
        }
    }

    fn import_from(&mut self) {
        let dotted = self.dotted_name();
        if !self.eat("import") {
            return;
        }
        if self.eat("*") {
            return self.program.wildcard_modules.push(dotted);
        }
        let module = self.program.add(Node::Module(dotted.into()));
        let import = |parser: &mut Self| {
            let Some(name) = parser.name() else { return };
            let alias = if parser.eat("as") { parser.name() } else { None };
            let member = parser.program.add(Node::Member(module, name));
            Python::set_variable(parser, alias.unwrap_or(name), member);
        };
        if self.opens(Bracket::Round) {
            return self.items(import);
        }
        import(self);
        while self.eat(",") {
            import(self);
        }
    }

    fn class(&mut self) {
        let Some(name) = self.name() else { return };
        self.program.set(name, UNKNOWN);
        self.program.classes.insert(name);
        if self.opens(Bracket::Round) {
            // Deriving from a class counts as calling it, so a subclass of a client is a finding.
            let line = self.line();
            for base in self.sequence() {
                self.call(line, base, Vec::new());
            }
        }
        let outer = self.dialect.class.replace(name);
        self.clause();
        self.dialect.class = outer;
    }

    fn function(&mut self) {
        let Some(name) = self.name() else { return };
        let class = self.dialect.class.take();
        let is_property = std::mem::take(&mut self.dialect.is_property);
        let mark = self.program.enter_function();
        if self.opens(Bracket::Square) {
            self.skip();
        }
        if self.opens(Bracket::Round) {
            let mut position = 0;
            self.items(|parser| parser.parameter(&mut position, true));
        }
        self.eat("->");
        self.clause();
        let function = self.program.leave_function(mark);
        self.dialect.class = class;
        match class {
            None => self.program.set(name, function),
            Some(_) if is_property => {
                let value = self.program.add(Node::Call(function, Vec::new()));
                self.program.store(name, value);
            }
            Some(class) => {
                let called_as =
                    if name == "__init__" { Callee::Plain(class) } else { Callee::Method(name) };
                self.program.name_function(function, called_as);
                self.program.store(name, function);
            }
        }
    }

    fn lambda(&mut self) -> Id {
        let mark = self.program.enter_function();
        let mut position = 0;
        self.parameter(&mut position, false);
        while self.eat(",") {
            self.parameter(&mut position, false);
        }
        self.eat(":");
        let value = self.expression();
        self.program.returns(value);
        self.program.leave_function(mark)
    }

    fn parameter(&mut self, position: &mut usize, annotated: bool) {
        let rest = self.eat("*");
        let keywords = self.eat("**");
        let Some(name) = self.name() else { return };
        let annotation = (annotated && self.eat(":")).then(|| self.expression());
        if keywords || (*position == 0 && matches!(name, "self" | "cls")) {
            return self.program.set(name, UNKNOWN);
        }
        let parameter = Parameter { name, position: *position, rest };
        let mut sources = vec![self.program.add(Node::Parameter(parameter))];
        // The caller of a function that takes a network client is often in another file.
        if let Some(class) = annotation
            && let Node::Name(name, _) | Node::Member(_, name) = self.program.nodes[class]
            && (name.ends_with("Client") || name.ends_with("Session"))
        {
            sources.push(self.program.add(Node::Call(class, Vec::new())));
        }
        if self.eat("=") {
            sources.push(self.expression());
        }
        let value = self.program.either(sources);
        self.program.set(name, value);
        *position += 1;
    }
}
