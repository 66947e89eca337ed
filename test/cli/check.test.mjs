import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { test } from "node:test";
import { plugin } from "../support/conversation.mjs";
import { sandbox, skill } from "../support/sandbox.mjs";

const FILE = "p/skills/s/SKILL.md";
const AROUND = plugin("p", "p", {
  "skills/s/scripts/count.py": "",
  "skills/s/references/my notes.md": "",
  "skills/planning/SKILL.md": skill("planning", "Plan."),
  "skills/planning/references/steps.md": "",
  "scripts/shared.sh": "",
});
const head = (...lines) => ["---", ...lines, "---", "Hi.", ""].join("\n");
const body = (text, ...keys) => skill("s", text, ...keys);

const check = (box, ...args) => JSON.parse(box.cli(["check", "--json", ...args], { timeout: 60_000 }).stdout);
const brief = ({ line, severity, rule, breaks }) => [line, severity, rule, ...breaks].join(" ");

/** Each case is a file and its findings. With `quiet`, notes are left out. */
function cases(title, flags, table) {
  test(title, (t) => {
    const box = sandbox(t, AROUND);
    for (const [text, ...expected] of table) {
      box.write({ [FILE]: text });
      const { findings } = check(box, FILE, ...flags);
      assert.deepEqual(findings.map(brief), expected, text);
      for (const { file, fix } of findings) assert.deepEqual([file, fix === ""], [FILE, false]);
    }
  });
}

cases(
  "the specification's rules",
  ["--notes"],
  [
    [body("Hi.", "license: MIT", "compatibility: Needs git", "metadata:", "  author: me", "allowed-tools: Read")],
    [`\ufeff${body("Hi.").replaceAll("\n", "\r\n")}`],
    ["# Title\n", "1 error missing-frontmatter codex pi"],
    [head("description: d"), "1 warning missing-name"],
    [head("name: s"), "1 error missing-description codex pi"],
    [head("name: S", "description: d"), "2 warning invalid-name"],
    [head("name: -s", "description: d"), "2 warning invalid-name"],
    [head("name: a--b", "description: d"), "2 warning invalid-name", "2 note name-mismatch"],
    [head(`name: ${"a".repeat(65)}`, "description: d"), "2 warning long-name codex", "2 note name-mismatch"],
    [head("name: s", `description: ${"é".repeat(1024)}`)],
    [head("name: s", "description: >-", `  ${"a".repeat(600)}`, `  ${"a".repeat(424)}`), "3 warning long-description"],
    [body("Hi.", `compatibility: ${"a".repeat(501)}`), "4 warning invalid-compatibility"],
    [body("Hi.", "metadata: text"), "4 warning invalid-metadata codex"],
    [body("Hi.", "allowed-tools: [Read]", "version: 1"), "4 note tool-list", "5 note unknown-key"],
    [body("Hi.\n".repeat(500)), "501 note long-body"],
    [body(""), "4 warning empty-body"],
  ],
);

cases(
  "frontmatter that only loads leniently",
  ["--quiet"],
  [
    [head("name: s", "description: Use when: logs are noisy"), "3 warning unquoted-colon pi"],
    [head("name: s", "description: Fix #12"), "3 warning unquoted-hash codex pi"],
    [`\n${body("Hi.")}`, "2 error leading-blank claude-code codex pi"],
    ["---\nname: s\ndescription: d\nHi.\n", "1 error unclosed claude-code codex pi"],
    [body("Hi.", 'disable-model-invocation: "true"'), "4 warning loose-boolean pi"],
    [body("Hi.", "argument-hint: [a] [b]"), "4 warning invalid-yaml pi"],
    [body("Hi.", "argument-hint: [a]")],
    [body("Hi.", "allowed_tools: Read"), "4 warning misspelt-key"],
    [body("Hi.", "effort: bogus"), "4 warning unknown-level"],
    [body("Hi.", 'paths: "[z-a]"'), "4 error invalid-glob"],
  ],
);

cases(
  "missing files",
  ["--quiet"],
  [
    [
      body(
        "Run scripts/count.py, scripts/shared.sh, [notes](references/my%20notes.md#top) and ${CLAUDE_SKILL_DIR}/scripts.",
      ),
    ],
    [body("Run `python3 scripts/gone.py`, then **scripts/gone.py**."), "5 warning missing-file"],
    [body("Hi.\n> [Guide](./guide.md)"), "6 warning missing-file"],
    [body("```bash\nsh ${CLAUDE_PLUGIN_ROOT}/gone.sh\n```"), "6 warning missing-file"],
    [body('!`sh "${CLAUDE_SKILL_DIR}/gone.sh"`'), "5 error missing-file"],
    [body("[a](https://example.com/a.md) [b](#top) `[c](c.md)` scripts/*.py scripts/<name>.py src/scripts/a.py")],
    [body("```md\n[a](a.md) scripts/a.py\n```\n`date > assets/now.txt`\nName it well, e.g. `scripts/a.py`.")],
    [body("The planning skill has references/steps.md.")],
  ],
);

cases(
  "paths that are examples, or files yet to be written",
  [],
  [
    [body("A `scripts/rotate.py` script would help. Read `references/extra.md` if it exists.")],
    [body("Save the table to `references/table.md`. Run `scripts/script_name.py`. See [it](path/to/file.md).")],
    [body("Fill in the [template](.github/pull_request_template.md). The logo is `assets/logo.png`.")],
    [body("List it in plugin.json:\n```bash\nbash ${CLAUDE_PLUGIN_ROOT}/scripts/validate.sh\n```")],
    [body("To create a report, run `scripts/report.py`."), "5 warning missing-file"],
    [body("See `assets/logo.png`."), "5 warning missing-file"],
  ],
);

test("a path whose case is wrong, or whose file is nearby, comes with the right spelling", (t) => {
  const box = sandbox(t, { ...AROUND, "p/skills/s/forms.md": "" });
  for (const [text, ...fixes] of [
    ["If there is a form, read FORMS.md.", /^write `forms.md`/],
    ["See [forms](./Forms.md) and `Scripts/Count.py`.", /^write `forms.md`/, /^write `scripts\/count.py`/],
    ["Run `${CLAUDE_SKILL_DIR}/scripts/COUNT.py`.", /^write `scripts\/count.py`/],
    ["Run [it](script/count.py).", /^there is `scripts\/count.py`/],
    ["Run ${CLAUDE_SKILL_DIR}/scripts/shared.sh", /PLUGIN_ROOT}\/scripts\/shared.sh`$/],
    ["Read forms.md, the project's README.md, and any skill.md."],
  ]) {
    box.write({ [FILE]: body(text) });
    const { findings } = check(box, FILE);
    assert.equal(findings.length, fixes.length, text);
    for (const [at, fix] of fixes.entries()) assert.match(findings[at].fix, fix);
  }
});

test("a repository whose skills load passes, and its notes and test data wait to be asked for", (t) => {
  const box = sandbox(t, {
    "skills/s/SKILL.md": head("name: other", "description: Use when: asked", "version: 1", "agents: [a]"),
    "tests/fixtures/broken/SKILL.md": "# No frontmatter",
  });
  const { passed, summary, findings } = check(box, ".");
  assert.deepEqual(findings.map(brief), ["3 warning unquoted-colon pi"]);
  assert.equal(brief(check(box, ".", "--strict").findings[0]), "2 warning name-mismatch");
  assert.deepEqual([passed, summary.skills, summary.hiddenNotes], [true, 1, 2]);
  assert.match(box.cli(["check", "."]).stderr, /--notes adds 2 notes/);
  for (const args of [[".", "--strict"], [".", "--for", "pi"], ["tests/fixtures"]])
    assert.equal(check(box, ...args).passed, false, `${args}`);
});

cases(
  "missing references",
  ["--quiet"],
  [
    [body("Use `/planning`, `/skill:planning`, `/p:planning`, `/other:thing`, `/clear` and GET `/health`.")],
    [body("Use `/skill:gone`."), "5 warning missing-reference"],
    [body("Use `/p:gone`."), "5 warning missing-reference"],
    [body("Use the `/gone` skill."), "5 warning missing-reference"],
    [body("Use `/planing`."), "5 warning missing-reference"],
  ],
);

cases(
  "what would break in another harness",
  ["--notes"],
  [
    [body("Now: !`date`"), "5 note placeholder codex pi"],
    [body("Say $ARGUMENTS."), "5 note arguments codex pi"],
    [body("Move $1 to $2."), "5 note argument-numbering claude-code", "5 note arguments codex pi"],
    [body("Move $0 to $1."), "5 note arguments codex pi"],
    [body("It costs $1.50.")],
    [body("Read {baseDir}/scripts."), "5 note unfilled-variable claude-code", "5 note variable codex pi"],
    [body("Read $CLAUDE_SKILL_DIR/scripts."), "5 note unfilled-variable claude-code", "5 note variable codex pi"],
    [body("```md\n!`date`\n```"), "6 note example-runs claude-code"],
    [
      body("!`python3 scripts/count.py`", "allowed-tools: Bash"),
      "6 note relative-script claude-code",
      "6 note placeholder codex pi",
    ],
    [body("!`sh -c date`"), "5 note unapproved-placeholder claude-code", "5 note placeholder codex pi"],
    [body("Use AskUserQuestion."), "5 note claude-tool codex pi"],
    [body("Hi.", "model: sonnet", "user-invocable: true"), "4 note ignored-key codex pi"],
    [body("Hi.", "thinking: low"), "4 note ignored-key claude-code codex pi"],
    [body("Hi.", "disable-model-invocation: true"), "4 note model-invocation codex"],
    [head("name: s", "description: a --- b"), "3 note early-end claude-code"],
  ],
);

test("a restriction that is misspelt or out of place is named, with the right spelling", (t) => {
  const box = sandbox(t);
  for (const [text, spelling, fix] of [
    [body("Hi.", "Disable-Model-Invocation: true"), "Disable-Model-Invocation", "disable-model-invocation"],
    [body("Hi.", "disable_model_invocation: true"), "disable_model_invocation", "disable-model-invocation"],
    [body("Hi.", "disable-model-invocation: “true”"), "disable-model-invocation", "without quotes"],
    [`<!-- draft -->\n${body("Hi.", "disable-model-invocation: true")}`, "comment", "---"],
  ]) {
    box.write({ "s/SKILL.md": text });
    const [finding, ...others] = check(box, "s").findings;
    assert.deepEqual([finding.message.includes(spelling), finding.fix.includes(fix), others], [true, true, []], text);
  }
});

test("a variable that no harness defines is a warning that names the right one", (t) => {
  const box = sandbox(t, { "s/SKILL.md": body("Read ${CLAUDE_SKILL_ROOT}/a.md") });
  const { status, stdout } = box.cli(["check", "s"]);
  assert.equal(
    stdout,
    "s/SKILL.md:5: warning: no harness defines the variable `CLAUDE_SKILL_ROOT` [unknown-variable]\n" +
      "  fix: write `${CLAUDE_SKILL_DIR}`\n1 skill and 0 commands: 1 warning\n",
  );
  assert.deepEqual([status, box.cli(["check", "s", "--strict"]).status], [0, 1]);
  for (const [text, ...fixes] of [
    ["$SKILL_DIR/a ${CLAUDE_PLUGIN_DIR}", "write `${CLAUDE_SKILL_DIR}`", "write `${CLAUDE_PLUGIN_ROOT}`"],
    ["${CLAUDE_PROJECT_ROOT} $ARGUMENT", "write `${CLAUDE_PROJECT_DIR}`", "write `$ARGUMENTS`"],
    ["${CLAUDE_SESION_ID}", "write `${CLAUDE_SESSION_ID}`"],
    ["$HOME ${API_KEY} ${PROJECT_ROOT} ${CLAUDE_CONFIG_DIR} ${CODEX_HOME} ${PLUGIN_ROOT:-.}"],
    ["SKILL_DIR=/a; ls $SKILL_DIR. Replace `${PLUGIN_DIR}` with the folder in ${PLUGIN_DIR}/a."],
  ]) {
    box.write({ "s/SKILL.md": body(text) });
    assert.deepEqual(
      check(box, "s", "--quiet").findings.map(({ fix }) => fix),
      fixes,
      text,
    );
  }
});

test("--for makes a harness's notes errors, and drops the others", (t) => {
  const box = sandbox(t, { "s/SKILL.md": body("!`date`", "disable-model-invocation: true") });
  const found = (harness) => check(box, "s", "--for", harness).findings.map(brief);
  assert.deepEqual([found("claude-code"), found("pi")], [[], ["6 error placeholder codex pi"]]);
  assert.deepEqual([box.cli(["check", "s"]).status, box.cli(["check", "s", "--for=claude-code,codex"]).status], [0, 1]);
});

test("a plugin is checked whole, and a command is not held to a skill's rules", (t) => {
  const box = sandbox(t, {
    ...plugin("p", "p", {
      "commands/ok.md": "---\nargument-hint: [a] [b]\n---\nDo $ARGUMENTS: !`touch ran`",
      "commands/bad.md": "Read ${CLAUDE_SKILL_DIR}/a.md",
      "skills/demo/SKILL.MD": skill("demo", "Hi."),
      "hooks/hooks.json": { hooks: {} },
    }),
    "p/.claude-plugin/plugin.json": { name: "p", skills: "./gone" },
  });
  for (const path of ["p", "p/.claude-plugin/plugin.json", "."]) {
    assert.deepEqual(
      check(box, path, "--notes").findings.map(({ file, severity, rule }) => `${file} ${severity} ${rule}`),
      ["p/commands/bad.md warning unset-variable", "p/gone error missing", "p/skills/demo/SKILL.MD error misnamed"],
    );
  }
  assert.equal(check(box, "p/skills/demo/SKILL.MD").findings[0].rule, "misnamed");
  assert.equal(box.exists("ran"), false);
});

test("hooks are checked in a plugin, in settings and in frontmatter", (t) => {
  const on = (event, hook, matcher) => ({ [event]: [{ matcher, hooks: [{ type: "command", ...hook }] }] });
  const hooks = {
    ...on("Stop", { command: "${CLAUDE_PLUGIN_ROOT}/hooks/gone.sh" }),
    ...on("SessionStart", { command: 'bash "${CLAUDE_PLUGIN_ROOT}/hooks/dos.sh"' }),
    ...on("PreToolUse", { command: "true" }, "Edit("),
    ...on("PostToolUse", { command: "./scripts/lint.sh; /opt/tool/run; bash scripts/format.sh" }),
    ...on("TeammateIdle", { command: "true" }),
  };
  const box = sandbox(t, {
    ...plugin("p", "p", {
      "hooks/hooks.json": JSON.stringify({ hooks }, null, 1),
      "hooks/dos.sh": "#!/bin/sh\r\necho\r\n",
      "skills/s/SKILL.md": body("Hi.", "hooks:", "  Stop:", "    - hooks:", "        - type: command"),
    }),
    "q/.claude/settings.json": { hooks: on("Stop", { command: '"$CLAUDE_PROJECT_DIR"/.claude/gone.sh' }) },
  });
  const found = (...args) => check(box, ...args).findings.map(({ file, rule }) => `${file} ${rule}`);
  const ofFile = ["missing-file", "crlf-script", "invalid-hook"].map((rule) => `p/hooks/hooks.json ${rule}`);
  assert.deepEqual(found("."), [...ofFile, "p/skills/s/SKILL.md invalid-hook", "q/.claude/settings.json missing-file"]);
  assert.deepEqual(found("p/hooks/hooks.json", "--notes"), [...ofFile, "p/hooks/hooks.json unsupported-hook"]);
  assert.equal(check(box, "p").findings[0].message, "a Stop hook runs `hooks/gone.sh`, which does not exist");
});

test("a tool's name in a matcher must be spelt as in Claude Code", (t) => {
  const box = sandbox(t);
  const hooks = ["a", "b"].map((command) => ({ type: "command", command }));
  for (const [event, matcher, ...expected] of [
    ["PreToolUse", "bash", "write `Bash`"],
    ["PreToolUse", "BASH", "write `Bash`"],
    ["PostToolUse", "^(Read|edit|find)$", "write `Edit` and `Glob`"],
    ["PreToolUse", "Bash|bash"],
    ["PreToolUse", "(?i)bash"],
    ["PreToolUse", "mcp__files__(read|write)"],
    ["SubagentStart", "task"],
  ]) {
    box.write(plugin("p", "p", { "hooks/hooks.json": { hooks: { [event]: [{ matcher, hooks }] } } }));
    assert.deepEqual(
      check(box, "p").findings.map((finding) => [brief(finding), finding.fix.split(":")[0]]),
      expected.map((fix) => ["1 warning misspelt-matcher", fix]),
      matcher,
    );
  }
});

test("a plugin may link to a skill elsewhere in its marketplace, and have a command called skill", (t) => {
  const box = sandbox(t, {
    ".claude-plugin/marketplace.json": { name: "m", plugins: [{ name: "p", source: "./p" }] },
    ...plugin("p", "p", { "commands/skill.md": "Do it.", "skills/own/SKILL.md": skill("own", "Hi.") }),
    "shared/s/SKILL.md": body("Hi."),
  });
  symlinkSync("../../shared/s", box.path("p/skills/s"));
  const { summary, findings } = check(box, ".");
  assert.deepEqual([summary.skills, summary.commands, findings], [2, 1, []]);
});

test("agents and MCP servers are checked too", (t) => {
  const agent = (...keys) => head("name: a", "description: d", ...keys);
  const servers = {
    fine: { command: "npx", args: ["db"] },
    empty: {},
    unbuilt: { command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/dist/server.js"] },
    old: { type: "sse", url: "https://example.com/sse" },
  };
  const box = sandbox(t, {
    ...plugin("p", "p", {
      ".mcp.json": JSON.stringify(servers, null, 1),
      "agents/fine.md": agent("tools: Read", "color: blue"),
      "agents/open.md": "---\ntools: Read\nHi.",
    }),
    ".claude/agents/odd.md": agent("maxTurns: lots", "memory: user"),
  });
  const found = (...args) => check(box, ...args).findings.map((it) => `${it.file} ${it.severity} ${it.rule}`);
  const ofServers = ["p/.mcp.json error invalid-server", "p/.mcp.json warning missing-file"];
  const ofAgent = ".claude/agents/odd.md warning agent-frontmatter";
  assert.deepEqual(found("."), [ofAgent, ...ofServers, "p/agents/open.md error invalid-agent"]);
  assert.deepEqual(found("p/.mcp.json", "--notes"), [...ofServers, "p/.mcp.json note unsupported-server"]);
  assert.deepEqual(found(".claude/agents/odd.md", "--notes"), [ofAgent, ".claude/agents/odd.md note unsupported-key"]);
  assert.equal(box.cli(["check", "p/agents/fine.md"]).stdout, "0 skills, 0 commands and 1 agent: nothing to fix\n");
});

test("a file past a limit is refused by name, and a hostile one is still checked", (t) => {
  const noise = ["](", "scripts/", "$", "`/a` ", "${CLAUDE_SKILL_DIR}/", "=", "!`x` "].map((text) =>
    text.repeat(12_000),
  );
  const box = sandbox(t, { "big/SKILL.md": "a".repeat(3 << 20), "s/SKILL.md": body(noise.join("\n")) });
  assert.deepEqual(
    check(box, ".", "--quiet").findings.map(({ file, rule }) => `${file} ${rule}`),
    ["big/SKILL.md limit", "s/SKILL.md limit"],
  );
});

test("a path with nothing to check is misuse", (t) => {
  const box = sandbox(t, { "empty/README.md": "Hi.", "a.sh": "" });
  for (const args of [[], ["gone"], ["empty"], ["a.sh"]])
    assert.equal(box.cli(["check", ...args]).status, 2, `${args}`);
});

test("a skill with no scripts of its own may be showing another project's", (t) => {
  const box = sandbox(t, { "s/SKILL.md": body("```bash\npython scripts/train.py\n```\n!`cat scripts/list.txt`") });
  const missing = check(box, "s", "--notes").findings.filter(({ rule }) => rule === "missing-file");
  assert.deepEqual(missing.map(brief), ["6 note missing-file", "8 warning missing-file"]);
});

cases(
  "a file that is not UTF-8",
  ["--notes"],
  [
    [Buffer.from(body("Hi.\nCafé."), "latin1"), "6 error not-utf8"],
    [Buffer.from(`\ufeff${body("Hi.")}`, "utf16le"), "1 error not-utf8 codex pi"],
    [body("A real \ufffd is a character.")],
  ],
);

test("a flood of different mistakes gives a bounded report", (t) => {
  const lines = Array.from({ length: 1500 }, (_, n) => `Read scripts/a${n}.py and \${CLAUDE_X${n}}.`);
  const { findings } = check(sandbox(t, { "s/SKILL.md": body(lines.join("\n")) }), "s", "--quiet");
  const count = (name) => findings.filter(({ rule }) => rule === name).length;
  assert.deepEqual([count("missing-file"), count("unknown-variable")], [100, 1000]);
});
