//! Lists and objects, and taking values out of them.

use super::value::MAX_ALTERNATIVES;
use super::{Flow, HOLE, NODE_COST, Site, Value, library};
use crate::program::{Id, Node, UNKNOWN};

/// How many items of a list are kept when lists are joined.
const MAX_JOINED_ITEMS: usize = 32;

impl Flow<'_> {
    /// The lists that `items` can make once each spread is replaced by what it holds.
    pub(crate) fn lists(&mut self, site: Site, items: impl Iterator<Item = Id>) -> Vec<Value> {
        let mut lists = vec![Vec::new()];
        for item in items.map(|item| site.with(item)) {
            self.budget.spend(lists.len());
            if matches!(self.program.nodes[item.node], Node::Spread(_)) {
                lists = self.extend(&lists, item);
            } else {
                lists.iter_mut().for_each(|list| list.push(item));
            }
        }
        lists.into_iter().map(|list| Value::List(list.into())).collect()
    }

    pub(super) fn extend(&mut self, lists: &[Vec<Site>], tail: Site) -> Vec<Vec<Site>> {
        let values = self.values(tail);
        let tails = values.iter().map(|value| match value {
            Value::List(items) => &items[..],
            _ => &[Site { node: UNKNOWN, context: None }],
        });
        let tails: Vec<_> = if values.is_empty() { vec![&[][..]] } else { tails.collect() };
        let pairs = lists.iter().flat_map(|list| tails.iter().map(move |&tail| (list, tail)));
        let join = |(list, tail): (&Vec<Site>, &[Site])| {
            self.budget.spend(NODE_COST * (list.len() + tail.len()).min(MAX_JOINED_ITEMS));
            list.iter().chain(tail).copied().take(MAX_JOINED_ITEMS).collect()
        };
        pairs.take(MAX_ALTERNATIVES / 4).map(join).collect()
    }

    pub(super) fn each(&mut self, collection: Site) -> Vec<Value> {
        let mut values = Vec::new();
        for value in self.values(collection).iter() {
            match value {
                Value::List(items) => values.extend(self.union_of(items.iter().copied())),
                // What a glob finds is kept as one path.
                Value::Text(_) => values.push(value.clone()),
                _ => values.push(Value::unknown()),
            }
        }
        values
    }

    pub(super) fn index(&mut self, object: Site, key: Site) -> Vec<Value> {
        let keys = self.texts(key);
        let key = if let [key] = &keys[..] { key } else { HOLE };
        let Some(position) = key.trim_start_matches('-').parse::<usize>().ok() else {
            return if key.contains(HOLE) {
                self.any_property(object)
            } else {
                self.member(object, key)
            };
        };
        let mut values = Vec::new();
        for value in self.values(object).iter() {
            match value {
                Value::List(items) => values.extend(self.union_of(items.get(position).copied())),
                _ => values.push(Value::unknown()),
            }
        }
        values
    }

    /// The lists among `values`, from `start` to their end.
    pub(super) fn slice(&mut self, values: &[Value], start: Site) -> Vec<Value> {
        let start = self.texts(start)[0].parse::<usize>();
        let tail = |value: &Value| match (value, &start) {
            (Value::List(items), &Ok(start)) => {
                self.budget.spend(NODE_COST * items.len());
                Value::List(items.get(start..).unwrap_or_default().into())
            }
            _ => Value::unknown(),
        };
        values.iter().map(tail).collect()
    }

    fn any_property(&mut self, object: Site) -> Vec<Value> {
        let mut values = Vec::new();
        for value in self.values(object).iter() {
            match value {
                Value::List(items) => values.extend(self.union_of(items.iter().copied())),
                &Value::Object(object) => {
                    let Node::Object(entries) = &self.program.nodes[object.node] else { continue };
                    values.extend(self.union_of(entries.iter().map(|it| object.with(it.value))));
                }
                // Some function of this library, as in `requests[method]`.
                Value::Symbol(name) if !name.contains(['.', '(']) => {
                    values.extend(self.library_member(name, HOLE));
                }
                _ => values.push(Value::unknown()),
            }
        }
        values
    }

    /// The property of an object literal.
    pub(crate) fn property(&self, object: Site, name: &str) -> Option<Site> {
        let Node::Object(entries) = &self.program.nodes[object.node] else { return None };
        self.budget.spend(entries.len());
        let entry = entries.iter().rfind(|entry| entry.key.as_deref() == Some(name))?;
        Some(object.with(entry.value))
    }

    /// The values that `object.name` can have.
    ///
    /// Changes to an object are not tracked. Where there may have been some, the answer includes
    /// every value that the script gives to a property of this name, on any object.
    pub(super) fn member(&mut self, object: Site, name: &str) -> Vec<Value> {
        let objects = self.values(object);
        let (mut values, mut changed, mut untracked) = (Vec::new(), false, objects.is_empty());
        for value in objects.iter() {
            match value {
                Value::Symbol(symbol) => {
                    values.extend(self.library_member(symbol, name));
                    changed |= library::is_instance(symbol);
                }
                &Value::Object(object) => {
                    let property = self.property(object, name);
                    untracked |= property.is_none();
                    changed = true;
                    values.extend(self.union_of(property));
                }
                Value::Text(path) if name == "parent" => values.push(self.parent(path)),
                Value::Text(_) if matches!(name, "href" | "full_url") => values.push(value.clone()),
                _ if value.is_unknown() => untracked = true,
                _ => values.push(Value::unknown()),
            }
        }
        let stored = self.program.stored.get(name).filter(|_| changed || untracked);
        let initialized = self.program.initialized.get(name).filter(|_| untracked);
        // A literal `path: "/…"` nearly always belongs to a URL or a cookie.
        let is_route = |node: &&Id| {
            name == "path"
                && matches!(&self.program.nodes[**node], Node::Text(it) if it.starts_with('/'))
        };
        let initialized = initialized.into_iter().flatten().take(MAX_ALTERNATIVES);
        let initialized: Vec<_> = initialized.filter(|node| !is_route(node)).collect();
        let guesses = stored.into_iter().flatten().chain(initialized).take(MAX_ALTERNATIVES);
        let guesses = self.union_of(guesses.map(|&node| Site::of(node)));
        if untracked && stored.is_none() {
            values.push(Value::unknown());
        }
        values.extend(guesses);
        values
    }
}
