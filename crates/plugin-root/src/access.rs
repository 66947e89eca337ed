//! Which paths a command is about to overwrite or remove.

use skillway_shell_spans::programs::Roles;
use skillway_shell_spans::{Command, Part, Word, WordValue};

/// The programs that create or destroy every path they are given.
const REPLACING_PROGRAMS: [&str; 9] =
    ["mkdir", "mv", "rm", "rmdir", "shred", "tee", "touch", "truncate", "unlink"];

/// The programs whose destination is their last argument, or the one after `-t`.
const COPYING_PROGRAMS: [&str; 5] = ["cp", "install", "ln", "rsync", "scp"];

/// The options with which programs commonly take the file to write.
const OUTPUT_OPTIONS: [&str; 4] = ["-o", "--output", "--target-directory", "of"];

/// What is about to happen to a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Access {
    /// The path is read, run or edited in place, so it must exist.
    Existing,
    /// The path is created, overwritten or removed. While any skill is loaded, only loaded roots
    /// are considered, so that another plugin's file of the same name is never destroyed.
    Replace,
}

/// What `command` does to the path in each of its words.
pub(crate) fn of_words<'a>(command: &'a Command) -> impl Iterator<Item = Access> + 'a {
    let words = &command.words;
    let values = command.values(|_| None);
    let program = values.get(Roles::of(&values).program()).and_then(WordValue::exact);
    let name = program.and_then(|path| path.rsplit('/').next());
    let is_one_of = |names: &[&str]| name.is_some_and(|it| names.contains(&it));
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

/// The text before the first quote or expansion.
fn start<'a>(word: &'a Word) -> &'a str {
    word.parts.first().and_then(Part::text).unwrap_or_default()
}
