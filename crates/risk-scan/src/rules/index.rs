//! The rules and operations, arranged for lookup by name.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::operations::{self, Operation};
use super::{Names, Rule, Trigger, When, rules};
use crate::Language;

pub(crate) struct Table<T>(HashMap<String, Vec<T>>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Clone> Table<T> {
    pub(crate) fn get(&self, name: &str) -> &[T] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }

    fn insert(&mut self, name: &str, entry: T) {
        self.0.entry(name.to_owned()).or_default().push(entry);
    }

    fn insert_all(&mut self, names: Names, entry: T) {
        expand(names).iter().for_each(|name| self.insert(name, entry.clone()));
    }
}

/// What it means to call something.
#[derive(Clone, Copy)]
pub(crate) enum Meaning {
    Finding(&'static Rule, When),
    Operation(Operation),
}

#[derive(Default)]
pub(crate) struct Calls {
    pub functions: Table<Meaning>,
    pub packages: Table<Meaning>,
    pub methods: Table<Meaning>,
    pub name_parts: Table<Meaning>,
}

#[derive(Clone)]
pub(crate) struct CommandPattern {
    pub rule: &'static Rule,
    /// The words after the program's name.
    pub words: Vec<String>,
    pub when: When,
}

#[derive(Default)]
pub(crate) struct Index {
    python: Calls,
    javascript: Calls,
    pub commands: Table<CommandPattern>,
    pub writers: Table<operations::Operands>,
    pub variables: Table<&'static Rule>,
    /// The rules that judge a path, each with its list of paths.
    pub places: Vec<(&'static Rule, &'static Trigger, Vec<String>)>,
}

impl Index {
    pub(crate) fn get() -> &'static Self {
        static INDEX: LazyLock<Index> = LazyLock::new(Index::build);
        &INDEX
    }

    pub(crate) fn calls(&self, language: Language) -> &Calls {
        if language == Language::Python { &self.python } else { &self.javascript }
    }

    fn build() -> Self {
        let mut index = Self::default();
        for rule in rules() {
            rule.triggers.iter().for_each(|trigger| index.add(rule, trigger));
        }
        for &(language, names, operation) in operations::CALLS {
            index.add_calls(language, names, Meaning::Operation(operation));
        }
        for &(names, operands) in operations::WRITERS {
            index.writers.insert_all(names, operands);
        }
        index
    }

    fn add(&mut self, rule: &'static Rule, trigger: &'static Trigger) {
        match *trigger {
            Trigger::Call(names, when) => {
                self.add_calls(rule.language, names, Meaning::Finding(rule, when));
            }
            Trigger::Command(names, when) => {
                for pattern in expand(names) {
                    let mut words = pattern.split_whitespace().map(str::to_owned);
                    let program = words.next().unwrap_or_default();
                    self.commands
                        .insert(&program, CommandPattern { rule, words: words.collect(), when });
                }
            }
            Trigger::Variable(names) => self.variables.insert_all(names, rule),
            Trigger::WriteTo(names) | Trigger::Socket(names) => {
                self.places.push((rule, trigger, expand(names)));
            }
            Trigger::WriteOutside => self.places.push((rule, trigger, Vec::new())),
        }
    }

    fn add_calls(&mut self, language: Language, names: Names, meaning: Meaning) {
        let calls =
            if language == Language::Python { &mut self.python } else { &mut self.javascript };
        for name in expand(names) {
            match (name.strip_prefix("*."), name.strip_suffix(".*")) {
                _ if name.starts_with('~') => calls.name_parts.insert(&name[1..], meaning),
                (Some(method), _) => calls.methods.insert(method, meaning),
                (_, Some(package)) => calls.packages.insert(package, meaning),
                _ => calls.functions.insert(&name, meaning),
            }
        }
    }
}

fn expand(names: Names) -> Vec<String> {
    alternatives(&mut names.chars())
}

/// Reads up to the `}` that closes this list.
fn alternatives(chars: &mut std::str::Chars) -> Vec<String> {
    let (mut done, mut current) = (Vec::new(), vec![String::new()]);
    loop {
        match chars.next() {
            Some('{') => {
                let endings = alternatives(chars);
                let join = |start: &String| endings.iter().map(|end| start.clone() + end).collect();
                current = current.iter().flat_map::<Vec<_>, _>(join).collect();
            }
            end @ (None | Some(',' | '}')) => {
                done.extend(current.iter().map(|name| name.trim().to_owned()));
                if end != Some(',') {
                    return done;
                }
                current = vec![String::new()];
            }
            Some(c) => current.iter_mut().for_each(|name| name.push(c)),
        }
    }
}
