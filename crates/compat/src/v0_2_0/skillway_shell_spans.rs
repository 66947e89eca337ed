// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.

// skillway_shell_spans::programs::Interpreter
const _: () = { fn check(value: skillway_shell_spans::programs::Interpreter) { use skillway_shell_spans::programs::Interpreter::{Shell, Fish, Python, JavaScript, Other}; match value {
    Shell => {}
    Fish => {}
    Python => {}
    JavaScript => {}
    Other => {}
    _ => {}
} } };
const _: () = { use skillway_shell_spans::programs::Interpreter::*; assert!(Shell as isize == 0); assert!(Fish as isize == 1); assert!(Python as isize == 2); assert!(JavaScript as isize == 3); assert!(Other as isize == 4); };
const _: () = { fn check(program: &str) -> (Option<skillway_shell_spans::programs::Interpreter>,) { let result = (skillway_shell_spans::programs::Interpreter::named(program),); result } };
const _: () = { fn check(file: impl AsRef<std::path::Path>) -> (Option<skillway_shell_spans::programs::Interpreter>,) { let result = (skillway_shell_spans::programs::Interpreter::for_file(file),); result } };
const _: () = { fn check(this: skillway_shell_spans::programs::Interpreter) -> (bool,) { let result = (skillway_shell_spans::programs::Interpreter::is_shell(this),); result } };
const _: () = { fn check(value: skillway_shell_spans::programs::Interpreter) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash { value } };

// skillway_shell_spans::programs::Launcher
const _: () = { fn check(value: skillway_shell_spans::programs::Launcher) { let skillway_shell_spans::programs::Launcher { .. } = value;  } };
const _: () = { fn check(program: &str) -> (Option<skillway_shell_spans::programs::Launcher>,) { let result = (skillway_shell_spans::programs::Launcher::named(program),); result } };
const _: () = { fn check<'this>(this: &'this skillway_shell_spans::programs::Launcher) -> (bool,) { let result = (skillway_shell_spans::programs::Launcher::runs_programs(this),); result } };
const _: () = { fn check<'this>(this: &'this skillway_shell_spans::programs::Launcher, arguments: &[skillway_shell_spans::WordValue<'_>]) -> (Option<usize>,) { let result = (skillway_shell_spans::programs::Launcher::operand_index(this, arguments),); result } };
const _: () = { fn check(value: skillway_shell_spans::programs::Launcher) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug { value } };

// skillway_shell_spans::programs::Reading
const _: () = { fn check(value: skillway_shell_spans::programs::Reading) { let skillway_shell_spans::programs::Reading { files, may_write, prints_names, prints_lines, probes, .. } = value; let _: *const Vec<usize> = &raw const files; let _: *const bool = &raw const may_write; let _: *const bool = &raw const prints_names; let _: *const bool = &raw const prints_lines; let _: *const bool = &raw const probes; } };
const _: () = { fn check(words: &[skillway_shell_spans::WordValue<'_>], program: usize) -> (Option<skillway_shell_spans::programs::Reading>,) { let result = (skillway_shell_spans::programs::Reading::of(words, program),); result } };
const _: () = { fn check(value: skillway_shell_spans::programs::Reading) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway_shell_spans::programs::Roles
const _: () = { fn check(value: skillway_shell_spans::programs::Roles) { let skillway_shell_spans::programs::Roles { programs, script, module, code, is_indirect, .. } = value; let _: *const Vec<usize> = &raw const programs; let _: *const Option<usize> = &raw const script; let _: *const Option<usize> = &raw const module; let _: *const Option<usize> = &raw const code; let _: *const bool = &raw const is_indirect; } };
const _: () = { fn check(words: &[skillway_shell_spans::WordValue<'_>]) -> (skillway_shell_spans::programs::Roles,) { let result = (skillway_shell_spans::programs::Roles::of(words),); result } };
const _: () = { fn check<'this>(this: &'this skillway_shell_spans::programs::Roles) -> (usize,) { let result = (skillway_shell_spans::programs::Roles::program(this),); result } };
const _: () = { fn check(value: skillway_shell_spans::programs::Roles) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway_shell_spans::programs::MAX_SHEBANG_BYTES
const _: usize = skillway_shell_spans::programs::MAX_SHEBANG_BYTES;

// skillway_shell_spans::programs::Shebang
const _: () = { fn check<'a>(value: skillway_shell_spans::programs::Shebang<'a>) { let skillway_shell_spans::programs::Shebang { .. } = value;  } };
const _: () = { fn check<'a>(content: &'a [u8]) -> (Option<skillway_shell_spans::programs::Shebang<'a>>,) { let result = (skillway_shell_spans::programs::Shebang::parse(content),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::programs::Shebang<'a>) -> (&'a str,) { let result = (skillway_shell_spans::programs::Shebang::line(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::programs::Shebang<'a>) -> (bool,) { let result = (skillway_shell_spans::programs::Shebang::is_too_long(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::programs::Shebang<'a>) -> (Vec<&'a str>,) { let result = (skillway_shell_spans::programs::Shebang::words(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::programs::Shebang<'a>) -> (bool,) { let result = (skillway_shell_spans::programs::Shebang::suits_the_kernel(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::programs::Shebang<'a>) -> (Option<skillway_shell_spans::programs::Interpreter>,) { let result = (skillway_shell_spans::programs::Shebang::interpreter(this),); result } };
const _: () = { fn check<'a>(value: skillway_shell_spans::programs::Shebang<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + Copy + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_shell_spans::programs::command_for_script
const _: () = { fn check<'a>(file: &std::path::Path, head: &'a [u8]) -> (Option<Vec<&'a str>>,) { let result = (skillway_shell_spans::programs::command_for_script(file, head),); result } };

// skillway_shell_spans::programs::program_for_extension
const _: () = { fn check(file: &std::path::Path) -> (Option<&'static str>,) { let result = (skillway_shell_spans::programs::program_for_extension(file),); result } };

// skillway_shell_spans::programs::is_inert
const _: () = { fn check(words: &[skillway_shell_spans::WordValue<'_>]) -> (bool,) { let result = (skillway_shell_spans::programs::is_inert(words),); result } };

// skillway_shell_spans::programs::assigns_to_arguments
const _: () = { fn check(name: &str) -> (bool,) { let result = (skillway_shell_spans::programs::assigns_to_arguments(name),); result } };

// skillway_shell_spans::Assignment
const _: () = { fn check<'a>(value: skillway_shell_spans::Assignment<'a>) { let skillway_shell_spans::Assignment { span, name, subscript, append, array, values, .. } = value; let _: *const skillway_shell_spans::Span = &raw const span; let _: *const &'a str = &raw const name; let _: *const Option<skillway_shell_spans::Word<'a>> = &raw const subscript; let _: *const bool = &raw const append; let _: *const bool = &raw const array; let _: *const Vec<skillway_shell_spans::Word<'a>> = &raw const values; } };
const _: () = { fn check<'a>(value: skillway_shell_spans::Assignment<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_shell_spans::Command
const _: () = { fn check<'a>(value: skillway_shell_spans::Command<'a>) { let skillway_shell_spans::Command { span, kind, assignments, words, redirects, parent, piped_from, piped_to, is_condition, .. } = value; let _: *const skillway_shell_spans::Span = &raw const span; let _: *const skillway_shell_spans::CommandKind = &raw const kind; let _: *const Vec<skillway_shell_spans::Assignment<'a>> = &raw const assignments; let _: *const Vec<skillway_shell_spans::Word<'a>> = &raw const words; let _: *const Vec<skillway_shell_spans::Redirect<'a>> = &raw const redirects; let _: *const Option<usize> = &raw const parent; let _: *const Option<usize> = &raw const piped_from; let _: *const Option<usize> = &raw const piped_to; let _: *const bool = &raw const is_condition; } };
const _: () = { fn check<'this, 'own>(this: &'this skillway_shell_spans::Command<'own>) -> (Option<std::borrow::Cow<'this, str>>,) { let result = (skillway_shell_spans::Command::name(this),); result } };
const _: () = { fn check<'own, 'v>(this: &'v skillway_shell_spans::Command<'own>, variable: impl Fn(&str) -> Option<&'v str>) -> (Vec<skillway_shell_spans::WordValue<'v>>,) { let result = (skillway_shell_spans::Command::values(this, variable),); result } };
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

// skillway_shell_spans::ParsedShell
const _: () = { fn check<'a>(value: skillway_shell_spans::ParsedShell<'a>) { let skillway_shell_spans::ParsedShell { .. } = value;  } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::ParsedShell<'a>) -> (&'a str,) { let result = (skillway_shell_spans::ParsedShell::text(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::ParsedShell<'a>) -> (bool,) { let result = (skillway_shell_spans::ParsedShell::is_cut_short(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::ParsedShell<'a>) -> (&'this [skillway_shell_spans::Command<'a>],) { let result = (skillway_shell_spans::ParsedShell::commands(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::ParsedShell<'a>) -> (Option<usize>,) { let result = (skillway_shell_spans::ParsedShell::unknown_at(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::ParsedShell<'a>, offset: usize) -> (skillway_shell_spans::Context,) { let result = (skillway_shell_spans::ParsedShell::context_at(this, offset),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::ParsedShell<'a>, offset: usize) -> (skillway_shell_spans::Context,) { let result = (skillway_shell_spans::ParsedShell::quoting_at(this, offset),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::ParsedShell<'a>) -> (impl Iterator<Item = &'this skillway_shell_spans::Word<'a>>,) { let result = (skillway_shell_spans::ParsedShell::words(this),); result } };
const _: () = { fn check<'a>(value: skillway_shell_spans::ParsedShell<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug { value } };
const _: () = { fn check<'a>(value: skillway_shell_spans::Script<'a>) -> skillway_shell_spans::ParsedShell<'a> { value } };

// skillway_shell_spans::MAX_NESTING_LEVELS
const _: usize = skillway_shell_spans::MAX_NESTING_LEVELS;

// skillway_shell_spans::MAX_SYNTAX_NODES
const _: usize = skillway_shell_spans::MAX_SYNTAX_NODES;

// skillway_shell_spans::parse
const _: () = { fn check(text: &str) -> (skillway_shell_spans::ParsedShell<'_>,) { let result = (skillway_shell_spans::parse(text),); result } };

// skillway_shell_spans::parse_within
const _: () = { fn check(text: &str, max_nodes: usize) -> (skillway_shell_spans::ParsedShell<'_>,) { let result = (skillway_shell_spans::parse_within(text, max_nodes),); result } };

// skillway_shell_spans::quote
const _: () = { fn check(value: &str) -> (String,) { let result = (skillway_shell_spans::quote(value),); result } };

// skillway_shell_spans::WordValue
const _: () = { fn check<'a>(value: skillway_shell_spans::WordValue<'a>) { let skillway_shell_spans::WordValue { .. } = value;  } };
const _: () = { fn check<'a>(word: &'a skillway_shell_spans::Word<'_>, variable: impl Fn(&str) -> Option<&'a str>) -> (skillway_shell_spans::WordValue<'a>,) { let result = (skillway_shell_spans::WordValue::of(word, variable),); result } };
const _: () = { fn check<'a>(text: &'a str) -> (skillway_shell_spans::WordValue<'a>,) { let result = (skillway_shell_spans::WordValue::literal(text),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::WordValue<'a>) -> (skillway_shell_spans::Span,) { let result = (skillway_shell_spans::WordValue::span(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::WordValue<'a>) -> (Option<&'this str>,) { let result = (skillway_shell_spans::WordValue::text(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::WordValue<'a>) -> (Option<&'this str>,) { let result = (skillway_shell_spans::WordValue::exact(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::WordValue<'a>) -> (&'this str,) { let result = (skillway_shell_spans::WordValue::start(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::WordValue<'a>) -> (Option<(&'this str, &'this str)>,) { let result = (skillway_shell_spans::WordValue::path_and_glob(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::WordValue<'a>) -> (bool,) { let result = (skillway_shell_spans::WordValue::is_glob(this),); result } };
const _: () = { fn check<'a>(value: skillway_shell_spans::WordValue<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + PartialEq + Eq { value } };

// skillway_shell_spans::Variable
const _: () = { fn check<'a>(value: skillway_shell_spans::Variable<'a>) { let skillway_shell_spans::Variable { prefix, name, subscript, operator, operand, .. } = value; let _: *const &'a str = &raw const prefix; let _: *const &'a str = &raw const name; let _: *const Option<skillway_shell_spans::Word<'a>> = &raw const subscript; let _: *const &'a str = &raw const operator; let _: *const Option<skillway_shell_spans::Word<'a>> = &raw const operand; } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::Variable<'a>) -> (bool,) { let result = (skillway_shell_spans::Variable::is_plain(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::Variable<'a>) -> (bool,) { let result = (skillway_shell_spans::Variable::yields_value(this),); result } };
const _: () = { fn check<'this, 'a>(this: &'this skillway_shell_spans::Variable<'a>) -> (Option<&'this skillway_shell_spans::Word<'a>>,) { let result = (skillway_shell_spans::Variable::default_value(this),); result } };
const _: () = { fn check<'a>(value: skillway_shell_spans::Variable<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };
const _: () = { fn check<'a>(value: skillway_shell_spans::Expansion<'a>) -> skillway_shell_spans::Variable<'a> { value } };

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

// skillway_shell_spans::Word
const _: () = { fn check<'a>(value: skillway_shell_spans::Word<'a>) { let skillway_shell_spans::Word { span, parts, .. } = value; let _: *const skillway_shell_spans::Span = &raw const span; let _: *const Vec<skillway_shell_spans::Part<'a>> = &raw const parts; } };
const _: () = { fn check<'this, 'own>(this: &'this skillway_shell_spans::Word<'own>) -> (Option<std::borrow::Cow<'this, str>>,) { let result = (skillway_shell_spans::Word::literal(this),); result } };
const _: () = { fn check<'this, 'own>(this: &'this skillway_shell_spans::Word<'own>) -> (Option<std::borrow::Cow<'this, str>>,) { let result = (skillway_shell_spans::Word::text(this),); result } };
const _: () = { fn check<'this, 'own>(this: &'this skillway_shell_spans::Word<'own>) -> (bool,) { let result = (skillway_shell_spans::Word::is_pattern(this),); result } };
const _: () = { fn check<'a>(value: skillway_shell_spans::Word<'a>) -> impl Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + Clone + std::fmt::Debug + Default + PartialEq + Eq { value } };

// skillway_shell_spans::Span
const _: () = { fn check(value: skillway_shell_spans::Span) -> std::ops::Range<usize> { value } };
