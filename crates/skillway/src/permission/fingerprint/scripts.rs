//! Following a command to the scripts that it runs or names.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use skillway_bounded_process::find_program;
use skillway_shell_spans::programs::{Interpreter, Reading, Roles, assigns_to_arguments, is_inert};
use skillway_shell_spans::{Command, CommandKind, RedirectOperator, Word, WordValue, parse_within};

use super::paths::Expander;
use super::version_1::is_script;
use crate::Environment;
use crate::parts::skills::variables::{PLUGIN_ROOT, Variables};

/// How many commands, words and parts of one text are followed. The rest counts as unknown.
const MAX_NODES: usize = 2000;
/// How many strings deep `bash -c '…'` is followed.
const MAX_CODE_LEVELS: usize = 3;
/// What an interpreter adds to a path that is not itself a file, as in `node scripts/go`.
const IMPLIED_ENDINGS: [&str; 6] = [".js", ".mjs", ".cjs", ".ts", "/index.js", "/__main__.py"];
/// Programs that may change files or the shell's state, but run no script.
const PLAIN_PROGRAMS: [&str; 15] = [
    "break", "cd", "continue", "cp", "env", "ln", "mkdir", "mktemp", "mv", "popd", "pushd",
    "return", "rm", "tee", "touch",
];

/// The scripts of a command.
pub(super) struct Scripts {
    /// Their canonical paths.
    pub(super) files: BTreeSet<PathBuf>,
    /// Whether the command runs no other script. That is not so for `make` or `$name.sh`.
    pub(super) are_all_known: bool,
}

pub(super) fn of(text: &str, environment: &Environment, variables: &Variables) -> Scripts {
    let scripts = Scripts { files: BTreeSet::new(), are_all_known: true };
    let expander = Expander::new(environment, variables);
    let mut search = Search { environment, variables, expander, scripts };
    search.add_text(text, 0);
    search.scripts.are_all_known &= !search.expander.is_over_limit();
    search.scripts
}

struct Search<'a> {
    environment: &'a Environment,
    variables: &'a Variables,
    expander: Expander<'a>,
    scripts: Scripts,
}

impl Search<'_> {
    fn add_text(&mut self, text: &str, level: usize) {
        let parsed = parse_within(text, MAX_NODES);
        let commands = parsed.commands();
        self.scripts.are_all_known &= parsed.unknown_at().is_none();
        self.expander.assigned.extend(commands.iter().flat_map(assigned_names));
        let functions = commands.iter().filter(|it| it.kind == CommandKind::Function);
        let functions: Vec<_> = functions.filter_map(|it| it.words.first()?.literal()).collect();
        if commands.iter().all(only_shows) {
            return;
        }
        for command in commands {
            self.add_folders(command);
            // What `ls` or `cat` prints can be run only by another command.
            if !only_shows(command) || command.piped_to.is_some() || command.parent.is_some() {
                command.words.iter().skip(1).for_each(|word| self.add_named(word));
                inputs(command).for_each(|word| self.add_named(word));
            }
            let values = command.assignments.iter().flat_map(|it| &it.values);
            values.for_each(|word| self.add_named(word));
            let calls_function = command.name().is_some_and(|name| functions.contains(&name));
            if command.kind == CommandKind::Simple && !only_shows(command) && !calls_function {
                self.scripts.are_all_known &= self.add_what_runs(command, level);
            }
        }
    }

    fn add_folders(&mut self, command: &Command<'_>) {
        for word in command.assignments.iter().flat_map(|it| &it.values) {
            self.expander.add_folders(word);
        }
        if matches!(command.name().as_deref(), Some("cd" | "pushd")) {
            let target = command.words[1..].last();
            self.scripts.are_all_known &= target.is_some_and(|it| self.expander.spell(it).is_whole);
            target.into_iter().for_each(|word| self.expander.add_folders(word));
        }
    }

    /// Adds what a simple command runs, and says whether all of that is known.
    fn add_what_runs(&mut self, command: &Command<'_>, level: usize) -> bool {
        let values = command.values(|name| self.expander.value(name));
        let roles = Roles::of(&values);
        let mut is_known = !roles.is_indirect;
        let is_path = |at: usize| values[at].exact().is_none_or(|name| name.contains('/'));
        for &at in roles.programs.iter().filter(|&&at| is_path(at)) {
            is_known &= self.add_run(&command.words[at]);
        }
        let program = values[roles.program()].exact().unwrap_or_default();
        let interpreter = Interpreter::named(program);
        let script = roles.script.filter(|&at| values[at].exact() != Some("-"));
        let is_last_known = match (script, roles.module, roles.code) {
            (Some(at), ..) => self.add_run(&command.words[at]),
            (_, Some(at), _) => values[at].exact().is_some_and(|name| self.add_module(name)),
            (.., Some(at)) => match values[at].exact() {
                Some(code)
                    if interpreter == Some(Interpreter::Shell) && level < MAX_CODE_LEVELS =>
                {
                    self.add_text(code, level + 1);
                    true
                }
                _ => false,
            },
            _ if interpreter.is_some() => inputs(command).last().is_some_and(|it| self.add_run(it)),
            _ if is_path(roles.program()) => true,
            _ => runs_no_script(&values, roles.program()) || self.add_program(program),
        };
        is_known && is_last_known
    }

    /// Adds the files that a word which is run may mean, and says whether they are all known.
    fn add_run(&mut self, word: &Word<'_>) -> bool {
        let spelling = self.expander.spell(word);
        let paths = self.expander.paths(&spelling.text, spelling.is_glob);
        for path in &paths {
            if spelling.is_glob || !spelling.is_whole {
                self.add_if(path, is_script);
            } else if !self.add_if(path, Path::is_file) {
                for ending in IMPLIED_ENDINGS {
                    let mut longer = path.clone().into_os_string();
                    longer.push(ending);
                    self.add_if(longer.as_ref(), Path::is_file);
                }
            }
        }
        spelling.is_whole && !paths.is_empty()
    }

    /// Adds the scripts that an argument may mean. Data files are left out.
    fn add_named(&mut self, word: &Word<'_>) {
        let spelling = self.expander.spell(word);
        let text = match spelling.text.split_once('=') {
            Some((option, value)) if option.starts_with('-') => value,
            _ => &spelling.text,
        };
        for path in self.expander.paths(text, spelling.is_glob) {
            self.add_if(&path, is_script);
        }
    }

    /// Adds the files that `python -m name` runs, and says whether the module was found.
    fn add_module(&mut self, name: &str) -> bool {
        let path = name.replace('.', "/");
        let is_found =
            self.add_files(&format!("{path}.py")) | self.add_files(&format!("{path}/__main__.py"));
        for package in Path::new(&path).ancestors().filter(|it| it.file_name().is_some()).take(16) {
            self.add_files(&format!("{}/__init__.py", package.display()));
        }
        is_found
    }

    /// Adds a program that is run by its bare name, if it comes with the plugin or the project or
    /// from a folder that the command puts in `PATH`. Says whether it does.
    fn add_program(&mut self, name: &str) -> bool {
        if self.expander.assigned.contains("PATH") {
            self.add_files(name);
            return false;
        }
        let on_path = find_program(name, self.environment.search_path());
        let own = match on_path {
            Some(file) => Some(file).filter(|file| self.environment.in_project(file)),
            None => self.variables.path(PLUGIN_ROOT).map(|root| root.join("bin").join(name)),
        };
        own.is_some_and(|file| self.add_if(&file, Path::is_file))
    }

    fn add_files(&mut self, relative: &str) -> bool {
        let paths = self.expander.paths(relative, false);
        paths.iter().filter(|path| self.add_if(path, Path::is_file)).count() > 0
    }

    fn add_if(&mut self, path: &Path, fits: fn(&Path) -> bool) -> bool {
        let file = fits(path).then(|| path.canonicalize().ok()).flatten();
        let file = file.filter(|file| !file.starts_with("/proc"));
        file.map(|file| self.scripts.files.insert(file)).is_some()
    }
}

fn inputs<'c, 't>(command: &'c Command<'t>) -> impl Iterator<Item = &'c Word<'t>> {
    let redirects = command.redirects.iter().filter(|it| it.operator == RedirectOperator::Read);
    redirects.map(|redirect| &redirect.target)
}

/// The variables that a command sets for the rest of the text or for the program that it runs.
fn assigned_names(command: &Command<'_>) -> Vec<String> {
    let words = match command.kind {
        CommandKind::For => &command.words[..command.words.len().min(1)],
        _ if command.name().is_some_and(|name| assigns_to_arguments(&name)) => &command.words[1..],
        _ => &[],
    };
    let assigned = command.assignments.iter().map(|it| it.name.to_owned());
    assigned.chain(words.iter().filter_map(|word| Some(word.literal()?.into_owned()))).collect()
}

/// Whether a command can at most print something, as `ls`, `echo` and `git status` do.
fn only_shows(command: &Command<'_>) -> bool {
    let values = command.values(|_| None);
    let program = Roles::of(&values).program();
    match command.kind {
        CommandKind::For => false,
        _ => values.is_empty() || (program == 0 && reads_or_is_inert(&values)),
    }
}

fn reads_or_is_inert(values: &[WordValue<'_>]) -> bool {
    is_inert(values) || Reading::of(values, 0).is_some_and(|reading| !reading.may_write)
}

fn runs_no_script(values: &[WordValue<'_>], program: usize) -> bool {
    let name = values[program].start();
    PLAIN_PROGRAMS.contains(&name)
        || reads_or_is_inert(&values[program..])
        || (name != "find" && Reading::of(values, program).is_some())
}
