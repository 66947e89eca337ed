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
export const medians = async (rounds, sides) => (await timings(rounds, sides)).map(median);

/**
 * Every time of each side, in milliseconds. The order of the sides is reversed in every other round.
 * @param {number} rounds
 * @param {Array<() => unknown>} sides
 */
export async function timings(rounds, sides) {
  const times = sides.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [side, work] of round % 2 ? [...sides.entries()].reverse() : sides.entries()) {
      const start = performance.now();
      await work();
      times[side].push(performance.now() - start);
    }
  }
  return times;
}

/**
 * The lowest and the highest ratio of the medians, when the rounds are split into batches. This shows how far the
 * ratio can be trusted.
 * @param {number[]} baseline
 * @param {number[]} ours
 */
export function spread(baseline, ours, batches = 4) {
  const size = Math.floor(ours.length / batches);
  const batch = (times, at) => median(times.slice(at * size, (at + 1) * size));
  const ratios = Array.from({ length: batches }, (_, at) => batch(ours, at) / batch(baseline, at));
  return [Math.min(...ratios), Math.max(...ratios)];
}

/**
 * @template T
 * @param {(folder: string) => Promise<T>} work
 */
export async function inFolder(work) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "skillway-bench-")));
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}
