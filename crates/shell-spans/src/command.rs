//! Commands, with their assignments and redirects.

use crate::{Span, Word, WordValue};

/// One simple or compound command. Indices refer to [`ParsedShell::commands`](crate::ParsedShell::commands).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Command<'a> {
    /// Where the command is written, from its first token to its last, without here-document bodies.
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
    /// Whether its exit status decides what runs next: it stands right before `&&` or `||`, or in
    /// the condition of an `if`, `elif`, `while` or `until`.
    pub is_condition: bool,
}

impl Command<'_> {
    /// The name of a simple command, when it is literal.
    pub fn name(&self) -> Option<std::borrow::Cow<'_, str>> {
        self.words.first().filter(|_| self.kind == CommandKind::Simple)?.literal()
    }

    /// The values of a simple command's name and arguments. A compound command has none.
    ///
    /// `variable` gives the value of each variable that the caller knows, such as `HOME`.
    pub fn values<'v>(&'v self, variable: impl Fn(&str) -> Option<&'v str>) -> Vec<WordValue<'v>> {
        let words = self.words.iter().filter(|_| self.kind == CommandKind::Simple);
        words.map(|word| WordValue::of(word, &variable)).collect()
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
    /// Where the assignment is written, from the name to the end of the value.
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
    /// Where the redirect is written, from the descriptor or operator to the end of the target.
    pub span: Span,
    /// The number written before the operator.
    pub descriptor: Option<u32>,
    /// Which kind of redirect this is.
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
    /// `<` reads a file.
    Read,
    /// `>` or `>|` overwrites a file.
    Write,
    /// `>>` appends to a file.
    Append,
    /// `&>` overwrites a file with both output and errors.
    WriteBoth,
    /// `&>>` appends both output and errors to a file.
    AppendBoth,
    /// `<>` opens a file for reading and writing.
    ReadWrite,
    /// `<&` copies or closes an input descriptor.
    DuplicateInput,
    /// `>&` copies or closes an output descriptor.
    DuplicateOutput,
    /// `<<` or `<<-` starts a here-document.
    Heredoc,
    /// `<<<` gives one word as the input.
    HereString,
}
