// Completion and cancelling in pi's real terminal UI.
import { test } from "node:test";
import { sandbox, skill, until } from "../support/sandbox.mjs";
import { NEEDS_TERMINAL, openTerminal } from "../support/terminal.mjs";

test("skills and commands complete, and Escape cancels their placeholders", NEEDS_TERMINAL, async (t) => {
  const box = sandbox(t, {
    "~/.claude/skills/zebra/SKILL.md": skill("zebra", "!`touch started; sleep 600`", "argument-hint: [path]"),
    "~/.claude/commands/quay.md": "---\ndescription: Moor it\n---\nBody.",
    ".claude/commands/jetty.md": "---\ndescription: From the project\n---\nBody.",
    "~/.pi/agent/settings.json": { enableAnalytics: false },
  });
  const { press, quit } = openTerminal(t, box, 120);

  await press("", /Trust this project\?/);
  await press("\r", /\[Extensions]/);
  await press("/qua", /quay +Moor it/);
  await press("\u0015/jet", /jetty +From the project/);
  await press("\u0015/zbr", /→ skill:zebra +\[path] — About zebra\./);
  await press("\t", /\/skill:zebra /);
  await press("\r", /Expanding dynamic commands in zebra…/);
  await until(() => box.exists("started"));
  await press("\u001b", /Cancelled\. The prompt was not sent\./);
  await quit();
});
