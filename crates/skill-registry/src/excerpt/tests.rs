use std::fs;
use std::process::Command;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const RELEASE: &str = r#"---
name: release
description: Publishes a release of the project
---

# Cutting a release

1. Read CHANGES.md: it's the "source" of truth.
- Tag with `printf 'v%s\n' 1`, never C:\new\tag.

```bash
	cargo publish --workspace --locked
```
2024: 发布之前请先运行全部测试 🚀 café
Run the tests before anything else.
| step | owner of the step |
|---|---|
The very last rule is in NOTES.md:
"#;

const REVIEW: &str = "---\nname: review\n---\n```bash\ngit diff main\n```\n\
    Run the tests before anything else.\n| step | owner of the step |\n|---|---|\nBe kind to the author.\n";

fn shown(output: &str) -> Vec<usize> {
    ExcerptIndex::new([(1, RELEASE), (2, REVIEW)]).shown_in(output)
}

/// Runs a shell command beside `my skill/SKILL.md`, which `$F` names.
fn output_of(command: &str, file: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("my skill")).unwrap();
    fs::write(folder.path().join("my skill/SKILL.md"), file).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).env("F", "my skill/SKILL.md").current_dir(&folder);
    String::from_utf8(shell.output().unwrap().stdout).unwrap()
}

fn json(text: &str) -> String {
    serde_json::json!({ "output": text, "code": 0 }).to_string()
}

fn ascii_json(text: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json(text).encode_utf16().map(escape).collect()
}

fn python_bytes(text: &str) -> String {
    format!("Result(stdout=b'{}', code=0)", text.as_bytes().escape_ascii())
}

fn python_str(text: &str) -> String {
    let escape = |c: char| match u32::from(c) {
        0..0x100 => (c as u8).escape_ascii().to_string(),
        code @ ..0x10000 => format!("\\u{code:04x}"),
        code => format!("\\U{code:08x}"),
    };
    format!("{{'text': '{}'}}", text.chars().map(escape).collect::<String>())
}

const WRAPPERS: [fn(&str) -> String; 5] =
    [json, ascii_json, python_bytes, python_str, |text| format!("It's here: {text} [cut]")];

#[test]
fn the_usual_tools_show_excerpts() {
    let windows = format!("\u{feff}{}", RELEASE.replace('\n', " \r\n"));
    for command in [
        r#"head -n 3 "$F""#,
        r#"tail -n 3 "$F""#,
        r#"cat -n "$F" | sed -n 6,9p"#,
        r#"nl "$F" | sed -n 6,9p"#,
        r#"grep -n -C1 'cargo publish' "$F""#,
        r#"grep -rn -C2 'Read CHANGES' ."#,
        r#"grep -H -B2 'very last' "$F""#,
        r#"grep -Hn -A2 '^name' "$F""#,
        r#"diff -u /dev/null "$F""#,
        r#"sed 's/cargo/old/' "$F" | diff -U1 - "$F""#,
        r#"awk '{ print NR "→" $0 }' "$F""#,
    ] {
        for file in [RELEASE, &windows] {
            let output = output_of(command, file);
            assert_eq!(shown(&output), [1], "{output}");
            assert!(shows(&output, file), "{output}");
            WRAPPERS
                .iter()
                .for_each(|wrap| assert_eq!(shown(&wrap(&output)), [1], "{}", wrap(&output)));
        }
    }
}

#[test]
fn scattered_or_too_few_lines_are_no_excerpt() {
    for command in
        [r#"grep -rn 'Tag with' ."#, r#"sed -n 8,9p "$F""#, r#"sed -n '3p;8p;12p;14p' "$F""#]
    {
        let output = output_of(command, RELEASE);
        assert!(output.len() > MIN_CHARS);
        assert_eq!((shown(&output), shown(&json(&output))), (vec![], vec![]), "{output}");
    }
}

#[test]
fn an_excerpt_has_forty_characters_however_many_lines_that_takes() {
    let lines = |last: usize| format!("{}\n  ü\n{}", "é".repeat(20), "x".repeat(last));
    assert!(shows(&lines(19), &lines(19)));
    assert!(!shows(&lines(18), &lines(18)));
    let short = "alpha\nbravo\ncharlie\ndelta\nfoxtrot\nhotel\njuliett";
    assert!(shows(short, short));
    assert!(!shows(&short[6..], short));
}

#[test]
fn lines_that_two_files_have_belong_to_neither() {
    let shared = "Run the tests before anything else.\n| step | owner of the step |\n|---|---|\n";
    assert_eq!(shown(shared), [0; 0]);
    assert_eq!(shown(&format!("{shared}Be kind to the author.")), [2]);
    assert_eq!(shown(&[REVIEW, RELEASE, REVIEW, &json(RELEASE)].concat()), [2, 1]);
}

#[test]
fn a_shared_line_between_two_wrapped_ones_is_found() {
    let excerpt =
        "\tcargo publish --workspace --locked\n```\n2024: 发布之前请先运行全部测试 🚀 café";
    WRAPPERS.iter().for_each(|wrap| assert_eq!(shown(&wrap(excerpt)), [1]));
}

#[test]
fn a_fork_whose_line_goes_on_is_not_the_original() {
    let original = "---\nname: ship\ndescription: Ships the current branch";
    let fork = format!("{original} and tags it");
    assert_eq!(ExcerptIndex::new([(1, original), (2, &fork)]).shown_in(&fork), [2]);
    assert!(!shows(&format!("{original}es"), original));
}

#[test]
fn fenced_lines_alone_are_not_prose() {
    let steps = "steps:\n  - uses: actions/checkout@v4\n  - run: npm ci --ignore-scripts\n";
    for (open, close) in [("```yaml", "```"), ("  ~~~~", "  ~~~~"), ("```md", "```")] {
        let file = format!("# CI\nStart from this:\n{open}\n{steps}{close}\nThen push.\n");
        for file in [file.replace('\n', "\r\n"), file] {
            for fenced in
                [format!("on: push\n{steps}"), format!("A readme\n{open}\n{steps}{close}\n")]
            {
                assert!(shows(&fenced, &file) && !shows_prose(&fenced, &file), "{fenced}");
            }
            assert!(shows_prose(&format!("{steps}{close}\nThen push."), &file));
            assert!(shows_prose(&json(&format!("Start from this:\n{open}\n{steps}")), &file));
        }
    }
}

#[test]
fn a_comment_banner_is_no_excerpt() {
    let banner = format!("// {0}\n// Types\n// {0}", "=".repeat(76));
    assert!(!shows(&banner, &banner));
}

#[test]
fn escapes_nest_up_to_the_limit() {
    let nested = |levels| (0..levels).fold(RELEASE.to_owned(), |text, _| ascii_json(&text));
    assert_eq!(shown(&nested(MAX_ESCAPE_LEVELS)), [1]);
    assert_eq!(shown(&nested(MAX_ESCAPE_LEVELS + 1)), [0; 0]);
    assert_eq!(shown(&json(&python_str(RELEASE))[150..]), [1], "cut in mid-string");
}

#[test]
fn a_string_printed_one_line_at_a_time_is_joined() {
    let lines: Vec<&str> = RELEASE.split_inclusive('\n').take(3).collect();
    assert_eq!(shown(&serde_json::to_string_pretty(&lines).unwrap()), [1]);
    let pieces: Vec<_> = lines.iter().map(|line| format!("'{}'", line.escape_default())).collect();
    assert_eq!(shown(&format!("{{\n  text: {}\n}}", pieces.join(" +\n    "))), [1]);
}

#[test]
fn a_hit_is_not_confirmed_once_its_lines_are_edited() {
    let output = output_of(r#"head -n 3 "$F""#, RELEASE);
    assert!(shows(&output, &RELEASE.replace("Cutting", "Making")));
    assert!(!shows(&output, &RELEASE.replace("Publishes", "Drafts")));
    assert!(!shows(&output, ""));
}

#[test]
fn repeated_and_very_long_lines_are_found() {
    let same = "Say it again, please.\n".repeat(500);
    assert!(shows(&"Say it again, please.\n".repeat(3), &same));
    let long = format!("first\n{}\nlast", "word ".repeat(20_000));
    assert!(shows(&json(&long), &long));
}

#[test]
fn noise_around_an_excerpt_does_not_hide_it() {
    for noise in
        ["\0\u{fffd}", "\n", "\\", "\\n", "\\ud83d", "-\n", "a.md:\n", ".md", "```\n", "'\\n' +\n"]
    {
        let noise = noise.repeat(20_000);
        assert_eq!(shown(&noise), [0; 0]);
        assert_eq!(shown(&format!("{noise}\n{RELEASE}{noise}")), [1]);
    }
}

#[test]
fn the_index_can_be_shared_between_threads() {
    let index = std::thread::spawn(|| ExcerptIndex::new([(1, RELEASE)])).join().unwrap();
    assert_eq!(
        std::thread::scope(|scope| scope.spawn(|| index.shown_in(RELEASE)).join().unwrap()),
        [1]
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn three_lines_are_found_through_any_prefix_and_escapes_and_two_are_not(
        lines in prop::collection::vec("[-+0-9: \t]{0,3}[a-z]{14}[nux0-9é語🚀\\\\\"' ]{0,9}", 3..9),
        start in any::<prop::sample::Index>(),
        prefix in prop::sample::select(&["", "+", "   12\t", "7-", "a b/SKILL.md:3:", "x.md-"][..]),
        wrappers in prop::collection::vec(0..WRAPPERS.len(), 0..3),
    ) {
        let file = lines.join("\n\n");
        let start = start.index(lines.len() - 2);
        for (count, expected) in [(3, true), (2, false)] {
            let excerpt = lines[start..start + count].join("\n\n");
            let output: Vec<_> = excerpt.split('\n').map(|line| format!("{prefix}{line}")).collect();
            let output = wrappers.iter().fold(output.join("\n"), |text, &at| WRAPPERS[at](&text));
            prop_assert_eq!(shows(&output, &file), expected, "{}", output);
        }
    }
}
