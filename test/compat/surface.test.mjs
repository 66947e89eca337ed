import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLI, PACKAGE } from "../support/sandbox.mjs";
import { surface } from "./surface.mjs";

/** Whether a fact is among today's. A tool may also come to require fewer parameters than it did. */
function holds(fact, today) {
  const [, start, allowed] = /^(tool \S+ requires only )\[(.*)]$/.exec(fact) ?? [];
  if (!start) return today.includes(fact);
  const required = today.find((other) => other.startsWith(start))?.slice(start.length);
  return required !== undefined && (required.match(/\w+/g) ?? []).every((name) => allowed.split(",").includes(name));
}

test("the flags, JSON, settings and tools of every release are still there", async (t) => {
  const today = await surface(t, { cli: CLI, extension: PACKAGE });
  const records = globSync("*/surface.txt", { cwd: import.meta.dirname });
  assert.ok(records.includes("0.1.0/surface.txt"));
  for (const record of records) {
    const facts = readFileSync(join(import.meta.dirname, record), "utf8").match(/^[^#\n].*/gm);
    assert.deepEqual(
      facts.filter((fact) => !holds(fact, today)),
      [],
    );
  }
});
