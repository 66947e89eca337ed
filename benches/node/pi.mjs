// What Skillway costs inside real pi, with 1,000 foreign skills and 50 plugins: start-up, tool calls and memory.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bash, results } from "../../test/support/conversation.mjs";
import { drivePi, systemText } from "../../test/support/drive-pi.mjs";
import { PACKAGE, PI } from "../../test/support/sandbox.mjs";
import { inFolder, median, spread, timings } from "./measure.mjs";
import { writePlugins } from "./plugins.mjs";
import { writeSkills } from "./skills.mjs";

const START_ROUNDS = 80;
const MEMORY_ROUNDS = 7;
const CALLS = 101;
const OUTPUT_BYTES = 50_000;

/** @typedef {(options: object) => Promise<any>} Run */

// One copy is loaded before Skillway and one after, so each call has four stamps: around the two handlers.
const STOPWATCH = `import { writeFileSync } from "node:fs";
const stamps = (globalThis.stamps ??= []);
export default (pi) => {
  pi.on("tool_call", () => void stamps.push(performance.now()));
  pi.on("tool_result", () => (stamps.push(performance.now()) % 4 ? undefined : { content: [{ type: "text", text: "seen" }] }));
  pi.on("agent_settled", () => writeFileSync("stamps.json", JSON.stringify(stamps)));
};`;

/** @param {Run} plain @param {Run} ours @param {"print" | "rpc"} mode */
async function starting(plain, ours, mode) {
  const sides = [plain, ours].map((run) => () => run({ mode }));
  const told = await Promise.all(sides.map(async (side) => systemText((await side()).requests[0])));
  assert.deepEqual(
    told.map((text) => text.includes("<available-skills>")),
    [false, true],
  );
  const times = await timings(START_ROUNDS, sides);
  const [baselineMs, oursMs] = times.map(median);
  const work = `Start pi and answer one prompt, ${mode} mode`;
  return {
    work,
    baseline: "pi with no skills and no extension",
    baselineMs,
    oursMs,
    atMost: 1.1,
    spread: spread(...times),
  };
}

/** @param {Run} plain @param {Run} idle */
async function firstRequest(plain, idle) {
  const size = async (run) => JSON.stringify((await run({ env: { CLAUDE_BIN: "/nonexistent" } })).requests[0]).length;
  const [baselineMs, oursMs] = [await size(plain), await size(idle)];
  const work = "The first request, with no skills and no Claude Code";
  return { work, baseline: "stock pi", baselineMs, oursMs, unit: "characters", atMost: 1.1 };
}

/** @param {Run} ours @param {string} cwd */
async function handling(ours, cwd) {
  const log = (word) =>
    Array.from({ length: 2000 }, (_, n) => `    at ${word} (src/module-${n * 7}.ts:${n}) took ${n % 97} ms\n`);
  const outputs = { ASCII: log("checkRecord"), "not ASCII": log("vérifié 已经检查") };
  for (const [name, lines] of Object.entries(outputs)) {
    writeFileSync(join(cwd, name), Buffer.from(lines.join("")).subarray(0, OUTPUT_BYTES));
  }
  const watches = ["first.mjs", "last.mjs"].map((name) => join(cwd, name));
  for (const file of watches) writeFileSync(file, STOPWATCH);
  const commands = ["true", ...Object.keys(outputs).map((name) => `cat '${name}'`)];
  const turns = Array.from({ length: CALLS }, () => commands.map(bash)).flat();
  const run = await ours({ extensions: [watches[0], PACKAGE, watches[1]], turns, timeoutMs: 300_000 });
  assert.deepEqual(
    results(run),
    turns.map(() => "seen"),
  );

  const stamps = JSON.parse(readFileSync(join(cwd, "stamps.json"), "utf8"));
  const calls = (at) => Array.from({ length: CALLS }, (_, n) => stamps.slice((n * commands.length + at) * 4));
  const row = (at, work, atMost) => ({
    work,
    baseline: "pi running `true`",
    baselineMs: median(calls(0).map(([, started, ended]) => ended - started)),
    oursMs: median(calls(at).map(([called, started, ended, returned]) => started - called + returned - ended)),
    atMost,
  });
  const large = Object.keys(outputs).map((name, at) => row(at + 1, `The same with 50 KB of output, ${name}`, 0.2));
  return [row(0, "Handlers on a call unrelated to skills", 0.02), ...large];
}

/** @param {Run} plain @param {Run} ours */
async function memory(plain, ours) {
  const sizes = [[], []];
  for (let round = 0; round < MEMORY_ROUNDS; round++) {
    for (const [side, run] of [plain, ours].entries()) {
      // The first call's output is long enough to need the index of excerpts.
      const kibibytes = results(await run({ turns: [bash("seq 1000"), bash("ps -o rss= -p $PPID")] }))[1];
      sizes[side].push((Number(kibibytes) * 1024) / 1e6);
    }
  }
  const [baselineMb, oursMb] = sizes.map(median);
  return {
    work: "Resident memory after a tool call",
    baseline: "pi with no extension",
    baselineMb,
    oursMb,
    extraAtMost: 25,
  };
}

export default function pi() {
  return inFolder(async (folder) => {
    const cwd = join(folder, "workspace");
    mkdirSync(cwd);
    writeSkills(join(folder, "full/.claude/skills"), 1000);
    writePlugins(join(folder, "full"), 50);
    const runner = (home, extensions) => (options) =>
      drivePi({ pi: PI, home: join(folder, home), cwd, extensions, mode: "print", prompts: ["Hi"], ...options });
    const [plain, ours] = [runner("empty", []), runner("full", [PACKAGE])];
    return [
      await firstRequest(plain, runner("empty", [PACKAGE])),
      await starting(plain, ours, "print"),
      await starting(plain, ours, "rpc"),
      ...(await handling(ours, cwd)),
      await memory(plain, ours),
    ];
  });
}
