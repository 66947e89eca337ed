//! The expressions that Python and JavaScript share.

use std::borrow::Cow;

use super::parser::{Dialect, Parser};
use super::token::{Bracket, Kind};
use crate::program::{Action, Callee, Entry, Id, Node, UNKNOWN};

impl<'a, D: Dialect<'a>> Parser<'a, D> {
    pub(super) fn expression(&mut self) -> Id {
        self.nested(Self::operations)
    }

    /// Reads operands and the operators between them, from left to right. Precedence is ignored,
    /// because it hardly changes which text a value can hold.
    fn operations(&mut self) -> Id {
        let mut choices = Vec::new();
        let (mut condition_start, mut open_conditionals) = (0, 0_usize);
        let mut value = self.operand();
        loop {
            if D::special_infix(self, &mut value) {
                continue;
            }
            let operator = self.word();
            match (operator, D::PYTHON) {
                ("||" | "??", false) | ("or", true) | ("|", _) => choices.push(value),
                ("if", true) => {
                    choices.push(value);
                    (condition_start, open_conditionals) = (choices.len(), open_conditionals + 1);
                }
                ("else", true) if open_conditionals > 0 => choices.truncate(condition_start),
                ("?", false) => {
                    choices.truncate(condition_start);
                    open_conditionals += 1;
                }
                (":", false) if open_conditionals > 0 => {
                    choices.push(value);
                    (condition_start, open_conditionals) = (choices.len(), open_conditionals - 1);
                }
                ("&&", false) | ("and", true) => {}
                _ if is_binary(operator, D::PYTHON) => {
                    self.at += 1;
                    self.eat("=");
                    let right = self.operand();
                    value = self.combine(value, operator, right);
                    continue;
                }
                _ => break,
            }
            self.at += 1;
            value = self.operand();
        }
        choices.push(value);
        self.program.either(choices)
    }

    pub(super) fn combine(&mut self, left: Id, operator: &str, right: Id) -> Id {
        match operator {
            "+" | "+=" => self.program.concat(vec![left, right]),
            "/" | "/=" if D::PYTHON => {
                let join = self.program.add(Node::Module("os.path.join".into()));
                self.program.call(join, [left, right].map(Entry::positional).into())
            }
            "%" if D::PYTHON => self.program.add(Node::Format(left, right)),
            "||=" | "??=" | "&&=" | "|=" => self.program.either(vec![left, right]),
            _ => UNKNOWN,
        }
    }

    pub(super) fn operand(&mut self) -> Id {
        let (mut spread, mut opaque) = (false, false);
        loop {
            match (self.word(), D::PYTHON) {
                ("...", false) | ("*" | "**", true) => spread = true,
                ("await" | "yield", _) | ("new", false) => {}
                ("-" | "+" | "~" | "!", _) | ("not" | "in", true) => opaque = true,
                ("typeof" | "void" | "delete", false) => opaque = true,
                _ => break,
            }
            self.at += 1;
        }
        let start = self.at;
        let value = D::special_operand(self).unwrap_or_else(|| {
            let primary = self.primary();
            if self.at == start { primary } else { self.suffixes(primary) }
        });
        match (opaque, spread) {
            (true, _) => UNKNOWN,
            (_, true) => self.program.add(Node::Spread(value)),
            _ => value,
        }
    }

    fn primary(&mut self) -> Id {
        match *self.peek() {
            Kind::Name(name) => {
                self.at += 1;
                match name {
                    "None" | "null" | "undefined" => self.program.either(Vec::new()),
                    _ => self.program.read(name),
                }
            }
            Kind::Text(_) | Kind::Open(Bracket::Template) => self.strings(),
            Kind::Open(Bracket::Round) => self.parenthesized(),
            Kind::Open(Bracket::Square) => {
                let items = self.sequence();
                self.program.add(Node::List(items))
            }
            Kind::Open(Bracket::Curly) => self.object(),
            Kind::Regex => {
                self.at += 1;
                UNKNOWN
            }
            Kind::Op(_) | Kind::Open(Bracket::Indent) | Kind::Close => UNKNOWN,
        }
    }

    pub(super) fn literal(&mut self) -> Option<Cow<'a, str>> {
        let Kind::Text(text) = self.peek().clone() else { return None };
        self.at += 1;
        Some(text)
    }

    /// A string or a template and, in Python, those that stand next to it.
    fn strings(&mut self) -> Id {
        let mut parts = Vec::new();
        loop {
            if let Some(text) = self.literal() {
                parts.push(self.program.text(text));
            } else if self.opens(Bracket::Template) {
                self.items(|parser| match parser.literal() {
                    Some(text) => parts.push(parser.program.text(text)),
                    None => parts.extend(parser.sequence().first()),
                });
            } else {
                break;
            }
            if !D::PYTHON {
                break;
            }
        }
        self.program.concat(parts)
    }

    fn parenthesized(&mut self) -> Id {
        let last = self.kind_at(self.after(self.at) - 2);
        let tuple = matches!(last, Kind::Op(","));
        match self.sequence() {
            items if D::PYTHON && (tuple || items.len() != 1) => {
                self.program.add(Node::List(items))
            }
            items => items.last().copied().unwrap_or(UNKNOWN),
        }
    }

    pub(super) fn sequence(&mut self) -> Vec<Id> {
        let mut items = Vec::new();
        self.items(|parser| items.push(parser.expression()));
        items
    }

    fn suffixes(&mut self, mut value: Id) -> Id {
        let mut line = self.line_before();
        loop {
            value = match *self.peek() {
                Kind::Op("." | "?.") => {
                    self.at += 1;
                    line = self.line();
                    let Some(name) = self.name() else { continue };
                    self.program.add(Node::Member(value, name))
                }
                Kind::Open(Bracket::Round) => {
                    let arguments = self.arguments();
                    self.call(line, value, arguments)
                }
                Kind::Open(Bracket::Square) => {
                    let is_slice = matches!(self.kind_at(self.at + 2), Kind::Op(":"));
                    match self.sequence()[..] {
                        [start, ..] if is_slice => {
                            let slice = self.program.add(Node::Member(value, "slice"));
                            self.program.add(Node::Call(slice, vec![Entry::positional(start)]))
                        }
                        [key] => self.program.add(Node::Index(value, key)),
                        _ => UNKNOWN,
                    }
                }
                Kind::Open(Bracket::Template) if !D::PYTHON => {
                    let text = self.strings();
                    self.call(line, value, vec![Entry::positional(text)])
                }
                Kind::Op("<") if !D::PYTHON => match self.skip_type_arguments() {
                    true => continue,
                    false => return value,
                },
                _ => return value,
            };
        }
    }

    /// Passes over the `<…>` of `f<T>(…)`, and leaves a comparison alone.
    fn skip_type_arguments(&mut self) -> bool {
        const LOOKAHEAD_TOKENS: usize = 32;
        let (mut index, mut depth) = (self.at, 0);
        for _ in 0..LOOKAHEAD_TOKENS {
            match self.kind_at(index) {
                Kind::Op("<") => depth += 1,
                Kind::Op(">") => depth -= 1,
                Kind::Op("," | "." | "|" | "&") | Kind::Name(_) | Kind::Text(_) => {}
                Kind::Open(Bracket::Square | Bracket::Curly) => {}
                _ => return false,
            }
            index = self.after(index);
            if depth == 0 {
                let call = matches!(self.kind_at(index), Kind::Open(Bracket::Round));
                self.at = if call { index } else { self.at };
                return call;
            }
        }
        false
    }

    fn arguments(&mut self) -> Vec<Entry<'a>> {
        let mut arguments = Vec::new();
        self.items(|parser| {
            let keyword = D::PYTHON && matches!(parser.kind_at(parser.at + 1), Kind::Op("="));
            let key = if keyword { parser.name().map(Cow::from) } else { None };
            parser.at += usize::from(key.is_some());
            arguments.push(Entry { key, value: parser.expression() });
        });
        arguments
    }

    fn object(&mut self) -> Id {
        let mut entries = Vec::new();
        self.items(|parser| entries.push(D::property(parser)));
        self.note_properties(&entries);
        self.program.add(Node::Object(entries))
    }

    pub(super) fn note_properties(&mut self, entries: &[Entry<'a>]) {
        for Entry { key, value } in entries {
            if let Some(key) = key {
                self.program.initialized.entry(key.clone()).or_default().push(*value);
            }
        }
    }

    /// Assigns to a variable, a member, an index or a list of those.
    pub(super) fn assign(&mut self, line: u32, target: Id, value: Id) -> Id {
        match &self.program.nodes[target] {
            &Node::Name(name, _) => D::set_variable(self, name, value),
            &Node::Member(_, name) => {
                self.program.name_function(value, Callee::Method(name));
                self.program.store(name, value);
                self.program.actions.push((line, Action::Store { target, value }));
            }
            &Node::Index(_, key) => {
                if let Node::Text(key) = &self.program.nodes[key] {
                    self.program.store(key.clone(), value);
                }
                self.program.actions.push((line, Action::Store { target, value }));
            }
            Node::List(targets) => {
                for (position, target) in targets.clone().into_iter().enumerate() {
                    let item = self.program.item(value, position);
                    self.nested(|parser| parser.assign(line, target, item));
                }
            }
            _ => {}
        }
        value
    }
}

fn is_binary(operator: &str, python: bool) -> bool {
    match operator {
        "+" | "-" | "*" | "/" | "%" | "**" | "//" | "&" | "^" | "<<" | ">>" => true,
        "<" | ">" | "<=" | ">=" | "==" | "!=" | "===" | "!==" | "in" => true,
        "is" | "not" | "@" => python,
        "instanceof" => !python,
        _ => false,
    }
}
