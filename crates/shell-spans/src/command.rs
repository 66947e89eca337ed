//! Commands, with their assignments and redirects.

use crate::{Span, Word};

/// One simple or compound command. Indices refer to [`Script::commands`](crate::Script::commands).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Command<'a> {
    /// From its first token to its last, without here-document bodies.
    pub span: Span,
    /// What sort of command it is, which decides what `words` holds.
    pub kind: CommandKind,
    /// The `NAME=value` words before the command's name, and those given to `export`, `local`,
    /// `declare`, `typeset` or `readonly`. They are not repeated in `words`.
    pub assignments: Vec<Assignment<'a>>,
    /// For a simple command, its name and arguments. See [`CommandKind`] for the others.
    pub words: Vec<Word<'a>>,
    /// Its redirects. Those of a compound command apply to every command inside it.
    pub redirects: Vec<Redirect<'a>>,
    /// The compound command that holds this one, or the command in whose words it is substituted.
    pub parent: Option<usize>,
    /// The command whose output is piped into this one.
    pub piped_from: Option<usize>,
    /// The command into which this one's output is piped.
    pub piped_to: Option<usize>,
}

impl Command<'_> {
    /// The name of a simple command, when it is literal.
    pub fn name(&self) -> Option<std::borrow::Cow<'_, str>> {
        self.words.first().filter(|_| self.kind == CommandKind::Simple)?.literal()
    }
}

/// The sorts of [`Command`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CommandKind {
    /// A program, builtin or function call; or assignments and redirects alone, with no words.
    Simple,
    /// `[[ … ]]`. The words are its operands and its dash and equals operators.
    Test,
    /// `(( … ))`. The one word is the expression.
    Arithmetic,
    /// `( … )`.
    Subshell,
    /// `{ …; }`.
    Group,
    /// `if … fi`.
    If,
    /// `while … done` or `until … done`.
    While,
    /// `for` or `select`. The words are the variable and the items, or the `(( … ))` header.
    For,
    /// `case … esac`. The words are the subject and every pattern.
    Case,
    /// A function definition. The one word is its name.
    Function,
}

/// `NAME=value`, `NAME+=value`, `NAME[subscript]=value` or `NAME=(values)`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assignment<'a> {
    /// From the name to the end of the value.
    pub span: Span,
    /// The variable's name.
    pub name: &'a str,
    /// What stands between the square brackets.
    pub subscript: Option<Word<'a>>,
    /// Whether the operator is `+=`.
    pub append: bool,
    /// Whether the values stand in parentheses.
    pub array: bool,
    /// The one value, which may be empty, or the elements of an array.
    pub values: Vec<Word<'a>>,
}

/// A redirect, such as `2>>log` or `<<EOF`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Redirect<'a> {
    /// From the descriptor or operator to the end of the target.
    pub span: Span,
    /// The number written before the operator.
    pub descriptor: Option<u32>,
    /// The operator.
    pub operator: RedirectOperator,
    /// The file, descriptor, here-string or here-document delimiter.
    pub target: Word<'a>,
    /// The body of a here-document. The tabs that `<<-` strips are still in it.
    pub heredoc: Option<Word<'a>>,
}

impl Redirect<'_> {
    /// Whether the target is a file that is opened for writing.
    pub fn writes_file(&self) -> bool {
        use RedirectOperator::*;
        match self.operator {
            Write | Append | WriteBoth | AppendBoth | ReadWrite => true,
            // `>&word` is `&>word` unless the word is a descriptor.
            DuplicateOutput => !self
                .target
                .literal()
                .is_some_and(|to| to.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')),
            Read | DuplicateInput | Heredoc | HereString => false,
        }
    }
}

/// The operator of a [`Redirect`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RedirectOperator {
    /// `<`
    Read,
    /// `>` or `>|`
    Write,
    /// `>>`
    Append,
    /// `&>`
    WriteBoth,
    /// `&>>`
    AppendBoth,
    /// `<>`
    ReadWrite,
    /// `<&`
    DuplicateInput,
    /// `>&`
    DuplicateOutput,
    /// `<<` or `<<-`
    Heredoc,
    /// `<<<`
    HereString,
}
