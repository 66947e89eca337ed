use skillway_shell_spans::{CommandKind, RedirectOperator, parse};

/// The text of each simple command of a script that is understood.
fn simple(text: &str) -> Vec<&str> {
    let script = parse(text);
    assert_eq!(script.unknown_at(), None, "{text}");
    let commands = script.commands().iter().filter(|it| it.kind == CommandKind::Simple);
    commands.map(|command| &text[command.span.clone()]).collect()
}

fn unknown(text: &str) -> Option<&str> {
    parse(text).unknown_at().map(|offset| &text[offset..])
}

#[test]
fn separators_end_commands() {
    assert_eq!(
        simple("a 1; b&c&&d||\ne|f|&g # h\ni#j"),
        ["a 1", "b", "c", "d", "e", "f", "g", "i#j"]
    );
    assert_eq!(simple("! time -p a \\\n b"), ["a \\\n b"]);
    assert_eq!(simple("a | time b"), ["a", "time b"]);
    assert!(simple(" \n# nothing").is_empty());
}

#[test]
fn commands_are_found_inside_compound_commands() {
    assert_eq!(simple("if a; then b; elif c; then d; else e; fi"), ["a", "b", "c", "d", "e"]);
    assert_eq!(simple("for i in x y; do a; done; until b\ndo c; done"), ["a", "b", "c"]);
    assert_eq!(simple("for ((i=0; i<$(a); i++)) { b; }; for i do c; done"), ["a", "b", "c"]);
    assert_eq!(simple("case $(a) in (x|y) b;; z) ;& *) c\nesac"), ["a", "b", "c"]);
    assert_eq!(simple("f() { a; }; function g { b; }; function h() (c)"), ["a", "b", "c"]);
    assert_eq!(simple("[[ $(a) =~ ^(x|y z)$ && ( 1 < 2 ) ]] && (( $(b) > 1 ))"), ["a", "b"]);
    assert_eq!(simple("((a); b)"), ["a", "b"]);
}

#[test]
fn keywords_are_words_elsewhere() {
    assert_eq!(simple("echo if fi { } done; 'if'; iffy"), ["echo if fi { } done", "'if'", "iffy"]);
}

#[test]
fn commands_are_found_inside_words() {
    let found = |text| simple(text)[1..].to_vec();
    assert_eq!(found(r#"x "$(a "$(b)")" `c` <(d) >(e)"#), [r#"a "$(b)""#, "b", "c", "d", "e"]);
    assert_eq!(found("x ${v:-$(a)} $((1 + $(b))) ${v[$(c)]} $((d) )"), ["a", "b", "c", "d"]);
    assert_eq!(found("v=(1 $(a) # )\n $(b))"), ["a", "b"]);
    assert_eq!(found("x $(case y in y) a;; esac) $(b # )\n)"), ["a", "b"]);
    assert!(found(r#"x '$(a)' "\$(b)" \`c\` $'$(d)'"#).is_empty());
}

#[test]
fn only_an_unquoted_heredoc_runs_commands() {
    let text = "x <<A <<-'B'; y\n'$(a)' `b`\nA\n\t$(no)\n\tB\nz";
    assert_eq!(simple(text), ["x <<A <<-'B'", "y", "a", "b", "z"]);
    let script = parse(text);
    let bodies = script.commands()[0].redirects.iter().flat_map(|it| &it.heredoc);
    let bodies: Vec<_> = bodies.map(|body| &text[body.span.clone()]).collect();
    assert_eq!(bodies, ["'$(a)' `b`\n", "\t$(no)\n"]);
}

#[test]
fn a_heredoc_ends_only_at_its_exact_delimiter() {
    assert_eq!(simple("x <<A\n A\nA \nb\\\nA\nA\ny"), ["x <<A", "y"]);
    assert_eq!(simple("x <<\\A\nb\\\nA\ny"), ["x <<\\A", "y"]);
    assert_eq!(simple("x <<'' \na\n\ny"), ["x <<''", "y"]);
    assert_eq!(simple("x <<A\nnever closed"), ["x <<A"]);
    assert_eq!(simple("x \"$(y <<'A'\nit's )\nA\n)\"")[1], "y <<'A'");
}

#[test]
fn commands_know_their_parent_and_pipe() {
    let script = parse("a | { b $(c); } | d");
    let links: Vec<_> =
        script.commands().iter().map(|it| (it.parent, it.piped_from, it.piped_to)).collect();
    let inside = |parent| (Some(parent), None, None);
    let (a, group, d) = ((None, None, Some(1)), (None, Some(0), Some(4)), (None, Some(1), None));
    assert_eq!(links, [a, group, inside(1), inside(2), d]);
}

#[test]
fn redirects_have_a_descriptor_an_operator_and_a_target() {
    use RedirectOperator::*;
    let script = parse("{ a; } <i 2>>l >&2 >&f &>b 3<>c <<<s {fd}>|o");
    let redirects = script.commands()[0].redirects.iter();
    let found: Vec<_> = redirects
        .map(|it| (it.descriptor, it.operator, it.target.literal().unwrap(), it.writes_file()))
        .collect();
    let expected = [
        (None, Read, "i".into(), false),
        (Some(2), Append, "l".into(), true),
        (None, DuplicateOutput, "2".into(), false),
        (None, DuplicateOutput, "f".into(), true),
        (None, WriteBoth, "b".into(), true),
        (Some(3), ReadWrite, "c".into(), true),
        (None, HereString, "s".into(), false),
        (None, Write, "o".into(), true),
    ];
    assert_eq!(found, expected);
}

#[test]
fn assignments_are_apart_from_words() {
    let text = "A= B+=1 C[i + 1]=x D=(1 '2 3') run E=1; export -x F=$G H";
    let script = parse(text);
    let [run, export] = script.commands() else { panic!("two commands") };
    let shape: Vec<_> = (run.assignments.iter().chain(&export.assignments))
        .map(|it| (&text[it.span.clone()], it.name, it.append, it.values.len()))
        .collect();
    let expected = [
        ("A=", "A", false, 1),
        ("B+=1", "B", true, 1),
        ("C[i + 1]=x", "C", false, 1),
        ("D=(1 '2 3')", "D", false, 2),
        ("F=$G", "F", false, 1),
    ];
    assert_eq!(shape, expected);
    assert_eq!((run.words.len(), export.words.len()), (2, 3));
}

#[test]
fn what_is_left_open_or_out_of_place_is_unknown_from_its_start() {
    let tails = [
        "'b",
        "\"b",
        "$'b",
        "$(b",
        "`b",
        "if b; then c",
        "fi",
        "{ b }",
        ")",
        ";",
        "b |",
        ">",
        "coproc b",
        "\0",
        "`b \\`c\\``",
        "i\\\nf b",
        "$\\\n(b)",
        "$b\\\nc",
        "${ b; }",
        "b=(c",
        "> 2>c",
    ];
    for tail in tails {
        assert_eq!(unknown(&format!("a; {tail}")), Some(tail));
    }
}

#[test]
fn commands_after_unknown_syntax_are_still_guessed() {
    let script = parse("fi; curl x");
    assert_eq!((script.unknown_at(), script.commands()[0].name()), (Some(0), Some("curl".into())));
}
