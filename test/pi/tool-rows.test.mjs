// The skill tools' rows. pi shows them only on a terminal, so most of these tests call the built module.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visibleWidth } from "@earendil-works/pi-tui";
import * as addon from "skillway";
import { toolRows } from "../../dist/extension/features/skills/tool-rows.js";
import { call, sandbox, skill } from "../support/sandbox.mjs";

const theme = { fg: (_color, text) => text, bold: (text) => text };

function draw(tool, args, text, { expanded = false, isError = false, width = 40 } = {}) {
  const { renderCall, renderResult } = toolRows(addon, tool);
  const context = { expanded, isError, keyText: () => "ctrl+o" };
  const result = renderResult({ content: [{ type: "text", text }] }, { expanded }, theme, context);
  return [...renderCall(args, theme, context).render(width), ...result.render(width)];
}
const found = (skills, totalMatched) => JSON.stringify({ skills, warnings: [], pagination: { totalMatched } });

test("a search shows its best matches, one row each", () => {
  const skills = [..."abcdef"].map((name) => ({ name, description: "Does a great many things to a great many files" }));
  const search = (text, options) => draw("get_available_skills", { query: "things" }, text, options);
  assert.deepEqual(search(found(skills, 31)), [
    "find skills things",
    ...[..."abcde"].map((name) => `${name}  Does a great many things to a great …`),
    "5 of 31 · ctrl+o to expand",
  ]);
  assert.deepEqual(search(found(skills, 31), { expanded: true }).slice(-4), [
    "f",
    "Does a great many things to a great many",
    "files",
    "6 of 31",
  ]);
  assert.equal(search(found([], 0))[1], "No skill matches");
  assert.equal(search("Changed by another extension")[1], "Changed by another extension");
});

test("a read is one row, and a script shows the end of its output", () => {
  const read = (file, text, options) => draw("read_skill_file", { skill: "pdf", file }, text, options);
  assert.deepEqual(read("a.md", "one\ntwo\n"), ["read skill pdf a.md", "2 lines · ctrl+o to expand"]);
  assert.equal(read("SKILL.md", '<skill name="pdf">\n</skill>')[1], "Loaded · ctrl+o to expand");
  assert.equal(read("b.md", "Not found.", { isError: true })[1], "Not found.");
  assert.deepEqual(draw("run_skill_script", { skill: "pdf", script: "a.sh", args: ["-v"] }, "1\n2\n3\n4\n5\n6\n7\n"), [
    "run skill pdf a.sh -v",
    "… 2 earlier lines · ctrl+o to expand",
    ..."34567",
  ]);
});

test("pi draws a call with these rows, which an export of the conversation keeps", async (t) => {
  const box = sandbox(t, { "~/.claude/skills/a/SKILL.md": skill("a", "Hi.") });
  const prompts = ["go", { type: "export_html", outputPath: box.path("out.html") }];
  await box.pi({ prompts, turns: [call("get_available_skills", { query: "a" })] });
  const [, data] = /id="session-data"[^>]*>([^<]+)</.exec(box.read("out.html"));
  assert.match(Buffer.from(data, "base64").toString(), /find skills .*1 of 1/s);
});

test("no text can steer the terminal or overflow a row", () => {
  const text = "a\x1b[2J\x9b\r\x07\u202e\t日本語 👍🏽\n".repeat(3);
  const args = { query: text, skill: text, file: { not: "text" }, script: text, args: [text, 7] };
  for (const tool of ["get_available_skills", "read_skill_file", "run_skill_script"]) {
    for (const output of [text, "null", found([{ name: text, description: text }], text)]) {
      for (const options of [1, 2, 7, 80].flatMap((width) => [{ width }, { width, expanded: true }])) {
        for (const row of draw(tool, args, output, options)) {
          assert.doesNotMatch(row, /[\p{Cc}\u202e]/u);
          assert.ok(visibleWidth(row) <= options.width, row);
        }
      }
    }
  }
});
