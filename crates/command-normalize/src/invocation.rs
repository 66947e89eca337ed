//! The command at the start of a prompt.

use std::borrow::Cow;

use crate::{SKILL_PREFIX, is_space};

/// How a command was spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InvocationKind {
    /// `/skill:name`
    Skill,
    /// `/name` or `/plugin:name`
    Command,
}

/// A prompt that starts with `/skill:name` or `/name`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Invocation<'a> {
    /// How the command was spelled.
    pub kind: InvocationKind,
    /// Everything from the `/skill:` or `/` to the first whitespace. Never empty.
    pub name: &'a str,
    /// The rest of the prompt, trimmed.
    pub arguments: &'a str,
}

impl<'a> Invocation<'a> {
    /// Splits a prompt into its command and arguments. A path such as `/usr/bin/env` is no command.
    pub fn parse(prompt: &'a str) -> Option<Self> {
        let is_path = |it: &Self| it.kind == InvocationKind::Command && it.name.contains('/');
        Self::parse_with_slashes(prompt).filter(|it| !is_path(it))
    }

    /// Splits a prompt as [`Self::parse`] does, but takes `/git/commit` for a command, as OpenCode
    /// does. It may also be a path, so check that a command has that name.
    pub fn parse_with_slashes(prompt: &'a str) -> Option<Self> {
        let (kind, rest) = match prompt.strip_prefix(SKILL_PREFIX) {
            Some(rest) => (InvocationKind::Skill, rest),
            None => (InvocationKind::Command, prompt.strip_prefix('/')?),
        };
        let (name, arguments) = rest.split_once(is_space).unwrap_or((rest, ""));
        let arguments = arguments.trim_matches(is_space);
        (!name.is_empty()).then_some(Self { kind, name, arguments })
    }
}

/// Turns the whitespace after a leading `/skill:name` into one space.
///
/// The arguments keep their bytes. Any other prompt is borrowed, as is one whose separator is
/// already plain spaces.
pub fn normalize(prompt: &str) -> Cow<'_, str> {
    let Some(Invocation { kind: InvocationKind::Skill, name, .. }) = Invocation::parse(prompt)
    else {
        return Cow::Borrowed(prompt);
    };
    let (command, rest) = prompt.split_at(SKILL_PREFIX.len() + name.len());
    let arguments = rest.trim_start_matches(is_space);
    if rest.trim_start_matches(' ').len() == arguments.len() {
        return Cow::Borrowed(prompt);
    }
    Cow::Owned(format!("{command} {arguments}"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn any_whitespace_after_the_name_becomes_one_space() {
        for gap in ["\n", "\t", "\r\n", " \n\n  ", "\u{a0}", "\u{3000}", "\u{2028}", "\u{feff}"] {
            assert_eq!(normalize(&format!("/skill:démo{gap}a\n\tb\n")), "/skill:démo a\n\tb\n");
        }
        assert_eq!(normalize("/skill:demo\r\n"), "/skill:demo ");
    }

    #[test]
    fn what_needs_no_change_is_borrowed() {
        let skills = ["/skill:a", "/skill:a b\nc", "/skill:a   b", "/skill:a ", "/skill:\nb"];
        for prompt in skills.into_iter().chain(["", "/a\nb", "x /skill:a\nb"]) {
            assert!(matches!(normalize(prompt), Cow::Borrowed(same) if same == prompt));
        }
    }

    #[test]
    fn a_command_splits_into_name_and_arguments() {
        let parse = |prompt| Invocation::parse(prompt).map(|it| (it.kind, it.name, it.arguments));
        assert_eq!(parse("/skill:p:a\r\n x\ny \n"), Some((InvocationKind::Skill, "p:a", "x\ny")));
        assert_eq!(parse("/git:commit\t-a"), Some((InvocationKind::Command, "git:commit", "-a")));
        assert_eq!(parse("/skills"), Some((InvocationKind::Command, "skills", "")));
        for prompt in ["", "/", "/ a", "/skill:", "/skill: a", "/usr/bin/env x", "// a", " /a"] {
            assert_eq!(parse(prompt), None, "{prompt}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn normalizing_is_idempotent_and_keeps_the_meaning(
            prompt in "(/skill:|/)[aé:/ \t\r\n\u{a0}\u{feff}]{0,12}"
        ) {
            let once = normalize(&prompt);
            prop_assert!(matches!(normalize(&once), Cow::Borrowed(_)));
            prop_assert_eq!(Invocation::parse(&once), Invocation::parse(&prompt));
        }
    }
}
