// Builds the addon, the CLI and the extension for this machine. As npm's `prepare` script it runs
// without dev dependencies, so only `--types` may need one.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";

const root = dirname(import.meta.dirname);
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const { values: options } = parseArgs({
  options: {
    debug: { type: "boolean" },
    types: { type: "string" },
    "extension-only": { type: "boolean" },
    // A package folder other than this checkout. It gets the addon, and the CLI is not built.
    "addon-into": { type: "string" },
  },
});

/**
 * Replaces `file` in one step: a running pi has the old addon mapped, and would crash on a change in place.
 * A file that is already right is left alone, so that a build with nothing to do disturbs no `npm pack`.
 * @param {string} file
 * @param {Buffer} data
 */
function replace(file, data) {
  if (existsSync(file) && readFileSync(file).equals(data)) return;
  mkdirSync(dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, data);
  renameSync(draft, file);
}

/** @returns {string} */
function platformName() {
  const name = `${process.platform}-${process.arch}`;
  if (process.platform !== "linux") return name;
  const { header } = /** @type {{header: {glibcVersionRuntime?: string}}} */ (process.report.getReport());
  return `${name}-${header.glibcVersionRuntime ? "gnu" : "musl"}`;
}

/** @param {Record<string, string>} env */
function buildNative(env) {
  const cli = options["addon-into"] ? [] : ["-p", "skillway-cli"];
  const args = ["build", "-p", "skillway-node", ...cli, ...(options.debug ? [] : ["--release"])];
  try {
    execFileSync("cargo", args, { cwd: root, stdio: ["ignore", 2, 2], env: { ...process.env, ...env } });
  } catch (error) {
    const missing = /** @type {NodeJS.ErrnoException} */ (error).code === "ENOENT";
    if (missing) console.error("Building Skillway from source needs Rust 1.89 or later: https://rustup.rs");
    process.exit(1);
  }
  const library = `libskillway_node.${process.platform === "darwin" ? "dylib" : "so"}`;
  const built = join(target, options.debug ? "debug" : "release", library);
  replace(join(options["addon-into"] ?? root, "prebuilds", `skillway.${platformName()}.node`), readFileSync(built));
}

/**
 * Returns the file that pi loads. It holds the whole extension, because one file loads faster than many.
 * An install from git has no esbuild, and there the file only passes on the extension's first module.
 * @param {string} firstModule
 */
async function entryFile(firstModule) {
  const esbuild = await import("esbuild").catch(() => undefined);
  if (!esbuild) return Buffer.from('export { default } from "../extension/index.js";\n');
  const { outputFiles } = esbuild.buildSync({
    entryPoints: [firstModule],
    absWorkingDir: root,
    bundle: true,
    platform: "node",
    format: "esm",
    write: false,
  });
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}

// pi imports compiled JavaScript natively. TypeScript would make it load a compiler at start-up.
async function buildExtension() {
  const output = join(root, "dist", "extension");
  for (const file of readdirSync(join(root, "extension"), { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".ts")) continue;
    const code = stripTypeScriptTypes(readFileSync(join(root, "extension", file), "utf8"));
    replace(join(output, file.replace(/\.ts$/, ".js")), Buffer.from(code));
  }
  // pi lists an extension under the name of its entry's folder, so the entry is in dist/skillway.
  const entry = join(root, "dist", "skillway");
  replace(join(entry, "index.js"), await entryFile(join(output, "index.js")));
  for (const folder of [output, entry]) {
    replace(join(folder, "package.json"), readFileSync(join(root, "extension", "package.json")));
  }
  // What is left of a deleted source would be packed.
  for (const file of readdirSync(output, { recursive: true, encoding: "utf8" })) {
    const stale = file.endsWith(".js") && !existsSync(join(root, "extension", file.replace(/\.js$/, ".ts")));
    if (stale) rmSync(join(output, file), { force: true });
  }
}

if (options.types) {
  const { withDeclarations } = await import("./declarations.mjs");
  await withDeclarations({ root, target, check: options.types === "check" }, buildNative);
} else if (!options["extension-only"]) {
  buildNative({});
}
await buildExtension();
