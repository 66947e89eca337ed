// Ways in which a project could come to be trusted, or a ban be lost, without the user saying so.
import assert from "node:assert/strict";
import { mkdirSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { bodyOf, plugin, read, results, SETTINGS, sent } from "../support/conversation.mjs";
import { systemText, toolNames } from "../support/drive-pi.mjs";
import { call, dialogs, notices, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";

const FILE = ".claude/skills/p/SKILL.md";
const TRUST = "~/.pi/agent/skillway/trust.json";
const SHELL = { PI_TRUST_PROJECT_SKILL_SHELL: "1" };
const project = (t, files = {}) => sandbox(t, { [FILE]: skill("p", "!`echo ran`"), ...files });
const outcomes = (run) => sent(run).map((text) => bodyOf(text) ?? "withheld");
const RELOAD = `export default (pi) => pi.registerCommand("again", { handler: (_, ctx) => ctx.reload() });`;

test("a project is withheld while the saved answers cannot be read", async (t) => {
  const box = project(t);
  box.write({
    "~/.pi/agent/trust.json": { [box.root]: true },
    [TRUST]: `{"version": 1, "projects": {${JSON.stringify(box.workspace)}: false,}}`,
  });
  const mend = () => box.write({ [TRUST]: { version: 1, projects: {} } });
  const run = await box.pi({ env: SHELL, prompts: ["/skill:p", mend, "/skill:p"] });
  assert.deepEqual(outcomes(run), ["withheld", "ran"]);
  assert.match(box.scrub(notices(run)[0]), /~\/\.pi\/agent\/skillway\/trust\.json/);
});

test("an answer from another process counts for the next thing that would run", async (t) => {
  const box = project(t, { ".claude/skills/p/run.sh": "#!/bin/sh\ntouch script-ran" });
  const cli =
    (...args) =>
    () =>
      assert.equal(box.cli(args).status, 0);
  cli("trust")();
  const typed = "/skill:p";
  function denyThenRun() {
    cli("trust", "--deny")();
    return call("run_skill_script", { skill: "p", script: "run.sh" });
  }
  const run = await box.pi({
    prompts: [typed, typed, cli("approve", "--revoke", "p"), typed, "Run it.", typed, cli("trust"), typed],
    answers: ["Always", "No", "Yes, once"],
    turns: [undefined, undefined, undefined, denyThenRun],
  });
  const refused = outcomes(run)[2];
  assert.match(refused, /did not approve/);
  assert.deepEqual(outcomes(run), ["ran", "ran", refused, "withheld", "withheld", "ran"]);
  assert.deepEqual([dialogs(run).length, box.exists("script-ran")], [3, false]);
});

test("a reload decides nothing about a project, and undoes nothing that pi decided", async (t) => {
  const reloaded = async (files, meanwhile) => {
    const box = project(t, { "~/reload.mjs": RELOAD, ...files });
    const prompts = ["/skill:p", () => box.write(meanwhile), "/again", "/again", "/skill:p"];
    return outcomes(await box.pi({ env: SHELL, extensions: [PACKAGE, box.path("~/reload.mjs")], prompts }));
  };
  const guarded = { ".pi/settings.json": {} };
  assert.deepEqual(await reloaded({}, guarded), ["withheld", "withheld"]);
  const always = { "~/.pi/agent/settings.json": { defaultProjectTrust: "always" } };
  assert.deepEqual(await reloaded({ ...guarded, ...always }, {}), ["ran", "ran"]);
});

test("a folder that a variable names inside the project is the project's", (t) => {
  const box = project(t, {
    ".claude/commands/c.md": "C",
    ".claude/settings.json": { enabledPlugins: { "x@m": true } },
    ".codex/skills/q/SKILL.md": skill("q", "Q"),
    "config/opencode/skills/r/SKILL.md": skill("r", "R"),
    "~/.claude/skills/mine/SKILL.md": skill("mine", "Mine"),
    ...plugin("~/x", "x", { "skills/s/SKILL.md": skill("s", "S") }),
  });
  const record = { version: 2, plugins: { "x@m": [{ scope: "user", installPath: box.path("~/x") }] } };
  box.write({ ".claude/plugins/installed_plugins.json": record });
  const names = (env, cwd = box.workspace) => {
    const list = (...more) => JSON.parse(box.cli(["list", "--json", ...more], { env, cwd }).stdout);
    const all = [...list(), ...list("--commands")];
    return all.map(({ name }) => name).sort();
  };
  for (const at of [(path) => path, box.path]) {
    const env = { CLAUDE_CONFIG_DIR: at(".claude"), CODEX_HOME: at(".codex"), XDG_CONFIG_HOME: at("config") };
    assert.deepEqual(names(env), []);
    assert.deepEqual(names({ ...env, SKILLWAY_TRUST_PROJECT: "1" }), ["c", "p", "q", "r", "s"]);
    assert.deepEqual(names({ PI_SKILLS_ROOTS: at(".claude/skills") }), []);
  }
  // The user's own folder stays theirs when they work in it.
  mkdirSync(box.path("~/.claude/.git"));
  assert.deepEqual(names({}, box.path("~/.claude")), ["mine"]);
});

test("Claude Code's ban on shell execution holds by whatever path pi finds the file", async (t) => {
  const own = (name) => skill(name, "!`echo ran`");
  const box = sandbox(t, {
    "~/.claude/settings.json": { disableSkillShellExecution: true },
    "~/.claude/skills/linked/SKILL.md": own("linked"),
    "~/.claude/skills/listed/SKILL.md": own("listed"),
    "~/.pi/agent/skills/shared/SKILL.md": own("shared"),
    "~/.pi/agent/skills/native/SKILL.md": own("native"),
    "~/.pi/agent/settings.json": { skills: ["~/.claude/skills/listed"] },
  });
  symlinkSync(box.path("~/.claude/skills/linked"), box.path("~/.pi/agent/skills/linked"));
  symlinkSync(box.path("~/.pi/agent/skills/shared"), box.path("~/.claude/skills/shared"));
  const run = await box.pi({ prompts: ["linked", "listed", "shared", "native"].map((name) => `/skill:${name}`) });
  const banned = outcomes(run).map((body) => body.includes("disableSkillShellExecution"));
  assert.deepEqual(banned, [true, true, true, false]);
});

test("a restriction in skillway.json holds as people type it", (t) => {
  const box = sandbox(t);
  const settings = (text) => {
    box.write({ [SETTINGS]: text });
    return JSON.parse(box.cli(["doctor", "--json"]).stdout).settings;
  };
  for (const text of [
    '{"askClaude": "off", "automation": " OFF "}',
    '{"AskClaude": "No", "Automation": "never"}',
    '{"ask_claude": 0, "automation": false}',
    '{"askClaude": "flase", "automation": "of"}',
    '// mine\n{"askClaude": false, "automation": "off",}',
    '{"askClaude": false "automation": "allow"',
  ]) {
    const { askClaude, automation, globs } = settings(text);
    assert.deepEqual([askClaude.value, automation.value, globs.value], [false, "off", true], text);
    assert.equal(askClaude.source, box.path(SETTINGS));
  }
  // A file that cannot be read grants nothing.
  assert.equal(settings('{"automation": "allow",}').automation.value, "ask");
});

test("a filter that switched release 0.1.0 off still switches Skillway off", async (t) => {
  const withFilter = async (extensions) => {
    const box = sandbox(t, {
      "~/.claude/skills/a/SKILL.md": skill("a", "!`echo ran`"),
      "~/.pi/agent/settings.json": { packages: [{ source: PACKAGE, extensions }] },
    });
    const run = await box.pi({ extensions: [], prompts: ["/skill:a"], turns: [read("~/.claude/skills/a/SKILL.md")] });
    const [first] = run.requests;
    const signs = [toolNames(first).includes("read_skill_file"), systemText(first).includes("About a.")];
    return [...signs, ...outcomes(run), bodyOf(results(run)[0])];
  };
  assert.deepEqual(await withFilter(["-dist/extension/index.js"]), [false, false, "withheld", undefined]);
  const again = ["-dist/extension/index.js", "+dist/skillway/index.js"];
  assert.deepEqual(await withFilter(again), [true, true, "ran", undefined]);
});
