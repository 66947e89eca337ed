//! Commands, whichever language starts them.

use std::rc::Rc;

use skillway_shell_spans::WordValue;
use skillway_shell_spans::programs::Launcher;

use super::words::{self, Word, is, is_option};
use super::{Judge, condition};
use crate::Language;
use crate::flow::{HOLE, Site, Value};
use crate::program::{Command, Node};
use crate::rules::CommandPattern;

/// Commands that need no judging, and are frequent enough for that to save most of the work.
const INERT: &[&str] = &["echo", "printf", "[", "test", "local", "return", "exit", "cat", "grep"];

/// What a command has besides its words.
#[derive(Default)]
pub(super) struct Surroundings {
    pub input: Option<Site>,
    pub directories: Vec<Rc<str>>,
}

impl Judge<'_> {
    pub(super) fn shell_command(&mut self, command: &Command) {
        if self.is_inert(command) {
            return;
        }
        self.code_lines = command.code_lines;
        for site in self.flow.sites(command.words) {
            let around = Surroundings {
                input: command.input.map(|input| site.with(input)),
                directories: self.flow.texts(site.with(command.directory)),
            };
            for value in self.flow.values(site).iter() {
                if let Value::List(items) = value {
                    let words = self.words(items);
                    self.command(words, &around);
                }
            }
        }
    }

    fn is_inert(&self, command: &Command) -> bool {
        let nodes = &self.program.nodes;
        let Node::List(words) = &nodes[command.words] else { return false };
        matches!(&nodes[words[0]], Node::Text(name) if INERT.contains(&&**name))
    }

    pub(super) fn words(&mut self, items: &[Site]) -> Vec<Word> {
        items.iter().map(|&item| self.flow.texts(item).into()).collect()
    }

    /// Judges a command, and each command that it runs in turn.
    pub(super) fn command(&mut self, words: Vec<Word>, around: &Surroundings) {
        let mut pending = vec![words];
        while let Some(words) = pending.pop() {
            let Some((programs, arguments)) = words.split_first() else { continue };
            let size: usize =
                words.iter().flat_map(|word| word.iter()).map(|it| 1 + it.len()).sum();
            for program in programs.iter() {
                self.budget.spend(size);
                if self.budget.is_spent() {
                    return;
                }
                pending.extend(self.program(program, arguments, around));
            }
        }
    }

    /// Judges one program with its arguments. Returns the command that it runs in turn, if any.
    fn program(&mut self, path: &str, words: &[Word], around: &Surroundings) -> Option<Vec<Word>> {
        if path.is_empty() || (path.contains(' ') && path.starts_with(char::is_alphabetic)) {
            // An unquoted variable that holds no word, or several.
            return Some(path.split_whitespace().map(words::word).chain(words.to_vec()).collect());
        }
        let name = program_name(path);
        if asks_about_itself(name, words) {
            return None;
        }
        for pattern in self.index.commands.get(name) {
            if fits(pattern, name, words) {
                let named = pattern.words.iter().map(String::as_str).filter(|word| *word != "_");
                self.report(
                    pattern.rule,
                    &[name].into_iter().chain(named).collect::<Vec<_>>().join(" "),
                );
            }
        }
        for &operands in self.index.writers.get(name) {
            for path in words::written(operands, words).iter().flat_map(|word| word.iter()) {
                self.write(path, &around.directories);
            }
        }
        match Language::of_interpreter(name) {
            Some(language) => self.interpreter(language, words, around),
            None => self.wrapped(name, words, around),
        }
    }

    fn wrapped(&mut self, name: &str, words: &[Word], around: &Surroundings) -> Option<Vec<Word>> {
        let after = |markers: &[&str]| {
            let at = words.iter().position(|word| markers.contains(&&*word[0]))?;
            Some(&words[at + 1..])
        };
        let start = match name {
            "find" => words.len() - after(&["-exec", "-execdir"])?.len(),
            "cmd" => words.len() - after(&["/c", "/C"])?.len(),
            "eval" | "trap" | "su" | "sg" | "fish" => {
                let code = if matches!(name, "eval" | "trap") { words } else { after(&["-c"])? };
                match code {
                    [first, ..] if name != "eval" || code.len() == 1 => {
                        self.embed(first, Language::Shell)
                    }
                    _ => self.embed(&[joined(code)], Language::Shell),
                }
                return None;
            }
            _ => match Launcher::named(name).filter(Launcher::runs_programs) {
                Some(launcher) => self.start_of_launched(launcher, words)?,
                None => self.start_of_wrapped(name, words)?,
            },
        };
        let input = (name == "xargs").then(|| self.flow.texts_or_hole(around.input).into());
        Some(words[start..].iter().cloned().chain(input).collect())
    }

    /// Where the command that `launcher` runs starts. Notes the variables that it is given.
    fn start_of_launched(&mut self, launcher: Launcher, words: &[Word]) -> Option<usize> {
        let values: Vec<_> = words.iter().map(|word| WordValue::literal(&word[0])).collect();
        let start = launcher.operand_index(&values)?;
        for word in words[..start].iter().filter(|word| !is_option(word)) {
            let Some((variable, value)) = word[0].split_once('=') else { continue };
            self.set_variable_to(variable, value);
            let values = word.iter().filter_map(|text| Some(text.split_once('=')?.1.into()));
            self.passed.insert(variable.to_owned(), values.collect());
        }
        Some(start)
    }

    /// Where a command starts among the arguments of a function from a sourced file, such as
    /// `retry 3 git fetch`.
    ///
    /// If the function's name does not say that it runs something, a program counts only when an
    /// option follows it. So `require_tools git curl` runs nothing.
    fn start_of_wrapped(&self, function: &str, words: &[Word]) -> Option<usize> {
        let runs = |part| matches!(part, "run" | "retry" | "exec" | "execute" | "try" | "with");
        let runs = function.split('_').any(runs);
        if !runs && !function.contains('_') {
            return None;
        }
        words.windows(2).position(|pair| {
            let program = &*pair[0][0];
            let known = !self.index.commands.get(program).is_empty()
                || Language::of_interpreter(program).is_some();
            known && (runs || is_option(&pair[1]))
        })
    }
}

/// The words as one line of shell, each by its first alternative.
pub(super) fn joined(words: &[Word]) -> Rc<str> {
    words.iter().map(|word| &*word[0]).collect::<Vec<_>>().join(" ").into()
}

fn asks_about_itself(program: &str, words: &[Word]) -> bool {
    match words {
        [only] => matches!(&*only[0], "--version" | "--help" | "-V" | "version" | "help"),
        // Only these are known to do nothing else. In `sudo make --help`, sudo still runs.
        [.., last] => {
            is(last, "--help")
                && matches!(
                    program,
                    "gh" | "aws" | "gcloud" | "az" | "git" | "claude" | "codex" | "tailscale"
                )
        }
        [] => false,
    }
}

fn program_name(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(HOLE);
    let name = name.strip_suffix(".exe").or(name.strip_suffix(".cmd")).unwrap_or(name);
    if name.starts_with("pip3") { "pip" } else { name }
}

fn fits(pattern: &CommandPattern, program: &str, words: &[Word]) -> bool {
    let mut operands = words::subcommands(program, words).into_iter();
    let present = |wanted: &String| match wanted.starts_with('-') {
        true => words.iter().any(|word| is(word, wanted)),
        false => operands.next().is_some_and(|word| wanted == "_" || is(word, wanted)),
    };
    pattern.words.iter().all(present) && condition::holds(pattern.when, words)
}
