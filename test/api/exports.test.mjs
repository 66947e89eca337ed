import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as skillway from "../../index.js";
import { PACKAGE } from "../support/sandbox.mjs";

test("the API page names every export", () => {
  const page = readFileSync(join(PACKAGE, "docs/api.md"), "utf8");
  const names = Object.keys(skillway).filter((name) => !["default", "module.exports"].includes(name));
  assert.ok(names.includes("Session"));
  assert.deepEqual(
    names.filter((name) => !page.includes(`\`${name}\``)),
    [],
  );
});
