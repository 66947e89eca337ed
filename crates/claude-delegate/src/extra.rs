//! Filters the user's extra arguments, so that none gives Claude more than the request's mode allows.

use crate::arguments::push_option;
use crate::text::one_line;
use crate::{Mode, Request};

/// How many values a flag takes.
#[derive(Clone, Copy)]
enum Values {
    Zero,
    Optional,
    One,
    Many,
}

/// Returns how many values `flag` takes, if it grants no tool and loads no code in Claude Code
/// 2.1.358. Unknown flags give `None`, because each release brings new ones.
fn harmless(flag: &str, mode: Mode) -> Option<Values> {
    match flag {
        "--allow-account-switch"
        | "--bare"
        | "--exclude-dynamic-system-prompt-sections"
        | "--fork-session"
        | "--include-hook-events"
        | "--include-partial-messages"
        | "--no-chrome"
        | "--no-session-persistence"
        | "--restricted"
        | "--safe-mode"
        | "--verbose" => Some(Values::Zero),
        "-d" | "--debug" => Some(Values::Optional),
        "--append-system-prompt"
        | "--append-system-prompt-file"
        | "--autocompact"
        | "--effort"
        | "--fallback-model"
        | "--max-budget-usd"
        | "--max-turns"
        | "--model"
        | "-n"
        | "--name"
        | "--system-prompt"
        | "--system-prompt-file"
        | "--system-prompt-snapshot" => Some(Values::One),
        "--betas" | "--disallowed-tools" | "--disallowedTools" => Some(Values::Many),
        "--add-dir" if mode == Mode::Read => Some(Values::Many),
        _ => None,
    }
}

/// Appends to `args` those of `extra` that cannot widen `request`. Returns a warning about the rest.
pub(crate) fn append(
    args: &mut Vec<String>,
    extra: &[String],
    request: &Request,
) -> Option<String> {
    let mut ignored = Vec::new();
    let mut rest = extra;
    while let [word, following @ ..] = rest {
        let flag = word.split_once('=').map_or(word.as_str(), |(flag, _)| flag);
        let taken = match request.mode {
            Mode::Full if flag == "--setting-sources" && !request.load_project_settings => None,
            Mode::Full => {
                args.push(word.clone());
                Some(0)
            }
            mode => harmless(flag, mode).and_then(|values| take(args, word, following, values)),
        };
        if taken.is_none() {
            // Values stay out of the warning: they can hold keys.
            ignored.push(if flag.starts_with('-') { flag } else { "a word without a flag" });
        }
        rest = &following[taken.unwrap_or_else(|| plain_words(following))..];
    }
    let reason = match request.mode {
        Mode::Full => "load the project's settings".to_owned(),
        mode => format!("widen {mode} mode"),
    };
    let flags = one_line(&ignored.join(", "));
    (!ignored.is_empty()).then(|| format!("Ignored extra arguments that could {reason}: {flags}."))
}

/// Copies a flag with its values, and returns how many of `following` those were.
fn take(args: &mut Vec<String>, word: &str, following: &[String], values: Values) -> Option<usize> {
    let count = match values {
        _ if word.contains('=') => 0,
        Values::Zero => 0,
        Values::Optional => plain_words(following).min(1),
        Values::Many => Some(plain_words(following)).filter(|&count| count > 0)?,
        Values::One if word.starts_with("--") => {
            push_option(args, word, following.first()?);
            return Some(1);
        }
        Values::One => (plain_words(following) > 0).then_some(1)?,
    };
    args.push(word.to_owned());
    args.extend_from_slice(&following[..count]);
    Some(count)
}

fn plain_words(words: &[String]) -> usize {
    words.iter().take_while(|word| !word.starts_with('-')).count()
}
