import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "skillway";
import { SETTINGS } from "../support/conversation.mjs";
import { sandbox } from "../support/sandbox.mjs";

const LONG = `Use this skill when the user asks to tidy tables, ${"merge columns, ".repeat(20)}and more.`;
const described = (name, description = LONG) => [
  `~/.claude/skills/${name}/SKILL.md`,
  `---\ndescription: ${description}\n---\nBody`,
];
const many = (count) => Array.from({ length: count }, (_, n) => described(`a-wordy-skill-name-${n}`));
const pin = (...pinned) => ({ "~/own/skillway/switches.json": { version: 1, pinned } });

/** The catalog's text, and its entries as a map from each name to its description. */
async function catalog(box, withTools = true) {
  const options = { workspace: box.workspace, env: { HOME: box.home }, configDir: box.path("~/own") };
  const text = (await Session.open(options)).catalog(withTools) ?? "";
  const entries = [...text.matchAll(/^- ([^\s:]+)(?: \(.*?\))?(?:: (.*))?$/gm)];
  return { text, entries: new Map(entries.map(([, name, description]) => [name, description])) };
}
const budget = (catalogBudget) => ({ [SETTINGS.replace(".pi/agent", "own")]: { catalogBudget } });

test("with 400 skills all are named, and the descriptions that fit are long enough to be of use", async (t) => {
  const box = sandbox(t, { ...Object.fromEntries([...many(398), described("xlsx"), described("z-z-z-z-z-z")]) });
  const { text, entries } = await catalog(box);
  assert.deepEqual([entries.size, text.length <= 24_000, entries.get("z-z-z-z-z-z")], [400, true, undefined]);
  assert.equal(entries.get("xlsx"), `tidy tables, ${"merge columns, ".repeat(3)}merge columns, merge…`);
  const descriptions = [...entries.values()].filter(Boolean);
  assert.ok(descriptions.length > 150 && descriptions.every(({ length }) => length > 60), `${descriptions.length}`);
  assert.equal((await catalog(box)).text, text);

  box.write(pin("z-z-z-z-z-z"));
  assert.deepEqual([...(await catalog(box)).entries][0], ["z-z-z-z-z-z", LONG]);
});

test("a description is cut after a sentence, or anywhere in a script without spaces", async (t) => {
  const sentence = "Edits spreadsheets, with their formulas, charts and macros, in place.";
  const skills = [described("a", `${sentence} ${"It does far more ".repeat(30)}`), described("b", "表格".repeat(300))];
  const { entries } = await catalog(sandbox(t, { ...Object.fromEntries(skills), ...budget(500) }));
  assert.equal(entries.get("a"), sentence);
  assert.match(entries.get("b"), /^[表格]{79,}…$/);
});

test("at any budget the catalog fits, accounts for every skill, and lists a pinned one before any other", async (t) => {
  const box = sandbox(t, { ...Object.fromEntries([...many(20), described("y"), described("z")]), ...pin("y", "z") });
  for (let size = 400; size < 12_000; size = Math.ceil(size * 1.15)) {
    box.write(budget(size));
    for (const withTools of [true, false]) {
      const { text, entries } = await catalog(box, withTools);
      const counted = Number(/^…and (\d+) more/m.exec(text)?.[1] ?? 0);
      assert.deepEqual([text.length <= size, entries.size + counted], [true, 22], text);
      assert.deepEqual([...entries.keys()].slice(0, 2), ["y", "z"].slice(0, entries.size), text);
    }
  }
});
