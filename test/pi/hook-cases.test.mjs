// Hook cases recorded from Claude Code 2.1.358. Where Skillway differs on purpose, a case says so under `differs`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { allowedPlugin } from "../support/hooks.mjs";
import { call, sandbox } from "../support/sandbox.mjs";

const CASES = JSON.parse(readFileSync(new URL("../fixtures/hook-cases.json", import.meta.url), "utf8"));

const AS_PI_CALL = {
  Bash: ({ command }) => call("bash", { command }),
  Read: ({ file_path: path }) => call("read", { path }),
  Write: ({ file_path: path, content }) => call("write", { path, content }),
  Edit: ({ file_path: path, old_string: oldText, new_string: newText }) =>
    call("edit", { path, edits: [{ oldText, newText }] }),
};

describe("recorded cases", { concurrency: 2 }, () => {
  for (const { id, about, hooks, prompt, calls, expect } of CASES) {
    test(`${id}: ${about}`, async (t) => {
      const box = sandbox(t, allowedPlugin(hooks.hooks));
      const turns = (_request, at) => (calls[at] ? AS_PI_CALL[calls[at].tool](calls[at].input) : { text: "All done." });
      const { requests } = await box.pi({ mode: "print", prompts: [prompt], turns });
      const sent = JSON.stringify(requests);
      assert.deepEqual(
        {
          modelRequests: requests.length,
          modelSaw: expect.modelSaw.filter((marker) => sent.includes(marker)),
          modelDidNotSee: expect.modelDidNotSee.filter((marker) => !sent.includes(marker)),
          files: Object.fromEntries(Object.keys(expect.files).map((name) => [name, box.exists(name)])),
        },
        expect,
      );
    });
  }
});
