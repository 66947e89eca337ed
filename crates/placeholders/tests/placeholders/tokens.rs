use skillway_placeholders::{Arguments, Syntax, Template};

fn render(body: &str, syntax: &Syntax, arguments: &str) -> String {
    Template::parse(body, syntax).render(Some(&Arguments::parse(arguments)), |_| None, &[])
}

fn declared(body: &str, arguments: &str) -> String {
    render(body, &Syntax::new().declares_arguments(true), arguments)
}

fn undeclared(body: &str, arguments: &str) -> String {
    render(body, &Syntax::new(), arguments)
}

#[test]
fn words_are_split_as_people_type_them() {
    let words = |text| Arguments::parse(text).words().join("|");
    assert_eq!(words(r#""a b" 'c d' e\ f "" g"#), "a b|c d|e f||g");
    assert_eq!(words("don't won't\r\n\ta; #b K=v"), "don't|won't|a;|#b|K=v");
    assert_eq!(words(r#"--m="a \"b\"" --n='c d' C:\dir 5" x"#), r#"--m=a "b"|--n=c d|C:\dir|5"|x"#);
    assert_eq!(words("a \"b c"), "a|\"b c");
}

#[test]
fn digits_count_from_one_unless_the_file_uses_zero() {
    assert_eq!(declared("Move $1 to $2", "a b"), "Move a to b");
    assert_eq!(declared("$1 $0", "a b"), "b a");
    assert_eq!(declared("$1 $ARGUMENTS[1]", "a b"), "a b");
    assert_eq!(declared(r"$1 $0.50 \$0 awk '{print $0}'", "a b"), "a $0.50 $0 awk '{print $0}'");
    assert_eq!(declared("$1 !`echo $0`", "a b"), "b !`echo $0`");
}

#[test]
fn only_a_bare_digit_is_an_argument() {
    assert_eq!(declared("$1. $1, $1/x $1-$1% x$1 `$1` $1个", "a"), "a. a, a/x a-a% xa `a` a个");
    let text = "$10 $01 $1.5 $1,000 $1k $1_ US$1 ${1} ${1:-d} $@ ${ARGUMENTS} $ARGUMENTS_X";
    assert_eq!(declared(text, "a"), text);
}

#[test]
fn an_awk_program_keeps_its_fields() {
    assert_eq!(
        declared("awk -F':' 'NR>1 { print $1 }' $1", "a"),
        "awk -F':' 'NR>1 { print $1 }' a"
    );
    assert_eq!(declared("gawk '{\n print $1\n}'\n$1", "a"), "gawk '{\n print $1\n}'\na");
    assert_eq!(declared("awk isn't {$1} what's needed", "a"), "awk isn't {a} what's needed");
}

#[test]
fn an_undeclared_file_has_arguments_only_in_an_unbroken_run_in_prose() {
    assert_eq!(
        undeclared("$2 $1 `$1` \n```\n$0 $9.99\n```", "a b"),
        "b a `$1` \n```\n$0 $9.99\n```"
    );
    for text in ["$2", "$1 $3", "$0 $2", "$1 or $1.50", "$1 $10", r"\$1", "```sql\nid = $1\n```"] {
        assert_eq!(undeclared(text, "a b c d"), text);
    }
    assert_eq!(undeclared("$3 `$1` $ARGUMENTS", "a b c"), "c `a` a b c");
}

#[test]
fn a_backslash_escapes_a_token() {
    let text = r"\$1 \$ARGUMENTS \\$1 \$HOME \$9 $0";
    assert_eq!(undeclared(text, "a b"), r"$1 $ARGUMENTS \\b \$HOME $9 a");
}

#[test]
fn a_missing_position_stays_and_a_missing_name_is_empty() {
    let syntax = Syntax::new().named_arguments(["issue", "issue-kind", "größe"]);
    let text = r"$issue|$issue-kind|$issue-x|$größe|$issues|${issue}|$issue[0]|\$issue|$3";
    assert_eq!(
        render(text, &syntax, "12 bug"),
        "12|bug|12-x||$issues|${issue}|$issue[0]|$issue|$3"
    );
    assert_eq!(
        declared("[$ARGUMENTS] $ARGUMENTS[99999999999999999999]", ""),
        "[] $ARGUMENTS[99999999999999999999]"
    );
}

#[test]
fn without_arguments_tokens_stay_as_written() {
    let text = r"$ARGUMENTS $1 \$2 $name";
    let template = Template::parse(text, &Syntax::new().named_arguments(["name"]));
    assert_eq!(template.render(None, |_| None, &[]), text);
}

#[test]
fn arguments_are_never_scanned() {
    let arguments = "'$1' ${ROOT} !`echo ran`";
    assert_eq!(crate::expand("$ARGUMENTS", arguments), arguments);
}

#[test]
fn a_template_says_whether_it_consumes_the_arguments() {
    let consumes = |body| Template::parse(body, &Syntax::new()).consumes(&Arguments::parse("a"));
    assert_eq!(["$1", "$ARGUMENTS", "!`ls $1`"].map(consumes), [true; 3]);
    assert_eq!(["", "$5", "$ARGUMENTS[1]", "!`ls # $1`"].map(consumes), [false; 4]);
}

#[test]
fn variables_come_with_their_line_and_literal_path() {
    let body = "${A}/x/é.md. `${B}/s/$1.sh` $C ${D:-x}\n{dir}/*.md ${dir} {{dir}}\n```!\n\n${E}/run  \n```";
    let template = Template::parse(body, &Syntax::new().alias("{dir}", "DIR"));
    let found: Vec<_> = template.variables().iter().map(|it| (it.name, it.path, it.line)).collect();
    assert_eq!(
        found,
        [("A", "x/é.md", 1), ("B", "s", 1), ("DIR", "", 2), ("dir", "", 2), ("E", "run", 5)]
    );
}

#[test]
fn the_caller_decides_on_each_use_of_a_variable() {
    let template = Template::parse("${R}/real ${R}/example {r}", &Syntax::new().alias("{r}", "R"));
    let text = template.render(None, |it| (it.path != "example").then(|| "${R}".repeat(2)), &[]);
    assert_eq!(text, "${R}${R}/real ${R}/example ${R}${R}");
}
