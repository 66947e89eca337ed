// Generates index.d.ts and index.js from what the `napi` macros record while the addon compiles.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const HEADER = "// Generated from bindings-node by ./dev build.\n";

/**
 * Runs `build`, then writes the generated files or, with `check`, fails if they are out of date.
 * @param {{root: string, target: string, check: boolean}} options
 * @param {(env: Record<string, string>) => void} build
 * @returns {Promise<void>}
 */
export async function withDeclarations({ root, target, check }, build) {
  const typeDefDir = join(target, "napi-types");
  const record = join(typeDefDir, "skillway-node");
  mkdirSync(typeDefDir, { recursive: true });
  rmSync(record, { force: true });
  // The macros run only when the addon is compiled, so a check forces that with a new stamp. Later
  // builds repeat the stamp, or they would compile it once more.
  const stamp = join(target, "napi-stamp");
  if (check) writeFileSync(stamp, `${Date.now()}`);
  build({
    NAPI_TYPE_DEF_TMP_FOLDER: typeDefDir,
    ...(existsSync(stamp) && { NAPI_FORCE_BUILD_SKILLWAY_NODE: readFileSync(stamp, "utf8") }),
  });
  if (!check && !existsSync(record)) return;

  const { generateTypeDef } = await import("@napi-rs/cli");
  const { dts, exports } = await generateTypeDef({ typeDefDir, cwd: root, dtsHeader: HEADER, constEnum: false });
  // One assignment per name lets `import { name }` find it in this CommonJS module.
  const assignments = exports.map((name) => `exports.${name} = addon.${name};\n`).join("");
  const files = { "index.d.ts": dts, "index.js": `${HEADER}const addon = require("./loader.js");\n\n${assignments}` };
  for (const [name, text] of Object.entries(files)) {
    const file = join(root, name);
    if (existsSync(file) && readFileSync(file, "utf8") === text) continue;
    if (check) throw new Error(`${name} is out of date: run ./dev build`);
    writeFileSync(file, text);
  }
}
