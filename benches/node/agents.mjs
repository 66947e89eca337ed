// What a subagent costs inside real pi: the time to its first request, its memory, and what it leaves behind.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bash, results, together } from "../../test/support/conversation.mjs";
import { drivePi, MODELS, PROVIDER, userTexts } from "../../test/support/drive-pi.mjs";
import { call, PACKAGE, PI } from "../../test/support/sandbox.mjs";
import { agent, cast, delegate, requestsFor } from "../../test/support/subagents.mjs";
import { inFolder, median } from "./measure.mjs";

const START_ROUNDS = 7;
const AT_ONCE = 8;
const IN_A_ROW = 200;
/** Subagents that run before the leak is measured, so that the code they need is compiled. */
const WARM_UP = 40;

/** @typedef {(options: object) => Promise<any>} Run */

// The tool `weigh` collects garbage, and returns pi's memory in megabytes.
const SCALES = `import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");
export default (pi) => pi.registerTool({
  name: "weigh", label: "weigh", description: "Weighs pi", parameters: { type: "object", properties: {} },
  async execute() {
    for (let round = 0; round < 3; round++) await new Promise((resolve) => setTimeout(resolve, 20)).then(() => collect());
    const { rss, heapUsed, external } = process.memoryUsage();
    return { content: [{ type: "text", text: JSON.stringify({ resident: rss / 1e6, live: (heapUsed + external) / 1e6 }) }], details: {} };
  },
});`;

/** Each round starts a new pi, so the subagent is its first. @param {Run} run @param {string} home */
async function firstRequest(run, home) {
  const [children, subagents] = [[], []];
  for (let round = 0; round < START_ROUNDS; round++) {
    let started = 0;
    const startSubagent = () => {
      started = performance.now();
      return delegate("Go.");
    };
    const arrive = (times) => () => void times.push(performance.now() - started);
    async function startChild() {
      const env = { PATH: process.env.PATH, HOME: home, PI_OFFLINE: "1", PI_SKIP_VERSION_CHECK: "1" };
      const args = ["--provider", PROVIDER, "--model", MODELS[0], "--no-session", "--print", "Child."];
      started = performance.now();
      await once(spawn(PI, args, { cwd: home, env, stdio: "ignore" }), "exit");
    }
    const script = cast([startSubagent], { "Go.": [arrive(subagents)] });
    const turns = (request) => (userTexts(request)[0] === "Child." ? arrive(children)() : script(request));
    await run({ prompts: ["Hi", startChild], turns });
  }
  assert.deepEqual([children.length, subagents.length], [START_ROUNDS, START_ROUNDS]);
  const work = "From the call to a subagent's first request";
  return { work, baseline: "a child pi", baselineMs: median(children), oursMs: median(subagents), target: 10 };
}

/** @param {Run} run */
async function memory(run) {
  // The last subagent to arrive weighs pi, while the others wait for their replies.
  const { promise: weighed, resolve } = Promise.withResolvers();
  let arrived = 0;
  const wait = () => (++arrived === AT_ONCE ? call("weigh") : weighed);
  const all = together(...Array.from({ length: AT_ONCE }, () => delegate("Wait.")));
  const done = await run({
    turns: cast([bash("seq 1000"), call("weigh"), all], { "Wait.": [bash("seq 1000"), wait, () => resolve()] }),
  });
  const before = JSON.parse(results(done)[1]).resident;
  const last = requestsFor(done, "Wait.").at(-1);
  const during = JSON.parse(last.messages.at(-1).content).resident;
  const work = `Resident memory for each of ${AT_ONCE} running subagents`;
  const oursMb = before + (during - before) / AT_ONCE;
  return { work, baseline: "pi with none", baselineMb: before, oursMb, extraAtMost: 10 };
}

/** Each subagent reads 50 KB, so keeping their conversations would cost 10 MB. @param {Run} run */
async function leak(run) {
  const several = (count) => Array.from({ length: count }, () => delegate("Read."));
  const main = [...several(WARM_UP), call("weigh"), ...several(IN_A_ROW), call("weigh")];
  const done = await run({ turns: cast(main, { "Read.": [call("read", { path: "large.txt" })] }) });
  assert.equal(requestsFor(done, "Read.").length, 2 * (WARM_UP + IN_A_ROW));
  const [baselineMb, oursMb] = [WARM_UP, -1].map((at) => JSON.parse(results(done).at(at)).live);
  const work = `Live memory after ${IN_A_ROW} subagents in a row, with their results in the conversation`;
  return { work, baseline: "before them", baselineMb, oursMb, extraAtMost: 3 };
}

export default function agents() {
  return inFolder(async (home) => {
    mkdirSync(join(home, ".claude/agents"), { recursive: true });
    writeFileSync(join(home, ".claude/agents/worker.md"), agent("worker", "Work."));
    writeFileSync(join(home, "scales.mjs"), SCALES);
    writeFileSync(join(home, "large.txt"), `${"x".repeat(99)}\n`.repeat(500));
    const extensions = [PACKAGE, join(home, "scales.mjs")];
    const run = (options) => drivePi({ pi: PI, home, extensions, prompts: ["Hi"], timeoutMs: 600_000, ...options });
    return [await firstRequest(run, home), await memory(run), await leak(run)];
  });
}
