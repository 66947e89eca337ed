use proptest::prelude::*;
use skillway_placeholders::{Syntax, Template, find, find_utf16, prose_spans};

use crate::injection::seeded;

fn commands(body: &str) -> Vec<String> {
    let template = Template::parse(body, &Syntax::new());
    template.commands().iter().map(|command| command.source().to_owned()).collect()
}

/// Also as saved on Windows, and with spaces at the ends of lines.
#[track_caller]
fn assert_commands(body: &str, expected: &[&str]) {
    assert_eq!(commands(body), expected, "{body:?}");
    assert_eq!(commands(&format!("\u{feff}{}", body.replace('\n', "\r\n"))), expected, "{body:?}");
    assert_eq!(commands(&body.replace('\n', "  \n")).len(), expected.len(), "{body:?}");
}

#[test]
fn an_inline_placeholder_starts_a_line_or_follows_whitespace() {
    assert_commands("!`a`!`b` !`  c  `\u{a0}!`d`\n<!-- !`e\nf` -->", &["a", "c", "d", "e\nf"]);
    for body in
        ["KEY=!`a`", "Wow!`a`", r"A \!`a`", "(!`a`)", "A !`` B", "A !` ` B", "A !`a", "é!`a`"]
    {
        assert_commands(body, &[]);
    }
}

#[test]
fn a_placeholder_in_a_code_span_is_an_example() {
    for body in
        ["`!`a``", "`` !`a` ``", "`foo !` and `bar`", "`!` or `a`", "``x\n!`a` ``", "``` !`a` ```"]
    {
        assert_commands(body, &[]);
    }
    assert_commands("`x` !`a` ``y`` !`b`", &["a", "b"]);
}

#[test]
fn a_stray_backtick_hides_nothing_beyond_its_paragraph() {
    for body in [
        "a ` b\n\n!`a`",
        "- a ` b\n- !`a`",
        "# a ` b\n!`a`",
        r"\` !`a`",
        "`` !`a`",
        "1. `\n2. !`a`",
    ] {
        assert_commands(body, &["a"]);
    }
}

#[test]
fn a_forgotten_backtick_does_not_make_a_command_of_prose() {
    assert_commands("!`date\n\nNever run `rm`.", &[]);
    assert_commands("- !`date\n- Never run `rm`.", &[]);
    assert_commands("!`date\n```sh\nrm\n```", &[]);
    assert_commands("!`a\n\nb`\n!`c`", &["a\n\nb", "c"]);
}

#[test]
fn a_fenced_placeholder_occupies_whole_lines() {
    assert_commands(
        "A\n```!\na\nb\n```\nB\n````!bash\nc\n```\n````\n```! d\ne\n```",
        &["a\nb", "c\n```", "d\ne"],
    );
    assert_commands("- A\n  ```!\n  cat <<E\n   x\n  E\n  ```", &["cat <<E\n x\nE"]);
    assert_commands("```!\necho ' !`in` '\n```", &["echo ' !`in` '"]);
    for body in [
        "```!\na\n",
        "A ```!a``` B",
        "A```!\na\n```B",
        "``` !\na\n```",
        "```!\n```",
        "~~~!\na\n~~~",
    ] {
        assert_commands(body, &[]);
    }
}

#[test]
fn only_markdown_fences_hold_examples() {
    for label in ["markdown", "md", "mdx", " Markdown", "md title=x"] {
        assert_commands(&format!("```{label}\n!`no`\n```\n!`yes`"), &["yes"]);
        assert_commands(&format!("~~~{label}\n```!\nno\n```\n~~~\n!`yes`"), &["yes"]);
    }
    for label in ["", "bash", "mdk"] {
        assert_commands(
            &format!("```{label}\nx !`a`\n```\n~~~{label}\n```!\nb\n```\n~~~"),
            &["a", "b"],
        );
    }
}

#[test]
fn examples_are_known_inside_lists_quotes_and_other_fences() {
    assert_commands("1. ```md\n   !`no`\n   ```\n!`yes`", &["yes"]);
    assert_commands("> ```md\n> !`no`\n> ```\n!`yes`", &["yes"]);
    assert_commands("````text\n```md\n!`no`\n```\n!`a`\n````\n!`b`", &["a", "b"]);
    assert_commands("~~~\n```md\n!`no`\n~~~\n!`yes`", &["yes"]);
}

#[test]
fn an_example_is_not_ended_by_a_fence_inside_it() {
    assert_commands("````md\n```\n!`no`\n```\n!`no`\n````\n!`yes`", &["yes"]);
    assert_commands("```md\n```sh\nx\n```\n!`no`\n```\n!`yes`", &["yes"]);
    assert_commands("```md\n    ```\n!`no`\n> ```\n!`no`\n```\n!`yes`", &["yes"]);
    assert_commands("```md\n!`no`", &[]);
}

#[test]
fn commands_know_their_line_and_place() {
    let template = Template::parse("a\né !`b`\n\n```!\nc $1\n```\n", &Syntax::new());
    let found = template.commands().iter().map(|it| (it.line(), it.span(), it.uses_arguments()));
    assert_eq!(found.collect::<Vec<_>>(), [(2, 5..9, false), (4, 11..24, true)]);
}

#[test]
fn prose_is_what_lies_outside_code() {
    let text = "a `b` c !`d` e\n```sh\nf\n```\ng ` h";
    let prose: Vec<_> = prose_spans(text).into_iter().map(|span| &text[span]).collect();
    assert_eq!(prose, ["a ", " c ", " e\n", "\ng ` h"]);
}

/// The low bytes of U+0121 and U+0160 are `!` and a backtick.
const PIECES: &[&str] = &[
    " !`a`", "`", "``", "\n", "\n```", "\n```!\n", "\n~~~", "md", "!", " ", "\u{a0}", "\u{121}",
    "\u{160}", "😀", "- ", "\\",
];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn both_encodings_agree_and_no_placeholder_is_prose(
        pieces in prop::collection::vec(prop::sample::select(PIECES), 0..24)
    ) {
        let text = pieces.concat();
        let units: Vec<u16> = text.encode_utf16().collect();
        let wide = find_utf16(&units).into_iter().map(|it| String::from_utf16(&units[it.span]).unwrap());
        let found = find(&text);
        prop_assert!(found.iter().map(|it| &text[it.span.clone()]).eq(wide));
        for prose in prose_spans(&text) {
            prop_assert!(found.iter().all(|it| it.span.end <= prose.start || prose.end <= it.span.start));
        }
    }
}
