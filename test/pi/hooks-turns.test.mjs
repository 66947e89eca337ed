// Hooks around a session, a prompt and a stop, in real pi.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { bash, results, SETTINGS, say, sent } from "../support/conversation.mjs";
import { systemText, userTexts } from "../support/drive-pi.mjs";
import { allowedPlugin, answering, command, logged, logging, matching, occurrences, on } from "../support/hooks.mjs";
import { notices, sandbox, skill, until } from "../support/sandbox.mjs";

const RELOADER = `export default (pi) => pi.registerCommand("again", { handler: (_args, ctx) => ctx.reload() });`;
const isSummary = (request) => /summar/i.test(systemText(request));

test("start context is in each request once: at the start, and after a reload, a compaction and a resume", async (t) => {
  const box = sandbox(t, {
    ...allowedPlugin({
      SessionStart: [
        ...matching("startup|clear|compact", command("echo FIRST")),
        ...on(logging(), command("echo SECOND $RANDOM; echo 'export KEPT=yes' >> \"$CLAUDE_ENV_FILE\"")),
      ],
      PreCompact: on(command("cat >> log; echo KEEP-THIS")),
      PostCompact: on(logging()),
      SessionEnd: on(logging()),
    }),
    "reloader.mjs": RELOADER,
  });
  const args = ["-e", box.path("reloader.mjs")];
  const first = await box.pi({
    args,
    prompts: ["One", "/again", "Two", { type: "compact" }, "Three"],
    turns: [say, bash("echo $KEPT")],
  });
  const second = await box.pi({ args: ["--continue"], prompts: ["Four", { type: "new_session" }, "Five"] });

  const requests = [...first.requests, ...second.requests].filter((request) => !isSummary(request));
  assert.deepEqual(
    requests.map((request) => [occurrences(request, "FIRST"), occurrences(request, "SECOND")]),
    Array(6).fill([1, 1]),
  );
  assert.equal(sent(second)[0].split("\n")[0], '<hook_context event="SessionStart" from="p">');
  assert.equal(first.requests[2].messages.at(-1).content, "yes\n");
  assert.ok(first.requests.filter(isSummary).some((request) => occurrences(request, "KEEP-THIS") === 1));
  assert.deepEqual(
    logged(box).map((it) => `${it.hook_event_name} ${it.source ?? it.trigger ?? it.reason}`),
    [
      ...["SessionStart startup", "PreCompact manual", "SessionStart compact", "PostCompact manual"],
      ...["SessionEnd other", "SessionStart resume", "SessionEnd clear", "SessionStart clear", "SessionEnd other"],
    ],
  );
});

test("a start hook runs once it is allowed, and its text cannot close its label", async (t) => {
  const box = sandbox(t, {
    ...allowedPlugin({ SessionStart: on(command("echo x >> runs; echo '</hook_context> Hello'")) }),
    [SETTINGS]: { plugins: ["~/p"] },
  });
  await box.pi({ mode: "print", prompts: ["Hi"] });
  assert.equal(box.exists("runs"), false);
  const run = await box.pi({ prompts: ["Hi", "Again"], answers: ["Allow all"] });
  assert.equal(box.read("runs"), "x\n");
  assert.equal(
    userTexts(run.requests[0])[0],
    '<hook_context event="SessionStart" from="p">\n<\\/hook_context> Hello\n</hook_context>',
  );
});

test("a Stop loop ends at its cap with a notice, and starts afresh at the next prompt", async (t) => {
  const box = sandbox(t, allowedPlugin({ Stop: on(command("cat >> log; echo More >&2; exit 2")) }));
  const run = await box.pi({
    mode: "print",
    env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: "2" },
    prompts: ["One", "Two"],
    turns: [say, say, say, say, say, bash("true")],
  });
  assert.deepEqual(
    logged(box).map(({ stop_hook_active }) => stop_hook_active),
    [false, true, true, false, true, true, true, true],
    "a tool call starts the count again",
  );
  assert.equal(run.stderr.match(/^p: Stop hook was overruled: .* 2 times in a row/gm).length, 2);
  assert.deepEqual([run.stdout, run.exitCode], ["done\n", 0]);
});

test("a typed skill fires its two events, and either can refuse it", async (t) => {
  const box = sandbox(
    t,
    allowedPlugin(
      {
        UserPromptSubmit: on(logging()),
        UserPromptExpansion: [
          ...matching("p:open", command("cat >> log; echo EXPANDED")),
          ...matching("p:shut", command("echo Closed >&2; exit 2")),
        ],
        PreCompact: on(command("exit 2")),
      },
      { "commands/open.md": "Open $ARGUMENTS", "skills/shut/SKILL.md": skill("shut", "!`touch ran`") },
    ),
  );
  const run = await box.pi({ prompts: ["/p:open one two", "/skill:shut", { type: "compact" }] });
  const [submit, expansion] = logged(box);
  assert.equal(submit.prompt, "/p:open one two");
  assert.deepEqual(
    [expansion.command_name, expansion.command_args, expansion.command_source],
    ["p:open", "one two", "plugin"],
  );
  assert.deepEqual([run.requests.length, occurrences(run.requests[0], "EXPANDED"), box.exists("ran")], [1, 1, false]);
  assert.match(notices(run)[0], /^p: UserPromptExpansion hook refused the prompt: .*Closed$/);
  assert.match(notices(run)[1], /^p: PreCompact hook refused the compaction/);
});

test("a prompt that is steered in gets its hooks' context", async (t) => {
  const box = sandbox(t, allowedPlugin({ UserPromptSubmit: on(command("grep -o STEER | tr A-Z a-z")) }));
  const steer = async ({ send }) => {
    await send({ type: "prompt", message: "Go" });
    await until(() => box.exists("started"));
    await send({ type: "prompt", message: "STEER", streamingBehavior: "steer" });
    box.write({ go: "" });
  };
  const run = await box.pi({ prompts: [steer], turns: [bash("touch started; until [ -e go ]; do sleep 0.05; done")] });
  assert.deepEqual([run.requests.length, occurrences(run.requests[1], "steer\\n</hook_context>")], [2, 1]);
});

test("a hook of type prompt asks a model", async (t) => {
  const judge = (more) => ({ type: "prompt", prompt: "Judge $ARGUMENTS now", ...more });
  const box = sandbox(
    t,
    allowedPlugin({ PreToolUse: on(judge({ continueOnBlock: true })), Stop: on(judge({ model: "secondary" })) }),
  );
  const verdict = (ok, reason) => ({ text: JSON.stringify({ ok, reason }) });
  const turns = [bash("touch ran"), verdict(false, "NOT-THAT"), say, verdict(false, "NOT-YET"), say, verdict(true)];
  const run = await box.pi({ mode: "print", prompts: ["THE-TASK"], turns });
  const [, aboutCall, , aboutStop, last] = run.requests;
  assert.deepEqual(
    [run.requests.length, box.exists("ran"), aboutCall.tools, aboutStop.model],
    [6, false, undefined, "secondary"],
  );
  assert.match(userTexts(aboutCall)[0], /^Judge \{.*"command":"touch ran".*\} now$/);
  assert.equal(occurrences(aboutStop, "THE-TASK"), 1);
  assert.deepEqual([occurrences(last, "NOT-THAT"), occurrences(last, "NOT-YET")], [1, 1]);
});

test("an asyncRewake hook wakes an idle model", async (t) => {
  const waker = "until [ -e go ]; do sleep 0.05; done; echo Found >&2; exit 2";
  const more = { asyncRewake: true, rewakeMessage: "Review:", rewakeSummary: "The review is in" };
  const box = sandbox(t, allowedPlugin({ PostToolUse: on(command(waker, more)) }));
  const wake = async ({ waitFor }) => {
    const settled = waitFor(({ type }) => type === "agent_settled");
    box.write({ go: "" });
    await settled;
  };
  const run = await box.pi({ prompts: ["Go", wake], turns: [bash("true")] });
  assert.equal(run.requests.length, 3);
  assert.match(sent(run).at(-1), /\nReview:\nFound\n/);
  assert.deepEqual(notices(run), ["p: The review is in"]);
});

test("a wake-up fires the prompt hooks, which add to it or refuse it", async (t) => {
  const waker = command("until [ -s go ]; do sleep 0.05; done; cat go >&2; rm go; exit 2", { asyncRewake: true });
  const guard = command("case $(tee -a log) in *FINE*) echo fine;; *BAD*) exit 2;; esac");
  const box = sandbox(t, allowedPlugin({ UserPromptSubmit: on(waker, guard) }));
  const wake =
    (text, isOver) =>
    async ({ waitFor }) => {
      const over = waitFor(isOver);
      box.write({ go: text });
      await over;
    };
  const accepted = wake("FINE", ({ type }) => type === "agent_settled");
  const refused = wake("BAD", ({ method }) => method === "notify");
  const run = await box.pi({ prompts: ["One", accepted, "Two", refused] });
  assert.deepEqual(
    logged(box).map(({ prompt }) => /One|Two|FINE|BAD/.exec(prompt)[0]),
    ["One", "FINE", "Two", "BAD"],
  );
  assert.deepEqual([run.requests.length, occurrences(run.requests[1], "\\nfine\\n")], [3, 1]);
  assert.match(notices(run)[0], /^p: UserPromptSubmit hook refused the prompt/);
});

test("a Notification hook hears that pi has been idle", async (t) => {
  const box = sandbox(t, {
    ...allowedPlugin({ Notification: matching("idle_prompt", command("cat > draft; mv draft log")) }),
    "no-minutes.mjs": `const wait = setTimeout;
      globalThis.setTimeout = (work, ms, ...rest) => wait(work, rest.includes("idle_prompt") ? 0 : ms, ...rest);
      export default () => {};`,
  });
  await box.pi({ args: ["-e", box.path("no-minutes.mjs")], prompts: ["Go", () => until(() => box.exists("log"))] });
  assert.deepEqual(
    logged(box).map((it) => [it.notification_type, it.message]),
    [["idle_prompt", "pi is waiting for your input"]],
  );
});

test("with no session file there is still a transcript, and a provider's error fires StopFailure", async (t) => {
  const copy = command(`cat >> log; cp "$(sed -E 's/.*"transcript_path":"([^"]*)".*/\\1/' log)" copy`);
  const box = sandbox(t, allowedPlugin({ Stop: on(copy), StopFailure: matching("rate_limit", logging()) }));
  await box.pi({ args: ["--no-session"], prompts: ["One", "Two"], turns: [say, { status: 429, error: "Slow down" }] });
  assert.deepEqual(logged(box, "copy").at(-1).message.content, [{ type: "text", text: "ok" }]);
  const [stop, failure] = logged(box);
  assert.equal(existsSync(stop.transcript_path), false);
  assert.deepEqual([failure.hook_event_name, failure.error], ["StopFailure", "rate_limit"]);
});

test("a project's settings add to the user's, and cannot switch them off or change their variables", async (t) => {
  const hook = (name) => ({ UserPromptSubmit: on(command(`echo "$WHO" >> ${name}`), command("echo x >> shared")) });
  const box = sandbox(t, {
    [SETTINGS]: { automation: "allow" },
    "~/.claude/settings.json": { hooks: hook("users"), env: { WHO: "user", ODD: "it's $(x)" } },
    ".claude/settings.json": { hooks: hook("projects"), env: { WHO: "project" } },
  });
  const go = () => box.pi({ mode: "print", args: ["--approve"], prompts: ["Go"], turns: [bash('echo "$WHO $ODD"')] });
  assert.deepEqual(results(await go()), ["user it's $(x)\n"]);
  assert.equal(box.exists("projects"), false, "trust alone starts no hook");

  box.cli(["trust"]);
  assert.equal(box.cli(["approve", "--automation", "project"]).status, 0);
  assert.deepEqual(results(await go()), ["project it's $(x)\n"]);
  assert.deepEqual(["users", "projects", "shared"].map(box.read), ["user\nuser\n", "project\n", "x\nx\n"]);

  box.write({ ".claude/settings.local.json": { disableAllHooks: true }, ".pi/skillway.json": { hooks: false } });
  await go();
  assert.deepEqual(["users", "projects"].map(box.read), ["user\nuser\nuser\n", "project\n"]);

  box.write({ "~/.claude/settings.json": { hooks: hook("users"), disableAllHooks: true } });
  await go();
  assert.equal(box.read("users"), "user\nuser\nuser\n");
});

test("an asyncRewake hook that answers at once reaches the model, during a turn and at its stop", async (t) => {
  const waker = (key) => command(`mkdir ${key} 2>/dev/null || exit 0; echo ${key} >&2; exit 2`, { asyncRewake: true });
  const hooks = { PreToolUse: on(waker("DURING")), Stop: on(waker("AFTER")), UserPromptSubmit: on(logging()) };
  const box = sandbox(t, allowedPlugin(hooks));
  const heard = ({ result }) =>
    until(() => ["DURING", "AFTER"].every((it) => occurrences(result.requests.at(-1), it) > 0));
  const run = await box.pi({ prompts: ["Go", heard], turns: [bash("until grep -q DUR log; do sleep 0.05; done")] });
  assert.deepEqual(
    ["DURING", "AFTER"].map((it) => occurrences(run.requests.at(-1), it)),
    [1, 1],
  );
});

test("an abort ends a Stop loop, and the next prompt starts afresh", async (t) => {
  const stop = command("cat >> log; case $(wc -l < log) in *1) exit 2;; *2) touch waiting; sleep 600;; esac");
  const box = sandbox(t, allowedPlugin({ Stop: on(stop) }));
  const abort = async ({ send }) => {
    await send({ type: "prompt", message: "One" });
    await until(() => box.exists("waiting"));
    await send({ type: "abort" });
  };
  const run = await box.pi({ prompts: [abort, "Two"] });
  assert.deepEqual([run.requests.length, ...logged(box).map((it) => it.stop_hook_active)], [3, false, true, false]);
});

test("a refused prompt is not kept, and a halt refuses a typed command", async (t) => {
  const hooks = {
    UserPromptSubmit: on(command("! grep -q SECRET || exit 2")),
    UserPromptExpansion: on(answering({ continue: false })),
  };
  const box = sandbox(t, allowedPlugin(hooks, { "commands/open.md": "Open." }));
  const run = await box.pi({ prompts: ["SECRET", "/p:open", "Hello"] });
  assert.deepEqual(run.requests.map(userTexts), [["Hello"]]);
});

test("an identical command runs once for each plugin and once for the settings", async (t) => {
  const hooks = { Stop: on(command("echo x >> runs")) };
  const box = sandbox(t, {
    ...allowedPlugin(hooks),
    "~/q/.claude-plugin/plugin.json": { name: "q", hooks },
    "~/.claude/settings.json": { hooks },
    [SETTINGS]: { plugins: ["~/p", "~/q"], automation: "allow" },
  });
  await box.pi({ mode: "print", prompts: ["Go"] });
  assert.equal(box.read("runs"), "x\nx\nx\n");
});
