import assert from "node:assert/strict";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { userTexts } from "../support/drive-pi.mjs";
import { notices, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";
import { assertMainJob, installTarball, run, withRust } from "./installing.mjs";

const shared = sandbox({ after }, { "package.json": {}, "~/.claude/skills/tidy/SKILL.md": skill("tidy", "Tidy up.") });
const pack = ["pack", "--ignore-scripts", "--json", "--pack-destination", shared.root];
// npm 10 runs `prepare` in spite of the flag, and that calls Cargo.
const [packed] = Object.values(JSON.parse(await run(shared, "npm", pack, { cwd: PACKAGE, env: withRust() })));
const tarball = join(shared.root, packed.filename);
await run(shared, "npm", ["install", "--offline", "--no-audit", tarball]);

test("the package holds what runs and its docs, and no sources or tests", () => {
  const top = new Set(packed.files.map(({ path }) => path.split("/")[0]));
  assert.deepEqual([...top].sort(), [
    "CHANGELOG.md",
    "LICENSE",
    "README.md",
    "bin",
    "dist",
    "docs",
    "index.d.ts",
    "index.js",
    "loader.js",
    "package.json",
    "prebuilds",
  ]);
});

test("it brings no dependency and has no install script", () => {
  const { packages } = JSON.parse(shared.read("package-lock.json"));
  assert.deepEqual(Object.keys(packages), ["", "node_modules/skillway"]);
  assert.equal(packages["node_modules/skillway"].hasInstallScript, undefined);
});

test("installed into pi without Rust, it does the main job", async (t) => {
  const box = sandbox(t);
  await installTarball(box, tarball);
  await assertMainJob(box);
});

test("without pi, require and import both give everything that the types declare", async () => {
  const types = shared.read("node_modules/skillway/index.d.ts");
  const declared = [...types.matchAll(/^export declare (?:function|class) (\w+)/gm)].map(([, name]) => name);
  const report = `console.log(JSON.stringify([
    Object.keys(api).filter((name) => typeof api[name] === "function").sort(),
    api.normalizeSkillCommand("/skill:tidy\\nnow"),
  ]))`;
  shared.write({
    "use.cjs": `const api = require("skillway"); ${report}`,
    "use.mjs": `import * as api from "skillway"; ${report}`,
  });
  for (const file of ["use.cjs", "use.mjs"]) {
    assert.deepEqual(JSON.parse(await run(shared, "node", [file])), [declared.sort(), "/skill:tidy now"], file);
  }
});

test("the types check on their own, from both kinds of module", async () => {
  const code = `import { normalizeSkillCommand, Session } from "skillway";
    export const names: Promise<string[]> = Session.open({ workspace: "/" }).then((s) => s.skills().map((k) => k.name));
    // @ts-expect-error It takes a string.
    normalizeSkillCommand(1);`;
  const compilerOptions = { module: "nodenext", strict: true, noEmit: true, types: [] };
  shared.write({ "typed.mts": code, "typed.cts": code, "tsconfig.json": { compilerOptions } });
  assert.equal(await run(shared, join(PACKAGE, "node_modules/.bin/tsc"), []), "");
});

for (const name of ["skillway", "pi-skills"]) {
  test(`the ${name} command runs from the package`, async () => {
    const bin = shared.path(`node_modules/.bin/${name}`);
    assert.ok((await run(shared, bin, ["--version"])).includes(packed.version));
    assert.equal((await run(shared, bin, ["render", "tidy"])).trim(), "Tidy up.");
    await assert.rejects(run(shared, bin, ["--no-such-option"]), { code: 2 });
  });
}

const DAMAGE = {
  "is missing": (prebuilds) => rmSync(prebuilds, { recursive: true }),
  "cannot be loaded": (prebuilds) => {
    for (const name of readdirSync(prebuilds)) writeFileSync(join(prebuilds, name), "This is not a library.");
  },
};
for (const [cause, damage] of Object.entries(DAMAGE)) {
  test(`an addon that ${cause} is one notice, and pi answers`, async (t) => {
    const box = sandbox(t);
    const installed = await installTarball(box, tarball);
    damage(join(installed, "prebuilds"));
    const notice = new RegExp(`^Skillway is off\\. .* ${process.platform}-${process.arch} ${cause}.*\\n?$`);

    const rpc = await box.pi({ extensions: [], prompts: ["one", "two"] });
    assert.match(notices(rpc).join("\n"), notice);
    assert.deepEqual(userTexts(rpc.requests.at(-1)), ["one", "two"]);

    const print = await box.pi({ extensions: [], mode: "print", prompts: ["one"] });
    assert.match(print.stderr, notice);
    assert.deepEqual([print.stdout, print.exitCode], ["done\n", 0]);

    const load = `try { require(${JSON.stringify(installed)}) } catch (error) { console.log(error.code) }`;
    assert.equal(await run(box, "node", ["-e", load]), "SKILLWAY_NO_ADDON\n");
  });
}
