// How long a search and the catalog hold the main thread, with 10,000 skills.

import assert from "node:assert/strict";
import { join } from "node:path";
import { Session } from "skillway";
import { inFolder, median } from "./measure.mjs";
import { writeSkills } from "./skills.mjs";

const COUNT = 10_000;
const ROUNDS = 5;
const BUDGET = { baseline: "the most that a handler may take", baselineMs: 50, atMost: 1 };

/**
 * Runs `work`, and returns the longest time for which the event loop could not turn, in milliseconds.
 * @param {() => unknown} work
 */
async function longestStall(work) {
  let [last, longest] = [performance.now(), 0];
  const tick = () => {
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - last)];
  };
  const timer = setInterval(tick, 1);
  await work();
  tick();
  clearInterval(timer);
  return longest;
}

export default function search() {
  return inFolder(async (home) => {
    const { name } = writeSkills(join(home, ".claude/skills"), COUNT)[617];
    const [searches, catalogs] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      // Each session builds its index anew.
      const session = await Session.open({ workspace: home, env: { HOME: home } });
      const find = async () => assert.equal(JSON.parse(await session.searchForModel(name)).skills[0].name, name);
      searches.push(await longestStall(find));
      catalogs.push(await longestStall(() => assert.match(session.catalog(true), /…and \d+ more/)));
    }
    return [
      { work: "Main thread during the first search of 10,000 skills", ...BUDGET, oursMs: median(searches) },
      { work: "Main thread for the catalog of 10,000 skills", ...BUDGET, oursMs: median(catalogs) },
    ];
  });
}
