//! Streams recorded from the real CLI.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use skillway_claude_delegate::{Error, ErrorKind, Mode, Run, StreamParser};

use crate::stand_in::{STREAMS, Workspace, cli, run};

const NAMES: [&str; 8] = [
    "api-401",
    "api-429",
    "full-tools-hook",
    "max-turns",
    "not-logged-in",
    "read-write-denied",
    "resume-unknown",
    "text",
];

pub(crate) type Parsed = (Vec<String>, Result<Run, Error>);

pub(crate) fn parse<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> Parsed {
    let (mut parser, mut lines) = (StreamParser::new(), Vec::new());
    for chunk in chunks {
        parser.feed(chunk, |step| lines.push(step.to_string()));
    }
    (lines, parser.finish())
}

fn recording(name: &str) -> Vec<u8> {
    fs::read(format!("{STREAMS}/{name}.jsonl")).expect(name)
}

fn replay(name: &str) -> Parsed {
    parse([&recording(name)[..]])
}

#[test]
fn a_run_with_tools_reports_its_steps_and_no_hook_events() {
    let (lines, run) = replay("full-tools-hook");
    assert_eq!(
        lines,
        [
            "reading: a.txt",
            "editing: a.txt",
            "running: cat a.txt",
            "running: exit 3",
            "tool error: Exit code 3"
        ]
    );
    let run = run.unwrap();
    assert_eq!(
        (&*run.text, run.session_id.as_deref(), run.model.as_deref(), run.cost_usd, run.turns),
        (
            "Done.",
            Some("7a2fb069-c4fc-483b-aca2-5b10430424b8"),
            Some("claude-opus-5-6"),
            Some(0.002376),
            Some(5)
        )
    );
    let u = run.usage.unwrap();
    let tokens = [u.input_tokens, u.output_tokens, u.cache_read_tokens, u.cache_write_tokens];
    assert_eq!(tokens, [400, 28, 80, 40]);
}

#[test]
fn a_denied_tool_is_one_error_line_and_not_a_failure() {
    let (lines, run) = replay("read-write-denied");
    assert_eq!(lines.len(), 3);
    assert_eq!(lines[..2], ["searching: hello", "editing: b.txt"]);
    assert!(lines[2].starts_with("tool error: Claude requested permissions"));
    assert_eq!(run.unwrap().text, "Could not write.");
}

#[test]
fn retries_are_shown() {
    assert_eq!(
        replay("api-429").0,
        ["retrying: 429 rate_limit (attempt 1 of 2)", "retrying: 429 rate_limit (attempt 2 of 2)"]
    );
}

#[test]
fn failures_are_errors_even_with_the_subtype_success() {
    for (name, kind, words, resumable) in [
        (
            "api-401",
            ErrorKind::NotLoggedIn,
            "401 mock authentication_error\nRun `claude /login`",
            true,
        ),
        ("api-429", ErrorKind::Api, "Request rejected (429)", true),
        ("max-turns", ErrorKind::Failed, "Reached maximum number of turns (1)", true),
        ("not-logged-in", ErrorKind::NotLoggedIn, "Not logged in to Claude Code. Run", true),
        ("resume-unknown", ErrorKind::UnknownSession, "No conversation found", false),
    ] {
        let error = replay(name).1.unwrap_err();
        let run = error.run().unwrap();
        assert_eq!((error.kind(), run.session_id.is_some(), &*run.text), (kind, resumable, ""));
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[tokio::test]
async fn a_process_that_writes_a_few_bytes_at_a_time_gives_the_same_result() {
    let workspace = Workspace::new();
    for name in NAMES {
        let cli = cli(&format!(r#"dd bs=7 if="$STREAMS/{name}.jsonl""#));
        assert_eq!(run(&cli, &workspace.request(Mode::Read)).await, replay(name).1);
    }
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn where_a_stream_is_cut_makes_no_difference(index in 0..NAMES.len(), size in 1..700_usize) {
        let name = NAMES[index];
        prop_assert_eq!(parse(recording(name).chunks(size)), replay(name));
    }
}
