// A throwaway home and workspace, and the pinned pi and the built CLI running in them.
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { drivePi } from "./drive-pi.mjs";

export const PACKAGE = resolve(import.meta.dirname, "../..");
export const PI = join(PACKAGE, "node_modules/.bin/pi");
export const CLI = process.env.SKILLWAY_TEST_CLI ?? join(PACKAGE, "target/release/skillway");

/** The text of a SKILL.md. `keys` are further frontmatter lines. */
export const skill = (name, body, ...keys) =>
  ["---", `name: ${name}`, `description: About ${name}.`, ...keys, "---", body, ""].join("\n");

/** A model turn that makes one tool call. */
export const call = (name, args) => ({ calls: [{ name, args }] });

/**
 * Paths in `files` are relative to the workspace, or to the home when they start with `~/`. An
 * object is written as JSON, and a file that starts with `#!` is executable.
 */
export function sandbox(t, files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "skillway-")));
  t.after(() => rmSync(root, { recursive: true, force: true }));
  const home = join(root, "home");
  const workspace = join(root, "workspace");
  for (const folder of [home, workspace]) mkdirSync(folder);

  const path = (name) => (name.startsWith("~/") ? join(home, name.slice(2)) : resolve(workspace, name));
  function write(entries) {
    for (const [name, content] of Object.entries(entries)) {
      const data = typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content);
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), data);
      if (typeof data === "string" && data.startsWith("#!")) chmodSync(path(name), 0o755);
    }
  }
  write(files);

  return {
    root,
    home,
    workspace,
    path,
    write,
    exists: (name) => existsSync(path(name)),
    read: (name) => readFileSync(path(name), "utf8"),
    /** Replaces this sandbox's paths, so that a text can be compared or snapshotted. */
    scrub: (text) => text.replaceAll(home, "~").replaceAll(workspace, "{workspace}").replaceAll(root, "{root}"),
    /** Runs real pi with Skillway. See `drivePi` for the options. */
    pi: (options = {}) => drivePi({ pi: PI, home, cwd: workspace, extensions: [PACKAGE], ...options }),
    cli: (args, { env, ...options } = {}) =>
      spawnSync(CLI, args, {
        cwd: workspace,
        encoding: "utf8",
        maxBuffer: 2 ** 26,
        env: { PATH: process.env.PATH, HOME: home, ...env },
        ...options,
      }),
  };
}

/** The messages that pi showed as notices. */
export const notices = ({ uiRequests }) =>
  uiRequests.filter(({ method }) => method === "notify").map(({ message }) => message);

/** The questions that pi put to the user. */
export const dialogs = ({ uiRequests }) => uiRequests.filter(({ method }) => ["select", "confirm"].includes(method));

/** Waits until `condition` holds. The deadline only keeps a failing test from hanging. */
export async function until(condition) {
  for (const deadline = Date.now() + 30_000; !condition(); await sleep(20)) {
    if (Date.now() > deadline) throw new Error(`never became true: ${condition}`);
  }
}

/** A zombie counts as gone: a container may have no init that reaps it. */
export function isRunning(pid) {
  const state = spawnSync("ps", ["-o", "stat=", "-p", `${pid}`.trim()], { encoding: "utf8" });
  if (state.error) throw state.error;
  return /^\s*[^Z\s]/.test(state.stdout);
}
