// What can be known about each addon without running it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { after, test } from "node:test";
import { run } from "../package/installing.mjs";
import { PACKAGE, sandbox } from "../support/sandbox.mjs";
import { TARBALL } from "./tarball.mjs";

const ELF_MACHINES = { "linux-arm64-gnu": 183, "linux-x64-gnu": 62, "linux-x64-musl": 62 };
const MACH_CPUS = { "darwin-arm64": 0x100000c, "darwin-x64": 0x1000007 };
const PLATFORMS = Object.keys({ ...MACH_CPUS, ...ELF_MACHINES });
const [LC_LOAD_DYLIB, LC_CODE_SIGNATURE, LC_BUILD_VERSION] = [0xc, 0x1d, 0x32];

const box = sandbox({ after });
await run(box, "tar", ["-xzf", TARBALL]);
const addon = (platform) => readFileSync(box.path(`package/prebuilds/skillway.${platform}.node`));

function loadCommands(file, kind) {
  const found = [];
  for (let at = 32, left = file.readUInt32LE(16); left > 0; left--, at += file.readUInt32LE(at + 4)) {
    if (file.readUInt32LE(at) === kind) found.push(file.subarray(at, at + file.readUInt32LE(at + 4)));
  }
  return found;
}

test("the release has an addon for each platform, and no script", () => {
  assert.deepEqual(
    readdirSync(box.path("package/prebuilds")).sort(),
    PLATFORMS.map((p) => `skillway.${p}.node`),
  );
  assert.equal(JSON.parse(box.read("package/package.json")).scripts, undefined);
});

for (const platform of PLATFORMS) {
  test(`${platform} holds no path of the machine that built it`, () => {
    const paths = [`${PACKAGE}/`, `${homedir()}/.cargo`, "/.rustup/", "/.tools/"];
    assert.deepEqual(
      paths.filter((path) => addon(platform).includes(path)),
      [],
    );
  });
}

for (const [platform, machine] of Object.entries(ELF_MACHINES)) {
  test(`${platform} is stripped and needs no glibc past 2.17`, () => {
    const file = addon(platform);
    assert.equal(file.readUInt16LE(18), machine);
    assert.equal(file.includes("\0.symtab\0"), false);
    const minors = [...file.toString("latin1").matchAll(/GLIBC_2\.(\d+)/g)].map(([, minor]) => Number(minor));
    if (platform.endsWith("musl")) assert.deepEqual(minors, []);
    else assert.ok(minors.length > 0 && Math.max(...minors) <= 17, `${minors}`);
  });
}

for (const [platform, cpu] of Object.entries(MACH_CPUS)) {
  test(`${platform} is for macOS 11 and needs only its libraries`, () => {
    const file = addon(platform);
    assert.equal(file.readUInt32LE(4), cpu);
    assert.equal(loadCommands(file, LC_BUILD_VERSION)[0].readUInt32LE(12), 11 << 16);
    const libraries = loadCommands(file, LC_LOAD_DYLIB).map((c) => c.toString("latin1", c.readUInt32LE(8)));
    assert.ok(libraries.length > 0);
    for (const library of libraries) assert.match(library, /^\/usr\/lib\//);
  });
}

// Apple silicon kills a process that loads a library whose signature is stale, as stripping can leave it.
test("the signature of darwin-arm64 matches every page", () => {
  const file = addon("darwin-arm64");
  const signature = file.subarray(loadCommands(file, LC_CODE_SIGNATURE)[0].readUInt32LE(8));
  const directory = signature.subarray(signature.readUInt32BE(16));
  const [hashes, pages, end] = [16, 28, 32].map((at) => directory.readUInt32BE(at));
  const size = 2 ** directory[39];
  assert.equal(end, file.length - signature.length);
  assert.equal(pages, Math.ceil(end / size));
  for (let page = 0; page < pages; page++) {
    const hash = createHash("sha256").update(file.subarray(page * size, Math.min((page + 1) * size, end)));
    assert.equal(directory.toString("hex", hashes + page * 32, hashes + page * 32 + 32), hash.digest("hex"));
  }
});
