//! Parsing Claude Code's output, apart from running it.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use skillway_claude_delegate::StreamParser;

/// The capacity of a pipe on Linux.
const CHUNK_BYTES: usize = 64 * 1024;

const TEXTS: [(&str, &str); 2] = [
    ("ascii", r#"let name = \"value\"; // a line\n"#),
    ("non-ascii", r#"名前 = \"värde\" // 一行\n"#),
];

/// A run in which Claude reads `files` files of `lines` lines each.
fn stream(line: &str, files: usize, lines: usize) -> String {
    let content = line.repeat(lines);
    let call =
        r#"{"type":"tool_use","id":"toolu_1","name":"Read","input":{"file_path":"/app/a.rs"}}"#;
    let turn = format!(
        r#"{{"type":"assistant","message":{{"content":[{{"type":"text","text":"{line}"}},{call}]}}}}
{{"type":"user","message":{{"content":[{{"type":"tool_result","content":"{content}"}}]}},"tool_use_result":{{"content":"{content}"}}}}
"#
    );
    turn.repeat(files) + r#"{"type":"result","result":"Done.","session_id":"s1"}"#
}

fn parse(stream: &str) -> (usize, String) {
    let (mut parser, mut steps) = (StreamParser::new(), 0);
    for chunk in stream.as_bytes().chunks(CHUNK_BYTES) {
        parser.feed(chunk, |_| steps += 1);
    }
    (steps, parser.finish().expect("an answer").text)
}

fn measure(criterion: &mut Criterion, name: &str, shapes: [(usize, usize); 2]) {
    let mut group = criterion.benchmark_group(name);
    for (script, line) in TEXTS {
        for (files, lines) in shapes {
            let stream = stream(line, files, lines);
            assert_eq!(parse(&stream), (files, "Done.".to_owned()));
            group.throughput(Throughput::Bytes(stream.len() as u64));
            let id = BenchmarkId::new(script, format!("{files} files of {lines} lines"));
            group.bench_function(id, |bencher| bencher.iter(|| parse(black_box(&stream))));
        }
    }
}

fn streams(criterion: &mut Criterion) {
    measure(criterion, "stream/many events", [(100, 50), (1_000, 50)]);
    measure(criterion, "stream/one long line", [(1, 10_000), (1, 100_000)]);
}

criterion_group!(benches, streams);
criterion_main!(benches);
