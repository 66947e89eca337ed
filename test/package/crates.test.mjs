import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { PACKAGE, sandbox } from "../support/sandbox.mjs";

const prefixed = (...names) => names.map((name) => `skillway-${name}`);
const SUPPORT = prefixed("bounded-process", "documents", "plugin-manifest", "shell-spans");
const FEATURES = prefixed(
  "claude-delegate",
  "command-normalize",
  "hooks",
  "path-fallback",
  "placeholders",
  "plugin-install",
  "plugin-root",
  "risk-scan",
  "skill-registry",
);

const output = (program, ...args) => execFileSync(program, args, { cwd: PACKAGE, encoding: "utf8", stdio: "pipe" });
const read = (name) => readFileSync(join(PACKAGE, name), "utf8");
const { packages } = JSON.parse(output("cargo", "metadata", "--format-version=1", "--no-deps"));
const published = packages.filter(({ publish }) => publish === null);

/** The crates of this workspace that one depends on, for its tests too. */
function siblings(crate) {
  const names = packages.find(({ name }) => name === crate).dependencies.map(({ name }) => name);
  return names.filter((name) => packages.some((other) => other.name === name));
}

test("a feature or support crate depends on no other crate here but the support crates", () => {
  for (const crate of [...FEATURES, ...SUPPORT]) {
    assert.deepEqual(
      siblings(crate).filter((name) => !SUPPORT.includes(name)),
      [],
      crate,
    );
  }
});

test("the published crates are those, the facade and the CLI, at the npm package's version", () => {
  const { version } = JSON.parse(read("package.json"));
  assert.deepEqual(
    published.map((crate) => `${crate.name} ${crate.version}`).sort(),
    ["skillway", "skillway-cli", ...SUPPORT, ...FEATURES].map((name) => `${name} ${version}`).sort(),
  );
});

for (const crate of published) {
  test(`${crate.name} has complete metadata, the licence and a README with an example`, () => {
    for (const key of ["description", "license", "readme", "rust_version", "authors", "keywords", "categories"]) {
      assert.ok(crate[key]?.length > 0, key);
    }
    // crates.io checks these only on upload.
    assert.ok(crate.keywords.length <= 5);
    for (const keyword of crate.keywords) assert.match(keyword, /^[a-z\d][\w+-]{0,19}$/);

    const own = (name) => readFileSync(join(dirname(crate.manifest_path), name), "utf8");
    assert.equal(own("LICENSE"), read("LICENSE"));
    assert.match(own("src/lib.rs"), /#!\[doc = include_str!\("\.\.\/README\.md"\)\]/);
    const fences = [...own("README.md").matchAll(/^```(.*)\n[\s\S]*?^```$/gm)];
    assert.ok(
      fences.some(([, label]) => label === "rust" || label === ""),
      "no example that runs as a doctest",
    );
  });
}

test("cargo package succeeds for every published crate", (t) => {
  const { root } = sandbox(t);
  const selection = published.map(({ name }) => `--package=${name}`);
  // Building each crate from its archive takes minutes, so that is left to the release tests.
  output("cargo", "package", ...selection, "--no-verify", "--allow-dirty", "--offline", "--target-dir", root);
  assert.deepEqual(
    readdirSync(join(root, "package"))
      .filter((name) => name.endsWith(".crate"))
      .sort(),
    published.map(({ name, version }) => `${name}-${version}.crate`).sort(),
  );
});

test("every fuzz target is listed, and has seeds", () => {
  const listed = [...read("fuzz/Cargo.toml").matchAll(/^path = "fuzz_targets\/(\w+)\.rs"/gm)].map(([, name]) => name);
  const inFolder = (folder) => readdirSync(join(PACKAGE, "fuzz", folder)).map((name) => name.replace(/\.rs$/, ""));
  assert.deepEqual([inFolder("fuzz_targets").sort(), inFolder("seeds").sort()], [listed.sort(), listed.sort()]);
});

test("no lock file names a mirror", () => {
  for (const file of ["Cargo.lock", "fuzz/Cargo.lock"]) {
    const sources = new Set(read(file).match(/^source = .*/gm));
    assert.deepEqual([...sources], ['source = "registry+https://github.com/rust-lang/crates.io-index"'], file);
  }
  const locked = Object.values(JSON.parse(read("package-lock.json")).packages);
  assert.deepEqual(
    locked.flatMap(({ resolved }) => resolved ?? []),
    [],
  );
});
