// Skillway in a program that embeds pi. There pi trusts every project unless the program says otherwise.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { bodyOf, sent } from "../support/conversation.mjs";
import { systemText } from "../support/drive-pi.mjs";
import { PACKAGE, sandbox, skill } from "../support/sandbox.mjs";

const HOST = join(PACKAGE, "test/support/sdk-host.mjs");
const running = (name) => skill(name, "!`echo ran`");

async function embed(box, names, { loader = {}, args } = {}) {
  const env = { PI_TRUST_PROJECT_SKILL_SHELL: "1", LOADER_OPTIONS: JSON.stringify(loader) };
  const run = await box.pi({ pi: HOST, mode: "print", env, args, prompts: names.map((name) => `/skill:${name}`) });
  const system = systemText(run.requests[0]);
  return {
    ran: names.filter((_, at) => bodyOf(sent(run)[at]) === "ran"),
    listed: names.filter((name) => system.includes(`About ${name}.`)),
  };
}

test("only a saved yes trusts a project, and the program's own flags mean nothing", async (t) => {
  const box = sandbox(t, {
    ".claude/skills/foreign/SKILL.md": running("foreign"),
    ".pi/skills/native/SKILL.md": running("native"),
    ".pi/settings.json": {},
    "~/.claude/skills/mine/SKILL.md": running("mine"),
  });
  const names = ["foreign", "native", "mine"];
  const withSaved = (answer, options) => {
    box.write({ "~/.pi/agent/trust.json": { [box.workspace]: answer } });
    return embed(box, names, options);
  };
  assert.deepEqual(await withSaved(null, { args: ["-a", "-ns"] }), { ran: ["mine"], listed: ["native", "mine"] });
  assert.deepEqual(await withSaved(false), { ran: ["mine"], listed: ["mine"] });
  assert.deepEqual(await withSaved(true), { ran: names, listed: names });
});

test("the loader's agentDir and noSkills are honoured", async (t) => {
  const box = sandbox(t, {
    "~/.claude/skills/mine/SKILL.md": running("mine"),
    "~/other/skillway.json": { placeholders: false },
  });
  const other = await embed(box, ["mine"], { loader: { agentDir: box.path("~/other") } });
  assert.deepEqual(other, { ran: [], listed: ["mine"] });
  assert.deepEqual(await embed(box, ["mine"], { loader: { noSkills: true } }), { ran: [], listed: [] });
});
