//! Resolving variables in a bash command.

use std::collections::{BTreeMap, HashSet};

use skillway_shell_spans::{ParsedShell, parse};

use crate::choice::Chooser;
use crate::mention::occurrences;
use crate::reference::{Reference, assigns, path_in_text, references};
use crate::variable::Source;
use crate::{Access, MAX_SEARCHED_PATHS, ResolveError, Variable, mentions};

/// The longest command that is looked at. A longer one passes untouched.
pub const MAX_COMMAND_BYTES: usize = 1024 * 1024;
/// How far to read after a variable's name for a suffix such as `__2`. Ours are all shorter.
const MAX_SUFFIX_BYTES: usize = 16;

/// A command that mentions a variable, ready to run once `values` are in its environment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ResolvedCommand {
    /// The command to run in place of the original, or `None` if that needs no change.
    pub command: Option<String>,
    /// The names and values to export. Besides the variables that the command mentions, these
    /// include `NAME__2`, `NAME__3` and so on when its references need different roots.
    pub values: Vec<(String, String)>,
}

/// Text to insert at an offset. Insertions at the same offset follow the order of the variants.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Insertion {
    NameSuffix(String),
    ClosingQuote,
    Assignment(String),
    OpeningQuote,
}

#[derive(Default)]
struct Edits {
    insertions: Vec<(usize, Insertion)>,
    values: Vec<(String, String)>,
}

/// Decides what `variables` stand for in a bash command, and makes each unquoted expansion of them
/// one word. `None` means that the command should run as it is, with nothing exported.
///
/// # Errors
///
/// When a reference could only be resolved by guessing among plugins that are not loaded.
pub fn resolve_command(
    command: &str,
    variables: &[Variable],
) -> Result<Option<ResolvedCommand>, ResolveError> {
    if command.len() > MAX_COMMAND_BYTES || !mentions(command, variables.iter().map(|it| it.name)) {
        return Ok(None);
    }
    resolve_parsed(&parse(command), variables)
}

/// Does what [`resolve_command`] does, for a command that the caller has already parsed.
///
/// # Errors
///
/// When a reference could only be resolved by guessing among plugins that are not loaded.
pub fn resolve_parsed(
    parsed: &ParsedShell<'_>,
    variables: &[Variable],
) -> Result<Option<ResolvedCommand>, ResolveError> {
    let command = parsed.text();
    if command.len() > MAX_COMMAND_BYTES {
        return Ok(None);
    }
    let mut edits = Edits::default();
    for variable in variables.iter().filter(|variable| mentions(command, [variable.name])) {
        if edits.values.iter().all(|(name, _)| name != variable.name) {
            edits.add(parsed, variable)?;
        }
    }
    let rewritten = (!edits.insertions.is_empty()).then(|| insert(command, edits.insertions));
    Ok((!edits.values.is_empty())
        .then_some(ResolvedCommand { command: rewritten, values: edits.values }))
}

impl Edits {
    fn add(&mut self, parsed: &ParsedShell, variable: &Variable) -> Result<(), ResolveError> {
        let (text, name) = (parsed.text(), variable.name);
        let references = references(parsed, name);
        let value = match &variable.source {
            Source::Fixed(value) => value.clone(),
            Source::Root { loaded, known } => {
                let mut chooser = Chooser::new(name, loaded, known);
                let assigned = assigns(parsed, name);
                let (main, roots) = choose(&mut chooser, &references, assigned)?;
                let Some(main) = main.or_else(|| guess(&mut chooser, text, name)) else {
                    return Ok(());
                };
                // An alias would not follow an assignment, and unknown syntax may hide one.
                if !assigned && parsed.unknown_at().is_none() {
                    self.alias_other_roots(text, name, &main, &references, &roots);
                }
                main
            }
        };
        for reference in &references {
            // With an empty value a default applies, and quotes would change what that means.
            if reference.needs_quotes && (reference.required || !value.is_empty()) {
                self.insertions.push((reference.span.start, Insertion::OpeningQuote));
                self.insertions.push((reference.span.end, Insertion::ClosingQuote));
            }
        }
        self.values.push((name.to_owned(), value));
        Ok(())
    }

    /// Points each reference to a root other than `main` at a variable of its own. Renaming, unlike
    /// pasting the value in, is right in every kind of quoting.
    fn alias_other_roots(
        &mut self,
        text: &str,
        name: &str,
        main: &str,
        references: &[Reference],
        roots: &[Option<String>],
    ) {
        let taken = taken_suffixes(text, name);
        let mut unused =
            (2..).map(|number| format!("__{number}")).filter(|it| !taken.contains(it.as_str()));
        let mut suffixes = BTreeMap::from([(main, String::new())]);
        let mut first_in_command = BTreeMap::new();
        for (reference, root) in references.iter().zip(roots) {
            let root = root.as_deref().unwrap_or(main);
            let suffix = suffixes.entry(root).or_insert_with(|| {
                let suffix = unused.next().unwrap_or_default();
                self.values.push((format!("{name}{suffix}"), root.to_owned()));
                suffix
            });
            if let Some(start) = reference.command_start {
                first_in_command.entry(start).or_insert_with(|| suffix.clone());
            }
            if !suffix.is_empty() {
                self.insertions.push((reference.name_end, Insertion::NameSuffix(suffix.clone())));
            }
        }
        // A script that reads the variable itself must see its own plugin too.
        for (start, suffix) in first_in_command.into_iter().filter(|(_, it)| !it.is_empty()) {
            let assignment = format!("{name}=\"${name}{suffix}\" ");
            self.insertions.push((start, Insertion::Assignment(assignment)));
        }
    }
}

/// The endings with which the command already uses longer names that start with `name`.
fn taken_suffixes<'a>(text: &'a str, name: &str) -> HashSet<&'a str> {
    let suffix = |start: usize| {
        let rest = &text[start + name.len()..];
        let in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        &rest[..rest.bytes().take(MAX_SUFFIX_BYTES).take_while(in_name).count()]
    };
    memchr::memmem::find_iter(text.as_bytes(), name).map(suffix).collect()
}

/// The root to export, and the root of each reference.
fn choose(
    chooser: &mut Chooser,
    references: &[Reference],
    assigned: bool,
) -> Result<(Option<String>, Vec<Option<String>>), ResolveError> {
    let mut roots: Vec<_> =
        references.iter().map(|it| chooser.owner(&it.path, it.access)).collect();
    let mut main = roots.iter().flatten().next().cloned();
    for (reference, root) in references.iter().zip(&mut roots) {
        if root.is_none() && reference.required && !assigned {
            *root = chooser.settle(&reference.path, reference.access, main.as_deref())?;
            main = main.or_else(|| root.clone());
        }
    }
    Ok((main, roots))
}

/// The root to export when no expansion asks for one: a child process may still read it.
fn guess(chooser: &mut Chooser, text: &str, name: &str) -> Option<String> {
    occurrences(text, name)
        .take(MAX_SEARCHED_PATHS)
        .find_map(|start| chooser.owner(path_in_text(&text[start + name.len()..]), Access::Replace))
        .or_else(|| chooser.settle("", Access::Replace, None).ok()?)
}

fn insert(text: &str, mut insertions: Vec<(usize, Insertion)>) -> String {
    insertions.sort();
    let mut rewritten = String::with_capacity(text.len() + insertions.len());
    let mut copied = 0;
    for (offset, insertion) in &insertions {
        rewritten.push_str(&text[copied..*offset]);
        rewritten.push_str(match insertion {
            Insertion::OpeningQuote | Insertion::ClosingQuote => "\"",
            Insertion::NameSuffix(text) | Insertion::Assignment(text) => text,
        });
        copied = *offset;
    }
    rewritten + &text[copied..]
}
