// Skill, AskUserQuestion and TodoWrite in real pi, when each is offered, and forked skills.
import assert from "node:assert/strict";
import { test } from "node:test";
import { blocksIn, bodyOf, read, results, say, sent, together } from "../support/conversation.mjs";
import { systemText, toolNames, toolResults, userTexts } from "../support/drive-pi.mjs";
import { call, dialogs, notices, sandbox, skill } from "../support/sandbox.mjs";
import { agent, cast, isSubagent, mainRequests, requestsFor, resultsFor } from "../support/subagents.mjs";

const FOUR = ["Agent", "AskUserQuestion", "Skill", "TodoWrite"];
const user = (name) => `~/.claude/skills/${name}/SKILL.md`;
const offered = (request) => FOUR.filter((name) => toolNames(request).includes(name));
const useSkill = (name, args) => call("Skill", { skill: name, args });
const todo = (content, status) => ({ content, status, activeForm: `Doing ${content}` });
const widgets = (run) => run.uiRequests.filter(({ method }) => method === "setWidget").map((w) => w.widgetLines);

test("each tool is offered once a loaded text asks for it, and is still there after a resume", async (t) => {
  const box = sandbox(t, {
    [user("plain")]: skill("plain", "Task: this Skill is short."),
    [user("todo")]: skill("todo", "Track it with TodoWrite. Never use AskUserQuestion. Try WebFetch."),
    [user("split")]: skill("split", "Dispatch a subagent, as guide.md says."),
    "~/.claude/skills/split/guide.md": "Use the Skill tool.",
  });
  const list = [todo("a", "completed"), todo("b", "in_progress"), todo("c\u001b[2J", "pending")];
  const turns = [
    say,
    read(box.path(user("split"))),
    call("read_skill_file", { skill: "split", file: "guide.md" }),
    call("TodoWrite", { todos: list }),
    call("TodoWrite", { todos: [{ content: "no status" }] }),
  ];
  const run = await box.pi({ prompts: ["/skill:plain", "/skill:todo"], turns });
  const two = ["AskUserQuestion", "TodoWrite"];
  assert.deepEqual(run.requests.slice(0, 4).map(offered), [[], two, ["Agent", ...two], FOUR]);
  assert.deepEqual(
    sent(run)
      .join("\n")
      .match(/<note>.*/g),
    ["<note>These tools of Claude Code are not available here: WebFetch.</note>"],
  );
  assert.equal(results(run)[2], "The list is saved: 1 of 3 done.");
  assert.deepEqual(widgets(run)[0].slice(0, 3), ["To do: 1 of 3 done", "[x] a", "[>] Doing b"]);
  assert.ok(!widgets(run)[0][3].includes("\u001b"));

  const finish = call("TodoWrite", { todos: [todo("a", "completed")] });
  const resumed = await box.pi({ args: ["--continue"], prompts: ["go on"], turns: [finish] });
  assert.deepEqual([offered(resumed.requests[0]), widgets(resumed)], [FOUR, [...widgets(run), undefined]]);
});

test("Skill loads a skill or a command with its arguments, unless only the user may", async (t) => {
  const box = sandbox(t, {
    [user("start")]: skill("start", "Use the Skill tool."),
    [user("greet")]: skill("greet", "Hello !`echo $ARGUMENTS`, see `/start` and `/extra`.", "model: secondary"),
    [user("extra")]: skill("extra", "Extra."),
    [user("deploy")]: skill("deploy", "!`touch deployed`", "disable-model-invocation: true"),
    "~/.claude/commands/git/review.md": "Review @$ARGUMENTS now.",
    "~/.claude/commands/wipe.md": "---\ndisable-model-invocation: true\n---\n!`touch wiped`",
    "key.txt": "a secret",
  });
  const calls = [["greet", "a; touch b"], ["/git:review", "key.txt"], ["deploy"], ["wipe"], ["nothing"]];
  const run = await box.pi({ prompts: ["/start"], turns: calls.map((args) => useSkill(...args)) });
  const [greet, review, ...refusals] = results(run);
  assert.deepEqual(
    [blocksIn(greet), bodyOf(greet), bodyOf(review)],
    [["greet", "extra"], "Hello a; touch b, see `/start` and `/extra`.", "Review @key.txt now."],
  );
  assert.deepEqual(refusals, [
    "Only the user can invoke 'deploy', by typing it.",
    "Only the user can invoke 'wipe', by typing it.",
    "No skill or command is called 'nothing'.",
  ]);
  assert.deepEqual([["b", "deployed", "wiped"].filter(box.exists), run.requests[1].model], [[], "secondary"]);
});

test("a skill answers to /name unless a command does, and a typo gets the nearest name", async (t) => {
  const box = sandbox(t, {
    [user("relnotes")]: skill("relnotes", "Notes on $ARGUMENTS."),
    [user("both")]: skill("both", "The skill."),
    "~/.claude/commands/both.md": "The command.",
  });
  const run = await box.pi({ prompts: ["/relnotes v2", "/both", "/skill:relnots", "/relnote", "/tmp is full"] });
  assert.deepEqual(
    sent(run).map((text) => bodyOf(text) ?? text),
    ["Notes on v2.", "The command.", "/skill:relnots", "/relnote", "/tmp is full"],
  );
  assert.deepEqual(notices(run), [
    "Nothing is called /skill:relnots, so it was sent as text. Did you mean /skill:relnotes?",
    "Nothing is called /relnote, so it was sent as text. Did you mean /relnotes?",
  ]);
});

test("a typed forked skill runs in its agent with the user's arguments, and only that once", async (t) => {
  const keys = ["context: fork", "agent: auditor", "model: secondary", "disable-model-invocation: true"];
  const box = sandbox(t, {
    [user("audit")]: skill("audit", "AUDIT\nCheck $ARGUMENTS: !`echo x >> runs; echo ready`", ...keys),
    "~/.claude/agents/auditor.md": agent("auditor", "You audit.", "tools: Read"),
  });
  const turns = cast([useSkill("audit", "something else"), say, say, useSkill("audit")], {
    AUDIT: [{ text: "Clean." }],
  });
  const run = await box.pi({ prompts: ['/skill:audit the "src" folder', "/audit", "and again"], turns });

  assert.equal(
    userTexts(run.requests[0])[0],
    'Call the Skill tool with {"skill":"audit","args":"the \\"src\\" folder"} now. It runs in a subagent. Then give me its reply.',
  );
  const [forked, ...others] = requestsFor(run, "AUDIT");
  assert.deepEqual(
    [systemText(forked).split("\n")[0], toolNames(forked), forked.model, bodyOf(userTexts(forked)[0]), others],
    ["You audit.", ["read"], "secondary", 'AUDIT\nCheck the "src" folder: ready', []],
  );
  assert.deepEqual(results(run), ["Clean.", "Only the user can invoke 'audit', by typing it."]);
  assert.doesNotMatch(JSON.stringify(mainRequests(run)), /AUDIT|secondary/);
  assert.equal(box.read("runs"), "x\n");
});

test("a typed forked skill that a hook refuses cannot be called later", async (t) => {
  const refuse = { hooks: [{ type: "command", command: "grep -q deploy || exit 0; exit 2" }] };
  const box = sandbox(t, {
    [user("deploy")]: skill("deploy", "Ship it.", "context: fork", "disable-model-invocation: true"),
    [user("start")]: skill("start", "Use the Skill tool."),
    "~/.claude/settings.json": { hooks: { UserPromptSubmit: [refuse] } },
    "~/.pi/agent/skillway.json": { automation: "allow" },
  });
  const run = await box.pi({ prompts: ["/deploy", "/start"], turns: [useSkill("deploy")] });
  assert.deepEqual(results(run), ["Only the user can invoke 'deploy', by typing it."]);
});

test("a forked skill that the model chooses runs in a subagent, where it does not fork again", async (t) => {
  const box = sandbox(t, {
    [user("survey")]: skill("survey", "SURVEY\n!`echo x >> runs`", "context: fork", "agent: nobody"),
  });
  const open = call("read_skill_file", { skill: "survey", file: "SKILL.md" });
  const turns = cast([open, useSkill("survey"), open], { SURVEY: [useSkill("survey"), open, { text: "Surveyed." }] });
  const run = await box.pi({ prompts: ["go"], turns });

  const [pointer, reply, file] = results(run);
  assert.match(bodyOf(pointer), /call the Skill tool with \{"skill":"survey"\}/);
  assert.doesNotMatch(pointer, /SURVEY/);
  assert.equal(reply, "Surveyed.\n\nThere is no agent 'nobody', so general-purpose ran this.");
  const [again, reread] = resultsFor(run, "SURVEY");
  assert.deepEqual([bodyOf(again), reread, file], ["SURVEY\n(no output)", ...Array(2).fill(box.read(user("survey")))]);
  assert.deepEqual([run.requests.filter(isSubagent).length, box.read("runs")], [3, "x\nx\n"]);
});

test("AskUserQuestion shows dialogs, and with no UI says that nobody can answer", async (t) => {
  const box = sandbox(t, { [user("ask")]: skill("ask", "Use AskUserQuestion.") });
  const options = ["Red", "Green", "Blue"].map((label) => ({ label, description: `Like ${label}` }));
  const question = (text, more) => ({ question: text, header: "Colour", options, ...more });
  const three = [question("Which?"), question("Which ones?", { multiSelect: true }), question("Or?")];
  const turns = [
    together(
      call("AskUserQuestion", { questions: three }),
      call("AskUserQuestion", { questions: [question("Sure?")], answers: { "Sure?": "Red" } }),
    ),
  ];
  const pick = (at) => (dialog) => dialog.options.at(at);
  const answers = [pick(1), pick(2), pick(1), pick(0), pick(1), pick(-1), pick(-1), "Mauve"];
  const run = await box.pi({ prompts: ["/skill:ask"], turns, answers });
  assert.deepEqual(
    [dialogs(run)[0].title, dialogs(run)[2].options],
    [
      "Colour (1/3): Which?",
      ["[ ] Red — Like Red", "[ ] Green — Like Green", "[x] Blue — Like Blue", "Something else…", "Done"],
    ],
  );
  assert.deepEqual(results(run), [
    "The user answered:\nWhich?\n→ Green\nWhich ones?\n→ Red, Blue\nOr?\n→ Mauve",
    "The user dismissed the dialog.\nSure?\n→ (not answered)",
  ]);

  const printed = await box.pi({ mode: "print", prompts: ["/skill:ask"], turns });
  assert.match(toolResults(printed.requests.at(-1))[0], /^Nobody can answer/);
});
