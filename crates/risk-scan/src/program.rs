//! A script of any language, reduced to where its values come from and what it does with them.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// An index into [`Program::nodes`].
pub(crate) type Id = usize;
/// An index into [`Program::functions`].
pub(crate) type FunctionId = usize;

/// The node that stands for any value that is not followed.
pub(crate) const UNKNOWN: Id = 0;
/// The code outside every function.
pub(crate) const TOP_LEVEL: FunctionId = 0;

pub(crate) enum Node<'a> {
    Unknown,
    Text(Cow<'a, str>),
    /// An imported module.
    Module(Cow<'a, str>),
    /// A variable, with what it held at this point if it had been assigned by then.
    Name(&'a str, Option<Id>),
    Member(Id, &'a str),
    Index(Id, Id),
    /// Any one item of a collection.
    Each(Id),
    Call(Id, Vec<Entry<'a>>),
    Concat(Vec<Id>),
    /// Python's `%` operator.
    Format(Id, Id),
    Either(Vec<Id>),
    List(Vec<Id>),
    Spread(Id),
    Object(Vec<Entry<'a>>),
    Function(FunctionId),
    Parameter(Parameter<'a>),
}

/// An argument of a call or a property of an object.
#[derive(Clone)]
pub(crate) struct Entry<'a> {
    pub key: Option<Cow<'a, str>>,
    pub value: Id,
}

impl Entry<'_> {
    pub(crate) fn positional(value: Id) -> Self {
        Self { key: None, value }
    }
}

pub(crate) struct Parameter<'a> {
    pub name: &'a str,
    pub position: usize,
    /// Whether it gathers all the remaining arguments.
    pub rest: bool,
}

/// How calls name a function: `f(…)` or `x.f(…)`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Callee<'a> {
    Plain(&'a str),
    Method(&'a str),
}

#[derive(Default)]
pub(crate) struct Function<'a> {
    pub called_as: Option<Callee<'a>>,
    pub returns: Vec<Id>,
    /// Its first argument, when it is the callback of `forEach` or the like.
    pub element: Option<Id>,
    parent: FunctionId,
    variables: HashMap<&'a str, Id>,
}

/// Something a script does, for the rules to judge.
pub(crate) enum Action {
    Call(Id),
    /// An assignment to a member or an index.
    Store {
        target: Id,
        value: Id,
    },
    Command(Command),
    Redirect {
        target: Id,
        directory: Id,
        writes: bool,
    },
    /// A here-document that is saved to a file, with its first and last line.
    Save {
        target: Id,
        content: Id,
        lines: (u32, u32),
    },
    /// An assignment to a shell variable.
    Assign {
        name: String,
        value: Id,
    },
}

/// A simple command of the shell.
pub(crate) struct Command {
    /// The list of its words.
    pub words: Id,
    /// What a here-document or a pipe gives it to read.
    pub input: Option<Id>,
    pub directory: Id,
    /// The first and last line of the code that it may carry in a here-document or a long word.
    pub code_lines: (u32, u32),
}

/// The value that a variable had before a block changed it.
struct Earlier<'a> {
    name: &'a str,
    value: Id,
    shadowed: bool,
}

pub(crate) struct Program<'a> {
    pub nodes: Vec<Node<'a>>,
    /// The function that each node is in.
    pub owners: Vec<FunctionId>,
    pub functions: Vec<Function<'a>>,
    /// Each action with its line.
    pub actions: Vec<(u32, Action)>,
    pub callers: HashMap<Callee<'a>, Vec<Id>>,
    /// What is assigned to a property of this name, on any object.
    pub stored: HashMap<Cow<'a, str>, Vec<Id>>,
    /// What a property of this name holds in any object literal.
    pub initialized: HashMap<Cow<'a, str>, Vec<Id>>,
    /// The names of the classes that the script defines.
    pub classes: HashSet<&'a str>,
    /// The modules of `from … import *`.
    pub wildcard_modules: Vec<String>,
    /// The environment variables that the script around this one has set.
    pub inherited: HashMap<String, Id>,
    /// The list of this program's name and arguments, if the script around it says what they are.
    pub command_line: Option<Id>,
    pub current: FunctionId,
    earlier: Vec<Earlier<'a>>,
}

/// Where a block or a function began, to be handed back when it ends.
#[derive(Clone, Copy)]
pub(crate) struct Mark(usize);

impl<'a> Program<'a> {
    pub(crate) fn new() -> Self {
        Self {
            nodes: vec![Node::Unknown],
            owners: vec![TOP_LEVEL],
            functions: vec![Function::default()],
            actions: Vec::new(),
            callers: HashMap::new(),
            stored: HashMap::new(),
            initialized: HashMap::new(),
            classes: HashSet::new(),
            wildcard_modules: Vec::new(),
            inherited: HashMap::new(),
            command_line: None,
            current: TOP_LEVEL,
            earlier: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, node: Node<'a>) -> Id {
        self.nodes.push(node);
        self.owners.push(self.current);
        self.nodes.len() - 1
    }

    pub(crate) fn text(&mut self, text: impl Into<Cow<'a, str>>) -> Id {
        self.add(Node::Text(text.into()))
    }

    pub(crate) fn either(&mut self, choices: Vec<Id>) -> Id {
        match choices[..] {
            [only] => only,
            _ => self.add(Node::Either(choices)),
        }
    }

    pub(crate) fn any_text(&mut self, texts: &[Rc<str>]) -> Id {
        let texts = texts.iter().map(|text| self.text(text.to_string())).collect();
        self.either(texts)
    }

    pub(crate) fn concat(&mut self, parts: Vec<Id>) -> Id {
        match parts[..] {
            [only] => only,
            _ => self.add(Node::Concat(parts)),
        }
    }

    pub(crate) fn item(&mut self, list: Id, position: usize) -> Id {
        let position = self.text(position.to_string());
        self.add(Node::Index(list, position))
    }

    /// Adds a call, and notes it as a source of the parameters of functions of that name.
    pub(crate) fn call(&mut self, callee: Id, arguments: Vec<Entry<'a>>) -> Id {
        let call = self.add(Node::Call(callee, arguments));
        let called_as = match self.nodes[callee] {
            Node::Name(name, _) => Callee::Plain(name),
            Node::Member(_, name) => Callee::Method(name),
            _ => return call,
        };
        self.callers.entry(called_as).or_default().push(call);
        call
    }

    pub(crate) fn arguments(&self, call: Id) -> &[Entry<'a>] {
        match &self.nodes[call] {
            Node::Call(_, arguments) => arguments,
            _ => &[],
        }
    }

    pub(crate) fn read(&mut self, name: &'a str) -> Id {
        let value = self.lookup(self.current, name).map(|(_, value)| value);
        self.add(Node::Name(name, value))
    }

    /// The nearest function around `function` that has this variable, and its latest value there.
    pub(crate) fn lookup(&self, mut function: FunctionId, name: &str) -> Option<(FunctionId, Id)> {
        loop {
            match self.functions[function].variables.get(name) {
                Some(&value) => return Some((function, value)),
                None if function == TOP_LEVEL => return None,
                None => function = self.functions[function].parent,
            }
        }
    }

    /// Sets a variable of the current function.
    pub(crate) fn set(&mut self, name: &'a str, value: Id) {
        self.bind(name, value, false);
    }

    /// Introduces a variable that hides any other of its name until the block ends.
    pub(crate) fn declare(&mut self, name: &'a str, value: Id) {
        self.bind(name, value, true);
    }

    /// Sets a variable that code outside the current function may see too.
    pub(crate) fn set_shared(&mut self, name: &'a str, value: Id) {
        let (holder, old) = self.lookup(self.current, name).unzip();
        let holder = holder.unwrap_or(TOP_LEVEL);
        if holder != self.current {
            let merged = self.either([value].into_iter().chain(old).collect());
            self.functions[holder].variables.insert(name, merged);
            if let Some(old) = old {
                self.set(name, old);
            }
        }
        self.set(name, value);
    }

    fn bind(&mut self, name: &'a str, value: Id, shadowed: bool) {
        self.name_function(value, Callee::Plain(name));
        if let Some(value) = self.functions[self.current].variables.insert(name, value) {
            self.earlier.push(Earlier { name, value, shadowed });
        }
    }

    pub(crate) fn store(&mut self, property: impl Into<Cow<'a, str>>, value: Id) {
        self.stored.entry(property.into()).or_default().push(value);
    }

    pub(crate) fn name_function(&mut self, value: Id, name: Callee<'a>) {
        if let Node::Function(function) = self.nodes[value] {
            self.functions[function].called_as.get_or_insert(name);
        }
    }

    pub(crate) fn returns(&mut self, value: Id) {
        self.functions[self.current].returns.push(value);
    }

    pub(crate) fn enter_block(&self) -> Mark {
        Mark(self.earlier.len())
    }

    /// Ends a block. It may not have run, so each variable that it set holds the new value or the old.
    pub(crate) fn leave_block(&mut self, mark: Mark) {
        let changes = self.earlier.split_off(mark.0.min(self.earlier.len()));
        for Earlier { name, value, shadowed } in changes.into_iter().rev() {
            let latest = self.functions[self.current].variables.get(name).filter(|_| !shadowed);
            let merged = self.either([value].into_iter().chain(latest.copied()).collect());
            self.functions[self.current].variables.insert(name, merged);
        }
    }

    pub(crate) fn enter_function(&mut self) -> Mark {
        self.functions.push(Function { parent: self.current, ..Function::default() });
        self.current = self.functions.len() - 1;
        self.enter_block()
    }

    /// Ends the current function and gives its value.
    pub(crate) fn leave_function(&mut self, mark: Mark) -> Id {
        self.earlier.truncate(mark.0);
        let function = self.current;
        self.current = self.functions[function].parent;
        self.add(Node::Function(function))
    }
}
