import assert from "node:assert/strict";
import { test } from "node:test";
import { plugin, SETTINGS } from "../support/conversation.mjs";
import { responses } from "../support/drive-pi.mjs";
import { sandbox, skill } from "../support/sandbox.mjs";

const skills = (...folders) =>
  Object.fromEntries(folders.map((folder) => [`${folder}/SKILL.md`, skill(folder.split("/").at(-1), "Hi.")]));
const list = (box, ...args) => JSON.parse(box.cli(["list", "--json", ...args]).stdout);

test("list has each origin, and says what is withheld and what it cannot see", (t) => {
  const box = sandbox(t, {
    ...skills("~/.pi/agent/skills/n", "~/.codex/skills/u", ".claude/skills/w"),
    ...plugin("~/p", "p", { ...skills("skills/g"), "commands/c.md": "Do it." }),
    [SETTINGS]: { plugins: ["~/p"] },
  });
  const { status, stdout, stderr } = box.cli(["list"]);
  assert.deepEqual([status, stdout], [0, "n  native   About n.\nu  user     About u.\ng  plugin   About g.\n"]);
  assert.match(stderr, /w\/SKILL.md: withheld.*--all adds 1 slash command.*--skill flag/s);
  assert.deepEqual(list(box, "--commands"), [
    {
      name: "c",
      description: "Do it.",
      origin: "plugin",
      file: box.path("~/p/commands/c.md"),
      kind: "command",
      scope: "user",
      plugin: "p",
    },
  ]);
});

test("list with words searches, best match first", (t) => {
  const about = (name, description) => [
    `~/.claude/skills/${name}/SKILL.md`,
    `---\nname: ${name}\ndescription: ${description}\n---\nHi.\n`,
  ];
  const box = sandbox(t, {
    ...Object.fromEntries([
      about("code-excellence", "Raises the bar"),
      about("xlsx", "Edits Excel spreadsheets"),
      ...Array.from({ length: 12 }, (_, n) => about(`lint-${n}`, "Lints")),
    ]),
    "~/.claude/commands/sheet.md": "Open a spreadsheet.",
  });
  const names = (...args) => list(box, ...args).map(({ name }) => name);
  assert.equal(names("excel", "spreadsheet")[0], "xlsx");
  assert.deepEqual(names("--all", "spredsheet").sort(), ["sheet", "xlsx"]);
  assert.deepEqual([names("lint").length, names("lint", "--limit", "11").length, names().length], [10, 11, 14]);
  assert.match(box.cli(["list", "lint"]).stderr, /2 more are not shown/);
  const { status, stdout, stderr } = box.cli(["list", "kafka"]);
  assert.deepEqual([status, stdout, /nothing matches/.test(stderr)], [0, "", true]);
});

test("list --agents lists and searches subagents", (t) => {
  const box = sandbox(t, {
    ...skills("~/.claude/skills/s"),
    ...plugin("~/p", "p", { "agents/auditor.md": skill("auditor", "Audit.") }),
    ".claude/agents/withheld.md": skill("withheld", "Hi."),
    [SETTINGS]: { plugins: ["~/p"] },
  });
  const found = (...args) => list(box, ...args).map(({ kind, name, origin }) => `${kind} ${name} ${origin}`);
  const own = (entries) => entries.filter((entry) => !entry.endsWith("builtin"));
  assert.deepEqual(own(found("--agents")), ["agent p:auditor plugin"]);
  assert.deepEqual(own(found("--agents", "--all")), ["skill s user", "agent p:auditor plugin"]);
  assert.equal(found("--agents", "explore")[0], "agent Explore builtin");
  assert.deepEqual(found("--all"), ["skill s user"]);
});

test("list finds the native skills that real pi loads", async (t) => {
  const box = sandbox(t, {
    ".git/HEAD": "",
    ...skills(
      "~/.pi/agent/skills/a",
      "~/.pi/agent/skills/deep/b",
      "~/.agents/skills/c",
      ".pi/skills/d",
      ".agents/skills/e",
    ),
    ...skills("~/extra/f", "~/extra/no-g", "~/one/skills/j", "~/one/skills/k"),
    ...skills("~/two/own/l", "~/two/skills/unlisted", "~/three/skills/muted"),
    ...skills("~/.pi/agent/skills/no-h", "~/.pi/agent/skills/i"),
    "~/.pi/agent/skills/m.md": skill("m", "Hi."),
    "~/two/package.json": { name: "two", pi: { skills: ["./own"] } },
    "~/.pi/agent/settings.json": {
      skills: ["~/extra", "+skills/no-h", "!no-*", "-skills/i"],
      packages: [{ source: "../../one", skills: ["skills/j"] }, "../../two", { source: "../../three", skills: [] }],
    },
  });
  box.write({ "~/.pi/agent/trust.json": { [box.workspace]: true } });
  const run = await box.pi({ extensions: [], prompts: [{ type: "get_commands" }] });
  const { commands } = responses(run, "get_commands")[0].data;
  const loaded = commands.filter(({ source }) => source === "skill").map(({ name }) => name.slice("skill:".length));
  assert.deepEqual(loaded.toSorted(), ["a", "b", "c", "d", "e", "f", "j", "l", "m", "no-h"]);
  assert.deepEqual(
    list(box)
      .map(({ name }) => name)
      .sort(),
    loaded.toSorted(),
  );
});

test("render prints the body alone, and executes nothing without --run", (t) => {
  const box = sandbox(t, { "~/.claude/skills/a/SKILL.md": skill("a", "Greet $ARGUMENTS: !`touch ran; echo hi`") });
  const { stdout, stderr } = box.cli(["render", "a", "--args", "-v you"]);
  assert.deepEqual(
    [stdout, stderr],
    ["Greet -v you: !`touch ran; echo hi`\n", "note: --run executes its 1 placeholder\n"],
  );
  assert.deepEqual(JSON.parse(box.cli(["render", "/skill:a", "--json"]).stdout).placeholders, ["touch ran; echo hi"]);
  assert.equal(box.exists("ran"), false);
  assert.equal(box.cli(["render", "a", "--run"]).stdout, "Greet : hi\n");
});

test("a bare name never means a folder, and a path counts as the user's own", (t) => {
  const box = sandbox(t, { "a/SKILL.md": skill("a", "!`echo ran`") });
  const { status, stderr } = box.cli(["render", "a", "--run"]);
  assert.deepEqual([status, stderr.includes("write ./a")], [1, true]);
  assert.equal(box.cli(["render", "./a", "--run"]).stdout, "ran\n");
  assert.equal(box.cli(["render", "./gone"]).status, 2);
});
