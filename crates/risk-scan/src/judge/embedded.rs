//! Code that a script hands to an interpreter.

use std::rc::Rc;

use super::command::Surroundings;
use super::words::{Word, has_flag, is, is_option};
use super::{Findings, Judge, judge};
use crate::flow::{HOLE, Site};
use crate::program::{Node, Program, UNKNOWN};
use crate::syntax::{self, Unparsable};
use crate::{Language, MAX_EMBEDDING_LEVELS};

/// How many of a variable's latest assignments are handed to embedded code.
const MAX_INHERITED_VALUES: usize = 4;

impl Judge<'_> {
    /// Judges the code that an interpreter is given. Gives the command of `python -m`.
    pub(super) fn interpreter(
        &mut self,
        language: Language,
        words: &[Word],
        around: &Surroundings,
    ) -> Option<Vec<Word>> {
        let mut arguments = &words[..0];
        for (at, word) in words.iter().enumerate() {
            arguments = &words[at + 1..];
            let carries_code = match language {
                Language::JavaScript => {
                    ["-e", "-p", "-pe", "--eval", "--print", "eval"].contains(&&*word[0])
                }
                _ => has_flag(word, 'c'),
            };
            if carries_code {
                let (code, arguments) = arguments.split_first()?;
                self.embed_with(code, language, arguments);
                return None;
            }
            if language == Language::Python && is(word, "-m") {
                return Some(arguments.to_vec());
            }
            let is_value = at > 0 && ["-o", "-W", "-X", "-r"].contains(&&*words[at - 1][0]);
            if is(word, "-") || (language == Language::Shell && is(word, "-s")) {
                // Node keeps the dash among its arguments.
                arguments = if language == Language::JavaScript { &words[at..] } else { arguments };
                break;
            } else if !is_option(word) && !is_value {
                let &(code, lines) = word.iter().find_map(|path| self.saved.get(path))?;
                let code = self.flow.texts(Site::of(code));
                self.code_lines = lines;
                self.embed(&code, language);
                return None;
            }
        }
        let code = self.flow.texts(around.input?);
        self.embed_with(&code, language, arguments);
        None
    }

    pub(super) fn embed(&mut self, alternatives: &[Rc<str>], language: Language) {
        self.embed_with(alternatives, language, &[]);
    }

    fn embed_with(&mut self, alternatives: &[Rc<str>], language: Language, arguments: &[Word]) {
        let mut unread = 0;
        for code in alternatives {
            self.budget.spend(code.len());
            if self.budget.is_spent() || &**code == HOLE || !self.embedded.insert(code.clone()) {
                continue;
            }
            if self.level == MAX_EMBEDDING_LEVELS {
                return self.budget.spend(usize::MAX);
            }
            self.budget.spend(256 + 3 * code.len());
            let scanned = match syntax::parse(code, language) {
                Ok(mut program) => {
                    self.hand_down_variables(&mut program);
                    self.hand_down_arguments(&mut program, arguments);
                    judge(&program, language, self.budget, self.level + 1)
                }
                // The script may never build this alternative, so it is an error only if none parses.
                Err(_) if unread + 1 < alternatives.len() => {
                    unread += 1;
                    continue;
                }
                Err(error) => Err(error),
            };
            self.adopt(scanned);
        }
    }

    /// Gives the embedded program `inner` the value of each variable of this script that it names,
    /// whether or not the variable was exported.
    fn hand_down_variables(&mut self, inner: &mut Program) {
        for node in 0..inner.nodes.len() {
            let name = match &inner.nodes[node] {
                Node::Text(name) => &**name,
                Node::Member(_, name) | Node::Name(name, None) => name,
                _ => continue,
            };
            if name == "PATH" || inner.inherited.contains_key(name) {
                continue;
            }
            let texts = match (self.passed.get(name), self.assigned.get(name)) {
                (Some(texts), _) => texts.clone(),
                (_, Some(values)) => {
                    let latest = values.iter().rev().take(MAX_INHERITED_VALUES);
                    latest.flat_map(|&value| self.flow.texts(Site::of(value))).collect()
                }
                _ => continue,
            };
            let name = name.to_owned();
            if self.can_copy(&texts) {
                let value = inner.any_text(&texts);
                inner.inherited.insert(name, value);
            }
        }
    }

    fn hand_down_arguments(&mut self, inner: &mut Program, arguments: &[Word]) {
        if !arguments.is_empty() && arguments.iter().all(|word| self.can_copy(word)) {
            let words = arguments.iter().map(|word| inner.any_text(word));
            let words = [UNKNOWN].into_iter().chain(words).collect();
            inner.command_line = Some(inner.add(Node::List(words)));
        }
    }

    fn can_copy(&self, texts: &[Rc<str>]) -> bool {
        self.budget.spend(texts.iter().map(|text| 64 + text.len()).sum());
        !self.budget.is_spent()
    }

    fn adopt(&mut self, embedded: Result<Findings, Unparsable>) {
        let (first, last) = self.code_lines;
        let outer = |line: u32| (first + line - 1).min(last);
        match embedded {
            Ok(findings) => {
                for ((line, rule), mut finding) in findings {
                    finding.line = outer(line) as usize;
                    self.findings.entry((outer(line), rule)).or_insert(finding);
                }
            }
            Err(error) => self.error = Some(Unparsable { line: outer(error.line) }),
        }
    }
}
