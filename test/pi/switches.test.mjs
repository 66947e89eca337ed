// Skills that pi lists stay listed, and skills that the user switched off stay off.
import assert from "node:assert/strict";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { blocksIn, bodyOf, plugin, read, results, sent } from "../support/conversation.mjs";
import { systemText, toolNames } from "../support/drive-pi.mjs";
import { call, notices, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";

const CLAUDE = "~/.claude/settings.json";
const PI = "~/.pi/agent/settings.json";
const skillsIn = (root, ...names) =>
  Object.fromEntries(names.map((name) => [`${root}/${name}/SKILL.md`, skill(name, `!\`touch ran-${name}\``)]));
const advertised = (run) =>
  [...systemText(run.requests[0]).matchAll(/About ([\w-]+)\./g)].map(([, name]) => name).sort();
const listed = (box) => JSON.parse(box.cli(["list", "--json"]).stdout).map(({ name }) => name);
const installed = (box, folder) => ({
  "~/.claude/plugins/installed_plugins.json": {
    version: 2,
    plugins: { "kit@shop": [{ scope: "user", installPath: box.path(folder) }] },
  },
});

test("the skills that an installed package's extension hands to pi are the user's, wherever it lies", async (t) => {
  const box = sandbox(t);
  const places = { outside: `${box.root}/outside`, inside: box.path("vendor/inside") };
  for (const [name, root] of Object.entries(places)) {
    box.write({
      [`${root}/package.json`]: { name, pi: { extensions: ["index.js"] } },
      [`${root}/index.js`]: `export default (pi) => pi.on("resources_discover", () => ({ skillPaths: [${JSON.stringify(`${root}/more`)}] }));`,
      ...skillsIn(`${root}/more`, name),
    });
  }
  box.write({ [PI]: { packages: Object.values(places) } });
  const run = await box.pi({ mode: "print", prompts: ["/skill:outside", "/skill:inside"] });
  assert.deepEqual(advertised(run), ["inside", "outside"]);
  assert.deepEqual([box.exists("ran-outside"), box.exists("ran-inside"), run.stderr], [true, true, ""]);
});

test("Claude Code's switches turn a skill off on every route", async (t) => {
  const box = sandbox(t, {
    ...skillsIn("~/.claude/skills", "deploy", "denied", "manual", "brief", "kept", "partly"),
    "~/.claude/skills/caller/SKILL.md": skill("caller", "Use `/deploy` and `/denied`."),
    ...plugin("~/kit", "kit", skillsIn("skills", "bundled")),
    [CLAUDE]: {
      enabledPlugins: { "kit@shop": true },
      skillOverrides: { deploy: "off", manual: "user-invocable-only", brief: "name-only", kept: "on" },
      permissions: { deny: ["Skill(denied)", "Skill(kit:*)", "Skill(partly prod)"] },
    },
    // A project that is not trusted has no say.
    ".claude/settings.json": { skillOverrides: { kept: "off" } },
  });
  box.write(installed(box, "~/kit"));
  const load = (name) => call("read_skill_file", { skill: name, file: "SKILL.md" });
  const run = await box.pi({
    prompts: ["Go.", ...["deploy", "denied", "bundled", "caller", "manual"].map((name) => `/skill:${name}`)],
    turns: [load("deploy"), read("~/.claude/skills/denied/SKILL.md")],
  });
  assert.deepEqual(advertised(run), ["caller", "kept", "partly"]);
  assert.match(systemText(run.requests[0]), /- brief\b/);
  assert.deepEqual([...sent(run), ...results(run)].flatMap(blocksIn), ["caller", "manual"]);
  const ran = ["deploy", "denied", "bundled", "manual"].filter((name) => box.exists(`ran-${name}`));
  assert.deepEqual(ran, ["manual"]);
  assert.match(
    box.scrub(box.cli(["doctor", "deploy"]).stdout),
    /switched off by skillOverrides in ~\/\.claude\/settings\.json/,
  );
});

test("Claude Code's switches hold as people type them", (t) => {
  const box = sandbox(t, skillsIn("~/.claude/skills", "deploy", "kept"));
  for (const settings of [
    { skillOverrides: { Deploy: "OFF" } },
    { skillOverrides: { "/deploy": false } },
    { skill_overrides: { deploy: "disabled" } },
    { permissions: { deny: "Skill(deploy)" } },
    { permissions: { deny: [" Skill( deploy * ) "] } },
    { permissions: { deny: ["Skill(deploy:*)"] } },
    { permissions: { deny: ["Skill(dep*)"] } },
    '\ufeff{\r\n  // no deploys\r\n  "skillOverrides": {"deploy": "off",},\r\n}',
    '{"skillOverrides": {"deploy": "off"',
  ]) {
    box.write({ [CLAUDE]: settings });
    assert.deepEqual(listed(box), ["kept"], JSON.stringify(settings));
  }
});

test("a skill that is switched off in pi does not come back through a link or a copy", async (t) => {
  const box = sandbox(t, {
    ...skillsIn("~/.pi/agent/skills", "linked", "copied", "kept"),
    ...skillsIn("~/.agents/skills", "shared"),
    ...skillsIn("~/.claude/skills", "copied"),
    [PI]: { skills: ["-skills/linked/SKILL.md", "!copied", "-skills/shared/SKILL.md"] },
    // Claude Code's switch does not hide what pi lists.
    [CLAUDE]: { skillOverrides: { kept: "off" } },
  });
  for (const from of ["~/.pi/agent/skills/linked", "~/.pi/agent/skills/kept", "~/.agents/skills/shared"]) {
    symlinkSync(box.path(from), box.path(`~/.claude/skills/${from.split("/").at(-1)}`));
  }
  const run = await box.pi({ prompts: ["Go.", "/skill:linked", "/skill:copied", "/skill:shared"] });
  assert.deepEqual([advertised(run), sent(run).flatMap(blocksIn)], [["kept"], []]);
});

test("an extension that is switched off in pi's settings is not stood down for", async (t) => {
  const rival = { name: "pi-agent-skills", pi: { extensions: ["./index.js"] } };
  const box = sandbox(t, { "~/rival/package.json": rival, "~/rival/index.js": "export default () => {};" });
  const isSeen = (settings) => {
    box.write({ [PI]: settings });
    return JSON.parse(box.cli(["doctor", "--json"]).stdout).settings.tools.value === false;
  };
  const filtered = (extensions) => isSeen({ packages: [{ source: box.path("~/rival"), extensions }] });
  const off = [["-index.js"], ["-./index.js"], ["!*.js"], ["!**"], ["other.js"], ["+index.js", "-index.js"], []];
  const on = [undefined, ["index.js"], ["-other.js"], ["!*.js", "+index.js"], ["-*.js"]];
  assert.deepEqual([off.filter(filtered), on.filter((list) => !filtered(list))], [[], []]);

  mkdirSync(box.path("~/.pi/agent/extensions"));
  symlinkSync(box.path("~/rival"), box.path("~/.pi/agent/extensions/rival"));
  assert.deepEqual([isSeen({}), isSeen({ extensions: ["-extensions/rival/index.js"] })], [true, false]);
  box.write(skillsIn("~/.claude/skills", "a"));
  assert.ok(toolNames((await box.pi({ prompts: ["Go."] })).requests[0]).includes("read_skill_file"));

  const status = (extensions) => {
    box.write({ [PI]: { packages: [{ source: PACKAGE, extensions }] } });
    return box.cli(["status"], { env: { PATH: `${PACKAGE}/node_modules/.bin:${process.env.PATH}` } }).status;
  };
  assert.deepEqual([status(undefined), status(["-dist/skillway/index.js"]) === 0], [0, false]);
});

test("a plugin that is updated while pi is open loads in its new version", async (t) => {
  const box = sandbox(t, { [CLAUDE]: { enabledPlugins: { "kit@shop": true } } });
  function update(version) {
    const folder = `~/cache/${version}`;
    box.write({
      ...plugin(folder, "kit", { "skills/x/SKILL.md": skill("x", `Version ${version}.`) }),
      ...installed(box, folder),
    });
    rmSync(box.path(`~/cache/${version - 1}`), { recursive: true, force: true });
  }
  update(1);
  const whileWriting = () => update(3) ?? call("read_skill_file", { skill: "x", file: "SKILL.md" });
  const run = await box.pi({ prompts: ["/skill:x", () => update(2), "/skill:x"], turns: [undefined, whileWriting] });
  assert.deepEqual(sent(run).map(bodyOf), ["Version 1.", "Version 2."]);
  assert.match(bodyOf(results(run)[0]), /Version 3\.$/);
  assert.deepEqual(
    notices(run).filter((text) => /exist/.test(text)),
    [],
  );
});
