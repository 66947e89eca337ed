//! Which paths a command is about to overwrite or remove.

use skillway_shell_spans::{Command, Part, Word};

/// The programs that create or destroy every path they are given.
const REPLACING_PROGRAMS: [&str; 9] =
    ["mkdir", "mv", "rm", "rmdir", "shred", "tee", "touch", "truncate", "unlink"];

/// The programs whose destination is their last argument, or the one after `-t`.
const COPYING_PROGRAMS: [&str; 5] = ["cp", "install", "ln", "rsync", "scp"];

/// The programs that run the rest of their arguments.
const LAUNCHERS: [&str; 10] =
    ["command", "doas", "env", "exec", "nice", "nohup", "sudo", "time", "timeout", "xargs"];

/// The options with which programs commonly take the file to write.
const OUTPUT_OPTIONS: [&str; 4] = ["-o", "--output", "--target-directory", "of"];

/// What is about to happen to a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Access {
    /// It is read, run or edited in place, so it must exist.
    Existing,
    /// It is created, overwritten or removed. While a skill is loaded, a plugin that is not is
    /// never chosen just because it has a file of the same name.
    Replace,
}

/// What `command` does to the path in each of its words.
pub(crate) fn of_words<'a>(command: &'a Command) -> impl Iterator<Item = Access> + 'a {
    let words = &command.words;
    let program = words.iter().map(program_name).find(|name| !is_launching(name));
    let is_one_of = |names: &[&str]| program.as_deref().is_some_and(|it| names.contains(&it));
    let deletes = |word: &Word| matches!(start(word), "-delete" | "rm");
    let replaces =
        is_one_of(&REPLACING_PROGRAMS) || (is_one_of(&["find"]) && words.iter().any(deletes));
    let copies = is_one_of(&COPYING_PROGRAMS);
    let is_output =
        move |option: &str| OUTPUT_OPTIONS.contains(&option) || (copies && option == "-t");
    words.iter().enumerate().map(move |(index, word)| {
        let written = replaces
            || (copies && index + 1 == words.len())
            || start(word).split_once('=').is_some_and(|(option, _)| is_output(option))
            || words[..index].last().is_some_and(|previous| is_output(start(previous)));
        if written { Access::Replace } else { Access::Existing }
    })
}

/// Whether a word may stand before the program: a launcher, or its option, number or assignment.
fn is_launching(word: &str) -> bool {
    LAUNCHERS.contains(&word)
        || word.starts_with(|it: char| it == '-' || it.is_ascii_digit())
        || word.contains('=')
}

fn program_name(word: &Word) -> String {
    let name = word.literal().unwrap_or_default();
    name.rsplit('/').next().filter(|_| !name.contains('=')).unwrap_or(&name).to_owned()
}

/// The text before the first quote or expansion.
fn start<'a>(word: &'a Word) -> &'a str {
    word.parts.first().and_then(Part::text).unwrap_or_default()
}
