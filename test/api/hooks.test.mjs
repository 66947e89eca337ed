import assert from "node:assert/strict";
import { test } from "node:test";
import { checkPermissions, hookMatcherMatches, readHooks, runHooks, sampleHookPayload } from "../../index.js";
import { isRunning, sandbox, until } from "../support/sandbox.mjs";

const config = (...hooks) => ({ hooks: { PreToolUse: [{ matcher: "Bash", hooks }] } });
const command = (text, more) => ({ type: "command", command: text, ...more });

test("a configuration is read, with its problems", () => {
  assert.deepEqual(readHooks(config(command("lint", { if: "Bash(git:*)" }), { type: "http" })), {
    hooks: [
      {
        event: "PreToolUse",
        matcher: "Bash",
        condition: "Bash(git:*)",
        command: "lint",
        prompt: null,
        pointer: "/hooks/PreToolUse/0/hooks/0",
      },
    ],
    problems: [
      {
        pointer: "/hooks/PreToolUse/0/hooks/1/type",
        message: "hooks.PreToolUse[0].hooks[1].type: hooks of type `http` are not supported",
        unsupported: true,
      },
    ],
  });
  assert.deepEqual([hookMatcherMatches("Edit|Write", "Write"), hookMatcherMatches("(", "(")], [true, false]);
});

test("matching hooks run, and their answers are merged", async (t) => {
  const cwd = sandbox(t).workspace;
  const hooks = config(
    command(`grep -q 'echo hello' && echo '{"decision":"block","reason":"no"}'`),
    command("exit 2", { if: "Bash(git:*)" }),
    command("exit 1"),
    command(`echo "{\\"systemMessage\\":\\"$WHO\\"}"`, { async: true }),
  );
  assert.deepEqual(await runHooks(hooks, sampleHookPayload("PreToolUse", cwd), { cwd, env: { WHO: "late" } }), {
    blocks: ["no"],
    asks: [],
    halts: [],
    context: ["late"],
    messages: [],
    failures: ["`exit 1` exited with status 1"],
    updatedInput: null,
    updatedOutput: null,
  });
  await assert.rejects(runHooks(hooks, {}, { cwd }), { code: "SKILLWAY_INVALID_ARGUMENT" });
});

test("an abort ends the hooks", async (t) => {
  const box = sandbox(t);
  const [cwd, stop] = [box.workspace, new AbortController()];
  const hooks = config(command("sleep 600 & echo $! > p; mv p pid; wait"));
  const running = runHooks(hooks, sampleHookPayload("PreToolUse", cwd), { cwd }, stop.signal);
  await until(() => box.exists("pid"));
  stop.abort();
  await assert.rejects(running, { code: "SKILLWAY_ABORTED" });
  await until(() => !isRunning(box.read("pid")));
});

test("deny wins over ask, and an unreadable rule is not taken for a yes", () => {
  const permissions = { deny: ["Bash(git push:*)"], ask: ["Bash(git:*)"] };
  const check = (command, settings = { permissions }) =>
    checkPermissions(settings, { toolName: "Bash", toolInput: { command }, cwd: "/work" });
  assert.deepEqual(check("git push"), { list: "deny", rule: "Bash(git push:*)" });
  assert.deepEqual(check("git log"), { list: "ask", rule: "Bash(git:*)" });
  assert.equal(check("ls"), null);
  assert.throws(() => check("ls", { permissions: { deny: ["Bash("] } }), { code: "SKILLWAY_INVALID_ARGUMENT" });
});
