// Counts how often search puts a right skill first, and among the first three.
//
//   node benches/search/accuracy.mjs QUERIES.tsv FOLDER...
//
// The table has the columns `query` and `answers`, in which `|` separates the names of the right skills.
// Every SKILL.md below the folders is searched. Of several skills with one name, the first is kept.

import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSkill, rankSkills } from "skillway";

const [table, ...folders] = process.argv.slice(2);
if (folders.length === 0) {
  console.error("Usage: node benches/search/accuracy.mjs QUERIES.tsv FOLDER...");
  process.exit(2);
}

const byName = new Map();
for (const folder of folders) {
  for (const name of globSync(["**/SKILL.md", ".*/**/SKILL.md"], { cwd: folder }).sort()) {
    const skill = parseSkill(readFileSync(join(folder, name), "utf8"));
    if (skill.name && !byName.has(skill.name)) byName.set(skill.name, skill);
  }
}
const skills = [...byName.values()].map(({ name, description, triggers }) => ({ name, description, triggers }));

const [header, ...rows] = readFileSync(table, "utf8")
  .trimEnd()
  .split(/\r?\n/)
  .map((line) => line.split("\t"));
const places = rows.map((row) => {
  const answers = row[header.indexOf("answers")].split("|");
  return rankSkills(row[header.indexOf("query")], skills).findIndex((at) => answers.includes(skills[at].name));
});
/** @param {number} count */
const within = (count) => places.filter((place) => place >= 0 && place < count).length;
console.log(`${skills.length} skills, ${rows.length} queries: ${within(1)} first, ${within(3)} in the first three`);
