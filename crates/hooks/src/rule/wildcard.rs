//! Patterns in which `*` stands for any text.

/// The pattern of a `Bash(…)` rule.
#[derive(Clone, Debug)]
pub(crate) struct Wildcard(Vec<String>);

impl Wildcard {
    /// Reads a command's pattern. `git *` also matches `git` with no arguments. The older ending
    /// `:*` means the same as ` *`, and also itself, so `npm run deploy:*` covers `deploy:live`.
    pub(super) fn command(text: &str) -> Self {
        // A rule that was copied from a web page may have no-break spaces.
        let text = text.replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ");
        let mut forms = Vec::new();
        if let Some(bare) = text.strip_suffix(":*").map(str::trim_end) {
            forms.extend([format!("{bare} *"), bare.to_owned()]);
        }
        forms.extend(text.strip_suffix(" *").map(str::to_owned));
        forms.push(text);
        Self(forms)
    }

    /// Tells whether all of `text` matches.
    pub(super) fn matches(&self, text: &str) -> bool {
        self.0.iter().any(|form| matches(form, text))
    }

    /// Returns the text, up to a space, with which every match starts.
    pub(super) fn first_word(&self) -> &str {
        self.0[0].split([' ', '*']).next().unwrap_or_default()
    }

    /// Tells whether the pattern describes several commands, as `curl * | sh` does.
    pub(super) fn spans_commands(&self) -> bool {
        self.0.iter().any(|form| form.contains(['|', ';', '&']))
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
