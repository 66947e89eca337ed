// A program as it would have been written against release 0.1.0. Never update it to a newer API.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as skillway from "skillway";
import { standIn } from "../../support/claude.mjs";
import { sandbox, skill } from "../../support/sandbox.mjs";

const GREET = ".claude/skills/greet";
const FILES = {
  [`${GREET}/SKILL.md`]: skill("greet", "Greet $ARGUMENTS !`echo twice`, with scripts/wave.sh.", "model: haiku"),
  [`${GREET}/scripts/wave.sh`]: '#!/bin/sh\necho waves at "$1"\n',
  "~/.claude/commands/note.md": "Take a note.",
  "~/own/tidy/SKILL.md": skill("tidy", "Tidy up.", "disable-model-invocation: true"),
};
const names = (items) => items.map(({ name }) => name);

test("a harness drives a session through every one of its methods", async (t) => {
  const box = sandbox(t, FILES);
  const env = { HOME: box.home, PATH: process.env.PATH };
  const session = await skillway.Session.open({ workspace: box.workspace, env, pi: { projectTrusted: true } });
  assert.deepEqual([session.projectRoot, session.configDir], [box.workspace, box.path("~/.pi/agent")]);
  assert.deepEqual([session.trust(), session.awaitingTrust(), session.isOn("globs")], ["undecided", "1 skill", true]);
  session.setTrust(true);
  session.setNativeSkills([{ file: box.path("~/own/tidy/SKILL.md"), scope: "user" }]);
  session.setNativeCommands(["help"]);
  session.setConversation("one", "high");
  await session.prepare();

  assert.deepEqual(names(session.skills()).sort(), ["greet", "note", "tidy"]);
  assert.equal(session.skill("greet").origin, "project");
  assert.equal(session.roots().find(({ path }) => path === box.path(".claude/skills")).count, 1);
  assert.ok(names(session.completions("command")).includes("note"));
  assert.equal(session.corrections()[0].advertised, false);
  for (const text of [
    session.catalog(true),
    session.search("greet", 1),
    session.overview(),
    session.overview("greet"),
  ]) {
    assert.match(text, /greet/);
  }
  assert.deepEqual([typeof session.guidance(), session.takeNotices()], ["string", []]);

  const { plan } = session.planPrompt("/skill:greet Ada", "user");
  assert.deepEqual([plan.questions.length, plan.running(["no"]), plan.running(["once"])], [1, [], ["greet"]]);
  const rendered = await plan.run(["always"]);
  const { prompt, notices } = rendered;
  assert.match(prompt, /^<skill name="greet".*Greet Ada twice/s);
  assert.deepEqual([notices, session.deliver(rendered).overrides[0].model], [[], "haiku"]);

  session.restore([{ text: prompt }]);
  const { rewritten } = session.beforeCall({ id: "1", kind: "shell", values: ["sh scripts/wave.sh"] });
  assert.ok(rewritten.includes(box.path(`${GREET}/scripts/wave.sh`)));
  assert.equal(session.afterCall("1", "waves at", false, false).notes.length, 1);

  // Once the context has lost the skill, a read loads it again, under the saved approval.
  session.observe([]);
  assert.equal(session.beforeCall({ id: "2", kind: "read-range", values: [`${GREET}/SKILL.md`] }).whole, true);
  const [block] = session.deliver(await session.afterCall("2", "").plan.run()).blocks;
  assert.deepEqual([block.name, block.place, block.text.includes("twice,")], ["greet", "instead", true]);

  assert.match(session.readSkillFile("greet", "scripts/wave.sh").text, /^#!/);
  const script = await session.planScript("greet", "scripts/wave.sh", ["Ada"]);
  assert.deepEqual([script.question, (await script.run()).text], [null, "waves at Ada\n"]);
});

test("a tool uses the functions without a session", async (t) => {
  const box = sandbox(t, FILES);
  const { skills } = await skillway.discoverSkills([box.path(".claude/skills"), box.path("~/own")]);
  const [{ file }] = skills;
  assert.deepEqual(skillway.rankSkills("tidy", skills), [1]);
  assert.deepEqual(new skillway.SkillGlobs([{}, { globs: ["*.rs"] }]).matching("src/a.rs"), [1]);

  const { body, model } = skillway.parseSkill(await skillway.readSkillFile(file, "SKILL.md"));
  assert.deepEqual([model, skillway.findPlaceholders(body)[0].command], ["haiku", "echo twice"]);
  assert.match(await skillway.expandTemplate(body, { cwd: box.workspace }, { arguments: "Ada" }), /^Greet Ada twice/);
  assert.equal((await skillway.listSkillScripts(file))[0].path, "scripts/wave.sh");
  assert.equal(skillway.scanScriptText("sudo id", "shell").findings[0].category, "privilege-escalation");
  assert.equal(skillway.normalizeSkillCommand("/skill:tidy\nnow"), "/skill:tidy now");

  const folder = box.path(GREET);
  const fallback = { workspace: box.workspace, skills: [{ name: "greet", folder }] };
  assert.equal(skillway.resolvePathFallback("scripts/wave.sh", fallback).file.path, `${folder}/scripts/wave.sh`);
  assert.equal(skillway.resolvePathVariables("$DIR/SKILL.md", [{ name: "DIR", value: folder }]), file);
});

test("every key of ask-claude.json is read, and Claude can be asked", async (t) => {
  const saved = { defaultModel: "opus", defaultMode: "read", defaultEffort: "max", allowFullMode: false };
  const box = sandbox(t, { "~/ask-claude.json": saved });
  const settings = skillway.readClaudeSettings({ user: box.path("~/ask-claude.json") });
  assert.deepEqual(
    [...Object.keys(saved).map((key) => settings[key]), settings.warnings],
    [...Object.values(saved), []],
  );

  const claude = standIn(box);
  const request = { prompt: "Hi", mode: settings.defaultMode, model: settings.defaultModel, env: claude.env };
  const { text, sessionId } = await skillway.delegateToClaude(request);
  assert.deepEqual([text.length > 0, typeof sessionId, claude.option("--model")], [true, "string", ["opus"]]);
});
