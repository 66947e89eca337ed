// Ten times the input, in time and in memory. Each size runs in a process of its own: `node scaling.mjs WORK FOLDER`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { delegateToClaude, Session, scanScriptFile } from "skillway";
import { inFolder, median, medians } from "./measure.mjs";
import { agent, hook, times, writeFiles as write, writePlugins } from "./plugins.mjs";
import { writeSkills } from "./skills.mjs";

const ROUNDS = 5;
const SKILL = ".claude/skills/big/SKILL.md";

/** @param {string} home */
const open = (home) => Session.open({ workspace: join(home, "work"), env: { HOME: home } });
/** @param {string} piece @param {number} bytes */
const fill = (piece, bytes) => piece.repeat(bytes / Buffer.byteLength(piece));

/** Opens a session, and has it decide on a call that the last of its hooks or rules matches. @param {string} home */
async function lastMatch(home) {
  const input = JSON.stringify({ path: "last.txt", content: "" });
  return (await open(home)).plan({ type: "beforeTool", id: "1", name: "write", input });
}

/** @param {string} home @param {object} settings */
const writeSettings = (home, settings) =>
  write(home, { ".claude/settings.json": settings, ".pi/agent/skillway.json": { automation: "allow" } });

/** `write` makes the input, at scale 1 or 10. `run` does the work and checks its answer. */
const WORKS = {
  "10,000 skills, found and indexed": {
    write: (home, scale) => writeSkills(join(home, ".claude/skills"), 1000 * scale),
    async run(home) {
      const session = await open(home);
      await session.prepare();
      assert.ok([1000, 10_000].includes(session.roots()[0].count));
    },
  },
  "500 plugins with agents and hooks, read and matched": {
    write: (home, scale) => writePlugins(home, 50 * scale),
    run: async (home) => assert.ok((await lastMatch(home)).hooks),
  },
  "1,000 hooks, read and matched": {
    write(home, scale) {
      const groups = [...times(100 * scale - 1, (n) => hook(`mcp__server${n}__.*`, n)), hook("Write", 0)];
      writeSettings(home, { hooks: { PreToolUse: groups } });
    },
    run: async (home) => assert.ok((await lastMatch(home)).hooks),
  },
  "1,000 deny rules, read and matched": {
    write(home, scale) {
      const deny = [...times(100 * scale - 1, (n) => `Edit(secrets-${n}/**)`), "Edit(last.txt)"];
      writeSettings(home, { permissions: { deny } });
    },
    run: async (home) => assert.match((await lastMatch(home)).refusal, /last\.txt/),
  },
  "1,000 agents, read": {
    write: (home, scale) =>
      write(home, Object.fromEntries(times(100 * scale, (n) => [`.claude/agents/a${n}.md`, agent(`a${n}`)]))),
    run: async (home) => assert.match((await open(home)).agentCatalog(), /a0/),
  },
  "A 2 MB skill, rendered": {
    write: (home, scale) =>
      write(home, { [SKILL]: fill("Vérify $ARGUMENTS with `x` in ${PI_WORKSPACE}.\n", 200_000 * scale) }),
    async run(home) {
      const { prompt } = await (await open(home)).planPrompt("/skill:big it").plan.run();
      assert.ok(prompt.endsWith(`Vérify it with \`x\` in ${home}/work.\n</skill>\n\nit`));
    },
  },
  "A 1 MB command, rewritten": {
    write: (home, scale) =>
      write(home, {
        [SKILL]: "Body.",
        command: `cat $CLAUDE_SKILL_DIR/SKILL.md - <<'E'\n${fill("é and text\n", 100_000 * scale)}E`,
      }),
    async run(home) {
      const values = [readFileSync(join(home, "command"), "utf8")];
      assert.match((await open(home)).beforeCall({ id: "1", kind: "shell", values }).rewritten, /^export /);
    },
  },
  "A 4 MB script, scanned": {
    write: (home, scale) =>
      write(home, {
        "a.py": `import requests\n${fill('def f(a):\n    return [x + "é" for x in a]\n', 400_000 * scale)}requests.get(u)\n`,
      }),
    run: async (home) =>
      assert.equal((await scanScriptFile(join(home, "a.py"))).findings.at(-1).category, "network-egress"),
  },
  "A 50 MB stream from Claude": {
    write(home, scale) {
      const step = {
        type: "assistant",
        message: { content: [{ type: "tool_use", name: "Read", input: { file_path: "é".repeat(200) } }] },
      };
      const result = { type: "result", subtype: "success", result: "Done.", session_id: "id" };
      const stream = `${fill(`${JSON.stringify(step)}\n`, 5_000_000 * scale)}${JSON.stringify(result)}\n`;
      write(home, { stream, claude: "#!/bin/sh\nexec cat stream\n" });
    },
    async run(home) {
      const env = { PATH: process.env.PATH, CLAUDE_BIN: join(home, "claude") };
      assert.equal((await delegateToClaude({ prompt: "Hi", mode: "none", cwd: home, env })).text, "Done.");
    },
  },
};

/** Memory is how far the first run raises the peak. @param {string} work @param {string} home */
async function measureHere(work, home) {
  const idle = process.memoryUsage.rss();
  await WORKS[work].run(home);
  const mb = (process.resourceUsage().maxRSS * 1024 - idle) / 1e6;
  const [ms] = await medians(ROUNDS, [() => WORKS[work].run(home)]);
  console.log(JSON.stringify({ ms, mb }));
}

/** A child inherits its parent's peak memory, so a small shell stands between. @param {string} work @param {string} home */
function measureApart(work, home) {
  return JSON.parse(execFileSync("sh", ["-c", '"$@"; exit', "sh", process.execPath, import.meta.filename, work, home]));
}

/** @param {string} work @param {string} folder */
async function compare(work, folder) {
  const sizes = [1, 10].map((scale) => ({ home: join(folder, `x${scale}`), scale, runs: [] }));
  for (const { home, scale } of sizes) {
    mkdirSync(join(home, "work"), { recursive: true });
    WORKS[work].write(home, scale);
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { home, runs } of sizes) runs.push(measureApart(work, home));
  }
  const [[baselineMs, oursMs], [baselineMb, oursMb]] = ["ms", "mb"].map((key) =>
    sizes.map(({ runs }) => median(runs.map((run) => run[key]))),
  );
  const row = { baseline: "a tenth of it", atMost: 12 };
  return [
    { work, ...row, baselineMs, oursMs },
    { work: `${work}: memory`, ...row, baselineMb, oursMb },
  ];
}

export default async function scaling() {
  const rows = [];
  for (const work of Object.keys(WORKS)) rows.push(...(await inFolder((folder) => compare(work, folder))));
  return rows;
}

if (process.argv[1] === import.meta.filename) await measureHere(process.argv[2], process.argv[3]);
