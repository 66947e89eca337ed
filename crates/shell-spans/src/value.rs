//! What a word will be once bash has expanded it, where that can be known.

use std::borrow::Cow;

use crate::{Part, PartKind, Span, Word};

const PATTERN_CHARACTERS: [char; 5] = ['*', '?', '[', '{', '('];

/// What is known of a word's value before the command runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordValue<'a> {
    span: Span,
    /// The value, with any glob as written, or `None` if only running the command would tell.
    value: Option<Cow<'a, str>>,
    /// For a glob, how many bytes at the end of the value follow its last literal folder.
    pattern_length: usize,
    /// The literal text that the word starts with.
    head: &'a str,
}

impl<'a> WordValue<'a> {
    /// Expands `word`. `variable` gives the value of each variable that the caller knows, and `~`
    /// is looked up as `HOME`.
    pub fn of(word: &'a Word<'_>, variable: impl Fn(&str) -> Option<&'a str>) -> Self {
        let expand = |part| expand(part, &variable);
        let pattern_length = if word.is_pattern() { pattern_length(word) } else { Some(0) };
        let value = match word.parts.as_slice() {
            [only] => expand(only).map(Cow::Borrowed),
            parts => parts.iter().map(expand).collect::<Option<String>>().map(Cow::Owned),
        };
        Self {
            span: word.span.clone(),
            value: value.filter(|_| pattern_length.is_some()),
            pattern_length: pattern_length.unwrap_or(0),
            head: word.parts.first().and_then(Part::text).unwrap_or_default(),
        }
    }

    /// A word whose value is `text`, for an argument that was not parsed from bash. Its span is empty.
    pub fn literal(text: &'a str) -> Self {
        Self { span: 0..0, value: Some(text.into()), pattern_length: 0, head: text }
    }

    /// Where the word is written.
    pub fn span(&self) -> Span {
        self.span.clone()
    }

    /// The value if it is known, with any glob as written.
    pub fn text(&self) -> Option<&str> {
        self.value.as_deref()
    }

    /// The value if it is known and is not a glob.
    pub fn exact(&self) -> Option<&str> {
        self.text().filter(|_| self.pattern_length == 0)
    }

    /// The value if it is known, and otherwise the literal text that the word starts with.
    pub fn start(&self) -> &str {
        self.text().unwrap_or(self.head)
    }

    /// Splits a known value into its literal path and the glob after it: `ref/*.md` gives `ref`
    /// and `/*.md`. The glob is empty for a plain path.
    pub fn path_and_glob(&self) -> Option<(&str, &str)> {
        self.text().map(|value| value.split_at(value.len() - self.pattern_length))
    }

    /// Whether the word is a glob below a literal folder, such as `ref/*.md`.
    pub fn is_glob(&self) -> bool {
        self.pattern_length > 0
    }
}

fn expand<'a>(part: &'a Part<'_>, variable: impl Fn(&str) -> Option<&'a str>) -> Option<&'a str> {
    match &part.kind {
        PartKind::Text(text) => Some(text),
        PartKind::Tilde("") => variable("HOME"),
        PartKind::Variable(expansion) if expansion.yields_value() => {
            let splits = |it: char| it.is_whitespace() || PATTERN_CHARACTERS.contains(&it);
            let value = variable(expansion.name).filter(|value| !value.is_empty())?;
            (part.quoted || !value.contains(splits)).then_some(value)
        }
        _ => None,
    }
}

/// The length of the part of a glob after its last literal folder, if that part is unquoted text.
fn pattern_length(word: &Word<'_>) -> Option<usize> {
    let (last, before) = word.parts.split_last()?;
    let mut unquoted = before.iter().filter(|part| !part.quoted).filter_map(Part::text);
    if last.quoted || unquoted.any(|text| text.contains(PATTERN_CHARACTERS)) {
        return None;
    }
    let text = last.text()?;
    let slash = text[..text.find(PATTERN_CHARACTERS)?].rfind('/')?;
    Some(text.len() - slash)
}
