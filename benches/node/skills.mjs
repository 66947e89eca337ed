// Writes folders of skills, shaped like public ones, for the benchmarks. The same call gives the same bytes.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const VERBS = "review migrate profile document deploy audit translate summarise refactor monitor".split(" ");
const THINGS = "invoices schemas dashboards releases contracts pipelines queries tickets images backups logs".split(
  " ",
);
const WORDS = `account branch budget cache change check client column config customer deadline draft error event export
field filter format history index label layout limit message metric module option owner package page policy record
region report request result review route sample section server source status summary table target template
threshold timeline version warning window worker`.split(/\s+/);
const LINKS = ["before the", "with each", "unless the", "for every", "against the", "and note its", "after the"];
const ACCENTED = "Déjà vérifié → 已经检查 ✅";

// A linear congruential generator: enough to vary the text.
function chooser(seed) {
  let state = seed * 7919 + 17;
  return (list) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return list[(state >>> 8) % list.length];
  };
}

function sentence(pick) {
  const tail = () => `${pick(LINKS)} ${pick(WORDS)} ${pick(WORDS)}`;
  return `First ${pick(VERBS)} the ${pick(WORDS)} ${pick(WORDS)} ${tail()}, then ${pick(VERBS)} it ${tail()}.`;
}

// Most public skills have a plain description. Some quote it, fold it, or add further keys.
function frontmatter(index, name, description) {
  const plain = `description: ${description}\n`;
  const shapes = [
    plain,
    plain,
    plain,
    `description: "${description}"\n`,
    `description: >-\n  ${description.replaceAll(". ", ".\n  ")}\n`,
    `${plain}license: MIT\n`,
    `${plain}allowed-tools: Read, Grep, Bash(git diff:*)\n`,
    `${plain}license: Apache-2.0\nmetadata:\n  category: operations\n  version: "1.${index % 7}"\n`,
    `${plain}version: 2.1.0\ntags: [reports, quality]\n`,
    `${plain}argument-hint: "[path]"\nallowed-tools:\n  - Read\n  - Bash\n`,
  ];
  return `---\nname: ${name}\n${shapes[index % shapes.length]}---\n`;
}

function body(index, name, pick) {
  const lines = (count, prefix) => Array.from({ length: count }, () => prefix + sentence(pick)).join("\n");
  const section = () => `## The ${pick(WORDS)} ${pick(WORDS)}

${lines(3, "")}

${lines(4, "- ")}

\`\`\`bash
python3 scripts/run.py --${pick(WORDS)} ${pick(WORDS)}-${index} --out ${pick(WORDS)}.json
\`\`\`
`;
  const sections = Array.from({ length: 3 + (index % 7) }, section);
  return `\n# ${name}\n\n${sections.join("\n")}\nFor the details, read \`references/guide.md\`.\n`;
}

/**
 * Writes `count` skills into `dir`, each with a body of 3 to 8 KB. One in two has `references/`, one in three has
 * `scripts/`. With `ascii: false`, descriptions hold accents, Chinese and an emoji.
 * Returns the `{ name, description, file }` of each.
 */
export function writeSkills(dir, count, { ascii = true } = {}) {
  return Array.from({ length: count }, (_, index) => {
    const pick = chooser(index);
    const [verb, thing] = [pick(VERBS), pick(THINGS)];
    const name = `${verb}-${thing}-${index}`;
    const use = `Use when the user asks to ${verb} ${thing} or mentions a ${pick(WORDS)} ${pick(WORDS)}.`;
    const description = `Helps to ${verb} ${thing}. ${sentence(pick)} ${use}${ascii ? "" : ` ${ACCENTED}`}`;
    const write = (folder, file, text, mode) => {
      mkdirSync(join(dir, name, folder), { recursive: true });
      writeFileSync(join(dir, name, folder, file), text, { mode });
    };
    write("", "SKILL.md", frontmatter(index, name, description) + body(index, name, pick));
    if (index % 2 === 0) write("references", "guide.md", `# Guide\n\n${sentence(pick)}\n${sentence(pick)}\n`);
    if (index % 3 === 0) write("scripts", "run.py", `#!/usr/bin/env python3\nprint("${name}")\n`, 0o755);
    return { name, description, file: join(dir, name, "SKILL.md") };
  });
}
