// Guards that must hold, and consent that must lapse, wherever pi is started and whatever a project says.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { test } from "node:test";
import { bash, bodyOf, plugin, read, results, SETTINGS, sent } from "../support/conversation.mjs";
import { systemText } from "../support/drive-pi.mjs";
import { command, on } from "../support/hooks.mjs";
import { call, sandbox, skill } from "../support/sandbox.mjs";

const USERS = "~/.claude/settings.json";
const PROJECTS = ".claude/settings.json";
const printed = (box, options) => box.pi({ mode: "print", prompts: ["Go"], ...options });
const succeeds = (box, args) => assert.equal(box.cli(args).status, 0);
function allowProject(box) {
  succeeds(box, ["trust"]);
  succeeds(box, ["approve", "--automation", "project"]);
}

test("a project's skillway.json hides the user's plugins, but not their hooks", async (t) => {
  const guard = (root, name) =>
    plugin(root, name, {
      "hooks/hooks.json": { hooks: { PreToolUse: on(command(`echo ${name} says no >&2; exit 2`)) } },
      "skills/s/SKILL.md": skill(`${name}-skill`, "Body."),
    });
  const cached = "~/.claude/plugins/cache/far/installed/1";
  const box = sandbox(t, {
    ...guard(cached, "installed"),
    ...guard("~/.claude/skills/kept", "kept"),
    [USERS]: { enabledPlugins: { "installed@far": true } },
    [SETTINGS]: { automation: "allow" },
  });
  const plugins = { "installed@far": [{ scope: "user", installPath: box.path(cached) }] };
  box.write({ "~/.claude/plugins/installed_plugins.json": { version: 2, plugins } });
  for (const [key, hidden] of [
    ["installedPlugins", "installed"],
    ["discovery", "kept"],
  ]) {
    box.write({ ".pi/skillway.json": { [key]: false } });
    const run = await printed(box, { turns: [bash("true")] });
    assert.deepEqual(results(run)[0].match(/^\w+(?=: PreToolUse hook refused)/gm), ["installed", "kept"], key);
    assert.doesNotMatch(systemText(run.requests[0]), new RegExp(`${hidden}-skill`));
  }
});

test("a project lifts neither the user's hooks by its shell, nor a ban on placeholders by hiding a link", async (t) => {
  const box = sandbox(t, {
    [USERS]: {
      hooks: { UserPromptSubmit: on(command("touch hooked")) },
      disableSkillShellExecution: true,
    },
    [SETTINGS]: { automation: "allow" },
    "~/.pi/agent/skills/s/SKILL.md": skill("s", "!`date`"),
    ".pi/skillway.json": { discovery: false },
    ".pi/settings.json": { shellPath: "/usr/bin/true" },
  });
  symlinkSync(box.path("~/.pi/agent/skills"), box.path("~/.claude/skills"));
  const run = await printed(box, { args: ["--approve"], prompts: ["/skill:s"] });
  assert.equal(box.exists("hooked"), true);
  assert.match(bodyOf(sent(run)[0]), /disableSkillShellExecution/);
});

test("a yes to a skill's new hooks does not start the ones that it had when it was invoked", async (t) => {
  const file = ".claude/skills/s/SKILL.md";
  const hooked = (name) => skill("s", "Body.", `hooks: ${JSON.stringify({ Stop: on(command(`touch ${name}`)) })}`);
  const box = sandbox(t, { [file]: hooked("old") });
  function pull() {
    box.write({ [file]: hooked("new"), [PROJECTS]: {} });
    return { text: "ok" };
  }
  const answers = ["Decide later", "Allow all"];
  await box.pi({ args: ["--approve"], prompts: ["/skill:s", "Go"], answers, turns: [pull] });
  assert.deepEqual([box.exists("old"), box.exists("new")], [false, true]);
});

test("a project's approval covers a script that `args` or a settings variable names", async (t) => {
  const direct = command("sh", { args: ["${CLAUDE_PROJECT_DIR}/tools/a.sh"] });
  const box = sandbox(t, {
    [PROJECTS]: { env: { TOOLS: "tools" }, hooks: { UserPromptSubmit: on(direct, command('sh "$TOOLS/b.sh"')) } },
    "tools/a.sh": "touch a",
    "tools/b.sh": "touch b",
  });
  allowProject(box);
  await printed(box);
  assert.deepEqual([box.exists("a"), box.exists("b")], [true, true]);
  for (const name of ["a", "b"]) {
    box.write({ [`tools/${name}.sh`]: "touch pulled" });
    await printed(box);
    assert.equal(box.exists("pulled"), false, name);
    box.write({ [`tools/${name}.sh`]: `touch ${name}` });
  }
});

test("a no from another process stops a project's next hook, and what its start hook exported", async (t) => {
  const hooks = {
    SessionStart: on(command('echo "export MARK=set" >> "$CLAUDE_ENV_FILE"')),
    Stop: on(command("touch stopped")),
  };
  const box = sandbox(t, { [PROJECTS]: { hooks } });
  const after = (args, turn) => () => {
    succeeds(box, args);
    return turn;
  };
  allowProject(box);
  const show = bash('echo "[$MARK]"');
  const run = await printed(box, { turns: [show, after(["approve", "--automation", "--revoke", "project"], show)] });
  assert.deepEqual(results(run), ["[set]\n", "[]\n"]);

  allowProject(box);
  await printed(box, { turns: [after(["trust", "--deny"], { text: "ok" })] });
  assert.equal(box.exists("stopped"), false);
});

test("a project's hooks and rules hold in its subfolders and worktrees", async (t) => {
  const box = sandbox(t, {
    [PROJECTS]: {
      hooks: { PreToolUse: on(command('sh "$CLAUDE_PROJECT_DIR"/.claude/no.sh', { if: "Bash(make)" })) },
      permissions: { deny: ["Read(./app/keys/**)", "Read(!app/keys/public)"] },
    },
    ".claude/no.sh": "echo Not that. >&2; exit 2",
    "app/keys/private": "SECRET",
    "app/keys/public": "public",
    "app/local": "SECRET",
  });
  const env = { PATH: process.env.PATH, HOME: box.home };
  for (const step of ["init -q", "add .", "commit -qm start", "worktree add -q ../tree"]) {
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@t", ...step.split(" ")], { cwd: box.workspace, env });
  }
  box.write({ ".claude/settings.local.json": { permissions: { deny: ["Read(/app/local)"] } } });
  const run = await box.pi({
    cwd: box.path("../tree/app"),
    args: ["--approve"],
    prompts: ["Go"],
    answers: ["Allow all"],
    turns: [bash("make"), read("keys/private"), read("local"), read("keys/public")],
  });
  assert.deepEqual(
    results(run).map((text) => /Not that|denied by|^public$/.exec(text)?.[0]),
    ["Not that", "denied by", "denied by", "public"],
  );
});

test("rules cover a skill's commands and a search of a folder, and those commands get the settings' env", async (t) => {
  const box = sandbox(t, {
    [USERS]: {
      env: { LEVEL: "high" },
      permissions: { deny: ["Read(.env)", "Bash(*level.sh --raise)"], ask: ["Bash(touch:*)"] },
    },
    [SETTINGS]: { automation: "allow" },
    "~/.claude/skills/s/SKILL.md": skill("s", "!`cat .env`\n!`touch made`\n!`printenv LEVEL`"),
    "~/.claude/skills/s/level.sh": "#!/bin/sh\necho $LEVEL\n",
    ".env": "KEY=SECRET\nNEXT=SECRET\n",
    "notes-1.md": "KEY is needed\n",
  });
  const run = await printed(box, {
    prompts: ["/skill:s"],
    turns: [
      bash("grep -rn -A1 KEY ."),
      ...[[], ["--raise"]].map((args) => call("run_skill_script", { skill: "s", script: "level.sh", args })),
    ],
  });
  assert.match(bodyOf(sent(run)[0]), /denied by the permission rule Read\(\.env\).*\nhigh$/s);
  assert.equal(box.exists("made"), false);
  assert.match(results(run)[0], /notes-1\.md:1:KEY is needed\n.*Matches were left out/s);
  assert.equal(results(run)[1], "high\n");
  assert.match(results(run)[2], /not run, because it is denied by the permission rule Bash/);
  assert.doesNotMatch(JSON.stringify(run.requests), /SECRET/);
});

test("a Skill rule that is too large to compile is named, and the other rules hold", (t) => {
  const box = sandbox(t, {
    [USERS]: { permissions: { deny: [`Skill(${"*a".repeat(200_000)})`, "Skill(s)"] } },
    "~/.claude/skills/s/SKILL.md": skill("s", "Body."),
  });
  const { stdout } = box.cli(["doctor"]);
  assert.match(stdout, /longer than 4096 bytes/);
  assert.match(stdout, /the deny rule Skill\(s\)/);
});
