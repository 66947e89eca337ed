import assert from "node:assert/strict";
import { test } from "node:test";
import { bash, read, say } from "../support/conversation.mjs";
import { notices, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";

const user = (name) => `~/.claude/skills/${name}/SKILL.md`;
const skills = (keys) =>
  Object.fromEntries(Object.entries(keys).map(([name, lines]) => [user(name), skill(name, "Body", ...lines)]));
const used = (run) => run.requests.map(({ model, reasoning_effort }) => `${model} ${reasoning_effort}`);
const HEAVY = { heavy: ["model: mock/secondary", "thinking: high"], light: ["effort: low"] };

test("an override lasts for one request, and reads stack", async (t) => {
  const box = sandbox(t, skills(HEAVY));
  const run = await box.pi({
    prompts: ["/skill:heavy", "plain", { type: "new_session" }, "read", "plain"],
    turns: [bash("true"), say, say, read(user("heavy")), read(user("light"))],
  });
  assert.deepEqual(used(run), [
    "secondary high",
    "secondary high",
    "primary medium",
    "primary medium",
    "secondary high",
    "secondary low",
    "primary medium",
  ]);
  assert.doesNotMatch(box.read("~/.pi/agent/settings.json"), /secondary|high/);
});

test("what cannot be used is skipped with a notice, and a short name resolves to the newest", async (t) => {
  const box = sandbox(
    t,
    skills({
      unknown: ["model: opus"],
      keyless: ["model: anthropic/claude-sonnet-4-6"],
      level: ["thinking: bogus"],
      small: ["model: tiny"],
      inherit: ["model: inherit"],
      short: ["model: sonnet"],
    }),
  );
  function addModels() {
    const config = JSON.parse(box.read("~/.pi/agent/models.json"));
    const more = ["claude-3-7-sonnet-20250219", "claude-sonnet-4-10", "claude-sonnet-4-5"].map((id) => ({
      id,
      reasoning: true,
    }));
    config.providers.mock.models.push(...more, { id: "tiny", contextWindow: 10 });
    box.write({ "~/.pi/agent/models.json": config });
  }
  const prompts = ["unknown", "keyless", "level", "small", "inherit", "short"].map((name) => `/skill:${name}`);
  const run = await box.pi({ prompts: [addModels, { type: "new_session" }, ...prompts] });
  assert.deepEqual(used(run), [...Array(5).fill("primary medium"), "claude-sonnet-4-10 medium"]);
  t.assert.snapshot(notices(run));
});

test("a switch that the user makes meanwhile stands", async (t) => {
  const box = sandbox(t, skills(HEAVY));
  let rpc;
  const keep = (connection) => {
    rpc = connection;
  };
  const switches =
    (...commands) =>
    async () => {
      for (const command of commands) await rpc.send(command);
    };
  const model = (modelId) => ({ type: "set_model", provider: "mock", modelId });
  const run = await box.pi({
    prompts: [keep, "/skill:heavy", "plain", "/skill:heavy", "plain"],
    turns: [
      switches({ type: "set_thinking_level", level: "minimal" }),
      say,
      switches(model("primary"), model("secondary")),
    ],
  });
  assert.deepEqual([used(run)[1], run.requests[3].model], ["primary minimal", "secondary"]);
});

test("a resume undoes an override that a crash left in force", async (t) => {
  const box = sandbox(t, skills(HEAVY));
  await assert.rejects(
    box.pi({ prompts: ["hello", "/skill:heavy"], turns: [say, bash("kill -9 $PPID")] }),
    /exited early/,
  );
  const resume = { args: ["--continue", "--model", "secondary"], prompts: ["plain"] };
  assert.deepEqual(used(await box.pi({ ...resume, extensions: [PACKAGE] })), ["primary medium"]);
  assert.deepEqual(used(await box.pi(resume)), ["secondary medium"]);
});

test("a model is named as for pi's --model: in any case, and with a level", async (t) => {
  const box = sandbox(
    t,
    skills({
      a: ["model: Mock/Secondary"],
      b: ["model: mock/secondary:high"],
      c: ["model: secondary:high", "effort: low"],
    }),
  );
  const run = await box.pi({ prompts: ["/skill:a", "/skill:b", "/skill:c", "plain"] });
  assert.deepEqual(used(run), ["secondary medium", "secondary high", "secondary low", "primary medium"]);
});
