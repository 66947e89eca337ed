//! Finding skills in a folder, merging their names, and parsing one file.

use std::fs;
use std::hint::black_box;
use std::path::Path;

use criterion::{BenchmarkId, Criterion, Throughput};
use skillway_skill_registry::{Document, Origin, Registry, Root, Scope};

const SKILL_COUNTS: [usize; 2] = [1_000, 10_000];
const LANGUAGES: [(&str, &str); 2] = [
    ("ascii", "Review the change before the release, and name each check that you ran."),
    ("non-ascii", "发布之前审查变更，并列出运行过的每项检查。 Déjà vérifié ✅"),
];

/// A file whose description is plain, quoted or folded, as in public skills.
fn skill(index: usize, sentence: &str, body_bytes: usize) -> String {
    let keys = match index % 4 {
        0 => format!("description: >-\n  {sentence}\n  {sentence}\nmetadata:\n  version: \"1.0\""),
        1 => format!("description: \"{sentence} {sentence}\"\nallowed-tools: [Read, Bash]"),
        _ => format!("description: {sentence} {sentence}"),
    };
    let line = format!("- {sentence}\n");
    format!("---\nname: skill-{index}\n{keys}\n---\n\n{}", line.repeat(body_bytes / line.len()))
}

fn write_skills(root: &Path, count: usize, sentence: &str) -> std::io::Result<()> {
    for index in 0..count {
        let folder = root.join(format!("skill-{index}"));
        fs::create_dir_all(folder.join(["references", "scripts", ""][index % 3]))?;
        fs::write(folder.join("SKILL.md"), skill(index, sentence, 5_000))?;
    }
    Ok(())
}

fn discovering(c: &mut Criterion) -> std::io::Result<()> {
    for (language, sentence) in LANGUAGES {
        let mut group = c.benchmark_group(format!("discover/{language}"));
        for count in SKILL_COUNTS {
            let folder = tempfile::tempdir()?;
            write_skills(folder.path(), count, sentence)?;
            let root = Root::skills(folder.path(), Origin::foreign(Scope::User, "claude"));
            let discover = || Registry::new(root.scan().skills);
            let (registry, expected) = (discover(), format!("{sentence} {sentence}"));
            let right = registry.skills().iter().filter(|it| it.metadata.description == expected);
            assert_eq!(right.count(), count);
            group.throughput(Throughput::Elements(count as u64));
            group.bench_function(BenchmarkId::from_parameter(count), |b| b.iter(discover));
        }
    }
    Ok(())
}

fn parsing(c: &mut Criterion) {
    for (language, sentence) in LANGUAGES {
        let mut group = c.benchmark_group(format!("parse-skill/{language}"));
        for bytes in [10_000, 100_000, 1_000_000] {
            let text = skill(0, sentence, bytes);
            let parse = || Document::parse(black_box(&text), Path::new("SKILL.md"));
            let description = parse().map(|document| document.metadata.description);
            assert_eq!(description, Ok(format!("{sentence} {sentence}")));
            group.throughput(Throughput::Bytes(text.len() as u64));
            group.bench_function(BenchmarkId::from_parameter(bytes), |b| b.iter(parse));
        }
    }
}

fn main() -> std::io::Result<()> {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    discovering(&mut criterion)?;
    parsing(&mut criterion);
    criterion.final_summary();
    Ok(())
}
