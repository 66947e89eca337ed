// When the model is offered Skillway's tools and guidance, in real pi.
import assert from "node:assert/strict";
import { test } from "node:test";
import { STAND_IN } from "../support/claude.mjs";
import { results, say, section } from "../support/conversation.mjs";
import { systemText, toolNames } from "../support/drive-pi.mjs";
import { call, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";
import { agent, cast, mainRequests } from "../support/subagents.mjs";

const PI_TOOLS = ["read", "bash", "edit", "write"];
const READERS = ["get_available_skills", "read_skill_file"];
const SKILL_TOOLS = [...READERS, "run_skill_script"];
const ALL = [...PI_TOOLS, ...SKILL_TOOLS, "AskClaude"];
const WITH_CLI = { CLAUDE_BIN: STAND_IN };
const WITHOUT_CLI = { CLAUDE_BIN: "no-such-claude" };
const A_SKILL = { "~/.claude/skills/a/SKILL.md": skill("a", "Hi.") };

/** An extension that replaces the list of tools at the start, and again on `/tools LIST`. */
const preset = (...tools) => `export default (pi) => {
  pi.on("session_start", () => pi.setActiveTools(${JSON.stringify(tools)}));
  pi.registerCommand("tools", { handler: async (list) => pi.setActiveTools(list.split(",")) });
};`;

test("with no skills and no Claude Code, the first request is at most a tenth larger than stock pi's", async (t) => {
  const box = sandbox(t);
  const first = async (options) => (await box.pi({ prompts: ["hi"], env: WITHOUT_CLI, ...options })).requests[0];
  const [stock, ours] = [await first({ extensions: [] }), await first({})];
  assert.deepEqual(ours.tools, stock.tools);
  assert.equal(section(systemText(ours), "skill-guidance"), undefined);
  const ratio = JSON.stringify(ours).length / JSON.stringify(stock).length;
  t.diagnostic(`${ratio.toFixed(3)} times stock pi's`);
  assert.ok(ratio <= 1.1, `${ratio}`);
});

test("the tools come with the first skill, and AskClaude once its CLI is installed", async (t) => {
  const box = sandbox(t, { ".claude/skills/p/SKILL.md": skill("p", "Hi.") });
  const options = { env: { CLAUDE_BIN: box.path("~/claude") }, prompts: ["hi"] };
  const [undecided] = (await box.pi(options)).requests;
  assert.deepEqual(toolNames(undecided), PI_TOOLS);

  const install = () => box.write({ "~/claude": "#!/bin/sh\n" });
  const { requests } = await box.pi({
    ...options,
    prompts: ["hi", install, "hi"],
    answers: ["Yes, trust this project"],
  });
  assert.deepEqual(requests.map(toolNames), [[...PI_TOOLS, ...SKILL_TOOLS], ALL]);
  assert.match(systemText(requests[0]), /read_skill_file.*- p .*<skill-guidance>/s);
});

test("a skill that another extension hands to pi brings the tools", async (t) => {
  const box = sandbox(t, { "~/extra/x/SKILL.md": skill("x", "Hi.") });
  const paths = JSON.stringify([box.path("~/extra")]);
  box.write({ "~/x.mjs": `export default (pi) => pi.on("resources_discover", () => ({ skillPaths: ${paths} }));` });
  const { requests } = await box.pi({ env: WITHOUT_CLI, extensions: [PACKAGE, box.path("~/x.mjs")], prompts: ["hi"] });
  assert.deepEqual(toolNames(requests[0]), [...PI_TOOLS, ...SKILL_TOOLS]);
});

test("a preset restricts our tools, whichever extension loads first", async (t) => {
  const box = sandbox(t, { ...A_SKILL, "~/preset.mjs": preset("read", "grep") });
  const run = (extensions, ...prompts) => box.pi({ env: WITH_CLI, extensions, prompts: ["hi", ...prompts] });
  const first = await run([box.path("~/preset.mjs"), PACKAGE], "/tools read,bash,edit,write", "hi");
  assert.deepEqual(first.requests.map(toolNames), [["read", "grep"], ALL]);
  assert.match(section(systemText(first.requests[0]), "available-skills"), /read its file first.*a\/SKILL.md/s);

  const last = await run([PACKAGE, box.path("~/preset.mjs")], "/tools read,bash", "hi", "/tools read,AskClaude", "hi");
  assert.deepEqual(last.requests.map(toolNames), [
    ["read", "grep"],
    ["read", "bash"],
    ["read", "AskClaude"],
  ]);
});

for (const order of ["before", "after"]) {
  const start = (box, options) => {
    const extensions = [box.path("~/preset.mjs"), PACKAGE];
    if (order === "after") extensions.reverse();
    return box.pi({ env: WITH_CLI, extensions, prompts: ["/skill:a"], ...options });
  };
  const files = {
    "~/.claude/skills/a/SKILL.md": skill("a", "Use TodoWrite."),
    "~/.claude/agents/b.md": agent("b", "B."),
  };

  test(`a start-up preset that loads ${order} Skillway gets the tools that it lists, and no others`, async (t) => {
    for (const listed of [["read", "AskClaude", "read_skill_file", "Agent"], PI_TOOLS]) {
      const { requests } = await start(sandbox(t, { ...files, "~/preset.mjs": preset(...listed) }));
      assert.deepEqual(toolNames(requests[0]).sort(), listed.toSorted());
      assert.doesNotMatch(JSON.stringify(requests[0]), /while pi starts/);
      assert.match(JSON.stringify(requests[0]), /not available here: TodoWrite/);
    }
  });

  test(`an extension ${order} Skillway that only takes away edit is no preset`, async (t) => {
    const filter = `export default (pi) => pi.on("session_start", () => {
      pi.setActiveTools(pi.getActiveTools().filter((name) => name !== "edit"));
    });`;
    const { requests } = await start(sandbox(t, { ...files, "~/preset.mjs": filter }));
    const expected = [...ALL.filter((name) => name !== "edit"), "Agent", "TodoWrite"];
    assert.deepEqual(toolNames(requests[0]).sort(), expected.sort());
  });
}

test("a preset also withholds another extension's tool whose name Skillway held", async (t) => {
  const rival = `export default (pi) => pi.on("session_start", () => pi.registerTool({
    name: "Agent", label: "Agent", description: "Theirs", parameters: { type: "object", properties: {} }, execute() {},
  }));`;
  const box = sandbox(t, { "~/rival.mjs": rival, "~/preset.mjs": preset("read") });
  const extensions = [PACKAGE, box.path("~/rival.mjs"), box.path("~/preset.mjs")];
  const { requests } = await box.pi({ extensions, prompts: ["hi", "/tools Agent", "hi"] });
  assert.deepEqual(requests.map(toolNames), [["read"], ["Agent"]]);
  assert.match(JSON.stringify(requests[1].tools), /Theirs/);
});

test("under a preset, the model has the Skill tool only to run a forked skill that the user typed", async (t) => {
  const file = "~/.claude/skills/f/SKILL.md";
  const box = sandbox(t, { [file]: skill("f", "FORKED", "context: fork"), "~/preset.mjs": preset("read") });
  const turns = cast([call("Skill", { skill: "f" }), say, call("read", { path: box.path(file) })], { FORKED: [say] });
  const run = await box.pi({ extensions: [box.path("~/preset.mjs"), PACKAGE], prompts: ["/skill:f", "hi"], turns });
  assert.deepEqual(mainRequests(run).map(toolNames), [["read", "Skill"], ["read", "Skill"], ["read"], ["read"]]);
  assert.match(results(run).join("\n"), /^ok\n<skill.*FORKED/s);
});

test("a tool that a move in the tree took away is offered again when a text asks for it", async (t) => {
  const back = `export default (pi) => pi.registerCommand("back", {
    handler: (_args, ctx) =>
      ctx.navigateTree(ctx.sessionManager.getBranch().find(({ message }) => message?.role === "assistant").id),
  });`;
  const box = sandbox(t, { "~/.claude/skills/a/SKILL.md": skill("a", "Use TodoWrite."), "~/back.mjs": back });
  const prompts = ["hi", "/skill:a", "/back", "hi", "/skill:a"];
  const { requests } = await box.pi({ extensions: [PACKAGE, box.path("~/back.mjs")], prompts });
  assert.deepEqual(
    requests.map((request) => toolNames(request).includes("TodoWrite")),
    [false, true, false, true],
  );
});

test("pi's own options: a tool that is listed by name stays, and without a shell nothing else runs", async (t) => {
  const box = sandbox(t, A_SKILL);
  const first = async (args, env = WITH_CLI) => (await box.pi({ args, env, prompts: ["hi"] })).requests[0];
  assert.deepEqual(toolNames(await first(["--tools", "read,AskClaude"], WITHOUT_CLI)), ["read", "AskClaude"]);

  const bare = await first(["--no-tools"]);
  assert.deepEqual([bare.tools ?? [], section(systemText(bare), "available-skills")], [[], undefined]);

  box.write({ "~/.pi/agent/settings.json": { defaultTools: ["read", "AskClaude"] } });
  assert.deepEqual(toolNames(await first([])), ["read", ...READERS, "AskClaude"]);
});
