//! Works out which texts, lists and library names a node can stand for.

mod collection;
mod library;
mod text;
mod value;

use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;

use value::distinct;
pub(crate) use value::{Context, HOLE, Site, Value, Values};

use crate::Language;
use crate::program::{FunctionId, Id, Node, Parameter, Program, UNKNOWN};

/// How deep the evaluation recurses before it sets the rest aside and starts again from there.
const MAX_STACK_LEVELS: usize = 24;
/// How many calls deep the arguments of different calls are told apart.
const MAX_CALL_LEVELS: usize = 3;
/// What working out one node costs, in the units of [`Budget`].
const NODE_COST: usize = 8;

/// The work that one scan may still do. A unit is about one byte kept or looked at.
pub(crate) struct Budget(Cell<usize>);

impl Budget {
    /// A budget that grows in step with the script, which keeps time and memory linear.
    pub(crate) fn for_script(bytes: usize) -> Self {
        Self(Cell::new((8 << 20) + 32 * bytes))
    }

    pub(crate) fn spend(&self, units: usize) {
        self.0.set(self.0.get().saturating_sub(units));
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}

/// How much a [`Flow`] works out. `Names` builds no texts or lists. That is enough to tell which
/// function is called, and most calls need nothing more.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    Names,
    Everything,
}

/// One call of a function, from which its parameters take their values.
#[derive(Clone, Copy)]
struct Frame {
    function: FunctionId,
    call: Site,
    level: usize,
}

pub(crate) struct Flow<'p> {
    program: &'p Program<'p>,
    language: Language,
    detail: Detail,
    budget: &'p Budget,
    known: Vec<Option<Values>>,
    known_in_context: HashMap<Site, Values>,
    frames: Vec<Frame>,
    frame_of_call: HashMap<(FunctionId, Site), usize>,
    depth: usize,
    set_aside: Option<Site>,
    nothing: Values,
}

impl<'p> Flow<'p> {
    pub(crate) fn new(
        program: &'p Program<'p>,
        language: Language,
        detail: Detail,
        budget: &'p Budget,
    ) -> Self {
        Self {
            program,
            language,
            detail,
            budget,
            known: vec![None; program.nodes.len()],
            known_in_context: HashMap::new(),
            frames: Vec::new(),
            frame_of_call: HashMap::new(),
            depth: 0,
            set_aside: None,
            nothing: Rc::new([]),
        }
    }

    /// Everything that the node can be.
    ///
    /// A node that lies deeper than [`MAX_STACK_LEVELS`] is set aside and worked out first. The
    /// node that needed it is then tried again, so the stack stays small.
    pub(crate) fn values(&mut self, site: Site) -> Values {
        if self.depth > 0 {
            return self.evaluate(site);
        }
        let mut waiting = Vec::new();
        let mut next = site;
        loop {
            let values = self.evaluate(next);
            if let Some(deeper) = self.set_aside.take() {
                self.remember(next, Some(self.nothing.clone()));
                waiting.push(std::mem::replace(&mut next, deeper));
            } else if let Some(outer) = waiting.pop() {
                self.remember(outer, None);
                next = outer;
            } else {
                return values;
            }
        }
    }

    /// The node once for each call of the function that it is in.
    pub(crate) fn sites(&mut self, node: Id) -> Vec<Site> {
        let function = self.program.owners[node];
        let calls = self.calls_of(function);
        if calls.is_empty() {
            return vec![Site::of(node)];
        }
        self.budget.spend(calls.len() * NODE_COST);
        let site = |&call| Site { node, context: self.enter(function, Site::of(call)) };
        calls.iter().map(site).collect()
    }

    fn calls_of(&self, function: FunctionId) -> &'p [Id] {
        let called_as = self.program.functions[function].called_as;
        called_as.and_then(|name| self.program.callers.get(&name)).map_or(&[], Vec::as_slice)
    }

    fn enter(&mut self, function: FunctionId, call: Site) -> Context {
        let level = call.context.map_or(0, |frame| self.frames[frame].level) + 1;
        if level > MAX_CALL_LEVELS {
            return None;
        }
        Some(*self.frame_of_call.entry((function, call)).or_insert_with(|| {
            self.frames.push(Frame { function, call, level });
            self.frames.len() - 1
        }))
    }

    /// Drops the context of `site` if it is a call of some other function than the node's own.
    fn narrow(&self, site: Site) -> Site {
        let applies =
            |&frame: &usize| self.frames[frame].function == self.program.owners[site.node];
        Site { context: site.context.filter(applies), ..site }
    }

    fn remember(&mut self, site: Site, values: Option<Values>) {
        match (self.narrow(site).context, values) {
            (None, values) => self.known[site.node] = values,
            (Some(_), Some(values)) => drop(self.known_in_context.insert(site, values)),
            (Some(_), None) => drop(self.known_in_context.remove(&site)),
        }
    }

    fn evaluate(&mut self, site: Site) -> Values {
        let site = self.narrow(site);
        let known = match site.context {
            None => self.known[site.node].as_ref(),
            Some(_) => self.known_in_context.get(&site),
        };
        self.budget.spend(known.map_or(NODE_COST, |values| 1 + values.len()));
        if self.set_aside.is_some() || self.budget.is_spent() {
            return self.nothing.clone();
        }
        if let Some(values) = known {
            return values.clone();
        }
        if self.depth == MAX_STACK_LEVELS {
            self.set_aside = Some(site);
            return self.nothing.clone();
        }
        // Until the node is worked out it has no values, which ends a cycle that leads back to it.
        self.remember(site, Some(self.nothing.clone()));
        self.depth += 1;
        let values = distinct(self.compute(site));
        self.depth -= 1;
        self.budget.spend(values.len() * if site.context.is_some() { NODE_COST } else { 1 });
        self.remember(site, self.set_aside.is_none().then(|| values.clone()));
        values
    }

    fn compute(&mut self, site: Site) -> Vec<Value> {
        match &self.program.nodes[site.node] {
            Node::Unknown => vec![Value::unknown()],
            Node::Text(text) => {
                self.budget.spend(text.len());
                vec![Value::text(&**text)]
            }
            Node::Module(name) => vec![self.module(name)],
            &Node::Name(name, earlier) => self.variable(site, name, earlier),
            &Node::Member(object, name) => self.member(site.with(object), name),
            &Node::Index(object, key) => self.index(site.with(object), site.with(key)),
            &Node::Each(collection) => self.each(site.with(collection)),
            &Node::Call(callee, _) => self.call(site, callee),
            Node::Either(choices) => self.union(site, choices),
            &Node::Spread(inner) => self.union(site, &[inner]),
            Node::Object(_) => vec![Value::Object(site)],
            &Node::Function(function) => vec![Value::Function(function)],
            Node::Parameter(parameter) => self.parameter(site, parameter),
            _ if self.detail == Detail::Names => vec![Value::unknown()],
            Node::Concat(parts) => self.concat(site, parts),
            &Node::Format(template, values) => self.percent(site.with(template), site.with(values)),
            Node::List(items) => self.lists(site, items.iter().copied()),
        }
    }

    fn union(&mut self, site: Site, nodes: &[Id]) -> Vec<Value> {
        self.union_of(nodes.iter().map(|&node| site.with(node)))
    }

    fn union_of(&mut self, sites: impl IntoIterator<Item = Site>) -> Vec<Value> {
        let mut values = Vec::new();
        for site in sites {
            values.extend_from_slice(&self.values(site));
        }
        values
    }

    /// The values that a variable can have. `earlier` is what it held where it was read.
    ///
    /// A variable of an outer function may be set again before this code runs, so its last value
    /// counts too.
    fn variable(&mut self, site: Site, name: &str, earlier: Option<Id>) -> Vec<Value> {
        let owner = self.program.owners[site.node];
        let used_before_set = earlier.is_none() && self.language != Language::Shell;
        let latest = self.program.lookup(owner, name);
        let latest = latest.filter(|&(holder, _)| holder != owner || used_before_set);
        match (earlier, latest.map(|(_, value)| value)) {
            (None, None) => self.global(name),
            (earlier, latest) => {
                self.union_of(earlier.into_iter().chain(latest).map(|node| site.with(node)))
            }
        }
    }

    fn parameter(&mut self, site: Site, parameter: &Parameter) -> Vec<Value> {
        if let Some(frame) = site.context {
            return self.passed(self.frames[frame].call, parameter);
        }
        let function = self.program.owners[site.node];
        let element = self.program.functions[function].element;
        match (self.calls_of(function), element.filter(|_| parameter.position == 0)) {
            (_, Some(element)) => self.union(site, &[element]),
            ([], None) => vec![Value::unknown()],
            (calls, None) => {
                calls.iter().flat_map(|&call| self.passed(Site::of(call), parameter)).collect()
            }
        }
    }

    fn passed(&mut self, call: Site, parameter: &Parameter) -> Vec<Value> {
        if parameter.rest {
            let rest = self.positional(call).skip(parameter.position);
            return self.lists(call, rest);
        }
        let argument = self.argument(call, parameter.position, &[parameter.name]);
        self.union_of(argument)
    }

    pub(crate) fn positional(&self, call: Site) -> impl Iterator<Item = Id> + use<'p> {
        let arguments = self.program.arguments(call.node);
        self.budget.spend(1 + arguments.len());
        arguments.iter().filter(|entry| entry.key.is_none()).map(|entry| entry.value)
    }

    pub(crate) fn keyword(&self, call: Site, names: &[&str]) -> Option<Site> {
        let arguments = self.program.arguments(call.node);
        self.budget.spend(arguments.len());
        let named = |key: &str| names.contains(&key);
        let entry = arguments.iter().find(|entry| entry.key.as_deref().is_some_and(named))?;
        Some(call.with(entry.value))
    }

    /// The argument that has one of these keywords, or else this position.
    pub(crate) fn argument(&self, call: Site, position: usize, names: &[&str]) -> Option<Site> {
        self.keyword(call, names).or_else(|| Some(call.with(self.positional(call).nth(position)?)))
    }

    fn call(&mut self, call: Site, callee: Id) -> Vec<Value> {
        if let Node::Member(receiver, method) = self.program.nodes[callee]
            && let Some(values) = self.method(call, call.with(receiver), method)
        {
            return values;
        }
        let mut values = Vec::new();
        for callee in self.values(call.with(callee)).iter() {
            match callee {
                Value::Symbol(name) => values.extend(self.library_call(call, name)),
                &Value::Function(function) => {
                    let body = Site { node: UNKNOWN, context: self.enter(function, call) };
                    values.extend(self.union(body, &self.program.functions[function].returns));
                }
                _ => values.push(Value::unknown()),
            }
        }
        values
    }
}
