//! Ranking skills for a task, and recognising a skill's lines in a tool's output.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput};
use skillway_skill_registry::excerpt::ExcerptIndex;
use skillway_skill_registry::rank::{Candidate, rank};

const SKILL_COUNTS: [usize; 2] = [1_000, 10_000];
const SKILL_BYTES: usize = 10_000;
/// The skill that every query and output is about.
const WANTED: usize = 617;

struct Language {
    name: &'static str,
    words: &'static str,
    task: &'static str,
    wanted: &'static str,
}

const LANGUAGES: [Language; 2] = [
    Language {
        name: "ascii",
        words: "the a to of and when file build test review deploy change error service cache \
                schema request release branch check write read before never config token",
        task: "please help me rotate the certificates of a service before the release",
        wanted: "Rotating expired certificates",
    },
    Language {
        name: "non-ascii",
        words: "文件 构建 测试 审查 部署 错误 服务 缓存 请求 发布 検査 データ 문서 번역 배포 \
                déjà été größe проверка файл",
        task: "请帮我在发布之前轮换服务的证书",
        wanted: "轮换过期的证书",
    },
];

impl Language {
    /// Lines of prose that depend only on `seed`, among lines that every text has.
    fn text(&self, seed: usize, bytes: usize) -> String {
        let words: Vec<&str> = self.words.split(' ').collect();
        let mut state = seed as u64;
        let mut below = |bound: usize| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (state >> 33) as usize % bound
        };
        let mut text = String::new();
        while text.len() < bytes {
            match below(10) {
                0 | 1 => {}
                2 => text += ["```bash", "```", "}", "## Usage"][below(4)],
                _ => (0..5 + below(10)).for_each(|_| text.extend([words[below(words.len())], " "])),
            }
            text.push('\n');
        }
        text
    }

    fn index(&self, skills: usize) -> ExcerptIndex {
        ExcerptIndex::new((0..skills).map(|id| (id, self.text(id, SKILL_BYTES))))
    }

    /// Unrelated text that ends in a few lines of the wanted skill.
    fn output(&self, bytes: usize) -> String {
        self.text(usize::MAX, bytes) + &self.text(WANTED, 400)
    }
}

fn ranking(c: &mut Criterion) {
    for language in &LANGUAGES {
        let mut group = c.benchmark_group(format!("rank/{}", language.name));
        for count in SKILL_COUNTS {
            let mut skills: Vec<_> =
                (0..count).map(|id| (format!("skill-{id}"), language.text(id, 400))).collect();
            skills[WANTED].1 += language.wanted;
            let skills: Vec<_> =
                skills.iter().map(|(name, text)| Candidate::new(name, text)).collect();
            assert_eq!(rank(language.task, &skills)[0], WANTED);
            group.bench_function(BenchmarkId::from_parameter(count), |b| {
                b.iter(|| rank(black_box(language.task), &skills));
            });
        }
    }
}

fn indexing(c: &mut Criterion) {
    for language in &LANGUAGES {
        let mut group = c.benchmark_group(format!("excerpt-index/{}", language.name));
        for count in SKILL_COUNTS {
            let files: Vec<_> = (0..count).map(|id| language.text(id, SKILL_BYTES)).collect();
            let build = || ExcerptIndex::new(files.iter().enumerate());
            assert_eq!(build().shown_in(&files[WANTED]), [WANTED]);
            group.bench_function(BenchmarkId::from_parameter(count), |b| b.iter(build));
        }
    }
}

fn recognising(c: &mut Criterion) {
    for language in &LANGUAGES {
        let mut group = c.benchmark_group(format!("excerpt/{}", language.name));
        let [few, many] = SKILL_COUNTS.map(|count| language.index(count));
        let json = format!(r#"{{"stdout":"{}"}}"#, language.output(50_000).replace('\n', "\\n"));
        for (name, index, output) in [
            ("50 KB", &few, language.output(50_000)),
            ("500 KB", &few, language.output(500_000)),
            ("50 KB, 10x the skills", &many, language.output(50_000)),
            ("50 KB of JSON", &few, json),
        ] {
            assert_eq!(index.shown_in(&output), [WANTED]);
            group.throughput(Throughput::Bytes(output.len() as u64));
            group.bench_function(name, |b| b.iter(|| index.shown_in(black_box(&output))));
        }
    }
}

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    ranking(&mut criterion);
    indexing(&mut criterion);
    recognising(&mut criterion);
    criterion.final_summary();
}
