//! Where Claude's output is cut makes no difference, and progress is always one printable line.

#![no_main]

use libfuzzer_sys::fuzz_target;
use skillway_claude_delegate::{Error, MAX_SUBJECT_CHARS, Progress, Run, StreamParser};

/// The length of the longest escape, such as `\u{202e}`.
const ESCAPE_CHARS: usize = 8;

fn parse(stream: &[u8], chunk_bytes: usize) -> (Vec<Progress>, Result<Run, Error>) {
    let (mut parser, mut steps) = (StreamParser::new(), Vec::new());
    for chunk in stream.chunks(chunk_bytes) {
        parser.feed(chunk, |step| steps.push(step));
    }
    (steps, parser.finish())
}

fuzz_target!(|stream: &[u8]| {
    let whole = parse(stream, usize::MAX);
    assert_eq!(parse(stream, stream.len() % 13 + 1), whole);

    for Progress { subject, .. } in &whole.0 {
        assert!(!subject.contains(|c: char| c.is_control() || c == '\u{202e}'), "{subject:?}");
        assert!(subject.chars().count() <= MAX_SUBJECT_CHARS * ESCAPE_CHARS + 1);
    }

    // Nothing that came before can spoil a result. The answer is the result alone, or the end of
    // what Claude wrote with the result in it. An empty result gives all that Claude wrote.
    let answer_with = |result: &str| {
        let event = format!(r#"{{"type":"result","result":"{result}"}}"#);
        parse(&[stream, b"\n", event.as_bytes()].concat(), usize::MAX).1.unwrap().text
    };
    let answer = answer_with("end");
    if answer != "end" {
        assert!(answer.contains("end") && answer_with("").ends_with(&answer), "{answer:?}");
    }
});
