// Plugins that the real Claude Code CLI has installed, disabled and uninstalled. Run by `./dev test-claude`.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { promisify } from "node:util";
import { startMessagesApi } from "../support/messages-api.mjs";
import { sandbox } from "../support/sandbox.mjs";
import { assertShopWorks, records, SHOP, steps } from "../support/shop.mjs";

const CLAUDE = process.env.SKILLWAY_TEST_CLAUDE ?? assert.fail("Run these tests with ./dev test-claude");

test("what the CLI installs works in pi, and its records are those of the ordinary tests", async (t) => {
  const box = sandbox(t, SHOP);
  const api = await startMessagesApi(() => ({ text: "unused" }));
  t.after(api.close);
  const env = { ...api.env, PATH: process.env.PATH, HOME: box.home, TMPDIR: box.root };
  for (const step of steps(box)) await promisify(execFile)(CLAUDE, ["plugin", ...step], { cwd: box.workspace, env });

  const timeless = (key, value) => (["installedAt", "lastUpdated"].includes(key) ? undefined : value);
  for (const [file, expected] of Object.entries(records(box)))
    assert.deepEqual(JSON.parse(box.read(file), timeless), expected);
  await assertShopWorks(box);
});
