// Runs the benchmarks that are named, or all of them, and prints each figure beside its target.

import { readdirSync } from "node:fs";

const SUPPORT = ["run", "measure", "skills", "plugins"];
const groups = readdirSync(import.meta.dirname).map((file) => file.replace(/\.mjs$/, ""));
// The first needs a process that has not loaded pi yet.
const NAMES = [...new Set(["placeholders", ...groups.filter((name) => !SUPPORT.includes(name))])];

/** @param {number} value */
const short = (value) => Number(value.toPrecision(3)).toLocaleString("en", { maximumSignificantDigits: 3 });

/**
 * A row has `baselineMs` and `oursMs`, or `baselineMb` and `oursMb`, and one goal: a `target` speed-up, a largest
 * ratio `atMost`, or `extraAtMost` megabytes. It may have a `unit` of its own, and the `spread` of its ratio.
 * @param {Record<string, any>} row
 */
function cells({ work, baseline, baselineMs, oursMs, baselineMb, oursMb, target, atMost, extraAtMost, ...more }) {
  const [theirs, ours, unit] =
    oursMs === undefined ? [baselineMb, oursMb, "MB"] : [baselineMs, oursMs, more.unit ?? "ms"];
  const ratio = (value) => (atMost < 1 ? `${short(value * 100)}%` : `${short(value)}×`);
  const [result, goal, met] = target
    ? [`${short(theirs / ours)}× as fast`, `${target}×`, theirs / ours >= target]
    : atMost
      ? [ratio(ours / theirs), ratio(atMost), ours / theirs <= atMost]
      : [`${short(ours - theirs)} MB more`, `${extraAtMost} MB`, ours - theirs <= extraAtMost];
  return [
    work,
    `${baseline}: ${short(theirs)} ${unit}`,
    `${short(ours)} ${unit}`,
    more.spread
      ? `${result} (${more.spread
          .map((it) => (target ? 1 / it : it))
          .sort((a, b) => a - b)
          .map(short)
          .join(" to ")})`
      : result,
    met ? goal : `${goal}, missed`,
  ];
}

const asked = process.argv.slice(2);
if (asked.some((name) => !NAMES.includes(name))) {
  console.error(`The benchmarks are: ${NAMES.join(", ")}`);
  process.exit(2);
}
console.log("| Work | Baseline | Skillway | Result | Target |\n|---|---|---|---|---|");
for (const name of NAMES.filter((known) => asked.length === 0 || asked.includes(known))) {
  const { default: measure } = await import(`./${name}.mjs`);
  for (const row of await measure()) console.log(`| ${cells(row).join(" | ")} |`);
}
