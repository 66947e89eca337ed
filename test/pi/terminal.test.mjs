// pi's real terminal UI, on the pseudo-terminal of util-linux's `script`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { PACKAGE, PI, sandbox, skill, until } from "../support/sandbox.mjs";

test("skills and commands complete, and Escape cancels their placeholders", {
  skip: process.platform !== "linux",
}, async (t) => {
  const box = sandbox(t, {
    "~/.claude/skills/zebra/SKILL.md": skill("zebra", "!`touch started; sleep 600`", "argument-hint: [path]"),
    "~/.claude/commands/quay.md": "---\ndescription: Moor it\n---\nBody.",
    ".claude/commands/jetty.md": "---\ndescription: From the project\n---\nBody.",
    "~/.pi/agent/settings.json": { enableAnalytics: false },
  });
  const env = { PATH: process.env.PATH, HOME: box.home, TERM: "xterm", PI_OFFLINE: "1", PI, PACKAGE };
  const command = 'stty cols 120 rows 40; exec "$PI" -e "$PACKAGE"';
  const child = spawn("script", ["--quiet", "--flush", "--command", command, "/dev/null"], { cwd: box.workspace, env });
  t.after(() => child.kill());
  let screen = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (screen += text));
  async function press(keys, expected) {
    screen = "";
    child.stdin.write(keys);
    await until(() => expected.test(stripVTControlCharacters(screen))).catch(() => assert.match(screen, expected));
  }

  await press("", /Trust this project\?/);
  await press("\r", /\[Extensions]/);
  await press("/qua", /quay +Moor it/);
  await press("\u0015/jet", /jetty +From the project/);
  await press("\u0015/zbr", /→ skill:zebra +\[path] — About zebra\./);
  await press("\t", /\/skill:zebra /);
  await press("\r", /Expanding dynamic commands in zebra…/);
  await until(() => box.exists("started"));
  await press("\u001b", /Cancelled\. The prompt was not sent\./);
  child.stdin.write("\u0015\u0004");
  assert.deepEqual(await once(child, "exit"), [0, null]);
});
