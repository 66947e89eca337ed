import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "skillway";
import { sandbox } from "../support/sandbox.mjs";

const OPENCODE = "~/.config/opencode/opencode.json";
const hooksOn = (event) => ({ hooks: { [event]: [{ hooks: [{ type: "command", command: "true" }] }] } });
const rule = (decision) => `prefix_rule(pattern = ["rm"], decision = "${decision}")\n`;

/** The unsupported parts, and the parts that the start-up notices name. */
async function lost(box, options) {
  const session = await Session.open({ workspace: box.workspace, env: { HOME: box.home }, ...options });
  const parts = (await session.partGroups()).flatMap((group) => group.parts).filter((part) => !part.works);
  const noticed = session.takeNotices().map((notice) => /`(.*?)` is not loaded/.exec(notice)?.[1] ?? notice);
  assert.deepEqual(session.takeNotices(), []);
  return { parts: parts.map(({ kind, name }) => `${kind} ${name}`).sort(), noticed };
}

test("a guard of Codex or OpenCode that is not applied is listed and announced", async (t) => {
  const box = sandbox(t, {
    "~/.codex/hooks.json": hooksOn("PreToolUse"),
    "~/.codex/rules/mine.rules": rule("forbidden"),
    "~/.codex/config.toml": '[[hooks.UserPromptSubmit]]\nmatcher = ""\n',
    [OPENCODE]: { tools: { write: false }, permission: { bash: { "rm *": "deny" }, skill: "deny" } },
  });
  assert.deepEqual(await lost(box), {
    parts: [
      "hook hooks.UserPromptSubmit",
      "hook hooks.json",
      "permission rule mine.rules",
      "permission rule permission: bash, edit",
    ],
    noticed: ["hooks.json", "mine.rules", "hooks.UserPromptSubmit", "permission: bash, edit"],
  });
  assert.match(box.cli(["doctor", "--all"], { env: { PATH: "" } }).stdout, /mine\.rules[\s\S]*`permissions\.deny`/);
});

test("the other parts that do not come along are only listed", async (t) => {
  const box = sandbox(t, {
    "~/.codex/agents/critic.toml": 'name = "critic"\n',
    "~/.codex/agents/notes.txt": "Not an agent",
    "~/.codex/hooks.json": hooksOn("Stop"),
    "~/.codex/rules/default.rules": rule("allow"),
    "~/.codex/config.toml": "[agents]\nmax_threads = 2\n[agents.scout]\n[hooks.state]\n",
    [OPENCODE]: {
      instructions: ["style.md"],
      lsp: { rust: { command: ["rust-analyzer"] }, go: { disabled: true } },
      permission: { bash: "allow", webfetch: "ask", task: "deny" },
    },
  });
  assert.deepEqual(await lost(box), {
    parts: [
      "agent agents.scout",
      "agent critic.toml",
      "hook hooks.json",
      "instruction file instructions",
      "language server rust",
      "permission rule default.rules",
      "permission rule permission: webfetch",
    ],
    noticed: [],
  });
});

test("the global instructions of Codex and OpenCode are listed until they are imported", async (t) => {
  const files = { "~/.codex/AGENTS.md": "Be brief.", "~/.config/opencode/AGENTS.md": "Be kind." };
  const listed = async (more) => (await lost(sandbox(t, { ...files, ...more }))).parts;
  const [codex, opencode] = ["instruction file .codex/AGENTS.md", "instruction file .config/opencode/AGENTS.md"];
  assert.deepEqual(await listed({ "~/.codex/AGENTS.override.md": "" }), [codex, opencode]);
  assert.deepEqual(await listed({ "~/.pi/agent/AGENTS.md": "@~/.codex/AGENTS.md" }), [opencode]);
  assert.deepEqual(await listed({ "~/.codex/AGENTS.override.md": "Be terse.", "~/.config/opencode/AGENTS.md": "" }), [
    "instruction file .codex/AGENTS.override.md",
  ]);
});

test("a project's lost guards count once it is trusted", async (t) => {
  const box = sandbox(t, { ".codex/rules/team.rules": rule("prompt"), "opencode.json": { permission: "ask" } });
  assert.deepEqual(await lost(box), { parts: [], noticed: [] });
  assert.deepEqual((await lost(box, { trusted: true })).noticed, ["team.rules", "permission: *"]);
});
