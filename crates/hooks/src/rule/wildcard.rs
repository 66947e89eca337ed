//! Patterns in which `*` stands for any text.

/// The pattern of a `Bash(…)` rule.
#[derive(Clone, Debug)]
pub(crate) struct Wildcard(String);

impl Wildcard {
    /// Reads a command's pattern. The older ending `:*` means the same as ` *`.
    pub(super) fn command(text: &str) -> Self {
        // A rule that was copied from a web page may have no-break spaces.
        let text = &text.replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ");
        let prefix = text.strip_suffix(":*");
        Self(prefix.map_or_else(|| text.to_owned(), |prefix| format!("{} *", prefix.trim_end())))
    }

    /// Tells whether all of `text` matches. `git *` also matches `git` with no arguments.
    pub(super) fn matches(&self, text: &str) -> bool {
        matches(&self.0, text) || self.0.strip_suffix(" *").is_some_and(|bare| matches(bare, text))
    }

    /// Tells whether the pattern describes several commands, as `curl * | sh` does.
    pub(super) fn spans_commands(&self) -> bool {
        self.0.contains(['|', ';', '&'])
    }
}

/// Tells whether all of `text` matches `pattern`, in linear time.
pub(super) fn matches(pattern: &str, text: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let Some(mut text) = text.strip_prefix(first).and_then(|text| text.strip_suffix(last)) else {
        return false;
    };
    for piece in middle.split('*') {
        let Some((_, after)) = text.split_once(piece) else { return false };
        text = after;
    }
    true
}
