// Installing Skillway into the pi of a sandbox, and seeing it work there.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { PROMPT, playModel, setScene } from "../../examples/scene.mjs";
import { toolResults, userTexts } from "../support/drive-pi.mjs";
import { notices, PI } from "../support/sandbox.mjs";

/** Runs a program in a sandbox and returns its stdout. Only PATH is inherited. */
export async function run(box, program, args, { cwd = box.workspace, env } = {}) {
  const clean = { PATH: process.env.PATH, HOME: box.home, npm_config_update_notifier: "false", ...env };
  return (await promisify(execFile)(program, args, { cwd, env: clean, maxBuffer: 2 ** 26 })).stdout;
}

/** What Cargo needs to find its toolchain and its cache when HOME is a sandbox. */
export const withRust = () => ({
  CARGO_HOME: join(homedir(), ".cargo"),
  RUSTUP_HOME: join(homedir(), ".rustup"),
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => /^(CARGO|RUST)/.test(name))),
  PATH: [dirname(PI), process.env.PATH].join(delimiter),
});

/** Installs a tarball as on a machine with no Rust and no network. Returns the package's folder. */
export async function installTarball(box, tarball) {
  box.write({ "~/no-rust/cargo": "#!/bin/sh\nexit 127\n" });
  const env = { PATH: [box.path("~/no-rust"), process.env.PATH].join(delimiter), npm_config_offline: "true" };
  await run(box, PI, ["install", `npm:skillway@file:${tarball}`], { env });
  return box.path("~/.pi/agent/npm/node_modules/skillway");
}

/** The installed Skillway renders a Claude Code plugin's skill, and its script, subagent and hook work. */
export async function assertMainJob(box, options) {
  setScene(box);
  const result = await box.pi({
    extensions: [],
    prompts: [PROMPT],
    turns: playModel,
    ...options,
  });
  const last = result.requests.at(-1);
  assert.deepEqual(box.scrub(userTexts(last).at(-1)).split("\n").slice(-6), [
    "Write the release notes for version 1.5.0.",
    "The last release was v1.4.0.",
    "To list what changed, run ~/plugins/release/scripts/changes.sh",
    "</skill>",
    "",
    "1.5.0",
  ]);
  const [script, subagent, tag] = toolResults(last).map((text) => text.split("\n")[0]);
  assert.deepEqual([script, subagent], ["- Add CSV export", "I found no mistakes."]);
  assert.match(tag, /A released tag must stay where it is\./);
  assert.deepEqual([notices(result), result.stderr], [["Expanding dynamic commands in release-notes…"], ""]);
}
