//! Parsing and rewriting shell commands: the cost that every bash tool call pays.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::{fs, io};

use criterion::{BenchmarkId, Criterion, Throughput};
use skillway_path_fallback::{Fallback, Skill};
use skillway_plugin_root::{Variable, resolve_command};

const ROOT: &str = "CLAUDE_PLUGIN_ROOT";
const LINE_COUNTS: [usize; 3] = [100, 1_000, 10_000];
const SCRIPTS: [(&str, &str); 2] = [("ascii", "count the words"), ("non-ascii", "단어를 세다")];

fn main() -> io::Result<()> {
    let home = tempfile::tempdir()?;
    let roots = install_plugins(home.path(), 1_000)?;
    let workspace = home.path().join("project");
    fs::create_dir(&workspace)?;
    fs::write(workspace.join("README.md"), "")?;
    let skills = [Skill::new("demo", &roots[0])];
    let fallback = Fallback::new(&workspace, &skills).with_home(home.path());
    let variables = [Variable::root(ROOT, &roots[..1], || &roots)];

    let mut criterion = Criterion::default().configure_from_args();
    unrelated(&mut criterion, &variables, fallback);
    known_roots(&mut criterion, &roots);
    by_length(&mut criterion, "variables", "bash $CLAUDE_PLUGIN_ROOT/scripts/0.sh", |command| {
        resolve_command(command, &variables).ok()??.command
    });
    by_length(&mut criterion, "fallback", "bash scripts/0.sh", |command| {
        fallback.resolve_command(command)?.command
    });
    criterion.final_summary();
    Ok(())
}

/// Plugin `N` holds `scripts/N.sh`.
fn install_plugins(home: &Path, count: usize) -> io::Result<Vec<PathBuf>> {
    let install = |number| {
        let root = home.join(format!("plugin {number}"));
        fs::create_dir_all(root.join("scripts"))?;
        fs::write(root.join(format!("scripts/{number}.sh")), "")?;
        Ok(root)
    };
    (0..count).map(install).collect()
}

fn unrelated(criterion: &mut Criterion, variables: &[Variable], fallback: Fallback) {
    let commands = [
        ("true", "true".to_owned()),
        ("typical", "git status --short && cargo test 2>&1 | tail -n 20; cat README.md".to_owned()),
        ("heredoc-50k", format!("cat > out.txt <<'END'\n{}END", "some text\n".repeat(5_000))),
        (
            "heredoc-50k-non-ascii",
            format!("cat > out.txt <<'END'\n{}END", "어떤글\n".repeat(5_000)),
        ),
    ];
    let both =
        |command: &str| (resolve_command(command, variables), fallback.resolve_command(command));
    let mut group = criterion.benchmark_group("rewriting/unrelated");
    for (name, command) in &commands {
        assert_eq!(both(command), (Ok(None), None));
        group.bench_function(*name, |bencher| bencher.iter(|| both(black_box(command))));
    }
}

/// The slow path: no skill is loaded, so every installed plugin is searched.
fn known_roots(criterion: &mut Criterion, roots: &[PathBuf]) {
    let mut group = criterion.benchmark_group("rewriting/known-roots");
    for count in [100, 1_000] {
        let variables = [Variable::root(ROOT, &roots[..0], || &roots[..count])];
        let value = || {
            let resolved = resolve_command("bash $CLAUDE_PLUGIN_ROOT/scripts/7.sh", &variables);
            Some(PathBuf::from(resolved.ok()??.values.pop()?.1))
        };
        assert_eq!(value().as_ref(), Some(&roots[7]));
        group.bench_function(BenchmarkId::from_parameter(count), |bencher| bencher.iter(value));
    }
}

/// Commands in which every line needs rewriting.
fn by_length(
    criterion: &mut Criterion,
    name: &str,
    start: &str,
    rewrite: impl Fn(&str) -> Option<String>,
) {
    let mut group = criterion.benchmark_group(format!("rewriting/{name}"));
    group.sample_size(10);
    for (script, words) in SCRIPTS {
        let line = format!("{start} \"{words}\" | sort\n");
        for count in LINE_COUNTS {
            let command = line.repeat(count);
            let expected = rewrite(&line).map(|line| line.repeat(count));
            assert!(expected.is_some() && rewrite(&command) == expected);
            group.throughput(Throughput::Bytes(command.len() as u64));
            group.bench_function(BenchmarkId::new(script, count), |bencher| {
                bencher.iter(|| rewrite(black_box(&command)));
            });
        }
    }
}
