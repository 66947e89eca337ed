//! A matcher never panics or stalls, and a list of plain names takes exactly those names.

#![no_main]

use libfuzzer_sys::fuzz_target;
use skillway_hooks::Matcher;

fuzz_target!(|text: &str| {
    let (pattern, name) = text.split_once('\n').unwrap_or((text, "Bash"));
    let Ok(matcher) = Matcher::parse(pattern) else { return };
    let matches = matcher.matches(name);
    if !pattern.is_empty() && pattern.chars().all(|c| c.is_alphanumeric() || c == '|') {
        assert_eq!(matches, !name.is_empty() && pattern.split('|').any(|listed| listed == name));
    }
});
