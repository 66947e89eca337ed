import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { dirname } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { delegateToClaude, findClaude, readClaudeSettings, saveClaudeSetting } from "skillway";
import { STAND_IN, standIn, toolUse, UNFINISHED, UNFINISHED_SESSION } from "../support/claude.mjs";
import { PACKAGE, sandbox } from "../support/sandbox.mjs";

function setUp(t, plan) {
  const box = sandbox(t);
  const claude = standIn(box, plan);
  return { claude, request: { prompt: "Hi", mode: "read", cwd: box.workspace, env: claude.env } };
}

/** Runs `body` in a Node process of its own, with `request` and `delegateToClaude` in scope. */
async function inChild(request, body) {
  const code = `import { delegateToClaude } from "skillway"; const request = ${JSON.stringify(request)}; ${body}`;
  return (await promisify(execFile)(process.execPath, ["--input-type=module", "-e", code], { cwd: PACKAGE })).stdout;
}

test("a run reports every step and then its answer", async (t) => {
  const { request } = setUp(t, { recording: "full-tools-hook" });
  const steps = [];
  assert.deepEqual(await delegateToClaude(request, (step) => steps.push(step)), {
    text: "Done.",
    sessionId: UNFINISHED_SESSION,
    model: "claude-opus-5-6",
    usage: { inputTokens: 400, outputTokens: 28, cacheReadTokens: 80, cacheWriteTokens: 40 },
    costUsd: 0.002376,
    turns: 5,
    apiKeySource: "ANTHROPIC_API_KEY",
    warnings: [],
  });
  assert.deepEqual(steps[0], { activity: "reading", subject: "a.txt", line: "reading: a.txt" });
  assert.equal(steps.length, 5);
});

test("a failure is an Error with a code", async (t) => {
  for (const [recording, code] of [
    ["api-401", "NOT_LOGGED_IN"],
    ["api-429", "API_ERROR"],
    ["max-turns", "FAILED"],
    ["resume-unknown", "UNKNOWN_SESSION"],
  ]) {
    const { request } = setUp(t, { recording, exit: 1 });
    await assert.rejects(delegateToClaude(request), { name: "Error", code: `SKILLWAY_CLAUDE_${code}` });
  }
});

test("an invalid request starts nothing", async (t) => {
  const { claude, request } = setUp(t);
  const env = { ...claude.env, CLAUDE_EXTRA_ARGS: "'open" };
  for (const change of [{ mode: "plan" }, { effort: "huge" }, { timeoutMs: NaN }, { timeoutMs: -1 }, { env }]) {
    await assert.rejects(delegateToClaude({ ...request, ...change }), { code: "SKILLWAY_INVALID_ARGUMENT" });
  }
  await assert.rejects(delegateToClaude(request, null, AbortSignal.abort()), { code: "SKILLWAY_ABORTED" });
  assert.deepEqual(claude.calls(), []);
});

test("an abort keeps the session and the text, and leaves no process", async (t) => {
  const { claude, request } = setUp(t, { ...UNFINISHED, hang: true });
  const abort = new AbortController();
  const running = delegateToClaude({ ...request, timeoutMs: Infinity }, () => abort.abort(), abort.signal);
  const { code, run } = await running.catch((error) => error);
  assert.deepEqual([code, run.sessionId, run.text], ["SKILLWAY_ABORTED", UNFINISHED_SESSION, "Looking."]);
  await claude.gone();
});

test("exiting Node ends a run", async (t) => {
  const { claude, request } = setUp(t, { ...UNFINISHED, hang: true });
  await inChild(request, "await delegateToClaude(request, () => process.exit());");
  assert.equal(claude.calls().length, 1);
  await claude.gone();
});

test("a progress callback that throws does not spoil the run", async (t) => {
  const { request } = setUp(t, { recording: "full-tools-hook" });
  assert.equal((await delegateToClaude(request, () => assert.fail("thrown"))).text, "Done.");
});

test("a 10 MB prompt arrives whole", async (t) => {
  const { claude, request } = setUp(t);
  const prompt = "né 日本\n".repeat(1_000_000);
  await delegateToClaude({ ...request, prompt });
  assert.ok(claude.calls()[0].prompt === prompt);
});

test("memory does not grow with the length of the stream", async (t) => {
  const said = { type: "assistant", message: { content: [{ type: "text", text: "x".repeat(50_000) }] } };
  const peakMegabytes = async (repeat) => {
    const { request } = setUp(t, { events: [said, toolUse("Read", { file_path: "a" })], repeat, recording: "text" });
    const body = "await delegateToClaude(request, () => {}); console.log(process.resourceUsage().maxRSS);";
    return Number(await inChild(request, body)) / 1024;
  };
  const [short, long] = [await peakMegabytes(200), await peakMegabytes(2000)];
  assert.ok(long - short < 20, `10 MB of stream took ${short} MB, and 100 MB took ${long} MB`);
});

test("the CLI is found by CLAUDE_BIN or on PATH", (t) => {
  const box = sandbox(t, { "my bin/claude": "#!/bin/sh\n" });
  assert.equal(findClaude({ PATH: box.path("my bin"), CLAUDE_BIN: undefined }), box.path("my bin/claude"));
  assert.equal(findClaude({ HOME: dirname(STAND_IN), CLAUDE_BIN: "~/claude-stand-in.mjs " }), STAND_IN);
  assert.equal(findClaude({ PATH: box.home }), null);
});

test("settings are saved and read back", (t) => {
  const box = sandbox(t, { "project.json": { defaultModel: "haiku" } });
  const files = { user: box.path("~/new/user.json"), project: box.path("project.json") };
  assert.deepEqual(saveClaudeSetting(files, "defaultModel", "opus"), [files.project]);
  assert.deepEqual(saveClaudeSetting(files, "allowFullMode", "false"), [files.user]);
  assert.throws(() => saveClaudeSetting(files, "defaultMode", "plan"), { code: "SKILLWAY_INVALID_ARGUMENT" });

  const { defaultModel, defaultMode, sources, fullModeRefusal } = readClaudeSettings(files);
  assert.deepEqual([defaultModel, defaultMode], ["opus", "read"]);
  assert.deepEqual(sources, { defaultModel: files.project, allowFullMode: files.user });
  assert.match(fullModeRefusal, /allowFullMode/);
});
