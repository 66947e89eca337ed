// Generated from release 0.1.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_shell_spans::Assignment
const _: () = { fn check<'a>(value: skillway_shell_spans::Assignment<'a>) { let skillway_shell_spans::Assignment { span, name, subscript, append, array, values, .. } = value; let _: *const skillway_shell_spans::Span = &raw const span; let _: *const &'a str = &raw const name; let _: *const Option<skillway_shell_spans::Word<'a>> = &raw const subscript; let _: *const bool = &raw const append; let _: *const bool = &raw const array; let _: *const Vec<skillway_shell_spans::Word<'a>> = &raw const values; } };
const _: () = { fn check<'a>(value: skillway_shell_spans::Assignment<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_shell_spans::Command
const _: () = { fn check<'a>(value: skillway_shell_spans::Command<'a>) { let skillway_shell_spans::Command { span, kind, assignments, words, redirects, parent, piped_from, piped_to, .. } = value; let _: *const skillway_shell_spans::Span = &raw const span; let _: *const skillway_shell_spans::CommandKind = &raw const kind; let _: *const Vec<skillway_shell_spans::Assignment<'a>> = &raw const assignments; let _: *const Vec<skillway_shell_spans::Word<'a>> = &raw const words; let _: *const Vec<skillway_shell_spans::Redirect<'a>> = &raw const redirects; let _: *const Option<usize> = &raw const parent; let _: *const Option<usize> = &raw const piped_from; let _: *const Option<usize> = &raw const piped_to; } };
const _: () = { fn check<'this, 'own>(this: &'this skillway_shell_spans::Command<'own>) -> (Option<std::borrow::Cow<'this, str>>,) { let result = (skillway_shell_spans::Command::name(this),); result } };
const _: () = { fn check<'a>(value: skillway_shell_spans::Command<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_shell_spans::CommandKind
const _: () = { fn check(value: skillway_shell_spans::CommandKind) { use skillway_shell_spans::CommandKind::{Simple, Test, Arithmetic, Subshell, Group, If, While, For, Case, Function}; match value {
    Simple => {}
    Test => {}
    Arithmetic => {}
    Subshell => {}
    Group => {}
    If => {}
    While => {}
    For => {}
    Case => {}
    Function => {}
    _ => {}
} } };
const _: () = { use skillway_shell_spans::CommandKind::*; assert!(Simple as isize == 0); assert!(Test as isize == 1); assert!(Arithmetic as isize == 2); assert!(Subshell as isize == 3); assert!(Group as isize == 4); assert!(If as isize == 5); assert!(While as isize == 6); assert!(For as isize == 7); assert!(Case as isize == 8); assert!(Function as isize == 9); };
const _: () = { fn check(value: skillway_shell_spans::CommandKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_shell_spans::Redirect
const _: () = { fn check<'a>(value: skillway_shell_spans::Redirect<'a>) { let skillway_shell_spans::Redirect { span, descriptor, operator, target, heredoc, .. } = value; let _: *const skillway_shell_spans::Span = &raw const span; let _: *const Option<u32> = &raw const descriptor; let _: *const skillway_shell_spans::RedirectOperator = &raw const operator; let _: *const skillway_shell_spans::Word<'a> = &raw const target; let _: *const Option<skillway_shell_spans::Word<'a>> = &raw const heredoc; } };
const _: () = { fn check<'this, 'own>(this: &'this skillway_shell_spans::Redirect<'own>) -> (bool,) { let result = (skillway_shell_spans::Redirect::writes_file(this),); result } };
const _: () = { fn check<'a>(value: skillway_shell_spans::Redirect<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_shell_spans::RedirectOperator
const _: () = { fn check(value: skillway_shell_spans::RedirectOperator) { use skillway_shell_spans::RedirectOperator::{Read, Write, Append, WriteBoth, AppendBoth, ReadWrite, DuplicateInput, DuplicateOutput, Heredoc, HereString}; match value {
    Read => {}
    Write => {}
    Append => {}
    WriteBoth => {}
    AppendBoth => {}
    ReadWrite => {}
    DuplicateInput => {}
    DuplicateOutput => {}
    Heredoc => {}
    HereString => {}
    _ => {}
} } };
const _: () = { use skillway_shell_spans::RedirectOperator::*; assert!(Read as isize == 0); assert!(Write as isize == 1); assert!(Append as isize == 2); assert!(WriteBoth as isize == 3); assert!(AppendBoth as isize == 4); assert!(ReadWrite as isize == 5); assert!(DuplicateInput as isize == 6); assert!(DuplicateOutput as isize == 7); assert!(Heredoc as isize == 8); assert!(HereString as isize == 9); };
const _: () = { fn check(value: skillway_shell_spans::RedirectOperator) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_shell_spans::Context
const _: () = { fn check(value: skillway_shell_spans::Context) { use skillway_shell_spans::Context::{Unquoted, Double, Single, AnsiC, Heredoc, QuotedHeredoc, Comment, Escaped, Arithmetic, Backticks, Parameter, Unknown}; match value {
    Unquoted => {}
    Double => {}
    Single => {}
    AnsiC => {}
    Heredoc => {}
    QuotedHeredoc => {}
    Comment => {}
    Escaped => {}
    Arithmetic => {}
    Backticks => {}
    Parameter => {}
    Unknown => {}
    _ => {}
} } };
const _: () = { use skillway_shell_spans::Context::*; assert!(Unquoted as isize == 0); assert!(Double as isize == 1); assert!(Single as isize == 2); assert!(AnsiC as isize == 3); assert!(Heredoc as isize == 4); assert!(QuotedHeredoc as isize == 5); assert!(Comment as isize == 6); assert!(Escaped as isize == 7); assert!(Arithmetic as isize == 8); assert!(Backticks as isize == 9); assert!(Parameter as isize == 10); assert!(Unknown as isize == 11); };
const _: () = { fn check(value: skillway_shell_spans::Context) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_shell_spans::MAX_NESTING_LEVELS
const _: usize = skillway_shell_spans::MAX_NESTING_LEVELS;

// skillway_shell_spans::MAX_SYNTAX_NODES
const _: usize = skillway_shell_spans::MAX_SYNTAX_NODES;

// skillway_shell_spans::parse
const _: () = { fn check(text: &str) -> (skillway_shell_spans::Script<'_>,) { let result = (skillway_shell_spans::parse(text),); result } };

// skillway_shell_spans::quote
const _: () = { fn check(value: &str) -> (String,) { let result = (skillway_shell_spans::quote(value),); result } };

// skillway_shell_spans::Script
const _: () = { fn check<'a>(value: skillway_shell_spans::Script<'a>) { let skillway_shell_spans::Script { .. } = value;  } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::Script<'a>) -> (&'this [skillway_shell_spans::Command<'a>],) { let result = (skillway_shell_spans::Script::commands(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::Script<'a>) -> (Option<usize>,) { let result = (skillway_shell_spans::Script::unknown_at(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::Script<'a>, offset: usize) -> (skillway_shell_spans::Context,) { let result = (skillway_shell_spans::Script::context_at(this, offset),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::Script<'a>, offset: usize) -> (skillway_shell_spans::Context,) { let result = (skillway_shell_spans::Script::quoting_at(this, offset),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::Script<'a>) -> (impl Iterator<Item = &'this skillway_shell_spans::Word<'a>>,) { let result = (skillway_shell_spans::Script::words(this),); result } };
const _: () = { fn check<'a>(value: skillway_shell_spans::Script<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };

// skillway_shell_spans::Part
const _: () = { fn check<'a>(value: skillway_shell_spans::Part<'a>) { let skillway_shell_spans::Part { span, quoted, kind, .. } = value; let _: *const skillway_shell_spans::Span = &raw const span; let _: *const bool = &raw const quoted; let _: *const skillway_shell_spans::PartKind<'a> = &raw const kind; } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::Part<'a>) -> (Option<&'this str>,) { let result = (skillway_shell_spans::Part::text(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::Part<'a>) -> (Option<&'this skillway_shell_spans::Variable<'a>>,) { let result = (skillway_shell_spans::Part::variable(this),); result } };
const _: () = { fn check<'a>(value: skillway_shell_spans::Part<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_shell_spans::PartKind
const _: () = { fn check<'a>(value: skillway_shell_spans::PartKind<'a>) { use skillway_shell_spans::PartKind::{Text, Tilde, Variable, Substitution, Arithmetic}; match value {
    Text(field0) => { let _: *const std::borrow::Cow<'a, str> = &raw const field0; }
    Tilde(field0) => { let _: *const &'a str = &raw const field0; }
    Variable(field0) => { let _: *const Box<skillway_shell_spans::Variable<'a>> = &raw const field0; }
    Substitution(field0) => { let _: *const skillway_shell_spans::Substitution = &raw const field0; }
    Arithmetic(field0) => { let _: *const Box<skillway_shell_spans::Word<'a>> = &raw const field0; }
    _ => {}
} } };
const _: () = { fn check<'a>(value: skillway_shell_spans::PartKind<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_shell_spans::Substitution
const _: () = { fn check(value: skillway_shell_spans::Substitution) { let skillway_shell_spans::Substitution { kind, commands, .. } = value; let _: *const skillway_shell_spans::SubstitutionKind = &raw const kind; let _: *const std::ops::Range<usize> = &raw const commands; } };
const _: () = { fn check(value: skillway_shell_spans::Substitution) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_shell_spans::SubstitutionKind
const _: () = { fn check(value: skillway_shell_spans::SubstitutionKind) { use skillway_shell_spans::SubstitutionKind::{Command, Backticks, ProcessInput, ProcessOutput}; match value {
    Command => {}
    Backticks => {}
    ProcessInput => {}
    ProcessOutput => {}
    _ => {}
} } };
const _: () = { use skillway_shell_spans::SubstitutionKind::*; assert!(Command as isize == 0); assert!(Backticks as isize == 1); assert!(ProcessInput as isize == 2); assert!(ProcessOutput as isize == 3); };
const _: () = { fn check(value: skillway_shell_spans::SubstitutionKind) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_shell_spans::Variable
const _: () = { fn check<'a>(value: skillway_shell_spans::Variable<'a>) { let skillway_shell_spans::Variable { prefix, name, subscript, operator, operand, .. } = value; let _: *const &'a str = &raw const prefix; let _: *const &'a str = &raw const name; let _: *const Option<skillway_shell_spans::Word<'a>> = &raw const subscript; let _: *const &'a str = &raw const operator; let _: *const Option<skillway_shell_spans::Word<'a>> = &raw const operand; } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::Variable<'a>) -> (bool,) { let result = (skillway_shell_spans::Variable::is_plain(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::Variable<'a>) -> (bool,) { let result = (skillway_shell_spans::Variable::yields_value(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::Variable<'a>) -> (Option<&'this skillway_shell_spans::Word<'a>>,) { let result = (skillway_shell_spans::Variable::default_value(this),); result } };
const _: () = { fn check<'a>(value: skillway_shell_spans::Variable<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway_shell_spans::Word
const _: () = { fn check<'a>(value: skillway_shell_spans::Word<'a>) { let skillway_shell_spans::Word { span, parts, .. } = value; let _: *const skillway_shell_spans::Span = &raw const span; let _: *const Vec<skillway_shell_spans::Part<'a>> = &raw const parts; } };
const _: () = { fn check<'this, 'own>(this: &'this skillway_shell_spans::Word<'own>) -> (Option<std::borrow::Cow<'this, str>>,) { let result = (skillway_shell_spans::Word::literal(this),); result } };
const _: () = { fn check<'this, 'own>(this: &'this skillway_shell_spans::Word<'own>) -> (Option<std::borrow::Cow<'this, str>>,) { let result = (skillway_shell_spans::Word::text(this),); result } };
const _: () = { fn check<'this, 'own>(this: &'this skillway_shell_spans::Word<'own>) -> (bool,) { let result = (skillway_shell_spans::Word::is_pattern(this),); result } };
const _: () = { fn check<'a>(value: skillway_shell_spans::Word<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway_shell_spans::Span
const _: () = { fn check(value: skillway_shell_spans::Span) -> std::ops::Range<usize> { value } };
