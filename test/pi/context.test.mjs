// The record of what is in context, across everything that changes pi's conversation.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bash, blocksIn, read, results, say, sent } from "../support/conversation.mjs";
import { systemText, toolResults } from "../support/drive-pi.mjs";
import { PACKAGE, sandbox, skill } from "../support/sandbox.mjs";

const A = "~/.claude/skills/a/SKILL.md";
const CONTROLS = `export default (pi) => {
  pi.registerCommand("again", { handler: (_, ctx) => ctx.reload() });
  pi.registerCommand("back", { handler: (_, ctx) => ctx.navigateTree(ctx.sessionManager.getBranch().find((e) => e.message?.role === "assistant").id) });
};`;

function setUp(t) {
  const box = sandbox(t, {
    [A]: skill("a", "Rules. !`echo x >> runs`"),
    "~/.claude/skills/a/who.txt": "a's file",
    "~/.claude/skills/b/SKILL.md": skill("b", "B"),
    "~/.claude/skills/b/who.txt": "b's file",
    "~/.claude/skills/g/SKILL.md": skill("g", "G", "globs: '*.rs'"),
    "x.rs": "code",
    "~/controls.mjs": CONTROLS,
  });
  const pi = (options) => box.pi({ extensions: [PACKAGE, box.path("~/controls.mjs")], ...options });
  return { box, pi };
}
const loadBoth = [read(A), read("x.rs"), say];
const lastTwo = (run) => results(run).slice(-2).flatMap(blocksIn);

test("after compaction a skill is delivered whole again, and the catalog is still there", async (t) => {
  const { pi } = setUp(t);
  let pending = [...loadBoth];
  const refill = () => {
    pending = [...loadBoth];
  };
  const run = await pi({
    prompts: ["one", "filler", { type: "compact" }, refill, "two"],
    turns: () => pending.shift(),
  });
  assert.deepEqual(results(run).flatMap(blocksIn), ["a", "g"]);
  assert.match(systemText(run.requests.at(-1)), /<available-skills>.*About a\..*<skill-guidance>/s);
});

test("arguments and placeholders are never replayed, and the active skill outlives compaction", async (t) => {
  const { box, pi } = setUp(t);
  const first = await pi({ prompts: ["/skill:a delete the draft", "filler", { type: "compact" }, "next"] });
  const resumed = await pi({ args: ["--continue"], prompts: ["go"], turns: [bash("cat who.txt")] });
  for (const run of [first, resumed]) assert.doesNotMatch(JSON.stringify(run.requests.at(-1)), /delete the draft/);
  assert.equal(box.read("runs"), "x\n");
  assert.match(results(resumed)[0], /^a's file/);
});

test("a reload and a resume remember what is loaded, and which skill is active", async (t) => {
  const { box, pi } = setUp(t);
  const reloaded = await pi({ prompts: ["one", "/skill:b", "/again", "two"], turns: [...loadBoth, say, ...loadBoth] });
  const resumed = await pi({ args: ["--continue"], prompts: ["three"], turns: [bash("cat who.txt"), ...loadBoth] });
  assert.deepEqual([lastTwo(reloaded), lastTwo(resumed), box.read("runs")], [[], [], "x\n"]);
  assert.match(results(resumed).at(-3), /^a's file/);
});

test("a move in the tree forgets what the new branch lacks", async (t) => {
  const { pi } = setUp(t);
  const run = await pi({
    prompts: ["zero", "one", "/back", "two"],
    turns: [say, ...loadBoth, bash("cat who.txt"), ...loadBoth],
  });
  assert.deepEqual(
    [sent(run), lastTwo(run)],
    [
      ["zero", "two"],
      ["a", "g"],
    ],
  );
  assert.match(results(run)[0], /No such file/);
});

test("a fork keeps only what came before it", async (t) => {
  const { pi } = setUp(t);
  async function fork({ send }) {
    const { data } = await send({ type: "get_fork_messages" });
    await send({ type: "fork", entryId: data.messages.at(-1).entryId });
  }
  const run = await pi({
    prompts: ["one", "two", fork, "three"],
    turns: [read(A), say, read("x.rs"), say, ...loadBoth],
  });
  assert.deepEqual(lastTwo(run), ["g"]);
});

test("a body that another extension prunes can come again", async (t) => {
  const { box } = setUp(t);
  box.write({
    "~/prune.mjs": `export default (pi) => pi.on("context", ({ messages }) => ({
      messages: messages.map((m, at) => (m.role === "toolResult" && at < messages.length - 1 ? { ...m, content: [{ type: "text", text: "pruned" }] } : m)) }));`,
  });
  const run = await box.pi({
    extensions: [PACKAGE, box.path("~/prune.mjs")],
    prompts: ["go"],
    turns: [read("x.rs"), read("x.rs"), read("x.rs")],
  });
  assert.deepEqual(
    run.requests.slice(1).map((request) => blocksIn(toolResults(request).at(-1))),
    [["g"], [], ["g"]],
  );
});
