//! Scanning scripts of each language, at sizes a factor of ten apart.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use skillway_risk_scan::{Category, Language, scan_text};

const SHELL: &str = r#"# NOTE
report_NUMBER() {
  local out="${1:-build}/report.txt" url="https://example.com/$2"
  mkdir -p "$(dirname "$out")"
  for file in src/*.md; do
    grep -c 'curl' "$file" >> "$out" || echo "NOTE: $file" >&2
  done
  curl -fsS "$url" | sort > "$out.remote"
}
report_NUMBER out status
"#;

const PYTHON: &str = r#"import json, pathlib, requests
def report_NUMBER(folder, name="report"):
    """NOTE Calls requests.get once."""
    out = pathlib.Path(folder) / f"{name}.json"
    rows = [line.split(",") for line in open("rows.csv") if line.strip()]
    totals = {"count": len(rows), "note": "NOTE"}
    out.write_text(json.dumps(totals, indent=2))
    return requests.get(f"https://example.com/{name}", timeout=5).json()
report_NUMBER("out")
"#;

const TYPESCRIPT: &str = r#"// NOTE
export async function reportNUMBER(folder: string, name = "report"): Promise<Totals> {
  const out = path.join(folder, `${name}.json`);
  const rows = fs.readFileSync("rows.csv", "utf8").split(/\r?\n/).map((line) => line.trim());
  fs.writeFileSync(out, JSON.stringify({ count: rows.length, note: "NOTE" }));
  return (await fetch(`https://example.com/${name}`)).json();
}
await reportNUMBER("out");
"#;

fn scan(criterion: &mut Criterion) {
    for (script, note) in [("ascii", "Count the rows."), ("non-ascii", "Déjà vu → 行を数える ✅")]
    {
        let mut group = criterion.benchmark_group(format!("scan/{script}"));
        for (language, section) in [
            (Language::Shell, SHELL),
            (Language::Python, PYTHON),
            (Language::JavaScript, TYPESCRIPT),
        ] {
            let section = section.replace("NOTE", note);
            for bytes in [10_000, 100_000, 1_000_000] {
                let sections = bytes / section.len();
                let numbered = |number| section.replace("NUMBER", &format!("{number:04}"));
                let text: String = (0..sections).map(numbered).collect();
                let scan = scan_text(&text, language);
                let found: Vec<_> = scan.findings().iter().map(|it| it.category).collect();
                assert_eq!(found, vec![Category::NetworkEgress; sections]);

                group.throughput(Throughput::Bytes(text.len() as u64));
                group.bench_function(BenchmarkId::new(language.name(), bytes), |bencher| {
                    bencher.iter(|| scan_text(black_box(&text), language));
                });
            }
        }
        group.finish();
    }
}

criterion_group!(benches, scan);
criterion_main!(benches);
