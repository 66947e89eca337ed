import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "skillway";
import { plugin, SETTINGS } from "../support/conversation.mjs";
import { sandbox, skill } from "../support/sandbox.mjs";

const open = (box) => Session.open({ workspace: box.workspace, env: { HOME: box.home } });

test("a switch that saves nothing says why", async (t) => {
  const box = sandbox(t, { "~/.claude/skills/a/SKILL.md": skill("a", "Body.") });
  const save = async (name, enabled) => (await open(box)).saveEnabled("skill", name, enabled);
  assert.equal(await save("b", false), "No skill is called b.");
  assert.equal(await save("a", true), "Skillway has not switched a off, so it cannot switch it on.");
  assert.equal(await save("a", false), null);
  assert.equal(await save("a", false), "a is already switched off.");
});

test("a part with an invisible character in its name is switched by its fullName", async (t) => {
  const box = sandbox(t, { "~/.claude/commands/a\u200bb.md": "Body." });
  const session = await open(box);
  const [part] = (await session.partGroups()).flatMap((group) => group.parts);
  assert.deepEqual([part.name, part.fullName], ["a\\u{200b}b", "a\u200bb"]);
  assert.equal(await session.saveEnabled(part.kind, part.fullName, false), null);
});

test("an option that cannot be saved has another code than one that does not exist", async (t) => {
  const userConfig = { key: { type: "string", title: "Key", description: "A key." } };
  const box = sandbox(t, {
    ...plugin("~/p", "p", { ".claude-plugin/plugin.json": { name: "p", userConfig } }),
    [SETTINGS]: { plugins: ["~/p"] },
    "~/.pi/agent/skillway/options.json": "{ damaged",
  });
  const session = await open(box);
  assert.throws(() => session.setOption(box.path("~/p"), "other", "x"), { code: "SKILLWAY_INVALID_ARGUMENT" });
  assert.throws(() => session.setOption(box.path("~/p"), "key", "x"), { code: "SKILLWAY_NOT_SAVED" });
});
