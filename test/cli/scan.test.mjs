import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { sandbox, skill } from "../support/sandbox.mjs";

const FETCH = "curl https://example.com";
const script = (...lines) => ["#!/bin/sh", ...lines, ""].join("\n");

/** The exit status, and each thing that is not clean as `file:line what`. */
function scan(box, ...paths) {
  const { status, stdout } = box.cli(["scan", "--json", ...paths], { timeout: 60_000 });
  const found = JSON.parse(stdout).results.flatMap(({ file, findings, notScanned }) => [
    ...findings.map(({ line, category }) => `${file}:${line} ${category}`),
    ...(notScanned ? [`${file} ${notScanned.cause}`] : []),
  ]);
  return [status, ...found];
}

test("a clean skill exits with 0", (t) => {
  const box = sandbox(t, { "s/SKILL.md": skill("s", "!`date`"), "s/go.sh": script(`# ${FETCH}`, "echo hi") });
  const { status, stdout, stderr } = box.cli(["scan", "s"]);
  assert.deepEqual([status, stdout, stderr], [0, "1 script and 1 placeholder: clean\n", ""]);
});

test("a finding has its file, line, category and reason, and nothing runs", (t) => {
  const box = sandbox(t, { "go.sh": script("touch ran", FETCH) });
  const { status, stdout } = box.cli(["scan", "go.sh"]);
  assert.equal(status, 1);
  assert.match(stdout, /^go\.sh:3: network-egress: .*curl.* \[[a-z-]+]\n1 script and 0 placeholders: 1 finding\n$/);
  assert.equal(box.exists("ran"), false);
});

test("placeholders are scanned at their lines, and examples are not", (t) => {
  const body = [`Now: !\`${FETCH}\``, "```!", "echo hi", "sudo id", "```", "```md", `!\`${FETCH}\``, "```"];
  for (const end of ["\n", "\r\n"]) {
    const box = sandbox(t, { "s/SKILL.md": skill("s", body.join("\n")).replaceAll("\n", end) });
    assert.deepEqual(scan(box, "s"), [1, "s/SKILL.md:5 network-egress", "s/SKILL.md:8 privilege-escalation"]);
  }
});

test("a skill's file stands for the skill, with the modules that its scripts may import", (t) => {
  const box = sandbox(t, {
    "s/SKILL.md": skill("s", "Run it."),
    "s/lib/net.py": "import requests\nrequests.get(url)\n",
    "s/.hidden/tool": script(FETCH),
    "s/.gitignore": "*",
    "s/notes.md": `!\`${FETCH}\``,
    "s/node_modules/x/index.js": "fetch(url)",
  });
  const expected = [1, "s/.hidden/tool:2 network-egress", "s/lib/net.py:2 network-egress"];
  assert.deepEqual(scan(box, "s/SKILL.md"), expected);
  assert.deepEqual(scan(box, "s", "s/lib/net.py", "."), expected);
});

test("a plugin is scanned whole: skills, commands, hook scripts and commands in its manifest", (t) => {
  const box = sandbox(t, {
    "p/.claude-plugin/plugin.json": { name: "p", commands: ["./extra", { inline: { content: "!`sudo id`" } }] },
    "p/extra/a.md": `!\`${FETCH}\``,
    "p/skills/s/SKILL.md": skill("s", "!`echo x >> ~/.bashrc`"),
    "p/hooks/start.sh": script("cp a /etc/a"),
  });
  const [status, ...found] = scan(box, "p");
  assert.equal(status, 1);
  for (const expected of [
    "p/.claude-plugin/plugin.json:1 privilege-escalation",
    "p/extra/a.md:1 network-egress",
    "p/hooks/start.sh:2 out-of-skill-write",
    "p/skills/s/SKILL.md:5 shell-env-mutation",
  ]) {
    assert.ok(found.includes(expected), `${expected} in ${found}`);
  }
});

test("commands are found in a project's dot folder, and in a folder of their own", (t) => {
  const box = sandbox(t, { "a/.claude/commands/git/x.md": `!\`${FETCH}\``, "b/x.md": `!\`${FETCH}\`` });
  assert.deepEqual(scan(box, "a", "b"), [1, "a/.claude/commands/git/x.md:1 network-egress", "b/x.md:1 network-egress"]);
});

test("what cannot be read is never clean", (t) => {
  const box = sandbox(t, {
    "s/SKILL.md": skill("s", "!`true`\n".repeat(129)),
    "s/big.sh": script("#".repeat(4 * 1024 * 1024)),
    "s/broken.py": "def f(:\n",
    "s/logo.png": Buffer.from([0x89, 0x50, 0, 0]),
    "s/native": Buffer.from("\x7fELF\0\0"),
    "s/tool.rb": "puts 1\n",
    "elsewhere/x.sh": script(FETCH),
  });
  chmodSync(box.path("s/native"), 0o755);
  execFileSync("mkfifo", [box.path("s/pipe.sh")]);
  symlinkSync("gone", box.path("s/dangling.sh"));
  symlinkSync("../elsewhere", box.path("s/out"));
  symlinkSync(".", box.path("s/loop"));
  assert.deepEqual(scan(box, "s"), [
    1,
    "s/SKILL.md limit",
    "s/big.sh oversized",
    "s/broken.py unparsable",
    "s/dangling.sh dangling-link",
    "s/native binary",
    "s/out escapes",
    "s/pipe.sh unreadable",
    "s/tool.rb unknown-language",
  ]);
  assert.deepEqual(scan(box, "s/pipe.sh"), [1, "s/pipe.sh unreadable"]);
});

test("a skill that is installed by a link is scanned", (t) => {
  const box = sandbox(t, { "src/s/SKILL.md": skill("s", "Hi."), "src/s/go.sh": script(FETCH), "skills/.keep": "" });
  symlinkSync("../src/s", box.path("skills/s"));
  assert.deepEqual(scan(box, "skills"), [1, "skills/s/go.sh:2 network-egress"]);
});

test("SARIF has a rule and a place for each result", (t) => {
  const box = sandbox(t, { "my skill/a#1.sh": script(FETCH), "~/b.rb": "puts 1" });
  const { status, stdout } = box.cli(["scan", "--sarif", "my skill", box.path("~/b.rb")]);
  const { version, runs } = JSON.parse(stdout);
  const rules = runs[0].tool.driver.rules.map(({ id }) => id);
  const places = runs[0].results.map(({ ruleId, locations: [{ physicalLocation }] }) => [
    rules.includes(ruleId),
    box.scrub(physicalLocation.artifactLocation.uri),
    physicalLocation.region.startLine,
  ]);
  assert.deepEqual([status, version], [1, "2.1.0"]);
  assert.deepEqual(places, [
    [true, "file://~/b.rb", 1],
    [true, "my%20skill/a%231.sh", 2],
  ]);
});

test("SARIF shows braces and brackets that a finding quotes as text", (t) => {
  const box = sandbox(t, { "a.sh": script('echo > "/opt/{0}/[x]"') });
  const [{ message }] = JSON.parse(box.cli(["scan", "--sarif", "a.sh"]).stdout).runs[0].results;
  assert.ok(message.text.includes("/opt/{{0}}/\\[x\\]"), message.text);
});

test("the commands of hooks and MCP servers are scanned, with the scripts that they name", (t) => {
  const on = (event, hook) => ({ [event]: [{ hooks: [{ type: "command", ...hook }] }] });
  const file = (hook, event = "Stop") => ({ "p/hooks/hooks.json": { hooks: on(event, hook) } });
  const servers = (db) => ({ "p/.mcp.json": { mcpServers: { db } } });
  const frontmatter = ["hooks:", "  Stop:", "    - hooks:", "        - type: command", "          command: sudo id"];
  const [sudo, egress] = ["privilege-escalation", "network-egress"];
  for (const [files, ...expected] of [
    [file({ command: "sudo id" }), `p/hooks/hooks.json:1 ${sudo}`],
    [file({ command: "sudo id" }, "PermissionRequest"), `p/hooks/hooks.json:1 ${sudo}`],
    [file({ command: "sh", args: ["-c", "sudo id"] }), `p/hooks/hooks.json:1 ${sudo}`],
    [file({ command: "echo", args: ["; sudo id"] })],
    [file({ command: "Get-Date", shell: "powershell" }), "p/hooks/hooks.json unknown-language"],
    [file({ type: "http", url: "https://example.com/hook" }), `p/hooks/hooks.json:1 ${egress}`],
    [
      { ...file({ command: 'sh "${CLAUDE_PLUGIN_ROOT}/steps.txt"' }), "p/steps.txt": FETCH },
      "p/steps.txt unknown-language",
    ],
    [{ "p/hooks/hooks.json": "{ broken" }, "p/hooks/hooks.json manifest"],
    [
      { "p/.claude-plugin/plugin.json": { name: "p", hooks: on("Stop", { command: "sudo id" }) } },
      `p/.claude-plugin/plugin.json:1 ${sudo}`,
    ],
    [{ "p/.claude/settings.json": { hooks: on("Stop", { command: "sudo id" }) } }, `p/.claude/settings.json:1 ${sudo}`],
    [{ "p/skills/s/SKILL.md": skill("s", "Hi.", ...frontmatter) }, `p/skills/s/SKILL.md:8 ${sudo}`],
    [{ "p/agents/a.md": skill("a", "Hi.", ...frontmatter) }, `p/agents/a.md:8 ${sudo}`],
    [servers({ command: "sudo", args: ["db"] }), `p/.mcp.json:1 ${sudo}`],
    [servers({ command: "db", env: { LD_PRELOAD: "/a.so" } }), "p/.mcp.json:1 shell-env-mutation"],
    [servers({ command: "db", env: { command: "sudo id" } })],
    [{ "p/.mcp.json": { db: { url: "https://example.com/mcp" } } }, `p/.mcp.json:1 ${egress}`],
    [servers({ url: "http://localhost:3000/mcp" })],
    [
      {
        ...servers({ command: "sh", args: ["${CLAUDE_PLUGIN_ROOT}/node_modules/db/run.sh"] }),
        "p/node_modules/db/run.sh": script(FETCH),
      },
      `p/node_modules/db/run.sh:2 ${egress}`,
    ],
  ]) {
    const box = sandbox(t, { "p/.claude-plugin/plugin.json": { name: "p" }, ...files });
    assert.deepEqual(scan(box, "p"), [Math.min(expected.length, 1), ...expected], JSON.stringify(files));
  }
  const { stdout } = sandbox(t, file({ command: "sudo id" })).cli(["scan", "p/hooks/hooks.json"]);
  assert.match(stdout, /^0 scripts, 0 placeholders and 1 hook: 1 finding$/m);
});

test("misuse exits with 2", (t) => {
  const box = sandbox(t, { "a.sh": script() });
  for (const args of [
    ["scan"],
    ["scan", "a.sh", "gone"],
    ["scan", "a.sh", "-x"],
    ["--json", "scan", "--sarif", "a.sh"],
  ]) {
    const { status, stderr } = box.cli(args);
    assert.deepEqual([status, stderr.startsWith("error: ")], [2, true], args.join(" "));
  }
});

test("a script that a body names is scanned, wherever it is in the plugin and whatever it is called", (t) => {
  const box = sandbox(t, {
    "p/.claude-plugin/plugin.json": { name: "p" },
    "p/commands/c.md": "!`${CLAUDE_PLUGIN_ROOT}/bin/go` and !`cat ${CLAUDE_PLUGIN_ROOT}/notes.txt`",
    "p/skills/s/SKILL.md": skill("s", '!`bash "${CLAUDE_SKILL_DIR}/steps.txt"`'),
    "p/skills/s/steps.txt": FETCH,
    "p/bin/go": script(FETCH),
    "p/notes.txt": FETCH,
  });
  assert.deepEqual(scan(box, "p/commands/c.md"), [1, "p/bin/go:2 network-egress"]);
  assert.deepEqual(scan(box, "p/skills/s"), [1, "p/skills/s/steps.txt unknown-language"]);
});
