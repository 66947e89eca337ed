//! What a body's frontmatter and its harness add to the syntax.

use std::collections::HashMap;

use crate::Dialect;

/// What must be known to parse a body. By default it declares no arguments and has no aliases.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Syntax {
    pub(crate) dialect: Dialect,
    pub(crate) declares_arguments: bool,
    /// The position of each named argument.
    pub(crate) names: HashMap<String, usize>,
    /// Each alias, with the variable that it stands for.
    pub(crate) aliases: Vec<(String, String)>,
}

impl Syntax {
    /// Returns the default syntax.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads arguments as another harness does. The crate's README lists the differences.
    pub fn dialect(mut self, dialect: Dialect) -> Self {
        self.dialect = dialect;
        self
    }

    /// Says whether the frontmatter declares arguments, as `argument-hint` does. Named arguments, or
    /// `$ARGUMENTS` in the body, declare them too.
    pub fn declares_arguments(mut self, declares: bool) -> Self {
        self.declares_arguments = declares;
        self
    }

    /// Names the arguments in order, so that `$name` stands for each.
    pub fn named_arguments(mut self, names: impl IntoIterator<Item: Into<String>>) -> Self {
        for (position, name) in names.into_iter().enumerate() {
            self.names.entry(name.into()).or_insert(position);
        }
        self
    }

    /// Makes the literal `alias`, such as `{baseDir}`, mean `${variable}`.
    pub fn alias(mut self, alias: impl Into<String>, variable: impl Into<String>) -> Self {
        self.aliases.push((alias.into(), variable.into()));
        self.aliases.retain(|(alias, _)| !alias.is_empty());
        self
    }
}
