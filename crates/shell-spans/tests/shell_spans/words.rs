use skillway_shell_spans::{PartKind, Word, parse};

fn describe(word: &Word) -> String {
    let part = |part: &skillway_shell_spans::Part| match &part.kind {
        PartKind::Text(text) if part.quoted => format!("<{text}>"),
        PartKind::Text(text) => text.to_string(),
        PartKind::Tilde(user) => format!("home({user})"),
        PartKind::Variable(it) => {
            let default = it.default_value().map(|word| format!(" or {}", describe(word)));
            format!("var({}{}{})", it.prefix, it.name, default.unwrap_or_default())
        }
        PartKind::Substitution(it) => format!("{:?}({:?})", it.kind, it.commands),
        PartKind::Arithmetic(expression) => format!("sum({})", describe(expression)),
        other => panic!("{other:?}"),
    };
    word.parts.iter().map(part).collect::<Vec<_>>().join(" ")
}

fn parts(word: &str) -> String {
    let text = format!("x {word}");
    let script = parse(&text);
    assert_eq!((script.unknown_at(), script.commands()[0].words.len()), (None, 2));
    describe(&script.commands()[0].words[1])
}

fn literal(word: &str) -> Option<String> {
    parse(&format!("x {word}")).commands()[0].words[1].literal().map(String::from)
}

#[test]
fn a_word_is_split_into_its_parts() {
    assert_eq!(parts(r#"~/a"b $C"'d'\ $10"#), "home() /a <b > var(C) <d > var(1) 0");
    assert_eq!(
        parts("${A:-~me/$B}${#C}${!D}${#}"),
        "var(A or home(me) / var(B)) var(#C) var(!D) var(#)"
    );
    assert_eq!(parts("$(a; b)`c`$((1+$D))"), "Command(1..3) Backticks(3..4) sum(<1+> var(D))");
    assert_eq!(parts(r#""${A:-'}'}""#), "var(A or <'}'>)");
    assert_eq!(parts("a~"), "a~");
    assert_eq!(parts("~'a'"), "~ <a>");
}

#[test]
fn a_tilde_follows_a_colon_only_in_an_assignment() {
    let script = parse("P=~/a:~/b");
    assert_eq!(describe(&script.commands()[0].assignments[0].values[0]), "home() /a: home() /b");
    assert_eq!(parts("a:~/b"), "a:~/b");
}

#[test]
fn a_word_that_expands_has_no_literal_value() {
    for word in ["$a", "~", "*.md", "a?", "[ab]", "{a,b}", "{1..3}", "@(a|b)", "$(a)", "<(a)"] {
        assert_eq!(literal(word), None, "{word}");
    }
    for word in ["[", "]", "{}", "{a}", "a$", "é\r", "a=b"] {
        assert_eq!(literal(word).as_deref(), Some(word));
    }
    assert_eq!(literal("'*'\\?\"{a,b}\"").unwrap(), "*?{a,b}");
    assert_eq!(literal("''").unwrap(), "");
}

#[test]
fn every_expanding_word_is_listed() {
    let script = parse("A[$a]=$b x ${c[$d]:-$e} $(($f)) >$g <<E\n$h\nE");
    let parts = script.words().flat_map(|word| &word.parts);
    let mut names: Vec<_> = parts.filter_map(|part| Some(part.variable()?.name)).collect();
    names.sort_unstable();
    assert_eq!(names.concat(), "abcdefgh");
}
