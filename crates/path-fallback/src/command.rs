//! Mending the paths in a bash command.

use skillway_shell_spans::{CommandKind, Context, ParsedShell, RedirectOperator};

use crate::call::Call;
use crate::flow::{captured_outputs, first_moved, is_opaque};
use crate::mender::{Mender, Role};
use crate::variables::KnownVariables;
use crate::{Fallback, Outcome};

/// The longest command that is looked at. A longer one passes untouched.
pub const MAX_COMMAND_BYTES: usize = 1024 * 1024;

pub(crate) fn resolve(fallback: &Fallback, parsed: &ParsedShell) -> Option<Outcome> {
    let commands = parsed.commands();
    let variables = KnownVariables::new(fallback, parsed);
    let functions = commands.iter().filter(|command| command.kind == CommandKind::Function);
    let functions = functions.filter_map(|it| it.words.first()?.parts.first()?.text()).collect();
    let calls: Vec<_> = commands.iter().map(|it| Call::new(it, &variables, &functions)).collect();

    let mut mender = Mender::new(fallback, parsed.text());
    // Within a pipeline or a loop, a file may be written before a word to its left is used.
    for redirect in commands.iter().flat_map(|it| &it.redirects).filter(|it| it.writes_file()) {
        mender.earlier.write(fallback.workspace, &variables.expand(&redirect.target));
    }
    let mendable = if is_opaque(parsed) { 0 } else { first_moved(commands, &calls) };
    let captured = captured_outputs(parsed, &calls);
    let has_heredoc = commands.iter().flat_map(|it| &it.redirects).any(|it| it.heredoc.is_some());
    let mut running: Vec<usize> = Vec::new();
    for (index, (command, call)) in commands.iter().zip(&calls).enumerate() {
        // A command runs only after the substitutions in its words.
        while let Some(ended) = running.pop_if(|last| command.parent != Some(*last)) {
            mender.after(&calls[ended]);
        }
        running.push(index);
        mender.may_edit = index < mendable;
        mender.nested = parsed.context_at(command.span.start) != Context::Unquoted
            || (has_heredoc && command.parent.is_some());
        mender.call(call, captured[index]);
        if call.reading.is_some() {
            for input in command.redirects.iter().filter(|it| it.operator == RedirectOperator::Read)
            {
                mender.word(&variables.expand(&input.target), Role::Input);
            }
        }
    }
    mender.finish()
}
