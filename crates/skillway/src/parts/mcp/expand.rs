//! Expands `${NAME}`, `${NAME:-default}` and `${user_config.KEY}` in a server's declaration.

/// Replaces each variable in `text` with what `value` gives for its name, or else with its default.
/// Values and defaults are not scanned again. A name with neither is added to `unset`.
///
/// As in Claude Code, a variable that is set but empty does not take its default, and `$NAME`
/// without braces is plain text.
pub(super) fn expand(
    text: &str,
    value: &impl Fn(&str) -> Option<String>,
    unset: &mut Vec<String>,
) -> String {
    let mut expanded = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("${") {
        let Some((inside, after)) = after.split_once('}') else { break };
        expanded.push_str(before);
        let (name, default) = match inside.split_once(":-") {
            Some((name, default)) => (name, Some(default)),
            None => (inside, None),
        };
        if !is_name(name) {
            expanded.extend(["${", inside, "}"]);
        } else if let Some(value) = value(name).as_deref().or(default) {
            expanded.push_str(value);
        } else if !unset.iter().any(|known| known == name) {
            unset.push(name.to_owned());
        }
        rest = after;
    }
    expanded + rest
}

/// Whether a name is a variable's or an option's. Anything else, such as `${1}` or `${A%/}` in a
/// script for `sh -c`, is left to the program.
fn is_name(name: &str) -> bool {
    let is_variable = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_variable || crate::parts::options::key_of(name).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(text: &str) -> (String, Vec<String>) {
        let value = |name: &str| match name {
            "A" => Some("${B}".to_owned()),
            "EMPTY" => Some(String::new()),
            _ => None,
        };
        let mut unset = Vec::new();
        (expand(text, &value, &mut unset), unset)
    }

    #[test]
    fn variables_expand_once() {
        for (text, expanded) in [
            ("x${A}y", "x${B}y"),
            ("${LEVEL:-low}", "low"),
            ("${LEVEL:-}", ""),
            ("${EMPTY:-low}", ""),
            ("${LEVEL:-${A}}", "${A}"),
            ("$A ~ ${1} ${A%/} ${A", "$A ~ ${1} ${A%/} ${A"),
        ] {
            assert_eq!(run(text), (expanded.to_owned(), Vec::new()), "{text}");
        }
    }

    #[test]
    fn each_unset_variable_is_named_once() {
        assert_eq!(run("${B}${user_config.key}${B}").1, ["B", "user_config.key"]);
    }
}
