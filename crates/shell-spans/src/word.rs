//! Words and the parts that they are made of.

use std::borrow::Cow;
use std::ops::Range;

use crate::Span;

/// One shell word, or a stretch that expands like one: a here-document body, a default value or
/// an arithmetic expression.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word<'a> {
    /// The word as written, with its quotes.
    pub span: Span,
    /// Its parts in order. An empty word has none.
    pub parts: Vec<Part<'a>>,
}

impl Word<'_> {
    /// The word's value, when nothing in it expands: no variable, substitution, tilde, glob or
    /// brace list.
    pub fn literal(&self) -> Option<Cow<'_, str>> {
        self.text().filter(|_| !self.is_pattern())
    }

    /// Like [`literal`](Self::literal), but globs and brace lists are kept as written.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        match self.parts.as_slice() {
            [only] => only.text().map(Cow::Borrowed),
            parts => parts.iter().map(Part::text).collect::<Option<String>>().map(Cow::Owned),
        }
    }

    /// Whether the word holds an unquoted glob (`*`, `?`, `[a]`, `@(a)`) or brace list (`{a,b}`).
    pub fn is_pattern(&self) -> bool {
        let (mut bracket, mut brace, mut list, mut previous) = (false, false, false, 0);
        let unquoted = self.parts.iter().filter(|part| !part.quoted).filter_map(Part::text);
        for byte in unquoted.flat_map(str::bytes) {
            match byte {
                b'*' | b'?' | b'(' => return true,
                b']' if bracket => return true,
                b'}' if list => return true,
                b'[' => bracket = true,
                b'{' => brace = true,
                b',' => list |= brace,
                b'.' => list |= brace && previous == b'.',
                _ => {}
            }
            previous = byte;
        }
        false
    }
}

/// A piece of a [`Word`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part<'a> {
    /// Where the part is written, without the quotes around it.
    pub span: Span,
    /// Whether quotes, a backslash or a here-document keep it from being split and globbed.
    pub quoted: bool,
    /// Whether the part is text or an expansion, with its contents.
    pub kind: PartKind<'a>,
}

impl<'a> Part<'a> {
    /// The text, if this part is text.
    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            PartKind::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The expansion, if this part is a variable.
    pub fn variable(&self) -> Option<&Expansion<'a>> {
        match &self.kind {
            PartKind::Variable(variable) => Some(variable),
            _ => None,
        }
    }
}

/// The sorts of [`Part`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PartKind<'a> {
    /// Text, with quotes removed and escapes decoded.
    Text(Cow<'a, str>),
    /// `~` or `~user`. It holds the user, which is empty for one's own home.
    Tilde(&'a str),
    /// `$NAME` or `${…}`.
    Variable(Box<Expansion<'a>>),
    /// A command or process substitution.
    Substitution(Substitution),
    /// `$(( … ))` or `$[ … ]`, with its expression.
    Arithmetic(Box<Word<'a>>),
}

/// One use of a variable, such as `$HOME` or `${list[0]:-none}`. The fields are in written order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Expansion<'a> {
    /// `#` for a length, `!` for an indirection, or nothing.
    pub prefix: &'a str,
    /// A name, a number or a special parameter such as `@`.
    pub name: &'a str,
    /// What stands between the square brackets.
    pub subscript: Option<Word<'a>>,
    /// `:-`, `=`, `%%`, `/`, `:` and so on, or nothing.
    pub operator: &'a str,
    /// What follows the operator.
    pub operand: Option<Word<'a>>,
}

impl<'a> Expansion<'a> {
    /// Whether this is just `$NAME` or `${NAME}`.
    pub fn is_plain(&self) -> bool {
        self.prefix.is_empty() && self.subscript.is_none() && self.operator.is_empty()
    }

    /// Whether it expands to the variable's own value whenever that is not empty: `$NAME`,
    /// `${NAME:-default}`, `${NAME:=default}` or `${NAME:?message}`.
    pub fn yields_value(&self) -> bool {
        self.prefix.is_empty()
            && self.subscript.is_none()
            && matches!(self.operator, "" | "-" | ":-" | "=" | ":=" | "?" | ":?")
    }

    /// The value used when the variable is unset: the operand of `-`, `:-`, `=` or `:=`.
    pub fn default_value(&self) -> Option<&Word<'a>> {
        self.operand.as_ref().filter(|_| matches!(self.operator, "-" | ":-" | "=" | ":="))
    }
}

/// Commands that run while a word is expanded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Substitution {
    /// Which syntax the substitution is written in.
    pub kind: SubstitutionKind,
    /// The commands inside it, at any depth, as indices into
    /// [`ParsedShell::commands`](crate::ParsedShell::commands).
    pub commands: Range<usize>,
}

/// The sorts of [`Substitution`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SubstitutionKind {
    /// `$(…)` expands to the commands' output.
    Command,
    /// `` `…` `` is the older way to write `$(…)`.
    Backticks,
    /// `<(…)` expands to a file from which the commands' output can be read.
    ProcessInput,
    /// `>(…)` expands to a file that feeds the commands' input.
    ProcessOutput,
}
