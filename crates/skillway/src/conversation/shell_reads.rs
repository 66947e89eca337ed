//! Which files a shell command names, and which it prints for the model.

use std::path::PathBuf;

use skillway_path_fallback::Outcome;
use skillway_shell_spans::programs::{Reading, Roles};
use skillway_shell_spans::{Command, CommandKind, ParsedShell, PartKind, RedirectOperator, Word};

use super::call::{MAX_NAMED_PATHS, MAX_PATH_BYTES};
use crate::Environment;

/// How many of a command's own assignments are followed.
const MAX_VARIABLES: usize = 64;
/// How deep a folder that `cd` enters is followed.
const MAX_FOLDER_LEVELS: usize = 64;
/// How far along a pipeline the output is followed.
const MAX_PIPE_STAGES: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Files {
    /// The files of each `cat`, `head`, `tail` or `sed -n` whose output is not sent elsewhere.
    pub(super) printed: Vec<PathBuf>,
    /// Every argument, `--option=value` and redirect target, taken as a path.
    pub(super) named: Vec<PathBuf>,
    /// Whether the command shows nothing but the files in `printed`.
    pub(super) only_prints: bool,
    /// Whether all of the command's syntax is known.
    pub(super) is_understood: bool,
}

/// Finds the files of a command that runs with the variables in `values`, and with the paths that
/// the fallback's `outcome` has replaced.
pub(super) fn files(
    parsed: &ParsedShell<'_>,
    values: &[(String, String)],
    outcome: &Outcome,
    environment: &Environment,
) -> Files {
    let mut shell = Shell::new(values, outcome, environment);
    let commands = parsed.commands();
    let printers: Vec<_> = commands.iter().map(printed_words).collect();
    let is_understood = parsed.unknown_at().is_none();
    let mut files = Files { only_prints: is_understood, is_understood, ..Files::default() };
    for (index, command) in commands.iter().enumerate() {
        shell.assign(command);
        let room = MAX_NAMED_PATHS - files.named.len();
        files.named.extend(shell.named_by(command).take(room));

        let printed = printers[index].as_ref();
        match printed.filter(|_| is_understood && is_shown(commands, &printers, index)) {
            Some(words) => {
                let room = MAX_NAMED_PATHS - files.printed.len();
                let known = words.iter().filter(|word| !word.is_pattern()).take(room);
                let paths: Vec<_> = known.filter_map(|word| shell.path(word)).collect();
                files.only_prints &= paths.len() == words.len();
                files.printed.extend(paths);
            }
            None => files.only_prints &= matches!(command.name().as_deref(), Some("cd" | "echo")),
        }
        shell.follow_cd(command);
    }
    files.only_prints &= !files.printed.is_empty();
    files
}

/// What is known of the shell's state at one command.
struct Shell<'a> {
    environment: &'a Environment,
    outcome: &'a Outcome,
    folder: PathBuf,
    /// Names with their values. Of two with one name, the later counts.
    variables: Vec<(String, String)>,
}

impl<'a> Shell<'a> {
    fn new(
        values: &[(String, String)],
        outcome: &'a Outcome,
        environment: &'a Environment,
    ) -> Self {
        let home = ("HOME".to_owned(), environment.home().to_string_lossy().into_owned());
        let variables = [home].into_iter().chain(values.iter().cloned()).collect();
        Self { environment, outcome, folder: environment.workspace().to_owned(), variables }
    }

    fn assign(&mut self, command: &Command<'_>) {
        for assignment in &command.assignments {
            let word = assignment.values.first().filter(|_| self.variables.len() < MAX_VARIABLES);
            let value = word.and_then(|word| self.value(word));
            self.variables.extend(value.map(|value| (assignment.name.to_owned(), value)));
        }
    }

    fn follow_cd(&mut self, command: &Command<'_>) {
        let is_option = |word: &&Word<'_>| word.literal().is_some_and(|it| it.starts_with('-'));
        if command.name().is_some_and(|name| name == "cd")
            && let Some(target) = command.words[1..].iter().find(|word| !is_option(word))
            && let Some(path) =
                self.path(target).filter(|it| it.as_os_str().len() <= MAX_PATH_BYTES)
        {
            self.folder = path.components().take(MAX_FOLDER_LEVELS).collect();
        }
    }

    fn named_by(&self, command: &Command<'_>) -> impl Iterator<Item = PathBuf> {
        let redirects = command.redirects.iter();
        let files =
            redirects.filter(|it| it.writes_file() || it.operator == RedirectOperator::Read);
        let is_export = command.name().is_some_and(|name| name == "export");
        let arguments = command.words.iter().skip(1).filter(move |_| !is_export);
        arguments.chain(files.map(|it| &it.target)).filter_map(|word| self.path(word))
    }

    /// The path that a word means. For an option, that is its value after `=`.
    fn path(&self, word: &Word<'_>) -> Option<PathBuf> {
        if let Some(replacement) = self.outcome.replacement(word) {
            return Some(replacement.to_owned());
        }
        let value = self.value(word)?;
        let path = if value.starts_with('-') { value.split_once('=')?.1 } else { &value };
        Some(self.environment.resolve_from(&self.folder, path))
    }

    /// A word's value with any glob as written, if it is known and short enough to be a path.
    fn value(&self, word: &Word<'_>) -> Option<String> {
        let lookup = |name: &str| self.variables.iter().rfind(|it| it.0 == name).map(|it| &*it.1);
        word.parts.iter().try_fold(String::new(), |text, part| {
            let piece = match &part.kind {
                PartKind::Text(text) => text,
                PartKind::Tilde("") => lookup("HOME")?,
                PartKind::Variable(variable) if variable.yields_value() => lookup(variable.name)?,
                _ => return None,
            };
            (text.len() + piece.len() <= MAX_PATH_BYTES).then(|| text + piece)
        })
    }
}

/// The words for the files that a command prints, if it is `cat`, `head`, `tail` or `sed -n`.
fn printed_words<'c, 't>(command: &'c Command<'t>) -> Option<Vec<&'c Word<'t>>> {
    let values = command.values(|_| None);
    let roles = Roles::of(&values);
    let reading = Reading::of(&values, roles.program());
    let reading = reading.filter(|it| it.prints_lines && !roles.is_indirect)?;
    let inputs = command.redirects.iter().filter(|it| it.operator == RedirectOperator::Read);
    let operands = reading.files.iter().map(|&at| &command.words[at]);
    Some(operands.chain(inputs.map(|it| &it.target)).collect())
}

/// Whether the output of `commands[index]` reaches the model, through nothing but other printers.
fn is_shown<T>(commands: &[Command<'_>], printers: &[Option<T>], index: usize) -> bool {
    let pipeline = std::iter::successors(Some(index), |&at| commands[at].piped_to);
    let mut around = std::iter::successors(commands[index].parent, |&at| commands[at].parent);
    let passes_it_on = |(stage, at): (usize, usize)| {
        stage < MAX_PIPE_STAGES && printers[at].is_some() && !is_redirected(&commands[at])
    };
    pipeline.enumerate().all(passes_it_on)
        && around.all(|at| {
            let outer = &commands[at];
            !matches!(outer.kind, CommandKind::Simple | CommandKind::Function)
                && outer.piped_to.is_none()
                && !is_redirected(outer)
        })
}

fn is_redirected(command: &Command<'_>) -> bool {
    let mut redirects = command.redirects.iter();
    redirects.any(|it| it.writes_file() && it.descriptor.is_none_or(|number| number == 1))
}
