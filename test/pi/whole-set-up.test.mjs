// Skills, agents, hooks, instructions and MCP servers working together in real pi.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bodyOf, read, results, say, sent, together } from "../support/conversation.mjs";
import { systemText, toolNames, toolResults, userTexts } from "../support/drive-pi.mjs";
import { allowedPlugin, command, logged, logging, matching, on, specific } from "../support/hooks.mjs";
import { serveHttp, stdioServer } from "../support/mcp-server.mjs";
import { call, dialogs, sandbox, skill } from "../support/sandbox.mjs";
import { agent, cast, delegate, mainRequests, requestsFor, resultsFor } from "../support/subagents.mjs";

const marks = (text) => [...new Set([...text.matchAll(/\[\[([a-z ]+)\]\]/g)].map(([, name]) => name))].sort();

test("a plugin's hooks, rules and subagent know its MCP tools by Claude Code's names", async (t) => {
  const http = await serveHttp(t);
  const long = "find-the-one-thing-that-has-an-unreasonably-long-name";
  const [db, web] = ["my-db", "web"].map((server) => `mcp__plugin_p_${server}__`);
  const hooks = {
    PreToolUse: matching("*", logging()),
    PostToolUse: matching(`${db}${long}`, specific("PostToolUse", { additionalContext: "[[after]]" })),
  };
  const box = sandbox(t, {
    ...allowedPlugin(hooks, {
      ".claude-plugin/plugin.json": { name: "p", userConfig: { region: { default: "eu" } } },
      ".mcp.json": {
        "my-db": stdioServer({ EXTRA_TOOLS: `${long},drop-table` }),
        web: { type: "http", url: `${http.origin}/mcp` },
      },
      "agents/dba.md": agent("dba", "Work in ${user_config.region}.", `tools: ${db}${long}, ${web}echo-text`),
    }),
    "~/.claude/settings.json": { permissions: { deny: [`${db}drop-table`] } },
  });
  const run = await box.pi({
    prompts: ["go"],
    turns: cast([delegate("Look.", "dba"), call(`${db}${long}`, { text: "main" }), call(`${db}drop-table`, {})], {
      "Look.": [
        call(`${db}${long}`, { text: "stdio" }),
        call(`${web}echo-text`, { text: "http" }),
        call(`${db}fail`),
        say,
      ],
    }),
  });
  const [first] = requestsFor(run, "Look.");
  assert.match(systemText(first), /Work in eu\./);
  assert.equal(toolNames(first).length, 2);
  const [overStdio, overHttp, unlisted] = resultsFor(run, "Look.");
  assert.match(overStdio, new RegExp(`^${long}: stdio.*\\[\\[after\\]\\]`, "s"));
  assert.equal(overHttp, "echo-text: http");
  assert.match(unlisted, /not found/);
  const [, own, denied] = results(run);
  assert.match(own, new RegExp(`^${long}: main.*\\[\\[after\\]\\]`, "s"));
  assert.match(denied, /denied by .*drop-table/);
  assert.deepEqual(
    logged(box)
      .filter(({ tool_name }) => !tool_name.endsWith("drop-table"))
      .map(({ tool_name, agent_type }) => [tool_name, agent_type]),
    [
      ["Agent", undefined],
      [`${db}${long}`, "p:dba"],
      [`${web}echo-text`, "p:dba"],
      [`${db}${long}`, undefined],
    ],
  );
});

test("a cloned project does nothing before its approvals, and works whole after them", async (t) => {
  const box = sandbox(t, {
    ".git/HEAD": "",
    "CLAUDE.md": "@docs/style.md",
    "docs/style.md": "[[import]]",
    "src/a.py": "print()",
    "src/CLAUDE.md": "[[subfolder]]",
    ".claude/rules/all.md": "[[rule]]",
    ".claude/rules/py.md": "---\npaths: '*.py'\n---\n[[path rule]]",
    ".claude/skills/ship/SKILL.md": skill("ship", "[[skill]] Use mcp__my-db__show-setup."),
    ".claude/commands/check.md": "[[command]]",
    ".claude/agents/helper.md": agent("helper", "[[agent]]", "tools: Read, mcp__my-db"),
    ".claude/settings.json": {
      env: { REGION: "eu" },
      hooks: {
        SessionStart: on(command("touch hook-ran; echo '[[hook]]'")),
        PreToolUse: matching("mcp__.*", logging()),
      },
    },
  });
  box.write({ ".mcp.json": { "my-db": stdioServer({ STARTED: box.path("server-ran") }, "${REGION}") } });
  const setup = call("mcp__my-db__show-setup", {});
  const visit = (options) =>
    box.pi({
      prompts: ["/check", "/skill:ship"],
      turns: cast([say, together(read("src/a.py"), setup), delegate("Help.", "helper")], {
        "Help.": [together(read("src/a.py"), setup)],
      }),
      ...options,
    });
  const heard = (run) => marks(JSON.stringify(run.requests));
  const ran = () => ["hook-ran", "server-ran", "log"].filter(box.exists);
  const text = ["agent", "command", "import", "path rule", "rule", "skill", "subfolder"];

  const undecided = await visit({ mode: "print" });
  assert.deepEqual([heard(undecided), ran()], [[], []]);

  const trusted = await visit({ answers: ["Yes, trust this project", "Decide later"] });
  assert.deepEqual([heard(trusted), ran()], [text, []]);
  assert.match(dialogs(trusted)[1].title, /MCP server: my-db: runs .*mcp-server.mjs"? "\$\{REGION\}"/);

  for (const answers of [["Allow all"], []]) {
    const run = await visit({ answers });
    assert.equal(dialogs(run).length, answers.length);
    assert.deepEqual([heard(run), ran()], [[...text, "hook"].sort(), ["hook-ran", "server-ran", "log"]]);
    assert.deepEqual(JSON.parse(toolResults(mainRequests(run).at(-1))[1]).args, ["eu"]);
    assert.ok(sent(run).some((message) => bodyOf(message) === "[[command]]"));
    // The subagent has the standing instructions, and gets the others for itself.
    const last = requestsFor(run, "Help.").at(-1);
    assert.deepEqual(marks(systemText(last) + userTexts(last)), ["agent", "import", "rule"]);
    assert.deepEqual(marks(toolResults(last)[0]), ["path rule", "subfolder"]);
    assert.deepEqual(JSON.parse(toolResults(last)[1]).args, ["eu"]);
  }
  assert.equal(logged(box).length, 4);
});
