//! Source text to a [`Program`].
//!
//! The parsers are tolerant. They follow what decides a value, and pass over other syntax without
//! missing a call in it.

mod expression;
mod idiom;
mod javascript;
mod parser;
mod python;
mod shell;
mod token;

use crate::Language;
use crate::program::Program;

/// The line at which a script could no longer be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Unparsable {
    pub line: u32,
}

pub(crate) fn parse(text: &str, language: Language) -> Result<Program<'_>, Unparsable> {
    match language {
        Language::Shell => shell::parse(text),
        Language::Python => python::parse(text),
        Language::JavaScript => javascript::parse(text),
    }
}
