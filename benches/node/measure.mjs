// What the benchmarks share: medians, and a throwaway folder.

import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * The median time of each side, in milliseconds. The sides take turns, so that a busy machine slows all of them.
 * @param {number} rounds
 * @param {Array<() => unknown>} sides
 */
export async function medians(rounds, sides) {
  const times = sides.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [side, work] of sides.entries()) {
      const start = performance.now();
      await work();
      times[side].push(performance.now() - start);
    }
  }
  return times.map(median);
}

/**
 * @template T
 * @param {(folder: string) => Promise<T>} work
 */
export async function inFolder(work) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "skillway-bench-")));
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}
