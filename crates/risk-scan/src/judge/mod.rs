//! Applies the rules to what a program does.

mod call;
mod command;
mod condition;
mod embedded;
mod environment;
mod operation;
mod place;
mod words;

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use crate::flow::{Budget, Detail, Flow, HOLE, Site};
use crate::program::{Action, Id, Program};
use crate::rules::{Index, Rule};
use crate::syntax::{self, Unparsable};
use crate::{Cause, Finding, Language};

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
    /// What has been assigned to each shell variable so far.
    assigned: HashMap<&'p str, Vec<Id>>,
    /// The variables that `env` gives to the current command.
    passed: HashMap<String, Vec<Rc<str>>>,
    /// The here-document that was last saved to each path, with its lines.
    saved: HashMap<Rc<str>, (Id, (u32, u32))>,
    only_queries: OnceCell<bool>,
    findings: Findings,
    error: Option<Unparsable>,
}

pub(crate) fn findings(text: &str, language: Language) -> Result<Vec<Finding>, Cause> {
    let budget = Budget::for_script(text.len());
    match syntax::parse(text, language).and_then(|program| judge(&program, language, &budget, 0)) {
        Ok(findings) => Ok(findings.into_values().collect()),
        Err(error) if budget.is_spent() => Err(Cause::TooComplex { line: error.line as usize }),
        Err(error) => Err(Cause::Unparsable { line: error.line as usize }),
    }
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
        assigned: HashMap::new(),
        passed: HashMap::new(),
        saved: HashMap::new(),
        only_queries: OnceCell::new(),
        findings: Findings::new(),
        error: None,
    };
    for &(line, ref action) in &program.actions {
        (judge.line, judge.code_lines, judge.embedded) = (line, (line, line), HashSet::new());
        judge.passed = HashMap::new();
        judge.action(action);
        if let Some(error) = judge.error.or(budget.is_spent().then_some(Unparsable { line })) {
            return Err(error);
        }
    }
    Ok(judge.findings)
}

impl<'p> Judge<'p> {
    fn action(&mut self, action: &'p Action) {
        match *action {
            Action::Call(call) => self.call(call),
            Action::Store { target, value } => self.store(target, value),
            Action::Command(ref command) => self.shell_command(command),
            Action::Assign { ref name, value } => {
                self.assigned.entry(name).or_default().push(value);
                self.set_variable(name, Site::of(value));
            }
            Action::Save { target, content, lines } => {
                let paths = self.flow.texts(Site::of(target)).into_iter();
                self.saved
                    .extend(paths.filter(|it| **it != *HOLE).map(|it| (it, (content, lines))));
            }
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
