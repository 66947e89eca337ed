//! Filling arguments and variables into shell text, so that they stay data.

mod empty;
mod usage;
mod writer;

use skillway_shell_spans::{Context, ParsedShell, parse, quote};

use crate::token::{Argument, Kind, OPTION_PREFIX, Token};
use crate::{Arguments, Command, Span};
use usage::Usage;
use writer::Writer;

/// The longest shell text that is run. Linux passes no longer argument to a program.
pub const MAX_COMMAND_BYTES: usize = (128 << 10) - 1;

/// Why a command must not run with these arguments. The message suits [`Job::Skip`](crate::Job).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BindError {
    /// It uses this token, and the skill was read rather than invoked.
    #[error("it uses {0}, and a skill has arguments only when the user invokes it")]
    NoArguments(String),
    /// This token is empty where that would change what the command acts on.
    #[error("it needs {0}, which was not given")]
    Missing(String),
    /// This braced form is not an argument, and would leave a gap in a path.
    #[error("{0} would be empty in a path; an argument is written without braces")]
    NotAnArgument(String),
    /// This token's value could be taken for code.
    #[error(
        "the value of {0} could be taken for code there; only plain words and numbers are safe"
    )]
    Unsafe(String),
    /// The shell text would be longer than [`MAX_COMMAND_BYTES`].
    #[error("the command would reach the limit of {} KiB", (MAX_COMMAND_BYTES + 1) >> 10)]
    TooLong,
    /// This token is a plugin's option, and the caller gave it no value.
    #[error("it needs {0}, which has no value that a command may be given")]
    NoOption(String),
}

impl Command {
    /// Returns the shell text to run, with arguments and variables filled in as quoted literals.
    ///
    /// `variables` gives the value for a name. One that has no value, or stands where no literal is
    /// safe, is left for the shell to expand, so put the values in the environment too. A plugin's
    /// option, `${user_config.KEY}`, is treated as an argument is, and must have a value.
    ///
    /// # Errors
    ///
    /// Fails when the command uses an argument that it cannot be given as data, or is too long.
    pub fn bind(
        &self,
        arguments: Option<&Arguments>,
        mut variables: impl FnMut(&str) -> Option<String>,
    ) -> Result<String, BindError> {
        if self.source.len() > MAX_COMMAND_BYTES {
            return Err(BindError::TooLong);
        } else if self.tokens.is_empty() && !self.source.contains("${") {
            return Ok(self.source.clone());
        }
        let shell_text = self.with_options_as_variables();
        let script = parse(&shell_text);
        if let Some(lookalike) = empty::lookalike_in_path(&self.source, &script) {
            return Err(BindError::NotAnArgument(lookalike.to_owned()));
        }
        let usage = Usage::of(&shell_text, &script);
        let mut binder = Binder {
            source: &self.source,
            script: &script,
            usage: &usage,
            writer: Writer::new(&self.source),
        };
        for token in &self.tokens {
            match &token.kind {
                Kind::Argument(argument) => {
                    let arguments =
                        arguments.ok_or_else(|| BindError::NoArguments(binder.written(token)))?;
                    binder.argument(token, *argument, arguments)?;
                }
                Kind::Variable(name) if name.starts_with(OPTION_PREFIX) => {
                    let missing = || BindError::NoOption(binder.written(token));
                    let value = variables(name).ok_or_else(missing)?;
                    binder.data(token, &[&value])?;
                }
                Kind::Variable(name) => binder.variable(token, variables(name)),
                Kind::Escaped => {
                    binder.writer.replace(&(token.span.start..token.span.start + 1), "")
                }
                Kind::Amount | Kind::Keyword(_) => {}
            }
            if binder.writer.len() > MAX_COMMAND_BYTES {
                return Err(BindError::TooLong);
            }
        }
        binder.writer.finish()
    }

    /// Returns the source with each option respelled as a shell variable of the same length, because
    /// `${user_config.KEY}` is not valid shell.
    fn with_options_as_variables(&self) -> String {
        let mut text = self.source.clone();
        for token in &self.tokens {
            if matches!(&token.kind, Kind::Variable(name) if name.starts_with(OPTION_PREFIX)) {
                let respelled = text[token.span.clone()].replace(['.', '-'], "_");
                text.replace_range(token.span.clone(), &respelled);
            }
        }
        text
    }
}

struct Binder<'a> {
    source: &'a str,
    script: &'a ParsedShell<'a>,
    usage: &'a Usage,
    writer: Writer<'a>,
}

impl Binder<'_> {
    fn written(&self, token: &Token) -> String {
        self.source[token.span.clone()].to_owned()
    }

    fn variable(&mut self, token: &Token, value: Option<String>) {
        let Some(value) = value.filter(|value| !value.contains('\0')) else { return };
        self.write(token, &[&value]);
    }

    fn argument(
        &mut self,
        token: &Token,
        argument: Argument,
        arguments: &Arguments,
    ) -> Result<(), BindError> {
        let (at, value) = (token.span.start, argument.value(arguments));
        let is_list = matches!(argument, Argument::All | Argument::Rest(_));
        let words: Vec<&str> = if is_list && self.usage.splits(at) {
            argument.words(arguments).iter().map(String::as_str).collect()
        } else {
            value.as_deref().into_iter().collect()
        };
        self.data(token, &words)
    }

    /// Writes words that a user chose, or fails if they would not stay data.
    fn data(&mut self, token: &Token, words: &[&str]) -> Result<(), BindError> {
        let at = token.span.start;
        let has_gap = [words.first(), words.last()]
            .iter()
            .any(|word| word.is_none_or(|word| word.is_empty()));
        if has_gap && self.must_not_be_empty(token) {
            return Err(BindError::Missing(self.written(token)));
        }
        let is_data = words.iter().all(|word| self.stays_data(at, word));
        if is_data && self.write(token, words) {
            Ok(())
        } else {
            Err(BindError::Unsafe(self.written(token)))
        }
    }

    fn must_not_be_empty(&self, token: &Token) -> bool {
        empty::is_in_path(self.source, &token.span)
            || self.usage.is_required(token.span.start)
            || self.script.context_at(token.span.start) == Context::Arithmetic
    }

    /// Whether `value` cannot become code at this place. Quoting protects it from the shell that we
    /// start, but not from a second reading such as `eval`.
    fn stays_data(&self, at: usize, value: &str) -> bool {
        if self.usage.is_code(at) {
            // After `name=`, a space would make the next word a command.
            let is_assigned = self.source[..at].trim_end_matches(['"', '\'']).ends_with('=');
            return is_plain(value) && !(is_assigned && value.contains(' '));
        }
        let substitutes = value.ends_with('$')
            || ["`", "$(", "${", "<(", ">("].iter().any(|it| value.contains(it));
        !(value.contains('\0') || (substitutes && self.usage.evaluates_values()))
    }

    /// Writes `words` in place of `token` if there is a safe way. There is more than one word only
    /// where the shell would split.
    fn write(&mut self, token: &Token, words: &[&str]) -> bool {
        let (span, value) = (&token.span, words.first().copied().unwrap_or_default());
        match self.script.context_at(span.start) {
            Context::Arithmetic if words.len() == 1 && is_integer(value) => {
                self.writer.replace(span, value)
            }
            Context::Arithmetic | Context::Unknown => return false,
            Context::QuotedHeredoc => return self.write_in_quoted_heredoc(span, value),
            _ if words.is_empty() && self.usage.is_whole_word(span) => {
                self.writer.replace(span, "")
            }
            context => return self.write_in_words(span, words, context),
        }
        true
    }

    fn write_in_words(&mut self, span: &Span, words: &[&str], context: Context) -> bool {
        // Backticks and `${…}` change what quotes mean. A here-document ends at its delimiter even
        // within the quotes of a `$(…)` inside it.
        let is_tangled = matches!(context, Context::Backticks | Context::Parameter)
            || self.usage.is_in_expanding_heredoc(span.start);
        let (close, reopen) = match self.script.quoting_at(span.start) {
            Context::Double | Context::Heredoc if is_tangled => {
                let reference = self.writer.reference(words.first().unwrap_or(&""));
                self.writer.replace(span, &reference);
                return true;
            }
            Context::Unquoted => ("", ""),
            Context::Double => ("\"", "\""),
            Context::Single => ("'", "'"),
            Context::AnsiC => ("'", "$'"),
            _ => return false,
        };
        let words = if words.is_empty() { &[""] } else { words };
        let spelled = words.iter().map(|word| {
            if is_tangled { format!("\"{}\"", self.writer.reference(word)) } else { quote(word) }
        });
        let spelled = spelled.collect::<Vec<_>>().join(" ");
        self.writer.replace(span, &[close, &spelled, reopen].concat());
        true
    }

    fn write_in_quoted_heredoc(&mut self, span: &Span, value: &str) -> bool {
        let Some(heredoc) = self.usage.quoted_heredoc(span.start) else { return false };
        // bash 3.2, which macOS ships, finds the end of `$(…)` without regard to here-documents.
        let is_safe = if heredoc.is_nested { is_plain(value) } else { !value.contains(is_control) };
        if !is_safe || self.usage.is_in_expanding_heredoc(span.start) {
            return false;
        }
        self.writer.in_quoted_heredoc(span, value, &heredoc.delimiter);
        true
    }
}

/// Whether no shell or interpreter sees more than words in `value`.
fn is_plain(value: &str) -> bool {
    value.chars().all(|next| next.is_alphanumeric() || " _-./:,@%+=".contains(next))
}

fn is_integer(value: &str) -> bool {
    let digits = value.strip_prefix('-').unwrap_or(value);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether this is a control character. bash uses some of those as markers of its own.
fn is_control(character: char) -> bool {
    character.is_ascii_control() && !character.is_ascii_whitespace()
}
