// Scripts the stand-in for the Claude Code CLI, and reads what it was given.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { call, isRunning, until } from "./sandbox.mjs";

export const STAND_IN = join(import.meta.dirname, "claude-stand-in.mjs");

/** The first lines of a recording: Claude says "Looking." and reads a.txt. */
export const UNFINISHED = { recording: "full-tools-hook", lines: 5 };
export const UNFINISHED_SESSION = "7a2fb069-c4fc-483b-aca2-5b10430424b8";

/**
 * @param {{root: string}} box A sandbox.
 * @param {object} plan What each run does, in this order.
 * @param {object[]} [plan.events] Events to print, `plan.repeat` times over.
 * @param {string} [plan.recording] A recording to replay in chunks of uneven size, up to `plan.lines`.
 * @param {string} [plan.stderr]
 * @param {boolean} [plan.hang] Whether to wait for a child that never ends, before `plan.exit`.
 */
export function standIn(box, plan = { recording: "text" }) {
  const log = join(box.root, "claude-calls.jsonl");
  const lines = () => (existsSync(log) ? readFileSync(log, "utf8").split("\n").slice(0, -1) : []);
  const calls = () => lines().map((line) => JSON.parse(line));
  return {
    env: { PATH: process.env.PATH, CLAUDE_BIN: STAND_IN, STAND_IN: JSON.stringify({ log, ...plan }) },
    /** Each run's `args`, `cwd`, `env`, `prompt` and `pids`. */
    calls,
    /** The value that each run was given for `flag`. */
    option: (flag) => calls().map(({ args }) => (args.includes(flag) ? args[args.indexOf(flag) + 1] : undefined)),
    /** Resolves once every process of every run has ended. */
    gone: () => until(() => !calls().some(({ pids }) => pids.some(isRunning))),
  };
}

/** The event of Claude using a tool. */
export const toolUse = (name, input) => ({
  type: "assistant",
  message: { content: [{ type: "tool_use", name, input }] },
});

/** Has pi's model call AskClaude with each of `calls` in turn. Adds `results` to what `box.pi` returns. */
export async function askClaude(box, calls, options) {
  const turns = calls.map((args) => call("AskClaude", { prompt: "Hi", ...args }));
  const session = await box.pi({ prompts: ["Ask Claude"], turns, ...options });
  const results = session.events
    .filter(({ type }) => type === "tool_execution_end")
    .map(({ result, isError }) => ({ text: box.scrub(result.content[0].text), details: result.details, isError }));
  return { ...session, results };
}
