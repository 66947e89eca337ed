// pi's real terminal UI, on the pseudo-terminal of util-linux's `script`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { PACKAGE, PI, until } from "./sandbox.mjs";

/** The options for a test that needs a terminal. On other systems `script` takes other flags. */
export const NEEDS_TERMINAL = { skip: process.platform !== "linux" };

/** Starts pi with Skillway in the sandbox `box`, on a terminal that is `columns` wide. */
export function openTerminal(t, box, columns) {
  const env = { PATH: process.env.PATH, HOME: box.home, TERM: "xterm", PI_OFFLINE: "1", PI, PACKAGE };
  const command = `stty cols ${columns} rows 40; exec "$PI" -e "$PACKAGE"`;
  const child = spawn("script", ["--quiet", "--flush", "--command", command, "/dev/null"], { cwd: box.workspace, env });
  t.after(() => child.kill());
  let screen = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (screen += text));

  return {
    /** Types `keys`, waits until what pi draws next matches `expected`, and returns that text. */
    async press(keys, expected) {
      screen = "";
      child.stdin.write(keys);
      await until(() => expected.test(stripVTControlCharacters(screen))).catch(() => assert.match(screen, expected));
      return stripVTControlCharacters(screen);
    },
    /** Clears the editor, presses ctrl+d, and checks that pi exits cleanly. */
    async quit() {
      child.stdin.write("\u0015\u0004");
      assert.deepEqual(await once(child, "exit"), [0, null]);
    },
  };
}
