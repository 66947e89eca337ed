import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { runHooks } from "skillway";
import { sandbox } from "../support/sandbox.mjs";

test("a worker's own process.env names the Claude Code CLI", async (t) => {
  const box = sandbox(t, { "stand-in": "#!/bin/sh\n" });
  const code = `const { parentPort, workerData } = require("node:worker_threads");
    import(workerData).then(({ findClaude }) => parentPort.postMessage(findClaude()));`;
  const env = { CLAUDE_BIN: box.path("stand-in") };
  const worker = new Worker(code, { eval: true, env, workerData: import.meta.resolve("skillway") });
  assert.deepEqual(await once(worker, "message"), [box.path("stand-in")]);
});

test("~ in a hook's if is the HOME that runHooks is given, or else that of process.env", async (t) => {
  const box = sandbox(t);
  const hooks = { PreToolUse: [{ hooks: [{ type: "command", command: "exit 2", if: "Read(~/a)" }] }] };
  const payload = { hook_event_name: "PreToolUse", tool_name: "Read", tool_input: { file_path: box.path("~/a") } };
  const blocks = async (env) => (await runHooks({ hooks }, payload, { cwd: box.workspace, env })).blocks.length;
  const before = process.env.HOME;
  t.after(() => Object.assign(process.env, { HOME: before }));
  process.env.HOME = box.home;
  assert.deepEqual([await blocks(), await blocks({ HOME: box.workspace })], [1, 0]);
});
