// `skillway approve --automation`, and which changes an answer survives.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { Session } from "skillway";
import { plugin, SETTINGS } from "../support/conversation.mjs";
import { CLI, sandbox, skill } from "../support/sandbox.mjs";

const ANSWERS = "~/.pi/agent/skillway/automation.json";
const hook = (command) => ({ hooks: { Stop: [{ hooks: [{ type: "command", command }] }] } });
const hooked = (root, name, command = "true") => plugin(root, name, { "hooks/hooks.json": hook(command) });
const SERVER = { mcpServers: { db: { command: "node", args: ["server.js"] } } };

function setUp(t, files) {
  const box = sandbox(t, {
    ".git/HEAD": "",
    ".claude/settings.json": hook("sh hook.sh >> hook.log"),
    "hook.sh": "echo one",
    "~/.claude/settings.json": hook("true"),
    ...hooked("~/kit", "kit"),
    [SETTINGS]: { plugins: ["~/kit"] },
    ...files,
  });
  const run = (...args) => box.cli(["approve", "--automation", ...args]);
  const json = (...args) => JSON.parse(run(...args, "--json").stdout);
  const states = () => Object.fromEntries(json("--list").map(({ name, consent }) => [name, consent]));
  return { box, run, json, states };
}
const open = (box) => Session.open({ workspace: box.workspace, env: { HOME: box.home }, trusted: true });

test("--list, --dry-run, --all, --deny and --revoke", (t) => {
  const { box, run, json, states } = setUp(t);
  assert.deepEqual(states(), { project: "untrusted", user: "waiting", kit: "waiting" });
  const [{ parts, ...kit }] = json("kit", "--dry-run");
  const source = `kit@inline from ${box.path("~/kit")}`;
  assert.deepEqual(kit, { name: "kit", kind: "plugin", scope: "user", source, consent: "waiting" });
  assert.deepEqual([parts.map(({ kind }) => kind), box.exists(ANSWERS)], [["hook"], false]);

  run("--deny", "kit");
  assert.match(run("--all").stderr, /the project is not trusted, so --all leaves it out/);
  box.cli(["trust"]);
  assert.deepEqual(states(), { project: "waiting", user: "allowed", kit: "refused" });
  run("--all");
  run("kit@inline");
  assert.deepEqual(states(), { project: "allowed", user: "allowed", kit: "allowed" });

  run("--revoke", "user");
  rmSync(box.path("~/kit"), { recursive: true });
  assert.deepEqual(json("--revoke", "kit"), [{ name: "kit", source, project: null, reply: "allow" }]);
  assert.deepEqual(states(), { project: "allowed", user: "waiting" });
  run("--revoke", "--all");
  assert.deepEqual(JSON.parse(box.read(ANSWERS)), { version: 1, answers: [] });
});

test("a mistake changes nothing", (t) => {
  const { box, run } = setUp(t);
  const statuses = [[], ["--all", "kit"], ["--script", "a.sh", "kit"], ["kit", "nothing"]].map(
    (args) => run(...args).status,
  );
  const others = [["--all"], ["--deny", "kit"], ["a", "b"]].map((args) => box.cli(["approve", ...args]).status);
  box.cli(["trust", "--deny"]);
  assert.deepEqual([statuses, others, run("project").status, box.exists(ANSWERS)], [[2, 2, 2, 1], [2, 2, 2], 1, false]);
});

test("your own answer survives an update, but not a new kind or another source", (t) => {
  const { box, run, states } = setUp(t);
  run("kit", "user");
  box.write({ ...hooked("~/kit", "kit", "echo updated"), "~/.claude/settings.json": hook("echo edited") });
  assert.deepEqual([states().kit, states().user], ["allowed", "allowed"]);

  box.write({ "~/kit/.mcp.json": SERVER, "~/.claude/settings.json": { ...hook("true"), env: { A: "secret" } } });
  assert.deepEqual([states().kit, states().user], ["waiting", "waiting"]);
  assert.doesNotMatch(run("--list").stdout, /secret/);
  run("kit");
  box.write({ ...hooked("~/other", "kit"), [SETTINGS]: { plugins: ["~/other"] } });
  assert.equal(states().kit, "waiting");
});

test("a project's answer lapses with any definition or script, and only with those", (t) => {
  const { box, run, states } = setUp(t, { ".mcp.json": SERVER, "server.js": "one" });
  box.cli(["trust"]);
  run("project");
  for (const [file, text, expected] of [
    ["hook.log", "a line", "allowed"],
    ["README.md", "news", "allowed"],
    ["hook.sh", "echo two", "changed"],
    ["server.js", "two", "changed"],
    [".mcp.json", { mcpServers: { db: { ...SERVER.mcpServers.db, env: { NODE_OPTIONS: "-r ./x.js" } } } }, "changed"],
    [".claude/settings.json", hook("sh hook.sh"), "changed"],
    [".claude/settings.local.json", { env: { BASH_ENV: "x.sh" } }, "changed"],
    [".claude/settings.local.json", { permissions: { allow: ["Bash"] } }, "allowed"],
  ]) {
    const before = box.exists(file) && box.read(file);
    box.write({ [file]: text });
    assert.equal(states().project, expected, file);
    if (before) box.write({ [file]: before });
    else rmSync(box.path(file));
  }

  // Each state that was approved stays approved.
  box.write({ "hook.sh": "echo two" });
  run("project");
  box.write({ "hook.sh": "echo one" });
  assert.equal(states().project, "allowed");
  box.write({ ".claude/settings.json": hook("make check") });
  assert.match(run("project", "--dry-run").stdout, /cannot tell every script/);
});

test("the setting answers for your own owners, and a project cannot loosen it or stop yours", (t) => {
  const { box, run, states } = setUp(t);
  box.cli(["trust"]);
  run("--deny", "kit");
  const under = (user, project = {}) => {
    box.write({
      [SETTINGS]: typeof user === "string" ? user : { plugins: ["~/kit"], ...user },
      ".pi/skillway.json": project,
    });
    return [states().user, states().project];
  };
  assert.deepEqual([...under({ automation: "allow" }), states().kit], ["allowed", "waiting", "refused"]);
  assert.deepEqual(under({}, { automation: "allow" }), ["waiting", "waiting"]);
  run("user", "project");
  assert.deepEqual(under({}, { automation: "off" }), ["allowed", "switched-off"]);
  assert.deepEqual(under({}, '{"automation": "of'), ["allowed", "switched-off"]);
  for (const user of [{ automation: "off" }, { automation: false }, { automation: " Off" }, '{"automation": "off"']) {
    assert.deepEqual(under(user), ["switched-off", "switched-off"], JSON.stringify(user));
  }
});

test("answers of version 1 keep their meaning, and a damaged or newer file is left alone", (t) => {
  const { box, run, states } = setUp(t, {
    ".claude/settings.json": { ...hook("true"), env: { A: "1" }, permissions: { ask: ["Bash"] } },
    ".mcp.json": SERVER,
  });
  box.cli(["trust"]);
  const kit = {
    name: "old name",
    source: `kit@inline from ${box.path("~/kit")}`,
    reply: "allow",
    kinds: ["hook"],
    note: 1,
  };
  // Users have such hashes stored, so they may never change.
  const approved = [
    {
      hook: "4c399a4132520817ad5df0b56a4c32e481b4b5b1f1dbae11131969b4ec425eb4",
      "mcp-server": "3698516c2933c531d0b8309d6e79a946fe02c3aecb3450fddcbed7a3571f3bba",
      "permission-rule": "544a050711a43724f17047abef47a9116da32558558f273a9796222dca2a2894",
      variable: "cab51e2275e4d9c85d70e55047976aa16b0cc5f4a9417f7d6e4d6f9efac23e98",
    },
  ];
  const project = { name: "project", source: box.workspace, project: box.workspace, reply: "allow", approved };
  const user = { name: "user", source: box.path("~/.claude"), reply: "never" };
  box.write({ [ANSWERS]: { version: 1, answers: [kit, project, user, { ...user, reply: "allow", kinds: ["hook"] }] } });
  assert.deepEqual(states(), { project: "allowed", user: "refused", kit: "allowed" });
  run("kit");
  assert.deepEqual(JSON.parse(box.read(ANSWERS)).answers.at(-1), { ...kit, name: "kit" });

  for (const text of ['{"version": 2, "answers": []}', '{"version": 1, "ans']) {
    box.write({ [ANSWERS]: text });
    const { status, stderr } = run("kit");
    assert.deepEqual([status, stderr.includes("automation.json"), box.read(ANSWERS)], [1, true, text]);
  }
});

test("namesakes are told apart, and the printed command works in a shell whatever the names are", async (t) => {
  const hooks = `hooks: ${JSON.stringify(hook("true").hooks)}`;
  const { box, run, json } = setUp(t, {
    ...hooked("~/a user's", "user", "echo \u001b[2J"),
    "~/.claude/skills/kit/SKILL.md": skill("kit", "Body.", hooks),
    [SETTINGS]: { plugins: ["~/kit", "~/a user's"] },
  });
  assert.equal(run("kit").status, 2);
  assert.deepEqual(
    json("user", "--dry-run").map(({ kind }) => kind),
    ["user"],
  );
  const { text, advice } = (await open(box)).takeAutomationQuestion();
  assert.ok(text.includes("\\u{1b}[2J") && !text.includes("\u001b"));

  const env = { HOME: box.home, PATH: `${dirname(CLI)}:${process.env.PATH}` };
  execSync(advice.split("run: ")[1], { cwd: box.workspace, env, stdio: "pipe" });
  assert.equal((await open(box)).takeAutomationQuestion(), null);
});

test("a question about many owners fits a terminal, and says what it leaves out", async (t) => {
  const names = Array.from({ length: 30 }, (_, n) => `p${n}`);
  const { box } = setUp(t, {
    ...Object.assign({}, ...names.map((name) => hooked(`~/${name}`, name, `echo ${"x".repeat(500)}`))),
    [SETTINGS]: { plugins: names.map((name) => `~/${name}`) },
  });
  const session = await open(box);
  const question = session.takeAutomationQuestion();
  const lines = question.text.split("\n");
  assert.ok(lines.length <= 12 && lines.every((line) => line.length <= 170), question.text);
  assert.match(
    question.text,
    /^project .*hook\.sh.*…and 27 more: p.*\bp9\b.*\n\n`skillway approve --automation --list`/ms,
  );
  assert.deepEqual([question.each.length, session.takeAutomationQuestion()], [32, null]);

  question.answer(["never"]);
  session.automationQuestionFor(box.workspace).answer(["allow"]);
  assert.equal(session.automationQuestionFor(box.workspace), null);
});

test("a question spells out all that fits, and commands before variables", async (t) => {
  const env = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`V${n}`, "1"]));
  const { box } = setUp(t, { ".claude/settings.json": { env: env(5) }, ".mcp.json": SERVER });
  assert.doesNotMatch((await open(box)).takeAutomationQuestion().text, /more|--list/);
  box.write({ ".claude/settings.json": { env: env(50) } });
  assert.match((await open(box)).takeAutomationQuestion().text, /^ {2}MCP server: db.*…and 45 more$/ms);
});

test("--list names the kinds that are off when others are allowed", (t) => {
  const { box, run } = setUp(t);
  const status = () => run("--list", "kit").stdout.split("\n")[0].split("  ")[1];
  assert.equal(status(), "off: you have not allowed it yet");
  run("kit");
  box.write({ "~/kit/.mcp.json": SERVER });
  assert.equal(status(), "partly off: you have not allowed its MCP servers yet");
  run("kit");
  assert.equal(status(), "allowed");
});
