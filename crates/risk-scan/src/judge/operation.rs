//! Calls in Python and JavaScript that write a file, run more code or set a variable.

use std::rc::Rc;

use super::Judge;
use super::command::{Surroundings, joined};
use super::words::{Word, word};
use crate::Language;
use crate::flow::{Site, Value};
use crate::program::{Id, Node};
use crate::rules::operations::Operation;

impl Judge<'_> {
    /// Judges the path that `call` writes to, the code that it runs or the variable that it sets.
    pub(super) fn operation(&mut self, operation: Operation, call: Site, callee: Id) {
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
