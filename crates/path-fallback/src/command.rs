//! Going through a bash command in the order in which it runs.

use skillway_shell_spans::{CommandKind, Context, ParsedShell};

use crate::Outcome;
use crate::call::Call;
use crate::flow::{first_moved, is_opaque, outputs};
use crate::mender::{Mender, Place};
use crate::search::Search;
use crate::variables::KnownVariables;

/// The longest command that is looked at. A longer one passes untouched.
pub const MAX_COMMAND_BYTES: usize = 1024 * 1024;

/// Rewrites the paths in `parsed` that mean a skill's file. `level` is how many strings given to
/// `bash -c` it lies within.
pub(crate) fn resolve(search: &Search, parsed: &ParsedShell, level: usize) -> Outcome {
    let commands = parsed.commands();
    let variables = KnownVariables::new(search.fallback, parsed);
    let functions = commands.iter().filter(|command| command.kind == CommandKind::Function);
    let functions = functions.filter_map(|it| it.words.first()?.parts.first()?.text()).collect();
    let calls: Vec<_> = commands.iter().map(|it| Call::new(it, &variables, &functions)).collect();

    let mut mender = Mender::new(search, parsed.text(), level);
    // Within a pipeline or a loop, a file may be written before a word to its left is used.
    for redirect in commands.iter().flat_map(|it| &it.redirects).filter(|it| it.writes_file()) {
        mender.earlier.write(&variables.expand(&redirect.target));
    }
    let editable = if is_opaque(parsed) { 0 } else { first_moved(commands, &calls) };
    let outputs = outputs(parsed, &calls);
    let has_heredoc = commands.iter().flat_map(|it| &it.redirects).any(|it| it.heredoc.is_some());
    let mut running: Vec<usize> = Vec::new();
    for (index, (command, call)) in commands.iter().zip(&calls).enumerate() {
        if search.is_over_limit() {
            break;
        }
        // A command runs only after the substitutions in its words.
        while let Some(ended) = running.pop_if(|last| command.parent != Some(*last)) {
            mender.earlier.run(&calls[ended]);
        }
        running.push(index);
        let place = Place {
            may_edit: index < editable,
            is_nested: parsed.context_at(command.span.start) != Context::Unquoted
                || (has_heredoc && command.parent.is_some()),
            output: outputs[index],
        };
        mender.mend(command, call, place);
    }
    mender.finish()
}
