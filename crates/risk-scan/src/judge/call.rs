//! Calls in Python and JavaScript.

use std::rc::Rc;

use super::command::{Surroundings, joined};
use super::words::{Word, word};
use super::{Judge, condition};
use crate::Language;
use crate::flow::{Site, Value};
use crate::program::{Id, Node};
use crate::rules::operations::Operation;
use crate::rules::{Meaning, When};

/// The keywords and properties under which a call is told where to connect.
const ADDRESS_KEYS: &[&str] = &["url", "uri", "host", "hostname", "base_url", "baseURL", "address"];

impl Judge<'_> {
    pub(super) fn call(&mut self, call: Id) {
        let Node::Call(callee, _) = self.program.nodes[call] else { return };
        for (name, meaning) in self.meanings(call, callee) {
            for site in self.flow.sites(call) {
                match meaning {
                    Meaning::Finding(rule, when) if self.call_shows(when, site, &name) => {
                        self.report(rule, &name);
                        break;
                    }
                    Meaning::Finding(..) => {}
                    Meaning::Operation(operation) => self.operation(operation, site, callee),
                }
            }
        }
    }

    fn meanings(&mut self, call: Id, callee: Id) -> Vec<(Rc<str>, Meaning)> {
        let calls = self.index.calls(self.language);
        let mut meanings = Vec::new();
        let values = self.names.values(Site::of(callee));
        for value in values.iter() {
            if let Value::Symbol(name) = value {
                let in_packages = packages_of(name).flat_map(|package| calls.packages.get(package));
                let found = calls.functions.get(name).iter().chain(in_packages);
                meanings.extend(found.map(|&meaning| (name.clone(), meaning)));
            }
        }
        if let Node::Member(_, method) = self.program.nodes[callee] {
            meanings.extend(calls.methods.get(method).iter().map(|&it| (method.into(), it)));
        }
        // What the script defines itself is judged by its body, and anything else by its name.
        if meanings.is_empty()
            && !self.program.arguments(call).is_empty()
            && !values.iter().any(|value| matches!(value, Value::Function(_)))
            && let Node::Name(name, _) | Node::Member(_, name) = self.program.nodes[callee]
            && !self.program.classes.contains(name)
        {
            let mut found = name_parts(name).map(|part| calls.name_parts.get(&part));
            let found = found.find(|found| !found.is_empty()).unwrap_or_default();
            meanings.extend(found.iter().map(|&meaning| (name.into(), meaning)));
        }
        meanings
    }

    fn call_shows(&mut self, when: When, call: Site, name: &str) -> bool {
        let arguments: Vec<Word> = match when {
            When::Always => Vec::new(),
            When::Keyword(keys) => return keys.iter().any(|key| self.option(call, key).is_some()),
            When::NotLocal if self.is_set(call, "local_files_only", "True") => return false,
            When::WebAddress if name == "get" && !self.is_on_client(call) => return false,
            When::WebAddress => {
                let first = self.flow.argument(call, 0, ADDRESS_KEYS);
                let options = ADDRESS_KEYS.iter().filter_map(|key| self.option(call, key));
                let sites: Vec<_> = first.into_iter().chain(options).collect();
                sites.into_iter().map(|site| self.flow.texts(site).into()).collect()
            }
            When::Root(position, keys) => {
                let given = keys.iter().find_map(|key| self.option(call, key));
                let given = given.or_else(|| self.flow.argument(call, position, &[]));
                vec![self.flow.texts_or_hole(given).into()]
            }
            When::NotLocal | When::Remote => self.addresses(call, name),
            _ => {
                let arguments = self.program.arguments(call.node).iter();
                arguments.map(|argument| self.spellings(call.with(argument.value))).collect()
            }
        };
        condition::holds(when, &arguments)
    }

    /// Tells `session.get(url)` from a dictionary or a cache whose keys are addresses.
    fn is_on_client(&self, call: Site) -> bool {
        const CLIENTS: &[&str] = &[
            "session", "client", "http", "https", "api", "driver", "browser", "page", "request",
            "requests", "s",
        ];
        let nodes = &self.program.nodes;
        let Node::Call(callee, _) = nodes[call.node] else { return false };
        let Node::Member(receiver, _) = nodes[callee] else { return true };
        matches!(nodes[receiver], Node::Name(name, _) | Node::Member(_, name) if name_parts(name).any(|part| CLIENTS.contains(&&*part)))
    }

    fn is_set(&mut self, call: Site, key: &str, constant: &str) -> bool {
        let value = self.flow.keyword(call, &[key]);
        value.is_some_and(|value| self.spellings(value).iter().all(|it| &**it == constant))
    }

    /// Like the texts of a value, but with a library's constants by name.
    fn spellings(&mut self, site: Site) -> Word {
        let spell = |value: &Value| match value {
            Value::Symbol(name) => name.clone(),
            _ => value.to_text(),
        };
        self.flow.values(site).iter().map(spell).collect()
    }

    /// The arguments that can say where a call connects.
    fn addresses(&mut self, call: Site, name: &str) -> Vec<Word> {
        // The second one is a body or a port, except after a method or a port.
        let count = if name.ends_with("request") || name.contains("onnect") { 2 } else { 1 };
        let positional = self.flow.positional(call).take(count).map(|node| call.with(node));
        let sites: Vec<_> = positional.chain(self.flow.keyword(call, ADDRESS_KEYS)).collect();
        let mut addresses = Vec::new();
        for site in sites {
            let values = self.flow.values(site);
            let texts: Word = values.iter().flat_map(|value| self.address(value, name)).collect();
            addresses.extend(Some(texts).filter(|texts| !texts.is_empty()));
        }
        addresses
    }

    fn address(&mut self, value: &Value, name: &str) -> Vec<Rc<str>> {
        let local = || vec!["localhost".into()];
        match value {
            Value::List(items) => self.flow.texts_or_hole(items.first().copied()),
            &Value::Object(object) => {
                let find =
                    |keys: &[&str]| keys.iter().find_map(|it| self.flow.property(object, it));
                match find(ADDRESS_KEYS) {
                    None if find(&["port", "socketPath", "unix"]).is_some() => local(),
                    host => self.flow.texts_or_hole(host),
                }
            }
            // A Unix socket, or a page's request to its own server.
            Value::Text(path) if path.starts_with(['/', '~', '.']) && !path.starts_with("//") => {
                if name.contains("().") && !name.starts_with("socket") {
                    vec![path.clone()]
                } else {
                    local()
                }
            }
            _ => vec![value.to_text()],
        }
    }

    fn operation(&mut self, operation: Operation, call: Site, callee: Id) {
        let receiver = match self.program.nodes[callee] {
            Node::Member(receiver, _) => Some(call.with(receiver)),
            _ => None,
        };
        let first = self.flow.argument(call, 0, &["file", "path", "name", "args"]);
        match operation {
            Operation::Write(position, keys) => {
                let target = self.flow.argument(call, position, keys);
                self.write_value(target);
                keys.iter().for_each(|key| {
                    let option = self.option(call, key);
                    self.write_value(option);
                });
            }
            Operation::WriteInHome => {
                let paths = self.flow.texts_or_hole(first);
                paths.iter().filter(|it| it.starts_with("~/")).for_each(|it| self.write(it, &[]));
            }
            Operation::OpenDatabase if self.option(call, "readonly").is_some() => {}
            Operation::OpenDatabase if self.only_queries() => {}
            Operation::OpenDatabase => {
                let path = self.flow.argument(call, 0, &["database"]);
                self.write_value(path);
            }
            Operation::EditInPlace if self.is_set(call, "inplace", "True") => {
                self.write_value(first)
            }
            Operation::RunIfWords => {
                let values = first.map(|it| self.flow.values(it)).unwrap_or_default();
                if values.iter().any(|value| matches!(value, Value::List(_))) {
                    self.run(Operation::Run, call);
                }
            }
            Operation::MergeEnvironment => {
                let mut nodes = receiver.into_iter().chain(first).map(|site| site.node);
                if nodes.any(|node| self.is_environment(node)) {
                    self.set_variables(call);
                }
            }
            Operation::WriteReceiver => self.write_value(receiver),
            Operation::Open if self.opens_for_writing(call, 1) => self.write_value(first),
            Operation::OpenReceiver if self.opens_for_writing(call, 0) => {
                self.write_value(receiver)
            }
            Operation::Rename if self.program.arguments(call.node).len() == 1 => {
                self.write_value(receiver);
                self.write_value(first);
            }
            Operation::Run | Operation::Spawn | Operation::RunArguments => {
                self.run(operation, call)
            }
            Operation::SpawnIfList => {
                let second = self.flow.positional(call).nth(1);
                if second.is_some_and(|node| matches!(self.program.nodes[node], Node::List(_))) {
                    self.run(Operation::Spawn, call);
                }
            }
            Operation::Evaluate => {
                let code = self.flow.texts_or_hole(first);
                self.embed(&code, self.language);
            }
            Operation::SetVariable => self.set_variables(call),
            Operation::Open
            | Operation::OpenReceiver
            | Operation::Rename
            | Operation::EditInPlace => {}
        }
    }

    /// A keyword argument, or a property of an argument that is an object.
    fn option(&mut self, call: Site, key: &str) -> Option<Site> {
        if self.language == Language::Python {
            return self.flow.keyword(call, &[key]);
        }
        let is_data =
            |node: &Id| matches!(self.program.nodes[*node], Node::Call(..) | Node::Concat(_));
        let mut arguments = self.flow.positional(call).filter(|node| !is_data(node));
        arguments.find_map(|node| match self.names.values(Site::of(node)).first()? {
            &Value::Object(object) => self.flow.property(call.with(object.node), key),
            _ => None,
        })
    }

    /// Whether the script holds SQL, and none that changes a database.
    fn only_queries(&self) -> bool {
        let mentions = |verbs: &[&str]| {
            let is_verb = |word: &str| verbs.iter().any(|verb| word.eq_ignore_ascii_case(verb));
            let has_verb = |text: &str| {
                text.split(';').filter_map(|it| it.split_whitespace().next()).any(is_verb)
            };
            self.program.nodes.iter().any(|node| matches!(node, Node::Text(it) if has_verb(it)))
        };
        *self.only_queries.get_or_init(|| {
            let changes =
                ["create", "insert", "update", "delete", "replace", "alter", "drop", "vacuum"];
            mentions(&["select"]) && !mentions(&changes)
        })
    }

    fn write_value(&mut self, target: Option<Site>) {
        self.flow.texts_or_hole(target).iter().for_each(|path| self.write(path, &[]));
    }

    fn opens_for_writing(&mut self, call: Site, position: usize) -> bool {
        let writes = |mode: &Rc<str>| {
            let letters = mode.split([':', '|']).next().unwrap_or_default();
            let short = letters.len() <= 3 && letters.chars().all(|c| "rwaxbts+".contains(c));
            (short && letters.contains(['w', 'a', 'x', '+']))
                || ["O_WRONLY", "O_RDWR", "O_CREAT"].iter().any(|flag| mode.ends_with(flag))
        };
        let mode = self.flow.positional(call).nth(position).map(|node| call.with(node));
        let mode = mode.or_else(|| self.flow.keyword(call, &["mode", "flags"]));
        mode.is_some_and(|mode| self.spellings(mode).iter().any(writes))
    }

    fn run(&mut self, operation: Operation, call: Site) {
        if let Some(environment) = self.option(call, "env") {
            self.set_environment(environment);
        }
        let directory = self.option(call, "cwd");
        let around = Surroundings {
            input: self.option(call, "input"),
            directories: directory.map(|it| self.flow.texts(it)).unwrap_or_default(),
        };
        let first = self.option(call, "cmd").or(self.flow.argument(call, 0, &["args"]));
        let Some(first) = first else { return };
        match operation {
            Operation::Spawn => self.spawn(call, first, &around),
            Operation::RunArguments => {
                let lists = self.flow.lists(call, self.flow.positional(call));
                self.run_values(&lists, &around);
            }
            _ => {
                let values = self.flow.values(first);
                self.run_values(&values, &around);
            }
        }
    }

    fn run_values(&mut self, values: &[Value], around: &Surroundings) {
        let mut lines = Vec::new();
        for value in values {
            match value {
                Value::List(items) => {
                    let words = self.words(items);
                    self.command(words, around);
                }
                _ => lines.push(value.to_text()),
            }
        }
        self.embed(&lines, Language::Shell);
    }

    fn spawn(&mut self, call: Site, program: Site, around: &Surroundings) {
        let program: Word = self.flow.texts(program).into();
        let arguments = self.option(call, "args").or(self.flow.argument(call, 1, &[]));
        let values = arguments.map(|it| self.flow.values(it)).unwrap_or_default();
        let mut lists: Vec<Vec<Word>> = Vec::new();
        for value in values.iter() {
            lists.push(match value {
                Value::List(items) => self.words(items),
                Value::Object(_) => Vec::new(),
                _ => vec![word(&value.to_text())],
            });
        }
        lists.resize(lists.len().max(1), Vec::new());
        // In Python's `exec` family the list begins with the program's name again.
        let repeated = usize::from(self.language == Language::Python);
        for list in lists {
            let words: Vec<_> =
                [program.clone()].into_iter().chain(list.into_iter().skip(repeated)).collect();
            if self.option(call, "shell").is_some() && program[0].contains(' ') {
                self.embed(&[joined(&words)], Language::Shell);
            }
            self.command(words, around);
        }
    }
}

/// The packages that a name is in. The methods of what a package returns, its errors and its
/// plain data types contact nobody.
fn packages_of(name: &str) -> impl Iterator<Item = &str> {
    let passive = ["()", "Error", "Exception", ".types.", ".errors."];
    let active = !passive.iter().any(|part| name.contains(part));
    let ends = name.match_indices(['.', '/']).map(|(end, _)| end).chain([name.len()]);
    ends.filter(move |_| active).map(|end| &name[..end])
}

/// The lower-case words of `snake_case` or `camelCase`.
fn name_parts(name: &str) -> impl Iterator<Item = String> {
    let mut rest = name;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches('_');
        let capitals = rest.find(|c: char| !c.is_ascii_uppercase()).unwrap_or(rest.len());
        let tail = rest[capitals..].find(|c: char| c == '_' || c.is_ascii_uppercase());
        let part;
        (part, rest) = rest.split_at(tail.map_or(rest.len(), |tail| capitals + tail));
        (!part.is_empty()).then(|| part.to_ascii_lowercase())
    })
}
