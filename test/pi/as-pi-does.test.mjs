// Where pi has a rule of its own, Skillway follows it.
import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { editSystemText } from "../../dist/extension/pi/payload.js";
import { bash, blocksIn, bodyOf, read, results, sent } from "../support/conversation.mjs";
import { sandbox, skill } from "../support/sandbox.mjs";

test("placeholders run in pi's shell, after its prefix, and find the programs in its bin", async (t) => {
  const probe = 'echo "$VIA_SHELL $VIA_PREFIX $(own-tool)"';
  const box = sandbox(t, {
    "~/.claude/skills/a/SKILL.md": skill("a", `!\`${probe}\``),
    "~/shell": '#!/bin/sh\nVIA_SHELL=shell exec bash "$@"',
    "~/.pi/agent/bin/own-tool": "#!/bin/sh\necho bin",
    "~/.pi/agent/settings.json": { shellPath: "~/shell", shellCommandPrefix: "VIA_PREFIX=user" },
    ".pi/settings.json": { shellCommandPrefix: "VIA_PREFIX=project" },
  });
  for (const [flag, expected] of [
    ["--no-approve", "shell user bin"],
    ["--approve", "shell project bin"],
  ]) {
    const run = await box.pi({ mode: "print", args: [flag], prompts: ["/skill:a"], turns: [bash(probe)] });
    assert.deepEqual([bodyOf(sent(run)[0]), results(run)[0].trim()], [expected, expected]);
  }
});

test("a file URL loads a skill, and a command that pi's terminal keeps has a qualified name", async (t) => {
  const file = "~/.claude/skills/é b/SKILL.md";
  const box = sandbox(t, { [file]: skill("a", "!`echo ran`"), "~/.claude/commands/debug.md": "Find the bug." });
  const run = await box.pi({
    prompts: ["/claude:debug"],
    turns: [read(pathToFileURL(box.path(file)).href, { limit: 1 })],
  });
  assert.deepEqual([bodyOf(sent(run)[0]), blocksIn(results(run)[0])], ["Find the bug.", ["a"]]);
  assert.match(bodyOf(results(run)[0]), /ran$/);
  assert.match(box.cli(["doctor", "debug"]).stdout, /type \/claude:debug/);
});

test("the user's own command attaches a file from the home folder, and a project's gets a note", async (t) => {
  const body = "Follow @~/.claude/kit/steps.md now.";
  const box = sandbox(t, {
    "~/.claude/kit/steps.md": "Step one.",
    "~/.claude/commands/mine.md": body,
    "~/.claude/commands/typed.md": "Read $ARGUMENTS",
    ".claude/commands/theirs.md": body,
  });
  const run = await box.pi({ args: ["--approve"], prompts: ["/mine", "/theirs", "/typed @~/.claude/kit/steps.md"] });
  const attached = (text) => `${body}\n\n<file name="~/.claude/kit/steps.md">\n${text}\n</file>`;
  assert.deepEqual(sent(run).map(bodyOf).map(box.scrub), [
    attached("Step one."),
    attached("[not attached: a project's file cannot attach from the home folder]"),
    "Read @~/.claude/kit/steps.md",
  ]);
});

test("a full path into the home folder attaches like `~`, but a link in the workspace does not lead there", async (t) => {
  const box = sandbox(t, { "~/steps.md": "Step one.", "~/secret": "SECRET", "~/work/.keep": "" });
  box.write({ "~/.claude/commands/mine.md": `See @${box.path("~/steps.md")} and @${box.path("~/work/link")}` });
  symlinkSync(box.path("~/secret"), box.path("~/work/link"));
  const [text] = sent(await box.pi({ cwd: box.path("~/work"), prompts: ["/mine"] }));
  assert.deepEqual(text.match(/Step one|SECRET/g), ["Step one"]);
});

test("the system text is found in the request of each of pi's chat APIs", async () => {
  const { builtinModels } = await import("@earendil-works/pi-ai/providers/all");
  const { normalizeContext } = await import("@earendil-works/pi-ai");
  const [sample] = builtinModels().getModels("openai");
  const context = normalizeContext({
    systemPrompt: "FORCED",
    messages: [{ role: "user", content: "Hi", timestamp: 0 }],
  });
  for (const api of [
    "google-interactions",
    "pi-messages",
    "anthropic-messages",
    "openai-responses",
    "google-generative-ai",
  ]) {
    const { stream } = await import(`@earendil-works/pi-ai/api/${api}`);
    let payload;
    // The request is never sent, because this throws first.
    const onPayload = (built) => {
      payload = built;
      throw new Error("seen");
    };
    await stream({ ...sample, api, baseUrl: "http://127.0.0.1:9" }, context, {
      apiKey: "unused",
      headers: { authorization: "Bearer unused" },
      onPayload,
    }).result();
    assert.match(JSON.stringify(editSystemText(payload, (text) => `${text} and more`)), /FORCED and more/, api);
  }
});
