// Subagents in real pi: where agents come from, what each is sent, and what its parent gets back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bash, blocksIn, bodyOf, plugin, read, results, SETTINGS, together } from "../support/conversation.mjs";
import { responses, systemText, toolNames, userTexts } from "../support/drive-pi.mjs";
import { call, dialogs, notices, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";
import { agent, cast, delegate, mainRequests, requestsFor, resultsFor } from "../support/subagents.mjs";

const user = (name) => `~/.claude/agents/${name}.md`;
const descriptionOf = (request, name) => request.tools.find((tool) => tool.function.name === name).function.description;

test("an agent gets its own prompt, model and tools, and its parent gets only the reply", async (t) => {
  const keys = ["tools: Read, Glob, Grep, LS, NotebookRead, WebFetch", "model: secondary", "effort: low"];
  const box = sandbox(t, {
    ...plugin("~/kit", "kit", {
      "agents/scout.md": agent(
        "scout",
        "Scout from ${CLAUDE_PLUGIN_ROOT}. Leave $ARGUMENTS and !`touch ran`.",
        ...keys,
      ),
    }),
    [SETTINGS]: { plugins: ["~/kit"] },
    "AGENTS.md": "House rules.",
    "src/a.txt": "alpha",
  });
  const looks = together(call("ls", { path: "src" }), read("src/a.txt"), bash("touch ran"));
  const run = await box.pi({
    prompts: ["A secret of the parent's."],
    turns: cast([delegate("Look.", "Scout", { run_in_background: true })], { "Look.": [looks, { text: "Found it." }] }),
  });

  const [first] = requestsFor(run, "Look.");
  assert.deepEqual(toolNames(first).sort(), ["find", "grep", "ls", "read"]);
  assert.deepEqual([first.model, first.reasoning_effort, userTexts(first)], ["secondary", "low", ["Look."]]);
  assert.deepEqual(resultsFor(run, "Look.").slice(0, 2), ["a.txt", "alpha"]);
  assert.match(resultsFor(run, "Look.")[2], /^Tool bash not found/);
  assert.equal(box.exists("ran"), false);
  assert.deepEqual(results(run), ["Found it."]);
  assert.deepEqual(notices(run), ["kit:scout runs without tools that it lists: WebFetch."]);

  const [before, after] = mainRequests(run);
  assert.deepEqual([after.model, toolNames(after)], ["primary", toolNames(before)]);
  t.assert.snapshot([box.scrub(systemText(first)), descriptionOf(before, "Agent")].map((text) => text.split("\n")));
});

test("names resolve as in Claude Code, and a wrong one lists the real ones", async (t) => {
  const box = sandbox(t, {
    ...plugin("~/one", "one", { "agents/twin.md": "First twin.", "agents/deep/diver.md": "Diver." }),
    ...plugin("~/two", "two", { "agents/twin.md": "Second twin.", "agents/README.md": "Not an agent." }),
    [SETTINGS]: { plugins: ["~/one", "~/two"] },
    [user("critic")]: agent("critic", "The user's critic."),
    [user("nested/file")]:
      `\ufeff${agent("Odd Name", "Odd.", "tools: WebFetch", "model: absent").replaceAll("\n", "\r\n")}`,
    [user("open")]: "---\ntools: Read\nNever closed.",
    ".claude/agents/c.md": agent("critic", "The project's critic."),
    ".claude/agents/plan.md": agent("Plan", "The project's planner."),
    "AGENTS.md": "House rules.",
  });
  const names = ["critic", "Plan", "two:twin", "diver", "odd-name", "Explore", undefined];
  const wrong = ["twin", "nobody", "open"].map((name) => delegate("Never.", name));
  const asTask = call("Task", { description: "Old name", prompt: "Old." });
  const run = await box.pi({
    prompts: ["go"],
    answers: ["Yes, trust this project"],
    turns: cast([together(...wrong, asTask, ...names.map((name) => delegate(`As ${name}.`, name)))]),
  });

  assert.match(dialogs(run)[0].title, /It holds 2 agents/);
  const first = names.map((name) => requestsFor(run, `As ${name}.`)[0]);
  assert.deepEqual(
    first.slice(0, 5).map((request) => systemText(request).split("\n")[0]),
    ["The project's critic.", "The project's planner.", "Second twin.", "Diver.", "Odd."],
  );
  const [odd, explore, general] = first.slice(4);
  assert.deepEqual([odd.model, toolNames(odd)], ["primary", []]);
  const powers = (request) => ["Agent", "bash", "edit", "write"].filter((name) => toolNames(request).includes(name));
  assert.deepEqual([powers(explore), powers(general)], [["bash"], ["Agent", "bash", "edit", "write"]]);
  assert.deepEqual(
    [explore, general].map((request) => systemText(request).includes("House rules.")),
    [false, true],
  );
  const all = "critic, Plan, Odd Name, one:twin, one:deep:diver, two:twin, general-purpose, Explore";
  assert.deepEqual(results(run).slice(0, 4), [
    "Several agents are called 'twin': one:twin, two:twin.",
    `Agent 'nobody' not found. The agents are: ${all}.`,
    `Agent 'open' cannot be used, because its file never closes its frontmatter. The agents are: ${all}.`,
    "done",
  ]);
});

test("skills load in a subagent, with a record of its own", async (t) => {
  const file = "~/.claude/skills/count/SKILL.md";
  const box = sandbox(t, {
    [file]: skill("count", "Run !`echo x >> runs; wc -l < runs | tr -d ' '`."),
    "~/.claude/skills/style/SKILL.md": skill("style", "Be !`echo brief`."),
    "~/.claude/skills/mine/SKILL.md": skill("mine", "Private.", "disable-model-invocation: true"),
    "~/.pi/agent/skills/native/SKILL.md": skill("native", "Native."),
    [user("writer")]: agent("writer", "Write.", "skills: style, mine, absent"),
  });
  const reads = [read(box.path(file)), read(box.path(file))];
  const run = await box.pi({
    prompts: ["go"],
    turns: cast([delegate("One.", "writer"), reads[0], delegate("Two.")], { "One.": reads, "Two.": reads }),
  });

  const [first] = requestsFor(run, "One.");
  assert.deepEqual([blocksIn(userTexts(first)[0]), bodyOf(userTexts(first)[0])], [["style"], "Be brief."]);
  assert.match(systemText(first), /<name>native<\/name>.*<available-skills>.*- count/s);
  const loads = [resultsFor(run, "One.")[0], results(run)[1], resultsFor(run, "Two.")[0]];
  assert.deepEqual(
    loads.map((text) => /Run (\d)/.exec(bodyOf(text))[1]),
    ["1", "2", "3"],
  );
  assert.equal(resultsFor(run, "One.")[1], box.read(file));
  assert.deepEqual(
    notices(run).filter((notice) => notice.startsWith("writer")),
    [
      "writer runs without the skill mine: only the user can invoke it.",
      "writer runs without the skill absent: there is no such skill.",
    ],
  );
});

test("subagents run at once on an extension's provider, show progress, and their cost counts", async (t) => {
  const provider = `import { readFileSync } from "node:fs";
    export default (pi) => {
      const { mock } = JSON.parse(readFileSync(process.env.HOME + "/.pi/agent/models.json", "utf8")).providers;
      const cost = { input: 1000, output: 0, cacheRead: 0, cacheWrite: 0 };
      const model = { id: "rented", name: "Rented", input: ["text"], contextWindow: 100000, maxTokens: 1000, cost };
      pi.registerProvider("extra", { ...mock, models: [model] });
    };`;
  const box = sandbox(t, { [user("a")]: agent("a", "A."), "~/provider.mjs": provider });
  const usage = { prompt_tokens: 1000, completion_tokens: 10 };
  // Neither subagent gets a reply until both have asked for one.
  const { promise: both, resolve } = Promise.withResolvers();
  let waiting = 0;
  const meet = (reply) => () => {
    if (++waiting === 2) resolve();
    return both.then(() => ({ ...reply, usage }));
  };
  const run = await box.pi({
    extensions: [PACKAGE, box.path("~/provider.mjs")],
    prompts: [{ type: "set_model", provider: "extra", modelId: "rented" }, "go", { type: "get_session_stats" }],
    turns: cast([together(delegate("Left.", "a"), delegate("Right.", "a"))], {
      "Left.": [meet(bash("echo left")), { text: "L", usage }],
      "Right.": [meet(delegate("Below.")), { text: "R", usage }],
      "Below.": [{ text: "B", usage }],
    }),
  });

  assert.deepEqual([results(run), [...new Set(run.requests.map(({ model }) => model))]], [["L", "R"], ["rented"]]);
  const [{ data: stats }] = responses(run, "get_session_stats");
  assert.deepEqual([stats.tokens.input, stats.tokens.output, stats.cost], [5000, 50, 5]);
  const updates = run.events.filter((e) => e.type === "tool_execution_update" && e.toolCallId === "call_0_0");
  const steps = updates.map(({ partialResult }) => partialResult.details.steps);
  assert.ok(steps.some(([step]) => step?.text === "bash echo left" && step.state === "running"));
  assert.deepEqual(steps.at(-1), [{ kind: "call", text: "bash echo left", state: "done", output: "left" }]);
});

test("another extension's Agent and TodoWrite are left to it", async (t) => {
  const other = `export default (pi) => pi.on("session_start", () => {
    for (const name of ["Agent", "TodoWrite"]) pi.registerTool({
      name, label: name, description: "Theirs", parameters: { type: "object", properties: {} },
      execute: async () => ({ content: [{ type: "text", text: "theirs" }], details: {} }),
    });
  });`;
  const box = sandbox(t, {
    [user("a")]: agent("a", "A."),
    "~/.claude/skills/s/SKILL.md": skill("s", "Use TodoWrite and the Agent tool."),
    "~/other.mjs": other,
  });
  const run = await box.pi({
    extensions: [PACKAGE, box.path("~/other.mjs")],
    prompts: ["/skill:s", "again"],
    turns: [together(delegate("Go.", "a"), call("TodoWrite", {}))],
  });
  assert.deepEqual([results(run), descriptionOf(run.requests[0], "Agent")], [["theirs", "theirs"], "Theirs"]);
  assert.doesNotMatch(userTexts(run.requests[0])[0], /<note>/);
  assert.deepEqual(notices(run), [
    "Skillway leaves the Agent tool to the extension that registered it, which has its own agents.",
  ]);
});

test("a pi without the API that subagents use gives one notice and no crash", async (t) => {
  const changed = `export default (pi) => pi.on("session_start", (_event, ctx) => {
    ctx.modelRegistry.streamSimple = undefined;
  });`;
  const box = sandbox(t, { [user("a")]: agent("a", "A."), "~/changed.mjs": changed });
  const turns = [together(delegate("One.", "a"), delegate("Two.", "a"))];
  const run = await box.pi({ extensions: [PACKAGE, box.path("~/changed.mjs")], prompts: ["go"], turns });
  const notice =
    "Subagents cannot run in this version of pi, which lacks ctx.modelRegistry.streamSimple. Update pi and Skillway.";
  assert.deepEqual([notices(run), results(run), run.exitCode], [[notice], [notice, notice], 0]);
});
