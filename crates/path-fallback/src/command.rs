//! Mending the paths in a bash command.

use std::collections::HashSet;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use skillway_shell_spans::{
    Command, CommandKind, PartKind, RedirectOperator, Script, Span, parse, quote,
};

use crate::argument::{Argument, Environment};
use crate::earlier::{Earlier, is_inert};
use crate::interpreter::interpreter;
use crate::launcher::{Launch, launch};
use crate::reader::{Reading, reading};
use crate::{Change, Fallback, Outcome, Reason, SkillFile};

/// The longest command that is looked at. A longer one passes untouched.
pub const MAX_COMMAND_BYTES: usize = 1024 * 1024;

/// No file system takes a longer path.
const MAX_PATH_BYTES: usize = 4096;

/// The builtins after which relative paths may start somewhere else.
const MOVING_BUILTINS: [&str; 4] = ["cd", "pushd", "popd", "eval"];

/// A command with its words evaluated and their roles known. Only simple commands have any.
struct Call<'a> {
    words: Vec<Argument<'a>>,
    launch: Launch,
    reading: Option<Reading>,
}

impl<'a> Call<'a> {
    fn new(command: &'a Command, environment: &Environment<'a>, functions: &HashSet<&str>) -> Self {
        let simple = command.words.iter().filter(|_| command.kind == CommandKind::Simple);
        let words: Vec<_> = simple.map(|word| environment.argument(word)).collect();
        if words.first().is_some_and(|name| functions.contains(name.start())) {
            return Self { words, launch: Launch::default(), reading: None };
        }
        let launch = launch(&words);
        let reading = launch.programs.last().and_then(|&program| reading(&words, program));
        Self { words, launch, reading }
    }

    /// The name of the program that does the work, and the words that are its own to use.
    fn program(&self) -> Option<(&str, &[Argument<'a>])> {
        let index = self.launch.programs.last().copied().unwrap_or(0);
        let name = self.words.get(index)?.exact().unwrap_or_default();
        Some((name, &self.words[self.launch.script.unwrap_or(index) + 1..]))
    }

    fn moves(&self) -> bool {
        self.program().is_some_and(|(name, _)| MOVING_BUILTINS.contains(&name))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Program,
    Script,
    /// A file or a folder to read.
    Operand,
    /// One regular file to read.
    Input,
}

pub(crate) fn resolve(fallback: &Fallback, text: &str) -> Option<Outcome> {
    if text.len() > MAX_COMMAND_BYTES || fallback.cannot_apply(text) {
        return None;
    }
    let script = parse(text);
    let commands = script.commands();
    let environment = Environment::new(fallback, &script);
    let functions = commands.iter().filter(|command| command.kind == CommandKind::Function);
    let functions = functions.filter_map(|it| it.words.first()?.parts.first()?.text()).collect();
    let calls: Vec<_> = commands.iter().map(|it| Call::new(it, &environment, &functions)).collect();

    let mut mender = Mender::new(fallback, text);
    // Within a pipeline or a loop, a file may be written before a word to its left is used.
    for redirect in commands.iter().flat_map(|it| &it.redirects).filter(|it| it.writes_file()) {
        mender.earlier.write(fallback.workspace, &environment.argument(&redirect.target));
    }
    let mendable = if script.unknown_at().is_some() { 0 } else { first_moved(commands, &calls) };
    let captured = captured_outputs(&script, &calls);
    for (index, (command, call)) in commands.iter().zip(&calls).enumerate() {
        mender.may_edit = index < mendable;
        mender.nested = command.parent.is_some();
        mender.call(call, captured[index]);
        if call.reading.is_some() {
            for input in command.redirects.iter().filter(|it| it.operator == RedirectOperator::Read)
            {
                mender.word(&environment.argument(&input.target), Role::Input);
            }
        }
    }
    mender.finish()
}

/// The index of the first command that may run after the working directory has changed.
fn first_moved(commands: &[Command], calls: &[Call]) -> usize {
    let Some(moved) = calls.iter().position(Call::moves) else { return commands.len() };
    // A loop comes round again, and a function may be called later.
    let repeats = |(index, command): (usize, &Command)| match command.kind {
        CommandKind::While | CommandKind::For => command.span.end >= commands[moved].span.end,
        kind => kind == CommandKind::Function || index == moved,
    };
    commands.iter().enumerate().position(repeats).unwrap_or(moved)
}

/// For each command, whether its output may reach something that does more than read:
/// `find scripts | xargs rm` and `rm $(ls scripts/*)` must never be given a skill's paths.
fn captured_outputs(script: &Script, calls: &[Call]) -> Vec<bool> {
    let commands = script.commands();
    let mut captured = vec![false; commands.len()];
    for part in script.words().flat_map(|word| &word.parts) {
        if let PartKind::Substitution(substitution) = &part.kind {
            captured[substitution.commands.clone()].fill(true);
        }
    }
    for (index, command) in commands.iter().enumerate().rev() {
        let saved = command.redirects.iter().any(|redirect| {
            redirect.writes_file() && redirect.target.literal().is_none_or(|it| it != "/dev/null")
        });
        let only_reads = |call: &Call| {
            call.reading.is_some()
                || call.program().is_some_and(|it| it.0 != "read" && is_inert(it.0))
        };
        let piped =
            command.piped_to.is_some_and(|next| captured[next] || !only_reads(&calls[next]));
        captured[index] |= saved || piped || command.kind == CommandKind::Function;
    }
    for (index, command) in commands.iter().enumerate() {
        captured[index] |= command.parent.is_some_and(|parent| captured[parent]);
    }
    captured
}

struct Mender<'a> {
    fallback: &'a Fallback<'a>,
    text: &'a str,
    earlier: Earlier,
    /// Where relative paths start, while that is known.
    directory: Option<PathBuf>,
    may_edit: bool,
    /// Whether the current command may be within backticks or a here-document.
    nested: bool,
    edits: Vec<(Span, String)>,
    outcome: Outcome,
}

impl<'a> Mender<'a> {
    fn new(fallback: &'a Fallback<'a>, text: &'a str) -> Self {
        Self {
            fallback,
            text,
            earlier: Earlier::default(),
            directory: Some(fallback.workspace.to_owned()),
            may_edit: false,
            nested: false,
            edits: Vec::new(),
            outcome: Outcome::default(),
        }
    }

    fn call(&mut self, call: &Call, captured: bool) {
        for program in call.launch.programs.iter().map(|&index| &call.words[index]) {
            // A name without a slash is looked up in `PATH`.
            if program.start().contains('/') {
                self.word(program, Role::Program);
            }
        }
        if let Some(script) = call.launch.script {
            self.word(&call.words[script], Role::Script);
        }
        match (&call.reading, call.program()) {
            (Some(reading), _) if captured && reading.prints_names => {}
            (Some(reading), _) => {
                let role = if captured { Role::Input } else { Role::Operand };
                reading.files.iter().for_each(|&index| self.word(&call.words[index], role));
            }
            (None, Some((name, arguments))) if call.moves() => {
                let target = arguments.last().and_then(Argument::exact).filter(|_| name == "cd");
                self.directory = target.and_then(|target| self.absolute(target));
            }
            (None, Some((name, arguments))) if self.may_edit => {
                self.earlier.run(self.fallback.workspace, name, arguments);
            }
            _ => {}
        }
    }

    fn absolute(&self, path: &str) -> Option<PathBuf> {
        let base = if path.starts_with('/') { Path::new("/") } else { self.directory.as_ref()? };
        Some(base.join(path)).filter(|path| path.as_os_str().len() <= MAX_PATH_BYTES)
    }

    fn word(&mut self, word: &Argument, role: Role) {
        let Some(value) = word.value.as_deref() else { return };
        let (path, pattern) = value.split_at(value.len() - word.pattern_length);
        if matches!(path, "" | "-") || (!pattern.is_empty() && role != Role::Operand) {
            return;
        }
        let written = &self.text[word.span.clone()];
        let mut file = None;
        if let Some((found, reason)) = self.stand_in(path, role)
            && let Some(quoted) = found.path.to_str().and_then(|path| self.quote(path))
        {
            self.edits.push((word.span.clone(), quoted + pattern));
            let written = written.strip_suffix(pattern).unwrap_or(written).to_owned();
            self.outcome.changes.push(Change { written, file: found.clone(), reason });
            file = Some(found);
        }
        if matches!(role, Role::Program | Role::Script)
            && let Some(file) = file.or_else(|| self.fallback.owner(&self.absolute(path)?))
        {
            if role == Role::Program && self.may_edit {
                self.supply_interpreter(word, &file);
            }
            self.outcome.runs.push(file);
        }
    }

    fn stand_in(&self, path: &str, role: Role) -> Option<(SkillFile, Reason)> {
        if !self.may_edit {
            return None;
        }
        let fits = if role == Role::Operand { Path::exists } else { Path::is_file };
        let is_run = matches!(role, Role::Program | Role::Script);
        let found = self.fallback.find(path.as_ref(), fits)?;
        (!self.earlier.may_have_created(self.fallback.workspace, path.as_ref(), is_run))
            .then_some(found)
    }

    fn supply_interpreter(&mut self, word: &Argument, file: &SkillFile) -> Option<()> {
        let words = interpreter(&file.path)?;
        let quoted: Option<Vec<_>> = words.iter().map(|word| self.quote(word)).collect();
        self.edits.push((word.span.start..word.span.start, quoted?.join(" ") + " "));
        self.outcome.changes.push(Change {
            written: self.text[word.span.clone()].to_owned(),
            file: file.clone(),
            reason: Reason::NotExecutable(words.join(" ")),
        });
        Some(())
    }

    /// Backticks and here-documents find their ends before they look at quotes.
    fn quote(&self, value: &str) -> Option<String> {
        (!self.nested || !value.contains(['`', '\\', '\n'])).then(|| quote(value))
    }

    fn finish(mut self) -> Option<Outcome> {
        self.edits.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut command, mut copied) = (String::new(), 0);
        for (span, replacement) in &self.edits {
            command.extend([&self.text[copied..span.start], replacement]);
            copied = span.end;
        }
        self.outcome.command = (!self.edits.is_empty()).then(|| command + &self.text[copied..]);
        keep_first_of_each(&mut self.outcome.changes);
        keep_first_of_each(&mut self.outcome.runs);
        (self.outcome != Outcome::default()).then_some(self.outcome)
    }
}

fn keep_first_of_each<T: Clone + Eq + Hash>(items: &mut Vec<T>) {
    let mut seen = HashSet::new();
    items.retain(|item| seen.insert(item.clone()));
}
