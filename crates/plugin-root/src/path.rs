//! Resolving variables in the path argument of a file tool.

use crate::choice::Chooser;
use crate::variable::Source;
use crate::{Access, ResolveError, Variable};

/// Fills in `$NAME`, `${NAME}` and `${NAME:-default}` in a plain path, which has no shell quoting.
/// A root counts at the start of the path, a fixed variable anywhere. `None` means unchanged.
///
/// # Errors
///
/// When the root could only be chosen by guessing among plugins that are not loaded.
pub fn resolve_path(
    path: &str,
    variables: &[Variable],
    access: Access,
) -> Result<Option<String>, ResolveError> {
    if let Some((variable, rest)) = leading_variable(path, variables)
        && let Source::Root { loaded, known } = &variable.source
        && (rest.is_empty() || rest.starts_with('/'))
    {
        let rest = fill_fixed(rest, variables);
        let mut chooser = Chooser::new(variable.name, loaded, known);
        let root = match chooser.owner(&rest, access) {
            Some(owner) => Some(owner),
            None => chooser.settle(&rest, access, None)?,
        };
        return Ok(root.map(|root| root + &rest));
    }
    Ok(Some(fill_fixed(path, variables)).filter(|filled| filled != path))
}

fn fill_fixed(mut rest: &str, variables: &[Variable]) -> String {
    let mut filled = String::new();
    while let Some(dollar) = rest.find('$') {
        filled.push_str(&rest[..dollar]);
        let (text, after) = match leading_variable(&rest[dollar..], variables) {
            Some((Variable { source: Source::Fixed(value), .. }, after)) => (value.as_str(), after),
            _ => ("$", &rest[dollar + 1..]),
        };
        filled.push_str(text);
        rest = after;
    }
    filled + rest
}

/// The variable that `text` starts with, and what follows it.
fn leading_variable<'v, 't>(
    text: &'t str,
    variables: &'v [Variable<'v>],
) -> Option<(&'v Variable<'v>, &'t str)> {
    let text = text.strip_prefix('$')?;
    let braced = text.strip_prefix('{');
    let text = braced.unwrap_or(text);
    let length = text.find(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    let (name, mut rest) = text.split_at(length.unwrap_or(text.len()));
    let variable = variables.iter().find(|variable| !name.is_empty() && variable.name == name)?;
    if braced.is_some() {
        if let Some(default) = rest.strip_prefix(":-") {
            rest = default.trim_start_matches(|it| !matches!(it, '{' | '}'));
        }
        rest = rest.strip_prefix('}')?;
    }
    Some((variable, rest))
}
