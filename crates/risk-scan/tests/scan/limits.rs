use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use skillway_risk_scan::Language::{JavaScript, Python, Shell};
use skillway_risk_scan::{
    Cause, MAX_EMBEDDING_LEVELS, MAX_NESTING_LEVELS, MAX_SCRIPT_BYTES, scan_file, scan_text,
};

use crate::{WRITE, check};

const TOO_COMPLEX: Option<Cause> = Some(Cause::TooComplex { line: 1 });

#[test]
fn the_size_limit_is_exact() {
    let mut script = "sudo id #".to_owned() + &"x".repeat(MAX_SCRIPT_BYTES - 9);
    assert_eq!(scan_file("a.sh", script.as_bytes()).findings().len(), 1);
    script.push('x');
    assert_eq!(scan_file("a.sh", script.as_bytes()).cause(), Some(Cause::Oversized));
    assert_eq!(scan_text(&script, Shell).cause(), Some(Cause::Oversized));
}

#[test]
fn the_nesting_limit_is_exact() {
    let nested = |levels| "f(".repeat(levels) + &")".repeat(levels);
    for language in [Python, JavaScript] {
        assert!(scan_text(&nested(MAX_NESTING_LEVELS), language).is_clean());
        let cause = scan_text(&nested(MAX_NESTING_LEVELS + 1), language).cause();
        assert_eq!(cause, Some(Cause::Unparsable { line: 1 }));
    }
}

#[test]
fn the_embedding_limit_is_exact() {
    let embedded = |levels| "eval ".repeat(levels) + "sudo id";
    assert_eq!(scan_text(&embedded(MAX_EMBEDDING_LEVELS), Shell).findings().len(), 1);
    assert_eq!(scan_text(&embedded(MAX_EMBEDDING_LEVELS + 1), Shell).cause(), TOO_COMPLEX);
}

#[test]
fn a_value_that_doubles_again_and_again_is_not_scanned() {
    let script = |times| format!("a='/opt';{}os.remove(a)", "a=a+a;".repeat(times));
    check(Python, WRITE, &[&script(8)]);
    assert_eq!(scan_text(&script(64), Python).cause(), TOO_COMPLEX);
}

#[test]
fn long_chains_and_deep_nests_fit_a_small_stack() {
    let scans = || {
        check(Python, WRITE, &[&format!("a='/opt';{}os.remove(a)", "a=a;".repeat(5000))]);
        for piece in ["a=", "a=>", "if(a)", "lambda:", "else ", "a?b:", "a for ", "a.b(c).", "!"] {
            for language in [Python, JavaScript] {
                let script = piece.repeat(5000) + "a;eval(b);os.system('sudo id');fetch(a)";
                assert!(!scan_text(&script, language).is_clean(), "{piece}");
            }
        }
        for (language, open, close) in
            [(Python, "f(lambda:", ")"), (JavaScript, "a.map(x=>", ")"), (JavaScript, "`${", "}`")]
        {
            for levels in [MAX_NESTING_LEVELS / 2 - 1, MAX_NESTING_LEVELS - 1, 5000] {
                let script =
                    format!("{}os.setuid(0)+fetch(a){}", open.repeat(levels), close.repeat(levels));
                assert!(!scan_text(&script, language).is_clean(), "{open} {levels}");
            }
        }
        for (open, close) in [("echo $(", ")"), ("f() { ", "; }"), ("${a:-", "}")] {
            let levels = MAX_NESTING_LEVELS / 2 - 1;
            let script = format!("{}$(sudo id){}", open.repeat(levels), close.repeat(levels));
            assert_eq!(scan_text(&script, Shell).findings().len(), 1, "{open}");
        }
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(scans).unwrap().join().unwrap();
}

/// Fragments of all three languages, between bars.
const PIECES: &str = "(|)|[|]|{|}|'|\"|`|${|$(|f'|\\|\n|\n | |,|:|;|=|=>|.|/|<|>|#|*|é|a|def |class |\
                      const |import |for |eval|fetch|os.system|sudo |~/x|<<a\n";

proptest! {
    #![proptest_config(Config {
        cases: 3000,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_text_gives_findings_on_its_own_lines(
        pieces in prop::collection::vec(prop::sample::select(Vec::from_iter(PIECES.split('|'))), 0..16),
    ) {
        let text = pieces.concat();
        for language in [Shell, Python, JavaScript] {
            let scan = scan_text(&text, language);
            let lines = 1..=text.split('\n').count();
            prop_assert!(scan.findings().iter().all(|finding| lines.contains(&finding.line)));
        }
    }

    #[test]
    fn no_text_hides_a_risky_line_that_comes_before_it(
        blank_lines in 0..4usize,
        pieces in prop::collection::vec(prop::sample::select(Vec::from_iter(PIECES.split('|'))), 0..16),
    ) {
        let risky = [(Shell, "sudo id;"), (Python, "import os; os.setuid(0)"), (JavaScript, "process.setuid(0);")];
        for (language, line) in risky {
            let text = format!("{}{line}\n{}", "\n".repeat(blank_lines), pieces.concat());
            let scan = scan_text(&text, language);
            let found = scan.findings().iter().any(|finding| finding.line == blank_lines + 1);
            prop_assert!(found || scan.cause().is_some(), "{text:?} in {language:?}");
        }
    }
}
