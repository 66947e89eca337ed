import assert from "node:assert/strict";
import { watch } from "node:fs";
import { test } from "node:test";
import { sandbox, skill } from "../support/sandbox.mjs";

const STORE = "~/.pi/agent/skillway/approvals.json";
const names = (prefix, count) => Array.from({ length: count }, (_, n) => `${prefix}${n}`);
const skills = (all) =>
  Object.fromEntries(all.map((name) => [`.claude/skills/${name}/SKILL.md`, skill(name, `!\`echo ${name}\``)]));
const subjects = (box) => JSON.parse(box.read(STORE)).approvals.map(({ subject }) => subject);
const approve = (box, all, options) =>
  box.pi({
    args: ["--approve"],
    prompts: [all.map((name) => `/skill:${name}`).join(" and ")],
    answers: () => "Always",
    ...options,
  });

test("two pi processes that approve at once lose nothing", async (t) => {
  const [first, second] = [names("a", 40), names("b", 40)];
  const box = sandbox(t, skills([...first, ...second]));
  // Neither answers until both have asked, so that every pair of writes overlaps.
  const meetings = first.map(() => ({ arrived: 0, ...Promise.withResolvers() }));
  const asked = Promise.withResolvers();
  function answers(_dialog, index) {
    asked.resolve();
    if (++meetings[index].arrived === 2) meetings[index].resolve("Always");
    return meetings[index].promise;
  }
  const early = approve(box, first, { answers });
  await asked.promise; // By now it has read the address of its model, which the second run replaces.
  await Promise.all([early, approve(box, second, { answers })]);
  assert.deepEqual(subjects(box).sort(), [...first, ...second].map((name) => `echo ${name}`).sort());
});

test("a kill during a write loses no earlier approval, and blocks no later one", async (t) => {
  const earlier = names("old", 50_000);
  const approvals = earlier.map((subject) => ({ file: "/gone/SKILL.md", subject, hash: "0" }));
  const box = sandbox(t, {
    ...skills(["a", "b"]),
    [STORE]: { version: 1, approvals },
    "~/pid.mjs": `import { writeFileSync } from "node:fs"; export default () => writeFileSync("pid", String(process.pid));`,
  });
  const watcher = watch(box.path("~/.pi/agent/skillway"), () => {
    watcher.close();
    process.kill(Number(box.read("pid")), "SIGKILL");
  });
  await assert.rejects(approve(box, ["a"], { args: ["--approve", "-e", box.path("~/pid.mjs")] }), /exited early/);
  await approve(box, ["b"]);
  assert.deepEqual(
    subjects(box).filter((subject) => subject !== "echo a"),
    [...earlier, "echo b"],
  );
});
