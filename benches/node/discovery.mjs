// Discovery through the addon and as `skillway list --json`, against pi's own loader.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadSkillsFromDir } from "@earendil-works/pi-coding-agent";
import { discoverSkills } from "skillway";
import { inFolder, median, spread, timings } from "./measure.mjs";
import { writeSkills } from "./skills.mjs";

const CLI = fileURLToPath(new URL("../../target/release/skillway", import.meta.url));
const ROUNDS = 40;

// The time includes starting the process, which pi's loader is spared.
function list(home, output) {
  const stdio = ["ignore", openSync(output, "w"), "ignore"];
  const { status } = spawnSync(CLI, ["list", "--json"], { cwd: home, env: { HOME: home }, stdio });
  closeSync(stdio[1]);
  assert.equal(status, 0);
}

const answer = (skills) => skills.map((skill) => [skill.name, skill.description, skill.file ?? skill.filePath]).sort();

async function discovering(home, count, ascii) {
  const [dir, output] = [join(home, ".claude/skills"), join(home, "list.json")];
  const expected = answer(writeSkills(dir, count, { ascii }));
  const sides = [
    () => loadSkillsFromDir({ dir, source: "user" }),
    () => discoverSkills([dir]),
    () => list(home, output),
  ];
  const [pi, addon] = await Promise.all(sides.map((side) => side()));
  for (const skills of [pi.skills, addon.skills, JSON.parse(readFileSync(output, "utf8"))]) {
    assert.deepEqual(answer(skills), expected);
  }
  const [baseline, throughAddon, throughCli] = await timings(ROUNDS, sides);
  const work = `Discover ${count.toLocaleString("en")} skills, ${ascii ? "ASCII" : "not ASCII"}`;
  const row = (times) => ({
    baseline: "pi's loadSkillsFromDir",
    baselineMs: median(baseline),
    oursMs: median(times),
    target: 8,
    spread: spread(baseline, times),
  });
  return [
    { work, ...row(throughAddon) },
    { work: `${work}, as skillway list --json`, ...row(throughCli) },
  ];
}

export default async function discovery() {
  const rows = [];
  for (const count of [1000, 10000]) {
    for (const ascii of [true, false]) rows.push(...(await inFolder((home) => discovering(home, count, ascii))));
  }
  return rows;
}
