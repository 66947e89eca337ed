//! How one command bears on the others.

use skillway_shell_spans::{Command, CommandKind, ParsedShell, PartKind};

use crate::call::Call;
use crate::earlier::is_inert;

/// Whether a change could have effects that cannot be seen: `$_` hands a path to the next command.
pub(crate) fn is_opaque(parsed: &ParsedShell) -> bool {
    let mut parts = parsed.words().flat_map(|word| &word.parts);
    parsed.unknown_at().is_some()
        || parts.any(|part| part.variable().is_some_and(|it| it.name == "_"))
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

/// For each command, whether its output may reach something that does more than read:
/// `find scripts | xargs rm` and `rm $(ls scripts/*)` must never be given a skill's paths.
pub(crate) fn captured_outputs(parsed: &ParsedShell, calls: &[Call]) -> Vec<bool> {
    let commands = parsed.commands();
    let mut captured = vec![false; commands.len()];
    for part in parsed.words().flat_map(|word| &word.parts) {
        if let PartKind::Substitution(substitution) = &part.kind {
            captured[substitution.commands.clone()].fill(true);
        }
    }
    for (index, command) in commands.iter().enumerate().rev() {
        let saved = command.redirects.iter().any(|redirect| {
            redirect.writes_file()
                && redirect.descriptor != Some(2)
                && redirect.target.literal().is_none_or(|it| it != "/dev/null")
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
