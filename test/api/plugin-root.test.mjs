import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { locatePluginRoot, resolveCommandVariables, resolvePathVariables } from "skillway";
import { folderWith } from "../support/folder.mjs";

const home = folderWith({ after });
const [one, two] = ["one", "two"].map((name) => {
  const root = join(home, name);
  mkdirSync(root);
  writeFileSync(join(root, "go.sh"), "");
  writeFileSync(join(root, `${name}.md`), "");
  return root;
});
const root = (...loaded) => [{ name: "ROOT", loaded, known: () => [one, two] }];

test("a plugin's root is the declared one, or the parent of skills", () => {
  assert.equal(locatePluginRoot(join(one, "skills/a/SKILL.md")), one);
  assert.equal(locatePluginRoot(join(one, "skills/a/SKILL.md"), home), home);
  assert.equal(locatePluginRoot("/a/SKILL.md"), null);
});

test("a command comes back with its values, and null stands for unchanged", () => {
  assert.deepEqual(resolveCommandVariables("cat $ROOT/two.md $ID", [...root(one), { name: "ID", value: "7" }]), {
    command: 'cat "$ROOT"/two.md "$ID"',
    values: { ROOT: two, ID: "7" },
  });
  assert.deepEqual(resolveCommandVariables('ls "$ROOT"', root(one)), { command: null, values: { ROOT: one } });
  assert.equal(resolveCommandVariables("ls", root(one)), null);
});

test("a path that is replaced stays in the loaded plugin", () => {
  assert.equal(resolvePathVariables("$ROOT/two.md", root(one)), join(two, "two.md"));
  assert.equal(resolvePathVariables("$ROOT/two.md", root(one), "replace"), join(one, "two.md"));
  assert.equal(resolvePathVariables("two.md", root(one)), null);
});

test("errors carry codes", () => {
  assert.throws(() => resolveCommandVariables("sh $ROOT/go.sh", root()), { code: "SKILLWAY_AMBIGUOUS_ROOT" });
  assert.throws(() => resolvePathVariables("$ROOT/none", root()), { code: "SKILLWAY_ROOT_NOT_FOUND" });
  assert.throws(() => resolvePathVariables("a", root(), "write"), { code: "SKILLWAY_INVALID_ARGUMENT" });
});

test("known roots are asked for only when needed, and a failure to list them is reported", () => {
  const variables = [{ name: "ROOT", loaded: [one], known: () => assert.fail("no list") }];
  assert.equal(resolvePathVariables("$ROOT/go.sh", variables), join(one, "go.sh"));
  assert.throws(() => resolvePathVariables("$ROOT/two.md", variables), {
    code: "SKILLWAY_INVALID_ARGUMENT",
    message: /no list/,
  });
});
