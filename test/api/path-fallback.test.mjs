import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { resolveCommandFallback, resolveCommandVariables, resolvePathFallback } from "skillway";
import { folderWith } from "../support/folder.mjs";

const home = folderWith({ after });
const [workspace, pluginRoot] = [join(home, "work"), join(home, "it's a $plugin")];
const folder = join(pluginRoot, "skills/demo");
mkdirSync(workspace);
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "notes.md"), "from the skill");
writeFileSync(join(pluginRoot, "go.sh"), '#!/bin/sh\necho "$1"\n', { mode: 0o644 });

const demo = { name: "demo", folder, pluginRoot };
const options = { workspace, home, skills: [demo] };

test("a missing path leads to the skill, with a message", () => {
  const path = join(folder, "notes.md");
  assert.deepEqual(resolvePathFallback("notes.md", options), {
    written: "notes.md",
    file: { skill: "demo", path },
    message: `"notes.md" is not in the workspace; used "${path}" from the skill "demo".`,
  });
  assert.equal(resolvePathFallback("none.md", options), null);
  assert.equal(resolveCommandFallback("rm notes.md", options), null);
});

test("variables and the fallback apply to one command in turn", () => {
  const first = resolveCommandVariables('$ROOT/go.sh "$(cat notes.md)"', [{ name: "ROOT", loaded: [pluginRoot] }]);
  const second = resolveCommandFallback(first.command, { ...options, variables: first.values });
  const env = { PATH: process.env.PATH, ...first.values };
  assert.equal(
    execFileSync("bash", ["--norc", "-c", second.command], { cwd: workspace, env }).toString(),
    "from the skill\n",
  );
  assert.deepEqual(second.runs, [{ skill: "demo", path: join(pluginRoot, "go.sh") }]);
  assert.equal(second.changes.length, 2);
});

test("lookups reach skills that are not in use", () => {
  const folderOf = (name) => (name === "demo" ? folder : undefined);
  const idle = { workspace, home, skills: [], folderOf, ownerOf: () => demo, variables: { ROOT: pluginRoot } };
  assert.equal(resolvePathFallback("~/.claude/skills/demo/notes.md", idle).file.path, join(folder, "notes.md"));
  assert.equal(resolvePathFallback("~/.claude/skills/none/notes.md", idle), null);
  assert.deepEqual(resolveCommandFallback('sh "$ROOT/go.sh"', idle), {
    command: null,
    changes: [],
    runs: [{ skill: "demo", path: join(pluginRoot, "go.sh") }],
  });
});

test("a lookup that throws is reported", () => {
  const broken = { ...options, folderOf: () => assert.fail("no index") };
  assert.throws(() => resolvePathFallback(".claude/skills/other/a", broken), {
    code: "SKILLWAY_INVALID_ARGUMENT",
    message: /no index/,
  });
});
