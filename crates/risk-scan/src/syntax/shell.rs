//! Shell commands, as `shell-spans` reports them, to a program.

use std::collections::HashMap;
use std::ops::Range;

use skillway_shell_spans::{
    Assignment, Command, CommandKind, Expansion, PartKind, RedirectOperator, Word,
};

use super::Unparsable;
use crate::program::{
    self, Action, Callee, Entry, Id, Node, Parameter, Program, TOP_LEVEL, UNKNOWN,
};

struct Shell<'s, 'a> {
    text: &'a str,
    commands: &'s [Command<'a>],
    children: Vec<Vec<usize>>,
    /// What each command prints, once it has been read.
    outputs: Vec<Option<Id>>,
    newlines: Vec<usize>,
    /// Every function of the script, with its value once its definition has been passed.
    functions: HashMap<&'a str, Option<Id>>,
    directory: Id,
    /// How many arguments `shift` has dropped in this function.
    shifted: usize,
    /// The file to which the latest command's output is redirected.
    output_file: Option<Id>,
    program: Program<'a>,
}

pub(super) fn parse(text: &str) -> Result<Program<'_>, Unparsable> {
    let script = skillway_shell_spans::parse(text);
    let mut shell = Shell::new(text, script.commands());
    if let Some(offset) = script.unknown_at() {
        return Err(Unparsable { line: shell.line(offset) });
    }
    shell.run(0..script.commands().len());
    Ok(shell.program)
}

impl<'s, 'a> Shell<'s, 'a> {
    fn new(text: &'a str, commands: &'s [Command<'a>]) -> Self {
        let mut children = vec![Vec::new(); commands.len()];
        let mut functions = HashMap::new();
        for (index, command) in commands.iter().enumerate() {
            if let Some(parent) = command.parent {
                children[parent].push(index);
            }
            if let (CommandKind::Function, [name]) = (command.kind, &command.words[..]) {
                functions.insert(&text[name.span.clone()], None);
            }
        }
        let mut program = Program::new();
        Self {
            text,
            commands,
            children,
            outputs: vec![None; commands.len()],
            newlines: memchr::memchr_iter(b'\n', text.as_bytes()).collect(),
            functions,
            directory: program.text("."),
            shifted: 0,
            output_file: None,
            program,
        }
    }

    fn line(&self, offset: usize) -> u32 {
        self.newlines.partition_point(|&newline| newline < offset) as u32 + 1
    }

    fn act(&mut self, offset: usize, action: Action) {
        self.program.actions.push((self.line(offset), action));
    }

    fn source(&self, word: &Word) -> &'a str {
        &self.text[word.span.clone()]
    }

    /// Reads those of the commands that have not been read, and gives what they print.
    fn run(&mut self, indices: impl IntoIterator<Item = usize>) -> Id {
        let mut printed = Vec::new();
        for index in indices {
            if self.outputs[index].is_none() {
                self.outputs[index] = Some(UNKNOWN);
                let output = self.command(index);
                self.outputs[index] = Some(output);
                let command = &self.commands[index];
                let diverted = command.redirects.iter().any(|redirect| {
                    redirect.operator == RedirectOperator::DuplicateOutput
                        && redirect.descriptor != Some(2)
                });
                if command.piped_to.is_none() && !diverted {
                    printed.push(output);
                }
            }
        }
        self.program.either(printed)
    }

    /// Reads one command and those inside it, and gives what it prints. The recursion is as deep as
    /// the script's nesting, which `shell-spans` bounds.
    fn command(&mut self, index: usize) -> Id {
        let command = &self.commands[index];
        let input = self.redirects(command);
        let children = std::mem::take(&mut self.children[index]);
        match (command.kind, &command.words[..]) {
            (CommandKind::Simple, _) => self.simple(command, input),
            (CommandKind::Function, [name]) => self.function(self.source(name), children),
            (CommandKind::For, [name, items @ ..]) => {
                let items = self.list(items);
                let element = self.program.add(Node::Each(items));
                self.program.set(self.source(name), element);
                self.block(children)
            }
            (CommandKind::Subshell, _) => self.subshell(children),
            (_, words) => {
                self.list(words);
                self.block(children)
            }
        }
    }

    fn block(&mut self, commands: impl IntoIterator<Item = usize>) -> Id {
        let mark = self.program.enter_block();
        let output = self.run(commands);
        self.program.leave_block(mark);
        output
    }

    fn subshell(&mut self, commands: impl IntoIterator<Item = usize>) -> Id {
        let directory = self.directory;
        let output = self.block(commands);
        self.directory = directory;
        output
    }

    fn function(&mut self, name: &'a str, body: Vec<usize>) -> Id {
        let outer = (self.directory, self.shifted);
        (self.directory, self.shifted) = (UNKNOWN, 0);
        let mark = self.program.enter_function();
        let output = self.run(body);
        self.program.returns(output);
        let function = self.program.leave_function(mark);
        self.program.name_function(function, Callee::Plain(name));
        self.functions.insert(name, Some(function));
        (self.directory, self.shifted) = outer;
        UNKNOWN
    }

    /// Records the redirects, and gives the command's input.
    fn redirects(&mut self, command: &Command<'a>) -> Option<Id> {
        let mut input = command.piped_from.and_then(|from| self.outputs[from]);
        let mut output_file = None;
        for redirect in &command.redirects {
            let first_node = self.program.nodes.len();
            let target = self.word(redirect.heredoc.as_ref().unwrap_or(&redirect.target));
            if self.text[redirect.span.clone()].starts_with("<<-") {
                self.program.nodes[first_node..].iter_mut().for_each(strip_leading_tabs);
            }
            if matches!(redirect.operator, RedirectOperator::Heredoc | RedirectOperator::HereString)
            {
                input = Some(target);
            } else {
                let (directory, writes) = (self.directory, redirect.writes_file());
                self.act(redirect.span.start, Action::Redirect { target, directory, writes });
                output_file = output_file.or(writes.then_some(target));
            }
        }
        self.output_file = output_file;
        input
    }

    fn simple(&mut self, command: &Command<'a>, input: Option<Id>) -> Id {
        let name = command.words.first().map_or("", |word| self.source(word));
        let values = self.items(&command.words);
        for assignment in &command.assignments {
            self.assign(name, assignment);
        }
        let Some((_, operands)) = values.split_first() else {
            return self.program.either(Vec::new());
        };
        // Inside a function, one that is defined further down exists by the time it is called.
        let defined = |value: &&Option<Id>| value.is_some() || self.program.current != TOP_LEVEL;
        if let Some(&function) = self.functions.get(name).filter(defined) {
            let callee = self.program.add(Node::Name(name, Some(function.unwrap_or(UNKNOWN))));
            let arguments = operands.iter().copied().map(Entry::positional).collect();
            return self.program.call(callee, arguments);
        }
        if let ("cat" | "tee", Some(content)) = (name, input) {
            self.note_saved(command, operands.last().copied().filter(|_| name == "tee"), content);
        }
        let output = self.builtin(name, &command.words[1..], operands, input);
        let words = self.program.add(Node::List(values));
        let (directory, code_lines) = (self.directory, self.code_lines(command));
        let action = Action::Command(program::Command { words, input, directory, code_lines });
        self.act(command.words[0].span.start, action);
        output
    }

    /// Records the text that `cat` or `tee` saves to a file, because the script may run it later.
    fn note_saved(&mut self, command: &Command<'a>, operand: Option<Id>, content: Id) {
        if let Some(target) = operand.or(self.output_file) {
            let lines = self.code_lines(command);
            self.act(command.words[0].span.start, Action::Save { target, content, lines });
        }
    }

    fn code_lines(&self, command: &Command) -> (u32, u32) {
        let feeder = command.piped_from.map(|from| &self.commands[from]);
        let redirects = [command].into_iter().chain(feeder).flat_map(|it| &it.redirects);
        let lines = |span: &Range<usize>| (self.line(span.start), self.line(span.end));
        let mut words = command.words.iter().map(|word| lines(&word.span));
        let heredoc = redirects.filter_map(|redirect| redirect.heredoc.as_ref()).next();
        let line = self.line(command.words[0].span.start);
        words
            .find(|(first, last)| first != last)
            .or(heredoc.map(|body| lines(&body.span)))
            .unwrap_or((line, line))
    }

    /// Applies what a command does to the shell's own state, and gives what it prints.
    fn builtin(&mut self, name: &str, words: &[Word], values: &[Id], input: Option<Id>) -> Id {
        let is_operand = |(word, _): &(&Word, &Id)| !self.source(word).starts_with('-');
        let operands: Vec<Id> =
            words.iter().zip(values).filter(is_operand).map(|it| *it.1).collect();
        let last = operands.last().copied();
        match name {
            "cd" | "pushd" => {
                let target = last.unwrap_or_else(|| self.program.text("~"));
                self.directory = self.path_function("join", &[self.directory, target]);
                self.program.either(Vec::new())
            }
            "popd" => {
                self.directory = UNKNOWN;
                UNKNOWN
            }
            "shift" => {
                let count = words.first().and_then(|word| self.source(word).parse::<u8>().ok());
                self.shifted += usize::from(count.unwrap_or(1));
                UNKNOWN
            }
            "read" | "mapfile" | "readarray" => {
                for word in words {
                    self.program.set(self.source(word), UNKNOWN);
                }
                UNKNOWN
            }
            "pwd" => self.directory,
            "git" if words.iter().any(|word| self.source(word) == "--show-toplevel") => {
                self.directory
            }
            "echo" => {
                let space = self.program.text(" ");
                let parts = operands.iter().flat_map(|&operand| [space, operand]).skip(1);
                self.program.concat(parts.collect())
            }
            "printf" if !operands.is_empty() => {
                let values = self.program.add(Node::List(operands[1..].to_vec()));
                self.program.add(Node::Format(operands[0], values))
            }
            // Each gets a name of its own, so that what is saved to it can be found again.
            "mktemp" => self.program.text(format!("/tmp/{}", self.program.nodes.len())),
            "dirname" => self.path_function("dirname", &operands),
            "realpath" | "readlink" | "which" | "command" | "ls" => last.unwrap_or(UNKNOWN),
            "find" => self.path_function("join", &[*operands.first().unwrap_or(&UNKNOWN), UNKNOWN]),
            "cat" | "head" | "tail" | "sort" => input.unwrap_or(UNKNOWN),
            _ => UNKNOWN,
        }
    }

    fn path_function(&mut self, name: &'static str, arguments: &[Id]) -> Id {
        let module = self.program.add(Node::Module("os.path".into()));
        let callee = self.program.add(Node::Member(module, name));
        self.program.call(callee, arguments.iter().copied().map(Entry::positional).collect())
    }

    fn assign(&mut self, command: &str, assignment: &Assignment<'a>) {
        let name = assignment.name;
        if let Some(subscript) = &assignment.subscript {
            self.word(subscript);
        }
        let mut parts = self.items(&assignment.values);
        if assignment.append || assignment.subscript.is_some() {
            let old = self.program.read(name);
            parts.insert(
                0,
                if assignment.array { self.program.add(Node::Spread(old)) } else { old },
            );
        }
        let value = match &assignment.subscript {
            _ if assignment.array => self.program.add(Node::List(parts)),
            Some(_) => self.program.either(parts),
            None => self.program.concat(parts),
        };
        self.act(assignment.span.start, Action::Assign { name: name.to_owned(), value });
        match command {
            "local" | "declare" | "typeset" => self.program.set(name, value),
            "" | "export" | "readonly" => {
                // `test || NAME=value` may leave the earlier value in place.
                let before = self.text[..assignment.span.start].trim_end();
                let mark = self.program.enter_block();
                self.program.set_shared(name, value);
                if before.ends_with("||") || before.ends_with("&&") {
                    self.program.leave_block(mark);
                }
            }
            _ => {}
        }
    }

    fn items(&mut self, words: &[Word<'a>]) -> Vec<Id> {
        words.iter().map(|word| self.word(word)).collect()
    }

    fn list(&mut self, words: &[Word<'a>]) -> Id {
        let items = self.items(words);
        self.program.add(Node::List(items))
    }

    fn word(&mut self, word: &Word<'a>) -> Id {
        let mut parts = Vec::new();
        for part in &word.parts {
            parts.push(match &part.kind {
                PartKind::Text(text) if text.is_empty() => continue,
                PartKind::Text(text) => self.program.text(text.clone()),
                PartKind::Tilde("+" | "-") => UNKNOWN,
                PartKind::Tilde("") => self.program.text("~"),
                PartKind::Tilde(user) => self.program.text(format!("/home/{user}")),
                PartKind::Variable(variable) => self.variable(variable),
                PartKind::Substitution(inner) => self.subshell(inner.commands.clone()),
                PartKind::Arithmetic(expression) => {
                    self.word(expression);
                    UNKNOWN
                }
                _ => UNKNOWN,
            });
        }
        self.program.concat(parts)
    }

    fn variable(&mut self, variable: &Expansion<'a>) -> Id {
        let index = variable.subscript.as_ref().map(|it| (self.source(it), self.word(it)));
        let operand = variable.operand.as_ref().map_or(UNKNOWN, |operand| self.word(operand));
        let position = variable.name.parse::<usize>().ok().and_then(|it| it.checked_sub(1));
        let value = match (variable.name, index) {
            _ if !variable.prefix.is_empty() => UNKNOWN,
            ("@" | "*", _) => self.parameter(0, true),
            ("PWD", _) => self.directory,
            (name, index) => match (position, self.program.read(name), index) {
                (Some(position), ..) => self.parameter(position.min(u8::MAX.into()), false),
                (_, array, Some(("@" | "*", _))) => self.program.add(Node::Spread(array)),
                (_, array, Some(_)) => self.program.add(Node::Each(array)),
                (_, value, None) => value,
            },
        };
        match variable.operator {
            "" | "?" | ":?" | "%" | "%%" | "/" | "//" => value,
            "-" | ":-" => self.program.either(vec![value, operand]),
            "=" | ":=" => {
                let value = self.program.either(vec![value, operand]);
                self.program.set_shared(variable.name, value);
                value
            }
            "+" | ":+" => operand,
            _ => UNKNOWN,
        }
    }

    fn parameter(&mut self, position: usize, rest: bool) -> Id {
        let parameter = Parameter { name: "", position: position + self.shifted, rest };
        let value = self.program.add(Node::Parameter(parameter));
        if rest { self.program.add(Node::Spread(value)) } else { value }
    }
}

/// What `<<-` does to the text of a here-document.
fn strip_leading_tabs(node: &mut Node) {
    if let Node::Text(text) = node {
        *text = text.split_inclusive('\n').map(|line| line.trim_start_matches('\t')).collect();
    }
}
