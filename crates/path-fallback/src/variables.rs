//! What a word will be once bash has expanded it, where that can be known.

use std::borrow::Cow;
use std::collections::HashSet;

use skillway_shell_spans::{CommandKind, Part, PartKind, Script, Span, Word};

use crate::Fallback;

const PATTERN_CHARACTERS: [char; 5] = ['*', '?', '[', '{', '('];

/// The builtins that can change a variable whose name is one of their arguments.
const ASSIGNING_BUILTINS: [&str; 6] = ["local", "mapfile", "printf", "read", "readarray", "unset"];

pub(crate) struct Argument<'a> {
    pub(crate) span: Span,
    /// Its value, with any glob as written; or `None` if only running the command would tell.
    pub(crate) value: Option<Cow<'a, str>>,
    /// For a glob, how many bytes at the end of the value follow its last literal folder.
    pub(crate) pattern_length: usize,
    /// The literal text that it starts with.
    pub(crate) head: &'a str,
}

impl Argument<'_> {
    /// The value, if it is known and is no glob.
    pub(crate) fn exact(&self) -> Option<&str> {
        self.value.as_deref().filter(|_| self.pattern_length == 0)
    }

    /// The value, or as much of its start as is known.
    pub(crate) fn start(&self) -> &str {
        self.value.as_deref().unwrap_or(self.head)
    }
}

/// The variables whose values hold throughout a command.
pub(crate) struct Environment<'a> {
    fallback: &'a Fallback<'a>,
    reassigned: HashSet<Cow<'a, str>>,
}

impl<'a> Environment<'a> {
    pub(crate) fn new(fallback: &'a Fallback<'a>, script: &'a Script) -> Self {
        let mut reassigned = HashSet::new();
        for command in script.commands() {
            // An assignment before a program's name does not reach the words after it.
            let name = command.name();
            let declares = matches!(
                name.as_deref(),
                Some("export" | "declare" | "local" | "readonly" | "typeset")
            );
            if command.words.is_empty() || declares {
                reassigned.extend(command.assignments.iter().map(|it| Cow::Borrowed(it.name)));
            }
            if command.kind == CommandKind::For
                || name.is_some_and(|name| ASSIGNING_BUILTINS.contains(&&*name))
            {
                reassigned.extend(command.words.iter().filter_map(Word::literal));
            }
        }
        Self { fallback, reassigned }
    }

    pub(crate) fn argument(&self, word: &'a Word) -> Argument<'a> {
        let pattern_length = if word.is_pattern() { pattern_length(word) } else { Some(0) };
        let value = match word.parts.as_slice() {
            [only] => self.expand(only).map(Cow::Borrowed),
            parts => {
                parts.iter().map(|it| self.expand(it)).collect::<Option<String>>().map(Cow::Owned)
            }
        };
        Argument {
            span: word.span.clone(),
            value: value.filter(|_| pattern_length.is_some()),
            pattern_length: pattern_length.unwrap_or(0),
            head: word.parts.first().and_then(Part::text).unwrap_or_default(),
        }
    }

    fn expand(&self, part: &'a Part) -> Option<&'a str> {
        match &part.kind {
            PartKind::Text(text) => Some(text),
            PartKind::Tilde("") => self.value("HOME"),
            PartKind::Variable(variable) if variable.yields_value() => {
                let splits = |it: char| it.is_whitespace() || PATTERN_CHARACTERS.contains(&it);
                let value = self.value(variable.name).filter(|value| !value.is_empty())?;
                (part.quoted || !value.contains(splits)).then_some(value)
            }
            _ => None,
        }
    }

    fn value(&self, name: &str) -> Option<&'a str> {
        if self.reassigned.contains(name) {
            return None;
        }
        match self.fallback.variables.iter().rfind(|(known, _)| known == name) {
            Some((_, value)) => Some(value),
            None => self.fallback.home.filter(|_| name == "HOME")?.to_str(),
        }
    }
}

/// The length of the part of a glob after its last literal folder, if that part is unquoted text.
fn pattern_length(word: &Word) -> Option<usize> {
    let (last, before) = word.parts.split_last()?;
    let mut unquoted = before.iter().filter(|part| !part.quoted).filter_map(Part::text);
    if last.quoted || unquoted.any(|text| text.contains(PATTERN_CHARACTERS)) {
        return None;
    }
    let text = last.text()?;
    let slash = text[..text.find(PATTERN_CHARACTERS)?].rfind('/')?;
    Some(text.len() - slash)
}
