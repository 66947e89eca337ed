//! Applies the rules to what a program does.

mod call;
mod command;
mod condition;
mod place;
mod words;

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use crate::flow::{Budget, Detail, Flow, HOLE, Site, Value};
use crate::program::{Action, Id, Node, Program};
use crate::rules::{Index, Rule};
use crate::syntax::{self, Unparsable};
use crate::{Finding, Language, MAX_EMBEDDING_LEVELS};

/// How much of a path or a name a reason quotes, in characters.
const MAX_QUOTED_CHARS: usize = 80;

/// The first finding of each rule on each line.
type Findings = BTreeMap<(u32, &'static str), Finding>;

struct Judge<'p> {
    program: &'p Program<'p>,
    language: Language,
    index: &'static Index,
    budget: &'p Budget,
    names: Flow<'p>,
    flow: Flow<'p>,
    /// How many scripts this one is embedded in.
    level: usize,
    line: u32,
    /// The lines to which those of code embedded in the current action correspond.
    code_lines: (u32, u32),
    /// The code that the current action has been seen to run.
    embedded: HashSet<Rc<str>>,
    findings: Findings,
    error: Option<Unparsable>,
}

pub(crate) fn findings(text: &str, language: Language) -> Result<Vec<Finding>, Unparsable> {
    let program = syntax::parse(text, language)?;
    let findings = judge(&program, language, &Budget::for_script(text.len()), 0)?;
    Ok(findings.into_values().collect())
}

fn judge(
    program: &Program,
    language: Language,
    budget: &Budget,
    level: usize,
) -> Result<Findings, Unparsable> {
    let mut judge = Judge {
        program,
        language,
        index: Index::get(),
        budget,
        names: Flow::new(program, language, Detail::Names, budget),
        flow: Flow::new(program, language, Detail::Everything, budget),
        level,
        line: 0,
        code_lines: (0, 0),
        embedded: HashSet::new(),
        findings: Findings::new(),
        error: None,
    };
    for &(line, ref action) in &program.actions {
        (judge.line, judge.code_lines, judge.embedded) = (line, (line, line), HashSet::new());
        judge.action(action);
        if let Some(error) = judge.error.or(budget.is_spent().then_some(Unparsable { line })) {
            return Err(error);
        }
    }
    Ok(judge.findings)
}

impl Judge<'_> {
    fn action(&mut self, action: &Action) {
        match *action {
            Action::Call(call) => self.call(call),
            Action::Store { target, value } => self.store(target, value),
            Action::Command(ref command) => self.shell_command(command),
            Action::Assign { ref name, value } => self.set_variable(name, Site::of(value)),
            Action::Redirect { target, directory, writes } => {
                let directories = self.flow.texts(Site::of(directory));
                for site in self.flow.sites(target) {
                    for path in self.flow.texts(site) {
                        self.socket(&path);
                        if writes {
                            self.write(&path, &directories);
                        }
                    }
                }
            }
        }
    }

    fn store(&mut self, target: Id, value: Id) {
        let (object, names) = match self.program.nodes[target] {
            Node::Member(object, name) => (object, vec![name.into()]),
            Node::Index(object, key) => {
                (object, self.names.values(Site::of(key)).iter().map(Value::to_text).collect())
            }
            _ => return,
        };
        let is_environment = |value: &Value| matches!(value, Value::Symbol(it) if matches!(&**it, "os.environ" | "process.env" | "Bun.env"));
        let named_so = matches!(self.program.nodes[object], Node::Name("env", _));
        if named_so || self.names.values(Site::of(object)).iter().any(is_environment) {
            names.iter().for_each(|name| self.set_variable(name, Site::of(value)));
        }
    }

    fn set_variable(&mut self, name: &str, value: Site) {
        if !self.index.variables.get(name).is_empty() {
            self.flow.texts(value).iter().for_each(|text| self.set_variable_to(name, text));
        }
    }

    fn set_variable_to(&mut self, name: &str, value: &str) {
        // Handing on the same PATH, or clearing a variable, loads nothing new.
        if !value.is_empty() && value != "${PATH}" {
            self.index.variables.get(name).iter().for_each(|rule| self.report(rule, name));
        }
    }

    /// Scans code that the script hands to an interpreter.
    fn embed(&mut self, alternatives: &[Rc<str>], language: Language) {
        for code in alternatives {
            self.budget.spend(code.len());
            if self.budget.is_spent() || &**code == HOLE || !self.embedded.insert(code.clone()) {
                continue;
            }
            self.budget.spend(256 + 3 * code.len());
            let scanned = match syntax::parse(code, language) {
                _ if self.level == MAX_EMBEDDING_LEVELS => Err(Unparsable { line: 1 }),
                Ok(program) => judge(&program, language, self.budget, self.level + 1),
                // Text that was pieced together here may be one that the script never makes.
                Err(_) if alternatives.len() > 1 || code.contains(HOLE) => continue,
                Err(error) => Err(error),
            };
            self.adopt(scanned);
        }
    }

    fn adopt(&mut self, embedded: Result<Findings, Unparsable>) {
        let (first, last) = self.code_lines;
        let outer = |line: u32| (first + line - 1).min(last);
        match embedded {
            Ok(findings) => {
                for ((line, rule), finding) in findings {
                    let finding = Finding { line: outer(line) as usize, ..finding };
                    self.findings.entry((outer(line), rule)).or_insert(finding);
                }
            }
            Err(error) => self.error = Some(Unparsable { line: outer(error.line) }),
        }
    }

    fn report(&mut self, rule: &'static Rule, subject: &str) {
        self.findings.entry((self.line, rule.id)).or_insert_with(|| Finding {
            category: rule.category,
            line: self.line as usize,
            rule: rule.id,
            reason: rule.reason.replace("{}", &quotable(subject)),
        });
    }
}

/// The script's own text, cut short and with invisible characters spelled out.
fn quotable(subject: &str) -> String {
    let mut quoted = String::new();
    let mut chars = subject.chars();
    for c in chars.by_ref().take(MAX_QUOTED_CHARS) {
        match c {
            _ if HOLE.starts_with(c) => quoted.push('…'),
            '\\' | '\'' | '"' => quoted.push(c),
            _ => quoted.extend(c.escape_debug()),
        }
    }
    quoted.extend(chars.next().map(|_| '…'));
    quoted
}
