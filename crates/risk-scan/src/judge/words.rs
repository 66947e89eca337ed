//! The words of a command: which are options, and which name what it writes.

use std::rc::Rc;

use crate::rules::operations::Operands;

/// The texts that one word can be; at least one.
pub(super) type Word = Rc<[Rc<str>]>;

/// Options that take a value and may come before a subcommand or an operand.
const VALUED_OPTIONS: &[&str] = &[
    "-C",
    "-c",
    "--git-dir",
    "--work-tree",
    "--prefix",
    "--cwd",
    "--dir",
    "--directory",
    "--project",
    "--filter",
    "--context",
    "--namespace",
    "--kubeconfig",
    "--branch",
    "--depth",
    "--exclude",
];

pub(super) fn word(text: &str) -> Word {
    Rc::new([text.into()])
}

pub(super) fn is(word: &Word, text: &str) -> bool {
    word.iter().any(|alternative| &**alternative == text)
}

pub(super) fn is_option(word: &Word) -> bool {
    word[0].len() > 1 && word[0].starts_with('-')
}

/// Whether the word is `-x`, or a cluster of short options that has `x` in it.
pub(super) fn has_flag(word: &Word, flag: char) -> bool {
    let letters = word[0].strip_prefix('-').unwrap_or_default();
    letters.chars().take_while(char::is_ascii_alphabetic).any(|letter| letter == flag)
}

/// The words that are neither options nor the values of the `valued` ones.
fn operands_after<'w>(words: &'w [Word], valued: &[&str]) -> Vec<&'w Word> {
    let is_value = |at: usize| at > 0 && valued.contains(&&*words[at - 1][0]);
    let operands = words.iter().enumerate().filter(|&(at, word)| !is_option(word) && !is_value(at));
    operands.map(|(_, word)| word).collect()
}

/// The operands of a program that has subcommands.
pub(super) fn subcommands<'w>(program: &str, words: &'w [Word]) -> Vec<&'w Word> {
    match program {
        "kubectl" | "helm" => operands_after(words, &[VALUED_OPTIONS, &["-n"]].concat()),
        _ => operands_after(words, VALUED_OPTIONS),
    }
}

/// The values of these options, written `-o x`, `-so x` or `--output=x`.
fn option_values(words: &[Word], options: &[&str]) -> Vec<Word> {
    let mut values = Vec::new();
    for (at, word) in words.iter().enumerate() {
        for option in options {
            let clustered = option.strip_prefix('-').is_some_and(|flag| {
                flag.len() == 1
                    && word[0].ends_with(flag)
                    && flag.chars().all(|it| has_flag(word, it))
            });
            if is(word, option) || clustered {
                values.extend(words.get(at + 1).cloned());
            }
            let attached = word.iter().filter_map(|it| it.strip_prefix(option)?.strip_prefix('='));
            values.extend(attached.map(self::word));
        }
    }
    values
}

/// The words that name what a command writes.
pub(super) fn written(which: Operands, words: &[Word]) -> Vec<Word> {
    let operands: Vec<Word> = operands_after(words, &[]).into_iter().cloned().collect();
    let flagged = |flag, long| words.iter().any(|word| has_flag(word, flag) || is(word, long));
    match which {
        Operands::All => operands,
        Operands::First => operands.into_iter().take(1).collect(),
        Operands::Last if words.len() > 1 && is(&words[words.len() - 2], "-i") => Vec::new(),
        Operands::Last => words.last().into_iter().cloned().collect(),
        Operands::Subcommand(name) => match &operands[..] {
            [subcommand, .., last] if is(subcommand, name) => vec![last.clone()],
            _ => Vec::new(),
        },
        Operands::AfterFirst => operands.into_iter().skip(1).collect(),
        Operands::Destination => {
            let folder = words.iter().any(|word| is(word, "-t") || word[0].starts_with("--target"));
            match operands_after(words, &["--exclude", "-m", "-e", "-i"])[..] {
                _ if folder => option_values(words, &["-t", "--target-directory"]),
                [ref sources @ .., last]
                    if !sources.is_empty() && (is(last, "~") || is(last, "~/")) =>
                {
                    let in_home = |path: &Rc<str>| {
                        format!("~/{}", path.rsplit('/').next().unwrap_or(path)).into()
                    };
                    sources.iter().map(|source| source.iter().map(in_home).collect()).collect()
                }
                [_, .., last] => vec![last.clone()],
                [only] if flagged('d', "--directory") => vec![only.clone()],
                _ => Vec::new(),
            }
        }
        Operands::EditedInPlace if flagged('i', "--in-place") => edited_files(words),
        Operands::Option(options) => option_values(words, options),
        Operands::Tar => {
            let bare =
                |mode| words.first().is_some_and(|it| !is_option(it) && it[0].contains(mode));
            if flagged('x', "--extract") || bare('x') {
                option_values(words, &["-C", "--directory"])
            } else if bare('c') {
                words.iter().skip(1).take(1).cloned().collect()
            } else if flagged('c', "--create") {
                option_values(words, &["-f", "--file"])
            } else {
                Vec::new()
            }
        }
        Operands::Find if words.iter().any(|word| is(word, "-delete") || is(word, "rm")) => {
            words.iter().take_while(|word| !is_option(word)).cloned().collect()
        }
        Operands::Git => changed_by_git(words),
        Operands::EditedInPlace | Operands::Find => Vec::new(),
    }
}

/// The files that `sed -i` and its like change. The script, such as `/x/d`, is left out although it
/// can look like a path.
fn edited_files(words: &[Word]) -> Vec<Word> {
    let script_is_operand = !words.iter().any(|word| is(word, "-e"));
    let operands = operands_after(words, &["-e"]).into_iter().filter(|word| !word[0].is_empty());
    operands.skip(usize::from(script_is_operand)).cloned().collect()
}

fn changed_by_git(words: &[Word]) -> Vec<Word> {
    let operands = operands_after(words, &[VALUED_OPTIONS, &["-b"]].concat());
    let Some((subcommand, rest)) = operands.split_first() else { return Vec::new() };
    match (&*subcommand[0], rest) {
        ("clone" | "worktree", [_, folder, ..]) | ("init", [folder]) => vec![(*folder).clone()],
        ("init" | "add" | "commit" | "pull" | "fetch" | "checkout" | "reset" | "clean", _) => {
            option_values(words, &["-C"])
        }
        _ => Vec::new(),
    }
}
