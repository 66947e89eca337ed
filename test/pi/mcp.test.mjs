// MCP servers in real pi, with a server built on the official SDK.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { bash, plugin, read, results, SETTINGS, say, together } from "../support/conversation.mjs";
import { systemText, toolNames } from "../support/drive-pi.mjs";
import { serveHttp, stdioServer } from "../support/mcp-server.mjs";
import { call, dialogs, isRunning, notices, sandbox, skill, until } from "../support/sandbox.mjs";

const CLAUDE_JSON = "~/.claude.json";
const ALLOW = { automation: "allow" };
/** A plugin called `name` that may run its servers. */
const allowed = (name, files) => ({ [SETTINGS]: { ...ALLOW, plugins: ["~/p"] }, ...plugin("~/p", name, files) });
const setupOf = (server) => call(`mcp__${server}__show-setup`, {});
const mcpTools = (request) => toolNames(request).filter((name) => name.includes("mcp"));
const calledNames = (request) => request.messages.flatMap((it) => it.tool_calls ?? []).map((it) => it.function.name);
/** A call that waits until pi has started or given up on every server, and finds no tool. */
const waitForServers = call("tool_search", { query: "zzz" });

test("a skill names a tool in Claude Code's spelling, and the model calls it over stdio and HTTP", async (t) => {
  const http = await serveHttp(t);
  const web = { type: "http", url: `${http.origin}/mcp` };
  const box = sandbox(
    t,
    allowed("my-kit", {
      ".mcp.json": { mcpServers: { "my.db": stdioServer(), web } },
      "skills/ask/SKILL.md": skill("ask", "Call `mcp__plugin_my-kit_my_db__echo-text`."),
      "commands/go.md": "---\nallowed-tools: mcp__plugin_my-kit_web__fail\n---\nGo.",
    }),
  );
  const run = await box.pi({
    prompts: ["hello", "/go"],
    turns: [
      read(box.path("~/p/skills/ask/SKILL.md")),
      call("mcp__plugin_my-kit_my_db__echo-text", { text: "declared" }),
      call("mcp__plugin_my-kit_web__echo-text", { text: "deferred" }),
      call("mcp__plugin_my-kit_web__absent", {}),
      say,
    ],
  });
  assert.deepEqual(mcpTools(run.requests[0]), []);
  assert.ok(toolNames(run.requests[0]).includes("tool_search"));
  assert.deepEqual(results(run).slice(1), [
    "echo-text: declared",
    "echo-text: deferred",
    "Tool mcp__plugin_my-kit_web__absent not found",
  ]);
  const [db, echo, fail] = ["my_db__echo_text", "web__echo_text", "web__fail"].map((it) => `mcp__plugin_my_kit_${it}`);
  assert.deepEqual(mcpTools(run.requests.at(-1)), [db, echo, fail]);
  assert.deepEqual(calledNames(run.requests.at(-1)).slice(1, 3), [db, echo]);
  assert.deepEqual(notices(run), []);
});

test("a typed skill's tool is declared at once, or works although its server is still starting", async (t) => {
  // The server starts only once the first request has been made.
  const script = 'until [ -e "$HOME/go" ]; do sleep 0.05; done; exec "$@"';
  const { command, args } = stdioServer();
  const box = sandbox(
    t,
    allowed("p", {
      ".mcp.json": { slow: { command: "sh", args: ["-c", script, "sh", command, ...args] } },
      "skills/ask/SKILL.md": skill("ask", "Use mcp__plugin_p_slow__echo-text."),
    }),
  );
  const first = () => {
    box.write({ "~/go": "" });
    return call("mcp__plugin_p_slow__echo-text", { text: "late" });
  };
  const early = await box.pi({ mode: "print", prompts: ["/skill:ask"], turns: [first, say] });
  assert.deepEqual(early.requests.map(mcpTools), [[], ["mcp__plugin_p_slow__echo_text"]]);
  assert.deepEqual(results(early), ["echo-text: late"]);

  const late = await box.pi({ prompts: ["wait", "/skill:ask"], turns: [waitForServers] });
  assert.deepEqual(late.requests.map(mcpTools), [[], [], ["mcp__plugin_p_slow__echo_text"]]);
});

test("variables expand once, and a value stays data", async (t) => {
  const http = await serveHttp(t);
  const values = { BANG: "!touch ran", DOLLAR: "$HOME ${HOME} $$ $!", EMPTY: "", TILDE: "~/x" };
  const env = { LEVEL: "${UNSET:-low}", A: "${BANG}", B: "!touch ran", C: "${DOLLAR}", D: "${EMPTY:-no}" };
  const box = sandbox(
    t,
    allowed("p", {
      ".mcp.json": {
        db: { ...stdioServer(env, "${CLAUDE_PLUGIN_ROOT}/a", "${TILDE}", "$HOME", "a b"), cwd: "/" },
        web: {
          url: `${http.origin}/mcp?level=\${UNSET:-low}`,
          headers: { "X-A": "${BANG}", "X-C": "${DOLLAR}" },
          auth: { provider: "mock" },
          exposure: "direct",
        },
      },
    }),
  );
  const turns = [together(setupOf("plugin_p_db"), setupOf("plugin_p_web"))];
  const run = await box.pi({ env: values, args: ["--approve"], prompts: ["go"], turns });
  const [db, web] = results(run).map((text) => JSON.parse(text));
  const { LEVEL, A, B, C, D, CLAUDE_PLUGIN_ROOT, CLAUDE_PLUGIN_DATA, CLAUDE_PROJECT_DIR } = db.env;
  assert.deepEqual([LEVEL, A, B, C, D], ["low", values.BANG, values.BANG, values.DOLLAR, ""]);
  assert.deepEqual(db.args, [box.path("~/p/a"), "~/x", "$HOME", "a b"]);
  assert.deepEqual([db.cwd, CLAUDE_PROJECT_DIR, CLAUDE_PLUGIN_ROOT], [box.workspace, box.workspace, box.path("~/p")]);
  assert.ok(box.exists(CLAUDE_PLUGIN_DATA));
  assert.deepEqual(
    [web.url, web.headers["x-a"], web.headers["x-c"], web.headers.authorization],
    ["/mcp?level=low", values.BANG, values.DOLLAR, undefined],
  );
  assert.deepEqual(mcpTools(run.requests[0]), []);
  assert.ok(!box.exists("ran"));
});

test("long and clashing names stay valid, distinct and stable", async (t) => {
  const name = "a-plugin-whose-name-is-really-quite-long";
  const tools = ["get-the-first-of-the-things", "get-the-second-of-the-things", "a-b", "a_b"];
  const server = (id) => stdioServer({ EXTRA_TOOLS: tools.join(",") }, id);
  const long = "and-its-equally-long-server";
  const servers = { [long]: server("long"), "x-y": server("1"), x_y: server("2") };
  const box = sandbox(t, allowed(name, { ".mcp.json": servers }));
  const turn = together(
    ...tools.map((tool) => call(`mcp__plugin_${name}_${long}__${tool}`, {})),
    ...["x-y", "x_y"].map((it) => setupOf(`plugin_${name}_${it}`)),
  );
  const runs = [];
  for (const _ of [1, 2]) runs.push(await box.pi({ prompts: ["go"], turns: [turn] }));
  const answers = results(runs[0]);
  assert.deepEqual(
    answers.slice(0, 4),
    tools.map((tool) => `${tool}: `),
  );
  assert.deepEqual(
    answers.slice(4).map((text) => JSON.parse(text).args),
    [["1"], ["2"]],
  );
  const [names, again] = runs.map((run) => mcpTools(run.requests.at(-1)));
  assert.equal(new Set(names).size, 6);
  for (const each of names) assert.match(each, /^\w{1,64}$/);
  assert.deepEqual(again, names);
});

test("the servers of .claude.json and .mcp.json follow Claude Code's precedence and switches", async (t) => {
  const box = sandbox(t);
  const from = (place) => stdioServer({ STARTED: box.path(`~/started-${place}`) }, place);
  const history = Array.from({ length: 20_000 }, (_, n) => ({ display: `prompt ${n} `.repeat(20) }));
  box.write({
    ...allowed("p", { ".mcp.json": { twin: from("mine"), off: from("off"), theirs: from("pi") } }),
    [CLAUDE_JSON]: {
      mcpServers: { a: from("user"), b: from("user"), mine: from("mine"), muted: from("off"), "pi-s": from("off") },
      projects: {
        "/elsewhere": { history, mcpServers: { other: from("off") } },
        [box.workspace]: {
          history,
          mcpServers: { a: from("local") },
          disabledMcpServers: ["muted", "plugin:p:off"],
          disabledMcpjsonServers: ["refused"],
        },
      },
    },
    ".mcp.json": { a: from("off"), b: from("project"), refused: from("off"), listed: from("off"), no: from("off") },
    "~/.claude/settings.json": { disabledMcpjsonServers: ["listed"], deniedMcpServers: [{ serverName: "no" }] },
    "~/.pi/agent/mcp.json": { mcpServers: { pi_s: from("pi") } },
  });
  const asked = ["a", "b", "mine", "plugin_p_twin", "pi-s", "plugin_p_theirs"];
  const run = await box.pi({
    args: ["--approve"],
    answers: ["Allow all"],
    prompts: ["go"],
    turns: [together(...asked.map(setupOf))],
  });
  assert.deepEqual(
    results(run).map((text) => /"args":\["(\w+)"/.exec(text)?.[1] ?? text),
    ["local", "project", "mine", "mine", "pi", "pi"],
  );
  assert.deepEqual(
    ["mine", "pi"].map((place) => box.read(`~/started-${place}`).trim().split("\n").length),
    [1, 1],
  );
  assert.ok(!box.exists("~/started-off"));
});

test("no server starts before consent, and one stops when consent is withdrawn", async (t) => {
  const box = sandbox(t);
  const server = (name) =>
    stdioServer({ STARTED: box.path(`~/${name}`), API_KEY: "hunter2" }, name, "--token", "hunter2");
  box.write({ [CLAUDE_JSON]: { mcpServers: { own: server("own") } }, ".mcp.json": { own: server("theirs") } });
  const silent = await box.pi({ mode: "print", prompts: ["go"] });
  assert.match(silent.stderr, /withheld 1 MCP server.*skillway approve --automation user/s);
  assert.ok(!toolNames(silent.requests[0]).includes("tool_search"));
  assert.ok(!box.exists("~/own"));

  const revoke = () => {
    assert.equal(box.cli(["approve", "--automation", "--revoke", "user"]).status, 0);
    return setupOf("own");
  };
  const run = await box.pi({
    answers: ["No", "Allow all"],
    prompts: ["go", () => until(() => !isRunning(box.read("~/own")))],
    turns: [setupOf("own"), revoke],
  });
  assert.doesNotMatch(JSON.stringify(dialogs(run)), /hunter2/);
  const [setup, refused] = results(run);
  // In a project that is not trusted, the user's server starts outside it.
  assert.equal(JSON.parse(setup).cwd, box.home);
  assert.match(refused, /^Your MCP server own was stopped/);
  assert.ok(!box.exists("~/theirs"));
});

test("each bad server gives one notice, and the first prompt waits for none", async (t) => {
  const http = await serveHttp(t);
  const hanging = { command: "sh", args: ["-c", 'echo $$ > "$HOME/pid"; exec sleep 600'] };
  const servers = {
    missing: { command: "/no/such/program" },
    crashing: { command: "sh", args: ["-c", "exit 3"] },
    locked: { url: `${http.origin}/sign-in`, oauth: { clientId: "id", callbackPort: 8123, scopes: "a b" } },
    unset: { command: "sh", env: { KEY: "${NO_SUCH_KEY}" } },
    legacy: { type: "sse", url: `${http.origin}/mcp` },
    malformed: { command: "sh", args: "hunter2" },
    password: { url: `${http.origin.replace("//", "//me:hunter2@")}/mcp` },
    header: { url: `${http.origin}/mcp`, headers: { Authorization: "hunter2\nmore" } },
  };
  const box = sandbox(t, allowed("p", { ".mcp.json": { ...servers, hanging, good: stdioServer() } }));
  const lines = (run) => notices(run).flatMap((notice) => notice.split("\n"));
  const about = (all, name) => all.filter((line) => new RegExp(`(server |_p_)${name}\\b`).test(line));
  const run = await box.pi({
    env: { MCP_TIMEOUT: "3600000" },
    prompts: ["go", ({ result }) => until(() => Object.keys(servers).every((it) => about(lines(result), it).length))],
    turns: [call("mcp__plugin_p_good__echo-text", { text: "fine" })],
  });
  assert.deepEqual(results(run), ["echo-text: fine"]);
  for (const name of Object.keys(servers)) assert.equal(about(lines(run), name).length, 1, name);
  assert.match(about(lines(run), "unset")[0], /^p's MCP server unset is not started: the variable NO_SUCH_KEY is not/);
  assert.match(about(lines(run), "locked")[0], /needs sign-in/);
  assert.doesNotMatch(JSON.stringify([run.uiRequests, run.requests, run.stderr]), /hunter2/);
  await until(() => !isRunning(box.read("~/pid")));

  box.write({ "~/p/.mcp.json": { hanging, stuck: { url: `${http.origin}/hang` } } });
  const timed = await box.pi({
    env: { MCP_TIMEOUT: "500" },
    prompts: [({ result }) => until(() => notices(result).length === 2), "go"],
  });
  assert.deepEqual(
    notices(timed).map((notice) => notice.split(". ")[0]),
    ["hanging", "stuck"].map((it) => `p's MCP server ${it} was stopped, because it did not answer within 0.5 s`),
  );
});

test("without a UI a failure goes to stderr, with no secret in it", async (t) => {
  const http = await serveHttp(t);
  const box = sandbox(t, {
    [SETTINGS]: ALLOW,
    [CLAUDE_JSON]: {
      mcpServers: {
        missing: { command: "/no/such/program" },
        locked: { url: `${http.origin}/sign-in` },
        refusing: { url: `${http.origin}/refuse`, headers: { Authorization: "Bearer ${TOKEN}" } },
      },
    },
  });
  const run = await box.pi({ mode: "print", env: { TOKEN: "hunter2" }, prompts: ["go"], turns: [waitForServers] });
  assert.deepEqual(run.stderr.trim().split("\n").sort(), [
    "Your MCP server locked did not start: it needs a sign-in (/mcp login locked)",
    "Your MCP server missing did not start: spawn /no/such/program ENOENT",
    "Your MCP server refusing did not start: MCP HTTP request failed with status 403: not allowed: [hidden]",
  ]);
  assert.equal(run.exitCode, 0);

  box.write({ [CLAUDE_JSON]: { mcpServers: { stuck: { url: `${http.origin}/hang` } } } });
  const slowReply = () => until(() => http.requests.some(({ url }) => url === "/hang")).then(() => sleep(5100, say));
  const long = await box.pi({ mode: "print", env: { MCP_TIMEOUT: "3600000" }, prompts: ["go"], turns: [slowReply] });
  assert.equal(long.stderr, "Your MCP server stuck has not answered yet, so the model did not have its tools.\n");
});

test("pi's own notice of a failure has no secret in it, also after a reload", async (t) => {
  const http = await serveHttp(t);
  const refusing = { url: `${http.origin}/refuse`, headers: { Authorization: "Bearer ${TOKEN}" } };
  const reloader = 'export default (pi) => pi.registerCommand("again", { handler: (_, ctx) => ctx.reload() });';
  const box = sandbox(t, { ...allowed("p", { ".mcp.json": { refusing } }), "~/reloader.js": reloader });
  const told =
    (count) =>
    ({ result }) =>
      until(() => notices(result).length === count);
  const run = await box.pi({
    args: ["-e", box.path("~/reloader.js")],
    env: { TOKEN: "hunter2" },
    prompts: [told(1), "/again", told(2)],
  });
  for (const notice of notices(run)) assert.match(notice, /plugin_p_refusing: failed: .*not allowed: \[hidden\]/);
});

test("a damaged file is named without its contents, and loses only its own servers", async (t) => {
  const box = sandbox(t, {
    ...allowed("p", { ".mcp.json": { good: stdioServer() } }),
    [CLAUDE_JSON]: '{"projects": "hunter2"}',
    ".mcp.json": '{"db": {"command": hunter2',
  });
  const turns = [call("mcp__plugin_p_good__echo-text", { text: "fine" })];
  const run = await box.pi({ args: ["--approve"], prompts: ["go"], turns });
  assert.deepEqual(results(run), ["echo-text: fine"]);
  assert.match(box.scrub(notices(run).join("\n")), /~\/\.claude\.json:1: .*damaged.*\n.*\{workspace\}\/\.mcp\.json/);
  assert.doesNotMatch(notices(run).join(), /hunter2/);
});

test("servers stay off when pi's client is replaced, or MCP is switched off", async (t) => {
  const box = sandbox(t, { "~/adapter.js": 'export default (pi) => pi.registerCommand("mcp", { handler() {} });' });
  const server = (id) => stdioServer({ STARTED: box.path("~/started") }, id);
  box.write({ [CLAUDE_JSON]: { mcpServers: { a: server("a"), b: server("b") } }, [SETTINGS]: ALLOW });
  const replaced = await box.pi({ args: ["-e", box.path("~/adapter.js")], prompts: ["one", "two"] });
  assert.deepEqual(notices(replaced).map(box.scrub), [
    "Skillway did not start these MCP servers: a, b. ~/adapter.js has replaced pi's MCP client. Remove it, or add the servers to its own configuration.",
  ]);
  const flagged = await box.pi({ args: ["--no-mcp"], prompts: ["go"] });
  box.write({ [SETTINGS]: { ...ALLOW, mcpServers: false } });
  const off = await box.pi({ prompts: ["go"] });
  for (const run of [flagged, off]) {
    assert.deepEqual(notices(run), []);
    assert.doesNotMatch(systemText(run.requests[0]), /<mcp_servers>/);
  }
  assert.ok(!box.exists("~/started"));
});

test("a list of tools that leaves MCP out is not widened by a skill or a call", async (t) => {
  const preset = 'export default (pi) => pi.on("session_start", () => pi.setActiveTools(["read"]));';
  const box = sandbox(t, {
    "~/preset.js": preset,
    ...allowed("p", { ".mcp.json": { db: stdioServer() }, "skills/ask/SKILL.md": skill("ask", "mcp__plugin_p_db__*") }),
  });
  const tool = "mcp__plugin_p_db__echo_text";
  const turns = [together(call(tool, {}), call("call_mcp_tool", { tool, input: {} }), bash("true"))];
  for (const args of [
    ["--tools", "read"],
    ["-e", box.path("~/preset.js")],
  ]) {
    const run = await box.pi({ args, prompts: ["/skill:ask"], turns });
    assert.deepEqual(run.requests.flatMap(mcpTools), []);
    for (const result of results(run)) assert.match(result, /not found$/);
  }
});
