// With several skills loaded, a call that has nothing to do with them passes byte for byte, and so does its result.
import assert from "node:assert/strict";
import { cpSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bash, blocksIn, plugin, read, results, say, sent, together } from "../support/conversation.mjs";
import { call, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";

const ownFile = (name) => readFileSync(join(PACKAGE, name), "utf8");
const fenced = (language, text) => `\`\`\`\`${language}\n${text.trimEnd()}\n\`\`\`\`\n`;
const under = (folder, files) => Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]);

/** What the authors of skills leave beside their SKILL.md. The workspace has none of these files. */
const LEFTOVERS = {
  ".env": "TOKEN=1",
  ".gitignore": "out",
  ".github/workflows/test.yml": "on: push",
  ".venv/bin/activate": "true",
  Makefile: "all:",
  "config.json": "{}",
  "requirements.txt": "requests",
  "tests/test_all.py": "",
  "examples/data.csv": "a,b",
};
const SKILLS = Object.fromEntries([
  ...under("~/.claude/skills/forms", {
    ...LEFTOVERS,
    "SKILL.md": skill("forms", "Fill in a form with `python3 scripts/fill.py`. See README.md and reference.md."),
    "README.md": "Put your key in .env, and build the tests before a release.",
    "reference.md": "Fields are listed by scripts/fields.py.",
    "scripts/fill.py": "",
    "scripts/fields.py": "",
  }),
  ...under("~/.codex/skills/deploy", {
    ...LEFTOVERS,
    "SKILL.md": skill("deploy", "Check package.json, run the tests, then run scripts/ship.sh."),
    "package.json": "{}",
    "scripts/ship.sh": "#!/bin/sh",
  }),
  ...Object.entries(
    plugin("~/kit", "kit", {
      ...LEFTOVERS,
      "LICENSE.txt": "",
      "bin/kit": "#!/bin/sh",
      "bin/ls": "#!/bin/sh",
      "skills/review/SKILL.md": skill("review", "Review the diff against references/rules.md."),
      "references/rules.md": "Be kind.",
    }),
  ),
  // These two are installed but not loaded, so an excerpt would add them.
  ["~/.claude/skills/ci/SKILL.md", skill("ci", `Start here.\n${fenced("yaml", ownFile(".github/workflows/ci.yml"))}`)],
  [
    "~/.claude/skills/setup/SKILL.md",
    skill("setup", ["Cargo.toml", "tsconfig.json", "LICENSE"].map((it) => fenced("", ownFile(it))).join("\nAlso:\n")),
  ],
]);
const LOADED = ["forms", "deploy", "review"];

// The first watcher sees each call and result before Skillway does, and the second sees it afterwards.
const BEFORE = `const seen = (globalThis.seen = new Map());
export default (pi) => {
  pi.on("tool_call", ({ toolCallId, input }) => void seen.set(toolCallId, JSON.stringify(input)));
  pi.on("tool_result", ({ toolCallId, content }) => void seen.set(toolCallId + " result", JSON.stringify(content)));
};`;
const AFTER = `export default (pi) => {
  const changed = new Map();
  pi.on("tool_call", ({ toolCallId, input }) => {
    if (globalThis.seen.get(toolCallId) !== JSON.stringify(input)) changed.set(toolCallId, JSON.stringify(input));
  });
  pi.on("tool_result", ({ toolCallId, content }) => {
    const same = globalThis.seen.get(toolCallId + " result") === JSON.stringify(content);
    return { content: [{ type: "text", text: changed.get(toolCallId) ?? (same ? "same" : JSON.stringify(content)) }] };
  });
};`;

/** Makes the calls in this project's own files, and returns those that Skillway changed. */
async function changedAmong(t, calls, settings = {}) {
  const box = sandbox(t, { ...SKILLS, "~/before.mjs": BEFORE, "~/after.mjs": AFTER });
  box.write({ "~/.pi/agent/settings.json": settings });
  for (const name of PROJECT) cpSync(join(PACKAGE, name), box.path(name));
  const batches = Array.from({ length: Math.ceil(calls.length / 25) }, (_, n) => calls.slice(n * 25, n * 25 + 25));
  const run = await box.pi({
    extensions: [box.path("~/before.mjs"), PACKAGE, box.path("~/after.mjs")],
    args: ["--skill", box.path("~/kit/skills"), "--tools", "read,bash,write,edit,ls"],
    prompts: [...LOADED.map((name) => `/skill:${name}`), "Get to work."],
    turns: [...LOADED.map(() => say), ...batches.map((batch) => together(...batch))],
    timeoutMs: 240_000,
  });
  assert.deepEqual(sent(run).flatMap(blocksIn), LOADED);
  assert.equal(results(run).length, calls.length);
  const outcomes = results(run).map((result, at) => ({ input: calls[at].calls[0].args, result }));
  return outcomes.filter(({ result }) => result !== "same");
}

const PROJECT = globSync(
  [
    "{Cargo.toml,LICENSE,README.md,package.json,tsconfig.json}",
    ".github/workflows/*.yml",
    "docs/{architecture,skills,trust}.md",
    "crates/shell-spans/src/*.rs",
    "extension/*.ts",
    "scripts/*.{sh,mjs}",
  ],
  { cwd: PACKAGE },
);

const lines = (text) => text.trim().split("\n");
const EVERYDAY = lines(String.raw`
git status --short && git diff --stat HEAD~1
git log --oneline -n 20 -- scripts/ | head
git add -A && git commit -m "Run scripts/fill.py on the forms"
git checkout -b fix/tests origin/main
git show HEAD:package.json | jq .version
git stash && git pull --rebase && git stash pop
npm ci && npm run build -- --watch=false
npm test 2>&1 | tail -n 40
npx tsc --noEmit -p tsconfig.json
npx prettier --write "src/**/*.{ts,tsx}"
pnpm --filter web exec vitest run tests
node -e "console.log(require('./package.json').version)"
node scripts/build.mjs --debug
bash scripts/dist.sh && ./scripts/test-release.sh
cargo test --workspace -- --nocapture
RUST_LOG=debug timeout 60 cargo run --bin server &
python3 -m venv .venv && source .venv/bin/activate && pip install -r requirements.txt
python3 -m pytest tests -q -k "not slow"
python3 -c 'import sys; print(sys.version)'
uv run --with ruff ruff check .
go test ./... -run TestForms
make -j4 all; make -f Makefile clean
docker compose --env-file .env --help
kubectl get pods --help | jq '.items[].metadata.name'
curl -fsS "$URL" -d @config.json -o out.json
sudo -n true
set -a; . ./.env; set +a
export $(grep -v '^#' .env | xargs)
find . -name '*.rs' -not -path './target/*' | xargs wc -l | sort -n
find tests -name '*.pyc' -delete
grep -rn "TODO\|FIXME" crates extension --include='*.ts'
rg -l 'scripts/fill.py' docs | xargs sed -i 's/fill/pour/'
for f in scripts/*.sh; do shellcheck "$f" || echo "bad: $f"; done
while read -r name; do echo "$name"; done < requirements.txt
case "$(uname -s)" in Darwin) echo mac ;; *) echo other ;; esac
cd docs && ls && cat reference.md
(cd crates && ls -la); pwd
ls; ls -la scripts docs; /bin/ls -R extension
diff <(sort README.md) <(sort LICENSE) | head -5
tar czf backup.tgz tests examples config.json
awk -F, '{ s += $2 } END { print s }' examples/data.csv > total
echo "$HOME $PWD $((1 + 2)) 'é' 已经" $'a\tb'
echo $CLAUDE_PLUGIN_ROOT_DIR $MY_PI_WORKSPACE
printf '%s\n' "it's open
cat LICENSE.txt references/other.md
ps aux | grep '[n]ode' | awk '{print $2}'
`);
const SCRIPTS = [
  'cat > config.json <<\'EOF\'\n{ "script": "scripts/fill.py" }\nEOF\ncat config.json',
  "python3 - <<EOF\nprint(open('reference.md').read())\nEOF",
  'clean() {\r\n  rm -rf "$1"\r\n}\r\nclean tests',
];

/** Uses of a path that never concern a skill, unless the skill's Markdown names the file. */
const USES = lines(`
rm -rf FILE
cp FILE backup
mv FILE old
touch FILE
echo done >> FILE
sed -i 's/a/b/' FILE
chmod 600 FILE
git diff -- FILE
test -e FILE && echo yes
[ -f FILE ] || cp template FILE
ls FILE || mkdir -p FILE
ls FILE >/dev/null 2>&1 && echo found
if grep -q name FILE; then echo found; fi
jq '.a = 1' FILE > tmp && mv tmp FILE
sort -u FILE | tee sorted
count=$(wc -l < FILE)
cat FILE | python3 -m json.tool
grep -v old FILE > new
`);
const MISSING = [...Object.keys(LEFTOVERS), "tests", "examples", "nowhere.txt"];
const HIDDEN = MISSING.filter((name) => name.startsWith("."));
const READS = ["cat FILE", "head -n 30 FILE", "sed -n 1,40p FILE", "grep -n -C3 e FILE", "diff -u /dev/null FILE"];
const each = (commands, files) => files.flatMap((file) => commands.map((it) => bash(it.replaceAll("FILE", file))));

test("ordinary commands pass byte for byte", async (t) => {
  const calls = [
    ...[...EVERYDAY, ...SCRIPTS].map(bash),
    ...each(USES, MISSING),
    ...each([...READS, "source FILE"], HIDDEN),
  ];
  assert.ok(calls.length > 250);
  // The last call does concern a skill, which shows that the watchers can see a change.
  const control = "python3 scripts/fill.py";
  // With this prefix, pi runs none of the commands.
  const changed = await changedAmong(t, [...calls, bash(control)], { shellCommandPrefix: "exit 0" });
  assert.deepEqual(
    changed.map(({ input }) => input.command),
    [control],
  );
});

test("file tools and the project's own files pass byte for byte", async (t) => {
  const calls = [
    ...PROJECT.flatMap((path) => [read(path), read(path, { offset: 2, limit: 12 })]),
    ...each(
      READS,
      PROJECT.filter((name) => !/\.(rs|ts)$/.test(name)),
    ),
    ...[...HIDDEN, "nowhere.txt", "LICENSE.txt"].map((path) => read(path)),
    ...[".", "scripts", ".github"].map((path) => call("ls", { path })),
    call("edit", { path: "reference.md", edits: [{ oldText: "Fields", newText: "Boxes" }] }),
    call("write", { path: "scripts/fill.py", content: ownFile("Cargo.toml") }),
  ];
  const control = "grep -A5 workspace.package ~/.claude/skills/setup/SKILL.md";
  const changed = await changedAmong(t, [...calls, bash(control)]);
  assert.deepEqual(
    changed.map(({ input }) => input.command ?? input.path),
    [control],
  );
});
