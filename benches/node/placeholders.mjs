// Placeholders through the addon, against what an extension would write in JavaScript.

import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { tmpdir } from "node:os";
import { promisify } from "node:util";
import { expandTemplate, findPlaceholders } from "skillway";
import { medians } from "./measure.mjs";

const SHELL = "/bin/bash";
const ROUNDS = 21;

// Both forms in one pattern. It knows nothing of examples, so the texts below have none.
const PATTERN = /(?<=^|\s)!`([^`]+)`|^[ \t]*```![ \t]*\r?\n([\s\S]*?)\r?\n[ \t]*```[ \t]*$/gm;

// Public skills have about ten backticks and one or two fence lines in each kilobyte.
const section = (note) => `## Review the change

Read the whole diff before you comment on any part of it. Start with the tests, because they say
what the author meant, and then follow each changed function to its callers. ${note}

- Keep each remark to one point, and say what you would do instead of what is there now.
- Quote the line that you mean, with its path, such as \`src/session.rs\`, so that it can be found.
- Leave formatting to the formatter. If it is not set up, say so once and move on to the rest.
- When a name misleads, suggest a better one rather than asking for a comment to explain it.

| Severity | Meaning | What to do |
|---|---|---|
| high | Data can be lost, or a secret can leak | Stop and tell the user at once |
| low | The code works but is hard to follow | Mention it at the end of the review |

\`\`\`bash
git fetch origin main
git diff --stat origin/main...HEAD
git log --format='%h %s' origin/main..HEAD
\`\`\`

If the branch is behind, say so first: a review of stale code wastes everybody's time. Finish with
a short verdict, and name the checks that you ran, such as \`npm test\`, and those that you did not.

`;

// Three placeholders in every 10 KB, the last of them at the very end.
function markdown(kilobytes, note) {
  const third = section(note).repeat(3);
  const page = `- Branch: !\`git branch\`\n\n${third}\`\`\`!\ngit status\n\`\`\`\n\n${third}${third}`;
  return `${page}- Log: !\`git log -5\`\n\n`.repeat(kilobytes / 10);
}

function findWithPattern(text) {
  const found = [];
  PATTERN.lastIndex = 0;
  for (let match = PATTERN.exec(text); match; match = PATTERN.exec(text)) {
    found.push({ command: match[1] ?? match[2], start: match.index, end: PATTERN.lastIndex });
  }
  return found;
}

async function expandWithExec(text) {
  const found = findWithPattern(text);
  const run = ({ command }) => promisify(exec)(command, { shell: SHELL, cwd: tmpdir() });
  const results = await Promise.all(found.map(run));
  const put = (rest, { start, end }, index) => rest.slice(0, start) + results[index].stdout.trim() + rest.slice(end);
  return found.reduceRight(put, text);
}

async function finding(size, kilobytes, script, note) {
  // Decoding gives a flat string, as reading a file does.
  const text = Buffer.from(markdown(kilobytes, note)).toString();
  assert.equal(findPlaceholders(text).length, (kilobytes / 10) * 3);
  assert.deepEqual(findPlaceholders(text), findWithPattern(text));
  const calls = 2000 / kilobytes;
  const repeat = (find) => () => {
    for (let call = 0; call < calls; call++) find(text);
  };
  const [baselineMs, oursMs] = await medians(ROUNDS, [findWithPattern, findPlaceholders].map(repeat));
  return {
    work: `Find the placeholders in ${size}, ${script}`,
    baseline: "one JavaScript regex",
    baselineMs: baselineMs / calls,
    oursMs: oursMs / calls,
    target: 10,
  };
}

async function expanding(host) {
  const lines = (line) => Array.from({ length: 16 }, (_, index) => line(index)).join("\n");
  const body = lines((index) => `- !\`echo ${index}\``);
  const ours = () => expandTemplate(body, { shell: SHELL, cwd: tmpdir() });
  const expected = lines((index) => `- ${index}`);
  assert.deepEqual([await ours(), await expandWithExec(body)], [expected, expected]);
  const [baselineMs, oursMs] = await medians(ROUNDS, [() => expandWithExec(body), ours]);
  return { work: `Expand 16 trivial commands, ${host}`, baseline: "Node exec", baselineMs, oursMs, target: 3 };
}

export default async function placeholders() {
  const [ascii, other] = ["Take your time over it.", "Ça vaut la peine → 慢慢来 ✅"];
  return [
    await finding("10 KB", 10, "ASCII", ascii),
    await finding("10 KB", 10, "not ASCII", other),
    await finding("1 MB", 1000, "ASCII", ascii),
    await finding("1 MB", 1000, "not ASCII", other),
    await expanding("in bare Node.js"),
    // Node.js forks to start a child, which takes longer in a larger process.
    await import("@earendil-works/pi-coding-agent").then(() => expanding("with pi loaded")),
  ];
}
