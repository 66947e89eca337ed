//! Finding, parsing and rendering placeholders, apart from running them; then running them.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use skillway_placeholders::{
    Arguments, CancellationToken, Job, Shell, Syntax, Template, find, find_utf16,
};

const SECTION: &str = "## Review `$1`

Read the whole diff before you comment on any part of it, and then ${SKILL}/checklist.md. NOTE

- Quote the line that you mean, with its path, such as `src/session.rs`, so that it can be found.
- Leave formatting to the formatter. If it is not set up, say so once and move on to the rest.
- When a name misleads, suggest a better one rather than asking for a comment to explain it.

```bash
git fetch origin main
git diff --stat origin/main...HEAD
```

";

/// The placeholder comes last, so that every fence has to be tracked.
fn body(bytes: usize, note: &str) -> String {
    let section = SECTION.replace("NOTE", note);
    section.repeat(bytes / section.len()) + "Log: !`git log $ARGUMENTS`\n"
}

fn parsing(criterion: &mut Criterion) {
    let (syntax, arguments) = (Syntax::new(), Arguments::parse("main"));
    let render = |text: &str| {
        Template::parse(text, &syntax).render(Some(&arguments), |_| Some("/s".to_owned()), &[])
    };
    for (script, note) in
        [("ascii", "Take your time."), ("non-ascii", "Ça vaut la peine → 慢慢来 ✅")]
    {
        let mut group = criterion.benchmark_group(format!("placeholders/{script}"));
        for bytes in [10_000, 100_000, 1_000_000] {
            let text = body(bytes, note);
            let units: Vec<u16> = text.encode_utf16().collect();
            assert_eq!((find(&text).len(), find_utf16(&units).len()), (1, 1));
            assert_eq!(render(&text), text.replace("$1", "main").replace("${SKILL}", "/s"));

            group.throughput(Throughput::Bytes(text.len() as u64));
            group.bench_function(BenchmarkId::new("find", bytes), |bencher| {
                bencher.iter(|| find(black_box(&text)));
            });
            group.bench_function(BenchmarkId::new("find_utf16", bytes), |bencher| {
                bencher.iter(|| find_utf16(black_box(&units)));
            });
            group.bench_function(BenchmarkId::new("parse_and_render", bytes), |bencher| {
                bencher.iter(|| render(black_box(&text)));
            });
        }
        group.finish();
    }
}

fn expansion(criterion: &mut Criterion) {
    let runtime = tokio::runtime::Runtime::new().expect("a runtime");
    let shell = Shell::new("bash", std::env::temp_dir());
    let expand = |text: &str| {
        let template = Template::parse(text, &Syntax::new());
        let jobs = template.commands().iter().map(|it| Job::from(it.bind(None, |_| None)));
        let outcomes = runtime.block_on(shell.run(jobs.collect(), &CancellationToken::new()));
        template.render(None, |_| None, &outcomes)
    };
    let mut group = criterion.benchmark_group("placeholders/expand");
    for commands in [1, 16, 128] {
        let text = "- !`echo hi`\n".repeat(commands);
        assert_eq!(expand(&text), "- hi\n".repeat(commands));
        group.sample_size(10).bench_function(BenchmarkId::from_parameter(commands), |bencher| {
            bencher.iter(|| expand(black_box(&text)));
        });
    }
    group.finish();
}

criterion_group!(benches, parsing, expansion);
criterion_main!(benches);
