// The picker and the tool's rows. pi shows them only on a terminal, so these call the built modules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visibleWidth } from "@earendil-works/pi-tui";
import * as addon from "skillway";
import { claudeCommand } from "../../dist/extension/features/ask-claude/command.js";
import { renderers } from "../../dist/extension/features/ask-claude/render.js";
import { answer } from "../../dist/extension/features/ask-claude/result.js";
import { sandbox } from "../support/sandbox.mjs";

const USER = "~/.pi/agent/ask-claude.json";
const PROJECT = ".pi/ask-claude.json";

/** Runs the picker, choosing the options that start with each of `choices`. Returns the titles shown. */
async function pick(box, choices) {
  const titles = [];
  const select = async (title, options) => {
    titles.push(box.scrub(title));
    const choice = choices.shift();
    return choice && (options.find((option) => option.startsWith(choice)) ?? assert.fail(`no ${choice} in ${options}`));
  };
  const env = { HOME: box.home, SKILLWAY_TRUST_PROJECT: "1" };
  const host = { addon, session: await addon.Session.open({ workspace: box.workspace, env }) };
  await claudeCommand(host, { mode: "tui", cwd: box.workspace, ui: { select, input: async () => choices.shift() } });
  return titles;
}

test("the picker writes each change where it takes effect", async (t) => {
  const box = sandbox(t, { [PROJECT]: { defaultModel: "haiku" } });
  const choices = [
    "Default model",
    "another",
    "claude-x",
    "Default effort",
    "max",
    "Default mode ",
    "none",
    "Allow full",
  ];
  const titles = await pick(box, choices);
  assert.deepEqual(JSON.parse(box.read(PROJECT)), { defaultModel: "claude-x" });
  assert.deepEqual(JSON.parse(box.read(USER)), { defaultEffort: "max", defaultMode: "none", allowFullMode: false });
  assert.match(titles.at(-1), /Saved allowFullMode in ~\/.pi\/agent\/ask-claude.json$/);
});

test("the picker writes nothing when cancelled, and leaves a broken file alone", async (t) => {
  const box = sandbox(t);
  await pick(box, ["Default model", undefined, "Default mode ", "full", "Done"]);
  assert.ok(!box.exists(USER));
  box.write({ [USER]: "{oops" });
  assert.match((await pick(box, ["Allow full"])).at(-1), /Not saved: ~\/.pi\/agent\/ask-claude.json: /);
  assert.equal(box.read(USER), "{oops");
});

const theme = { fg: (_color, text) => text, bold: (text) => text };
const { renderCall, renderResult } = renderers(addon);
const draw = (result, options, width = 40) =>
  renderResult(result, options, theme, { keyText: () => "ctrl+o" }).render(width);

test("progress shows the latest steps, one row each", () => {
  const steps = ["a", "b", "c", "d", "e", "f", `running: ${"x".repeat(50)}`];
  assert.deepEqual(draw({ content: [], details: { steps, stepCount: 9 } }, { isPartial: true }, 16), [
    ...["", "… 3 earlier", "b", "c", "d", "e", "f"],
    "running: xxxxxx…",
  ]);
});

test("a long answer is collapsed above its footer", () => {
  const result = answer("line\r\n".repeat(11), { sessionId: "s1", mode: "read" });
  assert.deepEqual(draw(result, {}), [
    "",
    ...Array(10).fill("line"),
    "… ctrl+o to expand",
    "",
    "sessionId: s1 | read mode",
  ]);
  assert.equal(draw(result, { expanded: true }).filter((row) => row === "line").length, 11);
});

test("an answer wraps between words", () => {
  const rows = draw(answer("one two three\n\n  four unbreakable 日本語日本語", {}), { expanded: true }, 7);
  assert.deepEqual(rows, ["", "one two", "three", "", "  four", "unbreak", "able", "日本語", "日本語"]);
});

test("no text can steer the terminal or overflow a row", () => {
  const text = "a\x1b[2J\x9b\r\x07\u202e\t日本語 👍🏽\n".repeat(3);
  const details = { sessionId: text, model: text, mode: "read", steps: [text], stepCount: 1 };
  for (const width of [1, 2, 7, 80]) {
    for (const options of [{}, { expanded: true }, { isPartial: true }]) {
      const heading = renderCall({ prompt: text, model: text, cwd: { not: "text" } }, theme, options);
      for (const row of [...heading.render(width), ...draw(answer(text, details), options, width)]) {
        assert.doesNotMatch(row, /[\p{Cc}\u202e]/u);
        assert.ok(visibleWidth(row) <= width, row);
      }
    }
  }
});
