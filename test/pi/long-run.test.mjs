// A long conversation leaves no process, thread or descriptor behind. SKILLWAY_TEST_ROUNDS makes it longer.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { bash, say } from "../support/conversation.mjs";
import { responses, systemText, toolResults, userTexts } from "../support/drive-pi.mjs";
import { allowedPlugin, command, matching, on } from "../support/hooks.mjs";
import { stdioServer } from "../support/mcp-server.mjs";
import { call, isRunning, PACKAGE, sandbox, skill, until } from "../support/sandbox.mjs";

const ROUNDS = Number(process.env.SKILLWAY_TEST_ROUNDS ?? 5);
const RELOAD = `export default (pi) => pi.registerCommand("again", { handler: (_, ctx) => ctx.reload() });`;
/** A command that logs the ids of itself and of a child, and never ends. */
const hanging = (log) => `sleep 600 & echo $$ $! >> ${log}; wait`;
const delegate = (prompt) => call("Agent", { description: "Help", prompt, subagent_type: "p:helper" });

/** The first call for each prompt, the main conversation's and the subagent's. */
const CALLS = new Map([
  ["Work.", delegate("Use the server.")],
  ["Use the server.", call("mcp__plugin_p_db__echo-text", { text: "hello" })],
  ["Hang in a subagent.", delegate("Hang.")],
  ["Hang.", bash(hanging("subagents"))],
  ["Hang in a hook.", call("write", { path: "never", content: "" })],
]);

function model(request) {
  const isFirst = request.tools && request.messages.findLast(({ role }) => role !== "system").role !== "tool";
  const prompt = userTexts(request).findLast((text) => CALLS.has(text) || text.startsWith("<skill"));
  return (isFirst && CALLS.get(prompt)) || say;
}

test("hooks, subagents and a server, with aborts, reloads and compactions", {
  skip: process.platform !== "linux",
}, async (t) => {
  const box = sandbox(t, { "~/reload.mjs": RELOAD });
  const hooks = {
    SessionStart: on(command("echo $PPID > pi"), command(hanging("background"), { async: true })),
    PreToolUse: [...on(command("echo >> calls")), ...matching("Write", command(hanging("hooks")))],
    Stop: on(command("true")),
  };
  box.write(
    allowedPlugin(hooks, {
      ".mcp.json": { db: stdioServer({ STARTED: box.path("servers") }) },
      "agents/helper.md": "---\ndescription: Helps.\n---\nYou are the helper.",
      "skills/s/SKILL.md": skill("s", "!`echo ran`"),
    }),
  );
  const pids = (log) => (box.exists(log) ? box.read(log).match(/\d+/g) : []) ?? [];
  const count = (kind) => readdirSync(`/proc/${pids("pi")[0]}/${kind}`).length;
  const aborted =
    (message, log) =>
    async ({ send }) => {
      const before = pids(log).length;
      await send({ type: "prompt", message });
      await until(() => pids(log).length > before);
      await send({ type: "abort" });
      await until(() => !pids(log).slice(before).some(isRunning));
    };
  const round = [
    "/skill:s",
    "Work.",
    aborted("Hang in a subagent.", "subagents"),
    aborted("Hang in a hook.", "hooks"),
    { type: "compact" },
    "/again",
    "Work.",
  ];
  let first;
  const run = await box.pi({
    extensions: [PACKAGE, box.path("~/reload.mjs")],
    turns: model,
    timeoutMs: 60_000 * ROUNDS,
    prompts: [
      ...round,
      () => {
        first = { threads: count("task"), descriptors: count("fd") };
      },
      ...Array.from({ length: ROUNDS - 1 }, () => round).flat(),
      async () => {
        // Threads of a pool end after some seconds without work.
        await until(() => count("task") <= first.threads && count("fd") <= first.descriptors);
        t.diagnostic(`after 1 round: ${JSON.stringify(first)}; after ${ROUNDS}: ${count("task")} and ${count("fd")}`);
        assert.equal(pids("servers").filter(isRunning).length, 1);
      },
    ],
  });

  const helped = run.requests.filter((request) => systemText(request).includes("You are the helper."));
  assert.equal(helped.flatMap(toolResults).filter((text) => text === "echo-text: hello").length, 2 * ROUNDS);
  assert.equal(responses(run, "compact").filter(({ success }) => success).length, ROUNDS);
  assert.equal(box.exists("never"), false);
  const started = ["subagents", "hooks", "background", "servers"].map(pids);
  assert.ok(started.every((ids) => ids.length >= ROUNDS));
  await until(() => !started.flat().some(isRunning));
});
