//! The places where a command really expands a variable.

use std::collections::HashMap;

use skillway_shell_spans::programs::assigns_to_arguments;
use skillway_shell_spans::{Command, CommandKind, Context, ParsedShell, Part, Span, Word, parse};

use crate::{Access, access};

/// The longest path that is looked for. No file system takes a longer one.
const MAX_PATH_BYTES: usize = 4096;

const PATTERN_CHARACTERS: [char; 5] = ['*', '?', '[', '{', '('];

pub(crate) struct Reference {
    /// The whole expansion.
    pub(crate) span: Span,
    pub(crate) name_end: usize,
    /// Whether it would be split into words if the value had a blank.
    pub(crate) needs_quotes: bool,
    /// Whether the command has no way of its own to cope with the variable being unset.
    pub(crate) required: bool,
    /// The literal path after it, with its leading slash; or nothing.
    pub(crate) path: String,
    pub(crate) access: Access,
    /// Where the simple command that it is an argument of starts.
    pub(crate) command_start: Option<usize>,
}

/// Every expansion of `name` in the part of the text that is understood, from left to right.
pub(crate) fn references(parsed: &ParsedShell, name: &str) -> Vec<Reference> {
    let text = parsed.text();
    let understood = parsed.unknown_at().unwrap_or(text.len());
    let uses = uses(parsed);
    let mut found = Vec::new();
    for word in parsed.words() {
        for (index, part) in word.parts.iter().enumerate() {
            let Some(variable) = part.variable().filter(|it| it.name == name) else { continue };
            if part.span.end > understood {
                continue;
            }
            let (access, command_start) =
                uses.get(&word.span.start).copied().unwrap_or((Access::Existing, None));
            let braced = text[part.span.clone()].starts_with("${");
            let alternative = variable.operator.ends_with('+');
            let following =
                variable.yields_value().then(|| match parsed.quoting_at(part.span.start) {
                    // A here-document is one word, however many paths it holds.
                    Context::Heredoc => path_in_text(&text[part.span.end..]).to_owned(),
                    _ => path_after(&word.parts[index + 1..]),
                });
            found.push(Reference {
                span: part.span.clone(),
                name_end: part.span.start
                    + 1
                    + usize::from(braced)
                    + variable.prefix.len()
                    + name.len(),
                needs_quotes: !part.quoted
                    && !alternative
                    && variable.prefix.is_empty()
                    && (!braced || expands_alike_when_quoted(&text[part.span.clone()])),
                required: !alternative && variable.default_value().is_none(),
                path: following.unwrap_or_default(),
                access,
                command_start,
            });
        }
    }
    found.sort_by_key(|reference| reference.span.start);
    found
}

/// Whether `expansion` runs the same commands and reads the same variables within double quotes as
/// without them. The quotes would start the command in `${ROOT:-'$(a)'}`, stop the one in
/// `${ROOT:-<(a)}`, and expand the variable in `${ROOT:-'$a'}`.
fn expands_alike_when_quoted(expansion: &str) -> bool {
    let active_spans = |quote: &str| {
        let text = [quote, expansion, quote].concat();
        let parsed = parse(&text);
        let commands = parsed.commands().iter().skip(1).map(|it| it.span.clone());
        let parts = parsed.words().flat_map(|word| &word.parts);
        let spans =
            commands.chain(parts.filter(|it| it.variable().is_some()).map(|it| it.span.clone()));
        parsed.unknown_at().is_none().then(|| spans.collect::<Vec<_>>())
    };
    // The blanks keep the offsets the same.
    !expansion.contains(['\'', '`', '('])
        || active_spans("\"").is_some_and(|it| Some(it) == active_spans(" "))
}

/// How each argument and redirect target is used, by the offset at which it starts.
fn uses(parsed: &ParsedShell) -> HashMap<usize, (Access, Option<usize>)> {
    let has_variable = |word: &&Word| word.parts.iter().any(|part| part.variable().is_some());
    let mut uses = HashMap::new();
    for command in parsed.commands() {
        let start = (command.kind == CommandKind::Simple).then_some(command.span.start);
        let arguments = command.words.iter().zip(access::of_words(command));
        let arguments = arguments.filter(|(word, _)| has_variable(word));
        uses.extend(arguments.map(|(word, access)| (word.span.start, (access, start))));
        let written = command.redirects.iter().filter(|it| it.writes_file()).map(|it| &it.target);
        uses.extend(
            written.filter(has_variable).map(|it| (it.span.start, (Access::Replace, None))),
        );
    }
    uses
}

/// The path that `parts` spell. From anything that is not literal, only its folder is kept; but a
/// last step with one `*` in it, such as `*.md`, is kept whole.
fn path_after(parts: &[Part]) -> String {
    let mut path = String::new();
    let mut literal_length = None;
    for part in parts {
        let text = part.text().unwrap_or("?");
        let expands = !part.quoted || part.text().is_none();
        let pattern = text.find(PATTERN_CHARACTERS).filter(|_| expands);
        literal_length = literal_length.or(pattern.map(|offset| path.len() + offset));
        path.push_str(text);
        if part.text().is_none() || path.len() > MAX_PATH_BYTES {
            break;
        }
    }
    // In `PATH=$ROOT/bin:…` the path ends before the word does.
    path.truncate(path.find([':', '\n']).unwrap_or(path.len()));
    if let Some((literal, rest)) = literal_length.and_then(|length| path.split_at_checked(length))
        && rest
            .strip_prefix('*')
            .is_none_or(|end| end.contains('/') || end.contains(PATTERN_CHARACTERS))
    {
        path.truncate(literal.rfind('/').unwrap_or(0));
    }
    if !path.starts_with('/') || path.len() > MAX_PATH_BYTES {
        path.clear();
    }
    path
}

/// The path after a mention that this shell does not expand but another might, as in
/// `bash -c 'cat $ROOT/notes.md'`. `after` is the text that follows the name.
pub(crate) fn path_in_text(after: &str) -> &str {
    let after = after.strip_prefix('}').unwrap_or(after);
    let after = after.strip_prefix('"').unwrap_or(after);
    let in_path =
        |byte: &u8| !byte.is_ascii() || byte.is_ascii_alphanumeric() || b"/._-".contains(byte);
    let length = after.bytes().take(MAX_PATH_BYTES).take_while(in_path).count();
    after.get(..length).filter(|path| path.starts_with('/')).unwrap_or_default()
}

/// Whether the script may give `name` a value of its own.
pub(crate) fn assigns(parsed: &ParsedShell, name: &str) -> bool {
    let is_name = |word: &Word| word.literal().is_some_and(|text| text == name);
    let sets_name = |word: &Word| {
        let text = word.parts.first().and_then(Part::text);
        text.and_then(|text| text.strip_prefix(name)).is_some_and(|rest| rest.starts_with('='))
    };
    let changes = |command: &Command| match command.name().as_deref() {
        Some("export" | "eval") => command.words.iter().any(sets_name),
        Some(builtin) if assigns_to_arguments(builtin) => {
            command.words.iter().any(|word| is_name(word) || sets_name(word))
        }
        _ => command.kind == CommandKind::For && command.words.first().is_some_and(is_name),
    };
    parsed.commands().iter().any(|command| {
        command.assignments.iter().any(|assignment| assignment.name == name) || changes(command)
    })
}
