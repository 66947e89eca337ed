// CLAUDE.md files, imports, rules and output styles in real pi.
import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { test } from "node:test";
import {
  bash,
  blocksIn,
  plugin,
  read,
  results,
  SETTINGS,
  say,
  section,
  sent,
  together,
} from "../support/conversation.mjs";
import { systemText, toolResults } from "../support/drive-pi.mjs";
import { call, dialogs, notices, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";

const APPROVE = ["--approve"];
const YES = "Yes, trust this project";
/** The markers, such as `[[a]]`, that a text holds, in order. */
const marks = (text) => [...text.matchAll(/\[\[(.+?)\]\]/g)].map(([, name]) => name);
const standing = (run) => marks(systemText(run.requests.at(-1)));
const noticeLines = (box, run) => notices(run).flatMap((notice) => box.scrub(notice).split("\n"));

const FAMILY = {
  "~/.claude/CLAUDE.md": "[[user]] See @~/notes/style.md.",
  "~/notes/style.md": "[[user import]]",
  "~/.claude/rules/own.md": "[[user rule]]",
  ".git/HEAD": "",
  "CLAUDE.md": "[[root]] @docs/a.md and **@docs/my\\ b.md**, not `@docs/no.md`, me@docs/no.md or @someone",
  "docs/a.md": "\uFEFF[[a]] <!-- [[comment]] @no.md -->\r\n@nested/c.md#part\r\n```\r\n@no.md\r\n```\r\n",
  "docs/nested/c.md": "[[c]] @../my\\ b.md @absent.md",
  "docs/my b.md": "[[b]]",
  "docs/no.md": "[[never]]",
  ".claude/CLAUDE.md": "[[dot claude]] @../CLAUDE.md",
  ".claude/rules/deep/all.md": "---\ndescription: [[frontmatter]]\n---\n[[rule]]",
  ".claude/rules/some.md": "---\npaths: '*.py'\n---\n[[python]]",
  "CLAUDE.local.md": "[[local]]",
  "app/CLAUDE.md": "[[app]]",
  "app/CLAUDE.local.md": "[[app local]]",
};

test("the whole family arrives once and in order, and is the same after compaction", async (t) => {
  const box = sandbox(t, FAMILY);
  const run = await box.pi({
    cwd: box.path("app"),
    args: APPROVE,
    prompts: ["one", () => box.write({ "CLAUDE.local.md": "[[edited]]" }), "two", { type: "compact" }, "three"],
  });
  assert.deepEqual(standing(run), [
    ...["user", "user import", "user rule"],
    ...["root", "a", "c", "b", "dot claude", "rule", "local"],
    ...["app", "app local"],
  ]);
  assert.equal(systemText(run.requests[1]), systemText(run.requests[0]));
  assert.equal(systemText(run.requests.at(-1)), systemText(run.requests[0]));
  assert.deepEqual(notices(run), []);
});

test("a project's files wait for trust, and pi's own CLAUDE.md is sent as ever", async (t) => {
  const box = sandbox(t, FAMILY);
  const withheld = await box.pi({ mode: "print", prompts: ["go"], turns: [bash("touch a.py"), read("app/CLAUDE.md")] });
  assert.deepEqual(standing(withheld), ["user", "user import", "user rule", "root"]);
  assert.deepEqual(marks(results(withheld).join()), ["app"]);
  assert.match(withheld.stderr, /^Skillway withheld 5 instruction files in .*\n$/);
  const trusted = await box.pi({ prompts: ["go"], answers: [YES] });
  assert.ok(standing(trusted).includes("local"));
});

test("with nothing that pi lacks, nothing is asked and the request is pi's own", async (t) => {
  const box = sandbox(t, { "CLAUDE.md": "Ask @someone. <!-- kept -->", "sub/AGENTS.md": "[[sub]]", "sub/a.txt": "a" });
  const options = { prompts: ["go"], turns: [read("sub/a.txt")] };
  const [ours, stock] = [await box.pi(options), await box.pi({ ...options, extensions: [] })];
  const context = (run) => section(systemText(run.requests[0]), "project_context");
  assert.equal(context(ours), context(stock));
  assert.deepEqual([dialogs(ours), notices(ours), results(ours)], [[], [], ["a"]]);
});

test("AGENTS.md is preferred, a link sends nothing twice, and excluded or denied files stay out", async (t) => {
  const box = sandbox(t, {
    "~/.pi/agent/AGENTS.md": "[[pi global]] @~/shared.md",
    "~/shared.md": "[[shared]]",
    "~/.claude/CLAUDE.md": "[[claude global]]",
    "AGENTS.md": "[[agents]] @more.md @.env",
    ".env": "[[secret]]",
    "~/.claude/settings.json": { permissions: { deny: ["Read(.env)"] } },
    "more.md": "[[more]]",
    "CLAUDE.md": "[[claude]]",
    ".claude/rules/excluded.md": "[[excluded]]",
    ".claude/settings.json": { claudeMdExcludes: ["**/rules/excluded.md"] },
  });
  symlinkSync("../AGENTS.md", box.path(".claude/CLAUDE.md"));
  const run = await box.pi({ args: APPROVE, prompts: ["go"] });
  assert.match(
    noticeLines(box, run).join(),
    /^Skillway: .*the import @.env is not sent: it is denied by .*Read\(.env\)/,
  );
  assert.deepEqual(standing(run), ["pi global", "shared", "agents", "more"]);
});

test("a bad import is refused with its cause, and the rest arrives", async (t) => {
  const box = sandbox(t, {
    [SETTINGS]: { instructionsBudget: 2000 },
    "~/secret.md": "[[secret]]",
    "CLAUDE.local.md": "@loop.md @huge.md @image.pdf @~/secret.md @../home/secret.md @link.md @1.md @long.md @last.md",
    "loop.md": "[[loop]] @CLAUDE.local.md",
    "huge.md": "[[huge]]".repeat(300_000),
    "image.pdf": "%PDF-1.7 and a longer header [[binary]] \0\x01",
    ...Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`${n}.md`, `[[${n}]] @${n + 1}.md`])),
    "long.md": "[[long]]".repeat(300),
    "last.md": "[[last]]",
  });
  symlinkSync(box.path("~/secret.md"), box.path("link.md"));
  const run = await box.pi({ args: APPROVE, prompts: ["one", "two"] });
  assert.deepEqual(standing(run), ["loop", "1", "2", "3", "4", "last"]);
  assert.match(systemText(run.requests[0]), /long\.md">\n\(This file did not fit/);
  const causes = [
    /loop.md: the import @CLAUDE.local.md .* cycle/,
    /@huge.md .* over the limit of 2 MiB/,
    /@image.pdf .* is binary/,
    /@~\/secret.md .* outside the project/,
    /@..\/home\/secret.md .* outside the project/,
    /@link.md .* outside the project/,
    /4.md: the import @5.md .* limit of 4 imports/,
    /long.md: is not sent, .* raise `instructionsBudget`/,
  ];
  const lines = noticeLines(box, run);
  assert.equal(lines.length, causes.length);
  for (const [at, cause] of causes.entries()) assert.match(lines[at], cause);
});

test("a rule with paths and a subfolder's files arrive once a call names a file, and again after compaction", async (t) => {
  const box = sandbox(t, {
    "~/.claude/rules/py.md": "---\npaths: '*.py, *.pyi'\n---\n[[python]] </instructions>",
    ".claude/rules/web.md": "---\npaths:\n  - src/**/*.{ts,tsx}\n---\n[[web]] @../../docs/web.md",
    "docs/web.md": "[[web import]]",
    "pkg/CLAUDE.md": "[[pkg]]",
    "pkg/api/CLAUDE.md": "[[api]]",
    "pkg/api/.claude/rules/sql.md": "---\npaths: db/*.sql\n---\n[[sql]]",
    "node_modules/dep/CLAUDE.md": "[[dependency]]",
    ...Object.fromEntries(["a.py", "lib/a.ts", "pkg/api/a.txt", "pkg/api/db/a.sql"].map((file) => [file, "text"])),
  });
  const rounds = [
    together(read("lib/a.ts"), read("absent.py"), bash("touch node_modules/dep/a.txt")),
    together(bash("cat a.py"), bash("cat ./a.py")),
    call("write", { path: "src/new/a.tsx", content: "" }),
    read("pkg/api/a.txt"),
    together(read("pkg/api/db/a.sql"), read("a.py")),
  ];
  const args = [...APPROVE, "--session", box.path("~/session.jsonl")];
  const run = await box.pi({ args, prompts: ["go"], turns: rounds });
  const arrived = run.requests.map((request) => marks(toolResults(request).join()));
  assert.deepEqual(
    arrived.slice(1).map((all, at) => all.slice(arrived[at].length)),
    [[], ["python"], ["web", "web import"], ["pkg", "api"], ["sql"]],
  );
  assert.match(results(run).join(), /\[\[python\]\] <\\\/instructions>\n<\/instructions>/);
  assert.equal(systemText(run.requests.at(-1)), systemText(run.requests[0]));

  const again = read("pkg/api/a.txt");
  const resumed = await box.pi({
    args,
    prompts: ["again", "filler", { type: "compact" }, "once more"],
    turns: (request) => (/^(again|once more)$/.test(request.messages.at(-1).content[0]?.text) ? again : say),
  });
  assert.equal(toolResults(resumed.requests[1]).at(-1), "text");
  assert.deepEqual(marks(results(resumed).join()), ["pkg", "api"]);
});

test("a subfolder's skills load once a call names a file there, after the question about trust", async (t) => {
  const box = sandbox(t, {
    "pkg/CLAUDE.md": "[[pkg]]",
    "pkg/a.txt": "text",
    "pkg/.claude/skills/deploy/SKILL.md": skill("deploy", "Ship it."),
  });
  const run = await box.pi({
    prompts: ["go", "/skill:deploy"],
    answers: [YES],
    turns: [read("pkg/a.txt"), read("pkg/a.txt")],
  });
  assert.doesNotMatch(JSON.stringify(run.requests[0]), /deploy/);
  assert.match(dialogs(run)[0].title, /a subfolder's instructions or skills/);
  const [first, second] = results(run).map(box.scrub);
  assert.match(first, /\[\[pkg\]\].*- deploy \(\{workspace\}\/pkg\/.claude\/skills\/deploy\/SKILL.md\): About deploy/s);
  assert.equal(second, "text");
  assert.deepEqual(blocksIn(sent(run).at(-1)), ["deploy"]);
  assert.equal(section(systemText(run.requests.at(-1)), "available-skills"), undefined);
});

test("the selected output style is sent, and a plugin can force its own", async (t) => {
  const style = (name, ...keys) => ["---", ...keys, "---", `[[${name}]]`].join("\n");
  const box = sandbox(t, {
    [SETTINGS]: { plugins: ["~/p"] },
    "~/.claude/output-styles/short.md": style("terse", "name: Very Terse"),
    "~/.claude/settings.json": { outputStyle: "Very Terse" },
    ".claude/settings.local.json": { outputStyle: "p:calm" },
    ...plugin("~/p", "p", { "output-styles/calm.md": style("calm") }),
  });
  const styleOf = async (args) => {
    const run = await box.pi({ args, prompts: ["go"] });
    return [section(systemText(run.requests[0]), "output-style"), ...noticeLines(box, run)];
  };
  assert.deepEqual(await styleOf([]), ["[[terse]]"]);
  assert.deepEqual(await styleOf(APPROVE), ["[[calm]]"]);
  box.write({ "~/.claude/settings.json": { outputStyle: "absent" } });
  assert.match((await styleOf([])).join(), /^,Skillway: .*the output style absent is not used, because no file/);
  box.write({ "~/p/output-styles/loud.md": style("loud", "force-for-plugin: true") });
  assert.deepEqual(await styleOf([]), ["[[loud]]"]);
});

test("instructions survive another extension's fixed prompt, and obey the off switches", async (t) => {
  const box = sandbox(t, {
    "~/fix.js":
      'export default (pi) => pi.on("before_agent_start", (e) => ({ systemPrompt: `${e.systemPrompt} More.` }));',
    "~/.claude/CLAUDE.md": "[[user]]",
    "~/.claude/rules/text.md": "---\npaths: '*.txt'\n---\n[[text]]",
    "~/.claude/output-styles/s.md": "[[style]]",
    "~/.claude/settings.json": { outputStyle: "s" },
    "a.txt": "text",
  });
  const all = async (options) => {
    const run = await box.pi({ prompts: ["go"], turns: [read("a.txt")], ...options });
    return [...standing(run), ...marks(results(run).join())];
  };
  assert.deepEqual(await all({ extensions: [box.path("~/fix.js"), PACKAGE] }), ["user", "style", "text"]);
  assert.deepEqual(await all({ args: ["--no-context-files"] }), ["style"]);
  box.write({ [SETTINGS]: { instructions: false, outputStyles: false } });
  assert.deepEqual(await all({}), []);
});
