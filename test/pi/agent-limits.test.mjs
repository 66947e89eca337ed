// Subagents in real pi when things go wrong: errors, limits, an abort and a quit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bash, results, together } from "../support/conversation.mjs";
import { toolNames, toolResults } from "../support/drive-pi.mjs";
import { isRunning, sandbox, until } from "../support/sandbox.mjs";
import { agent, cast, delegate, requestsFor, resultsFor } from "../support/subagents.mjs";

const AGENTS = { "~/.claude/agents/brief.md": agent("brief", "Be brief.", "maxTurns: 2") };
const saying = (text, turn) => ({ text, ...turn });
const endings = (run) => run.events.filter((event) => event.type === "tool_execution_end" && !event.parentToolCallId);

test("an error, an overflow, a cut reply and maxTurns each give an honest partial result", async (t) => {
  const box = sandbox(t, AGENTS);
  const start = saying("Half done.", bash("echo one"));
  const tasks = {
    "Fail.": [start, { status: 500, error: "The server fell over" }],
    "Overflow.": [start, { status: 400, error: "This model's maximum context length is 200000 tokens" }],
    "Cut.": [
      { ...bash("touch cut"), finish: "length" },
      { text: "It was a dark and", finish: "length" },
    ],
    "Silent.": [start, { text: "" }],
  };
  const calls = [...Object.keys(tasks).map((task) => delegate(task)), delegate("Loop.", "brief")];
  const refused = [delegate(" "), delegate("Apart.", undefined, { isolation: "worktree" })];
  const turns = cast([together(...calls, ...refused)], { ...tasks, "Loop.": [start, bash("exit 1"), start] });
  const run = await box.pi({ prompts: ["go"], turns });

  assert.deepEqual([requestsFor(run, "Loop.").length, box.exists("cut")], [2, false]);
  const failed = endings(run).filter(({ isError }) => isError);
  assert.deepEqual(failed.map(({ toolCallId }) => toolCallId.at(-1)).sort(), ["0", "1", "5", "6"]);
  t.assert.snapshot(results(run).map((text) => text.split("\n")));
});

test("a subagent retries as pi's settings say", async (t) => {
  const box = sandbox(t, { ...AGENTS, "~/.pi/agent/settings.json": { retry: { maxRetries: 1, baseDelayMs: 1 } } });
  const once = (failure) => {
    const replies = [failure, { text: "Recovered." }];
    return [() => replies.shift()];
  };
  const tasks = {
    "Busy.": once({ status: 503, error: "Busy" }),
    "Broken.": once({ text: "Ha", finish: "network_error" }),
    "Refused.": once({ status: 401, error: "Wrong key" }),
  };
  const turns = cast([together(...Object.keys(tasks).map((task) => delegate(task)))], tasks);
  const [busy, broken, refused] = results(await box.pi({ prompts: ["go"], turns }));
  assert.deepEqual([busy, broken], ["Recovered.", "Recovered."]);
  assert.match(refused, /^Partial result.*Wrong key/);
});

test("nesting, the number at once and the number below one subagent have limits", async (t) => {
  const box = sandbox(t, AGENTS);
  const many = (count, task) => together(...Array.from({ length: count }, () => delegate(task)));
  // No reply is sent until eight have asked, so a smaller limit would hang and a larger one would show.
  const { promise: full, resolve } = Promise.withResolvers();
  let [running, most] = [0, 0];
  const begin = () => {
    most = Math.max(most, ++running);
    if (running === 8) resolve();
    return full.then(() => bash("true"));
  };
  const end = () => void running--;
  const run = await box.pi({
    prompts: ["go"],
    turns: cast([delegate("Recurse."), many(12, "Wide."), delegate("Spread.")], {
      "Recurse.": [delegate("Recurse.")],
      "Wide.": [begin, end],
      "Spread.": [many(34, "Leaf.")],
    }),
  });

  const levels = requestsFor(run, "Recurse.").filter((request) => toolResults(request).length === 0);
  assert.deepEqual(
    levels.map((request) => toolNames(request).includes("Agent")),
    [true, true, false],
  );
  assert.match(toolResults(requestsFor(run, "Recurse.")[3])[0], /^Tool Agent not found/);
  assert.deepEqual([most, requestsFor(run, "Wide.").length, requestsFor(run, "Leaf.").length], [8, 24, 32]);
  const refusal = "One subagent's task may start at most 32 further subagents. Nothing was run.";
  assert.deepEqual(resultsFor(run, "Spread.").slice(-3), ["done", refusal, refusal]);
});

for (const ending of ["an abort", "quitting"]) {
  test(`${ending} ends every subagent and its processes`, async (t) => {
    const box = sandbox(t, AGENTS);
    const hang = () => new Promise(() => {});
    const thinkers = Array.from({ length: 8 }, () => delegate("Think."));
    const turns = cast([together(delegate("Outer."), ...thinkers)], {
      "Outer.": [saying("Going down.", delegate("Inner."))],
      "Inner.": [bash("sleep 600 & echo $! > pid.new; mv pid.new pid; wait")],
      "Think.": [hang],
    });
    const interrupt = async ({ send, result }) => {
      await send({ type: "prompt", message: "go" });
      await until(() => box.exists("pid") && requestsFor(result, "Think.").length === 7);
      if (ending === "an abort") await send({ type: "abort" });
      else process.kill(Number(box.read("pi-pid")), "SIGTERM");
    };
    box.write({ "~/.pi/agent/settings.json": { shellCommandPrefix: "echo $PPID > pi-pid" } });
    const run = await box.pi({ prompts: [interrupt], turns }).catch((error) => {
      if (ending === "an abort" || !error.message.startsWith("pi exited early")) throw error;
      return error.result;
    });

    await until(() => !isRunning(box.read("pid")));
    assert.deepEqual([run.requests.length, run.stderr], [10, ""]);
    if (ending === "quitting") return;
    const texts = endings(run).map(({ result }) => result.content[0].text);
    assert.equal(texts.filter((text) => /^Partial result.*it was stopped/.test(text)).length, 9);
    assert.ok(texts.some((text) => text.includes("It last said:\nGoing down.")));
  });
}
