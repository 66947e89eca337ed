// Hooks and rules around subagents, in real pi.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bash, results } from "../support/conversation.mjs";
import {
  allowedPlugin,
  answering,
  command,
  logged,
  logging,
  matching,
  occurrences,
  on,
  specific,
} from "../support/hooks.mjs";
import { sandbox, skill } from "../support/sandbox.mjs";
import { agent, cast, delegate, mainRequests, requestsFor, resultsFor } from "../support/subagents.mjs";

const inFrontmatter = (hooks) => `hooks: ${JSON.stringify(hooks)}`;

test("a subagent's start, calls and stop fire hooks, and a stop hook can send it back", async (t) => {
  const copy = `cp "$(tail -n 1 log | sed -E 's/.*"agent_transcript_path":"([^"]*)".*/\\1/')" copy`;
  const sendBack = command(`cat >> log; ${copy}; grep -q '"stop_hook_active":true' log || { echo AGAIN >&2; exit 2; }`);
  const hooks = {
    SessionStart: on(command("echo MAIN-ONLY")),
    SubagentStart: [
      ...matching("p:a", logging(), specific("SubagentStart", { additionalContext: "BRIEFING" })),
      ...matching("a", logging("bare")),
    ],
    PreToolUse: on(logging()),
    SubagentStop: matching("p:a", sendBack),
    Stop: on(logging()),
  };
  const box = sandbox(
    t,
    allowedPlugin(hooks, { "agents/a.md": agent("a", "Work.", inFrontmatter({ Stop: on(logging("own")) })) }),
  );
  const turns = cast([delegate("Task.", "a")], { "Task.": [bash("true"), { text: "First." }, { text: "Second." }] });
  const run = await box.pi({ prompts: ["Go"], turns });

  assert.deepEqual(results(run), ["Second."]);
  assert.deepEqual(
    logged(box).map((it) => [it.hook_event_name, it.agent_type, it.tool_name ?? it.last_assistant_message]),
    [
      ["PreToolUse", undefined, "Agent"],
      ["SubagentStart", "p:a", undefined],
      ["PreToolUse", "p:a", "Bash"],
      ["SubagentStop", "p:a", "First."],
      ["SubagentStop", "p:a", "Second."],
      ["Stop", undefined, "done"],
    ],
  );
  assert.equal(new Set(logged(box).flatMap(({ agent_id }) => agent_id ?? [])).size, 1);
  assert.equal(logged(box, "copy").at(-1).message.content[0].text, "Second.");
  const seen = (request) => ["BRIEFING", 'AGAIN"', "MAIN-ONLY"].map((text) => occurrences(request, text));
  assert.deepEqual(seen(requestsFor(run, "Task.").at(-1)), [1, 1, 0]);
  assert.deepEqual(seen(mainRequests(run).at(-1)), [0, 0, 1]);
  assert.deepEqual([box.exists("bare"), box.exists("own")], [false, false]);
});

test("an agent's own hooks last while it runs, and its parent's rules and skill hooks guard it", async (t) => {
  const own = { PreToolUse: on(logging()), Stop: on(logging()) };
  const guard = { PreToolUse: on(command("exit 2", { if: "Bash(touch:*)" })) };
  const box = sandbox(t, {
    ...allowedPlugin({}),
    "~/.claude/agents/mine.md": agent("mine", "Work.", inFrontmatter(own)),
    "~/.claude/skills/careful/SKILL.md": skill("careful", "Take care.", inFrontmatter(guard)),
    "~/.claude/settings.json": { permissions: { deny: ["Bash(rm:*)"] } },
  });
  const turns = cast([delegate("Task.", "mine"), bash("true")], { "Task.": [bash("touch x"), bash("rm x")] });
  const run = await box.pi({ prompts: ["/skill:careful"], turns });
  assert.match(resultsFor(run, "Task.")[0], /^careful: PreToolUse hook refused this call/);
  assert.match(resultsFor(run, "Task.")[1], /denied by the permission rule Bash\(rm:\*\)/);
  assert.deepEqual(
    logged(box).map((it) => it.tool_input?.command ?? it.hook_event_name),
    ["touch x", "rm x", "SubagentStop"],
  );
});

test("a start hook cannot refuse a subagent, and a stop hook cannot end its parent's turn", async (t) => {
  const hooks = {
    SubagentStart: on(command("echo UNSENT; echo UNSENT >&2; exit 2"), answering({ continue: false })),
    SubagentStop: on(answering({ continue: false, decision: "block", reason: "UNSENT" })),
  };
  const box = sandbox(t, allowedPlugin(hooks, { "agents/a.md": agent("a", "Work.") }));
  const run = await box.pi({
    prompts: ["Go"],
    turns: cast([delegate("Task.", "a")], { "Task.": [{ text: "Only." }] }),
  });
  assert.deepEqual(results(run), ["Only."]);
  assert.deepEqual(
    run.requests.map((request) => occurrences(request, "UNSENT")),
    [0, 0, 0],
  );
});
