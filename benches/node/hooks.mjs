// What hooks cost inside real pi, with 50 plugins that have some.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bash, results } from "../../test/support/conversation.mjs";
import { drivePi } from "../../test/support/drive-pi.mjs";
import { command, matching, on } from "../../test/support/hooks.mjs";
import { PACKAGE, PI } from "../../test/support/sandbox.mjs";
import { inFolder, median } from "./measure.mjs";

const PLUGINS = 50;
const CALLS = Number(process.env.SKILLWAY_BENCH_CALLS ?? 101);
const TRIVIAL_HOOK = "echo -n x >> ran";
/** A command of bare words, one that has a hook, and one that has to be parsed to see that it has none. */
const COMMANDS = ["true", ": hooked", "true 'a b' && true src/main.rs"];

// One copy is loaded before Skillway and one after, so each call has four stamps: around the two handlers.
// After the last stamp, pi's own process starts the trivial hook's shell directly.
const STOPWATCH = `import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
const { stamps, direct } = (globalThis.times ??= { stamps: [], direct: [] });
export default (pi) => {
  pi.on("tool_call", () => void stamps.push(performance.now()));
  pi.on("tool_result", async () => {
    if (stamps.push(performance.now()) % 4) return;
    const start = performance.now();
    const child = spawn("bash", ["-c", ${JSON.stringify(TRIVIAL_HOOK.replace("ran", "direct"))}]);
    child.stdin.on("error", () => {}).end("{}\\n");
    await once(child, "close");
    direct.push(performance.now() - start);
  });
  pi.on("agent_settled", () => writeFileSync("times.json", JSON.stringify({ stamps, direct })));
};`;

/** The kinds of matcher that real plugins have. None takes the command `true`. @param {number} n */
const hooksOfPlugin = (n) => ({
  PreToolUse: [
    ...matching("Edit|Write|MultiEdit", command("exit 2")),
    ...matching(`mcp__server${n}__.*`, command("exit 2")),
    ...(n === 0 ? matching("Bash", command(TRIVIAL_HOOK, { if: "Bash(: hooked)" })) : []),
  ],
  PostToolUse: matching("Bash", command("exit 2", { if: `Bash(git task${n}:*)` })),
  SubagentStop: on(command("exit 2")),
});

/** @param {string} file @param {unknown} content */
function write(file, content) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
}

export default function hooks() {
  return inFolder(async (folder) => {
    const [home, cwd] = [join(folder, "home"), join(folder, "workspace")];
    const plugins = Array.from({ length: PLUGINS }, (_, n) => join(home, `plugin-${n}`));
    for (const [n, root] of plugins.entries()) {
      write(join(root, ".claude-plugin/plugin.json"), { name: `plugin-${n}` });
      write(join(root, "hooks/hooks.json"), { hooks: hooksOfPlugin(n) });
    }
    write(join(home, ".pi/agent/skillway.json"), { plugins, automation: "allow" });
    const watches = ["first.mjs", "last.mjs"].map((name) => join(cwd, name));
    for (const file of watches) write(file, STOPWATCH);

    const turns = Array.from({ length: CALLS }, () => COMMANDS.map(bash)).flat();
    const extensions = [watches[0], PACKAGE, watches[1]];
    const run = await drivePi({
      pi: PI,
      home,
      cwd,
      extensions,
      mode: "print",
      prompts: ["Hi"],
      turns,
      timeoutMs: 300_000,
    });
    assert.deepEqual(new Set(results(run)), new Set(["(no output)"]));
    assert.equal(readFileSync(join(cwd, "ran"), "utf8").length, CALLS);

    const { stamps, direct } = JSON.parse(readFileSync(join(cwd, "times.json"), "utf8"));
    const calls = (at) => Array.from({ length: CALLS }, (_, n) => stamps.slice((n * COMMANDS.length + at) * 4));
    const handlers = (at) =>
      median(calls(at).map(([called, started, ended, returned]) => started - called + returned - ended));
    const unmatched = {
      work: `Handlers on a call that matches none of ${PLUGINS} plugins' hooks`,
      baseline: "pi running `true`",
      baselineMs: median(calls(0).map(([, started, ended]) => ended - started)),
    };
    return [
      { ...unmatched, oursMs: handlers(0), atMost: 0.02 },
      { ...unmatched, work: "The same for a command with quotes and a path", oursMs: handlers(2), atMost: 0.02 },
      {
        work: "Handlers on a call with one trivial hook",
        baseline: "pi's process starting that shell directly",
        baselineMs: median(direct),
        oursMs: handlers(1),
        atMost: 1.3,
      },
    ];
  });
}
