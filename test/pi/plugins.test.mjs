import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { bash, blocksIn, bodyOf, plugin, results, SETTINGS, section, sent } from "../support/conversation.mjs";
import { responses, systemText } from "../support/drive-pi.mjs";
import { dialogs, notices, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";
import { assertShopWorks, records, SHOP } from "../support/shop.mjs";

const RECORD = "~/.claude/plugins/installed_plugins.json";
const cache = (name, version = "1.0.0") => `~/.claude/plugins/cache/far/${name}/${version}`;
const bodies = (box, run) => sent(run).map((text) => box.scrub(bodyOf(text) ?? text));

/** Installs and enables plugins, each given as its files. */
function install(box, plugins, settings) {
  const each = (value) => Object.fromEntries(Object.keys(plugins).map((name) => [`${name}@far`, value(name)]));
  for (const [name, files] of Object.entries(plugins)) box.write(plugin(cache(name), name, files));
  box.write({
    [RECORD]: { version: 2, plugins: each((name) => [{ scope: "user", installPath: box.path(cache(name)) }]) },
    "~/.claude/settings.json": { enabledPlugins: each(() => true), ...settings },
  });
}

test("Claude Code's records decide what loads, and are not changed", async (t) => {
  const box = sandbox(t, SHOP);
  box.write(records(box));
  await assertShopWorks(box);
});

test("only the recorded version of a recorded plugin loads", async (t) => {
  const box = sandbox(t, {
    ...plugin(cache("kit", "0.9.0"), "kit", { "commands/go.md": "Old.", "commands/dropped.md": "Dropped." }),
    ...plugin(cache("stray"), "stray", { "commands/stray.md": "Stray." }),
  });
  install(box, { kit: { "commands/go.md": "New." } });
  const run = await box.pi({ prompts: ["/go", "/dropped", "/stray"] });
  assert.deepEqual(bodies(box, run), ["New.", "/dropped", "/stray"]);
});

for (const mode of ["rpc", "print"]) {
  test(`a plugin's command reaches the model with live git status, in ${mode} mode`, async (t) => {
    const box = sandbox(t, { "draft.txt": "" });
    execFileSync("git", ["init", "--quiet"], { cwd: box.workspace, env: { PATH: process.env.PATH, HOME: box.home } });
    const command =
      "---\nallowed-tools: Bash(git add:*)\ndescription: Save: all of it\n---\nChanges: !`git status --short`";
    install(box, { kit: { "commands/save.md": command, "commands/git/undo.md": "Undo $ARGUMENTS." } });
    const run = await box.pi({ mode, prompts: ["/save now", "/kit:git:undo\tthat"] });
    t.assert.snapshot(sent(run).map(box.scrub));
  });
}

test("commands are listed with their description and hint, and never take one of pi's names", async (t) => {
  const box = sandbox(t, {
    "~/.claude/commands/move.md": "---\ndescription: Move it\nargument-hint: [from] [to]\n---\nMove $1 to $2",
    "~/.claude/commands/review.md": "Claude's review.",
    "~/.claude/commands/model.md": "Claude's model.",
    "~/.claude/commands/own.md": "Claude's own.",
    "~/.pi/agent/prompts/review.md": "pi's review.",
    "~/own.mjs": `export default (pi) => pi.registerCommand("own", { handler: (_, ctx) => ctx.ui.notify("ran") });`,
  });
  const run = await box.pi({
    extensions: [PACKAGE, box.path("~/own.mjs")],
    prompts: [
      { type: "get_commands" },
      "/move a b",
      "/review",
      "/claude:review",
      "/claude:model",
      "/own",
      "/skills review",
    ],
  });
  const listed = responses(run, "get_commands")[0].data.commands.filter(({ source }) => source === "prompt");
  assert.deepEqual(listed.map(({ name }) => name).sort(), [
    "claude:model",
    "claude:own",
    "claude:review",
    "move",
    "review",
  ]);
  assert.equal(listed.find(({ name }) => name === "move").description, "Move it");
  assert.deepEqual(bodies(box, run), ["Move a to b", "pi's review.", "Claude's review.", "Claude's model."]);
  assert.equal(notices(run)[0], "ran");
  assert.match(notices(run)[1], /review\.md: \/review is one of the harness's own commands; type \/claude:review/);
});

test("skills of one name stay reachable, and a reference prefers its own plugin", async (t) => {
  const box = sandbox(t);
  const files = (name) => ({
    "skills/configure/SKILL.md": skill("configure", `Configure ${name}.`),
    "commands/start.md": "First `/configure`, then `/finish`.",
    "commands/finish.md": `Finish ${name}.`,
  });
  install(box, { a: files("a"), b: files("b"), c: files("c") });
  const run = await box.pi({ prompts: ["/c:start", "/skill:configure", "/skill:a:configure", "/skill:b:configure"] });
  assert.match(
    section(systemText(run.requests[0]), "available-skills"),
    /- configure .*\n- b:configure .*\n- c:configure /,
  );
  assert.deepEqual(bodies(box, run).sort(), [
    "Configure a.",
    "Configure a.",
    "Configure b.",
    "Configure c.",
    "Finish c.",
    "First `/configure`, then `/finish`.",
  ]);
});

test("a plugin's bin/, data folder and files are at hand", async (t) => {
  const box = sandbox(t);
  const body =
    'See @${CLAUDE_PLUGIN_ROOT}/rules.md\n!`kit-tool > "${CLAUDE_PLUGIN_DATA}/out"; cat "${CLAUDE_PLUGIN_DATA}/out"`';
  install(box, { kit: { "bin/kit-tool": "#!/bin/sh\necho tool", "rules.md": "Be brief.", "commands/go.md": body } });
  const run = await box.pi({ prompts: ["/go"], turns: [bash("kit-tool")] });
  t.assert.snapshot(box.scrub(sent(run)[0]));
  assert.equal(results(run)[0].trim(), "tool");
  assert.equal(box.read("~/.claude/plugins/data/kit-far/out"), "tool\n");
});

test("disableSkillShellExecution stops what comes from Claude Code, and nothing else", async (t) => {
  const box = sandbox(t, {
    "~/.claude/commands/mine.md": "!`touch ran`",
    "~/.codex/skills/other/SKILL.md": skill("other", "!`echo fine`"),
  });
  install(box, { kit: { "commands/go.md": "!`touch ran`" } }, { disableSkillShellExecution: true });
  const run = await box.pi({ prompts: ["/go", "/mine", "/skill:other"] });
  t.assert.snapshot(bodies(box, run));
  assert.equal(box.exists("ran"), false);
});

test("a plugin that the project enables or stores is the project's", async (t) => {
  const box = sandbox(t, { ...plugin("vendor/near", "near", { "commands/near.md": "!`echo near`" }) });
  install(box, { kit: { "commands/go.md": "!`echo go`" } }, { enabledPlugins: {} });
  box.write({
    ".claude/settings.json": { enabledPlugins: { "kit@far": true } },
    [SETTINGS]: { plugins: [box.path("vendor/near")] },
  });
  const prompts = ["/go", "/near"];
  assert.deepEqual(bodies(box, await box.pi({ mode: "print", prompts })), prompts);
  const run = await box.pi({ prompts, answers: ["Yes, trust this project", "Yes, once", "Yes, once"] });
  assert.deepEqual(bodies(box, run), ["go", "near"]);
  assert.equal(dialogs(run).length, 3);
});

test("the plugins setting takes plugins and marketplaces, without Claude Code", async (t) => {
  const box = sandbox(t, {
    ...SHOP,
    "~/my plugin/commands/hi.md": "Hi.",
    [SETTINGS]: { plugins: ["~/shop", "../../my plugin", "~/none"] },
  });
  const run = await box.pi({ prompts: ["/hi", "/skill:off:configure", "/skill:bare:tidy"] });
  assert.deepEqual(bodies(box, run), ["Hi.", "Configure off.", "Tidy up."]);
  assert.match(box.scrub(notices(run).join()), /^Skillway: ~\/none: .*not loaded$/);
});

test("parts that are not run are listed, and stop nothing", async (t) => {
  const box = sandbox(t);
  const hooks = { hooks: { SessionStart: [{ hooks: [{ type: "command", command: "touch ran" }] }] } };
  const parts = { "hooks/hooks.json": hooks, "agents/a.md": "An agent.", ".mcp.json": {} };
  install(box, { kit: { ...parts, "skills/s/SKILL.md": skill("s", "Body.") } });
  const run = await box.pi({ prompts: ["/skill:s", "/skills s"] });
  assert.deepEqual(sent(run).flatMap(blocksIn), ["s"]);
  t.assert.snapshot(notices(run).map(box.scrub));
  assert.equal(box.exists("ran"), false);
});

test("a damaged record is one notice, and everything else loads", async (t) => {
  const box = sandbox(t, { "~/.claude/commands/mine.md": "Mine." });
  install(box, { kit: { "commands/go.md": "Go." } });
  box.write({ [RECORD]: '{"version":2,"plugins":{' });
  const run = await box.pi({ prompts: ["/mine", "/go"] });
  assert.deepEqual(bodies(box, run), ["Mine.", "/go"]);
  assert.match(
    box.scrub(notices(run).join("\n")),
    /^Skillway: ~\/.claude\/plugins\/installed_plugins.json.*not a JSON object[^\n]*$/,
  );
});
