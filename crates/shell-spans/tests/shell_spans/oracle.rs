use std::process::Command;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use skillway_shell_spans::{parse, quote};

fn config() -> Config {
    Config {
        cases: 150,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(1),
        ..Config::default()
    }
}

/// What bash prints, split at NULs, or `None` if it fails.
fn bash(script: &str) -> Option<Vec<String>> {
    let mut bash = Command::new("bash");
    bash.env_remove("BASH_ENV").args(["-c", script]);
    let output = bash.output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    output.status.success().then(|| printed.split_terminator('\0').map(String::from).collect())
}

const WORD_PIECES: [&str; 27] = [
    " ",
    " ",
    "\t",
    "a",
    "é",
    "x#",
    "=",
    "\r",
    "\\\n",
    r"\ ",
    r"\\",
    r"\'",
    r"\é",
    "''",
    r"'a \ $b'",
    "'\"\n'",
    r#""""#,
    r#""a 'b' \$ \a \" \\""#,
    "\"a\\\nb\"",
    r#""$""#,
    r#"$"a b""#,
    r"$'\t\'\x41\101\q'",
    r"$'\e\cA\xg'",
    r"$'a\0b'",
    "{}",
    "]",
    "%",
];

const STATEMENTS: [&str; 16] = [
    "@; @",
    "@ &&\n@",
    "{ @; }",
    "( @ )",
    "if @; then @; fi",
    "for i in 1; do @; done",
    "case a in (b|a) @;; esac",
    "f() { @; }; f",
    ": $( @ )",
    ": \"${u:-$( @ )}\"",
    "v=(a $( @ ))",
    ": '; hit no;' \"\\$(hit no)\"; @",
    ": # ; hit no\n@",
    ": <<'E'\n$(hit no)\nE\n@",
    ": <<E\n'$(hit)' \\`hit no\\`\nE\n@",
    "[[ a =~ (a|b) ]] && : $(( 1 $( @ ) )) `hit`",
];

/// Scripts in which each `hit` that is a command runs exactly once.
fn scripts() -> impl Strategy<Value = String> {
    Just("hit".to_owned()).prop_recursive(3, 12, 2, |inner| {
        (select(&STATEMENTS), inner.clone(), inner)
            .prop_map(|(shape, first, second)| shape.replacen('@', &first, 1).replace('@', &second))
    })
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn literal_words_are_those_that_bash_sees(pieces in prop::collection::vec(select(&WORD_PIECES), 0..12)) {
        let text = format!(r"printf '%s\0' first {} last", pieces.concat());
        let script = parse(&text);
        let words = script.commands()[0].words[2..].iter().map(|word| word.literal().map(String::from));
        prop_assert_eq!(script.unknown_at(), None);
        prop_assert_eq!(words.collect::<Option<Vec<_>>>(), bash(&text));
    }

    #[test]
    fn a_quoted_value_is_one_word_to_bash(value in "[a '\"$`\\\\\n*~#;é]{0,12}") {
        prop_assert_eq!(bash(&format!(r"printf '%s\0' {}", quote(&value))), Some(vec![value]));
    }

    #[test]
    fn the_commands_found_are_those_that_bash_runs(text in scripts()) {
        let script = parse(&text);
        let found = script.commands().iter().filter(|it| it.name().is_some_and(|name| name == "hit"));
        let ran = bash(&format!("exec 3>&1; hit() {{ printf 'x\\0' >&3; }}\n{text}"));
        prop_assert_eq!(script.unknown_at(), None);
        prop_assert_eq!(Some(found.count()), ran.map(|hits| hits.len()));
    }
}
