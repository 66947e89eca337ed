//! A group's `matcher`: a list of names, or a regular expression.

use fancy_regex::{Expr, Regex, RegexBuilder};

/// The longest matcher that is accepted.
pub const MAX_MATCHER_BYTES: usize = 4096;
/// How often a matcher may backtrack on one name. Past that, it does not match the name.
pub const MAX_MATCHER_BACKTRACKS: usize = 10_000;
/// How large a compiled matcher may be. One with a lookaround or a backreference is compiled in
/// pieces, and then this holds for each piece.
const MAX_COMPILED_BYTES: usize = 1 << 20;
/// How many instructions may join those pieces.
const MAX_INSTRUCTIONS: usize = 256;

/// Decides which names a group of hooks is for: tools, session sources, agent types and so on.
///
/// ```
/// use skillway_hooks::Matcher;
///
/// let names = Matcher::parse("Edit | Write")?;
/// assert!(names.matches("Write") && !names.matches("TodoWrite"));
/// assert!(Matcher::parse("^(?!Read)")?.matches("Bash"));
/// # Ok::<(), skillway_hooks::MatcherError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Matcher {
    text: String,
    pattern: Pattern,
}

#[derive(Clone, Debug, Default)]
enum Pattern {
    #[default]
    Everything,
    Names(Vec<String>),
    Regex(Regex),
}

/// Why a matcher cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatcherError {
    /// It is longer than [`MAX_MATCHER_BYTES`].
    #[error("it is longer than {MAX_MATCHER_BYTES} bytes")]
    TooLong,
    /// It has the characters of a regular expression, but is not one.
    #[error("it is not a regular expression ({0})")]
    Invalid(String),
}

impl Matcher {
    /// Reads a matcher.
    ///
    /// An empty one and `*` match everything. Plain names, separated by `|` or `,`, match whole and
    /// in the same case. Anything else is a regular expression that may match part of a name.
    ///
    /// # Errors
    ///
    /// Fails if the text is too long, or is a regular expression that is invalid or too complex.
    pub fn parse(text: &str) -> Result<Self, MatcherError> {
        let pattern = if text.len() > MAX_MATCHER_BYTES {
            return Err(MatcherError::TooLong);
        } else if matches!(text, "" | "*") {
            Pattern::Everything
        } else if text.contains(|c| r"\^$.*+?()[]{}".contains(c)) {
            Pattern::Regex(compile(text)?)
        } else {
            Pattern::Names(text.split(['|', ',']).map(|name| name.trim().to_owned()).collect())
        };
        Ok(Self { text: text.to_owned(), pattern })
    }

    /// Returns the matcher as it was written.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Tells whether the hooks are for `name`.
    pub fn matches(&self, name: &str) -> bool {
        match &self.pattern {
            Pattern::Everything => true,
            Pattern::Names(names) => !name.is_empty() && names.iter().any(|listed| listed == name),
            Pattern::Regex(regex) => regex.is_match(name).unwrap_or(false),
        }
    }
}

/// Compiles a regular expression within the limits.
///
/// A call to a group, such as `\g<1>`, is refused. JavaScript has no such calls, so no matcher for
/// Claude Code has one, and compiling one can use up all memory.
fn compile(text: &str) -> Result<Regex, MatcherError> {
    let invalid = |error: fancy_regex::Error| MatcherError::Invalid(error.to_string());
    let tree = Expr::parse_tree(text).map_err(invalid)?;
    if tree.expr.has_descendant_or_self(|expr| matches!(expr, Expr::SubroutineCall(_))) {
        return Err(MatcherError::Invalid(r"a matcher cannot call a group, as \g<1> does".into()));
    }
    RegexBuilder::new(text)
        .backtrack_limit(MAX_MATCHER_BACKTRACKS)
        .delegate_size_limit(MAX_COMPILED_BYTES)
        .max_prog_size(MAX_INSTRUCTIONS)
        .build()
        .map_err(invalid)
}
