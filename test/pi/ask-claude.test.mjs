// The AskClaude tool in real pi, with a stand-in for the CLI.
import assert from "node:assert/strict";
import { test } from "node:test";
import { askClaude, standIn, toolUse, UNFINISHED, UNFINISHED_SESSION } from "../support/claude.mjs";
import { toolResults } from "../support/drive-pi.mjs";
import { call, sandbox } from "../support/sandbox.mjs";

const SO_FAR = `Claude's text so far:\nLooking.\n\n[sessionId: ${UNFINISHED_SESSION} | claude-opus-5-6 | full mode | billed to an API key (ANTHROPIC_API_KEY)]`;

const updates = ({ events }) => events.filter(({ type }) => type === "tool_execution_update");
const progress = (session) => updates(session).at(-1).partialResult.content[0].text.split("\n");

/** A step that prompts, and goes on with `next` once Claude has made progress. */
const whileClaudeWorks = (next) => async (rpc) => {
  const progressed = rpc.waitFor(({ type }) => type === "tool_execution_update");
  await rpc.send({ type: "prompt", message: "Ask Claude" });
  await progressed;
  await next(rpc);
};

test("the answer has the session, the tokens and the cost in its footer and its details", async (t) => {
  const box = sandbox(t);
  const claude = standIn(box, { recording: "full-tools-hook" });
  const session = await askClaude(box, [{}], { env: claude.env });
  const steps = [
    "reading: a.txt",
    "editing: a.txt",
    "running: cat a.txt",
    "running: exit 3",
    "tool error: Exit code 3",
  ];

  assert.deepEqual(toolResults(session.requests[1]), [
    `Done.\n\n[sessionId: ${UNFINISHED_SESSION} | claude-opus-5-6 | full mode | billed to an API key (ANTHROPIC_API_KEY) | tokens: 400 in, 28 out, 120 cached | cost: $0.0024]`,
  ]);
  assert.deepEqual(session.results[0].details, {
    sessionId: UNFINISHED_SESSION,
    model: "claude-opus-5-6",
    mode: "full",
    resumed: false,
    usage: { inputTokens: 400, outputTokens: 28, cacheReadTokens: 80, cacheWriteTokens: 40 },
    costUsd: 0.002376,
    apiKeySource: "ANTHROPIC_API_KEY",
    turns: 5,
    steps,
    stepCount: 5,
    warnings: [],
  });
  assert.deepEqual(progress(session), steps);
  assert.deepEqual([claude.option("--model"), claude.calls()[0].cwd], [["sonnet"], box.workspace]);
});

test("every parameter reaches the CLI, which runs though pi itself runs inside Claude Code", async (t) => {
  const box = sandbox(t, { "~/my café/a.txt": "" });
  const claude = standIn(box);
  const params = {
    prompt: "--help\n$(date)",
    model: "Opus",
    mode: "none",
    thinking: "max",
    sessionId: "s1",
    cwd: "~/my café",
    systemPrompt: "One",
    appendSystemPrompt: "Two",
    timeoutMinutes: 1.5,
  };
  const env = { ...claude.env, CLAUDECODE: "1", CLAUDE_EXTRA_ARGS: '--name "a b" --tools Bash' };
  const { results } = await askClaude(box, [params], { env });

  const flags = ["--model", "--tools", "--effort", "--resume", "--system-prompt", "--append-system-prompt", "--name"];
  assert.deepEqual(flags.flatMap(claude.option), ["opus", "", "max", "s1", "One", "Two", "a b"]);
  const [run] = claude.calls();
  assert.deepEqual([run.prompt, run.cwd, run.env.CLAUDECODE], [params.prompt, box.path("~/my café"), undefined]);
  assert.ok(!run.args.includes("Bash"));
  assert.match(results[0].text, /^Hello\.\n\nNote: Ignored extra .* none mode: --tools\.\n\n.* whole conversation]$/);
});

test("bad input is a tool error and starts nothing", async (t) => {
  const box = sandbox(t);
  const claude = standIn(box);
  const calls = [{ cwd: "gone" }, { model: "--bare" }, { sessionId: "-c" }, { prompt: " " }, { timeoutMinutes: 0 }];
  const { results } = await askClaude(box, calls, { env: claude.env });
  assert.deepEqual(
    results.map(({ text, isError }) => isError && text),
    [
      "The working directory (cwd) does not exist: {workspace}/gone",
      'Invalid model "--bare": it must not start with "-".',
      'Invalid session id "-c": it must not start with "-".',
      "The prompt is empty.",
      "The timeout must be greater than zero.",
    ],
  );
  assert.deepEqual(claude.calls(), []);
});

test("a missing CLI says how to install it", async (t) => {
  const box = sandbox(t);
  const { results } = await askClaude(box, [{}], {
    args: ["--tools", "AskClaude"],
    env: { CLAUDE_BIN: box.path("claude") },
  });
  assert.ok(results[0].isError);
  assert.match(results[0].text, /npm install -g @anthropic-ai\/claude-code.*CLAUDE_BIN/);
});

for (const [name, plan, expected] of [
  ["no login", { recording: "not-logged-in" }, /^Not logged in to Claude Code\. Run `claude \/login`/],
  ["an unknown session", { recording: "resume-unknown" }, /No conversation found[^[]*$/],
  ["a limit on turns", { recording: "max-turns" }, /maximum number of turns \(1\)\n\n\[sessionId: a478739e-/],
  ["full mode as root", { stderr: "… cannot be used with root/sudo privileges" }, /as root\. Use mode "read"/],
  [
    "a stream that stops",
    UNFINISHED,
    /without a result\.\n\nClaude's text so far:\nLooking\.\n\n\[sessionId: 7a2fb069-/,
  ],
]) {
  test(`${name} is a tool error`, async (t) => {
    const box = sandbox(t);
    const { results } = await askClaude(box, [{}], { env: standIn(box, { ...plan, exit: 1 }).env });
    assert.ok(results[0].isError);
    assert.match(results[0].text, expected);
  });
}

test("an API failure shows its retries and is a tool error", async (t) => {
  const box = sandbox(t);
  const session = await askClaude(box, [{}], { env: standIn(box, { recording: "api-429", exit: 1 }).env });
  assert.equal(progress(session)[1], "retrying: 429 rate_limit (attempt 2 of 2)");
  assert.deepEqual(
    [session.results[0].isError, session.results[0].details.errorCode],
    [true, "SKILLWAY_CLAUDE_API_ERROR"],
  );
});

test("a fraction of a minute is a time limit", async (t) => {
  const box = sandbox(t);
  const claude = standIn(box, { ...UNFINISHED, hang: true });
  const { results } = await askClaude(box, [{ timeoutMinutes: 0.02 }], { env: claude.env });
  assert.match(results[0].text, /^Claude Code timed out after 1\.2 seconds\. Raise timeoutMinutes/);
  await claude.gone();
});

test("an abort keeps the session and the text, and leaves no process", async (t) => {
  const box = sandbox(t);
  const claude = standIn(box, { ...UNFINISHED, hang: true });
  const abort = whileClaudeWorks(async ({ send }) => {
    await send({ type: "abort" });
    await claude.gone();
  });
  const { results } = await askClaude(box, [{}], { env: claude.env, prompts: [abort] });
  assert.deepEqual([results[0].isError, results[0].text], [true, `Claude Code was aborted.\n\n${SO_FAR}`]);
});

test("quitting pi leaves no process", async (t) => {
  const box = sandbox(t);
  const claude = standIn(box, { ...UNFINISHED, hang: true });
  // The driver answers a step that throws with SIGTERM.
  const quit = whileClaudeWorks(() => Promise.reject(new Error("quit")));
  await assert.rejects(
    box.pi({ env: claude.env, prompts: [quit], turns: [call("AskClaude", { prompt: "Hi" })] }),
    /quit/,
  );
  assert.equal(claude.calls().length, 1);
  await claude.gone();
});

test("a flood of steps keeps updates and details small", async (t) => {
  const box = sandbox(t);
  const claude = standIn(box, { events: [toolUse("Bash", { command: "ls" })], repeat: 3000, recording: "text" });
  const session = await askClaude(box, [{}], { env: claude.env });
  const { steps, stepCount } = session.results[0].details;
  assert.deepEqual([steps.length, stepCount, progress(session).length], [50, 3000, 50]);
  assert.ok(updates(session).length < 1000);
});
