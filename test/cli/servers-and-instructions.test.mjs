// What `doctor` says of MCP servers, instruction files, output styles and the parts that do not load.
import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { test } from "node:test";
import { plugin, SETTINGS } from "../support/conversation.mjs";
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
    ".mcp.json": { theirs: { command: "db", args: ["hunter2"] } },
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

/** Every part that `doctor` lists, as `OWNER NAME` with its state and reason. */
function parts(box, env = {}) {
  const { setUps, plugins } = JSON.parse(box.cli(["doctor", "--json"], { env: { PATH: "", ...env } }).stdout);
  const all = [...setUps, ...plugins].flatMap((owner) => owner.parts);
  const entry = ({ owner, name, state, reason }) => [`${owner.name} ${name}`, box.scrub(`${state}: ${reason ?? ""}`)];
  return Object.fromEntries(all.map(entry));
}

test("the lists of allowed and denied servers match by name, command and address", (t) => {
  const program = (...args) => ({ command: "db", args });
  const box = sandbox(t, {
    [SETTINGS]: { automation: "allow" },
    "~/.claude.json": {
      mcpServers: {
        named: program("1"),
        command: program("${UNSET:-2}"),
        address: { url: "https://a.example.com/mcp" },
        unlisted: program("2", "3"),
        deniedCommand: program("4"),
        deniedAddress: { url: "https://bad.example.com/mcp" },
      },
    },
    "~/.claude/settings.json": {
      allowedMcpServers: [
        ...["named", "deniedCommand"].map((serverName) => ({ serverName })),
        { serverCommand: ["db", "2"] },
        { serverUrl: "https://*.example.com/*" },
      ],
      deniedMcpServers: [{ serverCommand: ["db", "4"] }, { serverUrl: "https://bad.*" }],
    },
  });
  const denied = "switched-off: `deniedMcpServers` in ~/.claude/settings.json lists it";
  assert.deepEqual(parts(box), {
    "user named": "working: ",
    "user command": "working: ",
    "user address": "working: ",
    "user unlisted": "switched-off: `allowedMcpServers` in ~/.claude/settings.json does not list it",
    "user deniedCommand": denied,
    "user deniedAddress": denied,
  });
});

test("a server is taken for another only if it is the same, and one that is off says so", (t) => {
  const web = { url: "https://example.com/mcp", headers: { Authorization: "Bearer ${TOKEN}" } };
  const own = { command: "sh", args: ["-c", "$CLAUDE_PLUGIN_ROOT/serve"] };
  const codex = "~/.codex/plugins/cache/shop/c/local";
  const box = sandbox(t, {
    [SETTINGS]: { automation: "allow", plugins: ["~/a", "~/b"] },
    ...plugin("~/a", "a", { ".mcp.json": { own, web } }),
    ...plugin("~/b", "b", { ".mcp.json": { own } }),
    [`${codex}/.codex-plugin/plugin.json`]: { name: "c" },
    [`${codex}/.mcp.json`]: { muted: { command: "db" } },
    "~/.codex/config.toml": '[plugins."c@shop".mcp_servers.muted]\nenabled = false',
    "~/.claude.json": { mcpServers: { off: { command: "off" } } },
    "~/.pi/agent/mcp.json": { mcpServers: { mine: web, off: { command: "off", enabled: false } } },
  });
  assert.deepEqual(parts(box, { TOKEN: "t" }), {
    "user off": "switched-off: it is left to the server off in ~/.pi/agent/mcp.json",
    "a own": "working: ",
    "a web": "working: it is left to the server mine in ~/.pi/agent/mcp.json",
    "b own": "working: ",
    "c muted": "switched-off: its configuration disables it",
  });
});

test("a set-up's broken files, and the parts that only Claude Code has, are listed as parts", (t) => {
  const box = sandbox(t, {
    [SETTINGS]: { plugins: ["~/p", "~/off"] },
    ...plugin("~/p", "p", { "settings.json": { agent: "a" }, "workflows/audit.js": "", "themes/notes.md": "" }),
    "~/p/.claude-plugin/plugin.json": { name: "p", channels: [{ server: "chat" }] },
    ...plugin("~/off", "off", { ".mcp.json": { db: { command: "db" } }, "output-styles/terse.md": "Brief." }),
    "~/.claude/skills/a/SKILL.MD": "Hi.",
    "~/outside.md": "Private.",
    ".mcp.json": "{,}",
    "CLAUDE.md": "@~/outside.md",
  });
  box.cli(["disable", "off"]);
  const states = Object.entries(parts(box, { SKILLWAY_TRUST_PROJECT: "1" }));
  assert.deepEqual(Object.fromEntries(states.map(([name, text]) => [name, text.split(":")[0]])), {
    "user .claude/skills/a/SKILL.MD": "broken",
    "project .mcp.json": "broken",
    "project CLAUDE.md": "broken",
    "off db": "switched-off",
    "off terse": "switched-off",
    "p .claude-plugin/plugin.json": "unsupported",
    "p settings.json": "unsupported",
    "p workflows": "unsupported",
  });
});

test("OpenCode's configuration in a project has no file read for it before trust", (t) => {
  const box = sandbox(t, {
    "opencode.json": { command: { go: { template: "{file:notes.md}" } } },
    "notes.md": "Noted",
  });
  const doctor = (env) => box.cli(["doctor", "--json"], { env: { PATH: "", ...env } }).stdout;
  assert.doesNotMatch(doctor(), /Noted/);
  assert.match(doctor({ SKILLWAY_TRUST_PROJECT: "1" }), /Noted/);
});

test("a plugin's extension is recognised through a link, and without a manifest", (t) => {
  const box = sandbox(t, {
    [SETTINGS]: { automation: "allow", plugins: ["~/p"] },
    "~/p/.mcp.json": { db: { command: "db" } },
    "~/p/pi/p.js": "export default () => {};",
    "~/.pi/agent/extensions/other.js": "export default () => {};",
  });
  assert.deepEqual(parts(box), { "p db": "working: " });
  symlinkSync(box.path("~/p/pi/p.js"), box.path("~/.pi/agent/extensions/p.js"));
  assert.match(parts(box)["p db"], /^switched-off: the plugin's own extension is loaded/);
});

test("an instruction file that is sent says which of its imports are not", (t) => {
  const box = sandbox(t, { "~/.claude/CLAUDE.md": "@blob.bin, and again @blob.bin", "~/.claude/blob.bin": "a\0b" });
  assert.match(parts(box)["user .claude/CLAUDE.md"], /^working: the import @blob\.bin is not sent: [^;]*$/);
});
