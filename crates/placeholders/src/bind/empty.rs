//! Where an empty value changes what a command acts on. `git diff $1` means something without its
//! argument; `rm -rf build/$1` means something else.

use std::collections::{HashMap, HashSet};

use skillway_shell_spans::{CommandKind, ParsedShell};

use crate::Span;

/// Whether `span` is joined to a slash or a star, whatever quotes lie between.
pub(super) fn is_in_path(source: &str, span: &Span) -> bool {
    let before = source[..span.start].trim_end_matches(['"', '\'']);
    let after = source[span.end..].trim_start_matches(['"', '\'']);
    before.ends_with(['/', '*']) || after.starts_with(['/', '*'])
}

/// The name and span of each variable that is used in a path with no default.
fn path_variables<'a>(
    source: &'a str,
    script: &'a ParsedShell<'_>,
) -> impl Iterator<Item = (&'a str, &'a Span)> {
    script.words().flat_map(|word| &word.parts).filter_map(|part| {
        let variable =
            part.variable().filter(|it| it.is_plain() && is_in_path(source, &part.span))?;
        Some((variable.name, &part.span))
    })
}

/// The assignments such as the one in `dir=$1; rm -r build/$dir`. A variable that is assigned
/// again may be getting a default, and is left out.
pub(super) fn path_assignments(source: &str, script: &ParsedShell<'_>) -> Vec<Span> {
    let names: HashSet<_> = path_variables(source, script).map(|(name, _)| name).collect();
    let mut sole = HashMap::new();
    let assignments = script.commands().iter().flat_map(|command| &command.assignments);
    for assignment in assignments.filter(|it| names.contains(it.name)) {
        let value = assignment.values.first().filter(|value| value.parts.len() == 1);
        sole.entry(assignment.name)
            .and_modify(|span| *span = None)
            .or_insert(value.map(|it| it.span.clone()));
    }
    sole.into_values().flatten().collect()
}

/// A `${1}` or `${ARGUMENTS}` in a path. These look like arguments but are the shell's own
/// variables, which nothing here sets.
pub(super) fn lookalike_in_path<'a>(
    source: &'a str,
    script: &'a ParsedShell<'_>,
) -> Option<&'a str> {
    let sets_them = script.commands().iter().any(|command| {
        command.kind == CommandKind::Function
            || (command.name().is_some_and(|name| name == "set")
                && command.words.iter().any(|word| word.literal().is_some_and(|it| it == "--")))
            || command.assignments.iter().any(|it| it.name == "ARGUMENTS")
    });
    path_variables(source, script)
        .filter(|(name, _)| !sets_them && matches!(name.as_bytes(), b"ARGUMENTS" | [b'1'..=b'9']))
        .map(|(_, span)| &source[span.clone()])
        .find(|written| written.starts_with("${"))
}
