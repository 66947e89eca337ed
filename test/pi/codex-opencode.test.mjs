// Codex's prompts and plugins, and OpenCode's skills, commands and agents.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bodyOf, sent } from "../support/conversation.mjs";
import { systemText } from "../support/drive-pi.mjs";
import { call, notices, sandbox, skill } from "../support/sandbox.mjs";

const OPENCODE = "~/.config/opencode";
const bodies = (box, run) => sent(run).map((text) => box.scrub(bodyOf(text) ?? text));
const advertised = (run, names) => names.filter((name) => systemText(run.requests[0]).includes(`About ${name}.`));
const skills = (folder, ...names) =>
  Object.fromEntries(names.map((name) => [`${folder}/${name}/SKILL.md`, skill(name, `Body of ${name}.`)]));
const codexPlugin = (name, version, ...names) => ({
  [`~/.codex/plugins/cache/shop/${name}/${version}/.codex-plugin/plugin.json`]: { name, skills: "./skills/" },
  ...skills(`~/.codex/plugins/cache/shop/${name}/${version}/skills`, ...names),
});

test("Codex's prompts take its arguments, and its plugins and switches apply", async (t) => {
  const box = sandbox(t, {
    "~/.codex/prompts/pair.md": "---\nargument_hint: WHO=\n---\nPair $WHO with $FILE, not $$WHO.",
    "~/.codex/prompts/order.md": "$2 before $1$3. !`touch ran`",
    ...skills("~/.codex/skills", "kept", "by-path", "by-name"),
    ...skills("~/.claude/skills", "claudes"),
    ...codexPlugin("kit", "1.9.0", "old"),
    ...codexPlugin("kit", "1.10.0", "new", "hidden"),
    ...codexPlugin("off", "local", "disabled"),
    ...codexPlugin("stray", "local", "unlisted"),
    "~/.codex/config.toml": `[plugins."kit@shop"]
enabled = true
[plugins."off@shop"]
enabled = false
[[skills.config]]
path = "skills/by-path/SKILL.md"
enabled = false
${["by-name", "kit:hidden", "claudes"].map((name) => `[[skills.config]]\nname = "${name}"\nenabled = false`).join("\n")}`,
  });
  const prompts = ['/prompts:pair WHO="Ann Lee" FILE=a.rs', "/pair WHO=x", "/order a 'b c'", "/skill:kit:new"];
  const run = await box.pi({ prompts });
  assert.deepEqual(bodies(box, run), [
    "Pair Ann Lee with a.rs, not $$WHO.",
    "Pair x with $FILE, not $$WHO.",
    "b c before a. !`touch ran`",
    "Body of new.",
  ]);
  assert.equal(notices(run).length, 1);
  assert.match(notices(run)[0], /FILE/);
  const names = ["kept", "by-path", "by-name", "claudes", "old", "new", "hidden", "disabled", "unlisted"];
  assert.deepEqual(advertised(run, names), ["kept", "claudes", "new"]);
});

test("OpenCode's skills and commands load from both spellings and its configuration, less those denied", async (t) => {
  const box = sandbox(t, {
    ...skills(`${OPENCODE}/skill`, "singular", "inner-a", "inner-b"),
    ...skills(`${OPENCODE}/skills`, "plural"),
    ...skills("~/extra", "listed"),
    [`${OPENCODE}/command/git/save.md`]: "On $1 say: $2. !`printf '[%s]' $2`",
    [`${OPENCODE}/commands/all.md`]: "All: $ARGUMENTS",
    [`${OPENCODE}/text.txt`]: "From a file\n",
    [`${OPENCODE}/plugin/notify.js`]: "",
    [`${OPENCODE}/opencode.jsonc`]: `{
      // Mine
      "skills": { "paths": ["~/extra"] },
      "permission": { "skill": { "inner-*": "deny", "inner-b": "allow" } },
      "command": { "inline": { "template": "{file:./text.txt}: $1" } },
    }`,
    ".opencode/command/theirs.md": "Theirs.",
    "opencode.json": { permission: { skill: { "inner-a": "allow", plural: "deny" } } },
  });
  const names = ["singular", "plural", "listed", "inner-a", "inner-b"];
  const prompts = ["/git/save main it's done;", "/git:save a b", "/all 'x y'", "/inline p q"];
  const run = await box.pi({ mode: "print", prompts });
  assert.deepEqual(bodies(box, run), [
    "On main say: it's done;. [it's][done;]",
    "On a say: b. [b]",
    "All: 'x y'",
    "From a file: p q",
  ]);
  assert.deepEqual(advertised(run, names), ["singular", "plural", "listed", "inner-b"]);

  const trusted = await box.pi({ args: ["--approve"], prompts: ["/theirs"] });
  assert.deepEqual(bodies(box, trusted), ["Theirs."]);
  assert.deepEqual(advertised(trusted, names), ["singular", "listed", "inner-b"]);
  assert.match(box.cli(["doctor"]).stdout, /notify\.js[\s\S]*run only in OpenCode/);
});

test("an OpenCode agent runs with only the tools that its rules allow", async (t) => {
  const agent = (name, ...keys) =>
    ["---", `description: About ${name}.`, ...keys, "---", `You are ${name}.`].join("\n");
  const box = sandbox(t, {
    [`${OPENCODE}/agent/critic.md`]: agent(
      "critic",
      "tools:\n  write: false",
      'permission:\n  bash:\n    "rm *": deny',
    ),
    [`${OPENCODE}/agents/main.md`]: agent("main", "mode: primary"),
    [`${OPENCODE}/agents/gone.md`]: agent("gone"),
    [`${OPENCODE}/agents/barred.md`]: agent("barred"),
    [`${OPENCODE}/opencode.json`]: {
      agent: { gone: { disable: true }, inline: { description: "About inline.", prompt: "Hi." } },
      permission: { task: { barred: "deny" } },
    },
  });
  const run = await box.pi({
    prompts: ["Review"],
    turns: [call("Agent", { description: "Review", prompt: "Look.", subagent_type: "critic" })],
  });
  const [parent, child] = run.requests;
  const names = ["critic", "inline", "main", "gone", "barred"];
  assert.deepEqual(
    names.filter((name) => JSON.stringify(parent).includes(`About ${name}.`)),
    ["critic", "inline"],
  );
  assert.match(systemText(child), /You are critic\./);
  const tools = child.tools.map((tool) => tool.name ?? tool.function.name);
  assert.deepEqual(
    ["read", "bash", "edit", "write"].filter((name) => tools.includes(name)),
    ["read"],
  );
});

test("an OpenCode command that names an agent runs in that agent", async (t) => {
  const box = sandbox(t, {
    [`${OPENCODE}/agent/critic.md`]: "You are critic.",
    [`${OPENCODE}/command/look.md`]: "---\nagent: critic\n---\nLook at $1.",
    [`${OPENCODE}/command/here.md`]: "---\nagent: build\n---\nStay at $1.",
  });
  const run = await box.pi({
    prompts: ["/look a b", "/here c"],
    turns: [call("Skill", { skill: "look", args: "a b" })],
  });
  const [parent, child] = run.requests;
  assert.doesNotMatch(JSON.stringify(parent.messages), /Look at a b/);
  assert.match(systemText(child), /You are critic\./);
  assert.match(JSON.stringify(child.messages), /Look at a b\./);
  assert.equal(bodies(box, run).at(-1), "Stay at c.");
});

test("a configuration that cannot be read switches off what it may name, and is named without its values", async (t) => {
  const box = sandbox(t, {
    ...skills("~/.codex/skills", "named", "other"),
    ...skills(`${OPENCODE}/skills`, "any"),
    "~/.codex/config.toml": '[[skills.config]]\nname = "named"\ntoken = "s3cret\nenabled = false\n',
    [`${OPENCODE}/opencode.json`]: '{"permission": {"skill": {"a*": "deny"',
  });
  const run = await box.pi({ prompts: ["Hi"] });
  assert.deepEqual(advertised(run, ["named", "other", "any"]), ["other"]);
  const told = box.scrub(notices(run).join("\n"));
  assert.match(told, /~\/\.codex\/config\.toml:3: is not valid TOML/);
  assert.match(told, /opencode\.json:1: /);
  assert.doesNotMatch(told, /s3cret/);
});
