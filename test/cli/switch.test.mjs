// `skillway disable`, `enable`, `pin` and `unpin`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { plugin, SETTINGS } from "../support/conversation.mjs";
import { sandbox, skill } from "../support/sandbox.mjs";
import { records, SHOP } from "../support/shop.mjs";

const SWITCHES = "~/.pi/agent/skillway/switches.json";
const agent = (name) => `---\nname: ${name}\ndescription: Helps.\n---\nHelp.\n`;
const FILES = {
  ...plugin("~/kit", "kit", {
    "skills/kit/SKILL.md": skill("kit", "Kit."),
    "skills/review/SKILL.md": skill("review", "The plugin's."),
    "agents/scout.md": agent("scout"),
  }),
  [SETTINGS]: { plugins: ["~/kit"] },
  "~/.claude/skills/review/SKILL.md": skill("review", "Mine."),
  "~/.claude/commands/review.md": "A command.",
  "~/.claude/agents/helper.md": agent("helper"),
  "~/.pi/agent/skills/twin/SKILL.md": skill("twin", "Twice."),
  "~/.codex/skills/twin/SKILL.md": skill("twin", "Twice."),
};

/** The parts that work, as `owner kind name`. */
function working(box) {
  const { plugins, setUps } = JSON.parse(box.cli(["doctor", "--json"], { env: { PATH: "" } }).stdout);
  const parts = [...setUps, ...plugins].flatMap(({ parts }) => parts).filter(({ state }) => state === "working");
  return parts.map(({ owner, kind, name }) => `${owner.name} ${kind} ${name.split(":").at(-1)}`).sort();
}

test("each kind of thing is switched off, alone, and on again", (t) => {
  const box = sandbox(t, FILES);
  const all = working(box);
  for (const [words, gone] of [
    ["kit", ["kit agent scout", "kit skill kit", "kit skill review"]],
    ["kit:review", ["kit skill review"]],
    ["--skill review", ["user skill review"]],
    ["/review", ["user command review"]],
    ["scout", ["kit agent scout"]],
    ["helper", ["user agent helper"]],
    ["twin", ["user skill twin"]],
  ]) {
    assert.match(box.cli(["disable", ...words.split(" ")]).stdout, /is now off\n$/, words);
    assert.deepEqual(
      working(box),
      all.filter((part) => !gone.includes(part)),
      words,
    );
    assert.match(box.cli(["enable", ...words.split(" ")]).stdout, /is now on\n$/, words);
    assert.deepEqual(working(box), all, words);
  }
});

test("an unknown or ambiguous name changes nothing", (t) => {
  const box = sandbox(t, FILES);
  const [unknown, ambiguous] = [box.cli(["disable", "hleper"]), box.cli(["disable", "review"])];
  assert.deepEqual([unknown.status, ambiguous.status, box.exists(SWITCHES)], [1, 2, false]);
  assert.match(unknown.stderr, /Did you mean `helper`\?/);
  assert.match(ambiguous.stderr, /skillway disable --skill review\n {2}skillway disable --command review\n/);
});

test("Claude Code's plugin is switched off without writing its files, and its own switch is named", (t) => {
  const box = sandbox(t, SHOP);
  box.write(records(box));
  const before = Object.keys(records(box)).map(box.read);
  assert.equal(box.cli(["disable", "notes@shop"]).stdout, "The plugin notes is now off\n");
  assert.equal(box.cli(["render", "jot"]).status, 1);
  assert.match(box.cli(["doctor", "jot"]).stdout, /skillway enable notes/);
  const { status, stderr } = box.cli(["enable", "off"]);
  assert.deepEqual([status, /still off: .*Claude Code/.test(stderr)], [1, true], stderr);
  assert.deepEqual(Object.keys(records(box)).map(box.read), before);
});

test("a damaged file switches nothing back on, and is not overwritten", (t) => {
  const box = sandbox(t, FILES);
  for (const words of ["disable kit", "pin twin"]) box.cli(words.split(" "));
  const expected = working(box);
  const damaged = box.read(SWITCHES).replace('"kit"', '"kit",');
  box.write({ [SWITCHES]: damaged });
  assert.deepEqual(working(box), expected);
  assert.match(box.cli(["enable", "kit"]).stderr, /switches\.json/);
  assert.equal(box.read(SWITCHES), damaged);
});

test("pins are saved by name, in a file with a format version", (t) => {
  const box = sandbox(t, FILES);
  for (const words of ["pin skill:kit", "pin review", "pin twin", "unpin twin"])
    assert.equal(box.cli(words.split(" ")).status, 0);
  const { version, pinned } = JSON.parse(box.read(SWITCHES));
  assert.deepEqual([version, pinned], [1, ["kit:kit", "review"]]);
});
