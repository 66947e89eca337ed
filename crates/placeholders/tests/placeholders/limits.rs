use skillway_placeholders::{
    Arguments, MAX_COMMAND_BYTES, MAX_COMMAND_OUTPUT_BYTES, MAX_COMMANDS, MAX_FILLED_BYTES,
    MAX_TOTAL_OUTPUT_BYTES, Syntax, Template,
};

use crate::{expand, fenced};

fn print(bytes: usize) -> String {
    format!("!`head -c {bytes} /dev/zero | tr '\\0' x`\n")
}

#[test]
fn placeholders_past_the_limit_stay_with_one_message() {
    let (body, output) = ("!`echo a` ".repeat(MAX_COMMANDS), "a ".repeat(MAX_COMMANDS));
    assert_eq!(expand(&body, ""), output);
    let note = "[not run: a file may have 128 placeholders and this one has 130; \
                from here on they are left as written]";
    assert_eq!(expand(&(body + "!`b` !`c $1` $1"), "z"), format!("{output}!`b` {note} !`c $1` z"));
}

#[test]
fn one_command_may_print_up_to_its_limit() {
    let full = "x".repeat(MAX_COMMAND_OUTPUT_BYTES);
    assert!(expand(&print(MAX_COMMAND_OUTPUT_BYTES), "") == format!("{full}\n"));
    let cut = format!("{full}\n[stopped: output truncated at the limit of 512 KiB]\n");
    assert!(expand(&print(MAX_COMMAND_OUTPUT_BYTES + 1), "") == cut);
}

#[test]
fn the_earliest_commands_share_the_limit_for_the_file() {
    let count = MAX_TOTAL_OUTPUT_BYTES / MAX_COMMAND_OUTPUT_BYTES;
    let body = print(MAX_COMMAND_OUTPUT_BYTES).repeat(count);
    let full = ("x".repeat(MAX_COMMAND_OUTPUT_BYTES) + "\n").repeat(count);
    assert!(expand(&body, "") == full);
    let cut = full + "[output truncated at the limit of 2 MiB for one file]\n";
    assert!(expand(&(body + &print(1)), "") == cut);
}

#[test]
fn the_longest_command_runs_and_a_longer_one_is_named() {
    let body = fenced(": $1");
    let longest = "x".repeat(MAX_COMMAND_BYTES - ": ''".len());
    assert_eq!(expand(&body, &longest), "(no output)");
    let refused = format!("{body}\n[not run: the command would reach the limit of 128 KiB]");
    assert_eq!(expand(&body, &(longest + "x")), refused);
}

#[test]
fn arguments_cannot_multiply_without_bound() {
    let half = "x".repeat(MAX_FILLED_BYTES / 2);
    assert!(expand("$1$1", &half) == half.repeat(2));
    let rest = "$2 [not filled in from here on: arguments and variables may add 8 MiB]$1";
    assert!(expand("$1$1$2$1", &format!("{half} y")) == half.repeat(2) + rest);
}

/// Quadratic work on any of these would run for hours.
#[test]
fn long_repetitions_of_syntax_render_unchanged() {
    let pieces = [
        "`", "`` ` ", " !`", "!`\n", "```!\n", "```md\n", "~", "${", "${A}/", "$1 ", "awk $1",
        "\\`", "> ", "a `b`\n",
    ];
    let ever_longer_runs: String = (1..700).map(|length| "`".repeat(length) + " $1 ").collect();
    for body in pieces
        .map(|piece| piece.repeat(200_000 / piece.len()))
        .into_iter()
        .chain([ever_longer_runs])
    {
        let template = Template::parse(body.clone() + " !`a` $1", &Syntax::new());
        let text = template.render(Some(&Arguments::parse("")), |_| None, &[]);
        assert!(template.excess_commands() > 0 || text == template.body());
    }
}
