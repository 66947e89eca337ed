// What `doctor` says of MCP servers, instruction files and output styles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SETTINGS } from "../support/conversation.mjs";
import { sandbox } from "../support/sandbox.mjs";

test("doctor gives each server, instruction file and style its state, and shows no secret", (t) => {
  const box = sandbox(t, {
    [SETTINGS]: { automation: "allow" },
    "~/.claude.json": {
      mcpServers: {
        good: { command: "db", args: ["hunter2"], env: { A: "hunter2" }, headersHelper: "hunter2" },
        web: { url: "https://example.com/hunter2?key=hunter2", headers: { A: "hunter2" } },
        unset: { command: "db", args: ["${NO_SUCH_KEY}"] },
        legacy: { type: "sse", url: "https://example.com/hunter2" },
        malformed: { command: "db", env: "hunter2" },
        off: { command: "db", disabled: true },
      },
    },
    "~/.claude/CLAUDE.md": "Mine.",
    "~/.claude/output-styles/terse.md": "Be brief.",
    ".mcp.json": { theirs: { command: "db", args: ["--api-key", "hunter2"] } },
    "AGENTS.md": "Theirs.",
    "CLAUDE.md": "Replaced.",
    "CLAUDE.local.md": "Local.",
  });
  const states = (env) => {
    const { stdout } = box.cli(["doctor", "--all", "--json"], { env });
    assert.doesNotMatch(stdout + box.cli(["doctor", "--all"], { env }).stdout, /hunter2/);
    const parts = JSON.parse(stdout).setUps.flatMap(({ parts }) => parts);
    return Object.fromEntries(parts.map(({ name, state }) => [name, state]));
  };
  const untrusted = {
    good: "working",
    web: "working",
    unset: "waiting-for-setup",
    legacy: "unsupported",
    malformed: "broken",
    off: "switched-off",
    ".claude/CLAUDE.md": "working",
    terse: "working",
    theirs: "waiting-for-trust",
    "CLAUDE.md": "switched-off",
    "CLAUDE.local.md": "waiting-for-trust",
  };
  assert.deepEqual(states(), untrusted);
  assert.deepEqual(states({ SKILLWAY_TRUST_PROJECT: "1", NO_SUCH_KEY: "hunter2" }), {
    ...untrusted,
    unset: "working",
    theirs: "waiting-for-consent",
    "CLAUDE.local.md": "working",
  });
});
