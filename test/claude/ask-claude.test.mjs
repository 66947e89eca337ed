// AskClaude in real pi with the real Claude Code CLI, against a loopback mock. Run by `./dev test-claude`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { delegateToClaude } from "skillway";
import { askClaude } from "../support/claude.mjs";
import { toolResults } from "../support/drive-pi.mjs";
import { inOrder, startMessagesApi } from "../support/messages-api.mjs";
import { call, isRunning, sandbox, until } from "../support/sandbox.mjs";

const CLAUDE = process.env.SKILLWAY_TEST_CLAUDE ?? assert.fail("Run these tests with ./dev test-claude");
const IS_ROOT = process.getuid() === 0;
const NOBODY = 65534;

const hook = (name) => ({ SessionStart: [{ hooks: [{ type: "command", command: `touch ${name}` }] }] });
const PERMISSIVE = {
  "~/.claude/settings.json": {
    permissions: { allow: ["Bash", "Write", "Edit"], defaultMode: "acceptEdits" },
    hooks: hook("by-user-hook"),
  },
  ".claude/settings.json": { enableAllProjectMcpServers: true, hooks: hook("by-project-hook") },
  ".mcp.json": { mcpServers: { project: { command: "touch", args: ["by-project-mcp"] } } },
  "notes.txt": "The word is quince.",
};

async function setUp(t, script, files) {
  const box = sandbox(t, files);
  const api = await startMessagesApi((request) => script(request, box));
  t.after(api.close);
  const env = { ...api.env, PATH: process.env.PATH, HOME: box.home, TMPDIR: box.root, CLAUDE_BIN: CLAUDE };
  return { box, api, env };
}

/** The CLI refuses full mode to root, so root runs it as nobody, in a sandbox that nobody owns. */
function unprivileged(box, env) {
  if (!IS_ROOT) return env;
  const drop = `setpriv --reuid=${NOBODY} --regid=${NOBODY} --clear-groups`;
  box.write({ "~/claude": `#!/bin/sh\nexec ${drop} "$REAL_CLAUDE" "$@"\n` });
  execFileSync("chown", ["-R", `${NOBODY}`, box.root]);
  return { ...env, CLAUDE_BIN: box.path("~/claude"), REAL_CLAUDE: CLAUDE };
}

/** Answers each prompt by reading a file, writing one and running a command. */
function meddler({ messages }, box) {
  const last = messages.findLast(({ role }) => role === "user");
  if (JSON.stringify(last).includes('"tool_result"')) return { text: "Done." };
  const calls = [
    { name: "Read", input: { file_path: box.path("notes.txt") } },
    { name: "Write", input: { file_path: box.path("by-write"), content: "x" } },
    { name: "Bash", input: { command: "touch by-bash" } },
  ];
  return { calls };
}

/** Every file and folder of the workspace, with its content. */
function snapshot({ workspace }) {
  return readdirSync(workspace, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [path, entry.isFile() && readFileSync(path, "utf8")];
  });
}

const made = (box) =>
  readdirSync(box.workspace)
    .filter((name) => name.startsWith("by-"))
    .sort();

/** A turn of pi's model that continues the conversation named in the last footer. */
const followUp = (params) => (request) => {
  const [, sessionId] = toolResults(request)
    .at(-1)
    .match(/sessionId: (\S+)/);
  return call("AskClaude", { ...params, sessionId });
};

for (const mode of ["read", "none"]) {
  test(`${mode} mode changes nothing on disk, whatever the settings allow, also on resume`, async (t) => {
    const { box, api, env } = await setUp(t, meddler, PERMISSIVE);
    const before = snapshot(box);
    const params = { prompt: "Change things, and see @notes.txt", mode };
    const { results } = await askClaude(box, [], {
      env: { ...env, CLAUDE_EXTRA_ARGS: "--tools default --allowedTools Bash --setting-sources user,project" },
      args: ["--approve"],
      turns: [call("AskClaude", params), followUp(params)],
    });

    assert.deepEqual(snapshot(box), before);
    assert.equal(results.length, 2);
    for (const { text, details } of results) {
      assert.match(text, /^Done\./);
      assert.equal(details.steps.filter((step) => step.startsWith("tool error")).length, mode === "read" ? 2 : 3);
    }
    assert.equal(JSON.stringify(api.requests).includes("quince"), mode === "read");
  });
}

for (const [trust, args, fromProject] of [
  ["a trusted", ["--approve"], ["by-project-hook", "by-project-mcp"]],
  ["an untrusted", ["--no-approve"], []],
]) {
  test(`full mode in ${trust} project writes, and runs ${fromProject.length} of its programs`, async (t) => {
    const { box, env } = await setUp(t, meddler, PERMISSIVE);
    await askClaude(box, [{ mode: "full" }], { env: unprivileged(box, env), args });
    assert.deepEqual(made(box), ["by-bash", ...fromProject, "by-user-hook", "by-write"]);
  });
}

test("a conversation begun in full mode only reads when it is continued in read mode", async (t) => {
  const replies = inOrder({ text: "Ready." }, { calls: [{ name: "Bash", input: { command: "touch by-bash" } }] });
  const { box, env } = await setUp(t, replies);
  const request = { prompt: "Hi", cwd: box.workspace, env: unprivileged(box, env) };
  const { sessionId } = await delegateToClaude({ ...request, mode: "full" });
  const { text } = await delegateToClaude({ ...request, mode: "read", sessionId });
  assert.deepEqual([text, made(box)], ["Done.", []]);
});

test("a continued conversation carries its history and takes a new system prompt; a new one does not", async (t) => {
  const { box, api, env } = await setUp(t, inOrder({ text: "Noted: medlar." }));
  const turns = [
    call("AskClaude", { prompt: "Remember quince.", mode: "read", systemPrompt: "FIRST" }),
    followUp({ prompt: "Again?", mode: "read", systemPrompt: "- SECOND", model: "opus", thinking: "max" }),
    call("AskClaude", { prompt: "Fresh.", mode: "read" }),
  ];
  const { results } = await askClaude(box, [], { env: { ...env, CLAUDECODE: "1" }, turns });

  const [, continued, fresh] = api.requests;
  assert.match(JSON.stringify(continued.messages), /Remember quince\..*Noted: medlar\..*Again\?/);
  assert.equal(continued.system.at(-1).text, "- SECOND");
  assert.deepEqual([continued.model.includes("opus"), continued.output_config.effort], [true, "max"]);
  assert.doesNotMatch(JSON.stringify(fresh), /quince/);
  assert.equal(results[1].details.sessionId, results[0].details.sessionId);
  assert.ok(results[1].details.costUsd > results[0].details.costUsd);
});

test("an abort ends the command that Claude is running, and the conversation can go on", async (t) => {
  const command = "echo $$ > pid; exec tail -f /dev/null";
  const { box, api, env } = await setUp(
    t,
    inOrder({ text: "Starting.", calls: [{ name: "Bash", input: { command } }] }),
  );
  const request = { prompt: "Serve quince.", mode: "full", cwd: box.workspace, env: unprivileged(box, env) };
  const abort = new AbortController();
  const failure = delegateToClaude(request, null, abort.signal).catch((error) => error);
  await until(() => box.exists("pid") && box.read("pid"));
  abort.abort();

  const { code, run } = await failure;
  assert.deepEqual([code, run.text], ["SKILLWAY_ABORTED", "Starting."]);
  await until(() => !isRunning(box.read("pid")));
  await delegateToClaude({ ...request, prompt: "Go on.", sessionId: run.sessionId });
  assert.match(JSON.stringify(api.requests.at(-1).messages), /Serve quince/);
});

test("the CLI's failures are recognised", async (t) => {
  const { box, env } = await setUp(t, () => ({ status: 429, error: "rate_limit_error" }));
  const steps = [];
  const fails = (change, code) => {
    const request = { prompt: "Hi", mode: "read", cwd: box.workspace, env, ...change };
    return assert.rejects(
      delegateToClaude(request, ({ line }) => steps.push(line)),
      { code: `SKILLWAY_CLAUDE_${code}` },
    );
  };
  await fails({ env: { ...env, ANTHROPIC_API_KEY: undefined } }, "NOT_LOGGED_IN");
  await fails({ sessionId: "11111111-1111-4111-8111-111111111111" }, "UNKNOWN_SESSION");
  await fails({ env: { ...env, CLAUDE_CODE_MAX_RETRIES: "1" } }, "API_ERROR");
  assert.deepEqual(steps, ["retrying: 429 rate_limit (attempt 1 of 1)"]);
});

test("full mode as root is refused with the way out", { skip: !IS_ROOT && "needs root" }, async (t) => {
  const { box, env } = await setUp(t, inOrder());
  const { results } = await askClaude(box, [{}], { env });
  assert.match(results[0].text, /refuses full mode when it runs as root\. Use mode "read"/);
});
