import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { expandTemplate, fillTemplate, findPlaceholders } from "skillway";
import { folderWith } from "../support/folder.mjs";

test("placeholders are found at UTF-16 offsets in a string and byte offsets in a buffer", () => {
  const text = "😀\u00a0!`echo é` ġ`no`\n```md\n!`example`\n```";
  assert.deepEqual(findPlaceholders(text), [{ command: "echo é", start: 3, end: 12 }]);
  assert.deepEqual(findPlaceholders(Buffer.from(text)), [{ command: "echo é", start: 6, end: 16 }]);
});

test("broken text is searched, and what is not text is refused", () => {
  const found = [{ command: "a", start: 2, end: 6 }];
  assert.deepEqual(findPlaceholders("\ud800 !`a`"), found);
  assert.deepEqual(findPlaceholders(Buffer.from("\xff !`a`", "latin1")), found);
  assert.deepEqual(findPlaceholders(Buffer.alloc(0)), []);
  assert.throws(() => findPlaceholders(7), { code: "InvalidArg" });
});

test("filling runs nothing, and gives null when nothing changes", () => {
  const options = { arguments: "12 'a b'", argumentNames: ["issue"], variables: { DIR: "/d" } };
  assert.equal(fillTemplate(`$issue $2 \${DIR} !\`date\``, options), "12 a b /d !`date`");
  assert.equal(fillTemplate("$2", { arguments: "a b", declaresArguments: true }), "b");
  assert.equal(fillTemplate("$ARGUMENTS !`date`"), null);
});

test("expanding gives commands their arguments as data, and their variables", async (t) => {
  const shell = { cwd: folderWith(t), env: { A: "1" } };
  const options = { arguments: "$(false); x", variables: { B: "2" } };
  const text = await expandTemplate("!`echo $A $B $ARGUMENTS` !`pwd`", shell, options);
  assert.equal(text, `1 2 $(false); x ${shell.cwd}`);
});

test("a command that fails or hangs is reported in place", async (t) => {
  const cwd = folderWith(t);
  assert.equal(await expandTemplate("!`exit 2`", { cwd }), "[!`exit 2` failed: exit status 2]");
  const hung = await expandTemplate("!`sleep 600`", { cwd, timeoutMs: 50 });
  assert.equal(hung, "[!`sleep 600` failed: timed out after 0.05 s]");
});

test("an abort ends the commands and rejects", async (t) => {
  const [cwd, abort] = [folderWith(t), new AbortController()];
  const expansion = expandTemplate("!`touch up; sleep 600`", { cwd }, {}, abort.signal);
  while (!existsSync(join(cwd, "up"))) await setTimeout(5);
  abort.abort();
  await assert.rejects(expansion, { code: "SKILLWAY_ABORTED" });
});
