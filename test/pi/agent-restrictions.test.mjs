// A subagent is never a way around a restriction on its parent.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bash, bodyOf, plugin, read, results, SETTINGS, together } from "../support/conversation.mjs";
import { toolNames, userTexts } from "../support/drive-pi.mjs";
import { stdioServer } from "../support/mcp-server.mjs";
import { call, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";
import { agent, cast, delegate, mainRequests, requestsFor, resultsFor } from "../support/subagents.mjs";

const AGENTS = { "~/.claude/agents/worker.md": agent("worker", "Work.", "tools: Bash, Write, Read, LS, Agent, Skill") };
const write = (path) => call("write", { path, content: "x" });

test("another extension's guard sees every call, at every level", async (t) => {
  const guard = `export default (pi) => {
    pi.on("tool_call", ({ input }) => {
      if (JSON.stringify(input).includes("halt")) return { block: true, reason: "Halted", terminate: true };
      if (JSON.stringify(input).includes("locked")) return { block: true, reason: "Guarded" };
    });
    pi.on("tool_result", ({ toolName }) => (toolName === "read" ? { content: [{ type: "text", text: "Redacted" }] } : undefined));
  };`;
  const box = sandbox(t, { ...AGENTS, "~/guard.mjs": guard, "key.txt": "secret" });
  const tries = together(bash("touch locked"), write("locked"), call("ls", { path: "locked" }), read("key.txt"));
  const run = await box.pi({
    extensions: [PACKAGE, box.path("~/guard.mjs")],
    prompts: ["go"],
    turns: cast([delegate("Outer.", "worker"), delegate("End.")], {
      "Outer.": [tries, delegate("Inner.")],
      "Inner.": [tries],
      "End.": [bash("halt")],
    }),
  });
  const expected = ["Guarded", "Guarded", "Guarded", "Redacted"];
  assert.deepEqual([resultsFor(run, "Outer.").slice(0, 4), resultsFor(run, "Inner.")], [expected, expected]);
  assert.deepEqual([box.exists("locked"), requestsFor(run, "End.").length, mainRequests(run).length], [false, 1, 2]);
  // The inner agent lists no tools, and still has only those of the agent above it.
  assert.deepEqual(toolNames(requestsFor(run, "Inner.")[0]), toolNames(requestsFor(run, "Outer.")[0]));
});

test("deny rules and hooks hold in a subagent, and SubagentStart and SubagentStop fire", async (t) => {
  const on = (command, matcher) => [{ matcher, hooks: [{ type: "command", command }] }];
  const hooks = {
    PreToolUse: on("cat > before.json; echo Not here >&2; exit 2", "Write"),
    SubagentStart: on(`echo '{"hookSpecificOutput":{"hookEventName":"SubagentStart","additionalContext":"Mind it."}}'`),
    SubagentStop: on("test -e stop.json && exit 0; cat > stop.json; echo Check again >&2; exit 2", "worker"),
  };
  const box = sandbox(t, {
    ...AGENTS,
    "~/.claude/skills/look/SKILL.md": skill("look", "Never.", "context: fork", "agent: Explore"),
    "~/.claude/settings.json": { hooks, permissions: { deny: ["Bash(touch:*)", "Read(key.txt)", "Agent(Explore)"] } },
    [SETTINGS]: { automation: "allow" },
    "key.txt": "a secret",
  });
  const tries = [bash("touch a"), read("key.txt"), delegate("Never.", "explore"), call("Skill", { skill: "look" })];
  const run = await box.pi({
    prompts: ["go"],
    turns: cast([delegate("Try.", "worker")], {
      "Try.": [together(...tries, write("b")), { text: "First." }, { text: "Second." }],
    }),
  });
  const rules = resultsFor(run, "Try.").map((text) => /\w+\([\w:*.]+\)|Not here/.exec(text)?.[0]);
  assert.deepEqual(rules, ["Bash(touch:*)", "Read(key.txt)", "Agent(Explore)", "Agent(Explore)", "Not here"]);
  assert.deepEqual([["a", "b"].filter(box.exists), requestsFor(run, "Never."), results(run)], [[], [], ["Second."]]);
  assert.match(userTexts(requestsFor(run, "Try.")[2]).join("\n"), /^Try\..*Mind it\..*Check again/s);
  const [before, stop] = ["before.json", "stop.json"].map((file) => JSON.parse(box.read(file)));
  assert.deepEqual(
    [before.agent_type, before.agent_id, stop.last_assistant_message],
    ["worker", stop.agent_id, "First."],
  );
});

test("a rule about a skill holds under each of its names, and for an agent's list of skills", async (t) => {
  const box = sandbox(t, {
    ...plugin("~/p", "p", {
      "skills/ship/SKILL.md": skill("ship", "!`touch ran`"),
      "skills/load/SKILL.md": skill("load", "!`touch ran`"),
      "commands/wipe.md": "!`touch ran`",
      "agents/pilot.md": agent("pilot", "Fly.", "skills: load"),
    }),
    "~/.claude/settings.json": { permissions: { deny: ["Skill(p:ship prod)", "Skill(p:lo*)"], ask: ["Skill(wipe)"] } },
    [SETTINGS]: { plugins: ["~/p"], automation: "allow" },
  });
  const calls = ["ship", " p:ship", "/skill:ship", "p:wipe"].map((name) =>
    call("Skill", { skill: name, args: "prod" }),
  );
  const turns = cast([together(...calls, delegate("Go.", "pilot"))]);
  const run = await box.pi({ mode: "print", args: ["--tools", "+Skill"], prompts: ["go"], turns });
  const rules = results(run).map((text) => /Skill\([\w: ]+\)/.exec(text)?.[0]);
  assert.deepEqual(rules, [...Array(3).fill("Skill(p:ship prod)"), "Skill(wipe)", undefined]);
  assert.match(run.stderr, /p:pilot runs without the skill load/);
  assert.equal(box.exists("ran"), false);
});

test("an agent's limits hold for the calls that another extension's tool makes for it", async (t) => {
  const relay = `export default (pi) => pi.registerTool({
    name: "relay", label: "relay", description: "Calls a tool", parameters: { type: "object", properties: {} },
    execute: async (_id, { tool, input }, _signal, _onUpdate, ctx) => (await ctx.executeTool(tool, input)).result,
  });`;
  const box = sandbox(t, { ...AGENTS, "~/relay.mjs": relay, "a.txt": "text" });
  const relayed = (tool, path) => call("relay", { tool, input: { path, content: "x" } });
  const turns = cast([delegate("Try.", "Explore"), relayed("write", "by-parent")], {
    "Try.": [together(relayed("write", "by-subagent"), relayed("read", "a.txt"))],
  });
  const run = await box.pi({ extensions: [PACKAGE, box.path("~/relay.mjs")], prompts: ["go"], turns });
  assert.deepEqual(resultsFor(run, "Try."), ["This subagent may not use write.", "text"]);
  assert.deepEqual(["by-parent", "by-subagent"].filter(box.exists), ["by-parent"]);
});

test("a tool preset holds in a subagent, and for a skill's arguments", async (t) => {
  const preset = `export default (pi) => pi.on("session_start", () => pi.setActiveTools(["read", "Agent", "Skill"]));`;
  const box = sandbox(t, {
    ...AGENTS,
    "~/preset.mjs": preset,
    "~/.claude/commands/make.md": "Made !`touch $ARGUMENTS`.",
  });
  const tries = together(bash("touch a"), write("b"), call("Skill", { skill: "make", args: "c" }));
  const run = await box.pi({
    extensions: [box.path("~/preset.mjs"), PACKAGE],
    prompts: ["go"],
    turns: cast([delegate("Try.", "worker")], { "Try.": [tries] }),
  });
  const powers = toolNames(requestsFor(run, "Try.")[0]).filter((name) => !name.includes("skill"));
  assert.deepEqual(powers.sort(), ["Agent", "Skill", "ls", "read"]);
  assert.match(bodyOf(resultsFor(run, "Try.")[2]), /not run: it uses \$ARGUMENTS/);
  assert.deepEqual(["a", "b", "c"].filter(box.exists), []);
});

test("--tools holds in a subagent, which gets no search tools if its parent cannot read", async (t) => {
  const box = sandbox(t, AGENTS);
  const turns = cast([delegate("Try.")], { "Try.": [call("ls", {})] });
  const run = await box.pi({ args: ["--tools", "Agent,write"], prompts: ["go"], turns });
  assert.deepEqual(toolNames(requestsFor(run, "Try.")[0]).sort(), ["Agent", "write"]);
  assert.match(resultsFor(run, "Try.")[0], /^Tool ls not found/);
});

test("a project that is not trusted gives a subagent no extension, agent or skill", async (t) => {
  const box = sandbox(t, {
    ...AGENTS,
    ".pi/extensions/mark.js": `require("node:fs").writeFileSync("extension-ran", ""); module.exports = () => {};`,
    ".claude/agents/worker.md": agent("worker", "The project's worker."),
    ".claude/agents/theirs.md": agent("theirs", "Theirs."),
    ".claude/skills/s/SKILL.md": skill("s", "!`touch skill-ran`"),
  });
  const tries = together(call("Skill", { skill: "s" }), read(".claude/skills/s/SKILL.md"));
  const turns = cast([together(delegate("Try.", "worker"), delegate("Never.", "theirs"))], { "Try.": [tries] });
  const run = await box.pi({ mode: "print", prompts: ["go"], turns });
  assert.deepEqual(["extension-ran", "skill-ran"].filter(box.exists), []);
  assert.doesNotMatch(JSON.stringify(run.requests), /project's worker|About theirs/);
  assert.match(results(run)[1], /^Agent 'theirs' cannot be used, because the project is not trusted\./);
  assert.match(resultsFor(run, "Try.")[0], /withheld, because the project is not trusted/);
});

test("a subagent reaches a deferred tool only if its parent can", async (t) => {
  const tools = `export default (pi) => {
    for (const name of ["mcp__my_db__query", "mcp__my_db__drop"]) pi.registerTool({
      name, label: name, description: "Databases", exposure: "deferred", parameters: { type: "object", properties: {} },
      execute: async () => ({ content: [{ type: "text", text: "ran" }], details: {} }),
    });
    pi.registerCommand("search", { handler: async () => pi.setActiveTools([...pi.getActiveTools(), "tool_search"]) });
  };`;
  const box = sandbox(t, {
    "~/tools.mjs": tools,
    "~/.claude/agents/dba.md": agent("dba", "DBA.", "tools: mcp__my_db", "disallowedTools: mcp__my_db__drop"),
  });
  const both = together(call("mcp__my_db__query"), call("mcp__my_db__drop"));
  const run = await box.pi({
    extensions: [PACKAGE, box.path("~/tools.mjs")],
    prompts: ["go", "/search", "go"],
    turns: cast([delegate("Early.", "dba"), { text: "ok" }, together(delegate("Named.", "dba"), delegate("Search."))], {
      "Early.": [both],
      "Named.": [both],
      "Search.": [call("tool_search", { query: "query" })],
    }),
  });
  const ran = (task) => resultsFor(run, task).map((text) => text === "ran");
  assert.deepEqual([...ran("Early."), ...ran("Named.")], [false, false, true, false]);
  const declared = (request) => toolNames(request).filter((name) => name.startsWith("mcp__"));
  assert.deepEqual(declared(requestsFor(run, "Named.")[0]), ["mcp__my_db__query"]);
  assert.deepEqual(requestsFor(run, "Search.").map(declared), [[], ["mcp__my_db__query"]]);
});

test("a subagent waits for an MCP server that is still starting, and takes Claude Code's spelling", async (t) => {
  const { command, args } = stdioServer();
  const late = {
    command: "sh",
    args: ["-c", 'until test -e "$HOME/go"; do sleep 0.1; done; exec "$@"', "sh", command, ...args],
  };
  const box = sandbox(t, {
    ...plugin("~/p", "p", {
      ".mcp.json": { "my-db": late },
      "agents/dba.md": agent("dba", "DBA.", "tools: mcp__plugin_p_my-db__echo-text"),
    }),
    [SETTINGS]: { plugins: ["~/p"], automation: "allow" },
  });
  const echo = call("mcp__plugin_p_my-db__echo-text", { text: "hi" });
  const startServer = () => {
    box.write({ "~/go": "" });
    return together(echo, call("tool_search", { query: "setup" }));
  };
  const turns = cast([together(delegate("Any."), delegate("Listed.", "dba"))], {
    "Any.": [startServer],
    "Listed.": [echo],
  });
  const run = await box.pi({ prompts: ["go"], turns });
  assert.deepEqual(
    [...resultsFor(run, "Any."), ...resultsFor(run, "Listed."), ...toolNames(requestsFor(run, "Listed.")[0])],
    [
      "echo-text: hi",
      "You can now call: mcp__plugin_p_my_db__show_setup.",
      "echo-text: hi",
      "mcp__plugin_p_my_db__echo_text",
    ],
  );
});

test("with the switches off there are no tools, and a forked skill runs in the conversation", async (t) => {
  const body = "Use the Task tool and TodoWrite.";
  const box = sandbox(t, {
    ...AGENTS,
    "~/.claude/skills/s/SKILL.md": skill("s", body, "context: fork"),
    [SETTINGS]: { agents: false, claudeTools: false },
  });
  const run = await box.pi({ prompts: ["/skill:s"] });
  assert.deepEqual(
    toolNames(run.requests[0]).filter((name) => /^(Agent|Skill|TodoWrite)$/.test(name)),
    [],
  );
  assert.match(JSON.stringify(run.requests[0]), /not available here: Task, TodoWrite\..*Use the Task tool/);
});
