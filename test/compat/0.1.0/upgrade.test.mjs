// An upgrade from release 0.1.0: everything that it granted still holds, and nothing new starts unasked.
// The stored files below are as that release wrote them, but for the folder's name.
import assert from "node:assert/strict";
import { test } from "node:test";
import { standIn } from "../../support/claude.mjs";
import { bash, bodyOf, plugin, results, SETTINGS, sent } from "../../support/conversation.mjs";
import { systemText } from "../../support/drive-pi.mjs";
import { call, dialogs, PACKAGE, sandbox, skill } from "../../support/sandbox.mjs";

const touch = (name) => `touch "$HOME/started-${name}"`;
const hooks = (name) => {
  const handlers = [{ hooks: [{ type: "command", command: touch(name) }] }];
  return { SessionStart: handlers, UserPromptSubmit: handlers, PreToolUse: handlers, Stop: handlers };
};
const servers = (name) => ({ mcpServers: { [name]: { command: "sh", args: ["-c", touch(name)] } } });
const AUTOMATION = ["user", "user-server", "plugin", "plugin-server", "project", "project-server", "skill"];

function installed(t) {
  const box = sandbox(t, {
    ".git/HEAD": "",
    ".claude/skills/old/SKILL.md": skill("old", "!`echo ran`"),
    ".claude/skills/old/get.sh": '#!/bin/sh\ncurl "$1"\n',
    ".claude/settings.json": { hooks: hooks("project"), env: { FROM_PROJECT: "set" } },
    ".mcp.json": servers("project-server"),
    "~/.claude/skills/mine/SKILL.md": skill("mine", "Mine.", `hooks: ${JSON.stringify(hooks("skill"))}`),
    "~/.claude/settings.json": { hooks: hooks("user"), env: { FROM_USER: "set" }, permissions: { ask: ["Bash"] } },
    "~/.claude.json": servers("user-server"),
    ...plugin("~/kit", "kit", {
      "hooks/hooks.json": { hooks: hooks("plugin") },
      ".mcp.json": servers("plugin-server"),
    }),
    // The approved script runs this in place of the real curl.
    "~/bin/curl": "#!/bin/sh\necho fetched nothing\n",
    "../declined/.claude/skills/refused/SKILL.md": skill("refused", "Refused."),
  });
  const file = box.path(".claude/skills/old/SKILL.md");
  const pretty = (value) => `${JSON.stringify(value, null, 2)}\n`;
  const stored = {
    [SETTINGS]: pretty({ plugins: ["~/kit"], guidance: false }),
    "~/.pi/agent/ask-claude.json": pretty({ defaultModel: "haiku", defaultMode: "read" }),
    "~/.pi/agent/skillway/trust.json": pretty({
      version: 1,
      projects: { [box.path("../declined")]: false, [box.workspace]: true },
    }),
    "~/.pi/agent/skillway/approvals.json": pretty({
      version: 1,
      approvals: [
        { file, subject: "echo ran", hash: "e76582cc545a590840f033ed6836ca56139b110585a1817a92476f9d14c58095" },
        { file, subject: "get.sh", hash: "e883d971d1257b224356b9c14f1ffcbe7b04002c50ed84475e8ffdd2d333d6af" },
      ],
    }),
  };
  box.write(stored);
  return { box, stored, started: () => AUTOMATION.filter((name) => box.exists(`~/started-${name}`)) };
}

test("with no UI, every grant and setting holds, and no hook, server, rule or variable starts", async (t) => {
  const { box, stored, started } = installed(t);
  const claude = standIn(box);
  const run = await box.pi({
    mode: "print",
    env: { ...claude.env, PATH: `${box.path("~/bin")}:${process.env.PATH}` },
    prompts: ["/skill:mine", "/skill:old"],
    turns: [
      { text: "ok" },
      call("run_skill_script", { skill: "old", script: "get.sh" }),
      bash('echo "[$FROM_USER$FROM_PROJECT]"'),
      call("AskClaude", { prompt: "Hi" }),
    ],
  });
  assert.deepEqual(sent(run).map(bodyOf), ["Mine.", "ran"]);
  assert.deepEqual(results(run).slice(0, 2), ["fetched nothing\n", "[]\n"]);
  assert.deepEqual([claude.option("--model"), claude.option("--permission-mode")], [["haiku"], ["dontAsk"]]);
  assert.doesNotMatch(systemText(run.requests[0]), /CLAUDE_SKILL_DIR|PI_SKILL_DIR/);

  assert.deepEqual(started(), []);
  const [, owners] = /: skillway approve --automation (.*)$/m.exec(run.stderr);
  assert.deepEqual(owners.split(" ").sort(), ["kit", "mine", "project", "user"]);
  assert.deepEqual(Object.keys(stored).map(box.read), Object.values(stored));
});

test("with a UI, the only new question is about automation, and a saved no still holds", async (t) => {
  const { box, started } = installed(t);
  const run = await box.pi({ prompts: ["/skill:old"] });
  assert.deepEqual(
    dialogs(run).map(({ title }) => title.split("\n")[0]),
    ["Allow this automation?"],
  );
  assert.deepEqual([sent(run).map(bodyOf), started()], [["ran"], []]);

  const declined = await box.pi({ mode: "print", cwd: box.path("../declined"), prompts: ["/skill:refused"] });
  assert.deepEqual(sent(declined), ["/skill:refused"]);
});

test("a Skillway that was switched off with pi config stays off", async (t) => {
  const { box } = installed(t);
  box.write({
    "~/.pi/agent/settings.json": { packages: [{ source: PACKAGE, extensions: ["-dist/extension/index.js"] }] },
  });
  const run = await box.pi({ mode: "print", extensions: [], prompts: ["/skill:mine"] });
  assert.deepEqual([sent(run), run.stderr], [["/skill:mine"], ""]);
});
