// Records what a release promises, so that `./dev test` fails when a later change breaks it.
// Usage: node scripts/pin/main.mjs [CHECKOUT], where CHECKOUT is a built release, by default this folder.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pinNode } from "./node.mjs";
import { pinRust } from "./rust.mjs";

const root = resolve(import.meta.dirname, "../..");
const checkout = resolve(process.argv[2] ?? root);
const { version } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));
const cli = ["release", "debug"].map((profile) => join(checkout, "target", profile, "skillway")).find(existsSync);
if (!cli) throw new Error(`Run ./dev build in ${checkout} first.`);

const module = `v${version.replace(/\W/g, "_")}`;
pinRust({ checkout, version, target: join(root, "target"), folder: join(root, "crates/compat/src", module) });
const library = join(root, "crates/compat/src/lib.rs");
const [source, line] = [readFileSync(library, "utf8"), `#[rustfmt::skip]\nmod ${module};\n`];
if (!source.includes(line)) writeFileSync(library, source + line);

const folder = join(root, "test/compat", version);
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "declarations.mts"), pinNode(readFileSync(join(checkout, "index.d.ts"), "utf8"), version));

// Imported by a computed path, which keeps the tests' untyped code out of the type check.
const { surface } = await import(join(root, "test/compat/surface.mjs"));
const untilExit = { after: (/** @type {() => void} */ cleanUp) => process.on("exit", cleanUp) };
const facts = await surface(untilExit, { cli, extension: checkout });
const header = `# Recorded from release ${version} by scripts/pin. Never edit it: a line that no longer holds is a break.`;
writeFileSync(join(folder, "surface.txt"), `${[header, ...facts].join("\n")}\n`);
