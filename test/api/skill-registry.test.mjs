import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { discoverPlugins, discoverSkills, findSkillReferences, parseSkill, rankSkills, SkillGlobs } from "skillway";
import { folderWith } from "../support/folder.mjs";

function treeWith(t, files) {
  const top = folderWith(t, files);
  return (path) => join(top, path);
}

const names = (skills) => skills.map((skill) => skill.name);

test("a skill is parsed as people write it, with what had to be mended", () => {
  const keys = ["name: tidy", "description: Use when: 日志 #12 ✅", "paths: **/*.log", "effort: High"];
  assert.deepEqual(parseSkill(`\ufeff---\r\n${keys.join("\r\n")}\r\n---\r\n\r\nBody\r\n`), {
    name: "tidy",
    description: "Use when: 日志 #12 ✅",
    triggers: [],
    globs: ["**/*.log"],
    thinking: "high",
    disableModelInvocation: false,
    userInvocable: true,
    arguments: [],
    body: "Body\n",
    bodyLine: 8,
    repairs: [
      ["unquoted-colon", 3, "`description` holds an unquoted `: `", "put the value in quotes"],
      ["unquoted-hash", 3, "`description` holds an unquoted ` #`, where YAML cuts it", "put the value in quotes"],
      ["invalid-yaml", 4, "`paths` is not valid YAML", "put text in quotes, and indent further lines with spaces"],
    ].map(([kind, line, cause, remedy]) => ({ kind, line, cause, remedy })),
  });
});

test("text that cannot be a skill is refused with a code", () => {
  const limit = 2 * 1024 * 1024;
  assert.equal(parseSkill("x".repeat(limit)).body.length, limit);
  assert.throws(() => parseSkill("x".repeat(limit + 1)), { code: "SKILLWAY_FILE_TOO_LARGE", message: /2 MiB/ });
  assert.throws(() => parseSkill("-\0-\0-\0"), { code: "SKILLWAY_BINARY_FILE" });
});

test("discovery merges roots, and its skills can be ranked and matched", async (t) => {
  const at = treeWith(t, {
    "mine/a/SKILL.md": '---\ndescription: Déjà "vu" \\ 😀\ntrigger: tidy\nglobs: *.log\nuser-invocable: no\n---\n',
    "mine/b/SKILL.MD": "Misnamed",
    "theirs/a/SKILL.md": "Theirs",
    "theirs/a/agents/openai.yaml": "policy:\n  allow_implicit_invocation: false",
    "commands/git/push.md": "Push",
  });
  const { skills, commands, plugins, diagnostics } = await discoverSkills([
    { path: at("theirs"), scope: "project", qualifier: "repo" },
    at("mine"),
    at("absent"),
    { path: at("commands"), kind: "command" },
  ]);
  assert.deepEqual(skills, [
    {
      name: "a",
      description: 'Déjà "vu" \\ 😀',
      triggers: ["tidy"],
      globs: ["*.log"],
      file: at("mine/a/SKILL.md"),
      scope: "user",
      disableModelInvocation: false,
      userInvocable: false,
    },
    {
      name: "repo:a",
      description: "Theirs",
      file: at("theirs/a/SKILL.md"),
      scope: "project",
      disableModelInvocation: true,
      userInvocable: true,
    },
  ]);
  assert.deepEqual([names(commands), plugins], [["git:push"], []]);
  assert.deepEqual(
    diagnostics.map(({ kind, file, remedy }) => [kind, file, remedy]),
    [
      ["misnamed", at("mine/b/SKILL.MD"), "rename it to SKILL.md"],
      ["shadowed", at("theirs/a/SKILL.md"), "call this one `repo:a`, or rename it"],
    ],
  );
  assert.deepEqual(rankSkills("tidy", skills), [0]);
  assert.deepEqual(new SkillGlobs(skills).matching("var/app.log"), [0]);
});

test("discovery rejects a bad root and an abort", async () => {
  await assert.rejects(discoverSkills([{ path: "x", kind: "agent" }]), { code: "SKILLWAY_INVALID_ARGUMENT" });
  await assert.rejects(discoverSkills([{ path: "x", scope: "team" }]), { code: "SKILLWAY_INVALID_ARGUMENT" });
  await assert.rejects(discoverSkills(["x"], AbortSignal.abort()), { code: "SKILLWAY_ABORTED" });
  await assert.rejects(discoverPlugins({ configDir: "x" }, AbortSignal.abort()), { code: "SKILLWAY_ABORTED" });
});

test("plugins come from Claude Code's records and from folders", async (t) => {
  const at = treeWith(t, {
    "claude/settings.json": '{"enabledPlugins":{"kit@shop":true}}',
    "claude/plugins/cache/shop/kit/2/skills/tidy/SKILL.md": "Tidy",
    "claude/plugins/cache/shop/kit/2/hooks/hooks.json": "{}",
    "repo/local/commands/push.md": "Push",
  });
  const installPath = at("claude/plugins/cache/shop/kit/2");
  const record = { version: 2, plugins: { "kit@shop": [{ scope: "user", installPath }] } };
  writeFileSync(at("claude/plugins/installed_plugins.json"), JSON.stringify(record));

  const found = await discoverPlugins({
    configDir: at("claude"),
    projectDirs: [at("repo")],
    folders: [at("repo/local")],
  });
  const dataDir = at("claude/plugins/data/kit-shop");
  assert.deepEqual(found.plugins[1], { name: "kit", root: installPath, dataDir, scope: "user" });
  assert.deepEqual(
    [...found.skills, ...found.commands].map(({ name, plugin, scope }) => [name, plugin, scope]),
    [
      ["tidy", "kit", "user"],
      ["push", "local", "project"],
    ],
  );
  assert.deepEqual(
    found.diagnostics.map(({ cause }) => cause),
    ["the hooks of the plugin kit are not run"],
  );
});

test("a bad glob loses only itself", () => {
  const globs = new SkillGlobs([{ globs: ["[z-a]", "*.ts", "!*.test.ts"] }, {}, { globs: ["src/"] }]);
  assert.deepEqual(globs.matching("src/a.ts"), [0, 2]);
  assert.deepEqual(globs.matching("a.test.ts"), []);
  assert.match(globs.errors.join("\n"), /^the glob "\[z-a\]" is ignored: .+$/);
});

test("references are whole code spans", () => {
  assert.deepEqual(findSkillReferences("`/plan`, `/skill:git:push`, `/usr/bin`, /bare, `/plan`"), ["plan", "git:push"]);
});
