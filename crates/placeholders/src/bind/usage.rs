//! What a command does with the words that values are filled into.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use skillway_shell_spans::programs::{Interpreter, Launcher};
use skillway_shell_spans::{
    Command, CommandKind, ParsedShell, Part, PartKind, RedirectOperator, Word,
};

use crate::Span;
use crate::token::covers;

/// Commands that join their arguments and give them to a shell.
const EVALUATORS: &[&str] = &["eval", "trap", "alias", "ssh", "su", "watch", "parallel", "script"];
/// The launchers that can run a builtin too.
const BUILTIN_LAUNCHERS: &[&str] = &["builtin", "command", "time"];
/// The actions with which `find` is a launcher.
const FIND_ACTIONS: &[&str] = &["-exec", "-execdir", "-ok", "-okdir"];
/// Builtins that expand the subscript in a variable's name, or evaluate a value as a number or array.
const NAME_TAKERS: &[&str] = &[
    "declare",
    "typeset",
    "local",
    "readonly",
    "let",
    "read",
    "mapfile",
    "readarray",
    "unset",
    "wait",
    "compgen",
];
/// Commands whose first operand is a program that can run commands.
const FILTERS: &[&str] = &["awk", "gawk", "mawk", "sed"];
/// Commands that act on some other place when an operand is left out.
const PLACE_CHANGERS: &[&str] = &["cd", "pushd", "cp", "mv", "rsync"];

pub(super) struct Heredoc {
    pub(super) delimiter: String,
    pub(super) is_nested: bool,
}

#[derive(Default)]
pub(super) struct Usage {
    /// The unquoted expansions that may become several words, each with the word that it is in.
    splitting: HashMap<usize, Span>,
    /// Whether some text is run as shell code. A value can get there through variables and pipes.
    runs_text: bool,
    evaluates_values: bool,
    code: Vec<Span>,
    required: Vec<Span>,
    expanding_heredocs: Vec<Span>,
    quoted_heredocs: BTreeMap<usize, Heredoc>,
}

impl Usage {
    pub(super) fn of(source: &str, script: &ParsedShell<'_>) -> Self {
        let mut usage = Self {
            runs_text: script.unknown_at().is_some(),
            evaluates_values: script.words().any(evaluates_values),
            required: super::empty::path_assignments(source, script),
            ..Self::default()
        };
        for command in script.commands() {
            usage.add_splitting(command);
            usage.add_heredocs(source, command);
            usage.add_roles(source, command);
        }
        merge(&mut usage.code);
        merge(&mut usage.required);
        merge(&mut usage.expanding_heredocs);
        usage
    }

    pub(super) fn splits(&self, at: usize) -> bool {
        self.splitting.contains_key(&at)
    }

    /// Whether `span` is all of a word that can be left out.
    pub(super) fn is_whole_word(&self, span: &Span) -> bool {
        self.splitting.get(&span.start) == Some(span)
    }

    /// Whether a value at `at` may be read as a program, or as the name of one.
    pub(super) fn is_code(&self, at: usize) -> bool {
        self.runs_text || covers(&self.code, at)
    }

    pub(super) fn is_required(&self, at: usize) -> bool {
        covers(&self.required, at)
    }

    /// Whether bash may evaluate a variable's value, which runs the command in `a[$(command)]`.
    pub(super) fn evaluates_values(&self) -> bool {
        self.evaluates_values
    }

    pub(super) fn is_in_expanding_heredoc(&self, at: usize) -> bool {
        covers(&self.expanding_heredocs, at)
    }

    /// The quoted here-document that holds `at`, given that one does.
    pub(super) fn quoted_heredoc(&self, at: usize) -> Option<&Heredoc> {
        self.quoted_heredocs.range(..=at).next_back().map(|(_, heredoc)| heredoc)
    }

    fn add_splitting(&mut self, command: &Command<'_>) {
        let splits = matches!(command.kind, CommandKind::Simple | CommandKind::For);
        let arrays = command.assignments.iter().filter(|it| it.array).flat_map(|it| &it.values);
        for word in command.words.iter().filter(|_| splits).chain(arrays) {
            let expansions =
                word.parts.iter().filter(|part| !part.quoted && part.variable().is_some());
            self.splitting.extend(expansions.map(|part| (part.span.start, word.span.clone())));
        }
    }

    fn add_heredocs(&mut self, source: &str, command: &Command<'_>) {
        for redirect in &command.redirects {
            let Some(body) = &redirect.heredoc else { continue };
            if source[redirect.target.span.clone()].contains(['\'', '"', '\\']) {
                let delimiter = redirect.target.text().unwrap_or_default().into_owned();
                let heredoc = Heredoc { delimiter, is_nested: command.parent.is_some() };
                self.quoted_heredocs.insert(body.span.start, heredoc);
            } else {
                self.expanding_heredocs.push(body.span.clone());
            }
        }
    }

    fn add_roles(&mut self, source: &str, command: &Command<'_>) {
        let words = command.words.as_slice();
        let texts: Vec<_> = words.iter().map(|word| text(source, word)).collect();
        self.evaluates_values |= evaluates_operands(command, &texts);
        let (CommandKind::Simple, [first, ..]) = (command.kind, words) else { return };
        let name = program(&texts[0]);
        self.code.push(first.span.clone());
        self.required.push(first.span.clone());
        let wraps_builtins = BUILTIN_LAUNCHERS.contains(&name) || !names_a_program(first);
        let is_launcher = wraps_builtins
            || Launcher::named(name).is_some_and(|it| it.runs_programs())
            || (name == "find" && texts.iter().any(|text| FIND_ACTIONS.contains(&&**text)));
        // Any word after a launcher may be the program that it runs.
        let candidates = if is_launcher { &texts[..] } else { &texts[..1] };
        let find = |names: &[&str]| candidates.iter().position(|it| names.contains(&program(it)));
        if let Some(at) = find(PLACE_CHANGERS) {
            self.required.extend(words[at + 1..].iter().map(|word| word.span.clone()));
        }
        if let Some(at) = find(FILTERS) {
            self.add_filter_programs(&words[at..], &texts[at..]);
        }
        let mut is_interpreted = false;
        for (index, word) in texts.iter().enumerate() {
            let (name, rest) = (program(word), &texts[index + 1..]);
            let may_be_command = index == 0 || is_launcher;
            let may_be_builtin = index == 0 || wraps_builtins;
            let interpreter = Interpreter::named(name);
            let reads_script = interpreter.is_some_and(Interpreter::is_shell)
                || matches!(name, "$SHELL" | "$BASH")
                || (may_be_builtin && matches!(name, "source" | "."));
            self.runs_text = self.runs_text
                || (reads_script && !names_script_file(rest))
                || (may_be_command && EVALUATORS.contains(&name))
                || (name == "env" && rest.first().is_some_and(|option| option.starts_with("-S")));
            self.evaluates_values |= may_be_builtin && NAME_TAKERS.contains(&name);
            is_interpreted |= interpreter.is_some_and(|it| !it.is_shell());
        }
        if is_interpreted {
            self.add_inline_programs(command, &texts);
        }
    }

    /// The program in `python -c PROGRAM`, `node -e PROGRAM` or `python <<EOF`.
    fn add_inline_programs(&mut self, command: &Command<'_>, texts: &[Cow<'_, str>]) {
        let takes_program = |option: &str| {
            matches!(option, "--eval" | "--print" | "eval")
                || (is_short_option(option) && option.ends_with(['c', 'e', 'E', 'p', 'r']))
        };
        let is_script = |text: &str| Interpreter::for_file(text).is_some_and(|it| !it.is_shell());
        for (previous, word) in texts.iter().zip(&command.words[1..]) {
            if is_script(previous) {
                return;
            } else if takes_program(previous) {
                self.code.push(word.span.clone());
            }
        }
        for redirect in &command.redirects {
            let string =
                (redirect.operator == RedirectOperator::HereString).then_some(&redirect.target);
            self.code.extend(redirect.heredoc.as_ref().or(string).map(|word| word.span.clone()));
        }
    }

    /// The program in `awk -v x=1 PROGRAM file` or `sed -e PROGRAM -e PROGRAM file`.
    fn add_filter_programs(&mut self, words: &[Word<'_>], texts: &[Cow<'_, str>]) {
        let mut has_program = false;
        for (pair, word) in texts.windows(2).zip(&words[1..]) {
            let (previous, text) = (&*pair[0], &*pair[1]);
            let is_operand = !text.is_empty()
                && !text.starts_with('-')
                && !matches!(previous, "-v" | "-F" | "-f");
            if previous == "-e" || (is_operand && !has_program) {
                self.code.push(word.span.clone());
                has_program = true;
            }
            has_program |= previous == "-f";
        }
    }
}

/// A word's value if it is literal, and otherwise the word as written without its outer quotes.
fn text<'a>(source: &'a str, word: &'a Word<'_>) -> Cow<'a, str> {
    word.text().unwrap_or_else(|| source[word.span.clone()].trim_matches('"').into())
}

fn program(word: &str) -> &str {
    word.rsplit('/').next().unwrap_or(word)
}

/// Whether it is known which program a command's first word runs, as it is in `${ROOT}/go.sh`.
fn names_a_program(first: &Word<'_>) -> bool {
    let ending = first.parts.last().and_then(Part::text);
    first.literal().is_some() || (!first.is_pattern() && ending.is_some_and(|it| it.contains('/')))
}

fn is_short_option(word: &str) -> bool {
    word.starts_with('-') && !word.starts_with("--")
}

/// Whether a shell with these arguments runs a file, rather than a string or its input.
fn names_script_file(arguments: &[Cow<'_, str>]) -> bool {
    let mut rest = arguments;
    while let Some(after) = skip_harmless_option(rest) {
        rest = after;
    }
    rest.first().is_some_and(|script| {
        // `bash $ARGUMENTS` could be given `-c`.
        let may_be_option = script.starts_with('$') && !script.contains('/');
        !may_be_option
            && !script.starts_with(['-', '+', '<'])
            && !script.starts_with("/dev/")
            && !script.starts_with("/proc/")
    })
}

/// The arguments after the first option, if that leaves a shell to run the file that follows.
fn skip_harmless_option<'a, 't>(arguments: &'a [Cow<'t, str>]) -> Option<&'a [Cow<'t, str>]> {
    let (option, rest) = arguments.split_first()?;
    let flags = option.strip_prefix('-').filter(|flags| !flags.is_empty())?;
    let are_harmless = |flags: &str| flags.chars().all(|flag| "euxvl".contains(flag));
    if are_harmless(flags) || matches!(flags, "-login" | "-noprofile" | "-norc") {
        return Some(rest);
    }
    let (setting, rest) = rest.split_first()?;
    (are_harmless(flags.strip_suffix('o')?)
        && matches!(&**setting, "errexit" | "nounset" | "pipefail"))
    .then_some(rest)
}

fn evaluates_operands(command: &Command<'_>, texts: &[Cow<'_, str>]) -> bool {
    let has = |options: &[&str]| texts.iter().any(|text| options.contains(&&**text));
    command
        .assignments
        .iter()
        .any(|it| it.subscript.is_some() || it.array || is_evaluated_variable(it.name))
        || match command.kind {
            CommandKind::Arithmetic => true,
            CommandKind::For => texts.len() == 1,
            CommandKind::Test => has(&["-eq", "-ne", "-lt", "-le", "-gt", "-ge", "-v"]),
            // In `test $1 $2`, the operator may be a value too.
            CommandKind::Simple if has(&["test", "[", "printf"]) => {
                has(&["-v"])
                    || command.words.get(1).is_some_and(|word| {
                        word.text().is_none() && is_unquoted_or_followed(command)
                    })
            }
            CommandKind::Simple => has(&["export"]) && has(&["-a", "-A"]),
            _ => false,
        }
}

/// Whether the second word of `test` or `printf` could be `-v` with a value as its operand.
fn is_unquoted_or_followed(command: &Command<'_>) -> bool {
    command.words[1].parts.iter().any(|part| !part.quoted)
        || command.words.get(2).is_some_and(|word| word.text().is_none())
}

/// The variables of bash whose values it evaluates.
fn is_evaluated_variable(name: &str) -> bool {
    matches!(name, "RANDOM" | "SECONDS" | "OPTIND" | "HISTCMD" | "SRANDOM" | "PS4" | "BASH_ENV")
}

fn evaluates_values(word: &Word<'_>) -> bool {
    word.parts.iter().any(|part| match &part.kind {
        PartKind::Arithmetic(_) => true,
        PartKind::Variable(it) => {
            it.prefix == "!"
                || it.subscript.is_some()
                || it.operator == ":"
                || it.operator.starts_with('@')
        }
        _ => false,
    })
}

/// Orders `spans` and joins those that overlap.
fn merge(spans: &mut Vec<Span>) {
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|next, kept| {
        let overlaps = next.start < kept.end;
        if overlaps {
            kept.end = kept.end.max(next.end);
        }
        overlaps
    });
}
