import assert from "node:assert/strict";
import { delimiter, dirname } from "node:path";
import { test } from "node:test";
import { plugin, SETTINGS } from "../support/conversation.mjs";
import { COUNTING_HOOK } from "../support/marketplace.mjs";
import { PI, sandbox, skill } from "../support/sandbox.mjs";

function doctor(box, args = [], env = {}) {
  const { status, stdout } = box.cli(["doctor", ...args], { env: { PATH: "", ...env } });
  return { status, text: box.scrub(stdout) };
}
const report = (box, env) => JSON.parse(doctor(box, ["--json"], env).text);

test("a healthy setup shows versions, trust and roots, and exits with 0", (t) => {
  const box = sandbox(t, { "~/.claude/skills/a/SKILL.md": skill("a", "Hi.") });
  const PATH = [dirname(PI), dirname(process.execPath)].join(delimiter);
  const { status, text } = doctor(box, [], { PATH });
  assert.equal(status, 0);
  for (const part of [
    `\n  pi 1.10.0 (${PI})\n`,
    `\n  node ${process.versions.node} (`,
    "Skillway is not installed in pi",
    "\n  {workspace} is undecided: nobody has decided yet\n",
    "      1  user     ~/.claude/skills\n",
    " absent  user     ~/.codex/skills\n",
  ]) {
    assert.ok(text.includes(part), `${part} in ${text}`);
  }
  assert.match(doctor(box).text, /\n {2}pi is not on PATH\n/);
});

test("each setting has its source", (t) => {
  const box = sandbox(t, {
    [SETTINGS]: { catalogBudget: 9000 },
    ".pi/skillway.json": { globs: false },
    "~/.pi/agent/settings.json": { packages: ["npm:pi-ask-claude"] },
  });
  const env = { PI_BETTER_SKILLS_NO_PI_DOCS: "1", ANTHROPIC_API_KEY: "secret" };
  const { settings, overlaps, environment } = report(box, env);
  assert.deepEqual(
    ["catalogBudget", "globs", "piDocs", "askClaude", "tools"].map((key) => settings[key]),
    [
      { value: 9000, source: SETTINGS },
      { value: false, source: "{workspace}/.pi/skillway.json" },
      { value: false, source: "PI_BETTER_SKILLS_NO_PI_DOCS" },
      { value: false, source: "pi-ask-claude" },
      { value: true, source: null },
    ],
  );
  assert.deepEqual(overlaps, [{ name: "pi-ask-claude", source: "npm:pi-ask-claude", features: ["askClaude"] }]);
  assert.deepEqual(environment, { PI_BETTER_SKILLS_NO_PI_DOCS: "1" });
  assert.match(doctor(box).text, /\n {2}catalogBudget = 9000 \(from ~.*\nOverlapping extensions\n {2}pi-ask-claude /s);
});

test("a misnamed skill file is named, with the cause", (t) => {
  const box = sandbox(t, { "~/.claude/skills/demo/SKILL.MD": skill("demo", "Hi.") });
  for (const args of [[], ["demo"]]) {
    const { status, text } = doctor(box, args);
    assert.equal(status, 1);
    assert.match(text, /~\/.claude\/skills\/demo\/SKILL\.MD: .*must be named exactly SKILL\.md/);
  }
});

test("what the catalog's budget shortened is said", (t) => {
  const file = (n) => [`~/.claude/skills/s${n}/SKILL.md`, `---\ndescription: ${"word ".repeat(80)}\n---\nHi.\n`];
  const box = sandbox(t, Object.fromEntries(Array.from({ length: 300 }, (_, n) => file(n))));
  const { catalog } = report(box);
  const { budget, shortened, namesOnly, omitted, characters } = catalog;
  assert.deepEqual([budget, [shortened, namesOnly, omitted].flat().length, characters <= 24_000], [24_000, 300, true]);
  assert.match(doctor(box).text, new RegExp(`${shortened.length} skills with a shortened description: s0, s1, `));
  assert.match(doctor(box, [shortened.at(-1)]).text, /description is shortened/);
});

test("a plugin's language servers are listed as not run, and its skills load", (t) => {
  const files = { "skills/a/SKILL.md": skill("a", "Hi."), ".lsp.json": {} };
  const box = sandbox(t, { ...plugin("~/p", "p", files), [SETTINGS]: { plugins: ["~/p"] } });
  for (const args of [[], ["a"], ["p:a"]]) {
    const { status, text } = doctor(box, args);
    assert.equal(status, 0);
    assert.match(text, /~\/p\/.lsp.json: the LSP servers of the plugin p are not run/);
  }
});

test("a name is explained when it is shadowed, withheld, switched off or mistyped", (t) => {
  const box = sandbox(t, {
    "~/.claude/skills/review/SKILL.md": skill("review", "One."),
    "~/.codex/skills/review/SKILL.md": skill("review", "Two."),
    ".claude/skills/ours/SKILL.md": skill("ours", "Hi."),
    "~/.pi/agent/skills/off/SKILL.md": skill("off", "Hi."),
    "~/.pi/agent/settings.json": { skills: ["!off"] },
  });
  for (const [name, status, reason] of [
    ["review", 0, /~\/.codex\/skills\/review\/SKILL.md: the name `review` belongs to ~\/.claude.*`codex:review`/],
    ["ours", 1, /withheld, because the project is not trusted.*skillway trust/],
    ["off", 1, /is switched off/],
    ["reveiw", 1, /Did you mean `review`\?/],
  ]) {
    const explained = doctor(box, [name]);
    assert.equal(explained.status, status, name);
    assert.match(explained.text, reason);
  }
});

test("damaged settings are named, and the rest is still shown", (t) => {
  const box = sandbox(t, { [SETTINGS]: "{,}", "~/.pi/agent/settings.json": '{"packages": [],}' });
  assert.deepEqual(
    report(box).diagnostics.map(({ file }) => file),
    [SETTINGS, "~/.pi/agent/settings.json"],
  );
  assert.equal(doctor(box).status, 1);
});

test("a script that waits for approval is named until it has it", (t) => {
  const box = sandbox(t, {
    "~/.claude/skills/a/SKILL.md": skill("a", "Hi."),
    "~/.claude/skills/a/get.sh": "#!/bin/sh\ncurl https://example.com",
  });
  assert.match(doctor(box, ["a"]).text, /Its script get\.sh needs approval/);
  box.cli(["approve", "a"]);
  assert.doesNotMatch(doctor(box, ["a"]).text, /needs approval/);
});

/** Forty plugins: one with a hook, one with a language server, one damaged, one switched off, and the rest whole. */
function manyPlugins(t) {
  const extras = [{ "hooks/hooks.json": COUNTING_HOOK }, { ".lsp.json": {} }, { ".mcp.json": "{,}" }];
  const names = Array.from({ length: 40 }, (_, n) => `p${n}`);
  const files = names.map((name, n) =>
    plugin(`~/${name}`, name, { [`skills/s${n}/SKILL.md`]: skill(`s${n}`, "Hi."), ...extras[n] }),
  );
  const box = sandbox(t, Object.assign({ [SETTINGS]: { plugins: names.map((name) => `~/${name}`) } }, ...files));
  box.cli(["disable", "p3"]);
  return box;
}

test("with many plugins the summary fits a screen, and the details come on request", (t) => {
  const box = manyPlugins(t);
  const { text } = doctor(box);
  assert.ok(text.split("\n").length <= 24, text);
  for (const line of [
    "Every part works in 36 of 39 plugins, and 1 more not in use",
    "  p0   1 hook waiting for consent",
    "  p1   1 language server unsupported",
    "  p2   1 MCP server broken",
    "  …and 30 more plugins",
  ]) {
    assert.ok(text.includes(`\n${line}\n`), `${line} in ${text}`);
  }
  assert.match(
    doctor(box, ["p0"]).text,
    /skill s0 {2}working.*\n {2}hook .*waiting for consent.*\n.*skillway approve --automation p0/,
  );
  assert.match(doctor(box, ["--all"]).text, /\np39\n.*\nVersions\n/s);
});

test("an agent that lacks a tool is one working part, with a note", (t) => {
  const agent = "---\nname: a\ndescription: Reads.\ntools: Read, WebFetch\n---\nRead.";
  const box = sandbox(t, { ...plugin("~/p", "p", { "agents/a.md": agent }), [SETTINGS]: { plugins: ["~/p"] } });
  const [{ parts }] = report(box).plugins;
  assert.deepEqual(
    parts.map(({ kind, state, reason }) => [kind, state, /WebFetch/.test(reason)]),
    [["agent", "working", true]],
  );
});

test("--json counts the plugins that are whole, and says what the rest lack", (t) => {
  const { summary, plugins } = report(manyPlugins(t));
  assert.deepEqual(summary, { plugins: 39, whole: 36, wholeOnceAnswered: 37, unused: 1 });
  assert.deepEqual(
    plugins.filter(({ whole }) => !whole).map(({ name, lacks }) => [name, lacks]),
    [
      ["p0", [{ kind: "hook", state: "waiting-for-consent", count: 1 }]],
      ["p1", [{ kind: "language-server", state: "unsupported", count: 1 }]],
      ["p2", [{ kind: "mcp-server", state: "broken", count: 1 }]],
      ["p3", [{ kind: "skill", state: "switched-off", count: 1 }]],
    ],
  );
});
