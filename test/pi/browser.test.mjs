// The `/skills` browser, the start-up line and the editor's completion, in pi's real terminal UI.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visibleWidth } from "@earendil-works/pi-tui";
import { readKey } from "../../dist/extension/features/browser/keys.js";
import { List } from "../../dist/extension/features/browser/list.js";
import { draw } from "../../dist/extension/features/browser/screen.js";
import { Session } from "../../index.js";
import { plugin, SETTINGS } from "../support/conversation.mjs";
import { COUNTING_HOOK } from "../support/marketplace.mjs";
import { sandbox, skill } from "../support/sandbox.mjs";
import { NEEDS_TERMINAL, openTerminal } from "../support/terminal.mjs";

const SWITCHES = "~/.pi/agent/skillway/switches.json";
const FILES = {
  ...plugin("~/kit", "kit", {
    "skills/zebra/SKILL.md": skill("zebra", "Count the stripes."),
    "hooks/hooks.json": COUNTING_HOOK,
  }),
  "~/.claude/skills/wide/SKILL.md": `---\nname: 表格表格表格表格表格表格表格\ndescription: ${"表格😀\u001b[2J ".repeat(40)}\n---\nBody.`,
  [SETTINGS]: { plugins: ["~/kit"] },
  "~/.pi/agent/settings.json": { enableAnalytics: false },
};

test("the browser filters, previews, pins, switches off and allows", NEEDS_TERMINAL, async (t) => {
  const box = sandbox(t, FILES);
  const { press, quit } = openTerminal(t, box, 100);
  const saved = () => JSON.parse(box.read(SWITCHES));

  await press("", /Allow this automation\?/);
  await press("\u001b", /Skillway: 1 plugin, 2 skills; kit needs attention/);
  assert.doesNotMatch(await press("/zebr", /skill:zebra +About zebra/), /skill:kit:zebra/);
  await press("\u0015/kit:z", /skill:kit:zebra/);
  await press("\u0015/skills", /Browse skills/);
  await press("\r", /kit +1 hook waiting for consent/);
  await press("zeb", /Count the stripes\..*ctrl\+p pin/s);
  await press("\u0010", /ctrl\+p unpin/);
  await press("\u0018", /ctrl\+x switch on/);
  assert.deepEqual([saved().pinned, saved().disabled.skills], [["kit:zebra"], ["kit:zebra"]]);
  await press("\u0018", /ctrl\+x switch off/);
  await press("\u0015hook", /ctrl\+a allow/);
  await press("\u0001", /Allow this automation\?/);
  await press("\r", /hook, working/);
  await press("\u0015zeb", /enter use/);
  await press("\r", /\/skill:kit:zebra /);
  await quit();
});

test("no row is wider than the terminal, and none holds a control character", async (t) => {
  const box = sandbox(t, FILES);
  const session = await Session.open({ workspace: box.workspace, env: { HOME: box.home } });
  const list = new List(await session.partGroups());
  const screen = {
    list,
    paint: (_, text) => [text],
    height: 24,
    keys: ["esc leave"],
    textOf: ({ file }) => session.previewOf(file),
  };
  assert.equal(list.rows.length, 5);
  for (list.cursor = 0; list.cursor < list.rows.length; list.cursor++) {
    for (const width of [1, 3, 4, 7, 20, 60, 120]) {
      const faulty = draw(screen, width).filter((row) => visibleWidth(row) > width || /\p{Cc}/u.test(row));
      assert.deepEqual(faulty, [], `${width} columns`);
    }
  }
});

test("a filter puts the best name first, ahead of descriptions that hold the word", () => {
  const part = (name, summary = "") => ({ name, summary, kind: "skill", state: "working" });
  const group = (name, ...parts) => ({ name, source: name, description: "", parts });
  const list = new List([
    group("a", part("lint", "Review style"), part("other")),
    group("b", part("code-review"), part("review")),
  ]);
  list.setFilter("Review");
  assert.deepEqual(
    list.rows.map(({ group, part }) => (part ?? group).name),
    ["b", "review", "code-review", "a", "lint"],
  );
  assert.equal(list.selected.part.name, "review");
});

test("keys are read in each of the terminal's encodings", () => {
  for (const data of ["\u0018", "\u001b[120;5u", "\u001b[120;133:1u", "\u001b[27;5;120~"]) {
    assert.deepEqual(readKey(data), { control: "x" });
  }
  for (const data of ["É", "\u001b[233:201;2u", "\u001b[200~É\u001b[201~"])
    assert.deepEqual(readKey(data), { text: "É" });
  for (const data of ["\u001b[A", "\u001b[120;3u", "\u001b[99999999u"]) assert.deepEqual(readKey(data), {});
});
