//! Which files a shell command names, and which it prints for the model.

use std::path::PathBuf;

use skillway_plugin_root::MAX_COMMAND_BYTES;
use skillway_shell_spans::{Command, CommandKind, PartKind, RedirectOperator, Script, Word, parse};

use crate::Environment;

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Files {
    /// The operands of a `cat`, `head`, `tail` or `sed -n` whose output is not sent elsewhere.
    pub(super) printed: Vec<PathBuf>,
    /// Every argument, `--option=value` and redirect target, taken as a path.
    pub(super) named: Vec<PathBuf>,
}

pub(super) fn files(command: &str, environment: &Environment) -> Files {
    let mut files = Files::default();
    if command.len() > MAX_COMMAND_BYTES {
        return files;
    }
    let script = parse(command);
    let mut folder = environment.workspace().to_owned();
    let mut known = vec![("HOME", environment.home().to_string_lossy().into_owned())];
    for command in script.commands() {
        for assignment in &command.assignments {
            let value = assignment.values.first().and_then(|word| value(word, &known));
            known.extend(value.filter(|_| known.len() < MAX_KNOWN).map(|v| (assignment.name, v)));
        }
        let name = command.name();
        if name.as_deref() == Some("export") {
            continue;
        }
        let sources = command
            .redirects
            .iter()
            .filter(|r| r.writes_file() || r.operator == RedirectOperator::Read);
        let words = command.words.iter().skip(1).chain(sources.map(|redirect| &redirect.target));
        let (options, operands): (Vec<_>, Vec<_>) =
            words.filter_map(|word| value(word, &known)).partition(|v| v.starts_with('-'));
        let resolve = |path: &str| environment.resolve_from(&folder, path);
        let paths: Vec<_> = operands.iter().map(|path| resolve(path)).collect();
        files.named.extend(options.iter().filter_map(|o| Some(resolve(o.split_once('=')?.1))));
        if let (Some("cd"), [path]) = (name.as_deref(), &*paths) {
            folder = path.components().take(MAX_FOLDER_LEVELS).collect();
        } else if script.unknown_at().is_none() && prints(&script, command) {
            files.printed.extend(paths.iter().cloned());
        }
        files.named.extend(paths);
    }
    files
}

/// These two keep the work linear in the length of the command.
const MAX_KNOWN: usize = 64;
const MAX_FOLDER_LEVELS: usize = 64;
/// A longer word is not a path.
const MAX_WORD_BYTES: usize = 4096;

/// A word's value, with `~` and the variables that the command itself has set.
fn value(word: &Word<'_>, known: &[(&str, String)]) -> Option<String> {
    let lookup =
        |name: &str| known.iter().rfind(|(known, _)| *known == name).map(|(_, v)| v.as_str());
    word.parts.iter().try_fold(String::new(), |text, part| {
        let piece = match &part.kind {
            PartKind::Text(text) => text,
            PartKind::Tilde("") => lookup("HOME")?,
            PartKind::Variable(variable) if variable.yields_value() => lookup(variable.name)?,
            _ => return None,
        };
        (text.len() + piece.len() <= MAX_WORD_BYTES).then(|| text + piece)
    })
}

/// How far along a pipeline the output is followed.
const MAX_PIPE_STAGES: usize = 8;

fn prints(script: &Script<'_>, command: &Command<'_>) -> bool {
    let at = |index: Option<usize>| script.commands().get(index?);
    let stages: Vec<_> =
        std::iter::successors(Some(command), |c| at(c.piped_to)).take(MAX_PIPE_STAGES).collect();
    let mut around = std::iter::successors(at(command.parent), |c| at(c.parent));
    stages.len() < MAX_PIPE_STAGES
        && stages.iter().all(|stage| is_pager(stage) && !is_redirected(stage))
        && around.all(|outer| {
            !matches!(outer.kind, CommandKind::Simple | CommandKind::Function)
                && outer.piped_to.is_none()
                && !is_redirected(outer)
        })
}

fn is_pager(command: &Command<'_>) -> bool {
    let has_flag = |short: char, long: &str| {
        command.words.iter().filter_map(Word::literal).any(|word| match word.strip_prefix("--") {
            Some(name) => name.starts_with(long),
            None => word.starts_with('-') && word.contains(short),
        })
    };
    match command.name().as_deref().and_then(|name| name.rsplit('/').next()) {
        Some("cat" | "head" | "tail") => true,
        Some("sed") => has_flag('n', "quiet") && !has_flag('i', "in-place"),
        _ => false,
    }
}

fn is_redirected(command: &Command<'_>) -> bool {
    command
        .redirects
        .iter()
        .any(|r| r.writes_file() && r.descriptor.is_none_or(|number| number == 1))
}
