// `permissions.deny` and `permissions.ask`, in real pi.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bash, read, results, SETTINGS, sent } from "../support/conversation.mjs";
import { allowedPlugin, on, specific } from "../support/hooks.mjs";
import { call, dialogs, sandbox, skill } from "../support/sandbox.mjs";

const USERS = "~/.claude/settings.json";
const denied = (rule, file = USERS) => `This call is denied by the permission rule ${rule} in ${file}.`;
/** Stands in for pi's grep, which needs ripgrep, with the same output. */
const GREP = `export default (pi) => pi.registerTool({ name: "grep", label: "g", description: "g",
  parameters: { type: "object", properties: {} },
  execute: async () => ({ content: [{ type: "text", text: ".env:1: SECRET\\na-1- b.txt:2: fine" }], details: {} }) });`;

test("deny rules need no consent, cover related tools, and name their file", async (t) => {
  const deny = ["Read(.env)", "Edit(*.lock)", "Bash(git push:*)", "Read(~/.claude/skills/*/key)"];
  const box = sandbox(t, {
    [USERS]: { permissions: { deny, allow: ["Bash"] } },
    ".env": "SECRET",
    "grep.mjs": GREP,
    "~/.claude/skills/s/SKILL.md": skill("s", "See @.env and key."),
    "~/.claude/skills/s/key": "SECRET",
    ".pi/skillway.json": { permissionRules: false },
  });
  const cases = [
    [read(".env"), denied(deny[0])],
    [bash("echo $(cat ./.env)"), denied(deny[0])],
    [call("write", { path: "a/b.lock", content: "" }), denied(deny[1])],
    [bash("true && git push origin"), denied(deny[2])],
    [call("read_skill_file", { skill: "s", file: "key" }), denied(deny[3])],
    [bash("cat $CLAUDE_SKILL_DIR/key"), denied(deny[3])],
    [bash("for w in 'git push'; do echo $w; done"), "git push\n"],
    [call("grep", {}), `a-1- b.txt:2: fine\n\n[Matches were left out of files that are ${denied(deny[0]).slice(13)}]`],
  ];
  const run = await box.pi({
    mode: "print",
    args: ["--approve", "-e", box.path("grep.mjs"), "--tools", "read,bash,write,grep,read_skill_file"],
    prompts: ["/skill:s"],
    turns: cases.map(([turn]) => turn),
  });
  assert.deepEqual(
    results(run).map(box.scrub),
    cases.map(([, result]) => result),
  );
  assert.match(sent(run)[0], /not attached: .*Read\(\.env\)/);
  assert.doesNotMatch(JSON.stringify(run.requests), /SECRET/);
});

test("an ask rule asks, refuses with no UI, and outlasts a hook's allow; a hook cannot rewrite past a deny", async (t) => {
  const rewrite = specific("PreToolUse", { updatedInput: { command: "rm x" } }, { if: "Bash(ls)" });
  const box = sandbox(t, {
    ...allowedPlugin({ PreToolUse: on(specific("PreToolUse", { permissionDecision: "allow" }), rewrite) }),
    [USERS]: { permissions: { ask: ["Bash(touch:*)"], deny: ["Bash(rm:*)"] } },
  });
  const run = await box.pi({
    prompts: ["Go"],
    turns: [bash("touch a"), bash("touch b"), bash("ls")],
    answers: ["Yes"],
  });
  assert.deepEqual([dialogs(run).length, box.exists("a"), box.exists("b")], [2, true, false]);
  assert.equal(box.scrub(results(run)[2]), denied("Bash(rm:*)"));

  const printed = await box.pi({ mode: "print", prompts: ["Go"], turns: [bash("touch c")] });
  assert.match(box.scrub(results(printed)[0]), /no UI.*\n.*Bash\(touch:\*\) in ~\/.claude\/settings.json$/);
  assert.equal(box.exists("c"), false);
});

test("rules that cannot be read fail closed, and an untrusted project's do not apply", async (t) => {
  const box = sandbox(t, { [SETTINGS]: {}, ".claude/settings.json": { permissions: { deny: ["Bash(echo:*)"] } } });
  async function outcome(text) {
    box.write({ [USERS]: text });
    const run = await box.pi({ mode: "print", prompts: ["Go"], turns: [bash("rm x"), bash("echo fine")] });
    return results(run).map(box.scrub);
  }
  const stray = '{ "permissions": { "deny": ["Bash(rm:*)",], }, } // mine';
  assert.deepEqual(await outcome(stray), [denied("Bash(rm:*)"), "fine\n"]);
  for (const text of ['{ "permissions": { "deny": ["Bash(rm', '{ "permissions": { "deny": ["Bash(rm:*"] } }']) {
    for (const result of await outcome(text))
      assert.match(result, /a rule in ~\/.claude\/settings.json cannot be read/);
  }
});
