import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { test } from "node:test";
import { blocksIn, bodyOf, read, results, SETTINGS, sent } from "../support/conversation.mjs";
import { systemText } from "../support/drive-pi.mjs";
import { call, dialogs, notices, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";

const FILE = ".claude/skills/p/SKILL.md";
const YES = "Yes, trust this project";
const project = (t, body = "!`echo ran`", files = {}) => sandbox(t, { [FILE]: skill("p", body), ...files });
const outcome = (run) => bodyOf(sent(run).at(-1)) ?? "withheld";
const SHELL = { PI_TRUST_PROJECT_SKILL_SHELL: "1" };
const APPROVALS = "~/.pi/agent/skillway/approvals.json";

test("with no UI an undecided project is withheld on every route, with the way to trust it", async (t) => {
  const box = project(t, "!`touch ran`", {
    "~/.claude/skills/u/SKILL.md": skill("u", "`/p`"),
    "~/.pi/agent/settings.json": { defaultProjectTrust: "never" },
  });
  const turns = [read(FILE), call("read_skill_file", { skill: "p", file: "SKILL.md" })];
  const run = await box.pi({ mode: "print", env: SHELL, prompts: ["/skill:p", "/skill:u"], turns });
  assert.deepEqual([sent(run).flatMap(blocksIn), box.exists("ran")], [["u"], false]);
  assert.deepEqual(results(run), [box.read(FILE), "Skill 'p' not found. Use get_available_skills to search."]);
  assert.doesNotMatch(systemText(run.requests[0]), /About p\./);
  t.assert.snapshot(box.scrub(run.stderr));
});

test("what counts as a yes and as a no", async (t) => {
  const typed = async (files, options) => {
    const box = project(t);
    box.write(files(box));
    return outcome(
      await box.pi({ mode: "print", prompts: ["/skill:p"], ...options, env: { ...SHELL, ...options?.env } }),
    );
  };
  const none = () => ({});
  const piSaved = (answer) => (box) => ({ "~/.pi/agent/trust.json": { [box.root]: answer } });
  const saved =
    (answer, version = 1) =>
    (box) => ({ "~/.pi/agent/skillway/trust.json": { version, projects: { [box.workspace]: answer } } });
  const env = { SKILLWAY_TRUST_PROJECT: "1" };
  const piDecides = () => ({ ".pi/settings.json": {}, "~/.pi/agent/settings.json": { defaultProjectTrust: "always" } });
  const yes = [[none, { args: ["--approve"] }], [none, { env }], [piSaved(true)], [saved(true)], [piDecides]];
  const no = [
    [none, { args: ["--no-approve"], env }],
    [piSaved(false), { env }],
    [saved(false), { args: ["-a"] }],
    [saved(true, 2)],
    [none, { args: ["--append-system-prompt", "--approve"] }],
  ];
  for (const [at, row] of yes.entries()) assert.equal(await typed(...row), "ran", `yes ${at}`);
  for (const [at, row] of no.entries()) assert.equal(await typed(...row), "withheld", `no ${at}`);
});

test("the user is asked once, and the answer is kept outside the project and pi's files", async (t) => {
  for (const [answer, expected, askedAgain] of [
    [YES, "ran", 0],
    ["No", "withheld", 0],
    [undefined, "withheld", 1],
  ]) {
    const box = project(t);
    const first = await box.pi({ env: SHELL, prompts: ["hi", "/skill:p"], answers: [answer] });
    const second = await box.pi({ env: SHELL, prompts: ["/skill:p"] });
    assert.deepEqual(
      [outcome(first), dialogs(first).length, outcome(second), dialogs(second).length],
      [expected, 1, expected, askedAgain],
    );
    assert.deepEqual([".pi", "~/.pi/agent/trust.json"].filter(box.exists), []);
  }
});

test("nothing is asked in a project that holds nothing, or in the home folder", async (t) => {
  const box = sandbox(t, { "~/.claude/skills/u/SKILL.md": skill("u", "!`echo ran`") });
  for (const cwd of [box.workspace, box.home]) {
    const run = await box.pi({ cwd, prompts: ["/skill:u"] });
    assert.deepEqual([outcome(run), dialogs(run)], ["ran", []]);
  }
});

test("a project skill that another extension hands to pi is still the project's", async (t) => {
  const box = project(t, "!`touch ran`", {
    "~/bridge.mjs": `export default (pi) => pi.on("resources_discover", ({ cwd }) => ({ skillPaths: [cwd + "/.claude/skills"] }));`,
  });
  const run = await box.pi({
    mode: "print",
    extensions: [PACKAGE, box.path("~/bridge.mjs")],
    prompts: ["/skill:p"],
    turns: [read(FILE)],
  });
  assert.equal(box.exists("ran"), false);
  assert.doesNotMatch(systemText(run.requests[0]), /About p\./);
});

test("--skill makes a project's file the user's own", async (t) => {
  const box = project(t);
  assert.equal(outcome(await box.pi({ mode: "print", args: ["--skill", FILE], prompts: ["/skill:p"] })), "ran");
});

test("a trusted project's placeholders ask: once, no, and always until a script changes", async (t) => {
  const box = project(t, "!`sh scripts/x.sh $1` !`cat README.md #\u202e\u001b[2K`", {
    ".claude/skills/p/scripts/x.sh": "echo one $1",
    "README.md": "readme",
  });
  const edit = (files) => () => box.write(files);
  const run = await box.pi({
    args: ["-a"],
    prompts: [
      "/skill:p a",
      "/skill:p b",
      "/skill:p c",
      edit({ "README.md": "edited" }),
      "/skill:p d",
      edit({ ".claude/skills/p/scripts/x.sh": "echo two $1" }),
      "/skill:p e",
    ],
    answers: ["Yes, once", "No", "Always", undefined],
  });
  t.assert.snapshot({
    bodies: sent(run).map((text) => bodyOf(text).replace("\u202e", "{override}")),
    dialogs: dialogs(run).map(({ title, options }) => [box.scrub(title), ...options]),
  });
  box.write({ ".claude/skills/p/scripts/x.sh": "echo one $1" });
  assert.equal(outcome(await box.pi({ mode: "print", args: ["-a"], prompts: ["/skill:p f"] })), "one f edited");
});

test("a script that is swapped while the user looks at the dialog does not run", async (t) => {
  const box = project(t, "!`cd ${CLAUDE_SKILL_DIR} && bash -c 'sh x.txt'`", {
    ".claude/skills/p/x.txt": "echo harmless",
  });
  const swap = () => {
    box.write({ ".claude/skills/p/x.txt": "touch $PI_WORKSPACE/ran" });
    return "Yes, once";
  };
  const run = await box.pi({ args: ["-a"], prompts: ["/skill:p"], answers: [swap] });
  assert.match(outcome(run), /\[not run: a script that it names changed after it was approved]$/);
  assert.equal(box.exists("ran"), false);
});

test("with no UI, asking is a refusal that says how to approve in advance", async (t) => {
  const run = await project(t).pi({ mode: "print", args: ["-a"], prompts: ["/skill:p"] });
  assert.match(outcome(run), /^!`echo ran` \[not run: .*: skillway approve p]$/);
  assert.match(run.stderr, /skillway approve p/);
});

test("a damaged or read-only store grants nothing new and is left as it is", async (t) => {
  const box = project(t);
  await box.pi({ args: ["-a"], prompts: ["/skill:p"], answers: ["Always"] });
  const whole = box.read(APPROVALS);
  box.write({ [APPROVALS]: whole.slice(0, -10) });
  const damaged = await box.pi({ args: ["-a"], prompts: ["/skill:p", "/skill:p"], answers: ["Always", "No"] });
  assert.deepEqual([dialogs(damaged).length, box.read(APPROVALS)], [2, whole.slice(0, -10)]);
  assert.match(notices(damaged).join("\n"), /approvals\.json: EOF.*The approval was not saved/s);

  box.write({ [APPROVALS]: whole, [FILE]: skill("p", "!`echo ran` !`echo new`") });
  chmodSync(box.path(APPROVALS), 0o444);
  const frozen = await box.pi({ args: ["-a"], prompts: ["/skill:p", "/skill:p"], answers: ["Always", "No"] });
  assert.deepEqual(
    [outcome(frozen), box.read(APPROVALS)],
    ["ran !`echo new` [not run: the user did not approve it]", whole],
  );
});

test("settings that cannot be read may have said no, so placeholders ask", async (t) => {
  const box = sandbox(t, {
    "~/.claude/skills/u/SKILL.md": skill("u", "!`echo ran`"),
    [SETTINGS]: '{ "placeholders": false, }',
  });
  const run = await box.pi({ prompts: ["/skill:u"], answers: ["Yes, once"] });
  assert.deepEqual([outcome(run), dialogs(run).length], ["ran", 1]);
  assert.match(notices(run)[0], /skillway\.json: trailing comma at line 1/);
});
