use skillway_shell_spans::{MAX_NESTING_LEVELS, MAX_SYNTAX_NODES, parse};

#[test]
fn nesting_is_understood_up_to_its_limit() {
    for (open, close) in [("a $(", ")"), ("${a:-", "}"), ("{ ", ";}"), ("( ", " )")] {
        let nested = |levels| [open.repeat(levels), "b".into(), close.repeat(levels)].concat();
        assert_eq!(parse(&nested(MAX_NESTING_LEVELS)).unknown_at(), None, "{open}");
        assert!(parse(&nested(MAX_NESTING_LEVELS + 1)).unknown_at().is_some(), "{open}");
    }
}

#[test]
fn nodes_are_understood_up_to_their_limit() {
    // One command, and a word with no parts for each pair of quotes.
    assert_eq!(parse(&"'' ".repeat(MAX_SYNTAX_NODES - 1)).unknown_at(), None);
    assert!(parse(&"'' ".repeat(MAX_SYNTAX_NODES)).unknown_at().is_some());
}

#[test]
fn long_runs_of_openers_and_closers_are_unknown_and_harmless() {
    for unit in ["$(", "${a:-", "$((", "(", ")", "\"$(", "if ", "a[", "f() ", "$(a <<E\n"] {
        assert!(parse(&unit.repeat(20_000)).unknown_at().is_some(), "{unit}");
    }
}

#[test]
fn a_tag_character_after_a_brace_is_text() {
    let script = parse("echo {\u{e0041}");
    assert_eq!(script.commands()[0].words[1].literal().unwrap(), "{\u{e0041}");
}
