//! Normalising keeps a prompt's meaning, and cleaning it changes nothing but its mentions.
#![no_main]

use std::borrow::Cow;

use skillway_command_normalize::{Invocation, mentions, normalize, resolve_mentions};

libfuzzer_sys::fuzz_target!(|prompt: &str| {
    let once = normalize(prompt);
    assert!(matches!(normalize(&once), Cow::Borrowed(_)));
    assert_eq!(Invocation::parse(&once), Invocation::parse(prompt));

    let found = mentions(prompt);
    assert!(found.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start));
    for mention in &found {
        assert_eq!(prompt[mention.range.clone()].strip_prefix("/skill:"), Some(mention.name));
        assert!(!mention.name.is_empty() && !mention.name.contains(char::is_whitespace));
    }

    let fence = "`".repeat(prompt.matches('`').count() + 3);
    assert_eq!(mentions(&format!("{fence}\n{prompt}\n{fence}")), []);

    assert_eq!(resolve_mentions(prompt, |_| None::<()>), None);
    let request = resolve_mentions(prompt, |name| Some(name.to_owned()));
    assert_eq!(request.is_none(), found.is_empty());
    if let Some(request) = request.filter(|request| !request.leading) {
        let mut expected = prompt.to_owned();
        found.iter().rev().for_each(|it| expected.replace_range(it.range.clone(), it.name));
        let is_space = |c: char| c.is_whitespace() || c == '\u{feff}';
        assert_eq!(request.prompt, expected.trim_end_matches(is_space));
    }

    // A resolver that knows only short names makes mentions end in mid-word.
    if let Some(request) = resolve_mentions(prompt, |name| (name.len() < 5).then_some(name.len())) {
        assert!(request.prompt.len() < prompt.len());
    }
});
