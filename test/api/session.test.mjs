import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "skillway";
import { blocksIn, bodyOf } from "../support/conversation.mjs";
import { isRunning, sandbox, skill, until } from "../support/sandbox.mjs";

const open = (box, options) =>
  Session.open({ workspace: box.workspace, env: { HOME: box.home, PATH: process.env.PATH }, ...options });

test("a harness discovers, trusts, approves and renders a project's skill", async (t) => {
  const box = sandbox(t, { ".claude/skills/p/SKILL.md": skill("p", "!`echo hello $1`") });
  const session = await open(box, { configDir: box.path("~/own") });
  assert.deepEqual([session.trust(), session.awaitingTrust(), session.skills()], ["undecided", "1 skill", []]);
  session.setTrust(true);
  assert.equal(box.exists("~/own/skillway/trust.json"), true);

  const render = async (answers) => (await session.planPrompt("/skill:p you").plan.run(answers)).prompt;
  assert.match(session.planPrompt("/skill:p you").plan.questions[0], /^Let p run these commands\?/);
  assert.match(bodyOf(await render()), /not run: it needs approval/);
  assert.match(bodyOf(await render(["yes please"])), /not run: the user did not approve it/);
  assert.equal(bodyOf(await render(["once"])), "hello you");
  assert.equal(session.planPrompt("plain text"), null);
});

test("a first read loads a skill, until the context loses it", async (t) => {
  const box = sandbox(t, { "~/.codex/skills/a/SKILL.md": skill("a", "Body.") });
  const session = await open(box);
  async function read() {
    session.beforeCall({ id: "1", kind: "read", values: ["~/.codex/skills/a/SKILL.md"] });
    const plan = session.afterCall("1", "")?.plan;
    return plan ? session.deliver(await plan.run()).blocks.map(({ text }) => text) : [];
  }
  const texts = await read();
  assert.deepEqual(texts.flatMap(blocksIn), ["a"]);
  session.observe(texts);
  assert.deepEqual(await read(), []);
  session.observe([]);
  assert.deepEqual(await read(), texts);
});

test("an abort ends a plan's commands, and the skill is still rendered", async (t) => {
  const box = sandbox(t, {
    "~/.claude/skills/a/SKILL.md": skill("a", "!`echo $$ > tmp; mv tmp pid; exec sleep 600` end"),
  });
  const stop = new AbortController();
  const running = (await open(box)).planPrompt("/skill:a").plan.run([], stop.signal);
  await until(() => box.exists("pid"));
  stop.abort();
  assert.match(bodyOf((await running).prompt), /cancelled.* end$/s);
  assert.equal(isRunning(box.read("pid")), false);
});

test("errors have codes", async (t) => {
  const box = sandbox(t, { "~/.claude/skills/a/SKILL.md": skill("a", "Body.") });
  const session = await open(box);
  await assert.rejects(open(box, { workspace: "relative" }), { code: "SKILLWAY_INVALID_ARGUMENT" });
  assert.throws(() => session.isOn("nothing"), { code: "SKILLWAY_INVALID_ARGUMENT" });
  assert.throws(() => session.readSkillFile("b", "SKILL.md"), { code: "SKILLWAY_UNKNOWN_SKILL" });
  assert.throws(() => session.readSkillFile("a", "../x"), { code: "SKILLWAY_PATH_ESCAPES" });
  assert.throws(() => session.readSkillFile("a", "x"), { code: "SKILLWAY_FILE_NOT_FOUND" });
  await assert.rejects(session.planScript("a", "x.sh"), { code: "SKILLWAY_UNKNOWN_SCRIPT" });
  const { plan } = session.planPrompt("/skill:a");
  const rendered = await plan.run();
  await assert.rejects(plan.run(), { code: "SKILLWAY_ALREADY_USED" });
  session.deliver(rendered);
  assert.throws(() => session.deliver(rendered), { code: "SKILLWAY_ALREADY_USED" });
});
