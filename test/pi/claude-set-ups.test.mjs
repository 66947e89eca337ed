// Claude Code set-ups that are easy to lose, and restrictions as people type them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { bodyOf, plugin, read, results, sent } from "../support/conversation.mjs";
import { systemText } from "../support/drive-pi.mjs";
import { notices, sandbox, skill } from "../support/sandbox.mjs";

const bodies = (box, run) => sent(run).map((text) => box.scrub(bodyOf(text) ?? text));
const advertised = (run, names) => names.filter((name) => systemText(run.requests[0]).includes(`About ${name}.`));
const record = (plugins) => ({ version: 2, plugins });

test("a worktree has its repository's plugins, also when their records come from another home", async (t) => {
  const cache = (name) => `.claude/plugins/cache/far/${name}/1.0.0`;
  const box = sandbox(t, {
    ...plugin(`~/${cache("shared")}`, "shared", { "commands/one.md": "One." }),
    ...plugin(`~/${cache("local")}`, "local", { "commands/two.md": "Two." }),
    ".claude/settings.json": { enabledPlugins: { "shared@far": true } },
  });
  const env = { PATH: process.env.PATH, HOME: box.home };
  for (const step of ["init -q", "add .", "commit -qm start", "worktree add -q ../tree"]) {
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@t", ...step.split(" ")], { cwd: box.workspace, env });
  }
  const install = (name, scope) => [{ scope, projectPath: box.workspace, installPath: `/Users/gone/${cache(name)}` }];
  box.write({
    ".claude/settings.local.json": { enabledPlugins: { "local@far": true } },
    "~/.claude/plugins/installed_plugins.json": record({
      "shared@far": install("shared", "project"),
      "local@far": install("local", "local"),
    }),
  });
  const options = { cwd: box.path("../tree"), mode: "print", prompts: ["/one", "/two"] };
  assert.deepEqual(bodies(box, await box.pi({ ...options, args: ["--approve"] })), ["One.", "Two."]);
  const untrusted = await box.pi({ ...options, prompts: ["Hi"] });
  assert.match(untrusted.stderr, /not trusted/);
});

test("a whole plugin loads from among the skills, and from a moved plugins folder", async (t) => {
  const whole = (folder, name) =>
    plugin(`~/.claude/skills/${folder}`, name, {
      "SKILL.md": skill(`${name}-top`, "Top."),
      "skills/inner/SKILL.md": skill(`${name}-inner`, "Inner."),
      "commands/go.md": "In ${CLAUDE_PLUGIN_ROOT}: !`greet`",
      "bin/greet": "#!/bin/sh\necho hello\n",
    });
  const box = sandbox(t, {
    ...whole("tool", "kit"),
    ...whole("other", "off"),
    ...plugin("~/moved/cache/far/a/1", "a", { "commands/data.md": "${CLAUDE_PLUGIN_DATA}" }),
    "~/.claude/settings.json": { enabledPlugins: { "a@far": true, "off@skills-dir": false } },
  });
  const installPath = box.path("~/moved/cache/far/a/1");
  box.write({ "~/moved/installed_plugins.json": record({ "a@far": [{ scope: "user", installPath }] }) });
  const run = await box.pi({
    env: { CLAUDE_CODE_PLUGIN_CACHE_DIR: "~/moved" },
    prompts: ["/kit:go", "/skill:kit:kit-inner", "/skill:kit-top", "/data"],
  });
  assert.deepEqual(bodies(box, run), ["In ~/.claude/skills/tool: hello", "Inner.", "Top.", "~/moved/data/a-far"]);
  assert.deepEqual(advertised(run, ["kit-top", "kit-inner", "off-top", "off-inner"]), ["kit-top", "kit-inner"]);
  assert.doesNotMatch(notices(run).join("\n"), /Skillway:/);
});

test("a restriction holds however it is typed, in Claude Code's folders and in pi's", async (t) => {
  const body = "!`touch ran`";
  const typed = {
    curly: (name) => skill(name, body, "disable-model-invocation: “true”"),
    capitals: (name) => skill(name, body, "Disable-Model-Invocation: true"),
    underscores: (name) => skill(name, body, "disable_model_invocation: true"),
    comment: (name) => `<!-- Ours -->\n${skill(name, body, "disable-model-invocation: true")}`,
    unclear: (name) => skill(name, body, "disable-model-invocation: ture"),
    open: (name) => skill(name, "Open."),
  };
  const skills = Object.entries({ claude: "~/.claude", pi: "~/.pi/agent" }).flatMap(([owner, folder]) =>
    Object.entries(typed).map(([kind, text]) => ({ name: `${owner}-${kind}`, folder, text })),
  );
  const box = sandbox(t, {
    ...Object.fromEntries(skills.map(({ name, folder, text }) => [`${folder}/skills/${name}/SKILL.md`, text(name)])),
    "~/.codex/skills/policy/SKILL.md": skill("policy", body),
    "~/.codex/skills/policy/agents/openai.yaml": "Policy:\n  allow-implicit-invocation: “false”\n",
  });
  const run = await box.pi({ prompts: ["Hi"], turns: [read(box.path("~/.claude/skills/claude-comment/SKILL.md"))] });
  assert.deepEqual(advertised(run, [...skills.map(({ name }) => name), "policy"]), ["claude-open", "pi-open"]);
  assert.match(results(run)[0], /touch ran/);
  assert.equal(box.exists("ran"), false);

  const { stdout } = box.cli(["check", box.path("~/.claude/skills")]);
  for (const named of [
    /`Disable-Model-Invocation` is misspelt/,
    /`disable_model_invocation` is misspelt/,
    /a comment/,
  ]) {
    assert.match(stdout, named);
  }
});

test("a ban on placeholders holds in a settings file that is not quite JSON, which is named", async (t) => {
  const box = sandbox(t, {
    "~/.claude/commands/go.md": "!`touch ran`",
    "~/.claude/settings.json": "{\n  // No shell.\n  “disable_skill_shell_execution”: true,\n}\n",
  });
  const run = await box.pi({ prompts: ["/go"] });
  assert.match(bodies(box, run)[0], /not run/);
  assert.equal(box.exists("ran"), false);
  assert.match(box.scrub(notices(run).join("\n")), /~\/\.claude\/settings\.json:2: /);
});
