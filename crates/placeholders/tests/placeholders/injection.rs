//! With bash as the oracle: whatever is typed, it comes out as it went in and nothing else runs.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use crate::{expand_in, fenced};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(7);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Each prints its first argument between angle brackets.
const ECHOES: &[&str] = &[
    "printf '<%s>' $1",
    r#"printf %s "<$1>""#,
    r#"printf %s "<$empty$1$empty>""#,
    "printf %s '<$1>'",
    r"printf %s $'\x3c$1>'",
    r#"x=$1; printf %s "<$x>""#,
    r#"x=($1); printf %s "<$x>""#,
    r#"printf %s "$(printf %s "<$1>")""#,
    r#"printf %s "`printf '<%s>' $1`""#,
    r#"x=`printf %s "<$1>"`; printf %s "$x""#,
    "printf '<%s>' ${empty:-$1}",
    r#"printf %s "<${empty:-$1}>""#,
    r#"printf '<%s>' ${empty:-"$1"}"#,
    "cat <<E\n<$1>\nE",
    "cat <<E\n<${empty:-$1}>\nE",
    "cat <<E\n$(printf '<%s>' $1)\nE",
    "cat <<E\n$(printf %s '<$1>')\nE",
    "cat <<E\n`printf %s \"<$1>\"`\nE",
    r#"x=`printf %s '<$1>'`; printf %s "$x""#,
    "cat <<'E'\n<$1>\nE",
    "case $1 in $1) printf '<%s>' $1;; esac",
    "[[ $1 == $1 ]] && printf '<%s>' $1",
];

/// Each gives bash a chance to read a value twice.
const TRAPS: &[&str] = &[
    "eval echo $1",
    r#"sh -c "echo $1""#,
    "echo echo $1 | bash",
    "echo $(( $1 ))",
    "n=$1; echo $(( n ))",
    "n=$1; (( n ))",
    "n=$1; [[ n -eq 1 ]]",
    "n=$1; for ((;n;)); do break; done",
    "n=$1; s=abc; echo ${s:n}",
    "n=$1; echo ${!n}",
    "n=$1; echo ${n@P}",
    "n=$1; a=([n]=1)",
    "declare -i n=$1",
    "read $1",
    "a=1; unset $1",
    "printf -v $1 x",
    "test -v $1",
    "test $2 $1",
    "RANDOM=$1",
    "echo ${a[$1]}",
    "echo `echo '$1'`",
    "x=$(cat <<'E'\n$1\nE\n)",
];

fn hostile() -> impl Strategy<Value = String> {
    let piece = prop::sample::select(vec![
        ">hit",
        ";>hit;",
        "$(>hit)",
        "`>hit`",
        "a[$(>hit)]",
        "\n>hit\n",
        "\nE\n",
        "'",
        "\"",
        "\\",
        "$",
        "$1",
        "${ROOT}",
        "}",
        ")",
        "*",
        "~",
        "#",
        "&",
        " ",
        "\t",
        "\n",
        "!",
        "{a,b}",
        "é",
        "x",
        "1",
    ]);
    prop::collection::vec(piece, 1..5).prop_map(|pieces| pieces.concat())
}

/// What each script gave, and whether anything was written.
fn run_all(scripts: &[&str], value: &str) -> (Vec<String>, bool) {
    let folder = TempDir::new().unwrap();
    let body: String = scripts.iter().map(|script| fenced(script) + "\n§\n").collect();
    let typed = format!("\"{}\" -v", value.replace('\\', r"\\").replace('"', "\\\""));
    let text = expand_in(folder.path(), &(body + "$ARGUMENTS[9]"), Some(&typed));
    let outputs = text.split("\n§\n").map(str::to_owned).collect();
    (outputs, folder.path().read_dir().unwrap().next().is_some())
}

#[test]
fn a_subscript_in_an_argument_runs_nothing() {
    assert!(!run_all(TRAPS, "a[$(>hit)]").1);
    assert!(run_all(&["n='a[$(>hit)]'; (( n ))"], "x").1, "the payload itself must work");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn an_argument_arrives_unchanged_in_every_context(value in hostile()) {
        let (outputs, wrote) = run_all(ECHOES, &value);
        prop_assert!(!wrote);
        for (script, output) in ECHOES.iter().zip(outputs) {
            let may_refuse = (value.contains("\nE") && script.contains("<<'E'")) || script.starts_with("x=(");
            if !(may_refuse && output.contains("[not run: ")) {
                prop_assert_eq!(output, format!("<{value}>"), "{}", script);
            }
        }
    }

    #[test]
    fn an_argument_never_becomes_shell_syntax(value in hostile()) {
        prop_assert!(!run_all(TRAPS, &value).1);
    }
}
