// Exercises what differs between platforms: loading, threads, files, child processes and their groups.
// It needs no dependency, so any runtime can run it: node test/release/smoke.mjs PACKAGE_FOLDER
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { isRunning, sandbox, skill, until } from "../support/sandbox.mjs";

const require = createRequire(import.meta.url);
const { expandTemplate, runHooks, sampleHookPayload, Session } = require(resolve(process.argv[2]));
const box = sandbox(
  { after: (remove) => process.on("exit", remove) },
  {
    "~/.claude/skills/greet/SKILL.md": skill("greet", "Greet $ARGUMENTS in !`echo français`."),
    "~/.claude/agents/helper.md": skill("helper", "You help."),
  },
);

const session = await Session.open({ workspace: box.workspace, env: { PATH: process.env.PATH, HOME: box.home } });
const { prompt } = await session.planPrompt("/skill:greet\nZoë").plan.run();
assert.match(prompt, /\nGreet Zoë in français\.\n/);
assert.throws(() => session.readSkillFile("absent", "a.md"), { code: "SKILLWAY_UNKNOWN_SKILL" });

const subagent = session.startSubagent("1", session.assign("helper"));
assert.match(subagent.planSubagentStart().systemPrompt, /You help\./);

// A hook is given its payload on stdin, and answers on stderr.
const guard = { type: "command", command: "grep -q PreToolUse && echo refused >&2; exit 2" };
const [hooks, cwd] = [{ hooks: { PreToolUse: [{ hooks: [guard] }] } }, box.workspace];
assert.match((await runHooks(hooks, sampleHookPayload("PreToolUse", cwd), { cwd })).blocks[0], /: refused$/);

const abort = new AbortController();
const hang = "!`sleep 600 & echo $! > draft; mv draft pid; wait`";
const hanging = expandTemplate(hang, { cwd: box.workspace }, null, abort.signal);
await until(() => box.exists("pid"));
abort.abort();
await assert.rejects(hanging, { code: "SKILLWAY_ABORTED" });
await until(() => !isRunning(box.read("pid")));

console.log(basename(Object.keys(require.cache).find((file) => file.endsWith(".node"))));
