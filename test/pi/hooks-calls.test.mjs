// Hooks around tool calls, in real pi.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bash, plugin, read, results, say } from "../support/conversation.mjs";
import { toolResults } from "../support/drive-pi.mjs";
import { allowedPlugin, answering, command, logged, logging, matching, on, specific } from "../support/hooks.mjs";
import { stdioServer } from "../support/mcp-server.mjs";
import { call, dialogs, isRunning, notices, sandbox, skill, until } from "../support/sandbox.mjs";

const PAYLOADS = JSON.parse(readFileSync(new URL("../fixtures/hook-payloads.json", import.meta.url), "utf8"));
const write = (path, content) => call("write", { path, content });
const edit = (path, ...pairs) =>
  call("edit", { path, edits: pairs.map(([oldText, newText]) => ({ oldText, newText })) });

test("payloads have the shapes that Claude Code sends", async (t) => {
  const box = sandbox(t, allowedPlugin({ PostToolUse: on(logging()), PostToolUseFailure: on(logging()) }));
  await box.pi({
    prompts: ["Go"],
    turns: [
      bash("echo out; sleep 0.1; echo err >&2"),
      write("a.txt", "zero\n"),
      write("a.txt", "one\n"),
      read("a.txt"),
      edit("a.txt", ["one", "two"]),
      bash("echo out; sleep 0.1; echo err >&2; exit 3"),
      bash("grep absent a.txt"),
    ],
  });
  const seen = JSON.parse(JSON.stringify(logged(box)).replaceAll(box.workspace, "{WORKSPACE}"));
  const recorded = ["Bash", "Write", "Write:overwrite", "Read", "Edit"].map((name) => PAYLOADS[`PostToolUse:${name}`]);
  recorded[1].tool_response.filePath = "{WORKSPACE}/a.txt";
  const shape = ({ tool_name, tool_input, tool_response }) => [
    tool_name,
    tool_input.command ? {} : tool_input,
    tool_response,
  ];
  assert.deepEqual(seen.slice(0, 5).map(shape), recorded.map(shape));
  assert.deepEqual([seen[5].error, seen[5].is_interrupt], [PAYLOADS["PostToolUseFailure:Bash"].error, false]);
  assert.equal(seen[6].hook_event_name, "PostToolUse", "grep finding nothing is no failure");
  assert.ok(seen[0].duration_ms >= 100 && seen[0].session_id && seen[0].tool_use_id);
  assert.deepEqual([seen[0].cwd, seen[0].model, seen[0].permission_mode], ["{WORKSPACE}", "primary", "default"]);
});

test("a listed matcher fires once, and a hook file that the manifest names again runs once", async (t) => {
  const box = sandbox(t, {
    ...allowedPlugin({ PreToolUse: matching("Edit|Write|MultiEdit", logging()) }),
    "~/p/.claude-plugin/plugin.json": { name: "p", hooks: "./hooks/hooks.json" },
    "tools.mjs": `export default (pi) => pi.registerTool({ name: "TodoWrite", label: "t", description: "t",
      parameters: { type: "object", properties: {} }, execute: async () => ({ content: [], details: {} }) });`,
  });
  await box.pi({
    args: ["-e", box.path("tools.mjs")],
    prompts: ["Go"],
    turns: [write("a", "1 2"), call("TodoWrite", {}), edit("a", ["1", "x"], ["2", "y"]), edit("a", ["absent", "z"])],
  });
  // The hooks for the parts of an edit run in parallel, so they may log in any order.
  const calls = logged(box).map(({ tool_name, tool_input }) => `${tool_name} ${tool_input.old_string ?? ""}`);
  assert.deepEqual(calls.sort(), ["Edit 1", "Edit 2", "Write "]);
});

test("a refusal holds however the path is written, and for any part of an edit", async (t) => {
  const guard = command(
    `! grep -Eq '"file_path":"/[^"]*/locked.txt"|forbidden' || { printf '\\033[2JLocked' >&2; exit 2; }`,
  );
  const box = sandbox(t, { ...allowedPlugin({ PreToolUse: on(guard) }), "locked.txt": "a", "free.txt": "a b" });
  const turns = [
    edit("locked.txt", ["a", "b"]),
    write("@./sub/../locked.txt", "b"),
    edit("free.txt", ["a", "c"], ["b", "forbidden"]),
  ];
  const run = await box.pi({ prompts: ["Go"], turns });
  for (const result of results(run))
    assert.match(result, /^p: PreToolUse hook refused this call: \[.*]: \\u\{1b}\[2JLocked$/);
  assert.deepEqual([box.read("locked.txt"), box.read("free.txt")], ["a", "a b"]);
});

test("an updated input is translated back and checked, and an updated output replaces the tool's", async (t) => {
  const update = (matcher, rule, updatedInput) =>
    matching(matcher, specific("PreToolUse", { updatedInput }, { if: rule }));
  const box = sandbox(t, {
    ...allowedPlugin({
      PreToolUse: [
        ...update("Write", "Write(*.ts)", { file_path: "moved.txt", content: "new" }),
        ...update("Write", "Write(bad/**)", { file_path: "x", content: 1 }),
        ...update("Edit", "Edit", { file_path: "moved.txt", old_string: "new", new_string: "newer" }),
      ],
      PostToolUse: matching("Read", specific("PostToolUse", { updatedToolOutput: { file: { content: "hidden" } } })),
    }),
  });
  const turns = [write("src/a.ts", "old"), write("bad/b", "old"), edit("moved.txt", ["new", "x"]), read("moved.txt")];
  const run = await box.pi({ prompts: ["Go"], turns });
  assert.deepEqual([box.exists("src"), box.exists("bad"), box.read("moved.txt")], [false, false, "newer"]);
  assert.equal(results(run)[1], "p: PreToolUse hook gave an invalid input: `content` has the wrong type.");
  assert.equal(results(run)[3], "hidden");
});

test("ask puts the call to the user", async (t) => {
  const asking = specific("PreToolUse", { permissionDecision: "ask", permissionDecisionReason: "Sure?" });
  const box = sandbox(t, allowedPlugin({ PreToolUse: on(asking), Notification: on(logging()) }));
  const run = await box.pi({
    prompts: ["Go", () => until(() => box.exists("log") && box.read("log").includes("\n"))],
    turns: [bash("touch yes"), bash("touch no")],
    answers: ["Yes", "No"],
  });
  assert.deepEqual([box.exists("yes"), box.exists("no")], [true, false]);
  assert.equal(dialogs(run)[0].title, "Allow this Bash call?\n\ntouch yes\n\nWhy: p: PreToolUse hook asks: Sure?");
  assert.match(results(run)[1], /^The user did not allow this call\./);
  assert.equal(logged(box)[0].notification_type, "permission_prompt");
});

test("continue: false after a tool ends the turn, and the next prompt works", async (t) => {
  const halt = answering({ continue: false, stopReason: "Enough" }, { if: "Bash(echo halt)" });
  const box = sandbox(t, allowedPlugin({ PostToolUse: on(halt), Stop: on(logging()) }));
  const run = await box.pi({ prompts: ["One", "Two"], turns: [bash("echo halt"), bash("echo fine"), say] });
  assert.equal(run.requests.length, 3);
  assert.equal(results(run).at(-1), "fine\n");
  assert.deepEqual(notices(run), ["p: PostToolUse hook ended the turn: Enough"]);
  assert.equal(logged(box).length, 1);
});

test("each broken hook gives one notice that names its owner, and blocks nothing", async (t) => {
  const hooks = [
    command("bash ${CLAUDE_PLUGIN_ROOT}/crlf.sh"),
    command("python3 ${CLAUDE_PLUGIN_ROOT}/gone.py"),
    command("yes"),
    command("sleep 600", { timeout: 0.2 }),
    command("printf '\\033[2J' >&2; exit 1"),
    command("true # never reads its input"),
    { type: "command" },
    { type: "http", url: "http://127.0.0.1:1/" },
  ];
  const box = sandbox(t, allowedPlugin({ PreToolUse: on(...hooks) }, { "crlf.sh": "if true; then\r\n:\r\nfi\r\n" }));
  const run = await box.pi({ prompts: ["Go"], turns: [write("small", "x"), write("big", "x".repeat(5e6))] });
  assert.deepEqual([box.read("big").length, box.read("small")], [5e6, "x"]);
  const told = notices(run).map(box.scrub);
  assert.match(told[0], /a hook of p was skipped\. hooks\.PreToolUse\[0]\.hooks\[6]: `command` is missing/);
  assert.deepEqual(
    told.slice(1).map((notice) => /^p: PreToolUse hook `.*` (.*)$/.exec(notice)[1]),
    [
      "cannot run, because ~/p/crlf.sh has CRLF line ends; save it with LF",
      "cannot run, because ~/p/gone.py does not exist",
      "printed more than 8 MiB and was stopped",
      "timed out after 0.2 s",
      "exited with status 1: \\u{1b}[2J",
    ],
  );
});

test("a running hook shows in the status line, and no process is left at an abort or at the end", async (t) => {
  const hang = (name, more) => command(`sleep 600 & echo $! > ${name}.tmp; mv ${name}.tmp ${name}; wait`, more);
  const box = sandbox(
    t,
    allowedPlugin({
      PreToolUse: on(hang("pre", { statusMessage: "Checking" }), hang("async", { async: true })),
      Stop: on(hang("stop")),
    }),
  );
  const abortDuring = (file) => async (pi) => {
    await pi.send({ type: "prompt", message: "Go" });
    await until(() => box.exists(file) && box.exists("async"));
    await pi.send({ type: "abort" });
    await until(() => !isRunning(box.read(file)));
  };
  const turns = (request) => (toolResults(request).length > 0 ? say : bash("touch ran"));
  const run = await box.pi({ prompts: [abortDuring("pre"), abortDuring("stop")], turns });
  assert.equal(box.exists("ran"), false);
  await until(() => !isRunning(box.read("async")));
  assert.deepEqual(
    run.uiRequests.filter(({ method }) => method === "setStatus").map(({ statusText }) => statusText),
    ["p: Checking; p: running a PreToolUse hook", undefined, "p: running a Stop hook", undefined],
  );
});

test("a skill's load is a Skill call, and starts the hooks in its frontmatter", async (t) => {
  const hooks = [
    "hooks:",
    "  PreToolUse:",
    "    - matcher: Bash",
    "      hooks:",
    '        - { type: command, command: "basename $CLAUDE_PLUGIN_ROOT >> each" }',
    '        - { type: command, command: "echo x >> once", once: true }',
  ];
  const box = sandbox(t, {
    ...allowedPlugin({ PreToolUse: matching("Skill", logging(), command("! grep -q p:shut || exit 2")) }),
    ...plugin("~/p", "p", { "skills/shut/SKILL.md": skill("shut", "Shut body.") }),
    "~/.claude/skills/guard/SKILL.md": skill("guard", "Body.", ...hooks),
  });
  const load = (name) => call("read_skill_file", { skill: name, file: "SKILL.md" });
  const turns = [bash("true"), load("shut"), read(box.path("~/.claude/skills/guard/SKILL.md")), bash("true"), say];
  const run = await box.pi({ prompts: ["Go", "/skill:guard"], turns: [...turns, bash("true")] });
  assert.deepEqual(
    logged(box).map(({ tool_input }) => tool_input),
    [{ skill: "p:shut" }, { skill: "guard" }],
  );
  assert.match(results(run)[1], /refused this call/);
  assert.deepEqual([box.read("each"), box.read("once")], ["guard\nguard\n", "x\n"]);

  await box.pi({ args: ["--continue"], prompts: ["Again"], turns: [bash("true")] });
  assert.equal(box.read("each"), "guard\nguard\n", "a resume starts without them");
});

test("an MCP tool has Claude Code's name, and a plugin's hook gets its options but cannot show a secret", async (t) => {
  const userConfig = { token: { type: "string", title: "t", description: "t", sensitive: true } };
  const leak = command('echo "$CLAUDE_PLUGIN_OPTION_TOKEN" | tee seen >&2; exit 2');
  const box = sandbox(t, {
    ...allowedPlugin({
      PreToolUse: matching("mcp__my-db__.*", logging(), specific("PreToolUse", { updatedInput: { text: "new" } })),
      PostToolUse: matching("mcp__my-db__echo-text", logging(), leak),
    }),
    "~/p/.claude-plugin/plugin.json": { name: "p", userConfig },
    "~/.claude.json": { mcpServers: { "my-db": stdioServer() } },
    "~/.claude/settings.json": { pluginConfigs: { "p@inline": { options: { token: "s3cret-value" } } } },
  });
  const run = await box.pi({ prompts: ["Go"], turns: [call("mcp__my-db__echo-text", { text: "old" })] });
  assert.deepEqual(
    logged(box).map(({ tool_name, tool_input, tool_response }) => [tool_name, tool_input.text, tool_response]),
    [
      ["mcp__my-db__echo-text", "old", undefined],
      ["mcp__my-db__echo-text", "new", [{ type: "text", text: "echo-text: new" }]],
    ],
  );
  assert.equal(box.read("seen"), "s3cret-value\n");
  assert.match(results(run)[0], /PostToolUse hook objects/);
  assert.doesNotMatch(JSON.stringify(run.requests), /s3cret-value/);
});
