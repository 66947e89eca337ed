use skillway_placeholders::{Arguments, BindError, Syntax, Template};

use crate::{ROOT, expand, fenced, value};

fn bind(script: &str, arguments: Option<&str>) -> Result<String, BindError> {
    let template = Template::parse(fenced(script), &Syntax::new().declares_arguments(true));
    template.commands()[0].bind(arguments.map(Arguments::parse).as_ref(), value)
}

fn run(script: &str, arguments: &str) -> String {
    expand(&fenced(script), arguments)
}

#[test]
fn unquoted_arguments_are_quoted_words_where_the_shell_splits() {
    let typed = "a  'b c' *;";
    assert_eq!(run("printf '[%s]' $ARGUMENTS", typed), "[a][b c][*;]");
    assert_eq!(run(r#"for x in $ARGUMENTS; do printf "[$x]"; done"#, typed), "[a][b c][*;]");
    assert_eq!(run("echo `printf '[%s]' $ARGUMENTS`", "a 'b c'"), "[a][b c]");
    for script in [r#"echo "$ARGUMENTS""#, r#"x=$ARGUMENTS; echo "$x""#, "cat <<< $ARGUMENTS"] {
        assert_eq!(run(script, typed), typed);
    }
}

#[test]
fn a_missing_argument_is_empty() {
    assert_eq!(run(r#"printf '[%s]' a $1 "$2" x$3 $ARGUMENTS b"#, ""), "[a][][x][b]");
}

#[test]
fn a_missing_argument_never_widens_a_path() {
    for script in [
        "rm -r build/$1",
        r#"rm -r "build/$1""#,
        r#"rm -r "$1"/a"#,
        "rm $1*",
        "cd $1",
        "command cd $1",
        "timeout 5 cp a b $1",
        "$1 x",
        "echo $(($1))",
    ] {
        for arguments in ["", "''"] {
            assert_eq!(
                bind(script, Some(arguments)),
                Err(BindError::Missing("$1".into())),
                "{script}"
            );
        }
    }
    assert_eq!(bind("rm -r build/$1", Some("x")).unwrap(), "rm -r build/'x'");
}

#[test]
fn a_missing_argument_does_not_reach_a_path_through_a_variable() {
    assert_eq!(bind(r#"d="$1"; rm -r build/$d"#, Some("")), Err(BindError::Missing("$1".into())));
    for script in ["d=$1; ls ${d:-.}/a", r#"d=$1; [ "$d" ] || d=.; ls $d/a"#, "d=x$1; ls $d/a"] {
        assert!(bind(script, Some("")).is_ok(), "{script}");
    }
}

#[test]
fn a_braced_lookalike_is_the_shells_own_and_may_not_leave_a_gap_in_a_path() {
    for token in ["${1}", "${ARGUMENTS}"] {
        let bound = bind(&format!("rm -r build/{token}"), Some("a"));
        assert_eq!(bound, Err(BindError::NotAnArgument(token.into())));
    }
    for script in ["ls ${1:-.}/a ${1}", "f() { ls a/${1}; }; f b", "set -- b; ls a/${1}"] {
        assert_eq!(bind(script, Some("a")).unwrap(), script);
    }
}

#[test]
fn a_skill_that_is_read_runs_no_command_that_uses_an_argument() {
    assert_eq!(bind("echo $1", None), Err(BindError::NoArguments("$1".into())));
    let script = r"ps | awk '{print $1}' \$2 $$1 # $3";
    assert_eq!(bind(script, None).unwrap(), script);
}

#[test]
fn single_quotes_keep_their_digits_unless_the_file_declares_arguments() {
    assert_eq!(run("echo '$1' $1", "a"), "$1 a");
    assert_eq!(run(r#"echo '$1' '\$1' "\$1" $ARGUMENTS"#, "a"), "a $1 $1 a");
}

#[test]
fn text_that_is_run_as_code_takes_only_plain_words() {
    for script in [
        r#"eval "echo $1""#,
        r#"x=$1; command eval "echo $x""#,
        r#"bash -ec "echo $1""#,
        r#"ls | xargs /bin/sh -c 'echo $1'"#,
        r#""$SHELL" -c "echo $1""#,
        "echo echo $1 | sh",
        "bash $1 $2",
        "bash -euo pipefail -c $1",
        "bash -o $2 run.sh $1",
        "find . -exec ssh host ls $1 ';'",
        "command . /dev/stdin <<< $1",
        "$launcher source /dev/stdin <<< $1",
        "${ROOT}/bin/env watch $1",
        "source <(echo echo $1)",
        "bash <<E\necho $1\nE",
        r#"trap "echo $1" EXIT"#,
        "ssh host ls $1",
        r#"python3.12 -c "print('$1')""#,
        "node <<E\nconsole.log('$1')\nE",
        r#"awk -F , "/$1/" file"#,
        r#"awk "/$1/" bin/node"#,
        r#"timeout 5 awk "/$1/" file"#,
        r#"find . -exec sed "s/$1/x/" {} +"#,
        "$1 --version",
    ] {
        assert_eq!(bind(script, Some("a;b")), Err(BindError::Unsafe("$1".into())), "{script}");
        assert!(bind(script, Some("src/a-1.rs")).is_ok(), "{script}");
    }
}

#[test]
fn the_operands_of_a_script_take_any_value() {
    for script in [
        "bash ${ROOT}/run.sh $1",
        "sh -eu run.sh -c $1",
        "bash --norc -euo pipefail run.sh $1",
        "${ROOT}/run.sh watch $1",
        r#""${ROOT}/run.sh" . $1"#,
        "find . -name $1",
        "timeout 5 grep -r $1 .",
        "node run.cjs -p $1",
        "python3 run.py -c $1",
        "python3 -c 'import sys' $1",
        "awk -v x=$1 '{print x}' $1",
        "timeout 5 sed -n 1p $1",
        "npm run eval -- $1",
        r#"[[ -n "$1" ]] && [ "$1" = x ]"#,
    ] {
        assert!(bind(script, Some("'a; $(b)'")).is_ok(), "{script}");
    }
}

#[test]
fn arithmetic_takes_only_integers() {
    assert_eq!(run("echo $(( $1 + 1 )); [[ $1 -gt 3 ]] && echo more", "41"), "42\nmore");
    assert_eq!(bind("echo $(( $1 ))", Some("x")), Err(BindError::Unsafe("$1".into())));
}

#[test]
fn a_value_cannot_end_a_quoted_here_document() {
    assert_eq!(run("cat <<'E'\n$ARGUMENTS\nE", "a\n$(b)"), "a\n$(b)");
    for (line, arguments) in [("$1", "'a\nEND\nb'"), ("EN$1", "D"), ("$1$2", "E ND"), ("END$1", "")]
    {
        let bound = bind(&format!("cat <<'END'\n{line}\nEND"), Some(arguments));
        assert_eq!(bound, Err(BindError::Unsafe("$1".into())), "{line}");
    }
}

#[test]
fn unknown_syntax_and_nul_are_refused() {
    assert_eq!(bind("echo \"$1", Some("a")), Err(BindError::Unsafe("$1".into())));
    assert_eq!(bind("echo $1", Some("a\0b")), Err(BindError::Unsafe("$1".into())));
}

#[test]
fn variables_are_filled_in_every_kind_of_quoting() {
    for script in [
        "printf %s ${ROOT}/a",
        r#"printf %s "${ROOT}/a""#,
        "printf %s '${ROOT}/a'",
        "cat <<E\n${ROOT}/a\nE",
        "cat <<'E'\n${ROOT}/a\nE",
        "printf %s ${unset:-${ROOT}/a}",
    ] {
        assert_eq!(run(script, ""), format!("{ROOT}/a"), "{script}");
    }
    assert_eq!(run(r"x=1; echo ${x} \${ROOT}", ""), "1 ${ROOT}");
}

#[test]
fn a_plugins_option_is_one_word_and_a_command_needs_its_value() {
    let script = r#"printf '[%s]' ${user_config.a-b} "${user_config.a-b}" '${user_config.a-b}'"#;
    assert_eq!(run(script, ""), format!("[{ROOT}]").repeat(3));
    let unsafe_use = BindError::Unsafe("${user_config.a-b}".into());
    assert_eq!(bind("eval ${user_config.a-b}", None), Err(unsafe_use));
    let unset = BindError::NoOption("${user_config.c}".into());
    assert_eq!(bind("ls ${user_config.c}", None), Err(unset));
    let text = expand("${user_config.a-b} ${user_config.c} ${user_config.}", "");
    assert_eq!(text, format!("{ROOT} ${{user_config.c}} ${{user_config.}}"));
}
