import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { bodyOf, read, sent } from "../support/conversation.mjs";
import { call, isRunning, PACKAGE, sandbox, skill, until } from "../support/sandbox.mjs";

const FILE = "~/.claude/skills/slow/SKILL.md";
const HANG = "sleep 600 & echo $PPID > pi; echo $! > pid.tmp; mv pid.tmp pid; wait";
const hanging = (t) =>
  sandbox(t, { [FILE]: skill("slow", `!\`${HANG}\``), "~/.claude/skills/slow/hang.sh": `#!/bin/sh\n${HANG}` });
const gone = (box) => until(() => !isRunning(box.read("pid")));
const ROUTES = {
  "a read": ["go", read(FILE)],
  "a script": ["go", call("run_skill_script", { skill: "slow", script: "hang.sh" })],
  "a typed skill": ["/skill:slow"],
};

for (const [route, [message, ...turns]] of Object.entries(ROUTES)) {
  const start = async (box, send) => {
    send({ type: "prompt", message });
    await until(() => box.exists("pid"));
  };

  if (turns.length > 0) {
    test(`an abort during ${route} leaves no process`, async (t) => {
      const box = hanging(t);
      async function abort({ send }) {
        await start(box, send);
        await send({ type: "abort" });
        await gone(box);
      }
      const run = await box.pi({ prompts: [abort, "still here"], turns });
      assert.equal(sent(run).at(-1), "still here");
    });
  }

  test(`quitting during ${route} leaves no process`, async (t) => {
    const box = hanging(t);
    async function quit({ send }) {
      await start(box, send);
      process.kill(Number(box.read("pi")), "SIGTERM");
      await new Promise(() => {});
    }
    await assert.rejects(box.pi({ prompts: [quit], turns }), /exited early/);
    await gone(box);
  });
}

test("a background child that holds the pipe does not hold the load up", async (t) => {
  const box = sandbox(t, { [FILE]: skill("slow", "!`sleep 20 & echo $! > pid; echo done`") });
  assert.equal(bodyOf(sent(await box.pi({ prompts: ["/skill:slow"] }))[0]), "done");
  if (isRunning(box.read("pid"))) process.kill(Number(box.read("pid")));
});

test("200 reloads leak no thread, descriptor or temporary folder", {
  skip: process.platform !== "linux",
}, async (t) => {
  const box = sandbox(t, {
    [FILE]: skill("slow", "!`echo $PPID > pi`"),
    "~/tmp/.keep": "",
    "~/again.mjs": `export default (pi) => pi.registerCommand("again", { handler: (_, ctx) => ctx.reload() });`,
  });
  const counts = [];
  const reloads =
    (times) =>
    async ({ send }) => {
      for (let n = 0; n < times; n++) await send({ type: "prompt", message: "/again" });
    };
  const count = () =>
    counts.push(["task", "fd"].map((kind) => readdirSync(`/proc/${box.read("pi").trim()}/${kind}`).length));
  const run = await box.pi({
    extensions: [PACKAGE, box.path("~/again.mjs")],
    env: { TMPDIR: box.path("~/tmp") },
    prompts: [reloads(2), "/skill:slow", count, reloads(200), "/skill:slow", count],
    timeoutMs: 300_000,
  });
  // Pools of threads and sockets breathe by a few. A leak would add hundreds.
  for (const at of [0, 1]) assert.ok(counts[1][at] <= counts[0][at] + 4, JSON.stringify(counts));
  assert.deepEqual(
    readdirSync(box.path("~/tmp")).filter((name) => name.startsWith("skillway")),
    [],
  );
  assert.equal(run.stderr, "");
});
