//! Matches calls in Python and JavaScript against the rules, by their names and arguments.

use std::rc::Rc;

use super::words::Word;
use super::{Judge, condition};
use crate::Language;
use crate::flow::{Site, Value};
use crate::program::{Id, Node};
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

    /// Whether a call is on something named like a network client. That tells `session.get(url)`
    /// from a lookup in a dictionary or a cache whose keys are addresses.
    fn is_on_client(&self, call: Site) -> bool {
        const CLIENTS: &[&str] = &[
            "session", "client", "http", "https", "api", "driver", "browser", "page", "request",
            "requests", "s",
        ];
        let nodes = &self.program.nodes;
        let Node::Call(callee, _) = nodes[call.node] else { return false };
        let Node::Member(receiver, _) = nodes[callee] else { return true };
        let (Node::Name(name, _) | Node::Member(_, name)) = nodes[receiver] else { return false };
        name_parts(name).any(|part| CLIENTS.contains(&&*part))
    }

    /// Whether the keyword argument `key` can only be `constant`.
    pub(super) fn is_set(&mut self, call: Site, key: &str, constant: &str) -> bool {
        let value = self.flow.keyword(call, &[key]);
        value.is_some_and(|value| self.spellings(value).iter().all(|it| &**it == constant))
    }

    /// Like the texts of a value, but with a library's constants by name.
    pub(super) fn spellings(&mut self, site: Site) -> Word {
        let spell = |value: &Value| match value {
            Value::Symbol(name) => name.clone(),
            _ => value.to_text(),
        };
        self.flow.values(site).iter().map(spell).collect()
    }

    /// The arguments that can say where a call connects.
    fn addresses(&mut self, call: Site, name: &str) -> Vec<Word> {
        // The second argument is usually a body. It is the address in `request(method, url)` and
        // `connect(port, host)`.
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

    /// A keyword argument, or a property of an argument that is an object.
    pub(super) fn option(&mut self, call: Site, key: &str) -> Option<Site> {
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
