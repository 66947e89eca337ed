// Copies what the npm package holds, except the addons, into the folder from which a release is packed.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const root = dirname(import.meta.dirname);
const [stage] = process.argv.slice(2);
if (!stage) throw new Error("Usage: node scripts/stage.mjs FOLDER");

// A release holds no sources, so it has nothing to build and nothing to build with.
const { scripts, devDependencies, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

rmSync(stage, { recursive: true, force: true });
mkdirSync(join(stage, "prebuilds"), { recursive: true });
writeFileSync(join(stage, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
for (const name of [...manifest.files, "README.md", "LICENSE"]) {
  if (name !== "prebuilds") cpSync(join(root, name), join(stage, name), { recursive: true });
}
