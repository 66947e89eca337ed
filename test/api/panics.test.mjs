// The addon runs inside the user's pi, where a panic that reached Node.js would abort the process.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as skillway from "../../index.js";
import { PACKAGE } from "../support/sandbox.mjs";

test("a panic becomes an error or a rejection, and the addon goes on working", () => {
  const program = `
    const addon = require("./loader.js");
    const tell = (error) => console.log(error.code, /forced by a test/.test(error.message));
    (async () => {
      try { addon.panicNow(); } catch (error) { console.log(error instanceof Error, error.message); }
      await addon.panicInTask().catch(tell);
      await addon.panicInBlockingWork().catch(tell);
      console.log(await addon.expandTemplate("!\`echo still here\`", { cwd: "." }));
    })();`;
  const { stdout, status } = spawnSync(process.execPath, ["-e", program], { cwd: PACKAGE, encoding: "utf8" });
  assert.deepEqual(
    [stdout.split("\n"), status],
    [["true forced by a test", "SKILLWAY_INTERNAL true", "SKILLWAY_INTERNAL true", "still here", ""], 0],
  );
  assert.deepEqual(
    Object.keys(skillway).filter((name) => /panic/i.test(name)),
    [],
  );
});

test("every exported function catches panics", () => {
  const sources = globSync(join(PACKAGE, "bindings-node/src/**/*.rs")).map((file) => readFileSync(file, "utf8"));
  // An attribute ends at the first `]` that ends a line. Comments and other attributes may follow it.
  const exported = /^ *(#\[napi(?:[^\]]|\](?!\n))*\])\n(?: *(?:#|\/\/).*\n)* *pub (?:async )?fn (\w+)/gm;
  const functions = sources.flatMap((source) => [...source.matchAll(exported)]);
  assert.ok(functions.length >= Object.keys(skillway).length);
  assert.deepEqual(
    functions.filter(([, attribute]) => !attribute.includes("catch_unwind")).map(([, , name]) => name),
    [],
  );
});
