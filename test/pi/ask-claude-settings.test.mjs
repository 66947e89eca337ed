// ask-claude.json, trust, /claude and the guard against a second AskClaude, in real pi.
import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { test } from "node:test";
import { askClaude, STAND_IN, standIn } from "../support/claude.mjs";
import { toolNames } from "../support/drive-pi.mjs";
import { notices, PACKAGE, sandbox } from "../support/sandbox.mjs";

const USER = "~/.pi/agent/ask-claude.json";
const PROJECT = ".pi/ask-claude.json";
const TRUSTED = ["--approve"];

test("a trusted project chooses the model but cannot allow full mode", async (t) => {
  const box = sandbox(t, {
    [USER]: { defaultModel: "opus", defaultEffort: "high", allowFullMode: false },
    [PROJECT]: { defaultModel: "haiku", allowFullMode: true },
  });
  const claude = standIn(box);
  const { results } = await askClaude(box, [{ mode: "full" }, {}], { env: claude.env, args: TRUSTED });
  assert.ok(results[0].isError);
  assert.match(results[0].text, /^Full mode is disabled by allowFullMode in ~\/.pi\/agent\/ask-claude.json/);
  assert.deepEqual(["--model", "--effort", "--permission-mode"].flatMap(claude.option), ["haiku", "high", "dontAsk"]);
  assert.match(results[1].text, /Note: Claude ran in read mode .* allowFullMode is off/);
});

test("a broken file is named and turns full mode off", async (t) => {
  const box = sandbox(t, { [USER]: '{ "allowFullMode": false, }' });
  const claude = standIn(box);
  const { results } = await askClaude(box, [{ mode: "full" }], { env: claude.env });
  assert.match(results[0].text, /allowFullMode.*\n\nNote: ~\/.pi\/agent\/ask-claude.json: trailing comma at line 1/);
  assert.deepEqual(claude.calls(), []);
});

test("a project that nobody trusted contributes nothing, and the result says so", async (t) => {
  const box = sandbox(t, { [PROJECT]: { defaultModel: "haiku" }, ".mcp.json": {} });
  const claude = standIn(box);
  const { results } = await askClaude(box, [{}], { env: claude.env });
  assert.deepEqual(["--model", "--setting-sources"].flatMap(claude.option), ["sonnet", "user"]);
  assert.match(results[0].text, /ask-claude.json is ignored.*\nNote: Claude ran without .mcp.json/);
});

test("full mode loads Claude's settings by the trust in the call's own folder", async (t) => {
  const box = sandbox(t, { ".claude/settings.json": {}, "src/a": "", "~/clone/.claude/settings.json": {} });
  const claude = standIn(box);
  symlinkSync(box.path("~/clone"), box.path("link"));
  await askClaude(box, [{}, { cwd: "src" }, { cwd: "~/clone" }, { cwd: "link" }], { env: claude.env, args: TRUSTED });
  assert.deepEqual(claude.option("--setting-sources"), [undefined, undefined, "user", "user"]);
});

test("outside the terminal UI /claude prints the status", async (t) => {
  const box = sandbox(t, { [USER]: { defaultMode: "read" }, [PROJECT]: { defaultModel: "haiku" } });
  const options = { env: { CLAUDE_BIN: STAND_IN }, args: TRUSTED, prompts: ["/claude"] };
  const status = [
    "AskClaude",
    `  defaultModel: haiku (${box.path(PROJECT)})`,
    `  defaultMode: read (${box.path(USER)})`,
    "  defaultEffort: default (default)",
    "  allowFullMode: true (default)",
    `  CLI: ${STAND_IN}`,
  ].join("\n");
  assert.ok(
    notices(await box.pi(options))
      .at(-1)
      .endsWith(status),
  );
  assert.ok((await box.pi({ ...options, mode: "print" })).stderr.includes(status));
});

const BRIDGE = "npm:pi-claude-bridge";
const ON = { askClaude: { enabled: true } };
const OFF = { askClaude: { enabled: false } };

for (const [name, packages, user, project, standsDown] of [
  ["an enabled bridge", [BRIDGE], ON, {}, true],
  ["a pinned bridge that a project enables", [{ source: `${BRIDGE}@1.0.0` }], OFF, `\ufeff${JSON.stringify(ON)}`, true],
  ["a bridge that a project turns off", [BRIDGE], ON, OFF, false],
  ["a bridge whose tool was never enabled", [BRIDGE], {}, {}, false],
  ["a disabled bridge", [{ source: BRIDGE, extensions: [] }], ON, {}, false],
  ["a package with a longer name", [`${BRIDGE}-fork`], ON, {}, false],
  ["a broken claude-bridge.json", [BRIDGE], "{oops", "null", false],
  ["a broken settings.json", null, ON, {}, false],
]) {
  test(`beside ${name} the tool ${standsDown ? "stands down, and /claude says why" : "stays"}`, async (t) => {
    const box = sandbox(t, {
      "~/.pi/agent/settings.json": packages ? { packages } : `{"packages": ["${BRIDGE}"`,
      "~/.pi/agent/claude-bridge.json": user,
      ".pi/claude-bridge.json": project,
    });
    const session = await box.pi({ env: { CLAUDE_BIN: STAND_IN }, prompts: ["Hi", "/claude"] });
    assert.equal(toolNames(session.requests[0]).includes("AskClaude"), !standsDown);
    assert.match(notices(session).at(-1), standsDown ? /stood down: pi-claude-bridge/ : /defaultModel: sonnet/);
  });
}

for (const [when, register] of [
  ["while it loads", "register()"],
  ["when the session starts", 'pi.on("session_start", register)'],
]) {
  test(`an extension that registers AskClaude ${when} keeps the name`, async (t) => {
    const tool =
      '{ name: "AskClaude", label: "", description: "Theirs", parameters: { type: "object" }, execute() {} }';
    const box = sandbox(t, {
      "~/rival.js": `export default (pi) => { const register = () => pi.registerTool(${tool}); ${register}; };`,
    });
    const session = await box.pi({ extensions: [PACKAGE, box.path("~/rival.js")], prompts: ["Hi", "/claude"] });
    assert.equal(
      session.requests[0].tools.find((tool) => tool.function.name === "AskClaude").function.description,
      "Theirs",
    );
    assert.match(notices(session).at(-1), /stood down: .*rival\.js already registers/);
  });
}

test("pi's --tools option decides whether the tool is offered, in a new session too", async (t) => {
  for (const tools of ["read", "read,AskClaude"]) {
    const { requests } = await sandbox(t).pi({
      args: ["--tools", tools],
      prompts: ["Hi", { type: "new_session" }, "Hi"],
    });
    assert.deepEqual(
      requests.map((request) => toolNames(request).join()),
      [tools, tools],
    );
  }
});
