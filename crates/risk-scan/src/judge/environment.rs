//! Setting environment variables.

use super::Judge;
use crate::flow::{Site, Value};
use crate::program::{Id, Node};

impl Judge<'_> {
    pub(super) fn store(&mut self, target: Id, value: Id) {
        let (object, names) = match self.program.nodes[target] {
            Node::Member(_, "env" | "environ") if self.is_environment(target) => {
                return self.set_environment(Site::of(value));
            }
            Node::Member(object, name) => (object, vec![name.into()]),
            Node::Index(object, key) => {
                (object, self.names.values(Site::of(key)).iter().map(Value::to_text).collect())
            }
            _ => return,
        };
        let watched = names.iter().any(|name| !self.index.variables.get(name).is_empty());
        if watched && self.is_environment(object) {
            names.iter().for_each(|name| self.set_variable(name, Site::of(value)));
        }
    }

    /// Whether the node is the process's environment, or a copy that is made for a child.
    pub(super) fn is_environment(&mut self, node: Id) -> bool {
        let is_own = |value: &Value| matches!(value, Value::Symbol(it) if matches!(&**it, "os.environ" | "process.env" | "Bun.env"));
        let nodes = &self.program.nodes;
        matches!(nodes[node], Node::Name("env", _))
            || self.names.values(Site::of(node)).iter().any(|value| match value {
                Value::Object(object) => match &nodes[object.node] {
                    Node::Object(entries) => entries.first().is_some_and(|first| {
                        self.names.values(Site::of(first.value)).iter().any(is_own)
                    }),
                    _ => false,
                },
                _ => is_own(value),
            })
    }

    pub(super) fn set_variable(&mut self, name: &str, value: Site) {
        if !self.index.variables.get(name).is_empty() {
            self.flow.texts(value).iter().for_each(|text| self.set_variable_to(name, text));
        }
    }

    pub(super) fn set_variable_to(&mut self, name: &str, value: &str) {
        let loads = match name {
            // Most often this only sets a memory limit.
            "NODE_OPTIONS" => {
                self.budget.spend(value.len());
                ["--require", "-r ", "--import", "-loader"].iter().any(|it| value.contains(it))
            }
            // Handing on the same PATH, or clearing a variable, loads nothing new.
            _ => !value.is_empty() && value != "${PATH}",
        };
        if loads {
            self.index.variables.get(name).iter().for_each(|rule| self.report(rule, name));
        }
    }

    pub(super) fn set_variables(&mut self, call: Site) {
        for entry in self.program.arguments(call.node) {
            match &entry.key {
                Some(name) => self.set_variable(name, call.with(entry.value)),
                None => self.set_environment(call.with(entry.value)),
            }
        }
        if let Some(value) = self.flow.argument(call, 1, &[]) {
            let names = self.flow.texts_or_hole(self.flow.argument(call, 0, &[]));
            names.iter().for_each(|name| self.set_variable(name, value));
        }
    }

    pub(super) fn set_environment(&mut self, environment: Site) {
        for value in self.flow.values(environment).iter() {
            let &Value::Object(object) = value else { continue };
            let Node::Object(entries) = &self.program.nodes[object.node] else { continue };
            self.budget.spend(entries.len());
            for entry in entries {
                self.set_variable(
                    entry.key.as_deref().unwrap_or_default(),
                    object.with(entry.value),
                );
            }
        }
    }
}
