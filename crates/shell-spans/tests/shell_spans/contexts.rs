use skillway_shell_spans::Context::{self, *};
use skillway_shell_spans::parse;

/// Checks the context of the `$1` in each text.
#[track_caller]
fn check(expected: Context, texts: &[&str]) {
    for text in texts {
        assert_eq!(parse(text).context_at(text.find("$1").unwrap()), expected, "{text}");
    }
}

#[test]
fn quotes_hold_until_they_close() {
    check(
        Unquoted,
        &["$1", "a 'b'$1", "a \"$(b $1)\"", r"a \\$1", "a#$1", "a=$1", "${a}$1", "# a\n$1"],
    );
    check(Double, &["a \"$1\"", "a \"it's $1\"", "a \"$(b)$1\"", "a $\"$1\"", "a \"$b$1\""]);
    check(Single, &["a '$1'", "a '\"$1'", r"a '\$1'", "a \"$(b '$1')\""]);
    check(AnsiC, &["a $'$1'", r"a $'\'$1'"]);
    check(Escaped, &[r"a \$1", r#"a "\$1""#, r"a $'\$1'", "a <<E\n\\$1\nE"]);
    check(Comment, &["#$1", "a # it's $1"]);
}

#[test]
fn heredocs_have_contexts_of_their_own() {
    check(Heredoc, &["a <<E\n$1\nE", "a <<E\n'\"$1\nE"]);
    check(QuotedHeredoc, &["a <<'E'\n$1\nE", "a <<E\"\"\n\\$1\nE"]);
    check(Unquoted, &["a <<E $1\nE", "a <<E\n$(b $1)\nE", "a <<'E'\nE\n$1"]);
    check(Unknown, &["a <<$1\nb", "a <<'E$1'\nb"]);
}

#[test]
fn whatever_feeds_arithmetic_is_arithmetic() {
    check(
        Arithmetic,
        &["a $(($1))", "(( '$1' ))", "a $[$1]", "a[$1]=b", "a=([$1]=b)", "a ${b[$1]}"],
    );
    check(
        Arithmetic,
        &["a ${b:$1}", "a $(( $(b \"$1\") ))", "for ((;$1;)); do a; done", "let a=$1"],
    );
    check(Arithmetic, &["[[ \"$1\" -eq 1 ]]", "[[ 1 -lt $1 ]]", "[[ -v $1 ]]", "local -ri a=$1"]);
    check(Unquoted, &["a $((2))$1", "[[ $1 == 1 ]]", "[ $1 -eq 1 ]", "a[2]=$1"]);
}

#[test]
fn backticks_and_parameters_hide_the_quoting_inside_them() {
    check(Backticks, &["a `b $1`", "a \"`b '$1'`\"", "a `b $(c $1)`"]);
    check(Parameter, &["a ${b:-$1}", "a \"${b#'$1'}\"", "a $$1"]);
    check(Unquoted, &["a `b`$1", "a ${b:-$(c $1)}"]);
    assert_eq!(parse("a `b '$1'`").quoting_at(6), Single);
}

#[test]
fn nothing_is_known_after_unknown_syntax() {
    check(Unknown, &["a '$1", "fi; a $1", "if a $1"]);
    check(Unquoted, &["a $1 'b"]);
}
