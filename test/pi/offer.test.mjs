// When the model is offered Skillway's tools and guidance, in real pi.
import assert from "node:assert/strict";
import { test } from "node:test";
import { STAND_IN } from "../support/claude.mjs";
import { section } from "../support/conversation.mjs";
import { systemText, toolNames } from "../support/drive-pi.mjs";
import { PACKAGE, sandbox, skill } from "../support/sandbox.mjs";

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

test("pi's own options: a tool that is listed by name stays, and without a shell nothing else runs", async (t) => {
  const box = sandbox(t, A_SKILL);
  const first = async (args, env = WITH_CLI) => (await box.pi({ args, env, prompts: ["hi"] })).requests[0];
  assert.deepEqual(toolNames(await first(["--tools", "read,AskClaude"], WITHOUT_CLI)), ["read", "AskClaude"]);

  const bare = await first(["--no-tools"]);
  assert.deepEqual([bare.tools ?? [], section(systemText(bare), "available-skills")], [[], undefined]);

  box.write({ "~/.pi/agent/settings.json": { defaultTools: ["read", "AskClaude"] } });
  assert.deepEqual(toolNames(await first([])), ["read", ...READERS, "AskClaude"]);
});
