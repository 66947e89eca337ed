// Exercises what differs between platforms: loading, threads, files, child processes and their groups.
// It needs no dependency, so any runtime can run it: node test/release/smoke.mjs PACKAGE_FOLDER
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { isRunning, sandbox, skill, until } from "../support/sandbox.mjs";

const require = createRequire(import.meta.url);
const { expandTemplate, Session } = require(resolve(process.argv[2]));
const box = sandbox(
  { after: (remove) => process.on("exit", remove) },
  { "~/.claude/skills/greet/SKILL.md": skill("greet", "Greet $ARGUMENTS in !`echo français`.") },
);

const session = await Session.open({ workspace: box.workspace, env: { PATH: process.env.PATH, HOME: box.home } });
const { prompt } = await session.planPrompt("/skill:greet\nZoë").plan.run();
assert.match(prompt, /\nGreet Zoë in français\.\n/);
assert.throws(() => session.readSkillFile("absent", "a.md"), { code: "SKILLWAY_UNKNOWN_SKILL" });

const abort = new AbortController();
const hang = "!`sleep 600 & echo $! > draft; mv draft pid; wait`";
const hanging = expandTemplate(hang, { cwd: box.workspace }, null, abort.signal);
await until(() => box.exists("pid"));
abort.abort();
await assert.rejects(hanging, { code: "SKILLWAY_ABORTED" });
await until(() => !isRunning(box.read("pid")));

console.log(basename(Object.keys(require.cache).find((file) => file.endsWith(".node"))));
