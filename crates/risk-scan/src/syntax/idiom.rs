//! Calls in Python and JavaScript, and the common ones that pass values on other than by returning them.

use super::parser::{Dialect, Parser};
use crate::program::{Action, Entry, Id, Node, UNKNOWN};

impl<'a, D: Dialect<'a>> Parser<'a, D> {
    pub(super) fn call(&mut self, line: u32, callee: Id, arguments: Vec<Entry<'a>>) -> Id {
        let value = match self.program.nodes[callee] {
            Node::Member(receiver, method) => {
                self.grow_list(receiver, method, &arguments);
                self.note_option_default(method, &arguments);
                self.view(receiver, method, &arguments)
                    .or_else(|| self.indirect_call(line, receiver, method, &arguments))
            }
            // The keyword arguments of a class are most often its fields.
            Node::Name(class, _) if class.starts_with(char::is_uppercase) && class != "Field" => {
                self.note_properties(&arguments);
                None
            }
            Node::Name(name, _) if D::PYTHON => self.python_function(name, &arguments),
            _ => None,
        };
        let call = self.plain_call(line, callee, arguments);
        value.unwrap_or(call)
    }

    fn plain_call(&mut self, line: u32, callee: Id, arguments: Vec<Entry<'a>>) -> Id {
        let call = self.program.call(callee, arguments);
        self.program.actions.push((line, Action::Call(call)));
        call
    }

    fn grow_list(&mut self, receiver: Id, method: &str, arguments: &[Entry<'a>]) {
        let Node::Name(list, _) = self.program.nodes[receiver] else { return };
        if !matches!(method, "append" | "push" | "extend" | "unshift" | "insert") {
            return;
        }
        let old = self.program.add(Node::Spread(receiver));
        let new: Vec<Id> = arguments.iter().map(|entry| entry.value).collect();
        let is_zero = |node: Id| matches!(&self.program.nodes[node], Node::Text(it) if it == "0");
        let items = match (method, &new[..]) {
            ("extend", &[more]) => vec![old, self.program.add(Node::Spread(more))],
            ("insert", &[position, item]) if is_zero(position) => vec![item, old],
            ("unshift", _) => [&new[..], &[old]].concat(),
            ("append" | "push", _) => [&[old], &new[..]].concat(),
            _ => return,
        };
        let longer = self.program.add(Node::List(items));
        self.program.set(list, longer);
    }

    /// The values or the entries of a dictionary, as a list with one item that stands for all.
    fn view(&mut self, receiver: Id, method: &str, arguments: &[Entry<'a>]) -> Option<Id> {
        let object = match (method, arguments, &self.program.nodes[receiver]) {
            ("values" | "items", [], _) if D::PYTHON => receiver,
            ("values" | "entries", [object], Node::Name("Object", None)) => object.value,
            _ => return None,
        };
        let value = self.program.add(Node::Index(object, UNKNOWN));
        Some(if method == "values" { self.list_of(value) } else { self.pairs_with(value) })
    }

    fn list_of(&mut self, item: Id) -> Id {
        self.program.add(Node::List(vec![item]))
    }

    fn pairs_with(&mut self, value: Id) -> Id {
        let pair = self.program.add(Node::List(vec![UNKNOWN, value]));
        self.list_of(pair)
    }

    /// Methods that call a function which they are given, and their result if that is followed.
    fn indirect_call(
        &mut self,
        line: u32,
        receiver: Id,
        method: &str,
        arguments: &[Entry<'a>],
    ) -> Option<Id> {
        let (Entry { key: None, value: function }, rest) = arguments.split_first()? else {
            return None;
        };
        let (callee, arguments) = match (method, D::PYTHON) {
            ("forEach" | "map" | "flatMap" | "filter" | "then", false) => {
                let element = match method {
                    "then" => receiver,
                    _ => self.program.add(Node::Each(receiver)),
                };
                if let Node::Function(callback) = self.program.nodes[*function] {
                    self.program.functions[callback].element = Some(element);
                }
                (*function, vec![Entry::positional(element)])
            }
            ("map" | "imap", true) => {
                let element = self.program.add(Node::Each(rest.first()?.value));
                (*function, vec![Entry::positional(element)])
            }
            ("submit" | "to_thread", true) => (*function, rest.to_vec()),
            ("run_in_executor", true) => (rest.first()?.value, rest[1..].to_vec()),
            ("call", false) => (receiver, rest.to_vec()),
            _ => return None,
        };
        let result = self.plain_call(line, callee, arguments);
        (method == "map").then(|| self.list_of(result))
    }

    fn python_function(&mut self, name: &str, arguments: &[Entry<'a>]) -> Option<Id> {
        match name {
            "enumerate" => {
                let item = self.program.add(Node::Each(arguments.first()?.value));
                Some(self.pairs_with(item))
            }
            // A generator in parentheses is read as its one item.
            "next" => {
                let item = self.program.add(Node::Each(arguments.first()?.value));
                Some(self.program.either(vec![item, arguments.get(1).map_or(item, |it| it.value)]))
            }
            "field" | "Field" => keyword(arguments, "default").or_else(|| {
                let factory = keyword(arguments, "default_factory")?;
                Some(self.program.add(Node::Call(factory, Vec::new())))
            }),
            _ => None,
        }
    }

    /// `add_argument("--out-dir", default=…)` gives a value to `args.out_dir`, and commander's
    /// `option("--out-dir <path>", "…", …)` to `options.outDir`.
    fn note_option_default(&mut self, method: &str, arguments: &[Entry<'a>]) {
        let default = match (method, D::PYTHON) {
            ("add_argument" | "add_option", true) => keyword(arguments, "default"),
            ("option", false) => arguments.get(2).map(|entry| entry.value),
            _ => None,
        };
        let Some(default) = default else { return };
        let names = arguments.iter().filter(|entry| entry.key.is_none()).map(|entry| entry.value);
        for name in names.chain(keyword(arguments, "dest")) {
            let Node::Text(name) = &self.program.nodes[name] else { continue };
            let property = match name.split_once("--") {
                _ if D::PYTHON => name.trim_start_matches('-').replace('-', "_"),
                Some((_, long)) => camel_case(long.split(' ').next().unwrap_or(long)),
                None => continue,
            };
            self.program.store(property, default);
        }
    }
}

fn keyword(arguments: &[Entry], key: &str) -> Option<Id> {
    arguments.iter().find(|entry| entry.key.as_deref() == Some(key)).map(|entry| entry.value)
}

fn camel_case(name: &str) -> String {
    let before = [' '].into_iter().chain(name.chars());
    let letters = before.zip(name.chars()).filter(|&(_, c)| c != '-');
    letters.map(|(before, c)| if before == '-' { c.to_ascii_uppercase() } else { c }).collect()
}
