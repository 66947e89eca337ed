//! Streams that the recordings do not cover.

use serde_json::{Value, json};
use skillway_claude_delegate::{
    ErrorKind, MAX_LINE_BYTES, MAX_PARTIAL_TEXT_BYTES, MAX_SUBJECT_CHARS,
};

use crate::recordings::{Parsed, parse};

const RESULT: &[u8] = br#"{"type":"result","result":"ok"}"#;

fn events(events: impl IntoIterator<Item = Value>) -> Parsed {
    let stream: String = events.into_iter().map(|event| format!("{event}\n")).collect();
    parse([stream.as_bytes()])
}

fn assistant(block: Value) -> Value {
    json!({"type": "assistant", "message": {"content": [block]}})
}

fn says(text: &str) -> Value {
    assistant(json!({"type": "text", "text": text}))
}

fn step(name: &str, input: Value) -> String {
    let init = json!({"type": "system", "subtype": "init", "cwd": "/app"});
    events([init, assistant(json!({"type": "tool_use", "name": name, "input": input}))]).0.concat()
}

fn partial_text(parsed: Parsed) -> String {
    let error = parsed.1.expect_err("no result");
    assert_eq!(error.kind(), ErrorKind::NoResult);
    error.run().expect("a run").text.clone()
}

#[test]
fn each_tool_has_its_line() {
    for (name, input, line) in [
        ("Read", json!({"file_path": "/app/src/a.ts"}), "reading: src/a.ts"),
        ("Read", json!({"file_path": "/apple/a.ts"}), "reading: /apple/a.ts"),
        ("Read", json!({"file_path": 7}), "reading"),
        ("Glob", json!({"pattern": "**/*.rs"}), "searching: **/*.rs"),
        ("LS", json!({"path": "/app"}), "searching: ."),
        ("NotebookEdit", json!({"notebook_path": "n.ipynb"}), "editing: n.ipynb"),
        ("Bash", json!({"command": "cd x &&\n  npm test\n"}), "running: cd x && npm test"),
        ("WebSearch", json!({"query": "日本語"}), "web search: 日本語"),
        ("WebFetch", json!({"url": "https://example.com"}), "web fetch: https://example.com"),
        ("Agent", json!({"description": "Find it"}), "using: Agent Find it"),
        ("mcp__db__query", json!(null), "using: mcp__db__query"),
        ("TodoWrite", json!({"todos": []}), ""),
    ] {
        assert_eq!(step(name, input), line);
    }
}

#[test]
fn a_tool_error_shows_its_first_line() {
    let content =
        json!([{"type": "text", "text": "<tool_use_error>No file\nhere</tool_use_error>"}]);
    let blocks = json!([{"is_error": true, "content": content}, {"is_error": true}, {}]);
    let (lines, _) = events([json!({"type": "user", "message": {"content": blocks}})]);
    assert_eq!(lines, ["tool error: No file", "tool error"]);
}

#[test]
fn a_progress_line_cannot_steer_a_terminal() {
    let line = step("Bash", json!({"command": "a\x1b]0;x\x07\u{9b}\u{202e}\rb"}));
    assert_eq!(line, r"running: a\u{1b}]0;x\u{7}\u{9b}\u{202e} b");
}

#[test]
fn a_subject_is_cut_only_past_its_limit() {
    let longest = "é".repeat(MAX_SUBJECT_CHARS);
    assert_eq!(step("Bash", json!({"command": longest})), format!("running: {longest}"));
    let longer = format!("{longest}é");
    assert_eq!(step("Bash", json!({"command": longer})), format!("running: {longest}…"));
}

#[test]
fn what_is_not_a_known_event_is_skipped() {
    let deep = format!(r#"{{"type":"user","message":{}"#, "[".repeat(100_000));
    let noise: [&[u8]; 8] = [
        b"Update available!",
        b"\xff\xfe",
        b"null",
        br#"["result"]"#,
        br#"{"type":"new_kind","result":1}"#,
        br#"{"type":"assistant","message":{"content":[null,7,"x"]}}"#,
        br#"{"type":"result","result":"cut"#,
        deep.as_bytes(),
    ];
    let noise = noise.join(&b'\n');
    let (lines, run) = parse([b"\xef\xbb\xbf", RESULT, b"\r\n", &noise]);
    assert_eq!((lines.len(), &*run.unwrap().text), (0, "ok"));
}

#[test]
fn one_odd_field_does_not_lose_the_answer() {
    let line = br#"{"type":"result","result":"a\ud83d","usage":[],"total_cost_usd":"free"}"#;
    let run = parse([&line[..]]).1.unwrap();
    assert_eq!((run.text.trim_end_matches('\u{fffd}'), run.usage, run.cost_usd), ("a", None, None));
}

#[test]
fn the_last_of_several_results_answers_and_their_tokens_add_up() {
    let result = |text, cost| json!({"type": "result", "result": text, "total_cost_usd": cost, "usage": {"input_tokens": 5}});
    let run = events([result("first", 0.25), result("second", 0.5)]).1.unwrap();
    assert_eq!((&*run.text, run.cost_usd), ("second", Some(0.5)));
    assert_eq!(run.usage.unwrap().input_tokens, 10);
}

#[test]
fn an_empty_result_falls_back_on_what_claude_said() {
    let run = events([says("Here."), json!({"type": "result", "result": ""})]).1.unwrap();
    assert_eq!(run.text, "Here.");
}

#[test]
fn the_answer_is_the_whole_last_reply_whichever_part_the_result_holds() {
    let call = || assistant(json!({"type": "tool_use", "name": "Read"}));
    let thinks = || assistant(json!({"type": "thinking", "thinking": "Hm."}));
    let result = |text: &str| json!({"type": "result", "result": text});
    let long = "é".repeat(MAX_PARTIAL_TEXT_BYTES);
    for (stream, answer) in [
        (vec![says("One."), says("Two."), result("One.")], "One.\n\nTwo."),
        (vec![says("One."), thinks(), says("Two."), result("Two.")], "One.\n\nTwo."),
        (vec![says("It is "), says("two."), result("It is")], "It is two."),
        (vec![says("One."), says("Two."), result("One.Two.")], "One.Two."),
        (vec![says("Looking."), call(), says("A"), says("B"), result("A")], "A\n\nB"),
        (vec![says("Looking."), call(), says("Found."), result("Found.")], "Found."),
        (vec![says("One."), call(), says("Two."), result("One.")], "One.\n\nTwo."),
        (vec![says("Wait."), result("Wait."), says("Done."), result("Done.")], "Done."),
        (vec![says("Prose."), result("{}")], "{}"),
        (vec![says(&long), says("End."), result("End.")], &format!("{long}\n\nEnd.")),
    ] {
        assert_eq!(events(stream).1.unwrap().text, answer);
    }
}

#[test]
fn a_run_names_the_api_key_that_pays_for_it() {
    for (source, named) in [
        (json!("ANTHROPIC_API_KEY"), Some("ANTHROPIC_API_KEY")),
        (json!("apiKeyHelper"), Some("apiKeyHelper")),
        (json!("/login managed key"), Some("/login managed key")),
        (json!("none"), None),
        (json!(null), None),
    ] {
        let init = json!({"type": "system", "subtype": "init", "apiKeySource": source});
        let unfinished = events([init.clone()]).1.unwrap_err();
        assert_eq!(unfinished.run().unwrap().api_key_source.as_deref(), named);
        let run = events([init, json!({"type": "result", "result": "ok"})]).1.unwrap();
        assert_eq!(run.api_key_source.as_deref(), named);
    }
}

#[test]
fn a_subagents_words_are_not_claudes() {
    let mut aside = says("aside");
    aside["parent_tool_use_id"] = json!("toolu_1");
    assert_eq!(partial_text(events([says("One."), aside, says("Two.")])), "One.\n\nTwo.");
}

#[test]
fn only_the_end_of_a_long_unfinished_text_is_kept() {
    let longest = "é".repeat(MAX_PARTIAL_TEXT_BYTES / 2);
    assert_eq!(partial_text(events([says(&longest)])), longest);
    let text = partial_text(events([&longest, &longest, &longest, "!"].map(says)));
    assert_eq!(text, format!("{}\n\n!", &longest[4..]));
}

#[test]
fn a_line_past_the_limit_is_skipped_and_named() {
    let padding = vec![b' '; MAX_LINE_BYTES - RESULT.len()];
    assert!(parse([RESULT, &padding]).1.unwrap().warnings.is_empty());

    let next = br#"{"type":"result","result":"next"}"#;
    let (lines, run) = parse([RESULT, &padding, b" ", b"\n", next]);
    let (run, line) = (run.unwrap(), "a line of Claude Code's output over the limit of 32 MiB");
    assert_eq!(lines, [format!("skipped: {line}")]);
    assert_eq!((&*run.text, run.warnings), ("next", vec![format!("Skipped {line}.")]));
}
