import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { PACKAGE, PI, sandbox } from "../support/sandbox.mjs";
import { assertMainJob, run, withRust } from "./installing.mjs";

test("pi install . loads a built checkout", async (t) => {
  const box = sandbox(t);
  await run(box, PI, ["install", "."], { cwd: PACKAGE });
  await assertMainJob(box);
});

test("./dev install works from any folder, and installs once however often it is run", async (t) => {
  const box = sandbox(t);
  const install = () => run(box, join(PACKAGE, "dev"), ["install"], { env: withRust() });
  await install();
  await install();
  assert.equal(JSON.parse(box.read("~/.pi/agent/settings.json")).packages.length, 1);
  await assertMainJob(box);
});
