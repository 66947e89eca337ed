//! The tokens that may stand for an argument or a variable, by their spelling alone.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter, memmem};

use crate::{Arguments, Dialect, Span, Syntax};

/// The longest name of an argument that is looked for.
const MAX_NAME_CHARS: usize = 64;

/// How the name of a variable starts when it stands for a plugin's option.
pub(crate) const OPTION_PREFIX: &str = "user_config.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub(crate) span: Span,
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Argument(Argument),
    /// An argument token with the backslash before it.
    Escaped,
    /// `$` and a digit that are no argument: `$10`, `$1.50`, `$1k`, or awk's `$1`.
    Amount,
    /// `${NAME}` or an alias, with the name.
    Variable(Box<str>),
    /// Codex's `$NAME`, with the name. The user gives it as `NAME=value`.
    Keyword(Box<str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// `$ARGUMENTS`
    All,
    /// `$N`. The file decides whether it counts from 0 or from 1, and then it becomes `Word`.
    Digit(u8),
    /// `$ARGUMENTS[N]`
    Word(usize),
    /// A word that is empty when it is not given: `$name`, and `$N` in Codex and OpenCode.
    Optional(usize),
    /// A word and all that follow it: OpenCode's highest `$N`, and Codex's `$ARGUMENTS`.
    Rest(usize),
}

impl Argument {
    /// Returns the value, if the user gave one.
    pub(crate) fn value(self, arguments: &Arguments) -> Option<Cow<'_, str>> {
        match (self, self.words(arguments)) {
            (_, []) => None,
            (Self::All, _) => Some(arguments.text().into()),
            (_, [word]) => Some(word.into()),
            (_, words) => Some(words.join(" ").into()),
        }
    }

    /// Returns the words that it stands for.
    pub(crate) fn words(self, arguments: &Arguments) -> &[String] {
        let words = arguments.words();
        let one = |position: usize| words.get(position).map(std::slice::from_ref);
        match self {
            Self::All => words,
            Self::Rest(position) => words.get(position..).unwrap_or_default(),
            Self::Digit(digit) => one(digit.into()).unwrap_or_default(),
            Self::Word(position) | Self::Optional(position) => one(position).unwrap_or_default(),
        }
    }
}

impl Token {
    pub(crate) fn argument(&self) -> Option<Argument> {
        match self.kind {
            Kind::Argument(argument) => Some(argument),
            _ => None,
        }
    }

    pub(crate) fn digit(&self) -> Option<u8> {
        match self.kind {
            Kind::Argument(Argument::Digit(digit)) => Some(digit),
            _ => None,
        }
    }
}

/// The tokens of `text`, in order and without overlap.
pub(crate) fn tokens(text: &str, syntax: &Syntax) -> Vec<Token> {
    let dollars = memchr_iter(b'$', text.as_bytes());
    let mut tokens: Vec<_> = dollars.filter_map(|at| dollar_token(text, at, syntax)).collect();
    if tokens.iter().any(|token| token.digit().is_some()) {
        let programs = awk_programs(text);
        for token in &mut tokens {
            if token.digit().is_some() && covers(&programs, token.span.start) {
                token.kind = Kind::Amount;
            }
        }
    }
    for (alias, name) in &syntax.aliases {
        // `${baseDir}` and `{{baseDir}}` belong to other template languages.
        let uses = memmem::find_iter(text.as_bytes(), alias)
            .filter(|&at| !text[..at].ends_with(['$', '{']));
        tokens.extend(uses.map(|at| Token {
            span: at..at + alias.len(),
            kind: Kind::Variable(name.as_str().into()),
        }));
    }
    tokens.sort_by_key(|token| token.span.start);
    tokens.dedup_by(|next, kept| next.span.start < kept.span.end);
    tokens
}

/// Whether one of `spans`, which are in order and do not overlap, holds `offset`.
pub(crate) fn covers(spans: &[Span], offset: usize) -> bool {
    spans
        .get(spans.partition_point(|span| span.end <= offset))
        .is_some_and(|span| span.start <= offset)
}

fn dollar_token(text: &str, dollar: usize, syntax: &Syntax) -> Option<Token> {
    let (before, rest) = (&text[..dollar], &text[dollar + 1..]);
    // In Codex, `$$` keeps what follows from being an argument.
    if syntax.dialect == Dialect::Codex && before.ends_with('$') {
        return None;
    }
    let (length, kind) = digit(before, rest, syntax.dialect)
        .or_else(|| variable(rest))
        .or_else(|| plugin_option(rest))
        .or_else(|| keyword(rest).filter(|_| syntax.dialect == Dialect::Codex))
        .or_else(|| all_or_indexed(rest))
        .or_else(|| named(rest, syntax))?;
    let end = dollar + 1 + length;
    let is_escaped = before.ends_with('\\') && !before.ends_with(r"\\");
    match kind {
        Kind::Argument(_) if is_escaped => {
            Some(Token { span: dollar - 1..end, kind: Kind::Escaped })
        }
        Kind::Amount if is_escaped => None,
        _ => Some(Token { span: dollar..end, kind }),
    }
}

fn is_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn digit(before: &str, rest: &str, dialect: Dialect) -> Option<(usize, Kind)> {
    let digit = rest.bytes().next().filter(u8::is_ascii_digit)? - b'0';
    let after = &rest[1..];
    let is_amount = after.starts_with(is_word)
        || (digit == 0 && dialect != Dialect::ClaudeCode)
        || matches!(after.as_bytes(), [b'.' | b',', b'0'..=b'9', ..])
        || before.strip_suffix("US").is_some_and(|before| !before.ends_with(is_word));
    Some((1, if is_amount { Kind::Amount } else { Kind::Argument(Argument::Digit(digit)) }))
}

fn variable(rest: &str) -> Option<(usize, Kind)> {
    let inside = rest.strip_prefix('{')?;
    let (name, after) = inside.split_at(inside.find(|next| !is_word(next))?);
    let is_name = name.starts_with(|first: char| !first.is_ascii_digit());
    (is_name && after.starts_with('}')).then(|| (name.len() + 2, Kind::Variable(name.into())))
}

fn plugin_option(rest: &str) -> Option<(usize, Kind)> {
    let key = rest.strip_prefix('{')?.strip_prefix(OPTION_PREFIX)?;
    let length = key.find(|next| !is_word(next) && next != '-').filter(|&length| length > 0)?;
    let name = &rest[1..=OPTION_PREFIX.len() + length];
    key[length..].starts_with('}').then(|| (name.len() + 2, Kind::Variable(name.into())))
}

fn keyword(rest: &str) -> Option<(usize, Kind)> {
    let in_name = |next: char| next.is_ascii_uppercase() || next.is_ascii_digit() || next == '_';
    let (name, after) = rest.split_at(rest.find(|next| !in_name(next)).unwrap_or(rest.len()));
    let is_name = name.starts_with(|first: char| first.is_ascii_uppercase()) && name != "ARGUMENTS";
    (is_name && !after.starts_with(is_word)).then(|| (name.len(), Kind::Keyword(name.into())))
}

fn all_or_indexed(rest: &str) -> Option<(usize, Kind)> {
    let after = rest.strip_prefix("ARGUMENTS").filter(|after| !after.starts_with(is_word))?;
    let indexed = after.strip_prefix('[').and_then(|index| {
        let (digits, after) = index.split_at(index.find(|next: char| !next.is_ascii_digit())?);
        let after = after.strip_prefix(']').filter(|_| !digits.is_empty())?;
        Some((after, Argument::Word(digits.parse().unwrap_or(usize::MAX))))
    });
    let (after, argument) = indexed.unwrap_or((after, Argument::All));
    Some((rest.len() - after.len(), Kind::Argument(argument)))
}

/// The longest declared name that `rest` starts with. `$issue-x` is `$issue` unless `issue-x` is one.
fn named(rest: &str, syntax: &Syntax) -> Option<(usize, Kind)> {
    if syntax.names.is_empty() {
        return None;
    }
    rest.char_indices()
        .take(MAX_NAME_CHARS)
        .take_while(|&(_, next)| next.is_alphanumeric() || matches!(next, '_' | '-'))
        .map(|(at, last)| at + last.len_utf8())
        .filter(|&end| !rest[end..].starts_with(|next| is_word(next) || next == '['))
        .filter_map(|end| {
            Some((end, Kind::Argument(Argument::Optional(*syntax.names.get(&rest[..end])?))))
        })
        .last()
}

/// The single-quoted words with a brace in them that follow `awk`, `gawk` and the like.
fn awk_programs(text: &str) -> Vec<Span> {
    let (bytes, mut programs, mut at) = (text.as_bytes(), Vec::new(), 0);
    while let Some(found) = memmem::find(&bytes[at..], b"awk ") {
        at += found + "awk".len();
        loop {
            match bytes[at..] {
                [b'\\', b'\r', b'\n', ..] => at += 3,
                [b'\\', _, ..] | [b'"', b'|' | b';', ..] => at += 2,
                [] | [b'\n' | b'|' | b';' | b'`', ..] => break,
                // An apostrophe in prose opens nothing, but `-F':'` does.
                [b'\'', ..] if !bytes[at - 1].is_ascii_lowercase() => {
                    let Some(length) = memchr(b'\'', &bytes[at + 1..]) else { return programs };
                    let quoted = at..at + length + 2;
                    at = quoted.end;
                    if bytes[quoted.clone()].contains(&b'{') {
                        programs.push(quoted);
                        break;
                    }
                }
                _ => at += 1,
            }
        }
    }
    programs
}
