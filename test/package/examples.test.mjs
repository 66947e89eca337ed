// The Rust harness has its own tests, in examples/harness.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setScene } from "../../examples/scene.mjs";
import { userTexts } from "../support/drive-pi.mjs";
import { notices, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";
import { run } from "./installing.mjs";

const example = (name) => join(PACKAGE, "examples", name);

test("the demo shows a skill, a subagent and a hook that fail without Skillway and work with it", async (t) => {
  const [, before, after] = (await run(sandbox(t), "node", [example("demo.mjs")])).split("\n\n");
  assert.match(before, /^Without .*\$ARGUMENTS.*!`git describe.*No such file.*Agent not found.*Updated tag/s);
  assert.match(after, /^With .*1\.5\.0.*v1\.4\.0.*Add CSV export\n.*no mistakes.*must stay where it is/s);
});

test("the demo fails if Skillway does nothing", async (t) => {
  const box = sandbox(t, { "idle.mjs": "export default () => {};" });
  await assert.rejects(run(box, "node", [example("demo.mjs"), "idle.mjs"]), { code: 1, stderr: /That is wrong/ });
});

test("the example plugin's command runs its script", async (t) => {
  const box = sandbox(t);
  setScene(box);
  const { requests } = await box.pi({ prompts: ["/release:ready 1.5.0"] });
  assert.match(userTexts(requests[0]).at(-1), /yet:\n\n- Add CSV export\n\nUnder semantic versioning, is 1\.5\.0 the/);
});

test("the example plugin passes skillway check", (t) => {
  const { status, stdout, stderr } = sandbox(t).cli(["check", example("plugin")]);
  assert.equal(status, 0, stdout + stderr);
});

test("the example extension lists placeholders and runs none", async (t) => {
  const box = sandbox(t, { "a.md": skill("a", "!`touch ran` and !`date`"), "b.md": skill("b", "Plain.") });
  const result = await box.pi({
    extensions: [example("extension.mts")],
    prompts: ["/placeholders a.md", "/placeholders b.md"],
  });
  assert.deepEqual(notices(result), ['It would run "touch ran", "date"', "It runs nothing"]);
  assert.equal(box.exists("ran"), false);
});
