//! How one command bears on the others: where its output goes, and what its status decides.

use skillway_shell_spans::{Command, CommandKind, ParsedShell, PartKind, Redirect};

use crate::call::Call;

/// What becomes of a command's output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Output {
    /// The model sees it, perhaps after other readers have filtered it.
    Shown,
    /// The model sees it, and the command's status decides whether something more than a read runs.
    Steering,
    /// It goes to a file, a variable or a program that does more than read.
    Captured,
    /// Nobody uses it: the command only tests whether a file or a match exists.
    Ignored,
}

/// Whether the effect of changing a word cannot be foreseen: some syntax is unknown, or `$_` hands
/// a command's last word to the next command.
pub(crate) fn is_opaque(parsed: &ParsedShell) -> bool {
    parsed.unknown_at().is_some() || uses_variable(parsed, "_")
}

fn uses_variable(parsed: &ParsedShell, name: &str) -> bool {
    let mut parts = parsed.words().flat_map(|word| &word.parts);
    parts.any(|part| part.variable().is_some_and(|it| it.name == name))
}

/// The index of the first command that may run after the working directory has changed.
pub(crate) fn first_moved(commands: &[Command], calls: &[Call]) -> usize {
    let Some(moved) = calls.iter().position(Call::moves) else { return commands.len() };
    // A loop comes round again, and a function may be called later.
    let repeats = |(index, command): (usize, &Command)| match command.kind {
        CommandKind::While | CommandKind::For => command.span.end >= commands[moved].span.end,
        kind => kind == CommandKind::Function || index == moved,
    };
    commands.iter().enumerate().position(repeats).unwrap_or(moved)
}

/// What becomes of each command's output.
pub(crate) fn outputs(parsed: &ParsedShell, calls: &[Call]) -> Vec<Output> {
    let commands = parsed.commands();
    let captured = captured(parsed, calls);
    let reads_status = uses_variable(parsed, "?");
    let steering = spread(commands, |_, command| command.is_condition || reads_status);
    let probes = |index: usize| calls[index].reading.as_ref().is_some_and(|it| it.probes);
    let discards = |command: &Command| command.redirects.iter().any(is_discarding);
    let ignored = spread(commands, |index, it| discards(it) || (steering[index] && probes(index)));
    let only_shows = !captured.contains(&true) && calls.iter().all(Call::is_harmless);
    let output = |index: usize| match () {
        () if ignored[index] => Output::Ignored,
        () if captured[index] => Output::Captured,
        () if steering[index] && !only_shows => Output::Steering,
        () => Output::Shown,
    };
    (0..commands.len()).map(output).collect()
}

/// For each command, whether its output may reach something that does more than read.
/// `find scripts | xargs rm` and `rm $(ls scripts/*)` must never be given a skill's paths.
fn captured(parsed: &ParsedShell, calls: &[Call]) -> Vec<bool> {
    let commands = parsed.commands();
    let saves = |command: &Command| {
        command.redirects.iter().any(|it| takes_output(it) && !is_discarding(it))
    };
    if commands.iter().any(|it| saves(it) && it.name().is_some_and(|name| name == "exec")) {
        return vec![true; commands.len()];
    }
    let mut substituted = vec![false; commands.len()];
    for part in parsed.words().flat_map(|word| &word.parts) {
        if let PartKind::Substitution(substitution) = &part.kind {
            substituted[substitution.commands.clone()].fill(true);
        }
    }
    spread(commands, |index, command| {
        let feeds_a_program = command.piped_to.is_some_and(|next| !calls[next].only_filters());
        substituted[index]
            || saves(command)
            || feeds_a_program
            || command.kind == CommandKind::Function
    })
}

/// For each command, whether `holds` is true of it, of a later command in its pipeline, or of a
/// compound command around either.
fn spread(commands: &[Command], holds: impl Fn(usize, &Command) -> bool) -> Vec<bool> {
    let mut found = vec![false; commands.len()];
    for (index, command) in commands.iter().enumerate().rev() {
        found[index] = holds(index, command) || command.piped_to.is_some_and(|next| found[next]);
    }
    for (index, command) in commands.iter().enumerate() {
        let compound = command.parent.filter(|&it| commands[it].kind != CommandKind::Simple);
        found[index] |= compound.is_some_and(|parent| found[parent]);
    }
    found
}

fn takes_output(redirect: &Redirect) -> bool {
    redirect.writes_file() && redirect.descriptor != Some(2)
}

fn is_discarding(redirect: &Redirect) -> bool {
    takes_output(redirect) && redirect.target.literal().is_some_and(|it| it == "/dev/null")
}
