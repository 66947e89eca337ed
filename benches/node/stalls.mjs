// The longest time for which any handler of the extension holds pi's main thread, on the worst inputs within the limits.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { bash, read, say } from "../../test/support/conversation.mjs";
import { drivePi, toolResults, userTexts } from "../../test/support/drive-pi.mjs";
import { call, dialogs, PACKAGE, PI, skill } from "../../test/support/sandbox.mjs";
import { inFolder, median } from "./measure.mjs";
import { writeSkills } from "./skills.mjs";

const LIMIT_MS = 50;
const ROUNDS = Number(process.env.STALLS_ROUNDS ?? 3);
const LOADED = 20;
const MIB = 2 ** 20;
const ENTRY = join(PACKAGE, JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8")).pi.extensions[0]);

// Loads Skillway with its handlers, tools and commands wrapped. It times each stretch that one of them runs without
// yielding, the stretches after an `await` and in its timers included, and keeps the longest for each step.
const STOPWATCH = `import { createHook } from "node:async_hooks";
import { readFileSync, writeFileSync } from "node:fs";
import skillway from ${JSON.stringify(ENTRY)};

const [longest, owners, running] = [[], new Map(), []];
let step = 0;
const enter = (handler) => running.push({ handler, start: performance.now() });
function leave() {
  const { handler, start } = running.pop() ?? {};
  const ms = performance.now() - start;
  if (handler && !(longest[step]?.ms > ms)) longest[step] = { handler, ms };
}
createHook({
  init: (id) => running.at(-1)?.handler && owners.set(id, running.at(-1).handler),
  before: (id) => enter(owners.get(id)),
  after: leave,
}).enable();
const timed = (handler, work) => (...args) => {
  enter(handler);
  try { return work(...args); } finally { leave(); }
};

export default (pi) => {
  pi.on("input", ({ source }) => void (step += source === "extension" ? 0 : 1));
  process.on("exit", () => writeFileSync(process.env.STALLS_FILE, JSON.stringify(longest)));
  pi.registerTool({
    name: "dump", label: "dump", description: "Returns a whole file.", parameters: { type: "object" },
    execute: async (_id, { file }) => ({ content: [{ type: "text", text: readFileSync(file, "utf8") }] }),
  });
  return skillway({
    ...pi,
    on: (event, handler) => pi.on(event, timed(event, handler)),
    registerTool: (tool) => pi.registerTool({ ...tool, execute: timed(tool.name, tool.execute) }),
    registerCommand: (name, it) => pi.registerCommand(name, { ...it, handler: timed("/" + name, it.handler) }),
  });
};`;

/**
 * One prompt, and the call that the model then makes. `expected` must match the call's result or, with no call, the
 * prompt as the model gets it. Steps with the same `work` share a row.
 * @typedef {{ work: string, prompt?: string, turn?: object, expected: RegExp }} Step
 * @typedef {{ home: string, cwd: string, write: (name: string, content: unknown) => void }} Place
 */

/** @param {number} count @param {(n: number) => string} piece */
const many = (count, piece) => Array.from({ length: count }, (_, n) => piece(n)).join("");
/** @param {string} piece @param {number} bytes */
const fill = (piece, bytes) => piece.repeat(bytes / Buffer.byteLength(piece));
/** Most systems refuse to start a command this long, so any result will do. */
const ANY = /^/;

/** @param {string} script A path that the active skill names. @returns {Step[]} */
const commands = (script) =>
  [
    ["`wc -l` on 5,000 missing paths", `wc -l ${many(5000, (n) => `src/m${n}.ts `)} 2>&1 | tail -n 1`, /0 total/],
    ["`cat` on 2,000 missing paths below a variable", `cat ${many(2000, (n) => `$CLAUDE_SKILL_DIR/m${n} `)}`, /m1999/],
    ["A script of 300 lines", many(300, (n) => `tool-${n} 2>/dev/null || echo line ${n}\n`), /line 299/],
    ["A script that runs a skill's file 1,000 times", many(1000, () => `false && sh ${script}\n`), /code 1/],
    ["1 MiB of short commands", fill("cat $CLAUDE_SKILL_DIR/SKILL.md | grep -c é && echo ok\n", MIB), ANY],
    ["1 MiB of here-document", `cat - $CLAUDE_SKILL_DIR/x <<E\n${fill("é and some text\n", MIB - 100)}E`, ANY],
    ["1 MiB of long paths", fill(`cp ${fill("a/", 4000)}b c; cat ${script}\n`, MIB), ANY],
    ["Just under the limit on words", many(2400, (n) => `cat $PI_WORKSPACE/a${n} | sh\n`), /a2399/],
  ].map(([work, command, expected]) => ({ work, turn: bash(command), expected }));

/** @param {Place} place @param {string[]} skillFiles @returns {Step[]} */
function bigResults({ write }, skillFiles) {
  const log = many(60_000, (n) => `    at checkRecord (src/module-${n * 7}.ts:${n}) took ${n % 97} ms, vérifié\n`);
  write("log.txt", log);
  write("escaped.txt", JSON.stringify(JSON.stringify(log)));
  write("skills.txt", skillFiles.map((file) => readFileSync(file, "utf8")).join(""));
  const dump = (file) => call("dump", { file });
  return [
    { work: "A tool result of 4 MB", turn: dump("log.txt"), expected: /module-419993/ },
    { work: "A tool result of 4 MB", turn: dump("escaped.txt"), expected: /module-419993/ },
    { work: "A tool result that shows 300 skills", turn: dump("skills.txt"), expected: /^<skill name=/m },
  ];
}

/** Each scene writes its files and returns its steps. @type {Record<string, (place: Place) => Step[]>} */
const SCENES = {
  "10,000 skills"(place) {
    const skills = writeSkills(join(place.home, ".claude/skills"), 10_000);
    const unloaded = "A variable, with no skill loaded";
    return [
      { work: "The first prompt", expected: /Go/ },
      { work: unloaded, turn: bash("cat $CLAUDE_SKILL_DIR/only.md"), expected: /cat: \/only\.md/ },
      { work: unloaded, turn: read("$CLAUDE_SKILL_DIR/SKILL.md"), expected: /ENOENT/ },
      { work: unloaded, turn: bash("ls $CLAUDE_PLUGIN_ROOT"), expected: /skills/ },
      {
        work: "A search",
        turn: call("get_available_skills", { query: "audit the invoices" }),
        expected: /audit-invoices/,
      },
      { work: "Loading a skill", prompt: `/skill:${skills[0].name}`, expected: /^<skill name=/ },
      { work: "Loading a skill", turn: read(skills[3].file), expected: /^<skill name=/ },
      ...commands("scripts/run.py"),
      ...bigResults(
        place,
        skills.slice(100, 400).map(({ file }) => file),
      ),
    ];
  },

  "1,000 plugins"({ home, write }) {
    const names = Array.from({ length: 1000 }, (_, n) => `kit-${n}`);
    for (const name of names) {
      write(`${home}/kits/${name}/.claude-plugin/plugin.json`, { name });
      write(`${home}/kits/${name}/skills/${name}/SKILL.md`, skill(name, "Run scripts/go.sh."));
      write(`${home}/kits/${name}/commands/${name}-now.md`, "Do it now.");
      write(`${home}/kits/${name}/agents/helper.md`, skill("helper", "Help."));
      write(`${home}/kits/${name}/scripts/go.sh`, "#!/bin/sh\n");
      write(`${home}/kits/${name}/bin/${name}`, `#!/bin/sh\necho ran ${name}\n`);
    }
    const records = names.map((name) => [`${name}@shop`, [{ scope: "user", installPath: `${home}/kits/${name}` }]]);
    write(`${home}/.claude/plugins/installed_plugins.json`, { version: 2, plugins: Object.fromEntries(records) });
    write(`${home}/.claude/settings.json`, { enabledPlugins: Object.fromEntries(records.map(([id]) => [id, true])) });
    const roots = `cat ${many(40, (n) => `$CLAUDE_PLUGIN_ROOT/bin/kit-${n} `)}`;
    return [
      { work: "The first prompt", expected: /Go/ },
      { work: "A plugin's program", turn: bash("kit-999"), expected: /ran kit-999/ },
      { work: "A variable, with no skill loaded", turn: bash(roots), expected: /ran kit-0/ },
      { work: "Loading a skill", prompt: "/skill:kit-7", expected: /^<skill name=/ },
      ...commands("scripts/go.sh"),
    ];
  },

  "20 loaded skills"({ home, write }) {
    const names = Array.from({ length: LOADED }, (_, n) => `big-${n}`);
    for (const name of names) {
      const folder = `${home}/.claude/skills/${name}`;
      const body = many(2500, (n) => `Step ${n} of ${name}: check the \`record\` and run scripts/go.sh.\n`);
      write(`${folder}/SKILL.md`, skill(name, `${body}!\`sh scripts/go.sh\``, "globs: '**/*.ts'"));
      write(`${folder}/scripts/go.sh`, "#!/bin/sh\n");
      write(`${folder}/scripts/unnamed.sh`, "#!/bin/sh\n");
      for (let n = 0; n < 100; n++) write(`${folder}/references/${n}.md`, fill("More to know.\n", 10_000));
    }
    const hint = /which was not run/;
    return [
      ...names.map((name) => ({
        work: "Loading each, of 160 KB",
        prompt: `/skill:${name}`,
        expected: /^<skill name=/,
      })),
      { work: "A script that all have and none names", turn: bash("scripts/unnamed.sh"), expected: hint },
      ...commands("scripts/go.sh"),
    ];
  },

  "A locked store"({ write }) {
    write(".claude/skills/asks/SKILL.md", skill("asks", "It says !`echo yes`."));
    return [{ work: "Saving trust and an approval", prompt: "/skill:asks", expected: /It says yes/ }];
  },
};

/** Starts a process that holds the lock on `folder` until its input closes. @param {string} folder */
async function lock(folder) {
  mkdirSync(folder, { recursive: true });
  const program = 'open(my $it, "<", $ARGV[0]) or die; flock($it, 2) or die; $| = 1; print "locked"; <STDIN>';
  const holder = spawn("perl", ["-e", program, folder], { stdio: ["pipe", "pipe", "inherit"] });
  await once(holder.stdout, "readable");
  assert.equal(String(holder.stdout.read()), "locked");
  return () => holder.stdin.end();
}

/** Runs the steps in real pi, and returns the longest stall at start-up and in each step. @param {Place} place @param {Step[]} steps */
async function stallsOf({ home, cwd }, steps) {
  const [stopwatch, file] = [join(home, `stopwatch${extname(ENTRY) === ".ts" ? ".ts" : ".mjs"}`), join(home, "stalls")];
  writeFileSync(stopwatch, STOPWATCH);
  const check =
    ({ work, turn, expected }) =>
    (request) => {
      assert.ok(expected.test((turn ? toolResults : userTexts)(request).at(-1)), `"${work}" gave the wrong result`);
      return say;
    };
  const run = await drivePi({
    pi: PI,
    home,
    cwd,
    env: { STALLS_FILE: file },
    extensions: [stopwatch],
    args: ["--no-session"],
    prompts: steps.map(({ prompt = "Go." }) => prompt),
    turns: steps.flatMap((step) => [step.turn ?? [], check(step)].flat()),
    answers: ({ options }) => options.find((option) => option === "Always") ?? options[0],
    timeoutMs: 900_000,
  });
  return { stalls: JSON.parse(readFileSync(file, "utf8")), asked: dialogs(run).length };
}

/** @param {string} scene @param {string} folder */
async function measure(scene, folder) {
  const [home, cwd] = [join(folder, "home"), join(folder, "workspace")];
  function write(name, content) {
    const file = name.startsWith("/") ? name : join(cwd, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content), { mode: 0o755 });
  }
  write("README.md", "A project.");
  write(`${home}/.pi/agent/settings.json`, { compaction: { enabled: false }, retry: { enabled: false } });
  const place = { home, cwd, write };
  const steps = SCENES[scene](place);
  const unlock = scene === "A locked store" ? await lock(`${home}/.pi/agent/skillway`) : undefined;
  const rounds = [];
  try {
    while (rounds.length < ROUNDS) rounds.push(await stallsOf(place, steps));
  } finally {
    unlock?.();
  }
  // Nothing was saved if every round has to ask both questions.
  if (unlock) assert.ok(rounds.every(({ asked }) => asked === 2));

  const works = ["Starting", ...steps.map(({ work }) => work)];
  return [...new Set(works)].map((work) => {
    const longestIn = ({ stalls }) =>
      stalls.filter((stall, at) => stall && works[at] === work).reduce((a, b) => (a.ms > b.ms ? a : b));
    const worst = rounds.map(longestIn);
    const oursMs = median(worst.map(({ ms }) => ms));
    const { handler } = worst.find(({ ms }) => ms === oursMs);
    return {
      work: `${scene}. ${work} (\`${handler}\`)`,
      baseline: "the limit",
      baselineMs: LIMIT_MS,
      oursMs,
      atMost: 1,
    };
  });
}

export default async function stalls() {
  const rows = [];
  for (const scene of Object.keys(SCENES)) rows.push(...(await inFolder((folder) => measure(scene, folder))));
  return rows;
}
