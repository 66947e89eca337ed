// The rows of the four tools in pi's real terminal UI, on the pseudo-terminal of util-linux's `script`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { bash } from "../support/conversation.mjs";
import { MODELS, PROVIDER } from "../support/drive-pi.mjs";
import { call, PACKAGE, PI, sandbox, skill, until } from "../support/sandbox.mjs";
import { cast, delegate } from "../support/subagents.mjs";

test("the tools draw their rows at 60 columns, and Escape ends a subagent", {
  skip: process.platform !== "linux",
}, async (t) => {
  const box = sandbox(t, {
    "~/.claude/skills/all/SKILL.md": skill("all", "Use TodoWrite, AskUserQuestion, the Skill tool and a subagent."),
    "~/.claude/skills/other/SKILL.md": skill("other", "Other."),
  });
  const options = ["Red", "Green"].map((label) => ({ label, description: "A colour" }));
  const main = [
    call("TodoWrite", { todos: [{ content: "Paint", status: "in_progress", activeForm: "Painting 塀".repeat(9) }] }),
    call("Skill", { skill: "other" }),
    call("AskUserQuestion", { questions: [{ question: "Which?", header: "Colour", options }] }),
    delegate("Wait."),
  ];
  const turns = cast(main, { "Wait.": [bash("printf 'out\\033[2Jput'"), bash("sleep 600")] });

  // The pi that `box.pi` starts only keeps the scripted model running for the one in the terminal.
  async function useTerminal() {
    const env = { PATH: process.env.PATH, HOME: box.home, TERM: "xterm", PI_OFFLINE: "1", PI, PACKAGE };
    const pi = `"$PI" -e "$PACKAGE" --provider ${PROVIDER} --model ${MODELS[0]} /skill:all`;
    const args = ["--quiet", "--flush", "--command", `stty cols 60 rows 80; exec ${pi}`, "/dev/null"];
    const child = spawn("script", args, { cwd: box.workspace, env });
    t.after(() => child.kill());
    let screen = "";
    child.stdout.setEncoding("utf8").on("data", (text) => (screen += text));
    async function press(keys, ...expected) {
      screen = "";
      child.stdin.write(keys);
      const missing = () => expected.filter((pattern) => !pattern.test(stripVTControlCharacters(screen)));
      await until(() => missing().length === 0).catch(() => assert.match(screen, missing()[0]));
    }

    await press("", /To do: 0 of 1 done/, /Loaded other/, /Colour: Which\?/);
    await press("\r", /Agent general-purpose A task/, /Running · 2 calls/, /> bash sleep 600/);
    await press("\u000f", /Wait\./, / {4}out\S+2Jput/);
    await press("\u001b", /Stopped · 2 calls/, /Partial result/);
    child.stdin.write("\u0004");
    assert.deepEqual(await once(child, "exit"), [0, null]);
  }
  await box.pi({ extensions: [], prompts: [useTerminal], turns, timeoutMs: 180_000 });
});
