// A plugin's options in real pi.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { bodyOf, plugin, results, SETTINGS, sent } from "../support/conversation.mjs";
import { stdioServer } from "../support/mcp-server.mjs";
import { call, notices, sandbox, skill } from "../support/sandbox.mjs";

const STORE = "~/.pi/agent/skillway/options.json";
const SECRET = 'hunter2"$!';
const userConfig = {
  region: { type: "string", default: "eu" },
  team: { type: "string", default: "nobody" },
  port: { type: "number", required: true, min: 1 },
  token: { type: "string", title: "API token", sensitive: true, required: true },
  extra: { type: "string" },
};
const env = Object.fromEntries(Object.keys(userConfig).map((key) => [key, `\${user_config.${key}}`]));
const files = (root) => ({
  [SETTINGS]: { automation: "allow", plugins: [root] },
  ...plugin(root, "p", {
    ".claude-plugin/plugin.json": { name: "p", userConfig },
    ".mcp.json": { db: stdioServer(env) },
    "skills/show/SKILL.md": skill(
      "show",
      "${user_config.region} ${user_config.port} ${user_config.token} ${user_config.other}\n!`echo ${user_config.team}`\n!`echo ${user_config.token}`",
    ),
  }),
});
const questions = ({ uiRequests }) => uiRequests.filter(({ method }) => method === "input").map(({ title }) => title);
const showSetup = call("mcp__plugin_p_db__show-setup", {});

test("a missing option is asked for once, and a sensitive one reaches only the server", async (t) => {
  const configs = (options) => ({ pluginConfigs: { "p@inline": { options } } });
  const box = sandbox(t, {
    ...files("~/p"),
    "~/.claude/settings.json": configs({ team: "a; touch ran" }),
    ".claude/settings.json": configs({ region: "the project's" }),
  });
  const options = { args: ["--approve"], env: { PI_SKILLS_DEBUG: "1" }, prompts: ["/skill:show"], turns: [showSetup] };
  const first = await box.pi({ ...options, answers: ["many", "5432", SECRET] });
  assert.deepEqual(
    questions(first).map((title) => title.split("\n").at(title.includes("token") ? 0 : -1)),
    [
      "The plugin p needs its option port.",
      "That was not saved: the option port must be a number.",
      "The plugin p needs its option token (API token).",
    ],
  );
  assert.equal(statSync(box.path(STORE)).mode & 0o777, 0o600);
  assert.deepEqual(JSON.parse(box.read(STORE)), {
    version: 1,
    plugins: { "p@inline": { [box.path("~/p")]: { port: 5432, token: SECRET } } },
  });

  const run = await box.pi(options);
  assert.deepEqual(questions(run), []);
  for (const each of [first, run]) {
    const [text, team, refused] = bodyOf(sent(each)[0]).split("\n");
    assert.equal(text, "eu 5432 [the option token is sensitive, and is not shown] ${user_config.other}");
    assert.equal(team, "a; touch ran");
    assert.match(refused, /\[not run: /);
    // The server answers with its environment. The mask shows that it had the secret.
    const { region, port, token, extra } = JSON.parse(results(each)[0]).env;
    assert.deepEqual([region, port, token, extra], ["eu", "5432", "[hidden]", ""]);
    assert.doesNotMatch(JSON.stringify([each.requests, each.events, each.stderr]), /hunter2/);
  }
  assert.ok(!box.exists("ran"));
  assert.doesNotMatch(box.cli(["doctor", "--json"]).stdout + box.cli(["doctor"]).stdout, /hunter2/);
});

test("a namesake, or a store that is too new, gives no options, and the way out is named", async (t) => {
  const box = sandbox(t, files("~/other"));
  const plugins = (root) => ({ "p@inline": { [box.path(root)]: { port: 1, token: SECRET } } });
  box.write({ [STORE]: { version: 1, plugins: plugins("~/p") } });
  const run = await box.pi({ mode: "print", prompts: ["/skill:show"] });
  assert.match(
    run.stderr,
    /p's MCP server db is not started: the option port is not set, and .*; run `skillway plugin config p/,
  );
  assert.match(bodyOf(sent(run)[0]), /^eu \[the option port is not set\]/);

  box.write({ [STORE]: { version: 2, plugins: plugins("~/other") } });
  const before = box.read(STORE);
  const newer = await box.pi({ prompts: ["one", "two"], answers: ["1"] });
  assert.match(notices(newer).join("\n"), /options.json: format version 2 needs a newer Skillway.*is not started/s);
  assert.equal(questions(newer).length, 3);
  assert.equal(box.read(STORE), before);
});
