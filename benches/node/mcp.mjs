// Opening a session beside a large .claude.json, against merely parsing that file in JavaScript.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Session } from "skillway";
import { inFolder, medians } from "./measure.mjs";

const ROUNDS = 11;
/** Each project's history takes about 10 KB. */
const PROJECTS = 2000;

async function opening(home) {
  const [file, workspace, agentDir] = [".claude.json", "project", ".pi/agent"].map((name) => join(home, name));
  const history = Array.from({ length: 100 }, (_, n) => ({ display: `Explain step ${n} of the plan. `.repeat(3) }));
  const projects = Object.fromEntries(Array.from({ length: PROJECTS }, (_, n) => [`/projects/${n}`, { history }]));
  const text = JSON.stringify({ projects, mcpServers: { db: { command: "db-server" } } });
  for (const folder of [workspace, agentDir]) mkdirSync(folder, { recursive: true });
  writeFileSync(file, text);
  writeFileSync(join(agentDir, "skillway.json"), JSON.stringify({ automation: "allow" }));
  const sides = [
    () => Object.keys(JSON.parse(readFileSync(file, "utf8")).mcpServers),
    async () => {
      const session = await Session.open({ workspace, env: { HOME: home } });
      return session.selectServers().launches.map(({ name }) => name);
    },
  ];
  for (const side of sides) assert.deepEqual(await side(), ["db"]);
  const [baselineMs, oursMs] = await medians(ROUNDS, sides);
  const work = `Open a session with a .claude.json of ${Math.round(text.length / 1e6)} MB, off the main thread`;
  return [{ work, baseline: "JSON.parse of the file", baselineMs, oursMs, atMost: 1 }];
}

export default () => inFolder(opening);
