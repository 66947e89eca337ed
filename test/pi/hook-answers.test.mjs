// What each kind of answer does to a turn, in real pi, where the recorded cases do not show it.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { describe, test } from "node:test";
import { bash, read, say, together } from "../support/conversation.mjs";
import { allowedPlugin, answering, command, matching, on, specific } from "../support/hooks.mjs";
import { call, sandbox } from "../support/sandbox.mjs";

const TOOL = bash("touch ran.mark");
const write = (path) => call("write", { path, content: "one" });
const mark = (name, more) => command(`touch ${name}.mark`, more);
const waitFor = (file) => `until [ -e ${file} ]; do sleep 0.05; done`;
const onlyOnce = (key, hook) => command(`mkdir ${key} 2>/dev/null || exit 0; ${hook.command}`);
const deciding = (permissionDecision, permissionDecisionReason) =>
  specific("PreToolUse", { permissionDecision, permissionDecisionReason });
const updating = (updatedInput) => specific("PreToolUse", { updatedInput });
// A refusal quotes its command, so the quotes keep a word that was only written from counting as said.
const COMPLAINT = command("echo SAID''_OUT; echo SAID''_ERR >&2; exit 2");
const HANGING = command("echo SAID_OUT; sleep 600; exit 2", { timeout: 0.5 });
const BLOCK = answering({ decision: "block", reason: "SAID_WHY" });
const HALT = answering({ continue: false, stopReason: "SAID_HALT" });
const JUDGE = { type: "prompt", prompt: "Is this wise?" };
const NO = { text: JSON.stringify({ ok: false, reason: "SAID_NO" }) };

/** For each case: its hooks, the model's turns, and the requests, `SAID_` words and marks that result. */
const CASES = {
  "a start hook can neither block nor halt": [{ SessionStart: on(BLOCK, HALT) }, [], 1, "", ""],
  "a prompt hook's stdout is sent, and its stderr is not": [
    { UserPromptSubmit: on(command("echo SAID_OUT; echo SAID_ERR >&2")) },
    [],
    1,
    "OUT",
    "",
  ],
  "an unclosed brace is plain text, and two objects are dropped": [
    { UserPromptSubmit: on(command(`echo '{"a": "SAID_OPEN"'`), command(`${BLOCK.command}; echo {}`)) },
    [],
    1,
    "OPEN",
    "",
  ],
  "context outside hookSpecificOutput is ignored": [
    { UserPromptSubmit: on(answering({ additionalContext: "SAID_TOP" })) },
    [],
    1,
    "",
    "",
  ],
  "a hook that times out says and blocks nothing": [
    { UserPromptSubmit: on(HANGING), PreToolUse: on(HANGING), Stop: on(HANGING) },
    [TOOL],
    2,
    "",
    "ran",
  ],
  "plain text before a call is dropped": [{ PreToolUse: on(command("echo SAID_OUT")) }, [TOOL], 2, "", "ran"],
  "a top-level block between blank lines refuses a call": [
    { PreToolUse: on(command(`echo; ${BLOCK.command}; echo`)) },
    [TOOL],
    2,
    "WHY",
    "",
  ],
  "an answer for another event is dropped": [
    { PreToolUse: on(specific("PostToolUse", { permissionDecision: "deny", additionalContext: "SAID_MORE" })) },
    [TOOL],
    2,
    "",
    "ran",
  ],
  "ask beats allow": [
    { PreToolUse: on(deciding("ask", "SAID_ASK"), deciding("allow", "SAID_YES")) },
    [TOOL],
    2,
    "ASK",
    "",
  ],
  "a write and a read can be redirected": [
    {
      PreToolUse: [
        ...matching("Write", updating({ file_path: "new.mark", content: "SAID_NEW" })),
        ...matching("Read", updating({ file_path: "new.mark" })),
      ],
    },
    [write("old.mark"), read("absent")],
    3,
    "NEW",
    "new",
  ],
  "exit 2 after a call keeps the result and adds stderr": [
    { PostToolUse: on(COMPLAINT) },
    [bash("echo SAID''_TOOL")],
    2,
    "ERR TOOL",
    "",
  ],
  "a halt after a call ends the turn with no Stop": [
    { PostToolUse: on(HALT), Stop: on(mark("stop")), StopFailure: on(mark("failure")) },
    [TOOL],
    1,
    "",
    "ran",
  ],
  "after a failed call, context and a reason are sent and a halt is ignored": [
    {
      PostToolUse: on(mark("post")),
      PostToolUseFailure: on(HALT, BLOCK, specific("PostToolUseFailure", { additionalContext: "SAID_MORE" })),
    },
    [bash("exit 3")],
    2,
    "MORE WHY",
    "",
  ],
  "two reasons not to stop go in one request": [
    { Stop: on(onlyOnce("a", COMPLAINT), onlyOnce("b", BLOCK)) },
    [],
    2,
    "ERR WHY",
    "",
  ],
  "context at a stop forces another request": [
    { Stop: on(onlyOnce("a", specific("Stop", { additionalContext: "SAID_MORE" }))) },
    [],
    2,
    "MORE",
    "",
  ],
  "a tool call starts the count of blocked stops again": [
    { Stop: on(command("exit 2")) },
    [say, say, TOOL],
    12,
    "",
    "ran",
  ],
  "names are listed with bars or commas, and not with spaces": [
    {
      PreToolUse: Object.entries({
        bar: "Write | Bash",
        comma: "Write, Bash",
        space: "Write Bash",
        part: "Write|Bas",
      }).flatMap(([name, matcher]) => matching(matcher, mark(name))),
    },
    [TOOL],
    2,
    "",
    "bar comma ran",
  ],
  "`if` tests a path, and only for the tool that it names": [
    {
      PreToolUse: on(
        ...Object.entries({
          deep: "Write(*.ts)",
          folder: "Write(src/**)",
          other: "Write(*.js)",
          edit: "Edit(*.ts)",
        }).map(([name, rule]) => mark(name, { if: rule })),
      ),
    },
    [write("src/a/b.ts")],
    2,
    "",
    "deep folder",
  ],
  "a first line can send a hook to the background": [
    { PreToolUse: on(command(`echo '{"async":true}'; ${waitFor("ran.mark")}; exit 2`)) },
    [TOOL],
    2,
    "",
    "ran",
  ],
  "a hook's own background child is neither awaited nor ended": [
    { UserPromptSubmit: on(command(`(${waitFor("ran.mark")}; touch child.mark) & echo SAID_OUT`)) },
    [TOOL, bash(waitFor("child.mark"))],
    3,
    "OUT",
    "child ran",
  ],
  "with one prompt, an asyncRewake hook is awaited": [
    { Stop: on({ ...onlyOnce("a", COMPLAINT), asyncRewake: true }) },
    [],
    2,
    "ERR",
    "",
  ],
  "`once` means nothing in a hook file": [
    { PreToolUse: matching("Bash", command("mkdir a || touch again.mark", { once: true })) },
    [TOOL, TOOL],
    3,
    "",
    "again ran",
  ],
  "an unknown event or type leaves the other hooks running": [
    { Sunrise: on(mark("sun")), Stop: on({ type: "smoke" }, mark("stop")) },
    [],
    1,
    "",
    "stop",
  ],
  "a model's no to a prompt ends the turn": [{ UserPromptSubmit: on(JUDGE), Stop: on(mark("stop")) }, [NO], 1, "", ""],
  "a model's no before a call ends the turn": [
    { PreToolUse: on(JUDGE), Stop: on(mark("stop")) },
    [TOOL, NO],
    2,
    "",
    "",
  ],
  "a model's no after a call ends the turn": [
    { PostToolUse: on(JUDGE), Stop: on(mark("stop")) },
    [TOOL, NO],
    2,
    "",
    "ran",
  ],
  "a model's reply that is not JSON blocks nothing": [{ PreToolUse: on(JUDGE) }, [TOOL, say], 3, "", "ran"],
  "a halt stops the other calls of its batch": [
    { PreToolUse: matching("Write", HALT), Stop: on(mark("stop")) },
    [together(write("new.mark"), TOOL)],
    1,
    "",
    "",
  ],
  "input that the tool cannot take fires no hook": [
    { PreToolUse: on(mark("pre")), PostToolUseFailure: on(mark("failure")) },
    [call("write", {})],
    2,
    "",
    "",
  ],
  "an async hook has no time limit": [
    { UserPromptSubmit: on(command("sleep 0.3; touch late.mark", { async: true, timeout: 0.01 })) },
    [bash(waitFor("late.mark"))],
    2,
    "",
    "late",
  ],
};

describe("answers", { concurrency: 2 }, () => {
  for (const [title, [hooks, turns, ...expected]] of Object.entries(CASES)) {
    test(title, async (t) => {
      const box = sandbox(t, allowedPlugin(hooks));
      const { requests } = await box.pi({ mode: "print", prompts: ["Go"], turns });
      const said = new Set(JSON.stringify(requests).match(/(?<=SAID_)[A-Z]+/g));
      const marks = readdirSync(box.workspace).flatMap((name) => /^.*(?=\.mark$)/.exec(name) ?? []);
      assert.deepEqual([requests.length, [...said].sort().join(" "), marks.sort().join(" ")], expected);
    });
  }
});
