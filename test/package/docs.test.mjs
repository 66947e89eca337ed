import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, globSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { PACKAGE, sandbox, skill } from "../support/sandbox.mjs";

const read = (file) => readFileSync(join(PACKAGE, file), "utf8");
const anchors = (file) =>
  [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link between pages leads somewhere", () => {
  const pages = globSync(["*.md", "docs/*.md", "{crates/*,examples}/README.md"], { cwd: PACKAGE });
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/]\((?!https:)([\w./-]*)(?:#([\w-]+))?\)/g)].map(([, path, anchor]) => ({
      page,
      file: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  const leads = ({ file, anchor }) => existsSync(join(PACKAGE, file)) && (!anchor || anchors(file).includes(anchor));
  assert.ok(links.length > 0);
  assert.deepEqual(
    links.filter((link) => !leads(link)),
    [],
  );
});

test("the examples on the API page run", (t) => {
  const box = sandbox(t, { "~/.claude/skills/release-notes/SKILL.md": skill("release-notes", "Notes for $1.") });
  mkdirSync(box.path("node_modules"));
  symlinkSync(PACKAGE, box.path("node_modules/skillway"));
  const options = { cwd: box.workspace, env: { PATH: process.env.PATH, HOME: box.home }, encoding: "utf8" };
  const outputs = [...read("docs/api.md").matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) =>
    execFileSync(process.execPath, ["--input-type=module", "--eval", code], options),
  );
  assert.equal(outputs[0], "Two and two is 4.\n");
  assert.match(outputs[1], /\nNotes for 1\.5\.0\.\n/);
});
