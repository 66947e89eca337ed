//! Every span and link is sound, and a quoted value stays one word wherever quoting is open.
#![no_main]

use libfuzzer_sys::fuzz_target;
use skillway_shell_spans::{Context, Script, parse, quote};

fuzz_target!(|text: &str| {
    let script = parse(text);
    check_structure(text, &script);
    check_quoting(text);
    check_filling_in(text, &script);
});

fn check_structure(text: &str, script: &Script) {
    let commands = script.commands();
    assert!(commands.is_sorted_by_key(|command| command.span.start));
    for (index, command) in commands.iter().enumerate() {
        assert!(text.get(command.span.clone()).is_some());
        assert!(command.parent.is_none_or(|parent| parent < index));
        assert!(command.piped_to.is_none_or(|next| commands[next].piped_from == Some(index)));
    }
    for word in script.words() {
        assert!(text.get(word.span.clone()).is_some());
        let mut previous_end = word.span.start;
        for part in &word.parts {
            assert!(text.get(part.span.clone()).is_some());
            assert!(previous_end <= part.span.start && part.span.end <= word.span.end);
            previous_end = part.span.end;
        }
    }
    assert!(script.unknown_at().is_none_or(|offset| text.is_char_boundary(offset)));
}

fn check_quoting(value: &str) {
    let quoted = quote(value);
    let script = parse(&quoted);
    assert_eq!(script.commands().len(), 1);
    assert_eq!(script.commands()[0].words[0].literal().as_deref(), Some(value));
}

/// Replacing an unquoted variable by a quoted value adds no command.
fn check_filling_in(text: &str, script: &Script) {
    let mut parts = script.words().flat_map(|word| &word.parts);
    let Some(part) = parts.find(|part| {
        part.variable().is_some_and(|variable| variable.is_plain())
            && script.context_at(part.span.start) == Context::Unquoted
    }) else {
        return;
    };
    let filled = [&text[..part.span.start], &quote("a; b' $(c)"), &text[part.span.end..]].concat();
    let after = parse(&filled);
    if script.unknown_at().is_none() && after.unknown_at().is_none() {
        assert_eq!(after.commands().len(), script.commands().len(), "{filled:?}");
    }
}
