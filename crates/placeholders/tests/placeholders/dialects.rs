use skillway_placeholders::{Arguments, Dialect, Syntax, Template};

fn parse(dialect: Dialect, body: &str) -> Template {
    Template::parse(body, &Syntax::new().dialect(dialect))
}

fn fill(dialect: Dialect, body: &str, arguments: &str) -> String {
    parse(dialect, body).render(Some(&Arguments::parse(arguments)), |_| None, &[])
}

#[test]
fn codex_counts_from_one_and_takes_values_by_name() {
    let codex = |body, arguments| fill(Dialect::Codex, body, arguments);
    assert_eq!(codex("$0 `$2` $1 [$3] $ARGUMENTS", "a 'b c'"), "$0 `b c` a [] a b c");
    assert_eq!(
        codex("$FILE, $PR_2: $FILES", r#"FILE=x PR_2="a=$1 b" FILE=y"#),
        "y, a=$1 b: $FILES"
    );
    assert_eq!(codex("$$1 $$A $Ab $5.00", "A=x"), "$$1 $$A $Ab $5.00");
    let template = parse(Dialect::Codex, "$A $B $B !`date`");
    assert_eq!(template.missing_keywords(&Arguments::parse("A=")), ["B"]);
    assert!(template.commands().is_empty() && template.consumes(&Arguments::parse("B=1")));
    assert_eq!(fill(Dialect::ClaudeCode, "$A", "A=x"), "$A");
}

#[test]
fn opencodes_highest_number_takes_the_remaining_words() {
    let opencode = |body, arguments| fill(Dialect::OpenCode, body, arguments);
    assert_eq!(opencode("$2|$1|$ARGUMENTS", "a 'b c' d"), "b c d|a|a 'b c' d");
    assert_eq!(opencode("$0|$1|$3", "a"), "$0|a|");
    let template = parse(Dialect::OpenCode, "!`echo $1 $2`");
    let bound = template.commands()[0].bind(Some(&Arguments::parse("'a;' 'b c' '$d'")), |_| None);
    assert_eq!(bound.unwrap(), "echo 'a;' 'b c' '$d'");
}
