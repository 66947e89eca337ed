import assert from "node:assert/strict";
import { test } from "node:test";
import { SETTINGS } from "../support/conversation.mjs";
import { allowedPlugin, command, matching, on } from "../support/hooks.mjs";
import { sandbox } from "../support/sandbox.mjs";

const HOOKS = {
  PreToolUse: matching("Bash", command("echo No >&2; exit 2", { if: "Bash(rm:*)" }), command("touch ran")),
  SessionStart: on(command("printf 'one\\n\\033[2Jtwo'"), command("./gone.sh")),
};

test("each hook's answer is shown", (t) => {
  const box = sandbox(t, allowedPlugin(HOOKS));
  const blocked = box.cli(["hook", "PreToolUse", "--set", "tool_input.command=rm -rf x"]);
  assert.deepEqual(
    [blocked.stdout.split("\n"), blocked.status],
    [
      [
        "p  echo No >&2; exit 2",
        "  block: [echo No >&2; exit 2]: No",
        "p  touch ran",
        "  no objection, and nothing to say",
        "",
      ],
      0,
    ],
  );
  const started = box.cli(["hook", "SessionStart"]);
  assert.match(
    box.scrub(started.stdout),
    /for the model: one\n {4}\\u\{1b}\[2Jtwo\n.*\n {2}failed: .*gone.sh does not exist\n$/,
  );
  assert.equal(started.status, 1);
  assert.equal(box.cli(["hook", "PreToolUse", "--match", "Write"]).stdout, "No PreToolUse hook ran for Write.\n");
});

test("only allowed hooks run, unless their plugin or file is named", (t) => {
  const box = sandbox(t, { ...allowedPlugin(HOOKS), [SETTINGS]: { plugins: ["~/p"] } });
  const fire = (...args) => JSON.parse(box.cli(["hook", "PreToolUse", "--json", ...args]).stdout);
  assert.deepEqual(
    [fire().withheld, fire(box.path("~/p"), "--dry-run").tool_name, box.exists("ran")],
    [["p"], "Bash", false],
  );
  for (const target of ["~/p", "~/p/hooks/hooks.json"]) assert.equal(fire(box.path(target)).hooks[0].owner, "p");
  assert.equal(box.exists("ran"), true);
  assert.deepEqual([box.cli(["hook", "Stop", "absent"]).status, box.cli(["hook", "Stopp"]).status], [2, 2]);
});
